//! Keeps files that the design does not have, such as those of a variant, and leaves its own as they are.

use crate::{Author, Cause, History, Tree, TreeEntry, Version, VersionId};
use ports::{DesignPath, Result};

impl Version {
    /// The design's files never came to this version by an edit.
    pub fn is_aside(&self) -> bool {
        matches!(self.cause, Cause::Variant { .. })
    }
}

impl Tree {
    pub fn with_entries<'a>(&self, entries: impl IntoIterator<Item = &'a TreeEntry>) -> Self {
        self.with(entries.into_iter().map(|entry| (&entry.path, Some(entry.clone()))))
    }
}

impl History<'_> {
    /// Stores the files, and a tree that lays them over `under`, so that cleaning does not take them for orphans.
    pub fn store_aside(&self, under: &Tree, files: &[(DesignPath, Vec<u8>)]) -> Result<Vec<TreeEntry>> {
        let objects = self.objects_for_writing()?;
        let store = |(path, bytes): &(DesignPath, Vec<u8>)| {
            Ok(TreeEntry { path: path.clone(), hash: self.store_bytes(bytes, &objects)?, size: bytes.len() as u64 })
        };
        let entries = files.iter().map(store).collect::<Result<Vec<_>>>()?;
        self.sync_objects(&objects)?;
        let tree = under.with_entries(&entries);
        self.files().publish_json(&self.tree_file(tree.id())?, &tree)?;
        Ok(entries)
    }

    /// Lists a variant as a child of the current version, which stays current. Its files must be stored already.
    pub fn add_variant(&self, tree: &Tree, name: &str, author: Author) -> Result<VersionId> {
        let (mut index, cause) = (self.index()?, Cause::Variant { name: name.into() });
        if let Some(listed) = index.versions.iter().find(|version| version.tree == tree.id() && version.cause == cause)
        {
            return Ok(listed.id.clone());
        }
        let (head, undone) = (index.head.clone(), index.undone.clone());
        self.add_version(&mut index, tree, cause, author)?;
        index.undone = undone;
        let id = std::mem::replace(&mut index.head, head).expect("a new version is the head");
        self.save_index(&index).map(|()| id)
    }
}

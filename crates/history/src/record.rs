//! Makes versions: of the files as they are found, and of changes that are made here.

use crate::{
    Author, Cause, Content, EDIT_REQUEST, Edit, History, Index, Tree, TreeEntry, TreeId, Version, VersionId,
    changed_paths, is_tracked, objects::Objects, transaction::is_scanned,
};
use ports::{Code, DesignPath, Kind, Result, Timestamp};
use std::rc::Rc;

/// The present files, and the version that holds them.
pub struct Recorded {
    pub version: Version,
    pub created: bool,
    pub tree: Rc<Tree>,
    pub index: Index,
}

/// Changed files whose author is known.
pub struct Share {
    pub paths: Vec<DesignPath>,
    pub cause: Cause,
    pub author: Author,
}

impl History<'_> {
    /// Records the files as they are now, unless the current version already does. `shares` is given the paths
    /// that changed. Each share becomes a version of its own, after one by `author` for the other paths.
    pub fn record(
        &self,
        cause: Cause,
        author: Author,
        shares: impl FnOnce(&[DesignPath]) -> Vec<Share>,
    ) -> Result<Recorded> {
        let mut index = self.index()?;
        let objects = self.objects_for_writing()?;
        let head = self.head_tree(&index)?;
        let now = Rc::new(self.store_unstored(self.scan_storing(Some(&objects))?.tree, head.as_deref(), &objects)?);
        let empty = Tree::new(vec![]);
        let before = head.as_deref().unwrap_or(&empty);
        let changed = changed_paths(before, &now);

        let created = head.is_none() || !changed.is_empty();
        if created {
            let mut shares = shares(&changed);
            let mut unshared = changed;
            for share in &mut shares {
                share.paths = unshared.extract_if(.., |path| share.paths.contains(path)).collect();
            }
            shares.retain(|share| !share.paths.is_empty());
            if !unshared.is_empty() || shares.is_empty() {
                let cause = if index.head.is_none() && cause == Cause::EDITED { Cause::Baseline } else { cause };
                shares.insert(0, Share { paths: unshared, cause, author });
            }
            self.sync_objects(&objects)?;
            let mut tree = before.tracked();
            for Share { paths, cause, author } in shares {
                tree = tree.with(paths.iter().map(|path| (path, now.get(path).cloned())));
                self.add_version(&mut index, &tree, cause, author)?;
            }
            self.save_index(&index)?;
            self.pack_after(&index);
        }
        let version = index.head_version().expect("a recording leaves a head").clone();
        self.cache.last_recorded.set(head.filter(|_| !created).or(Some(now.clone())).map(|tree| (version.tree, tree)));
        Ok(Recorded { version, created, tree: now, index })
    }

    /// Changes the files and makes a version of exactly that change, or does neither. What another program
    /// saves meanwhile is not part of it. `present` must have been recorded under the same lock.
    pub fn commit(&self, present: Recorded, edits: &[Edit], cause: Cause, author: Author) -> Result<Recorded> {
        let objects = self.objects_for_writing()?;
        let Recorded { mut index, tree: on_disk, .. } = self.keep_unlisted(present, edits, &objects)?;
        let before = on_disk.tracked();
        let mut entries = Vec::new();
        for (path, content) in edits.iter().filter(|(path, _)| is_tracked(path.as_str())) {
            let entry = match content {
                Content::Bytes(bytes) => Some((self.store_bytes(bytes, &objects)?, bytes.len() as u64)),
                Content::Stored(entry) => Some((entry.hash, entry.size)),
                Content::Removed => None,
            };
            entries.push((path, entry.map(|(hash, size)| TreeEntry { path: path.clone(), hash, size })));
        }
        let tree = Rc::new(before.with(entries));
        let created = *tree != before;
        if created {
            self.sync_objects(&objects)?;
            self.add_version(&mut index, &tree, cause, author)?;
        }
        self.transact(edits, &on_disk, &index)?;
        if created {
            self.pack_after(&index);
        }
        let version = index.head_version().expect("a commit leaves a head").clone();
        Ok(Recorded { version, created, tree, index })
    }

    /// Stores a file that an edit would replace although no version lists it, such as `.env`.
    fn keep_unlisted(&self, mut present: Recorded, edits: &[Edit], objects: &Objects) -> Result<Recorded> {
        let mut unlisted = Vec::new();
        for (path, _) in edits {
            if is_scanned(path) || path.as_str() == EDIT_REQUEST || present.tree.get(path).is_some() {
                continue;
            }
            let file = self.files().confine(&self.design, path)?;
            if let Some(meta) = self.files().stat(&file)?.filter(|meta| meta.kind == Kind::File) {
                let (hash, size) = self.ingest(&file, meta.size, Some(objects))?;
                unlisted.push((path, Some(TreeEntry { path: path.clone(), hash, size })));
            }
        }
        if !unlisted.is_empty() {
            self.sync_objects(objects)?;
            let tree = present.tree.with(unlisted);
            self.add_version(&mut present.index, &tree, Cause::EDITED, Author::outside())?;
            present.tree = Rc::new(tree);
        }
        Ok(present)
    }

    /// A scan that stores nothing also fills the cache, so a cached hash does not prove that the
    /// object exists. Being in the current version does.
    fn store_unstored(&self, tree: Tree, head: Option<&Tree>, objects: &Objects) -> Result<Tree> {
        let mut entries = tree.into_entries();
        let written: std::collections::HashSet<_> = objects.unsynced.borrow().iter().cloned().collect();
        for entry in &mut entries {
            let is_in_head = head.is_some_and(|head| head.hash_of(&entry.path) == Some(entry.hash));
            if !is_in_head && !written.contains(&objects.file(entry.hash)) {
                (entry.hash, entry.size) = self.ingest(&self.design.join(&entry.path), entry.size, Some(objects))?;
            }
        }
        Ok(Tree::new(entries))
    }

    /// A damaged one counts as absent, so that the next version stores everything again.
    pub(crate) fn head_tree(&self, index: &Index) -> Result<Option<Rc<Tree>>> {
        let Some(id) = index.head_version().map(|head| head.tree) else { return Ok(None) };
        if let Some((_, tree)) = self.cache.last_recorded.take().filter(|(recorded, _)| *recorded == id) {
            return Ok(Some(tree));
        }
        match self.tree(id) {
            Err(error) if error.code == Code::Damaged => Ok(None),
            tree => Ok(Some(Rc::new(tree?))),
        }
    }

    pub(crate) fn add_version(&self, index: &mut Index, tree: &Tree, cause: Cause, author: Author) -> Result<()> {
        let id = tree.id();
        self.files().publish_json(&self.tree_file(id)?, tree)?;
        self.append(index, (id, tree), self.ports.clock.timestamp(), cause, author);
        Ok(())
    }

    pub(crate) fn append(
        &self,
        index: &mut Index,
        (id, tree): (TreeId, &Tree),
        at: Timestamp,
        cause: Cause,
        author: Author,
    ) {
        let mut version = Version {
            id: VersionId::parse(&self.ports.clock.unique_id()).expect("a UUID is a version's id"),
            seq: index.seq + 1,
            at,
            reason: String::new(),
            tree: id,
            files: tree.entries().len() as u32,
            parent: index.head.take(),
            cause,
            name: None,
            frozen: false,
            rating: None,
            left: None,
            author,
            unknown: Default::default(),
        };
        version.update_reason();
        index.seq = version.seq;
        index.head = Some(version.id.clone());
        index.undone.clear();
        index.versions.push(version);
    }
}

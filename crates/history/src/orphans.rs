//! Stored contents that no version needs, such as those of a version that was cut short.

use crate::{Digest, History, TreeId};
use ports::{AbsPath, Kind, Result};
use std::collections::HashSet;

/// What the trees that have been read so far refer to.
#[derive(Default)]
pub struct Referenced {
    trees: HashSet<TreeId>,
    objects: HashSet<Digest>,
}

impl History<'_> {
    /// Reads up to `most` more trees, and says whether that was the last of them. A tree that the index
    /// does not name counts too, since a repair would bring it back. A missing or damaged one is an error.
    pub fn read_references(&self, known: &mut Referenced, most: usize) -> Result<bool> {
        let stored = self.files().list(&self.in_store("trees")?)?;
        let stored = stored.iter().filter_map(|file| Digest::parse(file.path.strip_suffix(".json")?).ok().map(TreeId));
        let named = self.index()?.versions.into_iter().map(|version| version.tree);
        let unread: HashSet<_> = stored.chain(named).filter(|id| !known.trees.contains(id)).collect();
        for id in unread.iter().take(most) {
            known.objects.extend(self.tree(*id)?.entries().iter().map(|entry| entry.hash));
            known.trees.insert(*id);
        }
        Ok(unread.len() <= most)
    }

    /// Each with its size. The caller holds the lock for as long as it relies on the answer.
    pub fn orphans(&self, mut known: Referenced) -> Result<Vec<(AbsPath, u64)>> {
        self.read_references(&mut known, usize::MAX)?;
        let objects = self.object_store()?.loose;
        let is_orphan = |file: &ports::Entry| {
            file.meta.kind == Kind::File && Digest::parse(&file.path).is_ok_and(|hash| !known.objects.contains(&hash))
        };
        Ok(self
            .files()
            .list(&objects)?
            .into_iter()
            .filter(is_orphan)
            .map(|file| (objects.join(file.path), file.meta.size))
            .collect())
    }
}

//! Stored contents that no version needs, such as those of a version that was cut short.
//!
//! They are always loose: only what a stored tree names is packed, and no tree is ever removed.

use crate::{Digest, History, TreeId};
use ports::{Kind, Result};
use std::collections::HashSet;

/// What the trees that have been read so far refer to.
#[derive(Default)]
pub struct Referenced {
    trees: HashSet<TreeId>,
    objects: HashSet<Digest>,
}

pub struct Orphan {
    pub hash: Digest,
    pub size: u64,
}

impl History<'_> {
    /// Reads up to `most` more trees, and says whether that was the last of them. A tree that the index
    /// does not name counts too, since a repair would bring it back. A missing or damaged one is an error.
    pub fn read_references(&self, known: &mut Referenced, most: usize) -> Result<bool> {
        let stored = self.stored_trees()?.into_iter().map(|(id, _)| id);
        let named = self.index()?.versions.into_iter().map(|version| version.tree);
        let unread: HashSet<_> = stored.chain(named).filter(|id| !known.trees.contains(id)).collect();
        for id in unread.iter().take(most) {
            known.objects.extend(self.tree(*id)?.entries().iter().map(|entry| entry.hash));
            known.trees.insert(*id);
        }
        Ok(unread.len() <= most)
    }

    /// Sorted. The caller holds the lock for as long as it relies on the answer.
    pub fn orphans(&self, mut known: Referenced) -> Result<Vec<Orphan>> {
        self.read_references(&mut known, usize::MAX)?;
        let mut orphans = Vec::new();
        for file in self.files().list(&self.object_store()?.loose)? {
            if let (Kind::File, Ok(hash)) = (file.meta.kind, Digest::parse(&file.path))
                && !known.objects.contains(&hash)
            {
                orphans.push(Orphan { hash, size: file.meta.size });
            }
        }
        orphans.sort_by_key(|orphan| orphan.hash);
        Ok(orphans)
    }

    /// They must have been found under the same lock.
    pub fn remove_orphans(&self, orphans: &[Orphan]) -> Result<()> {
        let store = self.object_store()?;
        orphans.iter().try_for_each(|orphan| self.files().remove(&store.file(orphan.hash)))
    }
}

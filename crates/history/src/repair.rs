//! Rebuilds an index from what survives: whole snapshots in its text, and trees on the disk.

use crate::{Author, Digest, History, Index, TreeId, Version, index::INDEX_FILE};
use ports::{Code, Result, Timestamp};
use serde::de::DeserializeOwned;
use std::collections::HashSet;

impl History<'_> {
    pub(crate) fn repair_index(&self) -> Result<Index> {
        let mut trees = self.files().list(&self.in_store("trees")?)?;
        let damaged = self.files().read_if_present(&self.in_store(INDEX_FILE)?)?;
        if trees.is_empty() && damaged.is_none() {
            return Ok(Index::new(self.slug, vec![]));
        }
        let _lock = self.ports.lock.hold()?;
        if damaged != self.files().read_if_present(&self.in_store(INDEX_FILE)?)? {
            // Another process wrote the index while we waited for the lock.
            return self.index();
        }

        let mut index = Index::new(self.slug, damaged.as_deref().map(surviving_snapshots).unwrap_or_default());
        let named: HashSet<TreeId> = index.snapshots.iter().map(|snapshot| snapshot.tree).collect();
        trees.sort_by(|a, b| a.meta.modified.total_cmp(&b.meta.modified));
        for file in trees {
            let id = file.path.strip_suffix(".json").and_then(|name| Digest::parse(name).ok()).map(TreeId);
            let Some(id) = id.filter(|id| !named.contains(id)) else { continue };
            match self.tree(id) {
                Ok(tree) => {
                    let at = Timestamp::from_millis(file.meta.modified);
                    self.append(&mut index, (id, &tree), at, "recovered", Author::default());
                }
                Err(error) if error.code == Code::Damaged => {}
                Err(error) => return Err(error),
            }
        }
        relink(&mut index.snapshots);

        if let Some(bytes) = damaged {
            self.files()
                .publish(&self.store.join(format!("index.damaged-{}.json", Digest::of(&bytes).short(8))), &bytes)?;
        }
        self.save_index(&index)?;
        Ok(index)
    }
}

/// Every JSON object in a damaged file that still reads as a `T`, wherever it starts.
pub fn salvage<T: DeserializeOwned>(bytes: &[u8]) -> Vec<T> {
    let starts = bytes.iter().enumerate().filter(|(_, byte)| **byte == b'{');
    starts
        .filter_map(|(start, _)| serde_json::Deserializer::from_slice(&bytes[start..]).into_iter().next()?.ok())
        .collect()
}

fn surviving_snapshots(bytes: &[u8]) -> Vec<Version> {
    let mut snapshots: Vec<Version> = salvage(bytes);
    // A merge conflict lists snapshots twice.
    let mut seen = HashSet::new();
    snapshots.retain(|snapshot| seen.insert(snapshot.id.clone()));
    snapshots
}

/// A snapshot whose parent was lost follows the one before it, so that undo still gets through.
fn relink(snapshots: &mut [Version]) {
    let mut earlier = HashSet::new();
    let mut previous = None;
    for snapshot in snapshots {
        if snapshot.parent.as_ref().is_some_and(|parent| !earlier.contains(parent)) {
            snapshot.parent = previous;
        }
        earlier.insert(snapshot.id.clone());
        previous = Some(snapshot.id.clone());
    }
}

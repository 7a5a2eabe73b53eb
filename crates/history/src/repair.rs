//! Rebuilds an index from what survives: whole versions in its text, and trees on the disk.

use crate::{Author, Cause, Digest, History, Index, TreeId, Version, index::INDEX_FILE};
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
        let _lock = self.ports.locks.hold(&self.lock)?;
        if damaged != self.files().read_if_present(&self.in_store(INDEX_FILE)?)? {
            // Another process wrote the index while we waited for the lock.
            return self.index();
        }

        let mut index = Index::new(self.slug, damaged.as_deref().map(surviving_versions).unwrap_or_default());
        let named: HashSet<TreeId> = index.versions.iter().map(|version| version.tree).collect();
        trees.sort_by(|a, b| a.meta.modified.total_cmp(&b.meta.modified));
        for file in trees {
            let id = file.path.strip_suffix(".json").and_then(|name| Digest::parse(name).ok()).map(TreeId);
            let Some(id) = id.filter(|id| !named.contains(id)) else { continue };
            match self.tree(id) {
                Ok(tree) => {
                    let at = Timestamp::from_millis(file.meta.modified);
                    self.append(&mut index, (id, &tree), at, Cause::Recovered, Author::default());
                }
                Err(error) if error.code == Code::Damaged => {}
                Err(error) => return Err(error),
            }
        }
        relink(&mut index.versions);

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

fn surviving_versions(bytes: &[u8]) -> Vec<Version> {
    let mut versions: Vec<Version> = salvage(bytes);
    // A merge conflict lists versions twice.
    let mut seen = HashSet::new();
    versions.retain(|version| seen.insert(version.id.clone()));
    versions
}

/// A version whose parent was lost follows the one before it, so that undo still gets through.
fn relink(versions: &mut [Version]) {
    let mut earlier = HashSet::new();
    let mut previous = None;
    for version in versions {
        if version.parent.as_ref().is_some_and(|parent| !earlier.contains(parent)) {
            version.parent = previous;
        }
        earlier.insert(version.id.clone());
        previous = Some(version.id.clone());
    }
}

//! Rebuilds an index from what survives: whole versions in its files, and stored trees.

use crate::{
    Author, Cause, Digest, History, Index, TreeId, Version, VersionId,
    index_file::parse,
    segments::{Earlier, SEGMENT_FOLDER, segment_file, segment_hash},
};
use ports::{Code, Result, Timestamp};
use serde::de::DeserializeOwned;
use std::collections::HashSet;

impl History<'_> {
    pub(crate) fn repair_index(&self, has_file: bool) -> Result<Index> {
        if !has_file && self.stored_trees()?.is_empty() {
            return Ok(Index::new(self.slug, vec![]));
        }
        let _lock = self.ports.locks.hold(&self.lock)?;
        let damaged = self.index_bytes()?;
        // Another process may have written the index while we waited for the lock.
        if let Some(bytes) = &damaged
            && let Some(index) = self.read_index(bytes)?
        {
            return Ok(index);
        }

        let mut index = self.surviving_index(damaged.as_deref().unwrap_or_default())?;
        let is_head_known = damaged.as_deref().and_then(parse::<Index>).is_some_and(|read| read.head == index.head);
        let head = index.head.clone();
        let listed = index.versions.iter().map(|version| version.tree);
        let mut named: HashSet<TreeId> = listed.chain(index.joined.iter().map(|(_, tree)| *tree)).collect();
        for (id, stored) in self.stored_trees()? {
            if !named.insert(id) {
                continue;
            }
            match self.tree(id) {
                Ok(tree) => {
                    let at = Timestamp::from_millis(stored);
                    self.append(&mut index, (id, &tree), at, Cause::Recovered, Author::default());
                }
                Err(error) if error.code == Code::Damaged => {}
                Err(error) => return Err(error),
            }
        }
        if is_head_known {
            index.head = head;
        }
        relink(&mut index.versions);

        if let Some(bytes) = damaged {
            self.keep_damaged(&bytes)?;
        }
        self.save_index(&index)?;
        Ok(index)
    }

    fn keep_damaged(&self, bytes: &[u8]) -> Result<()> {
        self.files().publish(&self.store.join(format!("index.damaged-{}.json", Digest::of(bytes).short(8))), bytes)
    }

    /// All that can still be read in `index.json`, whose bytes are given, and in the segments.
    fn surviving_index(&self, newest: &[u8]) -> Result<Index> {
        let (folder, read) = (self.in_store(SEGMENT_FOLDER)?, parse::<Index>(newest));
        let mut segments = self.files().list(&folder)?;
        // Of two copies of a version, the one that was written later counts.
        segments.sort_by(|a, b| b.meta.modified.total_cmp(&a.meta.modified));
        let (mut versions, mut joined) = (Vec::<Version>::new(), Vec::<(VersionId, TreeId)>::new());
        for hash in segments.iter().filter_map(|file| segment_hash(&file.path)) {
            let bytes = self.files().read(&segment_file(&folder, hash))?;
            if Digest::of(&bytes) != hash {
                self.keep_damaged(&bytes)?;
            }
            versions.extend(salvage(&bytes));
            let lines = bytes.split(|byte| *byte == b'\n');
            joined.extend(lines.filter_map(first_value::<(VersionId, TreeId)>));
        }
        joined.extend(read.iter().flat_map(|read| read.joined.clone()));
        let mut seen = HashSet::new();
        joined.retain(|(id, _)| seen.insert(id.clone()));

        // A merge conflict lists versions twice, and a replaced segment lists those that have been joined since.
        let mut latest: Vec<Version> = salvage(newest);
        latest.retain(|version| seen.insert(version.id.clone()));
        versions.retain(|version| seen.insert(version.id.clone()));
        versions.sort_by_key(|version| version.seq);
        versions.append(&mut latest);

        let mut index = read.unwrap_or_else(|| Index::new(self.slug, vec![]));
        let kept: HashSet<_> = versions.iter().map(|version| &version.id).collect();
        index.moves.retain(|moved| kept.contains(&moved.from) && kept.contains(&moved.to));
        Ok(Index { versions, joined, earlier: Earlier::default(), ..index }.completed())
    }
}

fn first_value<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::Deserializer::from_slice(bytes).into_iter().next()?.ok()
}

/// Every JSON object in a damaged file that still reads as a `T`, wherever it starts.
pub fn salvage<T: DeserializeOwned>(bytes: &[u8]) -> Vec<T> {
    let starts = bytes.iter().enumerate().filter(|(_, byte)| **byte == b'{');
    starts.filter_map(|(start, _)| first_value(&bytes[start..])).collect()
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

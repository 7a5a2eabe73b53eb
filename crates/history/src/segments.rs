//! The older part of an index, in files that never change, so that a new version rewrites only the newest part.
//!
//! A segment is a JSON array with one item on each line, named by its hash. `index.json` lists the segments, so
//! its rename still commits a change. To change an old version is to write a new segment.

use crate::{Digest, Index, TreeId, Version, VersionId};
use ports::{AbsPath, Files, Result};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{cell::RefCell, collections::HashSet, rc::Rc};

pub(crate) const SEGMENT_FOLDER: &str = "index";
const SEGMENT_ITEMS: usize = 64;

/// The segments that come before the lists of the same names in `index.json`, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Earlier {
    pub snapshots: Vec<Digest>,
    pub joined: Vec<Digest>,
}

impl Earlier {
    pub fn is_empty(&self) -> bool {
        self.snapshots.is_empty() && self.joined.is_empty()
    }

    pub fn hashes(&self) -> impl Iterator<Item = Digest> {
        self.snapshots.iter().chain(&self.joined).copied()
    }
}

pub(crate) fn segment_file(folder: &AbsPath, hash: Digest) -> AbsPath {
    folder.join(format!("{hash}.json"))
}

pub(crate) fn segment_hash(name: &str) -> Option<Digest> {
    Digest::parse(name.strip_suffix(".json")?).ok()
}

/// The segments of one list, as they were last read or written.
pub(crate) struct Segments<T>(RefCell<Vec<(Digest, Rc<[T]>)>>);

impl<T> Default for Segments<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned> Segments<T> {
    /// Absent if one is missing or damaged.
    pub fn read(&self, files: &dyn Files, folder: &AbsPath, hashes: &[Digest]) -> Result<Option<Vec<T>>> {
        let known = self.0.take();
        let (mut segments, mut all) = (Vec::new(), Vec::with_capacity((hashes.len() + 1) * SEGMENT_ITEMS));
        for (position, hash) in hashes.iter().enumerate() {
            let items = match known.get(position) {
                Some((known, items)) if known == hash => items.clone(),
                _ => {
                    let bytes = files.read_if_present(&segment_file(folder, *hash))?.unwrap_or_default();
                    match serde_json::from_slice::<Vec<T>>(&bytes) {
                        Ok(items) if Digest::of(&bytes) == *hash => items.into(),
                        _ => return Ok(None),
                    }
                }
            };
            all.extend_from_slice(&items);
            segments.push((*hash, items));
        }
        self.0.replace(segments);
        Ok(Some(all))
    }

    /// Stores all but the newest items, and gives the segments and those items.
    pub fn write<'i>(
        &self,
        files: &dyn Files,
        folder: &AbsPath,
        all: &'i [T],
        has_written: &mut bool,
    ) -> Result<(Vec<Digest>, &'i [T])> {
        let (earlier, newest) = all.split_at(all.len().saturating_sub(1) / SEGMENT_ITEMS * SEGMENT_ITEMS);
        let (known, mut segments) = (self.0.take(), Vec::new());
        for (position, items) in earlier.chunks(SEGMENT_ITEMS).enumerate() {
            if let Some(same) = known.get(position).filter(|(_, known)| **known == *items) {
                segments.push(same.clone());
                continue;
            }
            let lines: Vec<_> =
                items.iter().map(|item| serde_json::to_string(item).expect("an index serialises")).collect();
            let text = format!("[\n{}\n]\n", lines.join(",\n"));
            let hash = Digest::of(text.as_bytes());
            files.publish(&segment_file(folder, hash), text.as_bytes())?;
            *has_written = true;
            segments.push((hash, items.into()));
        }
        let hashes = segments.iter().map(|(hash, _)| *hash).collect();
        self.0.replace(segments);
        Ok((hashes, newest))
    }
}

#[derive(Default)]
pub(crate) struct SegmentCache {
    pub versions: Segments<Version>,
    pub joined: Segments<(VersionId, TreeId)>,
}

/// Removes the segments that others have replaced. One stays if it has a version that `index` does not know.
pub(crate) fn remove_replaced(
    files: &dyn Files,
    folder: &AbsPath,
    used: &HashSet<Digest>,
    index: &Index,
) -> Result<()> {
    let listed = index.versions.iter().map(|version| &version.id);
    let known: HashSet<_> = listed.chain(index.joined.iter().map(|(id, _)| id)).collect();
    for hash in files.list(folder)?.iter().filter_map(|file| segment_hash(&file.path)) {
        if used.contains(&hash) {
            continue;
        }
        let file = segment_file(folder, hash);
        if crate::salvage::<Version>(&files.read(&file)?).iter().all(|version| known.contains(&version.id)) {
            files.remove(&file)?;
        }
    }
    Ok(())
}

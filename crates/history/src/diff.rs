use crate::{Tree, TreeEntry, is_tracked};
use ports::{DesignPath, Result};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeSet;

const MAX_TEXT_BYTES: u64 = 1 << 20;
/// Comparing costs lines times differences, and wasm has no clock to cut it short.
const MAX_LINES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Added,
    Removed,
    Changed,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct FileDiff {
    pub path: DesignPath,
    pub status: Status,
    /// Unified hunks, or one line that says why there are none.
    pub diff: String,
}

/// Of the files that are part of a design, sorted.
pub fn changed_paths(before: &Tree, after: &Tree) -> Vec<DesignPath> {
    let gone = before.entries().iter().filter(|entry| after.hash_of(&entry.path) != Some(entry.hash));
    let added = after.entries().iter().filter(|entry| before.get(&entry.path).is_none());
    let paths: BTreeSet<_> = gone.chain(added).map(|entry| &entry.path).collect();
    paths.into_iter().filter(|path| is_tracked(path.as_str())).cloned().collect()
}

pub(crate) type Reader<'a> = &'a dyn Fn(&TreeEntry) -> Result<Vec<u8>>;

impl FileDiff {
    /// Each side is a tree and the way to read its files.
    pub fn between(before: (&Tree, Reader), after: (&Tree, Reader)) -> Result<Vec<Self>> {
        let compare = |path: DesignPath| {
            let (old, new) = (before.0.get(&path), after.0.get(&path));
            let status = match (old, new) {
                (None, _) => Status::Added,
                (_, None) => Status::Removed,
                _ => Status::Changed,
            };
            let size = |entry: Option<&TreeEntry>| entry.map_or(0, |entry| entry.size);
            let diff = match (text(old, before.1)?, text(new, after.1)?) {
                (Some(old), Some(new)) => ports::diff::unified(&old, &new),
                _ => format!("Binary or very large file: {} bytes before, {} after.\n", size(old), size(new)),
            };
            Ok(Self { path, status, diff })
        };
        changed_paths(before.0, after.0).into_iter().map(compare).collect()
    }
}

pub(crate) fn text(entry: Option<&TreeEntry>, read: Reader) -> Result<Option<String>> {
    Ok(match entry {
        None => Some(String::new()),
        Some(entry) if entry.size > MAX_TEXT_BYTES => None,
        Some(entry) => String::from_utf8(read(entry)?)
            .ok()
            .filter(|text| !text.contains('\0') && text.lines().count() <= MAX_LINES),
    })
}

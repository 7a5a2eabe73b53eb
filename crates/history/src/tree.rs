use crate::{Digest, History, is_tracked, pack::Family};
use ports::{AbsPath, Code, DesignPath, Result, error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{cmp::Ordering, collections::HashMap, fmt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct TreeId(pub Digest);

impl fmt::Display for TreeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The order of the fields is part of the hash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TreeEntry {
    pub path: DesignPath,
    pub hash: Digest,
    pub size: u64,
}

/// The files of a design at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree {
    version: u32,
    entries: Vec<TreeEntry>,
}

/// The order of JavaScript's default sort, which compares UTF-16 code units.
fn path_order(a: &str, b: &str) -> Ordering {
    // UTF-8 differs from it only in putting U+E000..U+FFFF (lead bytes EE, EF) before the astral planes.
    let rank = |byte: u8| if matches!(byte, 0xEE | 0xEF) { byte + 0x10 } else { byte };
    match a.bytes().zip(b.bytes()).find(|(a, b)| a != b) {
        Some((a, b)) => rank(a).cmp(&rank(b)),
        None => a.len().cmp(&b.len()),
    }
}

impl Tree {
    pub fn new(mut entries: Vec<TreeEntry>) -> Self {
        entries.sort_by(|a, b| path_order(a.path.as_str(), b.path.as_str()));
        Self { version: 1, entries }
    }

    pub fn entries(&self) -> &[TreeEntry] {
        &self.entries
    }

    /// With these paths replaced, added or removed.
    pub(crate) fn with<'a>(&self, changes: impl IntoIterator<Item = (&'a DesignPath, Option<TreeEntry>)>) -> Self {
        let changes: HashMap<_, _> = changes.into_iter().collect();
        let kept: Vec<_> = self.entries.iter().filter(|entry| !changes.contains_key(&entry.path)).cloned().collect();
        Self::new(kept.into_iter().chain(changes.into_values().flatten()).collect())
    }

    /// An old version may list files that no longer count as part of a design.
    pub fn tracked(&self) -> Self {
        Self::new(self.entries.iter().filter(|entry| is_tracked(entry.path.as_str())).cloned().collect())
    }

    pub(crate) fn into_entries(self) -> Vec<TreeEntry> {
        self.entries
    }

    pub fn get(&self, path: impl AsRef<str>) -> Option<&TreeEntry> {
        let found = self.entries.binary_search_by(|entry| path_order(entry.path.as_str(), path.as_ref()));
        found.ok().map(|index| &self.entries[index])
    }

    pub fn hash_of(&self, path: &DesignPath) -> Option<Digest> {
        self.get(path).map(|entry| entry.hash)
    }

    pub fn id(&self) -> TreeId {
        TreeId(Digest::of(&self.to_bytes()))
    }

    /// What its id is the hash of.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a tree serialises")
    }
}

impl History<'_> {
    pub(crate) fn tree_file(&self, id: TreeId) -> Result<AbsPath> {
        self.in_store(format!("trees/{id}.json"))
    }

    pub fn tree(&self, id: TreeId) -> Result<Tree> {
        let fault = match self.files().read_json::<Tree>(&self.tree_file(id)?) {
            Ok(Some(tree)) if tree.id() == id => return Ok(tree),
            Ok(Some(_)) => error!(Damaged, "tree-snapshot-does-not-match", id),
            Ok(None) => error!(Damaged, "tree-snapshot-missing-choose", id),
            Err(error) if error.code == Code::Damaged => error,
            Err(error) => return Err(error),
        };
        let packed = self.object_store()?.read_packed(id.0)?;
        packed.and_then(|bytes| serde_json::from_slice(&bytes).ok()).ok_or(fault)
    }

    /// Each with the time at which it was stored.
    pub(crate) fn loose_trees(&self) -> Result<Vec<(TreeId, f64)>> {
        let read = |file: ports::Entry| {
            Some((TreeId(Digest::parse(file.path.strip_suffix(".json")?).ok()?), file.meta.modified))
        };
        Ok(self.files().list(&self.in_store("trees")?)?.into_iter().filter_map(read).collect())
    }

    /// The loose and the packed ones, oldest first. One that is both is there twice.
    pub(crate) fn stored_trees(&self) -> Result<Vec<(TreeId, f64)>> {
        let mut trees = self.loose_trees()?;
        for pack in self.object_store()?.packs()? {
            let labels = pack.rows.values().map(|row| row.label).filter(|label| label.family == Family::TREES);
            trees.extend(labels.map(|label| (TreeId(label.hash), label.stored)));
        }
        trees.sort_by(|a, b| a.1.total_cmp(&b.1).then(a.0.0.cmp(&b.0.0)));
        Ok(trees)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_sort_by_utf16_code_units() {
        let names = ["a", "a/b", "a-b", "é", "首", "\u{ff21}", "\u{e000}", "😀", "😀a", "Z"];
        for (a, b) in names.iter().flat_map(|a| names.iter().map(move |b| (a, b))) {
            assert_eq!(path_order(a, b), a.encode_utf16().cmp(b.encode_utf16()), "{a} against {b}");
        }
    }
}

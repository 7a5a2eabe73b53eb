use crate::{History, Move, TreeId, Version, VersionId, index_file::FORMAT, segments::Earlier};
use ports::{Result, error};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Index {
    pub(crate) version: u32,
    #[serde(default)]
    pub(crate) slug: String,
    pub head: Option<VersionId>,
    #[serde(default)]
    pub(crate) seq: u32,
    /// Only on the disk. An index that has been read has these in `versions` and `joined`.
    #[serde(default, skip_serializing_if = "Earlier::is_empty")]
    pub(crate) earlier: Earlier,
    /// Oldest first.
    #[serde(rename = "snapshots")]
    pub versions: Vec<Version>,
    /// The versions that undo stepped back from, latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) undone: Vec<VersionId>,
    /// The latest moves of the head to an existing version, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) moves: Vec<Move>,
    /// Versions that were joined to the next. They are not listed, but a caller may still know their ids.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) joined: Vec<(VersionId, TreeId)>,
    #[serde(flatten)]
    pub(crate) unknown: Map<String, Value>,
}

impl Index {
    pub(crate) fn new(slug: &str, versions: Vec<Version>) -> Self {
        let index = Self {
            version: FORMAT,
            slug: slug.to_owned(),
            head: None,
            seq: 0,
            earlier: Earlier::default(),
            versions,
            undone: vec![],
            moves: vec![],
            joined: vec![],
            unknown: Map::new(),
        };
        index.completed()
    }

    pub fn find(&self, id: &VersionId) -> Result<&Version> {
        let found = self.versions.iter().rfind(|version| version.id == *id);
        found.ok_or_else(|| error!(UnknownSnapshot, "index-unknown-snapshot", id))
    }

    pub(crate) fn find_mut(&mut self, id: &VersionId) -> Result<&mut Version> {
        self.find(id)?;
        Ok(self.versions.iter_mut().rfind(|version| version.id == *id).expect("it was just found"))
    }

    pub fn tree_of(&self, id: &VersionId) -> Result<TreeId> {
        let joined = || self.joined.iter().find(|(joined, _)| joined == id).map(|(_, tree)| *tree);
        self.find(id).map(|version| version.tree).or_else(|unknown| joined().ok_or(unknown))
    }

    pub fn head_version(&self) -> Option<&Version> {
        self.find(self.head.as_ref()?).ok()
    }

    /// The versions that lead to `id`, oldest first, and then that one. A parent is always the earlier of the two.
    pub fn lineage(&self, id: Option<&VersionId>) -> Vec<&Version> {
        let (mut wanted, mut line) = (id, Vec::new());
        for version in self.versions.iter().rev() {
            if wanted == Some(&version.id) {
                wanted = version.parent.as_ref();
                line.push(version);
            }
        }
        line.reverse();
        line
    }

    /// The version that undo last came from, or else the newest child.
    pub fn redo_target(&self) -> Option<&Version> {
        let undone = self.undone.last().and_then(|id| self.find(id).ok());
        let is_child =
            |version: &&Version| version.parent.is_some() && version.parent == self.head && !version.is_aside();
        undone.or_else(|| self.versions.iter().rfind(is_child))
    }
}

impl History<'_> {
    /// Changes a version's name or marks.
    pub fn annotate(&self, id: &VersionId, change: impl FnOnce(&mut Version)) -> Result<Version> {
        let mut index = self.index()?;
        let version = index.find_mut(id)?;
        change(version);
        version.update_reason();
        let version = version.clone();
        self.save_index(&index).map(|()| version)
    }
}

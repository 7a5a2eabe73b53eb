use crate::{History, TreeId};
use ports::{Actor, Caller, Code, Result, Timestamp, bail, checked_string, error, excerpt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

checked_string! {
    VersionId
}

impl VersionId {
    pub fn parse(text: &str) -> Result<Self> {
        if text.is_empty() || text.len() > 64 || !text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        {
            bail!(UnknownSnapshot, "unknown snapshot: {:?}. Use an id from the history action.", excerpt(text, 70));
        }
        Ok(Self(text.to_owned()))
    }
}

/// Who made a snapshot's changes. Snapshots that the original wrote have none of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Author {
    /// `system` means another program: an editor, git or a shell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Actor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conversation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
}

impl Author {
    pub fn outside() -> Self {
        Self { by: Some(Actor::System), ..Self::default() }
    }
}

impl From<&Caller> for Author {
    fn from(caller: &Caller) -> Self {
        Self {
            by: Some(caller.actor),
            conversation: caller.conversation.clone(),
            turn: caller.turn,
            request: caller.request.as_deref().map(|request| excerpt(request, 500)),
            preset: caller.preset.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Departure {
    pub to: VersionId,
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Version {
    pub id: VersionId,
    #[serde(default)]
    pub seq: u32,
    pub at: Timestamp,
    pub reason: String,
    pub tree: TreeId,
    pub files: u32,
    pub parent: Option<VersionId>,
    /// Where a person went back to from this version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<Departure>,
    #[serde(flatten)]
    pub author: Author,
    #[serde(flatten)]
    #[schemars(skip)]
    pub(crate) unknown: Map<String, Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Index {
    version: u32,
    #[serde(default)]
    slug: String,
    pub head: Option<VersionId>,
    #[serde(default)]
    pub(crate) seq: u32,
    /// Oldest first.
    pub snapshots: Vec<Version>,
    /// The snapshots that undo stepped back from, latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) undone: Vec<VersionId>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Index {
    pub(crate) fn new(slug: &str, snapshots: Vec<Version>) -> Self {
        let mut index = Self {
            version: 1,
            slug: slug.to_owned(),
            head: None,
            seq: 0,
            snapshots,
            undone: vec![],
            unknown: Map::new(),
        };
        index.fill_gaps();
        index
    }

    fn fill_gaps(&mut self) {
        for (snapshot, position) in self.snapshots.iter_mut().zip(1..) {
            if snapshot.seq == 0 {
                snapshot.seq = position;
            }
            self.seq = self.seq.max(snapshot.seq);
        }
        if self.head_version().is_none() {
            self.head = self.snapshots.last().map(|snapshot| snapshot.id.clone());
        }
    }

    pub fn find(&self, id: &VersionId) -> Result<&Version> {
        let found = self.snapshots.iter().rfind(|snapshot| snapshot.id == *id);
        found.ok_or_else(|| error!(UnknownSnapshot, "unknown snapshot: {id}. Use an id from the history action."))
    }

    pub fn head_version(&self) -> Option<&Version> {
        self.find(self.head.as_ref()?).ok()
    }

    /// The snapshots that lead to `id`, oldest first, and then that one. A parent is always the earlier of the two.
    pub fn lineage(&self, id: Option<&VersionId>) -> Vec<&Version> {
        let (mut wanted, mut line) = (id, Vec::new());
        for snapshot in self.snapshots.iter().rev() {
            if wanted == Some(&snapshot.id) {
                wanted = snapshot.parent.as_ref();
                line.push(snapshot);
            }
        }
        line.reverse();
        line
    }

    /// The child that undo last came from, or else the newest one.
    pub fn redo_target(&self) -> Option<&Version> {
        let children =
            || self.snapshots.iter().filter(|snapshot| snapshot.parent.is_some() && snapshot.parent == self.head);
        children().find(|child| Some(&child.id) == self.undone.last()).or_else(|| children().next_back())
    }
}

pub(crate) const INDEX_FILE: &str = "index.json";

impl History<'_> {
    /// Repairs a damaged or missing index first.
    pub fn index(&self) -> Result<Index> {
        match self.files().read_json::<Index>(&self.in_store(INDEX_FILE)?) {
            Ok(Some(index)) if index.version > 1 => {
                bail!(Unavailable, "The history of {} was written by a newer release. Update the plugin.", self.slug)
            }
            Ok(Some(mut index)) => {
                index.fill_gaps();
                Ok(index)
            }
            Err(error) if error.code != Code::Damaged => Err(error),
            Ok(None) | Err(_) => self.repair_index(),
        }
    }

    pub fn has_index(&self) -> Result<bool> {
        self.files().exists(&self.store.join(INDEX_FILE))
    }

    pub(crate) fn save_index(&self, index: &Index) -> Result<()> {
        self.files().publish_json(&self.store.join(INDEX_FILE), index)
    }
}

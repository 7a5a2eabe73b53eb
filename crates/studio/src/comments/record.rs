//! `_studio/comments/<slug>.json`: the comments on a design, and which of its versions were exported for them.

use super::client_file::ClientComment;
use history::{Index, VersionId};
use ports::{Result, bail, quote};
use serde::{Deserialize, Serialize};
use std::ops::Not;
use workspace::{Design, Record};

const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct CommentRecord {
    version: u32,
    /// Made at the first export. It tells this design's comments from those of any other, whatever its name.
    pub id: Option<String>,
    /// The last two versions that were exported and that differ, the latest last.
    pub exported: Vec<VersionId>,
    /// In the order in which they arrived, which gives their numbers.
    pub comments: Vec<Comment>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Comment {
    #[serde(flatten)]
    pub written: ClientComment,
    pub author: String,
    /// The user has given these words to the agent.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_given: bool,
    /// They were given as a request to change the design.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_requested: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resolution: Option<Resolution>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reply: String,
    /// It stays in the record, so that importing its file again does not bring it back.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_removed: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Resolution {
    /// The agent's turn. Absent if the user resolved it.
    pub turn: Option<String>,
}

impl Comment {
    pub fn new(written: ClientComment, author: &str) -> Self {
        Self {
            written,
            author: author.trim().into(),
            is_given: false,
            is_requested: false,
            resolution: None,
            reply: String::new(),
            is_removed: false,
        }
    }

    /// Undoing the turn that resolved it opens it again.
    pub fn is_resolved(&self, index: &Index) -> bool {
        match &self.resolution {
            None => false,
            Some(Resolution { turn: None }) => true,
            Some(Resolution { turn: Some(turn) }) => {
                index.holds_turn(turn) || index.versions.iter().all(|version| !version.author.is_in_turn(turn))
            }
        }
    }
}

impl CommentRecord {
    pub fn read(design: &Design) -> Result<Self> {
        let file = design.record_file(Record::Comments)?;
        let record: Self = design.files().read_json(&file)?.unwrap_or_default();
        if record.version > FORMAT {
            bail!(Unavailable, "comments-record-later-format", file);
        }
        Ok(record)
    }

    /// Nothing is written if `change` fails. A frozen design's comments can still change.
    pub fn change<T>(design: &Design, change: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let _lock = design.lock()?;
        let mut record = Self::read(design)?;
        let outcome = change(&mut record)?;
        record.version = FORMAT;
        design.files().publish_json(&design.record_file(Record::Comments)?, &record)?;
        design.announce_change();
        Ok(outcome)
    }

    pub fn find(&mut self, id: &str) -> Result<&mut Comment> {
        match self.comments.iter_mut().find(|comment| comment.written.id == id) {
            Some(comment) => Ok(comment),
            None => bail!(NotFound, "comments-unknown-id", id = quote(id, 70)),
        }
    }

    /// Each with its number, which never changes.
    pub fn kept(&self) -> Vec<(u32, &Comment)> {
        (1..).zip(&self.comments).filter(|(_, comment)| !comment.is_removed).collect()
    }
}

use crate::{Cause, TreeId};
use ports::{Actor, Caller, Result, Timestamp, bail, checked_string, excerpt, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::ops::Not;

const MAX_REASON: usize = 160;

checked_string! {
    VersionId
}

impl VersionId {
    pub fn parse(text: &str) -> Result<Self> {
        if text.is_empty() || text.len() > 64 || !text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        {
            bail!(UnknownSnapshot, "version-unknown-snapshot", text = quote(text, 70));
        }
        Ok(Self(text.to_owned()))
    }
}

/// Who made a change. Versions that the original wrote have none of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Author {
    /// `system` means another program: an editor, git or a shell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Actor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conversation: Option<String>,
    /// The number of the conversation's turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<u32>,
    /// The id of the design agent's run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
    /// The user's notes, if the request came from pins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pin_notes: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
}

impl Author {
    pub fn outside() -> Self {
        Self { by: Some(Actor::System), ..Self::default() }
    }

    /// As much of a request as is kept.
    pub fn kept_request(request: &str) -> String {
        request.trim().chars().take(500).collect()
    }

    /// Names the turn of a conversation. It includes any run of the design agent that it asked for.
    pub fn conversation_turn(&self) -> Option<String> {
        Some(format!("{}#{}", self.conversation.as_ref()?, self.turn?))
    }

    /// Names the design agent's run, or else the conversation's turn.
    pub fn turn_id(&self) -> Option<String> {
        self.run.clone().or_else(|| self.conversation_turn())
    }

    pub fn is_in_turn(&self, id: &str) -> bool {
        self.run.as_deref() == Some(id) || self.conversation_turn().as_deref() == Some(id)
    }
}

impl From<&Caller> for Author {
    fn from(caller: &Caller) -> Self {
        Self {
            by: Some(caller.actor),
            conversation: caller.conversation.clone(),
            turn: caller.turn,
            run: caller.run.clone(),
            request: caller.request.as_deref().map(Self::kept_request),
            pin_notes: None,
            preset: caller.preset.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Departure {
    pub to: VersionId,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Rating {
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Version {
    pub id: VersionId,
    #[serde(default)]
    pub seq: u32,
    pub at: Timestamp,
    /// Its name, or else its cause, in English.
    pub reason: String,
    pub tree: TreeId,
    pub files: u32,
    pub parent: Option<VersionId>,
    #[serde(default)]
    pub cause: Cause,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// It has been frozen at some time.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub frozen: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// Where a person went back to from this version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<Departure>,
    #[serde(flatten)]
    pub author: Author,
    #[serde(flatten)]
    #[schemars(skip)]
    pub(crate) unknown: Map<String, Value>,
}

impl Version {
    pub(crate) fn update_reason(&mut self) {
        let reason = match &self.name {
            Some(name) => name.clone(),
            None if self.frozen && self.cause.is_automatic() => "freeze".into(),
            None => self.cause.reason(),
        };
        self.reason = excerpt(&reason, MAX_REASON);
    }

    pub fn set_name(&mut self, name: &str) {
        self.name = Some(excerpt(name, MAX_REASON));
    }
}

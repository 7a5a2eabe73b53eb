use crate::AbsPath;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Actor {
    /// Someone using the studio.
    Person,
    Agent,
    /// The host itself, reacting to a file or a turn.
    #[default]
    System,
}

/// Who makes a call, and from where. The host fills it in; arguments never do.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Caller {
    pub actor: Actor,
    pub conversation: Option<String>,
    /// What the user asked for in the turn that is running.
    pub request: Option<String>,
    pub preset: Option<String>,
    /// The conversation's working folder.
    pub folder: Option<AbsPath>,
    /// The key of the folder of designs that a person chose.
    pub shelf: Option<String>,
    /// The design agent may touch only the design of this slug.
    pub confined_to: Option<String>,
    /// The harness's sandbox forbids writing.
    pub read_only: bool,
    /// The request came from another machine.
    pub remote: bool,
    /// Where the harness serves pages. Absent in the headless profile.
    pub origin: Option<String>,
    /// The workspaces that the harness knows.
    pub workspaces: Vec<AbsPath>,
}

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

/// The program through which a call arrives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Adapter {
    #[default]
    Harness,
    /// `dsh-atelier`, which a person runs.
    Command,
    /// `dsh-atelier mcp`, which an agent calls.
    Mcp,
}

/// Who makes a call, and from where. The host fills it in; arguments never do.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Caller {
    pub actor: Actor,
    pub adapter: Adapter,
    /// The command prints to a terminal that shows colours.
    pub shows_colours: bool,
    /// The language of the person's interface.
    pub language: messages::Language,
    /// The same, for what an agent's call asks the user. The agent itself is answered in English.
    pub user_language: messages::Language,
    pub conversation: Option<String>,
    /// What the user asked for in the turn that is running.
    pub request: Option<String>,
    pub preset: Option<String>,
    /// The number of the turn that is running.
    pub turn: Option<u32>,
    /// The conversation's workspace, or the git worktree that it has moved to. Its designs are here.
    pub folder: Option<AbsPath>,
    /// Where the conversation's relative paths start, if that is not `folder`.
    pub directory: Option<AbsPath>,
    /// The key of the folder of designs that a person chose.
    pub shelf: Option<String>,
    /// The design agent may touch only the design of this slug.
    pub confined_to: Option<String>,
    /// The id of the design agent's run that makes this call.
    pub run: Option<String>,
    /// The harness's own tools that may be changing files right now, in any conversation.
    pub running_tools: Vec<RunningTool>,
    /// The model calls from its own code, and so can read a result's whole value, and not only its text.
    pub reads_values: bool,
    /// The harness's sandbox forbids writing.
    pub read_only: bool,
    /// The request came from another machine.
    pub remote: bool,
    /// Where the harness serves pages. Absent in the headless profile.
    pub origin: Option<String>,
    /// Those on which the harness itself can be reached.
    pub own_ports: Vec<u16>,
    /// The hosts that the person who started the command lets an app load from.
    pub allowed_hosts: Vec<String>,
    /// The user's home folder, for which `~` stands.
    pub user_home: Option<AbsPath>,
    /// Lets a browser that is not logged in to the harness see previews.
    pub preview_pass: Option<String>,
    /// The workspaces that the harness knows.
    pub workspaces: Vec<AbsPath>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct RunningTool {
    pub caller: Caller,
    /// The files that a file tool was given.
    #[serde(default)]
    pub paths: Vec<String>,
    /// A shell's command.
    pub command: Option<String>,
}

impl Caller {
    pub fn working_directory(&self) -> Option<&AbsPath> {
        self.directory.as_ref().or(self.folder.as_ref())
    }
}

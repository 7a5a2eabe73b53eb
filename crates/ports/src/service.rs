use crate::{AbsPath, DesignAgentRun, Question};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

/// What the core can ask of the harness's thread. The host's types are generated from it.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "name", content = "input", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Service<'a> {
    OpenInBrowser(&'a str),
    ShowInFolder(&'a AbsPath),
    Ask(Question),
    Conversations,
    Watch(&'a AbsPath),
    Changed { root: &'a AbsPath, slug: &'a str },
    Progress { done: usize, total: usize },
    PalateChanged,
    Pause,
    Profile { replay: bool },
    Assemble { preset: &'a str, dry_run: bool, in_use: bool },
    VisionSupport,
    TallestImage { width: u32, limit: u32 },
    Attach(&'a str),
    AskModel { prompt: &'a str, attachments: &'a [Value] },
    Key,
    SetKey(&'a str),
    PostWithKey { url: &'a str, body: String },
    AgentPresets,
    RunAgent(&'a DesignAgentRun),
    AgentActivity { shelf: &'a str, slug: &'a str },
    StopAgent { shelf: &'a str, slug: &'a str },
}

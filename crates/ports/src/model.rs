use crate::{AbsPath, Pending};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The model of the caller's conversation, or else the harness's default.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct VisionSupport {
    pub provider: String,
    pub model: String,
    /// Whether it takes images.
    pub supported: bool,
    pub max_side: u32,
    pub max_bytes: usize,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct KeyState {
    pub configured: bool,
    /// A key from the environment cannot be changed here.
    pub writable: bool,
}

#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub status: u16,
    pub body: String,
    pub retry_after: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct AgentPreset {
    pub id: String,
    pub name: Option<String>,
    pub description: Option<String>,
}

/// One turn of an agent whose only tool is the studio's, on one design.
#[derive(Clone, Serialize, JsonSchema)]
pub struct DesignAgentRun {
    pub id: String,
    /// The turn of the conversation that asked for it, if one did.
    pub turn: Option<u32>,
    pub workspace: AbsPath,
    pub root: AbsPath,
    pub shelf: String,
    pub slug: String,
    /// Empty for the default.
    pub preset: String,
    pub request: String,
    pub prompt: String,
    pub attachments: Vec<Value>,
}

/// The harness's models and agents. The OpenRouter key stays on the harness's side.
pub trait Model {
    fn vision_support(&self) -> Pending<'_, VisionSupport>;
    /// The greatest height, up to `limit`, at which an image of this width reaches the model unshrunk.
    fn tallest_image(&self, width: u32, limit: u32) -> Pending<'_, u32>;
    /// Stores an image with the harness, and gives what stands for it in a message.
    fn attach(&self, data_url: &str) -> Pending<'_, Value>;
    fn ask(&self, prompt: &str, attachments: &[Value]) -> Pending<'_, String>;
    fn key(&self) -> Pending<'_, KeyState>;
    /// An empty key removes it.
    fn set_key(&self, key: &str) -> Pending<'_, ()>;
    fn post_with_key(&self, url: &str, body: &Value) -> Pending<'_, Answer>;
    fn presets(&self) -> Pending<'_, Vec<AgentPreset>>;
    fn run(&self, run: &DesignAgentRun) -> Pending<'_, String>;
    /// One line for each call of the design agent's last run on a design, and whether it is still running.
    fn activity(&self, shelf: &str, slug: &str) -> Pending<'_, (Vec<String>, bool)>;
    fn stop(&self, shelf: &str, slug: &str);
}

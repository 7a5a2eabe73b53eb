//! Preferences, under the original's names. Keys that this release does not use are kept as they are.

use super::importing;
use crate::Call;
use ports::{Code, Message, Result, bail, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::{Map, Value, json};
use smart_default::SmartDefault;

const USE_CAPTURE_SIZE: &str = "useCaptureSize";

macro_rules! choices {
    ($($name:ident { $first:ident $(, $rest:ident)* })*) => {$(
        /// The first is the default.
        #[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "lowercase")]
        #[schemars(inline, description = "")]
        pub enum $name { #[default] $first, $($rest),* }
    )*};
}

choices! {
    Effort { Off, Auto, Low, Medium, High, Max }
    VisionTransport { Auto, Harness, OpenRouter }
    ReviewStyle { Strict, Balanced, Lenient }
    StyleScope { Design, Page }
    Layout { Desktop, Tablet, Mobile, All }
    Zoom { Fit, Actual }
}

#[derive(Clone, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Config {
    #[default(vec!["openai/gpt-4o-mini".into()])]
    #[serde(deserialize_with = "names::<1, _>")]
    pub vision_models: Vec<String>,
    pub effort: Effort,
    pub vision_transport: VisionTransport,
    pub review_style: ReviewStyle,
    pub default_style_scope: StyleScope,
    pub capture: CaptureSize,
    /// Whether `capture` takes the place of the desktop's size. Setting a size turns it on.
    pub use_capture_size: bool,
    pub agent_preset: String,
    pub auto_delete_with_session: bool,
    pub options: OpenRouterOptions,
    pub browser_path: String,
    pub preview: PreviewDefaults,
    pub allow_private_downloads: bool,
    /// What a running app may load from, besides this machine.
    #[serde(deserialize_with = "names::<0, _>")]
    pub allowed_hosts: Vec<String>,
    #[default(true)]
    pub learn_from_edits: bool,
    pub list_all_tools: bool,
    #[serde(flatten)]
    #[schemars(skip)]
    other: Map<String, Value>,
}

#[derive(Clone, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct CaptureSize {
    #[default(1440)]
    #[serde(deserialize_with = "clamped::<640, 2560, _>")]
    pub width: u32,
    #[default(1700)]
    #[serde(deserialize_with = "clamped::<720, 3000, _>")]
    pub height: u32,
    #[serde(flatten)]
    #[schemars(skip)]
    other: Map<String, Value>,
}

#[derive(Clone, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct OpenRouterOptions {
    #[default("https://openrouter.ai/api/v1")]
    #[serde(deserialize_with = "web_url")]
    pub base_url: String,
    /// An address from the original's file, which waits for the user's word.
    pub unconfirmed_base_url: String,
    #[default(0.into())]
    #[serde(deserialize_with = "temperature")]
    pub temperature: serde_json::Number,
    #[default(512)]
    #[serde(deserialize_with = "clamped::<16, 128_000, _>")]
    pub max_tokens: u32,
    #[default(["fp8", "bf16", "fp16", "fp32", "unknown"].map(String::from).into())]
    #[serde(deserialize_with = "names::<0, _>")]
    pub quantizations: Vec<String>,
    #[serde(deserialize_with = "names::<0, _>")]
    pub only_providers: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provider_routing: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allow_fallbacks: Option<bool>,
    #[serde(flatten)]
    #[schemars(skip)]
    other: Map<String, Value>,
}

#[derive(Clone, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct PreviewDefaults {
    device: Layout,
    zoom: Zoom,
    #[default(true)]
    mark_changes: bool,
    #[serde(flatten)]
    #[schemars(skip)]
    other: Map<String, Value>,
}

/// A number out of range is clamped, as the original does.
fn clamped<'de, const LOW: u32, const HIGH: u32, D: Deserializer<'de>>(given: D) -> std::result::Result<u32, D::Error> {
    Ok((f64::deserialize(given)?.round() as u32).clamp(LOW, HIGH))
}

fn temperature<'de, D: Deserializer<'de>>(given: D) -> std::result::Result<serde_json::Number, D::Error> {
    let number = f64::deserialize(given)?.clamp(0.0, 2.0);
    Ok(serde_json::Number::from_f64(number).filter(|_| number.fract() != 0.0).unwrap_or((number as u8).into()))
}

/// Also given as one text with commas.
fn names<'de, const LEAST: usize, D: Deserializer<'de>>(given: D) -> std::result::Result<Vec<String>, D::Error> {
    let items = match Value::deserialize(given)? {
        Value::String(text) => text.split(',').map(str::to_owned).collect(),
        list => Vec::<String>::deserialize(list).map_err(D::Error::custom)?,
    };
    let names: Vec<_> = items.iter().map(|item| item.trim().to_owned()).filter(|item| !item.is_empty()).collect();
    if names.len() < LEAST { Err(D::Error::custom("expected a list of names")) } else { Ok(names) }
}

fn web_url<'de, D: Deserializer<'de>>(given: D) -> std::result::Result<String, D::Error> {
    let url = String::deserialize(given)?.trim().trim_end_matches('/').to_owned();
    if url.starts_with("https://") || url.starts_with("http://") {
        Ok(url)
    } else {
        Err(D::Error::custom("expected an http or https URL"))
    }
}

/// These decide where a key is sent, what may be fetched, what program is run and whether the user is observed.
pub(crate) const PERSON_ONLY: [&str; 6] = [
    "/options/baseUrl",
    "/options/unconfirmedBaseUrl",
    "/allowPrivateDownloads",
    "/allowedHosts",
    "/browserPath",
    "/learnFromEdits",
];

fn merge(config: &mut Value, patch: &Value) {
    match (config.as_object_mut(), patch.as_object()) {
        (Some(config), Some(patch)) => {
            patch.iter().for_each(|(key, value)| merge(config.entry(key).or_insert(Value::Null), value))
        }
        _ => *config = patch.clone(),
    }
}

impl Config {
    fn merged(&self, patch: &Value) -> Result<Self> {
        let mut values = json!(self);
        merge(&mut values, patch);
        ports::input::read(values)
    }

    pub(crate) fn patched(&self, mut patch: Map<String, Value>) -> Result<Self> {
        let values = json!(self);
        if let Some(key) = patch.keys().find(|key| values.get(key).is_none()) {
            let known: Vec<_> = values.as_object().into_iter().flatten().map(|(key, _)| key.as_str()).collect();
            bail!(InvalidArgument, "config-no-setting", key = quote(key, 60), known = known.join(", "));
        }
        let sets_size = patch.get("capture").is_some_and(|size| size.get("width").or(size.get("height")).is_some());
        if sets_size {
            patch.entry(USE_CAPTURE_SIZE).or_insert(true.into());
        }
        self.merged(&patch.into())
    }

    /// Each value that is not valid reads as its default.
    pub(super) fn from_stored(stored: &Value) -> Self {
        let settings = stored.as_object().into_iter().flatten().flat_map(|(key, value)| match value.as_object() {
            Some(group) if !group.is_empty() => {
                group.iter().map(|(name, value)| json!({ key: { name: value } })).collect()
            }
            _ => vec![json!({ key: value })],
        });
        let mut config = Self::deserialize(stored).unwrap_or_else(|_| {
            settings.fold(Self::default(), |config, setting| config.merged(&setting).unwrap_or(config))
        });
        if stored.get(USE_CAPTURE_SIZE).is_none() {
            config.use_capture_size = importing::was_chosen(&config.capture);
        }
        config
    }
}

pub fn read_config(call: &Call<'_>) -> Result<Config> {
    load_config(call).map(|(config, _)| config)
}

/// Ours once it has been saved; until then the original's. Also says why the stored file could not be used.
pub(crate) fn load_config(call: &Call<'_>) -> Result<(Config, Option<Message>)> {
    let loaded = match call.files().read_json::<Value>(&call.places().home.join("config.json")) {
        Ok(Some(stored)) => Ok(Config::from_stored(&stored)),
        Ok(None) => importing::config_of_original(call),
        Err(error) => Err(error),
    };
    match loaded {
        Err(error) if error.code == Code::Damaged => Ok((Config::default(), Some(error.message))),
        loaded => Ok((loaded?, None)),
    }
}

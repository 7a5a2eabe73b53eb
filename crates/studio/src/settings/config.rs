//! Preferences, under the original's names. Keys that this release does not use are kept as they are.

use crate::Call;
use ports::{Code, Result, bail, excerpt};
use serde_json::{Value, json};

enum Rule {
    Choice(&'static [&'static str]),
    /// Clamped, as the original does.
    Range(f64, f64),
    Flag,
    Text,
    /// Also given as one text with commas.
    List {
        may_be_empty: bool,
    },
    Url,
}

/// Each setting's JSON pointer, its rule and its default.
fn settings() -> [(&'static str, Rule, Value); 23] {
    use Rule::*;
    [
        ("/visionModels", List { may_be_empty: false }, json!(["openai/gpt-4o-mini"])),
        ("/effort", Choice(&["auto", "off", "low", "medium", "high", "max"]), json!("off")),
        ("/visionTransport", Choice(&["auto", "harness", "openrouter"]), json!("auto")),
        ("/reviewStyle", Choice(&["strict", "balanced", "lenient"]), json!("strict")),
        ("/defaultStyleScope", Choice(&["design", "page"]), json!("design")),
        ("/autoVerify", Flag, json!(true)),
        ("/capture/width", Range(640.0, 2560.0), json!(1440)),
        ("/capture/height", Range(720.0, 3000.0), json!(1700)),
        ("/agentPreset", Text, json!("")),
        ("/autoDeleteWithSession", Flag, json!(false)),
        ("/options/baseUrl", Url, json!("https://openrouter.ai/api/v1")),
        ("/options/unconfirmedBaseUrl", Text, json!("")),
        ("/browserPath", Text, json!("")),
        ("/options/temperature", Range(0.0, 2.0), json!(0)),
        ("/options/maxTokens", Range(16.0, 128_000.0), json!(512)),
        ("/options/quantizations", List { may_be_empty: true }, json!(["fp8", "bf16", "fp16", "fp32", "unknown"])),
        ("/options/onlyProviders", List { may_be_empty: true }, json!([])),
        ("/preview/device", Choice(&["desktop", "tablet", "mobile", "all"]), json!("desktop")),
        ("/preview/zoom", Choice(&["fit", "actual"]), json!("fit")),
        ("/preview/markChanges", Flag, json!(true)),
        ("/allowPrivateDownloads", Flag, json!(false)),
        ("/learnFromEdits", Flag, json!(true)),
        ("/listAllTools", Flag, json!(false)),
    ]
}

/// These decide where a key is sent, what may be fetched, what program is run and whether the user is observed.
pub(crate) const PERSON_ONLY: [&str; 5] =
    ["/options/baseUrl", "/options/unconfirmedBaseUrl", "/allowPrivateDownloads", "/browserPath", "/learnFromEdits"];

impl Rule {
    /// The value to store, or what was expected instead.
    fn check(&self, value: &Value) -> std::result::Result<Value, String> {
        match (self, value) {
            (Self::Choice(choices), _) if choices.iter().any(|choice| value == choice) => Ok(value.clone()),
            (Self::Choice(choices), _) => Err(format!("one of {}", choices.join(", "))),
            (Self::Range(low, high), _) => match value.as_f64().map(|number| number.clamp(*low, *high)) {
                Some(number) if number.fract() == 0.0 || *high > 2.0 => Ok(json!(number.round() as i64)),
                Some(number) => Ok(json!(number)),
                None => Err(format!("a number from {low} to {high}")),
            },
            (Self::Flag, Value::Bool(_)) | (Self::Text, Value::String(_)) => Ok(value.clone()),
            (Self::Flag, _) => Err("true or false".into()),
            (Self::Text, _) => Err("text".into()),
            (Self::Url, Value::String(url)) if url.starts_with("https://") || url.starts_with("http://") => {
                Ok(url.trim().trim_end_matches('/').into())
            }
            (Self::Url, _) => Err("an http or https URL".into()),
            (Self::List { may_be_empty }, _) => {
                let items: Option<Vec<&str>> = match value {
                    Value::String(text) => Some(text.split(',').collect()),
                    _ => value.as_array().and_then(|items| items.iter().map(Value::as_str).collect()),
                };
                let items: Option<Vec<_>> =
                    items.map(|items| items.into_iter().map(str::trim).filter(|item| !item.is_empty()).collect());
                items
                    .filter(|items| *may_be_empty || !items.is_empty())
                    .map(Value::from)
                    .ok_or("a list of names".into())
            }
        }
    }
}

fn set(config: &mut Value, pointer: &str, value: Value) {
    *pointer.split('/').skip(1).fold(config, |node, key| {
        if !node.is_object() {
            *node = json!({});
        }
        &mut node[key]
    }) = value;
}

fn merge(config: &mut Value, patch: &Value) {
    match (config.as_object_mut(), patch.as_object()) {
        (Some(config), Some(patch)) => {
            patch.iter().for_each(|(key, value)| merge(config.entry(key).or_insert(Value::Null), value))
        }
        _ => *config = patch.clone(),
    }
}

pub(crate) struct Config {
    pub values: Value,
    /// Why the stored file could not be used.
    pub damage: Option<String>,
}

pub fn learns_from_edits(call: &Call<'_>) -> Result<bool> {
    Ok(read_config(call)?.values["learnFromEdits"] == true)
}

/// Ours once it has been saved; until then the original's. A bad value reads as its default.
pub(crate) fn read_config(call: &Call<'_>) -> Result<Config> {
    let originals =
        call.scope.legacy_roots().into_iter().chain(call.scope.known_roots()?.into_iter().filter(|shelf| shelf.legacy));
    let own = call.places().home.join("config.json");
    let is_own = call.files().exists(&own)?;
    let files = [own].into_iter().chain(originals.map(|shelf| shelf.path.join("_studio/config.json")));
    let (mut values, damage) =
        match files.into_iter().find_map(|file| call.files().read_json::<Value>(&file).transpose()) {
            Some(Err(error)) if error.code == Code::Damaged => (json!({}), Some(error.message)),
            stored => (stored.transpose()?.unwrap_or_default(), None),
        };
    let wanted_url = values.pointer("/options/baseUrl").and_then(|url| Rule::Url.check(url).ok());
    for (pointer, rule, default) in settings() {
        // An agent, or a cloned repository, can write the original's file.
        let stored = values.pointer(pointer).filter(|_| is_own || !PERSON_ONLY.contains(&pointer));
        let value = stored.and_then(|value| rule.check(value).ok());
        set(&mut values, pointer, value.unwrap_or(default));
    }
    if let Some(url) = wanted_url.filter(|url| *url != values["options"]["baseUrl"]) {
        set(&mut values, "/options/unconfirmedBaseUrl", url);
    }
    Ok(Config { values, damage })
}

pub(crate) fn patched(config: &Value, patch: &Value) -> Result<Value> {
    if let Some(key) = patch.as_object().into_iter().flatten().map(|(key, _)| key).find(|key| config.get(key).is_none())
    {
        let known: Vec<_> = config.as_object().into_iter().flatten().map(|(key, _)| key.as_str()).collect();
        bail!(InvalidArgument, "There is no setting {:?}. The settings are: {}.", excerpt(key, 60), known.join(", "));
    }
    let mut values = config.clone();
    merge(&mut values, patch);
    for (pointer, rule, _) in settings() {
        match rule.check(values.pointer(pointer).unwrap_or(&Value::Null)) {
            Ok(value) => set(&mut values, pointer, value),
            Err(expected) => bail!(InvalidArgument, "{} must be {expected}.", pointer[1..].replace('/', ".")),
        }
    }
    Ok(values)
}

use crate::{
    Call,
    settings::config::{self, Config, load_config, read_config},
};
use ports::{Actor, AgentPreset, KeyState, Message, Nothing, Reply, Result, VisionSupport, bail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use workspace::Slug;

#[derive(Serialize, JsonSchema)]
pub struct Settings {
    config: Config,
    /// Why the stored file was not used.
    damage: Option<Message>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    #[serde(flatten)]
    settings: Settings,
    /// Never the key itself.
    key: KeyState,
    harness_vision: VisionSupport,
    agent_presets: Vec<AgentPreset>,
}

pub async fn config(call: &Call<'_>, _: Nothing) -> Result<Reply<Overview>> {
    let (config, damage) = load_config(call)?;
    let values = json!(config);
    let note = damage.as_ref().map_or(String::new(), |damage| format!("\n{damage} These are the defaults."));
    let (key, support) = (call.model.key().await?, call.model.vision_support().await?);
    let text = format!(
        "{values}{note}\nOpenRouter key set: {}. {} takes images: {}.",
        key.configured, support.model, support.supported
    );
    let settings = Settings { config, damage };
    Ok(Reply::new(
        text,
        Overview { settings, key, harness_vision: support, agent_presets: call.model.presets().await? },
    ))
}

#[derive(Deserialize, JsonSchema)]
pub struct Key {
    /// Empty to remove it.
    key: String,
}

pub async fn save_key(call: &Call<'_>, Key { key }: Key) -> Result<Reply<KeyState>> {
    if key.len() > 1000 || !key.trim().bytes().all(|byte| byte.is_ascii_graphic()) {
        bail!(InvalidArgument, "settings-key-one-word-letters");
    }
    call.model.set_key(key.trim()).await?;
    call.model.key().await.map(Reply::value)
}

#[derive(Deserialize, JsonSchema)]
pub struct Patch {
    patch: Map<String, Value>,
}

pub async fn save(call: &Call<'_>, Patch { patch }: Patch) -> Result<Reply<Settings>> {
    if call.caller.read_only {
        bail!(ReadOnly, "settings-config-save-writes-file");
    }
    let _lock = call.ports().locks.hold_home()?;
    let (before, damage) = load_config(call)?;
    let config = before.patched(patch)?;
    let (before, after) = (json!(before), json!(config));
    let changed = config::PERSON_ONLY.iter().find(|pointer| before.pointer(pointer) != after.pointer(pointer));
    if let Some(pointer) = changed.filter(|_| call.caller.actor != Actor::Person) {
        bail!(Forbidden, "settings-only-user-can-change", pointer = pointer[1..].replace('/', "."));
    }
    let file = call.places().home.join("config.json");
    if damage.is_some() && call.files().exists(&file)? {
        call.files()
            .copy(&file, &call.places().home.join(format!("config.damaged-{}.json", call.ports().clock.now())))?;
    }
    call.files().publish_json(&file, &after)?;
    Ok(Reply::new(format!("Saved: {after}"), Settings { config, damage: None }))
}

#[derive(Deserialize, JsonSchema)]
pub struct BrowserInput {
    /// Empty for whichever is installed.
    path: String,
}

/// Fails unless that browser starts.
pub async fn check_browser(call: &Call<'_>, BrowserInput { path }: BrowserInput) -> Result<Reply<Nothing>> {
    call.browser.check(&path).await.map(|()| Reply::value(Nothing {}))
}

#[derive(Serialize, JsonSchema)]
pub struct Swept {
    removed: Vec<Slug>,
}

/// Only the original's oldest designs belong to a conversation; a workspace's are never swept.
pub async fn sweep(call: &Call<'_>, _: Nothing) -> Result<Reply<Swept>> {
    if !read_config(call)?.auto_delete_with_session {
        return Ok(Reply::new("Nothing was removed: autoDeleteWithSession is off.", Swept { removed: vec![] }));
    }
    let conversations = call.harness.conversations().await?;
    let exists = |id: &str| {
        conversations.iter().any(|other| other.trim_start_matches("session-") == id.trim_start_matches("session-"))
    };
    let mut removed = Vec::new();
    for shelf in call.scope.legacy_roots() {
        let systems: Value = call.files().read_json(&shelf.path.join("_studio/systems.json"))?.unwrap_or_default();
        for slug in call.scope.slugs(&shelf)? {
            let design = call.scope.open(&shelf, &slug)?;
            if systems["systems"][slug.as_str()]["sessionId"].as_str().is_some_and(|id| !exists(id))
                && design.freeze()?.is_none()
            {
                design.lock()?.move_to_trash()?;
                removed.push(slug);
            }
        }
    }
    let names = ports::bullets(removed.iter().map(ToString::to_string), 50);
    Ok(Reply::new(
        format!("Moved {} legacy designs whose conversations are gone to the trash.{names}", removed.len()),
        Swept { removed },
    ))
}

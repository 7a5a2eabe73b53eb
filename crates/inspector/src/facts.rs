//! What the host gathers from the harness. Secrets are masked as it arrives, so nothing later can show one.

use crate::{Call, secrets::Masks};
use ports::{AbsPath, Result, bail, error, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::HashMap;

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct ProfileName {
    pub dir: String,
    pub name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Applied {
    pub patch: Value,
    /// Why the composer skipped it.
    pub warnings: Vec<String>,
    /// The top-level rows that differ after it, by position.
    pub changed: Vec<(usize, Value)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct LayerFacts {
    pub label: String,
    pub kind: String,
    pub files: Vec<String>,
    pub patches: Vec<Applied>,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Skipped {
    pub package_name: String,
    pub reason: String,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct PresetFacts {
    pub id: String,
    pub name: Option<String>,
    pub description: Option<String>,
    pub order: f64,
    pub is_default: bool,
    pub broken: Option<String>,
    /// Its own file, where presets are folders.
    pub path: Option<String>,
    /// Absent where a preset is a row of the profile.
    #[serde(skip_serializing)]
    pub rows: Option<Vec<Value>>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Package {
    pub version: Option<String>,
    pub dir: Option<String>,
    pub entry: Option<AbsPath>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Facts {
    pub profile: ProfileName,
    pub layers: Vec<LayerFacts>,
    pub skipped: Vec<Skipped>,
    /// The profile, composed.
    pub rows: Vec<Value>,
    pub presets: Vec<PresetFacts>,
    pub packages: HashMap<String, Package>,
    /// Whether each of the profile's rows is running now, by id.
    pub running: HashMap<String, bool>,
}

const PRESET_ROW: &str = "@deepseek-ai/dsh-agent-preset";

/// The id of the preset that a row declares.
pub(crate) fn declared_preset(row: &Value) -> Option<&str> {
    row["config"]["id"].as_str().filter(|_| row["name"] == PRESET_ROW)
}

/// A group's rows, or a preset's.
pub(crate) fn children(row: &Value) -> Option<&Vec<Value>> {
    if row["name"] == PRESET_ROW { &row["config"]["plugins"] } else { &row["config"] }.as_array()
}

/// Every row, with those inside it. `enter` says whether to take one.
pub(crate) fn descend<'a>(rows: &'a [Value], enter: &impl Fn(&Value) -> bool) -> Vec<&'a Value> {
    let inside = |row: &'a Value| [row].into_iter().chain(descend(children(row).map_or(&[], Vec::as_slice), enter));
    rows.iter().filter(|row| enter(row)).flat_map(inside).collect()
}

impl Facts {
    pub fn preset(&self, id: &str) -> Result<&PresetFacts> {
        if id.trim().is_empty() || id.trim().len() > 200 {
            bail!(InvalidArgument, "facts-preset-must-preset-id");
        }
        self.presets.iter().find(|preset| preset.id == id.trim()).ok_or_else(|| {
            let known = self.presets.iter().map(|preset| preset.id.as_str()).collect::<Vec<_>>().join(", ");
            error!(NotFound, "facts-no-preset", id = quote(id, 60), known)
        })
    }

    pub fn rows_of<'a>(&'a self, preset: &'a PresetFacts) -> &'a [Value] {
        let declared = || {
            descend(&self.rows, &|_| true)
                .into_iter()
                .find(|row| declared_preset(row) == Some(&preset.id))
                .and_then(children)
        };
        preset.rows.as_ref().or_else(declared).map_or(&[], Vec::as_slice)
    }
}

impl Call<'_> {
    pub(crate) async fn facts(&self, replay: bool) -> Result<(Facts, Masks)> {
        if self.caller.remote {
            bail!(Forbidden, "facts-inspector-not-available-another");
        }
        let mut facts: Facts = serde_json::from_value(self.profile.facts(replay).await?)
            .map_err(|cause| error!(Unavailable, "facts-harness-describes-profile-way", cause))?;
        let mut masks = Masks::default();
        let patches = facts.layers.iter_mut().flat_map(|layer| &mut layer.patches);
        let patched =
            patches.flat_map(|applied| applied.changed.iter_mut().map(|(_, row)| row).chain([&mut applied.patch]));
        let own_rows = facts.presets.iter_mut().flat_map(|preset| preset.rows.iter_mut().flatten());
        facts.rows.iter_mut().chain(patched).chain(own_rows).for_each(|row| masks.hide_in(row));
        let applied = facts.layers.iter_mut().flat_map(|layer| &mut layer.patches);
        applied.flat_map(|applied| &mut applied.warnings).for_each(|warning| *warning = masks.in_message(warning));
        // A YAML error quotes the lines around it.
        let reasons = facts
            .presets
            .iter_mut()
            .flat_map(|preset| &mut preset.broken)
            .chain(facts.skipped.iter_mut().map(|skipped| &mut skipped.reason));
        reasons.for_each(|reason| *reason = masks.in_message(reason));
        facts.presets.sort_by(|a, b| a.order.total_cmp(&b.order));
        Ok((facts, masks))
    }
}

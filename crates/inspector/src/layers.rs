//! The stack of patch layers, with each operation named for its real effect.

use crate::{
    facts::{Applied, LayerFacts},
    trail::Step,
    tree::Switch,
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Op {
    /// `insert`, `replace`, `disable`, `enable`, `change`, `touch` (it changed nothing) or `skipped`.
    action: &'static str,
    id: Option<String>,
    name: Option<String>,
    config_keys: Vec<String>,
    #[serde(flatten)]
    switch: Switch,
    /// Why the harness skipped it.
    reason: Option<String>,
    steps: Vec<Step>,
}

#[derive(Serialize, JsonSchema)]
pub struct Layer {
    index: usize,
    label: String,
    /// `bundle`, `profile`, `home` or `overlay`.
    kind: String,
    patches: usize,
    files: Vec<String>,
    ops: Vec<Op>,
}

fn op(action: &'static str, row: &Value, steps: Vec<Step>) -> Op {
    let text = |key: &str| row[key].as_str().map(str::to_owned);
    let config_keys = row["config"].as_object().into_iter().flat_map(|config| config.keys().cloned()).collect();
    Op { action, id: text("id"), name: text("name"), config_keys, switch: Switch::of(row), reason: None, steps }
}

fn ops(Applied { patch, warnings, .. }: &Applied, steps: Vec<Step>) -> Vec<Op> {
    if !warnings.is_empty() {
        return vec![Op { reason: Some(warnings.join(" ")), ..op("skipped", patch, steps) }];
    }
    if patch["insert"].is_array() {
        let inserted = steps.into_iter().filter(|step| step.action == "insert");
        return inserted.map(|step| op("insert", &step.after.clone().unwrap_or_default(), vec![step])).collect();
    }
    let action_on = |key: &str| match key.split('.').next() {
        Some("disabled") if patch["disabled"] == false || patch["disabled"].is_null() => "enable",
        Some("disabled") => "disable",
        Some("config") => "replace",
        _ => "change",
    };
    let is_own =
        |step: &&Step| step.action == "patch" && step.after.as_ref().is_some_and(|row| row["id"] == patch["id"]);
    // Switching on what was never off changes nothing.
    let own_changes = steps
        .iter()
        .filter(is_own)
        .flat_map(|step| &step.changes)
        .filter(|change| change.before.is_some() || action_on(&change.key) != "enable");
    let mut actions: Vec<_> = own_changes
        .map(|change| action_on(&change.key))
        .chain(steps.iter().find(|step| !is_own(step)).map(|_| "replace"))
        .collect();
    actions.sort();
    actions.dedup();
    if actions.is_empty() {
        actions.push("touch");
    }
    actions.into_iter().map(|action| op(action, patch, steps.clone())).collect()
}

pub(crate) fn layers(facts: &[LayerFacts], steps: Vec<Vec<Vec<Step>>>) -> Vec<Layer> {
    let layer = |(index, (layer, steps)): (usize, (&LayerFacts, Vec<Vec<Step>>))| Layer {
        index,
        label: layer.label.clone(),
        kind: layer.kind.clone(),
        patches: layer.patches.len(),
        files: layer.files.clone(),
        ops: layer.patches.iter().zip(steps).flat_map(|(applied, steps)| ops(applied, steps)).collect(),
    };
    facts.iter().zip(steps).enumerate().map(layer).collect()
}

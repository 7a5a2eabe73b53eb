//! Plugin rows as a tree, each with its package and its trail.

use crate::{
    Call,
    facts::Facts,
    trail::{Step, Traced},
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Switch {
    disabled: bool,
    /// JavaScript that the harness evaluates, and we never do.
    disabled_condition: Option<String>,
}

impl Switch {
    pub fn of(row: &Value) -> Self {
        let condition = row["disabled"]["__jsExpr"].as_str().or(row["disabled"].as_str());
        Self { disabled: row["disabled"] == true, disabled_condition: condition.map(str::to_owned) }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct ScannedTool {
    name: String,
    /// A scan reads only names.
    parameters: Vec<Value>,
    presets: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PluginRow {
    id: Option<String>,
    name: Option<String>,
    path: String,
    category: &'static str,
    group: bool,
    isolate: Value,
    /// From a scan of its source, which may list more than it registers.
    tools: Vec<ScannedTool>,
    #[serde(flatten)]
    switch: Switch,
    /// A later patch took it out.
    removed: bool,
    /// For a row of the profile, whether the harness runs it now.
    running: Option<bool>,
    trail: Vec<Step>,
    source_layer: Option<usize>,
    last_changed_by: Option<usize>,
    version: Option<String>,
    package_dir: Option<String>,
    entry: Option<String>,
    config: Value,
    children: Option<Vec<PluginRow>>,
}

/// A guess from the package's name.
fn category(name: &str) -> &'static str {
    let signs: [(&str, &[&str]); 6] = [
        ("persona", &["persona"]),
        ("instructions", &["agent-instructions"]),
        ("tool", &["dsh-tool-", "/tools"]),
        ("skill", &["skill"]),
        ("ui", &["client-"]),
        ("capability", &["compaction", "plan-mode", "goal", "working-directory"]),
    ];
    signs
        .iter()
        .find(|(_, parts)| parts.iter().any(|part| name.contains(part)))
        .map_or("other", |(category, _)| category)
}

impl Call<'_> {
    /// `preset` is absent for the profile's own rows.
    pub(crate) fn tree(&self, facts: &Facts, rows: &[Traced], preset: Option<&str>) -> Vec<PluginRow> {
        let node = |Traced { row, path, trail, children, is_removed }: &Traced| {
            let (id, name) = (row["id"].as_str(), row["name"].as_str());
            let package = name.and_then(|name| facts.packages.get(name)).cloned().unwrap_or_default();
            let tool = |name: &String| ScannedTool {
                name: name.clone(),
                parameters: vec![],
                presets: preset.map(str::to_owned).into_iter().collect(),
            };
            PluginRow {
                id: id.map(str::to_owned),
                name: name.map(str::to_owned),
                path: path.clone(),
                category: category(name.unwrap_or_default()),
                group: children.is_some(),
                isolate: row["isolate"].clone(),
                tools: self.scan(facts, row).tools.iter().map(tool).collect(),
                switch: Switch::of(row),
                removed: *is_removed,
                running: id.filter(|_| preset.is_none()).and_then(|id| facts.running.get(id).copied()),
                trail: trail.clone(),
                source_layer: trail.first().and_then(|step| step.layer),
                last_changed_by: trail.last().and_then(|step| step.layer),
                version: package.version,
                package_dir: package.dir,
                entry: package.entry.map(|entry| entry.to_string()),
                config: row["config"].clone(),
                children: children.as_ref().map(|children| self.tree(facts, children, preset)),
            }
        };
        rows.iter().map(node).collect()
    }
}

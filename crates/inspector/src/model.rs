//! A preset's model input: the harness's own assembly, with owners and costs.

use crate::{
    Call,
    cost::Cost,
    facts::{Facts, PresetFacts},
    owners::Owners,
    scan::Scan,
    secrets::Masks,
};
use ports::{Code, Result, error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A section of the system prompt, or a context.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Passage {
    pub name: String,
    pub order: Option<f64>,
    /// With its variables filled in, where they have values.
    pub text: String,
    /// As the plugin gave it, if that differs.
    #[serde(skip_serializing)]
    template: Option<String>,
    /// Why a variable could not be filled in. A real request fails for the same reason.
    pub unresolved: Option<String>,
    /// It replaces every other section.
    pub complete: bool,
    pub required: bool,
    /// `deployment`, `preset`, or for a scan `package`.
    pub origin: Option<String>,
    #[serde(skip_deserializing)]
    pub text_source: &'static str,
    #[serde(skip_deserializing)]
    pub kind: &'static str,
    #[serde(flatten, skip_deserializing)]
    pub owned: Owned,
}

#[derive(Clone, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Owned {
    /// The package that supplied it.
    pub source: Option<String>,
    pub source_inferred: bool,
    #[serde(flatten)]
    pub cost: Cost,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Parameter {
    name: String,
    #[serde(rename = "type")]
    kind: Option<String>,
    required: bool,
    description: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Tool {
    pub name: String,
    pub description: String,
    pub schema: Value,
    pub origin: Option<String>,
    #[serde(skip_deserializing)]
    pub parameters: Vec<Parameter>,
    /// False for a name from a scan.
    #[serde(skip_deserializing)]
    pub runtime: bool,
    #[serde(skip_deserializing)]
    pub source_kind: &'static str,
    #[serde(skip_deserializing)]
    pub presets: Vec<String>,
    #[serde(flatten, skip_deserializing)]
    pub owned: Owned,
}

#[derive(Serialize, JsonSchema)]
pub struct PluginCost {
    /// Null for what no plugin was found for.
    pub name: Option<String>,
    #[serde(flatten)]
    pub cost: Cost,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct ModelInput {
    pub preset: String,
    /// `agent` for a dry run, `assembly` for the preset mounted alone, `scan` when neither worked.
    #[serde(skip_deserializing)]
    pub tools_source: &'static str,
    pub sections: Vec<Passage>,
    pub contexts: Vec<Passage>,
    pub tools: Vec<Tool>,
    /// What `{{model}}`, `{{cwd}}` and the like stood for.
    pub variables: std::collections::BTreeMap<String, String>,
    pub assembly_error: Option<String>,
    pub warning: Option<String>,
    #[serde(skip_deserializing)]
    pub plugins: Vec<PluginCost>,
    #[serde(flatten, skip_deserializing)]
    pub cost: Cost,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    Mount,
    /// Falls back on the mount.
    DryRun,
}

/// A preset, in one of the two states of a conversation.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Chosen {
    pub(crate) preset: String,
    /// As it is once the studio or the palate has been used.
    #[serde(default)]
    pub(crate) in_use: bool,
}

fn kind(name: &str) -> &'static str {
    let is_context = ["context:", "dsh-context:", "runtime:", "mcp-", "ui:", "harness:source", "app:"]
        .iter()
        .any(|start| name.starts_with(start));
    match name {
        "harness:identity" => "identity",
        _ if name.starts_with("deployment:persona") => "persona",
        _ if name.starts_with("tool:") || name.starts_with("tools:") => "tool",
        _ if name.contains("skill") => "skills",
        _ if name.contains("instruction") || name.contains("policy") => "instructions",
        _ if is_context => "context",
        _ => "other",
    }
}

fn parameters(schema: &Value) -> Vec<Parameter> {
    let parameter = |(name, field): (&String, &Value)| Parameter {
        name: name.clone(),
        kind: field["type"].as_str().map(str::to_owned),
        required: schema["required"].as_array().is_some_and(|required| required.iter().any(|other| other == name)),
        description: field["description"].as_str().map(str::to_owned),
    };
    schema["properties"].as_object().into_iter().flatten().map(parameter).collect()
}

fn hide_in_schema(schema: &mut Value, masks: &Masks) {
    match schema {
        Value::String(text) => *text = masks.in_model_input(text),
        Value::Array(items) => items.iter_mut().for_each(|item| hide_in_schema(item, masks)),
        Value::Object(fields) => fields.values_mut().for_each(|field| hide_in_schema(field, masks)),
        _ => {}
    }
}

/// Names alone, from the preset's own rows. It stands in for an assembly, and is never mixed into one.
fn scanned(owners: &Owners) -> ModelInput {
    let names = |list: fn(&Scan) -> &Vec<String>| {
        let all = owners.rows.iter().filter(|(_, _, is_own)| *is_own).flat_map(|(_, scan, _)| list(scan).clone());
        all.collect::<std::collections::BTreeSet<_>>().into_iter()
    };
    let passage = |name| Passage { name, origin: Some("package".into()), ..Passage::default() };
    ModelInput {
        tools_source: "scan",
        sections: names(|scan| &scan.sections).map(passage).collect(),
        contexts: names(|scan| &scan.contexts).map(passage).collect(),
        tools: names(|scan| &scan.tools).map(|name| Tool { name, ..Tool::default() }).collect(),
        ..ModelInput::default()
    }
}

impl ModelInput {
    /// As the harness joins it.
    pub fn prompt(&self) -> String {
        self.sections
            .iter()
            .map(|section| section.text.as_str())
            .filter(|text| !text.is_empty())
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    /// After the costs are counted, since the model is sent the real text.
    fn hide_secrets(&mut self, masks: &Masks) {
        let passages = self.sections.iter_mut().chain(&mut self.contexts).map(|passage| &mut passage.text);
        passages.chain(self.variables.values_mut()).for_each(|text| *text = masks.in_model_input(text));
        for tool in &mut self.tools {
            tool.description = masks.in_model_input(&tool.description);
            hide_in_schema(&mut tool.schema, masks);
            tool.parameters = parameters(&tool.schema);
        }
    }

    fn annotate(&mut self, owners: &Owners) {
        let own = |name: &str, template: &str, origin: &Option<String>, registered, sent: &str| {
            let is_ours =
                ["atelier:", "design_studio", "palate_", "preset_inspect"].iter().any(|start| name.starts_with(start));
            let from_preset = origin.as_ref().map(|origin| origin != "deployment");
            let source =
                if is_ours { Some("dsh-atelier".into()) } else { owners.of(name, template, from_preset, registered) };
            Owned { source_inferred: source.is_some() && !is_ours, source, cost: Cost::of(sent) }
        };
        let lists: [(_, crate::scan::Names); 2] =
            [(&mut self.sections, |scan| &scan.sections), (&mut self.contexts, |scan| &scan.contexts)];
        for (passages, registered) in lists {
            for passage in passages {
                passage.owned = own(
                    &passage.name,
                    passage.template.as_ref().unwrap_or(&passage.text),
                    &passage.origin,
                    registered,
                    &passage.text,
                );
                (passage.kind, passage.text_source) = (kind(&passage.name), self.tools_source);
            }
        }
        for tool in &mut self.tools {
            tool.runtime = self.tools_source != "scan";
            let sent =
                json!({ "name": tool.name, "description": tool.description, "parameters": tool.schema }).to_string();
            tool.owned = own(&tool.name, "", &tool.origin, |scan| &scan.tools, if tool.runtime { &sent } else { "" });
            (tool.parameters, tool.source_kind, tool.presets) =
                (parameters(&tool.schema), self.tools_source, vec![self.preset.clone()]);
        }
        let parts = self
            .sections
            .iter()
            .chain(&self.contexts)
            .map(|passage| &passage.owned)
            .chain(self.tools.iter().map(|tool| &tool.owned));
        let mut by_plugin = std::collections::BTreeMap::<_, Vec<_>>::new();
        parts.for_each(|owned| by_plugin.entry(owned.source.clone()).or_default().push(owned.cost));
        self.plugins =
            by_plugin.into_iter().map(|(name, costs)| PluginCost { name, cost: costs.into_iter().sum() }).collect();
        self.plugins.sort_by_key(|plugin| std::cmp::Reverse(plugin.cost.tokens));
        self.cost = self.plugins.iter().map(|plugin| plugin.cost).sum();
    }
}

impl Call<'_> {
    async fn assembly(&self, preset: &PresetFacts, dry_run: bool, in_use: bool) -> Result<ModelInput> {
        let input = serde_json::from_value(self.profile.assemble(&preset.id, dry_run, in_use).await?);
        let input = input.map_err(|cause| error!(Unavailable, "model-harness-assembles-prompt-way", cause))?;
        Ok(ModelInput { tools_source: if dry_run { "agent" } else { "assembly" }, ..input })
    }

    pub(crate) async fn model_input(
        &self,
        facts: &Facts,
        masks: &mut Masks,
        Chosen { preset, in_use }: &Chosen,
        method: Method,
    ) -> Result<ModelInput> {
        let preset = facts.preset(preset)?;
        let assembled = match (&preset.broken, method) {
            (Some(reason), _) => Err(error!(Unavailable, "harness-failed", cause = reason)),
            (None, Method::Mount) => self.assembly(preset, false, *in_use).await,
            (None, Method::DryRun) => match self.assembly(preset, true, *in_use).await {
                Err(error) if error.code != Code::Cancelled => {
                    let warning = Some(masks.in_message(&error.message.render(self.caller.language)));
                    self.assembly(preset, false, *in_use).await.map(|mounted| ModelInput { warning, ..mounted })
                }
                dry_run => dry_run,
            },
        };
        let owners = self.owners(facts, preset);
        let mut input = match assembled {
            Err(error) if error.code == Code::Cancelled => return Err(error),
            Err(error) => ModelInput {
                assembly_error: Some(masks.in_message(&error.message.render(self.caller.language))),
                ..scanned(&owners)
            },
            Ok(input) => input,
        };
        input.preset = preset.id.clone();
        input.annotate(&owners);
        input.hide_secrets(masks);
        Ok(input)
    }
}

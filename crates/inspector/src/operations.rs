//! What the agent, the dialog and the original's routes can ask for. The `plugin` crate lists them.

use crate::{
    Call,
    compare::{self, Comparison, Difference},
    export,
    facts::{Facts, PresetFacts, ProfileName, Skipped, declared_preset, descend},
    layers::{self, Layer},
    model::{Chosen, Method, ModelInput},
    secrets::Masks,
    trail::{self, Step},
    tree::PluginRow,
};
use ports::{Nothing, Reply, Result, bail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Serialize, JsonSchema)]
pub struct Roster {
    profile: ProfileName,
    presets: Vec<PresetFacts>,
    skipped: Vec<Skipped>,
}

pub async fn roster(call: &Call<'_>, _: Nothing) -> Result<Reply<Roster>> {
    let (Facts { profile, presets, skipped, .. }, _) = call.facts(false).await?;
    Ok(Reply::value(Roster { profile, presets, skipped }))
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PresetTree {
    #[serde(flatten)]
    facts: PresetFacts,
    row_id: Option<String>,
    trail: Vec<Step>,
    declared_by: Option<usize>,
    last_changed_by: Option<usize>,
    plugins: Vec<PluginRow>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Provenance {
    profile: ProfileName,
    system_prompt: Value,
    layers: Vec<Layer>,
    skipped: Vec<Skipped>,
    presets: Vec<PresetTree>,
    /// The profile's own rows, which every preset runs among.
    rows: Vec<PluginRow>,
}

pub async fn data(call: &Call<'_>, _: Nothing) -> Result<Reply<Provenance>> {
    let (facts, _) = call.facts(true).await?;
    let (rows, steps) = trail::replay(&facts.layers);
    let all = trail::flatten(&rows);
    let tree = |preset: &PresetFacts| {
        let declared = all.iter().find(|traced| declared_preset(&traced.row) == Some(&preset.id) && !traced.is_removed);
        let from_file = trail::from_file(facts.rows_of(preset), preset.path.as_ref().unwrap_or(&preset.id));
        let inside = declared.map_or(from_file.as_slice(), |declared| declared.children.as_deref().unwrap_or_default());
        let trail = declared.map(|declared| declared.trail.clone()).unwrap_or_default();
        PresetTree {
            facts: preset.clone(),
            row_id: declared.and_then(|declared| Some(declared.row["id"].as_str()?.into())),
            declared_by: trail.first().and_then(|step| step.layer),
            last_changed_by: trail
                .iter()
                .chain(trail::flatten(inside).into_iter().flat_map(|traced| &traced.trail))
                .filter_map(|step| step.layer)
                .max(),
            trail,
            plugins: call.tree(&facts, inside, Some(&preset.id)),
        }
    };
    let prompt_row =
        descend(&facts.rows, &|_| true).into_iter().find(|row| row["name"] == "@deepseek-ai/dsh-system-prompt");
    let config = prompt_row.map_or(&Value::Null, |row| &row["config"]);
    let text = |keys: &[&str]| keys.iter().find_map(|key| config[key].as_str()).unwrap_or_default();
    Ok(Reply::value(Provenance {
        profile: facts.profile.clone(),
        system_prompt: json!({
            "harnessIdentity": config["harnessIdentity"] != false && config["includeHarnessIdentity"] != false,
            "personaPrefix": text(&["personaPrefix", "persona"]),
            "personaSuffix": text(&["personaSuffix"]),
        }),
        layers: layers::layers(&facts.layers, steps),
        skipped: facts.skipped.clone(),
        presets: facts.presets.iter().map(tree).collect(),
        rows: call.tree(&facts, &rows, None),
    }))
}

impl Call<'_> {
    async fn one(&self, chosen: &Chosen, method: Method) -> Result<ModelInput> {
        let (facts, mut masks) = self.facts(false).await?;
        self.model_input(&facts, &mut masks, chosen, method).await
    }

    async fn compare(
        &self,
        facts: &Facts,
        masks: &mut Masks,
        input: &ModelInput,
        against: &Chosen,
    ) -> Result<Comparison> {
        let other = self.model_input(facts, masks, against, Method::DryRun).await?;
        let rows = |id| facts.preset(id).map(|preset| trail::from_file(facts.rows_of(preset), ""));
        Ok(compare::compare((&other, &rows(&against.preset)?), (input, &rows(&input.preset)?)))
    }
}

pub async fn assemble(call: &Call<'_>, chosen: Chosen) -> Result<Reply<ModelInput>> {
    call.one(&chosen, Method::Mount).await.map(Reply::value)
}

pub async fn dry_run(call: &Call<'_>, chosen: Chosen) -> Result<Reply<ModelInput>> {
    call.one(&chosen, Method::DryRun).await.map(Reply::value)
}

#[derive(Deserialize, JsonSchema)]
pub struct Pair {
    #[serde(flatten)]
    chosen: Chosen,
    against: String,
}

pub async fn compare(call: &Call<'_>, Pair { chosen, against }: Pair) -> Result<Reply<Comparison>> {
    let (facts, mut masks) = call.facts(false).await?;
    let input = call.model_input(&facts, &mut masks, &chosen, Method::DryRun).await?;
    call.compare(&facts, &mut masks, &input, &Chosen { preset: against, ..chosen }).await.map(Reply::value)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ExportFormat {
    /// The system prompt alone.
    Text,
    Markdown,
    Json,
}

#[derive(Deserialize, JsonSchema)]
pub struct Export {
    #[serde(flatten)]
    chosen: Chosen,
    format: ExportFormat,
}

pub async fn export(call: &Call<'_>, Export { chosen, format }: Export) -> Result<Reply<Nothing>> {
    let input = call.one(&chosen, Method::DryRun).await?;
    let text = match format {
        ExportFormat::Text => input.prompt(),
        ExportFormat::Markdown => export::markdown(&input),
        ExportFormat::Json => format!("{:#}", json!(input)),
    };
    Ok(Reply { bytes: Some(text.into_bytes()), ..Reply::value(Nothing {}) })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
    preset: String,
    /// A preset to compare it with
    against: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Weighed {
    name: String,
    tokens: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct InUse {
    tools: Vec<Weighed>,
    tokens: usize,
}

fn weighed_tools(input: &ModelInput) -> Vec<Weighed> {
    input.tools.iter().map(|tool| Weighed { name: tool.name.clone(), tokens: tool.owned.cost.tokens }).collect()
}

/// What a new conversation's first request holds.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    tools: Vec<Weighed>,
    sections: Vec<Weighed>,
    contexts: Vec<Weighed>,
    tokens: usize,
    /// The same, once the studio or the palate has been used.
    in_use: InUse,
    /// Lists of names, by `tools`, `sections` or `contexts` and then by `added`, `removed` or `changed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    diff: Option<Value>,
}

pub async fn inspect(call: &Call<'_>, Question { preset, against }: Question) -> Result<Reply<Inspection>> {
    let (facts, mut masks) = call.facts(false).await?;
    let chosen = Chosen { preset, in_use: false };
    let input = call.model_input(&facts, &mut masks, &chosen, Method::DryRun).await?;
    let comparison = match against.filter(|against| !against.is_empty()) {
        Some(against) => Some(call.compare(&facts, &mut masks, &input, &Chosen { preset: against, ..chosen }).await?),
        None => None,
    };
    if let Some(reason) =
        input.assembly_error.as_ref().or(comparison.as_ref().and_then(|comparison| comparison.assembly_error.as_ref()))
    {
        bail!(Unavailable, "inspector-preset-cannot-assembled", reason);
    }
    let [sections, contexts] = [&input.sections, &input.contexts].map(|passages| {
        let sent = passages.iter().filter(|passage| !passage.text.is_empty());
        sent.map(|passage| Weighed { name: passage.name.clone(), tokens: passage.owned.cost.tokens })
            .collect::<Vec<_>>()
    });
    let tools = weighed_tools(&input);
    let later = call.model_input(&facts, &mut masks, &Chosen { in_use: true, ..chosen }, Method::DryRun).await?;
    let in_use = InUse { tools: weighed_tools(&later), tokens: later.cost.tokens };
    let list = |items: &[Weighed]| {
        items.iter().take(100).map(|item| format!("{} {}", item.name, item.tokens)).collect::<Vec<_>>().join(", ")
    };
    let mut text = format!(
        "{} sends about {} tokens, and {} once the studio or the palate has been used.\nSections: {}\nContexts: {}\nTools: {}",
        input.preset,
        input.cost.tokens,
        in_use.tokens,
        list(&sections),
        list(&contexts),
        list(&tools)
    );
    text.extend(
        input
            .sections
            .iter()
            .filter_map(|section| Some(format!("\nA real request would fail: {}", section.unresolved.as_ref()?))),
    );
    let by_status = |differences: &[Difference]| {
        let names = |status| {
            differences
                .iter()
                .filter(|difference| difference.status == status)
                .map(|difference| &difference.name)
                .collect::<Vec<_>>()
        };
        json!({ "added": names("added"), "removed": names("removed"), "changed": names("changed") })
    };
    let diff = comparison.map(|found| json!({ "tools": by_status(&found.tools), "sections": by_status(&found.sections), "contexts": by_status(&found.contexts), "tokens": found.tokens }));
    text.extend(diff.iter().map(|diff| format!("\nAgainst the other preset: {diff}")));
    Ok(Reply::new(text, Inspection { tools, sections, contexts, tokens: input.cost.tokens, in_use, diff }))
}

//! Describes the operation table as `plugin.json`.

mod commands;
mod help;
mod mcp;
mod unused;

use crate::{OPERATIONS, Offer, Operation, STUDIO_TOOL};
use ports::{Caller, Reply, Result};
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};

const INTRODUCTION: &str = "Make and version HTML mockups in design-studio/<slug>/. The user sees them live.";

/// The parameters that all ways of looking at a page share. They are listed once.
const VIEW: &str = "url?,pageId?,device?,width?,height?,scheme?,state?,click?,ACCESS";
/// Those that lead to a page of an app.
const ACCESS: &str = "steps?,waitFor?,timeout?,storageState?";

/// A type can read differently from how it is written: a missing field is optional only on the way in.
pub struct Generators {
    inputs: SchemaGenerator,
    outputs: SchemaGenerator,
}

impl Generators {
    fn new() -> Self {
        let settings =
            |path: &'static str| SchemaSettings::draft07().with(|settings| settings.definitions_path = path.into());
        Self {
            inputs: settings("/inputTypes").for_deserialize().into_generator(),
            outputs: settings("/outputTypes").for_serialize().into_generator(),
        }
    }

    pub(crate) fn describe<Call, I: JsonSchema, O: JsonSchema>(
        &mut self,
        _: impl AsyncFn(&Call, I) -> Result<Reply<O>>,
    ) -> (Value, Value) {
        (I::json_schema(&mut self.inputs).into(), self.outputs.subschema_for::<O>().into())
    }
}

pub fn manifest() -> Value {
    let mut generators = Generators::new();
    let described: Vec<_> =
        OPERATIONS.iter().map(|operation| (operation, (operation.schemas)(&mut generators))).collect();
    let inputs: Vec<_> = described.iter().map(|(operation, (input, _))| (*operation, input)).collect();
    let actions: Vec<_> = inputs.iter().copied().filter(|(operation, _)| operation.is_offered(Offer::Action)).collect();
    let operations: Map<_, _> = described
        .iter()
        .map(|(Operation { name, offers, needs, effect, lane, summary, .. }, (input, output))| {
            (
                name.to_string(),
                json!({ "offers": offers, "needs": needs, "effect": effect, "lane": lane, "summary": summary, "input": input, "output": output }),
            )
        })
        .collect();
    generators.inputs.subschema_for::<Caller>();
    generators.inputs.subschema_for::<protocol::Command>();
    generators.inputs.subschema_for::<studio::comments::client_file::ClientFile>();
    generators.outputs.subschema_for::<studio::handoff::site::Site>();
    generators.outputs.subschema_for::<protocol::Report>();
    generators.outputs.subschema_for::<protocol::PagePatch>();
    generators.outputs.subschema_for::<ports::Service>();
    let own_tools = described.iter().filter(|(operation, _)| operation.is_offered(Offer::Tool));
    let tool = |(Operation { name, summary, .. }, (input, _)): &(&Operation, (Value, Value))| json!({ "name": name, "description": summary, "parameters": plain(input) });
    let studio_tool =
        json!({ "name": STUDIO_TOOL, "description": description(&actions), "parameters": parameters(&actions) });
    let tools: Vec<_> = std::iter::once(studio_tool).chain(own_tools.map(tool)).collect();
    json!({
        "name": "dsh-atelier",
        "prompt": unused::PROMPT,
        "designFolders": [workspace::WORKSPACE_FOLDER, workspace::LEGACY_FOLDER],
        "ignoredFolders": history::IGNORED_FOLDERS,
        "ignoredFiles": history::IGNORED_FILES,
        "tools": tools,
        "shortTools": unused::tools(&tools),
        "skill": unused::skill(),
        "help": help::topics(&actions),
        "commandHelp": commands::overview(),
        "commands": commands::describe(&inputs),
        "mcpTools": mcp::tools(&inputs),
        "operations": operations,
        "inputTypes": generators.inputs.take_definitions(true),
        "outputTypes": generators.outputs.take_definitions(true),
    })
}

fn fields(input: &Value) -> impl Iterator<Item = (&String, &Value)> {
    input["properties"].as_object().into_iter().flatten()
}

fn is_required(input: &Value, name: &str) -> bool {
    input["required"].as_array().is_some_and(|required| required.iter().any(|field| field == name))
}

fn description(actions: &[(&Operation, &Value)]) -> String {
    let line = |(operation, input): &(&Operation, &Value)| {
        let names = fields(input).map(|(name, _)| name).filter(|name| *name != "slug");
        let names: Vec<_> =
            names.map(|name| format!("{name}{}", if is_required(input, name) { "" } else { "?" })).collect();
        let list = if names.is_empty() {
            String::new()
        } else {
            format!("({})", names.join(",").replace(ACCESS, "ACCESS").replace(VIEW, "VIEW"))
        };
        format!(
            "\n{}{list}{}{}",
            operation.name,
            if operation.summary.is_empty() { "" } else { ": " },
            operation.summary
        )
    };
    let lines: String = actions.iter().map(line).collect();
    format!(
        "{INTRODUCTION}\n{}VIEW is {VIEW}. ACCESS is {ACCESS}. An action on one design takes its slug:{lines}",
        studio::RULES
    )
}

/// In the subset of JSON Schema that the harness takes.
fn plain(schema: &Value) -> Value {
    // An optional field's type is a list that ends in "null".
    let kind = schema["type"].get(0).unwrap_or(&schema["type"]);
    assert!(kind.is_string(), "{schema} needs a plain type");
    let mut result = json!({ "type": kind });
    if kind == "array" {
        result["items"] = plain(&schema["items"]);
    }
    if kind == "object" && schema["additionalProperties"] != true {
        result["properties"] = fields(schema).map(|(name, field)| (name.clone(), plain(field))).collect();
    }
    if let Some(choices) = schema["enum"].as_array() {
        result["enum"] = choices.iter().filter(|choice| !choice.is_null()).cloned().collect();
    }
    for key in ["required", "description"].into_iter().filter(|key| !schema[key].is_null() && schema[key] != "") {
        result[key] = schema[key].clone();
    }
    result
}

/// All the actions' fields as one flat object.
fn parameters(actions: &[(&Operation, &Value)]) -> Value {
    let names: Vec<_> = actions.iter().map(|(operation, _)| operation.name).collect();
    let mut properties = Map::from_iter([("action".to_owned(), json!({ "type": "string", "enum": names }))]);
    for (name, field) in actions.iter().flat_map(|(_, input)| fields(input)).map(|(name, schema)| (name, plain(schema)))
    {
        let property = properties.entry(name).or_insert_with(|| field.clone());
        assert_eq!(property["type"], field["type"], "{name} must have one type in every action");
        if field["description"].is_string() {
            *property = field;
        }
    }
    json!({ "type": "object", "properties": properties, "required": ["action"] })
}

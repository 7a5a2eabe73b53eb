//! A help topic for each action: its parameters from the schema, explained by `parameters.txt`.

use super::{fields, is_required, plain};
use crate::Operation;
use serde_json::{Map, Value};

/// An explanation for `action.parameter` outranks one for `parameter`.
fn explanation(action: &str, parameter: &str) -> &'static str {
    let find =
        |key: &str| include_str!("parameters.txt").lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
    let found = find(&format!("{action}.{parameter}")).or_else(|| find(parameter));
    found.unwrap_or_else(|| panic!("parameters.txt must explain {action}.{parameter}"))
}

fn kind(schema: &Value) -> String {
    match (schema["enum"].as_array(), schema["items"]["type"].as_str()) {
        (Some(choices), _) => choices.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" | "),
        (None, Some(item)) => format!("list of {item}s"),
        (None, None) => schema["type"].as_str().unwrap_or_default().into(),
    }
}

pub(super) fn topics(actions: &[(&Operation, &Value)]) -> Map<String, Value> {
    let topic = |(Operation { name, summary, .. }, input): &(&Operation, &Value)| {
        let line = |(parameter, schema): (&String, &Value)| {
            let need = if is_required(input, parameter) { "required" } else { "optional" };
            format!("\n- `{parameter}` ({}, {need}): {}", kind(&plain(schema)), explanation(name, parameter))
        };
        let lines: String = fields(input).map(line).collect();
        let heading = if summary.is_empty() { format!("# `{name}`") } else { format!("# `{name}`: {summary}") };
        let body = if lines.is_empty() { "\nIt takes no parameters." } else { &lines };
        (name.to_string(), format!("{heading}\n{body}\n").into())
    };
    actions.iter().map(topic).collect()
}

//! What differs, going from one preset to another.

use crate::{
    model::{ModelInput, Passage, Tool},
    trail::{self, KeyChange, Traced},
    words::{Run, diff},
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use std::collections::HashMap;

#[derive(Serialize, JsonSchema)]
pub struct Difference {
    pub name: String,
    /// `added`, `removed` or `changed`.
    pub status: &'static str,
    /// The change in estimated tokens.
    pub tokens: i64,
    pub text: Vec<Run>,
    pub keys: Vec<KeyChange>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "PresetComparison")]
pub struct Comparison {
    pub sections: Vec<Difference>,
    pub contexts: Vec<Difference>,
    pub tools: Vec<Difference>,
    pub rows: Vec<Difference>,
    pub tokens: i64,
    /// Why one of the two could not be assembled. Only their rows are then compared.
    pub assembly_error: Option<String>,
}

/// Anything that can be compared: its name, its prose, its structured part and its tokens.
type Item<'a> = (&'a str, &'a str, &'a Value, usize);

fn differences(before: Vec<Item>, after: Vec<Item>) -> Vec<Difference> {
    let old: HashMap<_, _> = before.iter().map(|item| (item.0, *item)).collect();
    let new: HashMap<_, _> = after.iter().map(|item| (item.0, *item)).collect();
    let names = after.iter().chain(before.iter().filter(|item| !new.contains_key(item.0))).map(|item| item.0);
    let difference = |name: &str| {
        let [(_, old_text, old_value, old_tokens), (_, new_text, new_value, new_tokens)] =
            [&old, &new].map(|side| side.get(name).copied().unwrap_or(("", "", &Value::Null, 0)));
        let status = match (old.contains_key(name), new.contains_key(name)) {
            (false, _) => "added",
            (_, false) => "removed",
            _ if (old_text, old_value) != (new_text, new_value) => "changed",
            _ => return None,
        };
        let text = if old_text == new_text { vec![] } else { diff(old_text, new_text) };
        let keys = if status == "changed" { trail::changes(old_value, new_value) } else { vec![] };
        Some(Difference { name: name.into(), status, tokens: new_tokens as i64 - old_tokens as i64, text, keys })
    };
    names.filter_map(difference).collect()
}

/// One with no text is not sent.
fn passages(passages: &[Passage]) -> Vec<Item<'_>> {
    passages
        .iter()
        .filter(|passage| !passage.text.is_empty())
        .map(|passage| (&*passage.name, &*passage.text, &Value::Null, passage.owned.cost.tokens))
        .collect()
}

fn tools(tools: &[Tool]) -> Vec<Item<'_>> {
    tools.iter().map(|tool| (&*tool.name, &*tool.description, &tool.schema, tool.owned.cost.tokens)).collect()
}

fn rows(rows: &[Traced]) -> Vec<Item<'_>> {
    trail::flatten(rows).into_iter().map(|traced| (&*traced.path, "", &traced.row, 0)).collect()
}

pub(crate) fn compare(
    (before, old_rows): (&ModelInput, &[Traced]),
    (after, new_rows): (&ModelInput, &[Traced]),
) -> Comparison {
    let assembly_error =
        [before, after].iter().find_map(|input| Some(format!("{}: {}", input.preset, input.assembly_error.as_ref()?)));
    let nothing = ModelInput::default();
    let (before, after) = if assembly_error.is_some() { (&nothing, &nothing) } else { (before, after) };
    Comparison {
        sections: differences(passages(&before.sections), passages(&after.sections)),
        contexts: differences(passages(&before.contexts), passages(&after.contexts)),
        tools: differences(tools(&before.tools), tools(&after.tools)),
        rows: differences(rows(old_rows), rows(new_rows)),
        tokens: after.cost.tokens as i64 - before.cost.tokens as i64,
        assembly_error,
    }
}

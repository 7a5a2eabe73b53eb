//! Groups of tokens: finding one by its reference, and merging two.

use crate::exchange::Skipped;
use serde_json::Value;

pub(super) struct Documents {
    pub base: Value,
    /// All the tokens, as they are in the dark.
    pub dark: Option<Value>,
    pub skipped: Vec<Skipped>,
}

/// What `{a.b}` or `#/a/b` names, as steps from the top.
pub(super) fn steps(reference: &str) -> Vec<String> {
    match reference.strip_prefix("#/") {
        Some(pointer) => pointer.split('/').map(|step| step.replace("~1", "/").replace("~0", "~")).collect(),
        None => reference.trim_matches(['{', '}']).split('.').map(str::to_owned).collect(),
    }
}

pub(super) fn find<'a>(document: &'a Value, steps: &[String]) -> Option<&'a Value> {
    steps.iter().try_fold(document, |node, step| node.get(step).or_else(|| node.get(step.parse::<usize>().ok()?)))
}

/// Groups merge; a token replaces the one before it.
pub(super) fn merge(into: &mut Value, from: Value) {
    match (into.as_object_mut(), from) {
        (Some(into), Value::Object(from))
            if !from.contains_key("$value") && from.get("value").is_none_or(Value::is_object) =>
        {
            from.into_iter().for_each(|(key, child)| merge(into.entry(key).or_insert(Value::Null), child));
        }
        (_, from) => *into = from,
    }
}

//! Figma's variables, as its API and its plugins list them, turned into groups of tokens.

use super::{groups::merge, schemes::is_dark_name};
use serde_json::{Value, json};
use std::collections::HashMap;

const MAX_STEPS: usize = 32;

fn members(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten().chain(list.as_object().into_iter().flat_map(|fields| fields.values()))
}

/// Nothing for a document that lists no variables. A token's values by mode go into its `$extensions`.
pub(super) fn as_tokens(document: &Value) -> Option<Value> {
    if let Some(collections) = document.as_array() {
        let mut merged = json!({});
        collections.iter().filter(|one| one.is_object()).for_each(|one| merge(&mut merged, one.clone()));
        return Some(merged);
    }
    let top = document.get("meta").unwrap_or(document);
    let collections: Vec<_> =
        members(&top["variableCollections"]).chain(members(&top["collections"])).chain([top]).collect();
    let mut mode_names = HashMap::new();
    let mut values = Vec::<(&Value, &str, &Value)>::new();
    for collection in &collections {
        let by_id = collection["modes"]
            .as_object()
            .into_iter()
            .flatten()
            .filter_map(|(id, name)| Some((id.as_str(), name.as_str()?)));
        mode_names.extend(by_id.chain(
            members(&collection["modes"]).filter_map(|mode| mode["modeId"].as_str().zip(mode["name"].as_str())),
        ));
        for mode in members(&collection["modes"]) {
            values.extend(
                members(&mode["variables"])
                    .map(|variable| (variable, mode["name"].as_str().unwrap_or_default(), &variable["value"])),
            );
        }
    }
    for variable in collections.iter().flat_map(|collection| members(&collection["variables"])) {
        let by_mode = variable["valuesByMode"].as_object().into_iter().flatten();
        values.extend(
            by_mode.map(|(mode, value)| (variable, *mode_names.get(mode.as_str()).unwrap_or(&mode.as_str()), value)),
        );
    }
    let names: HashMap<_, _> =
        values.iter().filter_map(|(variable, ..)| variable["id"].as_str().zip(variable["name"].as_str())).collect();

    let mut tokens = json!({});
    for (variable, mode, value) in &values {
        let Some(name) = variable["name"].as_str().filter(|name| name.split('/').count() < MAX_STEPS) else { continue };
        let target = value["id"].as_str().map(|id| *names.get(id).unwrap_or(&id)).or(value["name"].as_str());
        let value = target.map_or((*value).clone(), |target| {
            format!("{{{}}}", target.replace(['.', '$'], "_").replace('/', ".")).into()
        });
        let steps = name.split('/').map(|step| step.replace(['.', '$'], "_"));
        let token = steps.fold(&mut tokens, |group, step| &mut group[step]);
        token["$extensions"]["modes"][*mode] = value.clone();
        if token.get("$value").is_none() || is_dark_name(mode) == Some(false) {
            let kind =
                variable["resolvedType"].as_str().or(variable["type"].as_str()).unwrap_or_default().to_lowercase();
            (token["$type"], token["$value"]) = (kind.into(), value);
            if variable["scopes"].is_array() {
                token["$extensions"]["com.figma.scopes"] = variable["scopes"].clone();
            }
        }
    }
    (!values.is_empty()).then_some(tokens)
}

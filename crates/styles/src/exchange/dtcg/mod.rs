//! The Design Tokens Community Group's format, 2025.10, and the string values of its drafts.

mod documents;
mod figma;
mod finishing;
mod from_css;
mod groups;
mod kinds;
mod modifiers;
pub(super) mod schemes;
mod sets;
mod to_css;

use super::{Exported, Format, Imported, Sibling, css_name, exportable, skipped, units::Kind};
use crate::{Modes, Tokens, value};
use finishing::Unfinished;
use ports::{Result, message};
use serde_json::{Value, json};
use std::collections::HashMap;
use to_css::TokenPart;

/// Beside an imported file's own groups, the design's other tokens go in this one.
const OWN_GROUP: &str = "atelier";

/// Where a CSS token stands in a document.
#[derive(Default)]
struct DocumentPlace {
    path: Vec<String>,
    /// Which part of a typography token it is.
    part: Option<String>,
    /// Its value is written as 2025.10 wants it.
    is_current: bool,
    /// The tokens that its CSS was worked out from, and no longer refers to.
    inputs: Vec<String>,
}

fn name_of(path: &[String], part: Option<&str>) -> String {
    let path = path.iter().map(String::as_str).skip(usize::from(path.len() > 1 && path[0] == OWN_GROUP));
    css_name(&path.chain(part).collect::<Vec<_>>())
}

fn value_of(node: &Value) -> Option<&Value> {
    let draft = || node.get("value").filter(|value| !value.is_object() || node["type"].is_string());
    node.get("$value").or(node.get("$ref").map(|_| node)).or_else(draft)
}

fn tokens_in<'a>(
    node: &'a Value,
    kind: &'a str,
    path: &mut Vec<String>,
    found: &mut Vec<(Vec<String>, &'a str, &'a Value)>,
) {
    let kind = node["$type"].as_str().or(node["type"].as_str()).unwrap_or(kind);
    if let Some(value) = value_of(node).filter(|_| !path.is_empty()) {
        found.push((path.clone(), kind, value));
        // In Figma, `gray` and `gray/light` may both be variables. Style Dictionary's `original` is no token.
        if node.get("$value").is_none() || node.get("original").is_some() {
            return;
        }
    }
    for (key, child) in
        node.as_object().into_iter().flatten().filter(|(key, _)| !key.starts_with('$') || *key == "$root")
    {
        path.push(key.clone());
        tokens_in(child, kind, path, found);
        path.pop();
    }
}

fn read(document: &Value) -> (Imported, HashMap<String, DocumentPlace>) {
    let (mut found, mut imported, mut origins) = (vec![], Imported::default(), HashMap::new());
    tokens_in(document, "", &mut vec![], &mut found);
    let mut unfinished = Vec::new();
    for (path, declared, value) in found {
        let (place, node) = (path.join("."), path.iter().fold(document, |node, key| &node[key]));
        let reader = to_css::Reader { document, place: &place };
        let (kind, is_guess) = kinds::kind_of(declared, node, &path);
        for TokenPart { name: part, kind, css } in reader.token(kind, value) {
            let name = name_of(&path, part);
            let place = part.map_or(place.clone(), |part| format!("{place}.{part}"));
            let modifier = if part.is_none() { modifiers::of(node, &reader) } else { Ok(None) };
            match css.and_then(|css| Ok((css, modifier?))) {
                Err(error) => imported.skipped.push(skipped(&place, error.message)),
                Ok(_) if origins.contains_key(&name) => {
                    imported.skipped.push(skipped(&place, message!("design-md-another-token-already-named", name)));
                }
                Ok((None, _)) => imported.skipped.push(skipped(&place, message!("dtcg-css-no-value-like"))),
                Ok((Some(text), modifier)) => {
                    imported.tokens.base.set(&name, text);
                    let is_current = match part {
                        Some(part) => is_current(value.get(part).unwrap_or(value), kinds::type_of_part(kind)),
                        // Figma has one type for all numbers.
                        None if kind == Kind::Length && declared != "dimension" => false,
                        None => is_current(value, if kind == Kind::Shadow { "shadow" } else { declared }),
                    };
                    let origin =
                        DocumentPlace { path: path.clone(), part: part.map(Into::into), is_current, inputs: vec![] };
                    origins.insert(name.clone(), origin);
                    unfinished.push(Unfinished { name, place, kind, is_guess: is_guess && part.is_none(), modifier });
                }
            }
        }
    }
    for (name, inputs) in finishing::finish(&unfinished, &mut imported) {
        origins.entry(name).and_modify(|origin| origin.inputs = inputs);
    }
    // A token that could not be imported stays in the document as it is.
    origins.retain(|name, _| imported.tokens.base.has(name));
    (imported, origins)
}

/// Any JSON may have a key named `value`. Tokens have a design's type, or a colour or a length as their value.
fn holds_tokens(document: &Value) -> bool {
    let mut found = vec![];
    tokens_in(document, "", &mut vec![], &mut found);
    let is_design_value = |(path, kind, value): &&(Vec<String>, &str, &Value)| {
        let (text, kind) = (value.as_str().unwrap_or_default(), kind.to_lowercase());
        groups::find(document, path).is_some_and(|node| node.get("$value").is_some())
            || ["color", "dimension", "font", "spacing", "sizing", "radius", "shadow", "typography"]
                .iter()
                .any(|word| kind.contains(word))
            || (text.contains(['#', '(']) && crate::Colour::parse(text).is_some())
            || value::length(text).is_some_and(|(_, unit)| ["px", "rem", "em"].contains(&unit))
            || (text.starts_with('{') && text.ends_with('}') && !text.contains('"'))
    };
    found.iter().filter(is_design_value).count() * 4 > found.len()
}

/// Nothing for a document that is not made of tokens.
pub(super) fn import(document: &Value, sibling: Sibling) -> Result<Option<Imported>> {
    let groups::Documents { base, dark, skipped } = documents::load(document, sibling)?;
    if !holds_tokens(&base) {
        return Ok(None);
    }
    let (mut imported, origins) = read(&base);
    imported.skipped.extend(skipped);
    if let Some(dark) = dark {
        let dark = read(&dark).0;
        imported.tokens = Modes::of_both(imported.tokens.base, &dark.tokens.base);
        imported.skipped.extend(dark.skipped);
    }
    // A file from before the `$` prefix cannot be brought up to date in place.
    let is_prefixed =
        |origin: &DocumentPlace| origin.path.iter().fold(&base, |node, key| &node[key]).get("value").is_none();
    imported.source = origins.values().all(is_prefixed).then(|| (Format::Dtcg, format!("{base:#}\n")));
    Ok(Some(imported))
}

fn node_at<'a>(document: &'a mut Value, path: &[String]) -> &'a mut Value {
    path.iter().fold(document, |node, key| &mut node[key])
}

/// Drafts wrote colours and lengths as strings, which 2025.10 does not allow.
fn is_current(value: &Value, kind: &str) -> bool {
    let is_reference = |value: &Value| value.as_str().is_some_and(|text| text.starts_with('{') && text.ends_with('}'));
    match (kind, value) {
        ("color" | "dimension" | "duration", _) => value.is_object() || is_reference(value),
        ("shadow", Value::Array(layers)) => layers.iter().all(|layer| is_current(layer, kind)),
        ("shadow", _) => is_reference(value) || is_current(&value["color"], "color"),
        _ => !kind.is_empty() || is_reference(value) || value.get("$ref").is_some(),
    }
}

pub(super) fn export(modes: &Modes, source: Option<&str>) -> Result<Exported> {
    let mut document = source.map_or(Ok(json!({})), documents::parse)?;
    let ((before, mut origins), mut exported) = (read(&document), Exported::default());
    let tokens = &modes.base;
    let is_kept = |name: &str, origin: &DocumentPlace| {
        origin.is_current
            && before.tokens.base.get(name) == tokens.get(name)
            && origin.inputs.iter().all(|input| before.tokens.base.resolved(input) == tokens.resolved(input))
    };
    let kept: std::collections::HashSet<_> =
        origins.iter().filter(|(name, origin)| is_kept(name, origin)).map(|(name, _)| name.clone()).collect();
    let typed = |name: &str, tokens: &Tokens| from_css::typed(name, &tokens.resolved(name)?);
    let literals: HashMap<_, _> =
        exportable(tokens).filter_map(|(name, _)| Some((name, typed(name, tokens)?))).collect();

    let is_gone = |name: &str, origin: &DocumentPlace| {
        let is_alias = tokens.get(name).and_then(value::alias).is_some_and(|target| !kept.contains(target));
        origin.part.is_none() && !literals.contains_key(name) && (!kept.contains(name) || is_alias)
    };
    for (_, DocumentPlace { path, .. }) in origins.extract_if(|name, origin| is_gone(name, origin)) {
        let (key, group) = path.split_last().expect("a token has a name");
        node_at(&mut document, group).as_object_mut().map(|group| group.shift_remove(key));
    }
    for (name, _) in exportable(tokens).filter(|(name, _)| literals.contains_key(name)) {
        let path = source.map(|_| OWN_GROUP).into_iter().chain([&name[2..]]).map(str::to_owned).collect();
        origins.entry(name.to_owned()).or_insert(DocumentPlace { path, ..Default::default() });
    }

    let write = |document: &mut Value, name: &str, text: &str, (kind, literal): &(&str, Value)| {
        let (origin, target) = (&origins[name], value::alias(text).and_then(|target| origins.get(target)));
        let value = target
            .filter(|target| target.part.is_none())
            .map_or(literal.clone(), |target| format!("{{{}}}", target.path.join(".")).into());
        let node = node_at(document, &origin.path);
        match &origin.part {
            Some(part) if node["$value"].is_object() => node["$value"][part] = value,
            Some(_) => return false,
            None => {
                node.as_object_mut().map(|node| node.shift_remove("$ref"));
                modifiers::remove(node);
                (node["$type"], node["$value"]) = ((*kind).into(), value);
            }
        }
        true
    };
    for (name, text) in exportable(tokens).filter(|(name, _)| !(kept.contains(*name) && origins.contains_key(*name))) {
        if !literals.get(name).is_some_and(|literal| write(&mut document, name, text, literal)) {
            exported.skipped.push(skipped(name, message!("dtcg-no-type-value-lengths")));
        }
    }
    exported.files.push((Format::Dtcg.file_name(), format!("{document:#}\n")));

    let (mut dark, in_the_dark) = (json!({}), modes.in_the_dark());
    for (name, text) in exportable(&modes.dark) {
        if !typed(name, &in_the_dark)
            .is_some_and(|literal| origins.contains_key(name) && write(&mut dark, name, text, &literal))
        {
            exported.skipped.push(skipped(name, message!("dtcg-cannot-hold-dark-value")));
        }
    }
    if dark != json!({}) {
        exported.files.push(("design.resolver.json", format!("{:#}\n", documents::resolver(document, dark))));
    }
    Ok(exported)
}

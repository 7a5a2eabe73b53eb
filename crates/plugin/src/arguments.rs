//! Takes arguments as models send them. What is clearly meant is corrected, and what would change the meaning is refused.

use crate::{Need, Operation};
use ports::{Message, Result, bail, excerpt, message, quote};
use serde_json::{Map, Value};
use workspace::{Effect, LEGACY_FOLDER, Scope, Slug, WORKSPACE_FOLDER};

/// Other tools' names for our parameters, without case or underscores.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("path", &["file", "filepath", "filename"]),
    ("pageId", &["page"]),
    ("old", &["oldstring", "oldstr", "oldtext", "find", "search"]),
    ("content", &["newstring", "newstr", "newtext", "new", "replacement", "filetext"]),
    ("snapshotId", &["snapshot", "version", "versionid"]),
    ("styleId", &["style"]),
    ("slug", &["design"]),
];

/// These narrow what an action works on. Without them, it would work on something else.
const NARROWING: &[&str] = &["path", "pageId", "old", "snapshotId", "url", "variant"];
/// These only comment on a call.
const REMARKS: &[&str] = &["reason", "note", "description", "message", "confirm"];
/// The top folders of a design, which may also be a design's slug.
const USUAL_FOLDERS: &[&str] = &["html", "css", "js", "pages", "assets"];

fn is_empty(value: &Value) -> bool {
    value.is_null()
        || value == ""
        || value == 0
        || value == false
        || *value == serde_json::json!([])
        || *value == serde_json::json!({})
}

/// Our spelling of a name, or else the name as it is.
fn canonical<'a>(name: &'a str, known: &'a Map<String, Value>) -> &'a str {
    let plain = name.replace(['_', '-'], "").to_lowercase();
    let ours = known.keys().map(String::as_str).chain(NARROWING.iter().copied());
    let respelled = ours.into_iter().find(|ours| ours.replace('_', "").to_lowercase() == plain);
    respelled
        .or_else(|| SYNONYMS.iter().find(|(_, others)| others.contains(&plain.as_str())).map(|(ours, _)| *ours))
        .unwrap_or(name)
}

/// A number, a flag, a list or an object that was sent as a string.
fn retyped(value: Value, schema: &Value) -> Value {
    let kind = schema["type"].get(0).unwrap_or(&schema["type"]).as_str().unwrap_or("string");
    let Some(text) = value.as_str().filter(|_| kind != "string") else { return value };
    match serde_json::from_str::<Value>(text) {
        Ok(parsed) if kind != "array" || parsed.is_array() => parsed,
        Ok(parsed) if schema["items"]["type"] != "string" => Value::Array(vec![parsed]),
        _ if kind == "array" => Value::Array(vec![value]),
        _ => value,
    }
}

/// Returns a remark on what was ignored, for the model.
pub(crate) fn correct(operation: &Operation, scope: &Scope, arguments: &mut Map<String, Value>) -> Result<String> {
    let Some(schema) = operation.input_schema.map(|schema| schema()) else { return Ok(String::new()) };
    let (known, action) = (schema["properties"].as_object().cloned().unwrap_or_default(), operation.public_name());
    let takes = || if known.is_empty() { "none".into() } else { known.keys().cloned().collect::<Vec<_>>().join(", ") };
    let mut ignored = Vec::new();
    let (given, foreign): (Vec<_>, Vec<_>) =
        std::mem::take(arguments).into_iter().partition(|(name, _)| known.contains_key(name));
    for (given_name, value) in given.into_iter().chain(foreign) {
        let mut name = canonical(&given_name, &known);
        if ["path", "url"].contains(&name) && known.contains_key("target") {
            name = "target";
        }
        if name == "path"
            && !known.contains_key(name)
            && known.contains_key("pageId")
            && !operation.needs(Need::KnownParameters)
        {
            name = "pageId";
        }
        let is_required =
            schema["required"].as_array().is_some_and(|required| required.iter().any(|field| field == name));
        // An empty alt text marks an image as decoration, and fixes are tried unless that is turned off.
        let means_something =
            (name == "alt" && value == "") || (name == "fixes" && value == false) || (is_required && !value.is_null());
        match known.get(name) {
            _ if is_empty(&value) && !(means_something && known.contains_key(name)) => {}
            Some(field) if !arguments.contains_key(name) => drop(arguments.insert(name.into(), retyped(value, field))),
            Some(_) if arguments[name] == value => {}
            Some(_) => bail!(InvalidArgument, "arguments-mean-same", given_name, name),
            None if schema["additionalProperties"] == false => {
                bail!(InvalidArgument, "arguments-no-parameter", given_name = quote(&given_name, 60), takes = takes())
            }
            None if would_change_meaning(operation, name) => {
                return Err(refusal(action, &excerpt(&given_name, 60), name, &takes()));
            }
            None if name == "slug" || name == "confirm" => {}
            None => ignored.push(excerpt(&given_name, 60)),
        }
    }
    correct_path(scope, arguments)?;
    Ok(if ignored.is_empty() {
        String::new()
    } else {
        format!("\nIgnored: {}. The parameters of {action} are: {}.", ignored.join(", "), takes())
    })
}

fn would_change_meaning(operation: &Operation, name: &str) -> bool {
    let narrows =
        NARROWING.contains(&name) && (operation.effect == Effect::Changes || name == "url" || name == "variant");
    narrows || (operation.needs(Need::KnownParameters) && !REMARKS.contains(&name))
}

fn refusal(action: &str, given: &str, name: &str, takes: &str) -> ports::Error {
    let instead = match (action, name) {
        ("delete", "pageId") => Some(message!("arguments-deletes-whole-design")),
        ("delete", _) => Some(message!("arguments-deletes-whole-design-delete")),
        ("write", "old") => Some(message!("arguments-replaces-whole-file")),
        ("snapshot_undo" | "snapshot_redo", _) => Some(message!("arguments-bring-back-one-snapshot")),
        _ => None,
    };
    ports::error!(InvalidArgument, "arguments-does-not-take-nothing", action, given, takes)
        .explained(|refusal| Message::join([refusal].into_iter().chain(instead)))
}

/// A path may be given from the workspace, from the designs' folder or from the top of the disk.
fn correct_path(scope: &Scope, arguments: &mut Map<String, Value>) -> Result<()> {
    let text = |name: &str| arguments.get(name).and_then(Value::as_str);
    let (Some(path), Some(Ok(slug))) = (text("path"), text("slug").map(Slug::parse)) else { return Ok(()) };
    let path = path.replace('\\', "/");
    let (design, path) = (scope.design(&slug)?, path.trim_start_matches("./"));
    let absolute = scope.caller.working_directory().and_then(|directory| scope.landing(&directory.resolve(path).ok()?));
    let (first, rest) = path.split_once('/').unwrap_or_default();
    let is_own_folder = USUAL_FOLDERS.contains(&first) || scope.files().exists(&design.folder.join(first))?;
    let corrected = match rest.split_once('/') {
        _ if ports::AbsPath::parse(path).is_ok() => absolute.as_ref().and_then(|file| file.within(&design.folder)),
        _ if is_own_folder => None,
        Some((other, inside)) if [WORKSPACE_FOLDER, LEGACY_FOLDER].contains(&first) => {
            if other != slug.as_str() {
                bail!(InvalidPath, "arguments-another-design", path = quote(path, 120), slug);
            }
            Some(inside)
        }
        _ => (first == slug.as_str()).then_some(rest),
    };
    if let Some(corrected) = corrected.map(str::to_owned) {
        arguments.insert("path".into(), corrected.into());
    }
    Ok(())
}

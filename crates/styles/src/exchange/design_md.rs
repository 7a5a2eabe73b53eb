//! DESIGN.md: tokens in YAML front matter, then prose.

use super::{Exported, Format, Imported, System, css_name, exportable, interpolate, skipped};
use crate::{Tokens, value};
use ports::{Result, bail, error, excerpt, message, quote};
use serde_json::{Value, json};
use std::collections::HashMap;

const GROUPS: [(&str, &str); 3] = [("colors", "color"), ("rounded", "radius"), ("spacing", "spacing")];
/// The longer prefix comes first, so that a name finds its own.
const TYPE_PARTS: [(&str, &str); 5] = [
    ("fontWeight", "font-weight"),
    ("fontFamily", "font"),
    ("fontSize", "text"),
    ("lineHeight", "leading"),
    ("letterSpacing", "tracking"),
];

type Path = Vec<String>;

fn split(text: &str) -> Result<(Value, &str)> {
    let yaml = &text[text.find("---").unwrap_or_default() + 3..];
    let Some((yaml, body)) = yaml.split_once("\n---") else {
        bail!(InvalidArgument, "design-md-front-matter-starts-line");
    };
    let front: Value = serde_saphyr::from_str(yaml).map_err(|cause| {
        let english = excerpt(cause.to_string().lines().next().unwrap_or_default(), 200);
        let line = cause.location().map_or(1, |place| place.line().max(1));
        error!(InvalidArgument, "design-md-yaml-invalid", line, english)
    })?;
    if !front.is_object() {
        bail!(InvalidArgument, "design-md-front-matter-line-must");
    }
    Ok((front, body.split_once('\n').map_or("", |(_, rest)| rest)))
}

fn leaves<'a>(node: &'a Value, path: &mut Path, found: &mut Vec<(Path, &'a Value)>) {
    let Some(children) = node.as_object() else { return found.push((path.clone(), node)) };
    for (key, child) in children {
        path.push(key.clone());
        leaves(child, path, found);
        path.pop();
    }
}

fn name_of<Part: AsRef<str>>(path: &[Part]) -> Option<String> {
    let path: Vec<_> = path.iter().map(AsRef::as_ref).collect();
    let prefix = |table: &[(&str, &'static str)], key: &str| {
        table.iter().find(|(other, _)| *other == key).map(|(_, prefix)| *prefix)
    };
    match path[..] {
        ["typography", level, part] => Some(css_name(&[prefix(&TYPE_PARTS, part)?, level])),
        ["components", _, part] if part != "typography" => Some(css_name(&path[1..])),
        [group, _, ..] => Some(css_name(&[&[prefix(&GROUPS, group)?], &path[1..]].concat())),
        _ => None,
    }
}

/// The tokens of the front matter, and where each stands in it.
fn read(front: &Value) -> (Imported, HashMap<String, Path>) {
    let (mut found, mut imported, mut paths) = (vec![], Imported::default(), HashMap::new());
    leaves(front, &mut vec![], &mut found);
    for (path, leaf) in found.into_iter().filter(|(path, _)| path.len() > 1) {
        let place = path.join(".");
        let reference = |target: &str| {
            let steps: Vec<_> = target.split('.').collect();
            let is_token =
                steps.iter().try_fold(front, |node, step| node.get(step)).is_some_and(|node| !node.is_object());
            let name = name_of(&steps).filter(|_| is_token);
            name.map(|name| format!("var({name})")).ok_or_else(|| {
                error!(InvalidArgument, "design-md-refers-no-token", place, target = excerpt(target, 80))
            })
        };
        let (name, text) = match (name_of(&path), leaf) {
            (Some(name), _) if paths.contains_key(&name) => {
                imported.skipped.push(skipped(&place, message!("design-md-another-token-already-named", name)));
                continue;
            }
            (Some(name), Value::String(text)) => match interpolate(text, reference) {
                Ok(text) if path.last().is_some_and(|part| part == "fontFamily") => (name, value::families(&text)),
                Ok(text) => (name, text),
                Err(error) => {
                    imported.skipped.push(skipped(&place, error.message));
                    continue;
                }
            },
            (Some(name), Value::Number(number)) => (name, number.to_string()),
            (Some(_), Value::Null) => {
                imported.skipped.push(skipped(&place, message!("design-md-empty-yaml", place)));
                continue;
            }
            _ => {
                imported.skipped.push(skipped(&place, message!("design-md-no-css-variable")));
                continue;
            }
        };
        imported.tokens.base.set(&name, text);
        paths.insert(name, path);
    }
    (imported, paths)
}

pub(super) fn import(text: &str) -> Result<Imported> {
    let (front, body) = split(text)?;
    let (mut headings, mut is_code) = (std::collections::HashSet::new(), false);
    for (number, line) in body.lines().enumerate() {
        is_code ^= line.starts_with("```");
        if !is_code && line.starts_with("## ") && !headings.insert(line.trim().to_lowercase()) {
            let number = text.lines().count() - body.lines().count() + number + 1;
            bail!(InvalidArgument, "design-md-section-appears-again-line", line = quote(line, 60), number);
        }
    }
    Ok(Imported { source: Some((Format::DesignMd, text.to_owned())), ..read(&front).0 })
}

/// Where a token that came from no DESIGN.md belongs in one.
fn place_for(name: &str, tokens: &Tokens) -> Option<Path> {
    let (text, bare) = (tokens.resolved(name)?, &name[2..]);
    let unit = value::length(&text).map(|(_, unit)| unit);
    let is_dimension = matches!(unit, Some("px" | "em" | "rem"));
    let after = |prefix: &str| if bare == prefix { Some("base") } else { bare.strip_prefix(prefix)?.strip_prefix('-') };
    let path = match (after("radius"), after("spacing").or(after("space"))) {
        _ if tokens.colour(name).is_some() => vec!["colors", after("color").unwrap_or(bare)],
        (Some(level), _) if is_dimension => vec!["rounded", level],
        (_, Some(level)) if is_dimension => vec!["spacing", level],
        _ if name == "--text-size" && is_dimension => vec!["typography", "body", "fontSize"],
        _ if name == "--heading-weight" && unit == Some("") => vec!["typography", "display", "fontWeight"],
        _ if name == "--heading-tracking" && is_dimension => vec!["typography", "display", "letterSpacing"],
        _ => {
            let (part, level) = TYPE_PARTS.iter().find_map(|(part, prefix)| Some((*part, after(prefix)?)))?;
            let fits = if part == "fontFamily" { unit.is_none() } else { is_dimension || unit == Some("") };
            fits.then(|| vec!["typography", level, part])?
        }
    };
    Some(path.into_iter().map(str::to_owned).collect())
}

fn slot<'a>(front: &'a mut Value, path: &[String]) -> Option<&'a mut Value> {
    path.iter().try_fold(front, |node, key| (node.is_object() || node.is_null()).then(|| &mut node[key]))
}

pub(super) fn export(system: &System, source: Option<&str>) -> Result<Exported> {
    let overview = format!("\n## Overview\n\nThe tokens of the {} mockup.\n", system.name);
    let (mut front, body) =
        source.map_or(Ok((json!({ "version": "alpha", "name": system.name }), &*overview)), split)?;
    let (tokens, (before, mut paths)) = (&system.tokens.base, read(&front));
    let mut exported = Exported::default();
    for path in paths.extract_if(|name, _| !tokens.has(name)).map(|(_, path)| path) {
        let (key, parent) = path.split_last().expect("a token has a name");
        slot(&mut front, parent).and_then(Value::as_object_mut).map(|group| group.shift_remove(key));
    }
    for (name, text) in exportable(tokens) {
        let path = place_for(name, tokens).filter(|_| !paths.contains_key(name));
        match path.and_then(|path| Some((slot(&mut front, &path).filter(|slot| slot.is_null())?, path))) {
            Some((slot, path)) => {
                *slot = text.into();
                paths.insert(name.to_owned(), path);
            }
            None if paths.contains_key(name) => {}
            None => exported.skipped.push(skipped(name, message!("design-md-no-place"))),
        }
    }
    for (name, text) in exportable(tokens) {
        let Some(path) = paths.get(name) else { continue };
        let target = value::alias(text).map(|target| paths.get(target));
        if before.tokens.base.get(name) == Some(text) && target.is_none_or(|path| path.is_some()) {
            continue;
        }
        let text = tokens.resolved(name).unwrap_or(text.into());
        *slot(&mut front, path).expect("its place was made above") = match (target.flatten(), value::length(&text)) {
            (Some(target), _) if path[0] != "typography" => format!("{{{}}}", target.join(".")).into(),
            (_, Some((_, ""))) => serde_json::from_str(&text).unwrap_or(text.into()),
            _ => text.into(),
        };
    }
    exported
        .skipped
        .extend(exportable(&system.tokens.dark).map(|(name, _)| skipped(name, message!("design-md-no-dark-mode"))));
    exported.files.push((Format::DesignMd.file_name(), format!("---\n{}---\n{}", yaml(&front, 0), body)));
    Ok(exported)
}

/// Block mappings, with JSON for the rest, which is YAML too.
fn yaml(node: &Value, depth: usize) -> String {
    let entry = |(key, child): (&String, &Value)| {
        let is_plain =
            key.starts_with(char::is_alphabetic) && key.chars().all(|letter| letter.is_alphanumeric() || letter == '-');
        let key = if is_plain { key.clone() } else { json!(key).to_string() };
        match child.as_object().filter(|children| !children.is_empty()) {
            Some(_) => format!("{}{key}:\n{}", "  ".repeat(depth), yaml(child, depth + 1)),
            None => format!("{}{key}: {child}\n", "  ".repeat(depth)),
        }
    };
    node.as_object().into_iter().flatten().map(entry).collect()
}

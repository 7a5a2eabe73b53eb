//! Reads a plain object of values, such as a Tailwind config or a component library's theme.

use super::{
    Imported, Skipped, ant_design, css_name,
    dtcg::schemes,
    skipped,
    units::{self, Kind},
};
use crate::{Colour, Modes, Tokens, value};
use ports::{Result, bail, message};
use serde_json::Value;

/// These keys only wrap the theme.
const WRAPPERS: &[&str] = &["theme", "themes", "extend", "token", "tokens", "DEFAULT", "default", "colorSchemes"];
/// These hold behaviour or the styles of single components.
const NOT_THE_THEME: &[&str] = &["content", "safelist", "plugins", "components", "keyframes", "mixins", "variants"];
const SIZE_WORDS: &[&str] = &["radius", "radii", "size", "spac", "width", "height", "padding", "margin", "gap"];
const COLOUR_WORDS: &[&str] =
    &["color", "colour", "palette", "primary", "brand", "accent", "background", "bg", "text", "border", "surface"];

#[derive(Default)]
struct Reading {
    tokens: Tokens,
    /// What is no value of CSS.
    others: Vec<String>,
    /// The parts that were not read at all.
    not_the_theme: Vec<String>,
    /// Ant Design gives its components plain tokens, where other libraries give them style rules.
    reads_components: bool,
}

fn text_of(name: &str, leaf: &Value) -> Option<String> {
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let is_family = has(&["font"]) && !has(&["size", "weight", "height", "spacing", "style"]);
    let size_kind = if has(&["line-height"]) { Kind::LineHeight } else { Kind::Length };
    match leaf {
        Value::String(text) if has(SIZE_WORDS) && text.split(' ').all(|part| part.parse::<f64>().is_ok()) => {
            units::as_css(size_kind, text)
        }
        Value::Number(number) if has(SIZE_WORDS) => units::as_css(size_kind, &number.to_string()),
        Value::Number(number) => {
            number.as_f64().filter(|_| has(&["weight", "opacity"])).map(|number| number.to_string())
        }
        Value::Array(items) if is_family => {
            let first = items.first().filter(|first| first.is_array()).and_then(Value::as_array).unwrap_or(items);
            Some(value::families(&first.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", ")))
                .filter(|stack| !stack.is_empty())
        }
        // Tailwind gives a size together with its line height.
        Value::Array(items) if has(&["size"]) => text_of(name, items.first()?),
        Value::String(text) => {
            let text = text.trim().replace(" / <alpha-value>", "");
            let is_colour = Colour::parse(&text).is_some() && (text.contains(['#', '(']) || has(COLOUR_WORDS));
            let is_amount = value::length(text.split(' ').next()?).is_some_and(|(_, unit)| {
                ["px", "rem", "em", "ms", "s"].contains(&unit) || has(&["weight", "height"]) || has(SIZE_WORDS)
            });
            match () {
                _ if is_colour
                    || is_amount
                    || text.contains("var(")
                    || has(&["shadow"])
                    || text.starts_with("cubic-bezier(")
                    || text.contains("-gradient(") =>
                {
                    Some(text)
                }
                _ => is_family.then(|| value::families(&text)),
            }
        }
        _ => None,
    }
}

fn read(node: &Value, path: &mut Vec<String>, reading: &mut Reading) {
    let name = css_name(path);
    let children: Vec<_> = match node {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        // The shades of one colour.
        Value::Array(items) if items.iter().all(|item| item.as_str().and_then(Colour::parse).is_some()) => {
            items.iter().enumerate().map(|(step, item)| (step.to_string(), item)).collect()
        }
        leaf => {
            return match text_of(&name, leaf).filter(|_| !path.is_empty()) {
                Some(text) => reading.tokens.set(name, text),
                None => reading.others.push(path.join(".")),
            };
        }
    };
    for (key, child) in children {
        let is_wrapper = WRAPPERS.contains(&key.as_str()) || (key == "components" && reading.reads_components);
        // A colour may well be named `content`.
        if !is_wrapper && path.is_empty() && NOT_THE_THEME.contains(&key.as_str()) {
            match child.as_object().filter(|_| key == "components") {
                Some(components) => reading.not_the_theme.extend(components.keys().map(|name| format!("{key}.{name}"))),
                None => reading.not_the_theme.push(key),
            }
            continue;
        }
        let is_named = !is_wrapper;
        path.extend(is_named.then_some(key));
        read(child, path, reading);
        path.truncate(path.len() - usize::from(is_named));
    }
}

fn reading_of(document: &Value) -> Reading {
    let mut reading = Reading { reads_components: ant_design::is_theme(document), ..Reading::default() };
    read(document, &mut vec![], &mut reading);
    // Such a theme names the scale that is its primary colour.
    let scale = document["primaryColor"].as_str().map(|scale| css_name(&["colors", scale, "6"]));
    if let Some(shade) = scale.filter(|shade| reading.tokens.has(shade)) {
        reading.tokens.set("--primary-color", format!("var({shade})"));
    }
    reading
}

/// MUI, Ant Design and others give a dark theme as a setting, and leave its page colour to the library.
pub(super) fn is_set_to_dark(document: &Value) -> bool {
    let theme = document.get("theme").filter(|theme| theme.get("algorithm").is_some()).unwrap_or(document);
    let places = ["/mode", "/palette/mode", "/palette/type", "/algorithm", "/colorScheme", "/appearance"];
    let settings = places.iter().filter_map(|place| theme.pointer(place));
    let mut values =
        settings.flat_map(|setting| setting.as_array().map_or(std::slice::from_ref(setting), Vec::as_slice));
    values.any(|value| value.as_str().is_some_and(|text| text.contains("dark")))
}

/// `unread` are its parts that are code.
pub(super) fn import(document: &Value, unread: &[Skipped]) -> Result<Imported> {
    let schemes::Schemes { light, dark, other_modes } = schemes::split(document, &|node| !node.is_object());
    let Reading { mut tokens, others, not_the_theme, .. } = reading_of(&light);
    let is_themed = |(name, text): &(&str, &str)| {
        let words = COLOUR_WORDS.iter().chain(&["radius", "font-family"]);
        words.into_iter().any(|word| name.contains(word)) && (Colour::parse(text).is_some() || !name.contains("color"))
    };
    let colours = tokens.iter().filter(|(_, text)| Colour::parse(text).is_some()).count();
    let is_theme = tokens.iter().any(|token| is_themed(&token))
        || colours >= 3
        || ant_design::is_theme(&light)
        || document.get("theme").is_some_and(Value::is_object);
    // A record of some other kind may well have one colour among its fields.
    if !is_theme || (tokens.len() * 3 < others.len() && colours < 3) {
        bail!(InvalidArgument, "exchange-not-tokens");
    }
    let mut imported = Imported::default();
    imported.skipped.extend(others.iter().map(|path| skipped(path, message!("theme-object-not-a-value"))));
    imported.skipped.extend(not_the_theme.iter().map(|path| skipped(path, message!("theme-object-not-the-theme"))));
    imported.skipped.extend(other_modes);
    let mut dark_tokens = dark.as_ref().map(|dark| reading_of(dark).tokens).unwrap_or_default();
    if ant_design::is_theme(&light) {
        ant_design::add_defaults(&mut tokens, is_set_to_dark(&light), unread);
        if dark.is_some() {
            ant_design::add_defaults(&mut dark_tokens, true, unread);
        }
        ant_design::add_hints(&mut imported);
    }
    imported.tokens = Modes::of_both(tokens, &dark_tokens);
    Ok(imported)
}

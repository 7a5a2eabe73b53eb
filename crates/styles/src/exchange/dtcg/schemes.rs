//! Takes a document that holds its light and dark values side by side, and gives one document for each.

use super::groups::merge;
use crate::exchange::{Skipped, skipped};
use ports::message;
use serde_json::{Map, Value};
use std::collections::BTreeSet;

/// `Some(true)` for a name such as `Dark` or `dark mode`, and `Some(false)` for a light one.
pub(crate) fn is_dark_name(name: &str) -> Option<bool> {
    let name = name.to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    match words.filter(|word| !["", "mode", "theme", "scheme", "colors", "color"].contains(word)).collect::<Vec<_>>()[..]
    {
        ["dark" | "night" | "深色" | "暗色"] => Some(true),
        ["light" | "day" | "浅色" | "亮色"] => Some(false),
        _ => None,
    }
}

fn of_scheme(fields: &Map<String, Value>, is_dark: bool) -> Option<(&String, &Value)> {
    fields.iter().find(|(key, _)| is_dark_name(key) == Some(is_dark))
}

/// A token's value in each mode, where a tool has put those into `$extensions`.
fn modes_of(token: &Value) -> impl Iterator<Item = (&String, &Value)> {
    let extensions = || token["$extensions"].as_object().into_iter().flatten();
    let nested = extensions().filter_map(|(_, value)| value.as_object()).flatten();
    let lists = extensions().chain(nested).filter(|(key, _)| key.to_lowercase().contains("mode"));
    let modes = lists.filter_map(|(_, modes)| modes.as_object()).flatten();
    modes.map(|(name, value)| (name, value.get("$value").unwrap_or(value)))
}

fn extension_value(token: &Value, is_dark: bool) -> Option<&Value> {
    modes_of(token).find(|(name, _)| is_dark_name(name) == Some(is_dark)).map(|(_, value)| value)
}

struct Splitter<'a> {
    is_token: &'a dyn Fn(&Value) -> bool,
    is_dark: bool,
    has_dark: bool,
    /// The names of the modes whose values are in neither document.
    other_modes: BTreeSet<String>,
}

impl Splitter<'_> {
    fn pick(&mut self, node: &Value) -> Value {
        let Some(fields) = node.as_object() else { return node.clone() };
        if (self.is_token)(node) {
            let key = if fields.contains_key("$value") { "$value" } else { "value" };
            let value_for = |is_dark| {
                extension_value(node, is_dark).or_else(|| Some(of_scheme(fields.get(key)?.as_object()?, is_dark)?.1))
            };
            self.has_dark |= value_for(true).is_some();
            let read = [value_for(false).or(fields.get(key)), value_for(true)];
            let others = modes_of(node).filter(|(_, value)| !read.contains(&Some(value)));
            self.other_modes.extend(others.map(|(name, _)| name.clone()));
            let mut token = node.clone();
            value_for(self.is_dark).or(value_for(false)).into_iter().for_each(|value| token[key] = value.clone());
            return token;
        }
        let own = || fields.iter().filter(|(key, _)| !key.starts_with('$'));
        let usual = of_scheme(fields, false)
            .or_else(|| own().find(|(key, _)| *key == "default" && fields.contains_key("_dark")));
        // Beside `main`, `light` and `dark` are shades of one colour.
        let are_schemes = |((_, light), (_, dark)): &((&String, &Value), (&String, &Value))| {
            own().count() == 2 || !((self.is_token)(light) || (self.is_token)(dark))
        };
        let pair = usual.zip(of_scheme(fields, true)).filter(are_schemes);
        let mut result = Value::Object(Map::new());
        for (key, child) in fields {
            match pair {
                Some(((light, _), (dark, _))) if key == light || key == dark => {}
                _ if key.starts_with('$') => result[key] = child.clone(),
                // Figma's exports put a collection's modes under this key. Those with other names are alternatives.
                _ if key == "modes" && child.is_object() => {
                    let has_schemes = child
                        .as_object()
                        .is_some_and(|modes| of_scheme(modes, false).and(of_scheme(modes, true)).is_some());
                    let first = child.as_object().and_then(|modes| modes.values().next()).filter(|_| !has_schemes);
                    let others = child.as_object().into_iter().flatten().skip(1).filter(|_| !has_schemes);
                    self.other_modes.extend(others.map(|(name, _)| name.clone()));
                    merge(&mut result, self.pick(first.unwrap_or(child)));
                }
                _ => result[key] = self.pick(child),
            }
        }
        if let Some(((_, light), (_, dark))) = pair {
            self.has_dark = true;
            for scheme in [light, dark].into_iter().take(1 + usize::from(self.is_dark)) {
                merge(&mut result, self.pick(scheme));
            }
        }
        result
    }
}

pub(crate) struct Schemes {
    pub light: Value,
    /// It has all the tokens, and is absent if no value differs.
    pub dark: Option<Value>,
    pub other_modes: Vec<Skipped>,
}

pub(crate) fn split(document: &Value, is_token: &dyn Fn(&Value) -> bool) -> Schemes {
    let mut splitter = Splitter { is_token, is_dark: false, has_dark: false, other_modes: BTreeSet::new() };
    let light = splitter.pick(document);
    splitter.is_dark = true;
    let dark = if splitter.has_dark { Some(splitter.pick(document)) } else { None };
    let other_modes = splitter.other_modes.iter().map(|name| skipped(name, message!("exchange-other-mode"))).collect();
    Schemes { light, dark, other_modes }
}

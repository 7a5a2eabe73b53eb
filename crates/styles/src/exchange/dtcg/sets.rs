//! Tokens Studio's sets and themes. A set's name is no part of its tokens' names.

use super::{
    groups::{Documents, find, merge, steps},
    schemes::is_dark_name,
    value_of,
};
use crate::exchange::skipped;
use ports::message;
use serde_json::{Value, json};

fn is_dark(name: &str) -> bool {
    name.to_lowercase().split(|letter: char| !letter.is_alphanumeric()).any(|word| is_dark_name(word) == Some(true))
}

fn aliases_in(node: &Value, found: &mut Vec<Vec<String>>) {
    match value_of(node) {
        Some(value) => {
            found.extend(value.as_str().filter(|text| text.starts_with('{') && text.ends_with('}')).map(steps))
        }
        None => node.as_object().into_iter().flatten().for_each(|(_, child)| aliases_in(child, found)),
    }
}

/// Whether aliases find their tokens only inside the top groups. If some start at the top, those groups are no sets, and merging
/// them would lose the tokens that have one name in two of them.
fn omits_set_names(document: &Value) -> bool {
    let mut aliases = Vec::new();
    aliases_in(document, &mut aliases);
    let is_in_a_group =
        |path: &Vec<String>| document.as_object().into_iter().flatten().any(|(_, set)| find(set, path).is_some());
    aliases.iter().all(|path| find(document, path).is_none()) && aliases.iter().any(is_in_a_group)
}

/// Nothing for a document that is not made of sets.
pub(super) fn merged(document: &Value) -> Option<Documents> {
    let sets = document.as_object()?;
    let is_marked = sets.contains_key("$themes") || document["$metadata"].get("tokenSetOrder").is_some();
    if !is_marked && !omits_set_names(document) {
        return None;
    }
    let listed = document["$metadata"]["tokenSetOrder"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let mut order: Vec<_> = listed.filter(|name| sets.contains_key(*name)).collect();
    let unlisted: Vec<_> =
        sets.keys().map(String::as_str).filter(|name| !name.starts_with('$') && !order.contains(name)).collect();
    order.extend(unlisted);

    let themes: Vec<_> = document["$themes"].as_array().into_iter().flatten().collect();
    let is_dark_theme = |theme: &Value| theme["name"].as_str().is_some_and(is_dark);
    // One theme of each group is in use at a time.
    let in_use = |wants_dark: bool| {
        let mut chosen = Vec::<&Value>::new();
        for theme in themes.iter().filter(|theme| is_dark_theme(theme) == wants_dark).chain(&themes) {
            chosen.extend(chosen.iter().all(|other| other["group"] != theme["group"]).then_some(*theme));
        }
        chosen
    };
    let tokens = |wants_dark: bool| {
        let (mut merged, chosen) = (json!({}), in_use(wants_dark));
        let has = |name: &str, status: &str| chosen.iter().any(|theme| theme["selectedTokenSets"][name] == status);
        // A source set only lends its tokens, so an enabled one goes over it. With no themes, the dark sets go last.
        let rank = |name: &str| match () {
            _ if themes.is_empty() => (wants_dark || !is_dark(name)).then_some(is_dark(name)),
            _ => (has(name, "enabled") || has(name, "source")).then(|| has(name, "enabled")),
        };
        let mut used: Vec<_> = order.iter().filter_map(|name| Some((rank(name)?, *name))).collect();
        used.sort_by_key(|(rank, _)| *rank);
        used.iter()
            .filter(|(_, name)| sets[*name].is_object())
            .for_each(|(_, name)| merge(&mut merged, sets[*name].clone()));
        merged
    };
    let (base, dark) = (tokens(false), tokens(true));
    let chosen = [in_use(false), in_use(true)].concat();
    let others = themes.iter().filter(|theme| !chosen.contains(theme)).filter_map(|theme| theme["name"].as_str());
    let is_in_a_theme = |name: &str| {
        themes
            .iter()
            .any(|theme| ["enabled", "source"].iter().any(|status| theme["selectedTokenSets"][name] == *status))
    };
    let unused = order.iter().filter(|name| !themes.is_empty() && !is_in_a_theme(name));
    let unused = unused.map(|name| skipped(name, message!("dtcg-set-in-no-theme")));
    let skipped = others.map(|name| skipped(name, message!("exchange-other-theme"))).chain(unused).collect();
    Some(Documents { dark: Some(dark).filter(|dark| *dark != base), base, skipped })
}

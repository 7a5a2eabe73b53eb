//! Whole documents: a resolver's sets and modes, and groups that extend others.

use super::{
    figma,
    groups::{Documents, find, merge, steps},
    schemes, sets,
};
use crate::exchange::{Sibling, Skipped, skipped};
use ports::{Result, bail, error, excerpt, message};
use serde_json::{Value, json};

const MAX_CHAIN: usize = 32;
/// Groups that extend each other can multiply a small file.
const MAX_NODES: usize = 2_000_000;

pub(super) fn parse(text: &str) -> Result<Value> {
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|cause| error!(InvalidArgument, "documents-json-invalid", cause = ports::input::json_fault(&cause)))
}

fn extended(
    document: &Value,
    node: &Value,
    chain: &mut Vec<String>,
    (depth, budget): (usize, &mut usize),
) -> Result<Value> {
    *budget = budget
        .checked_sub(1)
        .filter(|_| depth < 128)
        .ok_or_else(|| error!(TooLarge, "documents-groups-too-many-too"))?;
    let Some(children) = node.as_object().filter(|_| super::value_of(node).is_none()) else { return Ok(node.clone()) };
    let mut result = json!({});
    if let Some(target) = node["$extends"].as_str().or(node["$extends"]["$ref"].as_str()) {
        let shown = excerpt(target, 80);
        if chain.iter().any(|earlier| earlier == target) || chain.len() > MAX_CHAIN {
            bail!(InvalidArgument, "documents-extends-goes-round-cycle", shown);
        }
        let group = find(document, &steps(target))
            .ok_or_else(|| error!(InvalidArgument, "documents-extends-names-which-no", shown))?;
        chain.push(target.to_owned());
        result = extended(document, group, chain, (depth + 1, budget))?;
        chain.pop();
    }
    let own = children.iter().filter(|(key, _)| *key != "$extends").map(|(key, child)| {
        Ok((
            key.clone(),
            if key.starts_with('$') { child.clone() } else { extended(document, child, chain, (depth + 1, budget))? },
        ))
    });
    merge(&mut result, Value::Object(own.collect::<Result<_>>()?));
    Ok(result)
}

struct Resolver<'a> {
    document: &'a Value,
    sibling: Sibling<'a>,
    is_dark: bool,
    has_dark: bool,
    skipped: Vec<Skipped>,
    steps_left: usize,
}

impl Resolver<'_> {
    /// `item` is a list, a reference, a set, a modifier, or tokens.
    fn gather(&mut self, item: &Value, into: &mut Value, depth: usize) -> Result<()> {
        let reference = item["$ref"].as_str();
        if depth > MAX_CHAIN || self.steps_left == 0 {
            bail!(InvalidArgument, "documents-resolver-goes-round-cycle", item = excerpt(&item.to_string(), 80));
        }
        self.steps_left -= 1;
        if let Some(items) = item.as_array().or(item["sources"].as_array()) {
            items.iter().try_for_each(|item| self.gather(item, into, depth + 1))
        } else if let Some(reference) = reference {
            let (file, pointer) = reference.split_once('#').unwrap_or((reference, ""));
            let other = if file.is_empty() { None } else { Some(parse(&(self.sibling)(file)?)?) };
            let target = other.as_ref().unwrap_or(self.document).pointer(pointer);
            self.gather(
                target.ok_or_else(|| {
                    error!(InvalidArgument, "documents-refers-nothing", reference = excerpt(reference, 80))
                })?,
                into,
                depth + 1,
            )
        } else if let Some(contexts) = item["contexts"].as_object() {
            let dark = contexts.keys().find(|name| name.eq_ignore_ascii_case("dark"));
            let default = contexts.keys().find(|name| item["default"] == **name && Some(*name) != dark);
            let usual = default.or(contexts.keys().find(|name| Some(*name) != dark));
            self.has_dark |= dark.is_some();
            let others = contexts.keys().filter(|name| ![dark, usual].contains(&Some(name)) && !self.is_dark);
            self.skipped.extend(others.map(|name| skipped(name, message!("documents-only-resolver-default-dark"))));
            dark.filter(|_| self.is_dark).or(usual).map_or(Ok(()), |name| self.gather(&contexts[name], into, depth + 1))
        } else {
            merge(into, item.clone());
            Ok(())
        }
    }
}

pub(super) fn load(document: &Value, sibling: Sibling) -> Result<Documents> {
    let from_figma = figma::as_tokens(document);
    let document = from_figma.as_ref().unwrap_or(document);
    let expand = |document: &Value| extended(document, document, &mut vec![], (0, &mut { MAX_NODES }));
    let Some(order) = document.get("resolutionOrder").filter(|order| order.is_array()) else {
        let Documents { base, dark, mut skipped } =
            sets::merged(document).unwrap_or(Documents { base: document.clone(), dark: None, skipped: vec![] });
        let split = |document: &Value| {
            expand(document).map(|whole| schemes::split(&whole, &|node| super::value_of(node).is_some()))
        };
        let schemes::Schemes { light: base, dark: own_dark, other_modes } = split(&base)?;
        skipped.extend(other_modes);
        let dark = dark.map(|dark| split(&dark).map(|inner| inner.dark.unwrap_or(inner.light))).transpose()?;
        return Ok(Documents { base, dark: dark.or(own_dark), skipped });
    };
    let mut resolver =
        Resolver { document, sibling, is_dark: false, has_dark: false, skipped: vec![], steps_left: 4000 };
    let (mut base, mut dark) = (json!({}), json!({}));
    resolver.gather(order, &mut base, 0)?;
    resolver.is_dark = true;
    resolver.gather(order, &mut dark, 0)?;
    Ok(Documents {
        base: expand(&base)?,
        dark: if resolver.has_dark { Some(expand(&dark)?) } else { None },
        skipped: resolver.skipped,
    })
}

/// It holds its tokens itself, so that it is one file to pass on.
pub(super) fn resolver(base: Value, dark: Value) -> Value {
    json!({
        "version": "2025.10",
        "sets": { "base": { "sources": [base] } },
        "modifiers": { "theme": { "contexts": { "light": [], "dark": [dark] }, "default": "light" } },
        "resolutionOrder": [{ "$ref": "#/sets/base" }, { "$ref": "#/modifiers/theme" }],
    })
}

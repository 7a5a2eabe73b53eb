//! Lucide icons, written into a design as one sprite.

use crate::Call;
use history::Cause;
use ports::{DesignPath, Reply, Result, bail, error, excerpt, patch::Patch};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use workspace::{Change, Slug, put};

const SPRITE: &str = "assets/icons.svg";
const MAX_NAMES: usize = 300;
const STROKE: &str = "viewBox=\"0 0 24 24\" fill=\"none\" stroke=\"currentColor\" stroke-width=\"2\" stroke-linecap=\"round\" stroke-linejoin=\"round\"";

#[derive(Deserialize)]
struct Catalogue {
    licence: String,
    /// Each icon's shapes, and the words that describe it.
    icons: BTreeMap<String, (String, Vec<String>)>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Wanted {
    slug: Slug,
    /// Lucide icon names
    names: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Sprite {
    path: DesignPath,
    unknown: Vec<String>,
    /// Near names, for each unknown one.
    suggestions: BTreeMap<String, Vec<String>>,
}

/// `ArrowRight`, `arrow_right` and `lucide-arrow-right` all mean `arrow-right`.
fn normalise(name: &str) -> String {
    let mut result = String::new();
    for letter in name.trim().chars().take(60) {
        let is_boundary =
            letter.is_uppercase() && result.ends_with(|c: char| c != '-') && name.chars().any(char::is_lowercase);
        result.extend(is_boundary.then_some('-'));
        result.extend(if "_ :".contains(letter) { '-' } else { letter }.to_lowercase());
    }
    result.trim_start_matches("lucide-").to_owned()
}

impl Catalogue {
    fn near(&self, name: &str) -> Vec<String> {
        let names: Vec<&str> = self.icons.keys().map(String::as_str).collect();
        let mut by_meaning: Vec<_> = self
            .icons
            .iter()
            .filter(|(_, (_, tags))| tags.contains(&name.replace('-', " ")))
            .map(|(name, _)| name.as_str())
            .collect();
        by_meaning.sort_by_key(|name| name.len());
        let likeness = |other: &str| strsim::normalized_damerau_levenshtein(name, other);
        let mut near: Vec<_> = names.into_iter().filter(|other| likeness(other) >= 0.6).collect();
        near.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
        near.truncate(3);
        by_meaning.retain(|name| !near.contains(name));
        near.extend(by_meaning.into_iter().take(3));
        near.into_iter().map(str::to_owned).collect()
    }
}

pub async fn icons(call: &Call<'_>, Wanted { slug, names }: Wanted) -> Result<Reply<Sprite>> {
    if names.is_empty() || names.len() > MAX_NAMES {
        bail!(InvalidArgument, "icons-names-must-hold-icon");
    }
    let file = call.places().package.join("icons.json");
    let catalogue: Catalogue =
        call.files().read_json(&file)?.ok_or_else(|| error!(Damaged, "icons-missing-install", file))?;
    let design = call.design(&slug)?;
    let gate = design.gate()?;
    let (contents, path) = (design.current()?, DesignPath::known(SPRITE));
    let empty = format!("<svg xmlns=\"http://www.w3.org/2000/svg\">\n<!--\n{}\n-->\n</svg>\n", catalogue.licence);
    let sprite = if contents.tree.get(&path).is_some() { contents.text(&path)? } else { empty };

    let document = page::Document::parse(&sprite);
    let end = document.elements.first().filter(|root| root.tag == "svg").and_then(|root| root.end_tag.clone());
    let end = end.ok_or_else(|| error!(Damaged, "icons-not-whole-svg-file", sprite = SPRITE))?.start;
    let mut present: Vec<String> =
        document.elements.iter().filter_map(|element| Some(document.attribute(element, "id")?.into())).collect();
    let (mut symbols, mut ready, mut suggestions) = (String::new(), Vec::new(), BTreeMap::new());
    for given in &names {
        let name = normalise(given);
        match catalogue.icons.get(&name) {
            _ if present.contains(&name) => {}
            Some((shapes, _)) => symbols += &format!("<symbol id=\"{name}\" {STROKE}>{shapes}</symbol>\n"),
            None => {
                suggestions.insert(excerpt(given, 60), catalogue.near(&name));
                continue;
            }
        }
        present.push(name.clone());
        ready.push(name);
    }
    if !symbols.is_empty() {
        let edits = vec![put(path.clone(), Patch::new(&sprite).insert(end, &symbols).apply())];
        gate.commit(Change { cause: Cause::Written, edits })?;
    }

    let mut text = ready.first().map_or("No icons were added.".to_owned(), |example| {
        format!("In {SPRITE}: {}. Use one as <svg class=\"icon\" aria-hidden=\"true\"><use href=\"../{SPRITE}#{example}\"/></svg>; it takes the text colour, and needs a size in CSS.", ready.join(", "))
    });
    text.extend(suggestions.iter().map(|(name, near)| match near.as_slice() {
        [] => format!("\nThere is no {name:?}, and nothing like it."),
        _ => format!("\nThere is no {name:?}. Try {}.", near.join(", ")),
    }));
    Ok(Reply::new(text, Sprite { path, unknown: suggestions.keys().cloned().collect(), suggestions }))
}

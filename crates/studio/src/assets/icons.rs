//! Lucide icons, written into a design as one sprite.

use crate::Call;
use history::Cause;
use ports::{DesignPath, Reply, Result, bail, error, excerpt, patch::Patch};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use workspace::{Change, Slug, put};

pub(crate) const SPRITE: &str = "assets/icons.svg";
/// On each line, an icon and then the words that people look for it by.
const WORDS: &str = include_str!("icon-words.txt");
const MAX_NAMES: usize = 300;
const STROKE: &str = "viewBox=\"0 0 24 24\" fill=\"none\" stroke=\"currentColor\" stroke-width=\"2\" stroke-linecap=\"round\" stroke-linejoin=\"round\"";

#[derive(Deserialize)]
pub(crate) struct Catalogue {
    licence: String,
    /// Each icon's shapes, and the words that describe it.
    icons: BTreeMap<String, (String, Vec<String>)>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Wanted {
    slug: Slug,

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
    pub(crate) fn read(call: &Call) -> Result<Self> {
        let file = call.places().package.join("icons.json");
        call.files().read_json(&file)?.ok_or_else(|| error!(Damaged, "icons-missing-install", file))
    }

    fn symbol(&self, name: &str) -> Option<String> {
        Some(format!("<symbol id=\"{name}\" {STROKE}>{}</symbol>\n", self.icons.get(name)?.0))
    }

    pub(crate) fn sprite<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> String {
        let symbols: String = names.into_iter().filter_map(|name| self.symbol(name)).collect();
        format!("<svg xmlns=\"http://www.w3.org/2000/svg\">\n<!--\n{}\n-->\n{symbols}</svg>\n", self.licence)
    }

    /// By the word list, by a word of the name, by spelling, and then by meaning.
    fn near(&self, wanted: &str) -> Vec<String> {
        let listed = WORDS.lines().filter_map(|line| line.split_once(' ')).filter_map(|(name, words)| {
            let matching = words.split(' ').filter(|word| *word == wanted || !word.is_ascii() && wanted.contains(word));
            Some((std::cmp::Reverse(matching.map(str::len).max()?), name))
        });
        let listed = BTreeSet::from_iter(listed).into_iter().map(|(_, name)| name);
        let shortest = |is_match: &dyn Fn(&str, &[String]) -> bool| {
            let mut names: Vec<_> = self.icons.iter().filter(|(name, (_, tags))| is_match(name, tags)).collect();
            names.sort_by_key(|(name, _)| name.len());
            names.into_iter().take(3).map(|(name, _)| name.as_str())
        };
        let by_word = shortest(&|name, _| wanted.split('-').all(|word| name.split('-').any(|own| own == word)));
        let by_meaning = shortest(&|_, tags| tags.contains(&wanted.replace('-', " ")));
        let likeness = |other: &str| strsim::normalized_damerau_levenshtein(wanted, other);
        let mut by_spelling: Vec<_> =
            self.icons.keys().map(String::as_str).filter(|name| likeness(name) >= 0.6).collect();
        by_spelling.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
        let mut seen = BTreeSet::new();
        let all = listed.chain(by_word).chain(by_spelling.into_iter().take(2)).chain(by_meaning);
        all.filter(|name| self.icons.contains_key(*name) && seen.insert(*name)).take(6).map(str::to_owned).collect()
    }
}

pub async fn icons(call: &Call<'_>, Wanted { slug, names }: Wanted) -> Result<Reply<Sprite>> {
    if names.is_empty() || names.len() > MAX_NAMES {
        bail!(InvalidArgument, "icons-names-must-hold-icon");
    }
    let catalogue = Catalogue::read(call)?;
    let design = call.design(&slug)?;
    let gate = design.gate()?;
    let (contents, path) = (design.current()?, DesignPath::known(SPRITE));
    let sprite = if contents.tree.get(&path).is_some() { contents.text(&path)? } else { catalogue.sprite([]) };

    let document = page::Document::parse(&sprite);
    let end = document.elements.first().filter(|root| root.tag == "svg").and_then(|root| root.end_tag.clone());
    let end = end.ok_or_else(|| error!(Damaged, "icons-not-whole-svg-file", sprite = SPRITE))?.start;
    let mut present: Vec<String> =
        document.elements.iter().filter_map(|element| Some(document.attribute(element, "id")?.into())).collect();
    let (mut symbols, mut ready, mut suggestions) = (String::new(), Vec::new(), BTreeMap::new());
    for given in &names {
        let name = normalise(given);
        match catalogue.symbol(&name) {
            _ if present.contains(&name) => {}
            Some(symbol) => symbols += &symbol,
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

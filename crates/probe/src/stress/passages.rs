//! The page's texts as a reader tells them apart: a sentence with a link in it is one, and two links are two.

use super::tree;
use crate::dom::{self, Style};
use web_sys::{Element, Node};

/// Neither a translation nor a user's data changes these. A chart places its own labels.
const FIXED_TEXT: &str = "svg, math, code, pre, kbd, samp, time, textarea, [translate=no], .notranslate, \
    [data-logo], .logo, .brand, .navbar-brand, .wordmark";
/// The font may not have loaded, so the class is evidence too.
const LIGATURE_CLASSES: &str = "[class*=material-icons], [class*=material-symbols]";
const LIGATURE_FONTS: [&str; 3] = ["icon", "symbols", "awesome"];

pub struct Passage {
    pub element: Element,
    /// Its text nodes, and none that is blank.
    pub runs: Vec<Node>,
}

impl Passage {
    /// On one line.
    pub fn text(&self) -> String {
        let whole = self.runs.iter().map(tree::text).collect::<Vec<_>>().join(" ");
        whole.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Rewrites the run with the most letters, and says whether that changed it.
    pub fn rewrite(&self, rewritten: impl FnOnce(&str) -> Option<String>) -> bool {
        let Some(run) = self.runs.iter().max_by_key(|run| letter_count(&tree::text(run))) else { return false };
        let Some(text) = rewritten(&tree::text(run)) else { return false };
        run.set_node_value(Some(&text));
        true
    }
}

pub fn all() -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    let positions = js_sys::Map::new();
    for run in tree::nodes().into_iter().filter(|node| !tree::text(node).trim().is_empty()) {
        let Some(parent) = tree::parent(&run) else { continue };
        if tree::is_within(&parent, FIXED_TEXT) || is_ligature(&parent) {
            continue;
        }
        let element = sentence_holder(parent);
        if let Some(position) = positions.get(&element).as_f64() {
            passages[position as usize].runs.push(run);
        } else {
            positions.set(&element, &passages.len().into());
            passages.push(Passage { element, runs: vec![run] });
        }
    }
    passages
}

fn is_ligature(element: &Element) -> bool {
    let families = Style::of(element).get("font-family").to_lowercase();
    let first = families.split(',').next().unwrap_or_default();
    dom::is(element, LIGATURE_CLASSES) || LIGATURE_FONTS.iter().any(|name| first.contains(name))
}

/// The outermost element whose own words run on into this one's.
fn sentence_holder(element: Element) -> Element {
    let mut holder = element.clone();
    for inner in tree::lineage(&element).take_while(|inner| Style::of(inner).get("display") == "inline") {
        let Some(outer) = tree::parent(&inner) else { break };
        if tree::child_nodes(&outer).any(|node| letter_count(&tree::text(&node)) > 0) {
            holder = outer;
        }
    }
    holder
}

pub fn letter_count(text: &str) -> usize {
    text.chars().filter(|letter| letter.is_alphabetic()).count()
}

/// Chinese, Japanese and Korean letters are twice as wide as others, and a line may break after any of them.
pub fn is_wide(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff60}')
}

/// In Latin letters.
pub fn width(text: &str) -> usize {
    text.chars().map(|letter| if is_wide(letter) { 2 } else { 1 }).sum()
}

//! Marks what looks different after the agent's turn, whichever file made it so.

use crate::{
    State, describe,
    dom::{self, Style},
};
use protocol::Report;
use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    iter::successors,
};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};

/// Sizes and margins are left out: their computed values move with everything around them.
const LOOK: &str = "color background-color font-family font-size font-weight font-style letter-spacing text-align text-transform \
    text-decoration-line border-radius border-color border-width box-shadow padding gap display flex-direction align-items \
    justify-content fill stroke";
const MAX_MARKS: usize = 60;

fn look(element: &Element) -> u32 {
    let mut hasher = DefaultHasher::new();
    let style = Style::of(element);
    (element.local_name(), style.pairs(LOOK)).hash(&mut hasher);
    // The address of an image differs from one load to the next.
    Some(style.get("background-image")).filter(|image| !image.contains("blob:")).hash(&mut hasher);
    ["alt", "placeholder", "d", "href", "width", "height"]
        .map(|name| element.get_attribute(name).filter(|value| !value.starts_with("blob:")))
        .hash(&mut hasher);
    for text in successors(element.first_child(), Node::next_sibling).filter(|node| node.node_type() == Node::TEXT_NODE)
    {
        text.node_value().unwrap_or_default().split_whitespace().for_each(|word| word.hash(&mut hasher));
    }
    hasher.finish() as u32
}

fn elements() -> Vec<Element> {
    dom::select("body *")
}

#[wasm_bindgen(js_name = surveyLooks)]
pub fn survey() -> Vec<u32> {
    elements().iter().map(look).collect()
}

/// The outermost of the wanted elements that an earlier survey does not list.
fn changed_since(before: Vec<u32>, is_wanted: fn(&Element) -> bool) -> Vec<Element> {
    let (mut unseen, mut changed) = (HashMap::<u32, u32>::new(), Vec::<Element>::new());
    before.into_iter().for_each(|look| *unseen.entry(look).or_default() += 1);
    for element in elements() {
        let left = unseen.entry(look(&element)).or_default();
        // What is inside a changed element often only inherits the change.
        let is_covered = || changed.last().is_some_and(|last| last.contains(Some(&element)));
        if *left > 0 {
            *left -= 1;
        } else if !is_covered() && is_wanted(&element) {
            changed.push(element);
        }
    }
    changed
}

/// Those in a closed dialog count too, since a reader may open it.
#[wasm_bindgen(js_name = changedSelectors)]
pub fn changed_selectors(before: Vec<u32>) -> Vec<String> {
    let changed = changed_since(before, |element| !dom::is(element, "script, style, template, link"));
    changed.iter().take(MAX_MARKS).map(describe::css_path).collect()
}

impl State {
    pub(crate) fn highlight(&self, selector: &str) {
        let found: Vec<_> = dom::select(selector).into_iter().take(MAX_MARKS).collect();
        found.first().inspect(|first| crate::pins::scroll_to(first, web_sys::ScrollLogicalPosition::Center));
        self.highlighted.replace(found);
        self.draw();
    }

    pub(crate) fn mark_changed(&self, selector: &str) {
        self.changed.replace(dom::select(selector));
        self.draw();
    }

    pub(crate) fn mark_changes(&self, before: Option<Vec<u32>>) {
        let mut changed = before.map(|before| changed_since(before, dom::is_visible)).unwrap_or_default();
        let count = changed.len() as u32;
        changed.truncate(MAX_MARKS);
        self.changed.replace(changed);
        self.draw();
        self.report(Report::Marked { count });
    }
}

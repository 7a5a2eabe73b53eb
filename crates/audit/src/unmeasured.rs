//! What was not checked, and why. It has not passed.

use crate::{
    fault::{Gap, Passage, Subject},
    grouping::by_key,
    place::Place,
    rule::{Reads, Rule},
    view::Page,
};
use ports::{Message, message};
use protocol::{Device, NodeId, Redirect, Viewport};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Unmeasured {
    /// Or `all`.
    pub rule: &'static str,
    pub device: Device,
    /// Of the viewport.
    pub width: u32,
    /// The first of its places.
    #[serde(flatten)]
    pub place: Place,
    pub why: Message,
    /// How many places have this reason. It is 0 when the reason is about the whole page.
    pub count: usize,
}

impl Unmeasured {
    fn new(rule: &'static str, page: &Page, place: Place, why: Message, count: usize) -> Self {
        Self { rule, device: page.viewport.device(), width: page.viewport.width, place, why, count }
    }

    /// For every rule, and the whole page.
    pub(crate) fn of_all_at(width: u32, why: Message) -> Self {
        Self { rule: "all", device: Viewport::of_width(width).device(), width, place: Place::default(), why, count: 0 }
    }

    /// What is not about an element is the same at each width.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        (self.rule, &self.why, self.count) == (other.rule, &other.why, other.count)
            && (&self.place.source, &self.place.label) == (&other.place.source, &other.place.label)
            && (self.place.node.is_none() || self.width == other.width)
    }
}

/// One entry for each reason.
pub(crate) fn entries(rule: &'static str, gaps: Vec<Gap>, page: &Page) -> Vec<Unmeasured> {
    let entry = |same: Vec<Gap>| {
        Unmeasured::new(rule, page, Place::of(page, &same[0].subject), same[0].why.clone(), same.len())
    };
    by_key(gaps, |gap| gap.why.clone()).into_iter().map(entry).collect()
}

/// A page with no more texts than these, one of which says that it is loading, has not shown its content yet.
const MAX_TEXTS_WHILE_LOADING: usize = 3;
const LOADING_WORDS: [&str; 4] = ["loading", "please wait", "加载中", "正在加载"];

fn loading_notice(page: &Page) -> Option<NodeId> {
    let texts: Vec<_> = page.layout.texts().take(MAX_TEXTS_WHILE_LOADING + 1).collect();
    let says_so = |words: &str| LOADING_WORDS.iter().any(|start| words.to_lowercase().starts_with(start));
    let notice = texts.iter().find(|(_, text)| says_so(&text.words))?;
    // A design may show this as one of its states.
    (texts.len() <= MAX_TEXTS_WHILE_LOADING && !page.options.is_design).then_some(notice.0)
}

/// What no rule can see.
fn gaps_of_all_rules(page: &Page) -> Vec<Gap> {
    let mut gaps = Vec::new();
    for (index, node) in page.layout.seen() {
        if node.tag == "canvas" && !node.is_read_chart {
            gaps.push(Gap::at(index, message!("finding-drawn-canvas")));
        } else if node.tag == "iframe" {
            gaps.push(Gap::at(index, message!("unmeasured-frame")));
        } else if node.has_closed_shadow_tree {
            gaps.push(Gap::at(index, message!("finding-inside-shadow-tree")));
        }
    }
    if page.layout.has_unmeasured_shapes && page.layout.has_node(page.layout.body()) {
        gaps.push(Gap::at(page.layout.body(), message!("unmeasured-shapes")));
    }
    gaps.extend(loading_notice(page).map(|notice| Gap::at(notice, message!("unmeasured-still-loading"))));
    let about = |url: &str, why| Gap::at(Subject::Written(Passage::default()).labelled(url), why);
    gaps.extend(page.refused.iter().map(|url| about(url, message!("unmeasured-refused"))));
    gaps.extend(page.unanswered.iter().map(|url| about(url, message!("unmeasured-unanswered"))));
    match page.redirect {
        Some(Redirect::Followed(url)) => gaps.push(about(url, message!("unmeasured-redirected"))),
        Some(Redirect::Refused(url)) => gaps.push(about(url, message!("unmeasured-leaves"))),
        None => {}
    }
    gaps
}

/// Of what a chart draws on a canvas, only the upright labels have a known shape.
fn labels_not_compared(page: &Page) -> Vec<Gap> {
    let layout = page.layout;
    let mut gaps = Vec::new();
    if Rule::find("text-overlap").is_none_or(|rule| rule.severity_with(page.options).is_none()) {
        return gaps;
    }
    for (node, text) in layout.texts().filter(|(node, _)| layout.nodes[*node].is_chart_label()) {
        if layout.facts[node].is_rotated {
            gaps.push(Gap::at(node, message!("unmeasured-turned-label")));
        } else if text.is_touched {
            gaps.push(Gap::at(node, message!("unmeasured-touched-label")));
        }
    }
    gaps
}

pub(crate) fn of_view(page: &Page) -> Vec<Unmeasured> {
    let mut all = Vec::new();
    for rule in Rule::all().filter(|rule| rule.severity_with(page.options).is_some()) {
        if rule.reads != Reads::Page && !page.sources.has_lines() {
            all.push(Unmeasured::new(rule.id, page, Place::default(), message!("unmeasured-no-source"), 0));
        }
        if let Some(gaps_in) = rule.unmeasured {
            all.extend(entries(rule.id, gaps_in(page), page));
        }
    }
    all.extend(entries("text-overlap", labels_not_compared(page), page));
    all.extend(entries("all", gaps_of_all_rules(page), page));
    all
}

//! The group `layout`: what looks broken. Each rule has examples in `tests/fixtures/rules`.
//!
//! Causes come before their effects. Once a rule has reported an element, later ones report only what is worse.

mod blank_page;
mod brief_layout;
mod broken_word;
mod carousels;
mod clipped_text;
mod collapsed_chart;
mod collision;
mod column_header;
mod covered_text;
mod cramped;
mod empty_card;
mod hidden_content;
mod label_offset;
mod legibility;
mod lone_wrap;
mod narrow_column;
mod near_miss;
mod off_centre;
mod off_screen;
mod overflow;
mod placed_boxes;
mod progress;
mod ragged_list;
mod scrolling;
mod sheet_gap;
mod spill;
mod squeezed;
mod text_overlap;
mod uneven_row;
mod vanishing_content;
mod wrapped_label;

use crate::{fault::Gap, rule::Rule, view::Page};
use layout::{Layout, MAX_DEPTH_COMPARED, MAX_ITEMS_COMPARED};
use ports::message;
use protocol::NodeId;

pub(super) const RULES: &[Rule] = &[
    blank_page::RULE,
    overflow::RULE,
    spill::RULE,
    text_overlap::RULE,
    covered_text::RULE,
    clipped_text::RULE,
    off_screen::RULE,
    collision::RULE,
    vanishing_content::RULE,
    brief_layout::RULE,
    broken_word::RULE,
    wrapped_label::RULE,
    lone_wrap::RULE,
    narrow_column::RULE,
    squeezed::RULE,
    column_header::RULE,
    uneven_row::RULE,
    ragged_list::RULE,
    label_offset::RULE,
    off_centre::RULE,
    near_miss::RULE,
    cramped::RULE,
    empty_card::RULE,
    sheet_gap::RULE,
    collapsed_chart::RULE,
    hidden_content::RULE,
];

/// A fill with more alpha than this hides what is behind it.
const OPAQUE: f32 = 0.85;
/// A higher picture is an illustration or a background, which may run past an edge or lie under other things.
const MAX_LOGO_HEIGHT: f64 = 120.0;

/// An element with this many classes is styled by utilities, and its first class does not say what it is.
const MIN_UTILITY_CLASSES: usize = 3;

/// Equal for the elements that one style rule probably shapes.
fn pattern(layout: &Layout, node: NodeId) -> String {
    let (tag, class) = layout.family(node);
    let is_named = (1..MIN_UTILITY_CLASSES).contains(&layout.classes(node).take(MIN_UTILITY_CLASSES).count());
    let holder = layout.lineage(node).skip(1).find_map(|outer| layout.classes(outer).next()).filter(|_| !is_named);
    let column = if layout.is_cell(node) { layout.nodes[node].nth } else { 0 };
    format!("{} {tag}.{class} {column}", holder.unwrap_or_default())
}

/// The elements of these members whose insides are too many, or lie too deep, to be compared.
fn not_compared(layout: &Layout, members: &[NodeId]) -> Vec<Gap> {
    let depth = |node: NodeId| layout.lineage(node).take_while(|outer| *outer != members[0]).count();
    let parts = layout.parts_of(members);
    let groups = parts.iter().map(|part| &part.nodes[..]).chain([members]).filter(|nodes| !layout.is_picture(nodes[0]));
    let gap = |nodes: &[NodeId]| {
        let most = if depth(nodes[0]) == MAX_DEPTH_COMPARED { 0 } else { MAX_ITEMS_COMPARED };
        let node = nodes.iter().find(|node| layout.items(**node).len() > most)?;
        Some(Gap::at(
            *node,
            message!("unmeasured-not-compared", items = MAX_ITEMS_COMPARED, depth = MAX_DEPTH_COMPARED),
        ))
    };
    groups.filter_map(gap).collect()
}

/// For a rule that compares widths. It is said only to a caller who asks for that rule at one width.
fn only_in_a_sweep(page: &Page, rule: &str) -> Vec<Gap> {
    if page.options.asked_for != Some(rule) || !page.comparison.all().is_empty() || page.layout.nodes.is_empty() {
        return vec![];
    }
    vec![Gap::at(NodeId::ROOT, message!("unmeasured-needs-sweep"))]
}

/// How far apart the least and the greatest are.
fn spread(values: impl Iterator<Item = f64>) -> f64 {
    let (least, greatest) = values
        .fold((f64::INFINITY, f64::NEG_INFINITY), |(least, greatest), value| (least.min(value), greatest.max(value)));
    greatest - least
}

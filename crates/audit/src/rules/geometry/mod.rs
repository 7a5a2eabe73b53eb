//! The group `layout`: what looks broken. Each rule has examples in `tests/fixtures/rules`.
//!
//! Causes come before their effects. Once a rule has reported an element, later ones report only what is worse.

mod blank_page;
mod clipped_text;
mod collapsed_chart;
mod column_header;
mod covered_text;
mod cramped;
mod empty_card;
mod hidden_content;
mod label_offset;
mod narrow_column;
mod near_miss;
mod off_centre;
mod overflow;
mod ragged_list;
mod sheet_gap;
mod spill;
mod squeezed;
mod text_overlap;
mod uneven_row;
mod wrapped_label;

use crate::rule::Rule;
use layout::Layout;
use protocol::NodeId;

pub(super) const RULES: &[Rule] = &[
    blank_page::RULE,
    overflow::RULE,
    spill::RULE,
    text_overlap::RULE,
    covered_text::RULE,
    clipped_text::RULE,
    wrapped_label::RULE,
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

/// Equal for the elements that one style rule probably shapes.
fn pattern(layout: &Layout, node: NodeId) -> String {
    let (tag, class) = layout.family(node);
    let holder =
        layout.lineage(node).skip(1).find_map(|outer| layout.classes(outer).next()).filter(|_| class.is_empty());
    let column = if layout.is_cell(node) { layout.nodes[node].nth } else { 0 };
    format!("{} {tag}.{class} {column}", holder.unwrap_or_default())
}

/// How far apart the least and the greatest are.
fn spread(values: impl Iterator<Item = f64>) -> f64 {
    let (least, greatest) = values
        .fold((f64::INFINITY, f64::NEG_INFINITY), |(least, greatest), value| (least.min(value), greatest.max(value)));
    greatest - least
}

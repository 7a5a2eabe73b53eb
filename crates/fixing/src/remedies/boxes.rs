//! Remedies in the box of the faulty element itself, and in those that hold it.

use super::{SMALL_GAP, one_line_width};
use crate::{View, peers::peers_of};
use audit::{Breach, Remedy, Severity, spacing};
use layout::{Layout, Role};
use protocol::NodeId;

/// How far above a text the box with its fixed width may be.
const LEVELS_TO_BOX: usize = 3;
/// A fixed width is widened by at most this factor. A longer text is no label.
const MAX_WIDENING: f64 = 2.5;
/// As a share of its width.
const MAX_GROWTH_OF_PANE: f64 = 0.3;
/// A count on an icon is no higher than this.
const MAX_BADGE_HEIGHT: f64 = 28.0;
/// Padding is taken down to the first of these that is smaller, in at most this many boxes.
const TIGHTER_PADDINGS: [f64; 3] = [16.0, 12.0, 8.0];
const MAX_BOXES_TIGHTENED: usize = 3;
const MAX_ROWS_TIGHTENED: usize = 2;
/// The probe reads no more of a text than this, and a title has to hold all of it.
const MAX_TITLE_LETTERS: u32 = 160;

/// A box whose set width is too small for its label gets the width that the longest among its peers needs.
pub(super) fn widening(layout: &Layout, node: NodeId) -> Option<Remedy> {
    let is_fixed = |outer: &NodeId| layout.style(*outer).width.pixels().is_some() && layout.has_text(*outer);
    let fixed = layout.lineage(node).take(LEVELS_TO_BOX).find(is_fixed)?;
    let (rect, set) = (layout.rect(fixed), layout.style(fixed).width.pixels()?);
    if rect.h <= MAX_BADGE_HEIGHT && layout.is_surface(fixed) && layout.paragraphs_in(fixed).len() == 1 {
        let style = format!("width: auto; min-width: {}; padding-inline: 4px; box-sizing: border-box", spacing(rect.w));
        return Some(Remedy::of([(fixed, style)]));
    }
    let shortfall = |peer: NodeId| {
        let of_text =
            |text| one_line_width(layout, text) - layout.content_box(text.block).w.min(layout.content_box(peer).w);
        let shrunk_by = (set - layout.rect(peer).w).max(0.0);
        layout.paragraphs_in(peer).iter().map(of_text).fold(0.0, f64::max) - shrunk_by
    };
    let width = set + peers_of(layout, fixed).into_iter().map(shortfall).fold(0.0, f64::max) + 1.0;
    (width > set + 1.0 && width <= set * MAX_WIDENING)
        .then(|| Remedy::of([(fixed, format!("width: {}; flex-shrink: 0", spacing(width)))]))
}

/// A sidebar or a panel with a set width gets a little more, so that its labels fit on their lines.
pub(super) fn wider_pane(view: &View, breaches: &[&Breach]) -> Option<Remedy> {
    let layout = view.layout;
    let shortfall = |breach: &&Breach| {
        let block = layout.block_of(breach.node);
        let edge = layout.content_box(layout.node(block).parent.unwrap_or(block)).right();
        let of_text = |text: &layout::Paragraph| {
            let widest = text.rows.iter().map(|row| row.w).fold(0.0, f64::max);
            one_line_width(layout, text) - widest + (text.rect().right() - edge).max(0.0)
        };
        layout.paragraphs_in(block).iter().map(of_text).fold(0.0, f64::max)
    };
    let more = breaches.iter().map(shortfall).fold(0.0, f64::max) + SMALL_GAP;
    let widened = |pane: NodeId| {
        let width = layout.rect(pane).w;
        if let Some(set) = layout.style(pane).width.pixels() {
            return Some(Remedy::of([(pane, format!("width: {}", spacing(set + more)))]));
        }
        let grid = layout.node(pane).parent?;
        let tracks = view.cascade.own_winner(grid, "grid-template-columns")?.written.declaration.value;
        let (before, after) = tracks.split_once(&format!("{width}px"))?;
        Some(Remedy::of([(grid, format!("grid-template-columns: {before}{}{after}", spacing(width + more)))]))
    };
    let can_grow = |pane: &NodeId| more > SMALL_GAP && more <= layout.rect(*pane).w * MAX_GROWTH_OF_PANE;
    layout
        .lineage(breaches.first()?.node)
        .filter(can_grow)
        .filter(|pane| layout.rect(*pane).w < layout.viewport.w / 2.0)
        .find_map(widened)
}

fn less_padding(layout: &Layout, node: NodeId) -> Option<(NodeId, String)> {
    let padding = layout.style(node).padding;
    let tighter = TIGHTER_PADDINGS.into_iter().find(|tighter| *tighter < padding.left)?;
    let is_shaped = layout.is_field(node) || layout.is_cell(node) || layout.has_role(node, Role::Pill);
    (padding.left == padding.right && !is_shaped).then(|| (node, format!("padding-inline: {tighter}px")))
}

/// Less padding in the boxes around it, or smaller gaps in the nearest rows.
pub(super) fn tightening(layout: &Layout, node: NodeId) -> Vec<Remedy> {
    // The page's own margin is left alone, since its other sections share that edge.
    let is_inside_card = |outer: &NodeId| layout.lineage(*outer).any(|holder| layout.is_surface(holder));
    let padded = layout.lineage(node).filter(is_inside_card).filter_map(|outer| less_padding(layout, outer));
    let has_gaps = |outer: &NodeId| layout.style(*outer).column_gap > SMALL_GAP && layout.columns(*outer) > 1;
    let rows = layout.lineage(node).filter(has_gaps).take(MAX_ROWS_TIGHTENED);
    let gaps = rows.map(|row| Remedy::of([(row, format!("gap: {SMALL_GAP}px"))]));
    [Remedy::of(padded.take(MAX_BOXES_TIGHTENED))].into_iter().chain(gaps).map(Remedy::scoped).collect()
}

/// For a name or an address that nothing else makes fit. A figure is never cut short.
pub(super) fn truncation(layout: &Layout, breach: &Breach) -> Option<Remedy> {
    let node = breach.node;
    let text = layout.node(node).text.as_ref()?;
    let letters = text.words.chars().filter(|letter| letter.is_alphabetic()).count();
    let is_name = 2 * letters > text.words.chars().count() && text.length <= MAX_TITLE_LETTERS && text.lines.len() == 1;
    let is_plain = layout.children(node).next().is_none() && !layout.is_control(node) && !layout.is_heading(node);
    if breach.severity != Severity::Error || !is_name || !is_plain || layout.is_inline(node) {
        return None;
    }
    let is_item = |outer: &NodeId| {
        layout.node(*outer).parent.is_some_and(|parent| layout.is_flex_row(parent) || layout.is_grid(parent))
    };
    let item = layout.lineage(node).take(LEVELS_TO_BOX).find(is_item).map(|item| (item, "min-width: 0"));
    let own = (node, "overflow: hidden; text-overflow: ellipsis; white-space: nowrap");
    Some(Remedy::of(item.into_iter().chain([own])).truncating(node))
}

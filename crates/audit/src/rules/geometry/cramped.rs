//! Text keeps clear of the edge of its box, and of the text beside it.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Bands, Layout, Paragraph, Role};
use ports::message;
use protocol::{NodeId, Rect};

declare_rule! {
    id: "cramped",
    group: Layout,
    severity: Warning,
    title: message!("cramped-title"),
    explanation: message!("cramped-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "cramped.html",
    check: check,
}

/// Initials and counts fill their circles.
const MAX_INITIALS: u32 = 3;
/// Text that is this much larger than its neighbour is a figure with its unit.
const FIGURE_TO_UNIT: f64 = 1.4;

fn has_sides(layout: &Layout, holder: NodeId) -> bool {
    let edges = layout.rect(holder);
    let style = layout.style(holder);
    let is_band = edges.x <= 0.0 && edges.w >= layout.viewport.w || layout.facts[holder].scroller == Some(holder);
    // A bar that is filled only to hide what scrolls under it has no sides to speak of.
    !is_band && layout.is_surface(holder) && (style.corners[0] > 0.0 || style.drawn_borders()[3])
}

fn against_an_edge(page: &Page, text: &Paragraph) -> Option<Fault> {
    let layout = page.layout;
    let tolerances = page.tolerances();
    let holder = layout.lineage(text.block).find(|outer| {
        layout.is_surface(*outer) || layout.is_moved(*outer) || layout.facts[*outer].scroller == Some(*outer)
    })?;
    let edges = layout.rect(holder);
    let gap = (text.rect().x - edges.x).min(edges.right() - text.rect().right());
    let needed = page.em(tolerances.min_text_gap, text.parts[0]);
    // Further out than this, it spills.
    let touches = (-page.em(tolerances.text_overlap, text.parts[0])..needed).contains(&gap);
    let is_cut = layout
        .fragments_in(text.block)
        .iter()
        .any(|fragment| fragment.whole.beyond(fragment.rect) > tolerances.rounding / 2.0);
    if !touches || is_cut || !has_sides(layout, holder) {
        return None;
    }
    let own = layout.style(holder).padding;
    let padding = (own.left.min(own.right) < needed).then(|| Remedy::of([(holder, "padding-inline: 8px")]));
    let fault = Warning.at(text.block, message!("cramped-edge", holder = layout.name(holder)));
    let fault = fault.caused_by(pattern(layout, holder)).reading(gap.max(0.0).round(), (needed * 10.0).round() / 10.0);
    Some(fault.blaming(holder, "padding-left").trying(padding))
}

fn would_read_as_one(layout: &Layout, one: NodeId, other: NodeId) -> bool {
    let is_figure = |figure, unit| layout.font_size(figure) > layout.font_size(unit) * FIGURE_TO_UNIT;
    let is_parted = layout.is_surface(one) || layout.is_surface(other) || layout.has_overlay_between(one, other);
    layout.are_apart(one, other) && !is_parted && !is_figure(one, other) && !is_figure(other, one)
}

/// `rows` has each line of text, with its block.
fn against_a_neighbour(page: &Page, text: &Paragraph, rows: &Bands<(NodeId, Rect)>) -> Option<Fault> {
    let layout = page.layout;
    let overlap = page.em(page.tolerances().text_overlap, text.parts[0]);
    let needed = page.em(page.tolerances().min_text_gap, text.parts[0]);
    let touches = |row: &Rect| {
        let after = Rect { x: row.right() - overlap, w: needed + overlap, ..*row };
        rows.meeting(after).find(|(other, rect)| {
            let is_on_same_line = layout.shared_area((text.block, after), (*other, *rect)).h > row.h / 2.0;
            rect.x >= after.x && is_on_same_line && would_read_as_one(layout, *other, text.block)
        })
    };
    let (other, _) = text.rows.iter().find_map(touches)?;
    let row = layout.lineage(text.block).find(|outer| layout.subtree(*outer).contains(&other))?;
    let fault = Warning.at(text.block, message!("cramped-neighbour", other = layout.label(other)));
    Some(fault.caused_by(pattern(layout, row)).blaming(row, "gap").trying([Remedy::of([(row, "column-gap: 8px")])]))
}

/// A button or an icon's tile that stands hard against a text in the same row.
fn against_a_box(page: &Page, text: &Paragraph, boxes: &Bands<NodeId>) -> Option<Fault> {
    let layout = page.layout;
    let overlap = page.em(page.tolerances().text_overlap, text.parts[0]);
    let touches = |row: &Rect| {
        let after = Rect { x: row.right() - overlap, w: page.tolerances().rounding + overlap, ..*row };
        boxes.meeting(after).find(|other| {
            let rect = layout.rect(*other);
            let is_on_same_line = layout.shared_area((text.block, after), (*other, rect)).h > row.h / 2.0;
            rect.x >= after.x
                && is_on_same_line
                && layout.are_apart(*other, text.block)
                && !layout.has_overlay_between(*other, text.block)
        })
    };
    let other = text.rows.iter().find_map(touches)?;
    let row = layout.lineage(text.block).find(|outer| layout.subtree(*outer).contains(&other))?;
    let fault = Warning.at(text.block, message!("cramped-box", other = layout.label(other)));
    Some(fault.caused_by(pattern(layout, row)).blaming(row, "gap").trying([Remedy::of([(row, "column-gap: 8px")])]))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_words = |text: &&Paragraph| text.length > MAX_INITIALS && !layout.facts[text.block].is_rotated;
    let texts: Vec<_> = layout.paragraphs().iter().filter(is_words).collect();
    let rows: Bands<_> = texts.iter().flat_map(|text| text.rows.iter().map(|row| (*row, (text.block, *row)))).collect();
    let is_box = |node: &NodeId| {
        let is_part = layout.is_control(*node) || layout.has_role(*node, Role::Pill) || layout.is_icon(*node);
        is_part && layout.is_surface(*node) && !layout.is_moved(*node) && !layout.is_inline(*node)
    };
    let boxes: Bands<_> = layout.shown().filter(is_box).map(|node| (layout.rect(node), node)).collect();
    let fault = |text: &&Paragraph| {
        against_an_edge(page, text)
            .or_else(|| against_a_neighbour(page, text, &rows))
            .or_else(|| against_a_box(page, text, &boxes))
    };
    texts.iter().filter_map(fault).collect()
}

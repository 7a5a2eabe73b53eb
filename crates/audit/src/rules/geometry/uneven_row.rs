//! In cards that stand side by side, the same figure, button or chart is at the same height.

use super::{not_compared, pattern, spread};
use crate::{
    fault::{Fault, Gap},
    remedy::Remedy,
    rule::declare_rule,
    severity::Severity::Warning,
    view::Page,
};
use layout::{Layout, Paragraph, SharedPart};
use ports::message;
use protocol::{NodeId, Rect};

declare_rule! {
    id: "uneven-row",
    group: Layout,
    severity: Warning,
    title: message!("uneven-row-title"),
    explanation: message!("uneven-row-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "uneven-row.html",
    check: check,
    unmeasured: unmeasured,
}

/// Further apart than this, the parts are not read as a line. Cards that differ in height allow less.
const MAX_OFFSET: f64 = 120.0;
const MAX_OFFSET_IF_RAGGED: f64 = 48.0;
/// Cards of one row differ in width by less than this.
const MAX_WIDTH_RATIO: f64 = 1.25;
/// A figure stands out by one of these.
const STRONG_WEIGHT: f64 = 600.0;
const STRONG_SIZE: f64 = 18.0;
/// A button or a chart. A bar without text may be lower.
const MIN_BLOCK_WIDTH: f64 = 60.0;
const MIN_BLOCK_HEIGHT: f64 = 28.0;

/// The eye follows these across a row. It does not follow paragraphs.
fn is_landmark(page: &Page, node: NodeId) -> bool {
    let layout = page.layout;
    let style = layout.style(node);
    let rect = layout.rect(node);
    let is_block = (layout.is_surface(node) || layout.is_picture(node))
        && rect.w >= MIN_BLOCK_WIDTH
        && (rect.h >= MIN_BLOCK_HEIGHT || !layout.has_text(node));
    let is_figure = (style.font_weight >= STRONG_WEIGHT || style.font_size >= STRONG_SIZE)
        && f64::from(layout.facts[node].text_length) <= page.tolerances().max_short_label
        && !layout.is_heading(node)
        && layout.nodes[node]
            .text
            .as_ref()
            .is_some_and(|text| text.words.contains(|letter: char| letter.is_ascii_digit()));
    is_block || is_figure
}

/// `is_level` says that the cards have one height.
fn is_uneven(page: &Page, part: &SharedPart, is_level: bool) -> bool {
    let layout = page.layout;
    let tolerance = page.tolerances().level_offset;
    let edges: [fn(Rect) -> f64; 3] = [|rect| rect.y, |rect| rect.centre().1, Rect::bottom];
    let [top, middle, bottom] = edges.map(|edge| spread(part.nodes.iter().map(|node| edge(layout.rect(*node)))));
    let is_near = top <= if is_level { MAX_OFFSET } else { MAX_OFFSET_IF_RAGGED };
    let is_list_end = part.follows_variation && !is_level;
    let is_first_of_list = !is_level && layout.is_card(part.nodes[0]);
    let is_off = top > tolerance && (is_first_of_list || middle.min(bottom) > tolerance);
    is_near && is_off && !is_list_end && part.nodes.iter().all(|node| is_landmark(page, *node))
}

/// The text whose wrapping has pushed `node` down in its card.
fn wrapped_above<'a>(page: &Page<'a>, card: NodeId, node: NodeId) -> Option<&'a Paragraph> {
    let top = page.layout.rect(node).y + page.tolerances().level_offset;
    let above = page.layout.paragraphs_in(card).iter().filter(|text| text.wraps && text.rect().bottom() <= top);
    above.max_by_key(|text| text.rows.len())
}

fn remedies(layout: &Layout, card: NodeId, node: NodeId, wrapped: Option<&Paragraph>) -> Vec<Remedy> {
    let mut remedies = Vec::new();
    if let Some(text) = wrapped {
        remedies
            .push(Remedy::of([(text.parts[0], format!("display: block; min-height: {}lh", text.rows.len()))]).scoped());
    }
    let Some(part) = layout.lineage(node).find(|outer| layout.nodes[*outer].parent == Some(card)) else {
        return remedies;
    };
    let column = (card, "display: flex; flex-direction: column");
    // The part above takes the spare room, so that the gap between the two stays.
    if let Some(above) = layout.sibling_before(part) {
        remedies.push(Remedy::of([column, (above, "flex-grow: 1")]));
    }
    remedies.push(Remedy::of([column, (part, "margin-top: auto")]));
    remedies
}

fn fault(page: &Page, card: NodeId, node: NodeId, offset: f64) -> Fault {
    let wrapped = wrapped_above(page, card, node);
    let fault = match wrapped {
        Some(text) => Warning.at(text.parts[0], message!("uneven-row-wraps", part = page.layout.label(node), offset)),
        None => Warning.at(node, message!("uneven-row", offset)),
    };
    fault.reading(offset, 0.0).trying(remedies(page.layout, card, node, wrapped))
}

/// The card itself, where a grid's column is only its wrapper.
fn card_in(layout: &Layout, member: NodeId) -> Option<NodeId> {
    if layout.is_card(member) {
        return Some(member);
    }
    match layout.items(member)[..] {
        [only] if layout.is_card(only) => Some(only),
        _ => None,
    }
}

/// Cards with the same parts end at different heights, only because text wraps in some of them.
fn short_cards(page: &Page, members: &[NodeId]) -> Option<Vec<Fault>> {
    let layout = page.layout;
    let cards: Vec<_> = members.iter().map(|member| card_in(layout, *member)).collect::<Option<_>>()?;
    let highest = cards.iter().copied().max_by(|a, b| layout.rect(*a).h.total_cmp(&layout.rect(*b).h))?;
    let lines = |card: NodeId| layout.paragraphs_in(card).iter().map(|text| text.rows.len()).sum::<usize>();
    let fault = |card: &NodeId| {
        let offset = (layout.rect(highest).h - layout.rect(*card).h).round();
        let is_like_highest = layout.paragraphs_in(*card).len() == layout.paragraphs_in(highest).len();
        let is_off = offset > page.tolerances().level_offset && offset <= MAX_OFFSET_IF_RAGGED;
        if !is_off || !is_like_highest || lines(*card) >= lines(highest) {
            return None;
        }
        let fault = Warning.at(*card, message!("uneven-row-height", offset)).caused_by(pattern(layout, members[0]));
        Some(fault.reading(offset, 0.0).trying([Remedy::of([(*card, "height: 100%")])]))
    };
    Some(cards.iter().filter_map(fault).collect())
}

fn in_row(page: &Page, cards: &[NodeId]) -> Vec<Fault> {
    let layout = page.layout;
    let is_level = spread(cards.iter().map(|card| layout.rect(*card).h)) < page.tolerances().edge_offset;
    let Some(part) = layout.parts_of(cards).into_iter().find(|part| is_uneven(page, part, is_level)) else {
        return short_cards(page, cards).unwrap_or_default();
    };
    let top = part.nodes.iter().map(|node| layout.rect(*node).y).fold(f64::INFINITY, f64::min);
    let mut faults = Vec::new();
    for (&card, &node) in cards.iter().zip(&part.nodes) {
        let offset = (layout.rect(node).y - top).round();
        if offset > page.tolerances().level_offset {
            faults.push(fault(page, card, node, offset).caused_by(pattern(layout, cards[0])));
        }
    }
    faults
}

fn is_row_of_cards(layout: &Layout, row: &[NodeId]) -> bool {
    let is_boxed = |member: &NodeId| {
        layout.is_surface(*member) || layout.nodes[*member].parent.is_some_and(|parent| layout.is_grid(parent))
    };
    // Without a box around each, only the same parts make them a set.
    let has_same_parts = |member: &NodeId| {
        layout
            .items(*member)
            .into_iter()
            .map(|item| layout.tag(item))
            .eq(layout.items(row[0]).into_iter().map(|item| layout.tag(item)))
    };
    let is_set = || row.iter().all(|member| layout.is_surface(*member)) || row.iter().all(has_same_parts);
    row.len() > 1 && !layout.is_cell(row[0]) && is_set() && (row.len() > 2 || row.iter().all(is_boxed))
}

fn rows_of_cards<'a>(page: &Page<'a>) -> Vec<&'a [NodeId]> {
    let layout = page.layout;
    let are_beside = |a: &NodeId, b: &NodeId| {
        let [a, b] = [a, b].map(|node| layout.rect(*node));
        (a.y - b.y).abs() < page.tolerances().edge_offset && a.w.max(b.w) < a.w.min(b.w) * MAX_WIDTH_RATIO
    };
    let rows = layout.repeats().iter().flat_map(|members| members.chunk_by(are_beside));
    rows.filter(|row| is_row_of_cards(layout, row)).collect()
}

fn check(page: &Page) -> Vec<Fault> {
    rows_of_cards(page).into_iter().flat_map(|row| in_row(page, row)).collect()
}

fn unmeasured(page: &Page) -> Vec<Gap> {
    rows_of_cards(page).into_iter().flat_map(|row| not_compared(page.layout, row)).collect()
}

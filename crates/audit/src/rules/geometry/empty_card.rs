//! A card that its neighbours stretch is not left half empty.

use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::Layout;
use ports::message;
use protocol::NodeId;

declare_rule! {
    id: "empty-card",
    group: Layout,
    severity: Warning,
    title: message!("empty-card-title"),
    explanation: message!("empty-card-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "empty-card.html",
    check: check,
}

/// A square box that fills this much of the screen's height is a pane.
const PANE_SHARE: f64 = 0.7;
/// So is a rounded one that fills this much.
const ROUNDED_PANE_SHARE: f64 = 0.9;

/// A sidebar, a pane and a board's column are as high as their neighbours on purpose.
fn is_meant_to_stretch(layout: &Layout, card: NodeId) -> bool {
    let share_of_screen = layout.rect(card).h / layout.viewport.h;
    let is_pane = (layout.style(card).corners[0] == 0.0 && layout.content_box(card).h > layout.viewport.h * PANE_SHARE)
        || (ROUNDED_PANE_SHARE..=1.0).contains(&share_of_screen);
    let is_column = layout.items(card).into_iter().any(|item| layout.is_card(item));
    matches!(layout.tag(card), "nav" | "dialog") || is_pane || is_column
}

/// How much is empty at the foot of a card that ends where a neighbour does.
fn empty_height(page: &Page, card: NodeId) -> Option<f64> {
    let layout = page.layout;
    let ends_with_it = |other: NodeId| {
        other != card
            && layout.rect(other).within(layout.rect(card)).w < layout.rect(card).w / 2.0
            && (layout.rect(other).bottom() - layout.rect(card).bottom()).abs() < page.tolerances().edge_offset
    };
    if !layout.children(layout.nodes[card].parent?).any(ends_with_it) {
        return None;
    }
    Some((layout.content_box(card).bottom() - layout.drawn_extent(card)?.bottom()).round())
}

fn fault(page: &Page, card: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let tolerances = page.tolerances();
    let empty = empty_height(page, card)?;
    let allowed = tolerances.max_empty_height.max(layout.content_box(card).h * tolerances.max_empty_share);
    if empty <= allowed || is_meant_to_stretch(layout, card) {
        return None;
    }
    let message = message!("empty-card", empty, height = layout.rect(card).h.round());
    Some(Warning.at(card, message).reading(empty, 0.0).trying([Remedy::of([(card, "align-self: start")]).alone()]))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_high_card =
        |node: &NodeId| layout.is_card(*node) && layout.rect(*node).h > 2.0 * page.tolerances().max_empty_height;
    layout.shown().filter(is_high_card).filter_map(|card| fault(page, card)).collect()
}

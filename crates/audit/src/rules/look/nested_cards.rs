//! A framed card does not lie in another.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use ports::message;
use protocol::NodeId;

declare_rule! {
    id: "nested-cards",
    group: Look,
    severity: Note,
    title: message!("nested-cards-title"),
    explanation: message!("nested-cards-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "nested-cards.html",
    check: check,
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_framed = |node: NodeId| {
        let has_frame = layout.style(node).drawn_borders() == [true; 4] || !layout.style(node).shadows.is_empty();
        has_frame
            && layout.is_card(node)
            && !layout.is_control(node)
            && !layout.is_detached(node)
            && layout.rect(node).h < layout.viewport.h
    };
    let is_nested = |node: &NodeId| is_framed(*node) && layout.lineage(*node).skip(1).any(is_framed);
    layout.shown().filter(is_nested).map(|node| Note.at(node, message!("nested-cards"))).collect()
}

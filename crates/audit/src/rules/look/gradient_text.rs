//! Letters are not filled with a gradient.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use ports::message;
use protocol::NodeId;

declare_rule! {
    id: "gradient-text",
    group: Look,
    severity: Note,
    title: message!("gradient-text-title"),
    explanation: message!("gradient-text-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "gradient-text.html",
    check: check,
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let has_it = |node: &NodeId| layout.style(*node).background_fills_text && layout.style(*node).gradient.is_some();
    layout
        .shown()
        .filter(has_it)
        .map(|node| Note.at(node, message!("gradient-text")).blaming(node, "background-image"))
        .collect()
}

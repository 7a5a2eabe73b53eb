//! A card has no coloured stripe down one side.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use ports::message;
use protocol::NodeId;

declare_rule! {
    id: "side-stripe",
    group: Look,
    severity: Note,
    title: message!("side-stripe-title"),
    explanation: message!("side-stripe-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "side-stripe.html",
    check: check,
}

/// A border with less chroma or alpha than this looks neutral.
const MIN_CHROMA: f32 = 0.06;
const MIN_ALPHA: f32 = 0.5;
const HAIRLINE: f64 = 1.0;

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let has_it = |node: &NodeId| {
        let style = layout.style(*node);
        let is_coloured =
            style.border_colour.left.is_some_and(|colour| colour.alpha > MIN_ALPHA && colour.chroma() > MIN_CHROMA);
        style.border.left >= page.tolerances().stripe_width
            && style.border.right <= HAIRLINE
            && is_coloured
            && layout.is_card(*node)
    };
    layout
        .shown()
        .filter(has_it)
        .map(|node| Note.at(node, message!("side-stripe")).blaming(node, "border-left"))
        .collect()
}

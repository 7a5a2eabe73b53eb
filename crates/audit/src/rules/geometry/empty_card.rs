//! A card that its neighbours stretch is not left half empty.

use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use ports::message;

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

const EMPTY_SHARE: f64 = 0.36;
const LEAST_EMPTY: f64 = 110.0;

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |card: usize| {
        let (rect, row) = (layout.content_box(card), layout.nodes[card].parent?);
        let is_beside =
            |other: usize| other != card && (layout.rect(other).bottom() - layout.rect(card).bottom()).abs() < 2.0;
        let empty = (rect.bottom() - layout.drawn_extent(card)?.bottom()).round();
        // A sidebar, a pane and a board's column are as high as their neighbours on purpose.
        let is_pane = matches!(layout.tag(card), "nav" | "dialog")
            || layout.style(card).corners[0] == 0.0 && rect.h > layout.viewport.h * 0.7;
        let is_column = layout.items(card).into_iter().any(|item| layout.is_card(item));
        (empty > LEAST_EMPTY.max(rect.h * EMPTY_SHARE) && layout.children(row).any(is_beside) && !is_pane && !is_column)
            .then(|| {
                let message = message!("empty-card", empty, height = layout.rect(card).h.round());
                Warning.at(card, message).reading(empty, 0.0).trying([Remedy::of([(card, "align-self: start")])])
            })
    };
    layout
        .shown()
        .filter(|node| layout.is_card(*node) && layout.rect(*node).h > 2.0 * LEAST_EMPTY)
        .filter_map(fault)
        .collect()
}

//! No surface has the violet gradient of a generated page.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use ports::message;
use styles::Literal;

declare_rule! {
    id: "violet-gradient",
    group: Look,
    severity: Note,
    title: message!("violet-gradient-title"),
    explanation: message!("violet-gradient-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "violet-gradient.html",
    check: check,
}

/// In OKLCH, from indigo to purple.
const HUES: std::ops::Range<f32> = 272.0..325.0;

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_violet = |literal: &Literal| matches!(literal, Literal::Colour(colour) if colour.alpha > 0.5 && colour.chroma() > 0.11 && HUES.contains(&colour.hue()));
    let has_it = |node: &usize| {
        let image = &layout.look(*node).background_image;
        layout.rect(*node).w > 64.0 && image.contains("gradient") && styles::literals(image).iter().any(is_violet)
    };
    layout
        .shown()
        .filter(has_it)
        .map(|node| Note.at(node, message!("violet-gradient")).blaming(node, "background-image"))
        .collect()
}

//! No surface has the violet gradient of a generated page.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use ports::message;
use protocol::NodeId;
use styles::Colour;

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
/// A paler colour is only a tint.
const MIN_CHROMA: f32 = 0.11;
const MIN_ALPHA: f32 = 0.5;
/// An avatar or a logo may have any colours.
const MAX_LOGO_WIDTH: f64 = 64.0;

fn is_violet(colour: &Colour) -> bool {
    colour.alpha > MIN_ALPHA && colour.chroma() > MIN_CHROMA && HUES.contains(&colour.hue())
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let has_it = |node: &NodeId| {
        layout.rect(*node).w > MAX_LOGO_WIDTH && layout.style(*node).gradient.iter().flatten().any(is_violet)
    };
    let fault = |node| Note.at(node, message!("violet-gradient")).blaming(node, "background-image");
    layout.shown().filter(has_it).map(fault).collect()
}

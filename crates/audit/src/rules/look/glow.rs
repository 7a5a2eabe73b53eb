//! Nothing has a coloured glow.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use layout::Shadow;
use ports::message;
use protocol::NodeId;

declare_rule! {
    id: "glow",
    group: Look,
    severity: Note,
    title: message!("glow-title"),
    explanation: message!("glow-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "glow.html",
    check: check,
}

/// A shadow with less chroma or alpha than this looks neutral.
const MIN_CHROMA: f32 = 0.1;
const MIN_ALPHA: f32 = 0.3;

fn glowing_property(page: &Page, node: NodeId) -> Option<&'static str> {
    let is_glow = |shadow: &Shadow| {
        shadow.blur >= page.tolerances().glow_blur
            && shadow.colour.is_some_and(|colour| colour.chroma() > MIN_CHROMA && colour.alpha >= MIN_ALPHA)
    };
    let style = page.layout.style(node);
    if style.shadows.iter().any(is_glow) {
        Some("box-shadow")
    } else if page.layout.nodes[node].text.is_some() && style.text_shadows.iter().any(is_glow) {
        Some("text-shadow")
    } else {
        None
    }
}

fn check(page: &Page) -> Vec<Fault> {
    let fault = |node: NodeId| {
        glowing_property(page, node).map(|property| Note.at(node, message!("glow")).blaming(node, property))
    };
    page.layout.shown().filter_map(fault).collect()
}

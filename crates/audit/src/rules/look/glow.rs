//! Nothing has a coloured glow.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use layout::{pixels, split_outside_brackets};
use ports::message;
use styles::Colour;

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

const LEAST_BLUR: f64 = 12.0;

/// A computed shadow is its colour, two offsets and its blur.
fn is_glow(shadow: &str) -> bool {
    let [colour, _, _, blur, ..] = split_outside_brackets(shadow, ' ')[..] else { return false };
    pixels(blur) >= LEAST_BLUR
        && Colour::parse(colour).is_some_and(|colour| colour.chroma() > 0.1 && colour.alpha >= 0.3)
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |node: usize| {
        let text_shadow = layout.nodes[node].text.as_ref().map_or("", |_| &layout.look(node).text_shadow);
        let shadows = [("box-shadow", layout.look(node).shadow.as_str()), ("text-shadow", text_shadow)];
        let (property, _) =
            shadows.into_iter().find(|(_, shadows)| split_outside_brackets(shadows, ',').into_iter().any(is_glow))?;
        Some(Note.at(node, message!("glow")).blaming(node, property))
    };
    layout.shown().filter_map(fault).collect()
}

//! Text reaches WCAG 2's AA ratio against what is really behind it.

use super::{Fault, Page};
use crate::{
    Severity::Error,
    backdrop::{Backdrop, Reading},
};
use layout::Layout;
use ports::{Message, message};
use std::collections::HashMap;
use styles::Colour;

/// Text is large from 24 px, or from 18.66 px in bold.
pub(crate) fn contrast_limit(layout: &Layout, node: usize) -> f64 {
    let is_bold = layout.look(node).font_weight.parse().is_ok_and(|weight: f64| weight >= 700.0);
    if layout.font_size(node) >= if is_bold { 18.66 } else { 24.0 } { 3.0 } else { 4.5 }
}

pub(super) fn check(page: &Page) -> Vec<Fault> {
    let tokens = page.sources.colour_tokens();
    let inks = page.sources.declarations().filter(|written| matches!(written.declaration.name, "color" | "fill"));
    let inks: Vec<_> = inks.map(|written| written.declaration.value).collect();
    let mut fixes = HashMap::new();
    let fault = |reading: &Reading| {
        let limit = contrast_limit(page.layout, reading.node);
        let (ratio, backdrop) = reading.contrast_of(reading.colour).filter(|(ratio, _)| *ratio < limit)?;
        let ratio = (ratio * 100.0).floor() / 100.0;
        let is_flat = matches!(reading.backdrop, Backdrop::Flat(_));
        let behind = if is_flat {
            Message::Verbatim(backdrop.hex())
        } else {
            message!("contrast-picture-behind-worst", colour = backdrop.hex())
        };
        let is_faded = page.layout.facts[reading.node].opacity < 1.0;
        let cause = format!(
            "{} {} {limit} {is_faded}",
            reading.written.hex(),
            if is_flat { backdrop.hex() } else { "picture".into() }
        );
        let fix: &Message =
            fixes.entry((cause.clone(), backdrop.bytes())).or_insert_with(|| fix(reading, backdrop, limit, is_faded));
        let mut alike: Vec<_> = tokens.iter().filter(|(_, colour, _)| colour.hex() == reading.written.hex()).collect();
        // Two tokens may share a value, and changing the wrong one would repaint something else.
        if alike.len() > 1 {
            alike.retain(|(name, ..)| inks.iter().any(|ink| ink.split(['(', ')', ',', ' ']).any(|word| word == *name)));
        }
        let names: Vec<_> = alike.iter().take(3).map(|(name, _, source)| format!("{name}, {source}")).collect();
        let token = if names.is_empty() { String::new() } else { format!(" ({})", names.join(" / ")) };
        let message = message!("contrast-needs", colour = reading.written.hex(), token, behind, ratio, limit, fix);
        Some(Error.at(reading.node, message).caused_by(cause).reading(ratio, limit))
    };
    page.readings.iter().filter_map(fault).collect()
}

fn fix(reading: &Reading, backdrop: Colour, limit: f64, is_faded: bool) -> Message {
    let passes = |colour: Colour| {
        colour.contrast_on(backdrop) >= limit && reading.contrast_of(colour).is_some_and(|(ratio, _)| ratio >= limit)
    };
    match reading.colour.over(backdrop).nearest(passes) {
        Some(colour) if is_faded => message!("contrast-use-without-opacity", colour = colour.hex()),
        Some(colour) => message!("contrast-use", colour = colour.hex()),
        None => message!("contrast-no-colour-passes-all"),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Pixels, example::*};

    #[test]
    fn passes() {
        page([text("Body", "color: #767676"), text("Large", "color: #949494; font-size: 24px")]).passes();
        page([tag("div").styled("background-color: oklch(0.2 0.05 260)").child(text("Light", "color: #fffc"))])
            .passes();
        page([
            text("Hidden", "color: #eee; visibility: hidden"),
            text("Decoration", "color: #eee").with("aria-hidden", "true"),
            text("Disabled", "color: #eee").changed(|node| node.is_inactive = true),
            text("For screen readers", "color: #eee; overflow-x: hidden; overflow-y: hidden").at(0.0, 0.0, 1.0, 1.0),
            text("·", "color: #eee"),
        ])
        .passes();
    }

    #[test]
    fn fails() {
        page([text("One", "color: #999"), text("Two", "color: #999")])
            .file("css/token.css", ":root {\n--muted: #999 }")
            .fails(
                "contrast",
                "(+1 like it): #999999 (--muted, css/token.css:2) on #ffffff is 2.84:1, and needs 4.5:1. Use #767676.",
            );
        page([tag("div").styled("background-color: #000; opacity: 0.4").child(text("Faded", "color: #fff"))])
            .fails("contrast", "on #999999 is 2.84:1");
        page([text("One", "color: #999")])
            .file("css/a.css", ":root { --line: #999;\n--ink: #999 } p { color: var(--ink) }")
            .fails("contrast", "#999999 (--ink, css/a.css:2) on");
    }

    #[test]
    fn a_picture_is_sampled_or_else_unmeasured() {
        let mut example = page([text("Hero", "color: #fff; background-image: linear-gradient(black, white)")]);
        assert_eq!(example.audit().unmeasured.len(), 1);
        example.evidence.backdrop = Some(Pixels::painted(example.measured.page, |x| [(x / 2) as u8; 3]));
        example.passes();
        example.evidence.backdrop = Some(Pixels::painted(example.measured.page, |x| [(x * 2).min(255) as u8; 3]));
        example.fails("contrast", "put a scrim");
        assert_eq!(example.audit().unmeasured.len(), 0);
    }
}

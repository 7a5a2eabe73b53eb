//! Text reaches WCAG 2's AA ratio against what is really behind it.

use crate::{
    backdrop::{Backdrop, Reading},
    fault::{Blame, Fault, Gap},
    remedy::Remedy,
    rule::declare_rule,
    severity::Severity::Error,
    view::Page,
};
use layout::{Layout, Written};
use ports::{Message, message};
use std::collections::HashMap;
use styles::Colour;

declare_rule! {
    id: "contrast",
    group: Access,
    severity: Error,
    title: message!("contrast-title"),
    explanation: message!("contrast-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "contrast.html",
    check: check,
    unmeasured: unmeasured,
}

/// Says where a colour's token is set, if it comes from one.
fn token(origin: Option<&Written>) -> Message {
    match origin.filter(|written| written.declaration.name.starts_with("--")) {
        Some(Written { declaration, source, .. }) => {
            message!("contrast-token", name = declaration.name, file = source.file, line = source.line)
        }
        None => Message::default(),
    }
}

/// A light label on a coloured button is better left light. Gives the button, and the colour that it needs.
fn darker_ground(layout: &Layout, reading: &Reading, backdrop: Colour, limit: f64) -> Option<(usize, Colour)> {
    let ground = layout.lineage(reading.node).find(|outer| layout.background(*outer).alpha > 0.0)?;
    let is_light_on_colour =
        reading.colour.luminance() > 0.8 && backdrop.chroma() > 0.05 && backdrop.luminance() < 0.55;
    if !is_light_on_colour || !layout.background(ground).is_opaque() {
        return None;
    }
    Some((ground, backdrop.nearest(|other| reading.colour.contrast_on(other) >= limit)?))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let mut inks = HashMap::new();
    let fault = |reading: &Reading| {
        let (node, limit) = (reading.node, reading.limit);
        let (ratio, backdrop) = reading.contrast_of(reading.colour).filter(|(ratio, _)| *ratio < limit)?;
        let ratio = (ratio * 100.0).floor() / 100.0;
        let (is_flat, is_faded) = (matches!(reading.backdrop, Backdrop::Flat(_)), layout.facts[node].opacity < 1.0);
        let behind = if is_flat {
            Message::Verbatim(backdrop.hex())
        } else {
            message!("contrast-picture-behind-worst", colour = backdrop.hex())
        };
        let ground = if is_flat { backdrop.hex() } else { "picture".into() };
        let pair = format!("{} {ground} {limit} {is_faded}", reading.written.hex());
        let ink =
            *inks.entry((pair.clone(), backdrop.bytes())).or_insert_with(|| nearest_ink(reading, backdrop, limit));
        let darker = if is_flat && !is_faded { darker_ground(layout, reading, backdrop, limit) } else { None };

        let text = layout.nodes[node].text.as_ref()?;
        let property = if text.scale.is_some() { "fill" } else { "color" };
        // A placeholder's colour comes from a rule of its own.
        let ink_origin = page.cascade.origin(node, property).filter(|_| text.colour.is_none());
        let (origin, colour, fix) = match (darker, ink) {
            (Some((ground, colour)), _) => {
                let origin = page.cascade.origin(ground, "background-color");
                let fix = message!("contrast-darken-ground", colour = colour.hex(), token = token(origin.as_ref()));
                (origin, Some(colour), fix)
            }
            _ if !is_flat && reading.colour.luminance() > 0.8 => (None, None, message!("contrast-darken-picture")),
            (_, Some(ink)) if is_faded => (None, None, message!("contrast-use-without-opacity", colour = ink.hex())),
            (_, Some(ink)) => (ink_origin.clone(), Some(ink), message!("contrast-use", colour = ink.hex())),
            (_, None) => (None, None, message!("contrast-no-colour-passes-all")),
        };
        let named = token(origin.as_ref());
        let own = if text.colour.is_some() {
            Message::Verbatim(" (::placeholder)".into())
        } else {
            token(ink_origin.as_ref())
        };
        let message =
            message!("contrast-needs", colour = reading.written.hex(), token = own, behind, ratio, limit, fix);
        // One token on several grounds is one cause, and the worst ground speaks for it.
        let cause = if named == Message::default() || !is_flat {
            pair
        } else {
            format!("{named} {}", reading.colour.luminance() > backdrop.luminance())
        };
        let plain = origin.as_ref().filter(|origin| is_flat && Colour::parse(origin.declaration.value).is_some());
        let remedy = plain.zip(colour).map(|(origin, colour)| Remedy::revalue(origin, colour.hex()));
        let fault = Error.at(node, message).caused_by(cause).reading(ratio, limit).trying(remedy);
        Some(Fault { blame: origin.map(|origin| Blame::Declaration(origin.source)), ..fault })
    };
    page.readings.iter().filter_map(fault).collect()
}

fn unmeasured(page: &Page) -> Vec<Gap> {
    let gap = |reading: &Reading| match &reading.backdrop {
        Backdrop::Unknown(why) => Some(Gap::at(reading.node, why.clone())),
        Backdrop::Flat(_) | Backdrop::Sampled(_) => None,
    };
    page.readings.iter().filter_map(gap).collect()
}

fn nearest_ink(reading: &Reading, backdrop: Colour, limit: f64) -> Option<Colour> {
    reading.colour.over(backdrop).nearest(|colour| {
        colour.contrast_on(backdrop) >= limit && reading.contrast_of(colour).is_some_and(|(ratio, _)| ratio >= limit)
    })
}

#[cfg(test)]
mod tests {
    use crate::example::*;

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
            .fails("contrast", "(+1 like it): #999999 on #ffffff is 2.84:1, and needs 4.5:1. Use #767676.");
        page([tag("div").styled("background-color: #000; opacity: 0.4").child(text("Faded", "color: #fff"))])
            .fails("contrast", "on #999999 is 2.84:1");
    }

    #[test]
    fn a_picture_is_sampled_or_else_unmeasured() {
        let mut example = page([text("Hero", "color: #fff; background-image: linear-gradient(black, white)")]);
        assert_eq!(example.audit().unmeasured.len(), 1);
        example.paint_backdrop(|x| (x / 2) as u8);
        example.passes();
        example.paint_backdrop(|x| (x * 2).min(255) as u8);
        example.fails("contrast", "put a scrim");
        assert_eq!(example.audit().unmeasured.len(), 0);
    }
}

//! Text reaches WCAG 2's AA ratio against what is really behind it.

use crate::{
    backdrop::{Backdrop, Reading},
    fault::{Blame, Fault, Gap},
    interactions,
    remedy::{NewColour, Remedy},
    rule::declare_rule,
    severity::Severity::Error,
    view::Page,
};
use layout::{Layout, Written};
use ports::{Message, message};
use protocol::NodeId;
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

/// In luminance: text above the first is light, and a ground below the second can be darkened to suit it.
const LIGHT_TEXT: f64 = 0.8;
const MAX_GROUND_TO_DARKEN: f64 = 0.55;
/// A ground with less chroma than this is grey.
const MIN_GROUND_CHROMA: f32 = 0.05;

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
fn darker_ground(layout: &Layout, reading: &Reading, backdrop: Colour, limit: f64) -> Option<(NodeId, Colour)> {
    let ground = layout.lineage(reading.node).find(|outer| layout.background(*outer).alpha > 0.0)?;
    let is_light_on_colour = reading.colour.luminance() > LIGHT_TEXT
        && backdrop.chroma() > MIN_GROUND_CHROMA
        && backdrop.luminance() < MAX_GROUND_TO_DARKEN;
    if !is_light_on_colour || !layout.background(ground).is_opaque() {
        return None;
    }
    Some((ground, backdrop.nearest(|other| reading.colour.contrast_on(other) >= limit)?))
}

/// A text that is too faint.
struct Weak<'a> {
    reading: &'a Reading,
    ratio: f64,
    /// Where the text is faintest.
    backdrop: Colour,
    is_flat: bool,
    is_faded: bool,
    /// The declaration that holds the text's colour.
    origin: Option<Written<'a>>,
    is_placeholder: bool,
}

/// What to change, and the declaration and the colour if it is just that.
struct Advice<'a> {
    message: Message,
    origin: Option<Written<'a>>,
    colour: Option<Colour>,
    /// The element and the property, which a utility class may set.
    target: Option<(NodeId, &'static str)>,
}

/// In an app, a library's rule that we cannot read may lie between an element and the rule that it seems to inherit.
fn origin_of<'a>(page: &Page<'a>, node: NodeId, property: &str) -> Option<Written<'a>> {
    if !page.sources.has_lines() {
        page.cascade.cause(page.layout, node, property)?;
    }
    page.cascade.origin(node, property)
}

impl<'a> Weak<'a> {
    fn of(page: &Page<'a>, reading: &'a Reading) -> Option<Self> {
        let (ratio, backdrop) = reading.contrast_of(reading.colour).filter(|(ratio, _)| *ratio < reading.limit)?;
        let text = page.layout.nodes[reading.node].text.as_ref()?;
        let property = if text.scale.is_some() { "fill" } else { "color" };
        let is_placeholder = text.colour.is_some();
        Some(Self {
            reading,
            ratio: (ratio * 100.0).floor() / 100.0,
            backdrop,
            is_flat: matches!(reading.backdrop, Backdrop::Flat(_)),
            is_faded: page.layout.facts[reading.node].opacity < 1.0,
            // A placeholder's colour comes from a rule of its own.
            origin: if is_placeholder { None } else { origin_of(page, reading.node, property) },
            is_placeholder,
        })
    }

    /// Equal for the texts that have one colour on one ground.
    fn pair(&self) -> String {
        let ground = if self.is_flat { self.backdrop.hex() } else { "picture".into() };
        format!("{} {ground} {} {}", self.reading.written.hex(), self.reading.limit, self.is_faded)
    }

    /// `ink` is the nearest colour of the text that would pass.
    fn advice(&self, page: &Page<'a>, ink: Option<Colour>) -> Advice<'a> {
        let Self { reading, backdrop, .. } = *self;
        if self.is_flat
            && !self.is_faded
            && let Some((ground, colour)) = darker_ground(page.layout, reading, backdrop, reading.limit)
        {
            let origin = page.cascade.origin(ground, "background-color");
            let message = message!("contrast-darken-ground", colour = colour.hex(), token = token(origin.as_ref()));
            return Advice { message, origin, colour: Some(colour), target: Some((ground, "background-color")) };
        }
        let only_words = |message| Advice { message, origin: None, colour: None, target: None };
        match ink {
            _ if !self.is_flat && reading.colour.luminance() > LIGHT_TEXT => {
                only_words(message!("contrast-darken-picture"))
            }
            Some(ink) if self.is_faded => only_words(message!("contrast-use-without-opacity", colour = ink.hex())),
            Some(ink) => Advice {
                message: message!("contrast-use", colour = ink.hex()),
                origin: self.origin.clone(),
                colour: Some(ink),
                target: if self.is_placeholder { None } else { Some((reading.node, "color")) },
            },
            None => only_words(message!("contrast-no-colour-passes-all")),
        }
    }

    fn message(&self, fix: &Message) -> Message {
        let behind = if self.is_flat {
            Message::Verbatim(self.backdrop.hex())
        } else {
            message!("contrast-picture-behind-worst", colour = self.backdrop.hex())
        };
        let token = if self.is_placeholder {
            Message::Verbatim(" (::placeholder)".into())
        } else {
            token(self.origin.as_ref())
        };
        let colour = self.reading.written.hex();
        message!("contrast-needs", colour, token, behind, ratio = self.ratio, limit = self.reading.limit, fix)
    }

    /// One token on several grounds is one cause, and the worst ground speaks for it.
    fn cause(&self, advice: &Advice) -> String {
        match &advice.origin {
            Some(Written { declaration, source, .. }) if self.is_flat && declaration.name.starts_with("--") => {
                let is_lighter = self.reading.colour.luminance() > self.backdrop.luminance();
                format!("{} {source} {is_lighter}", declaration.name)
            }
            _ => self.pair(),
        }
    }

    fn remedy(&self, page: &Page, advice: &Advice) -> Option<Remedy> {
        let Self { reading, backdrop, is_placeholder, .. } = *self;
        let (node, property) = advice.target.unwrap_or((reading.node, "color"));
        let is_in_drawing = page.layout.nodes[node].text.as_ref().is_some_and(|text| text.scale.is_some());
        Some(Remedy::Colour(NewColour {
            node,
            property: if is_in_drawing { "fill" } else { property },
            is_of_placeholder: is_placeholder && property == "color",
            colour: advice.colour?,
            against: if property == "color" { backdrop } else { reading.colour },
            min_contrast: reading.limit,
        }))
    }
}

fn weak_texts(page: &Page) -> Vec<Fault> {
    // Searching for a colour is slow, and many texts share one.
    let mut inks = HashMap::new();
    let fault = |weak: Weak| {
        let Weak { reading, backdrop, .. } = weak;
        let ink = *inks
            .entry((weak.pair(), backdrop.bytes()))
            .or_insert_with(|| nearest_ink(reading, backdrop, reading.limit));
        let advice = weak.advice(page, ink);
        let fault = Error.at(reading.node, weak.message(&advice.message)).caused_by(weak.cause(&advice));
        let fault = fault.reading(weak.ratio, reading.limit).in_variant(weak.pair()).trying(weak.remedy(page, &advice));
        if let Some((node, property)) = advice.target
            && page.cascade.class_cause(page.layout, node, property).is_some()
        {
            return fault.blaming(node, property);
        }
        Fault { blame: advice.origin.map(|origin| Blame::Declaration(origin.source)), ..fault }
    };
    page.readings.iter().filter_map(|reading| Weak::of(page, reading)).map(fault).collect()
}

fn check(page: &Page) -> Vec<Fault> {
    let mut faults = weak_texts(page);
    faults.extend(interactions::faults(page, weak_texts));
    faults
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
    fn text_that_only_a_screen_reader_skips_is_checked() {
        page([text("4.9 of 5", "color: #999").with("aria-hidden", "true")]).fails("contrast", "2.84:1");
        page([text("home", "color: #999; font-family: Material Icons").with("aria-hidden", "true")]).passes();
    }

    #[test]
    fn the_label_of_a_disabled_control_may_be_faint() {
        let field = |is_disabled| {
            tag("input").with("id", "gift").changed(|node| (node.is_inactive, node.is_named) = (is_disabled, true))
        };
        let label = || tag("label").saying("Gift wrap").styled("color: #999");
        page([field(true), label().with("for", "gift")]).passes();
        page([label().child(field(true))]).passes();
        page([field(false), label().with("for", "gift")]).fails("contrast", "2.84:1");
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

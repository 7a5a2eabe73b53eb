//! The properties by which two parts are compared.

use crate::{
    DrawnPage,
    frames::{Border, cast_shadows, frame_of},
    part::{PartId, Shape},
};
use layout::BorderStyle;
use ports::{Message, excerpt, message};
use protocol::NodeId;
use styles::Colour;

/// In any channel. Less is rounding.
const COLOUR_TOLERANCE: u8 = 2;
const PIXEL_TOLERANCE: f64 = 0.15;
/// In characters.
const MAX_WORDS: usize = 120;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Property {
    Background,
    BackgroundImage,
    Shadow,
    /// One side, counted clockwise from the top, or all four.
    Border(Option<usize>),
    /// One corner, counted clockwise from the top left, or all four.
    Radius(Option<usize>),
    Size,
    Colour,
    FontSize,
    FontWeight,
    Font,
    FontStyle,
    Case,
    Decoration,
    LetterSpacing,
    LineHeight,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Value {
    Colour(Colour),
    Pixels(f64),
    Words(String),
}

impl Property {
    pub fn name(self) -> Message {
        match self {
            Self::Background => message!("look-background"),
            Self::BackgroundImage => message!("look-background-image"),
            Self::Shadow => message!("look-shadow"),
            Self::Border(None) => message!("look-border"),
            Self::Border(Some(0)) => message!("look-border-top"),
            Self::Border(Some(1)) => message!("look-border-right"),
            Self::Border(Some(2)) => message!("look-border-bottom"),
            Self::Border(Some(_)) => message!("look-border-left"),
            Self::Radius(None) => message!("look-radius"),
            Self::Radius(Some(0)) => message!("look-radius-top-left"),
            Self::Radius(Some(1)) => message!("look-radius-top-right"),
            Self::Radius(Some(2)) => message!("look-radius-bottom-right"),
            Self::Radius(Some(_)) => message!("look-radius-bottom-left"),
            Self::Size => message!("look-size"),
            Self::Colour => message!("look-colour"),
            Self::FontSize => message!("look-font-size"),
            Self::FontWeight => message!("look-font-weight"),
            Self::Font => message!("look-font"),
            Self::FontStyle => message!("look-font-style"),
            Self::Case => message!("look-case"),
            Self::Decoration => message!("look-decoration"),
            Self::LetterSpacing => message!("look-letter-spacing"),
            Self::LineHeight => message!("look-line-height"),
        }
    }

    /// Whether it changes how much room the part takes. A border's width is judged by the part's size.
    pub fn takes_room(self) -> bool {
        matches!(
            self,
            Self::Size
                | Self::FontSize
                | Self::FontWeight
                | Self::Font
                | Self::FontStyle
                | Self::Case
                | Self::LetterSpacing
        )
    }

    /// Whether a record may show its status by it.
    pub fn may_show_status(self) -> bool {
        self == Self::FontWeight || !self.takes_room()
    }
}

impl Value {
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Colour(one), Self::Colour(other)) => [Colour::WHITE, Colour::BLACK].into_iter().all(|ground| {
                let [one, other] = [one, other].map(|colour| colour.over(ground).bytes());
                one.iter().zip(other).all(|(one, other)| one.abs_diff(other) <= COLOUR_TOLERANCE)
            }),
            (Self::Pixels(one), Self::Pixels(other)) => (one - other).abs() < PIXEL_TOLERANCE,
            _ => self == other,
        }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Colour(colour) if colour.alpha == 0.0 => write!(f, "none"),
            Self::Colour(colour) => write!(f, "{}", colour.hex()),
            Self::Pixels(pixels) => write!(f, "{} px", (pixels * 100.0).round() / 100.0),
            Self::Words(words) => write!(f, "{}", excerpt(words, MAX_WORDS)),
        }
    }
}

/// One property if both pages have four equal values, as CSS would write them, and else four.
fn sides(property: fn(Option<usize>) -> Property, values: [String; 4], other: [String; 4]) -> Vec<(Property, Value)> {
    let is_uniform = |values: &[String; 4]| values.iter().all(|value| *value == values[0]);
    if is_uniform(&values) && is_uniform(&other) {
        return vec![(property(None), Value::Words(values[0].clone()))];
    }
    values.into_iter().enumerate().map(|(side, value)| (property(Some(side)), Value::Words(value))).collect()
}

fn words(text: impl ToString) -> Value {
    Value::Words(text.to_string())
}

/// The other page, and the part that this one is compared with.
type Other<'a> = (&'a DrawnPage<'a>, PartId);

impl DrawnPage<'_> {
    fn borders(&self, part: PartId) -> [String; 4] {
        frame_of(self.layout, self.parts[part].painter).map(|border| match border {
            None => "none".into(),
            Some(Border { width, colour, style: BorderStyle::Solid }) => format!("{width} px {}", colour.hex()),
            Some(Border { width, colour, style }) => format!("{width} px {style} {}", colour.hex()),
        })
    }

    /// The family that a text is drawn in.
    pub(crate) fn font(&self, part: PartId) -> &str {
        let node = self.parts[part].node;
        let drawn = self.layout.node(node).text.as_ref().and_then(|text| text.font.as_deref());
        drawn.unwrap_or(&self.layout.style(node).font_family)
    }

    /// As it is drawn. A library may shrink a label with a transform.
    pub(crate) fn font_size(&self, part: PartId) -> f64 {
        let node = self.parts[part].node;
        let scale_of = |outer: NodeId| {
            let mut numbers = self.layout.look(outer).transform.strip_prefix("matrix(")?.split(", ");
            let (across, skew) = (numbers.next()?.parse::<f64>().ok()?, numbers.next()?.parse::<f64>().ok()?);
            Some(across.hypot(skew))
        };
        let is_in_drawing = self.layout.node(node).text.as_ref().is_some_and(|text| text.scale.is_some());
        let scale: f64 = if is_in_drawing { 1.0 } else { self.layout.lineage(node).filter_map(scale_of).product() };
        (self.layout.font_size(node) * scale * 10.0).round().max(1.0) / 10.0
    }

    fn corners(&self, part: PartId, (other, other_part): Other) -> [String; 4] {
        let rect = self.parts[part].rect;
        let corners = self.layout.style(self.parts[part].painter).corners;
        // The same radius may stop being full when the box grows.
        let is_same = corners == other.layout.style(other.parts[other_part].painter).corners;
        let is_full = |radius: f64| !is_same && radius * 2.0 >= rect.w.min(rect.h);
        corners.map(|radius| if is_full(radius) { "full".into() } else { format!("{} px", radius.round()) })
    }

    fn radii(&self, part: PartId, (other, other_part): Other) -> Vec<(Property, Value)> {
        sides(Property::Radius, self.corners(part, (other, other_part)), other.corners(other_part, (self, part)))
    }

    fn text_properties(&self, part: PartId) -> Vec<(Property, Value)> {
        let own = &self.parts[part];
        let style = self.layout.style(own.node);
        let look = self.layout.look(own.node);
        vec![
            (Property::Colour, Value::Colour(own.colour)),
            (Property::FontSize, Value::Pixels(self.font_size(part))),
            (Property::FontWeight, words(style.font_weight)),
            (Property::Font, words(self.font(part))),
            (Property::FontStyle, words(&look.font_style)),
            (Property::Case, words(style.text_transform)),
            (Property::Decoration, words(&look.text_decoration)),
            (Property::LetterSpacing, Value::Pixels(style.letter_spacing)),
            (Property::LineHeight, style.line_height.map_or(words("normal"), Value::Pixels)),
        ]
    }

    fn box_properties(&self, part: PartId, (other, other_part): Other) -> Vec<(Property, Value)> {
        let own = &self.parts[part];
        let style = self.layout.style(own.node);
        // The design and the build keep the same picture at different addresses.
        let image = if style.has_background_url { "url(…)" } else { &self.layout.look(own.node).background_image };
        let shadows: Vec<_> = cast_shadows(self.layout, own.painter).into_iter().map(|layer| &*layer.css).collect();
        let mut properties = vec![
            (Property::Background, Value::Colour(own.colour)),
            (Property::BackgroundImage, words(image)),
            (Property::Shadow, if shadows.is_empty() { words("none") } else { words(shadows.join(", ")) }),
        ];
        properties.extend(sides(Property::Border, self.borders(part), other.borders(other_part)));
        properties.extend(self.radii(part, (other, other_part)));
        properties
    }

    /// Both sides give the same properties in the same order, provided that each is given the other.
    pub(crate) fn properties(&self, part: PartId, (other, other_part): Other) -> Vec<(Property, Value)> {
        let own = &self.parts[part];
        let size = || vec![(Property::Size, words(format!("{} × {} px", own.rect.w.round(), own.rect.h.round())))];
        if own.shape != other.parts[other_part].shape {
            return size();
        }
        match own.shape {
            Shape::Ground => vec![(Property::Background, Value::Colour(own.colour))],
            Shape::Text => self.text_properties(part),
            Shape::Box => self.box_properties(part, (other, other_part)),
            Shape::Line { is_upright } => {
                let width = if is_upright { own.rect.w } else { own.rect.h };
                vec![(Property::Border(None), words(format!("{} px {}", width.round(), own.colour.hex())))]
            }
            Shape::Icon => size(),
            Shape::Widget if own.is_on.is_some() => size(),
            Shape::Image => self.radii(part, (other, other_part)),
            Shape::Drawing | Shape::Widget => vec![],
        }
    }
}

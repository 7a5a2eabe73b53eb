//! The properties by which two parts are compared.

use crate::{
    Scene,
    parts::{Shape, casts_shadow},
};
use ports::{Message, excerpt, message};
use styles::Colour;

#[derive(Clone, PartialEq)]
pub(crate) enum Value {
    Colour(Colour),
    Pixels(f64),
    Words(String),
}

pub(crate) struct Property {
    pub name: Message,
    pub value: Value,
    pub reach: Reach,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    /// It moves nothing, and may show a record's status.
    Paint,
    /// It changes how much room the part takes.
    Room,
    /// It shows only in where things are.
    Spacing,
}

impl Value {
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Colour(one), Self::Colour(other)) => [Colour::WHITE, Colour::BLACK].into_iter().all(|ground| {
                let [one, other] = [one, other].map(|colour| colour.over(ground).bytes());
                one.iter().zip(other).all(|(one, other)| one.abs_diff(other) <= 2)
            }),
            (Self::Pixels(one), Self::Pixels(other)) => (one - other).abs() < 0.15,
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
            Self::Words(words) => write!(f, "{}", excerpt(words, 120)),
        }
    }
}

/// Four values as CSS would write them.
fn sides(values: [String; 4], names: [Message; 4], whole: Message, reach: Reach, other: &[String; 4]) -> Vec<Property> {
    let is_uniform = |values: &[String; 4]| values.iter().all(|value| *value == values[0]);
    let property = |(name, value)| Property { name, value: Value::Words(value), reach };
    if is_uniform(&values) && is_uniform(other) {
        return vec![property((whole, values[0].clone()))];
    }
    names.into_iter().zip(values).map(property).collect()
}

impl Scene<'_> {
    fn borders(&self, part: usize) -> [String; 4] {
        let (style, look) = (self.layout.style(self.parts[part].node), self.layout.look(self.parts[part].node));
        let is_framed = style.drawn_borders().iter().filter(|is_drawn| **is_drawn).count() >= 3
            && !self.layout.is_cell(self.parts[part].node);
        let pattern = ["dashed", "dotted", "double"].into_iter().find(|pattern| look.border_style.contains(pattern));
        // A border on one or two sides is a line of its own.
        std::array::from_fn(|side| {
            match style.border_colour.all()[side].filter(|_| is_framed && style.drawn_borders()[side]) {
                Some(colour) => format!(
                    "{} px {}{}",
                    style.border.all()[side],
                    pattern.map_or(String::new(), |pattern| format!("{pattern} ")),
                    colour.hex()
                ),
                None => "none".into(),
            }
        })
    }

    fn corners(&self, part: usize, (other, twin): (&Scene, usize)) -> [String; 4] {
        let (rect, corners) = (self.parts[part].rect, self.layout.style(self.parts[part].node).corners);
        // The same radius may stop being full when the box grows.
        let is_same = corners == other.layout.style(other.parts[twin].node).corners;
        let is_full = |radius: f64| !is_same && radius * 2.0 >= rect.w.min(rect.h);
        corners.map(|radius| if is_full(radius) { "full".into() } else { format!("{} px", radius.round()) })
    }

    /// Both sides give the same properties in the same order, provided that each is given the other.
    pub(crate) fn properties(&self, part: usize, (other, twin): (&Scene, usize)) -> Vec<Property> {
        let own = &self.parts[part];
        let (layout, look) = (self.layout, self.layout.look(own.node));
        let property = |name, value, reach| Property { name, value, reach };
        let words = |text: &str| Value::Words(text.into());
        let colour = |name| property(name, Value::Colour(own.colour), Reach::Paint);
        let corner_names = || {
            [
                message!("look-radius-top-left"),
                message!("look-radius-top-right"),
                message!("look-radius-bottom-right"),
                message!("look-radius-bottom-left"),
            ]
        };
        let corners = || {
            sides(
                self.corners(part, (other, twin)),
                corner_names(),
                message!("look-radius"),
                Reach::Paint,
                &other.corners(twin, (self, part)),
            )
        };
        let size = || {
            property(
                message!("look-size"),
                Value::Words(format!("{} × {} px", own.rect.w.round(), own.rect.h.round())),
                Reach::Room,
            )
        };
        let image = if look.background_image.contains("url(") { "url(…)" } else { &look.background_image };
        if own.shape != other.parts[twin].shape {
            return vec![size()];
        }
        match own.shape {
            Shape::Ground => vec![colour(message!("look-background"))],
            Shape::Text => {
                let drawn = layout.node(own.node).text.as_ref().and_then(|text| text.font.as_deref());
                let length = |value: &str, normal: Value| {
                    Some(layout::pixels(value)).filter(|pixels| !pixels.is_nan()).map_or(normal, Value::Pixels)
                };
                vec![
                    colour(message!("look-colour")),
                    property(message!("look-font-size"), Value::Pixels(layout.font_size(own.node)), Reach::Room),
                    property(message!("look-font-weight"), words(&look.font_weight), Reach::Room),
                    property(message!("look-font"), words(drawn.unwrap_or(&look.font_family)), Reach::Room),
                    property(message!("look-font-style"), words(&look.font_style), Reach::Room),
                    property(message!("look-case"), words(&look.text_transform), Reach::Room),
                    property(message!("look-decoration"), words(&look.text_decoration), Reach::Paint),
                    property(
                        message!("look-letter-spacing"),
                        length(&look.letter_spacing, Value::Pixels(0.0)),
                        Reach::Room,
                    ),
                    property(message!("look-line-height"), length(&look.line_height, words("normal")), Reach::Spacing),
                ]
            }
            Shape::Box => {
                let shadow =
                    Some(casts_shadow(&look.shadow).collect::<Vec<_>>().join(", ")).filter(|shadow| !shadow.is_empty());
                let names = [
                    message!("look-border-top"),
                    message!("look-border-right"),
                    message!("look-border-bottom"),
                    message!("look-border-left"),
                ];
                let borders =
                    sides(self.borders(part), names, message!("look-border"), Reach::Paint, &other.borders(twin));
                let own = [
                    colour(message!("look-background")),
                    property(message!("look-background-image"), words(image), Reach::Paint),
                    property(message!("look-shadow"), words(shadow.as_deref().unwrap_or("none")), Reach::Paint),
                ];
                own.into_iter().chain(borders).chain(corners()).collect()
            }
            Shape::Line { is_upright } => {
                let width = if is_upright { own.rect.w } else { own.rect.h };
                vec![property(
                    message!("look-border"),
                    Value::Words(format!("{} px {}", width.round(), own.colour.hex())),
                    Reach::Paint,
                )]
            }
            Shape::Icon => vec![size()],
            Shape::Image => corners(),
            Shape::Drawing | Shape::Widget => vec![],
        }
    }
}

//! Lengths, paints and shadows, read from their computed values.

use styles::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sides<T> {
    pub top: T,
    pub right: T,
    pub bottom: T,
    pub left: T,
}

/// A size as the style gives it, before layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Auto,
    Pixels(f64),
    Percent(f64),
    /// Such as `fit-content`, or a `calc()` that mixes units.
    Other,
}

/// What an SVG fills a shape or a text with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    None,
    Colour(Colour),
    /// A gradient or a pattern.
    Reference,
}

/// One layer of a `box-shadow` or a `text-shadow`.
#[derive(Clone, Debug, PartialEq)]
pub struct Shadow {
    pub colour: Option<Colour>,
    pub x: f64,
    pub y: f64,
    pub blur: f64,
    pub spread: f64,
    pub is_inset: bool,
    /// As the browser writes it, for a message.
    pub css: String,
}

fn number_before(value: &str, unit: &str) -> Option<f64> {
    value.strip_suffix(unit)?.parse().ok()
}

/// The number in `16px`.
pub(super) fn pixels(value: &str) -> f64 {
    Length::parse(value).pixels().unwrap_or(f64::NAN)
}

/// Such as the layers of a shadow, or the colours of the four sides.
pub fn split_outside_brackets(value: &str, separator: char) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |letter: char| {
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
        letter == separator && depth == 0
    };
    value.split(is_separator).map(str::trim).filter(|part| !part.is_empty()).collect()
}

impl<T: Copy> Sides<T> {
    pub(super) fn parse(shorthand: &str, read: impl Fn(&str) -> T) -> Self {
        let values = split_outside_brackets(shorthand, ' ');
        let top = read(values.first().copied().unwrap_or_default());
        let at = |position: usize, otherwise: T| values.get(position).map_or(otherwise, |value| read(value));
        let right = at(1, top);
        Self { top, right, bottom: at(2, top), left: at(3, right) }
    }

    /// Clockwise from the top.
    pub fn all(self) -> [T; 4] {
        [self.top, self.right, self.bottom, self.left]
    }
}

impl Length {
    pub(super) fn parse(value: &str) -> Self {
        if let Some(pixels) = number_before(value, "px") {
            Self::Pixels(pixels)
        } else if let Some(percent) = number_before(value, "%") {
            Self::Percent(percent)
        } else if value == "auto" {
            Self::Auto
        } else {
            Self::Other
        }
    }

    pub fn pixels(self) -> Option<f64> {
        if let Self::Pixels(pixels) = self { Some(pixels) } else { None }
    }

    pub fn percent(self) -> Option<f64> {
        if let Self::Percent(percent) = self { Some(percent) } else { None }
    }
}

impl Paint {
    pub(super) fn parse(value: &str) -> Self {
        if value == "none" { Self::None } else { Colour::parse(value).map_or(Self::Reference, Self::Colour) }
    }

    pub fn colour(self) -> Option<Colour> {
        if let Self::Colour(colour) = self { Some(colour) } else { None }
    }
}

impl Shadow {
    pub(super) fn layers(value: &str) -> Vec<Self> {
        split_outside_brackets(value, ',').into_iter().filter(|layer| *layer != "none").map(Self::parse).collect()
    }

    fn parse(layer: &str) -> Self {
        let words = split_outside_brackets(layer, ' ');
        let mut lengths = words.iter().filter_map(|word| Length::parse(word).pixels());
        let [x, y, blur, spread] = std::array::from_fn(|_| lengths.next().unwrap_or_default());
        let colour = words.iter().find_map(|word| Colour::parse(word));
        Self { colour, x, y, blur, spread, is_inset: words.contains(&"inset"), css: layer.into() }
    }

    /// Utility frameworks give every element layers that are transparent, or have no size.
    pub fn is_drawn(&self) -> bool {
        self.colour.is_none_or(|colour| colour.alpha > 0.0) && [self.x, self.y, self.blur, self.spread] != [0.0; 4]
    }

    /// It falls on what is behind the box. A ring with no blur and no offset is a border instead.
    pub fn is_cast(&self) -> bool {
        self.is_drawn() && !self.is_inset && [self.x, self.y, self.blur] != [0.0; 3]
    }
}

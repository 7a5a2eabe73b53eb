//! Computed styles as numbers. A length that cannot be read is NaN, so that no comparison with it holds.

use protocol::Look;
use styles::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sides<T> {
    pub top: T,
    pub right: T,
    pub bottom: T,
    pub left: T,
}

pub struct Style {
    pub margin: Sides<f64>,
    /// NaN where it is `auto`, or a share.
    pub set_margin: Sides<f64>,
    pub padding: Sides<f64>,
    pub border: Sides<f64>,
    pub border_colour: Sides<Option<Colour>>,
    /// Clockwise from the top left, in pixels. One of 50% or more is infinite.
    pub corners: [f64; 4],
    pub column_gap: f64,
    pub background: Colour,
    pub font_size: f64,
    pub font_weight: f64,
    /// Only where the style gives them in pixels.
    pub set_width: Option<f64>,
    pub set_height: Option<f64>,
    pub min_width: Option<f64>,
    pub is_rotated: bool,
}

fn length(value: &str) -> Option<f64> {
    value.strip_suffix("px")?.parse().ok()
}

/// The number in `16px`.
pub fn pixels(value: &str) -> f64 {
    length(value).unwrap_or(f64::NAN)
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
    fn parse(shorthand: &str, read: impl Fn(&str) -> T) -> Self {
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

fn radius(value: &str) -> f64 {
    let is_full = value.strip_suffix('%').and_then(|share| share.parse().ok()).is_some_and(|share: f64| share >= 50.0);
    if is_full { f64::INFINITY } else { pixels(value) }
}

impl Style {
    pub(crate) fn of(look: &Look) -> Self {
        let skew = look.transform.strip_prefix("matrix(").and_then(|numbers| numbers.split(", ").nth(1)?.parse().ok());
        let gap = look.gap.rsplit(' ').next().unwrap_or_default();
        Self {
            margin: Sides::parse(&look.margin, pixels),
            set_margin: Sides::parse(&look.set_margin, pixels),
            padding: Sides::parse(&look.padding, pixels),
            border: Sides::parse(&look.border_width, pixels),
            border_colour: Sides::parse(&look.border_color, Colour::parse),
            corners: Sides::parse(look.radius.split('/').next().unwrap_or_default(), radius).all(),
            column_gap: if gap == "normal" { 0.0 } else { pixels(gap) },
            background: Colour::parse(&look.background_color).unwrap_or(Colour::CLEAR),
            font_size: pixels(&look.font_size),
            font_weight: look.font_weight.parse().unwrap_or(f64::NAN),
            set_width: length(&look.set_width),
            set_height: length(&look.set_height),
            min_width: length(&look.min_width),
            is_rotated: skew.is_some_and(|skew: f64| skew.abs() > 0.01)
                || look.transform.starts_with("matrix3d")
                || !matches!(look.rotate.as_str(), "none" | "0deg")
                || look.writing_mode.starts_with("vertical"),
        }
    }

    /// Clockwise from the top, whether a border is drawn there.
    pub fn drawn_borders(&self) -> [bool; 4] {
        let (widths, colours) = (self.border.all(), self.border_colour.all());
        std::array::from_fn(|side| widths[side] > 0.0 && colours[side].is_some_and(|colour| colour.alpha > 0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_and_corner_is_read_and_what_cannot_be_is_not_zero() {
        let look = Look {
            padding: "1px 2px 3px".into(),
            margin: "10% 0px".into(),
            radius: "8px 50% / 4px".into(),
            border_color: "rgb(255, 0, 0) rgba(0, 0, 0, 0)".into(),
            border_width: "1px 1px 0px".into(),
            ..Look::default()
        };
        let style = Style::of(&look);
        assert_eq!(style.padding.all(), [1.0, 2.0, 3.0, 2.0]);
        assert_eq!(style.corners, [8.0, f64::INFINITY, 8.0, f64::INFINITY]);
        assert_eq!(style.drawn_borders(), [true, false, false, false]);
        assert!(style.margin.top.is_nan() && style.margin.left == 0.0);
    }
}

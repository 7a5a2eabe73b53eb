//! Computed styles as values. Only this module reads the strings of a [`Look`].
//!
//! A length that cannot be read is NaN, so that no comparison with it holds.

mod clipping;
mod keywords;
mod mirroring;
mod values;

pub use keywords::{
    BorderStyle, Display, FlexDirection, FlexWrap, ObjectFit, Overflow, Position, TextAlign, TextTransform, WhiteSpace,
};
pub use values::{Length, Paint, Shadow, Sides, split_outside_brackets};

use protocol::Look;
use styles::{Colour, Literal};
use values::pixels;

/// A corner this round meets the next one.
const FULL_RADIUS_PERCENT: f64 = 50.0;
/// The sine of the least angle that counts as a rotation.
const MIN_SKEW: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    None,
    /// It only moves the box.
    Shift,
    /// It scales, skews or turns the box.
    Reshape,
}

#[derive(Debug)]
pub struct Style {
    pub display: Display,
    pub position: Position,
    pub z_index: Option<i32>,
    pub overflow_x: Overflow,
    pub overflow_y: Overflow,
    pub flex_direction: FlexDirection,
    pub flex_wrap: FlexWrap,
    pub row_gap: f64,
    pub column_gap: f64,

    pub width: Length,
    pub height: Length,
    /// Only where the style gives it in pixels.
    pub min_width: Option<f64>,
    pub margin: Sides<f64>,
    /// NaN where it is `auto`, or a share.
    pub set_margin: Sides<f64>,
    pub padding: Sides<f64>,
    /// Each value of the shorthands `padding` and `gap`, so sides that are equal count once.
    pub spaces: Vec<f64>,

    pub border: Sides<f64>,
    pub border_colour: Sides<Option<Colour>>,
    pub border_style: Sides<BorderStyle>,
    /// Clockwise from the top left, in pixels. One of 50% or more is infinite.
    pub corners: [f64; 4],
    /// Each value of the shorthand `border-radius`.
    pub radii: Vec<Length>,
    pub shadows: Vec<Shadow>,

    pub background: Colour,
    /// A picture or a gradient.
    pub has_background_image: bool,
    /// A picture that has an address.
    pub has_background_url: bool,
    /// The colours of its background's gradients, if it has any.
    pub gradient: Option<Vec<Colour>>,
    /// The background is drawn only inside the letters.
    pub background_fills_text: bool,
    pub object_fit: ObjectFit,
    pub is_dark_scheme: bool,

    /// By `visibility`.
    pub is_hidden: bool,
    /// Clipped down to nothing, as text for screen readers is.
    pub is_cut_away: bool,
    /// Its own, without that of its ancestors.
    pub opacity: f32,
    pub has_filter: bool,
    /// A filter other than a shadow, or a blend mode.
    pub alters_colours: bool,
    pub has_backdrop_filter: bool,
    pub transform: Transform,
    /// By the property `translate`.
    pub is_translated: bool,
    pub is_rotated: bool,
    pub has_pointer_cursor: bool,

    /// Of its letters.
    pub colour: Option<Colour>,
    pub fill: Paint,
    /// The whole stack, as CSS writes it.
    pub font_family: String,
    pub font_size: f64,
    pub font_weight: f64,
    /// Absent where it is `normal`.
    pub line_height: Option<f64>,
    pub letter_spacing: f64,
    pub text_align: TextAlign,
    pub text_transform: TextTransform,
    pub white_space: WhiteSpace,
    pub text_shadows: Vec<Shadow>,
    pub has_ellipsis: bool,
    pub has_line_clamp: bool,
}

fn corner(value: &str) -> f64 {
    match Length::parse(value) {
        Length::Pixels(pixels) => pixels,
        Length::Percent(percent) if percent >= FULL_RADIUS_PERCENT => f64::INFINITY,
        _ => f64::NAN,
    }
}

fn gap(value: &str) -> f64 {
    if value == "normal" { 0.0 } else { pixels(value) }
}

fn gradient(image: &str) -> Option<Vec<Colour>> {
    if !image.contains("gradient(") {
        return None;
    }
    let colour = |literal| if let Literal::Colour(colour) = literal { Some(colour) } else { None };
    Some(styles::literals(image).into_iter().filter_map(colour).collect())
}

fn transform(value: &str) -> Transform {
    match value {
        "none" => Transform::None,
        _ if value.starts_with("matrix(1, 0, 0, 1,") => Transform::Shift,
        _ => Transform::Reshape,
    }
}

fn is_rotated(look: &Look) -> bool {
    let skew = look.transform.strip_prefix("matrix(").and_then(|numbers| numbers.split(", ").nth(1)?.parse().ok());
    skew.is_some_and(|skew: f64| skew.abs() > MIN_SKEW)
        || look.transform.starts_with("matrix3d")
        || !matches!(look.rotate.as_str(), "none" | "0deg")
        || look.writing_mode.starts_with("vertical")
}

impl Style {
    pub(crate) fn of(look: &Look) -> Self {
        let gaps = Sides::parse(&look.gap, gap);
        let (flex_direction, flex_wrap) = look.flex_flow.split_once(' ').unwrap_or((&look.flex_flow, ""));
        let has_filter = look.filter != "none";
        Self {
            display: Display::parse(&look.display),
            position: Position::parse(&look.position),
            z_index: look.z_index.parse().ok(),
            overflow_x: Overflow::parse(&look.overflow_x),
            overflow_y: Overflow::parse(&look.overflow_y),
            flex_direction: FlexDirection::parse(flex_direction),
            flex_wrap: FlexWrap::parse(flex_wrap),
            row_gap: gaps.top,
            column_gap: gaps.right,

            width: Length::parse(&look.set_width),
            height: Length::parse(&look.set_height),
            min_width: Length::parse(&look.min_width).pixels(),
            margin: Sides::parse(&look.margin, pixels),
            set_margin: Sides::parse(&look.set_margin, pixels),
            padding: Sides::parse(&look.padding, pixels),
            spaces: look.padding.split(' ').chain(look.gap.split(' ')).map(pixels).collect(),

            border: Sides::parse(&look.border_width, pixels),
            border_colour: Sides::parse(&look.border_color, Colour::parse),
            border_style: Sides::parse(&look.border_style, BorderStyle::parse),
            corners: Sides::parse(look.radius.split('/').next().unwrap_or_default(), corner).all(),
            radii: look.radius.split('/').flat_map(str::split_whitespace).map(Length::parse).collect(),
            shadows: Shadow::layers(&look.shadow),

            background: Colour::parse(&look.background_color).unwrap_or(Colour::CLEAR),
            has_background_image: look.background_image != "none",
            has_background_url: look.background_image.contains("url("),
            gradient: gradient(&look.background_image),
            background_fills_text: look.background_clip.contains("text"),
            object_fit: ObjectFit::parse(&look.object_fit),
            is_dark_scheme: look.color_scheme == "dark",

            is_hidden: look.visibility != "visible",
            is_cut_away: clipping::is_cut_away(look),
            opacity: look.opacity.parse().unwrap_or(1.0),
            has_filter,
            alters_colours: (has_filter && !look.filter.starts_with("drop-shadow")) || look.blend != "normal",
            has_backdrop_filter: look.backdrop_filter != "none",
            transform: transform(&look.transform),
            is_translated: look.translate != "none",
            is_rotated: is_rotated(look),
            has_pointer_cursor: look.cursor == "pointer",

            colour: Colour::parse(&look.color),
            fill: Paint::parse(&look.fill),
            font_family: look.font_family.clone(),
            font_size: pixels(&look.font_size),
            font_weight: look.font_weight.parse().unwrap_or(f64::NAN),
            line_height: Length::parse(&look.line_height).pixels(),
            letter_spacing: Length::parse(&look.letter_spacing).pixels().unwrap_or_default(),
            text_align: TextAlign::parse(&look.text_align),
            text_transform: TextTransform::parse(&look.text_transform),
            white_space: WhiteSpace::parse(&look.white_space),
            text_shadows: Shadow::layers(&look.text_shadow),
            has_ellipsis: look.text_overflow == "ellipsis",
            has_line_clamp: look.line_clamp != "none",
        }
    }

    /// Clockwise from the top, whether a border is drawn there.
    pub fn drawn_borders(&self) -> [bool; 4] {
        let widths = self.border.all();
        let colours = self.border_colour.all();
        std::array::from_fn(|side| widths[side] > 0.0 && colours[side].is_some_and(|colour| colour.alpha > 0.0))
    }

    /// With a border on three sides or four, it reads as a box. One or two borders are lines.
    pub fn is_framed(&self) -> bool {
        self.drawn_borders().iter().filter(|is_drawn| !**is_drawn).count() <= 1
    }

    /// It cuts off or scrolls what does not fit.
    pub fn clips(&self) -> bool {
        self.overflow_x != Overflow::Visible || self.overflow_y != Overflow::Visible
    }

    pub fn scrolls(&self) -> bool {
        self.overflow_x == Overflow::Scroll || self.overflow_y == Overflow::Scroll
    }

    /// The family that the designer chose, which the page may not be drawn in.
    pub fn first_font(&self) -> &str {
        self.font_family.split(',').next().unwrap_or_default().trim_matches('"')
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
            gap: "normal 12px".into(),
            ..Look::default()
        };
        let style = Style::of(&look);
        assert_eq!(style.padding.all(), [1.0, 2.0, 3.0, 2.0]);
        assert_eq!(style.corners, [8.0, f64::INFINITY, 8.0, f64::INFINITY]);
        assert_eq!(style.radii, [Length::Pixels(8.0), Length::Percent(50.0), Length::Pixels(4.0)]);
        assert_eq!(style.drawn_borders(), [true, false, false, false]);
        assert_eq!([style.row_gap, style.column_gap], [0.0, 12.0]);
        assert!(style.margin.top.is_nan() && style.margin.left == 0.0);
    }

    #[test]
    fn a_shadow_that_nobody_sees_is_not_drawn_and_a_ring_is_not_cast() {
        let layers = Shadow::layers(
            "rgba(255, 255, 255, 0) 0px 1px 2px 0px, rgb(0, 0, 0) 0px 0px 0px 0px inset, \
             rgb(0, 0, 0) 0px 0px 0px 1px, rgb(0, 0, 0) 0px 1px 0px 0px inset, rgba(0, 0, 0, 0.2) 0px 4px 12px -2px",
        );
        assert_eq!(Vec::from_iter(layers.iter().map(Shadow::is_drawn)), [false, false, true, true, true]);
        assert_eq!(Vec::from_iter(layers.iter().map(Shadow::is_cast)), [false, false, false, false, true]);
        assert_eq!([layers[4].y, layers[4].blur, layers[4].spread], [4.0, 12.0, -2.0]);
        assert_eq!(Shadow::layers("none"), []);
    }

    #[test]
    fn words_that_mean_the_same_are_one_value() {
        let look = Look {
            text_align: "-webkit-center".into(),
            overflow_x: "clip".into(),
            flex_flow: "column-reverse wrap".into(),
            display: "list-item".into(),
            ..Look::default()
        };
        let style = Style::of(&look);
        assert_eq!(style.text_align.to_string(), "center");
        assert_eq!(style.overflow_x, Overflow::Hidden);
        assert_eq!((style.flex_direction, style.flex_wrap), (FlexDirection::ColumnReverse, FlexWrap::Wrap));
        assert_eq!(style.display, Display::Block);
    }
}

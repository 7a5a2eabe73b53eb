//! The one table of the limits that the rules judge by. A user can set each by its name.
//!
//! A tolerance says when a measured value is a fault. How a rule recognises its subject is a constant in its own file.

use ports::{Result, bail, quote};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Pixels,
    /// Multiples of the text's font size.
    Em,
    /// Latin letters. A Chinese character counts as two.
    Letters,
    Count,
    /// From 0 to 1.
    Share,
    /// How many times one value is another.
    Ratio,
    /// As WCAG 2 defines it.
    Contrast,
    Milliseconds,
}

impl Unit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pixels => "px",
            Self::Em => "em",
            Self::Letters => "letters",
            Self::Count => "count",
            Self::Share => "share",
            Self::Ratio => "ratio",
            Self::Contrast => "contrast",
            Self::Milliseconds => "ms",
        }
    }

    /// The values that make sense.
    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::Share => 0.0..=1.0,
            Self::Ratio => 1.0..=100.0,
            Self::Contrast => 1.0..=21.0,
            Self::Count | Self::Letters => 1.0..=100_000.0,
            Self::Pixels | Self::Em | Self::Milliseconds => 0.0..=100_000.0,
        }
    }
}

/// A row of the table.
pub struct Tolerance {
    pub name: &'static str,
    pub default: f64,
    pub unit: Unit,
    /// What it limits, for the docs.
    pub sentence: &'static str,
    field: fn(&mut Tolerances) -> &mut f64,
}

macro_rules! tolerances {
    ($(#[doc = $sentence:literal] $field:ident: $name:literal = $default:literal $unit:ident,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Tolerances {
            $(#[doc = $sentence] pub(crate) $field: f64,)*
        }

        impl Default for Tolerances {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Tolerances {
            pub const ALL: &[Tolerance] = &[$(Tolerance {
                name: $name,
                default: $default,
                unit: Unit::$unit,
                sentence: $sentence.trim_ascii(),
                field: |tolerances| &mut tolerances.$field,
            },)*];
        }
    };
}

tolerances! {
    /// Text needs this contrast with what is behind it.
    min_contrast: "min-contrast" = 4.5 Contrast,
    /// Text of 24 px or more, or of 18.66 px in bold, needs this contrast.
    min_large_text_contrast: "min-large-text-contrast" = 3.0 Contrast,
    /// With less contrast, large text is a watermark and a line is a gridline. Either may lie behind other text.
    faint_contrast: "faint-contrast" = 1.6 Contrast,
    /// Smaller text is too small to read. Half a pixel less still passes.
    min_text_size: "min-text-size" = 12.0 Pixels,
    /// On a touch screen, a control is at least this wide and high.
    min_tap_target: "min-tap-target" = 24.0 Pixels,
    /// Something may move for this long although the browser asks for reduced motion.
    max_motion: "max-motion" = 200.0 Milliseconds,

    /// Edges and sizes that differ by less are the same, and a page that is this much wider than the screen scrolls.
    rounding: "rounding" = 1.0 Pixels,
    /// A box may reach this far out of its holder, or over a text.
    box_overlap: "box-overlap" = 3.0 Pixels,
    /// Text may reach this far to the side into other text or a mark, or past an edge that cuts it off.
    text_overlap: "text-overlap" = 0.15 Em,
    /// Text may reach this far into the line above or below it, or out of its holder.
    text_overhang: "text-overhang" = 0.1 Em,
    /// A box may hide this much of the height of a line's letters.
    covered_height: "covered-height" = 0.35 Share,
    /// A field's text may need this much more width than the field has.
    field_shortfall: "field-shortfall" = 0.4 Em,
    /// Text that ends in an ellipsis needs this much room.
    min_ellipsis_width: "min-ellipsis-width" = 3.5 Em,
    /// Text keeps this far from the edge of its box, and from the text beside it.
    min_text_gap: "min-text-gap" = 0.18 Em,

    /// Edges that should line up may be this far apart.
    edge_offset: "edge-offset" = 2.5 Pixels,
    /// Edges or heights that differ by more than this differ on purpose.
    max_near_miss: "max-near-miss" = 6.0 Pixels,
    /// Things that stand side by side, such as an icon and its label, may differ this much in their level.
    level_offset: "level-offset" = 3.5 Pixels,
    /// An icon may be this far from the centre of its control.
    icon_offset: "icon-offset" = 1.75 Pixels,
    /// A label may be this far from the centre of its control, its bar or its mark in a chart.
    label_offset: "label-offset" = 0.33 Em,
    /// Text may be this far from the baseline of its sentence.
    baseline_offset: "baseline-offset" = 0.18 Em,
    /// A table's header may be this far from the side to which its column is aligned.
    header_offset: "header-offset" = 0.6 Em,
    /// A sheet that stops further from the end of its edge does so on purpose.
    max_sheet_gap: "max-sheet-gap" = 64.0 Pixels,
    /// This much of a stretched card may be empty.
    max_empty_share: "max-empty-share" = 0.36 Share,
    /// An empty space of this height is never a fault, however small its card is.
    max_empty_height: "max-empty-height" = 110.0 Pixels,

    /// A row may shrink an icon, an avatar or a small control by this much.
    max_shrinking: "max-shrinking" = 0.1 Share,
    /// A circle may be this much longer one way than the other.
    circle_stretch: "circle-stretch" = 1.15 Ratio,
    /// An image may be stretched by this much.
    image_stretch: "image-stretch" = 1.1 Ratio,
    /// A drawing may stretch its text by this much.
    text_stretch: "text-stretch" = 1.2 Ratio,
    /// A drawing may stretch its dots by this much. They are small, so it takes more to see it.
    dot_stretch: "dot-stretch" = 1.8 Ratio,

    /// A control's label of up to this length stays on one line.
    max_control_label: "max-control-label" = 34.0 Letters,
    /// A figure, a date or an id of up to this length stays on one line.
    max_figure: "max-figure" = 20.0 Letters,
    /// Any other text of up to this length is a label, and stays on one line.
    max_short_label: "max-short-label" = 16.0 Letters,
    /// Text of three lines has at least this much on each.
    min_line_of_three: "min-line-of-three" = 11.0 Letters,
    /// Text of more than three lines has at least this much on each.
    min_line: "min-line" = 15.0 Letters,
    /// A paragraph's lines are at most this long.
    max_line: "max-line" = 100.0 Letters,

    /// A page uses at most this many type sizes.
    max_type_sizes: "max-type-sizes" = 8.0 Count,
    /// The largest text is at least this much larger than the usual text, unless its weight sets it apart.
    min_type_step: "min-type-step" = 1.15 Ratio,
    /// A coloured shadow with this much blur is a glow.
    glow_blur: "glow-blur" = 12.0 Pixels,
    /// A coloured border of this width on one side of a card is a stripe.
    stripe_width: "stripe-width" = 3.0 Pixels,
    /// Spacing keeps to steps of this size. Below four steps, half steps pass too. With 0, any spacing passes.
    spacing_step: "spacing-step" = 4.0 Pixels,
    /// A mockup's script has at most this many names and signs, which is about ten for each line.
    max_script_size: "max-script-size" = 5000.0 Count,
}

impl Tolerances {
    /// Whether two edges or sizes differ only by rounding.
    pub(crate) fn are_same(&self, one: f64, other: f64) -> bool {
        one == other || (one - other).abs() < self.rounding
    }

    pub fn set(&mut self, name: &str, value: f64) -> Result<()> {
        let Some(tolerance) = Self::ALL.iter().find(|tolerance| tolerance.name == name) else {
            let known: Vec<_> = Self::ALL.iter().map(|tolerance| tolerance.name).collect();
            bail!(InvalidArgument, "tolerance-unknown", name = quote(name, 60), known = known.join(", "));
        };
        let range = tolerance.unit.range();
        if !range.contains(&value) {
            bail!(InvalidArgument, "tolerance-out-of-range", name, value, least = range.start(), most = range.end());
        }
        *(tolerance.field)(self) = value;
        Ok(())
    }
}

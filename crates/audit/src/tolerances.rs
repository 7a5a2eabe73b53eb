//! The one table of the limits that the rules judge by. A user can set each by its name.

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
    /// Smaller text is too small to read.
    min_text_size: "min-text-size" = 12.0 Pixels,
    /// On a touch screen, a control is at least this wide and high.
    min_tap_target: "min-tap-target" = 24.0 Pixels,
}

impl Tolerances {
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

//! A rule of taste that can be measured. The palate keeps it, and the audit supplies the number.

use messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum Metric {
    FontSizes,
    FontFamilies,
    Colors,
    Pills,
    MinContrast,
    MaxRadius,
    MinFontSize,
    MaxFontSize,
    MedianSpacing,
}

/// One page's number for each metric. What could not be measured is absent.
pub type Readings = BTreeMap<Metric, f64>;

impl Metric {
    pub const ALL: [Self; 9] = [
        Self::FontSizes,
        Self::FontFamilies,
        Self::Colors,
        Self::Pills,
        Self::MinContrast,
        Self::MaxRadius,
        Self::MinFontSize,
        Self::MaxFontSize,
        Self::MedianSpacing,
    ];

    pub fn noun(self) -> Message {
        match self {
            Self::FontSizes => message!("check-number-type-sizes"),
            Self::FontFamilies => message!("check-number-typefaces"),
            Self::Colors => message!("check-number-colours"),
            Self::Pills => message!("check-number-pill-shapes"),
            Self::MinContrast => message!("check-text-contrast"),
            Self::MaxRadius => message!("check-corner-radius"),
            Self::MinFontSize => message!("check-smallest-text"),
            Self::MaxFontSize => message!("check-largest-text"),
            Self::MedianSpacing => message!("check-typical-spacing"),
        }
    }

    /// With its unit.
    pub fn show(self, value: f64) -> String {
        match self {
            Self::FontSizes | Self::FontFamilies | Self::Colors | Self::Pills => value.to_string(),
            Self::MinContrast => format!("{value}:1"),
            _ => format!("{value} px"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub enum Op {
    #[serde(rename = "<=")]
    AtMost,
    #[serde(rename = ">=")]
    AtLeast,
    #[serde(rename = "==")]
    Exactly,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Check {
    pub metric: Metric,
    pub op: Op,
    #[serde(deserialize_with = "amount")]
    pub value: f64,
}

fn amount<'de, D: Deserializer<'de>>(given: D) -> Result<f64, D::Error> {
    Some(f64::deserialize(given)?)
        .filter(|value| (0.0..=10_000.0).contains(value))
        .ok_or_else(|| D::Error::custom("expected a number from 0 to 10,000"))
}

impl Check {
    pub fn allows(&self, value: f64) -> bool {
        match self.op {
            Op::AtMost => value <= self.value,
            Op::AtLeast => value >= self.value,
            Op::Exactly => value == self.value,
        }
    }

    /// As a principle would say it.
    pub fn sentence(&self) -> Message {
        let (noun, amount) = (self.metric.noun(), self.metric.show(self.value));
        match self.op {
            Op::AtMost => message!("check-keep-less", noun, amount),
            Op::AtLeast => message!("check-keep-more", noun, amount),
            Op::Exactly => message!("check-keep-exactly", noun, amount),
        }
    }
}

impl std::fmt::Display for Check {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let names = serde_json::json!([self.metric, self.op]);
        write!(f, "{} {} {}", names[0].as_str().unwrap_or_default(), names[1].as_str().unwrap_or_default(), self.value)
    }
}

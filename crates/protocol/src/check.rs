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
    BodyFontSize,
    LineHeight,
    FontWeight,
    Capitals,
    Padding,
    MaxBorderWidth,
    Shadows,
    MaxShadowBlur,
    Gradients,
    MaxChroma,
    Hues,
    MainHue,
    Density,
    LayoutFaults,
    EmojiIcons,
    VioletGradients,
    GradientTexts,
    Glows,
    SideStripes,
    NestedCards,
    IconCards,
    Placeholders,
    LongLines,
    FlatType,
    ScaleFaults,
}

// The elements that a check is about. A doc comment would be sent with each request to the model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Scope {
    #[default]
    Page,
    Heading,
    Body,
    Button,
    Input,
    Card,
    Table,
    Nav,
}

impl Scope {
    pub const ALL: [Self; 8] =
        [Self::Page, Self::Heading, Self::Body, Self::Button, Self::Input, Self::Card, Self::Table, Self::Nav];

    pub fn is_page(&self) -> bool {
        *self == Self::Page
    }

    pub fn noun(self) -> Message {
        match self {
            Self::Page => message!("check-scope-page"),
            Self::Heading => message!("check-scope-heading"),
            Self::Body => message!("check-scope-body"),
            Self::Button => message!("check-scope-button"),
            Self::Input => message!("check-scope-input"),
            Self::Card => message!("check-scope-card"),
            Self::Table => message!("check-scope-table"),
            Self::Nav => message!("check-scope-nav"),
        }
    }
}

/// How the values of single elements become one number.
#[derive(Clone, Copy, PartialEq)]
pub enum Summary {
    Count,
    Kinds,
    Least,
    /// Zero if there is no value.
    Most,
    Median,
}

impl Summary {
    pub fn of(metric: Metric) -> Self {
        use Metric::*;
        match metric {
            FontSizes | FontFamilies | Colors | Hues => Self::Kinds,
            MinContrast | MinFontSize => Self::Least,
            MaxRadius | MaxFontSize | MaxBorderWidth | MaxShadowBlur | MaxChroma => Self::Most,
            MedianSpacing | BodyFontSize | LineHeight | FontWeight | Padding | MainHue | Density => Self::Median,
            _ => Self::Count,
        }
    }
}

/// One page's number for each metric. What could not be measured is absent.
pub type Readings = BTreeMap<Metric, f64>;

impl Metric {
    pub const ALL: [Self; 34] = [
        Self::FontSizes,
        Self::FontFamilies,
        Self::Colors,
        Self::Pills,
        Self::MinContrast,
        Self::MaxRadius,
        Self::MinFontSize,
        Self::MaxFontSize,
        Self::MedianSpacing,
        Self::BodyFontSize,
        Self::LineHeight,
        Self::FontWeight,
        Self::Capitals,
        Self::Padding,
        Self::MaxBorderWidth,
        Self::Shadows,
        Self::MaxShadowBlur,
        Self::Gradients,
        Self::MaxChroma,
        Self::Hues,
        Self::MainHue,
        Self::Density,
        Self::LayoutFaults,
        Self::EmojiIcons,
        Self::VioletGradients,
        Self::GradientTexts,
        Self::Glows,
        Self::SideStripes,
        Self::NestedCards,
        Self::IconCards,
        Self::Placeholders,
        Self::LongLines,
        Self::FlatType,
        Self::ScaleFaults,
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
            Self::BodyFontSize => message!("check-body-font-size"),
            Self::LineHeight => message!("check-line-height"),
            Self::FontWeight => message!("check-font-weight"),
            Self::Capitals => message!("check-capitals"),
            Self::Padding => message!("check-padding"),
            Self::MaxBorderWidth => message!("check-max-border-width"),
            Self::Shadows => message!("check-shadows"),
            Self::MaxShadowBlur => message!("check-max-shadow-blur"),
            Self::Gradients => message!("check-gradients"),
            Self::MaxChroma => message!("check-max-chroma"),
            Self::Hues => message!("check-hues"),
            Self::MainHue => message!("check-main-hue"),
            Self::Density => message!("check-density"),
            Self::LayoutFaults => message!("check-layout-faults"),
            Self::EmojiIcons => message!("check-emoji-icons"),
            Self::VioletGradients => message!("check-violet-gradients"),
            Self::GradientTexts => message!("check-gradient-texts"),
            Self::Glows => message!("check-glows"),
            Self::SideStripes => message!("check-side-stripes"),
            Self::NestedCards => message!("check-nested-cards"),
            Self::IconCards => message!("check-icon-cards"),
            Self::Placeholders => message!("check-placeholders"),
            Self::LongLines => message!("check-long-lines"),
            Self::FlatType => message!("check-flat-type"),
            Self::ScaleFaults => message!("check-scale-faults"),
        }
    }

    /// Whether a scope is also measured by the least value among its elements.
    pub fn has_least(self) -> bool {
        matches!(self, Self::MaxRadius | Self::MaxBorderWidth)
    }

    /// With its unit.
    pub fn show(self, value: f64) -> String {
        match self {
            Self::MinContrast => format!("{value}:1"),
            Self::MaxRadius
            | Self::MinFontSize
            | Self::MaxFontSize
            | Self::MedianSpacing
            | Self::BodyFontSize
            | Self::Padding
            | Self::MaxBorderWidth
            | Self::MaxShadowBlur => format!("{value} px"),
            _ => value.to_string(),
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
    #[serde(default, skip_serializing_if = "Scope::is_page")]
    pub scope: Scope,
}

fn amount<'de, D: Deserializer<'de>>(given: D) -> Result<f64, D::Error> {
    Some(f64::deserialize(given)?)
        .filter(|value| Check::LIMITS.contains(value))
        .ok_or_else(|| D::Error::custom("expected a number from 0 to 10,000"))
}

impl Check {
    pub const LIMITS: std::ops::RangeInclusive<f64> = 0.0..=10_000.0;

    /// The least and the most that it allows in a scope.
    fn range_in(&self, scope: Scope) -> (f64, f64) {
        let least = if self.op == Op::AtMost { f64::MIN } else { self.value };
        let most = if self.op == Op::AtLeast { f64::MAX } else { self.value };
        // A page's largest corner is a limit for its buttons too. Its typical spacing is none.
        match Summary::of(self.metric) {
            _ if scope == self.scope => (least, most),
            Summary::Least if self.scope.is_page() => (least, f64::MAX),
            Summary::Most | Summary::Count | Summary::Kinds if self.scope.is_page() => (f64::MIN, most),
            _ => (f64::MIN, f64::MAX),
        }
    }

    /// Whether no design could pass both.
    pub fn excludes(&self, other: &Self) -> bool {
        let are_apart = |scope| {
            let (own, theirs) = (self.range_in(scope), other.range_in(scope));
            own.1 < theirs.0 || theirs.1 < own.0
        };
        let sizes = [Metric::MinFontSize, Metric::BodyFontSize, Metric::MaxFontSize];
        let rank = |check: &Self| sizes.iter().position(|metric| *metric == check.metric);
        match (rank(self), rank(other)) {
            // The smallest text cannot be larger than the usual one, nor that larger than the largest.
            (Some(own), Some(theirs)) if own != theirs => {
                let (smaller, larger) = if own < theirs { (self, other) } else { (other, self) };
                let cross = |scope| larger.range_in(scope).1 < smaller.range_in(scope).0;
                cross(self.scope) || cross(other.scope)
            }
            _ => self.metric == other.metric && (are_apart(self.scope) || are_apart(other.scope)),
        }
    }

    /// "Buttons have corners of at least 12 px" is about each button, and not only about the roundest.
    pub fn is_of_each_element(&self) -> bool {
        self.op == Op::AtLeast && !self.scope.is_page() && self.metric.has_least()
    }

    /// How far a value is beyond the limit.
    pub fn excess(&self, value: f64) -> f64 {
        match self.op {
            Op::AtMost => value - self.value,
            Op::AtLeast => self.value - value,
            Op::Exactly => (value - self.value).abs(),
        }
    }

    pub fn allows(&self, value: f64) -> bool {
        self.excess(value) <= 0.0
    }

    /// As a principle would say it.
    pub fn sentence(&self) -> Message {
        let things = match self.metric {
            // Few people know what a saturation of 0.05 looks like.
            Metric::MaxChroma if self.op == Op::AtMost => {
                return message!("check-calm-colours", scope = self.scope.noun(), amount = self.value.to_string());
            }
            Metric::MaxChroma if self.op == Op::AtLeast => {
                return message!("check-vivid-colours", scope = self.scope.noun(), amount = self.value.to_string());
            }
            Metric::Pills if self.op == Op::AtLeast && self.value == 1.0 => {
                return message!("check-use-pills", scope = self.scope.noun());
            }
            _ if self.op == Op::AtLeast || self.value > 0.0 => return self.limit_sentence(),
            Metric::Pills => message!("check-things-pills"),
            Metric::MaxBorderWidth => message!("check-things-borders"),
            Metric::Capitals => message!("check-things-capitals"),
            Metric::Shadows => message!("check-things-shadows"),
            Metric::Gradients => message!("check-things-gradients"),
            Metric::EmojiIcons => message!("check-things-emoji-icons"),
            Metric::VioletGradients => message!("check-things-violet-gradients"),
            Metric::GradientTexts => message!("check-things-gradient-texts"),
            Metric::Glows => message!("check-things-glows"),
            Metric::SideStripes => message!("check-things-side-stripes"),
            Metric::NestedCards => message!("check-things-nested-cards"),
            Metric::IconCards => message!("check-things-icon-cards"),
            Metric::Placeholders => message!("check-things-placeholders"),
            Metric::LongLines => message!("check-things-long-lines"),
            Metric::MaxShadowBlur => message!("check-things-blurred-shadows"),
            Metric::MaxRadius => message!("check-things-rounded-corners"),
            Metric::LayoutFaults => return message!("check-no-layout-faults", scope = self.scope.noun()),
            Metric::FlatType => return message!("check-no-flat-type", scope = self.scope.noun()),
            Metric::ScaleFaults => return message!("check-no-scale-faults", scope = self.scope.noun()),
            _ => return self.limit_sentence(),
        };
        if self.scope.is_page() {
            return message!("check-none", things);
        }
        message!("check-none-in-scope", things, scope = self.scope.noun())
    }

    /// Whether these words only spell it out.
    pub fn is_said_by(&self, text: &str) -> bool {
        [self.sentence(), self.limit_sentence()].iter().any(|sentence| sentence.to_string() == text)
    }

    /// With its number, even if that is 0.
    pub fn limit_sentence(&self) -> Message {
        let (noun, amount) = (self.metric.noun(), self.metric.show(self.value));
        let noun =
            if self.scope.is_page() { noun } else { message!("check-noun-in-scope", noun, scope = self.scope.noun()) };
        match self.op {
            Op::AtMost => message!("check-keep-less", noun, amount),
            Op::AtLeast => message!("check-keep-more", noun, amount),
            Op::Exactly => message!("check-keep-exactly", noun, amount),
        }
    }
}

impl std::fmt::Display for Check {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let names = serde_json::json!([self.scope, self.metric, self.op]);
        let [scope, metric, op] = [0, 1, 2].map(|at| names[at].as_str().unwrap_or_default());
        write!(f, "{metric} {op} {}", self.value)?;
        if self.scope.is_page() { Ok(()) } else { write!(f, " in {scope}") }
    }
}

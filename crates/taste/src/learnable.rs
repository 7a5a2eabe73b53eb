//! Which changes to a design can teach something.

use protocol::{
    Metric::{self, *},
    Op::{self, *},
    Scope::{self, *},
};

const BOTH: &[Op] = &[AtMost, AtLeast];
const BOXES: &[Scope] = &[Button, Card, Input, Page];

/// Metrics that one change can move together. Only the one that explains it best is proposed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Corners,
    Borders,
    Shadows,
    TextSize,
    Typefaces,
    Weight,
    Leading,
    Case,
    Colour,
    Gradients,
    Space,
    Emoji,
}

pub(crate) struct Idea {
    pub metric: Metric,
    pub ops: &'static [Op],
    /// Where the edits are spread evenly, the first is taken.
    pub scopes: &'static [Scope],
    pub family: Family,
}

const fn idea(metric: Metric, ops: &'static [Op], scopes: &'static [Scope], family: Family) -> Idea {
    Idea { metric, ops, scopes, family }
}

/// Where two explain the same edits equally well, the first is taken.
/// Nobody's taste is "more typefaces" or "fainter text", so those directions are not here.
pub(crate) const IDEAS: &[Idea] = &[
    idea(MaxRadius, BOTH, BOXES, Family::Corners),
    idea(Pills, BOTH, &[Button, Page], Family::Corners),
    idea(MaxBorderWidth, BOTH, BOXES, Family::Borders),
    idea(Shadows, &[AtMost], BOXES, Family::Shadows),
    idea(MaxShadowBlur, &[AtMost], BOXES, Family::Shadows),
    idea(MaxFontSize, BOTH, &[Heading], Family::TextSize),
    idea(BodyFontSize, BOTH, &[Body, Button, Table, Nav, Input, Page], Family::TextSize),
    idea(MinFontSize, &[AtLeast], &[Body, Heading, Table, Nav, Button, Page], Family::TextSize),
    idea(FontSizes, &[AtMost], &[Page], Family::TextSize),
    idea(FontFamilies, &[AtMost], &[Page], Family::Typefaces),
    idea(FontWeight, BOTH, &[Heading, Button, Body, Nav], Family::Weight),
    idea(LineHeight, BOTH, &[Body, Heading, Page], Family::Leading),
    idea(Capitals, &[AtMost], &[Heading, Button, Table, Body, Nav, Page], Family::Case),
    idea(MaxChroma, BOTH, &[Button, Body, Heading, Card, Nav, Page], Family::Colour),
    idea(MinContrast, &[AtLeast], &[Body, Heading, Nav, Table, Button, Page], Family::Colour),
    idea(Colors, &[AtMost], &[Page], Family::Colour),
    idea(Gradients, &[AtMost], &[Button, Card, Page], Family::Gradients),
    idea(Padding, BOTH, &[Button, Card, Input, Table, Nav], Family::Space),
    idea(MedianSpacing, BOTH, &[Page], Family::Space),
    idea(EmojiIcons, &[AtMost], &[Page], Family::Emoji),
];

impl Idea {
    pub fn category(&self) -> &'static str {
        match self.family {
            Family::Corners | Family::Borders | Family::Shadows => "shape",
            Family::TextSize | Family::Typefaces | Family::Weight | Family::Leading | Family::Case => "typography",
            Family::Colour if self.metric == MinContrast => "contrast",
            Family::Colour | Family::Gradients => "color",
            Family::Space => "spacing",
            Family::Emoji => "imagery",
        }
    }
}

/// A smaller share is a nudge or a side effect, unless several steps add up to it.
pub(crate) const LEAST_CHANGE: f64 = 0.07;
/// Between two colours that are both nearly grey, a change of saturation hardly shows.
const VIVID_CHROMA: f64 = 0.15;

/// How much a change shows, from 0 to 1.
pub(crate) fn share_of_change(metric: Metric, from: f64, to: f64) -> f64 {
    let scale = if metric == MaxChroma { VIVID_CHROMA } else { f64::MIN_POSITIVE };
    (to - from).abs() / from.max(to).max(scale)
}

/// Picking another hue moves both of these a little, and says nothing of either.
pub(crate) fn is_side_effect(metric: Metric, from: f64, to: f64) -> bool {
    let least = match metric {
        MaxChroma => 0.3,
        MinContrast => 0.15,
        _ => 0.0,
    };
    share_of_change(metric, from, to) <= least
}

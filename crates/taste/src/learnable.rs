//! Which changes to a design can teach something.

use protocol::{
    Metric::{self, *},
    Op::{self, *},
    Scope::{self, *},
};

const BOTH: &[Op] = &[AtMost, AtLeast];
const BOXES: &[Scope] = &[Page, Button, Card, Input];

/// What can be learned: a metric, its directions, its scopes with the widest first, and its category.
/// Nobody's taste is "more typefaces" or "fainter text", so those directions are not here.
pub(crate) const IDEAS: &[(Metric, &[Op], &[Scope], &str)] = &[
    (MaxRadius, BOTH, BOXES, "shape"),
    (Pills, &[AtMost], &[Page], "shape"),
    (MaxBorderWidth, BOTH, BOXES, "shape"),
    (Shadows, &[AtMost], BOXES, "shape"),
    (MaxShadowBlur, &[AtMost], BOXES, "shape"),
    (FontSizes, &[AtMost], &[Page], "typography"),
    (FontFamilies, &[AtMost], &[Page], "typography"),
    (MinFontSize, &[AtLeast], &[Page], "typography"),
    (MaxFontSize, BOTH, &[Heading], "typography"),
    (BodyFontSize, BOTH, &[Page, Body, Button, Table, Nav, Input], "typography"),
    (FontWeight, BOTH, &[Heading, Button, Body, Nav], "typography"),
    (LineHeight, BOTH, &[Page, Body, Heading], "typography"),
    (Capitals, &[AtMost], &[Page, Heading, Button, Table], "typography"),
    (Colors, &[AtMost], &[Page], "color"),
    (MaxChroma, &[AtMost], &[Page, Button], "color"),
    (Gradients, &[AtMost], &[Page, Button, Card], "color"),
    (MinContrast, &[AtLeast], &[Page, Body], "contrast"),
    (MedianSpacing, BOTH, &[Page], "spacing"),
    (Padding, BOTH, &[Button, Card, Input, Table, Nav], "spacing"),
    (EmojiIcons, &[AtMost], &[Page], "imagery"),
];

pub(crate) fn is_learnable(scope: Scope, metric: Metric) -> bool {
    IDEAS.iter().any(|(own, _, scopes, _)| *own == metric && scopes.contains(&scope))
}

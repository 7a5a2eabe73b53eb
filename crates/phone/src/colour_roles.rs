//! Gives the colours of a screen to the finder of roles.

use adopting::{Painted, Roles};
use styles::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Text,
    Fill,
    Line,
}

/// The weight of a fill is the area that shows, of a text its letters, and of a line its length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ColourUse {
    pub colour: Colour,
    pub paint: Paint,
    pub weight: f32,
}

/// So much of a fill counts for one letter.
const PIXELS_OF_A_LETTER: f32 = 100.0;
/// With less chroma, a colour is a grey.
pub(crate) const MAX_GREY_CHROMA: f32 = 0.05;

/// The core tokens that the uses give a colour to. The first use is the page.
pub(crate) fn roles_of(uses: &[ColourUse]) -> Vec<(&'static str, Colour)> {
    let page = uses.first().map_or(Colour::WHITE, |first| first.colour);
    let as_drawn = |&ColourUse { colour, paint, weight }: &ColourUse| {
        let (painted, weight) = match paint {
            Paint::Text => (Painted::Text, weight),
            Paint::Line => (Painted::Line, weight),
            Paint::Fill => (Painted::Card, weight / PIXELS_OF_A_LETTER),
        };
        adopting::ColourUse { colour, painted, ground: page, weight: weight.into(), name: String::new() }
    };
    let uses: Vec<_> = uses.iter().filter(|own| own.colour != page).map(as_drawn).collect();
    Roles::find(page, &uses).found
}

//! Chooses which colour plays which role.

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

/// With less chroma, a colour is a grey.
pub(crate) const MAX_GREY_CHROMA: f32 = 0.05;

/// The core tokens that the uses give a colour to. `--bg` is always among them, and is the first use.
pub(crate) fn roles_of(uses: &[ColourUse]) -> Vec<(&'static str, Colour)> {
    let page = uses.first().map_or(Colour::WHITE, |first| first.colour);
    let heaviest = |weight: &dyn Fn(&ColourUse) -> f32| {
        let total = |one: &ColourUse| uses.iter().filter(|other| other.colour == one.colour).map(weight).sum::<f32>();
        uses.iter()
            .filter(|one| weight(one) > 0.0)
            .max_by(|one, other| total(one).total_cmp(&total(other)))
            .map(|one| one.colour)
    };
    let grey = |paint: Paint, suits: &dyn Fn(Colour) -> bool| {
        let is_grey = |one: &ColourUse| one.paint == paint && one.colour.chroma() < MAX_GREY_CHROMA;
        heaviest(&|one| if is_grey(one) && suits(one.colour) { one.weight } else { 0.0 })
    };
    let contrast = |colour: Colour| colour.contrast_on(page);
    let is_surface = |colour: Colour| colour != page && contrast(colour) < 1.7;

    let panel = grey(Paint::Fill, &is_surface);
    let text =
        grey(Paint::Text, &|colour| contrast(colour) >= 8.0).or(grey(Paint::Text, &|colour| contrast(colour) >= 4.5));
    let accent = heaviest(&|one| match one.paint {
        _ if one.colour.chroma() < MAX_GREY_CHROMA || one.colour == page => 0.0,
        Paint::Fill => one.weight / 100.0,
        Paint::Text | Paint::Line => one.weight,
    });
    let roles = [
        ("--bg", Some(page)),
        ("--panel", panel),
        ("--panel2", grey(Paint::Fill, &|colour| is_surface(colour) && Some(colour) != panel)),
        ("--border", grey(Paint::Line, &|colour| contrast(colour) < 3.0)),
        ("--text", text),
        ("--muted", grey(Paint::Text, &|colour| Some(colour) != text && (1.7..8.0).contains(&contrast(colour)))),
        ("--accent", accent),
    ];
    roles.into_iter().filter_map(|(name, colour)| Some((name, colour?))).collect()
}

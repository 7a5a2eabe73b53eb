//! Works out the dark half of a look that has none.

use crate::{
    Colour, Tokens,
    palette::{complete, surfaces_of},
};

/// These are made of whites and shadows that suit only the light look.
const PLAIN: &[(&str, &str)] = &[
    ("--panel-fill", "var(--panel)"),
    ("--backdrop", "none"),
    ("--heading-shadow", "none"),
    ("--shadow", "none"),
    ("--shadow-control", "none"),
];

/// The tokens that differ in the dark. A look that is dark already has none.
pub fn dark_of(light: &Tokens) -> Tokens {
    let Some(page) = light.colour("--bg").filter(|page| !page.is_dark()) else { return Tokens::default() };
    let text = light.colour("--text").unwrap_or(Colour::BLACK).solid();
    // A trace of the brand's colour keeps the dark page from being plain grey.
    let tint = light.colour("--accent").unwrap_or(text).solid();
    let ground = tint.faded(0.05).over(text.faded(0.15).over(Colour::from_bytes([14, 14, 16])));
    let mut dark = Tokens::from_iter([
        ("--bg", ground.hex()),
        ("--text", page.solid().faded(0.25).over(Colour::from_bytes([236; 3])).hex()),
    ]);
    complete(&mut dark, &Tokens::default());
    let surfaces = surfaces_of(&dark);
    for name in ["--accent", "--accent-2"] {
        let Some(own) = light.colour(name) else { continue };
        // A black button becomes a white one, and not a grey one.
        let is_ink = own.chroma() < 0.03 && own.is_dark();
        dark.set(name, if is_ink { "var(--text)".into() } else { own.legible_on(&surfaces, 4.5).hex() });
    }
    complete(&mut dark, &Tokens::default());
    let has_white =
        |name: &str| !name.starts_with("--shadow") || light.get(name).is_some_and(|shadow| shadow.contains("#fff"));
    for (name, plain) in
        PLAIN.iter().filter(|(name, plain)| light.get(name).is_some_and(|own| own != *plain) && has_white(name))
    {
        dark.set(*name, *plain);
    }
    dark
}

//! Puts a brand's own tokens in the roles that designs are built on.

use crate::{
    Modes, Tokens,
    palette::{SYNONYMS, complete},
    value,
};
use std::collections::HashMap;

#[derive(Clone, Copy)]
enum Kind {
    Colour,
    Family,
    /// In pixels.
    Length(f64, f64),
}

/// Each core token, and what design systems call it, likeliest first.
const ROLES: &[(&str, Kind, &str)] = &[
    (
        "--bg",
        Kind::Colour,
        "bg background canvas page background-primary bg-primary background-page surface surface-primary",
    ),
    ("--panel", Kind::Colour, "panel card surface-container surface-raised background-secondary bg-secondary surface"),
    ("--panel2", Kind::Colour, "panel2 surface-container-high surface-variant background-tertiary"),
    ("--text", Kind::Colour, "text foreground fg on-background on-surface ink text-primary"),
    (
        "--muted",
        Kind::Colour,
        "muted-foreground text-muted text-secondary on-surface-variant fg-muted text-subtle muted",
    ),
    ("--border", Kind::Colour, "border outline-variant outline divider border-primary"),
    ("--accent", Kind::Colour, "primary brand brand-primary accent action primary-600 primary-500 brand-600 brand-500"),
    ("--on-accent", Kind::Colour, "primary-foreground on-primary on-brand on-accent"),
    ("--ok", Kind::Colour, "ok success positive"),
    ("--warn", Kind::Colour, "warn warning"),
    ("--err", Kind::Colour, "err error destructive danger negative"),
    ("--info", Kind::Colour, "info"),
    ("--font-body", Kind::Family, "font-body font-sans font font-body-md body-font typography-body-font font-primary"),
    (
        "--font-display",
        Kind::Family,
        "font-display font-heading font-headline font-h1 font-display-lg font-headline-lg heading-font typography-heading-font",
    ),
    ("--font-mono", Kind::Family, "font-mono font-code font-monospace"),
    (
        "--radius",
        Kind::Length(0.0, 48.0),
        "radius radius-md radius-medium radius-m border-radius border-radius-md rounded-md radius-lg radius-sm",
    ),
    (
        "--space",
        Kind::Length(8.0, 32.0),
        "space spacing spacing-md space-md spacing-medium spacing-m spacing-4 space-4",
    ),
];

/// Words of a token's name that say nothing of its role.
const NOISE: &[&str] = &[
    "", "color", "colors", "colour", "semantic", "sys", "theme", "palette", "default", "base", "main", "global",
    "family", "status",
];

fn gist(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.trim_start_matches("--md-").split('-').filter(|word| !NOISE.contains(word));
    words.collect::<Vec<_>>().join("-")
}

fn fits(kind: Kind, text: &str) -> bool {
    match (kind, value::length(text)) {
        (Kind::Colour, _) => crate::Colour::parse(text).is_some(),
        (Kind::Family, length) => length.is_none() && !text.starts_with(|first: char| first.is_ascii_digit()),
        (Kind::Length(low, high), Some((number, unit @ ("px" | "rem")))) => {
            (low..=high).contains(&(number * if unit == "rem" { 16.0 } else { 1.0 }))
        }
        (Kind::Length(..), _) => false,
    }
}

/// The core tokens that make a design take on `brand`: aliases to the brand's own where it has
/// one for the role, and colours worked out from those where it has none.
pub fn adopt(brand: &Modes, design: &Tokens) -> Modes {
    let all = design.with(&brand.base);
    let mut by_gist = HashMap::<String, Vec<&str>>::new();
    brand.base.iter().for_each(|(name, _)| by_gist.entry(gist(name)).or_default().push(name));
    let mut aliases = Tokens::default();
    for (role, kind, gists) in ROLES.iter().filter(|(role, ..)| !brand.base.has(role)) {
        let mut named = gists.split(' ').filter_map(|gist| by_gist.get(gist)).flatten();
        let Some(name) = named.find(|name| all.resolved(name).is_some_and(|text| fits(*kind, &text))) else { continue };
        // A brand's font is seldom installed, so the design falls back on a system one.
        let fallback = match (*role, kind) {
            ("--font-mono", _) => ", monospace",
            (_, Kind::Family) => ", system-ui, sans-serif",
            _ => "",
        };
        aliases.set(*role, format!("var({name}){fallback}"));
    }
    if (aliases.has("--font-body") || brand.base.has("--font-body")) && !brand.base.with(&aliases).has("--font-display")
    {
        aliases.set("--font-display", "var(--font-body)");
    }

    let derived = |own: &Tokens| {
        let mut tokens = own.with(&aliases);
        complete(&mut tokens, design);
        follow(&mut tokens, design);
        tokens.iter().filter(|(name, _)| !own.has(name)).collect::<Tokens>()
    };
    let base = derived(&brand.base);
    let dark = if brand.dark.is_empty() { Tokens::default() } else { derived(&brand.in_the_dark()) };
    Modes { dark: dark.iter().filter(|(name, text)| base.get(name) != Some(text)).collect(), base }
}

/// Points what an earlier style left in the design at the new colours.
fn follow(tokens: &mut Tokens, design: &Tokens) {
    let synonyms = SYNONYMS.iter().flat_map(|(role, names)| names.iter().map(move |name| (*name, *role)));
    let followers = synonyms.chain([("--panel-fill", "--panel"), ("--radius-control", "--radius")]);
    let aliases = followers.map(|(name, role)| (name, role, format!("var({role})")));
    for (name, role, text) in aliases.chain([("--backdrop", "--bg", "none".into())]) {
        if tokens.has(role) && !tokens.has(name) && design.get(name).is_some_and(|old| old != text) {
            tokens.set(name, text);
        }
    }
}

/// The pairs of text and ground that have to be legible.
pub const PAIRS: &[(&str, &str)] = &[
    ("--text", "--bg"),
    ("--text", "--panel"),
    ("--text", "--panel2"),
    ("--muted", "--bg"),
    ("--muted", "--panel"),
    ("--muted", "--panel2"),
    ("--on-accent", "--accent"),
];

pub fn contrast(tokens: &Tokens, (text, ground): (&str, &str)) -> Option<f64> {
    let page = tokens.colour("--bg").unwrap_or(crate::Colour::WHITE).solid();
    Some(tokens.colour(text)?.contrast_on(tokens.colour(ground)?.over(page)))
}

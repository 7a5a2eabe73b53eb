//! Fits a new look to a design, so that nothing of the old look is left to clash with it.

use crate::{Colour, Modes, Tokens, dark_of, palette::surfaces_of, value};

/// The roles that a design's own colour may be a shade of, and the words that say so in its name.
const FAMILIES: &[(&str, &str)] = &[
    ("--accent", "accent primary brand"),
    ("--ok", "ok success positive good"),
    ("--warn", "warn warning"),
    ("--err", "err error danger negative bad"),
    ("--info", "info"),
];
const SAME_COLOURS: &[&str] =
    &["--panel", "--bg", "--panel2", "--text", "--muted", "--border", "--accent", "--ok", "--warn", "--err", "--info"];
/// A colour with less contrast than this on a panel is a fill behind text, and not an ink.
const TINT: f64 = 2.0;

/// What a colour of the design's own becomes, if it is to stand to the new palette as it stood to the old one.
fn carried(name: &str, own: Colour, old: &Tokens, new: &Tokens) -> Option<String> {
    let (old_panel, surfaces) = (*surfaces_of(old).iter().take(2).next_back()?, surfaces_of(new));
    let (panel, text) = (*surfaces.iter().take(2).next_back()?, new.colour("--text")?);
    let is_inked = |name: &str| name.split('-').any(|word| ["text", "ink", "fg", "on"].contains(&word));
    if name.contains("shadow") || name.contains("overlay") || name.contains("scrim") {
        return None;
    }
    if is_inked(name)
        && FAMILIES[0].1.split(' ').any(|word| name.contains(word))
        && old.colour("--on-accent") == Some(own)
    {
        return Some("var(--on-accent)".into());
    }
    let named =
        FAMILIES.iter().find(|(_, words)| name.split('-').any(|word| words.split(' ').any(|known| known == word)));
    let is_same = |role: &&&str| {
        old.colour(role).is_some_and(|other| other.distance(own) < 0.005)
            && named.is_none_or(|(family, _)| family == *role)
    };
    if let Some(role) = SAME_COLOURS.iter().find(is_same) {
        return Some(format!("var({role})"));
    }
    let is_of_hue = |(role, _): &&(&str, &str)| {
        old.colour(role).is_some_and(|other| {
            other.chroma() > 0.05 && ((other.hue() - own.hue() + 540.0) % 360.0 - 180.0).abs() < 20.0
        })
    };
    let strength = own.contrast_on(old_panel);
    let is_grey = own.chroma() < if strength < TINT { 0.015 } else { 0.04 };
    let family = named.or_else(|| FAMILIES.iter().find(is_of_hue).filter(|_| !is_grey));
    let hue = family.and_then(|(role, _)| new.colour(role)).unwrap_or(if is_grey { text } else { own }).solid();
    if strength >= TINT {
        return Some(hue.legible_on(&surfaces, strength.clamp(3.0, 7.0) + 0.5).hex());
    }
    let inks = [
        "--text",
        "--muted",
        family.map_or("--text", |(role, _)| if *role == "--accent" { "--accent-text" } else { role }),
    ];
    let keeps_text_legible = |tint: &Colour| {
        let was_legible = |ink: &&&str| old.colour(ink).is_some_and(|ink| ink.contrast_on(own.over(old_panel)) >= 4.5);
        inks.iter().filter(was_legible).filter_map(|ink| new.colour(ink)).all(|ink| ink.contrast_on(*tint) >= 4.5)
    };
    let mut tints = (0..=100).rev().map(|share| hue.faded(share as f32 / 100.0).over(panel));
    Some(
        tints
            .find(|tint| tint.contrast_on(panel) <= strength.max(1.1) && keeps_text_legible(tint))
            .unwrap_or(panel)
            .hex(),
    )
}

/// All that has to be written for a design to have `look`: also its own colours that `is_used` holds for, and its dark mode
/// if it has one.
pub fn fitted(look: &Modes, design: &Modes, is_used: impl Fn(&str) -> bool) -> Modes {
    let mut result = look.clone();
    if !look.base.has("--bg") {
        return result;
    }
    let is_own = |(name, text): &(&str, &str)| {
        !look.base.has(name)
            && !SAME_COLOURS.contains(name)
            && *name != "--on-accent"
            && value::variables(text).is_empty()
            && is_used(name)
    };
    let own: Vec<_> =
        design.base.iter().filter(is_own).filter_map(|(name, text)| Some((name, Colour::parse(text)?))).collect();
    let carry = |into: &mut Tokens, new: &Tokens| {
        own.iter()
            .filter_map(|(name, colour)| Some((*name, carried(name, *colour, &design.base, new)?)))
            .for_each(|(name, text)| into.set(name, text));
    };
    let light = design.base.with(&look.base);
    carry(&mut result.base, &light);
    if design.dark.is_empty() && look.dark.is_empty() {
        return result;
    }
    if !light.with(&look.dark).colour("--bg").is_some_and(Colour::is_dark) {
        result.dark = look.dark.with(&dark_of(&light));
    }
    let in_the_dark = light.with(&result.dark);
    carry(&mut result.dark, &in_the_dark);
    // The old dark value of a token would otherwise win over its new one.
    let stale: Tokens =
        result.base.iter().filter(|(name, _)| design.dark.has(name) && !result.dark.has(name)).collect();
    result.dark = result.dark.with(&stale);
    result
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        atlas::{FontMode, STYLES},
        roles::{PAIRS, contrast},
    };

    #[test]
    fn under_every_style_a_designs_own_colours_and_its_dark_mode_stay_legible() {
        let design = Modes::read(
            ":root { --bg: #fff; --panel: #fff; --text: #111; --accent: #4f46e5; --accent-text: #4f46e5; --accent-soft: #eef2ff; --side: #16162a; --side-text: #fff }
            .dark { --bg: #000; --text: #eee; --muted: #999; --accent-soft: #123 }",
        );
        for style in STYLES.iter() {
            let written = fitted(&style.tokens(FontMode::Auto).into(), &design, |_| true);
            let (light, dark) = (
                design.base.with(&written.base),
                design.base.with(&written.base).with(&design.dark).with(&written.dark),
            );
            assert!(dark.colour("--bg").unwrap().is_dark(), "{}", style.id);
            let own = [("--text", "--accent-soft"), ("--accent-text", "--accent-soft"), ("--side-text", "--side")];
            for (tokens, pair) in
                [&light, &dark].into_iter().flat_map(|tokens| PAIRS.iter().chain(&own).map(move |pair| (tokens, pair)))
            {
                assert!(contrast(tokens, *pair).unwrap() >= 4.5, "{}: {pair:?} on {:?}", style.id, tokens.get("--bg"));
            }
        }
    }
}

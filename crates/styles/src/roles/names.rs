//! What design systems call each role.

use std::collections::{HashMap, HashSet};

const MAX_PREFIX_WORDS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Colour,
    Family,
    /// The least and the most, in pixels.
    Length(f64, f64),
}

/// Each core token, and its names as [`normal_name`] spells them, the likeliest first. A `?` marks a name that some systems use
/// for something else, so that it counts only for a colour that is nearly grey.
pub(super) const ROLES: &[(&str, Kind, &str)] = &[
    (
        "--bg",
        Kind::Colour,
        "bg body, bg page, app bg, bg canvas, bg layout, bg, canvas, page, body, 0 bg, 1 bg, 100 bg, ?1 bg neutral, ?bg primary, \
         scheme, 100, surface, bg surface, ?primary surface, 0 surface, 1 surface, 50 surface, ?0 neutral, ?neutral, ?bg neutral",
    ),
    (
        "--text",
        Kind::Colour,
        "body fg, bg on, fg, on surface, ?fg primary, 0 fg, 1 fg, ?1 fg neutral, fg normal, fg regular, fg high, fg strong, ?fg neutral, \
         fg heading, body, ?900 neutral",
    ),
    (
        "--panel",
        Kind::Colour,
        "panel, card, bg card, bg panel, panel solid, bg paper, bg container, bg surface, container surface, raised surface, \
         bg elevated, 1 layer, surface, ?bg secondary",
    ),
    (
        "--panel2",
        Kind::Colour,
        "panel2, container high surface, surface variant, bg muted, bg subtle, bg secondarycontainer, ?bg tertiary, ?bg secondary, 200, 2 surface",
    ),
    (
        "--muted",
        Kind::Colour,
        "fg muted, ?fg secondary, on surface variant, fg subtle, fg subdued, fg weak, fg light, 2 fg, ?2 fg neutral, dimmed, muted, ?secondary",
    ),
    (
        "--border",
        Kind::Colour,
        "border, outline variant, divider, border subtle, border muted, ?border primary, ?1 border neutral, border component, 1 border level, line, outline, 300",
    ),
    (
        "--accent",
        Kind::Colour,
        "primary, brand, brand primary, bg brand, bg brand fill, filled primary, accent, accent bg emphasis, accent primary, interactive, action, \
         action primary, button primary, bg button primary, 600 primary, 500 primary, 600 brand, 500 brand, 9 accent, 6 primary, 60 primary, \
         40 primary, 6 brand, 600 accent, 500 accent, bg primary, accent bg, cta, link",
    ),
    (
        "--on-accent",
        Kind::Colour,
        "fg primary, on primary, brand on, accent on, contrast fg primary, inverse primary, accent contrast, emphasis fg on, brand fg on, \
         accent fg on, fg on primary, contrast primary, fg on, anti fg, fg inverse, fg inverted",
    ),
    ("--accent-text", Kind::Colour, "link, fg link, link primary, anchor"),
    ("--ok", Kind::Colour, "ok, success, positive, fg success, 600 success"),
    ("--warn", Kind::Colour, "warn, warning, fg warning, attention fg, 600 warning"),
    (
        "--err",
        Kind::Colour,
        "err, error, destructive, danger, negative, critical, error fg, danger fg, critical fg, 600 danger, 600 error",
    ),
    ("--info", Kind::Colour, "info, fg info, 600 info"),
    (
        "--font-body",
        Kind::Family,
        "body font, font sans, font, font sans serif, body font md, font primary, font text, body, primary, sans",
    ),
    (
        "--font-display",
        Kind::Family,
        "display font, font heading, font headline, font h1, display font lg, font headline lg, font title",
    ),
    ("--font-mono", Kind::Family, "font mono, code font, font monospace"),
    (
        "--radius",
        Kind::Length(0.0, 48.0),
        "radius, box radius, card radius, md radius, medium radius, m radius, radius standard, lg radius, 200 radius, 3 radius, 2 radius, radius sm",
    ),
    ("--space", Kind::Length(8.0, 32.0), "space, md space, medium space, m space, 4 space, 400 space"),
];

/// Words of a token's name that say nothing of its role.
const NOISE: &str = "color colors colour colours semantic sys ref theme palette default base main global family families status typography \
    shape token tokens core system common alias support";
/// The first word of each line stands for the others.
const SAME_WORDS: &[&str] = &[
    "bg background backgrounds",
    "fg foreground text content ink",
    "border borders stroke",
    "font fonts fontfamily fontfamilies typeface",
    "radius radii rounded corner",
    "space spacing spacer",
    "link links",
    "heading headings",
    "button btn",
];

/// In lower case, also where the name is in camel case.
pub(super) fn words(name: &str) -> Vec<String> {
    let (mut words, mut last) = (vec![String::new()], '-');
    for letter in name.chars() {
        let is_number_after_word = letter.is_ascii_digit()
            && last.is_alphabetic()
            && words.last().is_some_and(|word| word.len() > 1 && word != "panel");
        if !letter.is_alphanumeric() || (letter.is_uppercase() && last.is_lowercase()) || is_number_after_word {
            words.push(String::new());
        }
        words
            .last_mut()
            .into_iter()
            .for_each(|word| word.extend(letter.to_lowercase().filter(|lower| lower.is_alphanumeric())));
        last = letter;
    }
    words.retain(|word| !word.is_empty());
    words
}

fn is_role_word(word: &str) -> bool {
    ROLES.iter().any(|(.., names)| names.split([' ', ',', '?']).any(|known| known == word))
        || SAME_WORDS.iter().any(|same| same.split(' ').any(|known| known == word))
}

/// The words that matter, in alphabetical order, so that `body-bg` and `backgroundBody` are one name.
fn normal_name(words: &[String], is_colour: bool) -> String {
    let usual = |word: &String| {
        let same = SAME_WORDS
            .iter()
            .find(|same| same.split(' ').any(|known| known == word))
            .and_then(|same| same.split(' ').next());
        match same.unwrap_or(word) {
            "font" if is_colour => "fg".into(),
            "fg" if !is_colour => word.clone(),
            word => word.parse::<u32>().map_or(word.into(), |number| number.to_string()),
        }
    };
    let mut kept: Vec<String> =
        words.iter().filter(|word| !NOISE.split(' ').any(|noise| noise == *word)).map(usual).collect();
    if kept.iter().any(|word| word == "radius") {
        kept.retain(|word| word != "border");
    }
    // CSS's own `color` is that of text.
    if words.last().is_some_and(|last| last == "color")
        && kept.iter().all(|word| ["body", "page", "heading"].contains(&word.as_str()))
    {
        kept.push("fg".into());
    }
    kept.sort();
    kept.dedup();
    kept.join(" ")
}

/// `text-primary` is the main text, while `primary-text` and `text-on-primary` lie on the primary colour.
pub(super) fn is_rank_of_text(name: &str) -> bool {
    let words = words(name);
    words.last().is_some_and(|last| last == "primary")
        && normal_name(&words, true).split(' ').any(|word| word == "fg")
        && !words.iter().any(|word| ["on", "contrast", "inverse"].contains(&word.as_str()))
}

/// Such as `bs` or `pf-t`: each starts many of the names, and means nothing itself.
fn prefixes(names: &[Vec<String>]) -> HashSet<&[String]> {
    let mut counts = HashMap::<&[String], usize>::new();
    for start in names.iter().flat_map(|words| (1..=MAX_PREFIX_WORDS).filter_map(|length| words.get(..length))) {
        *counts.entry(start).or_default() += 1;
    }
    let is_prefix = |(start, count): &(&[String], usize)| match start {
        _ if count * 3 <= names.len() => false,
        [first] => first == "md" || !is_role_word(first),
        // A later word may well be a component's or a hue's name. An abbreviation is neither.
        _ => start
            .last()
            .is_some_and(|last| last.len() <= 2 && last.chars().all(char::is_alphabetic) && !is_role_word(last)),
    };
    counts.into_iter().filter(is_prefix).map(|(start, _)| start).collect()
}

/// A system's tokens by what their names mean.
pub(super) struct Index<'a> {
    by_normal_name: HashMap<String, Vec<&'a str>>,
}

impl<'a> Index<'a> {
    /// `names` come with whether each holds a colour.
    pub fn new(names: &[(&'a str, bool)]) -> Self {
        let all: Vec<_> = names.iter().map(|(name, _)| words(name)).collect();
        let prefixes = prefixes(&all);
        let mut by_normal_name = HashMap::<String, Vec<&str>>::new();
        for ((name, is_colour), words) in names.iter().zip(&all) {
            let length = (1..words.len()).take_while(|length| prefixes.contains(&words[..*length])).count();
            by_normal_name.entry(normal_name(&words[length..], *is_colour)).or_default().push(name);
        }
        // Files of Sass and of some tools start each name with that of a map, such as `acme-palette`.
        for ((name, is_colour), words) in names.iter().zip(&all) {
            let is_in_map = words.len() > 2
                && ["palette", "colors"].contains(&words[1].as_str())
                && !prefixes.contains(&words[..1]);
            if is_in_map && !is_role_word(&words[0]) {
                by_normal_name.entry(normal_name(&words[2..], *is_colour)).or_default().push(name);
            }
        }
        Self { by_normal_name }
    }

    /// The tokens with these names, in their order, each with whether its name is a doubtful one.
    pub fn named(&self, names: &'static str) -> impl Iterator<Item = (&'a str, bool)> {
        names.split(", ").flat_map(|name| {
            let tokens = self.by_normal_name.get(name.trim_start_matches('?')).into_iter().flatten();
            tokens.map(move |token| (*token, name.starts_with('?')))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_is_in_its_normal_form() {
        for name in ROLES.iter().flat_map(|(.., names)| names.split(", ")) {
            assert!(name.trim_start_matches('?').split(' ').is_sorted(), "{name}");
        }
        let normal_names = ["--backgroundBody", "--body-color", "colorNeutralBackground1", "--border-radius-md"]
            .map(|name| normal_name(&words(name), true));
        assert_eq!(normal_names, ["bg body", "body fg", "1 bg neutral", "md radius"]);
    }
}

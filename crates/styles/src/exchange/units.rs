//! Design tools write values in their own way: `8 16`, `-2%`, `AUTO`, `Bold Italic`. This gives the CSS for each kind of value.

use crate::{Colour, arithmetic, value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Colour,
    /// One, or up to four as for a padding.
    Length,
    LetterSpacing,
    LineHeight,
    FontFamily,
    FontWeight,
    FontStyle,
    TextCase,
    TextDecoration,
    Opacity,
    Duration,
    Easing,
    /// A border too: lengths with a colour and some keywords.
    Shadow,
    Any,
    /// Such as a switch, a label or a picture.
    NotCss,
}

/// A line height without a unit is a ratio up to this, and a number of pixels above it.
const MAX_LINE_RATIO: f64 = 4.0;
const MAX_SIDES: usize = 4;
const LENGTH_UNITS: &str =
    "px rem em % ex ch lh rlh vw vh vmin vmax dvw dvh svw svh lvw lvh cqw cqh cqi cqb fr pt pc in cm mm";
const LENGTH_WORDS: &str = "auto none fit-content min-content max-content thin medium thick";
const LENGTH_FUNCTIONS: &str = "calc clamp min max env round";
const COLOUR_FUNCTIONS: &str = "color-mix light-dark linear-gradient radial-gradient conic-gradient repeating-linear-gradient \
    repeating-radial-gradient repeating-conic-gradient";
const SHADOW_WORDS: &str = "inset none solid dashed dotted double groove ridge outset hidden thin medium thick";
/// Some foundries name their weights in German.
const WEIGHTS: [(u32, &str); 10] = [
    (100, "thin hairline"),
    (200, "extralight ultralight extraleicht"),
    (300, "light leicht"),
    (400, "normal regular book roman buch"),
    (500, "medium kraeftig kräftig"),
    (600, "semibold demibold demi halbfett"),
    (700, "bold dreiviertelfett"),
    (800, "extrabold ultrabold fett"),
    (900, "black heavy super extrafett"),
    (950, "extrablack ultrablack ultra"),
];
/// Each keyword of CSS, and what tools call it.
const CASES: &[(&str, &str)] = &[
    ("none", "none original"),
    ("uppercase", "uppercase upper"),
    ("lowercase", "lowercase lower"),
    ("capitalize", "capitalize title"),
];
const DECORATIONS: &[(&str, &str)] = &[
    ("none", "none"),
    ("underline", "underline"),
    ("overline", "overline"),
    ("line-through", "line-through strikethrough strike-through"),
];

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}

fn calls(text: &str, functions: &str) -> bool {
    matches!(&value::items(text)[..], [parts] if parts.len() == 1)
        && text.split_once('(').is_some_and(|(function, _)| is_among(function, functions))
}

/// Figma keeps numbers in 32 bits, so 1.3 comes as 1.2999999523. Adding zero drops the sign of `-0`.
fn spelled(number: f64, unit: &str) -> String {
    format!("{}{unit}", (number * 1e5).round() / 1e5 + 0.0)
}

fn amount(text: &str) -> Option<(f64, &str)> {
    value::length(text).filter(|(number, _)| number.is_finite()).or_else(|| arithmetic::evaluate(text))
}

/// The values of a list with spaces. A sum is one value, whatever spaces it has.
fn terms(text: &str) -> Vec<String> {
    let (mut terms, mut depth) = (Vec::<String>::new(), 0);
    for word in text.split_whitespace() {
        let goes_on = depth > 0 || word == "-" || word.starts_with(['*', '/', '+', '^']);
        match terms.last_mut() {
            Some(last) if goes_on || last.ends_with(['*', '/', '+', '-', '^']) => *last += &format!(" {word}"),
            _ => terms.push(word.into()),
        }
        depth += word.matches('(').count() as isize - word.matches(')').count() as isize;
    }
    terms
}

fn length(term: &str) -> Option<String> {
    if calls(term, "calc") && amount(term).is_none_or(|(_, unit)| !unit.is_empty()) {
        return Some(term.into());
    }
    if let Some((number, unit)) = amount(term) {
        // Android's units are CSS's pixels.
        let unit = if ["", "dp", "sp"].contains(&unit) { "px" } else { unit };
        return is_among(unit, LENGTH_UNITS).then(|| spelled(number, unit));
    }
    if calls(term, LENGTH_FUNCTIONS) {
        return Some(term.into());
    }
    // Only a browser can add `1rem` and `2px`.
    let mut parts = term.split(" + ").flat_map(|part| part.split(" - "));
    let have_units = parts.all(|part| amount(part).is_some_and(|(_, unit)| is_among(unit, LENGTH_UNITS)));
    have_units.then(|| format!("calc({term})"))
}

fn lengths(text: &str) -> Option<String> {
    let side = |term: &String| if is_among(term, LENGTH_WORDS) { Some(term.to_lowercase()) } else { length(term) };
    let sides = terms(text).iter().map(side).collect::<Option<Vec<_>>>()?;
    (1..=MAX_SIDES).contains(&sides.len()).then(|| sides.join(" "))
}

fn colour(text: &str) -> Option<String> {
    let is_relative = text.split_once('(').is_some_and(|(_, inside)| inside.starts_with("from "));
    if Colour::parse(text).is_some() || is_among(text, "currentcolor") || is_relative {
        return Some(text.into());
    }
    if calls(text, COLOUR_FUNCTIONS) {
        // Tokens Studio allows `rgba(#000, 0.5)` among a gradient's stops.
        let (function, inside) = text.strip_suffix(')')?.split_once('(')?;
        let mut stops = inside.to_owned();
        for part in value::items(inside).concat().into_iter().filter(|part| part.starts_with("rgb")) {
            if Colour::parse(part).is_none() {
                stops = stops.replace(part, &arithmetic::colour(part)?.hex());
            }
        }
        return Some(format!("{function}({stops})"));
    }
    arithmetic::colour(text).map(Colour::hex)
}

fn shadows(text: &str) -> Option<String> {
    let (mut layers, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, letter) in text.char_indices().chain([(text.len(), ',')]) {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        if letter == ',' && depth == 0 {
            layers.push(&text[start..at]);
            start = at + 1;
        }
    }
    let part = |term: &String| match term.as_str() {
        "0" => Some(term.clone()),
        word if is_among(word, SHADOW_WORDS) => Some(term.clone()),
        other => colour(other).or_else(|| length(other)),
    };
    let layer = |layer: &&str| Some(terms(layer).iter().map(part).collect::<Option<Vec<_>>>()?.join(" "));
    Some(layers.iter().map(layer).collect::<Option<Vec<_>>>()?.join(", ")).filter(|css| !css.is_empty())
}

/// Of a font's style as Figma names it.
pub(super) fn slant(style: &str) -> Option<&'static str> {
    ["italic", "oblique"].into_iter().find(|slant| style.to_lowercase().contains(slant))
}

fn weight(text: &str) -> Option<String> {
    let name = text.to_lowercase().replace([' ', '-', '_'], "").replace("italic", "").replace("oblique", "");
    if name.is_empty() && slant(text).is_some() {
        return Some("400".into());
    }
    if let Some((number, "")) = amount(text).or(amount(&name)) {
        return (1.0..=1000.0).contains(&number).then(|| spelled(number, ""));
    }
    if is_among(&name, "bolder lighter") {
        return Some(name);
    }
    WEIGHTS.iter().find(|(_, names)| is_among(&name, names)).map(|(weight, _)| weight.to_string())
}

fn keyword(text: &str, keywords: &[(&str, &str)]) -> Option<String> {
    keywords.iter().find(|(_, names)| is_among(text, names)).map(|(keyword, _)| keyword.to_string())
}

/// `text` has no `var()`. Nothing if it is no value of that kind. What is CSS already stays as it is.
pub(super) fn as_css(kind: Kind, text: &str) -> Option<String> {
    let text = text.trim();
    match (kind, amount(text)) {
        (Kind::Colour, _) => colour(text),
        (Kind::Length, _) => lengths(text),
        (Kind::LetterSpacing | Kind::LineHeight, None) if is_among(text, "auto normal") => Some("normal".into()),
        (Kind::LetterSpacing, Some((share, "%"))) => Some(spelled(share / 100.0, "em")),
        (Kind::LineHeight | Kind::Opacity, Some((number, _))) if number < 0.0 => None,
        (Kind::LineHeight, Some((share, "%"))) if share <= MAX_LINE_RATIO * 100.0 => Some(spelled(share / 100.0, "")),
        (Kind::Opacity, Some((share, "%"))) if share <= 100.0 => Some(spelled(share / 100.0, "")),
        (Kind::LineHeight, Some((ratio, ""))) if ratio <= MAX_LINE_RATIO => Some(spelled(ratio, "")),
        (Kind::LetterSpacing | Kind::LineHeight, _) => length(text),
        // Figma counts opacity from 0 to 100.
        (Kind::Opacity, Some((share, ""))) if share <= 100.0 => {
            Some(spelled(if share > 1.0 { share / 100.0 } else { share }, ""))
        }
        (Kind::Duration, Some((time, ""))) => Some(spelled(time, "ms")),
        (Kind::Duration, Some((time, unit @ ("ms" | "s")))) => Some(spelled(time, unit)),
        (Kind::FontFamily, None) if !text.is_empty() => Some(value::families(text)),
        (Kind::FontWeight, _) => weight(text),
        (Kind::FontStyle, _) => slant(text).or(weight(text).map(|_| "normal")).map(Into::into),
        (Kind::TextCase, _) => keyword(text, CASES),
        (Kind::TextDecoration, _) => keyword(text, DECORATIONS),
        (Kind::Shadow, _) => shadows(text),
        (Kind::Any | Kind::Easing, Some((number, unit))) if value::length(text).is_none() && !calls(text, "calc") => {
            // A date is not a sum.
            let is_date = text.matches('-').count() > 1 && !text.contains(' ');
            Some(if is_date { text.into() } else { spelled(number, unit) })
        }
        (Kind::Any, Some((number, ""))) if text.contains('.') && !calls(text, "calc") => Some(spelled(number, "")),
        (Kind::Any | Kind::Easing, _) => Some(colour(text).unwrap_or(text.into())),
        (Kind::Opacity | Kind::Duration | Kind::FontFamily | Kind::NotCss, _) => None,
    }
}

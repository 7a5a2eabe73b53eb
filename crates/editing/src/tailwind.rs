//! Changes the Tailwind class that sets a property on this device and scheme.

use crate::declarations::Style;
use layout::{longhands, sets};
use protocol::Matched;

const BREAKPOINTS: &[(&str, u32)] = &[("sm", 640), ("md", 768), ("lg", 1024), ("xl", 1280), ("2xl", 1536)];
/// In quarters of a rem. Tailwind 3 has no other steps.
const SPACING: &str = "0 0.5 1 1.5 2 2.5 3 3.5 4 5 6 7 8 9 10 11 12 14 16 20 24 28 32 36 40 44 48 52 56 60 64 72 80 96";
/// The tokens that the plugin puts into Tailwind's theme as colours.
const COLOUR_TOKENS: &str = "bg panel panel2 border text muted accent on-accent accent-text ok warn err info";
const TEXT_SIZES: &str = "xs sm base lg xl 2xl 3xl 4xl 5xl 6xl 7xl 8xl 9xl";
const WEIGHTS: &str = "thin extralight light normal medium semibold bold extrabold black";

const PREFIXES: &[(&str, &str)] = &[
    ("p", "padding"),
    ("px", "padding-inline"),
    ("py", "padding-block"),
    ("pt", "padding-top"),
    ("pr", "padding-right"),
    ("pb", "padding-bottom"),
    ("pl", "padding-left"),
    ("m", "margin"),
    ("mx", "margin-inline"),
    ("my", "margin-block"),
    ("mt", "margin-top"),
    ("mr", "margin-right"),
    ("mb", "margin-bottom"),
    ("ml", "margin-left"),
    ("gap-x", "column-gap"),
    ("gap-y", "row-gap"),
    ("gap", "gap"),
    ("w", "width"),
    ("h", "height"),
    ("leading", "line-height"),
    ("tracking", "letter-spacing"),
    ("items", "align-items"),
    ("rounded", "border-radius"),
];

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

/// The property that a class without variants sets, if it is one that can be changed here.
fn property_of(utility: &str) -> Option<&str> {
    let utility = utility.trim_matches('!').trim_start_matches('-');
    if let Some(arbitrary) = utility.strip_prefix('[') {
        return arbitrary.split_once(':').map(|(property, _)| property);
    }
    let (prefix, rest) = utility.split_once('-').unwrap_or((utility, ""));
    let first = rest.split(['-', '/']).next().unwrap_or_default();
    let is_number = rest.trim_start_matches('[').starts_with(|first: char| first.is_ascii_digit() || first == '.');
    let is_length = is_number || rest.starts_with("[length:");
    Some(match prefix {
        "text" if is_among(first, TEXT_SIZES) || is_length => "font-size",
        "text" if is_among(rest, "left center right justify start end") => "text-align",
        "text" if is_among(first, "ellipsis clip wrap nowrap balance pretty opacity shadow") => return None,
        "text" => "color",
        "font" if is_among(rest, WEIGHTS) || is_number => "font-weight",
        "font" => "font-family",
        "bg" if is_among(
            first,
            "gradient linear radial conic none cover contain center top bottom left right no repeat fixed clip origin blend opacity",
        ) || rest.contains("url(") =>
        {
            return None;
        }
        "bg" => "background-color",
        "border" if rest.is_empty() || is_length => "border-width",
        "border" if is_among(rest, "solid dashed dotted double none hidden") => "border-style",
        "border" | "rounded" if is_among(first, "t r b l x y s e tl tr br bl collapse separate spacing opacity") => {
            return None;
        }
        "border" => "border-color",
        "justify" if !is_among(first, "items self") => "justify-content",
        _ => {
            let is_its = |prefix: &str| {
                utility.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
            };
            PREFIXES.iter().find(|(prefix, _)| is_its(prefix))?.1
        }
    })
}

/// A step of Tailwind's scale or a token where there is one, and otherwise the value in brackets.
fn utility_for((property, value): Style) -> String {
    let arbitrary = value.replace('_', "\\_").replace('"', "'").split_whitespace().collect::<Vec<_>>().join("_");
    let token = value
        .strip_prefix("var(--")
        .and_then(|rest| rest.strip_suffix(')'))
        .filter(|name| is_among(name, COLOUR_TOKENS));
    let colour = |prefix: &str| match token {
        Some(token) => format!("{prefix}-{token}"),
        None if value.starts_with('#') => format!("{prefix}-[{arbitrary}]"),
        None => format!("{prefix}-[color:{arbitrary}]"),
    };
    let length = |prefix: &str| {
        format!("{prefix}-[{}{arbitrary}]", if styles::length(value).is_some() { "" } else { "length:" })
    };
    let weight = value
        .parse::<usize>()
        .ok()
        .filter(|weight| weight % 100 == 0)
        .and_then(|weight| WEIGHTS.split(' ').nth((weight / 100).checked_sub(1)?));
    let step = styles::length(value).filter(|(_, unit)| *unit == "px").map(|(pixels, _)| (pixels / 4.0).to_string());
    let is_spacing = ["padding", "margin", "gap", "width", "height"].iter().any(|word| property.contains(word))
        && property != "line-height";
    match (property, value, PREFIXES.iter().find(|(_, other)| *other == property)) {
        ("color", ..) => colour("text"),
        ("background-color", ..) => colour("bg"),
        ("border-color", ..) => colour("border"),
        ("font-size", ..) => length("text"),
        ("border-width", "1px", _) => "border".into(),
        ("border-width", ..) => length("border"),
        ("border-style", "solid" | "dashed" | "dotted" | "none", _) => format!("border-{value}"),
        ("font-weight", ..) if weight.is_some() => format!("font-{}", weight.unwrap_or_default()),
        ("text-align", "left" | "center" | "right" | "justify", _) => format!("text-{value}"),
        ("justify-content", "flex-start" | "center" | "flex-end" | "space-between" | "space-around", _) => {
            format!("justify-{}", value.rsplit('-').next().unwrap_or(value))
        }
        ("align-items", "flex-start" | "center" | "flex-end" | "stretch" | "baseline", _) => {
            format!("items-{}", value.trim_start_matches("flex-"))
        }
        ("align-items", ..) | (.., None) => format!("[{property}:{arbitrary}]"),
        (.., Some((prefix, _))) => match step.filter(|step| is_spacing && is_among(step, SPACING)) {
            Some(step) => format!("{prefix}-{step}"),
            None => format!("{prefix}-[{arbitrary}]"),
        },
    }
}

/// Such as `md:` and `p-4`. A colon in brackets belongs to the value.
fn split(class: &str) -> (&str, &str) {
    let plain = &class[..class.find('[').unwrap_or(class.len())];
    class.split_at(plain.rfind(':').map_or(0, |colon| colon + 1))
}

/// Among classes that apply, the greater wins. Nothing for variants that do not apply now, such as `hover:`.
fn weight(variants: &str, matched: &Matched) -> Option<u32> {
    let of_variant =
        |variant: &str| match BREAKPOINTS.iter().find(|(name, _)| *name == variant.trim_start_matches("max-")) {
            Some((_, width)) if variant.starts_with("max-") => (matched.width < *width).then_some(1),
            Some((_, width)) => (matched.width >= *width).then_some(*width),
            None => (variant == "dark" && matched.dark).then_some(10_000),
        };
    variants.split_terminator(':').map(of_variant).sum()
}

/// The classes that set the property now.
pub(crate) fn winning<'a>(classes: &'a [String], property: &str, matched: &Matched) -> Option<&'a str> {
    let touches =
        |utility| property_of(utility).is_some_and(|own| longhands(property).iter().any(|part| sets(own, part)));
    let rank = |class: &'a String| {
        let (variants, utility) = split(class);
        Some((weight(variants, matched).filter(|_| touches(utility))?, class.as_str()))
    };
    classes.iter().filter_map(rank).max_by_key(|(weight, _)| *weight).map(|(_, class)| class)
}

pub(crate) fn set(classes: &mut Vec<String>, style: Style, matched: &Matched, is_important: bool) {
    let variants = winning(classes, style.0, matched).map_or("", |class| split(class).0).to_owned();
    let is_replaced = |class: &String| {
        let (own, utility) = split(class);
        own == variants && property_of(utility).is_some_and(|property| sets(style.0, property))
    };
    let position = classes.iter().position(is_replaced).unwrap_or(classes.len());
    classes.retain(|class| !is_replaced(class));
    classes.insert(position, format!("{variants}{}{}", if is_important { "!" } else { "" }, utility_for(style)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_that_wins_on_this_device_is_the_one_that_changes() {
        let matched = Matched { width: 800, ..Matched::default() };
        for (before, style, after) in [
            ("p-2 md:p-4 lg:p-8 hover:p-1", ("padding", "24px"), "p-2 md:p-6 lg:p-8 hover:p-1"),
            ("px-2 flex py-1", ("padding", "13px"), "p-[13px] flex"),
            ("p-2", ("padding-left", "4px"), "p-2 pl-1"),
            ("text-sm text-gray-500 text-center", ("color", "var(--accent)"), "text-sm text-accent text-center"),
            ("text-2xl text-[#123] dark:text-xl", ("font-size", "17px"), "text-[17px] text-[#123] dark:text-xl"),
            ("font-mono font-bold", ("font-weight", "500"), "font-mono font-medium"),
            (
                "border border-b-2 border-red-500",
                ("border-color", "rgb(1 2 3)"),
                "border border-b-2 border-[color:rgb(1_2_3)]",
            ),
            ("bg-cover bg-white", ("background-color", "#fee"), "bg-cover bg-[#fee]"),
            ("rounded", ("border-radius", "16px"), "rounded-[16px]"),
            ("[opacity:1]", ("opacity", "0.5"), "[opacity:0.5]"),
        ] {
            let mut classes = before.split(' ').map(Into::into).collect();
            set(&mut classes, style, &matched, false);
            assert_eq!(classes.join(" "), after);
        }
    }
}

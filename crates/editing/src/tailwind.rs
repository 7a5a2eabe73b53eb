//! Changes the Tailwind class that sets a property on this device and scheme.

use crate::declarations::Style;
use layout::{
    longhands, sets,
    tailwind::{PREFIXES, WEIGHTS, is_among, property_of, split, weight},
};
use protocol::Matched;

/// In quarters of a rem. Tailwind 3 has no other steps.
const SPACING: &str = "0 0.5 1 1.5 2 2.5 3 3.5 4 5 6 7 8 9 10 11 12 14 16 20 24 28 32 36 40 44 48 52 56 60 64 72 80 96";
/// The tokens that the plugin puts into Tailwind's theme as colours.
const COLOUR_TOKENS: &str = "bg panel panel2 border text muted accent on-accent accent-text ok warn err info";

/// A step of Tailwind's scale or a token where there is one, and otherwise the value in brackets.
pub fn utility_for((property, value): Style) -> String {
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
        ("line-height", "1", _) => "leading-none".into(),
        ("line-height", "1.25", _) => "leading-tight".into(),
        ("line-height", "1.5", _) => "leading-normal".into(),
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

/// The classes that set the property now.
pub(crate) fn winning<'a>(classes: &'a [String], property: &str, matched: &Matched) -> Option<&'a str> {
    let touches =
        |utility| property_of(utility).is_some_and(|own| longhands(property).iter().any(|part| sets(own, part)));
    let rank = |class: &'a String| {
        let (variants, utility) = split(class);
        Some((weight(variants, matched.width, matched.dark).filter(|_| touches(utility))?, class.as_str()))
    };
    classes.iter().filter_map(rank).max_by_key(|(weight, _)| *weight).map(|(_, class)| class)
}

pub(crate) fn set(classes: &mut Vec<String>, style: Style, matched: &Matched, is_important: bool, is_for_dark: bool) {
    // A class for the size of text sets its line height too, so a line height goes where that class is.
    let size = || if style.0 == "line-height" { winning(classes, "font-size", matched) } else { None };
    let mut variants = winning(classes, style.0, matched).or_else(size).map_or("", |class| split(class).0).to_owned();
    if is_for_dark && !variants.split(':').any(|variant| variant == "dark") {
        variants.insert_str(0, "dark:");
    }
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
            ("text-2xl md:text-[56px]", ("line-height", "1"), "text-2xl md:text-[56px] md:leading-none"),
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
            set(&mut classes, style, &matched, false, false);
            assert_eq!(classes.join(" "), after);
        }
    }

    #[test]
    fn a_change_for_dark_alone_leaves_the_light_class() {
        let matched = Matched { width: 800, dark: true, ..Matched::default() };
        for (before, after) in [
            ("bg-white", "bg-white dark:bg-[#123]"),
            ("bg-white dark:bg-black", "bg-white dark:bg-[#123]"),
            ("md:bg-white", "md:bg-white dark:md:bg-[#123]"),
        ] {
            let mut classes = before.split(' ').map(Into::into).collect();
            set(&mut classes, ("background-color", "#123"), &matched, false, true);
            assert_eq!(classes.join(" "), after);
        }
    }
}

//! A CSS value as a DTCG type and value, where the format has one for it.

use crate::{Colour, value};
use color::ColorSpaceTag;
use serde_json::{Value, json};

pub(super) fn typed(name: &str, text: &str) -> Option<(&'static str, Value)> {
    if let Some(colour) = colour(text) {
        return Some(("color", colour));
    }
    let items = value::items(text);
    match value::length(text) {
        Some((weight, "")) if name.contains("weight") => Some(("fontWeight", number(weight))),
        Some((plain, "")) => Some(("number", number(plain))),
        Some((time, unit @ ("ms" | "s"))) => Some(("duration", json!({ "value": number(time), "unit": unit }))),
        Some(_) => Some(("dimension", dimension(text)?)),
        None if name.contains("font") && !name.ends_with("-style") && !text.contains('(') => {
            let family =
                |words: &Vec<&str>| words.iter().map(|word| value::unquoted(word)).collect::<Vec<_>>().join(" ");
            let is_shorthand = items.iter().flatten().any(|word| value::length(word).is_some());
            (!is_shorthand).then(|| ("fontFamily", items.iter().map(family).collect()))
        }
        None => match text.strip_prefix("cubic-bezier(") {
            Some(points) => {
                let points = points.trim_end_matches(')').split(',').map(|point| point.trim().parse().ok().map(number));
                Some(("cubicBezier", points.collect::<Option<_>>()?))
            }
            None => Some(("shadow", items.iter().map(|parts| shadow(parts)).collect::<Option<_>>()?)),
        },
    }
}

/// To five places, which is past what the parser's 32 bits hold, and without a needless `.0`.
fn number(number: f64) -> Value {
    let rounded = (number * 1e5).round() / 1e5;
    if rounded.fract() == 0.0 { json!(rounded as i64) } else { json!(rounded) }
}

fn dimension(text: &str) -> Option<Value> {
    match value::length(text)? {
        (size, unit @ ("px" | "rem")) => Some(json!({ "value": number(size), "unit": unit })),
        (0.0, "") => dimension("0px"),
        _ => None,
    }
}

fn colour(text: &str) -> Option<Value> {
    let parsed = color::parse_color(text).ok()?;
    let space = match parsed.cs {
        ColorSpaceTag::Srgb => "srgb",
        ColorSpaceTag::LinearSrgb => "srgb-linear",
        ColorSpaceTag::Hsl => "hsl",
        ColorSpaceTag::Hwb => "hwb",
        ColorSpaceTag::Lab => "lab",
        ColorSpaceTag::Lch => "lch",
        ColorSpaceTag::Oklab => "oklab",
        ColorSpaceTag::Oklch => "oklch",
        ColorSpaceTag::DisplayP3 => "display-p3",
        ColorSpaceTag::A98Rgb => "a98-rgb",
        ColorSpaceTag::ProphotoRgb => "prophoto-rgb",
        ColorSpaceTag::Rec2020 => "rec2020",
        ColorSpaceTag::XyzD50 => "xyz-d50",
        ColorSpaceTag::XyzD65 => "xyz-d65",
        _ => return None,
    };
    // By way of its shortest text, so that 264.376 does not become 264.37601.
    let exact = |index: usize| number(parsed.components[index].to_string().parse().unwrap_or_default());
    let component = |index: usize| if parsed.flags.missing().contains(index) { json!("none") } else { exact(index) };
    let mut value = json!({ "colorSpace": space, "components": [component(0), component(1), component(2)] });
    if parsed.components[3] < 1.0 {
        value["alpha"] = exact(3);
    }
    value["hex"] = Colour::parse(text)?.solid().hex().into();
    Some(value)
}

fn shadow(parts: &[&str]) -> Option<Value> {
    let (lengths, rest): (Vec<&str>, Vec<&str>) = parts.iter().partition(|part| value::length(part).is_some());
    let ([ink] | ["inset", ink] | [ink, "inset"], 2..=4) = (&rest[..], lengths.len()) else { return None };
    let mut shadow = json!({ "color": colour(ink)? });
    for (index, key) in ["offsetX", "offsetY", "blur", "spread"].into_iter().enumerate() {
        shadow[key] = dimension(lengths.get(index).unwrap_or(&"0"))?;
    }
    if rest.len() == 2 {
        shadow["inset"] = true.into();
    }
    Some(shadow)
}

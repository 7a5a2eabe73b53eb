//! A DTCG value as CSS. Aliases become `var()`.

use super::{
    groups::{find, steps},
    name_of,
    schemes::is_dark_name,
    value_of,
};
use crate::{arithmetic, exchange::interpolate, value};
use ports::{Result, bail, error, excerpt};
use serde_json::Value;

const MAX_CHAIN: usize = 16;
const MAX_GROUPS: usize = 50;
const TYPE_PARTS: [(&str, &str); 5] = [
    ("fontFamily", "fontFamily"),
    ("fontSize", "dimension"),
    ("fontWeight", "fontWeight"),
    ("letterSpacing", "dimension"),
    ("lineHeight", "number"),
];
const WEIGHTS: [(u32, &str); 10] = [
    (100, "thin hairline"),
    (200, "extralight ultralight"),
    (300, "light"),
    (400, "normal regular book"),
    (500, "medium"),
    (600, "semibold demibold"),
    (700, "bold"),
    (800, "extrabold ultrabold"),
    (900, "black heavy"),
    (950, "extrablack ultrablack"),
];

pub(super) struct Reader<'a> {
    pub document: &'a Value,
    /// The token being read, for errors.
    pub place: &'a str,
}

/// Which part of the token it is, its type, and its CSS if it has any.
type TokenPart<'a> = (Option<&'static str>, &'a str, Option<String>);

impl<'a> Reader<'a> {
    /// A typography token gives a variable for each part, since no one CSS value holds them all.
    pub fn token(&self, kind: &'a str, value: &'a Value) -> Result<Vec<TokenPart<'a>>> {
        let kind = match kind {
            "spacing" | "sizing" | "borderRadius" | "borderWidth" | "fontSizes" => "dimension",
            // Figma has one type for all numbers.
            "number" | "float" if is_sized(self.place) => "dimension",
            "fontFamilies" => "fontFamily",
            "fontWeights" => "fontWeight",
            "boxShadow" => "shadow",
            kind => kind,
        };
        let mut whole = value;
        for _ in 0..MAX_CHAIN {
            let reference = whole.as_str().filter(|text| text.starts_with('{')).or(whole["$ref"].as_str());
            whole = reference.and_then(|reference| self.target(reference).ok()).map_or(whole, |(_, target)| target);
        }
        if whole.get("fontFamily").or(whole.get("fontSize")).is_none() {
            return Ok(vec![(None, kind, self.css(kind, value, 0)?)]);
        }
        let parts = TYPE_PARTS.iter().filter_map(|(part, kind)| Some((*part, *kind, whole.get(part)?)));
        parts.map(|(part, kind, value)| Ok((Some(part), kind, self.css(kind, value, 0)?))).collect()
    }

    /// An alias may still name the scheme that its token was taken out of, or leave out its top group.
    fn whole_path(&self, path: Vec<String>) -> Vec<String> {
        if find(self.document, &path).is_some() {
            return path;
        }
        let is_scheme = |step: &String| is_dark_name(step).is_some() || step == "modes";
        let bare: Vec<_> = path.iter().filter(|step| !is_scheme(step)).cloned().collect();
        let groups = self.document.as_object().into_iter().flat_map(|groups| groups.keys()).take(MAX_GROUPS);
        let inside = groups.map(|group| [std::slice::from_ref(group), &path].concat());
        [bare]
            .into_iter()
            .chain(inside)
            .find(|other| !other.is_empty() && find(self.document, other).is_some())
            .unwrap_or(path)
    }

    /// The path of the token that a reference names, if it names a whole one, and the value there.
    fn target(&self, reference: &str) -> Result<(Option<Vec<String>>, &'a Value)> {
        let mut path = self.whole_path(steps(reference));
        let node = find(self.document, &path).ok_or_else(|| {
            error!(InvalidArgument, "to-css-refers-nothing", place = self.place, reference = excerpt(reference, 80))
        })?;
        let is_part = path.iter().rev().skip(1).any(|step| step == "$value");
        match value_of(node).filter(|_| !is_part && path.last().is_some_and(|last| last != "$value")) {
            Some(value) => Ok((Some(path), value)),
            None if is_part => Ok((None, node)),
            None if path.pop().is_some_and(|last| last == "$value" || last == "value") => Ok((Some(path), node)),
            None => {
                bail!(
                    InvalidArgument,
                    "to-css-refers-group-not-token",
                    place = self.place,
                    reference = excerpt(reference, 80)
                )
            }
        }
    }

    fn css(&self, kind: &str, value: &Value, depth: usize) -> Result<Option<String>> {
        if depth > MAX_CHAIN {
            bail!(InvalidArgument, "to-css-references-go-round-cycle", place = self.place);
        }
        let follow = |reference: &str| match self.target(reference)? {
            (Some(path), _) => Ok(Some(format!("var({})", name_of(&path, None)))),
            (None, part) => self.css(kind, part, depth + 1),
        };
        let part = |key: &str, kind: &str| self.css(kind, &value[key], depth + 1);
        let joined = |parts: Vec<Option<String>>, between: &str| {
            parts.into_iter().collect::<Option<Vec<_>>>().map(|parts| parts.join(between))
        };
        let parts = |keys: &[(&str, &str)]| {
            Ok(joined(keys.iter().map(|(key, kind)| part(key, kind)).collect::<Result<_>>()?, " "))
        };
        match value {
            Value::String(text) => {
                Ok(Some(plain(kind, interpolate(text, |reference| Ok(follow(reference)?.unwrap_or_default()))?)))
            }
            Value::Number(number) => Ok(Some(plain(kind, number.as_f64().unwrap_or_default().to_string()))),
            Value::Array(items) => {
                let items = items.iter().map(|item| self.css(kind, item, depth + 1)).collect::<Result<_>>()?;
                Ok(joined(items, ", ").map(|list| {
                    if kind == "cubicBezier" && value[0].is_number() { format!("cubic-bezier({list})") } else { list }
                }))
            }
            Value::Object(fields) => match () {
                _ if fields.contains_key("$ref") => follow(value["$ref"].as_str().unwrap_or_default()),
                _ if fields.contains_key("colorSpace") => {
                    let components = (0..3).map(|index| self.css("", &value["components"][index], depth + 1));
                    let components: Option<Vec<_>> = components.collect::<Result<_>>()?;
                    let alpha = part("alpha", "")?.filter(|alpha| alpha != "1");
                    Ok(components.and_then(|components| colour(value["colorSpace"].as_str()?, &components, alpha)))
                }
                _ if fields.contains_key("r") => {
                    let parts = ["r", "g", "b"]
                        .map(|key| value[key].as_f64().map(|share| ((share * 255.0).round() / 255.0).to_string()));
                    let alpha = value["a"].as_f64().filter(|alpha| *alpha < 1.0).map(|alpha| format!("{alpha:.3}"));
                    Ok(parts.into_iter().collect::<Option<Vec<_>>>().and_then(|parts| colour("srgb", &parts, alpha)))
                }
                _ if fields.contains_key("unit") => Ok(joined(vec![part("value", "")?, part("unit", "")?], "")),
                _ if fields.contains_key("blur") => {
                    let [x, y] = if fields.contains_key("x") { ["x", "y"] } else { ["offsetX", "offsetY"] };
                    let lengths = [x, y, "blur", "spread"].into_iter().filter(|key| fields.contains_key(*key));
                    let keys: Vec<_> = lengths.map(|key| (key, "dimension")).chain([("color", "color")]).collect();
                    let inset = if value["inset"] == true || value["type"] == "innerShadow" { "inset " } else { "" };
                    Ok(parts(&keys)?.map(|shadow| format!("{inset}{shadow}")))
                }
                _ if fields.contains_key("width") => {
                    parts(&[("width", "dimension"), ("style", ""), ("color", "color")])
                }
                _ if fields.contains_key("timingFunction") => {
                    parts(&[("duration", ""), ("timingFunction", "cubicBezier"), ("delay", "")])
                }
                _ if fields.contains_key("position") => {
                    let stop = part("color", "color")?.zip(part("position", "")?);
                    Ok(stop.map(|(colour, position)| format!("{colour} calc({position} * 100%)")))
                }
                _ => Ok(None),
            },
            Value::Null | Value::Bool(_) => Ok(None),
        }
    }
}

fn is_sized(place: &str) -> bool {
    let place = place.to_lowercase();
    ["radi", "spac", "size", "width", "gap", "padding"].iter().any(|word| place.contains(word))
}

fn plain(kind: &str, text: String) -> String {
    match kind {
        "dimension" if text.parse::<f64>().is_ok() => text + "px",
        // The sum is worked out once all tokens are known. This gives it a unit if none of them has one.
        "dimension" if arithmetic::is_sum(&text) => format!("({text}) * 1px"),
        "fontFamily" => value::families(&text),
        "fontWeight" => {
            let word = text.to_lowercase().replace([' ', '-'], "");
            WEIGHTS
                .iter()
                .find(|(_, names)| names.split(' ').any(|name| name == word))
                .map_or(text, |(weight, _)| weight.to_string())
        }
        _ => text,
    }
}

fn colour(space: &str, parts: &[String], alpha: Option<String>) -> Option<String> {
    let alpha = alpha.map_or(String::new(), |alpha| format!(" / {alpha}"));
    let percent = |part: &String| if part.parse::<f64>().is_ok() { format!("{part}%") } else { part.clone() };
    // Files round a byte's share to three or four places.
    let byte = |part: &String| {
        let scaled = part.parse::<f64>().ok()? * 255.0;
        ((0.0..=255.0).contains(&scaled) && (scaled - scaled.round()).abs() < 0.13).then_some(scaled.round() as u8)
    };
    Some(match (space, parts.iter().map(byte).collect::<Option<Vec<_>>>().as_deref()) {
        ("srgb", Some([red, green, blue])) if alpha.is_empty() => format!("#{red:02x}{green:02x}{blue:02x}"),
        ("srgb", Some([red, green, blue])) => format!("rgb({red} {green} {blue}{alpha})"),
        ("hsl" | "hwb", _) => format!("{space}({} {} {}{alpha})", parts[0], percent(&parts[1]), percent(&parts[2])),
        ("lab" | "lch" | "oklab" | "oklch", _) => format!("{space}({}{alpha})", parts.join(" ")),
        _ => format!("color({space} {}{alpha})", parts.join(" ")),
    })
}

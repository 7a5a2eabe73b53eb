//! A DTCG value as CSS. Aliases become `var()`.

use super::{
    groups::{find, steps},
    name_of,
    schemes::is_dark_name,
    value_of,
};
use crate::exchange::{
    interpolate,
    units::{self, Kind},
};
use ports::{Result, bail, error, excerpt};
use serde_json::Value;

const MAX_CHAIN: usize = 16;
const MAX_GROUPS: usize = 50;
const TYPE_PARTS: [(&str, Kind); 10] = [
    ("fontFamily", Kind::FontFamily),
    ("fontSize", Kind::Length),
    ("fontWeight", Kind::FontWeight),
    ("fontStyle", Kind::FontStyle),
    ("letterSpacing", Kind::LetterSpacing),
    ("lineHeight", Kind::LineHeight),
    ("paragraphSpacing", Kind::Length),
    ("paragraphIndent", Kind::Length),
    ("textCase", Kind::TextCase),
    ("textDecoration", Kind::TextDecoration),
];

pub(super) struct Reader<'a> {
    pub document: &'a Value,
    /// The token being read, for errors.
    pub place: &'a str,
}

pub(super) struct TokenPart<'a> {
    /// Absent for a token that is one value.
    pub name: Option<&'a str>,
    pub kind: Kind,
    /// Nothing if CSS has no value like it.
    pub css: Result<Option<String>>,
}

impl<'a> Reader<'a> {
    /// A typography token gives a variable for each part, since no one CSS value holds them all.
    pub fn token(&self, kind: Kind, value: &'a Value) -> Vec<TokenPart<'a>> {
        let whole = self.followed(value);
        let is_typography = TYPE_PARTS.iter().any(|(part, _)| whole.get(part).is_some());
        let fields = whole.as_object().filter(|_| is_typography);
        let mut parts = Vec::new();
        for (name, value) in fields.into_iter().flatten() {
            parts.push(match TYPE_PARTS.iter().find(|(part, _)| part == name) {
                Some((_, kind)) => TokenPart { name: Some(name), kind: *kind, css: self.css(*kind, value, 0) },
                None => TokenPart { name: Some(name), kind: Kind::Any, css: Ok(None) },
            });
        }
        if !is_typography {
            let css = if kind == Kind::NotCss { Ok(None) } else { self.css(kind, value, 0) };
            parts.push(TokenPart { name: None, kind, css });
        }
        // Figma names a font's weight and its slant together, as in `Bold Italic`.
        let weight = if kind == Kind::FontWeight { whole } else { self.followed(&whole["fontWeight"]) };
        if let Some(slant) = weight.as_str().and_then(units::slant).filter(|_| whole.get("fontStyle").is_none()) {
            parts.push(TokenPart { name: Some("fontStyle"), kind: Kind::FontStyle, css: Ok(Some(slant.into())) });
        }
        parts
    }

    /// The value at the end of a chain of aliases.
    pub fn followed(&self, mut value: &'a Value) -> &'a Value {
        for _ in 0..MAX_CHAIN {
            let reference = value.as_str().filter(|text| text.starts_with('{')).or(value["$ref"].as_str());
            let Some((_, target)) = reference.and_then(|reference| self.target(reference).ok()) else { break };
            value = target;
        }
        value
    }

    /// For a part of a token that is not its value, such as a modifier's amount.
    pub fn plain_css(&self, value: &Value) -> Result<Option<String>> {
        self.css(Kind::Any, value, 0)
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

    fn css(&self, kind: Kind, value: &Value, depth: usize) -> Result<Option<String>> {
        if depth > MAX_CHAIN {
            bail!(InvalidArgument, "to-css-references-go-round-cycle", place = self.place);
        }
        let follow = |reference: &str| match self.target(reference)? {
            (Some(path), _) => Ok(Some(format!("var({})", name_of(&path, None)))),
            (None, part) => self.css(kind, part, depth + 1),
        };
        let part = |key: &str, kind: Kind| self.css(kind, &value[key], depth + 1);
        let joined = |parts: Vec<Option<String>>, between: &str| {
            parts.into_iter().collect::<Option<Vec<_>>>().map(|parts| parts.join(between))
        };
        let parts = |keys: &[(&str, Kind)]| {
            Ok(joined(keys.iter().map(|(key, kind)| part(key, *kind)).collect::<Result<_>>()?, " "))
        };
        match value {
            Value::String(text) => {
                Ok(Some(plain(kind, interpolate(text, |reference| Ok(follow(reference)?.unwrap_or_default()))?)))
            }
            Value::Number(number) => Ok(Some(plain(kind, number.as_f64().unwrap_or_default().to_string()))),
            Value::Array(items) => {
                let items = items.iter().map(|item| self.css(kind, item, depth + 1)).collect::<Result<_>>()?;
                Ok(joined(items, ", ").map(|list| {
                    if kind == Kind::Easing && value[0].is_number() { format!("cubic-bezier({list})") } else { list }
                }))
            }
            Value::Object(fields) => match () {
                _ if fields.contains_key("$ref") => follow(value["$ref"].as_str().unwrap_or_default()),
                _ if fields.contains_key("colorSpace") => {
                    let components = (0..3).map(|index| self.css(Kind::Any, &value["components"][index], depth + 1));
                    let components: Option<Vec<_>> = components.collect::<Result<_>>()?;
                    let alpha = part("alpha", Kind::Any)?.filter(|alpha| alpha != "1");
                    Ok(components.and_then(|components| colour(value["colorSpace"].as_str()?, &components, alpha)))
                }
                _ if fields.contains_key("r") => {
                    let parts = ["r", "g", "b"]
                        .map(|key| value[key].as_f64().map(|share| ((share * 255.0).round() / 255.0).to_string()));
                    let alpha = value["a"].as_f64().filter(|alpha| *alpha < 1.0).map(|alpha| format!("{alpha:.3}"));
                    Ok(parts.into_iter().collect::<Option<Vec<_>>>().and_then(|parts| colour("srgb", &parts, alpha)))
                }
                _ if fields.contains_key("unit") => {
                    let number = part("value", Kind::Any)?;
                    Ok(match part("unit", Kind::Any)?.as_deref() {
                        Some("AUTO") => Some("auto".into()),
                        Some("PIXELS") => number.map(|number| number + "px"),
                        Some("PERCENT") => number.map(|number| number + "%"),
                        unit => number.zip(unit).map(|(number, unit)| number + unit),
                    })
                }
                _ if fields.contains_key("blur") => {
                    let [x, y] = if fields.contains_key("x") { ["x", "y"] } else { ["offsetX", "offsetY"] };
                    let lengths = [x, y, "blur", "spread"].into_iter().filter(|key| fields.contains_key(*key));
                    let keys: Vec<_> =
                        lengths.map(|key| (key, Kind::Length)).chain([("color", Kind::Colour)]).collect();
                    let inset = if value["inset"] == true || value["type"] == "innerShadow" { "inset " } else { "" };
                    Ok(parts(&keys)?.map(|shadow| format!("{inset}{shadow}")))
                }
                _ if fields.contains_key("width") => {
                    parts(&[("width", Kind::Length), ("style", Kind::Any), ("color", Kind::Colour)])
                }
                _ if fields.contains_key("timingFunction") => {
                    parts(&[("duration", Kind::Duration), ("timingFunction", Kind::Easing), ("delay", Kind::Duration)])
                }
                _ if fields.contains_key("position") => {
                    let stop = part("color", Kind::Colour)?.zip(part("position", Kind::Any)?);
                    Ok(stop.map(|(colour, position)| format!("{colour} calc({position} * 100%)")))
                }
                _ => Ok(None),
            },
            Value::Null | Value::Bool(_) => Ok(None),
        }
    }
}

/// The whole value is converted once all tokens are known. This is for the parts of a shadow, a border or a list of fonts, so that
/// their other parts can stay aliases.
fn plain(kind: Kind, text: String) -> String {
    match kind {
        Kind::Length | Kind::Duration | Kind::FontFamily if !text.contains("var(") => {
            units::as_css(kind, &text).unwrap_or(text)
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

//! What kind of value a token holds. Its type says so, or else Figma's scopes, or else its name.

use crate::exchange::{css_name, units::Kind};
use serde_json::Value;

/// In lower case. They are those of DTCG, Tokens Studio and Figma.
const TYPES: &[(Kind, &str)] = &[
    (Kind::Colour, "color"),
    (
        Kind::Length,
        "dimension spacing sizing size space borderradius borderwidth fontsize fontsizes paragraphspacing paragraphindent",
    ),
    (Kind::LetterSpacing, "letterspacing letterspacings"),
    (Kind::LineHeight, "lineheight lineheights"),
    (Kind::FontFamily, "fontfamily fontfamilies"),
    (Kind::FontWeight, "fontweight fontweights"),
    (Kind::FontStyle, "fontstyle"),
    (Kind::TextCase, "textcase"),
    (Kind::TextDecoration, "textdecoration"),
    (Kind::Opacity, "opacity"),
    (Kind::Duration, "duration"),
    (Kind::Easing, "cubicbezier"),
    (Kind::Shadow, "shadow boxshadow border"),
    (Kind::NotCss, "boolean asset"),
];
const SCOPES: &[(Kind, &str)] = &[
    (
        Kind::Length,
        "CORNER_RADIUS WIDTH_HEIGHT GAP STROKE_FLOAT EFFECT_FLOAT FONT_SIZE PARAGRAPH_SPACING PARAGRAPH_INDENT",
    ),
    (Kind::LetterSpacing, "LETTER_SPACING"),
    (Kind::LineHeight, "LINE_HEIGHT"),
    (Kind::FontFamily, "FONT_FAMILY"),
    (Kind::FontWeight, "FONT_WEIGHT FONT_STYLE"),
    (Kind::Opacity, "OPACITY COLOR_OPACITY"),
];
/// Without hyphens. Where two end at one place in a name, the longer counts, so that a line height is no height.
const NAMES: &[(Kind, &str)] = &[
    (
        Kind::Length,
        "radius radii corner rounded space spacing spacer size sizing width height gap padding margin gutter blur spread \
        offset breakpoint stroke border strokeweight borderweight indent",
    ),
    (Kind::LetterSpacing, "letterspacing letterspace tracking"),
    (Kind::LineHeight, "lineheight leading"),
    (Kind::FontFamily, "family families typeface"),
    (Kind::FontWeight, "weight"),
    (Kind::Opacity, "opacity"),
    (Kind::Duration, "duration"),
    (Kind::Any, "ratio index count columns multiplier factor"),
];

fn listed(table: &[(Kind, &str)], word: &str) -> Option<Kind> {
    table.iter().find(|(_, words)| words.split_whitespace().any(|known| known == word)).map(|(kind, _)| *kind)
}

/// The last word that tells counts, as in `size.line-height.large`.
fn by_name(path: &[String]) -> Option<Kind> {
    let name = css_name(path).replace(['-', '_'], "");
    let words = NAMES.iter().flat_map(|(kind, words)| words.split_whitespace().map(move |word| (*kind, word)));
    let found = words.filter_map(|(kind, word)| Some((name.rfind(word)? + word.len(), word.len(), kind)));
    found.max_by_key(|(end, length, _)| (*end, *length)).map(|(.., kind)| kind)
}

fn scopes(token: &Value) -> Vec<&str> {
    let extensions = &token["$extensions"];
    let lists =
        [&extensions["com.figma.scopes"], &extensions["com.figma"]["scopes"], &token["$scopes"], &token["scopes"]];
    lists.into_iter().filter_map(Value::as_array).flatten().filter_map(Value::as_str).collect()
}

/// With whether it is only a guess. A value that does not fit a guess is taken as it is.
pub(super) fn kind_of(declared: &str, token: &Value, path: &[String]) -> (Kind, bool) {
    let (declared, named) = (declared.to_lowercase(), by_name(path));
    let scopes = scopes(token);
    let scoped: Vec<_> = scopes.iter().filter_map(|scope| listed(SCOPES, scope)).collect();
    let is_text_measure = |kind: &Kind| matches!(kind, Kind::LetterSpacing | Kind::LineHeight);
    if token["$extensions"]["com.figma.type"] == "boolean" {
        return (Kind::NotCss, false);
    }
    match listed(TYPES, &declared) {
        // These two are dimensions in DTCG, but a percentage means something else in them.
        Some(Kind::Length) => return (named.filter(is_text_measure).unwrap_or(Kind::Length), false),
        Some(kind) => return (kind, false),
        None => {}
    }
    let is_string = ["string", "text", "content"].contains(&declared.as_str());
    match (&scoped[..], named) {
        ([first, rest @ ..], _) if rest.iter().all(|other| other == first) => (*first, false),
        ([], _) if is_string && scopes == ["TEXT_CONTENT"] => (Kind::NotCss, false),
        // Without a type, a bare size may be in `rem`, as it is in Style Dictionary.
        (_, Some(Kind::Length)) if declared.is_empty() => (Kind::Any, true),
        (_, Some(kind)) => (kind, true),
        (_, None) if scoped.contains(&Kind::Length) => (Kind::Length, true),
        (_, None) if is_string && css_name(path).contains("font") => (Kind::FontFamily, true),
        (_, None) => (Kind::Any, true),
    }
}

/// The type that DTCG gives a part of a typography token.
pub(super) fn type_of_part(kind: Kind) -> &'static str {
    if matches!(kind, Kind::Length | Kind::LetterSpacing) { "dimension" } else { "other" }
}

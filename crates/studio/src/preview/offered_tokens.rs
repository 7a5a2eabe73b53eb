//! The tokens of a page, sorted by the properties that they suit.

use ports::{DesignPath, excerpt};
use schemars::JsonSchema;
use serde::Serialize;
use styles::Modes;

const MAX_OFFERED_TOKENS: usize = 400;

#[derive(Serialize, JsonSchema)]
pub struct OfferedToken {
    name: String,
    /// A colour is in hexadecimal.
    value: String,
    kind: TokenKind,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum TokenKind {
    Colour,
    Font,
    Size,
    Weight,
    Radius,
    Line,
    Space,
}

/// `texts` are the page, and then the files that it loads.
pub(crate) fn offered_tokens(texts: &[(DesignPath, String)], is_dark: bool) -> Vec<OfferedToken> {
    let mut modes = Modes::default();
    let page = &texts[0].1;
    let document = page::Document::parse(page);
    let own = document.elements.iter().filter_map(|element| document.sheet_span(element)).map(|span| &page[span]);
    let sheets = texts.iter().filter(|(path, _)| path.extension() == "css");
    for css in sheets.map(|(_, css)| css.as_str()).chain(own) {
        let more = Modes::read(css);
        modes = Modes { base: modes.base.with(&more.base), dark: modes.dark.with(&more.dark) };
    }
    let tokens = if is_dark { modes.in_the_dark() } else { modes.base };
    let offered = |(name, _): (&str, &str)| {
        let (value, has) = (tokens.resolved(name)?, |words: &[&str]| words.iter().any(|word| name.contains(word)));
        let kind = match (tokens.colour(name), styles::length(&value)) {
            (Some(colour), _) => {
                return Some(OfferedToken { name: name.into(), value: colour.hex(), kind: TokenKind::Colour });
            }
            (_, None) if has(&["font"]) => TokenKind::Font,
            (_, Some((_, ""))) if has(&["weight"]) => TokenKind::Weight,
            (_, None | Some((_, ""))) => return None,
            _ if has(&["tracking", "leading"]) => return None,
            _ if has(&["radius", "round"]) => TokenKind::Radius,
            _ if has(&["border"]) => TokenKind::Line,
            _ if has(&["text", "font"]) => TokenKind::Size,
            _ => TokenKind::Space,
        };
        Some(OfferedToken { name: name.into(), value: excerpt(&value, 80), kind })
    };
    tokens.iter().filter_map(offered).take(MAX_OFFERED_TOKENS).collect()
}

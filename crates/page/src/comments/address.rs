//! A picture or a film that is written out in a `data:` address.

use super::{Markup, Reading, markup};
use crate::metadata::without_metadata;
use base64::{Engine, prelude::BASE64_STANDARD};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};

const START: &str = "data:";

/// Nothing for any other address, and for a picture that has nothing to lose.
pub(super) fn stripped_address(url: &str, depth: u32) -> Reading<Option<String>> {
    let url = url.trim();
    if !url.get(..START.len()).is_some_and(|start| start.eq_ignore_ascii_case(START)) {
        return Ok(None);
    }
    let (url, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
    let Some((kind, data)) = url.split_once(',') else { return Ok(None) };
    let is_base64 = kind.to_ascii_lowercase().ends_with("base64");
    let mut bytes: Vec<u8> = percent_decode_str(data).collect();
    if is_base64 {
        bytes.retain(|byte| !byte.is_ascii_whitespace());
        let Ok(decoded) = BASE64_STANDARD.decode(&bytes) else { return Ok(None) };
        bytes = decoded;
    }
    let stripped = match str::from_utf8(&bytes) {
        Ok(svg) if kind.to_ascii_lowercase().contains("image/svg+xml") => markup(svg, Markup::Svg, depth + 1)?.into(),
        _ => without_metadata(bytes.clone()),
    };
    if stripped == bytes {
        return Ok(None);
    }
    let data = if is_base64 {
        BASE64_STANDARD.encode(stripped)
    } else {
        percent_encode(&stripped, NON_ALPHANUMERIC).to_string()
    };
    Ok(Some(format!("{kind},{data}{fragment}")))
}

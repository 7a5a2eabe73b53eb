//! Checks on what a caller gives. Lengths are in UTF-16 units, as the original counts them.

use ports::{Result, bail, error, excerpt, quote};
use schemars::JsonSchema;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

pub(crate) const VERDICTS: &[&str] = &["good", "bad", "note"];
const MAX_LIST: usize = 30;

pub(crate) fn optional<'a>(name: &str, text: &'a str, limit: usize) -> Result<&'a str> {
    if text.encode_utf16().count() > limit {
        bail!(TooLarge, "input-over-characters", name, limit);
    }
    Ok(text.trim())
}

pub(crate) fn required<'a>(name: &str, text: &'a str, limit: usize) -> Result<&'a str> {
    Some(optional(name, text, limit)?)
        .filter(|text| !text.is_empty())
        .ok_or_else(|| error!(InvalidArgument, "input-blank", name))
}

pub(crate) fn choice(name: &str, text: &str, choices: &[&'static str]) -> Result<&'static str> {
    let found = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text.trim()));
    found.copied().ok_or_else(|| {
        error!(InvalidArgument, "input-must-one-not", name, choices = choices.join(", "), text = quote(text, 40))
    })
}

pub(crate) fn count<T>(name: &str, items: &[T], least: usize, most: usize) -> Result<()> {
    if !(least..=most).contains(&items.len()) {
        bail!(InvalidArgument, "input-takes-items-not", name, least, most, count = items.len());
    }
    Ok(())
}

pub(crate) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().fold(Vec::new(), |mut kept, item| {
        kept.extend((!kept.contains(&item)).then_some(item));
        kept
    })
}

pub(crate) fn plain_tag(tag: &str) -> String {
    tag.nfkc().collect::<String>().trim().to_lowercase()
}

pub(crate) fn tags(given: &[String]) -> Result<Vec<String>> {
    count("tags", given, 0, MAX_LIST)?;
    Ok(distinct(given.iter().map(|tag| required("A tag", tag, 80).map(plain_tag)).collect::<Result<Vec<_>>>()?))
}

/// An empty filter is none.
pub(crate) fn tag_filter(given: &str) -> Result<Option<String>> {
    Ok(if given.is_empty() { None } else { Some(plain_tag(required("tag", given, 80)?)) })
}

pub(crate) fn limit(given: Option<f64>, default: usize, most: usize) -> usize {
    match given.filter(|limit| *limit != 0.0) {
        Some(limit) if limit < 0.0 => most,
        Some(limit) => (limit as usize).clamp(1, most),
        None => default,
    }
}

/// A number or a text, since models write ids both ways.
#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "expected an id or a text")]
pub enum Name {
    Number(f64),
    Text(String),
}

impl Name {
    pub(crate) fn as_id(&self) -> Option<i64> {
        let number = match self {
            Self::Number(number) => *number,
            Self::Text(text) => text.trim().trim_start_matches('#').parse().ok()?,
        };
        (number >= 1.0 && number.fract() == 0.0).then_some(number as i64)
    }

    pub(crate) fn id(&self, name: &str) -> Result<i64> {
        self.as_id().ok_or_else(|| error!(InvalidArgument, "input-must-positive-whole-number", name, value = self))
    }

    /// Whether it names this principle: by id, by text, or by a line as a review showed it.
    pub(crate) fn means(&self, id: Option<i64>, text: &str) -> bool {
        let is_shown = |given: &str| {
            let given = given.rsplit_once(" [check: ").map_or(given, |(line, _)| line);
            let inner =
                given.split_once("] ").filter(|_| given.starts_with(['[', '#'])).map_or(given, |(_, rest)| rest);
            let inner = inner.rsplit_once(" (evidence ").map_or(inner, |(text, _)| text);
            excerpt(inner, usize::MAX) == excerpt(text, usize::MAX)
        };
        (id.is_some() && self.as_id() == id)
            || matches!(self, Self::Text(given) if given.trim() == text.trim() || is_shown(given.trim()))
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{:?}", excerpt(text, 80)),
        }
    }
}

impl JsonSchema for Name {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Name".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        String::json_schema(generator)
    }
}

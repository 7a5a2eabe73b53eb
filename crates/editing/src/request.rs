//! What is asked for.

use ports::{Result, bail, quote};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

const MAX_PROPERTIES: usize = 40;
const MAX_VALUE: usize = 4000;

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Reach {
    Rule,
    #[default]
    Element,
}

/// Properties and values, each of which stays inside its own declaration.
#[derive(Clone, PartialEq)]
pub struct Styles(pub(crate) Vec<(String, String)>);

/// Models also write `fontSize`.
fn spelled_as_css(name: &str) -> String {
    if name.starts_with("--") {
        return name.into();
    }
    let is_camel_case = name.starts_with(char::is_lowercase) && !name.contains('-');
    let spell = |letter: char| {
        (is_camel_case && letter.is_ascii_uppercase()).then_some('-').into_iter().chain([letter.to_ascii_lowercase()])
    };
    name.chars().flat_map(spell).collect()
}

impl Styles {
    pub fn checked(given: &BTreeMap<String, String>) -> Result<Self> {
        if given.is_empty() || given.len() > MAX_PROPERTIES || given.values().any(|value| value.len() > MAX_VALUE) {
            bail!(InvalidArgument, "editing-styles-size", count = MAX_PROPERTIES, length = MAX_VALUE);
        }
        let mut styles = Vec::new();
        for (name, value) in given {
            let (name, value) = (spelled_as_css(name.trim()), value.trim());
            if !layout::is_plain_name(name.trim_start_matches('-')) {
                bail!(InvalidArgument, "editing-not-a-property", name = quote(&name, 60));
            }
            let value = if name == "font-family" { styles::quoted_font_stack(value) } else { value.into() };
            styles::check_value(&name, &value)?;
            styles.push((name, value));
        }
        // A shorthand would undo the longhands that come before it.
        styles.sort_by_key(|(name, _)| std::cmp::Reverse(layout::longhands(name).len()));
        Ok(Self(styles))
    }

    /// The same with a line height, which keeps the lines of a text that changes its size as far apart as they were.
    pub(crate) fn keeping_line_height(&self, ratio: f64) -> Option<Self> {
        let sets = |property| self.0.iter().any(|(name, _)| layout::sets(name, property));
        if !sets("font-size") || sets("line-height") || !ratio.is_finite() {
            return None;
        }
        let line_height = ("line-height".into(), ((ratio * 100.0).round() / 100.0).to_string());
        Some(Self(self.0.iter().cloned().chain([line_height]).collect()))
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }
}

//! All that the browser says of one view of a page. Judging it needs no browser, so tests keep recordings of these.

use crate::{Failure, Measured, NodeId, Rect, Viewport};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub struct Capture {
    pub viewport: Viewport,
    pub measured: Measured,
    /// For each style rule of the page's source, in the order of the cascade's queries: the nodes that it applies to.
    pub matches: Vec<Vec<NodeId>>,
    /// The page without its text, where text lies on something other than a flat colour.
    pub backdrop: Option<Photograph>,
    /// Of the nodes that were given the keyboard's focus, those that looked no different.
    pub unmarked: Vec<NodeId>,
    pub failures: Vec<Failure>,
    /// The URLs that a running app asked for, and was not given.
    pub refused: Vec<String>,
    /// Those that its server failed to answer, or had not answered yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unanswered: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub redirect: Option<Redirect>,
    /// The same view with the page's styles for each interaction in force, if it has any and they were asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub interactions: Vec<(Interaction, Capture)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Interaction {
    Hover,
    Focus,
}

/// Where a page sends its visitor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Redirect {
    /// That other page is the one that was seen.
    Followed(String),
    /// A page of files stays where it is.
    Refused(String),
}

impl Capture {
    /// The page's frame collects no more than these.
    pub const MAX_FAILURES: usize = 50;
    /// It scrolls this far down, for the sake of content that appears on scrolling.
    pub const SCROLLED_SCREENS: f64 = 32.0;
}

/// A picture of part of a page.
#[derive(Debug, Serialize, Deserialize)]
pub struct Photograph {
    pub area: Rect,
    #[serde(with = "as_base64")]
    pub png: Vec<u8>,
}

mod as_base64 {
    use base64::{Engine, prelude::BASE64_STANDARD};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

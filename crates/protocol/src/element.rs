use crate::{Rect, ScriptSpan};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Enough about an element to recognise it in a later version of its page.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Anchor {
    pub tag: String,
    pub id: String,
    pub classes: Vec<String>,
    pub text: String,
    /// Its parent's text, which tells twins apart.
    pub context: String,
    /// `tag:nth-of-type(n)` from the root down.
    pub path: Vec<String>,
    /// How many children of this tag its parent has.
    pub siblings: u32,
    /// How many elements of the page have this tag and text.
    pub twins: u32,
    /// The text of the largest element around it that holds none of its twins, such as its card.
    #[serde(default)]
    pub holder: String,
    /// How many of its twins have a holder with the same text.
    #[serde(default)]
    pub doubles: u32,
    /// A hash of its rank among the elements that lie under the same tags, and of what the others say.
    #[serde(default)]
    pub peers: u32,
    /// For an element with no words, a hash of its label and its icon. Otherwise 0.
    #[serde(default)]
    pub icon: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Ancestor {
    pub tag: String,
    pub id: String,
    pub classes: Vec<String>,
    pub css_path: String,
    pub styles: Vec<(String, String)>,
}

/// An element that was picked in the preview.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Picked {
    pub anchor: Anchor,
    /// Its source attribute, or that of its nearest ancestor with one.
    pub source: Option<u32>,
    /// A script made it, so `source` is an ancestor's.
    pub generated: bool,
    /// Where a script made it, or else the nearest element around it that has a known place.
    #[serde(default)]
    pub made_at: Option<ScriptSpan>,
    /// How many elements of the page were made where it was, as the rows of a loop are. It is 0 if only its container is known.
    #[serde(default)]
    pub copies: u32,
    pub css_path: String,
    pub snippet: String,
    /// From the corner of the frame's viewport.
    pub rect: Rect,
    pub styles: Vec<(String, String)>,
    /// From the outermost down to the element itself.
    pub hierarchy: Vec<Ancestor>,
}

/// Where a text node came from: among the runs of this very text that follow a start tag.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TextAddress {
    pub after: u32,
    pub text: String,
    pub occurrence: u32,
}

/// A text node that the user wants to edit, with what an editor needs to sit exactly over it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TextTarget {
    /// Absent when a script made the text.
    pub address: Option<TextAddress>,
    pub text: String,
    pub rect: Rect,
    pub styles: Vec<(String, String)>,
    pub element: Picked,
}

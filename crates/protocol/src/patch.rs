//! Edits of a page's source, as changes to that page while it is open. They reach no file.

use crate::Part;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PagePatch {
    /// They take the place of the sheets with these numbers.
    pub sheets: Vec<(usize, Vec<Part>)>,
    /// CSS that follows all of the page's own.
    pub added_sheet: String,
    /// In the order in which they are made.
    pub tags: Vec<TagPatch>,
}

/// A change to every element that one tag has made, whether it is shown or not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TagPatch {
    /// The source attribute of a tag in the page.
    pub source: Option<u32>,
    /// The file and the offset of a tag in a script.
    pub made_at: Option<(String, u32)>,
    /// Only the elements with this class change, and they lose it.
    pub replaced_class: Option<String>,
    pub added_classes: Vec<String>,
    /// Declarations for its `style`.
    pub style: String,
}

//! What a browser is asked, and what it answers, when an element's style is changed.

use crate::{NodeId, Part, ScriptSpan};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Which rules apply to the elements of an open page.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Matched {
    /// In document order, shown or not.
    pub elements: Vec<MatchedElement>,
    /// For each rule that was asked about, the positions of its elements.
    pub matches: Vec<Vec<NodeId>>,
    /// The position of the element to change.
    pub node: NodeId,
    /// The properties in its `style` as it is now, which a script may have set.
    pub inline: Vec<String>,
    /// Of the window.
    pub width: u32,
    pub dark: bool,
    /// Of the element to change, as a multiple of its font's size. Absent where it is `normal`.
    #[serde(default, rename = "lineHeight")]
    pub line_height: Option<f64>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct MatchedElement {
    pub parent: Option<NodeId>,
    /// Absent if a script made it.
    pub source: Option<u32>,
    #[serde(default, rename = "madeAt")]
    pub made_at: Option<ScriptSpan>,
    pub tag: String,
    pub classes: Vec<String>,
}

/// An edit to try in an open page, which is then put back as it was.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Trial {
    pub styles: Vec<(String, String)>,
    /// They take the place of the sheets with these numbers.
    pub sheets: Vec<(usize, Vec<Part>)>,
    pub tags: Vec<TagChange>,
    /// Tailwind needs a moment to make a rule for a new class.
    pub waits: bool,
    /// Properties that were not asked for, and that an old class or shorthand may have set too.
    pub companions: Vec<String>,
    /// The next trial has to be made even if this one gives its values.
    #[serde(rename = "needsNext")]
    pub needs_next: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct TagChange {
    /// The positions of the elements that the tag makes.
    pub nodes: Vec<NodeId>,
    pub added: Vec<String>,
    pub removed: Vec<String>,
    /// Declarations for its `style`.
    pub style: String,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Tried {
    /// In the order of the trial's styles.
    pub values: Vec<TriedValue>,
    pub display: String,
    /// In the order of the trial's companions. Each is `wanted` as it is with nothing but the trial's styles.
    #[serde(default)]
    pub companions: Vec<TriedValue>,
}

/// Computed values of one property.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct TriedValue {
    pub before: String,
    /// What the value computes to where nothing overrides it. Absent if the browser refuses the value.
    pub wanted: Option<String>,
    pub after: String,
}

//! An edit of a page's source. It names its place in a way that outlasts other edits, so any of them can be left out.

use ports::DesignPath;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SourceTag {
    pub file: DesignPath,
    pub is_in_script: bool,
    /// Among the tags of the file's scripts, or else of its markup. `<style>` does not count, since an edit may add one.
    pub position: usize,
}

/// Sets declarations in a rule, which is added if the sheet does not have it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RuleEdit {
    pub file: DesignPath,
    /// In a page, which of its `<style>` elements. One is added if there is none.
    pub sheet: usize,
    /// What the rule lies in, such as `@media (max-width: 600px)`, from the outside in.
    pub around: Vec<String>,
    pub selector: String,
    pub declarations: Vec<(String, String)>,
    pub is_important: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SourceEdit {
    Classes { tag: SourceTag, replaced: Option<String>, added: Vec<String> },
    Style { tag: SourceTag, property: String, value: String },
    Title { tag: SourceTag, title: String },
    Rule(RuleEdit),
}

impl SourceEdit {
    pub fn tag(&self) -> Option<&SourceTag> {
        match self {
            Self::Classes { tag, .. } | Self::Style { tag, .. } | Self::Title { tag, .. } => Some(tag),
            Self::Rule(_) => None,
        }
    }

    pub fn file(&self) -> &DesignPath {
        match self {
            Self::Classes { tag, .. } | Self::Style { tag, .. } | Self::Title { tag, .. } => &tag.file,
            Self::Rule(rule) => &rule.file,
        }
    }

    /// What it writes, for a reader.
    pub fn written(&self) -> String {
        match self {
            Self::Classes { added, .. } => added.join(" "),
            Self::Style { property, value, .. } => format!("style=\"{property}: {value}\""),
            Self::Title { title, .. } => format!("title={title:?}"),
            Self::Rule(RuleEdit { around, selector, declarations, is_important, .. }) => {
                let importance = if *is_important { " !important" } else { "" };
                let declarations: Vec<_> =
                    declarations.iter().map(|(name, value)| format!("{name}: {value}{importance}")).collect();
                let rule = format!("{selector} {{ {} }}", declarations.join("; "));
                around.iter().rfold(rule, |inner, outer| format!("{outer} {{ {inner} }}"))
            }
        }
    }
}

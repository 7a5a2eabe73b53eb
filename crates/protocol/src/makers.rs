//! The places in a page's scripts that make elements.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The start tag or the call, in a script, that made an element.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct ScriptSpan {
    /// For an inline script, the page.
    pub file: String,
    pub line: u32,
    /// In bytes of the file's text, after any byte order mark.
    pub start: u32,
    pub end: u32,
    /// Of that text. The span holds for no other.
    pub checksum: u32,
    /// Another tag fits too, though less well. That is good enough to point at, and not to write to.
    #[serde(default, rename = "isLikely", skip_serializing_if = "std::ops::Not::not")]
    pub is_likely: bool,
    /// Of a running app, whose spans have only a file and a line: the component that this line belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub component: Option<String>,
}

impl ScriptSpan {
    pub fn is_same_place(&self, other: &Self) -> bool {
        self.start == other.start && self.file == other.file
    }
}

#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Makers {
    pub calls: Vec<MakerCall>,
    pub literals: Vec<MarkupLiteral>,
}

impl Makers {
    pub fn is_empty(&self) -> bool {
        self.calls.is_empty() && self.literals.is_empty()
    }
}

/// A JSX tag, or a call such as `createElement("li")`.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MakerCall {
    pub span: ScriptSpan,
    /// As a stack trace counts it: from 1, in UTF-16.
    pub column: u32,
    /// In lower case. Absent for a component, and for a tag that is worked out when the script runs.
    pub tag: Option<String>,
    /// It reads `React.createElement(` once JSX is compiled.
    pub is_react: bool,
}

/// A string, a template string or a sum of them, with start tags in it.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MarkupLiteral {
    /// Its value, with [`Self::GAP`] wherever the script fills something in.
    pub text: String,
    /// One for each of its start tags.
    pub tags: Vec<ScriptSpan>,
    /// The line that turns it into elements, if it is written in that very statement.
    pub used_on: Option<u32>,
    /// A library such as htm or Vue compiles it, so the browser never parses it as it stands.
    pub is_compiled: bool,
}

impl MarkupLiteral {
    pub const GAP: char = '\u{fffc}';
}

use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeMap;

/// A page with everything it needs, so that its frame fetches nothing.
#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Bundle {
    pub html: Vec<Part>,
    /// Apart from the HTML, so that a change to styles alone can be swapped in.
    pub sheets: Vec<Vec<Part>>,
    pub scripts: Vec<Script>,
    /// The text of each SVG file that a `<use>` names, by path.
    pub sprites: BTreeMap<String, String>,
    pub assets: Vec<BundledFile>,
    /// The source line of each element, by its source attribute.
    pub lines: Vec<u32>,
    pub problems: Vec<Problem>,
    /// Every text file that went into it.
    pub files: Vec<String>,
}

/// Text, or a gap that the receiver fills: only the frame can make URLs that the frame may load.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Part {
    Text(String),
    /// The URL of an asset, by path.
    Asset {
        asset: String,
    },
    /// The text of a sheet.
    Sheet {
        sheet: usize,
    },
    /// The URL of a script.
    Script {
        script: usize,
    },
}

/// Its lines are numbered as in `file`.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Script {
    pub file: String,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct BundledFile {
    pub path: String,
    pub hash: String,
}

/// What a reference is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Stylesheet,
    Script,
    Image,
    Font,
    Media,
    Sprite,
    Frame,
    Link,
    /// A preload, a preconnect or the like, which changes nothing that is seen.
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Fault {
    Remote,
    Missing,
    Outside,
    Unsupported,
    Encoding,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Problem {
    pub file: String,
    pub line: u32,
    /// What is wrong and what to do instead, for the model.
    pub message: messages::Message,
    pub fault: Fault,
    pub url: String,
}

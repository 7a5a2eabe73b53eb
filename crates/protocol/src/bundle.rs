use crate::Makers;
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeMap;

/// A page with everything it needs, so that its frame fetches nothing.
#[derive(Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Bundle {
    pub html: Vec<Part>,
    /// Apart from the HTML, so that a change to styles alone can be swapped in.
    pub sheets: Vec<Vec<Part>>,
    pub scripts: Vec<Script>,
    /// The text of each SVG file that a `<use>` names, by path.
    pub sprites: BTreeMap<String, String>,
    pub assets: Vec<BundledFile>,
    /// The files of `pkg/libraries` that it uses.
    pub libraries: Vec<String>,
    /// The file from which its relative URLs start: the page itself, unless it has a `<base>`.
    pub base: String,
    /// The sheet that each CSS file became, by its path in lower case, for a script that swaps them.
    pub sheets_by_path: BTreeMap<String, usize>,
    /// The design's copy of each remote address that a script builds.
    pub addresses: BTreeMap<String, String>,
    /// The source line of each element, by its source attribute.
    pub lines: Vec<u32>,
    /// What makes elements in its scripts. Only a preview has them.
    #[serde(default, skip_serializing_if = "Makers::is_empty")]
    pub makers: Makers,
    /// The pages that its frames may show, by path. Their assets and libraries are among its own.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub frames: BTreeMap<String, FramedPage>,
    pub problems: Vec<Problem>,
    /// Every text file that went into it.
    pub files: Vec<String>,
}

/// A page inside another. Its fields mean what those of a [`Bundle`] do.
#[derive(Debug, Serialize, JsonSchema)]
pub struct FramedPage {
    pub html: Vec<Part>,
    pub sheets: Vec<Vec<Part>>,
    pub scripts: Vec<Script>,
    pub sprites: BTreeMap<String, String>,
    pub base: String,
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
    /// The URL of a library's file.
    Library {
        library: String,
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
    /// A library or a font that comes with the plugin in other versions, or not at all.
    Library,
    Base,
    /// In a page that is not a design's: a URL that names no file, and that its server may still answer.
    Route,
    /// The file ends inside a tag, a comment, a rule or a statement.
    CutOff,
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

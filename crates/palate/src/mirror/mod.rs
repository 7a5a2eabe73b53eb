//! `principles.md` and `taste.md`, which a person may edit. An edit is found by comparing the file with the edition
//! that it names, so a file that was open in an editor while the palate changed takes nothing back.

mod editions;
mod edits;
mod pairing;
mod staging;
mod syntax;

pub(crate) use editions::Edition;
pub use staging::MirrorNote;
pub(crate) use staging::{Found, SavedFile};
pub(crate) use syntax::{bullet, closing, entry_text, opening};

use crate::items::Kind;

/// The edits that a text would be in each mirror of an empty palate. The fuzzer calls this.
pub fn count_mirror_edits(text: &str) -> usize {
    let edits_as = |kind| edits::Comparison { kind, rows: &[], is_approximate: false }.edits_in(text);
    [Kind::Principle, Kind::Example].into_iter().filter_map(edits_as).map(|found| found.edits.len()).sum()
}

impl Kind {
    pub fn mirror(self) -> &'static str {
        match self {
            Self::Principle => "principles.md",
            Self::Example => "taste.md",
        }
    }
}

/// Why a line, or a whole file, gave no candidate.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum Cause {
    Form,
    Check,
    Verdict,
    Length,
    Source,
    Repeated,
    FileEncoding,
    FileCutShort,
    FileTooDifferent,
}

impl Cause {
    /// A copy of the file is then kept.
    fn is_of_file(self) -> bool {
        matches!(self, Self::FileEncoding | Self::FileCutShort | Self::FileTooDifferent)
    }
}

//! What a check found, for a person or a program to read.
//!
//! An audit and a verification each become a [`document::Document`], which has one writer for each format.

mod audit_report;
mod baseline;
mod document;
mod excerpt;
mod html;
mod sarif;
mod terminal;
mod verify_report;

pub use audit_report::{AuditReport, PageReport, ReportedFinding, ViewPicture};
pub use baseline::Baseline;
pub use document::CheckOutcome;
pub use excerpt::printable;
pub use html::is_own_report;
pub use verify_report::{VerifyData, VerifyReport};

use document::Document;
use ports::{Form, Language};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Format {
    #[default]
    Text,
    Json,
    Sarif,
    Html,
}

#[derive(Clone, Copy)]
pub struct Presentation {
    pub format: Format,
    pub language: Language,
    /// For text on a terminal.
    pub has_colours: bool,
}

impl Presentation {
    fn write(self, data: &impl Serialize, document: &Document) -> String {
        match self.format {
            Format::Text => terminal::write(document, self.language, self.has_colours),
            Format::Json => json(data, self.language),
            Format::Sarif => json(&sarif::log(document, self.language), self.language),
            Format::Html => html::write(document, self.language),
        }
    }
}

fn json(data: &impl Serialize, language: Language) -> String {
    let text = Form::Text(language).apply(|| serde_json::to_string_pretty(data)).expect("a report serialises");
    excerpt::without_keys(&text) + "\n"
}

//! A report, apart from its format.

use audit::{Fix, Severity};
use layout::Source;
use ports::{Message, message};
use protocol::Rect;
use schemars::JsonSchema;
use serde::Serialize;
use std::ops::Range;

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum CheckOutcome {
    Passed,
    Failed,
    /// Something could not be checked.
    Incomplete,
}

pub(crate) struct Document<'a> {
    pub title: Message,
    pub outcome: CheckOutcome,
    pub sections: Vec<Section<'a>>,
    /// Whole sentences that sum it up.
    pub summary: Vec<Message>,
}

/// One page.
pub(crate) struct Section<'a> {
    pub target: &'a str,
    /// Why it could not be checked.
    pub error: Option<&'a Message>,
    /// Worst first.
    pub entries: Vec<Entry<'a>>,
    /// What was not checked, and so has not passed.
    pub unmeasured: Vec<Message>,
    pub pictures: Vec<Picture<'a>>,
    /// Each source file's path and text.
    pub texts: &'a [(String, String)],
}

/// What kind of thing an entry reports.
#[derive(Clone)]
pub(crate) struct Category {
    pub id: String,
    pub title: Message,
    pub explanation: Message,
    pub usual_severity: Severity,
}

/// One finding or difference, in all the views that have it.
pub(crate) struct Entry<'a> {
    /// It outlasts unrelated edits.
    pub id: String,
    pub category: Category,
    pub severity: Severity,
    pub message: &'a Message,
    /// The element, as a reader would name it. It may be empty.
    pub label: &'a str,
    pub selector: &'a str,
    /// Absent where a page has no source.
    pub source: Option<&'a Source>,
    /// The bytes at fault, in that file.
    pub span: Option<Range<usize>>,
    /// The names of the views that have it. Empty if it does not depend on the view.
    pub views: Vec<Message>,
    /// Whole sentences.
    pub details: Vec<Message>,
    /// Its other places, for a reader that can link to them.
    pub related: Vec<&'a Source>,
    pub fix: Option<&'a Fix>,
    /// The number of a picture of its section, and where it is in that picture.
    pub marks: Vec<(usize, Rect)>,
}

pub(crate) struct Picture<'a> {
    pub caption: Message,
    pub mime: &'static str,
    pub bytes: &'a [u8],
    /// The part of the page that it shows.
    pub area: Rect,
}

impl Section<'_> {
    pub fn count(&self, severity: Severity) -> usize {
        self.entries.iter().filter(|entry| entry.severity == severity).count()
    }

    /// Such as `style.css:12`.
    pub fn place_of(&self, fix: &Fix) -> String {
        let line_in = |text: &str| Some(page::Lines::new(text).at(text.find(&fix.old)?));
        let line = self.text_of(&fix.path).and_then(line_in).unwrap_or(0);
        Source { file: fix.path.clone(), line }.to_string()
    }

    pub fn text_of(&self, file: &str) -> Option<&str> {
        self.texts.iter().find(|(path, _)| path == file).map(|(_, text)| text.as_str())
    }
}

impl Entry<'_> {
    /// Where it was found, and then its details.
    pub fn sentences(&self) -> Vec<Message> {
        let found_on = listed(self.views.clone()).map(|views| message!("report-found-on", views));
        found_on.into_iter().chain(self.details.iter().cloned()).collect()
    }
}

/// With commas between them. Nothing for an empty list.
pub(crate) fn listed(items: Vec<Message>) -> Option<Message> {
    items.into_iter().reduce(|earlier, item| message!("report-list", earlier, item))
}

pub(crate) fn severity_label(severity: Severity) -> Message {
    match severity {
        Severity::Error => message!("report-error"),
        Severity::Warning => message!("report-warning"),
        Severity::Note => message!("report-note"),
    }
}

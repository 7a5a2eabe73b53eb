//! What came of fixing a page, as data and in words.

use audit::{Finding, tell_widths};
use fixing::{Candidate, ChangedFiles, WidthRange};
use ports::{Message, bullets, excerpt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MAX_FIXED_NAMED: usize = 12;
const MAX_LEFT_NAMED: usize = 30;
const MAX_CHANGE_SHOWN: usize = 140;

/// Edits that passed the test together with those before them.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TriedFix {
    /// Fixes with one id belong together, and are kept or left out as one.
    pub id: String,
    /// Of the finding that it was chosen for.
    pub title: Message,
    pub label: String,
    /// What it writes.
    pub change: String,
    pub candidate: Candidate,
    /// Outside these widths, it may move something only where it ends a fault.
    pub may_move: WidthRange,
    /// Which of the page's states and schemes it is for.
    pub view: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct LeftFinding {
    #[serde(flatten)]
    pub finding: Finding,
    /// Why it was not fixed.
    pub why: Message,
}

#[derive(Default)]
pub struct FixOutcome {
    pub fixes: Vec<TriedFix>,
    /// As they were before any fix.
    pub fixed: Vec<Finding>,
    /// As they are with the fixes. Notes are not among them.
    pub left: Vec<LeftFinding>,
    pub files: ChangedFiles,
}

/// What some edits write, each thing once.
pub(super) fn change_of(candidate: &Candidate) -> String {
    let mut parts = Vec::new();
    for written in candidate.edits.iter().map(fixing::SourceEdit::written) {
        if !parts.contains(&written) {
            parts.push(written);
        }
    }
    parts.join(" ")
}

impl FixOutcome {
    /// For a model, with the names by which it knows the page and the changed files.
    pub fn summary(&self, name: &str, files: &[String]) -> String {
        let mut text = match (self.fixes.is_empty(), self.left.is_empty()) {
            (true, true) => return format!("{name} has no error or warning to fix. Nothing was changed."),
            (true, false) => format!("Nothing in {name} could be fixed without harm. Nothing was changed."),
            (false, _) => {
                format!("Fixed {} findings of {name}, in {}. No new one came.", self.fixed.len(), files.join(", "))
            }
        };
        let fixes = self.fixes.iter().map(|fix| format!("{}: {}", fix.label, excerpt(&fix.change, MAX_CHANGE_SHOWN)));
        text += &bullets(fixes, MAX_FIXED_NAMED);
        if self.left.is_empty() {
            return text + "\nNo error or warning is left.";
        }
        let line = |LeftFinding { finding, why }: &LeftFinding| {
            let Finding { rule, place, message, widths, showing, .. } = finding;
            let view = showing
                .state
                .iter()
                .map(|state| format!(", state {state}"))
                .chain(showing.scheme.map(|_| ", dark".into()));
            let message = excerpt(&message.to_string(), 200);
            format!(
                "{rule} at {} {}, {}{}: {message} Why: {why}",
                place.source,
                place.label,
                tell_widths(widths),
                view.collect::<String>()
            )
        };
        text + &format!("\n{} are left:{}", self.left.len(), bullets(self.left.iter().map(line), MAX_LEFT_NAMED))
    }
}

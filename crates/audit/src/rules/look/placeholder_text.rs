//! The text is real: no filler, and no value that a script failed to make.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use ports::message;
use protocol::{NodeId, Text};

declare_rule! {
    id: "placeholder-text",
    group: Look,
    severity: Note,
    title: message!("placeholder-text-title"),
    explanation: message!("placeholder-text-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "placeholder-text.html",
    check: check,
}

const FILLERS: &[&str] = &["lorem ipsum", "dolor sit amet", "[object object]", "invalid date"];
const JUNK: &[&str] = &["NaN", "undefined", "null"];
const MAX_VALUE_LETTERS: u32 = 32;

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |(node, text): (NodeId, &Text)| {
        let lower = text.words.to_lowercase();
        // In a sentence or in code, these are just words.
        let is_value = text.length <= MAX_VALUE_LETTERS
            && !layout.lineage(node).any(|outer| matches!(layout.tag(outer), "code" | "pre"));
        let is_junk = |junk: &&&str| {
            is_value && text.words.split(|letter: char| !letter.is_ascii_alphabetic()).any(|word| word == **junk)
        };
        let found = FILLERS.iter().find(|filler| lower.contains(**filler)).or_else(|| JUNK.iter().find(is_junk))?;
        Some(Note.at(node, message!("placeholder-text", found = format!("{found:?}"))))
    };
    layout.texts().filter_map(fault).collect()
}

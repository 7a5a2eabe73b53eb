//! The text is real: no filler, and no value that a script failed to make.

use crate::{
    Group,
    Severity::Note,
    rules::{Fault, Page, Rule},
};
use ports::message;
use protocol::Text;

pub(super) const RULE: Rule = Rule::of_page("placeholder-text", Group::Look, check);

const FILLERS: &[&str] = &["lorem ipsum", "dolor sit amet", "[object object]", "invalid date"];
const JUNK: &[&str] = &["NaN", "undefined", "null"];

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |(node, text): (usize, &Text)| {
        let lower = text.words.to_lowercase();
        // In a sentence or in code, these are just words.
        let is_value =
            text.length <= 32 && !layout.lineage(node).any(|outer| matches!(layout.tag(outer), "code" | "pre"));
        let is_junk = |junk: &&&str| {
            is_value && text.words.split(|letter: char| !letter.is_ascii_alphabetic()).any(|word| word == **junk)
        };
        let found = FILLERS.iter().find(|filler| lower.contains(**filler)).or_else(|| JUNK.iter().find(is_junk))?;
        Some(Note.at(node, message!("placeholder-text", found = format!("{found:?}"))))
    };
    layout.texts().filter_map(fault).collect()
}

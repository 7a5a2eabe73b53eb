//! No line ends in the middle of an ordinary word.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use ports::{message, quote};
use protocol::{NodeId, Text};

declare_rule! {
    id: "broken-word",
    group: Layout,
    severity: Warning,
    title: message!("broken-word-title"),
    explanation: message!("broken-word-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "broken-word.html",
    check: check,
}

/// German compounds reach this length. A sound layout breaks a longer word by design.
const MAX_LETTERS: usize = 30;

/// Without the signs around it. Nothing for an address, a code, a name in a program or a very long word.
fn ordinary(written: &str) -> Option<&str> {
    let word = written.trim_matches(|letter: char| !letter.is_alphanumeric());
    let is_word = word.chars().all(|letter| letter.is_alphabetic() || "-'’".contains(letter));
    let is_figure = word.chars().all(|letter| letter.is_ascii_digit() || ",.".contains(letter));
    let is_path = written.starts_with(['/', '@', '#', '.']);
    if (is_word || is_figure) && !is_path && word.chars().count() <= MAX_LETTERS { Some(word) } else { None }
}

fn fault(page: &Page, node: NodeId, text: &Text) -> Option<Fault> {
    let layout = page.layout;
    let word = text.broken_words.iter().find_map(|written| ordinary(written))?;
    let is_code = layout.lineage(node).any(|outer| matches!(layout.tag(outer), "code" | "pre" | "samp" | "kbd"));
    if is_code || layout.facts[node].is_rotated {
        return None;
    }
    let block = layout.block_of(node);
    let message = message!("broken-word", word = quote(word, 40), width = layout.content_box(block).w.round());
    let remedies = [
        "overflow-wrap: break-word; word-break: normal",
        "overflow-wrap: normal; word-break: normal; min-width: min-content",
    ];
    let fault = Warning.at(node, message).caused_by(pattern(layout, block));
    let property = if page.cascade.winner(node, "word-break").is_some() { "word-break" } else { "overflow-wrap" };
    Some(fault.blaming(node, property).trying(remedies.map(|declarations| Remedy::of([(node, declarations)]))))
}

fn check(page: &Page) -> Vec<Fault> {
    page.layout.texts().filter_map(|(node, text)| fault(page, node, text)).collect()
}

//! Icons are drawn, and are not emoji.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use layout::Paragraph;
use ports::message;

declare_rule! {
    id: "emoji-icon",
    group: Look,
    severity: Note,
    title: message!("emoji-icon-title"),
    explanation: message!("emoji-icon-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "emoji-icon.html",
    check: check,
}

/// In a longer text, an emoji is part of what is said.
const MAX_LABEL_LETTERS: u32 = 40;
/// A symbol, and the mark that asks for it to be drawn as an emoji.
const EMOJI_LENGTH: usize = 2;

/// The pictographs, and the older symbols that are drawn as emoji without being asked.
fn is_emoji(letter: char) -> bool {
    matches!(letter, '\u{1f300}'..='\u{1faff}' | '\u{fe0f}') || "⚡✨✅❌⭐⏰⌛☕⚽⛔❗❓".contains(letter)
}

fn check(page: &Page) -> Vec<Fault> {
    let is_icon =
        |text: &&Paragraph| text.length <= MAX_LABEL_LETTERS && text.words.chars().take(EMOJI_LENGTH).any(is_emoji);
    page.layout.paragraphs().iter().filter(is_icon).map(|text| Note.at(text.parts[0], message!("emoji-icon"))).collect()
}

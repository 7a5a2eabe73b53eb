//! Edits one run of text in an HTML source.

use crate::Document;
use ports::patch::Patch;
use protocol::TextAddress;
use std::ops::Range;

pub type TextRun = Range<usize>;

/// As a browser's DOM holds it, less the space around it.
fn as_shown(raw: &str) -> String {
    htmlize::unescape(raw.trim_ascii()).replace("\r\n", "\n").replace('\r', "\n").trim_ascii().to_owned()
}

impl Document<'_> {
    /// The runs from the start tag of element `index` to `end`.
    pub(crate) fn runs_after(&self, index: usize, end: usize) -> impl Iterator<Item = &TextRun> {
        let first = self.texts.partition_point(|run| run.start < self.elements[index].start_tag.end);
        self.texts[first..].iter().take_while(move |run| run.start < end)
    }

    pub(crate) fn next_start_tag(&self, index: usize) -> usize {
        self.elements.get(index + 1).map_or(self.source.len(), |next| next.start_tag.start)
    }

    /// Absent when the source has no such text there, as when a script wrote it.
    pub fn find_text(&self, address: &TextAddress) -> Option<TextRun> {
        let index = Some(address.after as usize).filter(|index| *index < self.elements.len())?;
        let runs = self.runs_after(index, self.next_start_tag(index));
        runs.filter(|run| as_shown(&self.source[(*run).clone()]) == address.text.trim_ascii())
            .nth(address.occurrence as usize)
            .cloned()
    }

    /// Every run that reads as `text`, with where it starts.
    pub fn addresses_of(&self, text: &str) -> Vec<(usize, TextAddress)> {
        let mut found = Vec::<(usize, TextAddress)>::new();
        for run in self.texts.iter().filter(|run| as_shown(&self.source[(*run).clone()]) == text.trim_ascii()) {
            let before = self.elements.partition_point(|element| element.start_tag.start < run.start);
            let Some(after) = (before as u32).checked_sub(1) else { continue };
            let occurrence =
                found.last().filter(|(_, last)| last.after == after).map_or(0, |(_, last)| last.occurrence + 1);
            found.push((run.start, TextAddress { after, text: text.into(), occurrence }));
        }
        found
    }
}

/// Keeps the indentation around the run, and the spelling of what did not change at either end.
pub fn replace_text(source: &str, run: &TextRun, new_text: &str) -> String {
    let raw = &source[run.clone()];
    let start = run.start + raw.len() - raw.trim_ascii_start().len();
    let old = raw.trim_ascii();
    let new_text = new_text.trim_ascii();

    let units = units(old);
    let (mut kept_before, mut kept_after, mut typed) = (0, 0, new_text);
    let mut remaining = units.iter().peekable();
    while let Some((rest, length)) =
        remaining.peek().and_then(|(length, shown)| Some((strip_start(typed, shown)?, length)))
    {
        (typed, kept_before) = (rest, kept_before + length);
        remaining.next();
    }
    for (length, shown) in remaining.rev() {
        let Some(rest) = strip_end(typed, shown) else { break };
        (typed, kept_after) = (rest, kept_after + length);
    }

    // Written as itself, a no-break space could not be told from any other.
    let escaped = htmlize::escape_text(typed).replace('\u{a0}', "&nbsp;");
    Patch::new(source).replace(start + kept_before..start + old.len() - kept_after, &escaped).apply()
}

/// Each word or run of space in the source: its length, and how it reads.
fn units(raw: &str) -> Vec<(usize, String)> {
    let chunks = raw.as_bytes().chunk_by(|a, b| a.is_ascii_whitespace() == b.is_ascii_whitespace());
    let unit = |chunk: &[u8]| (chunk.len(), htmlize::unescape(String::from_utf8_lossy(chunk)).replace("\r\n", "\n"));
    chunks.map(unit).collect()
}

/// A run of space in the source reads as one space, except in preformatted text. Words are kept
/// whole, so that a kept `&` or `<` cannot join what was typed.
fn strip_start<'a>(typed: &'a str, shown: &str) -> Option<&'a str> {
    if shown.trim_ascii().is_empty() {
        return typed.strip_prefix(shown).or_else(|| typed.strip_prefix(' '));
    }
    typed.strip_prefix(shown).filter(|rest| rest.is_empty() || rest.starts_with([' ', '\n']))
}

fn strip_end<'a>(typed: &'a str, shown: &str) -> Option<&'a str> {
    if shown.trim_ascii().is_empty() {
        return typed.strip_suffix(shown).or_else(|| typed.strip_suffix(' '));
    }
    typed.strip_suffix(shown).filter(|rest| rest.is_empty() || rest.ends_with([' ', '\n']))
}

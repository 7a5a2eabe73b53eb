//! Whether a tag of a literal could have become a tag of some markup.

use crate::{Frame, Tag, start_tags};
use protocol::{MarkupLiteral, ScriptSpan};

const GAP: char = MarkupLiteral::GAP;

pub(crate) struct Literal {
    pub text: String,
    /// Never empty, and as many as `spans`.
    pub tags: Vec<Tag>,
    pub spans: Vec<ScriptSpan>,
    pub used_on: Option<u32>,
    pub is_compiled: bool,
}

impl Literal {
    pub fn new(MarkupLiteral { text, tags: spans, used_on, is_compiled }: MarkupLiteral) -> Option<Self> {
        let tags = start_tags(&text);
        if tags.is_empty() || tags.len() != spans.len() {
            return None;
        }
        Some(Self { text, tags, spans, used_on, is_compiled })
    }

    pub fn is_used_in(&self, frames: &[Frame]) -> bool {
        frames.iter().any(|frame| Some(frame.line) == self.used_on && frame.file == self.spans[0].file)
    }

    /// If the fixed text around tag `number` is around `tag` too: how long that text is.
    pub fn fit_around(&self, number: usize, markup: &str, tag: &Tag) -> Option<usize> {
        let (head, tail) = self.text.split_at(self.tags[number].span.start);
        // A script may trim its string.
        let before = head.rsplit_once(GAP).map_or(head.trim_start(), |(_, fixed)| fixed);
        let after = tail.split_once(GAP).map_or(tail.trim_end(), |(fixed, _)| fixed);
        if !markup[tag.span.start..].starts_with(after) || !markup[..tag.span.start].ends_with(before) {
            return None;
        }
        Some(before.len() + after.len())
    }

    /// If the whole element of tag `number` reads as that of `tag`, whatever fills its gaps: how much fixed text it has.
    pub fn fit_inside(&self, number: usize, markup: &str, tag: &Tag) -> Option<usize> {
        let own = &self.tags[number];
        let pattern = self.text[own.span.start..own.element_end.unwrap_or(self.text.len())].trim_end();
        // Where either leaves an end tag out, the two ends cannot be compared.
        let end = own.element_end.and(tag.element_end);
        let mut pieces = pattern.split(GAP);
        let mut rest = markup[tag.span.start..end.unwrap_or(markup.len())].strip_prefix(pieces.next()?)?;
        if end.is_some() {
            rest = rest.strip_suffix(pieces.next_back().unwrap_or_default())?;
        }
        for piece in pieces {
            rest = rest.split_once(piece)?.1;
        }
        Some(pattern.split(GAP).map(str::len).sum())
    }
}

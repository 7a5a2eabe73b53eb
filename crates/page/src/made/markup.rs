//! The tags in a literal, and where each lies in its file.

use super::{
    File, ScriptClasses, ScriptElement, ScriptElements,
    literals::{Literal, Piece},
};
use crate::{ScriptText, script::Spelling};
use makers::{Tag, start_tags};
use protocol::MarkupLiteral;
use std::ops::Range;

const GAP: char = MarkupLiteral::GAP;

/// A literal as its script sees it.
#[derive(Default)]
struct Value {
    text: String,
    /// For each byte: the bytes of the file that spell its letter, and the quote around them.
    spellings: Vec<(Range<usize>, Option<char>)>,
}

/// The letter at the start of `raw`, which is an escape, and the escape's length. A continued line has no letter.
fn unescaped(raw: &str) -> (Option<char>, usize) {
    let hex = |digits: Option<&str>| char::from_u32(u32::from_str_radix(digits?, 16).ok()?);
    let coded = |letter: Option<char>, length| letter.map_or((Some(GAP), 2), |letter| (Some(letter), length));
    match raw[1..].chars().next() {
        Some('n') => (Some('\n'), 2),
        Some('t') => (Some('\t'), 2),
        Some('r') => (Some('\r'), 2),
        Some('\r') if raw[2..].starts_with('\n') => (None, 3),
        Some('\n' | '\r') => (None, 2),
        Some('x') => coded(hex(raw.get(2..4)), 4),
        Some('u') if raw[2..].starts_with('{') => {
            let end = raw.find('}').unwrap_or(2);
            coded(hex(raw.get(3..end)), end + 1)
        }
        // Half of a surrogate pair is no letter, so it becomes a gap.
        Some('u') if raw.get(2..6).is_some() => (hex(raw.get(2..6)).or(Some(GAP)), 6),
        Some(letter) => (Some(letter), 1 + letter.len_utf8()),
        None => (None, 1),
    }
}

impl Value {
    fn of(source: &str, literal: &Literal) -> Self {
        let mut value = Self::default();
        for (number, piece) in literal.pieces.iter().enumerate() {
            if number > 0 {
                value.push(GAP, literal.pieces[number - 1].span.end..piece.span.start, None);
            }
            value.push_piece(source, piece);
        }
        value
    }

    fn push(&mut self, letter: char, spelled: Range<usize>, quote: Option<char>) {
        self.text.push(letter);
        self.spellings.resize(self.text.len(), (spelled, quote));
    }

    fn push_piece(&mut self, source: &str, Piece { span, quote }: &Piece) {
        let mut at = span.start;
        while let Some(first) = source[at..span.end].chars().next() {
            let rest = &source[at..span.end];
            let (letter, length) = match first {
                '\\' if quote.is_some() => unescaped(rest),
                '\r' => (Some('\n'), if rest.starts_with("\r\n") { 2 } else { 1 }),
                // A library, or the script itself, fills in `{{ name }}`.
                '{' if rest.starts_with("{{") => rest.find("}}").map_or((Some('{'), 1), |end| (Some(GAP), end + 2)),
                _ => (Some(first), first.len_utf8()),
            };
            if let Some(letter) = letter {
                self.push(letter, at..at + length, *quote);
            }
            at += length;
        }
    }

    /// `range` is not empty.
    fn in_file(&self, range: &Range<usize>) -> Range<usize> {
        self.spellings[range.start].0.start..self.spellings[range.end - 1].0.end
    }

    fn text_at(&self, run: &Range<usize>) -> Option<ScriptText> {
        let words = &self.text[run.clone()];
        if words.contains(GAP) || words.trim().is_empty() {
            return None;
        }
        let start = run.start + words.len() - words.trim_start().len();
        Some(ScriptText {
            span: self.in_file(&(start..start + words.trim().len())),
            spelling: Spelling::Markup(self.spellings[start].1?),
            shown: htmlize::unescape(words).into(),
        })
    }

    fn classes_of(&self, source: &str, tag: &Tag) -> Option<ScriptClasses> {
        let name_end = tag.span.start + 1 + tag.name.len();
        let Some(value) = tag.attribute(&self.text, "class") else {
            // A gap among the attributes, or the rest of an unfinished tag, may bring a class.
            let has_gap = self.text[name_end..].starts_with(GAP)
                || tag.attributes.iter().any(|(name, _)| self.text[name.clone()].contains(GAP));
            if has_gap || !self.text[tag.span.clone()].ends_with('>') {
                return None;
            }
            let (spelled, quote) = &self.spellings[name_end - 1];
            return Some(ScriptClasses::missing(spelled.end, "class", if *quote == Some('"') { '\'' } else { '"' }));
        };
        if !self.text[..value.start].ends_with(['"', '\'']) {
            return None;
        }
        let fixed_end = self.text[value.clone()].find(GAP).map_or(value.end, |length| value.start + length);
        let fixed = self.spellings[value.start - 1].0.end..self.spellings[fixed_end - 1].0.end;
        ScriptClasses::leading(source, fixed, fixed_end < value.end || value.end == self.text.len())
    }
}

impl ScriptElements {
    pub(super) fn add_markup(&mut self, file: &File, literal: &Literal) {
        let value = Value::of(file.text, literal);
        let mut spans = Vec::new();
        for tag in start_tags(&value.text) {
            let span = file.span(value.in_file(&tag.span));
            // A compiled template's tags are known only by their likeness, which is too little to write by.
            if !literal.is_compiled && !tag.name.is_empty() {
                let texts = tag.texts.iter().filter_map(|run| value.text_at(run)).collect();
                let element = ScriptElement { texts, classes: value.classes_of(file.text, &tag), is_jsx: false };
                self.editable.insert(span.clone(), element);
            }
            spans.push(span);
        }
        if !spans.is_empty() {
            let Literal { used_on, is_compiled, .. } = *literal;
            self.makers.literals.push(MarkupLiteral { text: value.text, tags: spans, used_on, is_compiled });
        }
    }
}

//! The lines of source around a fault, made safe to print.

use page::Lines;
use std::ops::Range;

/// A longer line, such as a minified one, is cut around the fault.
const MAX_LINE_CHARACTERS: usize = 110;
const MAX_CHARACTERS_BEFORE: usize = 40;
/// Above the lines that a fix changes.
const MAX_LINES_KEPT: usize = 2;
/// Of a key, only its provider's prefix is shown.
const KEY_CHARACTERS_SHOWN: usize = 4;
/// The body of a private key is made of such runs.
const MIN_ENCODED_RUN: usize = 60;

pub(crate) struct ExcerptLine {
    pub number: u32,
    pub before: String,
    /// Empty on the lines around the fault.
    pub marked: String,
    pub after: String,
}

/// Where a fault starts and ends on its first line. Columns count UTF-16 units from 1, as editors and SARIF do.
pub(crate) fn columns(text: &str, line: u32, span: Option<Range<usize>>) -> Option<Range<usize>> {
    let whole = line_range(text, &Lines::new(text), line)?;
    let marked = marked_range(text, whole.clone(), span);
    let column = |offset: usize| text[whole.start..offset].encode_utf16().count() + 1;
    Some(column(marked.start)..column(marked.end))
}

/// The line of the fault, with the one above and the one below. Empty if `text` has no such line.
pub(crate) fn excerpt(text: &str, line: u32, span: Option<Range<usize>>) -> Vec<ExcerptLine> {
    let text = &without_keys(text);
    let lines = Lines::new(text);
    let Some(whole) = line_range(text, &lines, line) else { return vec![] };
    let marked = marked_range(text, whole.clone(), span);
    let neighbour =
        |number: u32| line_range(text, &lines, number).map(|range| &text[range]).filter(|own| !own.trim().is_empty());
    let neighbours = [line - 1, line + 1].map(|number| (number, neighbour(number)));
    let indent_of = |own: &str| own.len() - own.trim_start_matches([' ', '\t']).len();
    let indents = neighbours.iter().filter_map(|(_, own)| own.map(indent_of));
    let indent = indents.fold(indent_of(&text[whole.start..marked.start]), usize::min);

    let before = end_of(&printable(&text[whole.start + indent..marked.start]), MAX_CHARACTERS_BEFORE);
    let fault = start_of(&printable(&text[marked.clone()]), MAX_LINE_CHARACTERS - before.chars().count());
    let room = MAX_LINE_CHARACTERS - before.chars().count() - fault.chars().count();
    let after = start_of(&printable(&text[marked.end..whole.end]), room);
    let [above, below] = neighbours.map(|(number, own)| {
        let before = start_of(&printable(&own?[indent..]), MAX_LINE_CHARACTERS);
        Some(ExcerptLine { number, before, marked: String::new(), after: String::new() })
    });
    above.into_iter().chain([ExcerptLine { number: line, before, marked: fault, after }]).chain(below).collect()
}

/// The lines of a change, each with its sign: a space for one that stays, `-` or `+`. Blank lines are left out.
pub(crate) fn changed_lines(old: &str, new: &str) -> Vec<(char, String)> {
    let lines_of = |text: &str| -> Vec<String> {
        let text = without_keys(text);
        text.lines().map(str::trim).filter(|line| !line.is_empty()).map(printable).collect()
    };
    let (old, new) = (lines_of(old), lines_of(new));
    let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let same_end =
        old[same_start..].iter().rev().zip(new[same_start..].iter().rev()).take_while(|(a, b)| a == b).count();
    let parts = [
        (' ', &old[same_start.saturating_sub(MAX_LINES_KEPT)..same_start]),
        ('-', &old[same_start..old.len() - same_end]),
        ('+', &new[same_start..new.len() - same_end]),
    ];
    parts.into_iter().flat_map(|(sign, lines)| lines.iter().map(move |line| (sign, line.clone()))).collect()
}

/// Without its line end.
fn line_range(text: &str, lines: &Lines, line: u32) -> Option<Range<usize>> {
    let whole = lines.range_of(line, text)?;
    Some(whole.start..whole.start + text[whole].trim_end_matches('\r').len())
}

/// The part of `span` on the line, or else all that the line says.
fn marked_range(text: &str, line: Range<usize>, span: Option<Range<usize>>) -> Range<usize> {
    if let Some(span) = span.filter(|span| line.contains(&span.start)) {
        let on_line = span.start..span.end.min(line.end);
        if text.get(on_line.clone()).is_some_and(|part| !part.is_empty()) {
            return on_line;
        }
    }
    let start = line.end - text[line.clone()].trim_start().len();
    start..start + text[line].trim().len()
}

/// A report ends up in logs and in pull requests, so it repeats no key. Every byte keeps its place.
pub(crate) fn without_keys(text: &str) -> String {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || "-_.+/".contains(letter);
    let has_private_key = text.contains("PRIVATE KEY-----");
    let mut masked = String::with_capacity(text.len());
    for piece in text.split_inclusive(|letter| !is_in_word(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_word(letter));
        if ports::secrets::is_real_key(word) || (has_private_key && word.len() >= MIN_ENCODED_RUN) {
            masked += &word[..KEY_CHARACTERS_SHOWN];
            masked += &"*".repeat(word.len() - KEY_CHARACTERS_SHOWN);
            masked += &piece[word.len()..];
        } else {
            masked += piece;
        }
    }
    masked
}

/// A page's text must not steer the terminal that shows it, nor turn the text around it about.
pub fn printable(text: &str) -> String {
    let turns_text = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace('\t', "  ")
        .replace(['\r', '\n'], " ")
        .replace(|letter: char| letter.is_control() || turns_text(letter), "\u{fffd}")
}

pub(crate) fn start_of(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.into();
    }
    text.chars().take(limit.saturating_sub(1)).chain(['…']).take(limit).collect()
}

fn end_of(text: &str, limit: usize) -> String {
    let count = text.chars().count();
    if count <= limit {
        return text.into();
    }
    ['…'].into_iter().chain(text.chars().skip(count + 1 - limit)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, line: u32, part: &str) -> Vec<String> {
        let span = text.find(part).map(|start| start..start + part.len());
        let lines = excerpt(text, line, span);
        lines.iter().map(|own| format!("{} {}[{}]{}", own.number, own.before, own.marked, own.after)).collect()
    }

    #[test]
    fn the_fault_is_marked_whatever_the_line_ends() {
        for end in ["\n", "\r\n", "\r"] {
            let text = ["    <ul>", "      <li>首页 <b class=x>a</b>", "    </ul>"].join(end);
            assert_eq!(shown(&text, 2, "<b class=x>"), ["1 <ul>[]", "2   <li>首页 [<b class=x>]a</b>", "3 </ul>[]"]);
            assert_eq!(columns(&text, 2, text.find("<b").map(|at| at..at + 2)), Some(14..16));
        }
        assert_eq!(shown("a\n\n  b  \n", 3, "absent"), ["3 [b]  "]);
        assert_eq!(shown("a", 2, "a"), [""; 0]);
    }

    #[test]
    fn a_change_marks_only_the_lines_that_differ() {
        let told =
            |old, new| changed_lines(old, new).iter().map(|(sign, line)| format!("{sign}{line}")).collect::<Vec<_>>();
        assert_eq!(told("a;\r\n  }\r\n", "a;\r\n  b;\r\n  }\r\n"), [" a;", "+b;"]);
        assert_eq!(told("color: #bbb", "color: #777"), ["-color: #bbb", "+color: #777"]);
        assert_eq!(told("a\na", "a"), [" a", "-a"]);
    }

    #[test]
    fn no_key_and_no_control_character_is_printed() {
        let key = ["sk", "9fQ2mZ7rT4vB8nL3pW6y"].join("-");
        let lines = shown(&format!("key = '{key}'\n<p>\u{1b}[2J\u{202e}"), 2, "<p>").concat();
        assert_eq!(lines, format!("1 key = 'sk-9{}'[]2 [<p>]\u{fffd}[2J\u{fffd}", "*".repeat(19)));
    }

    #[test]
    fn any_span_of_any_text_gives_short_lines() {
        let mut random = fastrand::Rng::with_seed(1);
        let pieces = ["a", "首", "😀", " ", "\t", "\n", "\r\n", "\u{3000}", &"long ".repeat(40)];
        for _ in 0..3000 {
            let text: String = (0..random.usize(..12)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let (line, span) = (random.u32(..4), random.usize(..=text.len())..random.usize(..=text.len() + 3));
            assert!(columns(&text, line, Some(span.clone())).is_none_or(|columns| columns.start <= columns.end));
            for own in excerpt(&text, line, Some(span)) {
                assert!([own.before, own.marked, own.after].concat().chars().count() <= MAX_LINE_CHARACTERS);
            }
        }
    }
}

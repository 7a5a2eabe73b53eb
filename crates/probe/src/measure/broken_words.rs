//! Finds the words that a line ends in the middle of.

use crate::dom::{Style, rects_in};
use gloo_utils::document;
use protocol::Rect;
use web_sys::{Element, Node};

/// A wider line has room for any ordinary word, so `overflow-wrap` breaks none there.
const MAX_NARROW_LINE_EM: f64 = 20.0;
/// Each word takes a call to the browser. A box that breaks words does so early in its text.
const MAX_WORDS_TRIED: usize = 80;
const MAX_WORDS_KEPT: usize = 4;
const MAX_WORD_LETTERS: usize = 60;

fn may_break_words(element: &Element, lines: &[Rect]) -> bool {
    let style = Style::of(element);
    let word_break = style.get("word-break");
    if word_break == "break-all" {
        return true;
    }
    if (word_break != "break-word" && style.get("overflow-wrap") == "normal") || style.get("hyphens") == "auto" {
        return false;
    }
    let size: f64 = style.get("font-size").trim_end_matches("px").parse().unwrap_or_default();
    lines.iter().all(|line| line.w < size * MAX_NARROW_LINE_EM)
}

/// Thai, Chinese and the scripts between them in Unicode may break between any two letters, or have no spaces.
fn is_of_spaced_script(letter: char) -> bool {
    letter.is_alphanumeric() && (letter < '\u{e00}' || ('\u{1e00}'..'\u{2000}').contains(&letter))
}

/// Its runs of letters or digits, as offsets in UTF-16. A line may rightly end between two, as after a hyphen.
fn unbreakable_runs(word: &str, mut offset: u32) -> Vec<(u32, u32)> {
    let mut runs = Vec::<(u32, u32)>::new();
    let mut follows_digit = false;
    for letter in word.chars() {
        let end = offset + letter.len_utf16() as u32;
        if is_of_spaced_script(letter) || (follows_digit && ",.".contains(letter)) {
            match runs.last_mut() {
                Some(run) if run.1 == offset => run.1 = end,
                _ => runs.push((offset, end)),
            }
        }
        follows_digit = letter.is_ascii_digit();
        offset = end;
    }
    runs
}

fn spans_lines(text: &Node, (start, end): (u32, u32)) -> bool {
    let Ok(range) = document().create_range() else { return false };
    if end - start < 2 || range.set_start(text, start).and(range.set_end(text, end)).is_err() {
        return false;
    }
    rects_in(range.get_client_rects()).windows(2).any(|pair| pair[1].y > pair[0].y + pair[0].h / 2.0)
}

/// `wrapped` are those of the element's text nodes that go on to another line.
pub fn among(element: &Element, wrapped: &[&Node], lines: &[Rect]) -> Vec<String> {
    let mut broken = Vec::new();
    if wrapped.is_empty() || !may_break_words(element, lines) {
        return broken;
    }
    let mut tried = 0;
    for text in wrapped {
        let mut offset = 0;
        for word in text.node_value().unwrap_or_default().split_inclusive(char::is_whitespace) {
            tried += usize::from(!word.trim().is_empty());
            if unbreakable_runs(word, offset).into_iter().any(|run| spans_lines(text, run)) {
                broken.push(word.trim().chars().take(MAX_WORD_LETTERS).collect());
            }
            if broken.len() == MAX_WORDS_KEPT || tried == MAX_WORDS_TRIED {
                return broken;
            }
            offset += word.encode_utf16().count() as u32;
        }
    }
    broken
}

#[test]
fn a_run_ends_where_a_line_may_end() {
    assert_eq!(unbreakable_runs("co-op", 3), [(3, 5), (6, 8)]);
    assert_eq!(unbreakable_runs("🌱Saat\u{ad}gut", 0), [(2, 6), (7, 10)]);
    assert_eq!(unbreakable_runs("$1,204.50", 0), [(1, 9)]);
    assert_eq!(unbreakable_runs("种子图书馆", 0), []);
}

//! Puts one word that cannot break into each name, address, title and running text. The interface's own labels
//! are left alone, since a designer chooses those.

use super::{
    passages::{self, Passage, is_wide, letter_count, width},
    tree,
};
use crate::dom::{self, Style};
use web_sys::Element;

const COMPOUND: &str = "Grundstücksverkehrsgenehmigung";
const SURNAME: &str = "Wolfeschlegelsteinhausenberger";
const ADDRESS: &str = "konstantinopoulou@mail.example.com";

const HEADINGS: &str = "h1, h2, h3, h4, h5, h6, [role=heading]";
const LABELS: &str = "nav, label, legend, thead, dt, select, [role=navigation], [role=tab], [role=menuitem], \
    [role=columnheader]";
const CONTROLS: &str = "a, button, summary, [role=button]";
/// From this width on, a text is a sentence and not a label.
const MIN_SENTENCE_WIDTH: usize = 32;
const NAME_WORDS: std::ops::RangeInclusive<usize> = 2..=3;
const MIN_TITLE_WEIGHT: f64 = 500.0;
const MIN_TITLE_WORDS: usize = 3;

pub fn apply() -> usize {
    let chosen: Vec<_> =
        passages::all().into_iter().filter_map(|passage| Some((word_for(&passage)?, passage))).collect();
    chosen.iter().filter(|(word, passage)| passage.rewrite(|run| with_word(run, word))).count()
}

fn word_for(passage: &Passage) -> Option<&'static str> {
    let (text, element) = (passage.text(), &passage.element);
    if letter_count(&text) <= text.chars().filter(char::is_ascii_digit).count().max(1) {
        return None;
    }
    if text.split(' ').any(is_address) {
        return Some(ADDRESS);
    }
    if tree::is_within(element, LABELS) {
        return None;
    }
    let word = if text.chars().any(is_wide) { ADDRESS } else { COMPOUND };
    if tree::is_within(element, HEADINGS) {
        return Some(word);
    }
    if is_label_of_control(&text, element) {
        return None;
    }
    if width(&text) >= MIN_SENTENCE_WIDTH {
        return Some(word);
    }
    if is_badge_or_caption(element) {
        return None;
    }
    if is_name(&text) {
        return Some(SURNAME);
    }
    let is_bold = Style::of(element).get("font-weight").parse().is_ok_and(|weight: f64| weight >= MIN_TITLE_WEIGHT);
    let words = text.split(' ').count().max(text.chars().filter(|letter| is_wide(*letter)).count());
    if is_bold && words >= MIN_TITLE_WORDS { Some(word) } else { None }
}

fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

fn is_name(text: &str) -> bool {
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
    NAME_WORDS.contains(&text.split(' ').count()) && text.split(' ').all(is_capitalised)
}

/// A card that is one large link holds other texts too, and a link in a table is a row's name.
fn is_label_of_control(text: &str, element: &Element) -> bool {
    let Some(control) = tree::lineage(element).find(|holder| dom::is(holder, CONTROLS)) else { return false };
    let has_other_text = letter_count(&control.text_content().unwrap_or_default()) > 2 * letter_count(text);
    let is_row_name = dom::is(&control, "td a") && Style::of(&control).get("display") == "inline";
    !has_other_text && !is_row_name
}

/// A short text in capitals, or on a rounded shape of its own.
fn is_badge_or_caption(element: &Element) -> bool {
    let style = Style::of(element);
    style.get("text-transform") == "uppercase" || style.get("border-top-left-radius") != "0px"
}

/// The word takes the place of an address, or else of the last word. Chinese has no spaces, so there it is added.
fn with_word(run: &str, word: &str) -> Option<String> {
    let has_letters = |old: &&str| letter_count(old) > 0;
    let address = run.split_whitespace().find(|old| is_address(old));
    let old = address.or_else(|| run.split_whitespace().rfind(has_letters))?;
    let old = old.trim_matches(|letter: char| !letter.is_alphanumeric());
    let start = run.rfind(old)?;
    let (before, after) = (&run[..start], &run[start + old.len()..]);
    if old.chars().any(is_wide) {
        return Some(format!("{before}{old} {word}{after}"));
    }
    if old.chars().count() >= word.chars().count() {
        return None;
    }
    Some(format!("{before}{word}{after}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_word_is_replaced_and_the_rest_stays() {
        assert_eq!(with_word(" Mara Okafor ", "Longlonglong").unwrap(), " Mara Longlonglong ");
        assert_eq!(with_word("Pay it (today).", "Longlonglong").unwrap(), "Pay it (Longlonglong).");
        assert_eq!(with_word("Write to a@b.co, please", ADDRESS).unwrap(), format!("Write to {ADDRESS}, please"));
        assert_eq!(with_word("随时可以暂停。", ADDRESS).unwrap(), format!("随时可以暂停 {ADDRESS}。"));
        assert_eq!(with_word("· 12 ·", COMPOUND), None);
        assert_eq!(with_word(SURNAME, COMPOUND), None);
    }
}

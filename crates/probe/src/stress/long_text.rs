//! Lengthens each text as a translation does. It repeats the text's own words, so the language stays the same.
//! Only a label of one word gets a longer word, as "Settings" becomes "Einstellungen".

use super::{
    calendar,
    passages::{self, is_wide, letter_count, width},
};
use crate::dom;
use web_sys::Element;

/// A label doubles up to this width. A longer one gains this much, or a third of its width if that is more.
const MAX_DOUBLED_WIDTH: usize = 20;
/// A longer word would be a matter for the stress `long-word`.
const MAX_COMPOUND_LETTERS: usize = 16;
const MAX_INITIALS: usize = 3;
/// How far the sides of an avatar or of an icon's button may differ, in pixels.
const SQUARE_TOLERANCE: f64 = 1.0;

pub fn apply() -> usize {
    // Shapes are read first, since each change would have the page laid out again.
    let passages: Vec<_> = passages::all()
        .into_iter()
        .map(|passage| (passage.text(), passage))
        .filter(|(text, passage)| is_translated(text) && !is_monogram(text, &passage.element))
        .collect();
    passages.iter().filter(|(text, passage)| passage.rewrite(|run| lengthened(run, growth(width(text))))).count()
}

fn growth(width: usize) -> usize {
    width.min(MAX_DOUBLED_WIDTH).max(width / 3)
}

/// Not a number, a date, a code, initials or a symbol.
fn is_translated(text: &str) -> bool {
    let letters = letter_count(text);
    let digits = text.chars().filter(char::is_ascii_digit).count();
    let is_initials = letters <= MAX_INITIALS && text.chars().filter(|c| c.is_alphabetic()).all(char::is_uppercase);
    let is_date = words(text).all(|word| calendar::is_date_word(word) || calendar::is_chinese_weekday(word));
    let min_letters = if text.chars().any(is_wide) { 2 } else { 3 };
    letters >= min_letters && letters > digits && !is_initials && !is_date
}

/// A Chinese avatar shows a given name, which only its shape tells from a label.
fn is_monogram(text: &str, element: &Element) -> bool {
    if text.chars().count() > MAX_INITIALS {
        return false;
    }
    let rect = dom::rect(element);
    rect.w > 0.0 && (rect.w - rect.h).abs() <= SQUARE_TOLERANCE
}

/// Without numbers, addresses and file names, which stay as they are in every language.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|letter: char| letter.is_whitespace() || (is_wide(letter) && !letter.is_alphabetic()))
        .flat_map(|word| {
            let is_unspaced = word.chars().any(is_wide);
            word.split(move |letter: char| is_unspaced && !is_wide(letter))
        })
        .map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()))
        .filter(|word| width(word) > 1 && word.chars().all(|letter| letter.is_alphabetic() || "'’-".contains(letter)))
}

/// Adds about `growth` to the width, before any closing punctuation.
fn lengthened(run: &str, growth: usize) -> Option<String> {
    let mut added = String::new();
    let label = run.trim();
    if label.chars().all(|letter| letter.is_alphabetic() && !is_wide(letter))
        && growth == width(label)
        && 2 * growth <= MAX_COMPOUND_LETTERS
    {
        return Some(run.replacen(label, &format!("{label}{}", label.to_lowercase()), 1));
    }
    for word in words(run).cycle() {
        let missing = growth.saturating_sub(width(&added));
        if !added.is_empty() && missing < 2 {
            break;
        }
        if word.chars().all(is_wide) {
            added.extend(word.chars().take(missing.div_ceil(2)));
        } else if added.is_empty() || missing * 2 > width(word) {
            added.push(' ');
            added.push_str(word);
        } else {
            break;
        }
    }
    if added.is_empty() {
        return None;
    }
    let body = run.trim_end_matches(|letter: char| letter.is_whitespace() || ".!?:…→›。！？：".contains(letter));
    Some(format!("{body}{added}{}", &run[body.len()..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stressed(text: &str) -> Option<String> {
        if !is_translated(text) {
            return None;
        }
        lengthened(text, growth(width(text.trim())))
    }

    #[test]
    fn a_label_doubles_in_its_own_language() {
        assert_eq!(stressed("Save").unwrap(), "Savesave");
        assert_eq!(stressed("Notifications").unwrap(), "Notifications Notifications");
        assert_eq!(stressed(" New invoice: ").unwrap(), " New invoice New invoice: ");
        assert_eq!(stressed("新建发票").unwrap(), "新建发票新建发票");
        assert_eq!(stressed("均已包含邮费。").unwrap(), "均已包含邮费均已包含邮费均。");
    }

    #[test]
    fn what_no_translation_lengthens_stays() {
        let kept =
            "4,280|$16|93.4%|MO|林|×|→|A|12 Mar|Mon|周一|3月12日|INV-2048|ana@example.com|report.pdf|09:40|🎉🎉🎉";
        for text in kept.split('|') {
            assert_eq!(stressed(text), None, "{text}");
        }
    }

    #[test]
    fn a_text_of_any_length_grows_by_its_share_and_only_a_lone_word_gets_longer() {
        let sentence = "One small farm each month, roasted to order and posted through your door. ".repeat(6);
        let chinese = "每月一座小农庄，下单后才烘焙，直接寄到你家。".repeat(6);
        let longest = |text: &str| text.split(' ').filter(|word| word.is_ascii()).map(str::len).max();
        for whole in [sentence, chinese] {
            for length in 3..whole.chars().count() {
                let text: String = whole.chars().take(length).collect();
                let longer = stressed(&text).unwrap();
                let share = if width(&text) >= 60 { width(&text) / 3 } else { width(&text).min(20) };
                assert!((width(&longer) - width(&text)).abs_diff(share) <= 4, "{longer}");
                let allowed =
                    longest(&text).map(|letters| if letters == text.trim().len() { 2 * letters } else { letters + 1 });
                assert!(longest(&longer) <= allowed, "{longer}");
            }
        }
    }
}

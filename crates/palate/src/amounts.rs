//! Finds the amounts in a principle's words, and the direction that those words give.

use protocol::{Metric, Op};
use std::ops::Range;

const PIXELS_IN_A_REM: f64 = 16.0;
const ENGLISH_NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const CHINESE_NUMBERS: [&str; 10] = ["一", "两", "三", "四", "五", "六", "七", "八", "九", "十"];
/// A Chinese numeral is an amount only before one of these. 一致 and 十分 are ordinary words.
const MEASURE_WORDS: [char; 4] = ['种', '个', '款', '级'];
const AT_MOST: &str = "at most|or less|or fewer|no more than|up to|maximum|至多|最多|不超过|不大于|以下|以内";
const AT_LEAST: &str = "at least|or more|no less than|minimum|至少|最少|不低于|不小于|不少于|以上";

fn digit(letter: char) -> Option<char> {
    match letter {
        '0'..='9' | '.' => Some(letter),
        '０'..='９' => char::from_digit(letter as u32 - '０' as u32, 10),
        _ => None,
    }
}

/// Each number in digits that stands by itself, so not the 1 of `h1`.
pub(crate) fn numbers(text: &str) -> Vec<(Range<usize>, f64)> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(offset) = text[at..].find(|letter: char| letter != '.' && digit(letter).is_some()) {
        let start = at + offset;
        at = text[start..].find(|letter| digit(letter).is_none()).map_or(text.len(), |length| start + length);
        let written = text[start..at].trim_end_matches('.');
        if !text[..start].ends_with(|letter: char| letter.is_ascii_alphabetic() || letter == '#') {
            let digits: String = written.chars().filter_map(digit).collect();
            found.extend(digits.parse().ok().map(|value| (start..start + written.len(), value)));
        }
    }
    found
}

fn numbers_in_words(text: &str) -> Vec<(Range<usize>, f64)> {
    let (lower, mut found) = (text.to_ascii_lowercase(), Vec::new());
    let is_letter = |letter: char| letter.is_ascii_alphabetic();
    for (value, names) in (1..).zip(ENGLISH_NUMBERS.into_iter().zip(CHINESE_NUMBERS)) {
        for (start, name) in lower.match_indices(names.0).chain(lower.match_indices(names.1)) {
            let (before, after) = (&lower[..start], &lower[start + name.len()..]);
            let is_amount = if name.is_ascii() {
                !before.ends_with(is_letter) && !after.starts_with(is_letter)
            } else {
                after.starts_with(MEASURE_WORDS) && CHINESE_NUMBERS.iter().all(|other| !before.ends_with(other))
            };
            if is_amount {
                found.push((start..start + name.len(), f64::from(value)));
            }
        }
    }
    found
}

/// Absent if the unit that follows does not fit the metric, such as a line height in pixels.
fn in_unit_of(metric: Metric, value: f64, rest: &str) -> Option<f64> {
    let rest = rest.trim_start().to_ascii_lowercase();
    let unit = rest.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
    let is_in_pixels = metric.show(value).ends_with("px");
    match unit {
        _ if rest.starts_with(['%', '％']) => (metric == Metric::LineHeight).then_some(value / 100.0),
        "rem" if is_in_pixels => Some(value * PIXELS_IN_A_REM),
        "em" if metric == Metric::LineHeight => Some(value),
        "px" if is_in_pixels => Some(value),
        "px" | "rem" | "em" | "pt" | "vw" | "vh" => None,
        _ => Some(value),
    }
}

/// Each in the metric's own unit, in the order of the text.
pub(crate) fn amounts(text: &str, metric: Metric) -> Vec<(Range<usize>, f64)> {
    let mut all = [numbers(text), numbers_in_words(text)].concat();
    all.sort_by_key(|(place, _)| place.start);
    let converted =
        |(place, value): (Range<usize>, f64)| Some((place.clone(), in_unit_of(metric, value, &text[place.end..])?));
    all.into_iter().filter_map(converted).collect()
}

/// Absent if the words give none, or both.
pub(crate) fn direction(text: &str) -> Option<Op> {
    let text = text.to_lowercase();
    match [AT_MOST, AT_LEAST].map(|phrases| phrases.split('|').any(|phrase| text.contains(phrase))) {
        [true, false] => Some(Op::AtMost),
        [false, true] => Some(Op::AtLeast),
        _ => None,
    }
}

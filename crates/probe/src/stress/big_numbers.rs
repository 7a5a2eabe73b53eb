//! Makes amounts and counts about a thousand times as large. A number that may be anything else stays.

use super::{
    calendar,
    passages::{self, is_wide, width},
    tree,
};
use std::{collections::HashSet, ops::Range};
use web_sys::Node;

const ADDED_DIGITS: &str = "248";
/// No number grows beyond the hundreds of millions.
const MAX_DIGITS: usize = 9;
/// More digits than these in one run are a postcode, a telephone number or a code.
const MAX_UNGROUPED_DIGITS: usize = 4;
const YEARS: std::ops::RangeInclusive<u32> = 1900..=2099;
/// In a longer text, a number without a currency is part of a sentence and not data.
const MAX_COUNT_LABEL_WIDTH: usize = 32;
const CURRENCY_SIGNS: &str = "$€£¥￥₹₩₽元";
const CURRENCY_CODES: &str = "USD EUR GBP CNY RMB JPY CHF";
/// After these, a number names one thing among others.
const NAMING_WORDS: &str = "step page chapter part level version no room floor gate week day sprint phase of top \
    last next size order invoice";
const MEASURES: &str = "g kg mg lb lbs oz ml l mm cm km mi ft px kb mb gb tb k x of out star stars bpm kcal";
const CHINESE_COUNTERS: &str = "个人条件次位名项笔篇份张家单";
/// Stands between the texts of two elements.
const BOUNDARY: char = '\n';

/// A text node, and where it stands.
struct Run {
    node: Node,
    text: String,
    depth: usize,
    is_in_sentence: bool,
}

pub fn apply() -> usize {
    let mut runs = Vec::new();
    for passage in passages::all() {
        if tree::is_within(&passage.element, "select, a[href^='tel:'], address, sup, sub") {
            continue;
        }
        let depth = tree::lineage(&passage.element).count();
        let is_in_sentence = width(&passage.text()) > MAX_COUNT_LABEL_WIDTH;
        runs.extend(passage.runs.into_iter().map(|node| Run { text: tree::text(&node), node, depth, is_in_sentence }));
    }
    let bare_numbers: HashSet<_> = runs.iter().filter_map(|run| Some((run.depth, bare_number(&run.text)?))).collect();
    let mut changed = 0;
    for (position, run) in runs.iter().enumerate() {
        let is_at_depth = |number| bare_numbers.contains(&(run.depth, number));
        if bare_number(&run.text).is_some_and(|number| is_in_sequence(number, is_at_depth)) {
            continue;
        }
        let before = context(run, position.checked_sub(1).map(|previous| &runs[previous]));
        let after = context(run, runs.get(position + 1));
        let text = enlarged(&before, &run.text, &after, run.is_in_sentence);
        if text != run.text {
            run.node.set_node_value(Some(&text));
            changed += 1;
        }
    }
    changed
}

fn bare_number(text: &str) -> Option<i64> {
    text.trim().trim_end_matches('.').parse::<u32>().ok().map(i64::from)
}

/// Steps, ranks, pages and the days of a month count up by one.
fn is_in_sequence(number: i64, is_there: impl Fn(i64) -> bool) -> bool {
    let is_one_of_three = (number - 2..=number).any(|first| (first..first + 3).all(&is_there));
    is_one_of_three || ((1..=2).contains(&number) && is_there(1) && is_there(2))
}

/// A framework writes "$", "12" and "%" as three nodes, and a date's tile has the day and the month in two elements.
fn context(run: &Run, neighbour: Option<&Run>) -> String {
    let Some(neighbour) = neighbour else { return String::new() };
    let (parent, other_parent) = (tree::parent(&run.node), tree::parent(&neighbour.node));
    if parent == other_parent {
        return neighbour.text.clone();
    }
    let holder = parent.and_then(|parent| tree::parent(&parent)).filter(|holder| holder.local_name() != "tr");
    if holder.is_some_and(|holder| holder.contains(Some(&neighbour.node))) {
        return format!("{BOUNDARY}{}{BOUNDARY}", neighbour.text.trim());
    }
    String::new()
}

fn enlarged(before: &str, text: &str, after: &str, is_in_sentence: bool) -> String {
    // In the source, a line may break anywhere.
    let on_one_line = text.replace(BOUNDARY, " ");
    let mut result = text.to_owned();
    for range in numbers(text).into_iter().rev() {
        let before = format!("{before}{}", &on_one_line[..range.start]);
        let after = format!("{}{after}", &on_one_line[range.end..]);
        let Some(number) = Number::parse(&text[range.clone()]) else { continue };
        if is_amount(&before, &after) || (!is_in_sentence && is_count(&before, &number, &after)) {
            result.replace_range(range, &number.enlarged());
        }
    }
    result
}

/// Each run of digits, with the points and commas inside it.
fn numbers(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (at, _) in text.match_indices(|letter: char| letter.is_ascii_digit()) {
        match found.last_mut() {
            Some(last) if matches!(&text[last.end..at], "" | "." | ",") => last.end = at + 1,
            _ => found.push(at..at + 1),
        }
    }
    found
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

fn last_word(text: &str) -> &str {
    text.trim_end()
        .trim_end_matches(['.', ','])
        .rsplit(|letter: char| !letter.is_alphabetic())
        .next()
        .unwrap_or_default()
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default()
}

fn is_amount(before: &str, after: &str) -> bool {
    let is_sign = |letter: char| CURRENCY_SIGNS.contains(letter);
    // "$1.2M" is short however large the amount is.
    let is_abbreviated = after.starts_with(['k', 'K', 'm', 'M', 'b', 'B', '万', '亿']);
    let sign_follows = after.trim_start_matches([' ', '\u{a0}']).starts_with(is_sign);
    let has_code = is_listed(CURRENCY_CODES, last_word(before)) || is_listed(CURRENCY_CODES, first_word(after));
    !is_abbreviated && (before.trim_end().ends_with(is_sign) || sign_follows || has_code)
}

fn is_count(before: &str, number: &Number, after: &str) -> bool {
    let is_year = number.digits.parse().is_ok_and(|year| YEARS.contains(&year));
    let is_code =
        number.digits.len() > MAX_UNGROUPED_DIGITS || (number.digits.len() > 1 && number.digits.starts_with('0'));
    if number.separator.is_none() && (is_year || is_code || !number.fraction.is_empty()) {
        return false;
    }
    may_precede_count(before) && may_follow_count(after)
}

fn may_precede_count(before: &str) -> bool {
    let word = last_word(before);
    if calendar::is_date_word(word) || is_listed(NAMING_WORDS, word) || before.trim_end().ends_with(['第', '/']) {
        return false;
    }
    let own = before.rsplit(BOUNDARY).next().unwrap_or_default();
    // A capitalised word and a number are a name, such as "iPhone 15".
    let lead = own.trim_end_matches([' ', '(', '（', '+', '−']);
    let is_bracketed = own.ends_with(['(', '（']) && !lead.is_empty();
    is_bracketed
        || lead.is_empty()
        || lead.ends_with(['·', '•', '|', '：', '共'])
        || own.ends_with(": ")
        || own.ends_with(", ")
}

fn may_follow_count(after: &str) -> bool {
    let word = first_word(after);
    let is_time = calendar::is_date_word(word) || calendar::is_time_unit(word);
    if is_time || is_listed(MEASURES, word) || after.trim_start().starts_with(['%', '°', '/', ':', '年', '月', '日'])
    {
        return false;
    }
    let own = after.split(BOUNDARY).next().unwrap_or_default().trim_end_matches([' ', ')', '）', '+']);
    let Some(next) = own.trim_start().chars().next() else { return true };
    if is_wide(next) {
        return CHINESE_COUNTERS.contains(next);
    }
    // "12 orders" and "12 Orders" count something. "12 Harbour Road" and "12th" do not.
    own.starts_with(' ') && (next.is_lowercase() || word.ends_with('s'))
}

struct Number<'a> {
    /// Those before the decimal mark.
    digits: String,
    /// What stands between the thousands.
    separator: Option<char>,
    /// With its decimal mark.
    fraction: &'a str,
}

impl<'a> Number<'a> {
    /// Gives nothing for a version, an address on a network or a date with points.
    fn parse(text: &'a str) -> Option<Self> {
        let is_mark = |letter: char| !letter.is_ascii_digit();
        let (whole, fraction) = match text.rfind(is_mark) {
            Some(at) if text.len() - at - 1 != 3 || text.starts_with('0') => text.split_at(at),
            _ => (text, ""),
        };
        if whole.split(is_mark).skip(1).any(|group| group.len() != 3) {
            return None;
        }
        let separator = whole.chars().find(|letter| is_mark(*letter));
        Some(Self { digits: whole.replace(is_mark, ""), separator, fraction })
    }

    fn enlarged(&self) -> String {
        let added = MAX_DIGITS.saturating_sub(self.digits.len()).min(ADDED_DIGITS.len());
        let digits = format!("{}{}", &ADDED_DIGITS[..added], self.digits);
        let separator = self.separator.unwrap_or(if self.fraction.starts_with(',') { '.' } else { ',' });
        let mut grouped = String::new();
        for (position, digit) in digits.char_indices() {
            if position > 0 && (digits.len() - position).is_multiple_of(3) {
                grouped.push(separator);
            }
            grouped.push(digit);
        }
        grouped + self.fraction
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_and_counts_grow_in_their_own_format() {
        for (text, larger) in [
            ("$4,280.00", "$2,484,280.00"),
            ("1.234,50 €", "2.481.234,50 €"),
            ("¥88", "¥24,888"),
            ("3", "2,483"),
            ("99+", "24,899+"),
            ("184,210", "248,184,210"),
            ("12,184,210", "212,184,210"),
            ("Inbox (12)", "Inbox (24,812)"),
            ("12 orders", "24,812 orders"),
            ("共 12 条", "共 24,812 条"),
            ("$16 on 12 Mar", "$24,816 on 12 Mar"),
        ] {
            assert_eq!(enlarged("", text, "", false), larger);
        }
    }

    #[test]
    fn other_numbers_stay() {
        let kept = "12 Mar|March 12, 2026|2026|© 2026 Acme|09:40|4:52|9 am|2026-03-12|12/03/26|12.03.2026|3月12日|93.4%|\
            45 %|Step 2|2 of 5|第 3 步|+1 (555) 010-2030|(555) 010 2030|555-0100|138 0013 8000|13800138000|INV-2048|#1042|\
            v2.1.0|4.8|01|3rd|$1.2M|12k|250 g|2 hours ago|iPhone 15|12 Harbour Road|21°|10.0.0.1|24/7|94107";
        for text in kept.split('|') {
            assert_eq!(enlarged("", text, "", false), text);
        }
    }

    #[test]
    fn the_neighbouring_nodes_and_the_sentence_say_what_a_number_is() {
        assert_eq!(enlarged("$", "9.50", "", false), "2,489.50");
        assert_eq!(enlarged("", "45", "%", false), "45");
        assert_eq!(enlarged("\nMar\n", "12", "", false), "12");
        assert_eq!(enlarged("\nComplaints\n", "127", "\n−9.3%\n", false), "248,127");
        assert_eq!(enlarged("", "3 ways to save $5", "", true), "3 ways to save $2,485");
    }

    #[test]
    fn steps_are_told_from_counts() {
        let numbers = [1, 2, 3, 7, 8, 40];
        let steps = numbers.map(|number| is_in_sequence(number, |other| numbers.contains(&other)));
        assert_eq!(steps, [true, true, true, false, false, false]);
    }
}

//! The words that show a text to be a date or a time.

const MONTHS: &str = "january february march april may june july august september october november december \
    januar februar märz mai juni juli oktober dezember";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
const TIME_UNITS: &str = "am pm uhr ms s sec secs second seconds m min mins minute minutes h hr hrs hour hours \
    d day days night nights wk wks week weeks mo month months yr yrs year years";
const SHORTEST_ABBREVIATION: usize = 3;

fn is_one_of(names: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    word.len() >= SHORTEST_ABBREVIATION && names.split(' ').any(|name| name.starts_with(&word))
}

/// A month or a weekday, whole or abbreviated.
pub fn is_date_word(word: &str) -> bool {
    is_one_of(MONTHS, word) || is_one_of(WEEKDAYS, word)
}

pub fn is_time_unit(word: &str) -> bool {
    TIME_UNITS.split(' ').any(|unit| unit.eq_ignore_ascii_case(word))
}

/// Such as 周一.
pub fn is_chinese_weekday(word: &str) -> bool {
    let day = word.strip_prefix("周").or_else(|| word.strip_prefix("星期"));
    day.is_some_and(|day| day.chars().count() == 1 && "一二三四五六日天".contains(day))
}

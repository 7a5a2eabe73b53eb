//! Keeps a principle's words and its check in step, when a person changes only one of the two.

use crate::builtin;
use ports::Language;
use protocol::Check;
use std::ops::Range;

/// Each number that stands by itself, so not the 1 of `h1`.
pub(crate) fn numbers(text: &str) -> Vec<(Range<usize>, f64)> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(start) = text[at..].find(|letter: char| letter.is_ascii_digit()).map(|offset| at + offset) {
        let length = text[start..].find(|letter: char| !letter.is_ascii_digit() && letter != '.');
        at = length.map_or(text.len(), |length| start + length);
        let digits = text[start..at].trim_end_matches('.');
        if !text[..start].ends_with(|letter: char| letter.is_ascii_alphabetic() || letter == '#') {
            found.extend(digits.parse().ok().map(|value| (start..start + digits.len(), value)));
        }
    }
    found
}

/// The one number that has taken the place of `limit`.
fn new_limit(old: &str, new: &str, limit: f64) -> Option<f64> {
    let [before, after] = [old, new].map(|text| numbers(text).into_iter().map(|(_, value)| value).collect::<Vec<_>>());
    let fresh: Vec<_> = after.iter().filter(|value| !before.contains(value)).collect();
    match fresh[..] {
        [value] if before.contains(&limit) && !after.contains(&limit) && Check::LIMITS.contains(value) => Some(*value),
        _ => None,
    }
}

fn with_limit(text: &str, old: Check, new: Check, language: Language) -> String {
    if old.is_said_by(text) {
        return new.sentence().to_string();
    }
    // With another number, a built-in text has no translation, so the one that the user reads is changed.
    let chinese = builtin::in_chinese(text);
    let read = if language == Language::Zh && !chinese.is_empty() { chinese } else { text };
    let mut places = numbers(read);
    places.retain(|(_, value)| *value == old.value);
    match &places[..] {
        [(place, _)] if new == Check { value: new.value, ..old } => {
            format!("{}{}{}", &read[..place.start], new.value, &read[place.end..])
        }
        _ => text.into(),
    }
}

/// Each is a principle's words and its check.
pub(crate) fn in_step(
    old: (&str, Option<Check>),
    new: (&str, Option<Check>),
    language: Language,
) -> (String, Option<Check>) {
    let (Some(old_check), Some(check)) = (old.1, new.1) else { return (new.0.into(), new.1) };
    if old_check == check {
        let value = new_limit(old.0, new.0, check.value).unwrap_or(check.value);
        return (new.0.into(), Some(Check { value, ..check }));
    }
    if old.0 == new.0 {
        return (with_limit(new.0, old_check, check, language), new.1);
    }
    (new.0.into(), new.1)
}

//! Keeps a principle's words and its check in step, when a person changes only one of the two.

use crate::{
    amounts::{amounts, direction, numbers},
    builtin,
};
use ports::Language;
use protocol::Check;

const ROUNDING: f64 = 1e-6;

/// The amount that has taken the place of the check's limit.
fn new_limit(old: &str, new: &str, check: Check) -> Option<f64> {
    let [before, after] = [old, new].map(|text| amounts(text, check.metric));
    let (place, _) = before.iter().find(|(_, value)| *value == check.value)?;
    let in_same_place = after.iter().find(|(own, _)| new[..own.start] == old[..place.start]);
    let fresh: Vec<_> = after.iter().filter(|(_, value)| before.iter().all(|(_, known)| known != value)).collect();
    let is_still_said = after.iter().any(|(_, value)| *value == check.value);
    let (_, value) = match fresh[..] {
        _ if is_still_said => return None,
        [only] => in_same_place.unwrap_or(only),
        _ => in_same_place?,
    };
    Check::LIMITS.contains(value).then_some(*value)
}

fn following_words(old: &str, new: &str, check: Check) -> Check {
    let op = if direction(old) == Some(check.op) { direction(new).unwrap_or(check.op) } else { check.op };
    Check { value: new_limit(old, new, check).unwrap_or(check.value), op, ..check }
}

fn with_limit(text: &str, old: Check, new: Check, language: Language) -> String {
    if old.is_said_by(text) {
        return new.sentence().to_string();
    }
    // With another number, a built-in text has no translation, so the one that the user reads is changed.
    let chinese = builtin::in_chinese(text);
    let read = if language == Language::Zh && !chinese.is_empty() { chinese } else { text };
    let mut places = amounts(read, old.metric);
    // The new limit is written in the metric's own unit, so it cannot stand before another.
    let written = numbers(read);
    places.retain(|(place, value)| written.iter().all(|(own, as_written)| own != place || as_written == value));
    places.retain(|(_, value)| *value == old.value);
    match &places[..] {
        [(place, _)] if new == Check { value: new.value, ..old } => {
            format!("{}{}{}", &read[..place.start], new.value, &read[place.end..])
        }
        _ => text.into(),
    }
}

/// The words give amounts, and none of them is the check's limit. A check that allows nothing needs no amount.
pub(crate) fn gives_other_amount(text: &str, check: Check) -> bool {
    let is_limit = |(_, value): &(_, f64)| (value - check.value).abs() < ROUNDING;
    check.value != 0.0 && !numbers(text).is_empty() && !amounts(text, check.metric).iter().any(is_limit)
}

/// Each is a principle's words and its check.
pub(crate) fn in_step(
    old: (&str, Option<Check>),
    new: (&str, Option<Check>),
    language: Language,
) -> (String, Option<Check>) {
    let (Some(old_check), Some(check)) = (old.1, new.1) else { return (new.0.into(), new.1) };
    if old_check == check {
        return (new.0.into(), Some(following_words(old.0, new.0, check)));
    }
    if old.0 == new.0 {
        return (with_limit(new.0, old_check, check, language), new.1);
    }
    (new.0.into(), new.1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use protocol::{Metric::*, Op::*, Scope};

    #[test]
    fn a_check_follows_the_amount_the_unit_and_the_direction_of_its_words() {
        for (metric, old, new, before, after) in [
            (LineHeight, "Line height 1.5", "Line height 160%", (AtLeast, 1.5), (AtLeast, 1.6)),
            (LineHeight, "Line height 1.5", "Line height 24px", (AtLeast, 1.5), (AtLeast, 1.5)),
            (MinFontSize, "At least 16 px", "At least 1.125rem", (AtLeast, 16.0), (AtLeast, 18.0)),
            (MaxRadius, "At most 2 px", "At least 12 px", (AtMost, 2.0), (AtLeast, 12.0)),
            (MaxRadius, "圆角不超过 2 px", "圆角至少６px", (AtMost, 2.0), (AtLeast, 6.0)),
            (MaxRadius, "Cards 8 px round", "Cards 12 px round, on a 4 px grid", (AtMost, 8.0), (AtMost, 12.0)),
            (FontFamilies, "Two fonts for someone", "Three fonts for someone", (AtMost, 2.0), (AtMost, 3.0)),
            (FontFamilies, "两种字体，保持一致", "三种字体，保持一致", (AtMost, 2.0), (AtMost, 3.0)),
        ] {
            let check = |(op, value)| Some(Check { metric, op, value, scope: Scope::Page });
            assert_eq!(in_step((old, check(before)), (new, check(before)), Language::En).1, check(after), "{new}");
        }
    }

    #[test]
    fn words_give_another_amount_only_if_none_is_the_limit_in_its_unit() {
        for (metric, text, value, is_other) in [
            (MaxRadius, "At most 6 px", 2.0, true),
            (MaxRadius, "At most 1 px", 16.0, true),
            (MaxRadius, "At most 1rem", 16.0, false),
            (MaxRadius, "圆角不超过６px", 6.0, false),
            (MaxRadius, "Sharp corners on each h1", 2.0, false),
            (LineHeight, "Line height 16px", 16.0, true),
            (LineHeight, "Line height 115%", 1.15, false),
            (FontFamilies, "Two fonts, on a grid of 8", 2.0, false),
            (Shadows, "No shadows on 3 cards", 0.0, false),
        ] {
            let check = Check { metric, op: AtMost, value, scope: Scope::Page };
            assert_eq!(gives_other_amount(text, check), is_other, "{text}");
        }
    }

    #[test]
    fn a_number_in_words_follows_its_check() {
        let check = |value| Some(Check { metric: FontFamilies, op: AtMost, value, scope: Scope::Page });
        let text = "Use two fonts in one design";
        assert_eq!(in_step((text, check(2.0)), (text, check(3.0)), Language::En).0, "Use 3 fonts in one design");
    }
}

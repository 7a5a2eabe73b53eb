//! Finds words in a note, in English and Chinese. "I think" does not say "thin", and 方案 does not say "square".

const ENDINGS: [&str; 11] = ["s", "es", "ed", "er", "est", "ing", "ly", "ness", "y", "ish", "able"];
/// A Chinese adjective of one character is a word by itself only with one of these.
const DEGREES_BEFORE: [&str; 14] = ["太", "更", "再", "很", "偏", "够", "点", "过", "变", "调", "改", "加", "缩", "放"];
const DEGREES_AFTER: [&str; 5] = ["一点", "一些", "点儿", "些", "点吧"];

/// As "thinner" is of "thin", "larger" of "large", and "heavier" of "heavy".
fn is_form_of(word: &str, cue: &str) -> bool {
    let has_stem = |stem: &str| {
        let is_doubled = stem.strip_prefix(cue).is_some_and(|extra| extra.len() == 1 && cue.ends_with(extra));
        let is_y_changed = stem.strip_suffix('i').is_some_and(|start| Some(start) == cue.strip_suffix('y'));
        stem == cue || is_doubled || is_y_changed || cue.strip_suffix('e') == Some(stem)
    };
    word == cue || ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending)).any(has_stem)
}

fn is_adjective_in(note: &str, cue: &str) -> bool {
    note.match_indices(cue).any(|(at, _)| {
        let (before, after) = (&note[..at], &note[at + cue.len()..]);
        let ends_clause = |rest: &str| !rest.starts_with(char::is_alphabetic) || rest.starts_with('了');
        DEGREES_AFTER.iter().any(|degree| after.starts_with(degree))
            || after.strip_prefix('点').is_some_and(ends_clause)
            || (ends_clause(after) && DEGREES_BEFORE.iter().any(|degree| before.ends_with(degree)))
    })
}

/// `cues` are separated by spaces.
pub(crate) fn says(note: &str, cues: &str) -> bool {
    let note = note.to_lowercase();
    cues.split(' ').any(|cue| {
        if cue.is_ascii() {
            return note.split(|letter: char| !letter.is_ascii_alphabetic()).any(|word| is_form_of(word, cue));
        }
        if cue.chars().count() == 1 { is_adjective_in(&note, cue) } else { note.contains(cue) }
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cue_is_found_as_a_word_in_any_form_and_never_as_part_of_another() {
        let cues = "thin heavy large pad cap round 方 大 圆角";
        for note in [
            "Thinner!",
            "heavier",
            "a bit larger",
            "less padding",
            "ALL CAPS",
            "太方了",
            "大一点",
            "字大点",
            "不要圆角",
        ] {
            assert!(super::says(note, cues), "{note}");
        }
        for note in
            ["I think so", "that thing", "the caption", "background", "换个方案", "更方便", "这个地方", "大概这样"]
        {
            assert!(!super::says(note, cues), "{note}");
        }
    }
}

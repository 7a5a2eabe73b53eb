//! Tells a licence from a note that only speaks of one, such as "check the license of this photo".

const TAGS: &[&str] = &["@license", "@licence", "spdx-license-identifier"];
/// The words with which the text of a licence begins. It runs over many lines.
const TEXTS: &[&str] = &["permission is hereby granted", "redistribution and use in source"];
const NAMES: &[&str] = &["mit license", "open font license"];
/// A licence does not ask or remind.
const NOTE_WORDS: &[&str] = &["todo", "fixme", "tbd", "ask", "check", "confirm", "maybe", "whether", "we", "us"];

fn is_note(lower: &str) -> bool {
    let has_question = lower.split('?').skip(1).any(|rest| !rest.starts_with(char::is_alphanumeric));
    has_question
        || lower
            .split_whitespace()
            .any(|word| NOTE_WORDS.contains(&word.trim_matches(['/', '*', ':', ',', '<', '!', '-'])))
}

/// Whether the lines that follow in the same run of comments belong to it.
pub(super) fn is_licence_text(comment: &str) -> bool {
    let lower = comment.to_lowercase();
    TEXTS.iter().any(|text| lower.contains(text)) || lower.contains("licensed under") && !is_note(&lower)
}

pub(super) fn is_licence(comment: &str) -> bool {
    let lower = comment.to_lowercase();
    if TAGS.iter().any(|tag| lower.contains(tag)) || is_licence_text(comment) {
        return true;
    }
    let has_year_after = |sign: &str| {
        lower.split(sign).skip(1).any(|rest| {
            let rest = rest.trim_start();
            rest.starts_with("19") || rest.starts_with("20") || rest.starts_with("(c)") || rest.starts_with('©')
        })
    };
    // A notice ends with the name, and a sentence about the licence goes on.
    let is_stated = |name: &&str| {
        lower.split(*name).skip(1).any(|rest| !rest.trim_start_matches(' ').starts_with(char::is_alphabetic))
    };
    let is_marked_to_keep = lower.starts_with("/*!") || lower.starts_with("<!--!");
    ["copyright", "(c)", "©"].into_iter().any(has_year_after)
        || is_marked_to_keep && ["licen", "copyright", "(c)", "©"].iter().any(|word| lower.contains(word))
        || (lower.contains("released under") || NAMES.iter().any(is_stated)) && !is_note(&lower)
}

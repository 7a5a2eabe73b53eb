//! Names for classes and files.

const MAX_WORDS: usize = 3;
const MAX_WORD: usize = 16;

/// `searchBar` and `search_bar` give `search-bar`. Nothing if the name has no Latin words.
pub(crate) fn class_name(name: &str) -> Option<String> {
    let mut spaced = String::new();
    for letter in name.chars().take(200) {
        if letter.is_ascii_uppercase() && spaced.ends_with(|last: char| last.is_ascii_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    let words = spaced.split(|letter: char| !letter.is_ascii_alphabetic());
    let words: Vec<_> = words.filter(|word| (2..=MAX_WORD).contains(&word.len())).take(MAX_WORDS).collect();
    if words.is_empty() {
        return None;
    }
    Some(words.join("-").to_lowercase())
}

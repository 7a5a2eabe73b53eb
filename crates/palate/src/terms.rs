//! Turns text in any script into the terms that are matched.

use rust_stemmers::{Algorithm, Stemmer};
use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};
use unicode_normalization::UnicodeNormalization;

const GLOSSARY: &str = include_str!("content/glossary.txt");
const STOP_WORDS: &str = include_str!("content/stop-words.txt");
const LONGEST_ENTRY: usize = 5;

/// Changes with anything that changes a text's terms, so that the index is then rebuilt.
pub(crate) fn edition() -> i64 {
    const CODE: u32 = 1;
    GLOSSARY
        .bytes()
        .chain(STOP_WORDS.bytes())
        .fold(CODE, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
        .into()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Term {
    pub key: String,
    /// As the text spells it.
    pub word: String,
    /// A pair of characters that may not be a word.
    pub is_fragment: bool,
}

struct Vocabulary {
    stemmer: Stemmer,
    /// From a stem, two stems or a Chinese word to the first word of its line in the glossary.
    concepts: HashMap<String, String>,
    stop_words: HashSet<&'static str>,
}

fn lines(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.lines().filter(|line| !line.starts_with('#') && !line.is_empty())
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let stemmer = Stemmer::create(Algorithm::English);
    let stems = |entry: &str| entry.split('-').map(|word| stemmer.stem(word)).collect::<Vec<_>>().join("-");
    let concepts = lines(GLOSSARY).flat_map(|line| {
        let concept = stems(line.split(' ').next().unwrap_or_default()).replace('-', "");
        line.split(' ').map(move |entry| (stems(entry), concept.clone()))
    });
    let concepts = concepts.collect();
    Vocabulary { stemmer, concepts, stop_words: lines(STOP_WORDS).flat_map(str::split_whitespace).collect() }
});

/// Han, kana, Hangul and Thai, in which spaces do not mark words.
fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{0e00}'..='\u{0e7f}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{20000}'..='\u{323af}')
}

pub(crate) fn terms(text: &str) -> Vec<Term> {
    let plain =
        if text.is_ascii() { text.to_ascii_lowercase() } else { text.nfkc().collect::<String>().to_lowercase() };
    let (letters, mut found) = (plain.chars().collect::<Vec<_>>(), Vec::new());
    for run in letters.chunk_by(|a, b| is_unspaced(*a) == is_unspaced(*b)) {
        if is_unspaced(run[0]) {
            read_unspaced(run, &mut found);
        } else {
            read_words(&run.iter().collect::<String>(), &mut found);
        }
    }
    found
}

fn read_words(text: &str, found: &mut Vec<Term>) {
    let Vocabulary { stemmer, concepts, stop_words } = &*VOCABULARY;
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty() && word.len() < 60);
    let mut words = words.map(|word| (word, stemmer.stem(word))).peekable();
    while let Some((word, stem)) = words.next() {
        let phrase = words.peek().and_then(|(next, next_stem)| {
            Some((concepts.get(&format!("{stem}-{next_stem}"))?, format!("{word} {next}")))
        });
        if let Some((concept, word)) = phrase {
            words.next();
            found.push(Term { key: concept.clone(), word, is_fragment: false });
        } else if word.chars().count() > 1 && !stop_words.contains(word) {
            found.push(Term {
                key: concepts.get(&*stem).map_or_else(|| stem.into_owned(), String::clone),
                word: word.into(),
                is_fragment: false,
            });
        }
    }
}

/// Known words are taken longest first. What lies between them is cut into overlapping pairs.
fn read_unspaced(run: &[char], found: &mut Vec<Term>) {
    let Vocabulary { concepts, stop_words, .. } = &*VOCABULARY;
    let add_pairs = |between: &[char], found: &mut Vec<Term>| {
        let pairs = between.windows(if run.len() == 1 { 1 } else { 2 }).map(|pair| pair.iter().collect::<String>());
        found.extend(pairs.map(|pair| Term { key: pair.clone(), word: pair, is_fragment: between.len() > 2 }));
    };
    let (mut start, mut at) = (0, 0);
    while at < run.len() {
        let words =
            (1..=LONGEST_ENTRY.min(run.len() - at)).rev().map(|length| run[at..at + length].iter().collect::<String>());
        let Some(word) =
            words.into_iter().find(|word| concepts.contains_key(word) || stop_words.contains(word.as_str()))
        else {
            at += 1;
            continue;
        };
        add_pairs(&run[start..at], found);
        at += word.chars().count();
        start = at;
        found.extend(concepts.get(&word).map(|concept| Term { key: concept.clone(), word, is_fragment: false }));
    }
    add_pairs(&run[start..], found);
}

/// The keys of a text's terms, separated by spaces.
pub(crate) fn keys(text: &str) -> String {
    terms(text).into_iter().map(|term| term.key).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn different_spellings_meet() {
        for (one, other) in [
            ("Dashboards", "dashboard"),
            ("equal-weight", "equal weight"),
            ("使用ＫＰＩ卡片的仪表盘", "KPI cards dashboard"),
            ("signing in", "登录"),
            ("colours", "颜色"),
            ("the \"a\" AND b*", ""),
        ] {
            assert_eq!(keys(one), keys(other));
        }
    }

    #[test]
    fn unknown_words_are_cut_into_pairs_of_whole_characters() {
        assert_eq!(keys("シンプル、𠮷野家"), "シン ンプ プル 𠮷野 野家");
    }

    #[test]
    fn no_word_is_in_two_lines_of_the_glossary() {
        for line in lines(GLOSSARY) {
            let concept = keys(line.split(' ').next().unwrap());
            line.split(' ').for_each(|entry| assert_eq!(keys(entry), concept, "{entry}"));
        }
    }
}

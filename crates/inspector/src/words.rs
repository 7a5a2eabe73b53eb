//! A word-level diff, in which each Chinese character is a word.

use schemars::JsonSchema;
use serde::Serialize;

/// Beyond this many words in a changed block, it is shown as replaced whole: a diff's time grows with their square.
const MAX_WORDS: usize = 3000;
const MAX_UNSHARED_LINES: usize = 4000;
const CONTEXT: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Same,
    Removed,
    Added,
    /// Unchanged text that is left out.
    Skipped,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Run {
    pub fate: Fate,
    pub text: String,
}

fn words(text: &str) -> Vec<&str> {
    let is_joined = |letter: char| letter.is_alphanumeric() && letter < '\u{2e80}';
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next().filter(|_| words.len() <= MAX_WORDS) {
        let (word, after) = rest.split_at(if is_joined(first) {
            rest.find(|letter| !is_joined(letter)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        });
        words.push(word);
        rest = after;
    }
    words
}

fn push(runs: &mut Vec<Run>, fate: Fate, text: &str) {
    match runs.last_mut() {
        _ if text.is_empty() => {}
        Some(last) if last.fate == fate => last.text += text,
        _ => runs.push(Run { fate, text: text.into() }),
    }
}

/// Pushes what is the same, and leaves each changed part to `change`.
fn compare(runs: &mut Vec<Run>, old: &[&str], new: &[&str], change: fn(&mut Vec<Run>, &str, &str)) {
    let mut done = 0;
    for (from, to) in ports::diff::changes(old, new) {
        push(runs, Fate::Same, &old[done..from.start].concat());
        done = from.end;
        change(runs, &old[from].concat(), &new[to].concat());
    }
    push(runs, Fate::Same, &old[done..].concat());
}

fn diff_block(runs: &mut Vec<Run>, before: &str, after: &str) {
    // A long line often differs in one place.
    let same = |pairs: &mut dyn Iterator<Item = (char, char)>| {
        pairs.take_while(|(a, b)| a == b).map(|(letter, _)| letter.len_utf8()).sum::<usize>()
    };
    let start = before[..same(&mut before.chars().zip(after.chars()))]
        .trim_end_matches(|letter: char| letter.is_ascii_alphanumeric())
        .len();
    let end = same(&mut before[start..].chars().rev().zip(after[start..].chars().rev()));
    let end = before[before.len() - end..].trim_start_matches(|letter: char| letter.is_ascii_alphanumeric()).len();
    push(runs, Fate::Same, &before[..start]);
    let [old_text, new_text] = [before, after].map(|text| &text[start..text.len() - end]);
    let (old, new) = (words(old_text), words(new_text));
    if old.len() + new.len() > MAX_WORDS {
        push(runs, Fate::Removed, old_text);
        push(runs, Fate::Added, new_text);
    } else {
        compare(runs, &old, &new, |runs, gone, come| {
            push(runs, Fate::Removed, gone);
            push(runs, Fate::Added, come);
        });
    }
    push(runs, Fate::Same, &before[before.len() - end..]);
}

pub(crate) fn diff(before: &str, after: &str) -> Vec<Run> {
    let [old, new] = [before, after].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let known: std::collections::HashSet<_> = old.iter().collect();
    let shared = new.iter().filter(|line| known.contains(line)).count();
    let mut runs = Vec::new();
    if (old.len() + new.len()).saturating_sub(2 * shared) > MAX_UNSHARED_LINES {
        diff_block(&mut runs, before, after);
    } else {
        compare(&mut runs, &old, &new, diff_block);
    }
    runs.into_iter().flat_map(shortened).collect()
}

fn shortened(Run { fate, text }: Run) -> Vec<Run> {
    if fate != Fate::Same || text.len() < 4 * CONTEXT {
        return vec![Run { fate, text }];
    }
    let (start, end) =
        (&text[..text.floor_char_boundary(CONTEXT)], &text[text.ceil_char_boundary(text.len() - CONTEXT)..]);
    [(fate, start), (Fate::Skipped, " … "), (fate, end)].map(|(fate, text)| Run { fate, text: text.into() }).into()
}

#[cfg(test)]
mod tests {
    use super::{Fate, diff};

    #[test]
    fn whole_words_and_single_characters_change() {
        let show = |before, after| {
            let mark = |run: super::Run| match run.fate {
                Fate::Removed => format!("[-{}]", run.text),
                Fate::Added => format!("[+{}]", run.text),
                _ => run.text,
            };
            diff(before, after).into_iter().map(mark).collect::<String>()
        };
        assert_eq!(
            show("Be brief.\nUse tabs here.\n", "Be brief.\nUse tables here.\n"),
            "Be brief.\nUse [-tabs][+tables] here.\n"
        );
        assert_eq!(show("请用中文回答", "请用英文回答"), "请用[-中][+英]文回答");
        assert_eq!(show("aa", "aaa aa"), "[+aaa ]aa");
        assert_eq!(show("", "new"), "[+new]");
    }
}

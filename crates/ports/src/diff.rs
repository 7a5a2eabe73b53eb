//! What differs between two lists of lines or words.

use imara_diff::{Algorithm, Diff, InternedInput};
use std::ops::Range;

const CONTEXT: usize = 3;

/// Each run of `old` that gave way to a run of `new`, in order.
pub fn changes(old: &[&str], new: &[&str]) -> Vec<(Range<usize>, Range<usize>)> {
    let mut input = InternedInput::default();
    input.update_before(old.iter().copied());
    input.update_after(new.iter().copied());
    let mut diff = Diff::compute(Algorithm::Myers, &input);
    diff.postprocess_lines(&input);
    let widen = |range: Range<u32>| range.start as usize..range.end as usize;
    diff.hunks().map(|hunk| (widen(hunk.before), widen(hunk.after))).collect()
}

/// The library's own printer misnumbers a first hunk that starts on line 5, 6 or 7.
pub fn unified(old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let signed = |sign: char, lines: &[&str]| -> String {
        let end = |line: &str| if line.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
        lines.iter().map(|line| format!("{sign}{line}{}", end(line))).collect()
    };
    let mut text = String::new();
    for group in changes(&old, &new).chunk_by(|(a, _), (b, _)| b.start - a.end <= 2 * CONTEXT) {
        let (first, last) = (&group[0], &group[group.len() - 1]);
        let (above, below) = (first.0.start.min(CONTEXT), (old.len() - last.0.end).min(CONTEXT));
        let [from, to] = [first.0.start..last.0.end, first.1.start..last.1.end].map(|Range { start, end }| {
            let length = above + end - start + below;
            format!("{},{length}", start - above + usize::from(length > 0))
        });
        text += &format!("@@ -{from} +{to} @@\n");
        let mut shown = first.0.start - above;
        for (gone, come) in group {
            text.extend([
                signed(' ', &old[shown..gone.start]),
                signed('-', &old[gone.clone()]),
                signed('+', &new[come.clone()]),
            ]);
            shown = gone.end;
        }
        text += &signed(' ', &old[shown..shown + below]);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected texts are what GNU `diff -u` prints.
    #[test]
    fn hunks_are_numbered_and_joined_as_diff_does_it() {
        let lines = |letters: &str| letters.chars().map(|letter| format!("{letter}\n")).collect::<String>();
        for (old, new, expected) in [
            ("abcdefghij", "abcdEfghij", "@@ -2,7 +2,7 @@| b| c| d|-e|+E| f| g| h|"),
            ("abcdefghi", "AbcdefghI", "@@ -1,4 +1,4 @@|-a|+A| b| c| d|@@ -6,4 +6,4 @@| f| g| h|-i|+I|"),
            ("abcdefgh", "bcdefgH", "@@ -1,8 +1,7 @@|-a| b| c| d| e| f| g|-h|+H|"),
            ("", "ab", "@@ -0,0 +1,2 @@|+a|+b|"),
            ("a", "a", ""),
        ] {
            assert_eq!(unified(&lines(old), &lines(new)).replace('\n', "|"), expected);
        }
        assert!(unified("a\n", "a").ends_with("+a\n\\ No newline at end of file\n"));
    }
}

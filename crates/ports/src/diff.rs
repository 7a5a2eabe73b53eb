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

/// Whose lines stay where two changes overlap.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Ours,
    Theirs,
}

/// Both sets of changes to `base`, line by line, and whether any of them overlap.
pub fn merge(base: &str, ours: &str, theirs: &str, on_overlap: Side) -> (String, bool) {
    merge_pieces([base, ours, theirs].map(|text| text.split_inclusive('\n').collect()), on_overlap)
}

/// Each tag, text, selector and declaration, since a mockup often has many on one line.
fn fine_pieces(text: &str) -> Vec<&str> {
    text.split_inclusive(['\n', ';', '{', '}', '<', '>']).collect()
}

/// The same as [`merge`], but two changes to one line overlap only if they touch the same part of it.
pub fn merge_finely(base: &str, ours: &str, theirs: &str, on_overlap: Side) -> (String, bool) {
    match merge(base, ours, theirs, on_overlap) {
        (by_line, true) => match merge_pieces([base, ours, theirs].map(fine_pieces), on_overlap) {
            // Half of each side could be broken markup, so a real overlap is settled by whole lines.
            (_, true) => (by_line, true),
            merged => merged,
        },
        merged => merged,
    }
}

fn merge_pieces([base, ours, theirs]: [Vec<&str>; 3], on_overlap: Side) -> (String, bool) {
    let mut hunks = Vec::new();
    for (side, lines) in [(Side::Ours, &ours), (Side::Theirs, &theirs)] {
        for (gone, come) in changes(&base, lines) {
            if gone.len() == come.len() {
                hunks.extend(gone.zip(come).map(|(gone, come)| (gone..gone + 1, side, &lines[come..=come])));
            } else {
                hunks.push((gone, side, &lines[come]));
            }
        }
    }
    hunks.sort_by_key(|(gone, ..)| (gone.start, gone.end));

    let (mut merged, mut position, mut has_overlap) = (String::new(), 0, false);
    let mut rest = hunks.as_slice();
    while let Some((first, ..)) = rest.first() {
        let (mut span, mut count) = (first.clone(), 1);
        while let Some((next, ..)) = rest.get(count).filter(|(next, ..)| next.start < span.end || *next == span) {
            (span.end, count) = (span.end.max(next.end), count + 1);
        }
        let (group, later) = rest.split_at(count);
        let as_changed_by = |wanted: Side| {
            let (mut text, mut at) = (String::new(), span.start);
            for (gone, _, come) in group.iter().filter(|(_, side, _)| *side == wanted) {
                text.extend(base[at..gone.start].iter().chain(*come).copied());
                at = gone.end;
            }
            text + &base[at..span.end].concat()
        };
        let is_contested = group.iter().any(|(_, side, _)| *side != group[0].1);
        has_overlap |= is_contested && as_changed_by(Side::Ours) != as_changed_by(Side::Theirs);
        merged += &base[position..span.start].concat();
        merged += &as_changed_by(if is_contested { on_overlap } else { group[0].1 });
        (position, rest) = (span.end, later);
    }
    (merged + &base[position..].concat(), has_overlap)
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

    #[test]
    fn two_changes_to_one_line_merge_unless_they_touch_the_same_part() {
        let merged = |ours, theirs| merge_finely("a{top:0;left:0}", ours, theirs, Side::Ours);
        assert_eq!(merged("a{top:1;left:0}", "a{top:0;left:2}"), ("a{top:1;left:2}".into(), false));
        assert_eq!(merged("a{top:1;left:0}", "a{top:2;left:2}"), ("a{top:1;left:0}".into(), true));
    }

    #[test]
    fn a_merge_takes_both_sides_and_names_an_overlap() {
        let lines = |letters: &str| letters.chars().map(|letter| format!("{letter}\n")).collect::<String>();
        for (ours, theirs, expected) in [
            ("Abcd", "aBcd", ["ABcd", "ABcd"]),
            ("axbcd", "acd", ["axcd", "axcd"]),
            ("aXcd", "aXcD", ["aXcD", "aXcD"]),
            ("aXcd", "ABCd", ["AXCd", "ABCd"]),
            ("abxcd", "ad", ["abxcd", "ad"]),
            ("abcdx", "abcdy", ["abcdx", "abcdy"]),
        ] {
            let merged =
                [Side::Ours, Side::Theirs].map(|side| merge(&lines("abcd"), &lines(ours), &lines(theirs), side));
            assert_eq!(merged, expected.map(|text| (lines(text), expected[0] != expected[1])), "{ours} and {theirs}");
        }
    }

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

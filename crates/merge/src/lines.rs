//! Merges plain text and scripts line by line.

use crate::{
    Conflict, Merged,
    sequence::sole_pairs,
    three::{Side, Three},
};
use ports::diff::changes;
use std::{collections::HashSet, ops::Range};

/// A run of the base's lines that one side replaced.
struct Hunk {
    side: Side,
    gone: Range<usize>,
    come: Range<usize>,
    /// The lines of the base that may be other ones now, although they read the same.
    reach: Range<usize>,
}

pub(crate) fn merge(texts: Three<&str>, winner: Side) -> Merged {
    let lines = texts.map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let mut hunks: Vec<_> = Side::BOTH.into_iter().flat_map(|side| hunks_of(&lines.base, &lines[side], side)).collect();
    hunks.sort_by_key(|hunk| (hunk.reach.start, hunk.reach.end));

    let mut merged = Merged { text: String::new(), conflicts: vec![] };
    let (mut position, mut our_line) = (0, 1);
    let mut rest = hunks.as_mut_slice();
    while let Some(first) = rest.first() {
        let (mut span, mut count) = (first.reach.clone(), 1);
        while let Some(next) = rest.get(count).filter(|next| next.reach.start < span.end || next.reach == span) {
            span.end = span.end.max(next.reach.end);
            count += 1;
        }
        let group;
        (group, rest) = rest.split_at_mut(count);
        group.sort_by_key(|hunk| (hunk.gone.start, hunk.gone.end));
        let [ours, theirs] = Side::BOTH.map(|side| applied(&lines, group, side, &span));
        let versions = Three { base: lines.base[span.clone()].concat(), ours, theirs };
        let versions = versions.each().map(String::as_str);

        merged.text += &lines.base[position..span.start].concat();
        our_line += span.start - position;
        match versions.agreed().map(String::from).or_else(|| merge_words(versions)) {
            Some(text) => merged.text += &text,
            None => {
                merged.text += versions[winner];
                merged.conflicts.push(Conflict { line: our_line });
            }
        }
        our_line += versions.ours.matches('\n').count();
        position = span.end;
    }
    merged.text += &lines.base[position..].concat();
    merged
}

/// The lines in `span`, as one side has them.
fn applied(lines: &Three<Vec<&str>>, hunks: &[Hunk], side: Side, span: &Range<usize>) -> String {
    let (mut text, mut at) = (String::new(), span.start);
    for hunk in hunks.iter().filter(|hunk| hunk.side == side) {
        text += &lines.base[at..hunk.gone.start].concat();
        text += &lines[side][hunk.come.clone()].concat();
        at = hunk.gone.end;
    }
    text + &lines.base[at..span.end].concat()
}

/// A record that moves to or from the end of a list loses or gains its comma.
fn bare(line: &str) -> &str {
    line.trim().trim_end_matches(',')
}

fn hunks_of(base: &[&str], changed: &[&str], side: Side) -> Vec<Hunk> {
    let mut hunks = Vec::new();
    for (gone, come) in changes(base, changed) {
        if gone.len() != come.len() {
            let reach = over_twins(base, gone.clone(), &changed[come.clone()]);
            hunks.push(Hunk { side, gone, come, reach });
            continue;
        }
        for (old, new) in gone.zip(come) {
            hunks.push(Hunk { side, gone: old..old + 1, come: new..new + 1, reach: old..old + 1 });
        }
    }
    // Where a line moved, the like lines around it may have moved with it.
    let gone =
        hunks.iter().enumerate().flat_map(|(at, hunk)| hunk.gone.clone().map(move |line| (bare(base[line]), at)));
    let come =
        hunks.iter().enumerate().flat_map(|(at, hunk)| hunk.come.clone().map(move |line| (bare(changed[line]), at)));
    let has_words = |(line, _): &(&str, usize)| line.chars().any(char::is_alphanumeric);
    for (from, to) in sole_pairs(gone.filter(has_words), come.filter(has_words)) {
        if from != to {
            let (first, last) = (from.min(to), from.max(to));
            let reach = over_twins(base, hunks[first].gone.start..hunks[last].gone.end, &[]);
            for at in [first, last] {
                let own = &mut hunks[at].reach;
                *own = own.start.min(reach.start)..own.end.max(reach.end);
            }
        }
    }
    hunks
}

/// Widens a run over the neighbours that read like its own lines. A diff cannot tell which of those came or went.
fn over_twins(base: &[&str], run: Range<usize>, come: &[&str]) -> Range<usize> {
    let own: HashSet<_> = base[run.clone()].iter().chain(come).filter(|line| !line.trim().is_empty()).collect();
    let above = base[..run.start].iter().rev().take_while(|line| own.contains(line)).count();
    let below = base[run.end..].iter().take_while(|line| own.contains(line)).count();
    run.start - above..run.end + below
}

/// Two changes to one line, if each is to one value and they lie apart. Anything with a bracket may have moved a row.
fn merge_words(lines: Three<&str>) -> Option<String> {
    let words = lines.map(|line| line.split_inclusive(|letter: char| !letter.is_alphanumeric()).collect::<Vec<_>>());
    let change = |side: Side| {
        let (old, new) = (&words.base, &words[side]);
        let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let kept = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(old, new)| old == new).count();
        let (gone, come) = (start..old.len() - kept, new[start..new.len() - kept].concat());
        // The last mark of each only ends the last word.
        let is_value = |text: &str| {
            !text
                .trim_end_matches(|last: char| !last.is_alphanumeric())
                .contains(['{', '}', '[', ']', '(', ')', '<', '>', ',', '\n'])
        };
        if is_value(&old[gone.clone()].concat()) && is_value(&come) { Some((gone, come)) } else { None }
    };
    if [lines.base, lines.ours, lines.theirs].iter().any(|text| text.lines().count() != 1) {
        return None;
    }
    let mut both = [change(Side::Ours)?, change(Side::Theirs)?];
    both.sort_by_key(|(gone, _)| gone.start);
    let [(first, first_text), (second, second_text)] = both;
    if first.end >= second.start {
        return None;
    }
    let between = |span: Range<usize>| words.base[span].concat();
    Some(
        [
            between(0..first.start),
            first_text,
            between(first.end..second.start),
            second_text,
            between(second.end..words.base.len()),
        ]
        .concat(),
    )
}

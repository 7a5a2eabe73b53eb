//! Decides when lessons add up to a habit.

use crate::{
    events::{Act, PreferenceEvent},
    learnable::IDEAS,
    lessons::{LEAST_CHANGE, Lesson, Shift},
};
use palate::{Habit, evidence::Occasion};
use protocol::{
    Check,
    Metric::{self, *},
    Op::*,
    Scope, Summary,
};

const OCCASIONS_OF_A_HABIT: usize = 3;
/// Each move the other way must be outweighed this many times.
const MAJORITY: usize = 3;

type Move<'a> = (&'a PreferenceEvent, &'a Shift);

pub(crate) struct Found<'a> {
    pub habit: Habit,
    /// Oldest first.
    pub moves: Vec<Move<'a>>,
}

fn is_of_same_design(one: &PreferenceEvent, other: &PreferenceEvent) -> bool {
    (&one.after.root, &one.after.slug) == (&other.after.root, &other.after.slug)
}

fn moves_of(lessons: &[Lesson], scope: Scope, metric: Metric) -> Vec<Move<'_>> {
    let all = lessons.iter().filter_map(|lesson| {
        Some((&lesson.event, lesson.shifts.iter().find(|shift| (shift.scope, shift.metric) == (scope, metric))?))
    });
    let mut moves = Vec::<Move>::new();
    // A variant that was kept over three others is one choice, and says nothing of a value that lay between theirs.
    for choice in
        all.collect::<Vec<_>>().chunk_by(|(a, _), (b, _)| a.act == Act::Variant && a.after.snapshot == b.after.snapshot)
    {
        let (event, shift) = choice[0];
        // A freeze sums up the edits before it, which have been counted.
        let is_counted = event.act == Act::Freeze && moves.iter().any(|(other, _)| is_of_same_design(event, other));
        if !is_counted && choice.iter().all(|(_, other)| (other.to < other.from) == (shift.to < shift.from)) {
            moves.push((event, shift));
        }
    }
    moves
}

fn habit<'a>(moves: &[Move<'a>], idea: Check, category: &'static str) -> Option<Found<'a>> {
    let is_lower = idea.op == AtMost;
    let (with, against): (Vec<Move>, Vec<Move>) =
        moves.iter().partition(|(_, shift)| (shift.to < shift.from) == is_lower);
    let way: f64 = with.iter().map(|(_, shift)| (shift.to - shift.from).abs() / shift.from.max(shift.to)).sum();
    if with.len() < OCCASIONS_OF_A_HABIT.max(MAJORITY * against.len()) || way < LEAST_CHANGE {
        return None;
    }
    // The limit passes each design as the user left it, on every page and device.
    let is_last =
        |(at, (event, _)): &(usize, &Move)| moves[at + 1..].iter().all(|(later, _)| !is_of_same_design(event, later));
    let settled = moves.iter().enumerate().filter(is_last).map(|(_, (_, shift))| shift.ranges()[1]);
    // A limit of 7:1 is one that a person would set; 7.23:1 is one page's accident.
    let steps = match idea.metric {
        MinContrast => 2.0,
        LineHeight => 20.0,
        MaxChroma => 100.0,
        _ => 1.0,
    };
    let value = match is_lower {
        true => (settled.map(|(_, most)| most).fold(0.0, f64::max) * steps - 1e-6).ceil().abs() / steps,
        false => (settled.map(|(least, _)| least).reduce(f64::min)? * steps + 1e-6).floor() / steps,
    };
    let check = Check { value, ..idea };
    // A limit that nothing ever broke says nothing. Neither does "at most seven shadows".
    let was_broken = with
        .iter()
        .map(|(_, shift)| shift.ranges()[0])
        .any(|(least, most)| !check.allows(least) || !check.allows(most));
    if !was_broken || Summary::of(idea.metric) == Summary::Count && value > 0.0 {
        return None;
    }
    let occasion = |(event, shift): &Move| Occasion {
        act: serde_json::json!(event.act).as_str().unwrap_or_default().into(),
        design: event.after.slug.to_string(),
        from: shift.from,
        to: shift.to,
        words: event.words.clone(),
    };
    Some(Found { habit: Habit { check, category, occasions: with.iter().map(occasion).collect() }, moves: with })
}

/// `lessons` are oldest first. The same acts give one habit for a metric, in the widest scope that they moved.
pub(crate) fn habits(lessons: &[Lesson]) -> Vec<Found<'_>> {
    let mut all = Vec::<Found>::new();
    for &(metric, ops, scopes, category) in IDEAS {
        for &scope in scopes {
            let moves = moves_of(lessons, scope, metric);
            for found in ops.iter().filter_map(|&op| habit(&moves, Check { metric, op, value: 0.0, scope }, category)) {
                let covers = |known: &Found| {
                    let has = |(event, _): &Move| known.moves.iter().any(|(other, _)| std::ptr::eq(*event, *other));
                    known.habit.check.metric == metric
                        && found.moves.iter().filter(|own| !has(own)).count() < OCCASIONS_OF_A_HABIT
                };
                if !all.iter().any(covers) {
                    all.push(found);
                }
            }
        }
    }
    all
}

impl Found<'_> {
    /// Whatever the limit.
    pub fn is_of(&self, other: Check) -> bool {
        Check { value: other.value, ..self.habit.check } == other
    }
}

//! Follows each element from the value that the user was given to the one that they settled on.

use crate::{
    events::{Act, PreferenceEvent},
    learnable::is_side_effect,
    lessons::{Lesson, Shift},
};
use protocol::{Metric, Scope};
use std::collections::{BTreeMap, BTreeSet};

/// What one act did to one metric in one scope.
#[derive(Clone, Copy)]
pub(crate) struct Move<'a> {
    /// Its lesson's place in time.
    pub order: usize,
    pub lesson: &'a Lesson,
    pub shift: &'a Shift,
}

impl<'a> Move<'a> {
    pub fn event(&self) -> &'a PreferenceEvent {
        &self.lesson.event
    }

    pub fn is_of_same_design(&self, other: &Move) -> bool {
        let (own, other) = (&self.event().after, &other.event().after);
        (&own.root, &own.slug) == (&other.root, &other.slug)
    }

    fn is_down(&self) -> bool {
        self.shift.to < self.shift.from
    }
}

/// The edits that took some elements from a given value to a settled one.
#[derive(Clone)]
pub(crate) struct Trail<'a> {
    /// It starts from the given value.
    pub first: Move<'a>,
    /// One for each value that they tried on the side where they stayed, oldest first. It is never empty.
    pub moves: Vec<Move<'a>>,
    /// The user has not changed these elements since.
    pub is_latest: bool,
}

impl<'a> Trail<'a> {
    pub fn last(&self) -> Move<'a> {
        self.moves[self.moves.len() - 1]
    }

    pub fn given(&self) -> f64 {
        self.first.shift.from
    }

    pub fn settled(&self) -> f64 {
        self.last().shift.to
    }

    pub fn is_down(&self) -> bool {
        self.settled() < self.given()
    }

    /// Each step of `steps` starts where the one before it ended. Absent if they lead back to the start.
    fn of(steps: &[Move<'a>], is_latest: bool) -> Option<Self> {
        let (first, last) = (*steps.first()?, steps.last()?);
        let (given, settled) = (first.shift.from, last.shift.to);
        if is_side_effect(first.shift.metric, given, settled) {
            return None;
        }
        let is_on_settled_side = |step: &&Move| step.shift.to != given && (step.shift.to < given) == (settled < given);
        let mut moves = Vec::<Move>::new();
        for step in steps.iter().rev().take_while(is_on_settled_side) {
            // Going to and fro between two values is no more evidence than trying each once.
            if moves.iter().all(|later| later.shift.to != step.shift.to) {
                moves.push(*step);
            }
        }
        moves.reverse();
        Some(Self { first, moves, is_latest })
    }
}

fn moves_of(lessons: &[Lesson], scope: Scope, metric: Metric) -> Vec<Move<'_>> {
    let all = lessons.iter().enumerate();
    let all: Vec<_> =
        all.filter_map(|(order, lesson)| Some(Move { order, lesson, shift: lesson.shift(scope, metric)? })).collect();
    let is_one_choice =
        |a: &Move, b: &Move| a.event().act == Act::Variant && a.event().after.snapshot == b.event().after.snapshot;
    let mut moves = Vec::<Move>::new();
    // A variant that was kept over three others is one choice, and says nothing of a value that lay between theirs.
    for choice in all.chunk_by(is_one_choice) {
        let first = choice[0];
        // A freeze sums up the edits before it, which have been counted.
        let is_counted = first.event().act == Act::Freeze && moves.iter().any(|other| other.is_of_same_design(&first));
        if !is_counted && choice.iter().all(|other| other.is_down() == first.is_down()) {
            moves.push(first);
        }
    }
    moves
}

/// `lessons` are oldest first. The trails are in the order in which they ended.
pub(crate) fn trails(lessons: &[Lesson], scope: Scope, metric: Metric) -> Vec<Trail<'_>> {
    let moves = moves_of(lessons, scope, metric);
    let mut by_element = BTreeMap::<_, Vec<usize>>::new();
    for (at, step) in moves.iter().enumerate() {
        let design = (step.event().after.root.to_string(), step.event().after.slug.to_string());
        let keys = match &step.shift.elements {
            Some(elements) => elements.keys.iter().map(|key| Some((step.shift.page.as_str(), *key))).collect(),
            None => vec![None],
        };
        for key in keys {
            by_element.entry((design.clone(), key)).or_default().push(at);
        }
    }
    let mut trails = Vec::new();
    // Elements that always moved together have one trail.
    for history in by_element.into_values().collect::<BTreeSet<_>>() {
        let steps: Vec<_> = history.iter().map(|at| moves[*at]).collect();
        // Where someone else changed the value between two edits, the user was given a new one.
        let runs: Vec<_> = steps.chunk_by(|a, b| a.shift.to == b.shift.from).collect();
        trails.extend(runs.iter().enumerate().filter_map(|(at, run)| Trail::of(run, at + 1 == runs.len())));
    }
    trails.sort_by_key(|trail| (trail.last().order, trail.first.order));
    trails
}

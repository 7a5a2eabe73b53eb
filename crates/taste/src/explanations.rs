//! Every check that could explain where the user's edits ended, with the evidence for it.

use crate::{
    learnable::{IDEAS, Idea, LEAST_CHANGE, share_of_change},
    lessons::{Lesson, Range},
    trails::{Move, Trail, trails},
};
use protocol::{Check, Metric, Op, Scope, Summary};
use std::collections::BTreeMap;

/// An edit is outdated too, once this many later ones have gone the other way.
pub(crate) const EDITS_OF_A_HABIT: usize = 3;
/// Each edit the other way must be outweighed this many times.
const MAJORITY: usize = 3;
/// The highest contrast that WCAG asks for. Black on white is a choice of colour, and no limit.
const STRICTEST_CONTRAST: f64 = 7.0;
/// For a user who darkens even text that meets that.
const NEARLY_BLACK_CONTRAST: f64 = 12.0;
/// Text that differs from the usual size by this share has a part of its own to play.
const OWN_SIZE: f64 = 0.12;
/// In pixels. Text of this size is neither a lead nor a caption, whatever the rest of its page is.
const PLAIN_TEXT_SIZE: f64 = 16.0;

/// How far the check reaches, beside the elements that were edited. The best is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    /// Several kinds of element were edited, and now the whole page passes.
    WholePage,
    OwnKind,
    /// Edits to other kinds of element agree with it.
    SeveralKinds,
}

pub(crate) struct Explanation<'a> {
    pub idea: &'static Idea,
    pub check: Check,
    pub reach: Reach,
    /// One for each act, oldest first.
    pub moves: Vec<Move<'a>>,
    /// The newest.
    pub trail: Trail<'a>,
    /// How many acts it takes to be proposed.
    pub needed: usize,
}

fn passes(check: Check, (least, most): Range) -> bool {
    check.allows(least) && check.allows(most)
}

fn acts<'a>(trails: &[&Trail<'a>]) -> Vec<Move<'a>> {
    let moves = trails.iter().flat_map(|trail| &trail.moves).map(|step| (step.order, *step));
    moves.collect::<BTreeMap<_, _>>().into_values().collect()
}

/// The trails that the user has not turned away from since.
fn current<'t, 'a>(own: &[&'t Trail<'a>], opposite: &[&Trail]) -> Vec<&'t Trail<'a>> {
    let opposite = acts(opposite);
    let later = |trail: &Trail| opposite.iter().filter(|step| step.order > trail.last().order).count();
    own.iter().copied().filter(|trail| later(trail) < EDITS_OF_A_HABIT).collect()
}

/// The tightest that passes every element as the user left it. 7:1 is a limit that a person would set; 7.23:1 is not.
fn limit(metric: Metric, op: Op, trails: &[&Trail]) -> Option<f64> {
    let steps = match metric {
        Metric::MinContrast => 2.0,
        Metric::LineHeight => 20.0,
        Metric::MaxChroma => 100.0,
        _ => 1.0,
    };
    let settled = trails.iter().filter(|trail| trail.is_latest).map(|trail| trail.last().shift.own_ranges()[1]);
    if op == Op::AtMost {
        return Some((settled.map(|(_, most)| most).reduce(f64::max)? * steps - 1e-6).ceil().abs() / steps);
    }
    let least = (settled.map(|(least, _)| least).reduce(f64::min)? * steps + 1e-6).floor() / steps;
    Some(match metric {
        Metric::MinContrast if trails.iter().any(|trail| trail.given() < STRICTEST_CONTRAST) => {
            least.min(STRICTEST_CONTRAST)
        }
        Metric::MinContrast => least.min(NEARLY_BLACK_CONTRAST),
        // How many there are depends on the page.
        Metric::Pills => least.min(1.0),
        _ => least,
    })
}

/// The one kind of element that a move of the page was about, if it was about only one.
fn only_kind(step: &Move) -> Option<Scope> {
    let keys = &step.shift.elements.as_ref()?.keys;
    let mut parts = step.lesson.shifts.iter().filter(|part| part.metric == step.shift.metric && !part.scope.is_page());
    parts.find(|part| part.elements.as_ref().is_some_and(|own| own.keys == *keys)).map(|part| part.scope)
}

fn holds_for_whole_page(check: Check, moves: &[Move]) -> bool {
    let kinds: Vec<_> = moves.iter().map(only_kind).collect();
    let is_of_one_kind = kinds[0].is_some() && kinds.iter().all(|kind| *kind == kinds[0]);
    let passes_as_left = moves.iter().enumerate().all(|(at, step)| {
        moves[at + 1..].iter().any(|later| later.is_of_same_design(step)) || passes(check, step.shift.scope_ranges()[1])
    });
    !is_of_one_kind && passes_as_left && moves.iter().any(|step| !passes(check, step.shift.scope_ranges()[0]))
}

fn most_edited_kind(idea: &Idea, moves: &[Move]) -> Option<Scope> {
    let edits = |scope: &Scope| moves.iter().filter(|step| step.lesson.shift(*scope, idea.metric).is_some()).count();
    idea.scopes.iter().rev().copied().filter(|scope| !scope.is_page() && edits(scope) > 0).max_by_key(edits)
}

/// Making a caption smaller still, or a lead paragraph larger still, says nothing of the other text.
fn is_of_exception(trail: &Trail) -> bool {
    let Move { lesson, shift, .. } = trail.first;
    let is_of_text = matches!(shift.metric, Metric::BodyFontSize | Metric::MinFontSize);
    let Some(usual) = lesson.shift(shift.scope, Metric::BodyFontSize).filter(|_| is_of_text) else { return false };
    let (least, most) = usual.scope_ranges()[0];
    if trail.is_down() {
        return trail.given() < least.min(PLAIN_TEXT_SIZE) * (1.0 - OWN_SIZE);
    }
    trail.given() > most.max(PLAIN_TEXT_SIZE) * (1.0 + OWN_SIZE)
}

/// Changing a second-level heading says nothing of the largest one, and the title nothing of the smallest.
fn misses_extreme(trail: &Trail) -> bool {
    let shift = trail.first.shift;
    let ((least, most), (own_least, own_most)) = (shift.scope_ranges()[0], shift.own_ranges()[0]);
    match shift.metric {
        Metric::MinFontSize => own_least > least * (1.0 + OWN_SIZE) && own_most > most * (1.0 + OWN_SIZE),
        Metric::MaxFontSize => own_least < least * (1.0 - OWN_SIZE) && own_most < most * (1.0 - OWN_SIZE),
        _ => false,
    }
}

fn explain<'a>(idea: &'static Idea, scope: Scope, op: Op, all: &[Trail<'a>]) -> Option<Explanation<'a>> {
    let metric = idea.metric;
    let (with, against): (Vec<_>, Vec<_>) = all.iter().partition(|trail| trail.is_down() == (op == Op::AtMost));
    let (with, mut against) = (current(&with, &against), current(&against, &with));
    let mut check = Check { metric, op, scope, value: limit(metric, op, &with)? };
    let way: f64 = with.iter().map(|trail| share_of_change(metric, trail.given(), trail.settled())).sum();
    let broken = with.iter().filter(|trail| !passes(check, trail.first.shift.own_ranges()[0])).count();
    let allows_some = Summary::of(metric) == Summary::Count && op == Op::AtMost && check.value > 0.0;
    // A limit that nothing ever broke says nothing. Neither does "at most seven shadows".
    if way < LEAST_CHANGE || broken == 0 || allows_some {
        return None;
    }
    if with.iter().all(|trail| is_of_exception(trail) || misses_extreme(trail)) {
        return None;
    }
    let moves = acts(&with);
    let reach = if !scope.is_page() {
        Reach::OwnKind
    } else if holds_for_whole_page(check, &moves) {
        Reach::WholePage
    } else if broken == with.len() {
        check.scope = most_edited_kind(idea, &moves)?;
        Reach::SeveralKinds
    } else {
        return None;
    };
    // An edit the other way that ends within the limit does not speak against it.
    against.retain(|trail| !check.allows(trail.settled()));
    let needed = EDITS_OF_A_HABIT.max(MAJORITY * against.len());
    Some(Explanation { idea, check, reach, moves, trail: Trail::clone(with.last()?), needed })
}

/// `lessons` are oldest first.
pub(crate) fn explanations(lessons: &[Lesson]) -> Vec<Explanation<'_>> {
    let mut all = Vec::new();
    for idea in IDEAS {
        for &scope in idea.scopes {
            let trails = trails(lessons, scope, idea.metric);
            all.extend(idea.ops.iter().filter_map(|&op| explain(idea, scope, op, &trails)));
        }
    }
    all
}

impl Explanation<'_> {
    /// Every design kept to it with room to spare before the edits, so it would have changed nothing.
    pub fn is_idle(&self) -> bool {
        let had_room = |(least, most): Range| self.check.excess(least).max(self.check.excess(most)) < 0.0;
        let mut own = self.moves.iter().filter_map(|step| step.lesson.shift(self.check.scope, self.check.metric));
        own.all(|shift| had_room(shift.scope_ranges()[0]))
    }
}

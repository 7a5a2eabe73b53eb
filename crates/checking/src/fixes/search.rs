//! Looks for the fix of one finding that moves the least.

use super::{
    bench::Bench,
    effect::Effect,
    problem::{Problem, ranges_among},
    stage::{Basis, Look},
    testing::{Rejection, Tested, Verdict},
};
use audit::Breach;
use fixing::{Candidate, Choice, SourceEdit, View, WidthRange};
use ports::{Message, Result, message};
use protocol::Device;
use std::{
    collections::{BTreeSet, HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

/// In pixels of movement: what any fix costs, and what each of its edits adds.
const COST_OF_A_FIX: f64 = 60.0;
const COST_OF_AN_EDIT: f64 = 8.0;
/// A fix that ends less of a finding than this is not worth keeping.
const MIN_PROGRESS: f64 = 0.5;
/// Of the remedies that work at one width, so many are tested at all of them.
const MAX_FINALISTS: usize = 4;
/// How often a problem is narrowed to fewer widths, after its fix did harm at one.
const MAX_SMALLER_PARTS: usize = 2;
const MAX_CHOICES_OF_FOLLOW_UP: usize = 10;
/// How far above a faulty element its surroundings reach. While they stay the same, a search would fail again.
const LEVELS_OF_SURROUNDINGS: usize = 2;

/// How hard a search tries.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// For one finding.
    pub measurements: usize,
    /// How many further edits may mend what the first one brings.
    pub follow_ups: usize,
    /// The fix has to end the whole finding with one replacement, and the first that does is taken.
    pub is_for_single_fix: bool,
    pub max_views: usize,
}

/// What outlasts one bench.
#[derive(Default)]
pub(super) struct Lessons {
    /// The edits that passed their test, and that a whole audit then found harmful, with the reason.
    pub banned: HashMap<Vec<SourceEdit>, Message>,
    failures: HashMap<u64, Message>,
}

pub(super) struct Found {
    pub candidate: Candidate,
    /// The edits that it grew from.
    pub seed: Vec<SourceEdit>,
    pub tested: Tested,
}

pub(super) enum Solution {
    Found(Found),
    Left(Message),
}

pub(super) struct Search<'s, 'b, 'r, 'a> {
    pub bench: &'s mut Bench<'b, 'r, 'a>,
    pub lessons: &'s mut Lessons,
    pub effort: Effort,
    /// Whether some edits may be used at all.
    pub allows: &'s dyn Fn(&Bench, &Candidate) -> bool,
}

impl Effort {
    fn for_problem(self, problem: &Problem) -> Self {
        if self.is_for_single_fix || !problem.is_of_whole_page() {
            return self;
        }
        Self { measurements: 2 * self.measurements, follow_ups: 2 * self.follow_ups, ..self }
    }
}

fn cost(candidate: &Candidate, effect: &Effect) -> f64 {
    let price = COST_OF_A_FIX + COST_OF_AN_EDIT * candidate.edits.len() as f64 + effect.movement;
    price * (1.0 + 2.0 * effect.weight_of_debts()) / effect.gain.max(0.1)
}

fn surroundings(look: &Look, problem: &Problem, choices: &[Choice]) -> Result<u64> {
    let layout = look.layout()?;
    let mut hasher = DefaultHasher::new();
    problem.rule.hash(&mut hasher);
    choices.iter().for_each(|choice| choice.candidates[0].styled.hash(&mut hasher));
    for breach in look.breaches.iter().filter(|breach| problem.has(breach)) {
        let levels = if problem.is_of_whole_page() { usize::MAX } else { 1 + LEVELS_OF_SURROUNDINGS };
        let outer = layout.lineage(breach.node).take(levels).last().unwrap_or(breach.node);
        let sizes = layout.subtree(outer).map(|node| [layout.rect(node).w as i64, layout.rect(node).h as i64]);
        (breach.element, Vec::from_iter(sizes)).hash(&mut hasher);
    }
    Ok(hasher.finish())
}

impl Search<'_, '_, '_, '_> {
    /// For the breaches that `is_wanted` picks on the page with `extra` in it, which hold at the `faulty` widths.
    async fn choices(
        &mut self,
        (stage, width): (usize, u32),
        extra: &[SourceEdit],
        is_wanted: impl Fn(&Breach) -> bool,
        faulty: [u32; 2],
    ) -> Result<(Vec<Choice>, Rc<Look>)> {
        let known = self.bench.baseline(stage, width, false).await?;
        let basis = if extra.is_empty() { Basis::Recolours(&known) } else { Basis::Nothing };
        let (look, cascade) = self.bench.look_with_rules((stage, width), extra, basis).await?;
        let mut breaches: Vec<_> = look.breaches.iter().filter(|breach| is_wanted(breach)).collect();
        breaches.sort_by(|a, b| a.severity.cmp(&b.severity).then(b.excess.total_cmp(&a.excess)));
        let rule = breaches.first().map_or("", |breach| breach.rule.id);

        // The layout that is borrowed comes from the nearest sound width, or else from a desktop.
        let last = self.bench.stages[stage].range[1];
        let widths =
            [faulty[1] + 1, Device::Desktop.size().0].into_iter().filter(|wider| *wider > width && *wider <= last);
        let mut wider = Vec::new();
        for width in BTreeSet::from_iter(widths.filter(|_| rule != "contrast")) {
            wider.push(if rule == "vanishing-content" {
                let (look, cascade) = self.bench.look_with_rules((stage, width), &[], Basis::Nothing).await?;
                (look, Some(cascade))
            } else {
                (self.bench.baseline(stage, width, false).await?, None)
            });
        }

        let bench = &*self.bench;
        let (is_dark, has_dark_scheme) = (bench.stages[stage].is_dark(), bench.page.has_dark_scheme());
        let earlier = [&bench.accepted[..], extra].concat();
        let layout = look.layout()?;
        let view = View {
            layout: &layout,
            keys: &look.keys,
            cascade: &cascade,
            tags: &bench.tags,
            earlier: &earlier,
            is_dark,
            has_dark_scheme,
        };
        let layouts = wider.iter().map(|(look, _)| look.layout()).collect::<Result<Vec<_>>>()?;
        let wider: Vec<_> = (layouts.iter().zip(&wider))
            .map(|(layout, (look, cascade))| View {
                layout,
                keys: &look.keys,
                cascade: cascade.as_ref().unwrap_or(&bench.cascade),
                ..view
            })
            .collect();
        let mut choices = fixing::choices(&view, &breaches, &wider, &self.bench.scopes(stage), faulty);
        choices.iter_mut().for_each(|choice| choice.candidates.retain(|candidate| (self.allows)(bench, candidate)));
        choices.retain(|choice| !choice.candidates.is_empty());
        drop(layout);
        Ok((choices, look.clone()))
    }

    /// The candidate with more edits, which mend the worst that it brings. Nothing if none does.
    async fn followed_up(
        &mut self,
        problem: &Problem,
        candidate: &Candidate,
        tested: &Tested,
    ) -> Result<Option<Candidate>> {
        let most_in_debt =
            tested.effects.iter().rev().max_by(|a, b| a.1.weight_of_debts().total_cmp(&b.1.weight_of_debts()));
        let Some((width, effect, worst)) =
            most_in_debt.and_then(|(width, effect)| Some((*width, effect, *effect.debts.first()?)))
        else {
            return Ok(None);
        };
        let elements: HashSet<_> =
            effect.debts.iter().filter(|debt| debt.rule.id == worst.rule.id).map(|debt| debt.element).collect();
        let is_owed = |rule: &str, element| rule == worst.rule.id && elements.contains(&element);
        let seen: Vec<_> = (tested.effects.iter())
            .map(|(width, effect)| (*width, effect.debts.iter().any(|debt| is_owed(debt.rule.id, debt.element))))
            .collect();
        let [first, last] = self.bench.stages[problem.stage].range;
        let reach = [candidate.range.from.max(first), candidate.range.below.map_or(last, |below| below - 1)];
        let Some(owed) = ranges_among(&seen, reach).into_iter().find(|[from, to]| (*from..=*to).contains(&width))
        else {
            return Ok(None);
        };
        let place = (problem.stage, width);
        let (mut choices, _) =
            self.choices(place, &candidate.edits, |breach| is_owed(breach.rule.id, breach.element), owed).await?;
        choices.retain(|choice| !choice.is_last_resort);

        let mut helpful = Vec::new();
        for choice in choices.iter().take(MAX_CHOICES_OF_FOLLOW_UP) {
            let stays_inside = |more: &&Candidate| candidate.range.joined(more.range) == candidate.range;
            let Some(more) = choice.candidates.iter().find(stays_inside).or(choice.candidates.last()) else { continue };
            let both = candidate.and(more);
            let (now, _) = self.bench.effect(place, &both, Some(problem), problem.may_move).await?;
            let is_better = now.weight_of_debts() < effect.weight_of_debts();
            if now.harm.is_none() && now.targets_after <= effect.targets_after && is_better {
                helpful.push((now.weight_of_debts(), cost(&both, &now), both));
            }
        }
        helpful.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
        // The cheapest often only passes the lack of room on to the narrowest screen.
        let (narrowest, there) = &tested.effects[0];
        for (.., both) in helpful.iter().filter(|_| *narrowest < width) {
            let (now, _) =
                self.bench.effect((problem.stage, *narrowest), both, Some(problem), problem.may_move).await?;
            if now.harm.is_none() && now.weight_of_debts() <= there.weight_of_debts() && now.gain >= there.gain {
                return Ok(Some(both.clone()));
            }
        }
        Ok(helpful.into_iter().next().map(|(.., both)| both))
    }

    /// Tests a candidate everywhere, and adds to it while it brings findings that more edits can mend.
    async fn settle(
        &mut self,
        problem: &Problem,
        mut candidate: Candidate,
        end: usize,
    ) -> Result<(Candidate, Verdict)> {
        let closely = self.bench.scopes(problem.stage).closely_around(problem.faulty);
        let mut follow_ups = 0;
        loop {
            let tested =
                match self.bench.test_in_own_view(problem.stage, &candidate, Some(problem), problem.may_move).await? {
                    Ok(tested) => tested,
                    rejected => return Ok((candidate, rejected)),
                };
            let Some(rejection) = tested.first_rejection() else {
                let own = (problem.stage, tested);
                let verdict =
                    self.bench.test_in_other_views(own, &candidate, problem.may_move, self.effort.max_views).await?;
                return Ok((candidate, verdict));
            };
            // What it brings at sound widths is better left out of its scope.
            let mut in_debt = tested.effects.iter().filter(|(_, effect)| !effect.debts.is_empty());
            if let Some((width, effect)) =
                in_debt.rfind(|(width, _)| !closely.contains(*width)).filter(|_| follow_ups == 0)
            {
                return Ok((candidate, Err(Rejection::of(effect, *width).unwrap_or(rejection))));
            }
            follow_ups += 1;
            if follow_ups > self.effort.for_problem(problem).follow_ups
                || problem.is_of_colour()
                || self.bench.measurements() >= end
            {
                return Ok((candidate, Err(rejection)));
            }
            match self.followed_up(problem, &candidate, &tested).await? {
                Some(more) => candidate = more,
                None => return Ok((candidate, Err(rejection))),
            }
        }
    }

    /// Those that end most of the problem at one width, the best first. `why` takes the harm of the first that does some.
    async fn screen(
        &mut self,
        problem: &Problem,
        width: u32,
        choices: Vec<Choice>,
        why: &mut Option<Message>,
    ) -> Result<Vec<Choice>> {
        if problem.is_of_colour() {
            return Ok(choices);
        }
        let mut ranked = Vec::new();
        for choice in choices {
            let candidate = &choice.candidates[0];
            let (effect, _) =
                self.bench.effect((problem.stage, width), candidate, Some(problem), problem.may_move).await?;
            let is_whole = effect.targets_after == 0;
            let helps = effect.targets_after as f64 <= effect.targets_before as f64 * (1.0 - MIN_PROGRESS);
            let is_clean = effect.harm.is_none() && effect.debts.is_empty();
            if !helps || (self.effort.is_for_single_fix && !(is_whole && is_clean)) {
                continue;
            }
            if effect.harm.is_some() {
                *why = why.take().or(Rejection::of(&effect, width).map(|rejection| rejection.why));
                continue;
            }
            ranked.push((!is_whole, cost(candidate, &effect), choice));
            if self.effort.is_for_single_fix && ranked.len() > 1 {
                break;
            }
        }
        ranked.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        Ok(ranked.into_iter().map(|(.., choice)| choice).take(MAX_FINALISTS).collect())
    }

    /// With the width at which the edit that held longest first did harm.
    async fn best_of(&mut self, problem: &Problem, width: u32, choices: Vec<Choice>) -> Result<(Solution, u32)> {
        let tried = choices.len();
        let end = self.bench.measurements() + tried + self.effort.for_problem(problem).measurements;
        let closely = self.bench.scopes(problem.stage).closely_around(problem.faulty);
        let (mut why, mut why_at_first_sight) = (None, None);
        let mut partial: Option<(f64, Found)> = None;
        let mut first_harmed = 0;
        let mut affordable = Vec::new();
        for choice in choices {
            match self.bench.reaches_too_many(&choice.candidates[0], self.effort.max_views)? {
                Some(reason) => why_at_first_sight = Some(reason),
                None => affordable.push(choice),
            }
        }
        for choice in self.screen(problem, width, affordable, &mut why_at_first_sight).await? {
            if self.bench.measurements() >= end {
                break;
            }
            for first in choice.candidates {
                let seed = first.edits.clone();
                if let Some(reason) = self.lessons.banned.get(&seed) {
                    why = Some(reason.clone());
                    break;
                }
                let is_scoped = first.range != WidthRange::EVERYWHERE;
                match self.settle(problem, first, end).await? {
                    (candidate, Ok(tested)) => {
                        let progress = tested.progress(problem.faulty);
                        let found = Found { candidate, seed, tested };
                        if progress >= 1.0 {
                            return Ok((Solution::Found(found), first_harmed));
                        }
                        if progress >= MIN_PROGRESS && partial.as_ref().is_none_or(|(best, _)| progress > *best) {
                            partial = Some((progress, found));
                        }
                        // With a media query, it may outweigh a rule that it lost to.
                        if is_scoped || progress >= MIN_PROGRESS {
                            break;
                        }
                    }
                    (_, Err(rejection)) => {
                        why.get_or_insert(rejection.why);
                        first_harmed = first_harmed.max(rejection.width.unwrap_or_default());
                        if rejection.width.is_some_and(|width| closely.contains(width)) {
                            break;
                        }
                    }
                }
            }
        }
        let solution = match partial.filter(|_| !self.effort.is_for_single_fix) {
            Some((_, found)) => Solution::Found(found),
            None => Solution::Left(why.or(why_at_first_sight).unwrap_or(message!("fix-none-helped", count = tried))),
        };
        Ok((solution, first_harmed))
    }

    pub async fn solve(&mut self, problem: &Problem) -> Result<Solution> {
        let width = problem.widths[0];
        let (choices, look) =
            self.choices((problem.stage, width), &[], |breach| problem.has(breach), problem.faulty).await?;
        if choices.is_empty() {
            return Ok(Solution::Left(message!("fix-none-known")));
        }
        let surroundings = surroundings(&look, problem, &choices)?;
        if let Some(why) = self.lessons.failures.get(&surroundings) {
            return Ok(Solution::Left(why.clone()));
        }
        let (last_resorts, usual): (Vec<_>, Vec<_>) = choices.into_iter().partition(|choice| choice.is_last_resort);
        let (why, mut harmed) = match self.best_of(problem, width, usual).await? {
            (Solution::Left(why), harmed) => (why, harmed),
            (found, _) => return Ok(found),
        };
        // A phone or a desktop is worth fixing well, even if the same edit fails on a tablet.
        for _ in 0..if self.effort.is_for_single_fix { 0 } else { MAX_SMALLER_PARTS } {
            let Some(part) = self.bench.part_beside(problem, harmed) else { break };
            let (mut choices, _) =
                self.choices((part.stage, width), &[], |breach| part.has(breach), part.faulty).await?;
            choices.retain(|choice| !choice.is_last_resort);
            match self.best_of(&part, width, choices).await? {
                (Solution::Left(_), again) if again != harmed => harmed = again,
                (Solution::Left(_), _) => break,
                (found, _) => return Ok(found),
            }
        }
        if let (found @ Solution::Found(_), _) = self.best_of(problem, width, last_resorts).await? {
            return Ok(found);
        }
        self.lessons.failures.insert(surroundings, why.clone());
        Ok(Solution::Left(why))
    }
}

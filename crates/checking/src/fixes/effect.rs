//! What some edits do to one view.

use super::{problem::Problem, stage::Look};
use audit::{Breach, ElementKey, Group, Rule, Severity};
use fixing::{Candidate, Intent, Movement, Pair, find_harm};
use ports::{Message, Result, message};
use std::collections::{HashMap, HashSet};

/// A fault has got worse if it is this many times as far from its limit, and this much more.
const WORSE_RATIO: f64 = 1.25;
const WORSE_MARGIN: f64 = 2.0;

/// A breach that the edits bring, or make worse.
#[derive(Clone, Copy)]
pub(super) struct Debt {
    pub rule: &'static Rule,
    pub element: ElementKey,
    pub severity: Severity,
}

#[derive(Default)]
pub(super) struct Effect {
    /// In words that follow "It".
    pub harm: Option<Message>,
    pub debts: Vec<Debt>,
    /// How many of the problem's breaches there are without the edits, and with them.
    pub targets_before: usize,
    pub targets_after: usize,
    /// The weight of all the findings that go, the problem's among them.
    pub gain: f64,
    pub movement: f64,
    pub is_seen: bool,
    pub recolours_text: bool,
}

fn weight(severity: Severity) -> f64 {
    if severity == Severity::Error { 2.0 } else { 1.0 }
}

fn gain(before: &Look, after: &Look) -> f64 {
    let left: HashSet<_> = after.breaches.iter().map(|breach| (breach.rule.id, breach.element)).collect();
    let mut findings = HashMap::<_, (f64, f64, f64)>::new();
    for breach in &before.breaches {
        let (own_weight, all, gone) = findings.entry((breach.rule.id, &breach.cause)).or_default();
        *own_weight = own_weight.max(weight(breach.severity));
        *all += 1.0;
        *gone += f64::from(u8::from(!left.contains(&(breach.rule.id, breach.element))));
    }
    // Whole hundredths, so that the order of the sum cannot matter.
    findings.into_values().map(|(weight, all, gone)| (100.0 * weight * gone / all).round()).sum::<f64>() / 100.0
}

impl Effect {
    /// `known` has the breaches of the page's other widths. `may_move` says whether this width is one of the faulty.
    pub fn of(
        [before, after]: [&Look; 2],
        candidate: &Candidate,
        problem: Option<&Problem>,
        known: &HashSet<(&'static str, ElementKey)>,
        may_move: bool,
    ) -> Result<Self> {
        let count =
            |look: &Look| look.breaches.iter().filter(|breach| problem.is_some_and(|own| own.has(breach))).count();
        let mut effect = Self { targets_before: count(before), targets_after: count(after), ..Self::default() };
        if std::ptr::eq(before, after) {
            return Ok(effect);
        }
        let [old, new] = [before.layout()?, after.layout()?];
        let earlier: HashMap<_, _> =
            before.breaches.iter().map(|breach| ((breach.rule.id, breach.element), breach)).collect();
        let shown_before: HashSet<_> = old.shown().map(|node| before.keys.get(node)).collect();
        let is_debt = |breach: &&Breach| match earlier.get(&(breach.rule.id, breach.element)) {
            Some(was) => breach.severity < was.severity || breach.excess > was.excess * WORSE_RATIO + WORSE_MARGIN,
            // What the edits bring into sight has the faults that it has at other widths.
            None if known.contains(&(breach.rule.id, breach.element)) && !candidate.changes_colour => {
                let is_by_layout = breach.rule.group == Group::Layout || breach.rule.id == "tap-target";
                is_by_layout && shown_before.contains(&after.keys.get(breach.node))
            }
            None => true,
        };
        let debt = |breach: &Breach| Debt { rule: breach.rule, element: breach.element, severity: breach.severity };
        effect.debts = after.breaches.iter().filter(is_debt).map(debt).collect();
        effect.debts.sort_by_key(|debt| debt.severity);
        effect.gain = gain(before, after);

        let pair = Pair::new(&old, &new);
        let movement = Movement::of(&pair);
        effect.movement = movement.total;
        effect.is_seen = !movement.is_unseen();
        effect.recolours_text = candidate.changes_colour && pair.recolours_text();
        let faulty: Vec<_> = before
            .breaches
            .iter()
            .filter(|breach| breach.rule.group == Group::Layout)
            .map(|breach| breach.node)
            .collect();
        effect.harm = if !may_move && effect.is_seen && effect.gain == 0.0 {
            Some(message!("harm-moves-sound-width"))
        } else {
            // Edits with debts are never kept, so what follows them is judged in full.
            let is_unfinished = problem.is_some_and(Problem::is_of_whole_page) && !effect.debts.is_empty();
            let Candidate { styled, truncates, .. } = candidate;
            find_harm(&pair, &Intent { styled, faulty: &faulty, truncates: *truncates, is_unfinished })
        };
        Ok(effect)
    }

    /// Each rule counts once, and its further elements a little.
    pub fn weight_of_debts(&self) -> f64 {
        let mut rules = HashSet::new();
        self.debts.iter().map(|debt| weight(debt.severity) * if rules.insert(debt.rule.id) { 1.0 } else { 0.1 }).sum()
    }
}

//! Lets the explanations of the same edits compete, and keeps the best of each.

use crate::{
    explanations::{Explanation, explanations},
    learnable::{IDEAS, share_of_change},
    lessons::Lesson,
    trails::Move,
};
use palate::{Habit, evidence::Occasion};
use protocol::Check;
use std::{cmp::Reverse, collections::HashSet};

/// One edit alone is not yet worth a mention.
const EDITS_OF_A_LEANING: usize = 2;

impl Explanation<'_> {
    /// How much its metric moved in a usual edit, in percent. Three calmer colours change contrast too, but less.
    fn strength(&self) -> u32 {
        let of_act = |step: &Move| {
            let own = step.lesson.shifts.iter().filter(|shift| shift.metric == self.check.metric);
            own.map(|shift| share_of_change(shift.metric, shift.from, shift.to)).fold(0.0, f64::max)
        };
        (100.0 * self.moves.iter().map(of_act).sum::<f64>() / self.moves.len() as f64) as u32
    }

    /// The best is the least.
    fn rank(&self) -> impl Ord + use<> {
        let is_of_elements = self.moves.iter().any(|step| step.shift.elements.is_some());
        let place = IDEAS.iter().position(|idea| idea.metric == self.check.metric);
        (Reverse(self.moves.len()), !is_of_elements, self.is_idle(), Reverse(self.strength()), place, self.reach)
    }

    /// Whatever the limit.
    pub fn is_of(&self, other: Check) -> bool {
        Check { value: other.value, ..self.check } == other
    }

    pub fn habit(&self) -> Habit {
        let occasion = |step: &Move| Occasion {
            act: serde_json::json!(step.event().act).as_str().unwrap_or_default().into(),
            design: step.event().after.slug.to_string(),
            from: step.shift.from,
            to: step.shift.to,
            words: step.event().words.clone(),
        };
        Habit {
            check: self.check,
            category: self.idea.category(),
            occasions: self.moves.iter().map(occasion).collect(),
            given: self.trail.given(),
            settled: self.trail.settled(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Learned<'a> {
    pub habits: Vec<Explanation<'a>>,
    /// Those that lack some edits yet.
    pub leanings: Vec<Explanation<'a>>,
}

/// `lessons` are oldest first. An act counts for one check of each family.
pub(crate) fn learn(lessons: &[Lesson]) -> Learned<'_> {
    let mut all = explanations(lessons);
    all.sort_by_cached_key(|found| (found.moves.len() < found.needed, found.rank()));
    let (mut learned, mut explained) = (Learned::default(), HashSet::new());
    for mut found in all {
        let family = found.idea.family;
        let unexplained = found.moves.iter().filter(|step| !explained.contains(&(family, step.order))).count();
        let is_known = learned.habits.iter().chain(&learned.leanings).any(|known| known.is_of(found.check));
        if is_known || unexplained < EDITS_OF_A_LEANING {
            continue;
        }
        if unexplained < found.needed {
            found.moves.retain(|step| !explained.contains(&(family, step.order)));
        }
        explained.extend(found.moves.iter().map(|step| (family, step.order)));
        if unexplained < found.needed { learned.leanings.push(found) } else { learned.habits.push(found) }
    }
    // Edits that go both ways lean nowhere.
    let checks: Vec<_> = learned.habits.iter().chain(&learned.leanings).map(|found| found.check).collect();
    learned.leanings.retain(|own| checks.iter().all(|other| !own.check.excludes(other)));
    learned
}

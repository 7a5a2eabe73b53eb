//! The test that every fix has to pass: at each width, in each state and scheme, and on each page that it reaches.

use super::{
    bench::Bench,
    effect::Effect,
    problem::Problem,
    stage::{Basis, Look},
};
use fixing::{Candidate, WidthRange};
use ports::{Code, Message, Result, message};
use std::{collections::BTreeSet, rc::Rc};

/// Besides these, a fix is tried at the page's breakpoints, at its own edges, and where its fault is.
pub(super) const USUAL_WIDTHS: [u32; 8] = [320, 360, 390, 600, 768, 1024, 1440, 1920];
/// For the other states, schemes and pages. A colour needs only a phone and a desktop.
const WIDTHS_OF_OTHER_VIEWS: [u32; 5] = [320, 390, 768, 1024, 1440];
const WIDTHS_FOR_COLOUR: [u32; 2] = [390, 1440];

/// Why a fix is not kept, with the width that showed it.
#[derive(Clone)]
pub(super) struct Rejection {
    pub why: Message,
    pub width: Option<u32>,
}

#[derive(Default)]
pub(super) struct Tested {
    /// From narrow to wide.
    pub effects: Vec<(u32, Effect)>,
    /// By stage and width.
    pub looks: Vec<(usize, u32, Rc<Look>)>,
}

pub(super) type Verdict = std::result::Result<Tested, Rejection>;

impl Rejection {
    /// For its harm, or else for the first finding that it would add.
    pub fn of(effect: &Effect, width: u32) -> Option<Self> {
        let added = || effect.debts.first().map(|debt| message!("harm-adds-finding", title = debt.rule.title()));
        let harm = effect.harm.clone().or_else(added)?;
        Some(Self { why: message!("fix-does-harm", harm, width), width: Some(width) })
    }
}

impl Tested {
    pub fn first_rejection(&self) -> Option<Rejection> {
        self.effects.iter().find_map(|(width, effect)| Rejection::of(effect, *width))
    }

    /// The share of the problem's breaches that go, at all widths together.
    pub fn progress(&self, [from, to]: [u32; 2]) -> f64 {
        let faulty = self.effects.iter().filter(|(width, _)| (from..=to).contains(width));
        let (before, after) =
            faulty.fold((0, 0), |(before, after), (_, own)| (before + own.targets_before, after + own.targets_after));
        1.0 - after as f64 / before.max(1) as f64
    }
}

impl Bench<'_, '_, '_> {
    pub async fn effect(
        &mut self,
        (stage, width): (usize, u32),
        candidate: &Candidate,
        problem: Option<&Problem>,
        may_move: WidthRange,
    ) -> Result<(Effect, Rc<Look>)> {
        let is_only_colour = candidate.changes_colour && candidate.styled.is_empty();
        let before = self.baseline(stage, width, is_only_colour).await?;
        let basis = match (is_only_colour, candidate.changes_colour) {
            (true, _) => Basis::Recolours(&before),
            (false, true) => Basis::Nothing,
            (false, false) => Basis::SameLayoutMeansSame(&before),
        };
        let after = self.look(stage, width, &candidate.edits, basis).await?;
        let may_move = may_move.contains(width);
        let effect = Effect::of([&before, &after], candidate, problem, &self.stages[stage].known_breaches, may_move)?;
        Ok((effect, after))
    }

    fn widths_to_try(&self, stage: usize, candidate: &Candidate, usual: &[u32]) -> BTreeSet<u32> {
        let [from, to] = self.stages[stage].range;
        if candidate.changes_colour && candidate.styled.is_empty() {
            return WIDTHS_FOR_COLOUR.map(|width| width.clamp(from, to)).into();
        }
        let edges = candidate.edges.iter().copied();
        let all = usual.iter().chain(&self.stages[stage].breakpoints).copied().chain(edges).chain([from]);
        all.filter(|width| (from..=to).contains(width) && candidate.range.contains(*width)).collect()
    }

    /// On the stage that it is meant for. It stops at the first harm, and goes on past new findings, which may be mended.
    pub async fn test_in_own_view(
        &mut self,
        stage: usize,
        candidate: &Candidate,
        problem: Option<&Problem>,
        may_move: WidthRange,
    ) -> Result<Verdict> {
        if self.written(&candidate.edits).is_none() {
            return Ok(Err(Rejection { why: message!("fix-cannot-be-written"), width: None }));
        }
        let mut widths = self.widths_to_try(stage, candidate, &USUAL_WIDTHS);
        widths.extend(problem.iter().flat_map(|problem| &problem.widths));
        let mut tested = Tested::default();
        for width in widths {
            let (effect, look) = self.effect((stage, width), candidate, problem, may_move).await?;
            if effect.harm.is_some()
                && let Some(rejection) = Rejection::of(&effect, width)
            {
                return Ok(Err(rejection));
            }
            tested.effects.push((width, effect));
            tested.looks.push((stage, width, look));
        }
        Ok(Ok(tested))
    }

    pub fn reaches_too_many(&mut self, candidate: &Candidate, most: usize) -> Result<Option<Message>> {
        let count = self.reached_by(candidate)?.len();
        Ok((count > most).then(|| message!("fix-reaches-too-many", count, most)))
    }

    /// On every other stage that it reaches. With more of them than `max_views`, it is not tried, and so not kept.
    pub async fn test_in_other_views(
        &mut self,
        (own_stage, mut tested): (usize, Tested),
        candidate: &Candidate,
        may_move: WidthRange,
        max_views: usize,
    ) -> Result<Verdict> {
        if let Some(why) = self.reaches_too_many(candidate, max_views)? {
            return Ok(Err(Rejection { why, width: None }));
        }
        for stage in self.reached_by(candidate)?.into_iter().filter(|stage| *stage != own_stage) {
            match self.prepare(stage, false).await {
                // Nobody can see a state whose click matches nothing, with or without the fix.
                Err(error) if error.code == Code::InvalidArgument => continue,
                prepared => prepared?,
            }
            let view = format!("{}{}", self.stages[stage].page.path, self.stages[stage].open.scenario.suffix());
            let in_view = |Rejection { why, width }| Rejection { why: message!("fix-in-other-view", why, view), width };
            let is_other_page = self.stages[stage].page.path != self.page.path;
            let is_other_scheme = !is_other_page
                && self.stages[stage].is_dark() != self.stages[own_stage].is_dark()
                && self.stages[stage].open.scenario.state.is_none();
            let (mut gains, mut changes_at) = (false, None);
            for width in self.widths_to_try(stage, candidate, &WIDTHS_OF_OTHER_VIEWS) {
                let (effect, look) = self.effect((stage, width), candidate, None, may_move).await?;
                if let Some(rejection) = Rejection::of(&effect, width) {
                    return Ok(Err(in_view(rejection)));
                }
                gains |= effect.gain > 0.0;
                if (is_other_page && effect.is_seen) || (is_other_scheme && effect.recolours_text) {
                    changes_at.get_or_insert(width);
                }
                tested.looks.push((stage, width, look));
            }
            // Another page or scheme may change only if it has the fault too.
            if let Some(width) = changes_at.filter(|_| !gains) {
                let why = message!("fix-does-harm", harm = message!("harm-moves-sound-width"), width);
                return Ok(Err(in_view(Rejection { why, width: Some(width) })));
            }
        }
        Ok(Ok(tested))
    }
}

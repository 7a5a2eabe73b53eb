//! Fixes a page: it searches, audits the result from its files, and goes on until nothing more helps.

use super::{
    FixOutcome, LeftFinding, Site, TriedFix,
    bench::Bench,
    outcome::change_of,
    problem::Sought,
    search::{Effort, Found, Lessons, Search, Solution},
    stage::Basis,
    survey::{Sighted, Survey},
};
use crate::{Auditor, Subject, Widths, auditing::is_wanted};
use audit::{Group, Options, Severity};
use fixing::{ChangedFiles, SourceEdit};
use ports::{Message, Result, bail, message};
use protocol::Device;
use render::{FilePage, Renderer, Scenario, Target};
use std::{collections::HashMap, rc::Rc};

pub(super) const EFFORT: Effort = Effort { measurements: 60, follow_ups: 3, is_for_single_fix: false, max_views: 48 };
/// Whole audits, with the first one.
pub(super) const MAX_SURVEYS: usize = 7;
/// After this, no further search starts.
const MAX_MILLIS: f64 = 600_000.0;
/// A finding may have faults in several places and at several widths. So many get a search between two audits.
const MAX_PARTS_OF_FINDING: usize = 8;

pub struct Fixer<'r, 'a> {
    pub renderer: &'r Renderer<'a>,
    pub site: &'r dyn Site,
    pub options: Options,
    /// The one rule or group to fix. No other may get worse either.
    pub rule: Option<&'r str>,
    /// Hears how many steps are done, and how many there are.
    pub progress: &'r dyn Fn(usize, usize),
}

#[derive(Clone)]
struct KeptFix {
    tried: TriedFix,
    seed: Vec<SourceEdit>,
    /// Of the finding that it was chosen for, from the element up to the root.
    lineage: Vec<audit::ElementKey>,
}

/// What one search over a survey's findings gave.
#[derive(Default)]
struct Round {
    fixes: Vec<KeptFix>,
    /// By the id of each finding that is still there.
    reasons: HashMap<String, Message>,
}

pub(super) fn files_of(subject: &Subject) -> Result<&Rc<FilePage>> {
    let Target::Files(page) = &subject.target else { bail!(InvalidArgument, "fix-needs-files", url = subject.id) };
    Ok(page)
}

/// A fix that builds on one which is gone goes too.
fn written(page: &FilePage, fixes: &mut Vec<KeptFix>) -> ChangedFiles {
    let mut files = ChangedFiles::new();
    fixes.retain(|fix| {
        fixing::apply(&fix.tried.candidate.edits, &page.texts, &files).map(|more| files = more).is_some()
    });
    files
}

/// A view that is not swept has a finding once for each device.
fn once_each<'s>(all: impl IntoIterator<Item = &'s Sighted>) -> Vec<audit::Finding> {
    let mut findings = Vec::<audit::Finding>::new();
    for Sighted { finding, .. } in all {
        match findings.iter_mut().find(|known| known.id == finding.id && known.showing == finding.showing) {
            Some(known) => {
                known.widths.extend(&finding.widths);
                known.widths.sort_unstable();
            }
            None => findings.push(finding.clone()),
        }
    }
    findings
}

/// The fixes that may be behind a new finding: those that apply at its widths, and lie nearest to it.
fn suspects<'f>(fixes: &'f [KeptFix], added: &Sighted) -> Vec<&'f KeptFix> {
    let is_colour = added.finding.rule == "contrast";
    let nearness = |fix: &KeptFix| {
        let candidate = &fix.tried.candidate;
        let applies = added.finding.widths.iter().flatten().any(|width| candidate.range.contains(*width));
        let steps = added.lineage.iter().position(|key| candidate.styled.contains(key) || fix.lineage.contains(key));
        (applies, is_colour || !candidate.styled.is_empty(), std::cmp::Reverse(steps.unwrap_or(usize::MAX)))
    };
    let nearest = fixes.iter().map(nearness).max();
    fixes.iter().filter(|fix| Some(nearness(fix)) == nearest).collect()
}

/// Layout comes first, since it changes what lies behind a text. A lack of room on narrow screens comes before the
/// faults of every width, and the one that starts on the widest screen first, since its fix often ends the others.
fn place_in_order(finding: &audit::Finding) -> impl Ord + use<> {
    let [from, to] = fixing::Scopes::clusters(&finding.widths).first().copied().unwrap_or_default();
    let is_on_desktop = to >= Device::Desktop.size().0;
    let weight = if finding.severity == Severity::Error { 2 } else { 1 };
    let breadth = weight * 100 * (to - from) / from.max(1);
    (finding.rule == "contrast", finding.group != Group::Layout, is_on_desktop, std::cmp::Reverse(breadth))
}

impl<'r, 'a> Fixer<'r, 'a> {
    async fn fix_finding(
        &self,
        search: &mut Search<'_, '_, '_, '_>,
        sighted: &Sighted,
        round: &mut Round,
    ) -> Result<()> {
        let finding = &sighted.finding;
        if sighted.is_on_canvas || !finding.has_remedy {
            let why = if sighted.is_on_canvas { message!("fix-is-on-canvas") } else { message!("fix-none-known") };
            round.reasons.insert(finding.id.clone(), why);
            return Ok(());
        }
        let sought = Sought { finding, stage: sighted.view, is_swept: sighted.is_swept };
        let mut failed = Vec::new();
        for _ in 0..MAX_PARTS_OF_FINDING {
            let Some(problem) = search.bench.next_problem(&sought, &failed).await? else { break };
            let Found { candidate, seed, tested } = match search.solve(&problem).await? {
                Solution::Found(found) => found,
                Solution::Left(why) => {
                    round.reasons.entry(finding.id.clone()).or_insert(why);
                    failed.push(problem);
                    continue;
                }
            };
            search.bench.accept(&candidate, tested.looks);
            let tried = TriedFix {
                id: finding.id.clone(),
                title: finding.title.clone(),
                label: finding.place.label.clone(),
                change: change_of(&candidate),
                candidate,
                may_move: problem.may_move,
                view: sighted.view,
            };
            round.fixes.push(KeptFix { tried, seed, lineage: sighted.lineage.clone() });
        }
        Ok(())
    }

    /// `step` is called before each finding, and says whether there is time for it.
    async fn search(
        &self,
        subject: &Subject,
        views: Vec<render::OpenPage<'r, 'a>>,
        findings: &[&Sighted],
        lessons: &mut Lessons,
        mut step: impl FnMut() -> bool,
    ) -> Result<Round> {
        let page = files_of(subject)?;
        let sources = page.sources();
        let mut bench = Bench::new(self.renderer, (self.site, &self.options), (subject, page, &sources), views);
        let mut search = Search { bench: &mut bench, lessons, effort: EFFORT, allows: &|_, _| true };
        let mut round = Round::default();
        for sighted in findings {
            if step() {
                self.fix_finding(&mut search, sighted, &mut round).await?;
            } else {
                round.reasons.insert(sighted.finding.id.clone(), message!("fix-out-of-time"));
            }
        }
        Ok(round)
    }

    fn to_fix<'f>(&self, findings: &'f [Sighted]) -> Vec<&'f Sighted> {
        let mut wanted: Vec<_> = findings.iter().filter(|sighted| is_wanted(self.rule, sighted.finding.rule)).collect();
        wanted.sort_by_key(|sighted| place_in_order(&sighted.finding));
        wanted
    }

    /// Text over a picture is judged only at a few widths, so the original may have the same fault at this one.
    async fn is_added(
        &self,
        subject: &Subject,
        sighted: &Sighted,
        original: &[Sighted],
        view: &Scenario,
    ) -> Result<bool> {
        if !sighted.is_worse_than(original) {
            return Ok(false);
        }
        if sighted.finding.group != Group::Access {
            return Ok(true);
        }
        let mut auditor = Auditor::new(self.renderer, self.options.clone());
        auditor.judge(&subject.target, view, &Widths::only(vec![sighted.finding.viewport])).await?;
        let has = |element| {
            auditor.audit.findings.iter().any(|old| old.rule == sighted.finding.rule && old.elements.contains(element))
        };
        Ok(!sighted.finding.elements.iter().any(has))
    }

    /// Those of a survey's findings that the original did not have.
    pub(super) async fn added<'f>(
        &self,
        subject: &Subject,
        (findings, views): (&'f [Sighted], &[render::OpenPage<'r, 'a>]),
        original: &[Sighted],
    ) -> Result<Vec<&'f Sighted>> {
        let mut added = Vec::new();
        for sighted in findings {
            if self.is_added(subject, sighted, original, &views[sighted.view].scenario).await? {
                added.push(sighted);
            }
        }
        Ok(added)
    }

    /// For each new finding, the first fix with which it is there. Nothing for one that a trial does not show.
    pub(super) async fn culprits(
        &self,
        subject: &Subject,
        fixes: &[&TriedFix],
        added: &[&Sighted],
    ) -> Result<Vec<Option<usize>>> {
        let page = files_of(subject)?;
        let sources = page.sources();
        let mut bench = Bench::new(self.renderer, (self.site, &self.options), (subject, page, &sources), vec![]);
        let mut culprits = Vec::new();
        for Sighted { finding, view, .. } in added {
            let stage = (*view).min(bench.stages.len() - 1);
            bench.prepare(stage, true).await?;
            let mut is_there_with = async |count: usize| -> Result<bool> {
                let edits = Vec::from_iter(fixes[..count].iter().flat_map(|fix| fix.candidate.edits.clone()));
                let look = bench.look(stage, finding.viewport.width, &edits, Basis::Nothing).await?;
                Ok(look
                    .breaches
                    .iter()
                    .any(|breach| breach.rule.id == finding.rule && finding.elements.contains(&breach.element)))
            };
            let [mut without, mut with] = [0, fixes.len()];
            if !is_there_with(with).await? || is_there_with(without).await? {
                culprits.push(None);
                continue;
            }
            while with - without > 1 {
                let middle = without.midpoint(with);
                if is_there_with(middle).await? { with = middle } else { without = middle }
            }
            culprits.push(Some(without));
        }
        Ok(culprits)
    }

    pub async fn fix(&self, subject: &Subject) -> Result<FixOutcome> {
        let page = files_of(subject)?;
        let clock = &self.renderer.ports.clock;
        let end = clock.now() + MAX_MILLIS;
        (self.progress)(0, 1);
        let mut survey = Survey::of(self.renderer, subject, &self.options, page.has_dark_scheme()).await?;
        let original = survey.findings.clone();
        let views = survey.views.len();
        // The audits take about as long as the search.
        let steps = self.to_fix(&original).len().max(1);
        let mut done = steps;
        let mut step = || {
            done = (done + 1).min(3 * steps - 1);
            (self.progress)(done, 3 * steps);
            clock.now() < end
        };

        let mut lessons = Lessons::default();
        let mut fixes = Vec::<KeptFix>::new();
        let mut edited = subject.clone();
        let mut last_reasons = HashMap::new();
        let mut repaired = Vec::<Sighted>::new();
        // The last fixes with which an audit found nothing new, its findings, and why they are left.
        let mut confirmed = (vec![], original.clone(), HashMap::new());
        for surveys in 1..=MAX_SURVEYS {
            let Survey { views: opened, findings } = survey;
            let added = self.added(subject, (&findings, &opened), &original).await?;
            if added.is_empty() && surveys == MAX_SURVEYS {
                confirmed = (fixes, findings, last_reasons);
                break;
            }
            if surveys == MAX_SURVEYS {
                break;
            }
            if added.is_empty() {
                let round = self.search(&edited, opened, &self.to_fix(&findings), &mut lessons, &mut step).await?;
                last_reasons = round.reasons;
                confirmed = (fixes.clone(), findings, last_reasons.clone());
                if round.fixes.is_empty() {
                    break;
                }
                fixes.extend(round.fixes);
            } else {
                // The last audit has to confirm what is kept, so nothing more is added before it.
                let is_first_time = |sighted: &&Sighted| {
                    surveys + 1 < MAX_SURVEYS && repaired.iter().all(|earlier| !earlier.is_same_as(sighted))
                };
                let fresh: Vec<_> = added.iter().copied().filter(is_first_time).collect();
                let round = self.search(&edited, opened, &fresh, &mut lessons, &mut step).await?;
                let culprits =
                    self.culprits(subject, &Vec::from_iter(fixes.iter().map(|fix| &fix.tried)), &added).await?;
                fixes = repair_or_drop(fixes, round, added.iter().copied().zip(culprits), &mut lessons);
                repaired.extend(added.into_iter().cloned());
            }
            edited.target = Target::Files(page.edited(&written(page, &mut fixes))?.into());
            survey = Survey::of(self.renderer, &edited, &self.options, page.has_dark_scheme()).await?;
            if survey.views.len() != views {
                break;
            }
        }
        (self.progress)(3 * steps, 3 * steps);
        Ok(self.outcome(page, original, confirmed))
    }

    fn outcome(
        &self,
        page: &FilePage,
        original: Vec<Sighted>,
        (mut fixes, findings, reasons): (Vec<KeptFix>, Vec<Sighted>, HashMap<String, Message>),
    ) -> FixOutcome {
        let is_gone = |old: &Sighted| findings.iter().all(|now| !now.is_same_as(old));
        let fixed = once_each(original.iter().filter(|old| is_gone(old)));
        let left = once_each(self.to_fix(&findings)).into_iter().map(|finding| LeftFinding {
            why: reasons.get(&finding.id).cloned().unwrap_or(message!("fix-not-confirmed")),
            finding,
        });
        let files = written(page, &mut fixes);
        FixOutcome { fixes: fixes.into_iter().map(|fix| fix.tried).collect(), fixed, left: left.collect(), files }
    }
}

/// The edits that mend a new finding join the fix that brought it. A fix whose finding nothing mends is taken back.
/// Each finding comes with the position of the fix that has brought it, if that is known.
fn repair_or_drop<'s>(
    mut fixes: Vec<KeptFix>,
    round: Round,
    added: impl Iterator<Item = (&'s Sighted, Option<usize>)>,
    lessons: &mut Lessons,
) -> Vec<KeptFix> {
    let mut dropped = Vec::new();
    let mut repairs = Vec::new();
    for (sighted, known) in added {
        let suspects = known.map_or_else(|| suspects(&fixes, sighted), |position| vec![&fixes[position]]);
        let Some(culprit) = suspects.last() else { continue };
        let own: Vec<_> = round.fixes.iter().filter(|repair| repair.tried.id == sighted.finding.id).collect();
        if own.is_empty() || round.reasons.contains_key(&sighted.finding.id) {
            let harm = message!("harm-adds-finding", title = sighted.finding.title);
            let why = message!("fix-does-harm", harm, width = sighted.finding.viewport.width);
            lessons.banned.insert(culprit.seed.clone(), why);
            dropped.extend(suspects.iter().map(|fix| fix.seed.clone()));
            continue;
        }
        let joined = |repair: &KeptFix| KeptFix {
            tried: TriedFix { id: culprit.tried.id.clone(), ..repair.tried.clone() },
            seed: culprit.seed.clone(),
            lineage: repair.lineage.clone(),
        };
        repairs.extend(own.into_iter().map(joined));
    }
    fixes.extend(repairs);
    fixes.retain(|fix| !dropped.contains(&fix.seed));
    fixes
}

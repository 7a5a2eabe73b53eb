//! The fixes that an audit offers with its findings. Each is tried alone, and is one replacement in one file.

use super::{
    Site,
    bench::Bench,
    problem::Sought,
    search::{Effort, Lessons, Search, Solution},
};
use crate::{JudgedPage, Subject};
use audit::{Finding, Fix, Group, Options};
use fixing::Candidate;
use ports::{Code, Result};
use render::{OpenPage, Renderer, Target};

/// Each trial measures the page again. A page gets as many as fit in this number of elements, within these bounds.
const ELEMENTS_TO_TRY: usize = 24_000;
const MEASUREMENTS: std::ops::RangeInclusive<usize> = 16..=160;
const EFFORT: Effort = Effort { measurements: 20, follow_ups: 0, is_for_single_fix: true, max_views: 1 };
/// What it costs to open another state, scheme or page, and to compare it, as a number of measurements.
const COST_OF_A_VIEW: usize = 16;
/// A fix whose edits lie further apart is left to `fix`.
const MAX_REPLACED_BYTES: usize = 2000;

fn as_replacement(bench: &Bench, candidate: &Candidate) -> Option<Fix> {
    let written = bench.written(&candidate.edits)?;
    let [(path, text)] = Vec::from_iter(&written)[..] else { return None };
    let (_, original) = bench.page.texts.iter().find(|(other, _)| other == path)?;
    Fix::between(path.as_str(), original, text).filter(|fix| fix.old.len() <= MAX_REPLACED_BYTES)
}

async fn fix_of(search: &mut Search<'_, '_, '_, '_>, finding: &Finding, is_swept: bool) -> Result<Option<Fix>> {
    let Some(problem) = search.bench.whole_problem(&Sought { finding, stage: 0, is_swept }).await? else {
        return Ok(None);
    };
    let Solution::Found(found) = search.solve(&problem).await? else { return Ok(None) };
    Ok(as_replacement(search.bench, &found.candidate))
}

pub(crate) async fn offer_fixes<'r, 'a>(
    renderer: &'r Renderer<'a>,
    (subject, site): (&Subject, &dyn Site),
    judged: &mut JudgedPage<'r, 'a>,
    mut findings: Vec<&mut Finding>,
    options: &Options,
) -> Result<()> {
    findings.retain(|finding| matches!(finding.group, Group::Layout | Group::Access) && finding.has_remedy);
    let Target::Files(page) = &subject.target else { return Ok(()) };
    if findings.is_empty() {
        return Ok(());
    }
    findings.sort_by_key(|finding| finding.group != Group::Layout);
    let elements = judged.views[0].capture.measured.nodes.len().max(1);
    let allowed = (ELEMENTS_TO_TRY / elements).clamp(*MEASUREMENTS.start(), *MEASUREMENTS.end());
    let closed = OpenPage::new(renderer, &judged.open.target, &judged.open.scenario);
    let sources = page.sources();
    let opened = vec![std::mem::replace(&mut judged.open, closed)];
    let mut bench = Bench::new(renderer, (site, options), (subject, page, &sources), opened);
    let allows = |bench: &Bench, candidate: &Candidate| as_replacement(bench, candidate).is_some();
    let mut search = Search { bench: &mut bench, lessons: &mut Lessons::default(), effort: EFFORT, allows: &allows };
    for finding in findings {
        if search.bench.measurements() >= allowed {
            break;
        }
        search.effort.max_views = EFFORT.max_views + (allowed - search.bench.measurements()).div_ceil(COST_OF_A_VIEW);
        match fix_of(&mut search, finding, judged.known_harm.is_some()).await {
            Ok(fix) => finding.fix = fix,
            Err(error) if error.code == Code::Cancelled => return Err(error),
            // The findings stand without their fixes, and the page is opened anew if it is needed again.
            Err(_) => return Ok(()),
        }
    }
    judged.open = bench.stages.swap_remove(0).open;
    judged.open.unpatch().await
}

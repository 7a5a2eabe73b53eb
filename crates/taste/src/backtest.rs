//! How a check would have judged the versions that the user has already judged.

use crate::{
    Call,
    events::{Fate, Judged, judged_versions},
    habits::learn,
};
use ports::{Code, Message, Nothing, Reply, Result, message};
use protocol::Check;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};
use studio::review::readings::{PageReadings, known_readings, measure_version};
use workspace::{Slug, VersionRef};

const MAX_VERSIONS: usize = 500;
const ENOUGH_TURNED_DOWN: usize = 5;
const ENOUGH_KEPT: usize = 3;

#[derive(Deserialize, JsonSchema)]
pub struct BacktestInput {
    check: Check,
}

#[derive(Serialize, JsonSchema)]
pub struct FateCount {
    fate: Fate,
    fails: usize,
    /// Of the versions in which this metric could be measured.
    total: usize,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Backtest {
    counts: Vec<FateCount>,
    too_few: bool,
    /// How many versions `palate_measure` has yet to visit.
    waiting: usize,
    /// The versions that the check was learned from, and those that were turned down for another reason.
    left_out: usize,
}

fn values(pages: &PageReadings, check: Check) -> impl Iterator<Item = f64> {
    pages.iter().filter_map(move |(_, readout)| readout.value_for(check))
}

/// It opens no browser, so it is quick.
pub async fn backtest(call: &Call<'_>, BacktestInput { check }: BacktestInput) -> Result<Reply<Backtest>> {
    let fates = [Fate::Undone, Fate::Corrected, Fate::Frozen, Fate::Current];
    let (mut counts, mut waiting) = (fates.map(|fate| FateCount { fate, fails: 0, total: 0 }), 0);
    let lessons = call.lessons()?;
    let taught = learn(&lessons).habits.into_iter().filter(|found| found.is_of(check)).flat_map(|found| found.moves);
    let taught: HashSet<_> = taught.flat_map(|step| [step.event().before.tree, step.event().after.tree]).collect();
    let mut known = HashMap::new();
    let mut read = |version: &VersionRef| -> Option<Vec<f64>> {
        let readings = || known_readings(&call.studio, version).map(|pages| values(&pages, check).collect());
        known.entry(version.tree).or_insert_with(readings).clone()
    };
    let mut left_out = 0;
    for Judged { fate, version, successor } in judged_versions(&call.studio, MAX_VERSIONS)? {
        let Some(own) = read(&version) else {
            waiting += 1;
            continue;
        };
        // One whose successor measures the same was turned down for another reason.
        if taught.contains(&version.tree) || successor.and_then(|successor| read(&successor)).as_ref() == Some(&own) {
            left_out += 1;
            continue;
        }
        for count in counts.iter_mut().filter(|count| count.fate == fate && !own.is_empty()) {
            count.total += 1;
            count.fails += usize::from(own.iter().any(|value| !check.allows(*value)));
        }
    }
    let [undone, corrected, frozen, current] = counts.each_ref().map(|count| count.total);
    let too_few = undone + corrected < ENOUGH_TURNED_DOWN || frozen + current < ENOUGH_KEPT;
    Ok(Reply::value(Backtest { counts: counts.into(), too_few, waiting, left_out }))
}

#[derive(Deserialize, JsonSchema)]
pub struct DraftCheck {
    slug: Slug,
    check: Check,
}

#[derive(Serialize, JsonSchema)]
pub struct TriedCheck {
    /// The worst over its pages and devices. Absent if the design has nothing to measure for it.
    value: Option<f64>,
    passes: bool,
}

/// A version is drawn only once, so each further check is answered at once.
pub async fn try_on_design(call: &Call<'_>, DraftCheck { slug, check }: DraftCheck) -> Result<Reply<TriedCheck>> {
    let design = call.studio.design(&slug)?;
    let head = design.version_ref(&design.lock()?.record_found()?.version);
    let pages = measure_version(&call.studio, &head).await?;
    let value = values(&pages, check).max_by(|a, b| check.excess(*a).total_cmp(&check.excess(*b)));
    Ok(Reply::value(TriedCheck { value, passes: value.is_some_and(|value| check.allows(value)) }))
}

#[derive(Serialize, JsonSchema)]
pub struct Sweep {
    /// Why the last version that could not be measured was not.
    failure: Option<Message>,
}

/// What it has measured stays, even if it is cancelled.
pub async fn measure(call: &Call<'_>, _: Nothing) -> Result<Reply<Sweep>> {
    let mut waiting: Vec<_> =
        judged_versions(&call.studio, MAX_VERSIONS)?.into_iter().map(|judged| judged.version).collect();
    waiting.retain(|version| known_readings(&call.studio, version).is_none());
    let mut failure = None;
    for (done, version) in waiting.iter().enumerate() {
        call.studio.harness.report_progress(done, waiting.len());
        match measure_version(&call.studio, version).await {
            Err(error) if error.code == Code::Cancelled => return Err(error),
            Err(error) => {
                failure = Some(message!(
                    "subject-and-cause",
                    subject = format!("{} #{}", version.slug, version.seq),
                    cause = error.message
                ))
            }
            Ok(_) => {}
        }
    }
    Ok(Reply::value(Sweep { failure }))
}

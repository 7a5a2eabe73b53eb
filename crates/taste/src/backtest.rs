//! How a check would have judged the versions that the user has already judged.

use crate::{
    Call,
    events::{Fate, judged_versions},
};
use ports::{Code, Message, Nothing, Reply, Result, message};
use protocol::Check;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use studio::review::measuring::{known_readings, measure_version};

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
}

/// It opens no browser, so it is quick.
pub async fn backtest(call: &Call<'_>, BacktestInput { check }: BacktestInput) -> Result<Reply<Backtest>> {
    let fates = [Fate::Undone, Fate::Corrected, Fate::Frozen, Fate::Current];
    let (mut counts, mut waiting) = (fates.map(|fate| FateCount { fate, fails: 0, total: 0 }), 0);
    for (fate, revision) in judged_versions(&call.studio, MAX_VERSIONS)? {
        let Some(pages) = known_readings(&call.studio, &revision) else {
            waiting += 1;
            continue;
        };
        let values: Vec<_> = pages.iter().filter_map(|(_, readings)| readings.get(&check.metric)).collect();
        for count in counts.iter_mut().filter(|count| count.fate == fate && !values.is_empty()) {
            count.total += 1;
            count.fails += usize::from(values.iter().any(|value| !check.allows(**value)));
        }
    }
    let [undone, corrected, frozen, current] = counts.each_ref().map(|count| count.total);
    let too_few = undone + corrected < ENOUGH_TURNED_DOWN || frozen + current < ENOUGH_KEPT;
    Ok(Reply::value(Backtest { counts: counts.into(), too_few, waiting }))
}

#[derive(Serialize, JsonSchema)]
pub struct Sweep {
    /// Why the last version that could not be measured was not.
    failure: Option<Message>,
}

/// What it has measured stays, even if it is cancelled.
pub async fn measure(call: &Call<'_>, _: Nothing) -> Result<Reply<Sweep>> {
    let mut waiting = judged_versions(&call.studio, MAX_VERSIONS)?;
    waiting.retain(|(_, revision)| known_readings(&call.studio, revision).is_none());
    let mut failure = None;
    for (done, (_, revision)) in waiting.iter().enumerate() {
        call.studio.harness.report_progress(done, waiting.len());
        match measure_version(&call.studio, revision).await {
            Err(error) if error.code == Code::Cancelled => return Err(error),
            Err(error) => {
                failure = Some(message!(
                    "subject-and-cause",
                    subject = format!("{} #{}", revision.slug, revision.seq),
                    cause = error.message
                ))
            }
            Ok(_) => {}
        }
    }
    Ok(Reply::value(Sweep { failure }))
}

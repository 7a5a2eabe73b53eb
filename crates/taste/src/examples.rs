//! Stages a version of a design as a good or a bad example.

use crate::Call;
use history::{Rating, VersionId};
use palate::evidence::Evidence;
use ports::{Code, Message, Reply, Result};
use protocol::{Metric, Scope};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use studio::review::readings::{measure_version, version_picture};
use workspace::Slug;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StageExampleInput {
    slug: Slug,
    snapshot_id: VersionId,
    /// `good` or `bad`.
    verdict: String,
    #[serde(default)]
    reason: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StagedExample {
    candidate_id: i64,
    /// Why it has no capture and no metrics.
    missing: Option<Message>,
}

pub async fn stage(call: &Call<'_>, input: StageExampleInput) -> Result<Reply<StagedExample>> {
    let design = call.studio.design(&input.slug)?;
    let version = design.version_ref(design.index()?.find(&input.snapshot_id)?);
    let seen = async {
        let first = measure_version(&call.studio, &version).await?.into_iter().next();
        let mut metrics = first.and_then(|(_, mut readout)| readout.values.remove(&Scope::Page)).unwrap_or_default();
        metrics.retain(|metric, value| *metric <= Metric::MedianSpacing || *value > 0.0);
        let picture = call.palate.keep_picture(&version_picture(&call.studio, &version, None, None).await?)?;
        Ok::<_, ports::Error>(Evidence { pictures: vec![picture], metrics, ..Evidence::default() })
    };
    let (exhibit, missing) = match seen.await {
        Err(error) if error.code == Code::Unavailable => (Evidence::default(), Some(error.message)),
        seen => (seen?, None),
    };
    let name = format!("{} #{} ({})", input.slug, version.seq, version.tree.0.short(7));
    let candidate_id = call.palate.propose_example(&name, &input.verdict, &input.reason, exhibit)?;
    let rating = if input.verdict == "good" { Rating::Good } else { Rating::Bad };
    design.lock()?.annotate(&input.snapshot_id, |version| version.rating = Some(rating))?;
    Ok(Reply::value(StagedExample { candidate_id, missing }))
}

//! Stages a version of a design as a good or a bad example.

use crate::Context;
use history::SnapshotId;
use palate::exhibit::Exhibit;
use ports::{Code, Reply, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use studio::Slug;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Specimen {
    slug: Slug,
    snapshot_id: SnapshotId,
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
    missing: Option<String>,
}

pub async fn stage(call: &Context<'_>, input: Specimen) -> Result<Reply<StagedExample>> {
    let revision = call.studio.revision(&input.slug, &input.snapshot_id)?;
    let seen = async {
        let metrics = call.studio.readings(&revision).await?.into_iter().next().unzip().1.unwrap_or_default();
        let picture = call.palate.keep_picture(&call.studio.picture(&revision, None).await?)?;
        Ok::<_, ports::Error>(Exhibit { pictures: vec![picture], metrics, ..Exhibit::default() })
    };
    let (exhibit, missing) = match seen.await {
        Err(error) if error.code == Code::Unavailable => (Exhibit::default(), Some(error.message)),
        seen => (seen?, None),
    };
    let name = format!("{} #{} ({})", input.slug, revision.seq, revision.tree.0.short(7));
    let candidate_id = call.palate.propose_example(&name, &input.verdict, &input.reason, exhibit)?;
    Ok(Reply::value(StagedExample { candidate_id, missing }))
}

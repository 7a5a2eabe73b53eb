//! Finds the version that made an element break a principle, and whether its author had been given that principle.

use crate::{Call, advice::design_agent_of};
use audit::judge;
use history::{Cause, Version};
use ports::{Actor, Code, Reply, Result, bail};
use protocol::{Check, Device};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use studio::review::readings::page_metrics;
use workspace::Slug;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Breaker {
    slug: Slug,
    page_id: Option<String>,
    device: Device,
    /// The principle's.
    id: i64,
    check: Check,
    /// As the offender has them. Either may have changed since, so one of the two is enough.
    selector: String,
    label: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Telling {
    Told,
    NeverTold,
    /// The design began so, as a starter or a copy.
    FromStart,
    /// A person or another program made that version.
    NoModel,
}

#[derive(Serialize, JsonSchema)]
pub struct BreachOrigin {
    version: Version,
    telling: Telling,
}

pub async fn origin(call: &Call<'_>, input: Breaker) -> Result<Reply<BreachOrigin>> {
    let design = call.studio.design(&input.slug)?;
    let index = design.index()?;
    let line = index.lineage(index.head.as_ref());
    let breaks = async |at: usize| match page_metrics(
        &call.studio,
        &design.version_ref(line[at]),
        input.page_id.as_deref(),
        Some(input.device),
    )
    .await
    {
        Err(error) if error.code == Code::NotFound => Ok(false),
        metrics => {
            let offenders = judge(input.check, &[metrics?], true).offenders;
            Ok(offenders.iter().any(|own| own.place.selector == input.selector || own.place.label == input.label))
        }
    };
    if line.is_empty() || !breaks(line.len() - 1).await? {
        bail!(Changed, "taste-no-longer-broken");
    }
    // The cause is usually recent, so the search goes back in growing strides before it halves.
    let (mut start, mut broken, mut stride) = (0, line.len() - 1, 1);
    while start < broken {
        let at = broken.saturating_sub(stride).max((start + broken) / 2);
        if breaks(at).await? { (broken, stride) = (at, stride * 2) } else { start = at + 1 }
    }
    let version = line[broken].clone();
    let listener =
        version.author.run.as_ref().map(|_| design_agent_of(&input.slug)).or(version.author.conversation.clone());
    let telling = match listener.filter(|_| version.author.by == Some(Actor::Agent)) {
        _ if version.cause == Cause::Created => Telling::FromStart,
        Some(listener) if call.palate.was_told(input.id, &listener, &version.at)? => Telling::Told,
        Some(_) => Telling::NeverTold,
        None => Telling::NoModel,
    };
    Ok(Reply::value(BreachOrigin { version, telling }))
}

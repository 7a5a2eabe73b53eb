//! Sets differences aside, in the freeze record, so that the whole team's `verify` knows of them.

use crate::{Call, handoff::verifying::last_found};
use checking::Acceptance;
use ports::{Reply, Result, bail, error, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use workspace::{Design, FreezeRecord, Slug};

/// In the freeze record.
pub(crate) const ACCEPTED: &str = "accepted";
const MAX_REASON: usize = 1000;
const MAX_ACCEPTED: usize = 2000;

#[derive(Deserialize, JsonSchema)]
pub struct AcceptInput {
    slug: Slug,
    ids: Vec<String>,
    reason: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct ReopenInput {
    slug: Slug,
    ids: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Accepted {
    /// All that the freeze record now has.
    accepted: Vec<Acceptance>,
}

fn acceptances_in(design: &Design, record: &FreezeRecord) -> Result<Vec<Acceptance>> {
    let Some(stored) = record.other.get(ACCEPTED) else { return Ok(vec![]) };
    let file = design.freeze_record()?;
    Vec::deserialize(stored)
        .map_err(|cause| error!(Damaged, "accepting-record-damaged", file, cause = ports::input::json_fault(&cause)))
}

pub fn acceptances(design: &Design) -> Result<Vec<Acceptance>> {
    acceptances_in(design, &design.last_freeze()?)
}

/// `change` is given what the record has, while nobody else can write it.
fn change_acceptances(design: &Design, change: impl FnOnce(&mut Vec<Acceptance>) -> Result<()>) -> Result<Accepted> {
    design.ensure_writable()?;
    let _lock = design.lock()?;
    let mut record = design.last_freeze()?;
    if !record.frozen || record.freeze.damaged {
        bail!(NothingToDo, "verifying-not-frozen-nothing-verify", slug = design.slug);
    }
    let mut accepted = acceptances_in(design, &record)?;
    change(&mut accepted)?;
    if accepted.len() > MAX_ACCEPTED {
        bail!(TooLarge, "accepting-too-many", most = MAX_ACCEPTED);
    }
    record.other.insert(ACCEPTED.into(), json!(accepted));
    design.write_freeze(record)?;
    design.announce_change();
    Ok(Accepted { accepted })
}

pub async fn accept(call: &Call<'_>, AcceptInput { slug, ids, reason }: AcceptInput) -> Result<Reply<Accepted>> {
    let design = call.design(&slug)?;
    let reason = design.without_local_paths(reason.trim());
    if ids.is_empty() || reason.is_empty() || reason.chars().count() > MAX_REASON {
        bail!(InvalidArgument, "accepting-needs-ids-and-reason", most = MAX_REASON);
    }
    let found = last_found(&design)?;
    let accepted = change_acceptances(&design, |accepted| {
        for id in ids.iter().map(|id| id.trim().trim_matches(['[', ']'])) {
            let same = found.iter().filter(|found| found.id == id && found.is_to_fix());
            let Some(widest) = same.max_by_key(|found| found.difference.count) else {
                bail!(NotFound, "accepting-unknown-id", id = quote(id, 40));
            };
            accepted.retain(|earlier| earlier.id != id);
            accepted.push(Acceptance {
                id: id.into(),
                message: widest.difference.message.to_string(),
                count: widest.difference.count,
                reason: reason.clone(),
                by: call.caller.actor,
                at: call.ports().clock.timestamp(),
            });
        }
        Ok(())
    })?;
    let text = format!(
        "differences accepted: {}, and {} in all. Each is set aside until it changes. Tell the user which, and why.",
        ids.len(),
        accepted.accepted.len()
    );
    Ok(Reply::new(text, accepted))
}

pub async fn reopen(call: &Call<'_>, ReopenInput { slug, ids }: ReopenInput) -> Result<Reply<Accepted>> {
    let reopened = change_acceptances(&call.design(&slug)?, |accepted| {
        accepted.retain(|acceptance| !ids.contains(&acceptance.id));
        Ok(())
    });
    reopened.map(Reply::value)
}

//! A palate as one file, for sharing with a team. What arrives is only proposed.

use super::taste::{MAX_PRINCIPLE, MAX_REASON, MAX_REF};
use crate::{
    Call,
    corpus::Example,
    input::{self, VERDICTS, optional, required},
    training::{Payload, Session},
};
use ports::{Nothing, Reply, Result, bail, error, excerpt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

const FORMAT: &str = "dsh-atelier-palate";
const MAX_ITEMS: usize = 200_000;
const MAX_BYTES: usize = 100 << 20;

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    #[serde(default)]
    principles: Vec<Payload>,
    #[serde(default)]
    examples: Vec<Payload>,
}

/// What is retired or limited to a workspace stays out.
pub async fn export(call: &Call<'_>, _: Nothing) -> Result<Reply<Nothing>> {
    let file = call.read(|store| {
        let principles = store.principles(Some("[]"))?.into_iter().map(|row| Payload {
            principle: Some(row.principle),
            category: Some(row.category),
            evidence: Some(format!(
                "Accepted in {} reviews and rejected in {}, in the palate that it came from.",
                row.accepted, row.rejected
            )),
            check: row.check,
            tags: row.tags,
            ..Payload::default()
        });
        let examples = store
            .rows::<Example>("SELECT * FROM taste WHERE retired_at IS NULL AND workspaces = '[]' ORDER BY id", &[])?;
        let examples = examples.into_iter().map(|row| Payload {
            reference: Some(row.reference),
            verdict: Some(row.verdict),
            reason: Some(row.reason),
            tags: row.tags,
            ..Payload::default()
        });
        Ok(File { format: FORMAT.into(), version: 1, principles: principles.collect(), examples: examples.collect() })
    })?;
    Ok(Reply {
        bytes: Some(serde_json::to_vec_pretty(&file).expect("a palate serialises")),
        ..Reply::value(Nothing {})
    })
}

#[derive(Deserialize, JsonSchema)]
pub struct Incoming {
    name: String,
    content: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Imported {
    staged: usize,
    /// Already in the palate, or already proposed.
    skipped: usize,
}

fn checked(given: Payload, is_principle: bool) -> Result<Payload> {
    let text = |field: &Option<String>| field.clone().unwrap_or_default();
    let tags = input::distinct(
        given.tags.iter().take(60).map(|tag| excerpt(&input::plain_tag(tag), 80)).filter(|tag| !tag.is_empty()),
    );
    let mut payload = Payload { tags, ..Payload::default() };
    if is_principle {
        payload.principle = Some(required("principle", &text(&given.principle), MAX_PRINCIPLE)?.into());
        payload.check = given.check;
        payload.category = Some(excerpt(&text(&given.category), 80));
        payload.evidence = Some(excerpt(&text(&given.evidence), 2000));
    } else {
        payload.reference = Some(required("ref", &text(&given.reference), MAX_REF)?.into());
        payload.verdict = Some(input::choice("verdict", &text(&given.verdict), VERDICTS)?.into());
        payload.reason = Some(optional("reason", &text(&given.reason), MAX_REASON)?.into());
    }
    Ok(payload)
}

pub async fn import(call: &Call<'_>, Incoming { name, content }: Incoming) -> Result<Reply<Imported>> {
    let name = excerpt(&name, 120);
    if content.len() > MAX_BYTES {
        bail!(TooLarge, "exchange-mb-limit-mb", name, megabytes = content.len().div_ceil(1 << 20));
    }
    let file: File = serde_json::from_str(content.trim_start_matches('\u{feff}'))
        .map_err(|cause| error!(InvalidArgument, "exchange-not-exported-palate", name, cause))?;
    if (file.format.as_str(), file.version) != (FORMAT, 1) {
        bail!(InvalidArgument, "exchange-not-version-exported-palate", name);
    }
    let total = file.principles.len() + file.examples.len();
    if total > MAX_ITEMS {
        bail!(TooLarge, "exchange-holds-items-limit", name, total);
    }
    let mut payloads = Vec::new();
    for (kind, items) in [("principle", file.principles), ("example", file.examples)] {
        for (item, number) in items.into_iter().zip(1..) {
            payloads.push(checked(item, kind == "principle").map_err(|cause| {
                error!(InvalidArgument, "exchange-name-kind", name, kind, number, cause = cause.message)
            })?);
        }
    }
    call.change(|store| {
        let known = store.column(
            "SELECT trim(principle) FROM principles UNION ALL SELECT trim(ref) || char(10) || trim(ifnull(reason, '')) FROM taste
            UNION ALL SELECT ifnull(payload ->> 'principle', (payload ->> 'ref') || char(10) || (payload ->> 'reason'))
            FROM (SELECT ifnull(first_payload, payload) AS payload FROM training_candidates) WHERE json_valid(payload)",
            &[],
        )?;
        let mut known: HashSet<String> = known.iter().filter_map(|key| Some(key.as_str()?.to_owned())).collect();
        payloads.retain(|item| known.insert([item.label()].into_iter().chain(item.reason.as_deref()).collect::<Vec<_>>().join("\n")));
        let staged = payloads.len();
        if staged > 0 {
            let summary = "Imported from a file.".into();
            store.stage(&Session { subject: name.clone(), source: name, verdict: "note".into(), summary, ..Session::default() }, payloads)?;
        }
        call.harness.check_cancelled()?;
        Ok(Reply::value(Imported { staged, skipped: total - staged }))
    })
}

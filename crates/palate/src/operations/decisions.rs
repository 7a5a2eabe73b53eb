//! The queue of candidates, and the only way from it into the palate.

use super::WithStats;
use crate::{
    Call,
    corpus::{Example, Principle},
    input::{self, Name, VERDICTS},
    store::{Store, values},
    training::{Candidate, Counts, Payload, Training},
};
use ports::{Actor, Code, Reply, Result, bail, bullets};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CandidateFilter {
    /// pending, accepted or rejected
    status: String,
    #[schemars(with = "Option<f64>")]
    session_id: Option<Name>,
    limit: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
pub struct Queue {
    candidates: Vec<Candidate>,
    training: Training,
}

pub async fn candidates(call: &Call<'_>, filter: CandidateFilter) -> Result<Reply<Queue>> {
    let status = (!filter.status.is_empty())
        .then(|| input::choice("status", &filter.status, &["pending", "accepted", "rejected"]))
        .transpose()?;
    let session = filter.session_id.map(|id| id.id("session_id")).transpose()?;
    call.read(|store| {
        let rest = "(?2 IS NULL OR status = ?2) AND (?3 IS NULL OR session_id = ?3) ORDER BY id DESC LIMIT ?4";
        let candidates =
            store.candidates(rest, values![call.scope(), status, session, input::limit(filter.limit, 20, 50)])?;
        let training = store.training()?;
        let Counts { pending, accepted, rejected } = training.stats.counts;
        let lines = bullets(
            candidates.iter().map(|candidate| format!("session {}, {}", candidate.session_id, candidate.describe())),
            50,
        );
        Ok(Reply::new(
            format!("{pending} pending, {accepted} accepted, {rejected} rejected.{lines}"),
            Queue { candidates, training },
        ))
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Decision {
    #[schemars(with = "Vec<f64>")]
    candidate_ids: Vec<Name>,
    /// accept or reject
    decision: String,
    #[serde(default)]
    note: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Settled {
    candidate_id: i64,
    kind: String,
    status: &'static str,
    /// False for a rejection, and for a principle that was already known.
    created: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Decided {
    decision: &'static str,
    candidate_ids: Vec<i64>,
    results: Vec<Settled>,
    training: Training,
}

impl Store {
    pub(super) fn pending(&self, ids: &[i64]) -> Result<Vec<Candidate>> {
        let found = self.candidates("id IN (SELECT value FROM json_each(?2)) ORDER BY id", values![(), ids])?;
        let missing: Vec<_> =
            ids.iter().filter(|id| !found.iter().any(|candidate| candidate.candidate_id == **id)).collect();
        let decided: Vec<_> = found
            .iter()
            .filter(|candidate| candidate.status != "pending")
            .map(|candidate| candidate.candidate_id)
            .collect();
        if !missing.is_empty() {
            bail!(NotFound, "decisions-these-candidates-do-not", missing = format!("{missing:?}"));
        }
        if !decided.is_empty() {
            bail!(Changed, "decisions-these-candidates-already-decided", decided = format!("{decided:?}"));
        }
        Ok(found)
    }

    /// No limit is checked here: whatever could be staged can be accepted.
    fn accept(&self, candidate: &Candidate) -> Result<bool> {
        let Payload {
            reference, verdict, reason, principle, category, tags, source, workspaces, check, exhibit, ..
        } = candidate.payload.clone();
        if candidate.payload.label().trim().is_empty() {
            bail!(InvalidArgument, "decisions-candidate-stored-without-text", candidate_id = candidate.candidate_id);
        }
        if candidate.payload.identity.is_some() {
            return self.accept_item(&self.stored_payload(candidate.candidate_id)?);
        }
        if let Some(principle) = principle {
            let category = category.unwrap_or_default();
            return Ok(self
                .add_principle(&Principle {
                    principle,
                    category,
                    tags,
                    source,
                    workspaces,
                    check,
                    ..Principle::default()
                })?
                .1);
        }
        let verdict = input::choice("verdict", verdict.as_deref().unwrap_or("note"), VERDICTS)?.into();
        let (reference, reason) = (reference.unwrap_or_default(), reason.unwrap_or_default());
        self.add_example(&Example {
            reference,
            verdict,
            reason,
            tags,
            source,
            workspaces,
            exhibit,
            ..Example::default()
        })
        .map(|_| true)
    }

    /// Gives the ids of those that made a new item. One may have to wait for another to free its words.
    fn accept_all(&self, candidates: &[Candidate]) -> Result<Vec<i64>> {
        let (mut created, mut waiting) = (Vec::new(), Vec::from_iter(candidates));
        loop {
            let (count, mut refusal) = (waiting.len(), None);
            for candidate in std::mem::take(&mut waiting) {
                match self.accept(candidate) {
                    Ok(true) => created.push(candidate.candidate_id),
                    Ok(false) => {}
                    Err(error) if error.code == Code::AlreadyExists => {
                        refusal = Some(error);
                        waiting.push(candidate);
                    }
                    Err(error) => return Err(error),
                }
            }
            match refusal {
                None => return Ok(created),
                Some(error) if waiting.len() == count => return Err(error),
                Some(_) => {}
            }
        }
    }
}

pub async fn decide(call: &Call<'_>, given: Decision) -> Result<Reply<WithStats<Decided>>> {
    input::count("candidate_ids", &given.candidate_ids, 1, if call.caller.actor == Actor::Person { 1000 } else { 30 })?;
    let ids =
        input::distinct(given.candidate_ids.iter().map(|id| id.id("A candidate's id")).collect::<Result<Vec<_>>>()?);
    let decision = input::choice("decision", &given.decision, &["accept", "reject"])?;
    let (note, status) =
        (input::optional("note", &given.note, 4000)?, if decision == "accept" { "accepted" } else { "rejected" });
    call.change(|store| {
        let candidates = store.pending(&ids)?;
        // The line of a rejected edit leaves the file.
        for candidate in candidates.iter().filter(|candidate| candidate.payload.mirror_edition.is_some()) {
            store.outdate(&[&candidate.session_subject])?;
        }
        let created = if decision == "accept" { store.accept_all(&candidates)? } else { vec![] };
        let settle = |Candidate { candidate_id, kind, .. }| Settled { candidate_id, kind, status, created: created.contains(&candidate_id) };
        let results = candidates.into_iter().map(settle).collect();
        let sql = "UPDATE training_candidates SET status = ?2, decision_note = ?3, decided_by = ?4, decided_at = CURRENT_TIMESTAMP
            WHERE id IN (SELECT value FROM json_each(?1))";
        store.run(sql, values![ids, status, note, call.channel()])?;
        store.outdate(&["training.md"])?;
        let value = store.with_stats(Decided { decision, candidate_ids: ids.clone(), results, training: store.training()? })?;
        let text = format!("Candidates {ids:?} are {status}. The palate has {} examples and {} principles.", value.stats.examples, value.stats.principles);
        Ok(Reply::new(text, value))
    })
}

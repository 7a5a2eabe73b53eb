//! Sessions of analysis, and the candidates that wait in them for the user's decision.

use crate::{
    conflicts::{self, Conflict},
    evidence::Evidence,
    items::{Identity, Update},
    rewording::gives_other_amount,
    store::{IN_SCOPE, Store, from_json, or_empty, values},
};
use ports::{Result, excerpt};
use protocol::Check;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An import can stage thousands.
const CANDIDATES_OF_A_SESSION: i64 = 50;

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Observation {
    pub area: String,
    pub finding: String,
    pub confidence: String,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Comparison {
    pub pack_id: String,
    pub pack_name: String,
    /// `active_palate` or `reference_only`, as it was at the time.
    pub scope: String,
    pub status: String,
    pub evidence: String,
    pub reference_principles: Vec<String>,
}

/// An example has `ref`, `verdict` and `reason`; a principle has `principle`, `category` and `evidence`.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Payload {
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub principle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<Check>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exhibit: Option<Evidence>,
    /// The text of the principle, or the `ref` of the example, that this is a later state of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaces: Option<String>,
    /// The item is retired once this is accepted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub retires: bool,
    /// Of an item that another palate has, or that this one has already.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub identity: Option<Identity>,
    /// The user chose its workspaces. Otherwise an item that the palate has keeps its own.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub sets_workspaces: bool,
    /// The edition of the Markdown mirror in which a person made this edit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mirror_edition: Option<String>,
    pub tags: Vec<String>,
    pub source: String,
    pub workspaces: Vec<String>,
}

impl Payload {
    pub fn label(&self) -> &str {
        self.principle.as_ref().or(self.reference.as_ref()).map_or("", String::as_str)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Candidate {
    #[serde(alias = "id")]
    pub candidate_id: i64,
    pub session_id: i64,
    pub kind: String,
    pub status: String,
    pub decision_note: String,
    #[serde(deserialize_with = "or_empty")]
    pub created_at: String,
    pub decided_at: Option<String>,
    /// `panel`, or `agent` when the agent relayed the decision.
    pub decided_by: Option<String>,
    pub session_subject: String,
    pub session_source: String,
    /// Of a pending principle: those whose checks could not hold together with its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conflicts: Vec<Conflict>,
    /// A principle's words give another amount than its check measures.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gives_other_amount: bool,
    /// Of a pending candidate for an item that the palate has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub update: Option<Update>,
    #[serde(flatten, skip_deserializing)]
    pub payload: Payload,
}

#[derive(Deserialize)]
struct CandidateRow {
    #[serde(flatten)]
    candidate: Candidate,
    #[serde(deserialize_with = "from_json")]
    payload: Payload,
}

impl Candidate {
    /// With its evidence, which is what the user decides on.
    pub fn describe(&self) -> String {
        let evidence = self.payload.evidence.as_ref().or(self.payload.reason.as_ref()).map_or("", String::as_str);
        let verdict = self.payload.verdict.as_ref().map_or(String::new(), |verdict| format!(", {verdict}"));
        let check = self.payload.check.map_or(String::new(), |check| format!(" [check: {check}]"));
        let check = check + &conflicts::in_words(&self.conflicts);
        let check = check + &self.update.as_ref().map(Update::in_words).unwrap_or_default();
        format!(
            "#{} [{}, {}{verdict}] {}{check}\n  evidence: {}",
            self.candidate_id,
            self.status,
            self.kind,
            excerpt(self.payload.label(), 300),
            excerpt(evidence, 300)
        )
    }
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Counts {
    pub pending: i64,
    pub accepted: i64,
    pub rejected: i64,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Session {
    #[serde(alias = "id")]
    pub session_id: i64,
    pub subject: String,
    pub source: String,
    pub verdict: String,
    pub summary: String,
    #[serde(deserialize_with = "from_json")]
    pub observations: Vec<Observation>,
    #[serde(deserialize_with = "from_json")]
    pub tags: Vec<String>,
    #[serde(deserialize_with = "from_json")]
    pub comparisons: Vec<Comparison>,
    #[serde(skip_deserializing)]
    pub candidate_counts: Counts,
    #[serde(skip_deserializing)]
    pub candidates: Vec<Candidate>,
    #[serde(deserialize_with = "or_empty")]
    pub created_at: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Totals {
    pub sessions: i64,
    #[serde(flatten)]
    pub counts: Counts,
}

#[derive(Serialize, JsonSchema)]
pub struct Training {
    pub stats: Totals,
    /// The newest five.
    pub sessions: Vec<Session>,
}

const COUNTS: &str = "SELECT count(*) FILTER (WHERE status = 'pending') AS pending, count(*) FILTER (WHERE status = 'accepted') AS accepted,
    count(*) FILTER (WHERE status = 'rejected') AS rejected FROM training_candidates";

impl Store {
    /// `rest` follows `WHERE` and a condition on the scope, which is `?1`.
    pub fn candidates(&self, rest: &str, parameters: &[serde_json::Value]) -> Result<Vec<Candidate>> {
        let sql = format!(
            "SELECT * FROM (SELECT c.*, s.subject AS session_subject, s.source AS session_source,
                ifnull(iif(json_valid(payload), payload -> 'workspaces', NULL), '[]') AS workspaces
                FROM training_candidates c JOIN training_sessions s ON s.id = session_id) WHERE {IN_SCOPE} AND {rest}"
        );
        let rows = self.rows::<CandidateRow>(&sql, parameters)?;
        let whole = |CandidateRow { candidate, payload }| Candidate {
            gives_other_amount: (payload.principle.as_deref().zip(payload.check))
                .is_some_and(|(text, check)| gives_other_amount(text, check)),
            payload,
            ..candidate
        };
        let mut candidates: Vec<_> = rows.into_iter().map(whole).collect();
        self.note_updates(&mut candidates)?;
        self.note_coming_conflicts(&mut candidates)?;
        Ok(candidates)
    }

    /// `rest` follows `FROM training_sessions`.
    pub fn sessions(
        &self,
        rest: &str,
        parameters: &[serde_json::Value],
        most_candidates: Option<i64>,
    ) -> Result<Vec<Session>> {
        let fill = |session: Session| {
            let (id, limit) = (session.session_id, most_candidates.unwrap_or(CANDIDATES_OF_A_SESSION));
            Ok(Session {
                candidate_counts: self.rows(&format!("{COUNTS} WHERE session_id = ?1"), values![id])?.remove(0),
                candidates: self.candidates("session_id = ?2 ORDER BY id LIMIT ?3", values![(), id, limit])?,
                ..session
            })
        };
        self.rows(&format!("SELECT * FROM training_sessions {rest}"), parameters)?.into_iter().map(fill).collect()
    }

    pub fn training(&self) -> Result<Training> {
        let stats = Totals {
            sessions: self.number("SELECT count(*) FROM training_sessions", &[])?,
            counts: self.rows(COUNTS, &[])?.remove(0),
        };
        Ok(Training { stats, sessions: self.sessions("ORDER BY id DESC LIMIT 5", &[], None)? })
    }

    /// Removes pending candidates that no longer stand for anything, and the sessions that this leaves empty.
    pub fn withdraw_candidates(&self, ids: &[i64]) -> Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        let sql = "DELETE FROM training_candidates WHERE id IN (SELECT value FROM json_each(?1)) RETURNING session_id";
        let sessions = self.column(sql, values![ids])?;
        let sql = "DELETE FROM training_sessions WHERE id IN (SELECT value FROM json_each(?1))
            AND NOT EXISTS (SELECT 1 FROM training_candidates WHERE session_id = training_sessions.id)";
        self.run(sql, values![sessions])?;
        self.outdate(&["training.md"])
    }

    /// Changes no taste. Each candidate's source leads back to the session.
    pub fn stage(&self, new: &Session, mut payloads: Vec<Payload>) -> Result<Session> {
        let sql = "INSERT INTO training_sessions (subject, source, verdict, summary, observations, tags, comparisons)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) RETURNING id";
        let id = self.number(
            sql,
            values![new.subject, new.source, new.verdict, new.summary, new.observations, new.tags, new.comparisons],
        )?;
        // The original's spelling, which is the only link from an accepted row to its session.
        let source = format!(
            "dsh-palate training session #{id}{}{}",
            if new.source.is_empty() { "" } else { " · " },
            new.source
        );
        payloads.iter_mut().for_each(|payload| payload.source = source.clone());
        let sql = "INSERT INTO training_candidates (session_id, kind, payload)
            SELECT ?1, iif(value ->> 'principle' IS NULL, 'example', 'principle'), value FROM json_each(?2) ORDER BY key";
        self.run(sql, values![id, payloads])?;
        self.outdate(&["training.md"])?;
        Ok(self.sessions("WHERE id = ?1", values![id], None)?.remove(0))
    }
}

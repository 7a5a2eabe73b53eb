//! Candidates that come from the user's own work. Like any other, they wait for a decision.

use crate::{
    Call,
    evidence::{Evidence, Occasion},
    input::{self, optional},
    operations::taste::MAX_REASON,
    store::{Store, values},
    training::{Candidate, Payload, Session},
};
use ports::{Result, bail};
use protocol::{Check, Op};

const SUBJECT: &str = "Noticed in your edits";
const SOURCE: &str = "Design Studio";

/// A direction in which the user keeps moving a metric.
pub struct Habit {
    pub check: Check,
    pub category: &'static str,
    pub occasions: Vec<Occasion>,
    /// Of the element that was edited last: the value that the user was given, and the one that they left it at.
    pub given: f64,
    pub settled: f64,
}

impl Habit {
    fn evidence(&self) -> String {
        let metric = self.check.metric;
        let words: Vec<_> = input::distinct(self.occasions.iter().rev().filter_map(|occasion| occasion.words.as_ref()));
        let said: String = words.iter().take(3).map(|words| format!(" You said {words:?}.")).collect();
        format!(
            "You {} {}{} over {} edits, last from {} to {}.{said}",
            if self.check.op == Op::AtMost { "reduced" } else { "raised" },
            metric.noun(),
            if self.check.scope.is_page() { String::new() } else { format!(" in {}", self.check.scope.noun()) },
            self.occasions.len(),
            metric.show(self.given),
            metric.show(self.settled)
        )
    }
}

impl Store {
    /// Every candidate that the user's edits gave with this check, whatever its limit.
    fn proposals(&self, Check { metric, op, scope, .. }: Check) -> Result<Vec<Candidate>> {
        let first = "iif(json_valid(payload), ifnull(first_payload, payload), '{}')";
        let rest = format!(
            "session_subject = ?5 AND {first} ->> '$.check.metric' = ?2 AND {first} ->> '$.check.op' = ?3 AND ifnull({first} ->> '$.check.scope', 'page') = ?4"
        );
        self.candidates(&rest, values![(), metric, op, scope, SUBJECT])
    }

    /// The pending candidate for this habit, unless the user has put it in their own words.
    fn untouched(&self, check: Check) -> Result<Option<Candidate>> {
        let sql = "SELECT count(*) FROM training_candidates WHERE id = ?1 AND first_payload IS NULL";
        for candidate in self.proposals(check)? {
            if candidate.status == "pending" && self.number(sql, values![candidate.candidate_id])? > 0 {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    fn wants(&self, habit: &Habit) -> Result<bool> {
        if let Some(pending) = self.untouched(habit.check)? {
            let shown = pending.payload.exhibit.map(|exhibit| exhibit.occasions);
            return Ok(pending.payload.check != Some(habit.check) || shown.as_ref() != Some(&habit.occasions));
        }
        self.is_new(habit)
    }

    fn is_new(&self, habit: &Habit) -> Result<bool> {
        let Check { metric, op, value, scope } = habit.check;
        let says_as_much = |held: Check| {
            (held.metric, held.op, held.scope) == (metric, op, scope) && Check { value, ..held }.allows(held.value)
        };
        let mut principles = self.all_principles(Some("[]"))?;
        principles.retain(|known| known.tags.is_empty());
        Ok(self.proposals(habit.check)?.is_empty()
            && !principles.iter().filter_map(|known| known.check).any(says_as_much))
    }
}

impl Call<'_> {
    /// False once the idea has been decided, is already a principle, or is waiting with this very evidence.
    pub fn wants(&self, habit: &Habit) -> Result<bool> {
        self.read(|store| store.wants(habit))
    }

    /// False once the idea has been proposed, or is already a principle.
    pub fn is_new(&self, habit: &Habit) -> Result<bool> {
        self.read(|store| store.is_new(habit))
    }

    /// Stages it, or brings its pending candidate up to date.
    pub fn propose(&self, habit: &Habit, pictures: Vec<String>) -> Result<()> {
        let exhibit = Evidence {
            pictures,
            metric: Some(habit.check.metric),
            scope: habit.check.scope,
            occasions: habit.occasions.clone(),
            given: Some(habit.given),
            ..Evidence::default()
        };
        let payload = Payload {
            principle: Some(habit.check.sentence().to_string()),
            category: Some(habit.category.into()),
            evidence: Some(habit.evidence()),
            check: Some(habit.check),
            exhibit: Some(exhibit.clone()),
            ..Payload::default()
        };
        let unused = self.record(|store| {
            if !store.wants(habit)? {
                return Ok(Some(exhibit));
            }
            let Some(Candidate { candidate_id, payload: old, .. }) = store.untouched(habit.check)? else {
                let (subject, source, verdict) = (SUBJECT.into(), SOURCE.into(), "note".into());
                return store
                    .stage(&Session { subject, source, verdict, ..Session::default() }, vec![payload])
                    .map(|_| None);
            };
            let new = Payload { source: old.source, ..payload };
            store.run("UPDATE training_candidates SET payload = ?2 WHERE id = ?1", values![candidate_id, new])?;
            store.outdate(&["training.md"]).map(|()| old.exhibit)
        })?;
        self.drop_pictures(unused.as_ref());
        Ok(())
    }

    /// For when the user has taken back the edits that a pending candidate rested on.
    pub fn withdraw(&self, check: Check) -> Result<()> {
        let gone = self.record(|store| {
            let Some(candidate) = store.untouched(check)? else { return Ok(None) };
            store.run("DELETE FROM training_candidates WHERE id = ?1", values![candidate.candidate_id])?;
            store.run("DELETE FROM training_sessions WHERE id = ?1", values![candidate.session_id])?;
            store.outdate(&["training.md"]).map(|()| candidate.payload.exhibit)
        })?;
        self.drop_pictures(gone.as_ref());
        Ok(())
    }

    /// Returns the candidate's id.
    pub fn propose_example(&self, name: &str, verdict: &str, reason: &str, exhibit: Evidence) -> Result<i64> {
        let staged = self.change(|store| {
            let verdict = input::choice("verdict", verdict, &["good", "bad"])?;
            let rest = "status = 'pending' AND session_subject = ?2 AND session_source = ?3";
            if !store.candidates(rest, values![(), name, SOURCE])?.is_empty() {
                bail!(AlreadyExists, "proposals-already-waiting-palate", name);
            }
            let payload = Payload {
                reference: Some(name.into()),
                verdict: Some(verdict.into()),
                reason: Some(optional("reason", reason, MAX_REASON)?.into()),
                exhibit: Some(exhibit.clone()),
                ..Payload::default()
            };
            let session =
                Session { subject: name.into(), source: SOURCE.into(), verdict: verdict.into(), ..Session::default() };
            Ok(store.stage(&session, vec![payload])?.candidates[0].candidate_id)
        });
        staged.inspect_err(|_| self.drop_pictures(Some(&exhibit)))
    }
}

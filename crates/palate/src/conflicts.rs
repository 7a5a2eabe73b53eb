//! Principles whose checks cannot both hold. The user decides: they retire one, limit one, or keep both.

use crate::{
    Call,
    corpus::Principle,
    store::{Store, values},
    training::Candidate,
};
use ports::{Nothing, Reply, Result, error, excerpt};
use protocol::Check;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// In `atelier_state`, before each pair that the user has kept.
const KEPT: &str = "kept-together:";

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Conflict {
    id: i64,
    principle: String,
}

/// A check, and where it applies.
struct Demand<'a> {
    check: Check,
    tags: &'a [String],
    workspaces: &'a [String],
}

impl Demand<'_> {
    fn of(principle: &Principle) -> Option<Demand<'_>> {
        if principle.retired_at.is_some() || principle.is_rated_down() {
            return None;
        }
        Some(Demand { check: principle.check?, tags: &principle.tags, workspaces: &principle.workspaces })
    }

    fn excludes(&self, other: &Demand) -> bool {
        // An empty list stands for all.
        let meet = |one: &[String], other: &[String]| {
            one.is_empty() || other.is_empty() || one.iter().any(|name| other.contains(name))
        };
        self.check.excludes(&other.check) && meet(self.tags, other.tags) && meet(self.workspaces, other.workspaces)
    }

    fn conflicts_among(&self, principles: &[Principle]) -> Vec<Conflict> {
        let rivals = principles.iter().filter(|other| Demand::of(other).is_some_and(|other| self.excludes(&other)));
        rivals.map(|rival| Conflict { id: rival.id, principle: rival.principle.clone() }).collect()
    }
}

/// It holds both checks, so the user is asked again when either changes.
fn pair_name(one: &Principle, other: &Principle) -> String {
    let mut pair = [one, other].map(|principle| format!("{} {}", principle.id, serde_json::json!(principle.check)));
    pair.sort();
    format!("{KEPT}{}", pair.join(" "))
}

/// For the model.
pub(crate) fn in_words(conflicts: &[Conflict]) -> String {
    if conflicts.is_empty() {
        return String::new();
    }
    let names: Vec<_> =
        conflicts.iter().map(|other| format!("#{} {:?}", other.id, excerpt(&other.principle, 80))).collect();
    format!(" [conflicts with {}: ask the user, who can replace, limit or keep it in the Palate]", names.join(", "))
}

impl Store {
    pub(crate) fn note_coming_conflicts(&self, candidates: &mut [Candidate]) -> Result<()> {
        let is_open = |candidate: &Candidate| candidate.status == "pending" && !candidate.payload.retires;
        if !candidates.iter().any(|candidate| is_open(candidate) && candidate.payload.check.is_some()) {
            return Ok(());
        }
        let principles = self.all_principles(None)?;
        for Candidate { payload, conflicts, .. } in candidates.iter_mut().filter(|candidate| is_open(candidate)) {
            let Some(check) = payload.check else { continue };
            *conflicts =
                Demand { check, tags: &payload.tags, workspaces: &payload.workspaces }.conflicts_among(&principles);
            // It would take the place of these.
            let replaced = [&payload.principle, &payload.replaces];
            conflicts.retain(|other| replaced.iter().all(|text| text.as_ref() != Some(&other.principle)));
        }
        Ok(())
    }

    pub(crate) fn note_conflicts(&self, principles: &mut [Principle]) -> Result<()> {
        let checked: Vec<_> = principles.iter().filter(|own| Demand::of(own).is_some()).cloned().collect();
        let kept = self.column("SELECT name FROM atelier_state WHERE name LIKE ?1 || '%'", values![KEPT])?;
        let kept: HashSet<_> = kept.iter().filter_map(|name| name.as_str()).collect();
        for principle in principles {
            let mut conflicts = Demand::of(principle).map(|own| own.conflicts_among(&checked)).unwrap_or_default();
            conflicts.retain(|conflict| {
                let other = checked.iter().find(|other| other.id == conflict.id);
                other.is_some_and(|other| !kept.contains(pair_name(principle, other).as_str()))
            });
            principle.conflicts = conflicts;
        }
        Ok(())
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct PrinciplePair {
    id: i64,
    other: i64,
}

pub async fn keep_both(call: &Call<'_>, PrinciplePair { id, other }: PrinciplePair) -> Result<Reply<Nothing>> {
    call.change(|store| {
        let all = store.all_principles(None)?;
        let find =
            |id: i64| all.iter().find(|own| own.id == id).ok_or_else(|| error!(NotFound, "editing-no-principle", id));
        store.set_state(&pair_name(find(id)?, find(other)?), 1)?;
        Ok(Reply::value(Nothing {}))
    })
}

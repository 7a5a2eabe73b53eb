//! A person's own changes, in the panel. Each gives a row's whole state, so sending the old one undoes it.

use super::taste::{MAX_PRINCIPLE, MAX_REASON, MAX_REF};
use crate::{
    Call,
    corpus::{Example, Principle},
    input::{self, VERDICTS, optional, required},
    rewording::in_step,
    store::values,
};
use ports::{AbsPath, Nothing, Reply, Result, bail, error};
use protocol::Check;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub struct Standing {
    id: i64,
    tags: Vec<String>,
    workspaces: Vec<AbsPath>,
    retired: bool,
}

/// What an older store holds may break today's limits, and must still be open to retiring.
fn unless_same<T: PartialEq>(new: T, old: T, check: impl FnOnce(&T) -> Result<T>) -> Result<T> {
    if new == old { Ok(old) } else { check(&new) }
}

#[derive(Deserialize, JsonSchema)]
pub struct ExampleState {
    #[serde(flatten)]
    standing: Standing,
    #[serde(rename = "ref")]
    reference: String,
    verdict: String,
    reason: String,
}

pub async fn edit_example(call: &Call<'_>, new: ExampleState) -> Result<Reply<Example>> {
    let Standing { id, tags, workspaces, retired } = new.standing;
    call.change(|store| {
        let old = store.example(id)?;
        let reference = unless_same(new.reference, old.reference, |text| Ok(required("ref", text, MAX_REF)?.into()))?;
        let verdict =
            unless_same(new.verdict, old.verdict, |text| Ok(input::choice("verdict", text, VERDICTS)?.into()))?;
        let reason = unless_same(new.reason, old.reason, |text| Ok(optional("reason", text, MAX_REASON)?.into()))?;
        let tags = unless_same(tags, old.tags, |tags| input::tags(tags))?;
        let sql = "UPDATE taste SET ref = ?2, verdict = ?3, reason = ?4, tags = ?5, workspaces = ?6,
            retired_at = iif(?7, ifnull(retired_at, CURRENT_TIMESTAMP), NULL) WHERE id = ?1 RETURNING *";
        let mut changed = store.rows(sql, values![id, reference, verdict, reason, tags, workspaces, retired])?;
        store.unindex(id)?;
        store.index(&changed)?;
        Ok(Reply::value(changed.remove(0)))
    })
}

#[derive(Deserialize, JsonSchema)]
pub struct PrincipleState {
    #[serde(flatten)]
    standing: Standing,
    principle: String,
    category: String,
    check: Option<Check>,
}

pub async fn edit_principle(call: &Call<'_>, new: PrincipleState) -> Result<Reply<Principle>> {
    let Standing { id, tags, workspaces, retired } = new.standing;
    call.change(|store| {
        let old = store
            .rows::<Principle>("SELECT * FROM principles WHERE id = ?1", values![id])?
            .pop()
            .ok_or_else(|| error!(NotFound, "editing-no-principle", id))?;
        let text = unless_same(new.principle, old.principle.clone(), |text| {
            Ok(required("principle", text, MAX_PRINCIPLE)?.into())
        })?;
        let (text, check) = in_step((&old.principle, old.check), (&text, new.check), call.caller.language);
        let category = unless_same(new.category, old.category, |text| Ok(optional("category", text, 80)?.into()))?;
        let tags = unless_same(tags, old.tags, |tags| input::tags(tags))?;
        match store.number("SELECT id FROM principles WHERE principle = ?1 AND id != ?2", values![text, id])? {
            0 => store.run("INSERT OR REPLACE INTO principle_wordings VALUES (?1, ?2)", values![old.principle, id])?,
            other => bail!(AlreadyExists, "editing-principle-already-these-words", other),
        }
        let sql = "UPDATE principles SET principle = ?2, category = ?3, tags = ?4, workspaces = ?5, page_check = ?7,
            retired_at = iif(?6, ifnull(retired_at, CURRENT_TIMESTAMP), NULL) WHERE id = ?1 RETURNING *";
        store.outdate(&["principles.md", "feedback.md"])?;
        Ok(Reply::value(store.rows(sql, values![id, text, category, tags, workspaces, retired, check])?.remove(0)))
    })
}

#[derive(Deserialize, JsonSchema)]
pub struct Rewording {
    candidate_id: i64,
    /// A principle's text, or an example's reason.
    text: String,
    check: Option<Check>,
    tags: Vec<String>,
    workspaces: Vec<AbsPath>,
}

/// What was first proposed stays on record.
pub async fn reword(call: &Call<'_>, new: Rewording) -> Result<Reply<Nothing>> {
    call.change(|store| {
        let candidate = store.pending(&[new.candidate_id])?.remove(0);
        let mut payload = candidate.payload;
        match candidate.kind.as_str() {
            "principle" => {
                let text = required("principle", &new.text, MAX_PRINCIPLE)?;
                let (text, check) = in_step((payload.label(), payload.check), (text, new.check), call.caller.language);
                (payload.principle, payload.check) = (Some(text), check);
            }
            _ => payload.reason = Some(optional("reason", &new.text, MAX_REASON)?.into()),
        }
        payload.tags = unless_same(new.tags, payload.tags, |tags| input::tags(tags))?;
        payload.workspaces = new.workspaces.iter().map(ToString::to_string).collect();
        let sql =
            "UPDATE training_candidates SET first_payload = ifnull(first_payload, payload), payload = ?2 WHERE id = ?1";
        store.run(sql, values![new.candidate_id, payload])?;
        store.outdate(&["training.md"]).map(|()| Reply::value(Nothing {}))
    })
}

//! A person's own changes, in the panel. Each gives a row's whole state, so sending the old one undoes it.

use super::taste::{MAX_PRINCIPLE, MAX_REASON, MAX_REF};
use crate::{
    Call,
    corpus::{Example, Principle},
    input::{self, VERDICTS, optional, required},
    items::{Content, Item, Kind},
    rewording::in_step,
    store::values,
};
use ports::{AbsPath, Nothing, Reply, Result, bail};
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

fn as_texts(workspaces: &[AbsPath]) -> Vec<String> {
    workspaces.iter().map(ToString::to_string).collect()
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
        let content =
            Content { kind: Kind::Example, label: reference, verdict, reason, tags, retired, ..Content::default() };
        store.edit_item(id, content, &as_texts(&workspaces))?;
        Ok(Reply::value(store.example(id)?))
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
        let old = store.principle(id)?;
        let text = unless_same(new.principle, old.principle.clone(), |text| {
            Ok(required("principle", text, MAX_PRINCIPLE)?.into())
        })?;
        let (text, check) = in_step((&old.principle, old.check), (&text, new.check), call.caller.language);
        let category = unless_same(new.category, old.category, |text| Ok(optional("category", text, 80)?.into()))?;
        let tags = unless_same(tags, old.tags, |tags| input::tags(tags))?;
        let other = store.number("SELECT id FROM principles WHERE principle = ?1 AND id != ?2", values![text, id])?;
        if other != 0 {
            bail!(AlreadyExists, "editing-principle-already-these-words", other);
        }
        let content =
            Content { kind: Kind::Principle, label: text, category, check, tags, retired, ..Content::default() };
        store.edit_item(id, content, &as_texts(&workspaces))?;
        Ok(Reply::value(store.principle(id)?))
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
        let shown = Item::of(&payload);
        match candidate.kind.as_str() {
            "principle" => {
                let text = required("principle", &new.text, MAX_PRINCIPLE)?;
                let (text, check) = in_step((payload.label(), payload.check), (text, new.check), call.caller.language);
                (payload.principle, payload.check) = (Some(text), check);
            }
            _ => payload.reason = Some(optional("reason", &new.text, MAX_REASON)?.into()),
        }
        payload.tags = unless_same(new.tags, payload.tags, |tags| input::tags(tags))?;
        let workspaces = as_texts(&new.workspaces);
        if payload.identity.is_some() {
            payload.identity = Some(shown.edited(Item::of(&payload).content, &store.new_mark()?).identity);
            payload.sets_workspaces |= workspaces != payload.workspaces;
        }
        payload.workspaces = workspaces;
        let sql =
            "UPDATE training_candidates SET first_payload = ifnull(first_payload, payload), payload = ?2 WHERE id = ?1";
        store.run(sql, values![new.candidate_id, payload])?;
        store.outdate(&["training.md"]).map(|()| Reply::value(Nothing {}))
    })
}

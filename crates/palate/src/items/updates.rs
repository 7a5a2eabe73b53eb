//! What a candidate with an identity would do. It is worked out from the palate as it is now, so it is never stale.

use super::{FieldPair, Item, Kind, Row, TAG};
use crate::{
    store::{Store, values},
    training::{Candidate, Payload},
};
use ports::{Result, bail, excerpt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::HashSet;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct FieldChange {
    /// `label`, `category`, `verdict`, `reason`, `check`, `tag`, `retired` or `workspaces`.
    field: String,
    /// Null where the field is empty.
    from: Value,
    to: Value,
    /// Neither value came from the other.
    is_conflict: bool,
}

/// What accepting a candidate does to an item that the palate has.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Update {
    changes: Vec<FieldChange>,
    /// The fields that were changed only in this palate. They stay as they are.
    kept: Vec<String>,
    /// The labels of other items that are the same one, and are joined with it.
    joins: Vec<String>,
}

impl Update {
    /// For the model.
    pub fn in_words(&self) -> String {
        let shown = |value: &Value| excerpt(&value.to_string(), 200);
        let mut text = String::new();
        for FieldChange { field, from, to, is_conflict } in &self.changes {
            let warning = if *is_conflict { " (both sides changed it: accepting replaces the user's own)" } else { "" };
            text += &format!("\n  changes {field}: {} to {}{warning}", shown(from), shown(to));
        }
        for label in &self.joins {
            text += &format!("\n  takes the place of: {}", excerpt(label, 200));
        }
        if text.is_empty() { "\n  The palate has this already.".into() } else { text }
    }
}

/// The row that an arriving item stands for, and what that row would become.
pub(crate) struct Plan {
    pub row: Row,
    pub merged: Item,
    /// Other rows that share an id with the item, or have the words that it would get.
    pub doubles: Vec<Row>,
}

fn field_name(pair: &FieldPair) -> String {
    if pair.field.starts_with(TAG) { "tag".into() } else { pair.field.clone() }
}

/// What a row may have in common with it: its ids, and a principle's words.
fn names_of(payload: &Payload) -> impl Iterator<Item = &String> {
    payload.identity.iter().flat_map(|identity| &identity.ids).chain(&payload.principle)
}

impl Plan {
    fn update(&self, arrived: &Item) -> Update {
        let own = &self.row.item;
        let (mut changes, mut kept) = (Vec::new(), Vec::new());
        for pair in own.compare(arrived) {
            let is_edited_here =
                own.identity.revision.contains_key(&pair.field) && !pair.own_marks.is_subset(&pair.other_marks);
            if pair.is_change() {
                let (field, is_conflict) = (field_name(&pair), pair.is_conflict());
                changes.push(FieldChange { field, from: pair.own, to: pair.other, is_conflict });
            } else if is_edited_here && (pair.own != pair.other || arrived.content.retired) {
                kept.push(field_name(&pair));
            }
        }
        changes.sort_by_key(|change| change.field != super::LABEL);
        kept.dedup();
        Update { changes, kept, joins: self.doubles.iter().map(|row| row.item.content.label.clone()).collect() }
    }
}

impl Store {
    fn principles_worded(&self, item: &Item) -> Result<Vec<Row>> {
        if item.content.kind != Kind::Principle {
            return Ok(vec![]);
        }
        self.items(Kind::Principle, "principle = ?1", values![item.content.label])
    }

    /// None if the item is new to this palate.
    pub fn plan(&self, arrived: &Item) -> Result<Option<Plan>> {
        let mut doubles = self.items_with_ids(arrived.content.kind, &arrived.identity.ids)?;
        if doubles.is_empty() {
            doubles = self.principles_worded(arrived)?;
        }
        if doubles.is_empty() {
            return Ok(None);
        }
        let row = doubles.remove(0);
        let mut merged = row.item.merged_with(arrived);
        for same in self.principles_worded(&merged)? {
            if same.id != row.id && doubles.iter().all(|double| double.id != same.id) {
                doubles.push(same);
            }
        }
        for double in &doubles {
            // The other palate then sees the joined item as the newer of both.
            let content = merged.content.clone();
            merged = Item { content, ..merged.merged_with(&double.item) };
        }
        Ok(Some(Plan { row, merged, doubles }))
    }

    /// Makes each pending candidate show the item as it would be after accepting.
    pub(crate) fn note_updates(&self, candidates: &mut [Candidate]) -> Result<()> {
        let mut open: Vec<_> =
            candidates.iter_mut().filter(|own| own.status == "pending" && own.payload.identity.is_some()).collect();
        if open.is_empty() {
            return Ok(());
        }
        // One query passes over the new items, of which an import may hold thousands.
        let names: Vec<_> = open.iter().flat_map(|own| names_of(&own.payload)).collect();
        let sql = "SELECT value FROM json_each(?1) WHERE EXISTS (SELECT 1 FROM item_ids WHERE item_id = value)
            OR EXISTS (SELECT 1 FROM principles WHERE principle = value)";
        let known = self.column(sql, values![names])?;
        let known: HashSet<_> = known.iter().filter_map(Value::as_str).collect();
        open.retain(|own| names_of(&own.payload).any(|name| known.contains(name.as_str())));
        for candidate in open {
            let arrived = Item::of(&candidate.payload);
            let Some(plan) = self.plan(&arrived)? else { continue };
            let mut update = plan.update(&arrived);
            let mut rest = std::mem::take(&mut candidate.payload);
            if rest.sets_workspaces && rest.workspaces != plan.row.workspaces {
                let (from, to) = (plan.row.workspaces.clone().into(), rest.workspaces.clone().into());
                update.changes.push(FieldChange { field: "workspaces".into(), from, to, is_conflict: false });
            }
            candidate.update = Some(update);
            rest.replaces = Some(plan.row.item.content.label);
            if !rest.sets_workspaces {
                rest.workspaces = plan.row.workspaces;
            }
            candidate.payload = plan.merged.into_payload(rest);
        }
        Ok(())
    }

    /// As it was staged or reworded.
    pub(crate) fn stored_payload(&self, candidate_id: i64) -> Result<Payload> {
        let stored = self.column("SELECT payload FROM training_candidates WHERE id = ?1", values![candidate_id])?;
        Ok(stored.first().and_then(|text| serde_json::from_str(text.as_str()?).ok()).unwrap_or_default())
    }

    /// Two principles that only pass through the same words must not be joined.
    fn refuse_passing_words(&self, plan: &Plan, arrived: &Item) -> Result<()> {
        let is_other = |row: &&Row| row.item.identity.ids.iter().all(|id| !arrived.identity.ids.contains(id));
        for row in plan.doubles.iter().chain([&plan.row]).filter(is_other) {
            let sql = "SELECT id FROM training_candidates WHERE status = 'pending' AND kind = 'principle' AND EXISTS (
                SELECT 1 FROM json_each(iif(json_valid(payload), payload, '{}'), '$.identity.ids')
                WHERE value IN (SELECT value FROM json_each(?1)))";
            for id in self.column(sql, values![row.item.identity.ids])?.iter().filter_map(Value::as_i64) {
                if row.item.merged_with(&Item::of(&self.stored_payload(id)?)).content.label != row.item.content.label {
                    bail!(AlreadyExists, "updates-words-in-use", words = excerpt(&row.item.content.label, 80));
                }
            }
        }
        Ok(())
    }

    /// Says whether the item is new. It refuses with `AlreadyExists` before it changes anything.
    pub(crate) fn accept_item(&self, payload: &Payload) -> Result<bool> {
        self.identify_new()?;
        let arrived = Item::of(payload);
        let Some(plan) = self.plan(&arrived)? else {
            if !payload.retires {
                self.insert_item(payload)?;
            }
            return Ok(!payload.retires);
        };
        self.refuse_passing_words(&plan, &arrived)?;
        for double in &plan.doubles {
            self.join_rows(&plan.row, double)?;
        }
        let workspaces = if payload.sets_workspaces { &payload.workspaces } else { &plan.row.workspaces };
        self.save_item(&plan.row, &plan.merged, workspaces)?;
        Ok(false)
    }
}

//! What the tests of sharing and of the mirrors do with a palate's items.

use super::*;

pub const EVERYTHING: usize = 10_000;

pub fn person() -> World {
    World::new().for_person()
}

pub fn label(item: &Value) -> &str {
    item["principle"].as_str().or(item["ref"].as_str()).unwrap()
}

/// Each change of a candidate, as `[field, from, to, is_conflict]`.
pub fn changes(candidate: &Value) -> Value {
    let changes = candidate["update"]["changes"].as_array().into_iter().flatten();
    changes.map(|change| json!([change["field"], change["from"], change["to"], change["is_conflict"]])).collect()
}

impl World {
    /// With the retired ones.
    pub(super) fn items(&self) -> Vec<Value> {
        let mut items = self.ok("palate_panel", json!({ "limit": 0 }))["principles"].as_array().unwrap().clone();
        for retired in [false, true] {
            let found = self.ok("palate_search", json!({ "query": "", "retired": retired, "limit": EVERYTHING }));
            items.extend(found["examples"].as_array().unwrap().clone());
        }
        items
    }

    #[track_caller]
    pub(super) fn item(&self, words: &str) -> Value {
        let found: Vec<_> = self.items().into_iter().filter(|item| label(item).contains(words)).collect();
        assert_eq!(found.len(), 1, "{words} is in {found:?}");
        found[0].clone()
    }

    /// What two palates can have in common, in one order.
    pub(super) fn shared_taste(&self) -> Vec<String> {
        let line = |item: Value| {
            let mut tags: Vec<String> = serde_json::from_value(item["tags"].clone()).unwrap();
            tags.sort();
            json!([label(&item), item["category"], item["verdict"], item["reason"], item["check"], tags]).to_string()
        };
        let mut lines: Vec<_> =
            self.items().into_iter().filter(|item| item["retired_at"].is_null()).map(line).collect();
        lines.sort();
        lines
    }

    /// The field `label` is a principle's words or an example's `ref`.
    pub(super) fn change_item(&self, item: &Value, field: &str, value: Value) -> ports::Result<Value> {
        let is_principle = item["principle"].is_string();
        let (operation, label) =
            if is_principle { ("palate_edit_principle", "principle") } else { ("palate_edit_example", "ref") };
        let mut state = item.clone();
        state["retired"] = item["retired_at"].is_string().into();
        state[if field == "label" { label } else { field }] = value;
        self.send(operation, state, None)
    }

    #[track_caller]
    pub(super) fn set_field(&self, words: &str, field: &str, value: impl Into<Value>) {
        self.change_item(&self.item(words), field, value.into()).unwrap();
    }

    pub(super) fn exported(&self) -> String {
        self.ok("palate_export", json!({})).as_str().unwrap().into()
    }

    /// Returns how many candidates were staged.
    #[track_caller]
    pub(super) fn import(&self, content: &str) -> u64 {
        self.ok("palate_import", json!({ "name": "palate.json", "content": content }))["staged"].as_u64().unwrap()
    }

    /// The pending candidates, oldest first.
    pub(super) fn waiting(&self) -> Vec<Value> {
        let panel = self.ok("palate_panel", json!({ "limit": EVERYTHING }));
        let sessions = panel["waiting"].as_array().unwrap().iter().rev();
        sessions.flat_map(|session| session["candidates"].as_array().unwrap().clone()).collect()
    }

    #[track_caller]
    pub(super) fn decide_all(&self, decision: &str) {
        let ids: Vec<_> = self.waiting().iter().map(|candidate| candidate["candidate_id"].clone()).collect();
        if !ids.is_empty() {
            self.ok("palate_decide", json!({ "candidate_ids": ids, "decision": decision }));
        }
    }

    #[track_caller]
    pub(super) fn take_from(&self, other: &World) {
        self.import(&other.exported());
        self.decide_all("accept");
    }
}

//! Works out the identity of what has none: the rows of an older store, and the items of a version 1 export.

use super::{CHECK, Content, Identity, Item, Kind, Row, first_mark};
use crate::{
    builtin,
    corpus::WORDINGS,
    store::{Store, from_json, values},
    training::Payload,
};
use ports::Result;
use serde::Deserialize;
use std::collections::HashMap;

/// The summary of a session that an import staged.
pub(crate) const IMPORTED: &str = "Imported from a file.";

/// `earlier` holds states that it is known to have had, oldest first. Another palate may have a copy of any of them.
fn with_past(content: Content, earlier: Vec<Content>) -> Item {
    let mut item = Item { identity: Identity::default(), content };
    for content in earlier {
        item.add_ids(&[content.first_id()]);
        for pair in item.compare(&Item { identity: Identity::default(), content }) {
            if pair.own != pair.other {
                let mut marks = &pair.own_marks | &pair.other_marks;
                marks.insert(first_mark(&pair.own));
                item.identity.revision.insert(pair.field, marks);
            }
        }
    }
    item.add_ids(&[item.content.first_id()]);
    item
}

/// An example is still known after one of its two texts was changed.
fn is_same(one: &Content, other: &Content) -> bool {
    let has_same_reason = !one.reason.is_empty() && one.reason == other.reason;
    one.kind == other.kind && (one.label == other.label || has_same_reason)
}

fn built_in_state(states: &[&Content]) -> Option<Content> {
    builtin::contents().iter().find(|built_in| states.iter().any(|state| is_same(built_in, state))).cloned()
}

/// A file of release 0.1 lacks the checks that built-in principles have gained since.
pub(crate) fn from_version_1(payload: &Payload, lacks_checks: bool) -> Item {
    let content = Item::of(payload).content;
    let first = Content { label: payload.replaces.clone().unwrap_or(content.label.clone()), ..content.clone() };
    let mut earlier = Vec::from_iter(built_in_state(&[&content, &first]));
    if first.label != content.label {
        earlier.push(first);
    }
    let mut item = with_past(content, earlier);
    if lacks_checks && item.content.check.is_none() {
        item.identity.revision.remove(CHECK);
    }
    item.identity.is_inferred = true;
    item
}

#[derive(Deserialize)]
struct StoredCandidate {
    id: i64,
    status: String,
    summary: String,
    #[serde(deserialize_with = "from_json")]
    payload: Payload,
    #[serde(deserialize_with = "from_json")]
    first_payload: Option<Payload>,
}

#[derive(Deserialize)]
struct Wording {
    wording: String,
    principle_id: i64,
}

/// The built-in example that each row began as. A set was added in one run, so its place tells a row whose texts are both new.
fn built_in_examples(rows: &[Row]) -> HashMap<i64, Content> {
    let mut found = HashMap::new();
    for set in builtin::sets() {
        let members: Vec<_> = rows.iter().filter(|row| row.source == set.source).collect();
        let examples: Vec<_> = set.contents().filter(|content| content.kind == Kind::Example).collect();
        let place = |row: &Row| examples.iter().position(|example| is_same(example, &row.item.content));
        let start = members.iter().find_map(|row| Some(row.id - place(row)? as i64));
        for row in members {
            let by_order = start.and_then(|start| usize::try_from(row.id - start).ok());
            if let Some(example) = place(row).or(by_order).and_then(|at| examples.get(at)) {
                found.insert(row.id, example.clone());
            }
        }
    }
    found
}

/// For the migration. It changes no row of taste.
pub(crate) fn identify_existing(store: &Store) -> Result<()> {
    let sql = "SELECT c.id, status, summary, payload, first_payload
        FROM training_candidates c JOIN training_sessions s ON s.id = session_id ORDER BY c.id";
    let candidates: Vec<StoredCandidate> = store.rows(sql, &[])?;
    // A row's source is that of the candidate that it came from.
    let mut accepted = HashMap::new();
    for candidate in candidates.iter().filter(|candidate| candidate.status == "accepted") {
        let Payload { source, reason, .. } = &candidate.payload;
        for text in [candidate.payload.label(), reason.as_deref().unwrap_or_default()] {
            // A text that several candidates have tells nothing.
            accepted.entry((source.as_str(), text)).and_modify(|found| *found = None).or_insert(Some(candidate));
        }
    }
    let wordings: Vec<Wording> = store.rows(WORDINGS, &[])?;
    for kind in Kind::ALL {
        let rows = store.items(kind, "true ORDER BY id", &[])?;
        let mut built_in = if kind == Kind::Example { built_in_examples(&rows) } else { HashMap::new() };
        for Row { id, item: Item { content, .. }, source, .. } in rows {
            let worded = wordings.iter().filter(|old| kind == Kind::Principle && old.principle_id == id);
            let worded: Vec<_> = worded.map(|old| Content { label: old.wording.clone(), ..content.clone() }).collect();
            let texts = [&content.label, &content.reason].into_iter().chain(worded.iter().map(|old| &old.label));
            let origin = texts.filter(|text| !text.is_empty()).find_map(|text| *accepted.get(&(&source, text))?);
            let proposed = origin.iter().flat_map(|origin| origin.first_payload.iter().chain([&origin.payload]));
            let mut earlier: Vec<_> = proposed.map(|payload| Item::of(payload).content).collect();
            earlier.extend(worded.into_iter().filter(|old| old.label != content.label));
            let states: Vec<_> = earlier.iter().chain([&content]).collect();
            if let Some(first) = built_in.remove(&id).or_else(|| built_in_state(&states)) {
                earlier.insert(0, first);
            }
            let mut identity = with_past(content, earlier).identity;
            identity.is_inferred = origin.is_some_and(|origin| origin.summary == IMPORTED);
            store.identify(kind, id, &identity.ids)?;
            store.save_revision(kind, id, &identity)?;
        }
    }
    for candidate in candidates.iter().filter(|own| own.summary == IMPORTED && own.status != "accepted") {
        identify_candidate(store, candidate)?;
    }
    Ok(())
}

fn identify_candidate(store: &Store, candidate: &StoredCandidate) -> Result<()> {
    let first = candidate.first_payload.as_ref().unwrap_or(&candidate.payload);
    let arrived = from_version_1(first, false);
    let reworded = arrived.edited(Item::of(&candidate.payload).content, &store.new_mark()?);
    let sql = "UPDATE training_candidates SET payload = ?2, first_payload = iif(first_payload IS NULL, NULL, ?3) WHERE id = ?1";
    store.run(
        sql,
        values![candidate.id, reworded.into_payload(candidate.payload.clone()), arrived.into_payload(first.clone())],
    )
}

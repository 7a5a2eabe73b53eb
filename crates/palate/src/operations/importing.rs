//! Stages what is new or newer in a colleague's export. What arrives is only proposed.

use super::exchange::{ExportFile, folder_name};
use crate::{
    Call,
    evidence::Evidence,
    items::{CHECK, IMPORTED, Item, Kind, LABEL, Row},
    matching::match_rows,
    store::{Store, from_json, values},
    training::{Payload, Session},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use ports::{Reply, Result, excerpt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap, HashSet};

const MAX_WORKSPACES: usize = 30;
const MAX_PICTURES: usize = 2;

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

/// A candidate of an earlier import that was not accepted, as it arrived.
#[derive(Deserialize)]
struct Proposal {
    id: i64,
    status: String,
    is_reworded: i64,
    #[serde(deserialize_with = "from_json")]
    payload: Payload,
}

impl Proposal {
    fn covers(&self, item: &Item) -> bool {
        Item::of(&self.payload).compare(item).iter().all(|pair| pair.is_known())
    }
}

/// By each id of their items.
struct Proposals {
    all: Vec<Proposal>,
    places: HashMap<String, Vec<usize>>,
}

impl Proposals {
    fn read(store: &Store) -> Result<Self> {
        let sql = "SELECT c.id, status, first_payload IS NOT NULL AS is_reworded, ifnull(first_payload, payload) AS payload
            FROM training_candidates c JOIN training_sessions s ON s.id = session_id WHERE status != 'accepted' AND summary = ?1";
        let all: Vec<Proposal> = store.rows(sql, values![IMPORTED])?;
        let mut places: HashMap<_, Vec<_>> = HashMap::new();
        for (place, proposal) in all.iter().enumerate() {
            for id in proposal.payload.identity.iter().flat_map(|identity| &identity.ids) {
                places.entry(id.clone()).or_default().push(place);
            }
        }
        Ok(Self { all, places })
    }

    fn of(&self, item: &Item) -> Vec<&Proposal> {
        let places = item.identity.ids.iter().filter_map(|id| self.places.get(id)).flatten();
        places.map(|place| &self.all[*place]).collect()
    }
}

struct Import<'a> {
    store: &'a Store,
    has_ids: bool,
    proposals: Proposals,
    fresh: Vec<Payload>,
    /// The pending candidates that this file has a later state of.
    outdated: BTreeMap<i64, Option<Evidence>>,
}

impl Import<'_> {
    fn take(&mut self, kind: Kind, payloads: Vec<Payload>) -> Result<()> {
        let rows = self.store.items(kind, "true ORDER BY id", &[])?;
        let items: Vec<_> = payloads.iter().map(Item::of).collect();
        let found = match_rows(&items, &rows, self.has_ids);
        let mut new = Vec::new();
        for ((item, place), payload) in items.into_iter().zip(found).zip(payloads) {
            match place {
                Some(place) => self.take_known(item, &rows[place], payload)?,
                None => new.push((item, payload)),
            }
        }
        // A principle's words are free for a new one only if this file rewords it.
        let reworded = self.fresh.iter().filter(|own| own.principle.is_some() && own.principle != own.replaces);
        let freed: HashSet<_> = reworded.filter_map(|own| own.replaces.clone()).collect();
        let in_use: HashSet<_> = rows.iter().map(|row| row.item.content.label.trim()).collect();
        for (mut item, payload) in new {
            let label = &item.content.label;
            let is_here = kind == Kind::Principle && in_use.contains(label.as_str()) && !freed.contains(label);
            let has_earlier_ids = !self.has_ids && item.identity.ids.len() > 1;
            // Another item of the file has taken the row that these lead to.
            if has_earlier_ids && !self.store.items_with_ids(kind, &item.identity.ids)?.is_empty() {
                item.identity.ids = vec![item.content.first_id()];
            }
            if item.content.retired {
                self.outdate(&item, |_| true);
            } else if !is_here {
                self.propose(item, Payload { replaces: None, ..payload });
            }
        }
        Ok(())
    }

    fn take_known(&mut self, mut item: Item, row: &Row, payload: Payload) -> Result<()> {
        let own = &row.item;
        if item.content.label.is_empty() {
            item = own.retired_by(item.identity);
        }
        if !self.has_ids {
            item.identity.ids.clear();
            if self.is_earlier_wording(&item, row)? {
                item.leave_alone(own, |field| [LABEL, CHECK].contains(&field));
            }
        }
        item.add_ids(&own.identity.ids);
        for rejected in self.proposals.of(&item).into_iter().filter(|proposal| proposal.status == "rejected") {
            let seen = Item::of(&rejected.payload).compare(&item);
            let changes = own.compare(&item);
            item.leave_alone(own, |field| {
                seen.iter().any(|pair| pair.field == field && pair.is_known())
                    && changes.iter().any(|pair| pair.field == field && pair.is_change())
            });
        }
        let has_doubles =
            item.identity.ids.len() > 1 && self.store.items_with_ids(own.content.kind, &item.identity.ids)?.len() > 1;
        if item != *own && (has_doubles || own.compare(&item).iter().any(|pair| pair.is_change())) {
            let replaces = Some(own.content.label.clone());
            self.propose(item, Payload { replaces, workspaces: row.workspaces.clone(), exhibit: None, ..payload });
            return Ok(());
        }
        self.outdate(&item, |earlier| item.compare(earlier).iter().all(|pair| pair.is_known()));
        if item != *own {
            // Both sides agree, and a later change on one side must not look like a conflict.
            let current = self.store.items(own.content.kind, "id = ?1", values![row.id])?.remove(0);
            self.store.save_identity(&current, &current.item.merged_with(&item).identity)?;
        }
        Ok(())
    }

    /// The user has moved on from these words, so a file with no revisions is the older of the two.
    fn is_earlier_wording(&self, item: &Item, row: &Row) -> Result<bool> {
        if item.content.kind != Kind::Principle || item.content.label == row.item.content.label.trim() {
            return Ok(false);
        }
        Ok(self.store.principle_once_worded(&item.content.label)?.is_some_and(|own| own.id == row.id))
    }

    fn propose(&mut self, item: Item, rest: Payload) {
        if self.proposals.of(&item).iter().any(|proposal| proposal.covers(&item)) {
            return;
        }
        self.outdate(&item, |earlier| item.compare(earlier).iter().all(|pair| pair.is_known()));
        self.fresh.push(item.into_payload(rest));
    }

    fn outdate(&mut self, item: &Item, is_outdated: impl Fn(&Item) -> bool) {
        for Proposal { id, status, is_reworded, payload } in self.proposals.of(item) {
            if status == "pending" && *is_reworded == 0 && is_outdated(&Item::of(payload)) {
                self.outdated.insert(*id, payload.exhibit.clone());
            }
        }
    }
}

impl Call<'_> {
    /// Gives a new item this machine's workspaces, and its own copies of the pictures.
    fn make_local(&self, item: &mut Payload, pictures: &BTreeMap<String, String>) -> Result<()> {
        // Without such a workspace here, it stays limited to the bare name, until the user chooses one.
        let here = |name: &String| {
            let found = self.caller.workspaces.iter().find(|own| own.name() == name);
            found.map_or(format!("/{}", folder_name(name)), ToString::to_string)
        };
        item.workspaces = item.workspaces.iter().take(MAX_WORKSPACES).map(here).collect();
        if let Some(exhibit) = &mut item.exhibit {
            let named = exhibit.pictures.iter().take(MAX_PICTURES);
            exhibit.pictures = named
                .filter_map(|name| STANDARD.decode(pictures.get(name)?).ok())
                .filter(|png| png.starts_with(b"\x89PNG"))
                .map(|png| self.keep_picture(&png))
                .collect::<Result<_>>()?;
        }
        Ok(())
    }
}

pub async fn import(call: &Call<'_>, Incoming { name, content }: Incoming) -> Result<Reply<Imported>> {
    let name = excerpt(&name, 120);
    let mut file = ExportFile::parse(&name, &content)?;
    let total = file.count();
    let (principles, examples) = file.take_items(&name)?;
    let (staged, outdated) = call.change(|store| {
        store.identify_new()?;
        let proposals = Proposals::read(store)?;
        let mut import = Import { store, has_ids: file.has_ids(), proposals, fresh: vec![], outdated: BTreeMap::new() };
        import.take(Kind::Principle, principles)?;
        import.take(Kind::Example, examples)?;
        let Import { mut fresh, outdated, .. } = import;
        for item in fresh.iter_mut().filter(|item| item.replaces.is_none()) {
            call.make_local(item, &file.pictures)?;
        }
        store.withdraw_candidates(&Vec::from_iter(outdated.keys().copied()))?;
        let staged = fresh.len();
        if staged > 0 {
            let (subject, summary) = (name.clone(), IMPORTED.into());
            store.stage(
                &Session { subject, source: name, verdict: "note".into(), summary, ..Session::default() },
                fresh,
            )?;
        }
        Ok((staged, outdated))
    })?;
    for exhibit in outdated.values() {
        call.drop_pictures(exhibit.as_ref());
    }
    Ok(Reply::value(Imported { staged, skipped: total - staged }))
}

//! Items in the store. Their ids and revisions lie in tables of their own, beside the original's.

use super::{Content, Identity, Item, Kind};
use crate::{
    store::{Store, from_json, or_empty, values},
    training::Payload,
};
use ports::Result;
use protocol::Check;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

const BATCH: usize = 1000;

/// An item, with what only this palate knows of it.
#[derive(Clone, Deserialize)]
#[serde(from = "Columns")]
pub(crate) struct Row {
    pub id: i64,
    pub item: Item,
    pub source: String,
    pub workspaces: Vec<String>,
    pub retired_at: Option<String>,
    pub evidence: i64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Columns {
    id: i64,
    kind: Kind,
    label: String,
    #[serde(deserialize_with = "or_empty")]
    category: String,
    verdict: String,
    #[serde(deserialize_with = "or_empty")]
    reason: String,
    #[serde(deserialize_with = "from_json")]
    page_check: Option<Check>,
    #[serde(deserialize_with = "from_json")]
    tags: Vec<String>,
    retired_at: Option<String>,
    #[serde(deserialize_with = "or_empty")]
    source: String,
    #[serde(deserialize_with = "from_json")]
    workspaces: Vec<String>,
    #[serde(deserialize_with = "or_empty")]
    evidence: i64,
    #[serde(deserialize_with = "from_json")]
    ids: Vec<String>,
    #[serde(deserialize_with = "from_json")]
    revision: BTreeMap<String, super::Marks>,
    is_inferred: Option<i64>,
}

impl From<Columns> for Row {
    fn from(row: Columns) -> Self {
        let Columns { id, kind, label, category, verdict, reason, tags, retired_at, source, workspaces, .. } = row;
        let retired = retired_at.is_some();
        let content = Content { kind, label, category, verdict, reason, check: row.page_check, tags, retired };
        let identity = Identity { ids: row.ids, revision: row.revision, is_inferred: row.is_inferred == Some(1) };
        Self { id, item: Item { identity, content }, source, workspaces, retired_at, evidence: row.evidence }
    }
}

impl Kind {
    pub fn table(self) -> &'static str {
        match self {
            Self::Principle => "principles",
            Self::Example => "taste",
        }
    }

    /// `rest` follows `WHERE`.
    fn select(self, rest: &str) -> String {
        let (name, columns) = match self {
            Self::Principle => ("principle", "principle AS label, category, page_check, evidence"),
            Self::Example => ("example", "ref AS label, verdict, reason"),
        };
        format!(
            "SELECT id, '{name}' AS kind, {columns}, tags, retired_at, source, workspaces, revision, is_inferred,
                (SELECT json_group_array(item_id) FROM (
                    SELECT item_id FROM item_ids WHERE kind = '{name}' AND row_id = own.id ORDER BY rowid)) AS ids
            FROM {} own LEFT JOIN item_revisions ON kind = '{name}' AND row_id = id WHERE {rest}",
            self.table()
        )
    }
}

impl Store {
    /// `rest` follows `WHERE`.
    pub fn items(&self, kind: Kind, rest: &str, parameters: &[Value]) -> Result<Vec<Row>> {
        self.rows(&kind.select(rest), parameters)
    }

    pub fn items_with_ids(&self, kind: Kind, ids: &[String]) -> Result<Vec<Row>> {
        let rest = "id IN (SELECT row_id FROM item_ids WHERE item_id IN (SELECT value FROM json_each(?1))) ORDER BY id";
        self.items(kind, rest, values![ids])
    }

    pub fn has_item(&self, id: &str) -> Result<bool> {
        Ok(self.number("SELECT count(*) FROM item_ids WHERE item_id = ?1", values![id])? > 0)
    }

    /// Text that no other call gives, in any palate.
    pub fn new_mark(&self) -> Result<String> {
        Ok(self.column("SELECT lower(hex(randomblob(8)))", &[])?[0].as_str().unwrap_or_default().into())
    }

    /// Gives an id to each row that has none yet, whichever program added it.
    pub fn identify_new(&self) -> Result<()> {
        for kind in Kind::ALL {
            let rest = "id > (SELECT ifnull(max(row_id), 0) FROM item_ids WHERE kind = ?1) ORDER BY id LIMIT ?2";
            loop {
                let rows = self.items(kind, rest, values![kind, BATCH])?;
                if rows.is_empty() {
                    break;
                }
                let ids: Vec<_> = rows.iter().map(|row| (row.item.content.first_id(), row.id)).collect();
                let sql =
                    "INSERT OR IGNORE INTO item_ids SELECT value ->> 0, ?1, value ->> 1 FROM json_each(?2) ORDER BY key
                    RETURNING row_id";
                let named = self.column(sql, values![kind, ids])?;
                for row in rows.iter().filter(|row| !named.contains(&row.id.into())) {
                    self.identify(kind, row.id, &[])?;
                }
            }
        }
        Ok(())
    }

    /// Gives a row those of the ids that are free. If none is, the row is a second item that began as another did.
    pub(super) fn identify(&self, kind: Kind, row_id: i64, ids: &[String]) -> Result<()> {
        if self.add_ids(kind, row_id, ids)? == 0 {
            self.add_ids(kind, row_id, &[format!("{}{}", kind.id_prefix(), self.new_mark()?)])?;
        }
        Ok(())
    }

    fn add_ids(&self, kind: Kind, row_id: i64, ids: &[String]) -> Result<usize> {
        let sql = "INSERT OR IGNORE INTO item_ids SELECT value, ?1, ?2 FROM json_each(?3) ORDER BY key RETURNING 1";
        Ok(self.column(sql, values![kind, row_id, ids])?.len())
    }

    pub(super) fn save_revision(&self, kind: Kind, row_id: i64, identity: &Identity) -> Result<()> {
        if identity.revision.is_empty() && !identity.is_inferred {
            return Ok(());
        }
        let sql = "INSERT OR REPLACE INTO item_revisions VALUES (?1, ?2, ?3, ?4)";
        self.run(sql, values![kind, row_id, identity.revision, identity.is_inferred])
    }

    /// Changes no taste.
    pub fn save_identity(&self, row: &Row, identity: &Identity) -> Result<()> {
        if *identity == row.item.identity {
            return Ok(());
        }
        self.add_ids(row.item.content.kind, row.id, &identity.ids)?;
        self.save_revision(row.item.content.kind, row.id, identity)
    }

    /// Adds an item that has its identity from another palate.
    pub(super) fn insert_item(&self, new: &Payload) -> Result<()> {
        let Item { identity, content } = Item::of(new);
        let Content { kind, label, category, verdict, reason, check, tags, .. } = content;
        let row_id = match kind {
            Kind::Principle => {
                let sql = "INSERT INTO principles (principle, category, page_check, tags, source, workspaces)
                    VALUES (?1, ?2, ?3, ?4, ?5, ?6) RETURNING id";
                self.outdate(&["principles.md"])?;
                self.number(sql, values![label, category, check, tags, new.source, new.workspaces])?
            }
            Kind::Example => {
                let sql = "INSERT INTO taste (ref, verdict, reason, exhibit, tags, source, workspaces)
                    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) RETURNING id";
                self.number(sql, values![label, verdict, reason, new.exhibit, tags, new.source, new.workspaces])?
            }
        };
        self.identify(kind, row_id, &identity.ids)?;
        self.save_revision(kind, row_id, &identity)?;
        self.index_new()
    }

    /// An edit that is made in this palate.
    pub fn edit_item(&self, row_id: i64, content: Content, workspaces: &[String]) -> Result<()> {
        self.identify_new()?;
        let row = self.items(content.kind, "id = ?1", values![row_id])?.remove(0);
        self.save_item(&row, &row.item.edited(content, &self.new_mark()?), workspaces)
    }

    /// The only way in which an item changes.
    pub(super) fn save_item(&self, row: &Row, new: &Item, workspaces: &[String]) -> Result<()> {
        if new.content == row.item.content && workspaces == row.workspaces {
            return self.save_identity(row, &new.identity);
        }
        self.keep_state(row)?;
        self.save_identity(row, &new.identity)?;
        let Content { kind, label, category, verdict, reason, check, tags, retired } = &new.content;
        let common = "tags = ?2, workspaces = ?3, retired_at = iif(?4, ifnull(retired_at, CURRENT_TIMESTAMP), NULL)";
        if *kind == Kind::Example {
            let sql =
                format!("UPDATE taste SET {common}, ref = ?5, verdict = ?6, reason = ?7 WHERE id = ?1 RETURNING *");
            let changed = self.rows(&sql, values![row.id, tags, workspaces, retired, label, verdict, reason])?;
            self.unindex(row.id)?;
            return self.index(&changed);
        }
        self.keep_wording(&row.item.content.label, row.id)?;
        let sql =
            format!("UPDATE principles SET {common}, principle = ?5, category = ?6, page_check = ?7 WHERE id = ?1");
        self.run(&sql, values![row.id, tags, workspaces, retired, label, category, check])?;
        self.outdate(&["principles.md", "feedback.md"])
    }

    fn keep_wording(&self, wording: &str, row_id: i64) -> Result<()> {
        self.run("INSERT OR REPLACE INTO principle_wordings VALUES (?1, ?2)", values![wording, row_id])
    }

    /// Removes the second row of an item that was here twice. Its ids, ratings and links go to the row that stays.
    pub(super) fn join_rows(&self, stays: &Row, goes: &Row) -> Result<()> {
        let kind = goes.item.content.kind;
        self.keep_state(goes)?;
        self.run("UPDATE item_ids SET row_id = ?1 WHERE row_id = ?2 AND kind = ?3", values![stays.id, goes.id, kind])?;
        self.run("DELETE FROM item_revisions WHERE row_id = ?1 AND kind = ?2", values![goes.id, kind])?;
        let both = values![stays.id, goes.id];
        if kind == Kind::Example {
            self.run("UPDATE OR REPLACE example_links SET example_id = ?1 WHERE example_id = ?2", both)?;
            let sql =
                "UPDATE taste SET exhibit = ifnull(exhibit, (SELECT exhibit FROM taste WHERE id = ?2)) WHERE id = ?1";
            self.run(sql, both)?;
            self.unindex(goes.id)?;
        } else {
            self.keep_wording(&goes.item.content.label, stays.id)?;
            self.run("UPDATE principle_wordings SET principle_id = ?1 WHERE principle_id = ?2", both)?;
            self.run("UPDATE OR REPLACE example_links SET principle_id = ?1 WHERE principle_id = ?2", both)?;
            let sql = "UPDATE principles SET evidence = ifnull(evidence, 0) + ?2 WHERE id = ?1";
            self.run(sql, values![stays.id, goes.evidence])?;
            self.outdate(&["principles.md", "feedback.md"])?;
        }
        self.run(&format!("DELETE FROM {} WHERE id = ?1", kind.table()), values![goes.id])
    }

    /// A mirror that is open in an editor still shows this state.
    fn keep_state(&self, row: &Row) -> Result<()> {
        let kind = row.item.content.kind;
        let state = self.0.query(&kind.select("id = ?1"), values![row.id])?.remove(0);
        self.run("INSERT INTO item_states (kind, row_id, state) VALUES (?1, ?2, ?3)", values![kind, row.id, state])
    }
}

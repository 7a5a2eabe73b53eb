//! Each writing of an editable mirror is an edition. The items can be read again as any recent edition showed them.

use crate::{
    items::{Kind, Row},
    store::{Store, values},
};
use ports::Result;
use serde::Deserialize;
use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

/// Of each mirror. A file that names an older one is compared with the latest, and what it lacks is ignored.
const KEPT_EDITIONS: usize = 1000;
const NAME_LENGTH: usize = 8;
/// The largest whole number that JavaScript keeps exact.
const ANY_ROW: i64 = (1 << 53) - 1;

#[derive(Deserialize)]
pub(crate) struct Edition {
    pub name: String,
    /// The newest row of `item_states` at the time.
    last_change: i64,
    pub last_row: i64,
}

impl Edition {
    /// The palate as an older release left it.
    pub(super) fn before_all() -> Self {
        Self { name: String::new(), last_change: 0, last_row: ANY_ROW }
    }
}

impl Store {
    pub(crate) fn new_edition(&self, kind: Kind) -> Result<Edition> {
        self.identify_new()?;
        let sql = format!(
            "INSERT INTO mirror_editions (kind, name, last_change, last_row) VALUES (?1, ?2,
                ifnull((SELECT seq FROM sqlite_sequence WHERE name = 'item_states'), 0),
                ifnull((SELECT max(id) FROM {}), 0)) RETURNING *",
            kind.table()
        );
        let edition = self.rows(&sql, values![kind, self.new_mark()?[..NAME_LENGTH]])?.remove(0);
        let sql = "DELETE FROM mirror_editions WHERE kind = ?1
            AND id <= (SELECT id FROM mirror_editions WHERE kind = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)";
        self.run(sql, values![kind, KEPT_EDITIONS])?;
        let sql = "DELETE FROM item_states WHERE kind = ?1 AND id <= (SELECT min(last_change) FROM mirror_editions WHERE kind = ?1)";
        self.run(sql, values![kind])?;
        Ok(edition)
    }

    /// Without a name, the latest.
    pub(super) fn edition(&self, kind: Kind, name: Option<&str>) -> Result<Option<Edition>> {
        let sql = "SELECT * FROM mirror_editions WHERE kind = ?1 AND name = ifnull(?2, name) ORDER BY id DESC LIMIT 1";
        Ok(self.rows(sql, values![kind, name])?.pop())
    }

    /// In the mirror's order: by evidence and then by age for principles, and the newest first for examples.
    pub(crate) fn rows_in(&self, kind: Kind, edition: &Edition, ids: RangeInclusive<i64>) -> Result<Vec<Row>> {
        let current = self.items(kind, "id BETWEEN ?1 AND ?2", values![ids.start(), ids.end()])?;
        let mut rows: BTreeMap<_, _> = current.into_iter().map(|row| (row.id, row)).collect();
        let sql = "SELECT state FROM item_states WHERE id IN (
            SELECT min(id) FROM item_states WHERE id > ?1 AND kind = ?2 AND row_id BETWEEN ?3 AND ?4 GROUP BY row_id)";
        for state in self.column(sql, values![edition.last_change, kind, ids.start(), ids.end()])? {
            if let Ok(row) = serde_json::from_str::<Row>(state.as_str().unwrap_or_default()) {
                rows.insert(row.id, row);
            }
        }
        let mut rows: Vec<_> = rows.into_values().collect();
        match kind {
            Kind::Principle => rows.sort_by_key(|row| Reverse(row.evidence)),
            Kind::Example => rows.reverse(),
        }
        Ok(rows)
    }
}

//! Opens a store of any age. Steps only add, so the original can still read it afterwards.

use crate::{
    Palate, builtin, items,
    operations::mirrors::MIRRORS,
    store::{Store, values},
};
use ports::{Result, bail};

const VERSION: i64 = 3;
const NO_LIST: &str = "TEXT NOT NULL DEFAULT '[]'";
const COLUMNS: &[(&str, &str, &str)] = &[
    ("principles", "tags", NO_LIST),
    ("principles", "source", "TEXT NOT NULL DEFAULT ''"),
    ("principles", "workspaces", NO_LIST),
    ("principles", "retired_at", "TEXT"),
    ("principles", "page_check", "TEXT"),
    ("taste", "exhibit", "TEXT"),
    ("taste", "workspaces", NO_LIST),
    ("taste", "retired_at", "TEXT"),
    ("reviews", "design", "TEXT"),
    ("reviews", "checks", NO_LIST),
    ("review_feedback", "given_by", "TEXT"),
    ("training_candidates", "decided_by", "TEXT"),
    ("training_candidates", "first_payload", "TEXT"),
];

fn version(store: &Store) -> Result<i64> {
    let is_ours = store.number("SELECT count(*) FROM sqlite_schema WHERE name = 'atelier_state'", &[])? > 0;
    if is_ours { store.state("version") } else { Ok(0) }
}

pub(crate) fn open(palate: &Palate) -> Result<Store> {
    let store = Store(palate.databases.open(&palate.file())?);
    let found = version(&store)?;
    // Keeping the journal file between commits saves a sync of the folder, and is as safe.
    store.0.script("PRAGMA journal_mode = PERSIST; PRAGMA journal_size_limit = 1000000")?;
    // A long import then keeps readers out only while it commits.
    store.0.script("PRAGMA cache_spill = OFF")?;
    if found >= VERSION {
        return Ok(store);
    }
    // A backup cannot be made inside a transaction, so the lock keeps a second process out.
    let _lock = palate.ports.locks.hold_home()?;
    if version(&store)? >= VERSION {
        return Ok(store);
    }
    if store.number("SELECT count(*) FROM sqlite_schema", &[])? > 0 {
        let verdict = store.column("PRAGMA quick_check(1)", &[])?;
        if verdict != ["ok"] {
            bail!(
                Damaged,
                "verbatim",
                text = ports::excerpt(verdict.first().and_then(|text| text.as_str()).unwrap_or_default(), 200)
            );
        }
        store.run(
            "VACUUM INTO ?1",
            values![palate.folder.join(format!("palate.backup-{}.db", palate.ports.clock.now()))],
        )?;
    }
    store.transaction("BEGIN IMMEDIATE", || {
        store.0.script(include_str!("schema.sql"))?;
        for (table, column, kind) in COLUMNS {
            if store.number("SELECT count(*) FROM pragma_table_info(?1) WHERE name = ?2", values![table, column])? == 0
            {
                store.0.script(&format!("ALTER TABLE {table} ADD COLUMN {column} {kind}"))?;
            }
        }
        if found == 1 {
            builtin::add_later_checks(&store)?;
        }
        items::identify_existing(&store)?;
        builtin::seed_if_empty(&store)?;
        store.outdate(&MIRRORS)?;
        store.set_state("version", VERSION)
    })?;
    Ok(store)
}

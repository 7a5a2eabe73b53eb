//! Stores as each release of the original left them.

use super::*;
use ports::Code;

const NOW: &str = "created_at TEXT DEFAULT (datetime('now'))";
const ID: &str = "id INTEGER PRIMARY KEY AUTOINCREMENT";

/// What 0.1, 0.3, 0.5 and 0.6 each added.
fn releases() -> [String; 4] {
    [
        format!(
            "CREATE TABLE taste ({ID}, ref TEXT NOT NULL, verdict TEXT NOT NULL, reason TEXT, tags TEXT, source TEXT, {NOW});
            CREATE TABLE principles ({ID}, principle TEXT NOT NULL UNIQUE, category TEXT, evidence INTEGER DEFAULT 0, {NOW});
            INSERT INTO taste (id, ref, verdict, reason, tags) VALUES (7, ' 夜间 editor\n# a', 'good', NULL, '[\"Dark-Mode \"]'), (9, 'Broken tags', 'meh', 'r', '[oops');
            INSERT INTO principles (id, principle, category, evidence) VALUES (3, ' Old wording ', NULL, 5);"
        ),
        format!(
            "CREATE TABLE reviews ({ID}, subject TEXT NOT NULL, tag TEXT, principles TEXT NOT NULL, examples TEXT NOT NULL, {NOW});
            CREATE TABLE review_feedback ({ID}, review_id INTEGER NOT NULL UNIQUE REFERENCES reviews(id), outcome TEXT NOT NULL, note TEXT NOT NULL DEFAULT '', {NOW});
            CREATE TABLE review_feedback_items (feedback_id INTEGER NOT NULL, principle TEXT NOT NULL, verdict TEXT NOT NULL, PRIMARY KEY (feedback_id, principle));
            INSERT INTO reviews (id, subject, principles, examples) VALUES (41, 's', '[\" Old wording \"]', '[{{\"ref\":\"a\",\"verdict\":\"good\"}}]');"
        ),
        "CREATE TABLE applied_style_packs (pack_id TEXT PRIMARY KEY, applied_at TEXT);
            ALTER TABLE principles ADD COLUMN tags TEXT NOT NULL DEFAULT '[]';
            INSERT INTO applied_style_packs VALUES ('x-direct-utility', '2026-01-02 03:04:05');
            INSERT INTO principles (principle, tags) VALUES ('Their sentence', '[\"x\",\"direct-utility\"]');"
            .into(),
        format!(
            "ALTER TABLE principles ADD COLUMN source TEXT NOT NULL DEFAULT '';
            CREATE TABLE training_sessions ({ID}, subject TEXT NOT NULL, source TEXT NOT NULL DEFAULT '', verdict TEXT NOT NULL, summary TEXT NOT NULL,
                observations TEXT NOT NULL, tags TEXT NOT NULL, comparisons TEXT NOT NULL DEFAULT '[]', {NOW});
            CREATE TABLE training_candidates ({ID}, session_id INTEGER NOT NULL, kind TEXT NOT NULL, payload TEXT NOT NULL,
                status TEXT NOT NULL DEFAULT 'pending', decision_note TEXT NOT NULL DEFAULT '', {NOW}, decided_at TEXT);
            INSERT INTO training_sessions (id, subject, verdict, summary, observations, tags) VALUES (5, 's', 'good', 's', '[]', '[]');
            INSERT INTO training_candidates (id, session_id, kind, payload) VALUES (12, 5, 'principle', '{{\"principle\":\"Waiting\",\"evidence\":\"e\",\"tags\":[]}}');"
        ),
    ]
}

#[test]
fn each_opens_in_place_after_a_backup_with_every_row_unchanged() {
    for age in 1..=4 {
        let mut world = World::new();
        let database = world.database();
        database.script(&releases()[..age].concat()).unwrap();
        let tables = column(
            &database
                .query("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'sqlite_sequence'", &[])
                .unwrap()
                .into(),
            "name",
        );
        let dump = |database: &dyn ports::Database| {
            tables
                .iter()
                .flat_map(|table| database.query(&format!("SELECT * FROM {table}"), &[]).unwrap())
                .collect::<Vec<_>>()
        };
        let before = dump(&*database);

        assert_eq!(world.totals(), [2, if age < 3 { 1 } else { 2 }], "no starters are added");
        let after = dump(&*world.database());
        assert_eq!(after.len(), before.len());
        for (old, new) in before.iter().zip(&after) {
            old.as_object().unwrap().iter().for_each(|(name, value)| assert_eq!(new[name], *value));
        }
        world.restart();
        assert_eq!(column(&world.ok("palate_list", json!({ "tag": "dark-mode" }))["examples"], "id"), ["7"]);
        assert_eq!(world.found("dark editor").len(), 1);
        assert_eq!(world.mirror("taste.md").matches("\n#").count(), 2);
        let files: Vec<_> = std::fs::read_dir(world.databases.file(""))
            .unwrap()
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .filter(|name| name.contains("backup"))
            .collect();
        assert_eq!(files.len(), 1);
        assert_eq!(
            dump(&*ports::Databases::open(&*world.databases, &ports::fakes::path(&format!("/{}", files[0]))).unwrap()),
            before
        );
    }
}

#[test]
fn its_packs_reviews_and_candidates_are_still_live() {
    let (world, mut input) = (World::new(), analysis());
    world.database().script(&releases().concat()).unwrap();
    assert_eq!(
        world.ok("palate_seed", json!({ "pack_ids": ["x-direct-utility"] }))["packs"][0]["already_applied"],
        true
    );
    assert_eq!(
        world.ok(
            "palate_feedback",
            json!({ "review_id": 41, "outcome": "helpful", "accepted_principles": ["Old wording"] })
        )["reinforced"],
        1
    );
    assert_eq!(world.ok("palate_principles", json!({}))["principles"][0]["evidence"], 6);
    assert_eq!(
        world.ok("palate_decide", json!({ "candidate_ids": [12], "decision": "accept" }))["results"][0]["created"],
        true
    );
    input["comparisons"] = json!([{ "pack_id": "x-direct-utility", "status": "aligned", "evidence": "e", "reference_principles": ["Their sentence"] }]);
    world.ok("palate_intake", input);
}

#[test]
fn a_damaged_store_is_reported_and_left_alone_and_the_studio_works() {
    let world = World::new();
    let file = world.databases.file("palate.db");
    world.database().script(&releases().concat()).unwrap();
    let mut torn = std::fs::read(&file).unwrap();
    torn[4096..8192].fill(0xff);
    for bytes in [b"not a database, but long enough to have a header of one".repeat(4), torn] {
        std::fs::write(&file, &bytes).unwrap();
        assert_has(
            world.refused(Code::Damaged, "palate_add", json!({ "ref": "a", "verdict": "good" })),
            "left as it is",
        );
        assert_eq!(std::fs::read(&file).unwrap(), bytes);
    }
    world.ok("create", json!({}));
}

//! Palates and exports from before items had ids.

use super::{items::*, *};

fn sample(release: &str, file: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/fixtures/formats/{release}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn opened_from(release: &str) -> World {
    let world = person();
    std::fs::write(world.databases.file("palate.db"), sample(release, "home/palate/palate.db")).unwrap();
    for mirror in ["principles.md", "taste.md"] {
        world.files.put(&format!("/home/palate/{mirror}"), sample(release, &format!("home/palate/{mirror}")));
    }
    world
}

impl World {
    fn exported_as_version_1(&self) -> String {
        let mut file: Value = serde_json::from_str(&self.exported()).unwrap();
        (file["version"], file["retired"]) = (json!(1), json!([]));
        for kind in ["principles", "examples"] {
            for item in file[kind].as_array_mut().unwrap() {
                item.as_object_mut().unwrap().remove("identity");
            }
        }
        file.to_string()
    }

    /// Leaves the store as release 0.2 would have, so that the next call migrates it.
    fn forget_identities(&mut self) {
        let script = "DROP TABLE item_ids; DROP TABLE item_revisions; DROP TABLE item_states;
            UPDATE training_candidates SET payload = json_remove(payload, '$.identity'), first_payload = json_remove(first_payload, '$.identity');
            UPDATE atelier_state SET value = 2 WHERE name = 'version'";
        self.database().script(script).unwrap();
        self.restart();
    }
}

#[test]
fn each_released_sample_opens_whole_and_knows_its_own_export_and_the_built_in_items() {
    for release in ["0.1.0", "0.2.0"] {
        let (world, export) = (opened_from(release), String::from_utf8(sample(release, "palate-export.json")).unwrap());
        assert_eq!(world.totals(), [5, 13]);
        assert_eq!([world.import(&export), world.import(&person().exported())], [0, 0], "{release}");

        let colleague = person();
        assert_eq!(colleague.import(&export), 2, "{release}");
        colleague.decide_all("accept");
        world.set_field("Few colours", "label", "Very few colours");
        world.set_field("shop #", "label", "The shop");
        assert_eq!(colleague.import(&world.exported()), 2);
        colleague.decide_all("accept");
        assert_eq!(colleague.shared_taste(), world.shared_taste());
        assert_eq!(world.import(&export), 0, "{release}: an old file takes nothing back");
    }
}

#[test]
fn what_was_exchanged_and_edited_before_the_migration_is_one_item_after_it() {
    let edits = [
        ("Bakery", "label", json!("Bakery, renamed")),
        ("Florist", "reason", json!("Another reason")),
        ("Florist", "verdict", json!("bad")),
        ("Own rule", "label", json!("Own rule, reworded")),
        ("two typefaces", "label", json!("One typeface")),
        ("data table", "reason", json!("Easy to scan")),
        ("data table", "label", json!("Night table")),
        ("Lead with one way in", "tags", json!(["entry"])),
    ];
    for seed in 0..24 {
        let (mut random, mut worlds) = (fastrand::Rng::with_seed(seed), [person(), person()]);
        worlds[0].add("Bakery", json!({ "reason": "The bread is the hero of the page" }));
        worlds[0].add("Florist", json!({ "reason": "Calm" }));
        worlds[0].ok("palate_learn", json!({ "principle": "Own rule" }));
        worlds[0].ok("palate_seed", json!({ "pack_ids": ["x-direct-utility"] }));
        worlds[1].import(&worlds[0].exported_as_version_1());
        worlds[1].decide_all("accept");
        // Each own example keeps its name or its reason, since nothing else tells it before it has an id.
        for (words, field, value) in &edits {
            if random.bool() {
                worlds[random.usize(..2)].set_field(words, field, value.clone());
            }
        }
        worlds.iter_mut().for_each(World::forget_identities);
        random.shuffle(&mut worlds);
        worlds[0].take_from(&worlds[1]);
        worlds[1].take_from(&worlds[0]);
        assert_eq!(worlds[0].shared_taste(), worlds[1].shared_taste(), "seed {seed}");
        assert_eq!(worlds[0].totals(), [11, 18], "seed {seed}");
    }
}

#[test]
fn a_second_file_of_version_1_changes_what_the_first_one_brought() {
    let (mine, theirs) = (person(), person());
    mine.add("Bakery", json!({ "reason": "The bread is the hero of the page" }));
    mine.add("Florist", json!({}));
    theirs.import(&mine.exported_as_version_1());
    theirs.decide_all("accept");
    mine.set_field("Bakery", "label", "The bakery");
    mine.set_field("Florist", "verdict", "bad");
    mine.set_field("data table", "tags", json!(["starter", "night"]));
    assert_eq!(theirs.import(&mine.exported_as_version_1()), 3);
    theirs.decide_all("accept");
    assert_eq!(theirs.shared_taste(), mine.shared_taste());
    assert_eq!(theirs.import(&mine.exported_as_version_1()), 0);
}

#[test]
fn an_import_that_was_waiting_or_rejected_at_the_migration_still_is() {
    let (mine, mut theirs) = (person(), person());
    mine.ok("palate_learn", json!({ "principle": "Unwanted" }));
    theirs.import(&mine.exported_as_version_1());
    theirs.decide_all("reject");
    mine.set_field("data table", "reason", "Easy to scan");
    mine.ok("palate_seed", json!({ "pack_ids": ["x-direct-utility"] }));
    theirs.import(&mine.exported_as_version_1());
    theirs.forget_identities();
    assert_eq!(theirs.import(&mine.exported_as_version_1()), 0);
    theirs.ok("palate_seed", json!({ "pack_ids": ["x-direct-utility"] }));
    theirs.decide_all("accept");
    assert_eq!(theirs.totals(), [9, 17]);
    assert_eq!(theirs.item("data table")["reason"], "Easy to scan");
}

#[test]
fn the_original_can_still_add_rows_and_they_are_shared() {
    let (mine, theirs) = (person(), person());
    mine.totals();
    let script =
        "INSERT INTO taste (ref, verdict, reason, tags, source) VALUES (' Theirs ', 'good', NULL, '[\"Dark \"]', '');
        INSERT INTO principles (principle, category) VALUES ('Their rule ', NULL)";
    mine.database().script(script).unwrap();
    theirs.take_from(&mine);
    assert_eq!((theirs.totals(), mine.import(&theirs.exported())), ([json!(5), json!(13)], 0));
}

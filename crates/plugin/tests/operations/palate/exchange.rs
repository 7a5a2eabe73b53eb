//! Two palates that edit and exchange.

use super::{items::*, *};
use fastrand::Rng;
use ports::Code;

const PACKS: [&str; 2] = ["x-direct-utility", "apple-product-storytelling"];

fn limit(value: u32) -> Value {
    json!({ "metric": "max_radius", "op": "<=", "value": value })
}

/// A reworded item keeps the start of its label, so the test knows it without its id.
fn lineage(item: &Value) -> String {
    label(item).split(" ~").next().unwrap().into()
}

fn edit_at_random(world: &World, random: &mut Rng) {
    let item = random.choice(world.items()).unwrap();
    let is_principle = item["principle"].is_string();
    let (number, few) = (random.u32(..), random.u32(..3));
    let (field, value) = match random.u32(..12) {
        0 => return drop(world.ok("palate_learn", json!({ "principle": format!("Rule {number}"), "tags": ["new"] }))),
        1 => return drop(world.add(&format!("Site {number}"), json!({ "reason": "Calm" }))),
        2 => return drop(world.ok("palate_seed", json!({ "pack_ids": [random.choice(PACKS)] }))),
        3..=5 => ("label", json!(format!("{} ~{}", lineage(&item), ["a", "b", "c"][few as usize]))),
        6 => ("retired", json!(item["retired_at"].is_null())),
        7 | 8 => ("tags", json!(["calm", "dark", "深色"].iter().filter(|_| random.bool()).collect::<Vec<_>>())),
        9 if is_principle => ("category", json!(format!("kind {few}"))),
        9 => ("reason", json!(format!("Because\nof {few}"))),
        _ if is_principle => ("check", if few == 0 { Value::Null } else { limit(few + 20) }),
        _ => ("verdict", json!(["good", "bad", "note"][few as usize])),
    };
    world.change_item(&item, field, value).unwrap();
}

#[track_caller]
fn assert_once_each(world: &World, seed: u64) {
    let mut names: Vec<_> = world.items().iter().map(lineage).collect();
    names.sort();
    assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}: {names:#?}");
}

/// With files that arrive late or twice, and candidates that wait while the palate changes.
fn work_apart(seed: u64, decisions: &[&str]) -> [World; 2] {
    let (mut random, worlds, mut files) = (Rng::with_seed(seed), [person(), person()], Vec::new());
    for _ in 0..50 {
        let world = &worlds[random.usize(..2)];
        match random.u32(..10) {
            0..=5 => edit_at_random(world, &mut random),
            6 | 7 => {
                files.push(worlds[random.usize(..2)].exported());
                let (file, before) =
                    (&files[random.usize(files.len().saturating_sub(3)..files.len())], world.shared_taste());
                world.import(file);
                assert_eq!(world.shared_taste(), before, "seed {seed}: an import only proposes");
                assert_eq!(world.import(file), 0, "seed {seed}: the same file adds nothing");
            }
            _ => {
                for candidate in world.waiting() {
                    if random.bool() {
                        let decision = random.choice(decisions).unwrap();
                        world.ok(
                            "palate_decide",
                            json!({ "candidate_ids": [candidate["candidate_id"]], "decision": decision }),
                        );
                    }
                }
                assert_once_each(world, seed);
            }
        }
    }
    worlds
}

#[test]
fn random_edits_and_exchanges_end_with_the_same_items_once_each() {
    for seed in 0..40 {
        let [one, other] = work_apart(seed, &["accept"]);
        other.decide_all("accept");
        one.take_from(&other);
        other.take_from(&one);
        assert_eq!(one.shared_taste(), other.shared_taste(), "seed {seed}");
        assert_once_each(&one, seed);
        assert_once_each(&other, seed);
        assert_eq!([one.import(&other.exported()), other.import(&one.exported())], [0, 0], "seed {seed}");
    }
}

#[test]
fn what_was_decided_is_not_asked_again() {
    for seed in 100..120 {
        let [one, other] = work_apart(seed, &["accept", "reject"]);
        let file = other.exported();
        one.import(&file);
        one.decide_all(if seed % 2 == 0 { "accept" } else { "reject" });
        assert_eq!(one.import(&file), 0, "seed {seed}");
        assert_once_each(&one, seed);
    }
}

#[test]
fn when_both_change_one_item_it_is_shown_and_only_a_named_conflict_replaces_a_change() {
    let edits = |side: u32| {
        [
            ("label", json!(format!("Night table {side}"))),
            ("verdict", json!(["bad", "note"][side as usize])),
            ("reason", json!(format!("Reason {side}"))),
        ]
    };
    for (own_field, own_value) in edits(0) {
        for (their_field, their_value) in edits(1) {
            let (ours, theirs) = (person(), person());
            ours.set_field("data table", own_field, own_value.clone());
            theirs.set_field("data table", their_field, their_value.clone());
            assert_eq!(ours.import(&theirs.exported()), 1);
            let candidate = ours.waiting().remove(0);
            if own_field == their_field {
                assert_eq!(changes(&candidate), json!([[own_field, own_value, their_value, true]]));
                assert_has(&ours.ok("palate_candidates", json!({}))["text"], "both sides changed it");
            } else {
                assert_eq!(changes(&candidate)[0][3], false);
                assert_eq!(candidate["update"]["kept"], json!([own_field]));
            }
            ours.decide_all("accept");
            theirs.import(&ours.exported());
            assert!(theirs.waiting().iter().all(|candidate| changes(candidate)[0][3] == false));
            theirs.decide_all("accept");
            assert_eq!(ours.shared_taste(), theirs.shared_taste());
            let taste = ours.shared_taste().concat();
            assert_has(&taste, &their_value.to_string());
            assert_eq!(taste.contains(&own_value.to_string()), own_field != their_field || own_field == "verdict");
        }
    }
}

#[test]
fn a_colleague_who_imports_twice_around_edits_on_both_sides_has_the_same_palate() {
    let (mine, theirs) = (person(), person());
    mine.add("Bakery", json!({ "reason": "Warm", "tags": ["food"] }));
    mine.ok("palate_learn", json!({ "principle": "Corners of 2 px", "check": limit(2) }));
    mine.ok("palate_seed", json!({ "pack_ids": [PACKS[0]] }));
    theirs.import(&mine.exported());
    theirs.ok("palate_seed", json!({ "pack_ids": [PACKS[0]] }));
    theirs.decide_all("accept");
    assert_eq!(theirs.totals(), [10, 18]);

    mine.set_field("Bakery", "verdict", "bad");
    mine.set_field("Bakery", "tags", json!(["food", "warm"]));
    mine.set_field("Bakery", "label", "The bakery");
    mine.set_field("Corners of", "label", "Corners of 6 px");
    mine.set_field("two typefaces", "retired", true);
    theirs.set_field("Bakery", "tags", json!(["shop"]));
    theirs.set_field("two typefaces", "category", "type");
    assert_eq!(theirs.import(&mine.exported()), 3);
    let waiting = theirs.waiting();
    assert_eq!(changes(&waiting[1]), json!([["retired", null, true, false]]));
    assert_eq!(waiting[1]["update"]["kept"], json!(["category"]));
    assert_eq!(
        changes(&waiting[2]),
        json!([
            ["label", "Bakery", "The bakery", false],
            ["tag", null, "warm", false],
            ["verdict", "good", "bad", false]
        ])
    );
    theirs.decide_all("accept");
    mine.take_from(&theirs);
    assert_eq!(mine.shared_taste(), theirs.shared_taste());
    assert_eq!(theirs.totals(), [10, 17]);
    assert_eq!(theirs.item("bakery")["tags"], json!(["shop", "warm"]));
    assert_eq!(theirs.item("Corners of")["check"]["value"], 6.0);
    assert_eq!(theirs.found("the bakery"), ["The bakery"]);
}

#[test]
fn a_rejected_change_stays_out_of_later_ones_and_a_later_file_replaces_a_waiting_candidate() {
    let (mine, theirs) = (person(), person());
    mine.set_field("data table", "verdict", "bad");
    theirs.import(&mine.exported());
    theirs.decide_all("reject");
    for reason in ["First", "Second"] {
        mine.set_field("data table", "reason", reason);
        assert_eq!(theirs.import(&mine.exported()), 1);
    }
    assert_eq!(theirs.waiting().len(), 1);
    theirs.decide_all("accept");
    let item = theirs.item("data table");
    assert_eq!([&item["verdict"], &item["reason"]], ["good", "Second"]);
}

#[test]
fn a_candidate_that_is_reworded_and_accepted_goes_back_as_a_change() {
    let (mine, theirs) = (person(), person());
    mine.ok("palate_learn", json!({ "principle": "My words" }));
    theirs.import(&mine.exported());
    theirs.ok("palate_reword", json!({ "candidate_id": 1, "text": "Their words", "tags": [], "workspaces": [] }));
    theirs.decide_all("accept");
    mine.import(&theirs.exported());
    assert_eq!(changes(&mine.waiting()[0]), json!([["label", "My words", "Their words", false]]));
}

#[test]
fn where_an_item_applies_stays_and_a_retired_one_gives_away_no_words() {
    let (mine, theirs) = (person(), person());
    mine.add("Secret site", json!({ "reason": "Secret reason", "tags": ["secret"] }));
    mine.set_field("Secret site", "retired", true);
    mine.set_field("two typefaces", "label", "One typeface");
    theirs.set_field("two typefaces", "workspaces", json!(["/work"]));
    assert!(!mine.exported().to_lowercase().contains("secret"));
    theirs.take_from(&mine);
    assert_eq!(theirs.item("One typeface")["workspaces"], json!(["/work"]));
}

#[test]
fn two_principles_that_reach_the_same_words_become_one() {
    let (mine, theirs) = (person(), person());
    mine.set_field("two typefaces", "label", "One typeface");
    theirs.ok("palate_learn", json!({ "principle": "One typeface" }));
    assert_eq!(mine.import(&theirs.exported()), 0);
    theirs.import(&mine.exported());
    assert_eq!(theirs.waiting()[0]["update"]["joins"], json!(["One typeface"]));
    theirs.decide_all("accept");
    mine.take_from(&theirs);
    assert_eq!((mine.shared_taste(), mine.totals()), (theirs.shared_taste(), [json!(4), json!(12)]));
}

#[test]
fn words_that_pass_from_one_principle_to_another_leave_both() {
    let (mine, theirs) = (person(), person());
    mine.ok("palate_learn", json!({ "principle": "Plain words" }));
    theirs.take_from(&mine);
    mine.set_field("Plain words", "label", "Other words");
    mine.set_field("two typefaces", "label", "Plain words");
    theirs.import(&mine.exported());
    let first = json!({ "candidate_ids": [theirs.waiting()[0]["candidate_id"]], "decision": "accept" });
    assert_has(theirs.refused(Code::AlreadyExists, "palate_decide", first), "Decide on that change first");
    theirs.decide_all("accept");
    assert_eq!(mine.shared_taste(), theirs.shared_taste());
}

#[test]
fn the_ids_of_built_in_items_never_change() {
    let world = person();
    world.ok("palate_seed", json!({ "pack_ids": PACKS }));
    let file: Value = serde_json::from_str(&world.exported()).unwrap();
    let items = ["principles", "examples"].into_iter().flat_map(|kind| file[kind].as_array().unwrap());
    let ids = items.map(|item| u64::from_str_radix(&item["identity"]["ids"][0].as_str().unwrap()[2..], 16).unwrap());
    assert_eq!(
        ids.fold(0, u64::wrapping_add),
        12_729_897_790_507_735_486,
        "A built-in item has new words, and other palates know it by the old"
    );
}

#[test]
fn a_file_with_a_wrong_id_or_version_is_refused_by_name() {
    let world = person();
    let import = |content: String| {
        world.refused(Code::InvalidArgument, "palate_import", json!({ "name": "a.json", "content": content }))
    };
    assert_has(import(world.exported().replacen("\"e-", "\"p-", 1)), "is not an id");
    assert_has(import(world.exported().replace("\"version\": 2", "\"version\": 3")), "newer release");
}

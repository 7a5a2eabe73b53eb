//! Fails each call to the disk and to the database in turn.

use crate::{guards::*, world::*};
use ports::{Code, Result, fakes::Fault};
use serde_json::{Value, json};

/// Runs the operation once for each step at which `fault` can strike. Then the power is cut. `state` must be as it
/// would be without the fault or, if the caller was told of a failure, as it was before.
fn sweep(start: &World, name: &str, input: &Value, fault: fn(usize) -> Fault, state: fn(&World) -> Value) {
    let attempt = |fault: Option<Fault>| -> (Result<Value>, bool, Value) {
        let mut world = start.fork();
        serve_library(&world);
        world.files.fault.set(fault);
        let result = world.send(name, input.clone(), None);
        let was_reached = matches!(world.files.fault.get(), None | Some(Fault::Killed(0)));
        world.files.cut_power();
        world.restart();
        (result, was_reached, state(&world))
    };
    let (before, (result, _, after)) = (state(&start.fork()), attempt(None));
    result.unwrap();
    for step in 0.. {
        let (result, was_reached, now) = attempt(Some(fault(step)));
        let case = format!("{name}, {:?}, {:?}", fault(step), result.as_ref().err());
        match (fault(step), &result) {
            (Fault::Once(_, "ENOSPC"), Err(error)) => assert_eq!(error.code, Code::DiskFull, "{case}"),
            (Fault::Once(..), Err(error)) => assert_eq!(error.code, Code::NoPermission, "{case}"),
            _ => {}
        }
        // A killed process reports nothing, so it may have finished.
        let may_be_done = result.is_ok() || matches!(fault(step), Fault::Killed(_));
        assert!((now == after && may_be_done) || (now == before && result.is_err()), "{case}: the wrong state");
        if !was_reached {
            assert!(step > 0, "{name} never touched the disk");
            return;
        }
    }
}

const FAULTS: [fn(usize) -> Fault; 4] =
    [|step| Fault::Once(step, "ENOSPC"), |step| Fault::Once(step, "EACCES"), Fault::Killed, Fault::Unreadable];

/// The shop's files, and whether it still has the versions that it began with.
fn design(world: &World) -> Value {
    let listed = column(&world.ok("list", json!({}))["designs"], "slug");
    let mut files = world.shop();
    files.retain(|path, _| !path.ends_with(".atelier-draft"));
    let versions = listed.contains(&"shop".into()).then(|| world.reasons()[..4].to_vec());
    json!([listed, files, versions])
}

fn sweep_changes(fault: fn(usize) -> Fault) {
    for name in changes() {
        let start = furnished();
        sweep(&start, name, &input_for(&start, name), fault, design);
    }
}

#[test]
fn a_full_disk_leaves_the_old_files_or_the_new() {
    sweep_changes(FAULTS[0]);
}

#[test]
fn a_refused_write_leaves_the_old_files_or_the_new() {
    sweep_changes(FAULTS[1]);
}

#[test]
fn a_kill_leaves_the_old_files_or_the_new() {
    sweep_changes(FAULTS[2]);
}

#[test]
fn a_refused_read_is_never_taken_for_an_empty_file() {
    sweep_changes(FAULTS[3]);
}

#[test]
fn a_freeze_comes_with_its_zip_and_handoff_or_not_at_all() {
    let frozen = |world: &World| {
        let is_frozen = world.ok("list", json!({}))["designs"][0]["frozen"] == true;
        let has = |file: &str| world.files.text(&format!("{SHELF}/_zips/{file}")).is_some();
        json!([design(world), is_frozen.then(|| [has("shop.zip"), has("shop-handoff/README.md")])])
    };
    let start = World::with_shop().for_person();
    (0..3).for_each(|number| {
        drop(start.ok("page_rename", json!({ "pageId": "index", "name": format!("Home {number}") })))
    });
    FAULTS.into_iter().for_each(|fault| sweep(&start, "freeze", &json!({}), fault, frozen));
}

#[test]
fn what_lies_outside_a_design_is_old_or_new_too() {
    let start = furnished();
    start.ok("config_save", json!({ "patch": { "effort": "low" } }));
    start.ok("create", json!({ "slug": "gone" }));
    start.ok("delete", json!({ "slug": "gone" }));
    let state = |world: &World| {
        let config = world.ok("config", json!({}))["config"].clone();
        let designs = world.ok("list", json!({}))["designs"].clone();
        let trash = column(&world.ok("library", json!({}))["shelves"][0]["trash"], "slug");
        let brands = column(&world.ok("presets", json!({}))["presets"], "name");
        let styles = world.ok("style_list", json!({}))["count"].clone();
        json!([config, column(&designs, "slug"), column(&designs, "files"), trash, brands, styles])
    };
    for (name, input) in [
        ("create", json!({ "slug": "copy", "from": "shop" })),
        ("undelete", json!({ "slug": "gone" })),
        ("config_save", json!({ "patch": { "reviewStyle": "lenient" } })),
        ("preset_save", json!({ "preset": { "id": "acme", "name": "Acme 2", "colors": { "bg": "#000" } } })),
        ("style_save", json!({ "name": "Mine" })),
    ] {
        FAULTS.into_iter().for_each(|fault| sweep(&start, name, &input, fault, state));
    }
}

#[test]
fn a_failed_statement_changes_nothing_in_the_palate_and_the_same_call_then_works() {
    let mut world = World::new().for_person();
    let observations = json!([{ "area": "color", "finding": "Calm" }]);
    let proposed = json!([{ "principle": "Stay calm", "evidence": "It is" }]);
    let rows = |world: &World| {
        world.databases.fault.set(None);
        let database = ports::Databases::open(&*world.databases, &ports::fakes::path("/palate.db")).unwrap();
        let tables = database
            .query("SELECT name FROM sqlite_schema WHERE type = 'table' AND sql NOT LIKE '%BLOB%'", &[])
            .unwrap();
        let all = |name: String| database.query(&format!("SELECT * FROM {name}"), &[]).unwrap();
        column(&tables.into(), "name").into_iter().map(all).collect::<Vec<_>>()
    };
    // The first use makes the store, which must also survive a failure at any step.
    for step in 0.. {
        let mut world = World::new();
        world.databases.fault.set(Some((step, "ENOSPC")));
        let is_done = world.send("palate_stats", json!({}), None).is_ok();
        world.restart();
        let stats = world.ok("palate_stats", json!({}));
        assert_eq!([&stats["principles"], &stats["examples"]], [12, 4], "step {step}");
        if is_done {
            break;
        }
    }
    world.ok("palate_stats", json!({}));
    let standing = json!({ "id": 1, "tags": [], "workspaces": [], "retired": true, "principle": "New", "category": "", "ref": "New", "verdict": "bad", "reason": "" });
    for (name, input) in [
        ("palate_add", json!({ "ref": "A shop", "verdict": "good", "reinforces": [1] })),
        ("palate_learn", json!({ "principle": "Be plain" })),
        (
            "palate_intake",
            json!({ "subject": "A blog", "verdict": "good", "summary": "Calm", "observations": observations, "proposed_principles": proposed }),
        ),
        ("palate_reword", json!({ "candidate_id": 2, "text": "Be calm", "tags": [], "workspaces": [] })),
        ("palate_decide", json!({ "candidate_ids": [1, 2], "decision": "accept" })),
        ("palate_seed", json!({ "pack_ids": ["x-direct-utility"] })),
        ("palate_review", json!({ "subject": "A dashboard" })),
        ("palate_feedback", json!({ "review_id": 1, "outcome": "helpful", "accepted_principles": [1] })),
        ("palate_edit_principle", standing.clone()),
        ("palate_edit_example", standing),
    ] {
        let before = rows(&world);
        for step in 0.. {
            let (cause, code) = [("ENOSPC", Code::DiskFull), ("EACCES", Code::NoPermission)][step % 2];
            world.databases.fault.set(Some((step, cause)));
            let Err(error) = world.send(name, input.clone(), None) else { break };
            assert_eq!((error.code, rows(&world) == before), (code, true), "{name}, step {step}: {error}");
        }
        assert!(world.databases.fault.get().is_some(), "{name} swallowed a failure");
        world.restart();
        assert_ne!(rows(&world), before, "{name}");
    }
}

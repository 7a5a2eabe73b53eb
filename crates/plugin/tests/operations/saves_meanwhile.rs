//! An editor saves before each call that could see it in turn, while an operation runs.

use crate::{guards::*, world::*};
use ports::{
    Code, Result,
    fakes::{Fault, path},
};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The text that an editor saves in each file. Each holds the line that `mark` gives.
type Saves = BTreeMap<String, String>;

fn mark(round: usize, file: &str) -> String {
    format!("/* save {round} of {file} */")
}

fn saves(world: &World, round: usize, is_saved: impl Fn(&str) -> bool) -> Saves {
    let files = world.shop().into_iter().filter(|(file, _)| is_saved(file));
    files.map(|(file, text)| (file.clone(), format!("{text}\n{}\n", mark(round, &file)))).collect()
}

fn contest(world: &World, file: &str) {
    let file = path(&format!("{SHOP}/{file}"));
    world.files.contested.borrow_mut().extend([path(SHOP), file.parent().unwrap(), file]);
}

fn save_after(world: &World, calls: usize, saves: &Saves) {
    saves.keys().for_each(|file| contest(world, file));
    let saves = saves.clone();
    world.files.interrupt_after(calls, move |files| {
        saves.iter().for_each(|(file, text)| files.put(&format!("{SHOP}/{file}"), text));
    });
}

/// Nothing once the operation ends before the save.
fn race(start: &World, name: &str, input: &Value, calls: usize, saves: &Saves) -> Option<(World, Result<Value>)> {
    let world = start.fork();
    serve_library(&world);
    save_after(&world, calls, saves);
    let result = world.send(name, input.clone(), None);
    if world.files.cancel_interruptions() > 0 {
        assert!(calls > 0 && result.is_ok(), "{name}: {result:?}");
        return None;
    }
    Some((world, result))
}

fn is_in_file(world: &World, file: &str, mark: &str) -> bool {
    world.files.text(&format!("{SHOP}/{file}")).is_some_and(|text| text.contains(mark))
}

fn is_in_version(world: &World, file: &str, mark: &str) -> bool {
    let copy = world.fork();
    column(&world.versions().into(), "id").iter().rev().any(|id| {
        copy.send("snapshot_restore", json!({ "snapshotId": id, "path": file }), None).is_ok()
            && is_in_file(&copy, file, mark)
    })
}

#[test]
fn a_save_at_any_moment_of_any_change_is_in_the_file_or_in_a_version() {
    // These mean to replace or remove whole files.
    let sweeping = ["write", "undo", "snapshot_undo", "snapshot_redo", "snapshot_restore", "page_delete", "revert"];
    // A deleted design takes its files along.
    for name in changes().filter(|name| *name != "delete") {
        let start = furnished();
        let input = input_for(&start, name);
        let done = start.fork();
        serve_library(&done);
        done.ok(name, input.clone());
        let (before, after) = (start.shop(), done.shop());
        let is_source = |file: &str| file.ends_with(".html") || file.ends_with(".css");
        let saves = saves(&start, 0, |file| is_source(file) && before.get(file) != after.get(file));
        if saves.is_empty() {
            continue;
        }
        for calls in 0.. {
            let Some((world, result)) = race(&start, name, &input, calls, &saves) else { break };
            for file in saves.keys() {
                let mark = mark(0, file);
                let is_kept =
                    is_in_file(&world, file, &mark) || (sweeping.contains(&name) && is_in_version(&world, file, &mark));
                assert!(is_kept, "{name} lost a save of {file} after {calls} calls: {:?}", result.err());
            }
        }
    }
}

const SAVED: &str = "pages/b.html";

fn with_shared_nav() -> (World, Value) {
    let world = World::with_shop();
    for file in ["html/index.html", "pages/a.html", SAVED] {
        world.ok("write", json!({ "path": file, "content": "<nav data-shared=side>Old</nav><main>Own</main>" }));
    }
    (world, json!({ "path": "html/index.html", "old": "Old", "content": "New" }))
}

#[test]
fn an_edit_that_a_save_overtakes_is_made_again_on_the_saved_text() {
    let (start, input) = with_shared_nav();
    let saves = saves(&start, 0, |file| file == SAVED);
    let mut has_both = Vec::new();
    for calls in 0.. {
        let Some((world, result)) = race(&start, "edit", &input, calls, &saves) else { break };
        assert!(result.is_ok() && is_in_file(&world, SAVED, &mark(0, SAVED)), "after {calls} calls: {result:?}");
        assert!(is_in_file(&world, "pages/a.html", "New"), "after {calls} calls");
        has_both.push(is_in_file(&world, SAVED, "New"));
    }
    // Only a save that comes after our rename can lack the edit.
    assert!(has_both.is_sorted_by(|earlier, later| earlier >= later), "{has_both:?}");
    assert!(has_both[0]);
}

#[test]
fn a_file_that_is_created_meanwhile_is_never_replaced_or_pruned_with_its_folder() {
    let start = furnished();
    for (name, input, file) in [
        ("page_create", json!({ "pageId": "new" }), "pages/new.html"),
        ("asset_delete", json!({ "path": "assets/images/a.png" }), "assets/images/b.svg"),
    ] {
        let saves = Saves::from([(file.into(), "mine".into())]);
        for calls in 0.. {
            let Some((world, _)) = race(&start, name, &input, calls, &saves) else { break };
            assert!(is_in_file(&world, file, "mine"), "{name}, after {calls} calls");
        }
    }
}

/// The first moment at which a save lands on the new text, and so the one after our rename.
fn moment_of_rename(start: &World, input: &Value, saves: &Saves) -> usize {
    let is_late = |calls: &usize| !is_in_file(&race(start, "edit", input, *calls, saves).unwrap().0, SAVED, "New");
    (0..).find(is_late).unwrap()
}

#[test]
fn a_save_that_was_displaced_survives_a_second_save_and_a_kill() {
    let (start, input) = with_shared_nav();
    let [first, second] = [0, 1].map(|round| saves(&start, round, |file| file == SAVED));
    let last_moment = moment_of_rename(&start, &input, &first) - 1;
    let displacing = || {
        let world = start.fork();
        save_after(&world, last_moment, &first);
        world
    };
    let is_kept = |world: &World, round| {
        is_in_file(world, SAVED, &mark(round, SAVED)) || is_in_version(world, SAVED, &mark(round, SAVED))
    };
    let mut kept_as_version = 0;
    for later in 1.. {
        let world = displacing();
        // Once the first save is back in its file, the second replaces it as any save would.
        let is_back = std::rc::Rc::new(std::cell::Cell::new(false));
        let (seen, second) = (is_back.clone(), second.clone());
        world.files.interrupt_after(last_moment + later, move |files| {
            let file = format!("{SHOP}/{SAVED}");
            seen.set(files.text(&file).unwrap().contains(&mark(0, SAVED)));
            files.put(&file, &second[SAVED]);
        });
        world.ok("edit", input.clone());
        if is_back.get() {
            break;
        }
        assert!(is_kept(&world, 0) && is_kept(&world, 1), "{later} calls later");
        kept_as_version += 1;
    }
    assert!(kept_as_version > 0);

    for changes in 0..30 {
        let mut world = displacing();
        world.files.interrupt_after(last_moment + 1, move |files| files.fault.set(Some(Fault::Killed(changes))));
        let _ = world.send("edit", input.clone(), None);
        world.files.cut_power();
        world.restart();
        world.versions();
        assert!(is_in_file(&world, SAVED, &mark(0, SAVED)), "killed {changes} changes later");
    }
}

#[test]
fn a_file_that_is_saved_without_end_stops_only_the_changes_to_it() {
    let (world, input) = with_shared_nav();
    contest(&world, SAVED);
    for calls in 0..2_000 {
        let text = format!("<nav data-shared=side>Old</nav>{calls}");
        world.files.interrupt_after(calls, move |files| files.put(&format!("{SHOP}/{SAVED}"), text));
    }
    assert_has(world.refused(Code::Changed, "edit", input), SAVED);
    assert!(is_in_file(&world, "html/index.html", "Old"));
    world.ok("write", json!({ "path": "css/a.css", "content": "a {}" }));
    assert!(world.files.cancel_interruptions() > 0);
}

//! A history stays with its design when another program renames, removes or brings back the design's folder.

use crate::world::*;
use ports::{
    Actor, Code, Files,
    fakes::{Fault, path},
};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const HOME: &str = "html/index.html";

fn page_about(subject: &str) -> String {
    (0..20).map(|line| format!("<p>Line {line} is about {subject}.</p>\n")).collect()
}

/// A design whose versions, variant and review all carry `mark`.
fn make(world: &World, slug: &str, mark: &str) {
    world.ok("create", json!({ "slug": slug }));
    world.ok("write", json!({ "slug": slug, "path": HOME, "content": page_about(mark) }));
    world.ok("snapshot_save", json!({ "slug": slug, "reason": mark }));
    world.ok("variant_create", json!({ "slug": slug, "variant": mark }));
    world.ok("write", json!({ "slug": slug, "variant": mark, "path": "a.txt", "content": mark }));
    world.files.put(&format!("{SHELF}/_studio/reviews/{slug}.json"), mark);
}

fn shop() -> World {
    let world = World::new().for_person();
    make(&world, "shop", "first");
    world
}

#[track_caller]
fn assert_is(world: &World, slug: &str, mark: &str) {
    let reasons = column(&world.ok("history", json!({ "slug": slug }))["snapshots"], "reason");
    assert_eq!(reasons[..2], ["initial", mark], "{slug}");
    assert_eq!(world.ok("read", json!({ "slug": slug, "variant": mark, "path": "a.txt" }))["content"], mark);
    assert_eq!(world.files.text(&format!("{SHELF}/_studio/reviews/{slug}.json")).as_deref(), Some(mark));
}

#[track_caller]
fn assert_is_new(world: &World, slug: &str) {
    assert_eq!(world.ok("history", json!({ "slug": slug }))["count"], 1);
    assert_eq!(world.ok("variant_list", json!({ "slug": slug }))["variants"], json!([]));
    assert_eq!(world.files.text(&format!("{SHELF}/_studio/reviews/{slug}.json")), None);
}

fn rename(world: &World, from: &str, to: &str) {
    world.files.rename(&path(&format!("{SHELF}/{from}")), &path(&format!("{SHELF}/{to}"))).unwrap();
}

fn take_away(world: &World, slug: &str) -> BTreeMap<String, String> {
    let files = world.files.contents(&format!("{SHELF}/{slug}"));
    world.files.remove(&path(&format!("{SHELF}/{slug}"))).unwrap();
    files
}

fn bring(world: &World, slug: &str, files: &BTreeMap<String, String>) {
    files.iter().for_each(|(file, text)| world.files.put(&format!("{SHELF}/{slug}/{file}"), text));
}

/// As the host reports a change that its watcher saw.
fn settle(world: &mut World, slug: &str) -> Value {
    world.by(Actor::System, |world| world.ok("edits_settled", json!({ "root": SHELF, "folder": slug })))
}

#[test]
fn a_renamed_folder_keeps_its_history_its_variants_and_its_freeze() {
    let world = shop();
    world.ok("freeze", json!({ "implementation": "app" }));
    rename(&world, "shop", "store");
    assert_is(&world, "store", "first");
    world.refused(Code::Frozen, "write", json!({ "slug": "store", "path": "a", "content": "" }));
    world.ok("create", json!({}));
    assert_is_new(&world, "shop");
}

#[test]
fn a_chain_of_renames_is_followed_whichever_the_watcher_reports_first() {
    for order in [[("old", "first"), ("shop", "second")], [("shop", "second"), ("old", "first")]] {
        let mut world = shop();
        make(&world, "next", "second");
        world.ok("export_site", json!({ "slug": "shop" }));
        rename(&world, "shop", "old");
        rename(&world, "next", "shop");
        for (slug, mark) in order {
            settle(&mut world, slug);
            assert_is(&world, slug, mark);
        }
        assert!(world.files.text(&format!("{SHELF}/_zips/old-site.html")).is_some());
    }
}

#[test]
fn a_folder_that_was_renamed_and_edited_is_still_known() {
    let world = shop();
    let mut files = take_away(&world, "shop");
    files.values_mut().for_each(|text| text.push_str("\nStore\n"));
    bring(&world, "store", &files);
    assert_is(&world, "store", "first");
}

#[test]
fn a_copy_and_another_design_from_the_same_starter_take_nothing() {
    let (world, elsewhere) = (shop(), World::new());
    bring(&world, "copy", &world.shop());
    assert_is_new(&world, "copy");
    assert_is(&world, "shop", "first");

    take_away(&world, "shop");
    elsewhere.ok("create", json!({ "slug": "blog" }));
    bring(&world, "blog", &take_away(&elsewhere, "blog"));
    assert_is_new(&world, "blog");
}

#[test]
fn a_new_design_under_an_old_slug_inherits_nothing_and_destroys_nothing() {
    for is_by_hand in [false, true] {
        let mut world = shop();
        let files = take_away(&world, "shop");
        if is_by_hand {
            settle(&mut world, "shop");
            world.put(HOME, "<h1>Something else</h1>");
        } else {
            world.ok("create", json!({}));
        }
        assert_is_new(&world, "shop");
        bring(&world, "old-shop", &files);
        assert_is(&world, "old-shop", "first");
    }
}

#[test]
fn a_folder_that_a_checkout_brings_back_file_by_file_keeps_its_history() {
    let mut world = shop();
    let files = take_away(&world, "shop");
    settle(&mut world, "shop");
    for (file, text) in &files {
        world.put(file, if file == HOME { "<h1>From another branch</h1>" } else { text });
        settle(&mut world, "shop");
    }
    assert_is(&world, "shop", "first");
}

#[test]
fn a_rename_that_is_killed_at_any_step_is_finished_by_the_next_call() {
    let start = shop();
    rename(&start, "shop", "store");
    for step in 0.. {
        let mut world = start.fork();
        world.files.fault.set(Some(Fault::Killed(step)));
        let _ = world.send("variant_list", json!({ "slug": "store" }), None);
        let was_reached = matches!(world.files.fault.get(), Some(Fault::Killed(0)));
        world.restart();
        assert_is(&world, "store", "first");
        if !was_reached {
            assert!(step > 2);
            return;
        }
    }
}

/// Designs are made, renamed, renamed over each other, taken away and brought back under any free name.
#[test]
fn each_design_has_its_own_history_whatever_happens_to_the_folders() {
    const SLUGS: [&str; 3] = ["a", "b", "c"];
    for seed in 0..25 {
        let (mut random, mut world) = (fastrand::Rng::with_seed(seed), World::new().for_person());
        let (mut living, mut away) = (BTreeMap::<&str, String>::new(), Vec::new());
        for step in 0..14 {
            let [slug, other] = [(); 2].map(|()| SLUGS[random.usize(..SLUGS.len())]);
            match living.remove(slug) {
                None if away.is_empty() || random.bool() => {
                    make(&world, slug, &format!("design-{step}"));
                    living.insert(slug, format!("design-{step}"));
                }
                None => {
                    let (mark, files) = away.swap_remove(random.usize(..away.len()));
                    bring(&world, slug, &files);
                    living.insert(slug, mark);
                }
                Some(mark) if slug == other => away.push((mark, take_away(&world, slug))),
                Some(mark) => {
                    if let Some(replaced) = living.insert(other, mark) {
                        away.push((replaced, take_away(&world, other)));
                    }
                    rename(&world, slug, other);
                }
            }
            settle(&mut world, other);
            settle(&mut world, slug);
            living.iter().for_each(|(slug, mark)| assert_is(&world, slug, mark));
        }
    }
}

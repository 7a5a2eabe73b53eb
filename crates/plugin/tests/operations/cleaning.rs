use crate::world::*;
use serde_json::{Value, json};

#[test]
fn only_old_trash_and_orphans_go_and_their_size_is_shown_first() {
    let world = World::with_shop().for_person();
    let orphan = format!("{SHELF}/_studio/history/shop/objects/{}", "a".repeat(64));
    world.put("gone.txt", "only in an undone version");
    let undone = world.ok("snapshot_save", json!({}))["snapshot"]["id"].clone();
    world.ok("snapshot_undo", json!({}));
    world.files.put(&orphan, "12345");
    for slug in ["old", "new"] {
        world.ok("create", json!({ "slug": slug }));
        world.ok("delete", json!({ "slug": slug }));
    }
    let cutoff = world.ok("library", json!({}))["shelves"][0]["trash"][0]["deleted"].clone();
    let size = || world.files.contents(SHELF).values().map(|text| text.len() as u64).sum::<u64>();

    let before = size();
    let shown = world.ok("clean", json!({ "deletedBefore": cutoff }));
    assert_eq!(
        json!([shown["trash"]["count"], shown["leftovers"], size()]),
        json!([1, { "count": 1, "bytes": 5 }, before])
    );
    let removed = world.ok("clean", json!({ "deletedBefore": cutoff, "confirm": true }));
    assert_eq!([&removed["items"], &removed["freed"]], [&shown["items"], &json!(before - size())]);
    assert_eq!(json!(before - size() - 5), shown["trash"]["bytes"]);
    world.ok("undelete", json!({ "slug": "new" }));
    world.ok("snapshot_restore", json!({ "snapshotId": undone }));
    assert_eq!(world.text("gone.txt"), "only in an undone version");
}

#[test]
fn a_history_with_a_damaged_tree_keeps_all_its_contents() {
    let world = World::with_shop().for_person();
    let store = format!("{SHELF}/_studio/history/shop");
    let tree = world.ok("history", json!({}))["snapshots"][0]["tree"].as_str().unwrap().to_owned();
    world.files.put(&format!("{store}/trees/{tree}.json"), "{");
    let before = world.files.contents(&store);
    assert_has(&world.ok("clean", json!({ "deletedBefore": 0, "confirm": true }))["skipped"], "shop: ");
    assert_eq!(world.files.contents(&store), before);
}

#[test]
fn it_names_what_it_removes_and_a_deleted_designs_exports_go_too() {
    let world = World::with_shop().for_person();
    world.ok("freeze", json!({}));
    world.ok("unfreeze", json!({}));
    world.ok("export_html", json!({}));
    world.ok("delete", json!({}));
    // Release 0.1.0 left these behind when it deleted a design.
    world.files.put(&format!("{SHELF}/_zips/older-handoff/README.md"), "left behind");
    let items = world.ok("clean", json!({ "deletedBefore": 1u64 << 50, "confirm": true }))["items"].clone();
    assert_eq!([column(&items, "name"), column(&items, "workspace")], [["older-handoff", "shop"], ["/work", "/work"]]);
    assert_eq!(world.files.contents(&format!("{SHELF}/_zips")).len(), 0);
}

#[test]
fn long_work_can_be_cancelled_and_then_leaves_nothing() {
    let world = World::with_shop().for_person();
    let palate = json!({ "format": "dsh-atelier-palate", "version": 1, "principles": [{ "principle": "Be plain" }] });
    let before = (world.shop(), world.ok("palate_stats", json!({})));
    world.harness.is_cancelled.set(true);
    for (name, input) in [
        ("zip", json!({})),
        ("freeze", json!({})),
        ("asset_upload", json!({ "dataUrl": "data:text/plain,hello" })),
        ("tokens_import", json!({ "content": ":root { --primary: red }" })),
        ("palate_import", json!({ "name": "a.json", "content": palate.to_string() })),
        ("clean", json!({ "deletedBefore": 0 })),
    ] {
        world.refused(ports::Code::Cancelled, name, input);
    }
    world.harness.is_cancelled.set(false);
    assert_eq!((world.shop(), world.ok("palate_stats", json!({}))), before);
    assert_eq!(world.files.contents(&format!("{SHELF}/_zips")).len(), 0);
}

/// Confirms as the dialog does, with the ids that it showed.
fn confirm(world: &World, shown: &Value) -> Value {
    world.ok("clean", json!({ "deletedBefore": 1u64 << 50, "confirm": true, "only": column(&shown["items"], "id") }))
}

fn review(world: &World) -> Value {
    world.ok("clean", json!({ "deletedBefore": 1u64 << 50 }))
}

#[test]
fn every_kind_of_export_is_listed_once_its_design_is_gone() {
    let world = World::with_shop().for_person();
    let endings = ["-handoff/README.md", "-html/a.html", "-site.html", "-tokens/a.json", ".pdf", ".zip"];
    for (slug, ending) in ["shop", "gone"].iter().flat_map(|slug| endings.map(|ending| (slug, ending))) {
        world.files.put(&format!("{SHELF}/_zips/{slug}{ending}"), "export");
    }
    let shown = review(&world);
    assert_eq!(
        column(&shown["items"], "name"),
        ["gone-handoff", "gone-html", "gone-site.html", "gone-tokens", "gone.pdf", "gone.zip"]
    );
    assert_eq!(confirm(&world, &shown)["freed"], 36);
    let left: Vec<_> = world.files.contents(&format!("{SHELF}/_zips")).into_keys().collect();
    assert_eq!(left, endings.map(|ending| format!("shop{ending}")));
}

#[test]
fn what_appears_or_changes_after_the_list_was_shown_stays() {
    let world = World::with_shop().for_person();
    let orphan = |digit: &str| format!("_studio/history/shop/objects/{}", digit.repeat(64));
    let put = |file: &str| world.files.put(&format!("{SHELF}/{file}"), "12345");
    for slug in ["binned", "on-a-branch"] {
        world.ok("create", json!({ "slug": slug }));
    }
    for file in ["_zips/a.zip", "_zips/b.pdf", "_zips/c-html/a.html", "_zips/on-a-branch.zip", &orphan("a")] {
        put(file);
    }
    let shown = review(&world);
    assert_eq!(column(&shown["items"], "name"), ["a.zip", "b.pdf", "c-html", "shop"]);

    world.ok("delete", json!({ "slug": "binned" }));
    ports::Files::remove(&*world.files, &ports::fakes::path(&format!("{SHELF}/on-a-branch"))).unwrap();
    for file in ["_zips/b.pdf", "_zips/c-html/notes.md", "_zips/d.zip", "_studio/.atelier-shredder/a", &orphan("b")] {
        put(file);
    }
    let mut expected = world.files.contents(SHELF);
    expected.remove("_zips/a.zip");
    assert_eq!(column(&confirm(&world, &shown)["items"], "name"), ["a.zip"]);
    assert_eq!(world.files.contents(SHELF), expected);
}

fn edit_often(world: &World, times: usize) {
    for number in 0..times {
        world.ok("write", json!({ "path": "css/style.css", "content": format!("a {{ order: {number} }}") }));
    }
}

#[test]
fn a_packed_history_still_restores_zips_and_keeps_its_variants() {
    let world = World::with_shop().for_person();
    let zip = || world.ok("zip", json!({})).get("path").map(|_| world.files.text(&format!("{SHELF}/_zips/shop.zip")));
    let (first, files, zipped) = (world.versions()[0]["id"].clone(), world.shop(), zip().unwrap());
    world.ok("variant_create", json!({ "variant": "bold" }));
    world.ok("write", json!({ "variant": "bold", "path": "notes.md", "content": "Bold" }));
    edit_often(&world, 10);
    let shown = review(&world);
    assert_eq!(column(&shown["items"], "kind"), ["history"]);
    assert!(confirm(&world, &shown)["freed"].as_u64().unwrap() > 0);
    assert_eq!(review(&world)["items"], json!([]));

    world.ok("snapshot_restore", json!({ "snapshotId": first }));
    assert_eq!((world.shop(), zip().unwrap()), (files, zipped));
    assert_eq!(world.ok("read", json!({ "variant": "bold", "path": "notes.md" }))["content"], "Bold");
    world.ok("variant_keep", json!({ "variant": "bold" }));
    assert_eq!(world.text("notes.md"), "Bold");
}

#[test]
fn a_history_is_packed_when_its_edits_pause_and_a_damaged_pack_is_named() {
    let mut world = World::with_shop();
    let packs = format!("{SHELF}/_studio/history/shop/packs");
    edit_often(&world, 50);
    assert!(world.files.contents(&packs).is_empty());
    world.by(ports::Actor::System, |world| world.ok("edits_settled", json!({ "root": SHELF, "folder": "shop" })));
    let (name, _) = world.files.contents(&packs).pop_first().unwrap();
    world.files.put(&format!("{packs}/{name}"), "rot");
    assert_has(&review(&world.for_person())["skipped"], &name);
}

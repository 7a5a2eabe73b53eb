use crate::world::*;
use serde_json::json;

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
    assert_eq!(world.ok("clean", json!({ "deletedBefore": cutoff, "confirm": true })), shown);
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

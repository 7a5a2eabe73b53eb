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

//! What the original Design Studio plugin left on the disk.

use crate::world::*;
use serde_json::{Value, json};

const FIRST: &str = "7c1e0000-0000-4000-8000-000000000001";
const TREE: &str = "d365f08343516c1099c77f5a454c8f0fd1099a6faff64bdc90f3128972b3b0a9";
const FILES: [(&str, &str, &str); 2] = [
    ("css/token.css", ":root{--bg:#000;}\n", "2402cc19d99fb47428c6219cc8bf09cf915acc635a52ffe0942ca593e40e76c1"),
    ("html/index.html", "<h1>Hi</h1>\n", "288b6b0fbcbf9aecff993cf61fc0d5aae8150eb7470c729d0b479bf98d99190f"),
];

fn original_design(world: &World, root: &str) {
    let store = format!("{root}/_studio/history/shop");
    for (path, text, hash) in FILES {
        world.files.put(&format!("{root}/shop/{path}"), text);
        world.files.put(&format!("{store}/objects/{hash}"), text);
    }
    let entries = FILES.map(|(path, text, hash)| json!({ "path": path, "hash": hash, "size": text.len() }));
    world
        .files
        .put(&format!("{store}/trees/{TREE}.json"), format!("{:#}", json!({ "version": 1, "entries": entries })));
    let node = json!({ "id": FIRST, "seq": 1, "at": "2026-01-02T03:04:05.000Z", "reason": "initial", "tree": TREE, "files": 2, "parent": null, "theirs": 1 });
    let index = json!({ "version": 1, "slug": "shop", "head": FIRST, "seq": 1, "snapshots": [node] });
    world.files.put(&format!("{store}/index.json"), format!("{index:#}"));
}

#[test]
fn its_history_opens_restores_and_continues() {
    for root in [SHELF, "/launch/temp_design_folder", "/work/temp_design_folder"] {
        let world = World::new();
        original_design(&world, root);
        assert_eq!(world.ok("list", json!({}))["designs"][0]["stamp"]["hash"], TREE, "{root}");
        assert_eq!(world.ok("snapshot_save", json!({}))["created"], false);

        world.ok("write", json!({ "path": "html/index.html", "content": "new" }));
        let saved = world.ok("snapshot_save", json!({}));
        assert_eq!([&saved["snapshot"]["seq"], &saved["snapshot"]["parent"]], [&json!(2), &json!(FIRST)]);
        world.ok("snapshot_restore", json!({ "snapshotId": FIRST }));
        assert_eq!(world.files.text(&format!("{root}/shop/html/index.html")).unwrap(), FILES[1].1);

        let index = world.files.text(&format!("{root}/_studio/history/shop/index.json")).unwrap();
        let index: Value = serde_json::from_str(&index).unwrap();
        assert_eq!(
            [&index["head"], &index["seq"], &index["snapshots"][0]["theirs"]],
            [&json!(FIRST), &json!(2), &json!(1)]
        );
    }
}

#[test]
fn reading_its_global_folder_changes_nothing_there() {
    let world = World::new().for_person();
    let root = "/launch/temp_design_folder";
    world.files.put(&format!("{root}/shop/html/index.html"), "<h1>Old</h1>");
    world.files.put(&format!("{root}/_studio/config.json"), r#"{"reviewStyle":"lenient"}"#);
    let before = world.files.contents(root);
    for name in ["list", "all", "library", "preview", "history", "page_list", "asset_list", "config"] {
        world.ok(name, json!({}));
    }
    world.ok("config_save", json!({ "patch": { "effort": "low" } }));
    assert_eq!(world.files.contents(root), before);
}

#[test]
fn its_registry_leads_to_workspaces_that_the_harness_has_forgotten() {
    let world = World::new();
    original_design(&world, "/old/design-studio");
    let registry =
        json!({ "designs": { "shop": { "root": "/old/design-studio" }, "gone": { "root": "/gone/design-studio" } } });
    world.files.put("/launch/temp_design_folder/_studio/design-registry.json", registry.to_string());
    assert_eq!(column(&world.ok("all", json!({}))["designs"], "path"), ["/old/design-studio/shop"]);
}

#[test]
fn a_cloned_design_appears_and_gets_a_first_version() {
    let world = World::new();
    world.put("html/index.html", "<h1>Cloned</h1>");
    assert_eq!(column(&world.ok("list", json!({}))["designs"], "slug"), ["shop"]);
    assert_eq!(world.ok("history", json!({}))["count"], 1);
}

#[test]
fn its_freeze_shows_with_what_has_drifted() {
    let world = World::new();
    original_design(&world, SHELF);
    let record = json!({ "schema": 1, "slug": "shop", "frozen": true, "at": "2026-01-02T04:00:00.000Z", "stamp": null, "finalSnapshot": FIRST, "implementation": "/work", "note": "" });
    world.files.put(&format!("{SHELF}/_studio/freeze/shop.json"), record.to_string());
    world.put("css/token.css", "changed");
    let listed = &world.ok("list", json!({}))["designs"][0];
    assert_eq!([&listed["frozen"], &listed["drift"]], [&json!(true), &json!(["css/token.css"])]);
}

//! Arguments as models send them.

use crate::world::*;
use ports::Code;
use serde_json::json;

#[test]
fn a_parameter_that_would_change_the_meaning_is_refused_with_the_way_forward() {
    let world = World::with_shop();
    let (before, first) = (world.shop(), world.versions()[0]["id"].clone());
    for (name, input, advice) in [
        ("delete", json!({ "path": "js/app.js" }), "asset_delete"),
        ("delete", json!({ "pageId": "cart" }), "page_delete"),
        ("delete", json!({ "target": "cart" }), "whole design"),
        ("write", json!({ "path": "js/app.js", "old": "a", "content": "b" }), "use edit"),
        ("write", json!({ "path": "js/app.js", "old_string": "a", "content": "b" }), "use edit"),
        ("snapshot_undo", json!({ "snapshotId": first }), "snapshot_restore"),
        ("zip", json!({ "url": "http://localhost:1" }), "does not take url"),
        ("history", json!({ "limit": "many" }), "limit must be a whole number"),
        ("audit", json!({ "device": "watch" }), "device must be one of: desktop, tablet, mobile."),
    ] {
        assert_has(world.refused(Code::InvalidArgument, name, input), advice);
    }
    assert_eq!(world.shop(), before);
    assert_has(&world.ok("list", json!({ "verbose": true }))["text"], "Ignored: verbose.");
}

#[test]
fn what_is_clearly_meant_is_corrected() {
    let world = World::with_shop();
    let (files, first) = (world.shop().len(), world.versions()[0]["id"].clone());
    for path in [
        "shop/css/style.css",
        "design-studio/shop/css/style.css",
        "./design-studio/shop/css/style.css",
        "/work/design-studio/shop/css/style.css",
    ] {
        world.ok("write", json!({ "path": path, "content": path }));
        assert_eq!((world.text("css/style.css").as_str(), world.shop().len()), (path, files));
    }
    world.refused(Code::InvalidPath, "write", json!({ "path": "design-studio/other/a.css", "content": "" }));
    world.put("js/app.js", "stays");
    world.ok("snapshot_restore", json!({ "snapshotId": first, "file": "css/style.css" }));
    assert!(world.text("js/app.js") == "stays" && world.text("css/style.css").contains("var("));
    assert_eq!(world.ok("history", json!({ "limit": "1" }))["snapshots"].as_array().unwrap().len(), 1);
}

#[test]
fn null_and_empty_values_mean_absent() {
    let world = World::with_shop();
    world.ok(
        "create",
        json!({ "slug": "blog", "from": "", "presetId": null, "sourcePath": "", "path": "", "limit": 0 }),
    );
    world.ok("audit", json!({ "pageId": null, "device": "", "click": null }));
    assert_eq!(world.ok("history", json!({ "limit": 0 }))["snapshots"].as_array().unwrap().len(), 1);
    world.ok("write", json!({ "path": "empty.txt", "content": "", "stamp": "", "old": null }));
    assert_eq!(world.text("empty.txt"), "");
}

#[test]
fn an_edit_matches_exact_text_across_mixed_line_ends() {
    let world = World::with_shop();
    world.put("a.css", "a\r\nb\nc\r\nd\n");
    world.ok("edit", json!({ "path": "a.css", "old": "b\nc\r\nd", "content": "b\nC\r\nd" }));
    assert_eq!(world.text("a.css"), "a\r\nb\nC\r\nd\n");
}

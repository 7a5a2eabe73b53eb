use crate::world::*;
use ports::{Code, Files, fakes::path};
use serde_json::json;
use std::io::{Cursor, Read};

#[test]
fn a_new_design_has_the_scaffold_a_first_version_and_no_problems() {
    let world = World::with_shop();
    let files: Vec<_> = world.shop().into_keys().collect();
    assert_eq!(
        files,
        ["css/style.css", "css/token.css", "design_prompts_forcoders.md", "html/index.html", "js/app.js"]
    );
    assert!(world.text("design_prompts_forcoders.md").starts_with("# Shop: brief"));
    assert!(world.shop().values().all(|text| !text.contains("TITLE")));
    assert_eq!(world.reasons(), ["initial"]);
    assert_has(world.files.text(&format!("{SHELF}/.gitignore")).unwrap(), "/_studio/*\n!/_studio/freeze/\n/_zips/");
    assert_eq!(world.for_person().ok("preview", json!({}))["bundle"]["problems"], json!([]));
}

#[test]
fn a_copy_has_the_files_and_a_history_of_its_own() {
    let world = World::with_shop();
    world.put("assets/首页 图.png", PNG);
    world.ok("create", json!({ "slug": "copy", "from": "shop" }));
    assert_eq!(world.files.contents(&format!("{SHELF}/copy")), world.shop());
    assert_eq!(world.ok("history", json!({ "slug": "copy" }))["count"], 1);
    world.refused(Code::AlreadyExists, "create", json!({}));
    world.refused(Code::UnknownDesign, "create", json!({ "slug": "other", "from": "nothing" }));
}

#[test]
fn two_workspaces_may_hold_one_slug() {
    let mut world = World::new();
    world.files.put("/other/README.md", "");
    let first = world.ok("create", json!({}));
    world.caller.folder = Some(path("/other"));
    assert_ne!(world.ok("create", json!({}))["url"], first["url"]);
    assert_eq!(column(&world.ok("list", json!({}))["designs"], "root"), ["/other/design-studio"]);
    assert_eq!(column(&world.ok("all", json!({}))["designs"], "root"), ["/other/design-studio", SHELF]);
    world.caller.folder = None;
    world.refused(Code::AmbiguousDesign, "history", json!({}));
}

#[test]
fn a_deleted_design_comes_back_with_its_history_and_a_namesake_gets_none_of_it() {
    let world = World::with_shop();
    world.put("html/index.html", "mine");
    world.ok("snapshot_save", json!({ "reason": "kept" }));
    let before = world.shop();
    world.ok("delete", json!({}));
    assert_eq!(world.ok("list", json!({}))["designs"], json!([]));

    world.ok("create", json!({}));
    assert_eq!(world.reasons(), ["initial"]);
    world.refused(Code::AlreadyExists, "undelete", json!({}));
    world.files.remove(&path(SHOP)).unwrap();
    world.ok("undelete", json!({}));
    assert_eq!((world.shop(), world.reasons()), (before, vec!["initial".into(), "kept".into()]));
    world.refused(Code::UnknownDesign, "undelete", json!({}));
}

#[test]
fn a_write_with_an_old_stamp_changes_nothing() {
    let world = World::with_shop();
    let stamp = world.ok("list", json!({}))["designs"][0]["stamp"].clone();
    let written = world.ok("write", json!({ "path": "a.txt", "content": "one", "stamp": stamp }));
    world.refused(Code::Changed, "write", json!({ "path": "a.txt", "content": "two", "stamp": stamp["hash"] }));
    assert_eq!(world.text("a.txt"), "one");
    assert_eq!(world.ok("list", json!({}))["designs"][0]["stamp"], written["stamp"]);
}

#[test]
fn a_write_first_records_an_outside_edit_that_it_would_destroy() {
    let world = World::with_shop();
    world.put("html/index.html", "by hand");
    world.ok("write", json!({ "path": "html/index.html", "content": "by the agent" }));
    world.ok("snapshot_undo", json!({}));
    assert_eq!(world.ok("read", json!({ "path": "html/index.html" }))["content"], "by hand");
    world.ok("snapshot_redo", json!({}));
    assert_eq!(world.text("html/index.html"), "by the agent");
}

#[test]
fn the_zip_is_compressed_reproducible_and_holds_only_the_design() {
    let world = World::with_shop();
    world.put("assets/首页 图.txt", "same ".repeat(10_000));
    for left_out in ["EDIT_REQUEST.md", "assets/images/preview-17.png", "css/.DS_Store"] {
        world.put(left_out, "x");
    }
    let zip = || world.files.read(&path(world.ok("zip", json!({}))["path"].as_str().unwrap())).unwrap();
    let first = zip();
    world.put("js/app.js", world.text("js/app.js"));
    assert_eq!(zip(), first);
    assert!(first.len() < 10_000);

    let mut archive = zip::ZipArchive::new(Cursor::new(first)).unwrap();
    assert_eq!(archive.len(), 6);
    let mut text = String::new();
    archive.by_name("shop/assets/首页 图.txt").unwrap().read_to_string(&mut text).unwrap();
    assert_eq!(text, "same ".repeat(10_000));
}

#[test]
fn open_and_reveal_reach_the_desktop_only_from_this_machine() {
    let mut world = World::with_shop();
    let url = world.ok("open", json!({}))["url"].as_str().unwrap().to_owned();
    world.ok("reveal", json!({}));
    world.caller.remote = true;
    for action in ["open", "reveal", "config"] {
        world.refused(Code::Forbidden, action, json!({}));
    }
    assert!(url.starts_with("http://127.0.0.1:1/design-studio/shop/html/index.html?w="));
    assert_eq!(*world.harness.launched.borrow(), [url, format!("{SHELF}/_zips/shop.zip")]);
}

#[test]
fn an_edit_replaces_one_place_and_keeps_the_files_line_ends() {
    let world = World::with_shop();
    world.put("a.css", "\u{feff}a {\r\n  top: 0;\r\n}\r\nb { top: 0 }");
    world.refused(Code::InvalidArgument, "edit", json!({ "path": "a.css", "old": "top: 0", "content": "" }));
    world.refused(Code::NotFound, "edit", json!({ "path": "a.css", "old": "left", "content": "" }));
    world.ok("edit", json!({ "path": "A.css", "old": "{\n  top: 0;", "content": "{\n  top: 1px;" }));
    assert_eq!(world.text("a.css"), "\u{feff}a {\r\n  top: 1px;\r\n}\r\nb { top: 0 }");
}

#[test]
fn two_deleted_designs_of_one_name_can_be_told_apart_and_both_come_back() {
    let world = World::with_shop().for_person();
    world.ok("page_create", json!({ "pageId": "cart" }));
    world.ok("delete", json!({}));
    world.ok("create", json!({}));
    world.ok("delete", json!({}));
    let trash = world.ok("library", json!({}))["shelves"][0]["trash"].clone();
    assert_eq!([column(&trash, "pages"), column(&trash, "versions")], [["1", "2"], ["1", "2"]]);
    assert_eq!(trash[1]["lastChange"]["cause"], json!({ "kind": "pageAdded", "name": "Cart" }));
    world.ok("undelete", json!({}));
    world.ok("undelete", json!({ "name": "first-shop" }));
    assert_eq!(world.ok("history", json!({ "slug": "first-shop" }))["count"], 2);
}

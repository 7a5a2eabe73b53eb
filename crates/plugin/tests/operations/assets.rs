use crate::world::*;
use ports::Code;
use serde_json::json;

#[test]
fn an_upload_is_typed_by_its_content_and_stored_once() {
    let world = World::with_shop();
    let asset = world.upload("首页 图.jpg", PNG).unwrap()["asset"].clone();
    assert_eq!(
        json!([asset["path"], asset["mime"], asset["width"], asset["height"]]),
        json!(["assets/images/首页 图.png", "image/png", 3, 2])
    );
    let again = world.upload("other.png", PNG).unwrap();
    assert_eq!([&again["created"], &again["asset"]["path"]], [&json!(false), &asset["path"]]);
    let namesake = world.upload("首页 图.PNG", &[PNG, b"more"].concat()).unwrap();
    assert_has(&namesake["asset"]["path"], "首页 图-");
    assert_eq!(world.ok("asset_list", json!({}))["assets"].as_array().unwrap().len(), 2);
}

#[test]
fn an_empty_oversized_or_false_upload_says_so() {
    let world = World::with_shop();
    let before = world.shop();
    assert_has(world.upload("a.png", b"").unwrap_err(), "a.png is empty");
    assert_has(world.upload("a.bin", &vec![1; (100 << 20) + 1]).unwrap_err(), "the limit is 100 MB");
    assert_has(world.upload("a.png", b"<html>Not found").unwrap_err(), "named like image/png but is not one");
    assert_has(world.refused(Code::InvalidArgument, "asset_upload", json!({ "dataUrl": "a.png" })), "asset_import");
    assert_eq!(world.shop(), before);
}

#[test]
fn a_font_brings_its_face_and_takes_it_away() {
    let world = World::with_shop();
    let tokens = world.text("css/token.css");
    let added = world.upload("Fraunces-BoldItalic.woff2", b"wOF2\0\x01\0\0 and the rest").unwrap();
    assert_eq!(added["fontFamily"], "Fraunces");
    assert_has(world.text("css/token.css"), "@font-face");
    assert_eq!(world.ok("asset_delete", json!({ "path": added["asset"]["path"] }))["usages"], json!([]));
    assert_eq!(world.text("css/token.css"), tokens);
}

#[test]
fn a_delete_says_where_the_asset_was_used_and_can_be_undone() {
    let world = World::with_shop();
    world.upload("a b.png", PNG).unwrap();
    world.put("css/style.css", "\n\nbody { background: url(../assets/images/a%20b.png) }");
    let before = world.shop();
    let removed = world.ok("asset_delete", json!({ "path": "assets/images/a b.png" }));
    assert_eq!(removed["usages"], json!([{ "file": "css/style.css", "line": 3 }]));
    world.ok("snapshot_undo", json!({}));
    assert_eq!(world.shop(), before);
    world.refused(Code::InvalidPath, "asset_delete", json!({ "path": "html/index.html" }));
}

#[test]
fn importing_from_outside_the_workspace_needs_the_users_yes() {
    let world = World::with_shop();
    world.files.put("/elsewhere/a.png", PNG);
    world.files.link("/work/link.png", "/elsewhere/a.png");
    world.refused(Code::Unavailable, "asset_import", json!({ "sourcePath": "../elsewhere/a.png" }));
    world.harness.answer.replace(Some(1));
    world.refused(Code::Forbidden, "asset_import", json!({ "sourcePath": "link.png" }));
    assert!(!world.files.reads.borrow().iter().any(|file| file.as_str().ends_with(".png")));
    world.harness.answer.replace(Some(0));
    assert_eq!(world.ok("asset_import", json!({ "sourcePath": "link.png" }))["created"], true);

    world.files.put("/work/inside.txt", "text");
    world.ok("asset_import", json!({ "sourcePath": "inside.txt" }));
    assert_eq!(world.harness.questions.borrow().len(), 3);
}

#[test]
fn listing_rereads_only_what_changed_even_after_a_restart() {
    let mut world = World::with_shop();
    world.put("assets/a.png", PNG);
    world.put("assets/b.png", [PNG, b"b"].concat());
    world.clock.advance(60_000.0);
    world.ok("asset_list", json!({}));
    world.restart();
    world.put("assets/b.png", [PNG, b"c"].concat());
    world.files.reads.take();
    world.ok("asset_list", json!({}));
    let mut read: Vec<_> =
        world.files.reads.take().iter().filter_map(|file| Some(file.as_str().strip_prefix(SHOP)?.to_owned())).collect();
    read.dedup();
    assert_eq!(read, ["/assets/b.png"]);
}

#[test]
fn a_cut_manifest_is_rebuilt_with_the_alt_text_that_survives() {
    let world = World::with_shop();
    world.send("asset_upload", json!({ "name": "a.png", "alt": "A door" }), Some(PNG)).unwrap();
    world.upload("b.txt", b"text").unwrap();
    let whole = world.text("assets/assets.json");
    world.put("assets/assets.json", &whole[..whole.len() - 30]);
    assert_eq!(column(&world.ok("asset_list", json!({}))["assets"], "alt"), ["null", "A door"]);
    assert_eq!(world.files.contents(&format!("{SHELF}/_studio/damaged")).len(), 1);
}

#[test]
fn icons_join_one_sprite_and_unknown_names_get_near_ones() {
    let world = World::with_shop();
    let first = world.ok("asset_icons", json!({ "names": ["ArrowRight", "serch", "find"] }));
    assert_eq!(first["suggestions"], json!({ "find": ["search"], "serch": ["search"] }));
    world.ok("asset_icons", json!({ "names": ["arrow-right", "search"] }));
    let sprite = world.text("assets/icons.svg");
    assert_eq!([sprite.matches("<symbol").count(), sprite.matches("ISC").count()], [2, 1]);
}

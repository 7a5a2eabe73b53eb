//! What holds for every operation that changes a design.

use crate::world::*;
use plugin::{Effect, OPERATIONS};
use ports::Code;
use serde_json::{Value, json};

pub fn serve_library(world: &World) {
    world.network.serve("https://cdn.example/a.js", "text/javascript", "1");
}

/// A design on which every change below can succeed.
pub fn furnished() -> World {
    let world = World::with_shop().for_person();
    world.files.put("/work/logo.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
    serve_library(&world);
    world.put("html/index.html", "<h1>Old</h1><script src='https://cdn.example/a.js'></script>");
    world.ok("preset_save", json!({ "preset": { "id": "acme", "name": "Acme", "colors": { "bg": "#fff" } } }));
    world.upload("a.png", PNG).unwrap();
    world.ok("state_save", json!({ "state": "empty" }));
    world.ok("variant_create", json!({ "variant": "bold" }));
    world.ok("write", json!({ "variant": "bold", "path": "css/bold.css", "content": "h1 { font-weight: 900 }" }));
    world.ok("page_create", json!({ "pageId": "cart" }));
    world.ok("page_create", json!({ "pageId": "help" }));
    world.ok("snapshot_undo", json!({}));
    world
}

/// A new row in the table fails here until it is given an input.
pub fn input_for(world: &World, name: &str) -> Value {
    let ids = column(&world.ok("history", json!({}))["snapshots"], "id");
    let hash = world.ok("preview", json!({}))["hash"].clone();
    match name {
        "delete" | "undo" | "redo" | "snapshot_undo" | "snapshot_redo" | "make_local" => json!({}),
        "write" => json!({ "path": "html/index.html", "content": "new" }),
        "edit" => json!({ "path": "html/index.html", "old": "Old", "content": "New" }),
        "agent" => json!({ "message": "Hello" }),
        "agent_request" => json!({ "message": "Hello", "details": "In the heading" }),
        "snapshot_restore" => json!({ "snapshotId": ids[0] }),
        "revert" => json!({ "before": ids[ids.len() - 3], "after": ids[ids.len() - 2] }),
        "page_create" => json!({ "pageId": "new" }),
        "page_rename" => json!({ "pageId": "cart", "name": "Basket" }),
        "state_save" => json!({ "state": "loading" }),
        "state_delete" => json!({ "state": "empty" }),
        "device_save" => json!({ "device": "mobile" }),
        "fix_apply" => json!({ "rule": "spill", "path": "html/index.html", "old": "Old", "content": "New" }),
        "fix_commit" => {
            let tag = json!({ "file": "html/index.html", "isInScript": false, "position": 0 });
            let edits = json!([{ "kind": "style", "tag": tag, "property": "min-width", "value": "0" }]);
            let candidate = json!({ "edits": edits, "range": { "from": 0 }, "edges": [], "styled": [], "changesColour": false, "truncates": false });
            let fix = json!({ "id": "a", "title": "A", "label": "h1", "change": "", "candidate": candidate, "mayMove": { "from": 0 }, "view": 0 });
            json!({ "basis": world.ok("fix_plan", json!({}))["basis"], "fixes": [fix], "leftOut": [] })
        }
        "page_delete" => json!({ "pageId": "cart" }),
        "asset_upload" => json!({ "dataUrl": "data:text/plain,hello", "name": "a.txt" }),
        "asset_import" => json!({ "sourcePath": "logo.svg" }),
        "asset_delete" | "set_alt" => json!({ "path": "assets/images/a.png", "alt": "A" }),
        "asset_icons" => json!({ "names": ["search"] }),
        "style_apply" => json!({ "styleId": "brutalism", "scope": "page" }),
        "preset_apply" => json!({ "presetId": "acme" }),
        "tokens_import" => json!({ "content": "---\ncolors: { primary: red }\n---\n" }),
        "tokens_darken" => {
            world.ok("style_apply", json!({ "styleId": "brutalism" }));
            json!({})
        }
        "style_clear" => {
            world.ok("style_apply", json!({ "styleId": "brutalism", "pageId": "cart" }));
            json!({ "pageId": "cart" })
        }
        "tokens_set" => json!({ "values": { "--radius": "2px" } }),
        "retype" => {
            let address = json!({ "after": 0, "text": "Old", "occurrence": 0 });
            json!({ "places": [{ "page": "html/index.html", "hash": hash, "address": address }], "text": "New" })
        }
        "element_style" => json!({ "selector": "h1", "styles": { "color": "red" } }),
        "element_commit" => {
            let basis = world.ok("preview", json!({ "editing": true }))["rules"][1].clone();
            let elements = json!([{ "source": 0, "tag": "h1", "classes": [] }]);
            let matched =
                json!({ "elements": elements, "matches": [], "node": 0, "inline": [], "width": 1, "dark": false });
            let tried =
                json!([{ "values": [{ "before": "blue", "wanted": "red", "after": "red" }], "display": "block" }]);
            json!({ "page": "html/index.html", "basis": basis, "matched": matched, "styles": { "color": "red" }, "reach": "element", "tried": tried })
        }
        "element_edit" => {
            json!({ "page": "html/index.html", "hash": hash, "source": 0, "edit": { "kind": "duplicate" } })
        }
        "variant_create" => json!({ "variant": "calm" }),
        "variant_keep" | "variant_delete" => json!({ "variant": "bold" }),
        "variant_discard" => json!({ "variants": ["bold"] }),
        "variant_undo" => json!({ "variant": "bold", "redo": false }),
        "variant_styles" => json!({ "styles": [["brutalism", "A"], ["neumorphism", "B"]] }),
        "edit_request" => pinned(world, "Bigger"),
        _ => panic!("{name} needs an input here"),
    }
}

/// The input of `edit_request`, with one pin on the first element.
pub fn pinned(world: &World, note: &str) -> Value {
    let hash = world.ok("preview", json!({}))["hash"].clone();
    let anchor = json!({ "tag": "h1", "id": "", "classes": [], "text": "Old", "context": "", "path": [], "siblings": 1, "twins": 1 });
    let rect = json!({ "x": 0, "y": 0, "w": 1, "h": 1 });
    let element = json!({ "anchor": anchor, "source": 0, "generated": false, "rect": rect, "cssPath": "h1", "snippet": "", "styles": [], "hierarchy": [] });
    json!({ "pins": [{ "page": "html/index.html", "hash": hash, "device": "desktop", "element": element, "note": note }] })
}

/// These find nothing to change without a real browser. `fix_commit` writes a design as `fix` does, and
/// `tokens_darken` as `tokens_adopt` does.
const NEED_A_BROWSER: [&str; 3] = ["fix", "mcp_fix", "tokens_adopt"];

pub fn changes() -> impl Iterator<Item = &'static str> {
    let all = OPERATIONS.iter().filter(|operation| operation.effect == Effect::Changes);
    all.map(|operation| operation.name).filter(|name| !NEED_A_BROWSER.contains(name))
}

#[test]
fn a_freeze_and_a_read_only_conversation_refuse_the_changes_that_need_a_browser() {
    let mut world = furnished();
    world.caller.read_only = true;
    world.refused(Code::ReadOnly, "fix", json!({}));
    world.refused(Code::ReadOnly, "tokens_adopt", json!({}));
    world.caller.read_only = false;
    world.files.put(&format!("{SHELF}/_studio/freeze/shop.json"), r#"{"schema":1,"frozen":true}"#);
    world.refused(Code::Frozen, "fix", json!({}));
    world.refused(Code::Frozen, "tokens_adopt", json!({}));
}

#[test]
fn a_freeze_and_a_read_only_conversation_refuse_every_change() {
    for name in changes() {
        let mut world = furnished();
        let (input, before) = (input_for(&world, name), world.shop());
        let record = format!("{SHELF}/_studio/freeze/shop.json");
        world.files.put(&record, r#"{"schema":1,"frozen":true,"implementation":"/work/app"}"#);
        assert_has(world.refused(Code::Frozen, name, input.clone()), "/work/app");
        world.files.put(&record, r#"{"frozen":tr"#);
        world.refused(Code::Frozen, name, input.clone());
        world.files.put(&record, r#"{"frozen":false}"#);
        world.caller.read_only = true;
        world.refused(Code::ReadOnly, name, input.clone());
        assert_eq!(world.shop(), before, "{name}");

        world.caller.read_only = false;
        world.ok(name, input);
        // The fake agent only talks, and a variant changes the design only when it is kept.
        let leaves_files = name.starts_with("agent") || (name.starts_with("variant_") && name != "variant_keep");
        assert_eq!(world.shop() == before, leaves_files, "{name}");
    }
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let world = World::with_shop();
    world.files.put("/secret/key", "secret");
    world.files.link(&format!("{SHOP}/out"), "/secret");
    world.files.link(&format!("{SHELF}/linked"), "/secret");
    world.put("image.png", PNG);
    let before = [world.shop(), world.files.contents("/secret")];
    for (code, name, input, cause) in [
        (Code::InvalidSlug, "create", json!({ "slug": "../x" }), "lower-case"),
        (Code::UnknownDesign, "zip", json!({ "slug": "shoq" }), "Here are: shop"),
        (Code::PathEscapes, "read", json!({ "slug": "linked", "path": "key" }), "is a link"),
        (Code::PathEscapes, "read", json!({ "path": "out/key" }), "link"),
        (Code::PathEscapes, "write", json!({ "path": "out/new", "content": "" }), "link"),
        (Code::InvalidPath, "write", json!({ "path": "../other/a", "content": "" }), "invalid path"),
        (Code::InvalidPath, "write", json!({ "path": "/etc/a", "content": "" }), "invalid path"),
        (Code::InvalidPath, "read", json!({ "path": "css" }), "folder"),
        (Code::NotText, "read", json!({ "path": "image.png" }), "UTF-8"),
        (Code::NotFound, "read", json!({ "path": "index.html" }), "html/index.html"),
        (Code::InvalidArgument, "write", json!({ "path": "a", "content": 5 }), "content must be a string."),
        (Code::InvalidArgument, "write", json!({ "path": "a" }), "content is required."),
        (Code::UnknownSnapshot, "snapshot_restore", json!({ "snapshotId": "nope" }), "nope"),
        (Code::UnknownAction, "design_studio", json!({ "action": "preview" }), "The actions are"),
        (Code::Forbidden, "preview", json!({}), "not available"),
        (Code::InvalidArgument, "help", json!({ "topic": "x" }), "charts"),
    ] {
        assert_has(world.refused(code, name, input), cause);
    }
    assert_eq!([world.shop(), world.files.contents("/secret")], before);
}

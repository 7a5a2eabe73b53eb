use crate::world::*;
use ports::{Actor, Code, fakes::Fault};
use serde_json::{Value, json};
use std::io::Read;

const HANDOFF: &str = "/work/design-studio/_zips/shop-handoff";

fn listed(world: &World) -> Value {
    world.ok("list", json!({}))["designs"][0].clone()
}

#[test]
fn the_handoff_and_the_zip_come_from_the_frozen_snapshot_and_drift_can_be_put_back() {
    let world = World::with_shop().for_person();
    let before = world.shop();
    assert_eq!(world.ok("freeze", json!({ "implementation": "app", "note": "```\n# Hi" }))["path"], HANDOFF);
    let handoff = world.files.contents(HANDOFF);
    for name in [
        "BRIEF.md",
        "AUDIT.md",
        "tokens/DESIGN.md",
        "tokens/shadcn.css",
        "captures/index.tablet.png",
        "mockup/js/app.js",
    ] {
        assert!(handoff.contains_key(name), "{name}");
    }
    assert_has(&handoff["README.md"], "````text\n```\n# Hi\n````");
    for name in ["snapshot", "audit", "review", "zip", "open", "export_html", "history", "asset_list", "page_list"] {
        world.ok(name, json!({}));
    }
    assert_eq!(world.shop(), before);

    world.put("js/app.js", "drifted");
    assert_eq!(listed(&world)["drift"], json!(["js/app.js"]));
    let zip = ports::fakes::path(world.ok("zip", json!({}))["path"].as_str().unwrap());
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(ports::Files::read(&*world.files, &zip).unwrap())).unwrap();
    let mut script = String::new();
    zip.by_name("shop/js/app.js").unwrap().read_to_string(&mut script).unwrap();
    assert_eq!(script, before["js/app.js"]);
    assert!(zip.by_name("shop/_handoff/README.md").is_ok());
    world.ok("undrift", json!({}));
    assert_eq!((world.shop(), &listed(&world)["drift"]), (before, &json!([])));
}

#[test]
fn only_a_person_thaws_and_a_second_freeze_says_what_changed() {
    let world = World::with_shop();
    world.browser.is_missing.set(true);
    assert_has(
        &world.ok("freeze", json!({}))["text"],
        "The captures and the audit of html/index.html: On desktop: No browser.",
    );
    world.refused(Code::Unavailable, "unfreeze", json!({ "confirm": true }));
    world.harness.answer.replace(Some(1));
    world.refused(Code::Forbidden, "unfreeze", json!({ "confirm": true }));
    assert_eq!(listed(&world)["freeze"]["implementation"], "/work");
    world.harness.answer.replace(Some(0));
    world.ok("unfreeze", json!({}));
    world.ok("write", json!({ "path": "js/app.js", "content": "second\n" }));
    world.ok("freeze", json!({}));
    assert_has(&world.files.contents(HANDOFF)["CHANGES.md"], "+second");
}

#[test]
fn a_full_disk_or_a_kill_leaves_it_frozen_whole_or_not_at_all() {
    let faults: [fn(usize) -> Fault; 2] = [|step| Fault::Once(step, "ENOSPC"), Fault::Killed];
    for fault in faults {
        for step in 0.. {
            let mut world = World::with_shop();
            world.files.fault.set(Some(fault(step)));
            let result = world.send("freeze", json!({}), None);
            let was_reached = matches!(world.files.fault.get(), None | Some(Fault::Killed(0)));
            world.restart();
            assert_eq!(listed(&world)["frozen"], result.is_ok(), "{:?}", fault(step));
            if result.is_ok() {
                assert!(world.files.contents(HANDOFF).contains_key("README.md"));
                assert!(world.files.contents(SHELF).contains_key("_zips/shop.zip"));
            }
            if !was_reached {
                break;
            }
        }
    }
}

#[test]
fn the_harnesss_file_tools_are_denied_however_the_path_is_spelled() {
    let mut world = World::with_shop();
    world.ok("create", json!({ "slug": "shop-2" }));
    world.ok("freeze", json!({ "implementation": "/work/app" }));
    world.files.link("/work/alias", SHOP);
    world.restart();
    world.caller.actor = Actor::System;
    let denial = |path: &str| world.ok("check_write", json!({ "paths": ["README.md", path] }))["denial"].clone();
    for path in [
        "design-studio/shop/a",
        "./x/../design-studio//SHOP/new/b",
        "alias/css/new.css",
        "/work/design-studio/_studio/freeze/shop.json",
    ] {
        assert_has(denial(path), "/work/app");
    }
    for path in ["design-studio/shop-2/a", "app/shop/a"] {
        assert!(denial(path).is_null(), "{path}");
    }
}

#[test]
fn verify_refuses_what_it_cannot_compare() {
    let world = World::with_shop();
    world.refused(Code::NothingToDo, "verify", json!({ "sourcePath": "a.html" }));
    world.ok("freeze", json!({ "implementation": "app" }));
    assert_has(world.refused(Code::NotFound, "verify", json!({ "sourcePath": "a.html" })), "/work/app does not exist");
    world.files.put("/work/app/a.html", "");
    assert_has(world.refused(Code::NotFound, "verify", json!({ "sourcePath": "../README.md" })), "has no file");
    for url in [
        "http://example.invalid/",
        "http://localhost:80@example.invalid/",
        "http://127.0.0.1.example.invalid/",
        "file:///localhost/",
    ] {
        assert_has(world.refused(Code::Forbidden, "verify", json!({ "url": url })), "not on this machine");
    }
    for url in ["https://[::1]/", "http://127.0.0.2/"] {
        assert_has(world.refused(Code::Unavailable, "verify", json!({ "url": url })), "status 404");
    }
    world.refused(Code::InvalidArgument, "verify", json!({}));
}

//! What people on Windows bring: backslashes, names that their disks refuse, and line ends that git has changed.

use crate::world::*;
use ports::{Actor, Code, Files, fakes::path};
use serde_json::{Value, json};

const UNPORTABLE: [&str; 9] =
    ["nul.css", "css/a:b.css", "css/a.css.", "css/a.css ", "aux/a.css", "new./a.css", "COM1.tar.gz", "a?.js", "a\tb"];
const RECORD: &str = "/work/design-studio/_studio/freeze/shop.json";

fn denial(world: &mut World, file: &str) -> Value {
    world.by(Actor::System, |world| world.ok("check_write", json!({ "paths": [file] }))["denial"].clone())
}

#[test]
fn a_backslash_separates_folders_wherever_a_path_is_given() {
    let world = World::with_shop();
    for path in [r"css\a.css", r".\css\a.css", r"shop\css\a.css", r"design-studio\shop\css/a.css"] {
        world.ok("write", json!({ "path": path, "content": "a {}" }));
        world.ok("edit", json!({ "path": path, "old": "a", "content": "b" }));
        assert_eq!(world.ok("read", json!({ "path": path }))["content"], "b {}");
        assert_eq!(world.text("css/a.css"), "b {}");
    }
    world.ok("page_create", json!({ "pageId": "cart" }));
    assert_has(&world.ok("open", json!({ "pageId": r"pages\cart.html" }))["url"], "pages/cart.html");
    for path in [r"..\other\a.css", r"css\..\..\a.css", r"\etc\a.css", r"design-studio\other\a.css"] {
        world.refused(Code::InvalidPath, "write", json!({ "path": path, "content": "a" }));
    }
}

#[test]
fn a_file_with_a_backslash_in_its_name_is_not_taken_for_another() {
    let world = World::with_shop();
    let files = world.ok("list", json!({}))["designs"][0]["files"].clone();
    world.put(r"css\style.css", "stray");
    assert_eq!(world.ok("list", json!({}))["designs"][0]["files"], files);
    let zip = world.files.read(&path(world.ok("zip", json!({}))["path"].as_str().unwrap())).unwrap();
    let zip = zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap();
    assert_eq!(zip.file_names().map(Result::unwrap).find(|name| name.contains('\\')), None);
}

#[test]
fn nothing_new_gets_a_name_that_windows_cannot_hold() {
    let mut world = World::with_shop();
    world.ok("variant_create", json!({ "variant": "bold" }));
    let before = world.shop();
    for path in UNPORTABLE {
        assert_has(world.refused(Code::InvalidPath, "write", json!({ "path": path, "content": "a" })), "Windows");
        world.refused(Code::InvalidPath, "write", json!({ "path": path, "content": "a", "variant": "bold" }));
        assert_has(denial(&mut world, &format!("design-studio/shop/{path}")), "Windows");
    }
    assert_has(world.refused(Code::InvalidPath, "page_create", json!({ "pageId": "aux" })), "Windows");
    let twin = json!({ "path": "css/Style.css", "content": "a" });
    assert_has(world.refused(Code::AlreadyExists, "write", twin), "css/style.css");
    assert_eq!(world.shop(), before);

    world.ok("delete", json!({}));
    for slug in ["con", "nul", "com1", "lpt9"] {
        assert_has(world.refused(Code::InvalidSlug, "create", json!({ "slug": slug })), "Windows");
        world.refused(Code::InvalidSlug, "undelete", json!({ "name": slug }));
        let preset = json!({ "id": slug, "name": "A", "colors": { "bg": "#fff" } });
        world.refused(Code::InvalidSlug, "preset_save", json!({ "preset": preset }));
    }
    world.ok("create", json!({ "slug": "console" }));
}

#[test]
fn what_already_has_such_a_name_is_still_opened_changed_and_brought_back() {
    let mut world = World::new();
    world.files.put(&format!("{SHELF}/con/html/index.html"), "<h1>Mine</h1>");
    for path in UNPORTABLE {
        world.files.put(&format!("{SHELF}/con/{path}"), "old");
        assert_eq!(world.ok("read", json!({ "slug": "con", "path": path }))["content"], "old");
        world.ok("write", json!({ "slug": "con", "path": path, "content": "new" }));
        assert!(denial(&mut world, &format!("design-studio/con/{path}")).is_null(), "{path}");
    }
    world.ok("write", json!({ "slug": "con", "path": "aux/b.css", "content": "new" }));
    let before = world.files.contents(&format!("{SHELF}/con"));
    world.ok("delete", json!({ "slug": "con" }));
    world.ok("undelete", json!({ "slug": "con" }));
    assert_eq!(world.files.contents(&format!("{SHELF}/con")), before);
}

#[test]
fn the_freeze_guard_takes_a_name_as_windows_does_and_fails_closed() {
    let mut world = World::with_shop();
    world.ok("freeze", json!({}));
    for file in ["shop./a", "shop /a", "shop::$INDEX_ALLOCATION/a", "_studio/freeze/shop.json::$DATA"] {
        assert_has(denial(&mut world, &format!("design-studio/{file}")), "DESIGN FROZEN");
    }
    for file in ["//work/design-studio/shop/a", "//./work/design-studio/shop/a"] {
        assert_has(denial(&mut world, file), "DESIGN FROZEN");
    }
    // A record that cannot be read at all.
    world.files.remove(&path(RECORD)).unwrap();
    world.files.put(&format!("{RECORD}/a"), "");
    world.caller.actor = Actor::System;
    assert!(world.send("check_write", json!({ "paths": ["design-studio/shop/a"] }), None).is_err());
}

/// Gives each text file LF or CRLF, by the bits of `choice`.
fn set_line_ends(world: &World, choice: u32) {
    for (bit, (file, text)) in world.shop().into_iter().enumerate() {
        let end = if choice >> bit & 1 == 1 { "\r\n" } else { "\n" };
        world.put(&file, text.replace("\r\n", "\n").replace('\n', end));
    }
}

/// What git carries: the design and its freeze record.
fn clone_of(world: &World) -> World {
    let clone = World::new().for_person();
    world.shop().iter().for_each(|(file, text)| clone.put(file, text));
    clone.files.put(RECORD, world.files.text(RECORD).unwrap().replace('\n', "\r\n"));
    // So that the clone's versions have ids of their own.
    clone.clock.advance(86_400_000.0);
    (0..100).for_each(|_| drop(ports::Clock::unique_id(&*clone.clock)));
    clone
}

fn drift(world: &World) -> Value {
    let status = world.ok("freeze_standing", json!({}));
    assert_eq!(status["problem"], Value::Null);
    status["drift"].clone()
}

#[test]
fn line_ends_are_no_drift_in_any_clone_and_a_real_change_is() {
    let (all_lf, all_crlf) = (0, u32::MAX);
    for (frozen_with, cloned_with) in [(all_lf, all_crlf), (all_crlf, all_lf), (0b10101, all_crlf), (0b110, 0b1011)] {
        let world = World::with_shop().for_person();
        set_line_ends(&world, frozen_with);
        world.ok("freeze", json!({ "implementation": "." }));
        let clone = clone_of(&world);
        for copy in [&clone, &world] {
            set_line_ends(copy, cloned_with);
            assert_eq!(drift(copy), json!([]));
            for action in ["zip", "export_html"] {
                copy.ok(action, json!({}));
            }
            copy.ok("tokens_export", json!({ "format": "dtcg" }));
            copy.put("css/style.css", copy.text("css/style.css") + "\r\n");
            assert_eq!(drift(copy), json!(["css/style.css"]));
            copy.ok("undrift", json!({}));
            assert_eq!(drift(copy), json!([]));
        }
    }
}

/// A design with `extra` more sheets and these line ends, and with a record as release 0.2.0 wrote it.
fn frozen_by_earlier_release(extra: usize, line_ends: u32) -> World {
    let world = World::with_shop().for_person();
    for number in 0..extra {
        world.put(&format!("css/{number}.css"), "a {}\nb {}\n");
    }
    set_line_ends(&world, line_ends);
    world.ok("freeze", json!({}));
    let mut record: Value = serde_json::from_str(&world.files.text(RECORD).unwrap()).unwrap();
    record.as_object_mut().unwrap().remove("hashWithLf").unwrap();
    world.files.put(RECORD, record.to_string());
    world
}

#[test]
fn a_record_from_an_earlier_release_holds_whatever_the_line_ends_were_and_are() {
    let to_twelve = 12 - World::with_shop().shop().len();
    let few = [0, u32::MAX, 0b1, 0b110, 0b10101].map(|frozen_with| (0, frozen_with));
    let many = [(to_twelve, 0b1111_1100_0000), (20, u32::MAX), (20, 0b1_0100), (20, !0b1_0100)];
    for (extra, frozen_with) in few.into_iter().chain(many) {
        let world = frozen_by_earlier_release(extra, frozen_with);
        for now_with in [frozen_with, 0, u32::MAX] {
            let clone = clone_of(&frozen_by_earlier_release(extra, frozen_with));
            for copy in [&clone, &world] {
                set_line_ends(copy, now_with);
                assert_eq!(drift(copy), json!([]), "{extra} more, from {frozen_with:b} to {now_with:b}");
                copy.ok("zip", json!({}));
                copy.refused(Code::Frozen, "write", json!({ "path": "a.css", "content": "a" }));
            }
        }
    }
}

#[test]
fn with_such_a_record_a_real_change_is_still_seen() {
    let world = frozen_by_earlier_release(0, 0b101);
    let (edited_later, edited_before) = (clone_of(&world), clone_of(&world));
    set_line_ends(&edited_later, 0);
    assert_eq!(drift(&edited_later), json!([]));
    for copy in [&edited_later, &edited_before] {
        copy.put("css/style.css", "a {}\n");
    }
    assert_eq!(drift(&edited_later), json!(["css/style.css"]));
    edited_before.refused(Code::Changed, "zip", json!({}));
}

#[test]
fn a_clone_with_other_text_or_other_binary_bytes_is_not_the_frozen_design() {
    for (frozen, cloned) in [("a\n", "b\r\n"), ("a\n", "a\r"), ("\0a\n", "\0a\r\n")] {
        let world = World::with_shop().for_person();
        world.put("assets/a.bin", frozen);
        world.ok("freeze", json!({}));
        let clone = clone_of(&world);
        clone.put("assets/a.bin", cloned);
        clone.refused(Code::Changed, "zip", json!({}));
        world.put("assets/a.bin", cloned);
        assert_eq!(drift(&world), json!(["assets/a.bin"]));
    }
}

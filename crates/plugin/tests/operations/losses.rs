//! Ways in which work could be lost or blocked.

use crate::world::*;
use history::{Digest, Tree, TreeEntry};
use ports::{Code, DesignPath, Files, fakes::path};
use serde_json::{Value, json};

const STORE: &str = "/work/design-studio/_studio/history/shop";

fn zipped(world: &World) -> (Vec<String>, Value) {
    let result = world.ok("zip", json!({}));
    let bytes = world.files.read(&path(result["path"].as_str().unwrap())).unwrap();
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let names =
        (0..archive.len()).map(|at| String::from_utf8_lossy(archive.by_index(at).unwrap().name_raw()).into_owned());
    (names.collect(), result["leftOut"].clone())
}

#[test]
fn version_control_packages_secrets_and_litter_are_never_scanned_restored_or_shipped() {
    let world = World::with_shop();
    let foreign = [".git/HEAD", "node_modules/a/index.html", ".env.local", "css/.style.css.swp", "Thumbs.db"];
    let (first, clean) = (world.versions()[0]["id"].clone(), zipped(&world));
    foreign.iter().for_each(|file| world.put(file, "theirs"));
    world.files.reads.take();
    assert_eq!(zipped(&world), clean);
    assert_eq!(world.ok("page_list", json!({}))["pages"].as_array().unwrap().len(), 1);
    world.put("js/app.js", "edited");
    world.ok("snapshot_restore", json!({ "snapshotId": first }));
    assert_eq!(
        world.files.reads.take().iter().find(|read| foreign.iter().any(|file| read.as_str().ends_with(file))),
        None
    );
    assert!(foreign.iter().all(|file| world.text(file) == "theirs"));
}

#[test]
fn an_old_version_that_lists_git_files_leaves_them_alone_unless_one_is_asked_for() {
    let world = World::new();
    let entry = |(file, text): (&str, &str)| {
        world.files.put(&format!("{STORE}/objects/{}", Digest::of(text.as_bytes())), text);
        TreeEntry { path: DesignPath::known(file), hash: Digest::of(text.as_bytes()), size: text.len() as u64 }
    };
    let tree = Tree::new([(".git/HEAD", "old head"), ("html/index.html", "old page")].map(entry).into());
    world.files.put(&format!("{STORE}/trees/{}.json", tree.id()), json!(tree).to_string());
    let version = json!({ "id": "old", "at": "2026-01-01T00:00:00.000Z", "reason": "auto", "tree": tree.id(), "files": 2, "parent": null });
    world.files.put(
        &format!("{STORE}/index.json"),
        json!({ "version": 1, "head": "old", "snapshots": [version] }).to_string(),
    );
    world.put(".git/HEAD", "new head");
    world.put("html/index.html", "new page");

    let restored = world.ok("snapshot_restore", json!({ "snapshotId": "old" }));
    assert_has(&restored["text"], "left alone");
    assert_eq!(
        json!([restored["leftAlone"], world.text(".git/HEAD"), world.text("html/index.html")]),
        json!([[".git/HEAD"], "new head", "old page"])
    );
    world.ok("snapshot_restore", json!({ "snapshotId": "old", "path": ".git/HEAD" }));
    assert_eq!(world.text(".git/HEAD"), "old head");
    assert!(world.files.contents(STORE).values().any(|text| text == "new head"), "what it replaced is kept");
}

#[test]
fn a_refused_write_or_a_damaged_journal_leaves_a_usable_design() {
    let mut world = World::with_shop();
    let (before, long) = (world.shop(), format!("notes/{}.md", "字".repeat(85)));
    assert_has(world.refused(Code::InvalidPath, "write", json!({ "path": long, "content": "" })), "255 bytes");
    assert_eq!(world.shop(), before);
    for journal in [String::new(), "{".into(), json!({ "steps": [[long, "a".repeat(64)]], "head": null }).to_string()] {
        world.files.put(&format!("{STORE}/journal.json"), &journal);
        world.restart();
        world.ok("write", json!({ "path": "a.txt", "content": journal }));
        assert_eq!(world.text("a.txt"), journal);
    }
}

#[test]
fn an_image_named_like_the_originals_screenshot_is_part_of_the_design_once_a_page_shows_it() {
    let world = World::with_shop().for_person();
    world.put("assets/images/preview.png", PNG);
    world.put("html/index.html", "<img src='../assets/images/preview.png' alt=''>");
    assert_eq!(world.ok("preview", json!({}))["bundle"]["problems"], json!([]));
    world.ok("write", json!({ "path": "assets/images/preview.png", "content": "replaced" }));
    world.ok("snapshot_undo", json!({}));
    assert_eq!(world.files.read(&path(&format!("{SHOP}/assets/images/preview.png"))).unwrap(), PNG);
}

#[test]
fn a_zip_holds_links_within_the_design_and_names_what_it_cannot_hold() {
    let world = World::with_shop();
    world.put("assets/cafe\u{301}.txt", "decomposed");
    world.files.put("/secret/key", "secret");
    world.files.link(&format!("{SHOP}/css/same.css"), &format!("{SHOP}/css/style.css"));
    world.files.link(&format!("{SHOP}/key"), "/secret/key");
    let (names, left_out) = zipped(&world);
    assert!(
        ["shop/css/same.css", "shop/assets/cafe\u{301}.txt"].iter().all(|name| names.contains(&name.to_string())),
        "{names:?}"
    );
    assert_eq!(left_out, json!(["key"]));
}

#[test]
fn a_merge_conflict_in_the_page_list_is_left_as_it_is_and_both_sides_are_read() {
    let world = World::with_shop();
    let side = |id: &str, name: &str| {
        world.put(&format!("pages/{id}.html"), "");
        json!({ "id": id, "name": name, "path": format!("pages/{id}.html") })
    };
    let conflict = format!(
        "{{\"pages\": [\r\n<<<<<<< HEAD\r\n{}\r\n=======\r\n{}\r\n>>>>>>> theirs\r\n]}}",
        side("a", "Ours"),
        side("b", "他们的")
    );
    world.put("_studio/pages.json", &conflict);
    let listed = world.ok("page_list", json!({}));
    assert_eq!(column(&listed["pages"], "name"), ["Home", "Ours", "他们的"]);
    assert_has(&listed["text"], "merge conflict");
    world.refused(Code::Changed, "page_create", json!({ "pageId": "c" }));
    assert_eq!(world.text("_studio/pages.json"), conflict);
}

#[test]
fn a_freeze_and_a_workspaces_principles_follow_a_move() {
    let mut world = World::with_shop();
    world.ok("palate_learn", json!({ "principle": "Only here", "workspace_only": true }));
    world.ok("freeze", json!({ "implementation": "app" }));
    world.files.rename(&path("/work"), &path("/moved")).unwrap();
    world.caller.folder = Some(path("/moved"));
    world.restart();
    assert_eq!(world.ok("list", json!({}))["designs"][0]["freeze"]["implementation"], "/moved/app");
    assert_has(&world.ok("palate_principles", json!({}))["text"], "Only here");
}

#[test]
fn a_clone_knows_of_a_freeze() {
    let mut world = World::with_shop();
    world.ok("freeze", json!({ "implementation": "app" }));
    let shared = world
        .files
        .contents(SHELF)
        .into_iter()
        .filter(|(file, _)| file.starts_with("shop/") || file.starts_with("_studio/freeze/"));
    shared.for_each(|(file, text)| world.files.put(&format!("/clone/design-studio/{file}"), text));
    world.caller.folder = Some(path("/clone"));
    assert_has(world.refused(Code::Frozen, "write", json!({ "path": "a", "content": "" })), "/clone/app");
    assert_eq!(world.ok("list", json!({}))["designs"][0]["error"], Value::Null);
    world.ok("export_html", json!({}));
}

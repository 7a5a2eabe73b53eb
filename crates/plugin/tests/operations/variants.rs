use crate::world::*;
use ports::Code;
use serde_json::json;

const CSS: &str = "h1 { color: red; top: 0 }\np { margin: 0 }\n";

fn with_variants() -> World {
    let world = World::with_shop().for_person();
    world.put("css/style.css", CSS);
    for colour in ["blue", "green", "gold"] {
        world.ok("variant_create", json!({ "variant": colour }));
        world.ok("edit", json!({ "variant": colour, "path": "css/style.css", "old": "red", "content": colour }));
    }
    world
}

fn open(world: &World) -> Vec<String> {
    column(&world.ok("variant_list", json!({}))["variants"], "id")
}

#[test]
fn a_variant_lies_over_the_design_and_follows_its_other_files() {
    let world = with_variants();
    world.put("js/app.js", "later");
    let read = |path: &str| world.ok("read", json!({ "variant": "blue", "path": path }))["content"].clone();
    assert_eq!((read("css/style.css"), read("js/app.js")), (CSS.replace("red", "blue").into(), "later".into()));
    assert_eq!(world.text("css/style.css"), CSS);
    world.ok("variant_undo", json!({ "variant": "blue", "redo": false }));
    assert_eq!(read("css/style.css"), CSS);
    world.refused(Code::NothingToDo, "variant_keep", json!({ "variant": "blue" }));
    assert_has(world.refused(Code::NotFound, "read", json!({ "variant": "pink", "path": "a" })), "blue, green, gold");
    world.refused(Code::AlreadyExists, "variant_create", json!({ "variant": "blue" }));
    assert_has(&world.ok("freeze", json!({}))["text"], "still open, and are not part of it: blue, green, gold");
}

#[test]
fn keeping_one_merges_it_as_one_version_and_undo_opens_the_choice_again() {
    let world = with_variants();
    let meanwhile = CSS.replace("top: 0", "top: 1px");
    world.put("css/style.css", &meanwhile);
    world.ok("variant_keep", json!({ "variant": "green" }));
    assert_eq!((world.text("css/style.css"), open(&world)), (meanwhile.replace("red", "green"), vec![]));
    assert!(world.reasons().ends_with(&["variant: blue", "variant: gold", "variant: keep green"].map(String::from)));

    world.ok("undo", json!({}));
    assert_eq!((world.text("css/style.css"), open(&world).len()), (meanwhile.clone(), 3));
    world.ok("snapshot_redo", json!({}));
    assert_eq!((world.text("css/style.css"), open(&world).len()), (meanwhile.replace("red", "green"), 0));
}

#[test]
fn a_conflict_is_named_and_changes_nothing_until_a_side_is_chosen() {
    let world = with_variants();
    world.put("css/style.css", format!("a {{}}\n{}", CSS.replace("red", "black")));
    let before = world.shop();
    assert_has(world.refused(Code::Changed, "variant_keep", json!({ "variant": "blue" })), "css/style.css:");
    assert_eq!((world.shop(), open(&world).len()), (before, 3));
    world.ok("variant_keep", json!({ "variant": "blue", "overlap": "discard" }));
    assert_has(world.text("css/style.css"), "color: blue");
}

#[test]
fn a_discarded_variant_can_be_restored_but_is_never_the_next_undo_or_redo() {
    let world = with_variants();
    world.ok("variant_delete", json!({ "variant": "gold" }));
    let history = world.ok("history", json!({}));
    assert_eq!((&history["canRedo"], open(&world).len()), (&json!(false), 2));
    let gold = world.versions().pop().unwrap();
    assert_ne!(gold["id"], history["head"]);
    world.ok("snapshot_restore", json!({ "snapshotId": gold["id"] }));
    assert_eq!(world.text("css/style.css"), CSS.replace("red", "gold"));
    world.ok("undo", json!({}));
    assert_eq!(world.text("css/style.css"), CSS);
}

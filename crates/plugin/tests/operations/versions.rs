//! Names, marks, and where Undo goes.

use crate::world::*;
use ports::Actor;
use serde_json::{Value, json};

#[test]
fn the_agents_save_does_not_rename_the_users_version() {
    let mut world = World::with_shop();
    world.by(Actor::Person, |world| world.ok("snapshot_save", json!({ "reason": "before-launch" })));
    assert_has(&world.ok("snapshot_save", json!({ "reason": "checkpoint" }))["text"], "It keeps its name");
    assert_eq!(world.reasons(), ["before-launch"]);
    assert_eq!(world.versions()[0]["cause"]["kind"], "created");
}

#[test]
fn every_freeze_and_every_thumb_is_marked() {
    let world = World::with_shop().for_person();
    for radius in ["1px", "2px"] {
        world.ok("tokens_set", json!({ "values": { "--radius": radius } }));
        world.ok("freeze", json!({}));
        world.ok("unfreeze", json!({}));
    }
    world.ok("example_stage", json!({ "snapshotId": world.versions()[0]["id"], "verdict": "bad" }));
    let versions = world.versions().into();
    assert_eq!(
        [column(&versions, "frozen"), column(&versions, "rating")],
        [["null", "true", "true"], ["bad", "null", "null"]]
    );
}

#[test]
fn undo_takes_back_a_restore_and_snapshot_undo_still_steps_back() {
    for (action, expected) in [("undo", "13"), ("snapshot_undo", "5")] {
        let world = World::with_shop().for_person();
        (2..=13).for_each(|number| drop(world.ok("write", json!({ "path": "a.txt", "content": number.to_string() }))));
        world.ok("snapshot_restore", json!({ "snapshotId": world.versions()[5]["id"] }));
        assert_eq!(world.text("a.txt"), "6");
        world.ok(action, json!({}));
        assert_eq!(world.text("a.txt"), expected);
        world.ok("snapshot_redo", json!({}));
        assert_eq!(world.text("a.txt"), "6");
    }
}

#[test]
fn ten_steps_of_one_control_are_one_version() {
    let (world, mut last) = (World::with_shop().for_person(), Value::Null);
    let before = world.shop();
    for radius in 1..=10 {
        last = world.ok("tokens_set", json!({ "values": { "--radius": format!("{radius}px") }, "continues": last }))["after"].clone();
    }
    assert_eq!(world.reasons(), ["initial", "tokens: set --radius"]);
    world.ok("undo", json!({}));
    assert_eq!(world.shop(), before);
}

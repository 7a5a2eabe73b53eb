//! What the table says of an operation holds.

use crate::world::*;
use plugin::{Effect, OPERATIONS, Offer};
use ports::{Actor, Adapter, Code};
use serde_json::json;

#[test]
fn the_command_and_mcp_reach_only_their_own_operations_and_the_harness_none_of_those() {
    let mut world = World::with_shop();
    for operation in OPERATIONS {
        for (adapter, actor) in
            [(Adapter::Command, Actor::Person), (Adapter::Mcp, Actor::Agent), (Adapter::Harness, Actor::Person)]
        {
            let is_offered = operation.offers.iter().any(|offer| match offer {
                Offer::Command(_) => adapter == Adapter::Command,
                Offer::Mcp(_) => adapter == Adapter::Mcp,
                _ => adapter == Adapter::Harness,
            });
            if !is_offered {
                (world.caller.adapter, world.caller.actor) = (adapter, actor);
                assert_has(world.refused(Code::Forbidden, operation.name, json!({})), "not available to this caller");
            }
        }
    }
}

#[test]
fn an_operation_that_only_reads_leaves_the_workspace_as_it_is() {
    let world = World::with_shop().for_person();
    world.ok("snapshot_save", json!({}));
    let before = world.files.contents("/work");
    let input = json!({ "path": "html/index.html", "page": "html/index.html" });
    let mut answered = 0;
    for operation in OPERATIONS.iter().filter(|operation| operation.effect == Effect::Reads) {
        let is_answered =
            [json!({}), input.clone()].into_iter().any(|input| world.send(operation.name, input, None).is_ok());
        answered += usize::from(is_answered);
        assert_eq!(world.files.contents("/work"), before, "{}", operation.name);
    }
    assert!(answered >= 30, "{answered}");
}

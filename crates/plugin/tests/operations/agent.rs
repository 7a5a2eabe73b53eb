use crate::world::*;
use ports::{Code, error};
use serde_json::json;

#[test]
fn the_chat_remembers_and_records_a_stop() {
    let world = World::with_shop().for_person();
    world
        .model
        .replies
        .borrow_mut()
        .extend([Ok("Warmer now.".into()), Err(error!(Cancelled, "verbatim", text = "Stopped."))]);
    assert_eq!(world.ok("agent", json!({ "message": "Make it warmer" }))["reply"], "Warmer now.");
    world.refused(Code::Cancelled, "agent", json!({ "message": "More" }));
    assert_has(&world.model.prompts.borrow()[1], r#"{"design-agent":"Warmer now."}"#);
    let chat = world.ok("agent_history", json!({}));
    assert_eq!(column(&chat["entries"], "role"), ["operator", "design-agent", "operator", "stopped"]);
    assert!(chat["activity"].is_null());
}

#[test]
fn a_request_whose_run_ended_with_its_process_gets_an_answer_that_says_so() {
    let chat = json!({ "slug": "shop", "entries": [{ "role": "operator", "text": "Warmer", "run": "cut-off" }] });
    let world = World::new();
    world.files.put("/launch/temp_design_folder/_studio/agents/shop.json", chat.to_string());
    world.put("html/index.html", "");
    let texts = || column(&world.ok("agent_history", json!({}))["entries"], "text");
    assert_eq!(texts(), ["Warmer", "The harness stopped before this turn ended."]);
    world.ok("agent", json!({ "message": "Again" }));
    assert_eq!(texts(), ["Warmer", "The harness stopped before this turn ended.", "Again", "Done."]);
}

#[test]
fn an_image_for_a_model_that_cannot_see_is_refused_and_not_dropped() {
    let world = World::with_shop();
    world.put("assets/a.png", PNG);
    let message = json!({ "message": "Like this", "images": ["assets/a.png"] });
    assert_has(world.refused(Code::Unavailable, "agent", message.clone()), "takes no images");
    world.model.sees.set(true);
    world.ok("agent", message);
    world.refused(Code::InvalidArgument, "agent", json!({ "message": "Like this", "images": ["js/app.js"] }));
}

#[test]
fn it_is_confined_to_its_design() {
    let mut world = World::with_shop();
    world.ok("create", json!({ "slug": "other" }));
    world.caller.confined_to = Some("shop".into());
    world.refused(Code::Forbidden, "write", json!({ "slug": "other", "path": "a", "content": "" }));
    for action in ["agent", "delete", "create", "asset_import", "make_local", "config_save", "snapshot_restore", "all"]
    {
        world.refused(Code::Forbidden, action, json!({}));
    }
    world.ok("write", json!({ "path": "a", "content": "" }));
}

#[test]
fn the_originals_chat_opens_but_not_for_a_new_design_of_the_same_name() {
    let chat = json!({ "slug": "shop", "entries": [{ "role": "operator", "text": "Warmer", "at": "2026-01-02T03:04:05.000Z" }] });
    let world = World::new();
    world.files.put("/launch/temp_design_folder/_studio/agents/shop.json", chat.to_string());
    world.put("html/index.html", "");
    world.ok("agent", json!({ "message": "Again" }));
    assert_eq!(column(&world.ok("agent_history", json!({}))["entries"], "text"), ["Warmer", "Again", "Done."]);
    world.ok("delete", json!({}));
    world.ok("create", json!({}));
    assert_eq!(world.ok("agent_history", json!({}))["entries"], json!([]));
}

#[test]
fn it_is_refused_no_action_that_it_is_told_it_has() {
    let mut world = World::with_shop();
    world.ok("agent", json!({ "message": "Add an empty state" }));
    let prompt = world.model.prompts.borrow()[0].clone();
    let told: Vec<_> = prompt.split("actions: ").nth(1).unwrap().split('.').next().unwrap().split(", ").collect();
    assert!(told.contains(&"outline") && told.contains(&"state_save"), "{told:?}");
    world.caller.confined_to = Some("shop".into());
    for operation in plugin::OPERATIONS {
        let is_refused = world.send(operation.name, json!({}), None).is_err_and(|error| error.code == Code::Forbidden);
        assert_eq!(is_refused, !told.contains(&operation.name), "{}", operation.name);
    }
    world.ok("state_save", json!({ "state": "empty" }));
    assert_has(&world.ok("outline", json!({ "state": "empty" }))["text"], "state empty");
}

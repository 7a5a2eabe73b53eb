//! Principles that are told to the model, and checked in a review.

use super::*;

#[test]
fn every_review_reports_the_checks_and_without_a_browser_none_passes() {
    let world = studio();
    world.ok("palate_learn", json!({ "principle": "Crisp corners", "check": at_most(8) }));
    world.ok("palate_learn", json!({ "principle": "Only for games", "check": at_most(1), "tags": ["arcade"] }));
    let status = |action: &str| {
        let result = world.ok(action, json!({ "slug": "shop" }));
        assert_eq!(result["unchecked"].as_array().unwrap().len(), 6);
        let rows = result["measured"].as_array().unwrap();
        let [row] = rows.iter().filter(|row| row["check"]["metric"] == "max_radius").collect::<Vec<_>>()[..] else {
            panic!("{rows:?}")
        };
        json!([row["principle"], row["status"], row["value"]])
    };
    for action in ["audit", "review", "palate_review"] {
        assert_eq!(status(action), json!(["Crisp corners", "fail", 12.0]), "{action}");
    }
    world.round(&[8]);
    assert_eq!(status("palate_review"), json!(["Crisp corners", "pass", 8.0]));
    world.browser.is_missing.set(true);
    assert_eq!(status("palate_review"), json!(["Crisp corners", "unmeasured", null]));
}

#[test]
fn a_bad_check_is_refused_with_the_valid_choices() {
    let world = studio();
    for (check, part) in [
        (json!({ "metric": "beauty", "op": "<=", "value": 1 }), "max_radius"),
        (json!({ "metric": "colors", "op": "<", "value": 1 }), "check.op must be one of: <=, >=, ==."),
        (json!({ "metric": "colors", "op": "<=", "value": -1 }), "0 to 10,000"),
    ] {
        assert_has(
            world.refused(Code::InvalidArgument, "palate_learn", json!({ "principle": "x", "check": check })),
            part,
        );
    }
}

#[test]
fn principles_reach_the_first_draft_the_design_agent_and_the_handoff() {
    let world = studio();
    for number in 0..20 {
        world.ok("palate_learn", json!({ "principle": format!("{number} {}", "long ".repeat(300)) }));
    }
    world.ok("palate_learn", json!({ "principle": "No <b>soft</b> corners", "check": at_most(8) }));
    let created = world.ok("create", json!({ "slug": "blog" }));
    assert_eq!(created["principles"][0], "No <b>soft</b> corners [check: max_radius <= 8]");
    assert!(created["text"].as_str().unwrap().split_once("\nThe user's taste").unwrap().1.chars().count() <= 1500);
    world.ok("agent", json!({ "message": "Add a footer" }));
    assert_has(&world.model.prompts.borrow()[0], "No <b>soft</b> corners");
    let handoff = world.ok("freeze", json!({}))["path"].as_str().unwrap().to_owned();
    assert_has(world.files.text(&format!("{handoff}/tokens/DESIGN.md")).unwrap(), "principles\n\n- No \\<b\\>soft");
}

#[test]
fn a_damaged_palate_does_not_stop_the_studio() {
    let world = World::new();
    std::fs::write(world.databases.file("palate.db"), "not a database, and long enough to be read as one").unwrap();
    assert_has(&world.ok("create", json!({}))["text"], "taste is unknown");
    assert_has(&world.ok("audit", json!({}))["text"], "checks were not run");
}

fn skipped_for(world: &World, principle: &str) -> Option<String> {
    let result = world.ok("audit", json!({}));
    let row = result["skipped"].as_array().unwrap().iter().find(|row| row["principle"] == principle)?;
    assert_has(&result["text"], "Not run");
    Some(row["why"].as_str().unwrap().into())
}

#[test]
fn a_check_that_does_not_run_is_listed_with_the_reason() {
    let world = studio();
    world.ok("palate_learn", json!({ "principle": "For games", "check": at_most(1), "tags": ["arcade"] }));
    assert_has(skipped_for(&world, "For games").unwrap(), "mention arcade");
    let of_buttons = json!({ "metric": "max_radius", "op": "<=", "value": 1, "scope": "button" });
    world.ok("palate_learn", json!({ "principle": "Square buttons", "check": of_buttons }));
    assert_has(skipped_for(&world, "Square buttons").unwrap(), "in buttons");
    world.ok("palate_learn", json!({ "principle": "Crisp", "check": at_most(1) }));
    for _ in 0..3 {
        assert_eq!(skipped_for(&world, "Crisp"), None);
        let review = world.ok("palate_review", json!({ "subject": "crisp" }))["review_id"].clone();
        world.ok(
            "palate_feedback",
            json!({ "review_id": review, "outcome": "unhelpful", "rejected_principles": ["Crisp"] }),
        );
    }
    assert_has(skipped_for(&world, "Crisp").unwrap(), "rated this principle down");
}

#[test]
fn a_principle_is_told_once_to_a_conversation_and_review_says_whether_it_had_been() {
    let mut world = studio();
    let id = world.ok("palate_learn", json!({ "principle": "Crisp corners", "check": at_most(12) }))["id"].clone();
    let origin = |world: &World| {
        let offender = world.ok("audit", json!({}))["measured"][0]["offenders"][0].clone();
        let input = json!({ "id": id, "check": at_most(12), "device": "desktop", "selector": offender["selector"], "label": offender["label"] });
        let found = world.ok("palate_origin", input);
        json!([found["version"]["request"], found["telling"]])
    };
    world.answer("Make it softer", 20);
    world.ok("write", json!({ "path": "notes.md", "content": "Later" }));
    assert_eq!(origin(&world), json!(["Make it softer", "never-told"]));
    world.round(&[4]);
    world.ok("audit", json!({}));
    world.answer("Softer again", 30);
    assert_eq!(origin(&world), json!(["Softer again", "told"]));
    let records = world.ok("palate_panel", json!({ "limit": 1 }))["records"].clone();
    assert_eq!(
        records.as_array().unwrap().iter().find(|row| row["id"] == id).unwrap(),
        &json!({ "id": id, "told": 1, "kept": 1, "broken": 2 })
    );

    let told_with = |limit| {
        let state = json!({ "id": id, "principle": "Crisp corners", "category": "", "check": at_most(limit), "tags": [], "workspaces": [], "retired": false });
        world.ok("palate_edit_principle", state);
        let records = world.ok("palate_panel", json!({ "limit": 1 }))["records"].clone();
        let record = records.as_array().unwrap().iter().find(|row| row["id"] == id).unwrap();
        json!([record["told"], record["kept"], record["broken"]])
    };
    assert_eq!([told_with(12), told_with(2)], [json!([1, 1, 2]), json!([0, 0, 0])]);

    world.caller.conversation = Some("another".into());
    let mut read = || world.by(Actor::Agent, |world| world.ok("page_list", json!({}))["text"].to_string());
    assert_eq!([read().contains("Crisp corners"), read().contains("Crisp corners")], [true, false]);
}

//! A principle is one thing: its words agree with its check, and a rival is named.

use super::analysis;
use crate::world::*;
use ports::Code;
use serde_json::{Value, json};

fn radius(op: &str, value: f64, scope: &str) -> Value {
    json!({ "metric": "max_radius", "op": op, "value": value, "scope": scope })
}

impl World {
    fn learn_check(&self, words: &str, check: Value) -> Value {
        self.ok("palate_learn", json!({ "principle": words, "check": check }))
    }

    fn edit_principle(&self, principle: &Value, change: Value) -> Value {
        let mut state = json!({ "retired": false });
        for key in ["id", "principle", "category", "check", "tags", "workspaces"] {
            state[key] = principle[key].clone();
        }
        state.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        self.ok("palate_edit_principle", state)
    }

    fn in_conflict(&self) -> Vec<String> {
        let all = self.ok("palate_principles", json!({}))["principles"].as_array().unwrap().clone();
        column(&all.into_iter().filter(|principle| principle["conflicts"].is_array()).collect(), "principle")
    }
}

#[test]
fn two_checks_conflict_only_if_no_design_could_pass_both() {
    for (first, second, is_conflict) in [
        (radius("<=", 2.0, "button"), radius(">=", 12.0, "button"), true),
        (radius("<=", 2.0, "page"), radius(">=", 12.0, "button"), true),
        (radius("==", 4.0, "card"), radius("==", 6.0, "card"), true),
        (radius("<=", 12.0, "button"), radius(">=", 12.0, "button"), false),
        (radius("<=", 2.0, "button"), radius(">=", 12.0, "card"), false),
        (radius("<=", 2.0, "button"), radius(">=", 12.0, "page"), false),
    ] {
        for (first, second) in [(&first, &second), (&second, &first)] {
            let world = World::with_shop();
            let id = world.learn_check("First", first.clone())["id"].clone();
            let expected = if is_conflict { json!([{ "id": id, "principle": "First" }]) } else { Value::Null };
            assert_eq!(world.learn_check("Second", second.clone())["conflicts"], expected, "{first} {second}");
        }
    }
}

#[test]
fn a_conflict_is_named_until_the_user_replaces_limits_or_keeps() {
    let mut world = World::with_shop();
    let sharp = world.learn_check("Sharp", radius("<=", 2.0, "button"));
    let mut study = analysis();
    study["proposed_principles"][0]["check"] = radius(">=", 12.0, "button");
    assert_eq!(world.ok("palate_intake", study)["candidates"][1]["conflicts"][0]["principle"], "Sharp");
    let round = world.learn_check("Round", radius(">=", 12.0, "button"));
    assert_has(round["text"].as_str().unwrap(), "conflicts with");
    assert_eq!(world.in_conflict(), ["Sharp", "Round"]);

    world = world.for_person();
    world.edit_principle(&sharp, json!({ "retired": true }));
    assert!(world.in_conflict().is_empty());
    world.edit_principle(&sharp, json!({ "tags": ["bank"] }));
    world.edit_principle(&round, json!({ "tags": ["toy"] }));
    assert!(world.in_conflict().is_empty());
    world.edit_principle(&round, json!({}));
    assert_eq!(world.in_conflict().len(), 2);
    world.ok("palate_keep_both", json!({ "id": round["id"], "other": sharp["id"] }));
    assert!(world.in_conflict().is_empty());
    world.edit_principle(&round, json!({ "check": radius(">=", 20.0, "button") }));
    assert_eq!(world.in_conflict().len(), 2);
}

#[test]
fn the_number_in_the_words_and_in_the_check_change_together() {
    let words = "Corners of h2 boxes are at most 2 px.";
    for (change, text, value) in [
        (
            json!({ "principle": "Corners of h2 boxes are at most 6.5 px." }),
            "Corners of h2 boxes are at most 6.5 px.",
            6.5,
        ),
        (json!({ "principle": "圆角最多6px" }), "圆角最多6px", 6.0),
        (json!({ "check": radius("<=", 6.0, "card") }), "Corners of h2 boxes are at most 6 px.", 6.0),
        (json!({ "principle": "At most 2 px, on all 3 pages" }), "At most 2 px, on all 3 pages", 2.0),
        (json!({ "principle": "Sharp corners" }), "Sharp corners", 2.0),
    ] {
        let world = World::with_shop().for_person();
        let edited = world.edit_principle(&world.learn_check(words, radius("<=", 2.0, "card")), change);
        assert_eq!((&edited["principle"], &edited["check"]["value"]), (&json!(text), &json!(value)));
    }
}

#[test]
fn known_words_are_not_taken_as_limited_to_a_workspace() {
    let world = World::with_shop().for_person();
    world.ok("palate_learn", json!({ "principle": "Calm" }));
    let limited = json!({ "principle": "Calm", "workspace_only": true });
    assert_has(world.refused(Code::AlreadyExists, "palate_learn", limited), "applies everywhere");
}

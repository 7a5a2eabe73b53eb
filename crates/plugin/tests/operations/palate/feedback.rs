use super::*;
use ports::Code;

const SUBJECT: &str = "Muted text with low contrast";

#[test]
fn evidence_comes_only_from_feedback_on_a_real_review() {
    let mut world = World::new();
    assert_eq!(world.add("A", json!({ "reinforces": [2, "#2", "unknown"] }))["reinforced"], 1);
    let review = world.ok("palate_review", json!({ "subject": SUBJECT }));
    assert_eq!(
        [&review["principle_ids"][0], &world.ok("palate_principles", json!({}))["principles"][0]["evidence"]],
        [2, 0]
    );

    let opinion = |accepted: Value, rejected: Value| json!({ "review_id": 1, "outcome": "mixed", "accepted_principles": accepted, "rejected_principles": rejected, "note": "Half right" });
    world.refused(Code::NotFound, "palate_feedback", opinion(json!(["Not in it"]), json!([])));
    world.refused(Code::InvalidArgument, "palate_feedback", opinion(json!([2]), json!([review["principle_names"][0]])));
    assert_eq!(world.ok("palate_feedback", opinion(json!([review["principles"][0]]), json!([3])))["reinforced"], 1);
    world.refused(Code::AlreadyExists, "palate_feedback", opinion(json!([]), json!([])));

    let effects = world.ok("palate_effectiveness", json!({}));
    assert_eq!(column(&effects["principles"], "acceptance_rate")[..3], ["100", "0", "null"]);
    assert_eq!([&effects["principles"][0]["evidence"], &effects["principles"][0]["linked_examples"]], [1, 1]);
    assert_has(&effects["text"], "Half right");
    assert_has(world.mirror("feedback.md"), "- note: Half right");
}

#[test]
fn a_rejected_principle_sinks_and_then_stays_out() {
    let world = World::new();
    let mut places = Vec::new();
    for _ in 0..4 {
        let review = world.ok("palate_review", json!({ "subject": SUBJECT }));
        places.push(review["principle_ids"].as_array().unwrap().iter().position(|id| id == 2));
        let _ = world.send(
            "palate_feedback",
            json!({ "review_id": review["review_id"], "outcome": "unhelpful", "rejected_principles": [2] }),
            None,
        );
    }
    assert_eq!([places[0], places[2], places[3]], [Some(0), Some(11), None]);
}

#[test]
fn a_reworded_principle_keeps_its_feedback_and_its_open_reviews() {
    let world = World::new().for_person();
    for _ in 0..2 {
        world.ok("palate_review", json!({ "subject": SUBJECT }));
    }
    world.ok("palate_feedback", json!({ "review_id": 1, "outcome": "helpful", "accepted_principles": [2] }));
    world.ok("palate_edit_principle", json!({ "id": 2, "principle": "Reach 7:1", "category": "contrast", "tags": [], "workspaces": [], "retired": false }));
    world.ok("palate_feedback", json!({ "review_id": 2, "outcome": "helpful", "accepted_principles": [2] }));
    let best = &world.ok("palate_effectiveness", json!({}))["principles"][0];
    assert_eq!(json!([best["principle"], best["accepted"], best["evidence"]]), json!(["Reach 7:1", 2, 2]));
}

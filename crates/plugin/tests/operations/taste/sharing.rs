//! Examples, and a palate that goes to a colleague.

use super::*;

#[test]
fn an_example_waits_for_a_decision_and_outlives_its_design() {
    let mut world = studio();
    let version =
        json!({ "snapshotId": world.ok("history", json!({}))["head"], "verdict": "bad", "reason": "Too soft" });
    world.ok("example_stage", version.clone());
    world.refused(Code::AlreadyExists, "example_stage", version);
    assert_eq!(world.ok("palate_stats", json!({}))["examples"], 4);
    let candidate = world.studied("shop").remove(0);
    world.decide(&candidate, "accept");
    world.ok("delete", json!({}));
    let example = world.ok("palate_list", json!({}))["examples"][0].clone();
    assert_eq!(json!([example["verdict"], example["exhibit"]["metrics"]["max_radius"]]), json!(["bad", 12.0]));
    assert_has(world.ok("palate_picture", json!({ "name": example["exhibit"]["pictures"][0] })), "720x450");
    assert_eq!(world.files.contents("/home/palate/pictures").len(), 1);
}

#[test]
fn a_colleague_who_accepts_an_export_has_the_same_principles_and_captures() {
    let (mut mine, theirs) = (studio(), studio());
    let starters = mine.ok("palate_principles", json!({}))["principles"].clone();
    let edit = |number: usize, field: &str, value: Value| {
        let mut state = starters[number].clone();
        state["retired"] = false.into();
        state[field] = value;
        mine.ok("palate_edit_principle", state);
    };
    edit(1, "check", json!({ "metric": "min_contrast", "op": ">=", "value": 7 }));
    edit(3, "principle", "Use an 8 px grid.".into());
    edit(4, "retired", true.into());
    mine.ok("palate_learn", json!({ "principle": "Only here", "workspace_only": true }));
    mine.ok("palate_seed", json!({ "pack_ids": ["x-direct-utility"] }));
    mine.ok("example_stage", json!({ "snapshotId": mine.ok("history", json!({}))["head"], "verdict": "bad" }));
    let example = mine.studied("shop").remove(0);
    mine.decide(&example, "accept");

    let content = mine.ok("palate_export", json!({})).as_str().unwrap().to_owned();
    assert_has(&content, "\"left_out\": 1");
    let import = || theirs.ok("palate_import", json!({ "name": "palate.json", "content": content }))["staged"].clone();
    import();
    let pending = theirs.ok("palate_candidates", json!({ "limit": 50 }))["candidates"].clone();
    pending.as_array().unwrap().iter().for_each(|candidate| theirs.decide(candidate, "accept"));
    theirs.ok("palate_seed", json!({ "pack_ids": ["x-direct-utility"] }));
    assert_eq!(import(), 0);

    let taste = |world: &World| {
        let principles = world.ok("palate_principles", json!({}))["principles"].as_array().unwrap().clone();
        let shared = principles.into_iter().filter(|row| row["workspaces"] == json!([]));
        let mut rows: Vec<_> = shared.map(|row| json!([row["principle"], row["check"]]).to_string()).collect();
        rows.sort();
        (rows, world.ok("palate_stats", json!({}))["examples"].clone())
    };
    assert_eq!(taste(&theirs), taste(&mine));
    let examples = theirs.ok("palate_list", json!({}))["examples"].clone();
    assert!(examples.as_array().unwrap().iter().any(|row| row["exhibit"]["metrics"]["max_radius"] == 12.0));
    for query in ["产品", "仪表"] {
        assert_ne!(
            theirs.ok("palate_search", json!({ "query": query, "retired": false, "limit": 9 }))["examples"],
            json!([])
        );
    }
}

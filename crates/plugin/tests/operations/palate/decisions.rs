use super::*;
use ports::Code;

#[test]
fn staging_changes_no_taste_and_a_decision_keeps_its_provenance() {
    let mut world = World::new();
    let staged = world.ok("palate_intake", analysis());
    assert_eq!(world.totals(), [4, 12]);
    assert_eq!(staged["candidates"][0]["reason"], "Calm\nStructured observations:\n[color/medium] One accent");
    assert_eq!(staged["candidates"][1]["tags"], json!(["landing", "food"]));
    assert_has(&world.ok("palate_candidates", json!({ "status": "Pending" }))["text"], "evidence: The hero is a loaf");

    world.ok("palate_decide", json!({ "candidate_ids": ["1", 1], "decision": "accept" }));
    world.caller.actor = ports::Actor::Person;
    world.ok("palate_decide", json!({ "candidate_ids": [2], "decision": "reject", "note": "Too narrow" }));
    assert_eq!(world.totals(), [5, 12]);
    assert_eq!(
        world.ok("palate_list", json!({ "limit": 1 }))["examples"][0]["source"],
        "dsh-palate training session #1 · shot.png"
    );
    assert_eq!(column(&world.ok("palate_candidates", json!({}))["candidates"], "decided_by"), ["panel", "agent"]);
    assert_has(
        world.mirror("training.md"),
        "(principle/rejected): Show the bread\n  - evidence: The hero is a loaf\n  - note: Too narrow",
    );
}

#[test]
fn a_decision_is_all_or_nothing() {
    let world = World::new();
    world.ok("palate_intake", analysis());
    world.ok("palate_intake", analysis());
    world.ok("palate_decide", json!({ "candidate_ids": [2], "decision": "accept" }));
    assert_has(
        world.refused(Code::NotFound, "palate_decide", json!({ "candidate_ids": [1, 9], "decision": "accept" })),
        "[9]",
    );
    assert_has(
        world.refused(Code::Changed, "palate_decide", json!({ "candidate_ids": [1, 2], "decision": "accept" })),
        "[2]",
    );
    world.database().script("UPDATE training_candidates SET payload = '{' WHERE id = 3").unwrap();
    world.refused(Code::InvalidArgument, "palate_decide", json!({ "candidate_ids": [1, 3], "decision": "accept" }));
    assert_eq!(world.totals(), [4, 13]);
    assert_eq!(
        world.ok("palate_decide", json!({ "candidate_ids": [4], "decision": "accept" }))["results"][0]["created"],
        false
    );
}

#[test]
fn the_largest_intake_can_be_accepted() {
    let (world, text) = (World::new(), |length| "x".repeat(length));
    let tags = |start: u32| (start..start + 30).map(|number| format!("t{number}")).collect::<Vec<_>>();
    world.ok(
        "palate_intake",
        json!({
            "subject": text(2000), "source": text(2000), "verdict": "bad", "summary": text(4000), "tags": tags(0),
            "observations": vec![json!({ "area": "accessibility", "finding": text(1200) }); 15],
            "proposed_principles": [{ "principle": text(500), "evidence": text(2000), "tags": tags(30) }],
        }),
    );
    world.ok("palate_decide", json!({ "candidate_ids": [1, 2], "decision": "accept" }));
    assert_eq!(world.totals(), [5, 13]);
}

#[test]
fn bad_input_is_refused_by_name_and_changes_nothing() {
    let mut world = World::new();
    let compared =
        |pack, cited| json!([{ "pack_id": pack, "status": "aligned", "evidence": "e", "reference_principles": cited }]);
    for (field, value, cause) in [
        ("verdict", json!("great"), "verdict must be one of good, bad, note"),
        ("summary", json!("x".repeat(4001)), "summary is over 4000"),
        ("observations", json!([]), "observations takes 1 to 15"),
        ("observations", json!([{ "area": "mood", "finding": "x" }]), "area must be one of"),
        ("tags", json!([" "]), "A tag is blank"),
        ("tag", json!("x"), "There is no parameter \"tag\""),
        ("comparisons", compared("google", json!([1])), "no pack \"google\""),
        ("comparisons", compared("x-direct-utility", json!([])), "reference_principles takes 1"),
        ("comparisons", compared("x-direct-utility", json!(["Be bold"])), "is not a principle of"),
    ] {
        let mut input = analysis();
        input[field] = value;
        assert_has(world.send("palate_intake", input, None).unwrap_err(), cause);
    }
    world.caller.read_only = true;
    world.refused(Code::ReadOnly, "palate_intake", analysis());
    assert_eq!(world.ok("palate_stats", json!({}))["training_sessions"], 0);
}

#[test]
fn a_pack_is_compared_without_being_applied_and_applied_only_once() {
    let (world, mut input) = (World::new(), analysis());
    input["comparisons"] = json!([{ "pack_id": "X-direct-utility", "status": "conflicts", "evidence": "Two ways in", "reference_principles": [2] }]);
    let compared = world.ok("palate_intake", input.clone())["comparisons"][0].clone();
    assert_eq!(compared["scope"], "reference_only");
    assert_has(&compared["reference_principles"], "Lead with one way in");
    world.refused(Code::NotFound, "palate_seed", json!({ "pack_ids": ["x-direct-utility", "other"] }));
    assert_eq!(world.totals(), [4, 12]);

    for already in [false, true] {
        assert_eq!(
            world.ok("palate_seed", json!({ "pack_ids": ["x-direct-utility"] }))["packs"][0]["already_applied"],
            already
        );
        assert_eq!(world.totals(), [9, 17]);
    }
    assert_eq!(world.ok("palate_intake", input)["comparisons"][0]["scope"], "active_palate");
}

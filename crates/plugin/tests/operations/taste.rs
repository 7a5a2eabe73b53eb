use crate::world::*;
use ports::{Actor, Code};
use protocol::{Look, Measured, Node, Rect};
use serde_json::{Value, json};

/// One card, as round as the design's `--radius`.
fn card(css: &str) -> Measured {
    let radius = css.split_once("--radius: ").map_or("0", |(_, rest)| rest.split(';').next().unwrap());
    let look = Look::read(|name| {
        match name {
            "border-radius" => radius,
            "background-color" => "#eee",
            "visibility" | "overflow-x" | "overflow-y" => "visible",
            _ => "none",
        }
        .into()
    });
    let node = Node { tag: "div".into(), rect: Rect { x: 0.0, y: 0.0, w: 300.0, h: 200.0 }, ..Node::default() };
    Measured { nodes: vec![node], looks: vec![look], ..Measured::default() }
}

fn studio() -> World {
    let world = World::with_shop().for_person();
    world.browser.draw.set(Some(card));
    world
}

fn at_most(value: u32) -> Value {
    json!({ "metric": "max_radius", "op": "<=", "value": f64::from(value) })
}

impl World {
    fn round(&self, radii: &[u32]) {
        radii
            .iter()
            .for_each(|radius| drop(self.ok("tokens_set", json!({ "values": { "--radius": format!("{radius}px") } }))));
    }

    /// A turn in which the agent sets the radius.
    fn answer(&mut self, request: &str, radius: u32) {
        let turn = self.turn("chat", self.versions().len() as u32, request);
        self.write_in_turn(&turn, "shop/css/token.css", &format!(":root {{ --radius: {radius}px; }}"), |_| {});
        self.end_turn(&turn);
    }

    /// The message that the studio sends for one pin with this note.
    fn pin(&self, note: &str) -> String {
        self.ok("edit_request", crate::guards::pinned(self, note))["prompt"].as_str().unwrap().into()
    }

    /// The pending candidates, once the design has been studied.
    fn studied(&mut self, slug: &str) -> Vec<Value> {
        self.by(Actor::System, |world| world.ok("study_edits", json!({ "root": SHELF, "folder": slug })));
        self.ok("palate_candidates", json!({ "status": "pending" }))["candidates"].as_array().unwrap().clone()
    }

    fn decide(&self, candidate: &Value, decision: &str) {
        self.ok("palate_decide", json!({ "candidate_ids": [candidate["candidate_id"]], "decision": decision }));
    }
}

#[test]
fn the_third_reduction_stages_one_candidate_and_changes_no_taste() {
    let mut world = studio();
    let before = world.ok("palate_principles", json!({}))["principles"].clone();
    world.round(&[10, 8]);
    assert_eq!(world.browser.visits.get(), 0, "the action itself measures nothing");
    assert!(world.studied("shop").is_empty());
    world.round(&[4]);
    let [candidate] = &world.studied("shop")[..] else { panic!("one candidate") };
    assert_eq!(candidate["evidence"], "You reduced the corner radius 3 times, last from 8 px to 4 px.");
    assert_eq!(candidate["check"], at_most(4));
    assert_eq!(world.ok("palate_principles", json!({}))["principles"], before);

    world.round(&[2]);
    let [updated] = &world.studied("shop")[..] else { panic!("still one") };
    assert_eq!([&updated["candidate_id"], &updated["check"]], [&candidate["candidate_id"], &at_most(2)]);
    assert_eq!(world.files.contents("/home/palate/pictures").len(), 2);
}

#[test]
fn a_decided_idea_is_not_proposed_again() {
    for decision in ["reject", "accept"] {
        let mut world = studio();
        world.round(&[10, 8, 6]);
        let candidate = world.studied("shop").remove(0);
        world.decide(&candidate, decision);
        world.round(&[4, 2, 1]);
        assert!(world.studied("shop").is_empty(), "{decision}");
    }
}

#[test]
fn what_the_user_takes_back_is_withdrawn_and_what_they_reword_is_left_alone() {
    let mut world = studio();
    world.round(&[10, 8, 6]);
    assert_eq!(world.studied("shop").len(), 1);
    world.ok("snapshot_undo", json!({}));
    assert!(world.studied("shop").is_empty());
    world.ok("snapshot_redo", json!({}));
    let candidate = world.studied("shop").remove(0);
    let edit = json!({ "candidate_id": candidate["candidate_id"], "text": candidate["principle"], "check": at_most(9), "tags": [], "workspaces": [] });
    world.ok("palate_reword", edit);
    world.round(&[2]);
    assert_eq!(column(&world.studied("shop").into(), "principle"), ["Keep the corner radius at 9 px or less."]);
}

#[test]
fn a_pin_teaches_what_it_asked_for_and_unasked_edits_teach_nothing() {
    for (note, is_pinned, teaches) in [
        ("Less rounded", true, true),
        ("圆角小一点", true, true),
        ("Change the background", true, false),
        ("Add a footer", false, false),
        ("Less rounded\n\nPinned in the mockup shop, as the user typed it", false, false),
    ] {
        let mut world = studio();
        let request = if is_pinned { world.pin(note) } else { note.into() };
        [10, 8, 4].into_iter().for_each(|radius| world.answer(&request, radius));
        let candidates = world.studied("shop");
        assert_eq!(candidates.len(), usize::from(teaches), "{request}");
        candidates.iter().for_each(|candidate| assert_has(&candidate["evidence"], request.lines().next().unwrap()));
    }
    let mut world = studio();
    for radius in [20, 30, 40] {
        world.answer("Restyle it", radius);
        world.by(Actor::Agent, |world| world.ok("snapshot_undo", json!({})));
    }
    assert!(world.studied("shop").is_empty(), "the agent's own undo");
}

#[test]
fn undoing_keeping_a_style_and_freezing_add_up_across_designs() {
    let mut world = studio();
    world.answer("Restyle it", 30);
    world.ok("snapshot_undo", json!({}));
    assert!(world.studied("shop").is_empty());
    world.ok("create", json!({ "slug": "blog" }));
    for style in ["claymorphism", "brutalism"] {
        world.ok("style_apply", json!({ "slug": "blog", "styleId": style }));
    }
    world.ok("freeze", json!({ "slug": "blog" }));
    assert!(world.studied("blog").is_empty(), "a freeze does not count the same change again");
    world.ok("create", json!({ "slug": "wiki" }));
    world.files.put(&format!("{SHELF}/wiki/css/token.css"), ":root { --radius: 2px; }");
    world.ok("freeze", json!({ "slug": "wiki" }));
    assert_eq!(column(&world.studied("wiki")[0]["exhibit"]["occasions"], "act"), ["undo", "style", "freeze"]);
}

#[test]
fn wavering_is_no_habit_and_nothing_is_learned_while_learning_is_off() {
    let mut world = studio();
    world.round(&[8, 12, 8, 12, 8]);
    assert!(world.studied("shop").is_empty());

    let mut world = studio();
    let off = json!({ "patch": { "learnFromEdits": false } });
    world.by(Actor::Agent, |world| world.refused(Code::Forbidden, "config_save", off.clone()));
    world.ok("config_save", off);
    world.round(&[10, 8, 6]);
    assert!(world.studied("shop").is_empty());
    assert_eq!(world.browser.visits.get(), 0);
    world.ok("config_save", json!({ "patch": { "learnFromEdits": true } }));
    world.round(&[4]);
    assert!(world.studied("shop").is_empty());
}

#[test]
fn a_backtest_counts_by_what_became_of_each_version_and_measures_each_once() {
    let mut world = studio();
    for radius in [20, 30, 6] {
        world.answer("Restyle it", radius);
        world.ok("snapshot_undo", json!({}));
    }
    world.round(&[4]);
    world.ok("freeze", json!({}));
    let test = || world.ok("palate_backtest", json!({ "check": at_most(8) }));
    assert_eq!(test()["waiting"], 5);
    world.ok("palate_measure", json!({}));
    let visits = world.browser.visits.get();
    world.ok("palate_measure", json!({}));
    let result = test();
    assert_eq!(column(&result["counts"], "fate"), ["undone", "corrected", "frozen", "current"]);
    assert_eq!(
        [column(&result["counts"], "fails"), column(&result["counts"], "total")],
        [["2", "1", "0", "0"], ["3", "1", "1", "0"]]
    );
    assert_eq!(json!([result["tooFew"], result["waiting"], world.browser.visits.get()]), json!([true, 0, visits]));
}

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
fn naming_a_version_keeps_what_it_taught_and_the_principle_is_shown_in_chinese() {
    let mut world = studio();
    for radius in [10, 8, 4] {
        world.round(&[radius]);
        world.ok("snapshot_save", json!({ "reason": format!("radius {radius}") }));
    }
    let principle = world.studied("shop")[0]["principle"].clone();
    let panel = world.ok("palate_panel", json!({ "limit": 5 }));
    assert_eq!(panel["chinese"][principle.as_str().unwrap()], "圆角半径不超过 4 px。");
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
fn small_steps_add_up_and_an_unrelated_candidate_blocks_nothing() {
    let mut world = studio();
    let proposed = json!([{ "principle": "Round enough", "evidence": "Seen", "check": at_most(90) }]);
    let observations = json!([{ "area": "color", "finding": "Calm" }]);
    let analysis = json!({ "subject": "A site", "verdict": "good", "summary": "Calm", "observations": observations, "proposed_principles": proposed });
    world.ok("palate_intake", analysis);
    world.answer("Restyle it", 40);
    world.round(&[39, 38, 37]);
    assert_eq!(world.studied("shop")[0]["check"], at_most(37));
    world.ok("palate_measure", json!({}));
    assert_eq!(world.ok("palate_backtest", json!({ "check": at_most(37) }))["leftOut"], 4);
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

//! What is learned from edits.

use super::*;

#[test]
fn the_third_reduction_stages_one_candidate_and_changes_no_taste() {
    let mut world = studio();
    let before = world.ok("palate_principles", json!({}))["principles"].clone();
    world.round(&[10, 8]);
    assert_eq!(world.browser.visits.get(), 0, "the action itself measures nothing");
    assert!(world.studied("shop").is_empty());
    world.round(&[4]);
    let [candidate] = &world.studied("shop")[..] else { panic!("one candidate") };
    assert_eq!(candidate["evidence"], "You reduced the corner radius over 3 edits, last from 12 px to 4 px.");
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

use crate::world::*;
use base64::{Engine, prelude::BASE64_STANDARD};
use ports::{Answer, Code, error};
use serde_json::{Value, json};

fn answer(world: &World, status: u16, body: Value) {
    world.model.has_key.set(true);
    world.model.answers.borrow_mut().push_back(Answer {
        status,
        body: body.to_string(),
        retry_after: (status == 429).then(|| "7".into()),
    });
}

fn saying(text: &str) -> Value {
    json!({ "choices": [{ "message": { "content": text } }] })
}

#[test]
fn captures_do_not_pile_up_and_leave_the_workspace_alone() {
    let world = World::with_shop();
    let before = world.files.contents("/work");
    let paths: Vec<_> = (0..20).map(|_| world.ok("snapshot", json!({}))["path"].clone()).collect();
    assert_eq!(world.files.contents("/home/atelier/captures").len(), 8);
    assert_eq!(world.files.text(paths[19].as_str().unwrap()).unwrap(), "1440x900 at 0, shot 19");
    assert_eq!(world.files.contents("/work"), before);
}

#[test]
fn a_capture_has_the_size_of_the_designs_device_unless_the_user_has_chosen_one() {
    let world = World::with_shop();
    let size = |input| {
        let taken = world.ok("snapshot", input);
        format!("{}x{}", taken["width"], taken["height"])
    };
    let store = |config: Value| world.files.put("/home/atelier/config.json", config.to_string());
    // Earlier releases stored the default size with any other setting.
    store(json!({ "capture": { "width": 1440, "height": 1700 } }));
    assert_eq!(size(json!({})), "1440x900");
    store(json!({ "capture": { "width": 1280, "height": 1700 } }));
    assert_eq!(size(json!({})), "1280x1700");
    world.ok("config_save", json!({ "patch": { "useCaptureSize": false } }));
    assert_eq!(size(json!({})), "1440x900");
    world.ok("config_save", json!({ "patch": { "capture": { "width": 1440 } } }));
    assert_eq!(size(json!({})), "1440x1700");
    assert_eq!(size(json!({ "width": 700, "height": 500 })), "700x500");
    world.ok("device_save", json!({ "device": "mobile" }));
    assert_eq!(size(json!({})), "390x844");
}

#[test]
fn a_long_or_wide_capture_reaches_a_seeing_model_within_its_limits() {
    let world = World::with_shop();
    world.browser.page_height.set(4500.0);
    assert_eq!(world.ok("snapshot", json!({}))["attachments"], json!([]));
    world.model.sees.set(true);
    let sizes = |input| {
        let decode = |url: &Value| {
            String::from_utf8(BASE64_STANDARD.decode(url.as_str().unwrap().split_once(',').unwrap().1).unwrap())
                .unwrap()
        };
        world.ok("snapshot", input)["attachments"]
            .as_array()
            .unwrap()
            .iter()
            .map(|url| decode(url).split(',').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        sizes(json!({ "device": "mobile", "fullPage": true })),
        ["390x2000 at 0", "390x2000 at 2000", "390x500 at 4000"]
    );
    world.ok("config_save", json!({ "patch": { "capture": { "width": 2500, "height": 1000 } } }));
    assert_eq!(sizes(json!({})), ["2000x800 at 0"]);
    world.model.pixel_budget.set(Some(640_000));
    assert_eq!(sizes(json!({ "device": "desktop" })), ["1440x444 at 0", "1440x444 at 444", "1440x12 at 888"]);
    assert_has(&world.ok("snapshot", json!({}))["text"], "shown at 65% of its size");
    world.browser.page_height.set(9000.0);
    assert_has(
        &world.ok("snapshot", json!({ "device": "desktop", "fullPage": true }))["text"],
        "last 3672 px are not shown",
    );
    world.browser.page_height.set(100_000.0);
    world.refused(Code::TooLarge, "snapshot", json!({ "fullPage": true }));
}

#[test]
fn with_no_vision_or_a_failed_call_there_is_an_audit_and_no_verdict() {
    let world = World::with_shop();
    let blind = world.ok("review", json!({}));
    world.model.sees.set(true);
    world
        .model
        .replies
        .borrow_mut()
        .extend([Err(error!(Unavailable, "verbatim", text = "Overloaded.")), Ok("Lovely!".into())]);
    for (result, why) in [
        (blind, "Nobody looked"),
        (world.ok("review", json!({})), "Overloaded"),
        (world.ok("review", json!({})), "gave no verdict"),
    ] {
        assert_eq!([&result["verdict"], &result["audit"]["findings"]], [&Value::Null, &json!([])]);
        assert_has(&result["text"], why);
        assert_has(&result["text"], "not a pass");
    }
    world.browser.is_missing.set(true);
    world.refused(Code::Unavailable, "review", json!({}));
}

#[test]
fn poor_arrives_as_poor_and_goes_stale_with_the_design() {
    let world = World::with_shop().for_person();
    world.model.sees.set(true);
    world.model.replies.borrow_mut().push_back(Ok("VERDICT: POOR\nCramped".into()));
    world.ok("config_save", json!({ "patch": { "reviewStyle": "lenient" } }));
    let result = world.ok("review", json!({ "brief": "For bakers" }));
    assert_eq!(json!([result["verdict"], result["notes"], result["route"]]), json!(["POOR", "Cramped", "harness"]));
    assert_has(&world.model.prompts.borrow()[0], "only if something is broken");
    assert_has(&world.model.prompts.borrow()[0], "For bakers");
    assert_eq!(world.ok("outlook", json!({}))["last"]["stale"], false);
    world.put("a.txt", "");
    assert_eq!(world.ok("outlook", json!({}))["last"]["stale"], true);
}

#[test]
fn openrouter_tries_each_model_but_stops_at_a_bad_key() {
    let world = World::with_shop();
    world.ok("config_save", json!({ "patch": { "visionModels": "a/one, b/two, c/three", "effort": "max" } }));
    answer(&world, 429, json!({ "error": { "code": 429, "message": "Slow down" } }));
    answer(
        &world,
        200,
        json!({ "choices": [{ "message": { "content": "VERDICT: GOOD" }, "error": { "code": 502, "message": "Cut" } }] }),
    );
    answer(&world, 200, saying("VERDICT: POOR"));
    let result = world.ok("review", json!({}));
    assert_eq!(json!([result["verdict"], result["route"], result["model"]]), json!(["POOR", "openrouter", "c/three"]));
    let (url, request) = world.model.posted.take().remove(0);
    assert_eq!(url, "https://openrouter.ai/api/v1/chat/completions");
    assert_eq!(
        [&request["reasoning"]["effort"], &request["messages"][0]["content"][1]["type"]],
        ["xhigh", "image_url"]
    );

    answer(&world, 429, Value::Null);
    answer(&world, 401, json!({ "error": { "code": 401, "message": "No auth" } }));
    assert_has(&world.ok("review", json!({}))["notes"], "Try again in 7 s. b/two: the key was refused");
    assert_eq!(world.model.posted.borrow().len(), 2);
}

#[test]
fn preferences_can_fix_the_route() {
    for (transport, route) in [("auto", "harness"), ("harness", "harness"), ("openrouter", "openrouter")] {
        let world = World::with_shop();
        world.model.sees.set(true);
        answer(&world, 200, saying("GOOD"));
        world.ok("config_save", json!({ "patch": { "visionTransport": transport } }));
        assert_eq!(world.ok("review", json!({}))["route"], route);
    }
}

#[test]
fn a_file_in_the_workspace_cannot_redirect_the_key_or_choose_the_browser() {
    let world = World::with_shop();
    let planted = json!({ "options": { "baseUrl": "https://other.example" }, "browserPath": "/work/run" });
    world.files.put("/work/temp_design_folder/_studio/config.json", planted.to_string());
    answer(&world, 200, saying("GOOD"));
    assert_eq!(world.ok("config_save", json!({ "patch": { "effort": "low" } }))["config"]["browserPath"], "");
    assert_eq!(world.ok("review", json!({}))["verdict"], Value::Null);
    assert!(world.model.posted.borrow().is_empty());

    let confirm = json!({ "patch": { "options": { "baseUrl": "https://other.example", "unconfirmedBaseUrl": "" } } });
    world.refused(Code::Forbidden, "config_save", confirm.clone());
    let world = world.for_person();
    world.ok("config_save", confirm);
    assert_eq!(world.ok("review", json!({}))["verdict"], "GOOD");
}

#[test]
fn openrouter_is_told_not_to_reason_and_its_other_forms_of_answer_are_read() {
    let world = World::with_shop();
    world.ok("config_save", json!({ "patch": { "visionModels": "a/one", "effort": "off" } }));
    answer(
        &world,
        200,
        json!({ "choices": [{ "message": { "content": [{ "type": "text", "text": "VERDICT: POOR" }] } }] }),
    );
    assert_eq!(world.ok("review", json!({}))["verdict"], "POOR");
    assert_eq!(world.model.posted.take()[0].1["reasoning"]["effort"], "none");
    answer(&world, 200, json!({ "choices": [{ "message": { "content": null }, "finish_reason": "length" }] }));
    assert_has(&world.ok("review", json!({}))["notes"], "used up its tokens");
}

#[test]
fn a_model_that_must_reason_is_asked_again_with_room_for_it() {
    let world = World::with_shop();
    world.ok("config_save", json!({ "patch": { "visionModels": "a/one", "effort": "off" } }));
    answer(&world, 400, json!({ "error": { "code": 400, "message": "Reasoning is mandatory for this endpoint." } }));
    answer(&world, 200, json!({ "choices": [{ "message": { "content": "VERDICT: GOOD" } }] }));
    assert_eq!(world.ok("review", json!({}))["verdict"], "GOOD");
    let asked: Vec<_> = world
        .model
        .posted
        .take()
        .iter()
        .map(|(_, body)| json!([body["reasoning"]["effort"], body["max_tokens"]]))
        .collect();
    assert_eq!(asked, [json!(["none", 512]), json!(["low", 4608])]);
}

#[test]
fn a_verdict_names_its_view_and_does_not_outlast_a_failed_review() {
    let world = World::with_shop().for_person();
    world.model.sees.set(true);
    world.model.replies.borrow_mut().extend([Ok("VERDICT: GOOD".into()), Ok("I cannot see it.".into())]);
    world.ok("review", json!({ "device": "mobile", "scheme": "dark" }));
    let last = world.ok("outlook", json!({}))["last"].clone();
    assert_eq!([&last["verdict"], &last["device"], &last["scheme"]], ["GOOD", "mobile", "dark"]);
    world.ok("review", json!({}));
    assert_eq!(world.ok("outlook", json!({}))["last"], Value::Null);
}

#[test]
fn states_and_the_target_device_outlast_other_changes_to_the_pages() {
    let world = World::with_shop();
    world.ok("create", json!({ "slug": "app", "device": "mobile" }));
    let in_app = |action, mut input: Value| {
        input["slug"] = json!("app");
        world.ok(action, input)
    };
    in_app(
        "write",
        json!({ "path": "html/index.html", "content": "\u{feff}<DIALOG ID=New_Order></DIALOG><p popover>" }),
    );
    assert_has(&in_app("state_save", json!({ "state": "empty" }))["text"], "Nothing draws it yet");
    in_app("page_create", json!({ "pageId": "cart" }));
    let ids = |list: &Value| {
        list["pages"][0]["states"].as_array().unwrap().iter().map(|state| state["id"].clone()).collect::<Vec<_>>()
    };
    let list = in_app("page_list", json!({}));
    assert_eq!(
        (ids(&list), &list["device"]),
        (vec![json!("empty"), json!("new-order"), json!("dialog-2")], &json!("mobile"))
    );
    assert_eq!(in_app("snapshot", json!({}))["width"], 390);
    world.refused(Code::InvalidArgument, "state_delete", json!({ "slug": "app", "state": "new-order" }));
    in_app("state_delete", json!({ "state": "empty" }));
    assert_eq!(ids(&in_app("page_list", json!({}))).len(), 2);
}

use crate::world::*;
use ports::Code;
use serde_json::json;

const ORIGINAL: &str = "/launch/temp_design_folder";

#[test]
fn the_originals_config_is_picked_up_whole() {
    let world = World::new();
    let stored = json!({ "reviewStyle": "lenient", "effort": "odd", "capture": { "width": 9000 }, "visionModels": "a/b, c/d", "qalens": { "enabled": true } });
    world.files.put(&format!("{ORIGINAL}/_studio/config.json"), format!("\u{feff}{stored:#}").replace('\n', "\r\n"));
    let config = &world.ok("config_save", json!({ "patch": { "capture": { "height": 900 } } }))["config"];
    assert_eq!(
        json!([config["reviewStyle"], config["effort"], config["capture"], config["visionModels"], config["qalens"]]),
        json!(["lenient", "off", { "width": 2560, "height": 900 }, ["a/b", "c/d"], { "enabled": true }])
    );
    assert_eq!(world.ok("config", json!({}))["config"], *config);
}

#[test]
fn a_bad_value_or_name_is_refused_with_the_choices() {
    let world = World::new();
    let save = |patch| world.refused(Code::InvalidArgument, "config_save", json!({ "patch": patch }));
    assert_has(save(json!({ "reviewStyle": "harsh" })), "one of: strict, balanced, lenient");
    assert_has(save(json!({ "reviewstyle": "strict" })), "The settings are");
    assert_has(save(json!({ "options": { "baseUrl": "file:///a" } })), "options.baseUrl must be an http");
}

#[test]
fn only_a_person_changes_where_a_key_goes_or_what_may_be_fetched() {
    for patch in [
        json!({ "options": { "baseUrl": "https://other.example" } }),
        json!({ "allowPrivateDownloads": true }),
        json!({ "browserPath": "/work/run" }),
    ] {
        let world = World::new();
        world.refused(Code::Forbidden, "config_save", json!({ "patch": patch }));
        world.for_person().ok("config_save", json!({ "patch": patch }));
    }
}

#[test]
fn a_damaged_config_is_reported_and_kept() {
    let world = World::new();
    world.files.put("/home/atelier/config.json", "{ \"effort\": ");
    assert_has(&world.ok("config", json!({}))["damage"], "config.json is damaged");
    world.ok("config_save", json!({ "patch": { "effort": "low" } }));
    assert!(world.files.contents("/home/atelier").values().any(|text| text == "{ \"effort\": "));
}

#[test]
fn a_sweep_trashes_only_legacy_designs_whose_conversation_is_gone() {
    let world = World::with_shop();
    for slug in ["live", "orphan", "unowned"] {
        world.files.put(&format!("{ORIGINAL}/{slug}/html/index.html"), "");
    }
    let owner = |id| json!({ "sessionId": id });
    let systems = json!({ "systems": { "live": owner("1"), "orphan": owner("2"), "shop": owner("2") } });
    world.files.put(&format!("{ORIGINAL}/_studio/systems.json"), systems.to_string());
    assert_eq!(world.ok("sweep", json!({}))["removed"], json!([]));

    world.ok("config_save", json!({ "patch": { "autoDeleteWithSession": true } }));
    world.refused(Code::Unavailable, "sweep", json!({}));
    world.harness.conversations.replace(Some(vec!["session-1".into()]));
    assert_eq!(world.ok("sweep", json!({}))["removed"], json!(["orphan"]));
    world.ok("undelete", json!({ "slug": "orphan" }));
}

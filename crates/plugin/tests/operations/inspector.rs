//! On a profile in the shape of harness 0.2, where presets are patch rows. Harness 0.1 is tested for real.

use crate::world::*;
use ports::Code;
use serde_json::{Value, json};

fn preset_row(plugins: Value) -> Value {
    json!({ "id": "preset-a", "name": "@deepseek-ai/dsh-agent-preset", "config": { "id": "a", "plugins": plugins } })
}

fn world() -> World {
    let world = World::new().for_person();
    let twin = |number| json!({ "id": "twin", "name": "shell", "config": { "number": number } });
    let (first, second) = (preset_row(json!([twin(1), twin(2)])), preset_row(json!([twin(2)])));
    let llm = json!({ "id": "llm", "name": "llm", "disabled": { "__jsExpr": "launch()" }, "config": { "apiKey": "hunter2" } });
    let patched = json!({ "id": "llm", "name": "llm", "disabled": false, "config": { "apiKey": "hunter3" } });
    let later = json!([
        { "patch": { "id": "preset-a", "config": second["config"] }, "changed": [[1, second]] },
        { "patch": { "id": "llm", "disabled": false, "config": patched["config"] }, "changed": [[0, patched]] },
        { "patch": { "id": "llm", "disabled": false } },
        { "patch": { "id": "gone", "disabled": true }, "warnings": ["patch: entry \"gone\" not found"] },
    ]);
    world.profile.facts.replace(json!({
        "layers": [{ "label": "base", "patches": [{ "patch": { "insert": [llm, first] }, "changed": [[0, llm], [1, first]] }] }, { "label": "home", "patches": later }],
        "rows": [patched, second],
        "presets": [{ "id": "a" }, { "id": "b", "rows": [twin(3), { "id": "extra" }] }, { "id": "bad", "broken": "line 2\napiKey: hunter4", "rows": [twin(1)] }],
        "packages": { "shell": { "entry": "/shell.js" } },
    }));
    world.files.put(
        "/shell.js",
        "const NAME = 'bash'; ctx.tools.register(defineTool({ name: NAME })); ctx.tools.register({ name: 'unused' })",
    );
    let assembly = |text, schema| json!({ "sections": [{ "name": "deployment:persona", "text": text }], "tools": [{ "name": "bash", "schema": schema }] });
    world.profile.assemblies.replace(json!({
        "a": assembly("Mounted", json!({})), "a dry": assembly("Be brief.", json!({ "type": "object" })), "b": assembly("Be ``` kind.", json!({})),
    }));
    world
}

#[test]
fn each_operation_is_named_for_its_effect_and_each_row_has_its_trail() {
    let data = world().ok("preset_data", json!({}));
    assert_eq!(column(&data["layers"][1]["ops"], "action"), ["replace", "enable", "replace", "touch", "skipped"]);
    let preset = &data["presets"][0];
    assert_eq!(json!([preset["rowId"], preset["declaredBy"], preset["lastChangedBy"]]), json!(["preset-a", 0, 1]));
    assert_eq!(column(&preset["plugins"], "path"), ["preset-a/twin#2", "preset-a/twin"]);
    assert_eq!(
        [0, 1].map(|row| column(&preset["plugins"][row]["trail"], "action")),
        [vec!["insert"], vec!["insert", "remove"]]
    );
    assert_eq!(data["layers"][0]["ops"][0]["disabledCondition"], "launch()");
    assert_eq!(column(&data["rows"][0]["trail"][1]["changes"], "key"), ["config.apiKey", "disabled"]);
    assert!(!data.to_string().contains("hunter"));
}

#[test]
fn a_scan_names_owners_and_stands_in_but_adds_nothing_to_an_assembly() {
    let world = world();
    let [whole, mounted, broken] =
        ["a", "b", "bad"].map(|preset| world.ok("preset_dryrun", json!({ "preset": preset })));
    assert_eq!(
        json!([whole["toolsSource"], column(&whole["tools"], "source"), whole["tools"][0]["sourceInferred"]]),
        json!(["agent", ["shell"], true])
    );
    assert_eq!([&mounted["toolsSource"], &mounted["warning"]], ["assembly", "It did not mount."]);
    assert_eq!(
        json!([broken["toolsSource"], column(&broken["tools"], "name"), broken["tokens"]]),
        json!(["scan", ["bash", "unused"], 0])
    );
    assert_has(&broken["assemblyError"], "line 2");
    assert_has(world.refused(Code::NotFound, "preset_inspect", json!({ "preset": "c" })), "a, b, bad");
    world.refused(Code::Unavailable, "preset_inspect", json!({ "preset": "a", "against": "bad" }));
}

#[test]
fn two_presets_are_compared_by_word_and_by_key() {
    let mut world = world();
    let found = world.ok("preset_compare", json!({ "preset": "b", "against": "a" }));
    assert_eq!(column(&found["sections"][0]["text"], "text"), ["Be ", "brief", "``` kind", "."]);
    assert_eq!(
        json!([column(&found["rows"], "status"), found["rows"][0]["keys"]]),
        json!([["changed", "added"], [{ "key": "config.number", "before": 2, "after": 3 }]])
    );
    assert_eq!(
        world.ok("preset_inspect", json!({ "preset": "b", "against": "a" }))["diff"]["tools"]["changed"],
        json!(["bash"])
    );
    assert_has(
        world.ok("preset_export", json!({ "preset": "b", "format": "markdown" })).as_str().unwrap(),
        "````text\nBe ``` kind.\n````",
    );
    world.caller.remote = true;
    world.refused(Code::Forbidden, "preset_inspect", json!({ "preset": "a" }));
}

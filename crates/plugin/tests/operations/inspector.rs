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

/// As providers make them: letters and digits, hexadecimal, a UUID or base64, with or without a prefix.
fn random_secret(random: &mut fastrand::Rng) -> String {
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    let mut run = |alphabet: &str, length: usize| -> String {
        (0..length).map(|_| char::from(alphabet.as_bytes()[random.usize(..alphabet.len())])).collect()
    };
    let hexadecimal = "0123456789abcdef";
    let kinds = [
        run(LETTERS, 24),
        run(&LETTERS[..26], 20),
        run(hexadecimal, 32),
        [8, 4, 4, 4, 12].map(|length| run(hexadecimal, length)).join("-"),
        run(&format!("{LETTERS}-_"), 43),
        run(&format!("{LETTERS}+/"), 42) + "==",
    ];
    format!("{}{}", ["", "", "sbp_", "sk-", "key."][random.usize(..5)], kinds[random.usize(..kinds.len())])
}

/// A config with `secret` in a random place of an address, a command or its arguments.
fn config_with(secret: &str, random: &mut fastrand::Rng) -> Value {
    let addresses = [
        "https://host/s/#/mcp",
        "https://host/#",
        "https://#.host.test/mcp",
        "https://#@host/mcp",
        "wss://ann:#@host:8443/sse",
        "https://host/mcp?a=1&b=#",
        "https://host/mcp?#",
        "https://host/mcp?version=#",
        "jdbc:sqlserver://db:1433;login=#",
        "app:#@tcp(db)/x",
    ];
    let arguments = [
        "#",
        "-p #",
        "-p#",
        "--oauth2Bearer #",
        "--x=#",
        "--port #",
        "-e #",
        "-e A=#",
        "A=#",
        "-H X-Team:#",
        "ann:#",
        "/run/#/a.json",
        "@scope/#",
        "{\"a\":[\"#\"]}",
        "'#'",
    ];
    let address = addresses[random.usize(..addresses.len())].replace('#', secret);
    let put =
        if random.bool() { address.clone() } else { arguments[random.usize(..arguments.len())].replace('#', secret) };
    let mut words = vec!["npx", "-y", "@scope/server", "/some/folder", "--port", "3000"];
    let at = random.usize(1..=words.len());
    words.splice(at..at, put.split(' '));
    match random.usize(..9) {
        0 => json!({ "url": address }),
        1 => json!({ "servers": [{ "anything": address }] }),
        2 => json!({ "servers": { address: true } }),
        3 => json!({ "url": { "__jsExpr": format!("process.env.URL ?? '{address}'") } }),
        4 => json!({ "command": words.join(" ") }),
        5 => json!({ "command": "sh", "args": ["-c", words.join(" ")] }),
        6 => json!({ "anything": words }),
        _ => json!({ "command": words[0], "args": words[1..] }),
    }
}

#[test]
fn a_random_secret_in_an_address_a_command_or_an_argument_is_in_no_view_comparison_or_export() {
    const TELLING_LENGTH: usize = 12;
    let world = world();
    for seed in 0..400 {
        let mut random = fastrand::Rng::with_seed(seed);
        let secrets = [random_secret(&mut random), random_secret(&mut random)];
        let configs = secrets.each_ref().map(|secret| config_with(secret, &mut random));
        let [old, new] = configs.each_ref().map(|config| json!({ "id": "mcp", "name": "mcp", "config": config }));
        let patches =
            json!([{ "patch": { "insert": [old] }, "changed": [[0, old]] }, { "patch": new, "changed": [[0, new]] }]);
        let broken = format!("bad indentation\n 3 |   config: {}", configs[0]);
        world.profile.facts.replace(json!({
            "layers": [{ "label": "home", "patches": patches }],
            "rows": [new],
            "presets": [{ "id": "a", "rows": [old] }, { "id": "b", "rows": [new] }, { "id": "bad", "broken": broken }],
        }));
        let shown = [
            world.ok("preset_data", json!({})),
            world.ok("preset_compare", json!({ "preset": "a", "against": "b" })),
            world.ok("preset_export", json!({ "preset": "bad", "format": "markdown" })),
        ];
        let shown = json!(shown).to_string();
        for (secret, config) in secrets.iter().zip(&configs) {
            let mut pieces = (0..=secret.len() - TELLING_LENGTH).map(|at| &secret[at..at + TELLING_LENGTH]);
            assert_eq!(pieces.find(|piece| shown.contains(piece)), None, "seed {seed}: {config}");
        }
    }
}

#[test]
fn a_key_that_a_plugin_repeats_in_the_models_input_is_masked_there_too() {
    let (world, address) = (world(), "https://host/s/MARK7x2Qp9Lk4Zr8/mcp");
    world.profile.facts.borrow_mut()["rows"][0]["config"]["url"] = address.into();
    let tool =
        json!({ "name": "t", "description": address, "schema": { "properties": { "a": { "description": address } } } });
    world.profile.assemblies.borrow_mut()["a dry"] =
        json!({ "sections": [{ "name": "s", "text": address }], "tools": [tool] });
    let exports =
        ["text", "markdown", "json"].map(|format| ("preset_export", json!({ "preset": "a", "format": format })));
    for (name, input) in exports.into_iter().chain([("preset_compare", json!({ "preset": "a", "against": "b" }))]) {
        let shown = world.ok(name, input).to_string();
        assert!(shown.contains("‹secret›") && !shown.contains("MARK"), "{shown}");
    }
}

//! Whose change it is, and what Undo turn takes back.

use crate::world::*;
use ports::{Actor, Caller, Code, RunningTool};
use serde_json::{Value, json};

fn retype(world: &World, old: &str, text: &str) {
    let hash = world.ok("preview", json!({}))["hash"].clone();
    let place =
        json!({ "page": "html/index.html", "hash": hash, "address": { "after": 0, "text": old, "occurrence": 0 } });
    world.ok("retype", json!({ "places": [place], "text": text }));
}

fn with(step: &Value, overlap: &str) -> Value {
    let mut input = step.clone();
    input["overlap"] = overlap.into();
    input
}

#[test]
fn undo_turn_keeps_what_the_person_an_editor_and_another_conversation_did_meanwhile() {
    let mut world = World::with_shop().for_person();
    world.ok("create", json!({ "slug": "other" }));
    world.put("html/index.html", "<h1>Old</h1>\n<p>One</p>\n");
    let (turn, second) = (world.turn("first", 1, "Add a line"), world.turn("second", 1, "Restyle"));
    world.write_in_turn(&turn, "shop/html/index.html", "<h1>Old</h1>\n<p>One</p>\n<p>Agent</p>\n", |_| {});
    retype(&world, "Old", "Mine");
    world.write_in_turn(&turn, "shop/css/new.css", "a {}", |world| {
        world.upload("a.png", PNG).unwrap();
        world.put("js/app.js", "from an editor");
        world.ok("tokens_set", json!({ "values": { "--radius": "1px" } }));
        world.write_in_turn(&second, "other/js/app.js", "second", |_| {});
    });
    let changes = world.end_turn(&turn);
    assert_eq!(
        [column(&changes, "slug"), column(&changes, "files")],
        [["shop"], [r#"["css/new.css","html/index.html"]"#]]
    );

    let mut expected = world.shop();
    expected.remove("css/new.css");
    expected.insert("html/index.html".into(), "<h1>Mine</h1>\n<p>One</p>\n".into());
    let can_undo =
        |world: &World| world.ok("turn_status", json!({ "turn": changes[0]["step"]["turn"] }))["canUndo"] == true;
    assert!(can_undo(&world));
    world.ok("revert", changes[0]["step"].clone());
    assert_eq!(world.shop(), expected);
    assert_eq!(world.files.text(&format!("{SHELF}/other/js/app.js")).unwrap(), "second");
    assert!(!can_undo(&world));
    world.ok("undo", json!({}));
    assert!(can_undo(&world));
}

#[test]
fn an_overlap_is_asked_about_and_either_answer_is_followed() {
    for (overlap, heading) in [("keep", "Mine"), ("discard", "Old")] {
        let mut world = World::with_shop().for_person();
        world.put("html/index.html", "<h1>Old</h1>\r\n<hr>\r\n");
        let turn = world.turn("chat", 1, "Reword");
        world.write_in_turn(&turn, "shop/html/index.html", "<h1>Agent</h1>\r\n<hr>\r\n<p>More</p>\r\n", |_| {});
        retype(&world, "Agent", "Mine");
        let (step, before) = (world.end_turn(&turn)[0]["step"].clone(), world.shop());
        assert_has(world.refused(Code::Changed, "revert", step.clone()), "html/index.html");
        assert_eq!(world.shop(), before);
        world.ok("revert", with(&step, overlap));
        assert_eq!(world.text("html/index.html"), format!("<h1>{heading}</h1>\r\n<hr>\r\n"));
    }
}

#[test]
fn undo_turn_follows_a_row_that_moved_and_asks_about_one_that_is_gone() {
    let [plain, marked, save] =
        ["<li class=\"row\">Delete</li>\n", "<li class=\"row danger\">Delete</li>\n", "<li class=\"row\">Save</li>\n"];
    for (now, undone) in [([save, plain].concat(), Some([save, marked].concat())), (save.into(), None)] {
        let mut world = World::with_shop().for_person();
        world.put("html/index.html", [marked, save].concat());
        let turn = world.turn("chat", 1, "Calm it down");
        world.write_in_turn(&turn, "shop/html/index.html", &[plain, save].concat(), |_| {});
        let step = world.end_turn(&turn)[0]["step"].clone();
        world.put("html/index.html", &now);
        if undone.is_some() {
            world.ok("revert", step);
        } else {
            world.refused(Code::Changed, "revert", step);
        }
        assert_eq!(world.text("html/index.html"), undone.unwrap_or(now));
    }
}

#[test]
fn keeping_a_later_edit_inside_a_wrapper_keeps_both_its_tags() {
    let mut world = World::with_shop().for_person();
    world.put("html/index.html", "<h1>Title</h1>\n<hr>\n");
    let turn = world.turn("chat", 1, "Add a line");
    world.write_in_turn(
        &turn,
        "shop/html/index.html",
        "<div><p>New</p>\n<h1>Title</h1>\n</div>\n<hr>\n<p>More</p>\n",
        |_| {},
    );
    let step = world.end_turn(&turn)[0]["step"].clone();
    world.put("html/index.html", world.text("html/index.html").replace("New", "Mine"));
    world.ok("revert", with(&step, "keep"));
    assert_eq!(world.text("html/index.html"), "<div><p>Mine</p>\n<h1>Title</h1>\n</div>\n<hr>\n");
}

#[test]
fn a_turn_that_edits_a_file_twice_is_one_version_even_if_the_watcher_was_first() {
    let mut world = World::with_shop();
    let turn = Caller { preset: Some("standard".into()), ..world.turn("session-1", 1, "Make it warmer\nand more") };
    world.write_in_turn(&turn, "shop/js/app.js", "first\n", |world| {
        world.by(Actor::System, |world| world.ok("edits_settled", json!({ "root": SHELF, "folder": "shop" })));
    });
    world.as_caller(turn.clone(), |world| {
        world.ok("write", json!({ "path": "js/app.js", "content": "first\nsecond\n" }))
    });
    world.end_turn(&turn);
    assert_eq!(world.reasons(), ["initial", "agent: Make it warmer"]);
    let made = &world.versions()[1];
    assert_eq!([&made["by"], &made["conversation"], &made["preset"]], ["agent", "session-1", "standard"]);
    assert_has(
        world.ok("snapshot_diff", json!({ "snapshotId": made["parent"] }))["text"].as_str().unwrap(),
        "+first\n+second",
    );
}

#[test]
fn a_command_gets_the_files_that_it_names_and_a_test_run_gets_none() {
    for (command, files) in
        [("sed -i s/a/b/ design-studio/shop/js/app.js", json!(["js/app.js"])), ("npm test", Value::Null)]
    {
        let mut world = World::with_shop();
        let turn = world.turn("chat", 1, "Go");
        world.caller.running_tools.push(RunningTool {
            caller: turn.clone(),
            paths: vec![],
            command: Some(command.into()),
        });
        world.put("js/app.js", "changed");
        world.put("css/style.css", "from an editor");
        world.by(Actor::System, |world| world.ok("record_designs", json!({})));
        assert_eq!(world.end_turn(&turn)[0]["files"], files, "{command}");
    }
}

/// Each actor adds or rewrites lines with its own mark, anywhere in two files. Lines are never the same twice.
#[test]
fn no_undo_of_a_turn_removes_a_line_of_another_actor() {
    const FILES: [&str; 2] = ["a.txt", "b.txt"];
    let lines = |world: &World| -> Vec<String> {
        FILES.iter().flat_map(|file| world.text(file).lines().map(str::to_owned).collect::<Vec<_>>()).collect()
    };
    let (mut undone, mut overlaps) = (0, 0);
    for seed in 0..40 {
        let (mut random, mut world) = (fastrand::Rng::with_seed(seed), World::with_shop().for_person());
        FILES
            .iter()
            .for_each(|file| world.put(file, (0..6).map(|line| format!("start {file} {line}\n")).collect::<String>()));
        let (mut turns, mut ended) = ([1, 1], Vec::<(String, Value)>::new());
        for count in 0..30 {
            let (actor, file) = (random.usize(..4), FILES[random.usize(..2)]);
            let turn = (actor < 2).then(|| world.turn(["left", "right"][actor], turns[actor], "Go"));
            let mark = if actor < 2 { format!("turn {actor}.{} ", turns[actor]) } else { format!("actor {actor} ") };
            let mut text: Vec<_> = world.text(file).lines().map(|line| format!("{line}\n")).collect();
            let at = random.usize(..text.len());
            text.splice(at..at + random.usize(..2), [format!("{mark}{count}\n")]);
            let write = json!({ "path": file, "content": text.concat() });
            match (turn.clone(), actor) {
                (Some(turn), _) if random.bool() => drop(world.as_caller(turn, |world| world.ok("write", write))),
                (Some(turn), _) => world.write_in_turn(&turn, &format!("shop/{file}"), &text.concat(), |world| {
                    let other = FILES[usize::from(file == FILES[0])];
                    world.put(other, format!("{}editor {count}\n", world.text(other)));
                }),
                (None, 2) => drop(world.ok("write", write)),
                (None, _) => world.put(file, text.concat()),
            }
            if let Some(turn) = turn.filter(|_| random.u8(..3) == 0) {
                ended.push((mark, world.end_turn(&turn)[0]["step"].clone()));
                turns[actor] += 1;
            }
            if ended.is_empty() || random.u8(..4) > 0 {
                continue;
            }
            let (mark, step) = ended.swap_remove(random.usize(..ended.len()));
            let before = lines(&world);
            match world.send("revert", step.clone(), None).map_err(|error| error.code) {
                Ok(_) => {
                    undone += 1;
                    assert!(
                        !lines(&world).iter().any(|line| line.starts_with(&mark)),
                        "seed {seed}: {mark} is still there"
                    );
                }
                Err(Code::Changed) => {
                    overlaps += 1;
                    assert_eq!(lines(&world), before, "seed {seed}");
                    let _ = world.send("revert", with(&step, "keep"), None);
                }
                Err(code) => assert_eq!(code, Code::NothingToDo, "seed {seed}"),
            }
            let after = lines(&world);
            assert_eq!(
                before.iter().find(|line| !line.starts_with(&mark) && !after.contains(line)),
                None,
                "seed {seed}"
            );
        }
    }
    assert!(undone > 20 && overlaps > 20, "both kinds must be tried: {undone} and {overlaps}");
}

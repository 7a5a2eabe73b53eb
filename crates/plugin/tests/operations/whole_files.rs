//! A model reads all of a file, and what it writes back leaves nothing out by accident.

use crate::world::*;
use ports::{Actor, Code, RunningTool, fakes::path};
use serde_json::{Value, json};

const HOME: &str = "html/index.html";
const KEPT: &str = "<h1>Seeds</h1>\n";

fn sections() -> String {
    let section =
        |name| format!("<section><h2>{name}</h2><p>All that members need to know about {name}.</p></section>\n");
    ["Borrowing", "Returning", "Workshops"].map(section).concat()
}

fn library() -> World {
    let world = World::with_shop();
    world.put(HOME, format!("<main>{KEPT}{}</main>", sections()));
    world
}

#[test]
fn comments_in_place_of_content_are_refused_by_every_tool_that_a_model_writes_with() {
    let (mut world, comment) = (library(), "<!-- 其余内容保持不变 -->\n");
    let (before, content) = (world.shop(), format!("<main>{KEPT}{comment}</main>"));
    world.ok("variant_create", json!({ "variant": "bold" }));
    for (name, input) in [
        ("write", json!({ "path": HOME, "content": content })),
        ("write", json!({ "path": HOME, "content": content, "variant": "bold" })),
        ("edit", json!({ "path": HOME, "old": sections(), "content": comment })),
    ] {
        assert_has(world.refused(Code::InvalidArgument, name, input), "2: <!-- 其余内容保持不变 -->");
    }
    let paths = [format!("design-studio/shop/{HOME}")];
    let mut denial = |input: Value| world.by(Actor::System, |world| world.ok("check_write", input))["denial"].clone();
    assert_has(denial(json!({ "paths": paths, "content": content })), "only comments");
    assert_has(denial(json!({ "paths": paths, "old": sections(), "replacement": comment })), "only comments");
    assert_eq!(denial(json!({ "paths": paths, "old": sections(), "replacement": "" })), Value::Null);
    assert_eq!(world.shop(), before);

    world.fork().for_person().ok("write", json!({ "path": HOME, "content": content }));
    world.ok("write", json!({ "path": HOME, "content": format!("<main>{KEPT}</main>") }));
}

#[test]
fn a_file_that_was_cut_short_is_written_and_reported() {
    let mut world = library();
    let written = world.ok("write", json!({ "path": HOME, "content": "<main>\n<p class=\"le" }));
    assert_has(&written["text"], "html/index.html:2 The file ends inside a tag");
    assert!(!written["text"].to_string().contains("references"));
    world.put(HOME, "<script>const stock = [{ name: \"Squ");
    let paths = json!({ "paths": [format!("design-studio/shop/{HOME}")] });
    assert_has(&world.by(Actor::System, |world| world.ok("check_written", paths))["advice"], "inside a <script>");
}

#[test]
fn the_pages_of_any_file_are_below_the_harnesss_cut_and_add_up_to_it() {
    let world = World::with_shop();
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut text = String::from(["", "\u{feff}"][random.usize(..2)]);
        for _ in 0..random.usize(..12) {
            let length = [0, 10, 9_000, 39_999, 40_000, 70_000][random.usize(..6)];
            text += &["a", "字", "😀"][random.usize(..3)].repeat(length);
            text += ["\n", "\r\n", ""][random.usize(..3)];
        }
        world.put("a.txt", &text);
        let (mut read, mut offset, limit) = (String::new(), json!(1), [0, 1, 3][random.usize(..3)]);
        while !offset.is_null() {
            let page = world.ok("read", json!({ "path": "a.txt", "offset": offset, "limit": limit }));
            let content = page["content"].as_str().unwrap();
            let shown = page["text"].as_str().unwrap_or(content);
            assert!(shown.len() < 45_000 && shown.starts_with(content), "seed {seed}");
            offset = page["next"].clone();
            assert_eq!(shown.contains(&format!("offset {offset}")), !offset.is_null(), "seed {seed}");
            read += content;
        }
        assert!(read == text, "seed {seed}");
    }
}

#[test]
fn offset_and_limit_count_lines_from_one() {
    let world = World::with_shop();
    world.put("a.txt", "one\ntwo\nthree\n");
    let page = world.ok("read", json!({ "path": "a.txt", "offset": 2, "limit": 1 }));
    assert_eq!(json!([page["content"], page["next"]]), json!(["two\n", 3]));
    assert_eq!(world.ok("read", json!({ "path": "a.txt" })), json!({ "content": "one\ntwo\nthree\n" }));
    assert_has(world.refused(Code::InvalidArgument, "read", json!({ "path": "a.txt", "offset": 4 })), "is 3");
}

#[test]
fn writing_back_only_the_first_page_is_refused() {
    let world = World::with_shop();
    let text: String = (0..4000).map(|number| format!(".rule-{number} {{ top: 0 }}\n")).collect();
    world.put("a.css", &text);
    let page = world.ok("read", json!({ "path": "a.css" }));
    let content = page["content"].as_str().unwrap().replacen("top", "left", 1);
    let refusal = world.refused(Code::InvalidArgument, "write", json!({ "path": "a.css", "content": content }));
    assert_has(refusal, &format!("offset {}", page["next"]));
    let last = &text[text.len() - 500..];
    for ending in ["a { top: 0 }\n", last] {
        world.refused(
            Code::InvalidArgument,
            "write",
            json!({ "path": "a.css", "content": format!("{content}{ending}") }),
        );
    }
    world.fork().ok("write", json!({ "path": "a.css", "content": &text[..text.find(".rule-2500").unwrap()] }));
    world.ok("write", json!({ "path": "a.css", "content": text.replacen("top", "left", 1) }));
}

#[test]
fn a_shell_edit_belongs_to_its_turn_however_the_path_is_written() {
    for (directory, command, is_own) in [
        ("/work/design-studio/shop", "sed -i s/a/b/ js/app.js", true),
        ("/work/design-studio/shop/js", "sed -i s/a/b/ app.js", true),
        ("/work/design-studio", "sed -i s/a/b/ shop/js/app.js", true),
        ("/work/design-studio", "cd shop/js&&sed -i s/a/b/ app.js", true),
        ("/work/design-studio/blog", "cp app.js ../shop/js/", true),
        ("/work", r"Set-Content .\design-studio\shop\js\app.js 'a'", true),
        ("/work", r#"Set-Content -Path:"C:\My Work\Design-Studio\Shop\JS\App.js" a"#, true),
        ("/work/design-studio", r"(gc shop\js\app.js) -replace 'a','b' | sc shop\js\app.js", true),
        ("/work/design-studio", "sed -i s/a/b/ blog/js/app.js", false),
        ("/work", "sed -i s/a/b/ design-studio/shop-2/js/app.js", false),
        ("/work/app", "npm test", false),
    ] {
        let mut world = World::with_shop();
        let mut turn = world.turn("chat", 1, "Go");
        turn.directory = Some(path(directory));
        let tool = RunningTool { caller: turn.clone(), paths: vec![], command: Some(command.into()) };
        world.caller.running_tools.push(tool);
        world.put("js/app.js", "changed");
        world.put("css/style.css", "from an editor");
        world.by(Actor::System, |world| world.ok("record_designs", json!({})));
        assert_eq!(
            world.end_turn(&turn)[0]["files"],
            if is_own { json!(["js/app.js"]) } else { Value::Null },
            "{command}"
        );
    }
}

use crate::world::*;
use ports::Code;
use serde_json::{Value, json};
use styles::Modes;

const FILES: [(&str, &str); 4] = [
    ("dtcg", include_str!("../../../../tests/fixtures/tokens/brand.tokens.json")),
    ("design-md", include_str!("../../../../tests/fixtures/tokens/DESIGN.md")),
    ("tailwind", include_str!("../../../../tests/fixtures/tokens/tailwind.css")),
    ("shadcn", include_str!("../../../../tests/fixtures/tokens/shadcn.css")),
];

fn branded(text: &str) -> World {
    let world = World::new().for_person();
    world.files.put("/work/品牌 file", text);
    world.ok("create", json!({ "sourcePath": "品牌 file" }));
    world
}

fn tokens(world: &World) -> Modes {
    Modes::read(&world.text("css/token.css"))
}

fn export(world: &World, format: &str) -> (String, Vec<String>) {
    let result = world.ok("tokens_export", json!({ "format": format }));
    let last = result["paths"].as_array().unwrap().last().unwrap().as_str().unwrap();
    (world.files.text(last).unwrap(), column(&result["skipped"], "name"))
}

#[test]
fn each_format_gives_the_design_its_brand_and_survives_a_round_trip() {
    for (format, text) in FILES {
        let world = branded(text);
        let first = tokens(&world);
        let hex = |name| first.base.colour(name).unwrap().hex();
        assert_eq!([hex("--bg"), hex("--accent")], ["#ffffff", "#0055cc"], "{format}");
        assert_eq!(first.base.resolved("--radius").unwrap(), "0px", "{format}");
        for pair in styles::roles::PAIRS {
            assert!(styles::roles::contrast(&first.base, *pair).unwrap() >= 4.5, "{format}: {pair:?}");
        }
        assert_eq!(tokens(&branded(&format!("\u{feff}{}", text.replace('\n', "\r\n")))), first, "{format}");

        let (again, own) =
            (tokens(&branded(&export(&world, format).0)), styles::exchange::import(text, &|_| unreachable!()).unwrap());
        for (name, value) in own.tokens.base.iter() {
            assert_eq!(again.base.get(name), Some(value), "{format}: {name}");
        }
        for (name, value) in own.tokens.dark.iter() {
            assert_eq!(again.dark.get(name), Some(value), "{format}: {name}");
        }
    }
}

#[test]
fn an_export_brings_the_imported_file_up_to_date() {
    let world = branded(FILES[0].1);
    world.ok("tokens_set", json!({ "values": { "--color-blue": "#1a1823" } }));
    let document: Value = serde_json::from_str(&export(&world, "dtcg").0).unwrap();
    assert_eq!(document["color"]["blue"]["$value"]["hex"], "#1a1823");
    assert_eq!(document["color"]["blue"]["$extensions"], json!({ "com.example": { "id": 7 } }));
    assert_eq!(document["color"]["primary"]["$value"], "{color.blue}");

    let (text, _) = export(&branded(FILES[1].1), "design-md");
    assert_has(&text, "## Voice\n\nPlain words.");
    assert_has(&text, "typography: \"{typography.body-md}\"");
}

#[test]
fn modes_and_alpha_cross_formats_or_are_listed() {
    let world = branded(FILES[3].1);
    let again = tokens(&branded(&export(&world, "dtcg").0));
    assert_eq!(again.dark.get("--color-border"), Some("oklch(1 0 0 / 0.1)"));
    assert_eq!(again.base.get("--bg"), Some("var(--color-background)"));
    world.ok("tokens_set", json!({ "values": { "--color-card": "oklch(1 0 none)" } }));
    assert_eq!(tokens(&branded(&export(&world, "dtcg").0)).base.get("--color-card"), Some("oklch(1 0 none)"));
    assert!(export(&world, "design-md").1.contains(&"--color-border".into()));
    assert!(export(&world, "dtcg").1.contains(&"--heading-tracking".into()));
}

#[test]
fn draft_strings_extends_and_resolvers_are_read() {
    let draft = r##"{ "brand": { "value": "#05c", "type": "color" }, "link": { "value": "{brand.value}" }, "gap": { "value": "8", "type": "spacing" } }"##;
    let base = tokens(&branded(draft)).base;
    assert_eq!([base.get("--link"), base.get("--gap")], [Some("var(--brand)"), Some("8px")]);

    let world = World::with_shop();
    world.files.put("/work/t/base.json", r#"{ "a": { "x": { "$value": "red" } }, "b": { "$extends": "{a}" } }"#);
    let contexts = json!({ "light": [], "dark": [{ "a": { "x": { "$value": "blue" } } }] });
    world.files.put(
        "/work/t/r.json",
        json!({ "resolutionOrder": [{ "sources": [{ "$ref": "base.json" }] }, { "contexts": contexts }] }).to_string(),
    );
    assert_eq!(world.ok("tokens_import", json!({ "sourcePath": "t/r.json" }))["imported"], 2);
    assert_eq!([tokens(&world).base.get("--b-x"), tokens(&world).dark.get("--b-x")], [Some("red"), Some("blue")]);
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_changes_nothing() {
    let world = World::with_shop();
    let before = world.shop();
    for (content, place) in [
        ("hello", "format is unknown"),
        ("{\n\"a\": }", "line 2"),
        (r#"{"a":{"$value":"{b}"},"b":{"$value":"{a}"}}"#, "--a → --b → --a"),
        (r##"{"a":{"$value":{"$ref":"#/a/$value"}}}"##, "--a → --a"),
        (r#"{"a":{"$extends":"{b}"},"b":{"$extends":"{a}"}}"#, "cycle at {"),
        (r#"{"a":{"$value":"{c}"}}"#, "At a, c refers to nothing"),
        (r#"{"a":{"b":{"$value":"red}body{top:0"}}}"#, "At a.b"),
        ("---\ncolors:\n  a: [1\n  b: 2\n---\n", "line"),
        ("---\ncolors:\n  a: #fff\n---\n", "colors.a is empty"),
        ("---\ncolors:\n  a: \"red; top: 0\"\n---\n", "At colors.a"),
        ("---\ncolors: { a: red }\n---\n## A\n## A\n", "again on line 5"),
        (":root {\n --a: 1;\n --b red;\n}", "line 3"),
        (":root {\n --a: 1;\n}\n.dark {\n --a: 2;", "line 4"),
        (":root { --a: var(--b); --b: var(--a) }", "cycle"),
    ] {
        assert_has(world.refused(Code::InvalidArgument, "tokens_import", json!({ "content": content })), place);
    }
    assert_eq!(world.shop(), before);
}

#[test]
fn a_garbled_file_is_imported_or_refused_and_what_is_imported_can_be_exported() {
    let mut random = fastrand::Rng::with_seed(9);
    let mut imports = 0;
    for (_, text) in FILES.iter().cycle().take(1200) {
        let mut letters: Vec<_> = text.chars().collect();
        let (from, to) = (random.usize(..letters.len()), random.usize(..letters.len()));
        let piece: Vec<_> = letters[from..].iter().copied().take(random.usize(..12)).collect();
        letters.splice(to..(to + random.usize(..6)).min(letters.len()), piece);
        let Ok(imported) = styles::exchange::import(&String::from_iter(letters), &|_| unreachable!()) else { continue };
        imports += 1;
        let tokens = Modes::read(&styles::write_tokens("", &imported.tokens).unwrap());
        for format in styles::exchange::Format::ALL {
            let source = imported.source.as_ref().filter(|(own, _)| *own == format).map(|(_, text)| text.as_str());
            styles::exchange::export(format, &styles::exchange::System { name: "A", tokens: &tokens }, source).unwrap();
        }
    }
    assert!(imports > 200);
}

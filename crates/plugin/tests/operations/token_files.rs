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

fn no_siblings(_: &str) -> ports::Result<String> {
    Err(ports::error!(NotFound, "verbatim", text = "no such file"))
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
            (tokens(&branded(&export(&world, format).0)), styles::exchange::import(text, &no_siblings).unwrap());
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
        (r#"{"a":{"b":{"$value":"red}body{top:0"}}}"#, "At --a-b"),
        ("---\ncolors:\n  a: [1\n  b: 2\n---\n", "line"),
        ("---\ncolors:\n  a: #fff\n---\n", "colors.a is empty"),
        ("---\ncolors:\n  a: \"red; top: 0\"\n---\n", "not one whole CSS value"),
        ("---\ncolors: { a: red }\n---\n## A\n## A\n", "again on line 5"),
        (r#"{"rows":[{"name":"Ann","value":3}],"total":{"value":12}}"#, "url"),
        (":root {\n --a: 1;\n}\n.dark {\n --a: 2;", "line 4"),
        (":root { --a: var(--b); --b: var(--a) }", "cycle"),
    ] {
        assert_has(world.refused(Code::InvalidArgument, "tokens_import", json!({ "content": content })), place);
    }
    let nested = format!(":root {{ --a: var(--gone); --b: {}1{} }}", "calc(".repeat(99), ")".repeat(99));
    assert_has(world.refused(Code::TooLarge, "tokens_import", json!({ "content": nested })), "At --b");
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
        let Ok(imported) = styles::exchange::import(&String::from_iter(letters), &no_siblings) else { continue };
        imports += 1;
        let tokens = Modes::read(&styles::write_tokens("", &imported.tokens).unwrap());
        for format in styles::exchange::Format::ALL {
            let source = imported.source.as_ref().filter(|(own, _)| *own == format).map(|(_, text)| text.as_str());
            styles::exchange::export(format, &styles::exchange::System { name: "A", tokens: &tokens }, source).unwrap();
        }
    }
    assert!(imports > 200);
}

/// The page, the text and the accent that a design gets from a file, and its page in the dark.
fn roles_from(text: &str) -> [String; 4] {
    let tokens = tokens(&branded(text));
    let hex = |tokens: &styles::Tokens, name| tokens.colour(name).unwrap().hex();
    [
        hex(&tokens.base, "--bg"),
        hex(&tokens.base, "--text"),
        hex(&tokens.base, "--accent"),
        hex(&tokens.in_the_dark(), "--bg"),
    ]
}

#[test]
fn the_forms_that_teams_have_give_the_design_their_look() {
    let has_dark = [
        r##"{ "global": { "colors": { "white": { "value": "#fdfcfa", "type": "color" }, "ink": { "value": "#1a1c1e", "type": "color" },
            "brand": { "value": "#b8422e", "type": "color" } }, "size": { "value": "4 * 2", "type": "spacing" } },
          "light": { "bg": { "default": { "value": "{colors.white}", "type": "color" } }, "fg": { "default": { "value": "{colors.ink}", "type": "color" } } },
          "dark": { "bg": { "default": { "value": "{colors.ink}", "type": "color" } }, "fg": { "default": { "value": "{colors.white}", "type": "color" } } },
          "$metadata": { "tokenSetOrder": ["global", "light", "dark"] } }"##,
        r##"// JSON5
        { Light: { background: { $value: '#fdfcfa' }, text: { $value: '#1a1c1e' }, primary: { $value: '#b8422e' }, odd: { $value: '{other.file}' }, },
          Dark: { background: { $value: '#1a1c1e' }, text: { $value: '#fdfcfa' }, primary: { $value: '#f08b76' } } }"##,
        ":where(html) { --x-body-bg: #fdfcfa; --x-body-color: #1a1c1e; --x-primary: #b8422e; --x-odd red }
        [data-x-theme=dark] { --x-body-bg: #1a1c1e; --x-body-color: #fdfcfa }",
    ];
    for text in has_dark {
        assert_eq!(roles_from(text), ["#fdfcfa", "#1a1c1e", "#b8422e", "#1a1c1e"], "{text}");
    }
    assert_eq!(roles_from(r##"{ "palette": { "mode": "dark", "primary": { "main": "#90caf9" } } }"##)[0], "#0b0e14");
    let light = [
        "module.exports = { theme: { extend: { colors: { canvas: '#fdfcfa', ink: '#1a1c1e', brand: { DEFAULT: '#b8422e' } } } }, plugins: [require('x')] }",
        r##"{ "palette": { "primary": { "main": "#b8422e" }, "background": { "default": "#fdfcfa" }, "text": { "primary": "#1a1c1e" } } }"##,
        "$paper: #fdfcfa; // Ours\n$body-bg: $paper !default;\n$body-color: #1a1c1e;\n$primary: #b8422e;",
        "---\ncolors:\n  primary: \"#1A1C1E\"\n  secondary: \"#6C7278\"\n  tertiary: \"#B8422E\"\n  neutral: \"#fdfcfa\"\n---\n",
    ];
    for text in light {
        assert_eq!(roles_from(text), ["#fdfcfa", "#1a1c1e", "#b8422e", "#fdfcfa"], "{text}");
    }
}

#[test]
fn an_import_says_when_it_found_no_role_or_changed_nothing_and_takes_roles() {
    let world = World::with_shop();
    let import = |input: Value| world.ok("tokens_import", input);
    assert_has(
        &import(json!({ "content": ":root { --z-top: 9 } @keyframes spin { to { rotate: 1turn } }" }))["text"],
        "No role was found",
    );
    assert_has(world.text("css/token.css"), "@keyframes spin");
    let input =
        json!({ "content": ":root { --a: #fff; --b: #111; --c: #c00; --d: #00a }", "roles": { "--accent": "--d" } });
    let text = import(input.clone())["text"].clone();
    assert_has(&text, "--accent = --d (#0000aa)");
    assert_has(&text, "The pages were not drawn");
    assert_has(&import(input)["text"], "nothing changed");
    let unknown = json!({ "content": ":root { --a: #fff }", "roles": { "--accent": "--z" } });
    assert_has(world.refused(Code::InvalidArgument, "tokens_import", unknown), "--z");
}

#[test]
fn an_export_describes_what_is_on_screen_and_adds_no_stock_colours() {
    let world = branded(FILES[3].1);
    world.ok("tokens_set", json!({ "values": { "--accent": "#aa0033" } }));
    let (text, skipped) = export(&world, "shadcn");
    assert_has(&text, "--primary: #aa0033");
    assert!(skipped.contains(&"--warn".into()) && !text.contains("--warn"), "{text}");
    world.ok("style_apply", json!({ "styleId": "dark-mode-oled" }));
    let panel = tokens(&world).base.resolved("--panel").unwrap();
    assert_has(export(&world, "shadcn").0, &format!("--card: {panel}"));
}

const GREEN: &str = ":root { --x-body-bg: #f7fdf9; --x-body-color: #0a1f14; --x-primary: #15803d }";

fn exported_texts(world: &World, page: Option<&str>) -> Vec<Value> {
    FILES
        .map(|(format, _)| world.ok("token_texts", json!({ "format": format, "pageId": page }))["files"].clone())
        .into()
}

#[test]
fn a_second_import_leaves_nothing_of_the_first_in_any_export() {
    for second in [GREEN, FILES[0].1] {
        let alone = branded(second);
        for (format, first) in FILES {
            let world = branded(first);
            world.ok("tokens_import", json!({ "content": second }));
            assert_eq!(tokens(&world), tokens(&alone), "{format}");
            assert_eq!(exported_texts(&world, None), exported_texts(&alone, None), "{format}");
        }
    }
}

#[test]
fn a_page_with_its_own_style_imports_and_exports_that_style() {
    let (world, page) = (branded(FILES[3].1), Some("index.html"));
    let (shared, shared_texts) = (world.text("css/token.css"), exported_texts(&world, None));
    let shadcn = || Modes::read(exported_texts(&world, page)[3][0][1].as_str().unwrap()).base;
    world.ok("style_apply", json!({ "styleId": "dark-mode-oled", "pageId": page }));
    assert!(shadcn().colour("--background").unwrap().is_dark());
    assert_has(&world.ok("tokens_export", json!({ "format": "shadcn" }))["text"], "pageId: html/index.html");

    let result = world.ok("tokens_import", json!({ "content": GREEN, "pageId": page }));
    assert_has(&result["file"], "css/pages/");
    assert_eq!([shadcn().get("--primary"), shadcn().get("--background")], [Some("#15803d"), Some("#f7fdf9")]);
    assert!(exported_texts(&world, page).iter().all(|files| !files.to_string().contains("0055cc")));
    assert_eq!((world.text("css/token.css"), exported_texts(&world, None)), (shared, shared_texts));
}

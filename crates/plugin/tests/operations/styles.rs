use crate::world::*;
use ports::Code;
use serde_json::json;
use styles::{Modes, atlas::STYLES};

const TOKENS: &str = "css/token.css";
/// What is the user's own, and must outlive any style.
const OWN: &[&str] = &[
    "@font-face { font-family: 宋; src: url(data:font/woff2;base64,AA==) }",
    "/* --bg: red; } */",
    "@media (prefers-color-scheme: dark) { img { opacity: 0.8 } }",
    ".card { --text: red; color: var(--text) }",
    ":root { --a_b: url(\"a;b\"); --gap: 1px }",
    "@import url(a.css);",
];

#[test]
fn a_style_keeps_what_is_the_users_own_and_undo_gives_the_same_bytes() {
    let mut random = fastrand::Rng::with_seed(8);
    let pieces = [OWN, &[":root{--bg:#123;--radius:3px}", "html { --text : red !important }", ":root {}"]].concat();
    for style in STYLES.iter() {
        let world = World::with_shop();
        let chosen: Vec<_> = (0..random.usize(0..7)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let css = ["", "\u{feff}"][random.usize(..2)].to_owned() + &chosen.join(["\n", "\r\n", ""][random.usize(..3)]);
        world.put(TOKENS, &css);
        let before = world.shop();
        world.ok("style_apply", json!({ "styleId": style.id }));

        let now = world.text(TOKENS);
        assert_eq!(Modes::read(&now).base.get("--bg"), style.tokens(Default::default()).get("--bg"), "{css}");
        for piece in chosen.iter().filter(|piece| OWN.contains(piece)) {
            assert_has(&now, piece.trim_end_matches(" }"));
        }
        assert_eq!(world.reasons()[1..], ["before-style".into(), format!("style: {}", style.id)]);
        world.ok("snapshot_undo", json!({}));
        assert_eq!(world.shop(), before, "{css}");
    }
}

#[test]
fn a_page_gets_its_own_sheet_and_one_link() {
    let world = World::with_shop();
    let shared = world.text(TOKENS);
    for style in ["brutalism", "glassmorphism"] {
        world.ok("style_apply", json!({ "styleId": style, "scope": "page", "fontMode": "serif" }));
    }
    assert_eq!(world.text(TOKENS), shared);
    assert_has(world.text("css/pages/index.tokens.css"), "--font-body: Lora, \"Iowan");
    assert_eq!(world.text("html/index.html").matches("index.tokens.css\" data-ds-page-tokens>\n</head>").count(), 1);
    assert_has(
        &world.ok("style_apply", json!({ "styleId": "bauhaus" }))["text"],
        "a style of their own, which you reach with pageId: html/index.html",
    );
}

#[test]
fn a_style_whose_pages_could_not_be_drawn_is_not_called_applied() {
    let world = World::with_shop();
    world.put("css/style.css", "body { background: #fff; color: #111 } a { color: var(--accent) }");
    let written = world.ok("style_apply", json!({ "styleId": "pixel-art" }));
    assert!(written["text"].as_str().unwrap().starts_with("wrote style pixel-art"));
    assert_has(&written["unchecked"], "The pages were not drawn");
}

#[test]
fn custom_styles_are_saved_applied_and_deleted_beside_the_originals() {
    let world = World::with_shop().for_person();
    let theirs = "/launch/temp_design_folder/_studio/styles/my-look.json";
    world.files.put(theirs, r#"{"id":"my-look","name":"My look","tokenCss":":root { --bg: #fff; }\n"}"#);
    let saved = world.text(TOKENS);
    assert_eq!(world.ok("style_save", json!({ "name": "My Look!" }))["styleId"], "my-look-2");
    assert_eq!(world.ok("style_list", json!({}))["count"], 90);
    assert_eq!(column(&world.ok("style_list", json!({ "query": "包豪斯" }))["styles"], "id"), ["bauhaus"]);

    world.ok("style_apply", json!({ "styleId": "my-look" }));
    assert_has(world.text(TOKENS), "--bg: #fff;");
    for style in ["retro-futurism", "my-look-2"] {
        world.ok("style_apply", json!({ "styleId": style }));
    }
    let now = Modes::read(&world.text(TOKENS)).base;
    assert_eq!(now.with(&Modes::read(&saved).base), now);
    assert_eq!([now.get("--backdrop"), now.get("--heading-shadow")], [Some("none"); 2]);
    assert_eq!(world.ok("token_panel", json!({}))["styleId"], "my-look-2");

    world.ok("style_delete", json!({ "styleId": "my-look" }));
    world.refused(Code::NotFound, "style_apply", json!({ "styleId": "my-look" }));
    assert!(world.files.text(theirs).is_some());
    world.ok("style_undelete", json!({ "styleId": "my-look" }));
    assert_eq!(world.ok("style_create", json!({ "styleId": "my-look", "slug": null }))["slug"], "my-look-1000");
    world.refused(Code::NotFound, "style_delete", json!({ "styleId": "bauhaus" }));
}

#[test]
fn the_originals_preset_dresses_a_first_draft_legibly_with_its_logos() {
    let world = World::new();
    let preset = json!({ "id": "acme", "name": "Acme", "colors": { "bg": "#ffffff", "accent": "oklch(0.5 0.2 260)" },
        "logos": { "mark": "logos/标 志.png", "wordmark": "../../../work/README.md" }, "radius": "10px", "spacing": 12, "version": 2 });
    world.files.put("/launch/temp_design_folder/_presets/acme.json", format!("\u{feff}{preset}"));
    world.files.put("/launch/temp_design_folder/_presets/logos/标 志.png", PNG);
    world.ok("create", json!({ "presetId": "acme" }));
    assert_has(world.text("html/index.html"), "<img data-logo src=\"../assets/logos/");
    assert_has(world.text("design_prompts_forcoders.md"), ".png` is the mark.");
    let tokens = Modes::read(&world.text(TOKENS)).base;
    assert_eq!([tokens.get("--accent"), tokens.get("--space")], [Some("oklch(0.5 0.2 260)"), Some("12px")]);
    for pair in styles::roles::PAIRS {
        assert!(styles::roles::contrast(&tokens, *pair).unwrap() >= 4.5, "{pair:?}");
    }
    let applied = world.ok("preset_apply", json!({ "presetId": "acme" }));
    assert_eq!(
        [&applied["logos"], &applied["missing"]],
        [&json!(["assets/logos/标 志.png"]), &json!(["../../../work/README.md"])]
    );

    assert_eq!(world.ok("preset_save", json!({ "preset": preset }))["preset"]["version"], 3);
    for (colour, cause) in [("bluish", "colors.bg must be a CSS colour"), ("var(--a)}b{", "one whole CSS value")] {
        let bad = json!({ "preset": { "id": "a", "name": "A", "colors": { "bg": colour } } });
        assert_has(world.refused(Code::InvalidArgument, "preset_save", bad), cause);
    }
    world.ok("preset_delete", json!({ "presetId": "acme" }));
    assert_eq!(world.ok("presets", json!({}))["presets"], json!([]));
}

#[test]
fn a_typed_value_keeps_its_tokens_kind_and_a_style_replaces_the_dark_mode_too() {
    let world = World::with_shop().for_person();
    world.ok("tokens_set", json!({ "values": { "--radius": "20" } }));
    assert_has(world.text(TOKENS), "--radius: 20px;");
    for values in [json!({ "--accent": "notacolor" }), json!({ "--space": "roomy" }), json!({ "--radius": "-5px" })] {
        world.refused(Code::InvalidArgument, "tokens_set", json!({ "values": values }));
    }
    world.ok("tokens_import", json!({ "content": ":root{--bg:#fff}.dark{--bg:#111}" }));
    world.ok("style_apply", json!({ "styleId": "bauhaus" }));
    let dark = Modes::read(&world.text(TOKENS)).in_the_dark();
    assert!(dark.colour("--bg").unwrap().is_dark());
    assert!(styles::roles::PAIRS.iter().all(|pair| styles::roles::contrast(&dark, *pair).unwrap() >= 4.5));
    world.ok("tokens_set", json!({ "values": { "--text-size": "18" } }));
    assert_has(world.text(TOKENS), "--text-size: 18px;");
    for query in ["finance", "playful", "corporate", "elegant", "luxury", "ios", "neobrutal", "电商"] {
        assert_ne!(world.ok("style_list", json!({ "query": query }))["count"], 0, "{query}");
    }
}

#[test]
fn a_design_that_does_not_load_the_token_file_is_made_to() {
    let world = World::with_shop();
    world.put("html/index.html", "<head><style>:root { --bg: #fff }</style></head>");
    world.ok("style_apply", json!({ "styleId": "bauhaus" }));
    assert_has(world.text("html/index.html"), "</style>  <link rel=\"stylesheet\" href=\"../css/token.css\">");
}

#[test]
fn a_brands_preview_has_the_colours_that_it_leaves_to_the_design() {
    let world = World::with_shop().for_person();
    let own = styles::Modes::read(&world.text("css/token.css")).base;
    let look = world.ok("brand_preview", json!({ "preset": { "colors": { "bg": own.get("--bg") } } }));
    assert_eq!(look["tokens"]["--text"].as_str().unwrap(), own.get("--text").unwrap());
}

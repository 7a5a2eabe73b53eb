use crate::world::*;
use serde_json::{Value, json};
use styles::Modes;

const TOKENS: &str = "css/token.css";
const REGULAR: &[u8] = b"wOF2 regular";
const BOLD: &[u8] = b"wOF2 bold";

fn with_gotham() -> World {
    let world = World::with_shop();
    for (name, bytes) in [("Gotham.woff2", REGULAR), ("Gotham-Bold.woff2", BOLD), ("Unused.woff2", b"wOF2 unused")] {
        world.upload(name, bytes).unwrap();
    }
    world.put(TOKENS, world.text(TOKENS).replace("--font-body: system-ui", "--font-body: Gotham, system-ui"));
    world
}

fn brand(body: &str) -> Value {
    json!({ "preset": { "id": "acme", "name": "Acme", "colors": { "bg": "#fff" }, "fonts": { "body": body } } })
}

/// What each address in a design's sheet leads to.
fn fonts_loaded_by(world: &World, slug: &str, sheet: &str) -> Vec<String> {
    let sheet = ports::DesignPath::known(sheet);
    let read = |path: &ports::DesignPath| world.files.text(&format!("{SHELF}/{slug}/{path}"));
    let load = |reference: page::Reference| match page::Target::of(&reference.url, &sheet) {
        page::Target::Local { path, .. } => read(&path).unwrap_or("broken".into()),
        _ => "not a file".into(),
    };
    page::references(&sheet, &read(&sheet).unwrap()).into_iter().map(load).collect()
}

#[test]
fn a_saved_style_and_a_brand_bring_their_fonts_after_the_design_is_gone() {
    let world = with_gotham();
    world.ok("style_save", json!({ "name": "mine" }));
    world.ok("preset_save", brand("Gotham"));
    world.ok("delete", json!({}));
    world.ok("preset_save", brand("gotham"));

    world.ok("style_create", json!({ "styleId": "mine", "slug": "a" }));
    world.ok("create", json!({ "styleId": "mine", "slug": "b" }));
    let created = world.ok("create", json!({ "presetId": "acme", "slug": "c" }));
    assert!(!created["text"].to_string().contains("no file"), "{created}");
    world.ok("create", json!({ "slug": "d" }));
    world.ok("style_apply", json!({ "slug": "d", "styleId": "mine", "scope": "page" }));
    for _ in 0..2 {
        assert!(world.ok("preset_apply", json!({ "slug": "d", "presetId": "acme" }))["fontWarning"].is_null());
    }
    for (slug, sheet) in
        [("a", TOKENS), ("b", TOKENS), ("c", TOKENS), ("d", TOKENS), ("d", "css/pages/index.tokens.css")]
    {
        assert_eq!(fonts_loaded_by(&world, slug, sheet), ["wOF2 regular", "wOF2 bold"], "{slug} {sheet}");
    }
}

#[test]
fn a_font_without_a_file_is_named_and_falls_back_on_its_kind() {
    let world = World::with_shop();
    for (font, stack, is_lacking) in [
        ("Gotham", "Gotham, system-ui, sans-serif", true),
        ("Source Serif 4", "\"Source Serif 4\", Georgia, serif", true),
        ("Lora", "Lora, Georgia, serif", false),
        ("Arial, sans-serif", "Arial, sans-serif", false),
    ] {
        let saved = world.ok("preset_save", brand(font));
        assert_eq!(saved["text"].to_string().contains("No file was found"), is_lacking, "{saved}");
        let css = format!(":root {{ --primary: #05c; --font-sans: {font} }}");
        for (action, input) in
            [("preset_apply", json!({ "presetId": "acme" })), ("tokens_import", json!({ "content": css }))]
        {
            let applied = world.ok(action, input);
            assert_eq!(applied["fontWarning"].to_string().contains(font), is_lacking, "{applied}");
            let written = Modes::read(&world.text(TOKENS)).base.resolved("--font-body").unwrap();
            assert!(written.starts_with(stack), "{action}: {written}");
        }
    }
}

#[test]
fn a_style_that_was_saved_without_its_font_opens_and_says_so() {
    let world = World::new();
    let css = ":root { --bg: #fff; --font-body: Gotham; }\n@font-face { font-family: Gotham; src: url(../assets/files/g.woff2) }\n";
    world.files.put("/launch/temp_design_folder/_studio/styles/old.json", json!({ "tokenCss": css }).to_string());
    assert_has(
        &world.ok("style_create", json!({ "styleId": "old", "slug": "a" }))["text"],
        "no file for the font Gotham",
    );
    assert_eq!(fonts_loaded_by(&world, "a", TOKENS), [""; 0]);
}

#[test]
fn a_file_that_is_uploaded_after_the_warning_ends_it() {
    let world = World::with_shop().for_person();
    world.ok("preset_save", brand("Source Sans 3"));
    let warning = || world.ok("preset_apply", json!({ "presetId": "acme" }))["fontWarning"].clone();
    assert_has(warning(), "Source Sans 3");
    assert_eq!(world.upload("SourceSans3-Regular.woff2", REGULAR).unwrap()["fontFamily"], "Source Sans 3");
    assert!(warning().is_null());

    world.ok("tokens_set", json!({ "values": { "--font-display": "Source Serif 4" } }));
    assert_has(world.text(TOKENS), "--font-display: \"Source Serif 4\", Georgia, serif;");
}

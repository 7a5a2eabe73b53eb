//! Tokens Studio and Figma.

use crate::support::*;
use serde_json::{Value, json};
use styles::{Colour, exchange::Format};

/// What the token `a` becomes, or nothing if it is listed as skipped.
fn css_of(token: Value) -> Option<String> {
    let document =
        json!({ "a": token, "n": { "$type": "number", "$value": 24 }, "c": { "$type": "color", "$value": "#05c" } });
    let imported = import(&document.to_string());
    let css = imported.tokens.base.get("--a").map(str::to_owned);
    assert_eq!(css.is_none(), skipped_names(&imported) == ["a"], "{document}");
    css
}

#[test]
fn each_type_of_tokens_studio_becomes_css_or_is_listed() {
    for (kind, value, expected) in [
        ("letterSpacing", "-2%", Some("-0.02em")),
        ("letterSpacing", "0.5", Some("0.5px")),
        ("lineHeights", "AUTO", Some("normal")),
        ("lineHeights", "24", Some("24px")),
        ("lineHeights", "{n}", Some("24px")),
        ("lineHeights", "1.5", Some("1.5")),
        ("lineHeights", "140%", Some("1.4")),
        ("spacing", "8 16", Some("8px 16px")),
        ("spacing", "{n} {n} * 2 -4", Some("24px 48px -4px")),
        ("spacing", "{n}-2", Some("22px")),
        ("spacing", "1rem + 2px", Some("calc(1rem + 2px)")),
        ("spacing", "1 2 3 4 5", None),
        ("sizing", "large", None),
        ("fontSizes", "roundTo({n} * 1.25^2, 0)", Some("38px")),
        ("fontSizes", "0.03125rem", Some("0.03125rem")),
        ("borderRadius", "50%", Some("50%")),
        ("fontWeights", "Bold Italic", Some("700")),
        ("fontWeights", "Italic", Some("400")),
        ("fontWeights", "Semi Bold", Some("600")),
        ("fontWeights", "Wide Poster", None),
        ("fontFamilies", "Source Sans 3", Some("\"Source Sans 3\"")),
        ("opacity", "40%", Some("0.4")),
        ("textCase", "UPPER", Some("uppercase")),
        ("textDecoration", "strikethrough", Some("line-through")),
        ("color", "{c}", Some("var(--c)")),
        ("color", "rgba({c}, 50%)", Some("#0055cc80")),
        ("color", "#767180 80%", None),
        ("boolean", "true", None),
    ] {
        assert_eq!(css_of(json!({ "type": kind, "value": value })).as_deref(), expected, "{kind}: {value}");
    }
    let shadow = json!({ "x": 0, "y": "{n} / 12", "blur": "{n}", "spread": "0", "color": "rgba({c}, 0.2)", "type": "innerShadow" });
    assert_eq!(css_of(json!({ "type": "boxShadow", "value": shadow })).unwrap(), "inset 0px 2px 24px 0px #0055cc33");
}

#[test]
fn every_part_of_a_typography_token_is_imported_or_listed() {
    let parts = json!({ "fontFamily": "Inter", "fontWeight": "{bold}", "fontSize": "16", "lineHeight": "AUTO", "letterSpacing": "-2%",
        "paragraphSpacing": "8", "textCase": "small-caps", "leadingTrim": "CAP_HEIGHT" });
    let document = json!({ "bold": { "type": "fontWeights", "value": "Bold Italic" }, "h": { "type": "typography", "value": parts } });
    let imported = import(&document.to_string());
    assert_eq!(
        imported.tokens.base.iter().collect::<Vec<_>>(),
        [
            ("--bold", "700"),
            ("--bold-font-style", "italic"),
            ("--h-font-family", "Inter"),
            ("--h-font-weight", "var(--bold)"),
            ("--h-font-size", "16px"),
            ("--h-line-height", "normal"),
            ("--h-letter-spacing", "-0.02em"),
            ("--h-paragraph-spacing", "8px"),
            ("--h-font-style", "italic"),
        ]
    );
    assert_eq!(skipped_names(&imported), ["h.leadingTrim", "h.textCase"]);
}

fn modified(base: &str, modify: Value) -> Value {
    json!({ "$type": "color", "$value": base, "$extensions": { "studio.tokens": { "modify": modify } } })
}

/// The expected colours are those of `@tokens-studio/sd-transforms` 2.0.3.
#[test]
fn colour_modifiers_give_what_tokens_studio_gives() {
    for (change, expected) in [
        ("lighten", ["#d47b7b", "#d47b7b", "#da7e76", "#d67d7c"]),
        ("darken", ["#872e2e", "#892d2d", "#84312f", "#872e2e"]),
        ("mix", ["#87486b", "#c92a9d", "#c02770", "#904a6e"]),
        ("alpha", ["#c142424d"; 4]),
    ] {
        for (space, expected) in ["srgb", "hsl", "lch", "p3"].into_iter().zip(expected) {
            let token =
                modified("#c14242", json!({ "type": change, "space": space, "value": "{n} / 80", "color": "{c}" }));
            assert_eq!(css_of(token).unwrap(), expected, "{change} in {space}");
        }
    }
    let grey = modified("#808080", json!({ "type": "mix", "space": "lch", "value": "0.68", "color": "#b12df5" }));
    assert_eq!(css_of(grey).unwrap(), "#a554cf");
    assert_eq!(css_of(modified("#c14242", json!({ "type": "saturate", "space": "hsl", "value": 0.3 }))), None);
    assert_eq!(css_of(modified("linear-gradient(red, blue)", json!({ "type": "darken", "value": 0.3 }))), None);
}

#[test]
fn an_exported_modifier_is_applied_once_and_shows_what_the_design_shows() {
    let hover = modified("{primary}", json!({ "type": "darken", "space": "srgb", "value": 0.3 }));
    let primary = json!({ "$type": "color", "$value": { "colorSpace": "srgb", "components": [0, 0.4, 0.8] } });
    let design = Design::new(LIGHT_DESIGN).importing(&json!({ "primary": primary, "hover": hover }).to_string());
    assert!(design.export(Format::Dtcg)[0].contains("darken"));
    for (name, value) in [("--space", "20px"), ("--primary", "#aa0033"), ("--hover", "#112233")] {
        let design = design.clone().with_value(name, value);
        let again = import(&design.export(Format::Dtcg)[0]).tokens.base;
        assert_eq!(hex(&again, "--hover"), hex(&design.tokens().base, "--hover"), "{name}");
    }
}

#[test]
fn figmas_scopes_give_numbers_their_units() {
    for (scopes, value, expected) in [
        (json!(["WIDTH_HEIGHT"]), json!(48), Some("48px")),
        (json!(["CORNER_RADIUS", "GAP"]), json!("{n}"), Some("24px")),
        (json!(["STROKE_FLOAT"]), json!(1.5), Some("1.5px")),
        (json!(["LINE_HEIGHT"]), json!(22.399999618530273), Some("22.4px")),
        (json!(["LETTER_SPACING"]), json!(-0.4000000059604645), Some("-0.4px")),
        (json!(["OPACITY"]), json!(40), Some("0.4")),
        (json!(["FONT_WEIGHT"]), json!(600), Some("600")),
        (json!(["FONT_STYLE"]), json!("Semi Bold"), Some("600")),
        (json!(["FONT_FAMILY"]), json!("Noto Sans SC"), Some("\"Noto Sans SC\"")),
        (json!(["TEXT_CONTENT"]), json!("Sign in"), None),
        (json!(["ALL_SCOPES"]), json!(3), Some("3")),
    ] {
        let kind = if value.as_str().is_some_and(|text| !text.starts_with('{')) { "string" } else { "number" };
        let token = json!({ "$type": kind, "$value": value, "$extensions": { "com.figma.scopes": scopes } });
        assert_eq!(css_of(token).as_deref(), expected, "{scopes}");
    }
    let variable = |name: &str, scope: &str, value: f64| json!({ "name": name, "resolvedType": "FLOAT", "scopes": [scope], "valuesByMode": { "1:0": value } });
    let variables = [
        variable("control", "WIDTH_HEIGHT", 40.0),
        variable("control/height", "ALL_SCOPES", 32.0),
        variable("size/line-height", "ALL_SCOPES", 1.5),
        variable("size/font-weight", "ALL_SCOPES", 500.0),
        variable("size/ratio", "ALL_SCOPES", 1.25),
    ];
    let tokens = import(&json!({ "variables": variables }).to_string()).tokens.base;
    assert_eq!(tokens.iter().map(|(_, css)| css).collect::<Vec<_>>(), ["40px", "32px", "1.5", "500", "1.25"]);
}

#[test]
fn a_mode_that_is_not_read_is_listed() {
    let listed = |modes: &[(&str, &str)]| {
        let names = modes.iter().map(|(name, _)| json!({ "modeId": name.to_lowercase(), "name": name }));
        let values: serde_json::Map<_, _> = modes.iter().map(|(name, own)| (name.to_lowercase(), json!(own))).collect();
        let variable = json!({ "name": "brand", "resolvedType": "COLOR", "valuesByMode": values });
        json!({ "collections": [{ "modes": Vec::from_iter(names), "variables": [variable] }] })
    };
    let brand = |value: &str| json!({ "brand": { "$type": "color", "$value": value } });
    let mut extended = brand("#111111");
    extended["brand"]["$extensions"] = json!({ "mode": { "dark": "#222222", "dimmed": "#333333" } });
    for (document, expected) in [
        (listed(&[("Contrast", "#333333"), ("Light", "#111111"), ("Dark", "#222222")]), &["Contrast"][..]),
        (listed(&[("Acme", "#111111"), ("Globex", "#333333"), ("Same", "#111111")]), &["Globex"]),
        (listed(&[("Light", "#111111"), ("Dark", "#222222")]), &[]),
        (json!([{ "Theme": { "modes": { "Acme": brand("#111111"), "Globex": brand("#333333") } } }]), &["Globex"]),
        (extended, &["dimmed"]),
    ] {
        let imported = import(&document.to_string());
        assert_eq!(skipped_names(&imported), expected, "{document}");
        assert_eq!(imported.tokens.base.iter().next().unwrap().1, "#111111", "{document}");
    }
}

#[test]
fn no_set_or_group_is_lost_in_silence() {
    let colour = |value: &str| json!({ "type": "color", "value": value });
    let themes = json!([{ "name": "Light", "selectedTokenSets": { "core": "enabled", "old": "disabled" } }]);
    let sets = json!({ "core": { "a": colour("#111") }, "old": { "b": colour("#222") }, "$themes": themes });
    assert_eq!(skipped_names(&import(&sets.to_string())), ["old"]);

    let groups = json!({ "red": { "main": colour("#c00"), "deep": colour("{red.main}") }, "blue": { "main": colour("#00c"), "x": colour("{deep}") } });
    let tokens = import(&groups.to_string()).tokens.base;
    assert_eq!([hex(&tokens, "--red-main"), hex(&tokens, "--blue-main")], ["#cc0000", "#0000cc"]);
}

/// A grammar of its own for each type, so that the importer is not its own judge.
fn is_valid(kind: &str, css: &str) -> bool {
    let is_number = |text: &str| text.parse::<f64>().is_ok();
    let is_length =
        |text: &str| ["px", "rem", "em", "%"].iter().any(|unit| text.strip_suffix(unit).is_some_and(is_number));
    let is_sum = css
        .strip_prefix("calc(")
        .and_then(|sum| sum.strip_suffix(')'))
        .is_some_and(|sum| sum.split(" + ").all(is_length));
    let is_in = |low: f64, high: f64| css.parse().is_ok_and(|number: f64| (low..=high).contains(&number));
    match kind {
        "color" => Colour::parse(css).is_some(),
        "spacing" => {
            is_sum || css.split(' ').count() <= 4 && css.split(' ').all(|side| is_length(side) || side == "auto")
        }
        "letterSpacing" => is_sum || css == "normal" || is_length(css) && !css.ends_with('%'),
        "lineHeights" => is_sum || css == "normal" || is_in(0.0, 4.0) || is_length(css) && !css.starts_with('-'),
        "fontWeights" => is_in(1.0, 1000.0),
        "opacity" => is_in(0.0, 1.0),
        _ => unreachable!(),
    }
}

#[test]
fn every_token_is_imported_as_valid_css_or_listed() {
    const KINDS: [&str; 6] = ["color", "spacing", "letterSpacing", "lineHeights", "fontWeights", "opacity"];
    const VALUES: [&str; 16] = [
        "24",
        "1.5",
        "0",
        "-2%",
        "150%",
        "AUTO",
        "8 16",
        "1rem",
        "4px",
        "Bold Italic",
        "#c14242",
        "",
        "x y",
        "700",
        "-3",
        "12pxx",
    ];
    let mut random = fastrand::Rng::with_seed(31);
    let (mut imports, mut listed) = (0, 0);
    for _ in 0..400 {
        let mut document = json!({ "anchor": { "$type": "color", "$value": "#000" } });
        for number in 0..12 {
            let mut operand = || match random.u8(..3) {
                0 => format!("{{t{}}}", random.usize(..13)),
                _ => random.choice(VALUES).unwrap().to_owned(),
            };
            let (one, other) = (operand(), operand());
            let value = match random.u8(..10) {
                0 => format!("{one} * {other}"),
                1 => format!("{one} + {other}"),
                2 => format!("{one} {other}"),
                3 => format!("rgba({one}, {other})"),
                _ => one,
            };
            let mut token = json!({ "$type": random.choice(KINDS), "$value": value });
            if token["$type"] == "color" && random.bool() {
                token = modified(&value, json!({ "type": "lighten", "space": "lch", "value": other }));
            }
            document[format!("t{number}")] = token;
        }
        let imported = import(&document.to_string());
        let skipped = skipped_names(&imported);
        for (key, token) in document.as_object().unwrap().iter().skip(1) {
            let name = format!("--{key}");
            let is_listed = skipped.contains(&key.as_str()) || skipped.contains(&name.as_str());
            assert_ne!(imported.tokens.base.has(&name), is_listed, "{key} in {document}");
            if is_listed {
                listed += 1;
                continue;
            }
            let css = imported.tokens.base.resolved(&name).unwrap();
            assert!(is_valid(token["$type"].as_str().unwrap(), &css), "{key} is {css} in {document}");
            imports += 1;
        }
    }
    assert!(imports > 500 && listed > 500, "{imports} {listed}");
}

//! CSS variables: the cascade, and two schemes.

use crate::support::*;
use styles::{Modes, roles};

#[test]
fn the_value_that_a_browser_would_use_wins() {
    for css in [
        ":root { --a: won } @layer base { :root { --a: lost } }",
        "@layer one, two; @layer two { :root { --a: won } } @layer one { :root { --a: lost } }",
        "@layer one { :root { --a: lost } } @layer two { :root { --a: won } } @layer one { :root { --a: lost } }",
        "@layer one { :root { --a: won } @layer inner { :root { --a: lost } } } @layer one.other { :root { --a: lost } }",
        "@layer { :root { --a: lost } } @layer { :root { --a: won } }",
        ":root { --a: won !important } :root { --a: lost }",
        "@layer one { :root { --a: won !important } } :root { --a: lost !important }",
        ":root { --a: won } html { --a: lost }",
        ":root { --a: won } @theme inline { --a: var(--a) }",
        "@layer base { :root { --a: won } } @theme { --a: lost }",
    ] {
        assert_eq!(import(css).tokens.base.get("--a"), Some("won"), "{css}");
        assert_eq!(Modes::read(css).base.get("--a"), Some("won"), "{css}");
    }
    assert!(import(":root { --a: won } @layer base { .dark { --a: lost } }").tokens.dark.is_empty());

    let css =
        "@layer base, brand; @import 'brand.css' layer(brand); @layer base { :root { --a: lost } } :root { --b: won }";
    let tokens = styles::exchange::import(css, &|_| Ok(":root { --a: won; --b: lost }".into())).unwrap().tokens;
    assert_eq!(["--a", "--b"].map(|name| tokens.base.get(name).unwrap()), ["won", "won"]);
}

#[test]
fn colours_that_are_only_the_parts_of_hsl_are_wrapped_once() {
    let tokens = import(
        ":root { --background: 0 0% 100%; --foreground: 0 0% 0%; --primary: 240 100% 50%; --glow: 0 0 4px hsl(var(--primary) / 0.5) }
        @theme { --color-background: hsl(var(--background)); --color-primary: hsl(var(--primary)) }",
    )
    .tokens
    .base;
    assert_eq!(hex(&tokens, "--color-primary"), "#0000ff");
    assert_eq!(tokens.get("--glow"), Some("0 0 4px hsl(from var(--color-primary) h s l / 0.5)"));
}

/// In any order, and whichever tokens turn with the scheme.
#[test]
fn a_system_with_two_schemes_is_legible_in_both() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..60 {
        let mut lines = vec![
            "--paper: #fffdf7".to_owned(),
            "--color-background: light-dark(var(--paper), #16130c)".into(),
            "--color-primary: light-dark(#9a3412, #fdba74)".into(),
            "--ink: #16130c".into(),
        ];
        let has_text = random.bool();
        lines.extend(has_text.then(|| "--color-text: light-dark(var(--ink), var(--paper))".into()));
        let fixed =
            ["--canvas: #fffdf7", "--card: #fff", "--text-muted: #555", "--text-inverse: #fff", "--link: #7c2d12"];
        lines.extend(fixed.into_iter().filter(|_| random.bool()).map(String::from));
        random.shuffle(&mut lines);
        let css = format!(":root {{ color-scheme: light dark; {} }}", lines.join("; "));

        let design = Design::new(LIGHT_DESIGN).importing(&css);
        assert_eq!(design.token_for("--text"), if has_text { "--color-text" } else { "--ink" }, "{css}");
        let tokens = design.tokens();
        assert_eq!(hex(&tokens.in_the_dark(), "--bg"), "#16130c", "{css}");
        for scheme in [tokens.in_the_dark(), tokens.base] {
            for pair in roles::PAIRS.iter().chain(&[("--accent-text", "--panel")]) {
                assert!(roles::contrast(&scheme, *pair).unwrap() >= 4.5, "{pair:?} in {css}");
            }
        }
    }
}

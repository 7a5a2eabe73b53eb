//! One import after another, and the exports that follow.

use crate::support::*;
use fastrand::Rng;
use styles::{
    Colour, Modes,
    atlas::{FontMode, STYLES},
    exchange::Format,
};

const SHADCN: &str = ":root { --background: #fffaf5; --foreground: #201510; --card: #fff; --popover: #fffdfb; --primary: #c2410c;
      --primary-foreground: #fff; --secondary: #fde8d8; --sidebar: #fff3e8; --chart-1: #e76e50; --radius: 1rem; --font-sans: Lora, serif }
    .dark { --background: #150d08; --foreground: #fbeee6; --card: #21150d; --popover: #21150d; --secondary: #3a2213; --sidebar: #21150d }
    @theme inline { --color-primary: var(--primary); --font-sans: var(--font-sans); --radius-lg: var(--radius) }";
const BLUE: &str = ":root { --x-body-bg: #f8fafc; --x-body-color: #0f172a; --x-primary: #1d4ed8 }";
/// As shadcn's manual lists them.
const SHADCN_COLOURS: &str = "background foreground card card-foreground popover popover-foreground primary primary-foreground \
    secondary secondary-foreground muted muted-foreground accent accent-foreground destructive border input ring chart-1 chart-2 \
    chart-3 chart-4 chart-5 sidebar sidebar-foreground sidebar-primary sidebar-primary-foreground sidebar-accent \
    sidebar-accent-foreground sidebar-border sidebar-ring";

fn any_system(random: &mut Rng) -> String {
    let mut colour = |lightness: u8| {
        let text = format!("hsl({} {}% {lightness}%)", random.u16(..360), random.u8(40..90));
        Colour::parse(&text).unwrap().hex()
    };
    let (pale, deep, accent, other) = (colour(97), colour(8), colour(40), colour(45));
    let (page, text) = if random.u8(..4) == 0 { (&deep, &pale) } else { (&pale, &deep) };
    let radius = random.u8(..20);
    match random.u8(..8) {
        0 => SHADCN.replace("#c2410c", &accent),
        1 => format!(":root {{ --background: {page}; --foreground: {text}; --primary: {accent}; --radius: {radius}px }}"),
        2 => format!(
            ":root {{ --x-bg: {pale}; --x-text: {deep}; --x-brand: {accent}; --x-font: Georgia; --border: 2px; --shadow: 0 1px red }}
            .dark {{ --x-bg: {deep}; --x-text: {pale}; --x-glow: {other} }}"
        ),
        3 => format!("export default {{ token: {{ colorPrimary: '{accent}', colorLink: '{other}', borderRadius: {radius} }} }}"),
        4 => format!(r#"{{ "color": {{ "$type": "color", "background": {{ "$value": "{page}" }}, "primary": {{ "$value": "{accent}" }} }} }}"#),
        5 => format!("---\ncolors:\n  primary: \"{accent}\"\n  muted: \"{other}\"\n  accent: \"{text}\"\n  background: \"{page}\"\n---\n"),
        6 => format!("$brand: {accent};\n$spacer: 1.25rem;"),
        _ => format!(":root {{ --bg: {page}; --text: {text}; --accent: {accent}; --accent-soft: {other} }}"),
    }
}

fn any_design(random: &mut Rng) -> Design {
    match random.u8(..5) {
        0 => Design::new(""),
        1 | 2 => Design::new(LIGHT_DESIGN),
        _ => Design::new(&[LIGHT_DESIGN, DARK_HALF].concat()),
    }
}

#[test]
fn importing_one_system_and_then_another_is_importing_the_other_alone() {
    let mut random = Rng::with_seed(31);
    for _ in 0..150 {
        let (design, last) = (any_design(&mut random), any_system(&mut random));
        let earlier: Vec<_> = (0..random.usize(1..3)).map(|_| any_system(&mut random)).collect();
        let after_others = earlier.iter().fold(design.clone(), |design, text| design.importing(text)).importing(&last);
        let alone = design.importing(&last);
        assert_eq!(after_others.tokens(), alone.tokens(), "{earlier:?} then {last}");
        for format in Format::ALL {
            assert_eq!(after_others.export(format), alone.export(format), "{earlier:?} then {last}");
        }
    }
}

#[test]
fn a_second_import_keeps_what_was_changed_and_what_pages_use() {
    let mut design = Design::new(LIGHT_DESIGN)
        .importing(SHADCN)
        .with_value("--radius", "3px")
        .with_value("--mine", "var(--color-primary)");
    design.used.extend(["--color-primary", "--color-secondary", "--font-sans"]);
    let tokens = design.importing(BLUE).tokens();
    assert_eq!(["--radius", "--font-body"].map(|name| tokens.base.get(name).unwrap()), ["3px", "Inter, sans-serif"]);
    assert_eq!(["--color-primary", "--mine"].map(|name| hex(&tokens.base, name)), ["#1d4ed8"; 2]);
    assert_eq!(tokens.base.resolved("--font-sans").unwrap(), "Inter, sans-serif");
    assert!(styles::roles::contrast(&tokens.base, ("--text", "--color-secondary")).unwrap() >= 4.5);
    assert!(!tokens.base.has("--color-sidebar") && tokens.dark.is_empty());
}

#[test]
fn nothing_refers_to_a_token_that_a_second_import_took_out() {
    let mut random = Rng::with_seed(5);
    for _ in 0..100 {
        let (name, value) =
            random.choice([("--bg", "#fafafa"), ("--accent", "#aa0033"), ("--mine", "var(--accent)")]).unwrap();
        let design = any_design(&mut random).importing(&any_system(&mut random)).with_value(name, value);
        let design = design.importing(&any_system(&mut random));
        for scheme in [design.tokens().in_the_dark(), design.tokens().base] {
            for (name, _) in scheme.iter() {
                assert!(scheme.resolved(name).is_some(), "{name} in {}", design.css);
            }
        }
    }
}

#[test]
fn a_file_without_a_palette_adds_to_the_system() {
    let design = Design::new(LIGHT_DESIGN).importing(SHADCN).importing(":root { --font-heading: Georgia }");
    assert_eq!(hex(&design.tokens().base, "--accent"), "#c2410c");
    let tokens = design.importing(BLUE).tokens().base;
    assert!(tokens.resolved("--font-display").unwrap().starts_with("Georgia") && !tokens.has("--color-primary"));
}

#[test]
fn a_shadcn_export_is_a_whole_theme_of_what_is_on_screen() {
    let mut random = Rng::with_seed(7);
    for _ in 0..200 {
        let mut design = any_design(&mut random);
        for _ in 0..random.usize(1..4) {
            design = match random.u8(..4) {
                0 => {
                    let style = random.choice(STYLES.iter()).unwrap().tokens(FontMode::Auto).into();
                    let tokens = styles::fitted(&style, &design.tokens(), |_| false);
                    design.setting(&tokens)
                }
                1 => design.with_value("--accent", "#aa0033"),
                _ => design.importing(&any_system(&mut random)),
            };
        }
        let (css, shown) = (design.export(Format::Shadcn).remove(0), design.tokens());
        let theme = Modes::read(&css);
        assert!(theme.base.has("--radius") && theme.base.has("--radius-xl"), "{css}");
        for (exported, shown) in [(theme.in_the_dark(), shown.in_the_dark()), (theme.base.clone(), shown.base)] {
            for name in SHADCN_COLOURS.split_whitespace() {
                assert_eq!(hex(&exported, &format!("--color-{name}")), hex(&exported, &format!("--{name}")), "{css}");
            }
            for (name, role) in
                [("--background", "--bg"), ("--foreground", "--text"), ("--card", "--panel"), ("--primary", "--accent")]
            {
                if shown.has(role) {
                    assert_eq!(hex(&exported, name), hex(&shown, role), "{name} of {}", design.css);
                }
            }
            for ground in ["card", "popover", "secondary", "accent", "sidebar", "sidebar-accent"] {
                let ratio =
                    styles::roles::contrast(&exported, (&format!("--{ground}-foreground"), &format!("--{ground}")));
                assert!(ratio.unwrap() >= 4.5, "{ground} in {css} of {}", design.css);
            }
        }
    }
}

#[test]
fn a_shadcn_export_keeps_the_themes_own_values_and_follows_a_chosen_role() {
    let theme = Modes::read(&Design::new(LIGHT_DESIGN).importing(SHADCN).export(Format::Shadcn)[0]);
    let values = ["--secondary", "--sidebar", "--chart-1", "--font-sans"].map(|name| theme.base.get(name).unwrap());
    assert_eq!(values, ["#fde8d8", "#fff3e8", "#e76e50", "Lora, serif"]);

    let chosen = [("--accent".to_owned(), "--color-chart-1".to_owned())].into();
    let theme = Modes::read(&Design::new(LIGHT_DESIGN).importing_with(SHADCN, &chosen).export(Format::Shadcn)[0]);
    assert_eq!(["--primary", "--secondary"].map(|name| hex(&theme.base, name)), ["#e76e50", "#fde8d8"]);
}

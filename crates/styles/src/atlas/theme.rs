//! Turns a style's one-line theme into tokens.

use super::{FontMode, STYLE_TOKEN, effects};
use crate::{
    Colour, Tokens,
    palette::{SYNONYMS, complete, legible_also_on},
};

const SANS_ZH: &str = "\"PingFang SC\", \"Microsoft YaHei\", sans-serif";
const SERIF_ZH: &str = "\"Songti SC\", SimSun, serif";
/// The first family of each comes with the plugin. The others ship with macOS, Windows or common Linux desktops.
const FONTS: &[(&str, &str, &str)] = &[
    ("sans", "Inter, system-ui, -apple-system, \"Segoe UI\"", SANS_ZH),
    ("grotesk", "Archivo, \"Helvetica Neue\", Helvetica, Arial, \"Nimbus Sans\"", SANS_ZH),
    ("geometric", "Jost, Futura, \"Avenir Next\", \"Century Gothic\", \"URW Gothic\"", SANS_ZH),
    ("humanist", "\"Atkinson Hyperlegible\", Verdana, \"DejaVu Sans\"", SANS_ZH),
    ("rounded", "Nunito, ui-rounded, \"Arial Rounded MT Bold\", Quicksand, \"URW Gothic\"", SANS_ZH),
    ("condensed", "Oswald, \"Avenir Next Condensed\", \"Arial Narrow\", \"Nimbus Sans Narrow\"", SANS_ZH),
    ("serif", "Lora, \"Iowan Old Style\", \"Palatino Linotype\", Georgia, P052", SERIF_ZH),
    ("didone", "\"Playfair Display\", Didot, \"Bodoni MT\", Georgia, C059", SERIF_ZH),
    ("slab", "\"Roboto Slab\", Rockwell, \"Bookman Old Style\", \"URW Bookman\"", SERIF_ZH),
    ("hand", "Kalam, \"Marker Felt\", \"Segoe Print\", \"Comic Sans MS\", Z003", "KaiTi, cursive"),
    ("typewriter", "\"Courier Prime\", \"Courier New\", \"Nimbus Mono PS\"", "monospace"),
    (
        "pixel",
        "\"Pixelify Sans\", \"Press Start 2P\", Silkscreen, Monaco, \"Lucida Console\", \"DejaVu Sans Mono\"",
        "monospace",
    ),
    ("mono", "\"JetBrains Mono\", ui-monospace, Menlo, Consolas, \"DejaVu Sans Mono\"", "monospace"),
];
const OPTIONS: &[&str] = &[
    "font", "display", "weight", "tracking", "scale", "size", "caps", "radius", "pill", "border", "line", "muted",
    "shadow", "glow", "fill", "blur", "backdrop", "space",
];

pub(super) struct Theme {
    colours: Vec<&'static str>,
    options: Vec<(&'static str, &'static str)>,
}

fn stack(font: &str) -> String {
    let (_, latin, rest) = FONTS.iter().find(|(name, ..)| *name == font).expect("a theme names a known font");
    format!("{latin}, {rest}")
}

impl Theme {
    pub fn parse(line: &'static str) -> Self {
        let (colours, options): (Vec<_>, Vec<_>) = line.split_whitespace().partition(|word| word.starts_with('#'));
        let options: Vec<_> = options.into_iter().map(|word| word.split_once('=').unwrap_or((word, ""))).collect();
        assert!(colours.len() == 5 && options.iter().all(|(name, _)| OPTIONS.contains(name)), "bad theme: {line}");
        Self { colours, options }
    }

    fn get(&self, name: &str) -> Option<&'static str> {
        self.options.iter().find(|(other, _)| *other == name).map(|(_, value)| *value)
    }

    fn number(&self, name: &str, default: f64) -> f64 {
        self.get(name).map_or(default, |text| text.parse().expect("a theme's measures are numbers"))
    }

    pub fn tokens(&self, id: &str, fonts: FontMode) -> Tokens {
        let mut tokens = Tokens::from_iter([(STYLE_TOKEN, format!("\"{id}\""))]);
        let chosen =
            ["--bg", "--panel", "--text", "--accent", "--accent-2"].into_iter().zip(self.colours.iter().copied());
        let given = [("--border", "line"), ("--muted", "muted")]
            .into_iter()
            .filter_map(|(name, key)| Some((name, self.get(key)?)));
        chosen.chain(given).for_each(|(name, colour)| tokens.set(name, colour));
        // Charts draw their marks in the accents, so neither may melt into a panel.
        for name in ["--accent", "--accent-2"] {
            let Some((own, panel)) = tokens.colour(name).zip(tokens.colour("--panel")) else { continue };
            let away = |colour: Colour| {
                colour.distance(panel) >= 0.25 && (colour.luminance() > panel.luminance()) == panel.is_dark()
            };
            let shown = own.nearest(away).filter(|_| own.distance(panel) < 0.15);
            shown.into_iter().for_each(|shown| tokens.set(name, shown.hex()));
        }
        complete(&mut tokens, &Tokens::default());

        let forced = match fonts {
            FontMode::Auto => None,
            FontMode::Serif => Some("serif"),
            FontMode::Sans => Some("sans"),
            FontMode::Mono => Some("mono"),
        };
        let body = forced.or(self.get("font")).unwrap_or("sans");
        let (radius, pixels) = (self.number("radius", 8.0), |number: f64| format!("{number}px"));
        let [shadow, control_shadow] = effects::shadows(self.get("shadow"), &tokens);
        let blur = self.get("blur").map_or("none".into(), |blur| format!("blur({blur}px) saturate(1.4)"));
        let (fill, backdrop) =
            (effects::fill(self.get("fill"), &tokens), effects::backdrop(self.get("backdrop"), &tokens));
        let page = tokens.colour("--bg").expect("a theme has a page colour");
        legible_also_on(&mut tokens, &effects::seen_through(&fill, &backdrop, page));
        let measures = [
            ("--font-body", stack(body)),
            ("--font-display", stack(forced.or(self.get("display")).unwrap_or(body))),
            ("--font-mono", stack("mono")),
            ("--text-size", format!("{}rem", self.number("size", 16.0) / 16.0)),
            ("--type-scale", self.number("scale", 1.25).to_string()),
            ("--heading-weight", self.number("weight", 700.0).to_string()),
            ("--heading-tracking", format!("{}em", self.number("tracking", -2.0) / 100.0)),
            ("--heading-case", self.get("caps").map_or("none", |_| "uppercase").into()),
            ("--heading-shadow", effects::glow(self.get("glow"), &tokens)),
            ("--space", pixels(self.number("space", 16.0))),
            ("--radius", pixels(radius)),
            ("--radius-control", self.get("pill").map_or("var(--radius)", |_| "999px").into()),
            ("--radius-card", pixels(if radius == 0.0 { 0.0 } else { radius + 8.0 })),
            ("--radius-board", pixels((radius - 2.0).max(radius.min(2.0)))),
            ("--radius-pill", pixels(999.0)),
            ("--border-width", pixels(self.number("border", 1.0))),
            ("--shadow", shadow),
            ("--shadow-control", control_shadow),
            ("--panel-fill", fill),
            ("--panel-blur", blur),
            ("--backdrop", backdrop),
        ];
        measures.into_iter().for_each(|(name, value)| tokens.set(name, value));
        for (role, names) in SYNONYMS {
            names.iter().for_each(|name| tokens.set(*name, format!("var({role})")));
        }
        tokens
    }
}

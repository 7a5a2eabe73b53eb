//! The shadows, fills and backdrops that themes name. In a pattern, `[accent 30]` is that token at 30% opacity.

use crate::{Colour, Tokens, value};

fn paint(pattern: &str, tokens: &Tokens) -> String {
    let piece = |piece: &str| {
        let Some(((name, share), rest)) =
            piece.split_once(']').and_then(|(tint, rest)| Some((tint.split_once(' ')?, rest)))
        else {
            return piece.to_owned();
        };
        let colour = tokens.colour(&format!("--{name}")).zip(share.parse::<f32>().ok()).expect("a tint is of a token");
        colour.0.faded(colour.1 / 100.0).hex() + rest
    };
    pattern.split('[').map(piece).collect()
}

/// For panels, and for controls.
pub(super) fn shadows(name: Option<&str>, tokens: &Tokens) -> [String; 2] {
    let patterns = match name {
        None => ["none"; 2],
        Some("faint") => ["0 1px 2px #0000000f"; 2],
        Some("soft") => ["0 1px 2px #0000000a, 0 8px 24px [text 7]", "0 1px 2px #0000001f"],
        Some("lifted") => ["0 2px 4px #00000014, 0 20px 40px -8px [text 20]", "0 8px 20px -4px [accent 45]"],
        Some("deep") => ["inset 0 1px 0 #ffffff1f, 0 30px 60px -12px #000000b3", "0 10px 30px -6px [accent 50]"],
        Some("hard") => ["6px 6px 0 var(--border)", "4px 4px 0 var(--border)"],
        Some("offset") => ["8px 8px 0 var(--accent-2)", "4px 4px 0 var(--border)"],
        Some("neu") => {
            ["-9px -9px 18px #ffffffd9, 9px 9px 18px [text 24]", "-5px -5px 12px #ffffffd9, 5px 5px 12px [text 30]"]
        }
        Some("clay") => [
            "inset 6px 6px 12px #ffffffb3, inset -6px -8px 14px [text 12], 10px 14px 28px [accent 26]",
            "inset 3px 3px 6px #ffffff4d, inset -3px -4px 8px #0000002e, 5px 8px 16px [accent 38]",
        ],
        Some("glass") => {
            ["inset 0 1px 0 #ffffff59, 0 12px 40px #00000033", "inset 0 1px 0 #ffffff66, 0 6px 20px #00000033"]
        }
        Some("neon") => ["0 0 18px [accent 28], inset 0 0 14px [accent 10]", "0 0 22px [accent 65]"],
        Some("split") => ["-3px 0 0 var(--accent), 3px 0 0 var(--accent-2)", "4px 0 0 var(--accent-2)"],
        Some("bevel") => [
            "inset 0 1px 0 #ffffff, inset 0 -2px 0 #00000024, 0 2px 3px #00000047, 0 10px 18px #00000029",
            "inset 0 2px 0 #ffffff59, inset 0 -3px 0 #00000040, 0 3px 6px #00000059",
        ],
        Some("pixel") => {
            ["inset -4px -4px 0 #00000047, 4px 4px 0 #000000", "inset -4px -4px 0 #00000047, inset 4px 4px 0 #ffffff59"]
        }
        Some(other) => panic!("no shadow is named {other}"),
    };
    patterns.map(|pattern| paint(pattern, tokens))
}

pub(super) fn glow(name: Option<&str>, tokens: &Tokens) -> String {
    let pattern = match name {
        None => "none",
        Some("neon") => "0 0 0.4em [accent 70]",
        Some("split") => "-0.04em 0 var(--accent), 0.04em 0 var(--accent-2)",
        Some("block") => "0.06em 0.06em 0 var(--accent-2)",
        Some("etched") => "0 1px 0 #ffffffb3",
        Some(other) => panic!("no glow is named {other}"),
    };
    paint(pattern, tokens)
}

pub(super) fn fill(name: Option<&str>, tokens: &Tokens) -> String {
    let pattern = match name {
        None => "var(--panel)",
        Some("frost") => "linear-gradient(135deg, #ffffff1f, #ffffff08), [bg 55]",
        Some("veil") => "[panel 55]",
        Some("gloss") => "linear-gradient(#ffffff, var(--panel) 48%, var(--panel2) 52%, var(--panel))",
        Some("sheen") => "linear-gradient(160deg, var(--panel2), var(--panel) 60%)",
        Some(other) => panic!("no fill is named {other}"),
    };
    paint(pattern, tokens)
}

/// Layers of the `background` shorthand, to go above the page's colour.
pub(super) fn backdrop(name: Option<&str>, tokens: &Tokens) -> String {
    let pattern = match name {
        None => "none",
        Some("wash") => "linear-gradient(160deg, [accent 12], transparent 45%, [accent-2 14])",
        Some("spot") => "radial-gradient(70% 55% at 70% 0%, [accent 24], transparent)",
        Some("aurora") => {
            "radial-gradient(55% 60% at 85% 10%, [accent 40], transparent), radial-gradient(50% 55% at 10% 90%, [accent-2 32], transparent), \
             radial-gradient(40% 45% at 65% 80%, #7c3aed3d, transparent)"
        }
        Some("orbs") => {
            "radial-gradient(circle at 82% 34%, [accent-2 62] 0 16vmin, transparent 34vmin), \
             radial-gradient(circle at 34% 92%, #0080ff8c 0 14vmin, transparent 36vmin), linear-gradient(135deg, #8b00ff59, transparent 70%)"
        }
        Some("horizon") => {
            "repeating-linear-gradient(90deg, [accent-2 12] 0 1px, transparent 1px 64px), \
             repeating-linear-gradient([accent-2 12] 0 1px, transparent 1px 64px), linear-gradient(transparent 30%, [accent 30])"
        }
        Some("grid") => {
            "repeating-linear-gradient(90deg, [text 7] 0 1px, transparent 1px 40px), repeating-linear-gradient([text 7] 0 1px, transparent 1px 40px)"
        }
        Some("columns") => "linear-gradient(90deg, [text 8] 1px, transparent 1px) 0 0 / 12.5% 100%",
        Some("ruled") => "repeating-linear-gradient(transparent 0 31px, [accent-2 18] 31px 32px)",
        Some("scan") => "repeating-linear-gradient([text 6] 0 1px, transparent 1px 4px)",
        Some("dots") => "radial-gradient([text 16] 1px, transparent 1.5px) 0 0 / 20px 20px",
        Some("weave") => {
            "repeating-linear-gradient(45deg, [text 4] 0 2px, transparent 2px 5px), radial-gradient(transparent 50%, [text 10])"
        }
        Some("checks") => "repeating-conic-gradient([text 4] 0 25%, transparent 0 50%) 0 0 / 32px 32px",
        Some("confetti") => {
            "radial-gradient([accent 45] 5px, transparent 6px) 0 0 / 96px 96px, radial-gradient([accent-2 55] 7px, transparent 8px) 48px 48px / 96px 96px"
        }
        Some("shapes") => {
            "radial-gradient(circle at 100% 0, var(--accent-2) 0 16vw, transparent calc(16vw + 1px)), \
             linear-gradient(315deg, var(--accent) 0 6vw, transparent 6vw)"
        }
        Some("hills") => {
            "radial-gradient(90% 34% at 15% 100%, [accent 16] 99%, transparent), radial-gradient(80% 46% at 90% 100%, [accent-2 20] 99%, transparent)"
        }
        Some(other) => panic!("no backdrop is named {other}"),
    };
    paint(pattern, tokens)
}

/// The colours of each layer of a background, from the lowest up. Lines and dots, which are sized in pixels, are left out.
fn broad_layers(background: &str) -> Vec<Vec<Colour>> {
    let colours = |layer: String| {
        let words = layer.split([' ', ',', '(', ')']).filter(|word| word.starts_with('#'));
        words.filter_map(Colour::parse).collect()
    };
    let layers = value::items(background).into_iter().rev().map(|parts| parts.join(" "));
    layers.filter(|layer| !layer.contains("px")).map(colours).collect()
}

/// The colours that a panel takes where the backdrop shows through its fill.
pub(super) fn seen_through(fill: &str, backdrop: &str, page: Colour) -> Vec<Colour> {
    let layers = broad_layers(fill);
    if layers.iter().any(Vec::is_empty) || layers.iter().flatten().any(|colour| *colour == colour.solid()) {
        return vec![];
    }
    let washes = broad_layers(backdrop).into_iter().flatten().map(|wash| wash.over(page)).chain([page]).collect();
    layers.iter().fold(washes, |below: Vec<_>, layer| {
        below.iter().flat_map(|below| layer.iter().map(|colour| colour.over(*below))).collect()
    })
}

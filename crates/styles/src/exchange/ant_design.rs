//! An Ant Design theme lists only what a team changed. The library draws the rest, so its defaults are part of the look.

use super::{Imported, Skipped, css_name};
use crate::{Colour, Tokens};
use color::{AlphaColor, Hsl};
use serde_json::Value;
use std::collections::HashSet;

/// The same in both schemes.
const DEFAULTS: &[(&str, &str)] = &[
    ("--color-primary", "#1677ff"),
    ("--color-success", "#52c41a"),
    ("--color-warning", "#faad14"),
    ("--color-error", "#ff4d4f"),
    ("--color-info", "#1677ff"),
    ("--color-text-light-solid", "#ffffff"),
    ("--border-radius", "6px"),
];
/// By how many points of HSL's lightness each differs from `colorBgBase`, in the light and in the dark.
const GROUNDS: &[(&str, [f32; 2])] =
    &[("--color-bg-layout", [-4.0, 0.0]), ("--color-bg-container", [0.0, 8.0]), ("--color-border", [-15.0, 26.0])];
/// The opacity that each gives `colorTextBase`, in the light and in the dark.
const INKS: &[(&str, [f32; 2])] = &[("--color-text", [0.88, 0.85]), ("--color-text-secondary", [0.65, 0.65])];
/// Of two for one role, the later wins.
const ROLES: &[(&str, &str)] = &[
    ("--bg", "--color-bg-layout"),
    ("--bg", "--layout-body-bg"),
    ("--text", "--color-text"),
    ("--panel", "--color-bg-container"),
    ("--panel", "--card-color-bg-container"),
    ("--muted", "--color-text-secondary"),
    ("--border", "--color-border"),
    ("--accent", "--color-primary"),
    ("--on-accent", "--color-text-light-solid"),
    ("--on-accent", "--button-primary-color"),
];

/// Its tokens lie flat under `token`, with names such as `colorPrimary`.
pub(super) fn is_theme(document: &Value) -> bool {
    let theme = document.get("theme").unwrap_or(document);
    let is_its_name = |name: &String| {
        name == "borderRadius" || name.strip_prefix("color").is_some_and(|rest| rest.starts_with(char::is_uppercase))
    };
    theme["token"].as_object().is_some_and(|token| token.keys().any(is_its_name))
        || theme["components"]["Layout"]
            .as_object()
            .is_some_and(|layout| layout.keys().any(|name| name.ends_with("Bg")))
}

fn shifted(colour: Colour, points: f32) -> Option<Colour> {
    let mut hsl: AlphaColor<Hsl> = color::parse_color(&colour.hex()).ok()?.to_alpha_color();
    hsl.components[2] = (hsl.components[2] + points).clamp(0.0, 100.0);
    Some(Colour::clipped(hsl.convert()))
}

/// `unread` are the parts of the theme that are code. The team has set those, so their defaults would be wrong.
pub(super) fn add_defaults(tokens: &mut Tokens, is_dark: bool, unread: &[Skipped]) {
    let unread: HashSet<_> =
        unread.iter().filter_map(|part| Some(css_name(&[part.name.split_once("token.")?.1]))).collect();
    let (usual_ground, usual_ink) =
        if is_dark { (Colour::BLACK, Colour::WHITE) } else { (Colour::WHITE, Colour::BLACK) };
    let ground = tokens.colour("--color-bg-base").unwrap_or(usual_ground);
    let ink = tokens.colour("--color-text-base").unwrap_or(usual_ink).solid();
    let scheme = usize::from(is_dark);
    let grounds = GROUNDS.iter().filter_map(|(name, points)| Some((*name, shifted(ground, points[scheme])?.hex())));
    let inks = INKS.iter().map(|(name, opacity)| (*name, ink.faded(opacity[scheme]).hex()));
    for (name, text) in DEFAULTS.iter().map(|(name, text)| (*name, text.to_string())).chain(grounds).chain(inks) {
        if !tokens.has(name) && !unread.contains(name) {
            tokens.set(name, text);
        }
    }
}

pub(super) fn add_hints(imported: &mut Imported) {
    imported.hints.extend(ROLES.iter().map(|(role, token)| (*role, token.to_string())));
}

//! Writes Tailwind v4's `@theme`.

use super::{Exported, Format, exportable};
use crate::{Modes, Tokens};

const NAMESPACES: &[&str] =
    &["color", "font", "text", "leading", "tracking", "radius", "spacing", "shadow", "ease", "breakpoint"];

fn is_namespaced(name: &str) -> bool {
    name[2..].split_once('-').is_some_and(|(space, _)| NAMESPACES.contains(&space))
}

/// The name under which Tailwind makes utilities of a token that is in none of its namespaces.
pub(super) fn bridge(name: &str, tokens: &Tokens) -> Option<String> {
    let bridge = match name {
        "--radius" => "--radius-base".into(),
        "--space" => "--spacing-base".into(),
        "--shadow" => "--shadow-base".into(),
        _ if !is_namespaced(name) && tokens.colour(name).is_some() => format!("--color{}", &name[1..]),
        _ => return None,
    };
    Some(bridge)
}

pub(super) fn block<Name: AsRef<str>, Text: AsRef<str>>(
    selector: &str,
    tokens: impl IntoIterator<Item = (Name, Text)>,
) -> String {
    let lines: String =
        tokens.into_iter().map(|(name, text)| format!("  {}: {};\n", name.as_ref(), text.as_ref())).collect();
    if lines.is_empty() { lines } else { format!("\n{selector} {{\n{lines}}}\n") }
}

pub(super) fn tailwind(Modes { base, dark }: &Modes) -> Exported {
    let (themed, plain): (Vec<_>, Vec<_>) = exportable(base).partition(|(name, _)| is_namespaced(name));
    let bridges = plain
        .iter()
        .filter_map(|(name, _)| Some((bridge(name, base).filter(|bridge| !base.has(bridge))?, format!("var({name})"))));
    let scheme = base.get("color-scheme").map(|scheme| ("color-scheme", scheme));
    let blocks = [
        "/* Import this after @import \"tailwindcss\". */\n".into(),
        block("@theme static", themed),
        block("@theme inline", bridges),
        block(":root", scheme.into_iter().chain(plain.iter().copied())),
        block(".dark", dark.iter()),
    ];
    Exported { files: vec![(Format::Tailwind.file_name(), blocks.concat())], skipped: vec![] }
}

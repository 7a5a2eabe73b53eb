//! Writes Tailwind v4's `@theme` and shadcn's variables.

use super::{Exported, Format, exportable, skipped};
use crate::{
    Modes, Tokens,
    value::{self, alias},
};
use ports::message;

const NAMESPACES: &[&str] =
    &["color", "font", "text", "leading", "tracking", "radius", "spacing", "shadow", "ease", "breakpoint"];
/// Each shadcn variable, and the core token that stands for it in a design that never had it.
pub(super) const SHADCN: &[(&str, &str)] = &[
    ("background", "--bg"),
    ("foreground", "--text"),
    ("card", "--panel"),
    ("card-foreground", "--text"),
    ("popover", "--panel"),
    ("popover-foreground", "--text"),
    ("primary", "--accent"),
    ("primary-foreground", "--on-accent"),
    ("secondary", "--panel2"),
    ("secondary-foreground", "--text"),
    ("muted", "--panel2"),
    ("muted-foreground", "--muted"),
    ("accent", "--panel2"),
    ("accent-foreground", "--text"),
    ("destructive", "--err"),
    ("border", "--border"),
    ("input", "--border"),
    ("ring", "--accent"),
];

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

fn block<Name: AsRef<str>, Text: AsRef<str>>(selector: &str, tokens: impl IntoIterator<Item = (Name, Text)>) -> String {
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

pub(super) fn shadcn(modes: &Modes) -> Exported {
    let base = &modes.base;
    let own = |name: &str| Some(format!("--color-{name}")).filter(|own| base.has(own));
    let mut sources: Tokens = SHADCN
        .iter()
        .filter_map(|(name, core)| Some((format!("--{name}"), own(name).or(base.has(core).then(|| core.to_string()))?)))
        .collect();
    for (name, _) in exportable(base) {
        match name.strip_prefix("--color-") {
            Some(rest) => sources.set(format!("--{rest}"), name),
            None if name == "--radius" => sources.set(name, name),
            None => {}
        }
    }
    let values = |tokens: &Tokens| -> Tokens {
        let value = |(name, source): (&str, &str)| {
            let kept_alias = alias(tokens.get(source)?).and_then(|target| target.strip_prefix("--color-"));
            let kept_alias = kept_alias.map(|rest| format!("--{rest}")).filter(|target| target != name);
            Some((
                name.to_owned(),
                kept_alias.map(|target| format!("var({target})")).or_else(|| tokens.resolved(source))?,
            ))
        };
        sources.iter().filter_map(value).collect()
    };
    let (light, dark) = (values(base), values(&modes.in_the_dark()));
    let colours = light
        .iter()
        .filter(|(name, _)| *name != "--radius")
        .map(|(name, _)| (format!("--color{}", &name[1..]), format!("var({name})")));
    let is_themed = |name: &str| name.starts_with("--font-") || name.starts_with("--radius-");
    let themed = exportable(base).filter(|(name, _)| is_themed(name)).filter_map(|(name, text)| {
        let only_radius = value::variables(text).iter().all(|used| used.name == "--radius");
        Some((name.to_owned(), if only_radius { text.to_owned() } else { base.resolved(name)? }))
    });
    let blocks = [
        block(":root", light.iter()),
        block(".dark", dark.iter().filter(|(name, text)| light.get(name) != Some(text))),
        block("@theme inline", colours.chain(themed)),
    ];
    let used: std::collections::HashSet<_> = sources.iter().map(|(_, source)| source).collect();
    let is_held = |name: &str, text: &str| {
        is_themed(name) || used.contains(name) || alias(text).is_some_and(|target| used.contains(target))
    };
    let left = exportable(base).filter(|(name, text)| !is_held(name, text));
    Exported {
        files: vec![(Format::Shadcn.file_name(), blocks.concat().trim_start().to_owned())],
        skipped: left.map(|(name, _)| skipped(name, message!("css-shadcn-no-variable"))).collect(),
    }
}

//! Writes a shadcn theme. Its components have no colours of their own, so every variable is always there.

use super::{Exported, Format, css::block, exportable, skipped};
use crate::{
    Modes, Tokens,
    palette::complete,
    roles::{self, Known},
    value::{self, alias},
};
use ports::{Result, message};
use std::collections::HashSet;

/// Each variable, and the core token that stands for it in a design that never had it.
pub(super) const VARIABLES: &[(&str, &str)] = &[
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
    ("sidebar", "--panel"),
    ("sidebar-foreground", "--text"),
    ("sidebar-primary", "--accent"),
    ("sidebar-primary-foreground", "--on-accent"),
    ("sidebar-accent", "--panel2"),
    ("sidebar-accent-foreground", "--text"),
    ("sidebar-border", "--border"),
    ("sidebar-ring", "--accent"),
];
const CHART_COUNT: usize = 5;
/// In the order in which a design's charts take them.
const SERIES: &[&str] = &["--accent", "--accent-2", "--info", "--warn", "--ok", "--err", "--muted", "--text"];
const USUAL_RADIUS: &str = "0.625rem";
const RADII: &[(&str, &str)] = &[
    ("--radius-sm", "calc(var(--radius) - 4px)"),
    ("--radius-md", "calc(var(--radius) - 2px)"),
    ("--radius-lg", "var(--radius)"),
    ("--radius-xl", "calc(var(--radius) + 4px)"),
];
const LEGIBLE: f64 = 4.5;

/// With a colour for every role, also for a design that was not built on the core tokens.
fn with_every_role(modes: &Modes) -> Result<Modes> {
    let needed = || VARIABLES.iter().map(|(_, role)| *role);
    if needed().all(|role| modes.base.colour(role).is_some()) {
        return Ok(modes.clone());
    }
    let mut plain = Tokens::from_iter([("--bg", "#ffffff"), ("--text", "#111111"), ("--accent", "#111111")]);
    complete(&mut plain, &Tokens::default());
    let adopted = roles::adopt(modes, &plain, &Known::default())?.tokens;
    Ok(Modes { base: plain.with(&adopted.base), dark: adopted.dark })
}

/// From each variable to the token that gives its value in one scheme. A token with the variable's own name counts only if it
/// belongs to a shadcn theme that the design shows: other systems mean other things by `muted` and `accent`.
fn sources(tokens: &Tokens) -> Tokens {
    let own = |name: &str| format!("--color-{name}");
    let hex = |name: &str| tokens.colour(name).map(crate::Colour::hex);
    let is_shown = |name: &str, role: &str| hex(&own(name)) == hex(role);
    let is_theme = is_shown("background", "--bg") && is_shown("foreground", "--text");
    let holds_text = |name: &str| {
        tokens.has(&own(&format!("{name}-foreground")))
            || roles::contrast(tokens, ("--text", &own(name))).is_some_and(|ratio| ratio >= LEGIBLE)
    };
    let mut sources = Tokens::default();
    for (name, role) in VARIABLES {
        let suits = match *role {
            "--accent" | "--on-accent" => is_shown("primary", "--accent"),
            "--panel" | "--panel2" => holds_text(name),
            _ => true,
        };
        let has_own = is_theme && suits && hex(&own(name)).is_some();
        sources.set(format!("--{name}"), if has_own { own(name) } else { role.to_string() });
    }
    sources
}

fn chart_sources(tokens: &Tokens) -> Tokens {
    let mut seen = HashSet::new();
    let distinct: Vec<_> =
        SERIES.iter().filter(|role| tokens.colour(role).is_some_and(|colour| seen.insert(colour.hex()))).collect();
    let source = |(number, role): (usize, &&&str)| {
        let own = [format!("--color-chart-{number}"), format!("--chart-{number}")];
        let own = own.into_iter().find(|name| tokens.colour(name).is_some());
        (format!("--chart-{number}"), own.unwrap_or(role.to_string()))
    };
    (1..=CHART_COUNT).zip(distinct.iter().cycle()).map(source).collect()
}

/// An alias stays one where the exported variable has the same value.
fn values(sources: &Tokens, tokens: &Tokens) -> Tokens {
    let value = |(name, source): (&str, &str)| {
        let text = tokens.resolved(source)?;
        let target = alias(tokens.get(source)?).and_then(|target| target.strip_prefix("--color-"));
        let is_same = |variable: &String| {
            variable != name && sources.get(variable) == alias(tokens.get(source).unwrap_or_default())
        };
        match target.map(|rest| format!("--{rest}")).filter(is_same) {
            Some(variable) => Some((name.to_owned(), format!("var({variable})"))),
            None => Some((name.to_owned(), text)),
        }
    };
    sources.iter().filter_map(value).collect()
}

fn is_font_or_radius(name: &str) -> bool {
    name.starts_with("--font-") || name.starts_with("--radius-")
}

fn fonts_and_radii(tokens: &Tokens) -> Tokens {
    let mut themed: Tokens = RADII.iter().copied().collect();
    for (name, text) in exportable(tokens).filter(|(name, _)| is_font_or_radius(name)) {
        if value::variables(text).iter().all(|used| used.name == "--radius") {
            themed.set(name, text);
        } else if let Some(text) = tokens.resolved(name) {
            themed.set(name, text);
        }
    }
    // A shadcn app draws its text in `--font-sans`.
    let follows_sans = tokens.get("--font-body").is_some_and(|text| text.starts_with("var(--font-sans)"));
    if let Some(body) = tokens.resolved("--font-body").filter(|_| !follows_sans) {
        themed.set("--font-sans", body);
    }
    themed
}

pub(super) fn export(design: &Modes) -> Result<Exported> {
    let modes = with_every_role(design)?;
    let others: Tokens = exportable(&modes.base)
        .filter_map(|(name, _)| Some((format!("--{}", name.strip_prefix("--color-")?), name)))
        .filter(|(variable, _)| variable != "--radius")
        .collect();
    let charts = chart_sources(&modes.base);
    let sources_in = |tokens: &Tokens| {
        let theme = sources(tokens).with(&charts);
        theme.with(&others.iter().filter(|(variable, _)| !theme.has(variable)).collect())
    };
    let (light_sources, in_the_dark) = (sources_in(&modes.base), modes.in_the_dark());
    let light = values(&light_sources, &modes.base);
    let dark = if modes.dark.is_empty() { Tokens::default() } else { values(&sources_in(&in_the_dark), &in_the_dark) };

    let radius = modes.base.resolved("--radius").unwrap_or(USUAL_RADIUS.into());
    let utilities: Tokens =
        light.iter().map(|(name, _)| (format!("--color{}", &name[1..]), format!("var({name})"))).collect();
    let blocks = [
        block(":root", [("--radius", radius.as_str())].into_iter().chain(light.iter())),
        block(".dark", dark.iter()),
        block("@theme inline", utilities.with(&fonts_and_radii(&modes.base)).iter()),
    ];

    // A chart only borrows a status colour, which therefore still has no variable.
    let is_borrowed = |variable: &str, source: &str| charts.has(variable) && SERIES.contains(&source);
    let held: HashSet<_> = light_sources
        .iter()
        .filter(|(variable, source)| !is_borrowed(variable, source))
        .map(|(_, source)| source)
        .collect();
    let is_role = |name: &str| name == "--radius" || VARIABLES.iter().any(|(_, role)| *role == name);
    let stood_for: HashSet<_> =
        design.base.iter().filter(|(name, _)| is_role(name)).filter_map(|(_, text)| alias(text)).collect();
    let is_held = |name: &str, text: &str| {
        is_font_or_radius(name)
            || is_role(name)
            || held.contains(name)
            || stood_for.contains(name)
            || alias(text).is_some_and(|target| held.contains(target) || is_role(target))
    };
    let left = exportable(&design.base).filter(|(name, text)| !is_held(name, text));
    Ok(Exported {
        files: vec![(Format::Shadcn.file_name(), blocks.concat().trim_start().to_owned())],
        skipped: left.map(|(name, _)| skipped(name, message!("css-shadcn-no-variable"))).collect(),
    })
}

//! Puts a brand's own tokens in the roles that designs are built on.

mod finding;
mod names;

pub use finding::FoundBy;

use crate::{
    Colour, Modes, Tokens,
    atlas::{EFFECTS, STYLE_TOKEN},
    palette::{SYNONYMS, complete, legible_signals},
};
use finding::{Finder, colour_of, is_of_kind, works_on};
use names::{Kind, ROLES};
use ports::{Result, bail, quote};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeMap;

const MAX_CANDIDATES: usize = 2000;
/// In relative luminance.
const PALE_PAGE: f64 = 0.8;

/// What is known about a system's roles before its names are read.
#[derive(Default)]
pub struct Known<'a> {
    /// From a core token to the system's. These hold even against a better guess.
    pub chosen: Option<&'a BTreeMap<String, String>>,
    /// The same, from the file itself. These hold if they are plausible.
    pub hints: &'a [(&'static str, String)],
    /// It was written in our own names, as a saved brand is.
    pub is_ours: bool,
}

#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoleMapping {
    pub role: &'static str,
    /// Absent if the system has none for this role.
    pub token: Option<String>,
    pub by: Option<FoundBy>,
    /// As the design gets it. A colour is in hexadecimal.
    pub value: Option<String>,
    /// The system's own colour, if it was changed to be legible.
    pub adjusted_from: Option<String>,
}

pub struct Adopted {
    /// The system's tokens, and the core tokens.
    pub tokens: Modes,
    /// Only the core tokens that were added: aliases of the system's own, and colours worked out from those.
    pub core: Modes,
    pub mapping: Vec<RoleMapping>,
}

impl Adopted {
    pub(crate) fn has_palette(&self) -> bool {
        self.mapping.iter().any(|own| own.token.is_some() && ["--bg", "--text", "--accent"].contains(&own.role))
    }
}

/// The system's tokens that could play each role.
pub fn candidates(system: &Tokens) -> BTreeMap<&'static str, Vec<String>> {
    let of_kind = |kind| {
        system
            .iter()
            .filter(|(name, _)| is_of_kind(system, name, kind))
            .take(MAX_CANDIDATES)
            .map(|(name, _)| name.to_owned())
            .collect()
    };
    let is_font = |name: &String| name.contains("font") || name.contains("family");
    let fonts: Vec<String> = of_kind(Kind::Family);
    [
        ("colour", of_kind(Kind::Colour)),
        ("font", fonts.into_iter().filter(is_font).collect()),
        ("length", of_kind(Kind::Length(0.0, 64.0))),
    ]
    .into()
}

fn with_dashes(name: &str) -> String {
    format!("--{}", name.trim().trim_start_matches("var(").trim_end_matches(')').trim_start_matches('-'))
}

fn take_chosen(finder: &mut Finder, all: &Tokens, chosen: &BTreeMap<String, String>) -> Result<()> {
    for (role, token) in chosen {
        let Some((role, kind, _)) = ROLES.iter().find(|(own, ..)| *own == with_dashes(role)) else {
            let roles: Vec<_> = ROLES.iter().map(|(role, ..)| *role).collect();
            bail!(InvalidArgument, "roles-unknown", role = quote(role, 60), roles = roles.join(", "));
        };
        // A file that is not CSS spells its names with dots.
        let token = [with_dashes(token), crate::exchange::css_name(&[token])]
            .into_iter()
            .find(|name| all.has(name))
            .unwrap_or(token.clone());
        let kind = if let Kind::Length(..) = kind { Kind::Length(0.0, f64::MAX) } else { *kind };
        if !is_of_kind(all, &token, kind) {
            bail!(InvalidArgument, "roles-token-unfit", token = quote(&token, 60), role);
        }
        finder.take(role, &token, FoundBy::Choice);
    }
    Ok(())
}

/// Makes a design take on `system`.
pub fn adopt(system: &Modes, design: &Tokens, known: &Known) -> Result<Adopted> {
    let all = design.with(&system.base);
    let mut finder = Finder::new(system, &all);
    known.chosen.map_or(Ok(()), |chosen| take_chosen(&mut finder, &all, chosen))?;
    for (role, kind, _) in ROLES {
        let hinted = known.hints.iter().rfind(|(own, token)| own == role && finder.fits((role, *kind), token, false));
        let token =
            (known.is_ours && system.base.has(role)).then_some(*role).or(hinted.map(|(_, token)| token.as_str()));
        token.into_iter().for_each(|token| finder.take(role, token, FoundBy::Name));
    }
    if !known.is_ours || finder.found.is_empty() {
        finder.find_all(&system.base);
    }
    let found = finder.found;

    // A system may use one of our names for something else, as a `--border` that is a width.
    let is_misread = |name: &str| {
        let is_role = !known.is_ours && system.base.has(name) && ROLES.iter().any(|(role, ..)| *role == name);
        is_role && found.get(name).is_none_or(|own| own.token != name)
    };
    let rename = |name: &str| if is_misread(name) { format!("--own{}", &name[1..]) } else { name.to_owned() };
    let has_misread = ROLES.iter().any(|(role, ..)| is_misread(role));
    let system = if has_misread {
        &Modes { base: system.base.renamed(rename), dark: system.dark.renamed(rename) }
    } else {
        system
    };

    let mut aliases = Tokens::default();
    for (role, kind, _) in ROLES {
        let Some(own) = found.get(role).filter(|own| own.token != *role) else { continue };
        // A brand's font is seldom installed, so the design falls back on a system one.
        let fallback = match (*role, kind) {
            ("--font-mono", _) => ", monospace",
            (_, Kind::Family) => ", system-ui, sans-serif",
            _ => "",
        };
        aliases.set(*role, own.value.replace(&own.token, &rename(&own.token)) + fallback);
    }
    if found.contains_key("--font-body") && !found.contains_key("--font-display") {
        aliases.set("--font-display", "var(--font-body)");
    }
    // A system that names no page was made for a white one, unless it says that it is dark.
    let is_on_dark_page = design.colour("--bg").is_some_and(Colour::is_dark);
    let is_dark = system.base.get("color-scheme") == Some("dark");
    if is_on_dark_page != is_dark
        && found.contains_key("--accent")
        && !found.contains_key("--bg")
        && !found.contains_key("--text")
    {
        aliases.set("--bg", if is_dark { "#121212" } else { "#ffffff" });
    }

    let derived = |own: &Tokens| {
        let mut tokens = own.with(&aliases);
        // Its own may say `light dark`, which leaves the choice to the browser.
        tokens.retain(|name, _| name != "color-scheme");
        if !known.is_ours {
            mend_grounds(&mut tokens, |role| {
                aliases.has(role) && found.get(role).is_none_or(|own| own.by != FoundBy::Choice)
            });
        }
        complete(&mut tokens, design);
        legible_signals(&mut tokens, &aliases);
        follow(&mut tokens, design);
        tokens.iter().filter(|(name, _)| !own.has(name) || *name == "color-scheme").collect::<Tokens>()
    };
    let (base, in_the_dark) = (derived(&system.base), system.in_the_dark());
    let page_in_the_dark = found.get("--bg").and_then(|page| colour_of(&in_the_dark, &rename(&page.token)));
    let has_dark_page = !system.dark.is_empty() && page_in_the_dark.is_some_and(|(page, _)| page.is_dark());
    let core = Modes::of_both(base, &if has_dark_page { derived(&in_the_dark) } else { Tokens::default() });
    let tokens = Modes { base: system.base.with(&core.base), dark: system.dark.with(&core.dark) };

    let result = design.with(&tokens.base);
    let mapped = |(role, ..): &(&'static str, Kind, &str)| RoleMapping {
        role,
        token: found.get(role).map(|own| own.token.clone()),
        adjusted_from: found
            .get(role)
            .and_then(|own| own.colour)
            .map(Colour::hex)
            .filter(|own| result.colour(role).is_some_and(|now| now.hex() != *own)),
        by: found.get(role).map(|own| own.by),
        value: result.colour(role).map(Colour::hex).or_else(|| result.resolved(role)),
    };
    Ok(Adopted { mapping: ROLES.iter().map(mapped).collect(), tokens, core })
}

/// A token that has one value for both schemes may suit only one. Its role is then left to be worked out. `is_guessed` tells
/// the roles that we gave a token ourselves.
fn mend_grounds(tokens: &mut Tokens, is_guessed: impl Fn(&str) -> bool) {
    let Some(page) = tokens.colour("--bg") else { return };
    let fails = |role: &&str| is_guessed(role) && tokens.colour(role).is_some_and(|own| !works_on(page, role, own));
    let mut failing: Vec<_> = ["--text", "--panel", "--panel2"].into_iter().filter(fails).collect();
    if is_guessed("--on-accent") && contrast(tokens, ("--on-accent", "--accent")).is_some_and(|ratio| ratio < 2.0) {
        failing.push("--on-accent");
    }
    tokens.retain(|name, _| !failing.contains(&name));
    if failing.contains(&"--text") {
        tokens.set("--text", if page.is_dark() { "#fafafa" } else { "#111111" });
    }
    // A system that names no surface has white cards. None makes them darker than a pale page.
    if !tokens.has("--panel") && page.luminance() > PALE_PAGE {
        tokens.set("--panel", "#ffffff");
    }
}

/// Whether it is one of the tokens that designs are built on, and not one of a team's or a design's own.
pub(crate) fn is_core(name: &str) -> bool {
    ["color-scheme", "--accent-2", STYLE_TOKEN].contains(&name)
        || ROLES.iter().any(|(role, ..)| *role == name)
        || EFFECTS.iter().any(|(effect, _)| *effect == name)
}

/// Takes off the shadows, glows and backdrops of the style that a design had, where `look` has none of its own.
pub fn without_earlier_style(look: &mut Tokens, design: &Tokens, id: &str) {
    for (name, plain) in EFFECTS.iter().filter(|_| design.has(STYLE_TOKEN)) {
        if design.has(name) && !look.has(name) {
            look.set(*name, *plain);
        }
    }
    if design.has(STYLE_TOKEN) || !id.is_empty() {
        look.set(STYLE_TOKEN, format!("\"{id}\""));
    }
}

/// Points what an earlier style left in the design at the new colours.
fn follow(tokens: &mut Tokens, design: &Tokens) {
    let synonyms = SYNONYMS.iter().flat_map(|(role, names)| names.iter().map(move |name| (*name, *role)));
    let followers = synonyms.chain([("--panel-fill", "--panel"), ("--radius-control", "--radius")]);
    let aliases = followers.map(|(name, role)| (name, role, format!("var({role})")));
    for (name, role, text) in aliases.chain([("--backdrop", "--bg", "none".into())]) {
        if tokens.has(role) && !tokens.has(name) && design.get(name).is_some_and(|old| old != text) {
            tokens.set(name, text);
        }
    }
}

/// The pairs of text and ground that have to be legible.
pub const PAIRS: &[(&str, &str)] = &[
    ("--text", "--bg"),
    ("--text", "--panel"),
    ("--text", "--panel2"),
    ("--muted", "--bg"),
    ("--muted", "--panel"),
    ("--muted", "--panel2"),
    ("--on-accent", "--accent"),
];

pub fn contrast(tokens: &Tokens, (text, ground): (&str, &str)) -> Option<f64> {
    let page = tokens.colour("--bg").unwrap_or(crate::Colour::WHITE).solid();
    Some(tokens.colour(text)?.contrast_on(tokens.colour(ground)?.over(page)))
}

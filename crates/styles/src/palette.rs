//! Works out the rest of a legible palette from its few chosen colours.

use crate::{Colour, Tokens};

const AA: f64 = 4.5;
/// A backdrop tints what lies behind muted text, so it starts with some contrast to spare.
const MUTED_CONTRAST: f64 = 6.0;
const MAX_CHROMA_OF_A_GREY: f32 = 0.06;
const MIN_DISTANCE_OF_ACCENTS: f32 = 0.06;
const SHARE_OF_A_SECOND_ACCENT: f32 = 0.6;
const TAG_TINT: f32 = 0.12;
const SURFACES: [&str; 3] = ["--bg", "--panel", "--panel2"];
/// Each colour that is read as text, and the hue that it starts from.
const SIGNALS: [(&str, &str); 4] =
    [("--ok", "#22a35a"), ("--warn", "#d9920b"), ("--err", "#ef4444"), ("--info", "#3b8fe0")];

/// The original's other names for the same roles, which its designs use.
pub(crate) const SYNONYMS: &[(&str, &[&str])] = &[
    ("--panel", &["--bg-glow"]),
    ("--panel2", &["--panel-2", "--panel-3", "--bg-deep"]),
    ("--text", &["--ink"]),
    ("--muted", &["--ink-soft", "--ink-faint"]),
    ("--border", &["--line", "--line-strong"]),
    ("--accent", &["--gold", "--gold-deep", "--clay-deep", "--teal-deep"]),
    ("--info", &["--gold-soft", "--clay", "--teal"]),
    ("--radius", &["--radius-panel"]),
];

impl Colour {
    pub fn is_dark(self) -> bool {
        Self::WHITE.contrast_on(self) > Self::BLACK.contrast_on(self)
    }

    /// The nearest colour that can be read on all of `surfaces`, as far as any can.
    pub(crate) fn legible_on(self, surfaces: &[Colour], ratio: f64) -> Self {
        let at =
            |ratio: f64| self.nearest(|colour| surfaces.iter().all(|surface| colour.contrast_on(*surface) >= ratio));
        at(ratio).or_else(|| at(AA)).unwrap_or(self)
    }
}

/// The surfaces that text may lie on, without transparency.
pub(crate) fn surfaces_of(tokens: &Tokens) -> Vec<Colour> {
    let page = tokens.colour("--bg").unwrap_or(Colour::WHITE).solid();
    SURFACES.iter().filter_map(|name| Some(tokens.colour(name)?.over(page))).collect()
}

/// A status colour is also read on a tint of itself, as in a tag.
fn legible_as_tag(colour: Colour, surfaces: &[Colour]) -> Colour {
    let is_legible =
        |own: Colour| surfaces.iter().all(|surface| own.contrast_on(own.faded(TAG_TINT).over(*surface)) >= AA + 0.1);
    colour.nearest(is_legible).unwrap_or_else(|| colour.legible_on(surfaces, AA))
}

/// Moves the colours that are read as text until they are legible on `others` too.
pub(crate) fn legible_also_on(tokens: &mut Tokens, others: &[Colour]) {
    let surfaces = [&surfaces_of(tokens), others].concat();
    let signals = SIGNALS.map(|(name, _)| name);
    for name in signals.into_iter().chain(["--muted", "--accent-text"]) {
        let Some(own) = tokens.colour(name) else { continue };
        let legible =
            if signals.contains(&name) { legible_as_tag(own, &surfaces) } else { own.legible_on(&surfaces, AA) };
        if legible != own {
            tokens.set(name, legible.hex());
        }
    }
}

/// A system's status colours, links and muted text are often too pale for small text. Where an alias of one is not legible, it gives way.
pub(crate) fn legible_signals(tokens: &mut Tokens, aliases: &Tokens) {
    let surfaces = surfaces_of(tokens);
    for name in
        SIGNALS.iter().map(|(name, _)| *name).chain(["--muted", "--accent-text"]).filter(|name| aliases.has(name))
    {
        let Some(own) = tokens.colour(name).filter(|own| surfaces.iter().any(|surface| own.contrast_on(*surface) < AA))
        else {
            continue;
        };
        let solid = own.over(surfaces[0]);
        tokens.set(
            name,
            if ["--muted", "--accent-text"].contains(&name) {
                solid.legible_on(&surfaces, AA)
            } else {
                legible_as_tag(solid, &surfaces)
            }
            .hex(),
        );
    }
}

/// Adds the colours that `tokens` lacks and that must agree with those it has. `around` is the
/// design that they go into, whose own colours are kept where they still do.
pub(crate) fn complete(tokens: &mut Tokens, around: &Tokens) {
    let mut all = around.with(tokens);
    let (sets_ground, sets_accent) = (tokens.has("--bg") || tokens.has("--text"), tokens.has("--accent"));
    let mut derive = |name: &str, all: &mut Tokens, value: String| {
        if !tokens.has(name) {
            tokens.set(name, &value);
            all.set(name, value);
        }
    };
    let opposite = |colour: Colour| Colour::from_bytes(if colour.is_dark() { [250; 3] } else { [17; 3] });
    if sets_ground {
        let (bg, text) = (all.colour("--bg"), all.colour("--text"));
        if bg.zip(text).is_none_or(|(bg, text)| text.contrast_on(bg) < AA) {
            text.into_iter().for_each(|text| derive("--bg", &mut all, opposite(text).hex()));
            bg.into_iter().for_each(|bg| derive("--text", &mut all, opposite(bg).hex()));
        }
    }
    let (Some(bg), Some(text)) = (all.colour("--bg").map(Colour::solid), all.colour("--text")) else { return };
    let shade = |share: f32, below: Colour| text.faded(share).over(below);
    if sets_ground {
        derive("color-scheme", &mut all, if bg.is_dark() { "dark" } else { "light" }.into());
        derive("--panel", &mut all, shade(0.04, bg).hex());
        let panel = all.colour("--panel").map_or(bg, |panel| panel.over(bg));
        derive("--panel2", &mut all, shade(0.06, panel).hex());
        derive("--border", &mut all, shade(0.15, panel).hex());
    }
    let surfaces = surfaces_of(&all);
    if sets_ground {
        derive("--muted", &mut all, shade(0.62, bg).legible_on(&surfaces, MUTED_CONTRAST).hex());
        for (name, hue) in SIGNALS {
            // The second accent can stand for information, unless it would pass for another status.
            let second = all.colour("--accent-2").filter(|second| {
                name == "--info" && second.chroma() > MAX_CHROMA_OF_A_GREY && (195.0..320.0).contains(&second.hue())
            });
            let start = second.or(Colour::parse(hue)).expect("the hues are colours");
            derive(name, &mut all, legible_as_tag(start, &surfaces).hex());
        }
    }
    let Some(accent) = all.colour("--accent").map(|accent| accent.over(bg)) else { return };
    if sets_accent {
        let inks = [Colour::WHITE, text, bg, Colour::BLACK];
        let ink = inks.into_iter().find(|ink| ink.contrast_on(accent) >= AA).unwrap_or(Colour::BLACK);
        derive("--on-accent", &mut all, ink.hex());
    }
    if sets_ground && around.has("--accent-2") {
        let second = second_accent(accent, &all);
        derive("--accent-2", &mut all, second);
    }
    if sets_accent || sets_ground {
        let legible = accent.legible_on(&surfaces, AA);
        derive("--accent-text", &mut all, if legible == accent { "var(--accent)".into() } else { legible.hex() });
    }
}

/// For a look that names none. A grey button would seem to be disabled, and a chart needs two colours that differ.
fn second_accent(accent: Colour, look: &Tokens) -> String {
    let serves = |info: Colour| info.chroma() > MAX_CHROMA_OF_A_GREY && info.distance(accent) > MIN_DISTANCE_OF_ACCENTS;
    if look.colour("--info").is_some_and(serves) {
        return "var(--info)".into();
    }
    // Away from their label, which then suits both.
    let has_dark_label = look.colour("--on-accent").is_some_and(Colour::is_dark);
    accent.faded(SHARE_OF_A_SECOND_ACCENT).over(if has_dark_label { Colour::WHITE } else { Colour::BLACK }).hex()
}

/// The colours that have to change with a new `--accent`, in a design that has the tokens `design`.
pub fn following_accent(design: &Tokens, changed: &Tokens) -> Tokens {
    let Some(accent) = changed.get("--accent") else { return Tokens::default() };
    let mut following = Tokens::from_iter([("--accent", accent)]);
    complete(&mut following, design);
    let all = design.with(changed);
    let keeps_label =
        all.colour("--on-accent").zip(all.colour("--accent")).is_none_or(|(ink, fill)| ink.contrast_on(fill) >= AA);
    following.retain(|name, _| design.has(name) && !(name == "--on-accent" && keeps_label));
    following
}

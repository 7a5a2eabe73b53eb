//! Finds which of a system's tokens plays each role: by its name, and where names do not tell, by the colours themselves.

use super::names::{Index, Kind, ROLES, is_rank_of_text, words};
use crate::{Colour, Modes, Tokens, arithmetic};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeMap;

/// In OKLCH. A colour with less is nearly grey.
const GREY: f32 = 0.06;
const STATUS_WORDS: &str = "error err danger destructive critical negative alert warn warning caution success ok positive info chart code \
    syntax highlight selection mark marked variable visited";
/// In a palette of many hues and no roles, these are the ones that interfaces use.
const USUAL_ACCENTS: &[&str] = &["primary", "brand", "accent", "indigo", "blue"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum FoundBy {
    /// The caller said so.
    Choice,
    Name,
    Colour,
}

#[derive(Clone)]
pub(super) struct Found {
    pub token: String,
    /// The core token's value: the token, wrapped if it holds only the channels of a colour.
    pub value: String,
    pub colour: Option<Colour>,
    pub by: FoundBy,
}

pub(super) struct Finder<'a> {
    all: &'a Tokens,
    /// The same in the dark, if the system has a dark scheme.
    dark: Option<Tokens>,
    /// In the file's order.
    colours: Vec<(&'a str, Colour)>,
    index: Index<'a>,
    pub found: BTreeMap<&'static str, Found>,
}

/// With the CSS that gives it.
pub(super) fn colour_of(all: &Tokens, name: &str) -> Option<(Colour, String)> {
    let text = all.resolved(name)?;
    if let Some(colour) = arithmetic::colour(&text) {
        return Some((colour, format!("var({name})")));
    }
    let is_channels = text.starts_with(|first: char| first.is_ascii_digit())
        && text.split([' ', ',']).filter(|part| !part.is_empty()).count() == 3;
    let function = if text.contains('%') { "hsl" } else { "rgb" };
    Some((Colour::parse(&format!("{function}({text})")).filter(|_| is_channels)?, format!("{function}(var({name}))")))
}

pub(super) fn is_of_kind(all: &Tokens, name: &str, kind: Kind) -> bool {
    let Some(text) = all.resolved(name) else { return false };
    match (kind, arithmetic::evaluate(&text)) {
        (Kind::Colour, _) => colour_of(all, name).is_some(),
        (Kind::Family, amount) => {
            let is_keyword = ["inherit", "initial", "normal", "none", "unset"].contains(&text.as_str());
            amount.is_none()
                && !is_keyword
                && !text.starts_with(|first: char| first.is_ascii_digit() || first == '.')
                && !text.contains("px")
                && colour_of(all, name).is_none()
        }
        (Kind::Length(low, high), Some((number, unit @ ("px" | "rem" | "em")))) => {
            (low..=high).contains(&(number * if unit == "px" { 1.0 } else { 16.0 }))
        }
        (Kind::Length(low, _), amount) => low == 0.0 && amount == Some((0.0, "")),
    }
}

/// Whether a colour is on the right side of the page's for its role: a surface near it, and text far from it.
pub(super) fn works_on(page: Colour, role: &str, colour: Colour) -> bool {
    let ratio = colour.contrast_on(page.solid());
    match role {
        "--text" | "--muted" => ratio >= 3.0,
        "--panel" | "--panel2" => ratio < 3.0,
        _ => true,
    }
}

impl<'a> Finder<'a> {
    /// `own` are the system's tokens. `all` has the design's too, to which they may refer.
    pub fn new(own: &'a Modes, all: &'a Tokens) -> Self {
        let dark = if own.dark.is_empty() { None } else { Some(all.with(&own.dark)) };
        let read: Vec<_> = own.base.iter().map(|(name, _)| (name, colour_of(all, name))).collect();
        let index = Index::new(&read.iter().map(|(name, colour)| (*name, colour.is_some())).collect::<Vec<_>>());
        let colours = read.into_iter().filter_map(|(name, colour)| Some((name, colour?.0))).collect();
        Self { all, dark, colours, index, found: BTreeMap::new() }
    }

    pub fn take(&mut self, role: &'static str, token: &str, by: FoundBy) {
        let (colour, value) =
            colour_of(self.all, token).map_or((None, format!("var({token})")), |(colour, value)| (Some(colour), value));
        self.found.entry(role).or_insert(Found { token: token.into(), value, colour, by });
    }

    fn colour(&self, role: &str) -> Option<Colour> {
        self.found.get(role)?.colour
    }

    /// Whether a colour can do the job beside those found so far. An exact name needs less proof.
    fn suits(&self, role: &str, colour: Colour, is_exact: bool) -> bool {
        let on = |ground: &str| self.colour(ground).map(|ground| colour.contrast_on(ground.solid()));
        let on_page = on("--bg");
        match role {
            "--bg" => colour.alpha > 0.9 && (is_exact || !(0.15..0.45).contains(&colour.luminance())),
            "--text" => on_page.is_none_or(|ratio| ratio >= if is_exact { 1.5 } else { 4.5 }),
            "--panel" | "--panel2" => on_page.is_none_or(|ratio| ratio < if is_exact { 3.0 } else { 1.5 }),
            "--muted" => on_page.unwrap_or(colour.contrast_on(Colour::WHITE)) >= if is_exact { 1.5 } else { 3.5 },
            "--border" => is_exact || on_page.is_none_or(|ratio| (1.05..5.0).contains(&ratio)),
            "--accent-text" => on_page.unwrap_or(colour.contrast_on(Colour::WHITE)) >= 2.0,
            "--accent" => {
                is_exact || (colour.alpha > 0.9 && self.colour("--bg").is_none_or(|page| page.distance(colour) > 0.12))
            }
            "--on-accent" => {
                let is_text = self.found.get("--text").is_some_and(|text| text.colour == Some(colour));
                on("--accent").is_some_and(|ratio| is_exact || ratio >= if is_text { 4.5 } else { 3.0 })
            }
            _ => true,
        }
    }

    fn darkens_pale_page(&self, colour: Colour) -> bool {
        self.colour("--bg").is_some_and(|page| !page.is_dark() && colour.over(page).luminance() < page.luminance())
    }

    pub fn fits(&self, (role, kind): (&str, Kind), token: &str, is_doubtful: bool) -> bool {
        match colour_of(self.all, token).filter(|_| kind == Kind::Colour) {
            Some((colour, _)) if is_doubtful && colour.chroma() > GREY => false,
            // A second background that is darker than a pale page is a stripe or a well, and not a card.
            Some((colour, _)) if is_doubtful && role == "--panel" && self.darkens_pale_page(colour) => false,
            // A dark grey named `neutral` is a button's colour more often than a page's.
            Some((colour, _))
                if is_doubtful
                    && role == "--bg"
                    && colour.is_dark()
                    && !token.contains("bg")
                    && !token.contains("background")
                    && !token.contains("surface") =>
            {
                self.all.get("color-scheme") == Some("dark")
            }
            Some(_) if role == "--on-accent" && is_rank_of_text(token) => false,
            Some((colour, _)) => self.suits(role, colour, token == role),
            None => is_of_kind(self.all, token, kind),
        }
    }

    fn dark_colour(&self, token: &str) -> Option<Colour> {
        Some(colour_of(self.dark.as_ref()?, token)?.0)
    }

    /// Whether the token does the role's job in the dark too. `--ink` and `--text` may be one colour in the light, but only
    /// one of them turns with the scheme.
    fn suits_the_dark(&self, role: &str, token: &str) -> bool {
        let Some(colour) = self.dark_colour(token) else { return true };
        if role == "--bg" {
            return colour.is_dark();
        }
        let page = self.found.get("--bg").and_then(|page| self.dark_colour(&page.token));
        page.is_none_or(|page| works_on(page, role, colour))
    }

    fn by_name(&mut self, role: &'static str, own: &Tokens) {
        let Some((_, kind, names)) = ROLES.iter().find(|(other, ..)| *other == role) else { return };
        let exact = own.has(role).then_some((role, false));
        let named = exact.into_iter().chain(self.index.named(names));
        let fitting = named.filter(|(token, is_doubtful)| self.fits((role, *kind), token, *is_doubtful));
        let tokens: Vec<_> = fitting.map(|(token, _)| token).collect();
        if let Some(token) = tokens.iter().find(|token| self.suits_the_dark(role, token)).or(tokens.first()) {
            self.take(role, token, FoundBy::Name);
        }
    }

    fn by_colour(&mut self, role: &'static str, score: impl Fn(&str, Colour) -> Option<f64>) {
        let scored = self
            .colours
            .iter()
            .filter(|(_, colour)| colour.is_opaque())
            .filter_map(|(name, colour)| Some((score(name, *colour)?, *name)))
            .map(|(score, name)| ((self.suits_the_dark(role, name), score), name));
        // Of equals, the first in the file.
        if let Some((_, token)) = scored.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
            self.take(role, token, FoundBy::Colour);
        }
    }

    pub fn find_all(&mut self, own: &Tokens) {
        ["--bg", "--text"].into_iter().for_each(|role| self.by_name(role, own));
        let is_dark = self.colour("--text").map_or(own.get("color-scheme") == Some("dark"), |text| !text.is_dark());
        if !self.found.contains_key("--bg") {
            self.by_colour("--bg", |_, colour| {
                let paleness = if is_dark { 1.0 - colour.luminance() * 4.0 } else { colour.luminance() };
                (colour.chroma() < 0.03 && paleness > 0.82).then_some(paleness)
            });
        }
        let page = self.colour("--bg").unwrap_or(if is_dark { Colour::BLACK } else { Colour::WHITE });
        if !self.found.contains_key("--text") {
            // Pure black is seldom a palette's text.
            self.by_colour("--text", |_, colour| {
                let ratio = colour.contrast_on(page);
                (colour.chroma() < GREY && ratio >= 9.0).then_some(-(ratio - 17.0).abs())
            });
        }
        self.by_name("--accent", own);
        // A `primary` that had to serve as the text leaves the accent to a livelier colour, if there is one.
        let text = self.found.get("--text").filter(|text| text.by == FoundBy::Colour).map(|text| text.token.clone());
        let is_text = |accent: &Found| accent.by == FoundBy::Name && Some(&accent.token) == text.as_ref();
        let passed_over =
            if self.found.get("--accent").is_some_and(is_text) { self.found.remove("--accent") } else { None };
        if !self.found.contains_key("--accent") {
            self.by_colour("--accent", |name, colour| {
                let (words, ratio) = (words(name), colour.contrast_on(page));
                let is_status = words.iter().any(|word| STATUS_WORDS.split_whitespace().any(|status| status == word));
                let usual = USUAL_ACCENTS
                    .iter()
                    .rev()
                    .position(|usual| words.iter().any(|word| word == usual))
                    .map_or(0.0, |rank| rank as f64 + 1.0);
                (!is_status && colour.chroma() > GREY && ratio >= 1.5)
                    .then(|| usual + f64::from(colour.chroma()) - (ratio / 5.0).ln().abs() * 0.3)
            });
        }
        passed_over.into_iter().for_each(|accent| _ = self.found.entry("--accent").or_insert(accent));
        for (role, ..) in ROLES {
            self.by_name(role, own);
        }
    }
}

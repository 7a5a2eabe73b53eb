//! Finds which colour plays which role, from how each is used. Drafts, apps, pictures and phones all come here.

use crate::{
    lab::{Lab, hue_distance},
    uses::{ColourUse, Painted},
};
use std::ops::Range;
use styles::{Colour, Tokens};

/// In degrees. Nearer hues are shades of one colour.
pub const SAME_HUE: f32 = 22.0;
/// Each status, its hues, and the words that name it.
pub const STATUSES: [(&str, Range<f32>, &str); 4] = [
    ("--ok", 125.0..178.0, "ok success good positive"),
    ("--warn", 42.0..105.0, "warn warning caution"),
    ("--err", 8.0..42.0, "err error danger bad negative destructive"),
    ("--info", 205.0..268.0, "info"),
];
const WORDS_OF_AN_ACCENT: &str = "primary accent brand";
/// In OKLCH: the chroma of a grey at the most, and of a solid colour at the least. With the third, any colour is solid.
const MAX_GREY: f32 = 0.05;
const MIN_SOLID: f32 = 0.06;
const ALWAYS_SOLID: f32 = 0.125;
const MIN_TINT_OF_A_PAGE: f32 = 0.012;
/// A fill with less contrast on the page is one of its surfaces.
const MAX_CONTRAST_OF_A_SURFACE: f64 = 1.6;
/// On a light page, a colour that is darker than this is a dark ground, whatever its hue.
const MAX_LIGHTNESS_OF_A_DARK_GROUND: f32 = 0.37;
/// Of the way from the page to the text.
const SHARES_OF_MUTED: Range<f32> = 0.35..0.88;
const MAX_SHARE_OF_A_PANEL: f32 = 0.2;
/// The main text colour has at least this share of the commonest one's weight.
const MIN_SHARE_OF_MAIN_TEXT: f64 = 0.15;
const MIN_CONTRAST_OF_TEXT: f64 = 3.0;
const CONTRAST_OF_MAIN_TEXT: f64 = 12.0;
const LUMINANCE_OF_NO_PAGE: Range<f64> = 0.06..0.6;
/// By how much a name for a role raises a colour's claim to it, and by how much a status's hue lowers that to the accent.
const NAMED: f64 = 3.0;
const OF_A_STATUS: f64 = 0.4;

/// The colours keep the transparency that they are used with.
#[derive(Clone, Debug)]
pub struct Roles {
    pub page: Colour,
    pub text: Colour,
    /// By core token. A role that nothing plays is absent.
    pub found: Vec<(&'static str, Colour)>,
}

pub fn has_word(name: &str, words: &str) -> bool {
    name.split(|letter: char| !letter.is_ascii_alphabetic()).any(|word| words.split(' ').any(|known| known == word))
}

pub fn status_of(colour: Colour) -> Option<&'static (&'static str, Range<f32>, &'static str)> {
    STATUSES.iter().find(|(_, hues, _)| hues.contains(&colour.hue()))
}

/// Each colour with its total weight, the heaviest first.
fn ranked<'u>(uses: impl Iterator<Item = &'u ColourUse>, words: &str) -> Vec<(Colour, f64)> {
    let mut totals = Vec::<(Colour, f64)>::new();
    for own in uses {
        let weight = own.weight * if has_word(&own.name, words) { NAMED } else { 1.0 };
        match totals.iter_mut().find(|(known, _)| *known == own.colour) {
            Some((_, total)) => *total += weight,
            None => totals.push((own.colour, weight)),
        }
    }
    totals.sort_by(|a, b| b.1.total_cmp(&a.1));
    totals
}

fn heaviest<'u>(uses: impl Iterator<Item = &'u ColourUse>, words: &str) -> Option<Colour> {
    ranked(uses, words).first().map(|(colour, _)| *colour)
}

impl Roles {
    /// `page` is the colour that the page has, with all its layers.
    pub fn find(page: Colour, uses: &[ColourUse]) -> Self {
        let text = if page.is_dark() { Colour::WHITE } else { Colour::BLACK };
        let mut roles = Self { page, text, found: vec![] };
        roles.find_text(uses);
        roles.find_greys(uses);
        roles.find_accents(uses);
        roles.find_statuses(uses);
        roles
    }

    /// For colours of which only the share of the whole is known, the largest first. Any may be a fill or a text.
    pub fn of_areas(areas: &[(Colour, f64)]) -> Self {
        // A vivid colour is an accent, however much it covers.
        let could_be_page =
            |colour: &Colour| colour.chroma() < MIN_SOLID && !LUMINANCE_OF_NO_PAGE.contains(&colour.luminance());
        let page = areas.iter().map(|(colour, _)| *colour).find(could_be_page).unwrap_or(Colour::WHITE);
        let uses = areas.iter().flat_map(|&(colour, share)| {
            let weight = share.powf(0.25);
            let kinds = [(Painted::Text, weight), (Painted::Button, weight * f64::from(colour.chroma()))];
            kinds.map(|(painted, weight)| ColourUse { colour, painted, ground: page, weight, name: String::new() })
        });
        let mut roles = Self::find(page, &Vec::from_iter(uses));
        let is_strong = |text: Colour| text.contrast_on(page) >= CONTRAST_OF_MAIN_TEXT;
        roles.text = roles.text.nearest(is_strong).unwrap_or(roles.text);
        roles
    }

    pub fn get(&self, token: &str) -> Option<Colour> {
        self.found.iter().find(|(own, _)| *own == token).map(|(_, colour)| *colour)
    }

    /// Without transparency.
    pub fn tokens(&self) -> Tokens {
        let flat = self.found.iter().map(|(token, colour)| (*token, colour.over(self.page).hex()));
        Tokens::from_iter([("--bg", self.page.hex())]).with(&flat.filter(|(token, _)| *token != "--bg").collect())
    }

    /// Whether it is a grey, or has only the tint that the page and its text have.
    pub fn is_neutral(&self, colour: Colour) -> bool {
        let [own, page, text] = [colour, self.page, self.text].map(Lab::of);
        // Near white and black there is little room for chroma, so a little of it already shows.
        let limit = (0.004 + (1.0 - own.lightness) * 0.2).min(0.014 + own.lightness * 0.1).min(MAX_GREY);
        let usual = page.towards(text, own.share_between(page, text));
        // The surfaces of a tinted page have its hue, and a little more of it.
        let is_of_page = self.page.chroma() >= MIN_TINT_OF_A_PAGE
            && hue_distance(colour, self.page) <= SAME_HUE
            && colour.chroma() <= self.page.chroma() + MAX_GREY * 0.8;
        is_of_page || colour.chroma().min(own.tint_distance(usual)) < limit
    }

    /// Whether a fill of this colour stands out by its hue, as a button does.
    pub fn is_solid(&self, colour: Colour) -> bool {
        let stands_out = colour.solid().contrast_on(self.page) >= MAX_CONTRAST_OF_A_SURFACE;
        let is_dark_ground = !self.page.is_dark() && Lab::of(colour).lightness < MAX_LIGHTNESS_OF_A_DARK_GROUND;
        let least = if stands_out { MIN_SOLID } else { ALWAYS_SOLID };
        colour.chroma() >= least && !is_dark_ground && !self.is_neutral(colour)
    }

    /// Whether text on this ground is read as on the page.
    pub fn is_like_page(&self, ground: Colour) -> bool {
        ground.is_dark() == self.page.is_dark() && !self.is_solid(ground)
    }

    fn share_of(&self, colour: Colour) -> f32 {
        Lab::of(colour.over(self.page)).share_between(Lab::of(self.page), Lab::of(self.text))
    }

    fn set(&mut self, token: &'static str, colour: Option<Colour>) {
        self.found.extend(colour.map(|colour| (token, colour)));
    }

    fn on_page<'u>(&self, uses: &'u [ColourUse], painted: &[Painted]) -> Vec<&'u ColourUse> {
        uses.iter().filter(|own| painted.contains(&own.painted) && self.is_like_page(own.ground)).collect()
    }

    fn find_text(&mut self, uses: &[ColourUse]) {
        let mut inks = ranked(self.on_page(uses, &[Painted::Text]).into_iter(), "text ink fg foreground");
        inks.retain(|(ink, _)| ink.contrast_on(self.page) >= MIN_CONTRAST_OF_TEXT);
        let is_plain = |ink: &Colour| ink.chroma() < MAX_GREY * 1.5;
        if inks.iter().any(|(ink, _)| is_plain(ink)) {
            inks.retain(|(ink, _)| is_plain(ink));
        }
        let least = inks.first().map_or(0.0, |(_, most)| most * MIN_SHARE_OF_MAIN_TEXT);
        // Of the common ones, the strongest, unless a commoner one is nearly as strong, or strong enough.
        let merit =
            |(ink, weight): &(Colour, f64)| ink.contrast_on(self.page).min(CONTRAST_OF_MAIN_TEXT) * weight.powf(0.15);
        let common = inks.iter().filter(|(_, weight)| *weight >= least);
        let text = common.max_by(|a, b| merit(a).total_cmp(&merit(b))).map(|(ink, _)| *ink);
        self.text = text.map_or(self.text, |text| text.over(self.page));
        self.set("--text", text);
    }

    fn find_greys(&mut self, uses: &[ColourUse]) {
        let greys = |painted: &[Painted], shares: Range<f32>| {
            let mut found = self.on_page(uses, painted);
            found.retain(|own| self.is_neutral(own.colour) && shares.contains(&self.share_of(own.colour)));
            found.into_iter()
        };
        let layers = uses.iter().filter(|own| own.painted == Painted::Page && own.colour.is_opaque());
        let page = layers.map(|own| own.colour).min_by(|a, b| a.distance(self.page).total_cmp(&b.distance(self.page)));
        let surfaces = 0.0..MAX_SHARE_OF_A_PANEL;
        let panel = heaviest(greys(&[Painted::Card], surfaces.clone()), "panel card surface");
        let others = greys(&[Painted::Card, Painted::Fill, Painted::Button], surfaces);
        let second = heaviest(others.filter(|own| ![page, panel].contains(&Some(own.colour))), "");
        let muted = greys(&[Painted::Text], SHARES_OF_MUTED).filter(|own| Some(own.colour) != self.get("--text"));
        let muted = heaviest(muted, "muted");
        let border = heaviest(greys(&[Painted::Line], 0.01..f32::MAX), "border line");
        for (token, colour) in
            [("--bg", page), ("--panel", panel), ("--panel2", second), ("--muted", muted), ("--border", border)]
        {
            self.set(token, colour);
        }
    }

    /// The hue with the most weight, and of that hue the colour that fills most.
    fn leading_colour(&self, uses: &[&ColourUse]) -> Option<Colour> {
        let colours = ranked(uses.iter().copied(), WORDS_OF_AN_ACCENT);
        let weight_of_hue = |colour: Colour| {
            let near = colours.iter().filter(|(other, _)| hue_distance(colour, *other) <= SAME_HUE);
            let is_status = status_of(colour).is_some_and(|(token, ..)| *token != "--info");
            near.map(|(other, weight)| weight * f64::from(other.alpha)).sum::<f64>()
                * if is_status { OF_A_STATUS } else { 1.0 }
        };
        let hue = colours
            .iter()
            .rev()
            .map(|(colour, _)| *colour)
            .max_by(|a, b| weight_of_hue(*a).total_cmp(&weight_of_hue(*b)))?;
        let of_hue = || uses.iter().copied().filter(|own| hue_distance(own.colour, hue) <= SAME_HUE);
        let opaque = || of_hue().filter(|own| own.colour.is_opaque());
        heaviest(opaque().filter(|own| own.painted == Painted::Button), WORDS_OF_AN_ACCENT)
            .or_else(|| heaviest(opaque(), WORDS_OF_AN_ACCENT))
            .or_else(|| heaviest(of_hue(), WORDS_OF_AN_ACCENT).map(Colour::solid))
    }

    fn find_accents(&mut self, uses: &[ColourUse]) {
        let is_named_status =
            |own: &ColourUse| status_of(own.colour).is_some_and(|(.., words)| has_word(&own.name, words));
        let is_page = |own: &ColourUse| own.painted == Painted::Page && own.colour.is_opaque();
        let mut vivid: Vec<_> =
            uses.iter().filter(|own| self.is_solid(own.colour) && !is_page(own) && !is_named_status(own)).collect();
        // A page without colour has its accent in a black or a white button.
        let is_strong = |own: &&ColourUse| own.colour.is_opaque() && own.colour.is_dark() != self.page.is_dark();
        let plain = || heaviest(uses.iter().filter(|own| own.painted == Painted::Button).filter(is_strong), "");
        let leading = self.leading_colour(&vivid);
        let is_on_a_button = |colour: Colour| {
            vivid.iter().any(|own| own.painted == Painted::Button && hue_distance(own.colour, colour) <= SAME_HUE)
        };
        let is_only_a_status = leading.is_none_or(|colour| {
            !is_on_a_button(colour) && status_of(colour).is_some_and(|(token, ..)| *token != "--info")
        });
        let Some(accent) = (if is_only_a_status { plain().or(leading) } else { leading }) else { return };
        self.set("--accent", Some(accent));
        let is_of_accent = |colour: Colour| self.is_solid(accent) && hue_distance(colour, accent) <= SAME_HUE;
        let links = self.on_page(uses, &[Painted::Text]).into_iter();
        let link = heaviest(links.filter(|own| !self.is_neutral(own.colour) && is_of_accent(own.colour)), "");
        let is_on_accent =
            |ground: Colour| ground.distance(accent) < MAX_GREY || (self.is_solid(ground) && is_of_accent(ground));
        let label = heaviest(uses.iter().filter(|own| own.painted == Painted::Text && is_on_accent(own.ground)), "");
        vivid.retain(|own| {
            !is_of_accent(own.colour) && (status_of(own.colour).is_none() || own.painted == Painted::Button)
        });
        let second = self.leading_colour(&vivid);
        for (token, colour) in [("--accent-text", link), ("--on-accent", label), ("--accent-2", second)] {
            self.set(token, colour);
        }
    }

    fn find_statuses(&mut self, uses: &[ColourUse]) {
        for (token, ..) in STATUSES {
            let of_status = || {
                let vivid = uses.iter().filter(|own| own.colour.is_opaque() && own.colour.chroma() >= MIN_SOLID);
                vivid.filter(|own| self.family_of(own.colour, &own.name) == Some(token))
            };
            let inks = of_status().filter(|own| own.painted == Painted::Text && self.is_like_page(own.ground));
            let colour =
                heaviest(inks, "").or_else(|| heaviest(of_status().filter(|own| self.is_solid(own.colour)), ""));
            self.set(token, colour);
        }
    }

    /// The core token whose hue a colour has. `name` decides where a status has the accent's hue.
    pub fn family_of(&self, colour: Colour, name: &str) -> Option<&'static str> {
        let status = status_of(colour);
        if let Some((token, _, words)) = status
            && has_word(name, words)
        {
            return Some(token);
        }
        let distance = |token: &str| {
            self.get(token).filter(|own| own.chroma() >= MIN_SOLID).map_or(f32::MAX, |own| hue_distance(own, colour))
        };
        let nearest = ["--accent", "--accent-2"].into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|token| distance(token) <= SAME_HUE).or(status.map(|(token, ..)| *token))
    }
}

//! The design's tokens, and which of them stands for each colour and corner of the screen.

use crate::{
    area::DENSITY,
    colour_roles::{ColourUse, MAX_GREY_CHROMA, Paint, roles_of},
    glyphs::Font,
    node::{Content, Node},
    picture::Rgb,
    surfaces::Edge,
};
use std::{collections::BTreeMap, fmt::Write};
use styles::Colour;

/// Closer colours are one colour, measured twice. Thin strokes are measured less exactly than fills.
const SAME_FILL: f32 = 0.012;
const SAME_INK: f32 = 0.075;
/// An icon counts as so many letters.
const ICON_WEIGHT: f32 = 3.0;

fn is_same(one: Colour, other: Colour, paint: Paint) -> bool {
    let is_grey = |colour: Colour| colour.chroma() < MAX_GREY_CHROMA;
    let limit = if paint == Paint::Fill && is_grey(one) { SAME_FILL } else { SAME_INK };
    is_grey(one) == is_grey(other) && one.distance(other) < limit
}

fn blend(from: Colour, to: Colour, share: f32) -> Colour {
    to.faded(share).over(from)
}

fn uses_in(root: &Node, page: Rgb) -> Vec<ColourUse> {
    let mut uses = vec![ColourUse { colour: Colour::from_bytes(page), paint: Paint::Fill, weight: 1.0 }];
    let mut add = |colour: Rgb, paint: Paint, weight: f32| {
        uses.push(ColourUse { colour: Colour::from_bytes(colour), paint, weight });
    };
    for node in root.all() {
        let width = (node.area.width() / DENSITY) as f32;
        match &node.content {
            Content::Surface(surface) => {
                add(surface.fill, Paint::Fill, width * (node.area.height() / DENSITY) as f32);
                if let Edge::Border(colour) = surface.edge {
                    add(colour, Paint::Line, width / 10.0);
                }
            }
            Content::Divider(colour) => add(*colour, Paint::Line, width / 10.0),
            Content::Toggle { colour, is_on: true, .. } | Content::Slider { colour, .. } => {
                add(*colour, Paint::Fill, 600.0)
            }
            Content::Cutout { tint: Some(tint), .. } => add(*tint, Paint::Text, ICON_WEIGHT),
            _ => {}
        }
        if let Some(lettering) = node.lettering() {
            add(lettering.colour, Paint::Text, lettering.text.chars().count().min(60) as f32);
        }
    }
    // Each use takes the colour of the heaviest use that is the same to the eye.
    uses[1..].sort_by(|one, other| other.weight.total_cmp(&one.weight));
    for index in 1..uses.len() {
        let ColourUse { colour, paint, .. } = uses[index];
        let is_comparable = |other: &&ColourUse| other.paint == paint || colour.chroma() >= MAX_GREY_CHROMA;
        let same = uses[..index].iter().filter(is_comparable).find(|other| is_same(colour, other.colour, paint));
        uses[index].colour = same.map_or(colour, |other| other.colour);
    }
    uses
}

fn commonest(weighted: impl Iterator<Item = (i32, usize)>) -> Option<i32> {
    let mut totals = BTreeMap::<i32, usize>::new();
    weighted.for_each(|(value, weight)| *totals.entry(value).or_default() += weight);
    totals.into_iter().max_by_key(|(_, total)| *total).map(|(value, _)| value)
}

pub(crate) struct Tokens {
    /// The core tokens, and then the colours that play no role.
    colours: Vec<(String, Colour)>,
    core: usize,
    radius: i32,
    pub text_size: i32,
    font: Font,
}

impl Tokens {
    pub fn of(root: &Node, page: Rgb, font: Font) -> Self {
        let found = roles_of(&uses_in(root, page));
        let role = |name: &str| found.iter().find(|(role, _)| *role == name).map(|(_, colour)| *colour);
        let page = Colour::from_bytes(page);
        let readable_on =
            |ground: Colour| if Colour::WHITE.contrast_on(ground) >= 2.6 { Colour::WHITE } else { Colour::BLACK };
        let text = role("--text").unwrap_or(blend(page, readable_on(page), 0.88));
        let accent = role("--accent").unwrap_or(text);
        let colours = [
            ("--bg", page),
            ("--panel", role("--panel").unwrap_or(page)),
            ("--panel2", role("--panel2").unwrap_or(blend(page, text, 0.06))),
            ("--border", role("--border").unwrap_or(blend(page, text, 0.14))),
            ("--text", text),
            ("--muted", role("--muted").unwrap_or(blend(page, text, 0.68))),
            ("--accent", accent),
            ("--on-accent", readable_on(accent)),
        ];
        let nodes = root.all();
        let radii = nodes.iter().filter_map(|node| match node.content {
            Content::Surface(surface) if surface.radii[0] > 0 && !is_pill(node, surface.radii[0]) => {
                Some((surface.radii[0] / DENSITY, node.area.width() as usize))
            }
            _ => None,
        });
        let sizes = nodes.iter().filter_map(|node| node.lettering()).map(|text| (text.size as i32, text.text.len()));
        Self {
            core: colours.len(),
            colours: colours.map(|(name, colour)| (name.to_owned(), colour)).into(),
            radius: commonest(radii).unwrap_or(8),
            text_size: commonest(sizes).unwrap_or(16),
            font,
        }
    }

    fn colour(&self, name: &str) -> Colour {
        self.colours.iter().find(|(known, _)| known == name).map_or(Colour::BLACK, |(_, colour)| *colour)
    }

    fn nearest(&self, colour: Colour, paint: Paint, names: &[&'static str]) -> Option<&'static str> {
        let same = names.iter().filter(|name| is_same(colour, self.colour(name), paint));
        same.min_by(|one, other| colour.distance(self.colour(one)).total_cmp(&colour.distance(self.colour(other))))
            .copied()
    }

    fn own(&mut self, colour: Colour, paint: Paint) -> String {
        if let Some((name, _)) = self.colours[self.core..].iter().find(|(_, known)| is_same(colour, *known, paint)) {
            return format!("var({name})");
        }
        let name = format!("--color-{}", self.colours.len() - self.core + 1);
        self.colours.push((name.clone(), colour));
        format!("var({name})")
    }

    /// A grey between the page and the text, as a blend of the two, so that it follows a style.
    fn as_blend(&self, colour: Colour) -> Option<String> {
        let distance =
            |percent: &i32| colour.distance(blend(self.colour("--bg"), self.colour("--text"), *percent as f32 / 100.0));
        let percent = (0..=100).step_by(2).min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
        if colour.chroma() >= MAX_GREY_CHROMA || distance(&percent) > SAME_INK / 2.0 {
            return None;
        }
        Some(format!("color-mix(in srgb, var(--text) {percent}%, var(--bg))"))
    }

    pub fn fill(&mut self, colour: Rgb) -> String {
        let colour = Colour::from_bytes(colour);
        if let Some(name) = self.nearest(colour, Paint::Fill, &["--panel", "--panel2", "--bg", "--accent"]) {
            return format!("var({name})");
        }
        let is_faint = colour.contrast_on(self.colour("--bg")) < 1.7;
        self.as_blend(colour).filter(|_| is_faint).unwrap_or_else(|| self.own(colour, Paint::Fill))
    }

    pub fn line(&mut self, colour: Rgb) -> String {
        let colour = Colour::from_bytes(colour);
        match self.nearest(colour, Paint::Line, &["--border", "--accent", "--muted", "--text", "--on-accent"]) {
            Some(name) if name != "--on-accent" || colour.contrast_on(self.colour("--bg")) < 1.02 => {
                format!("var({name})")
            }
            _ => self.as_blend(colour).unwrap_or_else(|| self.own(colour, Paint::Line)),
        }
    }

    /// Text must change together with what it lies on, which is `ground`: a value from [`Self::fill`], or a picture.
    pub fn ink(&mut self, colour: Rgb, ground: &str) -> String {
        let colour = Colour::from_bytes(colour);
        if ground == "var(--accent)" && colour.contrast_on(self.colour("--on-accent")) < 2.5 {
            return "var(--on-accent)".into();
        }
        if !["--bg", "--panel"].iter().any(|name| ground.contains(name)) {
            return self.own(colour, Paint::Text);
        }
        let is_strong_grey = colour.chroma() < MAX_GREY_CHROMA
            && colour.contrast_on(self.colour("--bg")) >= self.colour("--text").contrast_on(self.colour("--bg"));
        match self.nearest(colour, Paint::Text, &["--text", "--muted", "--accent"]) {
            Some("--accent") => "var(--accent-text)".into(),
            Some(name) => format!("var({name})"),
            None if is_strong_grey => "var(--text)".into(),
            None if colour.chroma() < MAX_GREY_CHROMA => self.as_blend(colour).unwrap_or("var(--muted)".into()),
            None => self.own(colour, Paint::Text),
        }
    }

    pub fn radius(&self, node: &Node, radius: i32) -> String {
        match radius / DENSITY {
            0 => "0".into(),
            _ if is_pill(node, radius) => "999px".into(),
            radius if (radius - self.radius).abs() <= 2 => "var(--radius)".into(),
            radius => format!("{radius}px"),
        }
    }

    pub fn css(&self) -> String {
        let scheme = if self.colour("--bg").luminance() < self.colour("--text").luminance() { "dark" } else { "light" };
        let mut colours = String::new();
        for (index, (name, colour)) in self.colours.iter().enumerate() {
            let _ = writeln!(colours, "  {name}: {};", colour.hex());
            if index + 1 == self.core {
                colours += "  --accent-text: var(--accent);\n";
            }
        }
        include_str!("templates/token.css.txt")
            .replace("{{scheme}}", scheme)
            .replace("{{colours}}", &colours)
            .replace("{{font}}", self.font.stack())
            .replace("{{size}}", &self.text_size.to_string())
            .replace("{{radius}}", &self.radius.to_string())
    }
}

fn is_pill(node: &Node, radius: i32) -> bool {
    radius * 10 >= node.area.height().min(node.area.width()) * 4
}

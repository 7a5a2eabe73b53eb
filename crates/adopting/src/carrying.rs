//! Gives the shades their values under another look.

use crate::{
    lab::Lab,
    shade::{Family, Kind, Setting, Shade, core_of},
    token_file::{CHART_THEME, OWN_SCHEME},
};
use styles::{Colour, Tokens};

/// Of 100. A line that is fainter than the first parts things by the colour of their ground, and one up to the second is a border.
const MIN_STRENGTH_OF_A_BORDER: u8 = 2;
const MAX_STRENGTH_OF_A_BORDER: u8 = 22;
/// A text that is fainter than the first lies on a strong fill. One up to the second is muted text.
const MIN_STRENGTH_OF_A_TEXT: u8 = 25;
const MAX_STRENGTH_OF_MUTED: u8 = 75;
const CONTRAST_OF_TEXT: f64 = 4.6;
/// A tint shows less on a dark ground, and is made stronger by this much.
const TINT_IN_THE_DARK: f32 = 1.7;
const MAX_SHARE_OF_A_TINT: f32 = 0.45;
/// Of its distance in lightness from its core token, a solid keeps this share.
const SPREAD_OF_SOLIDS: f32 = 0.7;
const SHADOW_IN_THE_LIGHT: f32 = 0.25;
const CHROMA_OF_A_HUE: f32 = 0.15;
const MIN_CHROMA_OF_A_FILL: f32 = 0.12;
const MAX_CHROMA_OF_A_GREY: f32 = 0.03;
const LIGHTNESS_OF_STATUSES: [(&str, f32); 4] = [("--ok", 0.62), ("--warn", 0.76), ("--err", 0.6), ("--info", 0.6)];
const MIN_LIGHTNESS_OF_A_DEEP_TINT: f32 = 0.2;
const STRENGTH_OF_A_DIVIDER: u8 = 8;
const MAX_CONTRAST_OF_A_DIVIDER: f64 = 3.0;
const GROUND_TOKENS: [&str; 5] = ["--bg", "--panel", "--text", "--muted", "--border"];

/// The core colours that hold in one setting.
struct Palette {
    tokens: Tokens,
    page: Colour,
    panel: Colour,
    text: Colour,
}

impl Palette {
    fn of(look: &Tokens, setting: Setting) -> Option<Self> {
        let (page, text) = (look.colour("--bg")?.solid(), look.colour("--text")?.solid());
        let tokens = match setting {
            Setting::Dark if !page.is_dark() => look.with(&styles::dark_of(look)),
            Setting::Light if page.is_dark() => {
                let light = Lab::of(text).towards(Lab::of(Colour::WHITE), 0.8).colour();
                let between = |share| Lab::of(light).towards(Lab::of(page), share).colour();
                let colours = [light, light, page, between(0.68), between(0.14)].map(Colour::hex);
                look.with(&GROUND_TOKENS.into_iter().zip(colours).collect())
            }
            _ => look.clone(),
        };
        let page = tokens.colour("--bg")?.solid();
        let panel = tokens.colour("--panel").map_or(page, |panel| panel.over(page));
        Some(Self { page, panel, text: tokens.colour("--text")?.over(page), tokens })
    }

    fn grey(&self, strength: u8) -> Colour {
        Lab::of(self.panel).towards(Lab::of(self.text), f32::from(strength) / 100.0).colour()
    }

    fn hue_of(&self, family: Family, present: Colour) -> Colour {
        match family {
            Family::Core(token) => {
                self.tokens.colour(token).or(self.tokens.colour("--info")).unwrap_or(present).solid()
            }
            Family::Hue(degrees) => {
                Lab::of_hue(if self.page.is_dark() { 0.72 } else { 0.58 }, CHROMA_OF_A_HUE, degrees.into()).colour()
            }
            Family::Grey => self.text,
        }
    }

    /// A status is as dark or as pale as text has to be. As a fill, that would be dull.
    fn fill_of(&self, family: Family, present: Colour) -> Colour {
        let hue = self.hue_of(family, present);
        let status = LIGHTNESS_OF_STATUSES.iter().find(|(token, _)| family == Family::Core(token));
        let is_dull = |lightness: f32| Lab::of(hue).lightness < lightness || hue.chroma() < MIN_CHROMA_OF_A_FILL;
        match status {
            Some((_, lightness)) if hue.chroma() >= MAX_CHROMA_OF_A_GREY && is_dull(*lightness) => {
                Lab::of_hue(*lightness, hue.chroma().max(CHROMA_OF_A_HUE), hue.hue()).colour()
            }
            _ => hue,
        }
    }

    fn tint(&self, hue: Colour, strength: u8) -> Colour {
        let wanted = f32::from(strength) / 100.0 * if self.page.is_dark() { TINT_IN_THE_DARK } else { 1.0 };
        let share = wanted / hue.distance(self.panel).max(f32::EPSILON);
        Lab::of(self.panel).towards(Lab::of(hue), share.min(MAX_SHARE_OF_A_TINT)).colour()
    }

    fn legible(&self, ink: Colour) -> Colour {
        let passes =
            |ink: Colour| [self.page, self.panel].iter().all(|ground| ink.contrast_on(*ground) >= CONTRAST_OF_TEXT);
        ink.nearest(passes).unwrap_or(self.text)
    }

    /// A fill keeps the transparency of its `present` value.
    fn value_of(&self, Shade { setting, family, kind, strength }: Shade, present: Colour) -> Colour {
        let (hue, token) = (self.hue_of(family, present), |name: &str| self.tokens.colour(name));
        match (kind, family) {
            (Kind::Page, _) => self.page.faded(present.alpha),
            (Kind::Fill, _) => self.grey(strength).faded(present.alpha),
            (Kind::Line, _) if (MIN_STRENGTH_OF_A_BORDER..=MAX_STRENGTH_OF_A_BORDER).contains(&strength) => {
                let border = token("--border").unwrap_or(self.grey(strength));
                // A look with strong outlines does not part each row of a list by one.
                let is_too_strong = border.contrast_on(self.panel) > MAX_CONTRAST_OF_A_DIVIDER;
                if is_too_strong && strength < STRENGTH_OF_A_DIVIDER {
                    self.grey(STRENGTH_OF_A_DIVIDER * 2)
                } else {
                    border
                }
            }
            (Kind::Line, _) => self.grey(strength),
            (Kind::Text, Family::Grey) if setting == Setting::Page && strength < MIN_STRENGTH_OF_A_TEXT => {
                self.grey(strength)
            }
            (Kind::Text, Family::Grey) if strength <= MAX_STRENGTH_OF_MUTED => token("--muted").unwrap_or(self.text),
            (Kind::Text, Family::Grey) => self.legible(self.grey(strength)),
            (Kind::Text, Family::Core("--accent")) => self.legible(token("--accent-text").unwrap_or(hue)),
            (Kind::Text, _) => self.legible(hue),
            // A mix with black would be muddy.
            (Kind::Tint, _) if setting == Setting::Dark && hue.chroma() >= MAX_CHROMA_OF_A_GREY => {
                let lightness =
                    Lab::of(self.page).lightness.max(MIN_LIGHTNESS_OF_A_DEEP_TINT) + f32::from(strength) / 200.0;
                let chroma = hue.chroma().min(f32::from(strength) / 150.0);
                Lab::of_hue(lightness, chroma, hue.hue()).colour().faded(present.alpha)
            }
            (Kind::Tint, _) if setting == Setting::Dark => self.grey(strength / 4).faded(present.alpha),
            (Kind::Tint, _) => self.tint(self.fill_of(family, present), strength).faded(present.alpha),
            (Kind::Solid, Family::Hue(_)) => present,
            (Kind::Solid, _) => {
                let mut solid = Lab::of(self.fill_of(family, present));
                let shift = (f32::from(strength) - 50.0) / 100.0 * SPREAD_OF_SOLIDS;
                // What was nearer to a light page is nearer to a dark one.
                solid.lightness = (solid.lightness + if self.page.is_dark() { -shift } else { shift }).clamp(0.2, 0.95);
                solid.colour().faded(present.alpha)
            }
            (Kind::Shadow, _) => Colour::BLACK
                .faded(f32::from(strength) / 100.0 * if self.page.is_dark() { 1.0 } else { SHADOW_IN_THE_LIGHT }),
            (Kind::Label, _) => token("--on-accent").unwrap_or(self.page).solid().faded(present.alpha),
        }
    }
}

fn follows(shade: Shade, token: &str) -> bool {
    match (shade.kind, shade.family) {
        (Kind::Label, _) => token == "--on-accent",
        (Kind::Solid, family) => matches!(family, Family::Core(core) if core == token),
        (_, Family::Core(core)) if token.starts_with(core) => true,
        _ => GROUND_TOKENS.contains(&token),
    }
}

/// The new values of the shades that follow any token in `changed`. `design` has all the tokens as they are now.
pub fn carry(design: &Tokens, changed: &Tokens) -> Tokens {
    let (look, mut carried) = (design.with(changed), Tokens::default());
    let mut palettes = Vec::<(Setting, Option<Palette>)>::new();
    for (name, _) in design.iter() {
        if let Some(core) = core_of(name).filter(|core| changed.has(core)) {
            carried.set(name, format!("var({core})"));
        }
        let Some((shade, present)) = Shade::parse(name).zip(design.colour(name)) else { continue };
        if changed.has(name) || !changed.iter().any(|(token, _)| follows(shade, token)) {
            continue;
        }
        if palettes.iter().all(|(setting, _)| *setting != shade.setting) {
            palettes.push((shade.setting, Palette::of(&look, shade.setting)));
        }
        if let Some((_, Some(palette))) = palettes.iter().find(|(setting, _)| *setting == shade.setting) {
            carried.set(name, palette.value_of(shade, present).hex());
        }
    }
    if let Some(page) = look.colour("--bg").filter(|_| changed.has("--bg")) {
        let scheme = if page.is_dark() { "dark" } else { "light" };
        for (name, value) in [(OWN_SCHEME, scheme), (CHART_THEME, "tokens")] {
            if design.has(name) {
                carried.set(name, value);
            }
        }
    }
    carried
}

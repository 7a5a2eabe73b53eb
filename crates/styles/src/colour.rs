use color::{AlphaColor, Oklab, Oklch, Srgb};

/// In sRGB, each part from 0 to 1. A wider colour is clipped, as an sRGB screen shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    rgb: [f32; 3],
    pub alpha: f32,
}

impl Colour {
    pub const WHITE: Self = Self { rgb: [1.0; 3], alpha: 1.0 };
    pub const BLACK: Self = Self { rgb: [0.0; 3], alpha: 1.0 };
    pub const CLEAR: Self = Self { rgb: [0.0; 3], alpha: 0.0 };

    /// Any absolute CSS colour.
    pub fn parse(text: &str) -> Option<Self> {
        color::parse_color(text.trim()).ok().map(|colour| Self::clipped(colour.to_alpha_color()))
    }

    pub fn from_bytes(bytes: [u8; 3]) -> Self {
        Self { rgb: bytes.map(|byte| f32::from(byte) / 255.0), alpha: 1.0 }
    }

    pub(crate) fn clipped(colour: AlphaColor<Srgb>) -> Self {
        let [red, green, blue, alpha] = colour.components.map(|part| part.clamp(0.0, 1.0));
        Self { rgb: [red, green, blue], alpha }
    }

    fn in_space<Space: color::ColorSpace>(self) -> AlphaColor<Space> {
        AlphaColor::<Srgb>::new([self.rgb[0], self.rgb[1], self.rgb[2], self.alpha]).convert()
    }

    pub fn bytes(self) -> [u8; 3] {
        self.rgb.map(|part| (part * 255.0).round() as u8)
    }

    pub fn hex(self) -> String {
        let [red, green, blue] = self.bytes();
        let alpha = (self.alpha * 255.0).round() as u8;
        format!("#{red:02x}{green:02x}{blue:02x}{}", if alpha == 255 { String::new() } else { format!("{alpha:02x}") })
    }

    pub fn is_opaque(self) -> bool {
        self.alpha >= 1.0
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { alpha: self.alpha * opacity, ..self }
    }

    pub fn solid(self) -> Self {
        Self { alpha: 1.0, ..self }
    }

    /// Painted on top of `below`.
    pub fn over(self, below: Self) -> Self {
        let through = below.alpha * (1.0 - self.alpha);
        let alpha = self.alpha + through;
        if alpha == 0.0 {
            return Self::CLEAR;
        }
        Self { rgb: [0, 1, 2].map(|part| (self.rgb[part] * self.alpha + below.rgb[part] * through) / alpha), alpha }
    }

    /// WCAG 2's relative luminance, of the colour as a screen gets it.
    pub fn luminance(self) -> f64 {
        let linear = |byte: u8| {
            let part = f64::from(byte) / 255.0;
            if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) }
        };
        let [red, green, blue] = self.bytes().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// WCAG 2's ratio for this colour on an opaque backdrop.
    pub fn contrast_on(self, backdrop: Self) -> f64 {
        let [one, other] = [self.over(backdrop), backdrop].map(|colour| colour.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// In OKLCH. A vivid colour has about 0.2.
    pub fn chroma(self) -> f32 {
        self.in_space::<Oklch>().components[1]
    }

    /// In OKLCH, in degrees.
    pub fn hue(self) -> f32 {
        self.in_space::<Oklch>().components[2]
    }

    /// In OKLab, where about 0.02 can just be seen.
    pub fn distance(self, other: Self) -> f32 {
        self.in_space::<Oklab>().premultiply().difference(other.in_space::<Oklab>().premultiply())
    }

    /// The opaque colour of the same hue, closest in lightness, that `passes`.
    pub fn nearest(self, passes: impl Fn(Self) -> bool) -> Option<Self> {
        const STEPS: i32 = 400;
        let [lightness, chroma, hue, _] = self.in_space::<Oklch>().components;
        let at = |step: i32| {
            let wanted = lightness + step as f32 / STEPS as f32;
            // The chroma has to go as the colour nears black or white.
            let room = if step < 0 { wanted / lightness } else { (1.0 - wanted) / (1.0 - lightness) };
            let chroma = chroma * (room * 2.0).clamp(0.0, 1.0).max(0.0);
            let colour = AlphaColor::<Oklch>::new([wanted.clamp(0.0, 1.0), chroma, hue, 1.0]);
            Self::from_bytes(Self::clipped(colour.convert()).bytes())
        };
        let steps = (1..=STEPS).flat_map(|step| [-step, step]);
        [self.solid()].into_iter().chain(steps.map(at)).find(|colour| passes(*colour))
    }
}

#[cfg(test)]
mod tests {
    use super::Colour;

    fn colour(text: &str) -> Colour {
        Colour::parse(text).unwrap()
    }

    #[test]
    fn every_css_form_gives_its_srgb() {
        for (text, hex) in [
            ("rebeccapurple", "#663399"),
            ("oklch(1 0 0 / 10%)", "#ffffff1a"),
            ("oklch(62.8% 0.2577 29.23)", "#ff0000"),
            ("color(srgb 0.5 0 1)", "#8000ff"),
            ("rgba(0, 0, 0, 0)", "#00000000"),
        ] {
            assert_eq!(colour(text).hex(), hex, "{text}");
        }
        assert_eq!(Colour::parse("var(--text)"), None);
    }

    #[test]
    fn contrast_is_wcags() {
        for (text, backdrop, ratio) in
            [("#000", "#fff", 21.0), ("#767676", "#fff", 4.54), ("#999", "#fff", 2.85), ("#fff8", "#000", 5.92)]
        {
            assert!((colour(text).contrast_on(colour(backdrop)) - ratio).abs() < 0.005, "{text}");
        }
    }

    #[test]
    fn the_nearest_passing_colour_only_just_passes() {
        let on = |backdrop: &str, text: &str, ratio: f64| {
            colour(text).nearest(|other| other.contrast_on(colour(backdrop)) >= ratio).map(Colour::hex)
        };
        assert_eq!(on("#fff", "#999", 4.5).unwrap(), "#767676");
        assert_eq!(on("#000", "#000", 4.5).unwrap(), "#757575");
        assert_eq!(on("#fff", "#fff", 21.0).unwrap(), "#000000");
        assert_eq!(on("#777", "#f00", 7.0), None);
    }
}

//! Colours in OKLab, where equal distances look equal.

use color::{AlphaColor, Oklab, Srgb};
use styles::Colour;

#[derive(Clone, Copy, Debug)]
pub struct Lab {
    pub lightness: f32,
    a: f32,
    b: f32,
}

impl Lab {
    /// Without its transparency.
    pub fn of(colour: Colour) -> Self {
        let [red, green, blue] = colour.bytes();
        let [lightness, a, b, _] = AlphaColor::<Srgb>::from_rgb8(red, green, blue).convert::<Oklab>().components;
        Self { lightness, a, b }
    }

    pub fn of_hue(lightness: f32, chroma: f32, degrees: f32) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        Self { lightness, a: chroma * cosine, b: chroma * sine }
    }

    pub fn colour(self) -> Colour {
        let rgba = AlphaColor::<Oklab>::new([self.lightness, self.a, self.b, 1.0]).convert::<Srgb>().to_rgba8();
        Colour::from_bytes([rgba.r, rgba.g, rgba.b])
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        let between = |from: f32, to: f32| from + (to - from) * share;
        Self {
            lightness: between(self.lightness, other.lightness),
            a: between(self.a, other.a),
            b: between(self.b, other.b),
        }
    }

    /// Whatever their lightness.
    pub fn tint_distance(self, other: Self) -> f32 {
        (self.a - other.a).hypot(self.b - other.b)
    }

    /// How far it lies on the way from `ground` to `ink`, by lightness.
    pub fn share_between(self, ground: Self, ink: Self) -> f32 {
        let whole = (ink.lightness - ground.lightness).abs().max(f32::EPSILON);
        ((self.lightness - ground.lightness).abs() / whole).min(1.0)
    }
}

/// In degrees, up to 180.
pub fn hue_distance(one: Colour, other: Colour) -> f32 {
    ((one.hue() - other.hue() + 540.0) % 360.0 - 180.0).abs()
}

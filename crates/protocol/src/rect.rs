use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// In CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
}

impl Rect {
    fn between(left: f64, top: f64, right: f64, bottom: f64) -> Self {
        Self { x: left, y: top, w: (right - left).max(0.0), h: (bottom - top).max(0.0) }
    }

    pub fn right(self) -> f64 {
        self.x + self.w
    }

    pub fn bottom(self) -> f64 {
        self.y + self.h
    }

    pub fn centre(self) -> (f64, f64) {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn area(self) -> f64 {
        self.w * self.h
    }

    /// The part that lies inside `other`.
    pub fn within(self, other: Self) -> Self {
        Self::between(
            self.x.max(other.x),
            self.y.max(other.y),
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        )
    }

    /// The smallest rectangle around both.
    pub fn joined(self, other: Self) -> Self {
        Self::between(
            self.x.min(other.x),
            self.y.min(other.y),
            self.right().max(other.right()),
            self.bottom().max(other.bottom()),
        )
    }

    /// With `margin` added on every side. A negative one shrinks it.
    pub fn grown(self, margin: f64) -> Self {
        Self::between(self.x - margin, self.y - margin, self.right() + margin, self.bottom() + margin)
    }

    /// How far it reaches out of `other`, on the side where it does so most.
    pub fn beyond(self, other: Self) -> f64 {
        (self.right() - other.right()).max(other.x - self.x).max(self.bottom() - other.bottom()).max(other.y - self.y)
    }

    /// As far from the right edge of something this wide as it is now from the left.
    pub fn mirrored_in(self, width: f64) -> Self {
        Self { x: width - self.right(), ..self }
    }

    pub fn contains(self, (x, y): (f64, f64)) -> bool {
        (self.x..=self.right()).contains(&x) && (self.y..=self.bottom()).contains(&y)
    }
}

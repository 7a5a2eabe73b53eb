//! Rectangles.

/// Every screenshot is brought to this many pixels for one CSS pixel, so that no measure depends on the phone.
pub(crate) const DENSITY: i32 = 2;

/// So many CSS pixels, in the picture's.
pub(crate) const fn px(length: i32) -> i32 {
    length * DENSITY
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn sized(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn around(areas: impl IntoIterator<Item = Self>) -> Option<Self> {
        areas.into_iter().reduce(Self::with)
    }

    pub fn width(self) -> i32 {
        (self.right - self.left).max(0)
    }

    pub fn height(self) -> i32 {
        (self.bottom - self.top).max(0)
    }

    pub fn size(self) -> i64 {
        i64::from(self.width()) * i64::from(self.height())
    }

    pub fn is_empty(self) -> bool {
        self.size() == 0
    }

    pub fn centre(self) -> (i32, i32) {
        ((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn grown(self, x: i32, y: i32) -> Self {
        Self { left: self.left - x, top: self.top - y, right: self.right + x, bottom: self.bottom + y }
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self { left: self.left + x, top: self.top + y, right: self.right + x, bottom: self.bottom + y }
    }

    /// An edge that is within a CSS pixel of the screen's is the screen's.
    pub fn snapped_to(self, screen: Self) -> Self {
        let snap = |edge: i32, limit: i32| if (edge - limit).abs() <= px(1) { limit } else { edge };
        Self {
            left: snap(self.left, screen.left),
            top: snap(self.top, screen.top),
            right: snap(self.right, screen.right),
            bottom: snap(self.bottom, screen.bottom),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.within(other).is_empty()
    }

    /// How much of this area lies in `other`, from 0 to 1.
    pub fn share_in(self, other: Self) -> f32 {
        self.within(other).size() as f32 / self.size().max(1) as f32
    }

    /// Row by row.
    pub fn points(self) -> impl Iterator<Item = (i32, i32)> + Clone {
        (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| (x, y)))
    }

    pub fn of_points(points: impl Iterator<Item = (i32, i32)>) -> Option<Self> {
        Self::around(points.map(|(x, y)| Self::sized(x, y, 1, 1)))
    }
}

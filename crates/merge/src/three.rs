//! One value for the base and one for each side.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Ours,
    Theirs,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Ours, Self::Theirs];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Ours => Self::Theirs,
            Self::Theirs => Self::Ours,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Three<T> {
    pub base: T,
    pub ours: T,
    pub theirs: T,
}

impl<T> Three<T> {
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Three<U> {
        Three { base: change(self.base), ours: change(self.ours), theirs: change(self.theirs) }
    }

    pub fn zip<U>(self, other: Three<U>) -> Three<(T, U)> {
        Three { base: (self.base, other.base), ours: (self.ours, other.ours), theirs: (self.theirs, other.theirs) }
    }

    pub fn each(&self) -> Three<&T> {
        Three { base: &self.base, ours: &self.ours, theirs: &self.theirs }
    }
}

impl<T: PartialEq> Three<T> {
    /// The side that has the merged value. Nothing if each side changed it in its own way.
    pub fn leading(&self) -> Option<Side> {
        if self.theirs == self.base || self.theirs == self.ours {
            return Some(Side::Ours);
        }
        if self.ours == self.base {
            return Some(Side::Theirs);
        }
        None
    }
}

impl<T: PartialEq + Copy> Three<T> {
    pub fn agreed(self) -> Option<T> {
        self.leading().map(|side| self[side])
    }

    /// For a value such as an indent, over which a disagreement is no conflict.
    pub fn settled(self, winner: Side) -> T {
        self.agreed().unwrap_or(self[winner])
    }
}

impl<T> Index<Side> for Three<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Ours => &self.ours,
            Side::Theirs => &self.theirs,
        }
    }
}

impl<T> IndexMut<Side> for Three<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Ours => &mut self.ours,
            Side::Theirs => &mut self.theirs,
        }
    }
}

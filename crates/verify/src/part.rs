//! One thing that is drawn on a page.

use protocol::{NodeId, Rect};
use std::ops::{Index, IndexMut};
use styles::Colour;

/// A part's position among those of its page, which are in document order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct PartId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// The page's own ground, which is the first part.
    Ground,
    Text,
    Box,
    Line {
        is_upright: bool,
    },
    Icon,
    Image,
    /// A chart or an illustration, whose marks may stand for data.
    Drawing,
    /// What the browser draws itself, such as a checkbox or a progress bar.
    Widget,
}

#[derive(Clone)]
pub(crate) struct DrawnPart {
    pub node: NodeId,
    /// The element whose style draws it. A library may lay an empty one over a field, for its frame.
    pub painter: NodeId,
    pub shape: Shape,
    pub rect: Rect,
    /// The innermost box around it.
    pub holder: PartId,
    /// Of its letters, its fill or its line.
    pub colour: Colour,
    /// A text's words, in lower case and without spaces, which frameworks split differently.
    pub key: String,
    pub list_place: Option<ListPlace>,
    /// Of a checkbox or a switch, however it is drawn: whether it is on.
    pub is_on: Option<bool>,
    /// The caller has asked to leave it out.
    pub is_ignored: bool,
}

/// A part's place in the innermost list around it.
#[derive(Clone, PartialEq)]
pub(crate) struct ListPlace {
    pub list: usize,
    pub row: usize,
    /// The same for the same part of each row.
    pub slot: String,
}

impl DrawnPart {
    pub fn new(node: NodeId, shape: Shape, rect: Rect, holder: PartId, colour: Colour) -> Self {
        let key = String::new();
        Self { node, painter: node, shape, rect, holder, colour, key, list_place: None, is_on: None, is_ignored: false }
    }
}

impl PartId {
    pub const GROUND: Self = Self(0);
}

impl std::fmt::Display for PartId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Index<PartId> for Vec<T> {
    type Output = T;

    fn index(&self, part: PartId) -> &T {
        &self[part.0]
    }
}

impl<T> IndexMut<PartId> for Vec<T> {
    fn index_mut(&mut self, part: PartId) -> &mut T {
        &mut self[part.0]
    }
}

impl Shape {
    pub fn is_line(self) -> bool {
        matches!(self, Self::Line { .. })
    }
}

impl ListPlace {
    /// What differs in the same slot of several rows has one cause.
    pub fn cause(&self) -> String {
        format!("{} {}", self.list, self.slot)
    }
}

pub(crate) fn has_digits(words: &str) -> bool {
    words.contains(|letter: char| letter.is_ascii_digit())
}

/// An arrow or a shape, which a design may write where a build has an icon.
pub(crate) fn is_symbol(letter: char) -> bool {
    ('\u{2190}'..='\u{2bff}').contains(&letter)
}

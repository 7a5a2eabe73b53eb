//! Which element of a page is meant.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// An element's position in document order. It holds for one measurement of a page, and means nothing in the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct NodeId(usize);

/// Elements that follow each other in document order, as one and its descendants do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeRange {
    pub start: NodeId,
    /// The first that is not among them.
    pub end: NodeId,
}

impl NodeId {
    /// The `html` element.
    pub const ROOT: Self = Self(0);

    pub const fn new(position: usize) -> Self {
        Self(position)
    }

    /// The one that follows in document order, if the page has it.
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// Its entry in a list that has one for each element. A page can make up an id that has none.
    pub fn entry_in<T>(self, entries: &[T]) -> Option<&T> {
        entries.get(self.0)
    }
}

impl std::fmt::Display for NodeId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Index<NodeId> for Vec<T> {
    type Output = T;

    fn index(&self, node: NodeId) -> &T {
        &self[node.0]
    }
}

impl<T> IndexMut<NodeId> for Vec<T> {
    fn index_mut(&mut self, node: NodeId) -> &mut T {
        &mut self[node.0]
    }
}

impl NodeRange {
    /// The first `count` elements of a page.
    pub fn first(count: usize) -> Self {
        Self { start: NodeId::ROOT, end: NodeId(count) }
    }

    pub fn contains(&self, node: &NodeId) -> bool {
        (self.start..self.end).contains(node)
    }
}

impl Iterator for NodeRange {
    type Item = NodeId;

    fn next(&mut self) -> Option<NodeId> {
        if self.start >= self.end {
            return None;
        }
        let first = self.start;
        self.start = first.next();
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.start.0..self.end.0).size_hint()
    }
}

impl DoubleEndedIterator for NodeRange {
    fn next_back(&mut self) -> Option<NodeId> {
        if self.start >= self.end {
            return None;
        }
        self.end.0 -= 1;
        Some(self.end)
    }
}

impl ExactSizeIterator for NodeRange {}

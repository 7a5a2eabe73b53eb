//! A source as a tree whose nodes, written in order, give back every byte.

mod css;
mod html;

use crate::Syntax;
use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    ops::Index,
};

/// A larger or deeper file is not merged: one side has to be chosen whole.
const MAX_NODES: usize = 200_000;
const MAX_DEPTH: usize = 200;

/// Nodes are numbered in the order of the source, so a node's descendants follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(usize);

impl NodeId {
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    #[default]
    Root,
    Element,
    Text,
    Comment,
    /// What a `<style>` or a `<script>` holds.
    Embedded(Syntax),
    Rule,
    Declaration,
}

/// It is spelled as `lead`, `head`, its children, `trail` and `close`.
#[derive(Default)]
pub(crate) struct Node<'a> {
    pub kind: Kind,
    /// A tag, a selector or a property. Only an element can change it and stay the same node.
    pub label: String,
    /// A name that the author gave to this one node.
    pub key: Option<String>,
    /// The offset of `head`.
    pub start: usize,
    pub lead: &'a str,
    pub head: &'a str,
    pub trail: &'a str,
    pub close: &'a str,
    pub attributes: Vec<Attribute<'a>>,
    /// What it says, which tells it from others of its kind: its words, its address, its name.
    pub contents: Vec<u64>,
    /// What it may share with others of its kind: each class, and each other attribute.
    pub traits: Vec<u64>,
    /// Stands for the head. Like `whole`, it leaves out how the source is laid out.
    pub own: u64,
    /// Stands for the head and all that is inside.
    pub whole: u64,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    descendants: usize,
}

pub(crate) struct Attribute<'a> {
    pub name: String,
    /// With the space before it.
    pub spelling: &'a str,
    pub value: &'a str,
}

pub(crate) struct Tree<'a> {
    pub source: &'a str,
    nodes: Vec<Node<'a>>,
}

pub(crate) fn hash_of(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn single_spaced(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

impl<'a> Tree<'a> {
    /// Only the root, whose head is the byte order mark if there is one.
    fn new(source: &'a str) -> Self {
        let head = if source.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        Self { source, nodes: vec![Node { head, ..Node::default() }] }
    }

    fn add(&mut self, parent: NodeId, node: Node<'a>) -> Option<NodeId> {
        let id = NodeId(self.nodes.len());
        if id.0 > MAX_NODES {
            return None;
        }
        self.nodes[parent.0].children.push(id);
        self.nodes.push(Node { parent: Some(parent), ..node });
        Some(id)
    }

    fn finished(mut self) -> Self {
        for at in (0..self.nodes.len()).rev() {
            let children = || self.nodes[at].children.iter().map(|child| &self[*child]);
            let whole = hash_of((self.nodes[at].own, children().map(|child| child.whole).collect::<Vec<_>>()));
            let descendants = children().map(|child| child.descendants + 1).sum();
            (self.nodes[at].whole, self.nodes[at].descendants) = (whole, descendants);
        }
        self
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    /// The node and its descendants.
    pub fn subtree(&self, id: NodeId) -> impl Iterator<Item = NodeId> + use<> {
        (id.0..=id.0 + self[id].descendants).map(NodeId)
    }

    /// A node holds itself too.
    pub fn holds(&self, outer: NodeId, inner: NodeId) -> bool {
        (outer.0..=outer.0 + self[outer].descendants).contains(&inner.0)
    }

    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self[id].parent, |outer| self[*outer].parent)
    }

    /// The contents of the node and its descendants.
    pub fn contents(&self, id: NodeId) -> impl Iterator<Item = u64> {
        self.subtree(id).flat_map(|inner| self[inner].contents.iter().copied())
    }

    /// Each word of the texts in the node.
    pub fn words(&self, id: NodeId) -> impl Iterator<Item = u64> {
        let texts = self.subtree(id).filter(|inner| matches!(self[*inner].kind, Kind::Text | Kind::Embedded(_)));
        texts.flat_map(|text| self[text].head.split_whitespace()).map(hash_of)
    }

    /// Its position among its siblings.
    pub fn position(&self, id: NodeId) -> usize {
        self[id].parent.map_or(0, |parent| self[parent].children.partition_point(|sibling| *sibling < id))
    }
}

impl<'a> Index<NodeId> for Tree<'a> {
    type Output = Node<'a>;

    fn index(&self, id: NodeId) -> &Node<'a> {
        &self.nodes[id.0]
    }
}

impl<'a> Node<'a> {
    /// A node with nothing inside, which is known by what it says.
    fn leaf(kind: Kind, lead: &'a str, start: usize, head: &'a str) -> Self {
        let own = hash_of((kind, single_spaced(head)));
        Self { kind, lead, start, head, own, contents: vec![own], ..Self::default() }
    }

    /// Whether this node could have become `other`.
    pub fn can_become(&self, other: &Node) -> bool {
        let are_closed = !self.close.is_empty() && !other.close.is_empty();
        if self.kind != other.kind {
            return false;
        }
        if self.label != other.label {
            return self.kind == Kind::Element && are_closed;
        }
        // `<g/>` has no room for the children that the other side may add to `<g></g>`.
        self.close.is_empty() == other.close.is_empty() || !(self.head.ends_with("/>") || other.head.ends_with("/>"))
    }
}

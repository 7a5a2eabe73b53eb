//! Finds which node of one side each node of the base has become.
//!
//! A pair is made only on evidence that fits no other node as well. A node without a partner counts as removed, and
//! so a change that the other side made to it becomes a conflict, and never lands on a neighbour.

mod doubts;
mod likeness;
mod moves;
mod siblings;
mod slots;

use crate::{
    sequence::sole_pairs,
    trees::{Node, NodeId, Tree},
};
use doubts::Doubt;
use std::collections::{HashMap, HashSet};

/// A node of the base, and one of the side.
type Pair = (NodeId, NodeId);

#[derive(Default)]
pub(crate) struct Matching {
    to_side: HashMap<NodeId, NodeId>,
    to_base: HashMap<NodeId, NodeId>,
    pub doubts: Vec<Doubt>,
}

impl Matching {
    pub fn of(base: &Tree, side: &Tree) -> Self {
        let mut matcher = Matcher::new(base, side);
        matcher.pair((NodeId::ROOT, NodeId::ROOT));
        matcher.match_inside((NodeId::ROOT, NodeId::ROOT));
        matcher.match_moved();
        matcher.settle_doubts();
        matcher.matching
    }

    pub fn in_side(&self, old: NodeId) -> Option<NodeId> {
        self.to_side.get(&old).copied()
    }

    pub fn in_base(&self, new: NodeId) -> Option<NodeId> {
        self.to_base.get(&new).copied()
    }
}

/// Pairs that are found by a key which one node in the whole base has, and one in the whole side.
struct SolePairs {
    by_old: Vec<Pair>,
    /// The same pairs, the other way round.
    by_new: Vec<Pair>,
}

impl SolePairs {
    fn of<Keys: IntoIterator<Item = u64>>(base: &Tree, side: &Tree, keys: impl Fn(&Node) -> Keys) -> Self {
        let keyed = |tree: &Tree| -> Vec<_> {
            tree.ids().flat_map(|id| keys(&tree[id]).into_iter().map(move |key| (key, id))).collect()
        };
        let by_old = sole_pairs(keyed(base), keyed(side));
        let mut by_new: Vec<_> = by_old.iter().map(|(old, new)| (*new, *old)).collect();
        by_new.sort();
        Self { by_old, by_new }
    }
}

/// The pairs, sorted by their first node, whose first node is in `outer`.
fn inside<'p>(pairs: &'p [Pair], tree: &Tree, outer: NodeId) -> &'p [Pair] {
    let from = &pairs[pairs.partition_point(|(id, _)| *id < outer)..];
    &from[..from.partition_point(|(id, _)| tree.holds(outer, *id))]
}

fn partner(pairs: &[Pair], id: NodeId) -> Option<NodeId> {
    pairs.binary_search_by_key(&id, |pair| pair.0).ok().map(|at| pairs[at].1)
}

struct Matcher<'t> {
    base: &'t Tree<'t>,
    side: &'t Tree<'t>,
    matching: Matching,
    /// Texts and addresses that stand once in each tree. They show where the things around them went.
    landmarks: SolePairs,
    /// Nodes that stand once in each tree, unchanged.
    unchanged: SolePairs,
    /// Nodes for which two explanations are as good, so that no later step may pair them.
    unsure_old: HashSet<NodeId>,
    unsure_new: HashSet<NodeId>,
}

impl<'t> Matcher<'t> {
    fn new(base: &'t Tree<'t>, side: &'t Tree<'t>) -> Self {
        Self {
            base,
            side,
            matching: Matching::default(),
            landmarks: SolePairs::of(base, side, |node| node.contents.clone()),
            unchanged: SolePairs::of(base, side, |node| [node.whole]),
            unsure_old: HashSet::new(),
            unsure_new: HashSet::new(),
        }
    }

    fn is_old_free(&self, old: NodeId) -> bool {
        self.matching.in_side(old).is_none()
    }

    fn is_new_free(&self, new: NodeId) -> bool {
        self.matching.in_base(new).is_none()
    }

    fn is_unsure(&self, (old, new): Pair) -> bool {
        self.unsure_old.contains(&old) || self.unsure_new.contains(&new)
    }

    fn mark_unsure(&mut self, (old, new): Pair) {
        self.unsure_old.insert(old);
        self.unsure_new.insert(new);
    }

    /// Says whether they could be paired.
    fn pair(&mut self, (old, new): Pair) -> bool {
        let are_free = self.is_old_free(old) && self.is_new_free(new);
        if !are_free || self.is_unsure((old, new)) || !self.base[old].can_become(&self.side[new]) {
            return false;
        }
        self.matching.to_side.insert(old, new);
        self.matching.to_base.insert(new, old);
        true
    }

    fn free_old_children(&self, parent: NodeId) -> Vec<NodeId> {
        self.base[parent].children.iter().copied().filter(|child| self.is_old_free(*child)).collect()
    }

    fn free_new_children(&self, parent: NodeId) -> Vec<NodeId> {
        self.side[parent].children.iter().copied().filter(|child| self.is_new_free(*child)).collect()
    }

    /// Pairs what is inside a pair.
    fn match_inside(&mut self, parents: Pair) {
        let (old, new) = (&self.base[parents.0], &self.side[parents.1]);
        let free = self.free_old_children(parents.0);
        if old.whole == new.whole {
            for (old, new) in old.children.iter().zip(&new.children) {
                self.pair((*old, *new));
            }
        } else {
            self.match_siblings(parents);
        }
        for old in free {
            if let Some(new) = self.matching.in_side(old) {
                self.match_inside((old, new));
            }
        }
    }
}

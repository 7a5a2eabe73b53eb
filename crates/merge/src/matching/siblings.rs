//! Pairs the children of a pair by what they are called and what they say, wherever they now stand.

use super::{Matcher, Pair, partner};
use crate::{
    sequence::{sole_owners, sole_pairs},
    trees::{Kind, NodeId, Tree, hash_of},
};
use std::collections::{BTreeMap, HashMap};

/// What tells each of some siblings from the others.
pub(super) struct Distinctions {
    owners: HashMap<u64, NodeId>,
    counts: HashMap<NodeId, usize>,
}

impl Distinctions {
    pub fn of<Values: Iterator<Item = u64>>(siblings: &[NodeId], values: impl Fn(NodeId) -> Values) -> Self {
        let owners = sole_owners(siblings.iter().flat_map(|id| values(*id).map(move |value| (value, *id))));
        let mut counts = HashMap::new();
        for owner in owners.values() {
            *counts.entry(*owner).or_default() += 1;
        }
        Self { owners, counts }
    }

    pub fn count(&self, id: NodeId) -> usize {
        self.counts.get(&id).copied().unwrap_or(0)
    }

    pub fn owner(&self, value: u64) -> Option<NodeId> {
        self.owners.get(&value).copied()
    }
}

impl Matcher<'_> {
    pub(super) fn match_siblings(&mut self, parents: Pair) {
        self.match_by_key(parents);
        self.match_unchanged(parents);
        self.match_wrapped(parents);
        let (base, side) = (self.base, self.side);
        let old = Distinctions::of(&base[parents.0].children, |id| base.contents(id));
        let new = Distinctions::of(&side[parents.1].children, |id| side.contents(id));
        for pair in self.alike(&old, &new) {
            self.pair(pair);
        }
        self.match_slots(parents, &old);
    }

    fn sole_free_pairs(&self, parents: Pair, key: impl Fn(&Tree, NodeId) -> Option<u64>) -> Vec<Pair> {
        let keyed = |tree: &Tree, ids: Vec<NodeId>| -> Vec<_> {
            ids.into_iter().filter_map(|id| Some((key(tree, id)?, id))).collect()
        };
        sole_pairs(
            keyed(self.base, self.free_old_children(parents.0)),
            keyed(self.side, self.free_new_children(parents.1)),
        )
    }

    fn match_by_key(&mut self, parents: Pair) {
        for pair in self.sole_free_pairs(parents, |tree, id| Some(hash_of((tree[id].kind, tree[id].key.as_ref()?)))) {
            // Rows are often numbered again after one of them has gone.
            if self.base[pair.0].kind != Kind::Element || !self.is_contested(pair) {
                self.pair(pair);
            }
        }
    }

    fn match_unchanged(&mut self, parents: Pair) {
        for pair in self.sole_free_pairs(parents, |tree, id| Some(tree[id].whole)) {
            if self.may_be_two_retypings(parents, pair) {
                self.mark_unsure(pair);
            } else {
                self.pair(pair);
            }
        }
    }

    /// Cells that read 1, 2 and then 2, 3 were either both retyped, or one went and one came.
    fn may_be_two_retypings(&self, parents: Pair, (old, new): Pair) -> bool {
        let (before, after) = (&self.base[parents.0].children, &self.side[parents.1].children);
        let (from, to) = (self.base.position(old), self.side.position(new));
        if before.len() != after.len() || from == to || self.base.contents(old).count() != 1 {
            return false;
        }
        let (gone, come, own) = (&self.base[before[to]], &self.side[after[from]], self.base[old].own);
        gone.own == own
            && come.own == own
            && after.iter().all(|id| self.side[*id].whole != gone.whole)
            && before.iter().all(|id| self.base[*id].whole != come.whole)
    }

    /// A child that is unchanged, and now lies deeper in the same parent, or did so before.
    fn match_wrapped(&mut self, parents: Pair) {
        let mut pairs = Vec::new();
        for old in self.free_old_children(parents.0) {
            let new = partner(&self.unchanged.by_old, old);
            pairs.extend(new.filter(|new| self.side.holds(parents.1, *new)).map(|new| (old, new)));
        }
        for new in self.free_new_children(parents.1) {
            let old = partner(&self.unchanged.by_new, new);
            pairs.extend(old.filter(|old| self.base.holds(parents.0, *old)).map(|old| (old, new)));
        }
        for pair in pairs {
            if self.base[pair.0].kind != Kind::Declaration && self.pair(pair) {
                self.match_inside(pair);
            }
        }
    }

    /// The free pairs that share most of what tells each from its siblings, and have no close rival.
    pub(super) fn alike(&self, old: &Distinctions, new: &Distinctions) -> Vec<Pair> {
        let mut votes = BTreeMap::<Pair, usize>::new();
        for (value, old) in &old.owners {
            if let Some(new) = new.owner(*value) {
                *votes.entry((*old, new)).or_default() += 1;
            }
        }
        let (mut for_old, mut for_new) = (HashMap::<NodeId, usize>::new(), HashMap::<NodeId, usize>::new());
        for (pair, count) in &votes {
            *for_old.entry(pair.0).or_default() += count;
            *for_new.entry(pair.1).or_default() += count;
        }
        let is_convincing = |pair: Pair, count: usize| {
            if !self.is_old_free(pair.0) || !self.is_new_free(pair.1) {
                return false;
            }
            let sizes = (old.count(pair.0), new.count(pair.1));
            let keeps_label = self.base[pair.0].label == self.side[pair.1].label;
            let size = if keeps_label { sizes.0.min(sizes.1) } else { sizes.0.max(sizes.1) };
            let against = for_old[&pair.0].max(for_new[&pair.1]) - count;
            let keeps_place = self.base.position(pair.0) == self.side.position(pair.1);
            let margin = if keeps_place { 1 } else { 2 };
            let is_enough = count * 2 > size || (count > 1 && count * 2 == size);
            is_enough && count > against * margin && !self.is_wrapper(pair)
        };
        votes.iter().filter(|(pair, count)| is_convincing(**pair, **count)).map(|(pair, _)| *pair).collect()
    }
}

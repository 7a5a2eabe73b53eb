//! Reasons to distrust a pair that looks right at first.

use super::{Matcher, Pair, inside};
use crate::trees::{NodeId, Tree};
use std::collections::{HashMap, HashSet};

/// How many values the two lists have in common.
fn overlap<T: Eq + std::hash::Hash>(left: impl Iterator<Item = T>, right: impl Iterator<Item = T>) -> usize {
    let mut counts = HashMap::<T, usize>::new();
    for value in left {
        *counts.entry(value).or_default() += 1;
    }
    let mut common = 0;
    for value in right {
        if let Some(count) = counts.get_mut(&value).filter(|count| **count > 0) {
            *count -= 1;
            common += 1;
        }
    }
    common
}

impl Matcher<'_> {
    pub(super) fn shared_landmarks(&self, (old, new): Pair) -> usize {
        let own = inside(&self.landmarks.by_old, self.base, old);
        own.iter().filter(|(_, partner)| self.side.holds(new, *partner)).count()
    }

    /// What one of them says stands somewhere else in the other tree. So it was either retyped here, or moved there.
    pub(super) fn is_contested(&self, (old, new): Pair) -> bool {
        let has_landmarks = !inside(&self.landmarks.by_old, self.base, old).is_empty()
            || !inside(&self.landmarks.by_new, self.side, new).is_empty();
        if !has_landmarks || self.shared_landmarks((old, new)) > 0 {
            return false;
        }
        // A list that only lost or only gained an item is still the same list.
        let (before, after): (HashSet<_>, HashSet<_>) =
            (self.base.contents(old).collect(), self.side.contents(new).collect());
        !before.is_subset(&after) && !after.is_subset(&before)
    }

    /// How alike two nodes are, by their heads and their children. A greater value is more alike.
    pub(super) fn likeness(&self, (old, new): Pair) -> (bool, usize) {
        let (before, after) = (&self.base[old], &self.side[new]);
        let old_children = || before.children.iter().map(|child| &self.base[*child]);
        let new_children = || after.children.iter().map(|child| &self.side[*child]);
        let points = 2 * usize::from(before.own == after.own)
            + usize::from(before.traits.iter().any(|own| after.traits.contains(own)))
            + overlap(old_children().map(|child| child.whole), new_children().map(|child| child.whole))
            + overlap(old_children().map(|child| &child.label), new_children().map(|child| &child.label));
        (before.label == after.label, points)
    }

    /// One of them was put around the other's true partner, or taken from around it.
    pub(super) fn is_wrapper(&self, pair: Pair) -> bool {
        let (old, new) = pair;
        if self.base[old].whole == self.side[new].whole {
            return false;
        }
        let (landmarks, likeness) = (self.shared_landmarks(pair), self.likeness(pair));
        let is_better = |other: Pair| {
            self.base[other.0].label == self.side[other.1].label
                && self.base[other.0].kind == self.side[other.1].kind
                && self.shared_landmarks(other) == landmarks
                && self.likeness(other) > likeness
        };
        // With landmarks, only what lies around the first of them can hold them all.
        let own = inside(&self.landmarks.by_old, self.base, old);
        let first = own.iter().find(|(_, partner)| self.side.holds(new, *partner));
        let candidates = |tree: &Tree, outer: NodeId, landmark: Option<NodeId>| -> Vec<NodeId> {
            let inner = tree.subtree(outer).skip(1);
            inner.filter(|id| landmark.is_none_or(|landmark| tree.holds(*id, landmark))).collect()
        };
        candidates(self.side, new, first.map(|pair| pair.1)).into_iter().any(|inner| is_better((old, inner)))
            || candidates(self.base, old, first.map(|pair| pair.0)).into_iter().any(|inner| is_better((inner, new)))
    }
}

//! Pairs the nodes that changed parents: moved, wrapped or unwrapped.

use super::{Matcher, Pair, SolePairs, inside, partner};
use crate::{
    sequence::sole_pairs,
    trees::{Kind, NodeId, hash_of},
};
use std::collections::BTreeMap;

impl Matcher<'_> {
    pub(super) fn match_moved(&mut self) {
        let (base, side) = (self.base, self.side);
        let named = SolePairs::of(base, side, |node| node.key.as_ref().map(hash_of));
        let unchanged = sole_pairs(
            base.ids().filter(|id| self.is_old_free(*id)).map(|id| (base[id].whole, id)),
            side.ids().filter(|id| self.is_new_free(*id)).map(|id| (side[id].whole, id)),
        );
        for old in base.ids() {
            // A declaration means something else in another rule.
            if !self.is_old_free(old) || base[old].kind == Kind::Declaration {
                continue;
            }
            let by_name = partner(&named.by_old, old).filter(|new| !self.is_contested((old, *new)));
            let by_content = || partner(&unchanged, old).or_else(|| self.around_landmarks(old));
            let Some(new) = by_name.or_else(by_content) else { continue };
            let is_named_element = by_name.is_some() && base[old].kind == Kind::Element;
            if (is_named_element || self.is_likely_move((old, new))) && self.pair((old, new)) {
                self.match_inside((old, new));
            }
        }
    }

    /// The free node that holds most of the landmarks of `old`, and few others.
    fn around_landmarks(&self, old: NodeId) -> Option<NodeId> {
        let own = inside(&self.landmarks.by_old, self.base, old);
        let mut votes = BTreeMap::<NodeId, usize>::new();
        for (_, landmark) in own {
            for outer in std::iter::once(*landmark).chain(self.side.ancestors(*landmark)) {
                if self.is_new_free(outer) && self.side[outer].label == self.base[old].label {
                    *votes.entry(outer).or_default() += 1;
                }
            }
        }
        let size = self.base.contents(old).count();
        let is_convincing = |new: NodeId, count: usize| {
            let others = inside(&self.landmarks.by_new, self.side, new).len();
            let common = self.base.contents(old).filter(|own| self.side.contents(new).any(|value| value == *own));
            count * 2 > own.len().max(others) && common.count() * 2 > size && !self.is_wrapper((old, new))
        };
        let candidates = votes.into_iter().filter(|(new, count)| is_convincing(*new, *count));
        candidates.map(|(new, _)| new).max_by_key(|new| self.likeness((old, *new)))
    }

    /// A row that was deleted and one that was added may have a cell in common, which did not move.
    fn is_likely_move(&self, (old, new): Pair) -> bool {
        let old_home = self.base.ancestors(old).find(|outer| !self.is_old_free(*outer));
        let new_home = self.side.ancestors(new).find(|outer| !self.is_new_free(*outer));
        let (was_at_home, is_at_home) = (self.base[old].parent == old_home, self.side[new].parent == new_home);
        if old_home.and_then(|home| self.matching.in_side(home)) == new_home {
            // It was wrapped or unwrapped. Among the same siblings, the earlier steps had their reasons.
            return was_at_home != is_at_home;
        }
        let is_distinct = partner(&self.unchanged.by_old, old) == Some(new) || self.shared_landmarks((old, new)) > 0;
        was_at_home && is_distinct && self.base[old].kind != Kind::Text
    }
}

//! Groups the nodes that have no partner with those that they may have become.

use super::{Matcher, inside, slots::Slot};
use crate::trees::{Kind, NodeId, hash_of};
use std::collections::{HashMap, HashSet};

/// Siblings that gave way to nodes like them, where it is not known which became which.
#[derive(Default)]
pub(crate) struct Doubt {
    pub old: Vec<NodeId>,
    pub new: Vec<NodeId>,
}

/// How a node of one slot could be a node of another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Link {
    Twin(u64),
    /// A gap, in which each has a node that two explanations fit.
    Unsure(usize),
    /// A label, and a landmark of the base that both hold.
    Landmark(u64, NodeId),
    /// A gap, and the label of a node that may now lie one level deeper in it.
    Wrapped(usize, u64),
    Unwrapped(usize, u64),
}

impl Matcher<'_> {
    /// Takes the slots of one parent.
    pub(super) fn note_doubts(&mut self, slots: Vec<Slot>) {
        let mut doubts = Vec::<(HashSet<Link>, Doubt)>::new();
        let mut known = HashSet::new();
        for slot in slots {
            let mut links = self.links(&slot);
            let mut doubt = Doubt { old: slot.old, new: slot.new };
            if !known.is_disjoint(&links) {
                let linked: Vec<_> = doubts.extract_if(.., |(own, _)| !own.is_disjoint(&links)).collect();
                for (own, Doubt { old, new }) in linked {
                    links.extend(own);
                    doubt.old.extend(old);
                    doubt.new.extend(new);
                }
            }
            known.extend(links.iter().copied());
            doubts.push((links, doubt));
        }
        self.matching.doubts.extend(doubts.into_iter().map(|(_, doubt)| doubt));
    }

    fn links(&self, Slot { gap, old, new }: &Slot) -> HashSet<Link> {
        let (base, side) = (self.base, self.side);
        let mut links = HashSet::new();
        if old.iter().any(|id| self.unsure_old.contains(id)) || new.iter().any(|id| self.unsure_new.contains(id)) {
            links.insert(Link::Unsure(*gap));
        }
        for id in old {
            let label = hash_of(&base[*id].label);
            links.insert(Link::Twin(base[*id].whole));
            links.extend(inside(&self.landmarks.by_old, base, *id).iter().map(|pair| Link::Landmark(label, pair.0)));
            links.insert(Link::Wrapped(*gap, label));
            let inner = base[*id].children.iter().filter(|child| base[**child].kind == Kind::Element);
            links.extend(inner.map(|child| Link::Unwrapped(*gap, hash_of(&base[*child].label))));
        }
        for id in new {
            let label = hash_of(&side[*id].label);
            links.insert(Link::Twin(side[*id].whole));
            links.extend(inside(&self.landmarks.by_new, side, *id).iter().map(|pair| Link::Landmark(label, pair.1)));
            links.insert(Link::Unwrapped(*gap, label));
            let inner = side[*id].children.iter().filter(|child| side[**child].kind == Kind::Element);
            links.extend(inner.map(|child| Link::Wrapped(*gap, hash_of(&side[*child].label))));
        }
        links
    }

    /// Once every pair is known, leaves only the doubts that still have nodes on both sides.
    pub(super) fn settle_doubts(&mut self) {
        let mut doubts = std::mem::take(&mut self.matching.doubts);
        for Doubt { old, new } in &mut doubts {
            old.retain(|id| self.is_old_free(*id));
            // What holds a known node is a wrapper, and stands for nothing that is gone.
            new.retain(|id| self.side.subtree(*id).all(|inner| self.is_new_free(inner)));
        }
        // An element that one parent lost may be the twin that another parent gained.
        let (mut lost, mut gained) = (Vec::new(), HashMap::<u64, Vec<NodeId>>::new());
        for (at, Doubt { old, new }) in doubts.iter().enumerate() {
            let mut missing = HashMap::<u64, usize>::new();
            for id in old {
                *missing.entry(self.base[*id].whole).or_default() += 1;
            }
            for id in new.iter().filter(|id| self.side[**id].kind == Kind::Element) {
                match missing.get_mut(&self.side[*id].whole) {
                    Some(count) if *count > 0 => *count -= 1,
                    _ => gained.entry(self.side[*id].whole).or_default().push(*id),
                }
            }
            lost.extend(missing.into_iter().flat_map(|(whole, count)| std::iter::repeat_n((at, whole), count)));
        }
        for (at, whole) in lost {
            doubts[at].new.extend(gained.get_mut(&whole).and_then(Vec::pop));
        }
        doubts.retain(|doubt| !doubt.old.is_empty() && !doubt.new.is_empty());
        self.matching.doubts = doubts;
    }
}

//! Pairs twins and retyped nodes by where they stand between the siblings that are known.

use super::{Matcher, Pair, siblings::Distinctions};
use crate::{
    sequence::longest_rise,
    trees::{Kind, NodeId, Tree, hash_of},
};
use std::collections::{BTreeMap, HashMap, HashSet};

/// The free children with one label, between two known siblings that kept their order.
#[derive(Default)]
pub(super) struct Slot {
    pub gap: usize,
    pub old: Vec<NodeId>,
    pub new: Vec<NodeId>,
}

impl Slot {
    /// In order, if as many stand there as before.
    fn pairs(&self) -> Vec<Pair> {
        if self.old.len() != self.new.len() {
            return vec![];
        }
        self.old.iter().copied().zip(self.new.iter().copied()).collect()
    }
}

/// The free children that a pairing in order does not explain.
#[derive(Default)]
struct Unexplained {
    old_wholes: HashSet<u64>,
    new_wholes: HashSet<u64>,
    /// The heads of the children that have no candidate at all.
    lost_heads: HashSet<u64>,
    /// The gaps in which nodes with different labels changed places.
    shuffled_gaps: HashSet<usize>,
}

/// The elements among `pieces` whose words are part of one of the texts among `wholes`, and of none beside them.
fn split_off(pieces: (&Tree, &[NodeId]), wholes: (&Tree, &[NodeId])) -> Vec<NodeId> {
    let texts = |(tree, ids): (&Tree, &[NodeId])| -> Vec<String> {
        ids.iter().filter(|id| tree[**id].kind == Kind::Text).map(|id| tree[*id].head.to_owned()).collect()
    };
    let (beside, before, tree) = (texts(pieces), texts(wholes), pieces.0);
    let is_split_off = |id: &NodeId| {
        let Some(words) = tree.subtree(*id).skip(1).find(|inner| tree[*inner].kind == Kind::Text) else { return false };
        let count = |texts: &[String]| texts.iter().map(|text| text.matches(tree[words].head).count()).sum::<usize>();
        count(&before) > count(&beside) && before.iter().all(|text| text != tree[words].head)
    };
    pieces.1.iter().copied().filter(is_split_off).collect()
}

impl Matcher<'_> {
    pub(super) fn match_slots(&mut self, parents: Pair, distinctions: &Distinctions) {
        self.mark_split_texts(parents);
        self.match_untouched_twins(parents);
        self.match_reworded(parents);
        let slots = self.slots(parents);
        let unexplained = self.unexplained(&slots);
        let mut heads = HashMap::<u64, usize>::new();
        for child in &self.base[parents.0].children {
            *heads.entry(self.base[*child].own).or_default() += 1;
        }
        for slot in &slots {
            let mut pairs = slot.pairs();
            pairs.retain(|pair| !self.is_wrapper(*pair));
            let is_doubtful = |pair: &Pair| {
                let has_lookalikes = heads[&self.base[pair.0].own] > 1;
                self.is_doubtful(*pair, &unexplained) || (has_lookalikes && self.is_another_row(*pair, distinctions))
            };
            let is_shuffled = pairs.len() > 1 && unexplained.shuffled_gaps.contains(&slot.gap);
            if is_shuffled || pairs.iter().any(is_doubtful) {
                pairs.into_iter().for_each(|pair| self.mark_unsure(pair));
                continue;
            }
            for pair in pairs {
                if self.is_plausible(pair) {
                    self.pair(pair);
                }
            }
        }
        self.note_doubts(self.slots(parents));
    }

    fn slots(&self, parents: Pair) -> Vec<Slot> {
        let known = self.base[parents.0].children.iter().filter_map(|old| Some((*old, self.matching.in_side(*old)?)));
        let known: Vec<Pair> = known.filter(|(_, new)| self.side[*new].parent == Some(parents.1)).collect();
        let order: Vec<_> = known.iter().map(|(_, new)| *new).collect();
        let anchors: Vec<Pair> = longest_rise(&order).into_iter().map(|at| known[at]).collect();

        let label = |tree: &Tree, id: NodeId| hash_of((tree[id].kind, &tree[id].label));
        let mut slots = BTreeMap::<(usize, u64), Slot>::new();
        for old in self.free_old_children(parents.0) {
            let gap = anchors.partition_point(|anchor| anchor.0 < old);
            slots.entry((gap, label(self.base, old))).or_insert(Slot { gap, ..Slot::default() }).old.push(old);
        }
        for new in self.free_new_children(parents.1) {
            let gap = anchors.partition_point(|anchor| anchor.1 < new);
            slots.entry((gap, label(self.side, new))).or_insert(Slot { gap, ..Slot::default() }).new.push(new);
        }
        slots.into_values().collect()
    }

    /// A text with some of its words put in an element is none of its pieces. The same holds the other way round.
    fn mark_split_texts(&mut self, parents: Pair) {
        let (base, side) = (self.base, self.side);
        for gap in self.slots(parents).chunk_by(|left, right| left.gap == right.gap) {
            let old: Vec<_> = gap.iter().flat_map(|slot| slot.old.iter().copied()).collect();
            let new: Vec<_> = gap.iter().flat_map(|slot| slot.new.iter().copied()).collect();
            let (old_pieces, new_pieces) =
                (split_off((base, &old), (side, &new)), split_off((side, &new), (base, &old)));
            if old_pieces.is_empty() && new_pieces.is_empty() {
                continue;
            }
            self.unsure_old.extend(old.into_iter().filter(|id| base[*id].kind == Kind::Text).chain(old_pieces));
            self.unsure_new.extend(new.into_iter().filter(|id| side[*id].kind == Kind::Text).chain(new_pieces));
        }
    }

    /// Twins that are all still there are themselves, although a neighbour came or went.
    fn match_untouched_twins(&mut self, parents: Pair) {
        for slot in self.slots(parents).into_iter().filter(|slot| slot.old.len() != slot.new.len()) {
            let mut kinds = HashMap::<u64, Slot>::new();
            for old in slot.old {
                kinds.entry(self.base[old].whole).or_default().old.push(old);
            }
            for new in slot.new {
                kinds.entry(self.side[new].whole).or_default().new.push(new);
            }
            let mut pairs: Vec<_> = kinds.values().flat_map(Slot::pairs).collect();
            pairs.sort();
            if pairs.is_sorted_by_key(|pair| pair.1) {
                for pair in pairs {
                    self.pair(pair);
                }
            }
        }
    }

    /// Where a slot gained or lost nodes, one is still known if it keeps most of its words, or if it alone has its head.
    fn match_reworded(&mut self, parents: Pair) {
        let (base, side) = (self.base, self.side);
        let mut slots = self.slots(parents);
        slots.retain(|slot| slot.old.len() != slot.new.len() && !slot.old.is_empty() && !slot.new.is_empty());
        if slots.is_empty() {
            return;
        }
        let (old_children, new_children) = (&base[parents.0].children, &side[parents.1].children);
        let mut pairs = self.alike(
            &Distinctions::of(old_children, |id| base.words(id)),
            &Distinctions::of(new_children, |id| side.words(id)),
        );
        let same_head = self.alike(
            &Distinctions::of(old_children, |id| [base[id].own].into_iter()),
            &Distinctions::of(new_children, |id| [side[id].own].into_iter()),
        );
        // A class such as `active` passes from one row to another, so a head counts only for a row with no peers.
        let has_peers = |slot: &Slot, old: NodeId| {
            let is_peer =
                |other: &NodeId| *other != old && base[*other].traits.iter().all(|own| base[old].traits.contains(own));
            slot.old.iter().any(is_peer)
        };
        let slot_of = |pair: &Pair| slots.iter().find(|slot| slot.old.contains(&pair.0) && slot.new.contains(&pair.1));
        pairs.retain(|pair| slot_of(pair).is_some());
        pairs.extend(same_head.into_iter().filter(|pair| slot_of(pair).is_some_and(|slot| !has_peers(slot, pair.0))));
        for pair in pairs {
            if !self.is_contested(pair) {
                self.pair(pair);
            }
        }
    }

    fn unexplained(&self, slots: &[Slot]) -> Unexplained {
        let mut found = Unexplained::default();
        for slot in slots.iter().filter(|slot| slot.old.len() != slot.new.len()) {
            found.old_wholes.extend(slot.old.iter().map(|old| self.base[*old].whole));
            found.new_wholes.extend(slot.new.iter().map(|new| self.side[*new].whole));
            if slot.old.len() > slot.new.len() {
                found.lost_heads.extend(slot.old.iter().map(|old| self.base[*old].own));
            }
        }
        for gap in slots.chunk_by(|left, right| left.gap == right.gap) {
            let mut pairs: Vec<_> = gap.iter().flat_map(Slot::pairs).collect();
            pairs.sort();
            if !pairs.is_sorted_by_key(|pair| pair.1) {
                found.shuffled_gaps.insert(gap[0].gap);
            }
            for (old, new) in pairs.into_iter().map(|pair| (self.base[pair.0].whole, self.side[pair.1].whole)) {
                if old != new {
                    found.old_wholes.insert(old);
                    found.new_wholes.insert(new);
                }
            }
        }
        found
    }

    /// Whether a move explains a changed pair as well as a retyping does.
    fn is_doubtful(&self, pair: Pair, unexplained: &Unexplained) -> bool {
        let (old, new) = (&self.base[pair.0], &self.side[pair.1]);
        if self.is_unsure(pair) {
            return true;
        }
        old.whole != new.whole
            && (unexplained.new_wholes.contains(&old.whole)
                || unexplained.old_wholes.contains(&new.whole)
                || unexplained.lost_heads.contains(&old.own)
                || unexplained.lost_heads.contains(&new.own)
                || (old.kind != Kind::Declaration && self.is_contested(pair)))
    }

    /// Nothing is left of what told it from its siblings, and more than one of its texts is gone.
    fn is_another_row(&self, (old, new): Pair, distinctions: &Distinctions) -> bool {
        let after: HashSet<_> = self.side.contents(new).collect();
        distinctions.count(old) > 0
            && after.iter().all(|value| distinctions.owner(*value) != Some(old))
            && self.base.contents(old).filter(|value| !after.contains(value)).count() > 1
    }

    /// It has more in common with the old node than a label and a place.
    fn is_plausible(&self, pair: Pair) -> bool {
        let (old, new) = (&self.base[pair.0], &self.side[pair.1]);
        if old.key.is_some() && new.key.is_some() {
            return old.key == new.key;
        }
        // Another field with another name, and not a picture with another address.
        let is_renamed = !old.contents.is_empty() && old.contents.iter().all(|own| !new.contents.contains(own));
        if is_renamed && old.children.is_empty() && old.traits != new.traits {
            return false;
        }
        if old.traits.is_empty() || new.traits.is_empty() || old.traits.iter().any(|own| new.traits.contains(own)) {
            return true;
        }
        let (before, after): (HashSet<_>, HashSet<_>) =
            (self.base.contents(pair.0).collect(), self.side.contents(pair.1).collect());
        before == after || !before.is_disjoint(&after)
    }
}

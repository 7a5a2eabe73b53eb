//! Settles what one side removed or replaced, and the other side changed.

use super::Planner;
use crate::{
    entities::{Entities, Entity},
    sequence::sole_owners,
    three::Side,
    trees::{Kind, NodeId},
};
use std::collections::HashSet;

/// Siblings that one side no longer has, and what it has in their place.
struct Removal {
    by: Side,
    old: Vec<Entity>,
    new: Vec<Entity>,
}

/// What one side alone has added.
#[derive(Default)]
struct Additions {
    /// The parent and the head of each element.
    heads: HashSet<(Entity, u64)>,
    /// What they say, if just one node of the base said it.
    landmarks: HashSet<u64>,
}

impl Additions {
    fn of(entities: &Entities, side: Side) -> Self {
        let base = &entities.trees.base;
        let sole = sole_owners(base.ids().flat_map(|id| base[id].contents.iter().map(move |own| (*own, id))));
        let mut additions = Self::default();
        for entity in entities.all().filter(|entity| entities.is_new(*entity)) {
            let nodes = entities.nodes(entity);
            let Some(node) = nodes[side].filter(|_| nodes[side.other()].is_none()) else { continue };
            if node.kind == Kind::Element {
                additions.heads.extend(entities.parents(entity)[side].map(|parent| (parent, node.own)));
            }
            if node.kind != Kind::Declaration {
                additions.landmarks.extend(node.contents.iter().filter(|own| sole.contains_key(own)));
            }
        }
        additions
    }
}

fn removals(entities: &Entities, by: Side) -> Vec<Removal> {
    let matching = &entities.matchings[by];
    let mut removals = Vec::new();
    for doubt in &matching.doubts {
        let old = doubt.old.iter().map(|id| entities.of.base[id]).collect();
        removals.push(Removal { by, old, new: doubt.new.iter().map(|id| entities.of[by][id]).collect() });
    }
    let doubted: HashSet<_> = matching.doubts.iter().flat_map(|doubt| &doubt.old).collect();
    for id in entities.trees.base.ids().filter(|id| matching.in_side(*id).is_none() && !doubted.contains(id)) {
        if entities.trees.base[id].parent.is_some_and(|parent| matching.in_side(parent).is_some()) {
            removals.push(Removal { by, old: vec![entities.of.base[&id]], new: vec![] });
        }
    }
    removals
}

impl Planner<'_> {
    /// The removed entities and their descendants, without those that the remover has moved elsewhere.
    fn removed(&self, removal: &Removal) -> Vec<Entity> {
        let mut removed = removal.old.clone();
        let mut next = 0;
        while let Some(entity) = removed.get(next) {
            let children = self.entities.children(*entity).base;
            removed.extend(children.into_iter().filter(|child| self.entities.ids(*child)[removal.by].is_none()));
            next += 1;
        }
        removed
    }

    /// Whether a side changed the entity, moved it to another parent, or added to it.
    fn is_changed(&self, side: Side, entity: Entity) -> bool {
        let (nodes, parents) = (self.entities.nodes(entity), self.entities.parents(entity));
        let (Some(old), Some(new)) = (nodes.base, nodes[side]) else { return false };
        let kept = self.kept_order(side, entity);
        old.own != new.own || parents[side] != parents.base || kept.len() != new.children.len() || !kept.is_sorted()
    }

    /// Whether the other side did anything that needs to know which of the replaced siblings is which.
    fn needs_identities(&self, removal: &Removal) -> bool {
        let other = removal.by.other();
        let has_same_replacement = removal.new.iter().all(|new| self.entities.ids(*new)[other].is_some());
        let Some(parent) = self.entities.parents(removal.old[0]).base else { return false };
        let is_edited = |old: &Entity| {
            let nodes = self.entities.nodes(*old).map(|node| node.map(|node| node.whole));
            nodes[other] != nodes.base
        };
        if has_same_replacement && removal.old.iter().all(|old| self.entities.ids(*old)[other].is_none()) {
            return self.has_own_replacement(other, removal);
        }
        if removal.old.iter().any(is_edited) {
            return true;
        }
        // Something was put among them, or one of them was moved.
        let members: HashSet<_> = removal.old.iter().collect();
        let children = self.entities.children(parent);
        let stretch = |children: &[Entity]| {
            let first = children.iter().position(|child| members.contains(child))?;
            let last = children.iter().rposition(|child| members.contains(child))?;
            Some(children[first..=last].to_vec())
        };
        let order = self.kept_order(other, parent);
        let mut sorted = order.clone();
        sorted.sort();
        let is_displaced =
            |(now, before): (&NodeId, &NodeId)| now != before && members.contains(&self.entities.of.base[now]);
        stretch(&children.base) != stretch(&children[other]) || order.iter().zip(&sorted).any(is_displaced)
    }

    /// Whether `side` alone has something that the removed siblings could have become.
    fn has_own_replacement(&self, side: Side, removal: &Removal) -> bool {
        let old = removal.old.iter().filter_map(|old| self.entities.nodes(*old).base);
        let twins: HashSet<_> = old.map(|node| node.whole).collect();
        let home = self.entities.parents(removal.old[0]).base;
        self.entities.all().any(|entity| {
            let nodes = self.entities.nodes(entity);
            let Some(own) = nodes[side].filter(|_| nodes.base.is_none() && nodes[removal.by].is_none()) else {
                return false;
            };
            twins.contains(&own.whole) || self.entities.parents(entity)[side] == home
        })
    }

    /// Whether the remover has something new that could be the removed node, moved and changed beyond recognition,
    /// while the other side moved it, or took it or a part of it away.
    fn may_have_survived(&self, removal: &Removal, removed: &[Entity], additions: &Additions) -> bool {
        let (top, other) = (removal.old[0], removal.by.other());
        let (nodes, home) = (self.entities.nodes(top), self.entities.parents(top).base);
        let is_gone = |entity: &Entity| self.entities.ids(*entity)[other].is_none();
        let has_lookalike =
            nodes.base.zip(home).is_some_and(|(node, home)| additions.heads.contains(&(home, node.own)));
        let mut contents =
            removed.iter().filter_map(|entity| self.entities.nodes(*entity).base).flat_map(|node| &node.contents);
        if !has_lookalike && !contents.any(|own| additions.landmarks.contains(own)) {
            return false;
        }
        removed.iter().any(is_gone) || home.is_some_and(|home| self.is_reordered(other, top, home))
    }

    pub(super) fn settle_removals(&mut self, by: Side) {
        let additions = Additions::of(self.entities, by);
        for removal in removals(self.entities, by) {
            self.settle_removal(&removal, &additions);
        }
    }

    fn settle_removal(&mut self, removal: &Removal, additions: &Additions) {
        let (removed, other) = (self.removed(removal), removal.by.other());
        let mut conflict = removed.iter().find(|entity| self.is_changed(other, **entity));
        let is_replaced = !removal.new.is_empty();
        if conflict.is_none()
            && ((is_replaced && self.needs_identities(removal)) || self.may_have_survived(removal, &removed, additions))
        {
            conflict = removal.old.first();
        }
        let Some(conflict) = conflict else { return };
        self.plan.conflicts.insert(*conflict);
        if self.winner == removal.by {
            return;
        }
        for new in removal.new.iter().filter(|new| self.entities.ids(**new)[other].is_none()) {
            self.plan.parents.remove(new);
        }
        let home = self.entities.parents(removal.old[0]).base;
        for entity in removed {
            self.plan.parents.extend(self.entities.parents(entity)[other].map(|parent| (entity, parent)));
            // A wrapper that stays gets back what was taken out of it.
            for child in &self.entities.children(entity)[other] {
                if self.entities.parents(*child)[removal.by] == home {
                    self.plan.parents.insert(*child, entity);
                }
            }
        }
    }
}

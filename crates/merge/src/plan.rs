//! Decides which entities stay, and in which parent.

use crate::{
    entities::{Entities, Entity},
    sequence::longest_rise,
    three::Side,
    trees::{Kind, NodeId},
};
use std::collections::{BTreeMap, BTreeSet, HashSet};

pub(crate) struct Plan {
    /// An entity that has none is left out.
    pub parents: BTreeMap<Entity, Entity>,
    pub conflicts: BTreeSet<Entity>,
}

/// Siblings that one side no longer has, and what it has in their place.
struct Removal {
    by: Side,
    old: Vec<Entity>,
    new: Vec<Entity>,
}

struct Planner<'e> {
    entities: &'e Entities<'e>,
    winner: Side,
    plan: Plan,
}

impl Plan {
    pub fn of(entities: &Entities, winner: Side) -> Self {
        let plan = Self { parents: BTreeMap::new(), conflicts: BTreeSet::new() };
        let mut planner = Planner { entities, winner, plan };
        for entity in entities.all() {
            planner.place(entity);
        }
        for entity in entities.all() {
            planner.settle_double_addition(entity);
        }
        for removal in Side::BOTH.into_iter().flat_map(|side| removals(entities, side)) {
            planner.settle_removal(&removal);
        }
        planner.reattach_strays();
        planner.drop_empty_wrappers();
        planner.plan
    }

    /// Whether its parents lead to the root, with no gap and no circle.
    fn is_attached(&self, entity: Entity) -> bool {
        let mut seen = HashSet::new();
        let chain = std::iter::successors(Some(entity), |inner| self.parents.get(inner).copied());
        chain.take_while(|outer| seen.insert(*outer)).last() == Some(Entity::ROOT)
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
    fn place(&mut self, entity: Entity) {
        let parents = self.entities.parents(entity);
        if self.entities.is_new(entity) {
            self.plan.parents.extend(parents.ours.or(parents.theirs).map(|parent| (entity, parent)));
            return;
        }
        if parents.ours.is_none() || parents.theirs.is_none() {
            return;
        }
        let mover = parents.leading().filter(|side| !self.is_moved_twice(entity, *side));
        if mover.is_none() {
            self.plan.conflicts.insert(entity);
        }
        self.plan.parents.extend(parents[mover.unwrap_or(self.winner)].map(|parent| (entity, parent)));
    }

    /// The base's nodes among a side's children of `parent`, which were its children in the base too.
    fn kept_order(&self, side: Side, parent: Entity) -> Vec<NodeId> {
        let children = self.entities.children(parent);
        let stayed = children[side].iter().filter(|child| self.entities.parents(**child).base == Some(parent));
        stayed.filter_map(|child| self.entities.ids(*child).base).collect()
    }

    /// One side took it to another parent, and the other moved it among its siblings.
    fn is_moved_twice(&self, entity: Entity, mover: Side) -> bool {
        let parents = self.entities.parents(entity);
        let Some(home) = parents.base.filter(|_| parents[mover] != parents[mover.other()]) else { return false };
        let mut outer = std::iter::successors(parents[mover], |inner| self.entities.parents(*inner)[mover]);
        // A new wrapper goes wherever its content goes.
        if outer.find(|outer| !self.entities.is_new(*outer)) == Some(home) {
            return false;
        }
        let order = self.kept_order(mover.other(), home);
        let rest: Vec<_> = order.iter().filter(|id| Some(**id) != self.entities.ids(entity).base).collect();
        longest_rise(&rest).len() == longest_rise(&order).len()
    }

    /// Both sides added the same element, with different things inside. Those are alternatives, unlike a rule's declarations.
    fn settle_double_addition(&mut self, entity: Entity) {
        let nodes = self.entities.nodes(entity);
        if nodes.base.is_some() || nodes.theirs.is_none() || nodes.ours.is_none_or(|node| node.kind != Kind::Element) {
            return;
        }
        for side in Side::BOTH {
            for child in &self.entities.children(entity)[side] {
                if self.entities.is_new(*child) && self.entities.ids(*child)[side.other()].is_none() {
                    self.plan.conflicts.insert(entity);
                    if side != self.winner {
                        self.plan.parents.remove(child);
                    }
                }
            }
        }
    }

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
            return self.has_more_replacements(other, removal);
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

    /// Whether `side` replaced the same siblings, with something that the remover does not have.
    fn has_more_replacements(&self, side: Side, removal: &Removal) -> bool {
        let doubts = self.entities.matchings[side].doubts.iter();
        let rivals = doubts.filter(|doubt| doubt.old.iter().any(|id| removal.old.contains(&self.entities.of.base[id])));
        rivals
            .flat_map(|doubt| &doubt.new)
            .any(|id| self.entities.ids(self.entities.of[side][id])[removal.by].is_none())
    }

    fn settle_removal(&mut self, removal: &Removal) {
        let (removed, other) = (self.removed(removal), removal.by.other());
        let mut conflict = removed.iter().find(|entity| self.is_changed(other, **entity));
        if conflict.is_none() && !removal.new.is_empty() && self.needs_identities(removal) {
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

    /// What both sides have must not be lost in a parent that is gone, or in two parents that were each moved into the other.
    fn reattach_strays(&mut self) {
        for entity in self.entities.all() {
            let ids = self.entities.ids(entity);
            if ids.base.is_none() || ids.ours.is_none() || ids.theirs.is_none() {
                continue;
            }
            let mut stray = entity;
            while !self.plan.is_attached(stray) {
                let Some(parent) = self.entities.parents(stray)[self.winner] else { break };
                self.plan.conflicts.insert(entity);
                self.plan.parents.insert(stray, parent);
                stray = parent;
            }
        }
    }

    /// A new wrapper whose content lost a conflict has no purpose.
    fn drop_empty_wrappers(&mut self) {
        for entity in self.entities.all().rev().filter(|entity| self.entities.is_new(*entity)) {
            let children = self.entities.children(entity);
            let mut children = children.ours.iter().chain(&children.theirs).peekable();
            let is_one_sided = Side::BOTH.iter().any(|side| self.entities.ids(entity)[*side].is_none());
            if is_one_sided
                && children.peek().is_some()
                && children.all(|child| self.plan.parents.get(child) != Some(&entity))
            {
                self.plan.parents.remove(&entity);
            }
        }
    }
}

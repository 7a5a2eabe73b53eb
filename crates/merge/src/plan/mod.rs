//! Decides which entities stay, and in which parent.

mod removals;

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
        for side in Side::BOTH {
            planner.settle_removals(side);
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
        self.is_reordered(mover.other(), entity, home)
    }

    /// Whether a side's order of the children of `home` can be explained by a move of this one.
    fn is_reordered(&self, side: Side, entity: Entity, home: Entity) -> bool {
        let order = self.kept_order(side, home);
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

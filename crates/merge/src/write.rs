//! Spells the merged tree. A start tag and its end tag are written together, so the tags stay balanced.

use crate::{
    Conflict, Merged, Syntax,
    entities::{Entities, Entity},
    merge_texts, order,
    plan::Plan,
    start_tag,
    three::{Side, Three},
    trees::{Kind, Node},
};
use std::collections::{BTreeSet, HashSet};

struct Writer<'e> {
    entities: &'e Entities<'e>,
    plan: &'e Plan,
    winner: Side,
    our_lines: page::Lines,
    text: String,
    conflicts: BTreeSet<Conflict>,
}

pub(crate) fn write(entities: &Entities, plan: &Plan, winner: Side) -> Merged {
    let our_lines = page::Lines::new(entities.trees.ours.source);
    let mut writer = Writer { entities, plan, winner, our_lines, text: String::new(), conflicts: BTreeSet::new() };
    for entity in &plan.conflicts {
        writer.note_conflict(*entity, 0);
    }
    writer.write(Entity::ROOT, true, None);
    Merged { text: writer.text, conflicts: writer.conflicts.into_iter().collect() }
}

impl<'e> Writer<'e> {
    fn note_conflict(&mut self, entity: Entity, lines_further: usize) {
        let line = self.our_lines.at(self.our_offset(entity)) as usize + lines_further;
        self.conflicts.insert(Conflict { line });
    }

    /// For what ours does not have, the place of the nearest thing that it has.
    fn our_offset(&self, entity: Entity) -> usize {
        if let Some(node) = self.entities.nodes(entity).ours {
            return node.start;
        }
        let parents = self.entities.parents(entity);
        let Some(parent) = parents.base.or(parents.theirs) else { return 0 };
        let siblings = self.entities.children(parent);
        let earlier = siblings.base.iter().take_while(|sibling| **sibling != entity);
        let previous = earlier.filter_map(|sibling| siblings.ours.iter().position(|own| own == sibling)).last();
        let next = siblings.ours.get(previous.map_or(0, |at| at + 1)).or(siblings.ours.last());
        self.our_offset(next.copied().unwrap_or(parent))
    }

    /// A side that lacks the entity has not changed it. One that both added has the loser's as its base.
    fn versions(&self, entity: Entity) -> Three<&'e Node<'e>> {
        let nodes = self.entities.nodes(entity);
        let base = nodes.base.or(nodes[self.winner.other()]).or(nodes[self.winner]).expect("an entity has a node");
        nodes.map(|node| node.unwrap_or(base))
    }

    /// The side that moved the entity to a parent which it does not get.
    fn overruled_mover(&self, entity: Entity) -> Option<Side> {
        let (parents, planned) = (self.entities.parents(entity), self.plan.parents.get(&entity).copied());
        Side::BOTH.into_iter().find(|side| ![None, parents.base, planned].contains(&parents[*side]))
    }

    /// `overruled` is a side whose indents do not count here, since they were for another place.
    fn write(&mut self, entity: Entity, is_last: bool, overruled: Option<Side>) {
        let (nodes, winner) = (self.versions(entity), self.winner);
        let overruled = self.overruled_mover(entity).or(overruled);
        let space = |spaces: Three<&'e str>| overruled.map_or(spaces.settled(winner), |side| spaces[side.other()]);
        self.text += space(nodes.map(|node| node.lead));
        self.write_head(entity, nodes);
        let children = self.children(entity);
        for (at, child) in children.iter().enumerate() {
            self.write(*child, at + 1 == children.len(), overruled);
        }
        self.text += space(nodes.map(|node| node.trail));

        let label = nodes.map(|node| &node.label).settled(winner);
        let closes = nodes.map(|node| node.close);
        let renamer = Side::BOTH.into_iter().find(|side| *label != nodes.base.label && *label == nodes[*side].label);
        let close = renamer.map_or(closes.settled(winner), |side| closes[side]);
        self.text += if nodes.base.kind == Kind::Declaration && !is_last { ";" } else { close };
    }

    fn write_head(&mut self, entity: Entity, nodes: Three<&Node>) {
        let (heads, winner) = (nodes.map(|node| node.head), self.winner);
        if self.entities.is_new(entity) && nodes.ours.own != nodes.theirs.own {
            self.note_conflict(entity, 0);
        }
        if let Some(head) = heads.agreed() {
            self.text += head;
            return;
        }
        let mut merged = match nodes.base.kind {
            Kind::Element => start_tag::merge(nodes, winner),
            Kind::Embedded(syntax) => merge_texts(syntax, heads, winner),
            Kind::Text | Kind::Comment if heads.base.contains('\n') => merge_texts(Syntax::Text, heads, winner),
            _ => Merged { text: heads[winner].into(), conflicts: vec![Conflict { line: 1 }] },
        };
        // A side that only indented or spaced it anew gives way.
        if let Some(side) = nodes.map(|node| node.own).leading().filter(|_| !merged.conflicts.is_empty()) {
            merged = Merged { text: heads[side].into(), conflicts: vec![] };
        }
        self.text += &merged.text;
        for conflict in merged.conflicts {
            self.note_conflict(entity, conflict.line - 1);
        }
    }

    fn children(&mut self, parent: Entity) -> Vec<Entity> {
        let (plan, own) = (self.plan, self.entities.children(parent));
        if own.ours.is_empty() && own.theirs.is_empty() {
            return vec![];
        }
        let mut lists = Three {
            base: self.listed(parent, |entity| self.entities.nodes(entity).base.is_some(), |all| all.base),
            ours: self.listed(parent, |entity| self.entities.nodes(entity).ours.is_some(), |all| all.ours),
            theirs: self.listed(parent, |entity| self.entities.nodes(entity).theirs.is_some(), |all| all.theirs),
        };
        // One side wrapped some siblings together, and the other moved them apart.
        let counts = lists.each().map(|list| repeats(list, &lists.base));
        let is_torn = counts.ours.max(counts.theirs) > counts.base;
        for list in [&mut lists.base, &mut lists.ours, &mut lists.theirs] {
            let mut seen = HashSet::new();
            list.retain(|entity| seen.insert(*entity));
        }
        let mut order = order::merge(lists.each().map(Vec::as_slice), self.winner);
        if order.has_conflict || is_torn {
            self.note_conflict(parent, 0);
        }
        order.items.retain(|child| plan.parents.get(child) == Some(&parent));
        order.items
    }

    /// The order that one tree gives to the children of `parent`. A new wrapper stands where that tree has its
    /// content, and the content of a wrapper that is gone stands where the wrapper did.
    fn listed(
        &self,
        parent: Entity,
        is_in_tree: impl Fn(Entity) -> bool,
        in_tree: impl Fn(Three<Vec<Entity>>) -> Vec<Entity>,
    ) -> Vec<Entity> {
        let outer = |inner: &Entity| self.plan.parents.get(inner).copied();
        let mut holders =
            std::iter::successors(Some(parent), |inner| outer(inner).filter(|_| self.entities.is_new(*inner)));
        let Some(holder) = holders.find(|holder| is_in_tree(*holder)) else { return vec![] };
        let mut waiting = in_tree(self.entities.children(holder));
        waiting.reverse();
        let mut list = Vec::new();
        while let Some(entity) = waiting.pop() {
            let wrappers = std::iter::successors(Some(entity), |inner| {
                outer(inner).filter(|wrapper| !is_in_tree(*wrapper) && self.entities.is_new(*wrapper))
            });
            match wrappers.into_iter().find(|child| outer(child) == Some(parent)) {
                Some(child) => list.push(child),
                None if holder == parent => list.push(entity),
                None => {}
            }
            if outer(&entity).is_none() {
                let inner = in_tree(self.entities.children(entity)).into_iter().rev();
                waiting.extend(inner.filter(|child| outer(child).is_none_or(|own| own == parent)));
            }
        }
        list
    }
}

/// How often an item comes again after another of the `old` items has come between.
fn repeats(list: &[Entity], old: &[Entity]) -> usize {
    let old: HashSet<_> = old.iter().collect();
    let mut list: Vec<_> = list.iter().filter(|entity| old.contains(entity)).collect();
    list.dedup();
    list.len() - list.iter().collect::<HashSet<_>>().len()
}

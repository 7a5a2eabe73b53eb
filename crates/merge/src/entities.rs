//! Gives one identity to the nodes of the three trees that are the same thing.

use crate::{
    matching::Matching,
    three::{Side, Three},
    trees::{Kind, Node, NodeId, Tree},
};
use std::collections::HashMap;

/// An element, a text, a rule or a declaration, in all the trees that have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Entity(usize);

impl Entity {
    pub const ROOT: Self = Self(0);
}

pub(crate) struct Entities<'t> {
    pub trees: &'t Three<Tree<'t>>,
    /// The base's own is empty.
    pub matchings: Three<Matching>,
    nodes: Vec<Three<Option<NodeId>>>,
    pub of: Three<HashMap<NodeId, Entity>>,
}

impl<'t> Entities<'t> {
    pub fn of(trees: &'t Three<Tree<'t>>) -> Self {
        let [ours, theirs] = Side::BOTH.map(|side| Matching::of(&trees.base, &trees[side]));
        let matchings = Three { base: Matching::default(), ours, theirs };
        let mut entities = Self { trees, matchings, nodes: vec![], of: Three::default() };
        for old in trees.base.ids() {
            let [ours, theirs] = Side::BOTH.map(|side| entities.matchings[side].in_side(old));
            entities.add(Three { base: Some(old), ours, theirs });
        }
        for new in trees.ours.ids() {
            if !entities.of.ours.contains_key(&new) {
                entities.add(Three { ours: Some(new), ..Three::default() });
            }
        }
        let stand_ins = Three {
            base: HashMap::new(),
            ours: entities.stand_ins(Side::Ours),
            theirs: entities.stand_ins(Side::Theirs),
        };
        for parent in trees.theirs.ids() {
            entities.add_their_children(parent, &stand_ins);
        }
        entities
    }

    fn add(&mut self, nodes: Three<Option<NodeId>>) {
        let entity = Entity(self.nodes.len());
        self.of.base.extend(nodes.base.map(|id| (id, entity)));
        for side in Side::BOTH {
            self.of[side].extend(nodes[side].map(|id| (id, entity)));
        }
        self.nodes.push(nodes);
    }

    /// The nodes that count as new only because it is not known which of their twins they are, each with the first of those.
    fn stand_ins(&self, side: Side) -> HashMap<NodeId, NodeId> {
        let mut found = HashMap::new();
        for doubt in &self.matchings[side].doubts {
            let mut twins = doubt.old.clone();
            twins.sort();
            let twins: HashMap<_, _> = twins.into_iter().rev().map(|old| (self.trees.base[old].whole, old)).collect();
            found.extend(doubt.new.iter().filter_map(|new| Some((*new, *twins.get(&self.trees[side][*new].whole)?))));
        }
        found
    }

    /// The new children of a node, each with the nearest sibling before it that all three trees have.
    fn additions(&self, side: Side, parent: NodeId) -> Vec<(NodeId, Option<NodeId>)> {
        let (mut additions, mut previous) = (Vec::new(), None);
        for child in &self.trees[side][parent].children {
            match self.matchings[side].in_base(*child) {
                None => additions.push((*child, previous)),
                Some(old) if self.matchings[side.other()].in_side(old).is_some() => previous = Some(old),
                Some(_) => {}
            }
        }
        additions
    }

    /// What both sides added is one entity, so that it is not written twice.
    fn add_their_children(&mut self, parent: NodeId, stand_ins: &Three<HashMap<NodeId, NodeId>>) {
        let our_parent = self.ids(self.of.theirs[&parent]).ours;
        let mut ours = our_parent.map(|parent| self.additions(Side::Ours, parent)).unwrap_or_default();
        for (new, place) in self.additions(Side::Theirs, parent) {
            let is_same = |(own, own_place): &(NodeId, Option<NodeId>)| {
                stand_ins.ours.get(own) == stand_ins.theirs.get(&new)
                    && self.is_same_addition(*own, new, *own_place == place)
            };
            let Some(at) = ours.iter().position(is_same) else {
                self.add(Three { theirs: Some(new), ..Three::default() });
                continue;
            };
            let entity = self.of.ours[&ours.remove(at).0];
            self.nodes[entity.0].theirs = Some(new);
            self.of.theirs.insert(new, entity);
        }
    }

    fn is_same_addition(&self, our_id: NodeId, their_id: NodeId, is_same_place: bool) -> bool {
        let (ours, theirs) = (&self.trees.ours[our_id], &self.trees.theirs[their_id]);
        if ours.label != theirs.label || !ours.can_become(theirs) {
            return false;
        }
        if ours.key.is_some() || theirs.key.is_some() {
            // A sheet may have many `@font-face` rules, which are different things.
            let is_unnamed = ours.label.starts_with('@') && ours.key.as_ref() == Some(&ours.label);
            return if is_unnamed { ours.whole == theirs.whole } else { ours.key == theirs.key };
        }
        let wrapped = |side: Side, node: &Node| node.children.iter().find_map(|id| self.matchings[side].in_base(*id));
        let (our_wrapped, their_wrapped) = (wrapped(Side::Ours, ours), wrapped(Side::Theirs, theirs));
        if our_wrapped.is_some() || their_wrapped.is_some() {
            return our_wrapped == their_wrapped;
        }
        let says_the_same = || {
            let mut contents = self.trees.ours.contents(our_id).peekable();
            contents.peek().is_some() && contents.eq(self.trees.theirs.contents(their_id))
        };
        // Two texts in one place would run together as one.
        is_same_place && (ours.kind == Kind::Text || ours.whole == theirs.whole || says_the_same())
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = Entity> + use<> {
        (0..self.nodes.len()).map(Entity)
    }

    pub fn ids(&self, entity: Entity) -> Three<Option<NodeId>> {
        self.nodes[entity.0]
    }

    pub fn nodes(&self, entity: Entity) -> Three<Option<&'t Node<'t>>> {
        self.trees.each().zip(self.ids(entity)).map(|(tree, id)| id.map(|id| &tree[id]))
    }

    pub fn is_new(&self, entity: Entity) -> bool {
        self.ids(entity).base.is_none()
    }

    /// Its parent in each tree that has it.
    pub fn parents(&self, entity: Entity) -> Three<Option<Entity>> {
        self.nodes(entity).zip(self.of.each()).map(|(node, of)| Some(of[&node?.parent?]))
    }

    /// Its children in each tree.
    pub fn children(&self, entity: Entity) -> Three<Vec<Entity>> {
        let nodes = self.nodes(entity).zip(self.of.each());
        nodes.map(|(node, of)| node.iter().flat_map(|node| &node.children).map(|child| of[child]).collect())
    }
}

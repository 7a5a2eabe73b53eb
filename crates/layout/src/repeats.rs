//! Siblings that are made from one pattern, and the parts that they have in common.

use crate::Layout;
use protocol::NodeId;
use std::collections::HashMap;

/// [`Layout::parts_of`] looks no deeper into a member than this.
pub const MAX_DEPTH_COMPARED: usize = 16;
/// More children of one family than this are a list, whose items need not correspond.
const MAX_MATCHED: usize = 4;
/// It does not look into an element with more items, since matching takes time by the square of their number.
pub const MAX_ITEMS_COMPARED: usize = 50;

/// The same part of each member of a group.
pub struct SharedPart {
    /// In the order of the members.
    pub nodes: Vec<NodeId>,
    /// The members differ in what comes before it, or a list does.
    pub follows_variation: bool,
}

impl Layout<'_> {
    /// Each group has two members or more, in document order.
    pub fn repeats(&self) -> &[Vec<NodeId>] {
        self.repeats.get_or_init(|| {
            let groups = self.ids().flat_map(|parent| self.families_in(parent));
            groups.filter(|members| members.len() > 1).collect()
        })
    }

    /// Its items by family, in the order in which each family first appears.
    pub(crate) fn families_in(&self, parent: NodeId) -> Vec<Vec<NodeId>> {
        let (mut groups, mut positions) = (Vec::<Vec<NodeId>>::new(), HashMap::new());
        for item in self.items(parent) {
            // The items of a list are alike whatever their classes.
            let family = if matches!(self.tag(item), "li" | "tr") { (self.tag(item), "") } else { self.family(item) };
            let position = *positions.entry(family).or_insert(groups.len());
            groups.resize_with(groups.len().max(position + 1), Vec::new);
            groups[position].push(item);
        }
        groups
    }

    /// In document order, outer parts before those inside them.
    pub fn parts_of(&self, members: &[NodeId]) -> Vec<SharedPart> {
        let mut parts = Vec::new();
        self.collect_parts(members, 0, false, &mut parts);
        parts
    }

    fn collect_parts(&self, members: &[NodeId], depth: usize, mut has_varied: bool, parts: &mut Vec<SharedPart>) {
        if depth == MAX_DEPTH_COMPARED || self.is_picture(members[0]) {
            return;
        }
        let items: Vec<_> = members.iter().map(|member| self.items(*member)).collect();
        if items.iter().any(|items| items.len() > MAX_ITEMS_COMPARED) {
            return;
        }
        for (position, first) in items[0].iter().enumerate() {
            let is_kin = |item: &&NodeId| self.are_kin(**item, *first);
            let rank = items[0][..position].iter().filter(is_kin).count();
            let count = items[0].iter().filter(is_kin).count();
            let is_list = count > MAX_MATCHED || items.iter().any(|items| items.iter().filter(is_kin).count() != count);
            let nodes: Option<Vec<_>> =
                items.iter().map(|items| items.iter().filter(is_kin).nth(rank).copied()).collect();
            if let Some(nodes) = nodes.filter(|_| !is_list || rank == 0) {
                has_varied |= nodes.iter().zip(&items).any(|(node, items)| items.get(position) != Some(node));
                parts.push(SharedPart { nodes: nodes.clone(), follows_variation: has_varied });
                if !is_list {
                    self.collect_parts(&nodes, depth + 1, has_varied, parts);
                }
            }
            has_varied |= is_list;
        }
    }

    fn are_kin(&self, one: NodeId, other: NodeId) -> bool {
        self.family(one) == self.family(other)
    }
}

//! How much an edit moves. What is only pushed along by its neighbour has not moved.

use crate::Pair;
use layout::Layout;
use protocol::NodeId;

/// In pixels. A longer way is no more of a change to the eye.
const MAX_COUNTED_DISTANCE: f64 = 160.0;
/// A text that has to be scrolled to now counts as a move of this many pixels.
const COST_OF_SCROLLING_AWAY: f64 = 40.0;
/// Nobody sees a move of fewer pixels than this between two looks at a page.
const UNSEEN_DISTANCE: f64 = 8.0;

pub struct Movement {
    /// In pixels, of all elements together.
    pub total: f64,
    /// Of the element that moves most.
    greatest: f64,
}

/// Where it stands in its parent and after its neighbour, and its size.
fn place(layout: &Layout, node: NodeId, earlier: Option<NodeId>) -> [f64; 4] {
    let rect = layout.rect(node);
    let parent = layout.node(node).parent.map(|parent| layout.rect(parent)).unwrap_or_default();
    let top = earlier.map_or(parent.y, |earlier| layout.rect(earlier).bottom());
    [rect.x - parent.x, rect.y - top, rect.w, rect.h]
}

pub(crate) fn is_scrolled_away(layout: &Layout, node: NodeId) -> bool {
    let (rect, facts) = (layout.rect(node), layout.facts[node]);
    facts.scroller.is_some_and(|scroller| scroller != node && rect.right() > layout.rect(scroller).right() + 2.0)
}

impl Movement {
    pub fn of(pair: &Pair) -> Self {
        let Pair { before, after, .. } = pair;
        let mut movement = Self { total: (after.page.h - before.page.h).max(0.0), greatest: 0.0 };
        let mut last_child = vec![None; before.nodes.len()];
        for (node, now) in pair.kept() {
            let Some(parent) = before.node(node).parent else { continue };
            let earlier: Option<(NodeId, NodeId)> = last_child[parent].replace((node, now));
            let was = place(before, node, earlier.map(|(earlier, _)| earlier));
            let is = place(after, now, earlier.map(|(_, earlier)| earlier));
            let [x, y, w, h] = std::array::from_fn(|side| (is[side] - was[side]).abs());
            let is_seen = before.draws_box(node) || before.node(node).text.is_some();
            let distance = x + y + if is_seen { (w + h) / 2.0 } else { 0.0 };
            movement.total += distance.min(MAX_COUNTED_DISTANCE);
            movement.greatest = movement.greatest.max(distance);
            if before.node(node).text.is_some() && is_scrolled_away(after, now) && !is_scrolled_away(before, node) {
                movement.total += COST_OF_SCROLLING_AWAY;
            }
        }
        movement
    }

    pub fn is_unseen(&self) -> bool {
        self.greatest <= UNSEEN_DISTANCE
    }
}

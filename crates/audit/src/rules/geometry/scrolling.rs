//! How far the boxes of a page can be scrolled.

use layout::{Layout, Overflow};
use protocol::NodeId;
use std::collections::HashMap;

/// For each box that scrolls up and down, how much further down it can go.
pub(super) struct ScrollRoom(HashMap<NodeId, f64>);

/// The nearest box that scrolls this one's own box.
pub(super) fn scroller_around(layout: &Layout, node: NodeId) -> Option<NodeId> {
    if layout.facts[node].scroller != Some(node) {
        return layout.facts[node].scroller;
    }
    if layout.style(node).position == layout::Position::Fixed {
        return None;
    }
    layout.facts[layout.nodes[node].parent?].scroller
}

impl ScrollRoom {
    /// Menus are left out, since a box that scrolls only for one was not meant to.
    pub fn of(layout: &Layout) -> Self {
        let mut room = HashMap::<NodeId, f64>::new();
        let mut menu_end = NodeId::ROOT;
        for node in layout.ids() {
            if node >= menu_end && layout.is_overlay(node) && layout.opener_of(node).is_some() {
                menu_end = layout.subtree(node).end;
            }
            let Some(scroller) = scroller_around(layout, node) else { continue };
            let style = layout.style(scroller);
            if node < menu_end && menu_end <= layout.subtree(scroller).end || style.overflow_y != Overflow::Scroll {
                continue;
            }
            let mut end = layout.rect(node).bottom().min(layout.facts[node].own.reach.bottom());
            if layout.nodes[node].parent == Some(scroller) && !layout.is_detached(node) {
                end += layout.style(node).margin.bottom.max(0.0) + style.padding.bottom.max(0.0);
            }
            let most = room.entry(scroller).or_default();
            *most = most.max(end - layout.rect(scroller).bottom());
        }
        Self(room)
    }

    pub fn has_any(&self) -> bool {
        self.0.values().any(|room| *room > 0.0)
    }

    pub fn of_box(&self, scroller: NodeId) -> f64 {
        self.0.get(&scroller).copied().unwrap_or_default()
    }

    /// How far scrolling can raise what `scroller` holds, past something that does not move with it.
    pub fn against(&self, layout: &Layout, scroller: Option<NodeId>, still: NodeId) -> f64 {
        let own = layout.facts[still].scroller;
        let scrollers = std::iter::successors(scroller, |inner| scroller_around(layout, *inner));
        scrollers.take_while(|scroller| Some(*scroller) != own).map(|scroller| self.of_box(scroller)).sum()
    }
}

//! An element's box, and its place in the flow.

use crate::{Display, Layout, Transform};
use protocol::{NodeId, Rect};

impl Layout<'_> {
    pub fn rect(&self, node: NodeId) -> Rect {
        self.nodes[node].rect
    }

    pub fn tag(&self, node: NodeId) -> &str {
        &self.nodes[node].tag
    }

    /// Inside its border and padding.
    pub fn content_box(&self, node: NodeId) -> Rect {
        let (style, Rect { x, y, w, h }) = (self.style(node), self.rect(node));
        let (border, padding) = (style.border.all(), style.padding.all());
        let [top, right, bottom, left] = std::array::from_fn(|side| border[side] + padding[side]);
        Rect { x: x + left, y: y + top, w: w - left - right, h: h - top - bottom }
    }

    pub fn has_text(&self, node: NodeId) -> bool {
        self.facts[node].text_length > 0
    }

    pub fn is_inline(&self, node: NodeId) -> bool {
        matches!(self.style(node).display, Display::Inline | Display::Contents) && !self.is_picture(node)
    }

    pub fn is_flex(&self, node: NodeId) -> bool {
        self.style(node).display.is_flex()
    }

    pub fn is_grid(&self, node: NodeId) -> bool {
        self.style(node).display.is_grid()
    }

    pub fn is_flex_row(&self, node: NodeId) -> bool {
        self.is_flex(node) && self.style(node).flex_direction.is_row()
    }

    /// It takes no room among its siblings.
    pub fn is_detached(&self, node: NodeId) -> bool {
        self.style(node).position.is_detached()
    }

    /// The designer has put it somewhere other than where the flow would.
    pub fn is_moved(&self, node: NodeId) -> bool {
        let style = self.style(node);
        style.position.is_detached() || style.transform != Transform::None || style.is_translated
    }

    /// The children that are shown and take room.
    pub fn items(&self, node: NodeId) -> Vec<NodeId> {
        self.children(node).filter(|child| self.is_shown(*child) && !self.is_detached(*child)).collect()
    }

    /// How many of its items stand in the row of the first.
    pub fn columns(&self, node: NodeId) -> usize {
        let items = self.items(node);
        items.iter().take_while(|item| are_level(self.rect(**item), self.rect(items[0]))).count()
    }

    /// Around all that it draws or holds, which may be less than its box. Nothing if that is nothing.
    pub fn drawn_extent(&self, node: NodeId) -> Option<Rect> {
        let inner =
            self.subtree(node).skip(1).filter(|inner| self.is_shown(*inner) && !self.nodes[*inner].is_ornament());
        let boxes = inner.filter(|inner| self.draws_box(*inner)).map(|inner| self.rect(inner));
        boxes.chain(self.fragments_in(node).iter().map(|fragment| fragment.rect)).reduce(Rect::joined)
    }
}

/// Whether two boxes stand in one row.
pub fn are_level(one: Rect, other: Rect) -> bool {
    one.bottom().min(other.bottom()) - one.y.max(other.y) > one.h.min(other.h) / 2.0
}

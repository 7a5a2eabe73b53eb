//! What is meant to lie over the page. It is told by its markup and its place, never by the names of its classes.

use crate::{Layout, Position};
use protocol::{NodeId, Rect};

const OVERLAY_ROLES: &[&str] = &["dialog", "alertdialog", "menu", "listbox", "tooltip"];
/// A menu or a tooltip starts between these distances from the control that opens it.
const MIN_OPENER_GAP: f64 = -4.0;
const MAX_OPENER_GAP: f64 = 16.0;
/// A scrim covers this much of what it dims.
const MIN_SCRIM_SHARE: f64 = 0.9;

fn hangs_from(rect: Rect, opener: Rect) -> bool {
    let down = (rect.y - opener.bottom()).max(opener.y - rect.bottom());
    let across = (rect.x - opener.right()).max(opener.x - rect.right());
    (MIN_OPENER_GAP..=MAX_OPENER_GAP).contains(&down.max(across)) && down.min(across) < MIN_OPENER_GAP
}

impl Layout<'_> {
    pub(crate) fn lies_over_page(&self, node: NodeId) -> bool {
        if !self.is_detached(node) {
            return false;
        }
        let element = self.node(node);
        element.tag == "dialog"
            || element.has("popover")
            || element.attribute("role").is_some_and(|role| OVERLAY_ROLES.contains(&role))
            || self.opener_of(node).is_some()
            || self.is_scrim(node)
            || self.lies_on_scrim(node)
    }

    /// The control from which a menu or a tooltip hangs.
    pub fn opener_of(&self, node: NodeId) -> Option<NodeId> {
        let is_panel = self.is_surface(node) || self.children(node).any(|child| self.is_surface(child));
        if !self.is_detached(node) || !is_panel || !self.has_text(node) {
            return None;
        }
        let mut near = self.sibling_before(node).into_iter().chain(self.node(node).parent);
        near.find(|other| self.is_control(*other) && hangs_from(self.rect(node), self.rect(*other)))
    }

    /// A translucent layer over the whole of the screen, or of its parent.
    fn is_scrim(&self, node: NodeId) -> bool {
        let style = self.style(node);
        let dimmed = match (style.position, self.node(node).parent) {
            (Position::Fixed, _) => self.viewport,
            (Position::Absolute, Some(parent)) => self.rect(parent),
            _ => return false,
        };
        let colours = style.gradient.iter().flatten().chain([&style.background]);
        let alpha = colours.map(|colour| colour.alpha).fold(0.0, f32::max) * style.opacity;
        let is_translucent = style.has_backdrop_filter || (alpha > 0.0 && alpha < 1.0);
        is_translucent && self.is_drawn(node) && self.rect(node).within(dimmed).area() > dimmed.area() * MIN_SCRIM_SHARE
    }

    /// As a drawer or a dialog does.
    fn lies_on_scrim(&self, node: NodeId) -> bool {
        let parent = self.node(node).parent;
        let mut near = [self.sibling_before(node), self.sibling_after(node), parent].into_iter().flatten();
        self.style(node).position == Position::Fixed
            && near.any(|other| self.is_scrim(other) && self.style(other).position == Position::Fixed)
    }

    pub fn sibling_before(&self, node: NodeId) -> Option<NodeId> {
        let parent = self.node(node).parent?;
        let last_before = protocol::NodeRange { start: parent.next(), end: node }.next_back()?;
        self.lineage(last_before).find(|outer| self.node(*outer).parent == Some(parent))
    }

    pub fn sibling_after(&self, node: NodeId) -> Option<NodeId> {
        let next = self.subtree(node).end;
        if self.has_node(next) && self.node(next).parent == self.node(node).parent { Some(next) } else { None }
    }
}

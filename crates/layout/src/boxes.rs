//! What kind of box an element is, to the eye.

use crate::Layout;
use protocol::Rect;
use styles::Colour;

const MAX_ICON: f64 = 48.0;
const OVERLAY_ROLES: &[&str] = &["dialog", "alertdialog", "menu", "listbox", "tooltip"];
const OVERLAY_WORDS: &[&str] = &["dropdown", "menu", "tooltip", "tip", "popover", "popup", "toast", "modal", "overlay"];

fn differ(one: Colour, other: Colour) -> bool {
    one.bytes().iter().zip(other.bytes()).map(|(one, other)| u32::from(one.abs_diff(other))).sum::<u32>() >= 6
}

impl Layout<'_> {
    pub fn rect(&self, node: usize) -> Rect {
        self.nodes[node].rect
    }

    pub fn tag(&self, node: usize) -> &str {
        &self.nodes[node].tag
    }

    /// Inside its border and padding.
    pub fn content_box(&self, node: usize) -> Rect {
        let (style, Rect { x, y, w, h }) = (self.style(node), self.rect(node));
        let (border, padding) = (style.border.all(), style.padding.all());
        let [top, right, bottom, left] = std::array::from_fn(|side| border[side] + padding[side]);
        Rect { x: x + left, y: y + top, w: w - left - right, h: h - top - bottom }
    }

    /// Whether its edges can be seen: by a fill, a border or a shadow.
    pub fn is_surface(&self, node: usize) -> bool {
        let Some(parent) = self.nodes[node].parent.filter(|_| self.tag(node) != "body") else { return false };
        let look = self.look(node);
        differ(self.facts[node].ground, self.facts[parent].ground)
            || (look.background_image != "none" && !look.background_clip.contains("text"))
            || look.shadow != "none"
            || self.modal == Some(node)
            || self.style(node).drawn_borders().iter().filter(|is_drawn| **is_drawn).count() >= 3
    }

    /// A rounded or framed surface that holds text and has room for more than a label.
    pub fn is_card(&self, node: usize) -> bool {
        let (style, rect) = (self.style(node), self.rect(node));
        let is_framed = style.corners[0] >= 4.0 || style.drawn_borders() == [true; 4];
        is_framed && rect.w >= 120.0 && rect.h >= 72.0 && self.has_text(node) && self.is_surface(node)
    }

    pub fn is_picture(&self, node: usize) -> bool {
        matches!(self.tag(node), "img" | "svg" | "canvas" | "video")
    }

    pub fn is_field(&self, node: usize) -> bool {
        matches!(self.tag(node), "input" | "select" | "textarea")
    }

    /// Small and about square: a picture, a checkbox, a dot or an avatar.
    pub fn is_icon(&self, node: usize) -> bool {
        let Rect { w, h, .. } = self.rect(node);
        let is_mark = self.is_picture(node) || self.is_field(node) || self.is_surface(node);
        w.max(h) <= MAX_ICON && w.max(h) <= w.min(h) * 2.0 && self.facts[node].text_length <= 3 && is_mark
    }

    pub fn has_text(&self, node: usize) -> bool {
        self.facts[node].text_length > 0
    }

    pub fn is_inline(&self, node: usize) -> bool {
        matches!(self.look(node).display.as_str(), "inline" | "contents") && !self.is_picture(node)
    }

    pub fn is_flex(&self, node: usize) -> bool {
        self.look(node).display.ends_with("flex")
    }

    pub fn is_grid(&self, node: usize) -> bool {
        self.look(node).display.ends_with("grid")
    }

    pub fn is_flex_row(&self, node: usize) -> bool {
        self.is_flex(node) && self.look(node).flex_flow.starts_with("row")
    }

    pub fn is_cell(&self, node: usize) -> bool {
        self.look(node).display == "table-cell"
    }

    pub fn is_heading(&self, node: usize) -> bool {
        matches!(self.tag(node), "h1" | "h2" | "h3" | "h4" | "h5" | "h6")
    }

    /// It takes no room among its siblings.
    pub fn is_detached(&self, node: usize) -> bool {
        matches!(self.look(node).position.as_str(), "absolute" | "fixed")
    }

    /// The designer has put it somewhere other than where the flow would.
    pub fn is_moved(&self, node: usize) -> bool {
        let look = self.look(node);
        self.is_detached(node) || look.transform != "none" || look.translate != "none"
    }

    /// It is meant to lie over the page, as a menu is.
    pub fn is_overlay(&self, node: usize) -> bool {
        let element = &self.nodes[node];
        let is_named = element.tag == "dialog"
            || element.has("popover")
            || element.attribute("role").is_some_and(|role| OVERLAY_ROLES.contains(&role))
            || self.is_classed_as(node, OVERLAY_WORDS);
        self.is_detached(node) && is_named
    }

    /// The children that are shown and take room.
    pub fn items(&self, node: usize) -> Vec<usize> {
        self.children(node).filter(|child| self.is_shown(*child) && !self.is_detached(*child)).collect()
    }

    /// Around all that it draws or holds, which may be less than its box. Nothing if that is nothing.
    pub fn drawn_extent(&self, node: usize) -> Option<Rect> {
        let inner = self.subtree(node).skip(1).filter(|inner| self.is_shown(*inner));
        let marks = inner.filter(|inner| self.is_surface(*inner) || self.is_picture(*inner) || self.is_field(*inner));
        marks.map(|mark| self.rect(mark)).chain(self.inks_in(node).iter().map(|ink| ink.rect)).reduce(Rect::joined)
    }
}

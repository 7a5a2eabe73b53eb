//! What each element is, to the eye and to the hand. It is decided here once, for every rule.

use crate::Layout;
use protocol::{NodeId, Rect};
use styles::Colour;

/// The sum of the differences in red, green and blue from which the edge between two fills can be seen.
const MIN_FILL_DIFFERENCE: u32 = 6;
const MAX_ICON_SIDE: f64 = 48.0;
/// Its longer side over its shorter.
const MAX_ICON_RATIO: f64 = 2.0;
const MAX_AVATAR_SIDE: f64 = 96.0;
/// Such as initials, or a count.
const MAX_ICON_LETTERS: u32 = 3;
const MIN_CARD_WIDTH: f64 = 120.0;
const MIN_CARD_HEIGHT: f64 = 72.0;
const MIN_CARD_RADIUS: f64 = 4.0;
/// A link with a box that is higher than this is a tile.
const MAX_BUTTON_HEIGHT: f64 = 64.0;
const MAX_PILL_LETTERS: u32 = 28;
const MIN_PILL_PADDING_BESIDE: f64 = 4.0;
const MAX_PILL_PADDING_ABOVE: f64 = 8.0;
/// How much higher than its letters a pill may be.
const MAX_PILL_SPARE_HEIGHT: f64 = 24.0;

const CONTROL_ROLES: &[&str] =
    &["button", "link", "checkbox", "radio", "switch", "tab", "menuitem", "option", "combobox", "slider", "textbox"];

/// An element may have several, as a card that is a link does. They are listed from the one that says most about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// It is meant to lie over the page, as a menu is.
    Overlay,
    /// An input, a select or a text area.
    Field,
    /// A button, or a link that is drawn as one.
    Button,
    /// Anything that is made to be clicked or typed in.
    Control,
    Heading,
    /// Of a table.
    Cell,
    /// A small circle with a photograph or initials.
    Avatar,
    /// Small and about square: a picture, a checkbox, a dot or an avatar.
    Icon,
    /// An image, a drawing, a canvas or a video.
    Picture,
    /// A rounded surface that fits closely around a short label: a tag, a badge or a small button.
    Pill,
    /// A rounded or framed surface that holds text and has room for more than a label.
    Card,
    /// A surface without text, such as a bar or a dot, or a shape in a drawing.
    Mark,
    /// Its edges can be seen: by a fill, a border or a shadow.
    Surface,
    /// It has words of its own.
    Text,
    /// It has no other role, and only arranges what it holds.
    Container,
}

/// A bit for each role.
#[derive(Clone, Copy, Default)]
pub(crate) struct Roles(u16);

type Test = fn(&Layout, NodeId) -> bool;

/// Each test may ask for the roles above it, of any node.
const TESTS: [(Role, Test); 14] = [
    (Role::Field, |layout, node| matches!(layout.tag(node), "input" | "select" | "textarea")),
    (Role::Picture, |layout, node| matches!(layout.tag(node), "img" | "svg" | "canvas" | "video")),
    (Role::Heading, |layout, node| matches!(layout.tag(node), "h1" | "h2" | "h3" | "h4" | "h5" | "h6")),
    (Role::Cell, |layout, node| layout.style(node).display == crate::Display::TableCell),
    (Role::Text, |layout, node| layout.node(node).text.is_some()),
    (Role::Control, is_control),
    (Role::Surface, is_surface),
    (Role::Overlay, |layout, node| layout.lies_over_page(node)),
    (Role::Mark, is_mark),
    (Role::Card, is_card),
    (Role::Icon, is_icon),
    (Role::Avatar, is_avatar),
    (Role::Button, is_button),
    (Role::Pill, is_pill),
];

fn has_role_among(layout: &Layout, node: NodeId, roles: &[&str]) -> bool {
    layout.node(node).attribute("role").is_some_and(|role| roles.contains(&role))
}

fn is_control(layout: &Layout, node: NodeId) -> bool {
    layout.is_native_control(node) || has_role_among(layout, node, CONTROL_ROLES)
}

fn fills_differ(one: Colour, other: Colour) -> bool {
    let channels = one.bytes().into_iter().zip(other.bytes());
    channels.map(|(one, other)| u32::from(one.abs_diff(other))).sum::<u32>() >= MIN_FILL_DIFFERENCE
}

fn is_surface(layout: &Layout, node: NodeId) -> bool {
    let Some(parent) = layout.node(node).parent else { return false };
    if layout.tag(node) == "body" {
        return false;
    }
    let style = layout.style(node);
    fills_differ(layout.facts[node].ground, layout.facts[parent].ground)
        || (style.has_background_image && !style.background_fills_text)
        || !style.shadows.is_empty()
        || layout.modal == Some(node)
        || style.is_framed()
}

fn is_mark(layout: &Layout, node: NodeId) -> bool {
    layout.node(node).shape.is_some() || (layout.is_surface(node) && !layout.has_text(node))
}

fn is_card(layout: &Layout, node: NodeId) -> bool {
    let style = layout.style(node);
    layout.is_surface(node)
        && layout.has_room_of_card(node)
        && (style.corners[0] >= MIN_CARD_RADIUS || style.drawn_borders() == [true; 4])
}

fn is_icon(layout: &Layout, node: NodeId) -> bool {
    let Rect { w, h, .. } = layout.rect(node);
    layout.draws_box(node)
        && w.max(h) <= MAX_ICON_SIDE
        && w.max(h) <= w.min(h) * MAX_ICON_RATIO
        && layout.facts[node].text_length <= MAX_ICON_LETTERS
}

fn is_avatar(layout: &Layout, node: NodeId) -> bool {
    let Rect { w, h, .. } = layout.rect(node);
    let is_circle = (w - h).abs() < 1.0 && layout.style(node).corners.iter().all(|radius| radius * 2.0 >= w);
    if !is_circle || w > MAX_AVATAR_SIDE {
        return false;
    }
    let is_initials = |words: &str| words.chars().all(char::is_alphabetic);
    let has_initials = layout.is_surface(node)
        && layout.facts[node].text_length <= MAX_ICON_LETTERS
        && layout.node(node).text.as_ref().is_some_and(|text| is_initials(&text.words));
    has_initials || layout.tag(node) == "img"
}

fn is_button(layout: &Layout, node: NodeId) -> bool {
    let element = layout.node(node);
    match element.tag.as_str() {
        "button" => true,
        "input" => matches!(element.attribute("type"), Some("submit" | "button" | "reset")),
        "a" if layout.has_class_ending_in(node, &["button", "btn"]) => true,
        "a" => layout.is_surface(node) && element.rect.h <= MAX_BUTTON_HEIGHT && !layout.is_in_navigation(node),
        _ => element.attribute("role") == Some("button"),
    }
}

fn is_pill(layout: &Layout, node: NodeId) -> bool {
    let style = layout.style(node);
    let is_prose = matches!(layout.tag(node), "code" | "mark" | "kbd" | "td" | "th");
    let is_shaped = layout.is_surface(node) && style.corners[0] > 0.0 && style.padding.left >= MIN_PILL_PADDING_BESIDE;
    if is_prose || !is_shaped || !(1..=MAX_PILL_LETTERS).contains(&layout.facts[node].text_length) {
        return false;
    }
    let fits_closely = |content: Rect| content.h + MAX_PILL_SPARE_HEIGHT > layout.rect(node).h;
    layout.is_inline(node)
        || (style.padding.top <= MAX_PILL_PADDING_ABOVE && layout.drawn_extent(node).is_some_and(fits_closely))
}

impl Layout<'_> {
    pub(crate) fn assign_roles(&mut self) {
        for (role, test) in TESTS {
            for node in self.ids() {
                self.facts[node].roles.0 |= u16::from(test(self, node)) << role as u16;
            }
        }
    }

    pub fn has_role(&self, node: NodeId, role: Role) -> bool {
        let Roles(bits) = self.facts[node].roles;
        if role == Role::Container { bits == 0 } else { bits & (1 << role as u16) != 0 }
    }

    /// Of its roles, the one that says most about it.
    pub fn role(&self, node: NodeId) -> Role {
        let roles = TESTS.into_iter().map(|(role, _)| role).filter(|role| self.has_role(node, *role));
        roles.min_by_key(|role| *role as u16).unwrap_or(Role::Container)
    }

    pub fn is_surface(&self, node: NodeId) -> bool {
        self.has_role(node, Role::Surface)
    }

    pub fn is_card(&self, node: NodeId) -> bool {
        self.has_role(node, Role::Card)
    }

    pub fn is_picture(&self, node: NodeId) -> bool {
        self.has_role(node, Role::Picture)
    }

    pub fn is_field(&self, node: NodeId) -> bool {
        self.has_role(node, Role::Field)
    }

    pub fn is_control(&self, node: NodeId) -> bool {
        self.has_role(node, Role::Control)
    }

    pub fn is_icon(&self, node: NodeId) -> bool {
        self.has_role(node, Role::Icon)
    }

    pub fn is_cell(&self, node: NodeId) -> bool {
        self.has_role(node, Role::Cell)
    }

    pub fn is_heading(&self, node: NodeId) -> bool {
        self.has_role(node, Role::Heading)
    }

    pub fn is_overlay(&self, node: NodeId) -> bool {
        self.has_role(node, Role::Overlay)
    }

    /// Its own box can be seen: it is a surface, a picture or a field.
    pub fn draws_box(&self, node: NodeId) -> bool {
        self.is_surface(node) || self.is_picture(node) || self.is_field(node)
    }

    /// It holds text, and is large enough for more than a label.
    pub fn has_room_of_card(&self, node: NodeId) -> bool {
        let rect = self.rect(node);
        rect.w >= MIN_CARD_WIDTH && rect.h >= MIN_CARD_HEIGHT && self.has_text(node)
    }

    pub fn is_native_control(&self, node: NodeId) -> bool {
        match self.tag(node) {
            "button" | "input" | "select" | "textarea" | "summary" => true,
            "a" => self.node(node).has("href"),
            _ => false,
        }
    }

    pub fn is_in_navigation(&self, node: NodeId) -> bool {
        self.lineage(node).any(|outer| self.tag(outer) == "nav" || has_role_among(self, outer, &["navigation"]))
    }
}

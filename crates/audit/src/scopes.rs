//! Which elements are headings, buttons, cards and the rest, for a check that is about only those.

use layout::{Layout, Role};
use protocol::{NodeId, Scope};

/// It must stay a card when it loses its corners, its border or its shadow.
fn is_card(layout: &Layout, node: NodeId) -> bool {
    let (rect, page) = (layout.rect(node), layout.page);
    let is_region = matches!(layout.tag(node), "html" | "body" | "main" | "nav" | "header" | "footer" | "table" | "tr");
    let touches_edge = rect.x <= page.x || rect.x + rect.w >= page.x + page.w;
    let has_room = layout.has_room_of_card(node) && !layout.is_cell(node);
    has_room
        && !is_region
        && (layout.has_class_ending_in(node, &["card", "panel", "tile"]) || layout.is_surface(node) && !touches_edge)
}

/// The kind of thing that the element itself is.
fn kind_of(layout: &Layout, node: NodeId) -> Option<Scope> {
    let is_box_of_field =
        !matches!(layout.node(node).attribute("type"), Some("checkbox" | "radio" | "range" | "color"));
    Some(match layout.tag(node) {
        _ if layout.has_role(node, Role::Button) => Scope::Button,
        _ if layout.is_field(node) => return is_box_of_field.then_some(Scope::Input),
        _ if layout.is_heading(node) => Scope::Heading,
        "table" | "td" | "th" => Scope::Table,
        "nav" => Scope::Nav,
        "a" if layout.is_in_navigation(node) => Scope::Nav,
        _ if is_card(layout, node) => Scope::Card,
        _ => return None,
    })
}

/// For each node, the scope that it is an element of, and a bit for each scope that it lies in.
pub(crate) struct Scopes(Vec<(Option<Scope>, u8)>);

impl Scopes {
    pub fn of(layout: &Layout) -> Self {
        let mut all = Vec::<(Option<Scope>, u8)>::new();
        for (index, node) in layout.elements() {
            let outer = node.parent.map_or(0, |parent| all[parent].1) & !bit(Scope::Body);
            let is_prose = node.text.is_some() && outer & !bit(Scope::Card) == 0;
            let kind =
                layout.is_shown(index).then(|| kind_of(layout, index).or(is_prose.then_some(Scope::Body))).flatten();
            all.push((kind, outer | kind.map_or(0, bit)));
        }
        Self(all)
    }

    pub fn kind(&self, node: NodeId) -> Option<Scope> {
        self.0[node].0
    }

    pub fn holds(&self, scope: Scope, node: NodeId) -> bool {
        scope.is_page() || node.entry_in(&self.0).is_some_and(|(_, bits)| bits & bit(scope) != 0)
    }
}

fn bit(scope: Scope) -> u8 {
    1 << scope as u8
}

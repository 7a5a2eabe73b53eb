//! Which elements are headings, buttons, cards and the rest, for a check that is about only those.

use layout::Layout;
use protocol::Scope;

fn is_named(layout: &Layout, node: usize, words: &[&str]) -> bool {
    let classes = layout.node(node).attribute("class").unwrap_or_default();
    classes.split_whitespace().any(|class| words.contains(&class.rsplit(['-', '_']).next().unwrap_or(class)))
}

fn is_within(layout: &Layout, node: usize, tag: &str, role: &str) -> bool {
    layout.lineage(node).any(|outer| layout.tag(outer) == tag || layout.node(outer).attribute("role") == Some(role))
}

fn is_button(layout: &Layout, node: usize) -> bool {
    let own = layout.node(node);
    match own.tag.as_str() {
        "button" => true,
        "input" => matches!(own.attribute("type"), Some("submit" | "button" | "reset")),
        "a" if is_named(layout, node, &["button", "btn"]) => true,
        "a" => layout.is_surface(node) && own.rect.h <= 64.0 && !is_within(layout, node, "nav", "navigation"),
        _ => own.attribute("role") == Some("button"),
    }
}

/// It must stay a card when it loses its corners, its border or its shadow.
fn is_card(layout: &Layout, node: usize) -> bool {
    let (rect, page) = (layout.rect(node), layout.page);
    let is_region = matches!(layout.tag(node), "html" | "body" | "main" | "nav" | "header" | "footer" | "table" | "tr");
    let touches_edge = rect.x <= page.x || rect.x + rect.w >= page.x + page.w;
    let has_room = rect.w >= 120.0 && rect.h >= 72.0 && layout.has_text(node) && !layout.is_cell(node);
    has_room
        && !is_region
        && (is_named(layout, node, &["card", "panel", "tile"]) || layout.is_surface(node) && !touches_edge)
}

/// The kind of thing that the element itself is.
fn kind_of(layout: &Layout, node: usize) -> Option<Scope> {
    let is_box_of_field =
        !matches!(layout.node(node).attribute("type"), Some("checkbox" | "radio" | "range" | "color"));
    Some(match layout.tag(node) {
        _ if is_button(layout, node) => Scope::Button,
        _ if layout.is_field(node) => return is_box_of_field.then_some(Scope::Input),
        _ if layout.is_heading(node) => Scope::Heading,
        "table" | "td" | "th" => Scope::Table,
        "nav" => Scope::Nav,
        "a" if is_within(layout, node, "nav", "navigation") => Scope::Nav,
        _ if is_card(layout, node) => Scope::Card,
        _ => return None,
    })
}

/// For each node, the scope that it is an element of, and a bit for each scope that it lies in.
pub(crate) struct Scopes(Vec<(Option<Scope>, u8)>);

impl Scopes {
    pub fn of(layout: &Layout) -> Self {
        let mut all = Vec::<(Option<Scope>, u8)>::new();
        for (index, node) in layout.nodes.iter().enumerate() {
            let outer = node.parent.map_or(0, |parent| all[parent].1) & !bit(Scope::Body);
            let is_prose = node.text.is_some() && outer & !bit(Scope::Card) == 0;
            let kind =
                layout.is_shown(index).then(|| kind_of(layout, index).or(is_prose.then_some(Scope::Body))).flatten();
            all.push((kind, outer | kind.map_or(0, bit)));
        }
        Self(all)
    }

    pub fn kind(&self, node: usize) -> Option<Scope> {
        self.0[node].0
    }

    pub fn holds(&self, scope: Scope, node: usize) -> bool {
        scope.is_page() || self.0.get(node).is_some_and(|(_, bits)| bits & bit(scope) != 0)
    }
}

fn bit(scope: Scope) -> u8 {
    1 << scope as u8
}

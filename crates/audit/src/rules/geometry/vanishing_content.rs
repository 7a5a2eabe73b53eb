//! A menu that a wider screen shows does not vanish with nothing in its place.

use super::only_in_a_sweep;
use crate::{
    comparing::OtherWidth,
    fault::{Blame, Fault},
    rule::declare_rule,
    severity::Severity::Warning,
    view::Page,
};
use layout::Layout;
use ports::message;
use protocol::NodeId;
use std::collections::HashSet;

declare_rule! {
    id: "vanishing-content",
    group: Layout,
    severity: Warning,
    title: message!("vanishing-content-title"),
    explanation: message!("vanishing-content-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "vanishing-content.html",
    check: check,
    unmeasured: |page| only_in_a_sweep(page, "vanishing-content"),
}

/// Fewer links are not a menu.
const MIN_LINKS: usize = 3;
/// A menu lower on the page than this is a footer's or a list's.
const MAX_MENU_TOP: f64 = 240.0;
/// A button with one of these in its name, its id or its classes may open a menu.
const MENU_WORDS: &[&str] = &["menu", "nav", "sidebar", "burger", "drawer", "菜单", "导航"];

fn controls_in(layout: &Layout, holder: NodeId) -> impl Iterator<Item = NodeId> {
    layout.subtree(holder).filter(|node| layout.is_control(*node) && layout.is_shown(*node))
}

fn words_of<'a>(layout: &Layout<'a>, control: NodeId) -> Option<&'a str> {
    layout.subtree(control).find_map(|node| Some(layout.node(node).text.as_ref()?.words.as_str()))
}

fn is_menu(layout: &Layout, node: NodeId) -> bool {
    let is_navigation = layout.tag(node) == "nav" || layout.node(node).attribute("role") == Some("navigation");
    is_navigation && layout.is_shown(node) && layout.rect(node).y <= MAX_MENU_TOP
}

/// A control that only this view has, or one that says so.
fn may_open_menu(page: &Page, control: NodeId, wide: &OtherWidth) -> bool {
    let layout = page.layout;
    let names = ["aria-label", "id", "class"].map(|name| layout.node(control).attribute(name).unwrap_or_default());
    let names = format!("{} {}", names.join(" "), words_of(layout, control).unwrap_or_default()).to_lowercase();
    wide.shown(page.keys.get(control)).is_none() || MENU_WORDS.iter().any(|word| names.contains(word))
}

/// A link to a section of the page is only a short cut, since scrolling leads there too.
fn leads_elsewhere(layout: &Layout, link: NodeId) -> bool {
    let section = layout.node(link).attribute("href").and_then(|href| href.strip_prefix('#'));
    section.is_none_or(|id| layout.elements().all(|(_, node)| node.attribute("id") != Some(id)))
}

fn lost_menu(page: &Page) -> Option<Fault> {
    let layout = page.layout;
    let wide = page.comparison.wider_than(page.viewport.width).last()?;
    let here: HashSet<_> = layout.ids().map(|node| page.keys.get(node)).collect();
    let lost_links = |menu: NodeId| -> Vec<NodeId> {
        controls_in(&wide.layout, menu).filter(|link| !here.contains(&wide.keys.get(*link))).collect()
    };
    let menus = wide.layout.ids().filter(|node| is_menu(&wide.layout, *node));
    let mut links = menus.map(lost_links).find(|links| links.len() >= MIN_LINKS)?;

    let controls: Vec<_> = layout.shown().filter(|node| layout.is_control(*node)).collect();
    let words_here: HashSet<_> = controls.iter().filter_map(|control| words_of(layout, *control)).collect();
    links.retain(|link| {
        leads_elsewhere(&wide.layout, *link)
            && words_of(&wide.layout, *link).is_none_or(|own| !words_here.contains(own))
    });
    if links.len() < MIN_LINKS || controls.iter().any(|control| may_open_menu(page, *control, wide)) {
        return None;
    }
    let hidden = wide.layout.lineage(links[0]).take_while(|outer| !here.contains(&wide.keys.get(*outer))).last()?;
    let holder = wide.keys.get(wide.layout.node(hidden).parent?);
    let holder = layout.ids().find(|node| page.keys.get(*node) == holder)?;
    let message = message!("vanishing-content-menu", menu = wide.layout.label(hidden), count = links.len());
    let blame = Blame::Declaration(page.sources.of_node(&wide.layout, hidden));
    Some(Fault { blame: Some(blame), ..Warning.at(holder, message) })
}

fn check(page: &Page) -> Vec<Fault> {
    Vec::from_iter(lost_menu(page))
}

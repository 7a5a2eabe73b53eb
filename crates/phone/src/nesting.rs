//! Puts the parts into their surfaces, and into those views of the tree that hold something together.

use crate::{
    area::{Area, px},
    node::{Content, Meaning, Node},
    tree::{Kind, View},
};

/// A part is in a box if this much of it is.
const INSIDE: f32 = 0.8;
/// A part with less than this in a box only touches it.
const TOUCHING: f32 = 0.12;
/// A larger view that takes taps is a backdrop, not a button.
const MAX_BUTTON_SHARE: f32 = 0.3;

const MIN_BUTTON: i32 = px(24);

fn can_hold(node: &Node) -> bool {
    matches!(node.content, Content::Surface(_) | Content::Picture)
}

fn is_box(node: &Node) -> bool {
    matches!(node.content, Content::Surface(_) | Content::Group) || !node.children.is_empty()
}

fn meaning_of(views: &[View], view: &View, whole: Area) -> Meaning {
    let is_small = view.area.share_in(whole) > 0.0 && whole.share_in(view.area) < MAX_BUTTON_SHARE;
    Meaning {
        is_button: view.is_clickable && is_small && matches!(view.kind, Kind::Other | Kind::Image),
        is_list_item: view.parent.is_some_and(|parent| views[parent].kind == Kind::List),
        is_selected: view.is_selected,
        ..Meaning::named(view)
    }
}

fn add_meaning(own: &mut Meaning, outer: Meaning) {
    own.is_button |= outer.is_button;
    own.is_list_item |= outer.is_list_item;
    own.is_selected |= outer.is_selected;
    own.is_disabled |= outer.is_disabled;
    if own.id.is_empty() {
        own.id = outer.id;
    }
    if own.label.is_empty() {
        own.label = outer.label;
    }
}

/// `waiting` are the boxes of the larger surfaces, which a view must not reach out of.
fn gather(free: &mut Vec<Node>, waiting: &[Node], view: &View, mut meaning: Meaning) {
    // A divider at a view's edge lies between it and the next.
    let is_between =
        |node: &Node| matches!(node.content, Content::Divider(_)) && !node.area.overlaps(view.area.grown(0, -px(3)));
    let is_inside = |node: &&Node| node.drawn().share_in(view.area) >= INSIDE && !is_between(node);
    let Some(content) = Area::around(free.iter().filter(is_inside).map(|node| node.area)) else { return };
    let crosses = |area: Area| {
        let cuts = |other: &Node| other.area.share_in(area).max(area.share_in(other.area)) > TOUCHING;
        free.iter().any(|node| !is_inside(&node) && cuts(node) && !matches!(node.content, Content::Divider(_)))
            || waiting.iter().any(|surface| cuts(surface) && area.share_in(surface.area) < INSIDE)
    };
    let holder = waiting.iter().rev().find(|surface| content.share_in(surface.area) >= INSIDE);
    let short = |side: i32| if meaning.is_button { (MIN_BUTTON - side + 1).max(0) / 2 } else { 0 };
    let reach = view.area.grown(short(view.area.width()), short(view.area.height()));
    let own = holder.map_or(reach, |surface| reach.within(surface.area)).with(content);
    let is_roomy = (meaning.is_button || meaning.is_list_item) && !crosses(own);
    if !is_roomy && crosses(content) {
        return;
    }
    let mut inside: Vec<_> = free.extract_if(.., |node| is_inside(&&*node)).collect();
    meaning.is_button &= !inside.iter().flat_map(Node::all).any(Node::is_control);
    let mut area = if is_roomy { own } else { content };
    for line in free.iter().filter(|node| matches!(node.content, Content::Divider(_))).map(|node| node.area) {
        if line.overlaps(area) && line.top >= content.bottom {
            area.bottom = line.top;
        } else if line.overlaps(area) && line.bottom <= content.top {
            area.top = line.bottom;
        }
    }
    if let [only] = &mut inside[..] {
        let fills_it = area.share_in(only.area.grown(px(8), px(8))) > 0.95;
        let has_role = meaning.is_button || meaning.is_list_item;
        if !has_role || is_box(only) && (fills_it || only.is_plain_group()) {
            if has_role && only.is_plain_group() {
                only.area = area;
            }
            add_meaning(&mut only.meaning, meaning);
            return free.append(&mut inside);
        }
    }
    free.push(Node { area, meaning, ..Node::group(inside) });
}

/// The children of the page, in no order.
pub(crate) fn nest(parts: Vec<Node>, views: &[View], whole: Area) -> Vec<Node> {
    let (mut waiting, mut free): (Vec<_>, Vec<_>) = parts.into_iter().partition(can_hold);
    waiting.sort_by_key(|node| -node.area.size());
    let mut groups: Vec<_> = views.iter().rev().filter(|view| !view.area.is_empty()).collect();
    groups.sort_by_key(|view| view.area.size());

    let close = |mut holder: Node, free: &mut Vec<Node>| {
        holder.children = free.extract_if(.., |node| node.drawn().share_in(holder.area) >= INSIDE).collect();
        free.push(holder);
    };
    for view in groups {
        // A surface that is its view's own comes first, even if it is a little larger.
        let size = view.area.grown(px(2), px(2)).size();
        while let Some(holder) = waiting.pop_if(|holder| holder.area.size() <= size) {
            close(holder, &mut free);
        }
        gather(&mut free, &waiting, view, meaning_of(views, view, whole));
    }
    while let Some(holder) = waiting.pop() {
        close(holder, &mut free);
    }
    free
}

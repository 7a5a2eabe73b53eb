//! The elements that play the same part, which an author changes together.

use layout::Layout;
use protocol::NodeId;

/// With more classes than this, an element is styled by utilities, and its first class does not say what it is.
const MAX_NAMING_CLASSES: usize = 3;
/// Peers that are styled by utilities differ in a few of them, such as their colours.
const MIN_SHARE_OF_CLASSES: f64 = 0.6;

fn classes<'a>(layout: &Layout<'a>, node: NodeId) -> Vec<&'a str> {
    layout.node(node).attribute("class").unwrap_or_default().split_whitespace().collect()
}

/// By the two elements alone, wherever they stand.
pub(crate) fn are_alike(layout: &Layout, one: NodeId, other: NodeId) -> bool {
    if one == other {
        return true;
    }
    let is_other_column = layout.is_cell(one) && layout.node(one).nth != layout.node(other).nth;
    if layout.tag(one) != layout.tag(other) || is_other_column || layout.family(one) != layout.family(other) {
        return false;
    }
    if layout.is_grid(one) && layout.is_grid(other) && layout.columns(one) != layout.columns(other) {
        return false;
    }
    let [own, others] = [one, other].map(|node| classes(layout, node));
    let most = own.len().max(others.len());
    if most == 0 {
        let look = |node| (layout.style(node).font_size, layout.style(node).display, layout.has_text(node));
        return look(one) == look(other);
    }
    let shared = own.iter().filter(|class| others.contains(class)).count();
    most <= MAX_NAMING_CLASSES || shared as f64 >= most as f64 * MIN_SHARE_OF_CLASSES
}

/// Those that are like it, and lie in elements that are like those around it. It is one of them.
pub fn peers_of(layout: &Layout, node: NodeId) -> Vec<NodeId> {
    let lineage: Vec<_> = layout.lineage(node).collect();
    let mut peers = vec![NodeId::ROOT];
    for step in lineage.into_iter().rev().skip(1) {
        let children = peers.iter().flat_map(|peer| layout.children(*peer));
        peers = children.filter(|child| are_alike(layout, step, *child)).collect();
    }
    peers
}

/// Whether most of these are like the first or the last, as the tabs of a bar or the cards of a grid are.
pub(crate) fn are_a_set(layout: &Layout, items: &[NodeId]) -> bool {
    let like = |model: &NodeId| items.iter().filter(|item| are_alike(layout, *model, **item)).count();
    let most = items.first().into_iter().chain(items.get(items.len() / 2)).map(like).max().unwrap_or_default();
    most >= 2 && 2 * most > items.len()
}

//! Tells a carousel, a ticker or a rolling word from a box that is too small. They hide their other items on purpose.

use layout::Layout;
use protocol::{NodeId, Rect};

/// A track lies in its window, or in at most this many wrappers there.
const MAX_WRAPPERS: usize = 3;
/// A slide's size differs from that of its window by at most this share.
const SLIDE_SLACK: f64 = 0.05;
/// An arrow or a dot has at most this many letters.
const MAX_PAGER_LETTERS: u32 = 2;

fn in_flow(layout: &Layout, node: NodeId) -> Vec<NodeId> {
    layout.children(node).filter(|child| !layout.is_detached(*child)).collect()
}

/// The like items that stand in the window one after the other.
fn slides_in(layout: &Layout, window: NodeId) -> Option<Vec<NodeId>> {
    let mut items = in_flow(layout, window);
    for _ in 0..MAX_WRAPPERS {
        let mut with_text = items.iter().filter(|item| layout.has_text(**item));
        let (Some(wrapper), None) = (with_text.next(), with_text.next()) else { break };
        items = in_flow(layout, *wrapper);
    }
    let first = *items.first()?;
    items.retain(|item| layout.family(*item) == layout.family(first));
    if items.len() > 1 && !matches!(layout.tag(first), "tr" | "td" | "th") { Some(items) } else { None }
}

/// A ticker holds its items twice, so that it can loop without a gap.
fn loops(layout: &Layout, slides: &[NodeId]) -> bool {
    let words = |slide: NodeId| layout.subtree(slide).filter_map(|node| Some(&layout.nodes[node].text.as_ref()?.words));
    slides[1..].iter().any(|slide| layout.has_text(*slide) && words(*slide).eq(words(slides[0])))
}

/// Two arrows or some dots, in or beside the window.
fn has_pager(layout: &Layout, window: NodeId, slides: &[NodeId]) -> bool {
    let is_arrow = |node: NodeId| layout.is_control(node) && layout.facts[node].text_length <= MAX_PAGER_LETTERS;
    let is_pager = |node: NodeId| layout.children(node).count() > 1 && layout.children(node).all(is_arrow);
    let near = layout.nodes[window].parent.into_iter().chain([window]).flat_map(|outer| layout.children(outer));
    let near: Vec<_> = near.filter(|node| layout.are_apart(*node, slides[0]) && !slides.contains(node)).collect();
    near.iter().filter(|node| is_arrow(**node)).count() > 1
        || near.iter().any(|node| is_pager(*node) || layout.children(*node).any(is_pager))
}

pub(super) fn is_carousel(layout: &Layout, window: NodeId, is_sideways: bool) -> bool {
    let Some(slides) = slides_in(layout, window) else { return false };
    let [first, second] = [slides[0], slides[1]].map(|slide| layout.rect(slide));
    if is_sideways && first.x == second.x {
        return false;
    }
    let size = |rect: Rect| if is_sideways { rect.w } else { rect.h };
    let room = size(layout.content_box(window));
    let shows_one_at_a_time = slides.iter().all(|slide| (size(layout.rect(*slide)) - room).abs() <= room * SLIDE_SLACK);
    // Two lines in a box for one are not a rolling word.
    let is_series = is_sideways || slides.len() > 2;
    (shows_one_at_a_time && is_series) || loops(layout, &slides) || (is_sideways && has_pager(layout, window, &slides))
}

//! Neighbours share an edge or clearly do not. A few pixels look like a slip.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Layout, Length};
use ports::message;
use protocol::NodeId;

declare_rule! {
    id: "near-miss",
    group: Layout,
    severity: Warning,
    title: message!("near-miss-title"),
    explanation: message!("near-miss-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "near-miss.html",
    check: check,
}

/// The edges of narrower boxes are not followed down the page.
const MIN_BLOCK_WIDTH: f64 = 200.0;
/// Controls that are further apart do not form a row.
const MAX_CONTROL_GAP: f64 = 24.0;

/// How far the sides of a box are from those of the box above it, if the two are about as wide.
fn off_edge(page: &Page, above: NodeId, node: NodeId) -> Option<f64> {
    let layout = page.layout;
    let [a, b] = [above, node].map(|node| layout.rect(node));
    let is_as_wide = a.w.min(b.w) >= MIN_BLOCK_WIDTH && (a.w - b.w).abs() <= 2.0 * page.tolerances().max_near_miss;
    let is_sized_by_text = layout.is_control(node)
        || page.tolerances().are_same(a.x, b.x) && layout.style(node).width != Length::Percent(100.0);
    if b.y < a.bottom() || !is_as_wide || is_sized_by_text {
        return None;
    }
    Some((a.x - b.x).abs().max((a.right() - b.right()).abs()))
}

/// How much the height of a control differs from that of the control beside it.
fn off_height(page: &Page, before: NodeId, node: NodeId) -> Option<f64> {
    let layout = page.layout;
    let [a, b] = [before, node].map(|node| layout.rect(node));
    let are_controls = [before, node].iter().all(|node| layout.is_control(*node) && !layout.is_icon(*node));
    if !are_controls || !(0.0..=MAX_CONTROL_GAP).contains(&(b.x - a.right())) || b.y >= a.centre().1 {
        return None;
    }
    Some((a.h - b.h).abs())
}

/// A shadow alone draws no edge that could be seen to miss another.
fn has_sharp_edges(layout: &Layout, node: NodeId) -> bool {
    let style = layout.style(node);
    layout.is_surface(node) && (style.background.alpha > 0.0 || style.has_background_image || style.is_framed())
}

fn fault(page: &Page, before: NodeId, node: NodeId) -> Option<Fault> {
    let (offset, message, declarations) = if let Some(offset) = off_edge(page, before, node) {
        let declarations = "box-sizing: border-box; width: 100%; margin-inline: 0".to_owned();
        (offset, message!("near-miss-edge", offset = offset.round()), declarations)
    } else {
        let offset = off_height(page, before, node)?;
        let height = page.layout.rect(before).h.max(page.layout.rect(node).h).round();
        (
            offset,
            message!("near-miss-height", offset = offset.round()),
            format!("box-sizing: border-box; height: {height}px"),
        )
    };
    if !(page.tolerances().edge_offset..=page.tolerances().max_near_miss).contains(&offset) {
        return None;
    }
    let remedies = [node, before].map(|either| Remedy::of([(either, declarations.as_str())]));
    Some(Warning.at(node, message).caused_by(pattern(page.layout, node)).reading(offset.round(), 0.0).trying(remedies))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let among = |parent: NodeId| {
        let mut boxes = layout.items(parent);
        boxes.retain(|item| has_sharp_edges(layout, *item) && !layout.is_moved(*item) && !layout.is_inline(*item));
        boxes.windows(2).filter_map(|pair| fault(page, pair[0], pair[1])).collect::<Vec<_>>()
    };
    layout.shown().flat_map(among).collect()
}

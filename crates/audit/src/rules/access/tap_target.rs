//! On a touch screen, a control is at least 24 px each way or has room around it, as WCAG 2.2 asks in 2.5.8.

use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Bands, Display, Layout};
use ports::message;
use protocol::{Device, NodeId, Rect};

declare_rule! {
    id: "tap-target",
    group: Access,
    severity: Warning,
    title: message!("tap-target-title"),
    explanation: message!("tap-target-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "tap-target.html",
    check: check,
}

/// Circles that touch do not meet, though the browser rounds their places.
const SUBPIXEL: f64 = 0.1;

/// An inline link is as large as the picture that it wraps.
fn extent(layout: &Layout, node: NodeId) -> Rect {
    let parts = layout.subtree(node).filter(|part| layout.is_visible(*part));
    parts.map(|part| layout.rect(part)).fold(layout.rect(node), Rect::joined)
}

fn is_exempt(layout: &Layout, node: NodeId) -> bool {
    let element = &layout.nodes[node];
    let is_in_sentence = layout.style(node).display == Display::Inline
        && element.parent.is_some_and(|parent| layout.nodes[parent].text.is_some());
    // Its label is a target too, and a stretched pseudo-element may be.
    is_in_sentence
        || element.has_painted_pseudo
        || (matches!(element.attribute("type"), Some("checkbox" | "radio")) && element.is_named)
}

fn is_undersized(rect: Rect, limit: f64) -> bool {
    rect.w.min(rect.h).round() < limit
}

/// Whether a circle of the least size on its centre meets another control, or the circle of another small one.
fn is_crowded(page: &Page, (node, rect): (NodeId, Rect), controls: &Bands<(NodeId, Rect)>) -> bool {
    let layout = page.layout;
    let size = page.tolerances().min_tap_target;
    let (x, y) = rect.centre();
    let is_nearer = |(other_x, other_y): (f64, f64), least: f64| (other_x - x).hypot(other_y - y) < least - SUBPIXEL;
    controls.meeting(Rect { x, y, w: 0.0, h: 0.0 }.grown(size)).any(|(other, rect)| {
        let nearest = (x.max(rect.x).min(rect.right()), y.max(rect.y).min(rect.bottom()));
        let meets = is_nearer(nearest, size / 2.0) || (is_undersized(rect, size) && is_nearer(rect.centre(), size));
        let stays_beside = layout.facts[other].layer == layout.facts[node].layer;
        meets && stays_beside && layout.are_apart(other, node) && !layout.has_overlay_between(other, node)
    })
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    if layout.device == Device::Desktop {
        return vec![];
    }
    let limit = page.tolerances().min_tap_target;
    let nodes = layout.seen().map(|(node, _)| node).filter(|node| layout.is_control(*node));
    let mut controls: Vec<_> = nodes.map(|node| (node, extent(layout, node))).collect();
    controls.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
    let by_place: Bands<_> = controls.iter().map(|control| (control.1, *control)).collect();
    let fault = |(node, rect): (NodeId, Rect)| {
        let [w, h] = [rect.w.round(), rect.h.round()];
        if !is_undersized(rect, limit) || is_exempt(layout, node) || !is_crowded(page, (node, rect), &by_place) {
            return None;
        }
        let message = message!("tap-target-px-too-small-pad", w, h, limit);
        let size = format!("min-width: {limit}px; min-height: {limit}px");
        let remedy = Remedy::of([(node, format!("display: inline-flex; align-items: center; {size}"))]);
        let remedies = [Remedy::of([(node, size)]), remedy];
        Some(Warning.at(node, message).caused_by(layout.kind(node)).reading(w.min(h), limit).trying(remedies))
    };
    controls.into_iter().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    fn link(y: f64) -> Element {
        tag("a").with("href", "#").saying("Link").at(0.0, y, 80.0, 16.0)
    }

    fn button(x: f64, y: f64, side: f64) -> Element {
        tag("button").saying("Go").at(x, y, side, side)
    }

    #[test]
    fn a_small_control_passes_if_its_circle_meets_no_other_circle_or_control() {
        page([button(0.0, 0.0, 16.0)]).passes();
        for (x, y, side) in [(24.0, 0.0, 16.0), (17.0, 17.0, 16.0), (20.0, 0.0, 44.0), (17.0, 17.0, 44.0)] {
            page([tag("p").child(button(0.0, 0.0, 16.0)).child(button(x, y, side))]).passes();
        }
    }

    #[test]
    fn passes() {
        page([tag("button").saying("Go").at(0.0, 0.0, 24.0, 24.0), link(0.0)]).passes();
        page([text("See", "").child(link(0.0).styled("display: inline")).child(link(16.0).styled("display: inline"))])
            .passes();
    }

    #[test]
    fn fails() {
        page([tag("p").child(button(0.0, 0.0, 16.0)).child(button(23.0, 0.0, 16.0))]).fails("tap-target", "16 × 16 px");
        page([tag("p").child(button(0.0, 0.0, 16.0)).child(button(19.0, 0.0, 44.0))]).fails("tap-target", "16 × 16 px");
        page([tag("nav").child(link(0.0)).child(link(17.0))]).fails("tap-target", "+1 like it");
    }
}

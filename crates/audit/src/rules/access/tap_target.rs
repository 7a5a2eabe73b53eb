//! On a touch screen, a control is at least 24 px each way, as WCAG 2.2 asks.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Warning, view::Page};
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

/// Whether another control lies where this one would be if it were large enough.
fn is_crowded(page: &Page, (node, rect): (NodeId, Rect), controls: &Bands<(NodeId, Rect)>) -> bool {
    let size = page.tolerances().min_tap_target;
    let (x, y) = rect.centre();
    let room = rect.joined(Rect { x: x - size / 2.0, y: y - size / 2.0, w: size, h: size });
    controls.meeting(room).any(|(other, rect)| {
        !page.layout.subtree(other).contains(&node) && room.within(rect).area() > page.tolerances().rounding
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
        // A wide link with room around it is easy enough to hit.
        let is_hard_to_hit = w.min(h) < limit && (w.max(h) < limit || is_crowded(page, (node, rect), &by_place));
        if !is_hard_to_hit || is_exempt(layout, node) {
            return None;
        }
        let message = message!("tap-target-px-too-small-pad", w, h, limit);
        Some(Warning.at(node, message).caused_by(layout.kind(node)).reading(w.min(h), limit))
    };
    controls.into_iter().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    fn link(y: f64) -> Element {
        tag("a").with("href", "#").saying("Link").at(0.0, y, 80.0, 16.0)
    }

    #[test]
    fn passes() {
        page([tag("button").saying("Go").at(0.0, 0.0, 24.0, 24.0), link(0.0)]).passes();
        page([text("See", "").child(link(0.0).styled("display: inline")).child(link(16.0).styled("display: inline"))])
            .passes();
    }

    #[test]
    fn fails() {
        page([tag("button").saying("Go").at(0.0, 0.0, 16.0, 16.0)]).fails("tap-target", "16 × 16 px");
        page([tag("nav").child(link(0.0)).child(link(17.0))]).fails("tap-target", "+1 like it");
    }
}

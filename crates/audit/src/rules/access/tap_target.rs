//! On a touch screen, a control is at least 24 px each way, as WCAG 2.2 asks.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::Layout;
use ports::message;
use protocol::{Device, Rect};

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
fn extent(layout: &Layout, node: usize) -> Rect {
    layout
        .subtree(node)
        .filter(|part| layout.is_visible(*part))
        .map(|part| layout.nodes[part].rect)
        .fold(layout.nodes[node].rect, Rect::joined)
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let limit = page.tolerances().min_tap_target;
    if layout.device == Device::Desktop {
        return vec![];
    }
    let mut controls: Vec<_> = layout
        .seen()
        .filter(|(node, _)| layout.is_control(*node))
        .map(|(node, _)| (node, extent(layout, node)))
        .collect();
    controls.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
    let is_crowded = |position: usize, (node, rect): (usize, Rect)| {
        let (x, y) = rect.centre();
        let room = rect.joined(Rect { x: x - limit / 2.0, y: y - limit / 2.0, w: limit, h: limit });
        let near = &controls[position.saturating_sub(30)..controls.len().min(position + 30)];
        near.iter().any(|(other, rect)| !layout.subtree(*other).contains(&node) && room.within(*rect).area() > 1.0)
    };
    let is_exempt = |node: usize| {
        let element = &layout.nodes[node];
        let is_in_sentence = layout.look(node).display == "inline"
            && element.parent.is_some_and(|parent| layout.nodes[parent].text.is_some());
        // Its label is a target too, and a stretched pseudo-element may be.
        is_in_sentence
            || element.has_painted_pseudo
            || (matches!(element.attribute("type"), Some("checkbox" | "radio")) && element.is_named)
    };
    let fault = |(position, &(node, rect)): (usize, &(usize, Rect))| {
        let (short, long) = (rect.w.min(rect.h).round(), rect.w.max(rect.h).round());
        // A wide link with room around it is easy enough to hit.
        (short < limit && !is_exempt(node) && (long < limit || is_crowded(position, (node, rect)))).then(|| {
            let message = message!("tap-target-px-too-small-pad", w = rect.w.round(), h = rect.h.round(), limit);
            Warning.at(node, message).caused_by(layout.kind(node)).reading(short, limit)
        })
    };
    controls.iter().enumerate().filter_map(fault).collect()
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

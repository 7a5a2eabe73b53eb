//! Content comes into view: it neither stays under a fixed bar nor stays transparent.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{Ink, Layout};
use ports::message;
use protocol::Rect;

declare_rule! {
    id: "hidden-content",
    group: Layout,
    severity: Error,
    title: message!("hidden-content-title"),
    explanation: message!("hidden-content-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "hidden-content.html",
    check: check,
}

/// Smaller things are hidden until a hover.
const LEAST_SECTION: Rect = Rect { x: 0.0, y: 0.0, w: 160.0, h: 48.0 };

fn under_bar(layout: &Layout, bar: usize) -> Option<Fault> {
    let (rect, screen) = (layout.rect(bar), layout.viewport);
    let is_at_bottom = rect.centre().1 > screen.centre().1;
    // Where the bar lies once the page is scrolled as far as it goes towards it.
    let shift = if is_at_bottom { layout.page.bottom() - screen.bottom() } else { -screen.y };
    let end = Rect { y: rect.y + shift, ..rect };
    let is_under = |ink: &&Ink| {
        let (facts, shared) = (layout.facts[ink.node], ink.rect.within(end));
        facts.layer.is_none()
            && facts.scroller.is_none_or(|scroller| !scrolls_down(layout, scroller))
            && shared.h > ink.rect.h * 0.3
            && shared.w > 8.0
    };
    let ink = layout.inks().iter().filter(is_under).find(|ink| layout.paints_over_text(bar, ink.node))?;
    let room = if is_at_bottom { screen.bottom() - rect.y } else { rect.bottom() - screen.y }.ceil();
    let padding = format!("padding-{}: {room}px", if is_at_bottom { "bottom" } else { "top" });
    let body = layout.lineage(ink.node).find(|outer| layout.tag(*outer) == "body")?;
    let fault = Error.at(ink.node, message!("hidden-content-bar", bar = layout.name(bar)));
    Some(fault.blaming(bar, "position").trying([Remedy::of([(body, padding)])]))
}

fn scrolls_down(layout: &Layout, scroller: usize) -> bool {
    layout.children(scroller).any(|child| layout.rect(child).bottom() > layout.rect(scroller).bottom() + 2.0)
}

fn never_shown(layout: &Layout, node: usize) -> Option<Fault> {
    let (rect, parent) = (layout.rect(node), layout.nodes[node].parent?);
    let is_section = rect.w >= LEAST_SECTION.w && rect.h >= LEAST_SECTION.h && layout.facts[node].text_length >= 16;
    let is_waiting =
        layout.look(node).opacity == "0" && layout.is_drawn(parent) && layout.is_in_front(node) && is_section;
    // A slide that waits behind another leaves no hole.
    let has_stand_in = || {
        layout
            .children(parent)
            .any(|other| layout.is_shown(other) && layout.rect(other).within(rect).area() > rect.area() / 2.0)
    };
    (is_waiting && !layout.is_detached(node) && !layout.facts[node].is_decorative && !has_stand_in()).then(|| {
        Error.at(node, message!("hidden-content-transparent")).caused_by(pattern(layout, node)).blaming(node, "opacity")
    })
}

fn check(page: &Page) -> Vec<Fault> {
    let (layout, screen) = (page.layout, page.layout.viewport);
    let is_bar = |node: &usize| {
        let rect = layout.rect(*node);
        let is_wide = rect.w >= (screen.w * 0.5).min(360.0) && rect.h < screen.h * 0.3;
        layout.look(*node).position == "fixed"
            && layout.background(*node).alpha > 0.7
            && is_wide
            && !layout.is_overlay(*node)
    };
    let bars = layout.shown().filter(is_bar).filter_map(|bar| under_bar(layout, bar));
    bars.chain((0..layout.nodes.len()).filter_map(|node| never_shown(layout, node))).collect()
}

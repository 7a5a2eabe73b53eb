//! Content comes into view: it neither stays under a fixed bar nor stays transparent.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{Layout, Position, TextFragment};
use ports::{Message, message};
use protocol::{Capture, NodeId, Rect};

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

/// Smaller things, and those with less text, are hidden until a hover.
const MIN_SECTION: Rect = Rect { x: 0.0, y: 0.0, w: 160.0, h: 48.0 };
const MIN_SECTION_LETTERS: u32 = 16;
/// A bar has this width or half of the screen's, and at most this share of its height.
const BAR_WIDTH: f64 = 360.0;
const MAX_BAR_SHARE: f64 = 0.3;
/// Text cannot be read through a bar with more alpha than this.
const MIN_BAR_ALPHA: f32 = 0.7;

fn is_bar(layout: &Layout, node: NodeId) -> bool {
    let rect = layout.rect(node);
    let screen = layout.viewport;
    layout.style(node).position == Position::Fixed
        && layout.background(node).alpha > MIN_BAR_ALPHA
        && rect.w >= BAR_WIDTH.min(screen.w / 2.0)
        && rect.h < screen.h * MAX_BAR_SHARE
        && !layout.is_overlay(node)
}

fn is_at_bottom(layout: &Layout, bar: NodeId) -> bool {
    layout.rect(bar).centre().1 > layout.viewport.centre().1
}

fn scrolls_down(page: &Page, scroller: NodeId) -> bool {
    let end = page.layout.rect(scroller).bottom() + page.tolerances().box_overlap;
    page.layout.children(scroller).any(|child| page.layout.rect(child).bottom() > end)
}

/// The first text that is still under the bar once the page is scrolled as far as it goes towards it.
fn text_under(page: &Page, bar: NodeId) -> Option<NodeId> {
    let layout = page.layout;
    let screen = layout.viewport;
    let shift = if is_at_bottom(layout, bar) { layout.page.bottom() - screen.bottom() } else { -screen.y };
    let end = Rect { y: layout.rect(bar).y + shift, ..layout.rect(bar) };
    let is_under = |fragment: &&TextFragment| {
        let facts = layout.facts[fragment.node];
        let shared = fragment.rect.within(end);
        shared.h > fragment.rect.h * page.tolerances().covered_height
            && shared.w > page.tolerances().box_overlap
            && facts.layer.is_none()
            && facts.scroller.is_none_or(|scroller| !scrolls_down(page, scroller))
            && layout.paints_over_text(bar, fragment.node)
    };
    layout.fragments().iter().find(is_under).map(|fragment| fragment.node)
}

fn room_for(layout: &Layout, bar: NodeId) -> String {
    if is_at_bottom(layout, bar) {
        format!("padding-bottom: {}px", (layout.viewport.bottom() - layout.rect(bar).y).ceil())
    } else {
        format!("padding-top: {}px", (layout.rect(bar).bottom() - layout.viewport.y).ceil())
    }
}

fn under_bar(page: &Page, bar: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let text = text_under(page, bar)?;
    let body = layout.lineage(text).find(|outer| layout.tag(*outer) == "body")?;
    let fault = Error.at(text, message!("hidden-content-bar", bar = layout.name(bar)));
    Some(fault.blaming(bar, "position").trying([Remedy::of([(body, room_for(layout, bar))])]))
}

fn is_never_shown(layout: &Layout, node: NodeId) -> bool {
    let Some(parent) = layout.nodes[node].parent else { return false };
    let rect = layout.rect(node);
    let facts = layout.facts[node];
    let is_section = rect.w >= MIN_SECTION.w && rect.h >= MIN_SECTION.h && facts.text_length >= MIN_SECTION_LETTERS;
    let is_transparent = layout.style(node).opacity == 0.0 && layout.is_drawn(parent) && layout.is_in_front(node);
    // A slide that waits behind another leaves no hole.
    let stands_in =
        |other: NodeId| layout.is_shown(other) && layout.rect(other).within(rect).area() > rect.area() / 2.0;
    is_section
        && is_transparent
        && !layout.is_detached(node)
        && !facts.is_decorative
        && !layout.children(parent).any(stands_in)
}

/// Why content that appears on scrolling may have stayed transparent only for the audit.
fn why_not_revealed(page: &Page, node: NodeId) -> Option<Message> {
    if page.layout.rect(node).y > page.layout.viewport.h * Capture::SCROLLED_SCREENS {
        return Some(message!("unmeasured-not-scrolled-to", screens = Capture::SCROLLED_SCREENS));
    }
    page.missing_script()
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let covered = layout.shown().filter(|node| is_bar(layout, *node)).filter_map(|bar| under_bar(page, bar));
    let transparent = layout.ids().filter(|node| is_never_shown(layout, *node)).map(|node| {
        Error
            .at(node, message!("hidden-content-transparent"))
            .caused_by(pattern(layout, node))
            .blaming(node, "opacity")
            .doubted(why_not_revealed(page, node))
    });
    covered.chain(transparent).collect()
}

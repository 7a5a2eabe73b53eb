//! Content comes into view: it neither stays under a fixed bar nor stays transparent.

use super::{
    legibility::is_for_reading,
    pattern,
    scrolling::{ScrollRoom, scroller_around},
};
use crate::{
    fault::Fault,
    remedy::{Remedy, spacing},
    rule::declare_rule,
    severity::Severity::Error,
    view::Page,
};
use layout::{Layout, Position};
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
/// Text is hard to read through a fill with more alpha than this.
const MIN_BAR_ALPHA: f32 = 0.3;
/// With more of its height hidden, a control is hard to see and to hit.
const MAX_HIDDEN_OF_CONTROL: f64 = 0.5;
/// A sidebar has at least this share of the screen's height, and at most this share of its width.
const SIDEBAR_SHARE: f64 = 0.9;

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Top,
    Bottom,
    Side,
}

/// A box that stays where it is while the content scrolls beneath it.
struct Bar {
    node: NodeId,
    edge: Edge,
    /// Otherwise it is placed over a box that scrolls.
    is_fixed: bool,
}

fn veils(layout: &Layout, node: NodeId) -> bool {
    let style = layout.style(node);
    let mut colours = style.gradient.iter().flatten().chain([&style.background]);
    style.has_backdrop_filter || colours.any(|colour| colour.alpha * layout.facts[node].opacity > MIN_BAR_ALPHA)
}

impl Bar {
    fn of(page: &Page, node: NodeId) -> Option<Self> {
        let layout = page.layout;
        let parent = layout.nodes[node].parent?;
        let placed = if layout.is_detached(node) { node } else { parent };
        if !layout.is_detached(placed) || !veils(layout, node) || (placed != node && veils(layout, placed)) {
            return None;
        }
        if layout.lineage(node).any(|outer| layout.is_overlay(outer)) {
            return None;
        }
        let is_fixed = layout.style(placed).position == Position::Fixed;
        let frame = if is_fixed { layout.viewport } else { layout.rect(layout.nodes[placed].parent?) };
        let rect = layout.rect(node);
        let is_flush = |one: f64, other: f64| page.tolerances().are_same(one, other);
        if is_fixed && rect.h >= frame.h * SIDEBAR_SHARE && rect.w < frame.w * SIDEBAR_SHARE {
            // A drawer that was opened over the page lifts itself with a shadow.
            let is_drawer = layout.style(node).shadows.iter().any(|shadow| shadow.is_cast());
            let is_sidebar = is_flush(rect.x, frame.x) && layout.has_text(node) && !is_drawer;
            return if is_sidebar { Some(Self { node, edge: Edge::Side, is_fixed }) } else { None };
        }
        // A message that floats has nothing to press but its cross, and goes away.
        let controls: Vec<_> = layout.subtree(node).filter(|inner| layout.is_control(*inner)).collect();
        let has_actions = controls.len() > 1 || controls.iter().any(|control| layout.facts[*control].text_length > 1);
        let is_toast = !is_flush(rect.y, frame.y) && !is_flush(rect.bottom(), frame.bottom()) && !has_actions;
        let has_shape = rect.w >= BAR_WIDTH.min(frame.w / 2.0) && rect.h < frame.h * MAX_BAR_SHARE;
        let is_bare_fade =
            !layout.has_text(node) && layout.children(node).next().is_none() && layout.style(node).gradient.is_some();
        if !has_shape || is_toast || is_bare_fade {
            return None;
        }
        let edge = if rect.centre().1 > frame.centre().1 { Edge::Bottom } else { Edge::Top };
        Some(Self { node, edge, is_fixed })
    }

    /// How far the content rises when all is scrolled as far as it goes towards the bar. Nothing if that is not known.
    fn rise(&self, page: &Page, room: &ScrollRoom, node: NodeId) -> Option<f64> {
        let layout = page.layout;
        let facts = layout.facts[node];
        if facts.layer.is_some_and(|layer| !layout.subtree(layer).contains(&self.node)) {
            return None;
        }
        let in_boxes = room.against(layout, facts.scroller, self.node);
        if !self.is_fixed && in_boxes <= page.tolerances().box_overlap {
            return None;
        }
        let moves_with_page = self.is_fixed && facts.layer.is_none();
        let is_scrolled = |scroller: NodeId| {
            layout.children(scroller).next().is_some_and(|first| layout.rect(first).y < layout.rect(scroller).y)
        };
        match self.edge {
            Edge::Bottom if moves_with_page => Some(in_boxes + layout.page.bottom() - layout.viewport.bottom()),
            Edge::Bottom => Some(in_boxes),
            Edge::Top if facts.scroller.is_some_and(is_scrolled) => None,
            Edge::Top if moves_with_page => Some(-layout.viewport.y),
            Edge::Top | Edge::Side => Some(0.0),
        }
    }

    /// `share` is how much of its height may be hidden.
    fn hides(&self, page: &Page, room: &ScrollRoom, (node, rect): (NodeId, Rect), share: f64) -> bool {
        let layout = page.layout;
        let Some(rise) = self.rise(page, room, node) else { return false };
        let shared = Rect { y: rect.y - rise, ..rect }.within(layout.rect(self.node));
        shared.h > rect.h * share
            && shared.w > page.tolerances().box_overlap
            && layout.are_apart(self.node, node)
            && layout.paints_over_text(self.node, node)
    }

    fn remedy(&self, layout: &Layout, node: NodeId) -> Remedy {
        let rect = layout.rect(self.node);
        let scrollers = std::iter::successors(layout.facts[node].scroller, |inner| scroller_around(layout, *inner));
        let (holder, frame) = match scrollers.last() {
            Some(scroller) if layout.page.h <= layout.viewport.h || !self.is_fixed => (scroller, layout.rect(scroller)),
            _ => (layout.body(), layout.viewport),
        };
        let padding = match self.edge {
            Edge::Bottom => format!("padding-bottom: {}", spacing(frame.bottom() - rect.y)),
            Edge::Top => format!("padding-top: {}", spacing(rect.bottom() - frame.y)),
            Edge::Side => format!("padding-left: {}", spacing(rect.right() - frame.x)),
        };
        Remedy::of([(holder, padding)]).scoped()
    }

    fn faults(&self, page: &Page, room: &ScrollRoom) -> Vec<Fault> {
        let layout = page.layout;
        if !self.is_fixed && !room.has_any() {
            return vec![];
        }
        let texts = layout.fragments().iter().map(|fragment| (fragment.node, fragment.rect));
        let texts = texts.filter(|text| self.hides(page, room, *text, page.tolerances().covered_height));
        let mut hidden: Vec<_> = texts.map(|(node, _)| node).filter(|node| is_for_reading(page, *node)).collect();
        hidden.dedup();
        // A control with a label is hidden when its label is.
        let controls = layout.shown().filter(|node| layout.is_control(*node) && layout.fragments_in(*node).is_empty());
        hidden
            .extend(controls.filter(|node| self.hides(page, room, (*node, layout.rect(*node)), MAX_HIDDEN_OF_CONTROL)));
        let message = message!("hidden-content-bar", bar = layout.name(self.node));
        let fault = |node: NodeId| {
            let fault = Error.at(node, message.clone()).caused_by(format!("bar {}", self.node));
            fault.blaming(self.node, "position").trying([self.remedy(layout, node)])
        };
        hidden.into_iter().map(fault).collect()
    }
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
    let room = ScrollRoom::of(layout);
    let covered = layout.shown().filter_map(|node| Bar::of(page, node)).flat_map(|bar| bar.faults(page, &room));
    let transparent = layout.ids().filter(|node| is_never_shown(layout, *node)).map(|node| {
        Error
            .at(node, message!("hidden-content-transparent"))
            .caused_by(pattern(layout, node))
            .blaming(node, "opacity")
            .doubted(why_not_revealed(page, node))
    });
    covered.chain(transparent).collect()
}

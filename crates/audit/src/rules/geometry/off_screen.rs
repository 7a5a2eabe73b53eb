//! What a wider screen shows whole is not pushed past an edge, from where no scrolling brings it back.

use super::{MAX_LOGO_HEIGHT, carousels::is_carousel, only_in_a_sweep, pattern};
use crate::{
    comparing::OtherWidth,
    fault::Fault,
    rule::declare_rule,
    severity::Severity::{Error, Warning},
    view::Page,
};
use layout::{Layout, Overflow, Transform, is_more_than_hairline};
use ports::message;
use protocol::NodeId;

declare_rule! {
    id: "off-screen",
    group: Layout,
    severity: Error,
    title: message!("off-screen-title"),
    explanation: message!("off-screen-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "off-screen.html",
    check: check,
    unmeasured: |page| only_in_a_sweep(page, "off-screen"),
}

/// A scroller that is this wide, as a share of the screen, is a section of the page.
const MIN_SECTION_SHARE: f64 = 0.9;

/// How many pixels of it lie beyond the left or the right end of where a user can get to.
fn lost_of(layout: &Layout, node: NodeId) -> f64 {
    let (rect, reach) = (layout.rect(node), layout.facts[node].own.reach);
    (reach.x - rect.x).max(rect.right() - reach.right()).min(rect.w)
}

fn is_wanted_whole(layout: &Layout, node: NodeId) -> bool {
    let is_logo = layout.tag(node) == "img"
        && layout.node(node).attribute("alt") != Some("")
        && layout.rect(node).h <= MAX_LOGO_HEIGHT;
    let is_lost_text = layout.node(node).text.is_some() && !layout.is_visible(node);
    let is_linked_picture =
        !layout.has_text(node) && layout.subtree(node).any(|inner| layout.rect(inner).h > MAX_LOGO_HEIGHT);
    ((layout.is_control(node) && !is_linked_picture) || is_logo || is_lost_text)
        && layout.is_drawn(node)
        && layout.is_in_front(node)
        && is_more_than_hairline(layout.rect(node))
        && !layout.facts[node].is_decorative
}

/// A slide waits beside the screen, and a drawer is put there by a style that the wider screen lacks.
fn is_put_aside(page: &Page, node: NodeId, wider: &OtherWidth) -> bool {
    let layout = page.layout;
    layout.lineage(node).any(|outer| {
        let style = layout.style(outer);
        let is_placed_otherwise = wider.find(page.keys.get(outer)).is_none_or(|there| {
            let other = wider.layout.style(there);
            let is_pulled = style.set_margin.left < 0.0 && style.set_margin.left != other.set_margin.left;
            is_pulled || other.transform != style.transform || other.is_translated != style.is_translated
        });
        let is_out_of_sight = !layout.is_visible(outer) && (layout.is_moved(outer) || layout.rect(outer).w < 1.0);
        let is_track = style.transform == Transform::Shift && layout.rect(outer).w > layout.viewport.w;
        is_placed_otherwise
            || is_out_of_sight
            || is_track
            || (style.overflow_x == Overflow::Hidden && is_carousel(layout, outer, true))
            || style.has_ellipsis
            || layout.node(outer).motion.is_some()
            || layout.node(outer).has("aria-roledescription")
    })
}

/// In a row that a box cuts off even on the widest screen, the items take turns.
fn is_cut_at_every_width(page: &Page, node: NodeId) -> bool {
    let Some(widest) = page.comparison.all().last() else { return false };
    let Some(there) = widest.find(page.keys.get(node)) else { return false };
    let layout = &widest.layout;
    let is_cut = |item: NodeId| layout.is_drawn(item) && lost_of(layout, item) > page.tolerances().box_overlap;
    let has_cut_twin = |own: NodeId, parent: NodeId| {
        layout.children(parent).any(|item| item != own && layout.family(item) == layout.family(own) && is_cut(item))
    };
    layout.lineage(there).zip(layout.lineage(there).skip(1)).any(|(own, parent)| has_cut_twin(own, parent))
}

fn fault(page: &Page, node: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let lost = lost_of(layout, node);
    if lost <= page.tolerances().box_overlap || !is_wanted_whole(layout, node) {
        return None;
    }
    let shows_it_whole = |wider: &&OtherWidth| {
        wider
            .shown(page.keys.get(node))
            .is_some_and(|there| lost_of(&wider.layout, there) <= page.tolerances().rounding)
    };
    let wider = page.comparison.wider_than(page.viewport.width).find(shows_it_whole)?;
    if is_put_aside(page, node, wider) || is_cut_at_every_width(page, node) {
        return None;
    }
    let lost = lost.round();
    let message =
        if layout.is_visible(node) { message!("off-screen-part", lost) } else { message!("off-screen-whole") };
    let holder = layout.lineage(node).find(|outer| lost_of(layout, *outer) <= 0.0).unwrap_or(node);
    let fault = Error.at(node, message).caused_by(pattern(layout, holder)).reading(lost, 0.0);
    Some(fault.involving([node], layout.rect(node)))
}

/// A card at the edge of a section that scrolls sideways. A table, a drawing or a row of like items may do that.
fn in_scrolling_section(page: &Page, card: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let hidden_of = |layout: &Layout, card: NodeId| {
        let scroller = layout.facts[layout.node(card).parent?].scroller?;
        let is_section = layout.style(scroller).overflow_x == Overflow::Scroll
            && layout.rect(scroller).w >= layout.viewport.w * MIN_SECTION_SHARE;
        is_section.then(|| layout.rect(card).right() - layout.rect(scroller).right())
    };
    let hidden = hidden_of(layout, card).filter(|hidden| *hidden > page.tolerances().box_overlap)?;
    if !layout.paints(card) || !layout.has_room_of_card(card) {
        return None;
    }
    let has_twin = |own: NodeId| {
        let mut siblings = layout.node(own).parent.into_iter().flat_map(|parent| layout.children(parent));
        siblings.any(|other| other != own && layout.family(other) == layout.family(own))
    };
    let mut inside = layout.lineage(card).take_while(|outer| layout.facts[*outer].scroller != Some(*outer));
    let is_wide_by_nature = |inner: NodeId| matches!(layout.tag(inner), "table" | "pre") || layout.is_grid(inner);
    if layout.rect(card).w > layout.viewport.w
        || inside.any(|outer| has_twin(outer) || is_wide_by_nature(outer))
        || layout.subtree(card).any(is_wide_by_nature)
    {
        return None;
    }
    let fits = |wider: &OtherWidth| {
        wider
            .shown(page.keys.get(card))
            .is_some_and(|there| hidden_of(&wider.layout, there).is_none_or(|own| own <= 0.0))
    };
    if !page.comparison.wider_than(page.viewport.width).any(fits) {
        return None;
    }
    let hidden = hidden.round();
    Some(Warning.at(card, message!("off-screen-section", hidden)).caused_by(pattern(layout, card)).reading(hidden, 0.0))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let mut faults = Vec::<Fault>::new();
    for node in layout.ids() {
        let is_told = faults.last().and_then(Fault::node).is_some_and(|outer| layout.subtree(outer).contains(&node));
        if !is_told {
            faults.extend(fault(page, node).or_else(|| in_scrolling_section(page, node)));
        }
    }
    faults
}

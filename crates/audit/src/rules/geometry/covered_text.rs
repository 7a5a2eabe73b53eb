//! No box hides part of a text. Badges, stacks of avatars and menus do so on purpose.

use super::{OPAQUE, pattern};
use crate::{fault::Fault, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{Bands, Layout, TextFragment};
use ports::message;
use protocol::{NodeId, Rect};

declare_rule! {
    id: "covered-text",
    group: Layout,
    severity: Error,
    title: message!("covered-text-title"),
    explanation: message!("covered-text-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "covered-text.html",
    check: check,
}

/// A badge is no higher than this, and hides less than a letter.
const MAX_BADGE_HEIGHT: f64 = 28.0;
const LETTER_WIDTH_EM: f64 = 0.7;
/// With this much of it covered, a text is hidden whole.
const WHOLE_SHARE: f64 = 0.95;
/// A box that shows this far from behind its cover is meant to be read.
const MIN_SHOWN_PART: f64 = 24.0;

fn area_of(layout: &Layout, node: NodeId) -> Rect {
    layout.rect(node).within(layout.facts[node].own.reach)
}

fn is_stack(layout: &Layout, cover: NodeId, text: NodeId) -> bool {
    layout.is_icon(cover) && layout.lineage(text).any(|outer| layout.is_icon(outer))
}

/// What is hidden whole is the back of a card or another slide, unless its own box is partly on show.
fn is_put_away(layout: &Layout, cover: NodeId, fragment: &TextFragment, shared: Rect) -> bool {
    let is_like_cover = |outer: &NodeId| layout.family(*outer) == layout.family(cover) && layout.is_surface(*outer);
    let mut holders = layout.lineage(fragment.node).take_while(|outer| !layout.subtree(*outer).contains(&cover));
    shared.area() > fragment.rect.area() * WHOLE_SHARE
        && holders.find(is_like_cover).is_none_or(|own| layout.rect(own).beyond(layout.rect(cover)) < MIN_SHOWN_PART)
}

fn hides(page: &Page, cover: NodeId, fragment: &TextFragment) -> bool {
    let layout = page.layout;
    let shared = layout.shared_area((cover, area_of(layout, cover)), (fragment.node, fragment.rect));
    let is_slight =
        shared.w <= page.tolerances().box_overlap || shared.h < fragment.rect.h * page.tolerances().covered_height;
    if is_slight || layout.subtree(cover).contains(&fragment.node) {
        return false;
    }
    let is_badge = layout.rect(cover).h <= MAX_BADGE_HEIGHT && shared.w < page.em(LETTER_WIDTH_EM, fragment.node);
    !is_badge
        && !is_stack(layout, cover, fragment.node)
        && !is_put_away(layout, cover, fragment, shared)
        && layout.paints_over_text(cover, fragment.node)
        && !layout.has_overlay_between(cover, fragment.node)
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_opaque = |node: &NodeId| {
        layout.background(*node).alpha * layout.facts[*node].opacity > OPAQUE && !layout.facts[*node].is_rotated
    };
    let covers: Bands<_> = layout.shown().filter(is_opaque).map(|node| (area_of(layout, node), node)).collect();
    let fault = |fragment: &TextFragment| {
        let cover = covers.meeting(fragment.rect).find(|cover| hides(page, *cover, fragment))?;
        let message = message!("covered-text", cover = layout.label(cover));
        Some(Error.at(fragment.node, message).caused_by(pattern(layout, cover)).blaming(cover, "position"))
    };
    layout.fragments().iter().filter_map(fault).collect()
}

//! No box hides part of a text. Badges, stacks of avatars and menus do so on purpose.

use super::pattern;
use crate::{fault::Fault, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{Bands, Ink};
use ports::message;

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

const MAX_BADGE: f64 = 28.0;

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_opaque = |node: &usize| {
        layout.background(*node).alpha * layout.facts[*node].opacity > 0.85 && !layout.facts[*node].is_rotated
    };
    let area = |node: usize| layout.rect(node).within(layout.facts[node].own.reach);
    let covers: Bands<_> = layout.shown().filter(is_opaque).map(|node| (area(node), node)).collect();
    let hides = |cover: usize, ink: &Ink| {
        let (shared, rect) = (layout.shared_area((cover, area(cover)), (ink.node, ink.rect)), layout.rect(cover));
        if layout.subtree(cover).contains(&ink.node) || shared.w <= 3.0 || shared.h < ink.rect.h * 0.35 {
            return false;
        }
        let twin = layout
            .lineage(ink.node)
            .take(4)
            .find(|outer| layout.family(*outer) == layout.family(cover) && layout.is_surface(*outer));
        let is_stack = layout.is_icon(cover) && layout.lineage(ink.node).take(2).any(|outer| layout.is_icon(outer));
        let is_badge = rect.h <= MAX_BADGE && shared.w < layout.font_size(ink.node) * 0.7;
        // What is hidden whole is the back of a card or another slide, unless its box is partly on show.
        let is_whole =
            shared.area() > ink.rect.area() * 0.95 && twin.is_none_or(|twin| layout.rect(twin).beyond(rect) < 24.0);
        !is_stack
            && !is_badge
            && !is_whole
            && layout.paints_over_text(cover, ink.node)
            && !layout.has_overlay_between(cover, ink.node)
    };
    let fault = |ink: &Ink| {
        let cover = covers.meeting(ink.rect).find(|cover| hides(*cover, ink))?;
        let message = message!("covered-text", cover = layout.label(cover));
        Some(Error.at(ink.node, message).caused_by(pattern(layout, cover)).blaming(cover, "position"))
    };
    layout.inks().iter().filter_map(fault).collect()
}

//! No box hides part of a text. Badges, stacks of avatars and menus do so on purpose.

use super::{OPAQUE, legibility::is_for_reading, pattern, placed_boxes::room_for_placed_box, scrolling::ScrollRoom};
use crate::{fault::Fault, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{Bands, Layout, ObjectFit, TextFragment};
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
/// A cover that takes this much of the box around both is a layer of it.
const LAYER_SHARE: f64 = 0.8;

fn area_of(layout: &Layout, node: NodeId) -> Rect {
    layout.rect(node).within(layout.facts[node].own.reach)
}

fn is_stack(layout: &Layout, cover: NodeId, text: NodeId) -> bool {
    layout.is_icon(cover) && layout.lineage(text).any(|outer| layout.is_icon(outer))
}

/// Whether the cover is a layer that takes the text's place, as the front of a card or another slide does.
fn replaces(layout: &Layout, cover: NodeId, text: NodeId) -> bool {
    let Some(shared) = layout.lineage(text).find(|outer| layout.subtree(*outer).contains(&cover)) else { return false };
    let layers = || layout.lineage(cover).take_while(|outer| *outer != shared);
    let fills = |layer: NodeId, room: Rect| layout.rect(layer).within(room).area() >= room.area() * LAYER_SHARE;
    let is_twin = |own: NodeId| {
        let [own_rect, rect] = [layout.rect(own), layout.rect(cover)];
        layout.is_surface(own) && own_rect.beyond(rect).max(rect.beyond(own_rect)) < MIN_SHOWN_PART
    };
    // The knob of a switch hides the word for its other state.
    let is_knob = !layout.has_text(cover) && (layout.is_control(shared) || layout.tag(shared) == "label");
    is_knob
        || layers().any(|layer| layout.is_surface(layer) && fills(layer, layout.rect(shared)))
        || fills(cover, layout.rect(shared))
        || fills(cover, layout.viewport)
        || layout.lineage(text).take_while(|outer| *outer != shared).any(is_twin)
}

fn is_opaque(layout: &Layout, node: NodeId) -> bool {
    let style = layout.style(node);
    let is_photograph = layout.tag(node) == "img" && style.object_fit == ObjectFit::Cover;
    let is_full_gradient = !style.background_fills_text
        && layout.has_text(node)
        && style
            .gradient
            .as_ref()
            .is_some_and(|colours| !colours.is_empty() && colours.iter().all(|colour| colour.is_opaque()));
    let alpha = if is_photograph || is_full_gradient { 1.0 } else { style.background.alpha };
    alpha * layout.facts[node].opacity > OPAQUE && !layout.facts[node].is_rotated && !style.alters_colours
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
    let is_partial = shared.area() <= fragment.rect.area() * WHOLE_SHARE;
    !is_badge
        && !is_stack(layout, cover, fragment.node)
        && (is_partial || !replaces(layout, cover, fragment.node))
        && layout.paints_over_text(cover, fragment.node)
        && !layout.has_overlay_between(cover, fragment.node)
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let covers: Bands<_> =
        layout.shown().filter(|node| is_opaque(layout, *node)).map(|node| (area_of(layout, node), node)).collect();
    let room = ScrollRoom::of(layout);
    let fault = |fragment: &TextFragment| {
        // What scrolls under a bar is for `hidden-content` to judge.
        let stays_under = |cover: NodeId| {
            room.against(layout, layout.facts[fragment.node].scroller, cover) <= page.tolerances().box_overlap
        };
        let cover = covers.meeting(fragment.rect).find(|cover| hides(page, *cover, fragment) && stays_under(*cover))?;
        if !is_for_reading(page, fragment.node) {
            return None;
        }
        let message = message!("covered-text", cover = layout.label(cover));
        let fault = Error.at(fragment.node, message).caused_by(pattern(layout, cover)).blaming(cover, "position");
        Some(fault.trying(room_for_placed_box(layout, cover, fragment.node, fragment.rect)))
    };
    layout.fragments().iter().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn a_z_index_lifts_text_over_a_later_layer_of_the_same_positioned_box() {
        let is_covered = |z_index: &str| {
            let label = text("1,200 kcal", &format!("position: relative; z-index: {z_index}"));
            let disc = tag("div").styled("position: absolute; background-color: #fff").at(0.0, 0.0, 140.0, 30.0);
            let audit = page([tag("div").styled("position: relative").child(label).child(disc)]).whole_audit();
            audit.findings.iter().any(|finding| finding.rule == "covered-text")
        };
        assert_eq!(["auto", "1"].map(is_covered), [true, false]);
    }
}

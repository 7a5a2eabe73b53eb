//! Boxes, controls and pictures keep apart. Many overlap on purpose, so the evidence is a wider screen, where they do not.

use super::{MAX_LOGO_HEIGHT, pattern, placed_boxes::room_for_placed_box};
use crate::{comparing::OtherWidth, fault::Fault, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{Bands, Layout, TextFragment};
use ports::message;
use protocol::{NodeId, Rect};

declare_rule! {
    id: "collision",
    group: Layout,
    severity: Error,
    title: message!("collision-title"),
    explanation: message!("collision-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "collision.html",
    check: check,
}

/// With this much of a text on a picture, it is that picture's caption.
const CAPTION_SHARE: f64 = 0.85;

struct Collision {
    earlier: NodeId,
    later: NodeId,
    shared: Rect,
}

fn area_of(layout: &Layout, node: NodeId) -> Rect {
    layout.rect(node).within(layout.facts[node].own.reach)
}

/// A picture that says something. One that fills a larger box is a background.
fn is_content_picture(layout: &Layout, node: NodeId) -> bool {
    let is_drawn_by_style = layout.style(node).has_background_url
        && layout.rect(node).h <= MAX_LOGO_HEIGHT
        && !layout.has_text(node)
        && !layout.is_moved(node);
    is_drawn_by_style || (layout.tag(node) == "img" && layout.node(node).attribute("alt") != Some(""))
}

/// It has edges, and is more than an ornament.
fn is_solid(layout: &Layout, node: NodeId) -> bool {
    let facts = layout.facts[node];
    let holds_something = layout.has_text(node) || layout.is_control(node) || is_content_picture(layout, node);
    layout.draws_box(node) && holds_something && !layout.is_inline(node) && !facts.is_rotated && !facts.is_decorative
}

/// Of its box, or of its letters if it has no box to be seen.
fn extent_of(layout: &Layout, node: NodeId) -> Rect {
    if layout.draws_box(node) { area_of(layout, node) } else { layout.drawn_extent(node).unwrap_or_default() }
}

/// The element and its ancestors, as far as they do not hold `other`.
fn branch(layout: &Layout, node: NodeId, other: NodeId) -> impl Iterator<Item = NodeId> {
    layout.lineage(node).take_while(move |outer| !layout.subtree(*outer).contains(&other))
}

impl Collision {
    fn depth(&self) -> f64 {
        self.shared.w.min(self.shared.h)
    }

    /// A button may lie inside a field, and avatars may be stacked. No control lies across the edge of another.
    fn is_of_two_controls(&self, page: &Page) -> bool {
        let layout = page.layout;
        let [one, other] = [self.earlier, self.later].map(|node| layout.rect(node));
        [self.earlier, self.later].iter().all(|node| layout.is_control(*node) && !layout.is_icon(*node))
            && one.beyond(other).min(other.beyond(one)) > page.tolerances().box_overlap
            && !layout.is_moved(self.earlier)
            && !layout.is_moved(self.later)
    }

    /// Whether the same styles place the two, and keep them apart.
    fn is_absent_from(&self, elsewhere: &OtherWidth, page: &Page) -> bool {
        let layout = page.layout;
        let Some((one, other)) =
            elsewhere.shown(page.keys.get(self.earlier)).zip(elsewhere.shown(page.keys.get(self.later)))
        else {
            return false;
        };
        let is_pulled = |layout: &Layout, node| layout.style(node).set_margin.all().iter().any(|margin| *margin < 0.0);
        let is_placed_alike = |node: NodeId| {
            elsewhere.find(page.keys.get(node)).is_some_and(|there| {
                elsewhere.layout.is_moved(there) == layout.is_moved(node)
                    && is_pulled(&elsewhere.layout, there) == is_pulled(layout, node)
            })
        };
        let mut branches = branch(layout, self.earlier, self.later).chain(branch(layout, self.later, self.earlier));
        let there = &elsewhere.layout;
        let meets_other = |node: NodeId| {
            let shared = extent_of(there, node).within(extent_of(there, other));
            there.are_apart(node, other) && shared.w.min(shared.h) > page.tolerances().rounding
        };
        // A piano's black key lies on another white one there.
        let mut peers = there.node(one).parent.into_iter().flat_map(|parent| there.children(parent));
        let meets_peer =
            there.is_moved(other) && peers.any(|peer| there.family(peer) == there.family(one) && meets_other(peer));
        !meets_other(one) && !meets_peer && branches.all(is_placed_alike)
    }

    /// An arrow or a button may float over a slide or a card. `covered-text` tells if it hides any words.
    fn is_of_floating_control(&self, layout: &Layout) -> bool {
        let floats_over = |control: NodeId, card: NodeId| {
            let is_afloat = branch(layout, control, card).any(|outer| layout.is_detached(outer));
            layout.is_control(control) && is_afloat && layout.has_room_of_card(card) && !layout.is_control(card)
        };
        floats_over(self.earlier, self.later) || floats_over(self.later, self.earlier)
    }

    fn is_inside(&self, outer: &Self, layout: &Layout) -> bool {
        (self.earlier, self.later) != (outer.earlier, outer.later)
            && layout.subtree(outer.earlier).contains(&self.earlier)
            && layout.subtree(outer.later).contains(&self.later)
    }

    fn fault(&self, layout: &Layout) -> Fault {
        let depth = self.depth().round();
        let message = message!("collision", depth, other = layout.label(self.earlier));
        let mut branches = branch(layout, self.later, self.earlier).chain(branch(layout, self.earlier, self.later));
        let mut fault = Error.at(self.later, message).caused_by(pattern(layout, self.later)).reading(depth, 0.0);
        if let Some(placed) = branches.find(|node| layout.is_detached(*node)) {
            let other = if layout.subtree(placed).contains(&self.later) { self.earlier } else { self.later };
            fault = fault.blaming(placed, "position").trying(room_for_placed_box(
                layout,
                placed,
                other,
                layout.rect(other),
            ));
        }
        fault.involving([self.earlier, self.later], self.shared)
    }
}

fn of_boxes(page: &Page, solids: &[NodeId], bands: &Bands<NodeId>) -> Vec<Collision> {
    let layout = page.layout;
    let mut collisions = Vec::<Collision>::new();
    for &later in solids {
        let area = area_of(layout, later);
        for earlier in bands.meeting(area).filter(|other| *other < later && layout.are_apart(*other, later)) {
            let shared = layout.shared_area((earlier, area_of(layout, earlier)), (later, area));
            let collision = Collision { earlier, later, shared };
            if collision.depth() <= page.tolerances().box_overlap
                || layout.has_overlay_between(earlier, later)
                || collision.is_of_floating_control(layout)
            {
                continue;
            }
            let mut wider = page.comparison.wider_than(page.viewport.width);
            let is_fault =
                collision.is_of_two_controls(page) || wider.any(|wider| collision.is_absent_from(wider, page));
            if is_fault && collisions.iter().all(|outer| outer.later != later && !collision.is_inside(outer, layout)) {
                collisions.push(collision);
            }
        }
    }
    collisions
}

/// A picture that lies across part of a line. Here any other width is evidence, since few designs want that.
fn with_picture(page: &Page, fragment: &TextFragment, bands: &Bands<NodeId>) -> Option<Collision> {
    let layout = page.layout;
    let text = fragment.node;
    let is_picture = |node: &NodeId| is_content_picture(layout, *node) && layout.are_apart(*node, text);
    let collision = |picture: NodeId| {
        let shared = layout.shared_area((picture, area_of(layout, picture)), (text, fragment.rect));
        Collision { earlier: picture, later: text, shared }
    };
    let is_fault = |collision: &Collision| {
        collision.shared.w > page.em(1.0, text)
            && collision.shared.h > fragment.rect.h * page.tolerances().covered_height
            && collision.shared.area() < fragment.rect.area() * CAPTION_SHARE
            && branch(layout, text, collision.earlier).all(|outer| !layout.is_surface(outer))
            && !layout.has_overlay_between(collision.earlier, text)
            && page.comparison.all().iter().any(|other| collision.is_absent_from(other, page))
    };
    bands.meeting(fragment.rect).filter(is_picture).map(collision).find(is_fault)
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let solids: Vec<_> = layout.shown().filter(|node| is_solid(layout, *node)).collect();
    let bands: Bands<_> = solids.iter().map(|node| (area_of(layout, *node), *node)).collect();
    let of_texts = layout.fragments().iter().filter_map(|fragment| with_picture(page, fragment, &bands));
    of_boxes(page, &solids, &bands).into_iter().chain(of_texts).map(|collision| collision.fault(layout)).collect()
}

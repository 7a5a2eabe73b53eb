//! Text does not run into other text, an icon or the marks of a drawing.

use super::{
    OPAQUE,
    legibility::{MIN_ALPHA, contrast, is_for_reading},
    pattern,
    progress::is_fill_behind,
};
use crate::{
    fault::Fault,
    remedy::{Remedy, spacing},
    rule::declare_rule,
    severity::Severity::Error,
    view::Page,
};
use layout::{Bands, Layout, Paint, TextAlign, TextFragment};
use ports::message;
use protocol::{NodeId, Point, Rect, Shape};
use styles::Colour;

declare_rule! {
    id: "text-overlap",
    group: Layout,
    severity: Error,
    title: message!("text-overlap-title"),
    explanation: message!("text-overlap-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "text-overlap.html",
    check: check,
}

const MIN_FILL_CONTRAST: f64 = 1.2;
/// With this much of a text on something else, it was put there on purpose: as an echo of itself, or as a label.
const ECHO_SHARE: f64 = 0.8;
const LABEL_SHARE: f64 = 0.85;
/// The pieces of one line may overlap by this much, as kerned or raised letters do.
const KERNING_EM: f64 = 0.4;
/// A stroke may graze this share of the letters' height.
const GRAZING_SHARE: f64 = 0.1;
/// A text with a fill of more alpha than this has a ground of its own.
const MIN_GROUND_ALPHA: f32 = 0.5;

const GAP_TO_ICON: f64 = 6.0;

fn is_legible(page: &Page, fragment: &TextFragment) -> bool {
    is_for_reading(page, fragment.node) && !page.layout.facts[fragment.node].is_rotated
}

/// The element of a text and its ancestors, as far as they do not hold `other`.
fn boxes_apart_from(layout: &Layout, text: NodeId, other: NodeId) -> impl Iterator<Item = NodeId> {
    layout.lineage(text).take_while(move |outer| !layout.subtree(*outer).contains(&other))
}

/// Whether a box around one of them hides the other, which `covered-text` judges.
fn is_screened(layout: &Layout, one: &TextFragment, other: &TextFragment) -> bool {
    boxes_apart_from(layout, one.node, other.node)
        .any(|outer| layout.background(outer).alpha > OPAQUE && layout.paints_over_text(outer, other.node))
}

fn texts_collide(page: &Page, one: &TextFragment, other: &TextFragment) -> bool {
    let layout = page.layout;
    let em = layout.font_size(one.node).min(layout.font_size(other.node));
    let shared = layout.shared_area((one.node, one.rect), (other.node, other.rect));
    if shared.w <= page.tolerances().text_overlap * em || shared.h <= page.tolerances().text_overhang * em {
        return false;
    }
    let words = |fragment: &TextFragment| layout.nodes[fragment.node].text.as_ref().map(|text| &text.words);
    let is_echo = one.node != other.node && words(one) == words(other) && shared.area() > one.rect.area() * ECHO_SHARE;
    let is_same_line = layout.block_of(one.node) == layout.block_of(other.node)
        && (shared.w < KERNING_EM * em || page.tolerances().are_same(one.baseline, other.baseline));
    !is_echo
        && !is_same_line
        && !layout.has_overlay_between(one.node, other.node)
        && !is_screened(layout, one, other)
        && !is_screened(layout, other, one)
}

fn fault_of_texts(layout: &Layout, node: NodeId, other: NodeId) -> Fault {
    if other == node {
        let remedy = Remedy::of([(node, "line-height: 1.25")]);
        return Error.at(node, message!("text-overlap-own-lines")).blaming(node, "line-height").trying([remedy]);
    }
    Error
        .at(node, message!("text-overlap-collides", other = layout.label(other)))
        .caused_by(pattern(layout, node.min(other)))
        .trying([Remedy::breaking(layout, layout.block_of(node.min(other)))])
}

fn texts(page: &Page, fragments: &[&TextFragment]) -> Vec<Fault> {
    let bands: Bands<_> = fragments.iter().enumerate().map(|(position, fragment)| (fragment.rect, position)).collect();
    let fault = |(position, fragment): (usize, &&TextFragment)| {
        let mut near = bands.meeting(fragment.rect).filter(|other| *other != position).map(|other| fragments[other]);
        let other = near.find(|other| texts_collide(page, fragment, other))?;
        Some(fault_of_texts(page.layout, fragment.node, other.node))
    };
    fragments.iter().enumerate().filter_map(fault).collect()
}

fn crosses([from, to]: &[Point; 2], rect: Rect) -> bool {
    let span = |from: f64, to: f64, start: f64, end: f64| {
        let [a, b] = [start, end].map(|edge| (edge - from) / (to - from));
        (a.min(b), a.max(b))
    };
    let (across, down) = (span(from.0, to.0, rect.x, rect.right()), span(from.1, to.1, rect.y, rect.bottom()));
    rect.area() > 0.0 && across.0.max(down.0).max(0.0) < across.1.min(down.1).min(1.0)
}

/// How far the nearest and the furthest point of `rect` are from `centre`.
fn distances((x, y): Point, rect: Rect) -> (f64, f64) {
    let nearest = (x.clamp(rect.x, rect.right()) - x).hypot(y.clamp(rect.y, rect.bottom()) - y);
    (nearest, (x - rect.x).max(rect.right() - x).hypot((y - rect.y).max(rect.bottom() - y)))
}

fn is_filled(layout: &Layout, mark: NodeId, shape: &Shape) -> bool {
    let facts = layout.facts[mark];
    let fill = layout.style(mark).fill.colour().map(|fill| fill.faded(shape.fill_opacity * facts.opacity));
    fill.is_some_and(|fill| fill.alpha > MIN_ALPHA && fill.contrast_on(facts.ground) > MIN_FILL_CONTRAST)
}

/// Whether the stroke or the edge of a mark goes through the letters.
fn strikes(page: &Page, mark: NodeId, shape: &Shape, fragment: &TextFragment) -> bool {
    let layout = page.layout;
    let tolerances = page.tolerances();
    let letters = fragment.rect;
    let rect = layout.rect(mark);
    let is_stroked =
        Colour::parse(&shape.stroke).is_some_and(|stroke| contrast(layout, mark, stroke) >= tolerances.faint_contrast);
    let half_stroke = if is_stroked { shape.stroke_width / 2.0 } else { 0.0 };
    let has_edge = is_stroked || is_filled(layout, mark, shape);
    match layout.tag(mark) {
        "circle" if tolerances.are_same(rect.w, rect.h) => {
            let (nearest, furthest) = distances(rect.centre(), letters);
            let radius = rect.w / 2.0 - tolerances.rounding;
            has_edge && nearest < radius + half_stroke && furthest > radius - half_stroke
        }
        "rect" => {
            let shared = letters.within(rect);
            has_edge
                && shared.w.min(shared.h).min(letters.beyond(rect)) > page.em(tolerances.text_overlap, fragment.node)
        }
        _ => {
            let struck = letters.grown(half_stroke - (letters.h * GRAZING_SHARE).min(tolerances.rounding));
            is_stroked && shape.segments.iter().any(|segment| crosses(segment, struck))
        }
    }
}

/// Whether a text runs partly over an icon or a control.
fn runs_into(page: &Page, obstacle: NodeId, fragment: &TextFragment) -> bool {
    let layout = page.layout;
    let shared = fragment.rect.within(layout.rect(obstacle));
    shared.w > page.tolerances().box_overlap
        && shared.h > fragment.rect.h / 2.0
        && shared.area() < fragment.rect.area() * LABEL_SHARE
        && layout.are_apart(obstacle, fragment.node)
        && !layout.paints_over_text(obstacle, fragment.node)
        && !is_fill_behind(layout, obstacle, fragment.rect)
}

/// Where it could be in the way of a text.
fn extent_of_obstacle(page: &Page, node: NodeId) -> Option<Rect> {
    let layout = page.layout;
    if let Some(shape) = &layout.nodes[node].shape {
        return layout
            .is_drawn(node)
            .then_some(layout.rect(node).grown(shape.stroke_width / 2.0 + page.tolerances().rounding));
    }
    let is_boxed_control = layout.is_control(node) && !layout.is_field(node) && layout.is_surface(node);
    let is_plain_to_see = layout.is_shown(node) && layout.facts[node].opacity >= MIN_ALPHA;
    (is_plain_to_see && (layout.is_icon(node) || is_boxed_control)).then_some(layout.rect(node))
}

/// A drawing that is placed behind text in the flow is its background.
fn is_background_art(layout: &Layout, mark: NodeId, text: NodeId) -> bool {
    let is_placed = |node, other| boxes_apart_from(layout, node, other).any(|outer| layout.is_detached(outer));
    is_placed(mark, text) && !is_placed(text, mark) && !layout.paints_over_text(mark, text)
}

fn mark_in_the_way(page: &Page, fragment: &TextFragment, obstacles: &Bands<NodeId>) -> Option<NodeId> {
    let layout = page.layout;
    let facts = layout.facts[fragment.node];
    let moves_with_text = |mark: &NodeId| {
        let own = layout.facts[*mark];
        (own.layer, own.scroller) == (facts.layer, facts.scroller) && !layout.has_overlay_between(*mark, fragment.node)
    };
    let near: Vec<_> = obstacles.meeting(fragment.rect).filter(moves_with_text).collect();
    let is_label_box = |node: &NodeId| {
        let is_box = layout.nodes[*node].shape.is_some() && matches!(layout.tag(*node), "rect" | "circle");
        is_box
            && layout.style(*node).fill != Paint::None
            && fragment.rect.beyond(layout.rect(*node)) <= page.tolerances().rounding
    };
    // It hides the shapes that are drawn before it.
    let label_box = near.iter().copied().filter(is_label_box).max();
    let has_halo = layout.nodes[fragment.node].text.as_ref().is_some_and(|text| text.has_halo);
    let has_own_ground = |mark: NodeId| {
        boxes_apart_from(layout, fragment.node, mark).any(|outer| layout.background(outer).alpha > MIN_GROUND_ALPHA)
    };
    let collides = |mark: NodeId| match &layout.nodes[mark].shape {
        Some(shape) => {
            label_box.is_none_or(|label_box| mark >= label_box)
                && !has_halo
                && !is_background_art(layout, mark, fragment.node)
                && strikes(page, mark, shape, fragment)
        }
        None => runs_into(page, mark, fragment),
    };
    near.into_iter().find(|mark| !has_own_ground(*mark) && collides(*mark))
}

fn marks(page: &Page, fragments: &[&TextFragment]) -> Vec<Fault> {
    let layout = page.layout;
    let obstacles: Bands<_> = layout.ids().filter_map(|node| Some((extent_of_obstacle(page, node)?, node))).collect();
    let fault = |fragment: &&TextFragment| {
        let mark = mark_in_the_way(page, fragment, &obstacles)?;
        let cause = format!("{} {}", pattern(layout, fragment.node), layout.tag(mark));
        Some(Error.at(fragment.node, message!("text-overlap-mark", mark = layout.label(mark))).caused_by(cause))
    };
    fragments.iter().filter_map(fault).collect()
}

/// A field's value or placeholder, under an icon or a hint that is placed on the field.
fn in_a_field(page: &Page, field: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let text = layout.nodes[field].text.as_ref()?;
    let needs = text.needs?;
    let is_clear = text.colour.as_deref().and_then(Colour::parse).is_some_and(|colour| colour.alpha < MIN_ALPHA);
    if is_clear || layout.tag(field) == "textarea" || layout.style(field).text_align != TextAlign::Left {
        return None;
    }
    let room = layout.content_box(field);
    let letters = Rect { w: needs.min(room.w), ..room };
    let is_in_the_way = |node: &NodeId| {
        let inside = layout.drawn_extent(*node).unwrap_or(layout.content_box(*node));
        let drawn = if layout.is_surface(*node) { layout.rect(*node) } else { inside };
        layout.is_shown(*node)
            && layout.rect(*node).w < room.w / 2.0
            && (drawn.y..drawn.bottom()).contains(&room.centre().1)
            && drawn.within(letters).w > page.tolerances().box_overlap
    };
    let mut placed =
        layout.children(layout.nodes[field].parent?).filter(|node| *node != field && layout.is_detached(*node));
    let mark = placed.find(is_in_the_way)?;
    let fault = Error.at(field, message!("text-overlap-mark", mark = layout.label(mark)));
    let (field_box, icon) = (layout.rect(field), layout.rect(mark));
    let padding = if icon.centre().0 < field_box.centre().0 {
        format!("padding-left: {}", spacing(icon.right() - field_box.x + GAP_TO_ICON))
    } else {
        format!("padding-right: {}", spacing(field_box.right() - icon.x + GAP_TO_ICON))
    };
    Some(
        fault.caused_by(pattern(layout, field)).blaming(field, "padding-left").trying([Remedy::of([(field, padding)])]),
    )
}

fn check(page: &Page) -> Vec<Fault> {
    let fragments: Vec<_> = page.layout.fragments().iter().filter(|fragment| is_legible(page, fragment)).collect();
    let fields = page.layout.shown().filter_map(|node| in_a_field(page, node));
    texts(page, &fragments).into_iter().chain(marks(page, &fragments)).chain(fields).collect()
}

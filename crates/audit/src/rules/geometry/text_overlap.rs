//! Text does not run into other text, an icon or the marks of a drawing.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{Bands, Ink, Layout};
use ports::message;
use protocol::{Point, Rect, Shape};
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

/// Fainter than this, text is a watermark and a line is a gridline, and either may lie behind other text.
const FAINT_CONTRAST: f64 = 1.6;

fn contrast(layout: &Layout, node: usize, paint: &str) -> Option<f64> {
    let facts = layout.facts[node];
    Some(Colour::parse(paint)?.faded(facts.opacity).contrast_on(facts.ground))
}

fn is_legible(layout: &Layout, ink: &Ink) -> bool {
    let (look, node) = (layout.look(ink.node), &layout.nodes[ink.node]);
    let paint = if node.text.as_ref().is_some_and(|text| text.scale.is_some()) { &look.fill } else { &look.color };
    let opacity = Colour::parse(paint).map_or(1.0, |colour| colour.alpha) * layout.facts[ink.node].opacity;
    let is_watermark = layout.font_size(ink.node) >= 48.0
        && contrast(layout, ink.node, paint).is_some_and(|ratio| ratio < FAINT_CONTRAST);
    opacity >= 0.3 && !is_watermark && !layout.facts[ink.node].is_rotated
}

/// Whether a box around one of them hides the other, which `covered-text` judges.
fn is_screened(layout: &Layout, one: &Ink, other: &Ink) -> bool {
    let mut boxes = layout.lineage(one.node).take_while(|outer| !layout.subtree(*outer).contains(&other.node));
    boxes.any(|outer| layout.background(outer).alpha > 0.85 && layout.paints_over_text(outer, other.node))
}

fn texts(layout: &Layout, inks: &[&Ink]) -> Vec<Fault> {
    let bands: Bands<_> = inks.iter().enumerate().map(|(position, ink)| (ink.rect, position)).collect();
    let words = |ink: &Ink| layout.nodes[ink.node].text.as_ref().map(|text| &text.words);
    let collides = |one: &Ink, other: &Ink| {
        let shared = layout.shared_area((one.node, one.rect), (other.node, other.rect));
        let is_echo = one.node != other.node && words(one) == words(other) && shared.area() > one.rect.area() * 0.8;
        let is_same_line = layout.block_of(one.node) == layout.block_of(other.node)
            && (shared.w < 6.0 || (one.baseline - other.baseline).abs() < 1.0);
        shared.w > 2.0
            && shared.h > 1.5
            && !is_echo
            && !is_same_line
            && !layout.has_overlay_between(one.node, other.node)
            && !is_screened(layout, one, other)
            && !is_screened(layout, other, one)
    };
    let fault = |(position, ink): (usize, &&Ink)| {
        let other = bands
            .meeting(ink.rect)
            .filter(|other| *other != position)
            .map(|other| inks[other])
            .find(|other| collides(ink, other))?;
        Some(if other.node == ink.node {
            let remedy = Remedy::of([(ink.node, "line-height: 1.25")]);
            Error.at(ink.node, message!("text-overlap-own-lines")).blaming(ink.node, "line-height").trying([remedy])
        } else {
            let message = message!("text-overlap-collides", other = layout.label(other.node));
            Error.at(ink.node, message).caused_by(pattern(layout, ink.node.min(other.node)))
        })
    };
    inks.iter().enumerate().filter_map(fault).collect()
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

fn is_filled(layout: &Layout, mark: usize, shape: &Shape) -> bool {
    let fill =
        Colour::parse(&layout.look(mark).fill).map(|fill| fill.faded(shape.fill_opacity * layout.facts[mark].opacity));
    fill.is_some_and(|fill| fill.alpha > 0.3 && fill.contrast_on(layout.facts[mark].ground) > 1.2)
}

/// Whether the stroke or the edge of a mark goes through the letters.
fn strikes(layout: &Layout, mark: usize, shape: &Shape, letters: Rect) -> bool {
    let is_stroked = contrast(layout, mark, &shape.stroke).is_some_and(|ratio| ratio >= FAINT_CONTRAST);
    let (rect, half) = (layout.rect(mark), if is_stroked { shape.stroke_width / 2.0 } else { 0.0 });
    let has_edge = is_stroked || is_filled(layout, mark, shape);
    match layout.tag(mark) {
        "circle" if (rect.w - rect.h).abs() < 1.0 => {
            let (nearest, furthest) = distances(rect.centre(), letters);
            has_edge && nearest < rect.w / 2.0 + half - 1.0 && furthest > rect.w / 2.0 - half - 1.0
        }
        "rect" => {
            let shared = letters.within(rect);
            has_edge && shared.w > 2.0 && shared.h > 2.0 && letters.beyond(rect) > 2.0
        }
        _ => {
            is_stroked
                && shape
                    .segments
                    .iter()
                    .any(|segment| crosses(segment, letters.grown(half - (letters.h / 10.0).min(1.0))))
        }
    }
}

fn marks(layout: &Layout, inks: &[&Ink]) -> Vec<Fault> {
    let extent = |node: usize| match &layout.nodes[node].shape {
        Some(shape) => Some(layout.rect(node).grown(shape.stroke_width / 2.0 + 1.0)).filter(|_| layout.is_drawn(node)),
        None => Some(layout.rect(node)).filter(|_| layout.is_shown(node) && is_obstacle(layout, node)),
    };
    let bands: Bands<_> = (0..layout.nodes.len()).filter_map(|node| Some((extent(node)?, node))).collect();
    let fault = |ink: &&Ink| {
        let has_halo = layout.nodes[ink.node].text.as_ref().is_some_and(|text| text.has_halo);
        let is_near = |mark: &usize| {
            let (own, other) = (layout.facts[*mark], layout.facts[ink.node]);
            (own.layer, own.scroller) == (other.layer, other.scroller) && !layout.has_overlay_between(*mark, ink.node)
        };
        let near: Vec<_> = bands.meeting(ink.rect).filter(is_near).collect();
        let is_label_box = |node: &usize| {
            let is_box = layout.nodes[*node].shape.is_some() && matches!(layout.tag(*node), "rect" | "circle");
            is_box && layout.look(*node).fill != "none" && ink.rect.beyond(layout.rect(*node)) <= 1.0
        };
        let label_box = near.iter().copied().filter(is_label_box).max().unwrap_or(0);
        let has_own_ground = |mark: usize| {
            let mut around = layout.lineage(ink.node).take_while(|outer| !layout.subtree(*outer).contains(&mark));
            around.any(|outer| layout.background(outer).alpha > 0.5)
        };
        let collides = |mark: &&usize| match &layout.nodes[**mark].shape {
            Some(shape) => **mark >= label_box && !has_halo && strikes(layout, **mark, shape, ink.rect),
            None => {
                let shared = ink.rect.within(layout.rect(**mark));
                let is_partial =
                    shared.w > 3.0 && shared.h > ink.rect.h * 0.5 && shared.area() < ink.rect.area() * 0.85;
                is_partial && layout.are_apart(**mark, ink.node) && !layout.paints_over_text(**mark, ink.node)
            }
        };
        let mark = *near.iter().filter(|mark| !has_own_ground(**mark)).find(collides)?;
        Some(Error.at(ink.node, message!("text-overlap-mark", mark = layout.label(mark))).caused_by(format!(
            "{} {}",
            pattern(layout, ink.node),
            layout.tag(mark)
        )))
    };
    inks.iter().filter_map(fault).collect()
}

fn is_obstacle(layout: &Layout, node: usize) -> bool {
    layout.is_icon(node) || (layout.is_control(node) && !layout.is_field(node) && layout.is_surface(node))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let inks: Vec<_> = layout.inks().iter().filter(|ink| is_legible(layout, ink)).collect();
    texts(layout, &inks).into_iter().chain(marks(layout, &inks)).collect()
}

//! An icon, an avatar, a control, an image or a drawing keeps its shape.

use super::pattern;
use crate::{
    fault::{Fault, Gap},
    remedy::Remedy,
    rule::declare_rule,
    severity::Severity::Warning,
    view::Page,
};
use layout::Layout;
use ports::message;
use protocol::Rect;

declare_rule! {
    id: "squeezed",
    group: Layout,
    severity: Warning,
    title: message!("squeezed-title"),
    explanation: message!("squeezed-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "squeezed.html",
    check: check,
    unmeasured: unmeasured,
}

/// Anything wider is expected to shrink a little.
const MAX_RIGID: f64 = 96.0;
const STRETCH: f64 = 1.2;
/// A dot is small, so it takes more to see that it is oval.
const STRETCH_OF_A_DOT: f64 = 1.8;

fn distortion(ratio: f64) -> f64 {
    ratio.max(1.0 / ratio)
}

fn shrunk(layout: &Layout, node: usize) -> Option<Fault> {
    let parent = layout.nodes[node].parent.filter(|parent| layout.is_flex(*parent) && layout.is_shown(*parent))?;
    let (style, rect) = (layout.style(node), layout.rect(node));
    let (property, set, drawn) = if layout.is_flex_row(parent) {
        ("width", style.set_width?, rect.w)
    } else {
        ("height", style.set_height?, rect.h)
    };
    // A toggle draws its track with a child.
    let is_drawn = |part: usize| layout.is_surface(part) || layout.is_picture(part) || layout.is_field(part);
    let is_mark = is_drawn(node) || layout.children(node).any(|child| is_drawn(child) && layout.rect(child) == rect);
    let is_scaled = layout.lineage(node).any(|outer| {
        !layout.look(outer).transform.starts_with("matrix(1, 0, 0, 1,") && layout.look(outer).transform != "none"
    });
    let limit = if set <= MAX_RIGID { set - (set * 0.08).max(1.0) } else { set * 0.4 };
    (is_mark && drawn < limit && !is_scaled && !layout.is_detached(node)).then(|| {
        let fault = Warning.at(node, message!("squeezed-shrunk", set, drawn = drawn.round()));
        let fault = fault.caused_by(pattern(layout, node)).reading(drawn.round(), set);
        fault.blaming(node, property).trying([Remedy::of([(node, "flex-shrink: 0")])])
    })
}

fn oval(layout: &Layout, node: usize) -> Option<Fault> {
    let (Rect { w, h, .. }, is_round) = (layout.rect(node), layout.style(node).corners == [f64::INFINITY; 4]);
    let is_mark = layout.is_surface(node) || layout.is_picture(node);
    (is_round
        && is_mark
        && w.min(h) <= MAX_RIGID
        && distortion(w / h) > 1.15
        && !layout.is_moved(node)
        && layout.is_visible(node))
    .then(|| {
        let fault =
            Warning.at(node, message!("squeezed-oval", w = w.round(), h = h.round())).caused_by(pattern(layout, node));
        fault.trying([Remedy::of([(node, "flex: none; aspect-ratio: 1; align-self: center")])])
    })
}

/// How far an image's box stretches it, if that can be seen.
fn stretch_of_image(layout: &Layout, node: usize) -> Option<f64> {
    let rect = layout.content_box(node);
    let off = distortion(rect.w / rect.h / layout.nodes[node].natural_ratio?);
    (off > 1.1 && layout.look(node).object_fit == "fill" && layout.is_visible(node)).then_some(off)
}

/// Nothing if the source does not give it, or if it is remote, so that a stand-in was drawn.
fn local_address(page: &Page, image: usize) -> Option<String> {
    let address = page.sources.attribute(page.layout, image, "src")?.to_lowercase();
    (!address.is_empty() && !address.contains("//")).then_some(address)
}

fn unmeasured(page: &Page) -> Vec<Gap> {
    let is_unknown =
        |node: &usize| stretch_of_image(page.layout, *node).is_some() && local_address(page, *node).is_none();
    page.layout.shown().filter(is_unknown).map(|node| Gap::at(node, message!("unmeasured-image-shape"))).collect()
}

fn image(page: &Page, node: usize) -> Option<Fault> {
    let (layout, rect) = (page.layout, page.layout.content_box(node));
    let off = stretch_of_image(layout, node)?;
    let address = local_address(page, node)?;
    // An SVG keeps its shape and leaves bars, which show only on a large one.
    let is_vector = address.contains(".svg") || address.starts_with("data:image/svg");
    let shows = !is_vector || rect.w.min(rect.h) > 2.0 * MAX_RIGID;
    shows.then(|| {
        let percent = ((off - 1.0) * 100.0).round();
        let message = if is_vector { message!("squeezed-letterboxed") } else { message!("squeezed-image", percent) };
        let fault = Warning.at(node, message).caused_by(pattern(layout, node)).reading(percent, 0.0);
        fault.blaming(node, "height").trying([Remedy::of([(node, "object-fit: cover")])])
    })
}

fn drawing(layout: &Layout, node: usize) -> Option<Fault> {
    let element = &layout.nodes[node];
    let text = element.text.as_ref().and_then(|text| text.stretch).filter(|stretch| distortion(*stretch) > STRETCH);
    let dot = element
        .shape
        .as_ref()
        .map(|shape| shape.stretch)
        .filter(|stretch| element.tag == "circle" && distortion(*stretch) > STRETCH_OF_A_DOT);
    let percent = (text.or(dot)? * 100.0).round();
    let svg = layout.lineage(node).find(|outer| layout.tag(*outer) == "svg")?;
    Some(
        Warning.at(node, message!("squeezed-drawing", percent)).caused_by(pattern(layout, svg)).reading(percent, 100.0),
    )
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |node| {
        shrunk(layout, node)
            .or_else(|| oval(layout, node))
            .or_else(|| image(page, node))
            .or_else(|| drawing(layout, node))
    };
    (0..layout.nodes.len())
        .filter(|node| layout.is_drawn(*node) && layout.is_in_front(*node))
        .filter_map(fault)
        .collect()
}

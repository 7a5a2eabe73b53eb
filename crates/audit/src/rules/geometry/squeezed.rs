//! An icon, an avatar, a control, an image or a drawing keeps its shape.

use super::pattern;
use crate::{
    fault::{Fault, Gap},
    remedy::Remedy,
    rule::declare_rule,
    severity::Severity::Warning,
    view::Page,
};
use layout::{ObjectFit, Transform};
use page::Target;
use ports::message;
use protocol::{NodeId, Rect};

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

/// Anything larger is expected to shrink, down to this share of its size.
const MAX_RIGID: f64 = 96.0;
const MIN_SHARE_OF_LARGE: f64 = 0.4;
/// An icon that keeps its shape is seen to have shrunk below this share of its size.
const MIN_SHARE_OF_DRAWING: f64 = 0.8;

fn distortion(ratio: f64) -> f64 {
    ratio.max(1.0 / ratio)
}

/// The property that its row or column shrinks, the size that it sets, and the size that is drawn.
fn shrinking_of(page: &Page, node: NodeId) -> Option<(&'static str, f64, f64)> {
    let layout = page.layout;
    let parent = layout.nodes[node].parent.filter(|parent| layout.is_flex(*parent) && layout.is_shown(*parent))?;
    let style = layout.style(node);
    let rect = layout.rect(node);
    let (property, set, drawn) = if layout.is_flex_row(parent) {
        ("width", style.width.pixels()?, rect.w)
    } else {
        ("height", style.height.pixels()?, rect.h)
    };
    let rigid_least = set - (set * page.tolerances().max_shrinking).max(page.tolerances().rounding);
    // A field has no shape to keep. A drawing and a checkbox keep theirs, and only get smaller.
    let is_elastic = layout.is_field(node) && layout.nodes[node].text.is_some();
    let keeps_shape =
        (layout.tag(node) == "svg" || layout.is_field(node)) && layout.style(node).background.alpha == 0.0;
    let rigid_least = if keeps_shape { rigid_least.min(set * MIN_SHARE_OF_DRAWING) } else { rigid_least };
    let least = if set <= MAX_RIGID && !is_elastic { rigid_least } else { set * MIN_SHARE_OF_LARGE };
    (drawn < least).then_some((property, set, drawn.round()))
}

fn shrunk(page: &Page, node: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let (property, set, drawn) = shrinking_of(page, node)?;
    // A toggle draws its track with a child.
    let is_track = |child: NodeId| layout.draws_box(child) && layout.rect(child) == layout.rect(node);
    let shows = layout.draws_box(node) || layout.children(node).any(is_track);
    let is_scaled = layout.lineage(node).any(|outer| layout.style(outer).transform == Transform::Reshape);
    if !shows || is_scaled || layout.is_detached(node) {
        return None;
    }
    let fault = Warning.at(node, message!("squeezed-shrunk", set, drawn)).caused_by(pattern(layout, node));
    Some(fault.reading(drawn, set).blaming(node, property).trying([Remedy::of([(node, "flex-shrink: 0")])]))
}

fn oval(page: &Page, node: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let Rect { w, h, .. } = layout.rect(node);
    let is_meant_as_circle = layout.style(node).corners == [f64::INFINITY; 4]
        && (layout.is_surface(node) || layout.is_picture(node))
        && w.min(h) <= MAX_RIGID
        && !layout.is_moved(node);
    if !is_meant_as_circle || !layout.is_visible(node) || distortion(w / h) <= page.tolerances().circle_stretch {
        return None;
    }
    let fault =
        Warning.at(node, message!("squeezed-oval", w = w.round(), h = h.round())).caused_by(pattern(layout, node));
    Some(fault.trying([Remedy::of([(node, "flex: none; aspect-ratio: 1; align-self: center")])]))
}

/// How far an image's box stretches it, if that can be seen.
fn stretch_of_image(page: &Page, node: NodeId) -> Option<f64> {
    let layout = page.layout;
    let rect = layout.content_box(node);
    let stretch = distortion(rect.w / rect.h / layout.nodes[node].natural_ratio?);
    let shows = layout.style(node).object_fit == ObjectFit::Fill && layout.is_visible(node);
    (shows && stretch > page.tolerances().image_stretch).then_some(stretch)
}

/// Nothing if the source does not give it, or if it is remote, so that a stand-in was drawn.
fn local_address(page: &Page, image: NodeId) -> Option<String> {
    let address = page.sources.attribute(page.layout, image, "src")?;
    let is_remote = matches!(Target::of(&address, page.sources.files.first()?.path), Target::Remote(_));
    (!address.is_empty() && !is_remote).then_some(address.to_lowercase())
}

fn image(page: &Page, node: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let percent = ((stretch_of_image(page, node)? - 1.0) * 100.0).round();
    let address = local_address(page, node)?;
    let rect = layout.content_box(node);
    // An SVG keeps its shape and leaves bars, which show only on a large one.
    let is_vector = address.contains(".svg") || address.starts_with("data:image/svg");
    if is_vector && rect.w.min(rect.h) <= 2.0 * MAX_RIGID {
        return None;
    }
    let message = if is_vector { message!("squeezed-letterboxed") } else { message!("squeezed-image", percent) };
    let fault = Warning.at(node, message).caused_by(pattern(layout, node)).reading(percent, 0.0);
    Some(fault.blaming(node, "height").trying([Remedy::of([(node, "object-fit: cover")])]))
}

fn drawing(page: &Page, node: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let element = &layout.nodes[node];
    let (stretch, allowed) = match (&element.text, &element.shape) {
        (Some(text), _) => (text.stretch?, page.tolerances().text_stretch),
        (_, Some(shape)) if element.tag == "circle" => (shape.stretch, page.tolerances().dot_stretch),
        _ => return None,
    };
    if distortion(stretch) <= allowed {
        return None;
    }
    let percent = (stretch * 100.0).round();
    let svg = layout.lineage(node).find(|outer| layout.tag(*outer) == "svg")?;
    Some(
        Warning.at(node, message!("squeezed-drawing", percent)).caused_by(pattern(layout, svg)).reading(percent, 100.0),
    )
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |node| [shrunk, oval, image, drawing].iter().find_map(|find| find(page, node));
    layout.ids().filter(|node| layout.is_drawn(*node) && layout.is_in_front(*node)).filter_map(fault).collect()
}

fn unmeasured(page: &Page) -> Vec<Gap> {
    let is_unknown = |node: &NodeId| stretch_of_image(page, *node).is_some() && local_address(page, *node).is_none();
    page.layout.shown().filter(is_unknown).map(|node| Gap::at(node, message!("unmeasured-image-shape"))).collect()
}

//! What lies behind each element of a drawn page.

use layout::{Layout, Position};
use protocol::NodeId;
use styles::Colour;

/// An element is the page if it covers these shares of the page's width and height.
const MIN_WIDTH_OF_A_PAGE: f64 = 0.7;
const MIN_HEIGHT_OF_A_PAGE: f64 = 0.8;
/// A fill with less opacity only tints what lies behind it.
pub const MIN_ALPHA_OF_A_GROUND: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct Ground {
    pub colour: Colour,
    /// The nearest element, itself included, whose fill hides what lies behind it.
    pub holder: NodeId,
    pub is_picture: bool,
}

pub struct Grounds {
    pub page: Colour,
    /// What the browser paints behind all.
    pub canvas: Colour,
    of_nodes: Vec<Ground>,
}

/// The colours of its gradients, unless they only fill its letters, or draw a ring that something covers.
pub fn stops_of<'l>(layout: &'l Layout, node: NodeId) -> &'l [Colour] {
    let style = layout.style(node);
    let is_ring = layout.look(node).background_image.starts_with("conic");
    if style.background_fills_text || is_ring { &[] } else { style.gradient.as_deref().unwrap_or_default() }
}

/// Its background as one colour.
fn fill_of(layout: &Layout, node: NodeId) -> Colour {
    let stops = stops_of(layout, node);
    // The last gradient lies lowest, and is often the only one that covers all. Those above it are glows.
    let covering = stops.iter().rev().take_while(|stop| stop.is_opaque()).count();
    let is_covering = covering >= 2;
    let stops = if is_covering { &stops[stops.len() - covering..] } else { stops };
    let weight: f32 = stops.iter().map(|stop| stop.alpha).sum();
    let mut fill = layout.background(node);
    if weight > 0.0 && (is_covering || !fill.is_opaque()) {
        let channel =
            |at: usize| stops.iter().map(|stop| f32::from(stop.bytes()[at]) * stop.alpha).sum::<f32>() / weight;
        let mean = Colour::from_bytes([0, 1, 2].map(|at| channel(at) as u8));
        fill = mean.faded((weight / stops.len() as f32).powi(3)).over(fill);
    }
    if layout.is_detached(node) { fill.faded(layout.style(node).opacity) } else { fill }
}

/// Whether a photograph or a film lies behind all that it holds. A canvas may be mostly clear.
fn holds_backdrop(layout: &Layout, node: NodeId, has_filled_canvas: bool) -> bool {
    layout.children(node).any(|child| {
        let is_opaque =
            matches!(layout.tag(child), "img" | "video") || (layout.tag(child) == "canvas" && has_filled_canvas);
        let covered = layout.rect(child).within(layout.rect(node)).area();
        is_opaque
            && layout.is_detached(child)
            && layout.style(child).opacity >= MIN_ALPHA_OF_A_GROUND
            && covered >= layout.rect(node).area() * MIN_HEIGHT_OF_A_PAGE
    })
}

pub fn is_page(layout: &Layout, node: NodeId) -> bool {
    let rect = layout.rect(node);
    let is_fixed = layout.style(node).position == Position::Fixed;
    let height = if is_fixed { layout.viewport.h } else { layout.page.h };
    let covers = rect.w >= layout.viewport.w * MIN_WIDTH_OF_A_PAGE && rect.h >= height * MIN_HEIGHT_OF_A_PAGE;
    // A veil, or a pattern of lines, lies over the page.
    let is_veil = layout.is_detached(node)
        && (layout.style(node).alters_colours || (layout.has_text(node) && !fill_of(layout, node).is_opaque()));
    matches!(layout.tag(node), "html" | "body")
        || (covers && layout.is_drawn(node) && !layout.is_card(node) && !is_veil)
}

impl Grounds {
    pub fn of(layout: &Layout) -> Self {
        Self::with_canvases(layout, false)
    }

    /// `are_filled` says that the page's scripts paint their canvases all over.
    pub fn with_canvases(layout: &Layout, are_filled: bool) -> Self {
        let is_dark = layout.ids().next().is_some_and(|root| layout.style(root).is_dark_scheme);
        let canvas = if is_dark { Colour::from_bytes([18; 3]) } else { Colour::WHITE };
        let layers = layout.ids().filter(|node| is_page(layout, *node));
        let page = layers.fold(canvas, |under, node| fill_of(layout, node).over(under));
        let mut of_nodes = Vec::<Ground>::new();
        for node in layout.ids() {
            let outermost = Ground { colour: page, holder: node, is_picture: false };
            let under = layout.node(node).parent.map_or(outermost, |parent| of_nodes[parent]);
            let (fill, has_picture) = (fill_of(layout, node), layout.style(node).has_background_url);
            of_nodes.push(if holds_backdrop(layout, node, are_filled) {
                Ground { colour: under.colour, holder: node, is_picture: true }
            } else if is_page(layout, node) {
                outermost
            } else if has_picture && !layout.is_control(node) {
                Ground { colour: fill.over(under.colour), holder: node, is_picture: true }
            } else if fill.alpha >= MIN_ALPHA_OF_A_GROUND {
                Ground { colour: fill.over(under.colour), holder: node, is_picture: false }
            } else {
                Ground { colour: fill.over(under.colour), ..under }
            });
        }
        Self { page, canvas, of_nodes }
    }

    /// With its own fill.
    pub fn at(&self, node: NodeId) -> Ground {
        self.of_nodes[node]
    }

    /// Without its own fill.
    pub fn behind(&self, layout: &Layout, node: NodeId) -> Ground {
        self.at(layout.node(node).parent.unwrap_or(node))
    }
}

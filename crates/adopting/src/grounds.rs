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

/// The colours of its gradients, unless they only fill its letters.
pub fn stops_of<'l>(layout: &'l Layout, node: NodeId) -> &'l [Colour] {
    let style = layout.style(node);
    if style.background_fills_text { &[] } else { style.gradient.as_deref().unwrap_or_default() }
}

/// Its background as one colour.
fn fill_of(layout: &Layout, node: NodeId) -> Colour {
    let (stops, background) = (stops_of(layout, node), layout.background(node));
    let weight: f32 = stops.iter().map(|stop| stop.alpha).sum();
    if weight == 0.0 {
        return background;
    }
    let channel = |at: usize| stops.iter().map(|stop| f32::from(stop.bytes()[at]) * stop.alpha).sum::<f32>() / weight;
    // The last gradient lies lowest, and is often the only one that covers all.
    let is_covering = stops.iter().rev().take(2).all(|stop| stop.is_opaque());
    let alpha = if is_covering { 1.0 } else { (weight / stops.len() as f32).powi(2) };
    Colour::from_bytes([0, 1, 2].map(|at| channel(at) as u8)).faded(alpha).over(background)
}

pub fn is_page(layout: &Layout, node: NodeId) -> bool {
    let rect = layout.rect(node);
    let is_fixed = layout.style(node).position == Position::Fixed;
    let height = if is_fixed { layout.viewport.h } else { layout.page.h };
    let covers = rect.w >= layout.viewport.w * MIN_WIDTH_OF_A_PAGE && rect.h >= height * MIN_HEIGHT_OF_A_PAGE;
    let is_veil = layout.is_detached(node) && layout.has_text(node) && !fill_of(layout, node).is_opaque();
    matches!(layout.tag(node), "html" | "body")
        || (covers && layout.is_drawn(node) && !layout.is_card(node) && !is_veil)
}

impl Grounds {
    pub fn of(layout: &Layout) -> Self {
        let is_dark = layout.ids().next().is_some_and(|root| layout.style(root).is_dark_scheme);
        let canvas = if is_dark { Colour::from_bytes([18; 3]) } else { Colour::WHITE };
        let layers = layout.ids().filter(|node| is_page(layout, *node));
        let page = layers.fold(canvas, |under, node| fill_of(layout, node).over(under));
        let mut of_nodes = Vec::<Ground>::new();
        for node in layout.ids() {
            let outermost = Ground { colour: page, holder: node, is_picture: false };
            let under = layout.node(node).parent.map_or(outermost, |parent| of_nodes[parent]);
            let (fill, has_picture) = (fill_of(layout, node), layout.style(node).has_background_url);
            of_nodes.push(if is_page(layout, node) {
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

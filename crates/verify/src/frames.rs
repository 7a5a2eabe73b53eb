//! The line around a box, however it is drawn: as a border, or as a shadow with no blur.

use layout::{BorderStyle, Layout, Shadow};
use protocol::NodeId;
use styles::Colour;

/// In pixels. A wider ring is a halo.
const MAX_RING: f64 = 2.0;

#[derive(Clone, Copy)]
pub(crate) struct Border {
    pub width: f64,
    pub colour: Colour,
    pub style: BorderStyle,
}

fn is_ring(shadow: &Shadow) -> bool {
    shadow.is_drawn() && [shadow.x, shadow.y, shadow.blur] == [0.0; 3] && shadow.spread <= MAX_RING
}

/// A cell's borders are the lines of its table, however many it has.
pub(crate) fn has_own_borders(layout: &Layout, node: NodeId) -> bool {
    layout.style(node).is_framed() && !layout.is_cell(node)
}

/// Clockwise from the top. A border on one or two sides is no frame, but a line of its own.
pub(crate) fn frame_of(layout: &Layout, node: NodeId) -> [Option<Border>; 4] {
    let style = layout.style(node);
    if !has_own_borders(layout, node) {
        let ring = style.shadows.iter().find(|shadow| is_ring(shadow));
        let colour = |ring: &Shadow| ring.colour.unwrap_or(Colour::CLEAR);
        return [ring.map(|ring| Border { width: ring.spread, colour: colour(ring), style: BorderStyle::Solid }); 4];
    }
    std::array::from_fn(|side| {
        let colour = style.border_colour.all()[side].unwrap_or(Colour::CLEAR);
        let border = Border { width: style.border.all()[side], colour, style: style.border_style.all()[side] };
        style.drawn_borders()[side].then_some(border)
    })
}

/// Those that do not stand for its frame.
pub(crate) fn cast_shadows<'l>(layout: &'l Layout, node: NodeId) -> Vec<&'l Shadow> {
    let is_frame = |shadow: &Shadow| is_ring(shadow) && !has_own_borders(layout, node);
    layout.style(node).shadows.iter().filter(|shadow| shadow.is_drawn() && !is_frame(shadow)).collect()
}

//! Tells text that is there to be read from a watermark or a faint pattern of words.

use crate::view::Page;
use layout::Layout;
use protocol::NodeId;
use styles::Colour;

/// Text or a fill with less alpha than this is a tint, which may lie behind text.
pub(super) const MIN_ALPHA: f32 = 0.3;
const MIN_WATERMARK_SIZE: f64 = 48.0;
/// Text with less contrast has the very colour of the page, so it must lie on a picture.
const MIN_TINT: f64 = 1.02;

/// Of a colour that this node paints, on the flat colour behind it.
pub(super) fn contrast(layout: &Layout, node: NodeId, colour: Colour) -> f64 {
    let facts = layout.facts[node];
    colour.faded(facts.opacity).contrast_on(facts.ground)
}

pub(super) fn has_words(layout: &Layout, node: NodeId) -> bool {
    layout.nodes[node].text.as_ref().is_some_and(|text| text.words.contains(char::is_alphanumeric))
}

/// A sparkle or a quotation mark that is placed freely is an ornament too.
pub(super) fn is_for_reading(page: &Page, node: NodeId) -> bool {
    let layout = page.layout;
    let style = layout.style(node);
    let is_in_drawing = layout.nodes[node].text.as_ref().is_some_and(|text| text.scale.is_some());
    let colour = if is_in_drawing { style.fill.colour() } else { style.colour };
    let is_filled_with_background = layout.lineage(node).any(|outer| layout.style(outer).background_fills_text);
    let colour = if is_filled_with_background { None } else { colour };
    let alpha = colour.map_or(1.0, |colour| colour.alpha) * layout.facts[node].opacity;
    let is_watermark = layout.font_size(node) >= MIN_WATERMARK_SIZE
        && !layout.lineage(node).any(|outer| layout.style(outer).has_background_image)
        && colour.is_some_and(|colour| {
            (MIN_TINT..page.tolerances().faint_contrast).contains(&contrast(layout, node, colour))
        });
    let is_ornament = layout.is_detached(node) && !has_words(layout, node);
    alpha >= MIN_ALPHA && !is_watermark && !is_ornament
}

//! A progress bar's label lies on its fill and its track alike.

use layout::Layout;
use protocol::{NodeId, Rect};

/// A fill takes at least this much of its track's height.
const MIN_FILL_HEIGHT: f64 = 0.75;

/// The track in which this box is a fill: a long surface that it fills from the start, in its whole height.
pub(super) fn track_of(layout: &Layout, fill: NodeId) -> Option<NodeId> {
    let track = layout.nodes[fill].parent?;
    let [inner, outer] = [layout.rect(fill), layout.rect(track)];
    let is_fill = layout.is_surface(fill)
        && !layout.is_control(fill)
        && (layout.is_surface(track) || layout.style(fill).width.percent().is_some())
        && outer.w > 2.0 * outer.h
        && inner.h >= outer.h * MIN_FILL_HEIGHT
        && inner.x - outer.x <= outer.h - inner.h + 1.0;
    if is_fill { Some(track) } else { None }
}

pub(super) fn is_fill_behind(layout: &Layout, node: NodeId, label: Rect) -> bool {
    !layout.has_text(node) && track_of(layout, node).is_some_and(|track| label.beyond(layout.rect(track)) <= 0.0)
}

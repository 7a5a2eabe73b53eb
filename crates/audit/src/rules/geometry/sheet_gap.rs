//! A drawer or a sheet that is set against an edge of the screen runs its whole length.

use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::Position;
use ports::message;
use protocol::NodeId;

declare_rule! {
    id: "sheet-gap",
    group: Layout,
    severity: Warning,
    title: message!("sheet-gap-title"),
    explanation: message!("sheet-gap-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "sheet-gap.html",
    check: check,
}

/// How far it stops short, and whether that is in its `height` or its `width`.
fn shortfall(page: &Page, sheet: NodeId) -> Option<(f64, &'static str)> {
    let tolerances = page.tolerances();
    let screen = page.layout.viewport;
    let rect = page.layout.rect(sheet);
    let [top, right, bottom, left] =
        [rect.y - screen.y, screen.right() - rect.right(), screen.bottom() - rect.bottom(), rect.x - screen.x];
    let is_flush = |gap: f64| tolerances.are_same(gap, 0.0);
    let is_slip = |gap: f64| gap > tolerances.edge_offset && gap <= tolerances.max_sheet_gap;
    let is_drawer = (is_flush(left) || is_flush(right)) && is_flush(top);
    let is_bottom_sheet = is_flush(bottom) && top > tolerances.rounding && left.min(right) > -tolerances.rounding;
    if is_drawer && is_slip(bottom) {
        Some((bottom.round(), "height"))
    } else if is_bottom_sheet && is_slip(left.max(right)) {
        Some((left.max(right).round(), "width"))
    } else {
        None
    }
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |sheet: NodeId| {
        let (gap, property) = shortfall(page, sheet)?;
        let fault = Warning.at(sheet, message!("sheet-gap", gap)).reading(gap, 0.0).blaming(sheet, property);
        Some(fault.trying([Remedy::of([(sheet, format!("max-{property}: none"))])]))
    };
    let is_sheet = |node: &NodeId| {
        layout.style(*node).position == Position::Fixed && layout.is_surface(*node) && layout.is_overlay(*node)
    };
    layout.shown().filter(is_sheet).filter_map(fault).collect()
}

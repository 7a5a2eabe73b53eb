//! A drawer or a sheet that is set against an edge of the screen runs its whole length.

use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use ports::message;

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

const GAP: std::ops::RangeInclusive<f64> = 3.0..=64.0;

fn check(page: &Page) -> Vec<Fault> {
    let (layout, screen) = (page.layout, page.layout.viewport);
    let fault = |sheet: usize| {
        let rect = layout.rect(sheet);
        let [top, right, bottom, left] =
            [rect.y - screen.y, screen.right() - rect.right(), screen.bottom() - rect.bottom(), rect.x - screen.x];
        let is_flush = |gap: f64| gap.abs() < 1.0;
        let (gap, property, remedy) = if (is_flush(left) || is_flush(right)) && is_flush(top) && GAP.contains(&bottom) {
            (bottom, "height", "max-height: none")
        } else if is_flush(bottom) && top > 1.0 && GAP.contains(&left.max(right)) && left.min(right) > -1.0 {
            (left.max(right), "width", "max-width: none")
        } else {
            return None;
        };
        let fault = Warning.at(sheet, message!("sheet-gap", gap = gap.round())).reading(gap.round(), 0.0);
        Some(fault.blaming(sheet, property).trying([Remedy::of([(sheet, remedy)])]))
    };
    let is_sheet =
        |node: &usize| layout.look(*node).position == "fixed" && layout.is_surface(*node) && layout.is_overlay(*node);
    layout.shown().filter(is_sheet).filter_map(fault).collect()
}

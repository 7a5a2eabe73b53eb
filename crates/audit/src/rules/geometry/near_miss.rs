//! Neighbours share an edge or clearly do not. A few pixels look like a slip.

use super::pattern;
use crate::{fault::Fault, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::Layout;
use ports::{Message, message};

declare_rule! {
    id: "near-miss",
    group: Layout,
    severity: Warning,
    title: message!("near-miss-title"),
    explanation: message!("near-miss-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "near-miss.html",
    check: check,
}

const SLIP: std::ops::RangeInclusive<f64> = 2.5..=6.0;

fn slip(layout: &Layout, before: usize, node: usize) -> Option<Fault> {
    let (a, b) = (layout.rect(before), layout.rect(node));
    let is_control = |node| layout.is_control(node) && !layout.is_icon(node);
    let (offset, message): (f64, fn(f64) -> Message) = if b.y >= a.bottom()
        && a.w.min(b.w) >= 200.0
        && (a.w - b.w).abs() <= 12.0
    {
        ((a.x - b.x).abs().max((a.right() - b.right()).abs()), |offset| message!("near-miss-edge", offset))
    } else if is_control(before) && is_control(node) && (0.0..=24.0).contains(&(b.x - a.right())) && b.y < a.centre().1
    {
        ((a.h - b.h).abs(), |offset| message!("near-miss-height", offset))
    } else {
        return None;
    };
    let is_sized_by_text = b.y >= a.bottom()
        && (layout.is_control(node) || (a.x - b.x).abs() < 1.0 && layout.look(node).set_width != "100%");
    (SLIP.contains(&offset) && !is_sized_by_text).then(|| {
        Warning.at(node, message(offset.round())).caused_by(pattern(layout, node)).reading(offset.round(), 0.0)
    })
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let among = |parent: usize| {
        let mut boxes = layout.items(parent);
        boxes.retain(|item| layout.is_surface(*item) && !layout.is_moved(*item) && !layout.is_inline(*item));
        boxes.windows(2).filter_map(|pair| slip(layout, pair[0], pair[1])).collect::<Vec<_>>()
    };
    layout.shown().flat_map(among).collect()
}

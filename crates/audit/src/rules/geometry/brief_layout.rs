//! No layout exists for only a few pixels, as one does between two media queries that nearly meet.

use super::only_in_a_sweep;
use crate::{
    comparing::{Comparison, OtherWidth},
    fault::Fault,
    rule::declare_rule,
    severity::Severity::Warning,
    view::Page,
};
use layout::Layout;
use ports::message;
use protocol::NodeId;

declare_rule! {
    id: "brief-layout",
    group: Layout,
    severity: Warning,
    title: message!("brief-layout-title"),
    explanation: message!("brief-layout-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "brief-layout.html",
    check: check,
    unmeasured: |page| only_in_a_sweep(page, "brief-layout"),
}

/// A box has another size or place once it differs by this share of the screen's width.
const MIN_SHARE_OF_SCREEN: f64 = 0.05;

/// A box has jumped once it is this much higher or lower than on both sides.
const MIN_JUMP: f64 = 24.0;

/// The page just outside the brief range that this view is in, on each side.
fn neighbours<'a>(page: &Page<'a>) -> Option<[&'a OtherWidth<'a>; 2]> {
    let (width, breakpoints) = (page.viewport.width, &page.comparison.breakpoints);
    let first = *breakpoints.iter().rfind(|first| **first <= width)?;
    let next = *breakpoints.iter().find(|next| **next > width)?;
    if next - first > Comparison::BRIEF_WIDTHS {
        return None;
    }
    Some([page.comparison.at(first - 1)?, page.comparison.at(next)?])
}

/// Where it starts in its parent, and how wide it is.
fn placing(layout: &Layout, node: NodeId) -> [f64; 2] {
    let start = layout.node(node).parent.map_or(0.0, |parent| layout.rect(parent).x);
    [layout.rect(node).x - start, layout.rect(node).w]
}

fn differs(page: &Page, node: NodeId, other: &OtherWidth) -> bool {
    let Some(there) = other.shown(page.keys.get(node)) else { return true };
    let mut sizes = placing(page.layout, node).into_iter().zip(placing(&other.layout, there));
    sizes.any(|(own, other)| (own - other).abs() > page.layout.viewport.w * MIN_SHARE_OF_SCREEN)
}

/// Text wraps a little differently at each width, so a height counts only where the two neighbours agree on it.
fn jumps(page: &Page, node: NodeId, sides: [&OtherWidth; 2]) -> bool {
    let top_in = |side: &OtherWidth| Some(side.layout.rect(side.shown(page.keys.get(node))?).y);
    let [Some(narrow), Some(wide)] = sides.map(top_in) else { return false };
    let own = page.layout.rect(node).y;
    (narrow - wide).abs() < MIN_JUMP / 2.0 && (own - narrow).abs().min((own - wide).abs()) > MIN_JUMP
}

/// The holder of something that both neighbours show, or that each shows its own version of, and this view lacks.
fn holder_of_hole(page: &Page, [narrow, wide]: [&OtherWidth; 2]) -> Option<NodeId> {
    let layout = page.layout;
    let lacks_child_of = |holder: NodeId, other: &OtherWidth| {
        let Some(there) = other.find(page.keys.get(holder)) else { return false };
        let own: Vec<_> = layout.items(holder).into_iter().map(|item| page.keys.get(item)).collect();
        other.layout.items(there).into_iter().any(|item| !own.contains(&other.keys.get(item)))
    };
    layout.shown().find(|holder| lacks_child_of(*holder, narrow) && lacks_child_of(*holder, wide))
}

/// The holder of something that only the narrow neighbour shows, beside something that only the wide one does.
fn holder_of_both(page: &Page, [narrow, wide]: [&OtherWidth; 2]) -> Option<NodeId> {
    let layout = page.layout;
    let has_more_than = |holder: NodeId, other: &OtherWidth| {
        layout.items(holder).into_iter().any(|item| other.shown(page.keys.get(item)).is_none())
    };
    layout.shown().find(|holder| has_more_than(*holder, narrow) && has_more_than(*holder, wide))
}

fn between_two_queries(page: &Page) -> Option<Fault> {
    let sides @ [narrow, wide] = neighbours(page)?;
    let layout = page.layout;
    let shows_something = |node: &NodeId| layout.has_text(*node) || layout.draws_box(*node);
    let mut visible = layout.shown().filter(|node| *node > layout.body()).filter(shows_something);
    let unlike_both =
        visible.find(|node| jumps(page, *node, sides) || (differs(page, *node, narrow) && differs(page, *node, wide)));
    let node = holder_of_hole(page, sides).or_else(|| holder_of_both(page, sides)).or(unlike_both)?;
    Some(Warning.at(node, message!("brief-layout", narrow = narrow.width(), wide = wide.width())))
}

/// One more column fits just before a breakpoint takes it away again.
fn before_a_breakpoint(page: &Page) -> Option<Fault> {
    let (layout, width) = (page.layout, page.viewport.width);
    let next = *page.comparison.breakpoints.iter().find(|next| **next > width)?;
    let narrow = page.comparison.at(Comparison::just_below(next)).filter(|narrow| narrow.width() < width)?;
    let wide = page.comparison.at(next)?;
    let fault = |node: NodeId| {
        let columns = layout.columns(node);
        let columns_in = |side: &OtherWidth| Some(side.layout.columns(side.find(page.keys.get(node))?));
        let usual = columns_in(narrow).filter(|usual| *usual < columns && columns_in(wide) == Some(*usual))?;
        Some(Warning.at(node, message!("brief-layout-columns", columns, usual)))
    };
    layout.ids().filter(|node| Comparison::has_tiles(layout, *node)).find_map(fault)
}

fn check(page: &Page) -> Vec<Fault> {
    Vec::from_iter(between_two_queries(page).or_else(|| before_a_breakpoint(page)))
}

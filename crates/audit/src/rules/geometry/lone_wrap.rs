//! The last item of a row does not drop onto a row of its own. Tags, cards and the words of a text wrap by design.

use super::{only_in_a_sweep, pattern};
use crate::{comparing::OtherWidth, fault::Fault, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Layout, Role, are_level};
use ports::message;
use protocol::{NodeId, Rect};

declare_rule! {
    id: "lone-wrap",
    group: Layout,
    severity: Warning,
    title: message!("lone-wrap-title"),
    explanation: message!("lone-wrap-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "lone-wrap.html",
    check: check,
    unmeasured: |page| only_in_a_sweep(page, "lone-wrap"),
}

/// With fewer, the item that wraps leaves no row behind.
const MIN_ITEMS_LEFT_IN_ROW: usize = 2;
/// A row that is told to wrap may break as two and one, unless it is a menu or a row of pictures.
const MIN_ITEMS_LEFT_IN_WRAPPING_ROW: usize = 3;
/// An item that is wider than this share of the row above is a second row, and no straggler.
const MAX_SHARE_OF_ROW: f64 = 0.6;

const MAX_TOP_BAR_OFFSET: f64 = 48.0;

fn is_plain_text(layout: &Layout, node: NodeId) -> bool {
    layout.has_text(node) && layout.subtree(node).all(|inner| !layout.is_control(inner) && !layout.is_surface(inner))
}

/// It belongs to a set that is read as one line, as the links of a menu and the steps of a process are.
fn is_one_of_a_set(layout: &Layout, last: NodeId, above: &[NodeId]) -> bool {
    let is_in_menu = layout.is_in_navigation(last);
    let has_peers = above.iter().filter(|item| layout.tag(**item) == layout.tag(last)).count() >= MIN_ITEMS_LEFT_IN_ROW;
    if !has_peers || (is_plain_text(layout, last) && layout.tag(last) != "li") {
        return false;
    }
    above.len() >= MIN_ITEMS_LEFT_IN_WRAPPING_ROW || is_in_menu || !layout.has_text(last)
}

/// The button or the avatar that ends a page's top bar, and has dropped to the start of a second row.
fn has_left_its_corner(layout: &Layout, last: NodeId, row_above: Rect) -> bool {
    let is_in_top_bar =
        row_above.y <= MAX_TOP_BAR_OFFSET && layout.lineage(last).any(|outer| layout.tag(outer) == "header");
    let links = layout.subtree(last).filter(|inner| layout.is_control(*inner)).count();
    let is_small = links < MIN_ITEMS_LEFT_IN_WRAPPING_ROW && !is_plain_text(layout, last);
    is_in_top_bar && is_small && layout.rect(last).centre().0 < row_above.centre().0
}

/// The item that stands alone below the others, and the one before it.
fn straggler(layout: &Layout, row: NodeId) -> Option<(NodeId, NodeId)> {
    let has_prose = layout.node(row).text.as_ref().is_some_and(|text| text.words.contains(char::is_alphanumeric));
    if has_prose || layout.is_grid(row) || layout.children(row).nth(MIN_ITEMS_LEFT_IN_ROW).is_none() {
        return None;
    }
    let items = layout.items(row);
    let [.., before, last] = items[..] else { return None };
    let (own, level) = (layout.rect(last), layout.rect(before));
    if are_level(own, level) || own.y < level.y {
        return None;
    }
    let (above, others): (Vec<_>, Vec<_>) = items.iter().partition(|item| are_level(layout.rect(**item), level));
    let row_above = above.iter().map(|item| layout.rect(*item)).fold(level, Rect::joined);
    // A heading may stand over the row. More items of its own kind would make it a block of several rows.
    let has_more_rows = others.iter().any(|item| *item != last && layout.tag(*item) == layout.tag(last));
    if above.len() < MIN_ITEMS_LEFT_IN_ROW || has_more_rows || own.w > row_above.w * MAX_SHARE_OF_ROW {
        return None;
    }
    let is_tag = layout.has_role(last, Role::Pill) && !layout.is_in_navigation(last);
    let is_word = layout.is_inline(last) && is_plain_text(layout, last);
    let may_wrap = layout.is_flex(row) && !is_one_of_a_set(layout, last, &above);
    if (is_tag || is_word || layout.has_room_of_card(last) || may_wrap) && !has_left_its_corner(layout, last, row_above)
    {
        return None;
    }
    Some((last, before))
}

fn fault(page: &Page, row: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let (last, before) = straggler(layout, row)?;
    let has_one_row = |wider: &OtherWidth| {
        let pair = wider.shown(page.keys.get(last)).zip(wider.shown(page.keys.get(before)));
        pair.is_some_and(|(last, before)| are_level(wider.layout.rect(last), wider.layout.rect(before)))
    };
    if !page.comparison.wider_than(page.viewport.width).any(has_one_row) {
        return None;
    }
    let message = message!("lone-wrap", row = layout.name(row));
    Some(Warning.at(last, message).caused_by(pattern(layout, row)).blaming(row, "flex-wrap"))
}

fn check(page: &Page) -> Vec<Fault> {
    // A box that holds only floats has no height.
    page.layout.ids().filter_map(|row| fault(page, row)).collect()
}

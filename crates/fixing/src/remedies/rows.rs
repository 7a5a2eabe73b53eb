//! Lets a flex row shrink, wrap, stack or scroll.

use super::{SMALL_GAP, grids::room_above, in_wider};
use crate::{
    View,
    peers::{are_a_set, are_alike, peers_of},
};
use audit::{Remedy, spacing};
use layout::{FlexWrap, Layout, Length, Overflow, Position};
use protocol::NodeId;

/// A higher item is a column of the page or of a card, which fills the width once it is stacked.
const MIN_PANE_HEIGHT: f64 = 140.0;
/// A wider item with a set width is no icon, and may shrink.
const MIN_ELASTIC_WIDTH: f64 = 100.0;
/// A column of a list is given one width if that takes no more than this share of the row.
const MAX_SHARE_OF_COLUMN: f64 = 0.4;
const MIN_ITEMS_OF_SCROLLER: usize = 3;
const MIN_ITEMS_OF_TWO_ROWS: usize = 4;

/// What the row needs once it has several lines: a gap between them, and room to grow.
fn for_more_lines(layout: &Layout, row: NodeId) -> String {
    let style = layout.style(row);
    let mut declarations = String::new();
    if style.row_gap < SMALL_GAP / 2.0 {
        let property = if style.column_gap > 0.0 { "row-gap" } else { "gap" };
        declarations += &format!("; {property}: {SMALL_GAP}px");
    }
    let height = layout.rect(row).h;
    if style.height != Length::Auto {
        declarations += &format!("; height: auto; min-height: {}px; box-sizing: border-box", height.round());
        if style.padding.top < SMALL_GAP / 2.0 && height < MIN_PANE_HEIGHT {
            declarations += &format!("; padding-block: {SMALL_GAP}px");
        }
    }
    declarations
}

fn stacking(view: &View, row: NodeId, items: &[NodeId]) -> Remedy {
    let layout = view.layout;
    let is_pane = |item: &NodeId| layout.rect(*item).h >= MIN_PANE_HEIGHT || layout.is_card(*item);
    let fills =
        items.iter().any(is_pane) || items.iter().any(|item| layout.subtree(*item).any(|inner| layout.is_field(inner)));
    let side = if fills { "stretch" } else { "flex-start" };
    let mut own = format!("flex-direction: column; align-items: {side}{}", for_more_lines(layout, row));
    if layout.style(row).overflow_y == Overflow::Hidden && layout.style(row).height != Length::Auto {
        own += "; overflow: visible";
    }
    let mut styles = vec![(row, own)];
    for item in items {
        let style = layout.style(*item);
        let has_basis = view
            .cascade
            .own_winner(*item, "flex-basis")
            .is_some_and(|own| own.written.declaration.value.contains("px"));
        let is_pushed_to_end = style.set_margin.left.is_nan() && !style.set_margin.right.is_nan();
        let resets = [
            (is_pane(item) && style.width != Length::Auto, "width: auto"),
            (
                is_pane(item) && layout.rect(*item).h >= layout.viewport.h && style.height != Length::Auto,
                "height: auto",
            ),
            (has_basis, "flex: none"),
            (style.position == Position::Sticky, "position: static"),
            (is_pushed_to_end, "margin-left: 0"),
        ];
        styles.extend(resets.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, reset)| (*item, reset.into())));
    }
    Remedy::of(styles).scoped()
}

/// In a row such as an icon, a text and a badge, the badge goes under the text. Every row of the list does so alike.
fn dropping_the_end(layout: &Layout, row: NodeId, items: &[NodeId]) -> Option<Remedy> {
    let [first, text, next, ..] = items[..] else { return None };
    let lead = peers_of(layout, first)
        .into_iter()
        .map(|peer| layout.style(peer).width.pixels().unwrap_or(layout.rect(peer).w));
    let lead = lead.fold(0.0, f64::max);
    if lead >= MIN_ELASTIC_WIDTH || !layout.has_text(text) || are_a_set(layout, items) {
        return None;
    }
    let indent = (lead + layout.style(row).column_gap).ceil();
    let styles = [
        (row, format!("flex-wrap: wrap{}", for_more_lines(layout, row))),
        (text, format!("flex-basis: calc(100% - {indent}px)")),
        (next, format!("margin-left: {indent}px")),
    ];
    Some(Remedy::of(styles).scoped())
}

/// A wide field or picture gives up some of its set width, so that its neighbours keep theirs.
fn shrinking(layout: &Layout, row: NodeId) -> Option<Remedy> {
    let is_elastic = |node: &NodeId| {
        let has_width = layout.style(*node).width.pixels().is_some() || layout.is_field(*node);
        let is_authors = layout.node(*node).source.is_some() || layout.node(*node).made_at.is_some();
        has_width
            && is_authors
            && layout.is_shown(*node)
            && layout.rect(*node).w >= MIN_ELASTIC_WIDTH
            && !layout.is_detached(*node)
    };
    let elastic: Vec<_> = layout.subtree(row).skip(1).filter(is_elastic).collect();
    let widest = elastic.into_iter().max_by(|a, b| layout.rect(*a).w.total_cmp(&layout.rect(*b).w))?;
    let mut styles = vec![(widest, "max-width: 100%; min-width: 0")];
    for inner in layout.lineage(widest).take_while(|outer| *outer != row) {
        let holder = layout.node(inner).parent?;
        if !layout.is_flex_row(holder) {
            continue;
        }
        styles.push((inner, "min-width: 0"));
        let neighbours = layout.items(holder).into_iter().filter(|item| layout.are_apart(*item, widest));
        let short = neighbours.filter(|item| layout.rect(*item).w < layout.rect(widest).w && layout.has_text(*item));
        styles.extend(short.map(|item| (item, "flex-shrink: 0")));
    }
    Some(Remedy::of(styles))
}

/// A search box that fills most of its row takes a line of its own, and the buttons beside it share the next.
fn field_on_own_line(layout: &Layout, row: NodeId, items: &[NodeId]) -> Option<Remedy> {
    let is_wide_field = |inner: &NodeId| layout.is_field(*inner) && 2.0 * layout.rect(*inner).w > layout.rect(row).w;
    let field = layout.subtree(*items.first()?).find(is_wide_field).filter(|_| items.len() > 2)?;
    let own = format!("flex-wrap: wrap; width: 100%{}; row-gap: {SMALL_GAP}px", for_more_lines(layout, row));
    Some(Remedy::of([(row, own), (items[0], "width: 100%".into()), (field, "width: 100%".into())]).scoped())
}

/// A set that wraps takes two rows of about the same length, so that no item is left alone.
fn two_even_rows(layout: &Layout, row: NodeId, items: &[NodeId]) -> Option<Remedy> {
    if items.len() < MIN_ITEMS_OF_TWO_ROWS || !are_a_set(layout, items) {
        return None;
    }
    let (share, gap) = (100 / items.len().div_ceil(2), layout.style(row).column_gap);
    let widths =
        items.iter().map(|item| (*item, format!("min-width: calc({share}% - {gap}px); box-sizing: border-box")));
    Some(Remedy::of(widths).scoped())
}

fn scrolling(view: &View, row: NodeId, items: &[NodeId], wider: &[View]) -> Option<Remedy> {
    let layout = view.layout;
    let steps: Vec<_> = items.iter().copied().filter(|item| layout.has_text(*item)).collect();
    let is_like_middle = |step: &&NodeId| are_alike(layout, **step, steps[steps.len() / 2]);
    // A row in each of many cards would give the page as many scrollers.
    if steps.iter().filter(is_like_middle).count() < MIN_ITEMS_OF_SCROLLER.max(steps.len() * 3 / 4)
        || peers_of(layout, row).len() > 1
    {
        return None;
    }
    // People expect tabs, steps and the columns of a board to scroll. A legend or a pair of fields wraps.
    let last = steps[steps.len() - 1];
    let is_tab = layout.subtree(last).any(|inner| layout.is_control(inner) && !layout.is_field(inner));
    if !is_tab && layout.paragraphs_in(last).len() < 2 && steps.len() == items.len() {
        return None;
    }
    let mut styles = vec![(row, format!("overflow-x: auto{}", room_above(layout, row)))];
    if layout.style(row).flex_wrap != FlexWrap::NoWrap {
        styles.push((row, "flex-wrap: nowrap".into()));
    }
    for item in steps {
        let declarations = match in_wider(view, item, wider).next() {
            Some((wide, there)) if layout.has_room_of_card(item) || wide.has_room_of_card(there) => {
                format!("min-width: {}", spacing(wide.rect(there).w))
            }
            _ => "flex-shrink: 0; white-space: nowrap".into(),
        };
        styles.push((item, declarations));
    }
    Some(Remedy::of(styles))
}

/// In the rows of a list, each short part gets the width of the widest, so that the parts stand in columns.
fn even_columns(layout: &Layout, row: NodeId, items: &[NodeId]) -> Vec<Remedy> {
    let even = |item: &NodeId| {
        let widths: Vec<_> = peers_of(layout, *item).into_iter().map(|peer| layout.rect(peer).w).collect();
        let widest = widths.iter().copied().fold(0.0, f64::max);
        let is_uneven = widths.iter().any(|width| widest - width > 1.0);
        let declarations = format!("min-width: {}; flex-shrink: 0; box-sizing: border-box", spacing(widest));
        (is_uneven && widest <= layout.rect(row).w * MAX_SHARE_OF_COLUMN).then_some((*item, declarations))
    };
    if peers_of(layout, row).len() < 2 || are_a_set(layout, items) {
        return vec![];
    }
    let all: Vec<_> = items.iter().filter_map(even).collect();
    let mut remedies: Vec<_> = all.iter().cloned().map(|style| Remedy::of([style])).collect();
    if all.len() > 1 {
        remedies.push(Remedy::of(all));
    }
    remedies
}

/// For the columns of a framework's grid, which are shares of a row that wraps.
fn wider_shares(layout: &Layout, items: &[NodeId]) -> Option<Vec<Remedy>> {
    let share = items.iter().map(|item| layout.style(*item).width.percent()).collect::<Option<Vec<_>>>()?[0];
    let wider = [50.0, 100.0].into_iter().filter(|wider| *wider > share + 1.0);
    Some(wider.map(|wider| Remedy::of(items.iter().map(|item| (*item, format!("width: {wider}%")))).scoped()).collect())
}

/// `inner` is the faulty element, which may be the row itself.
pub(super) fn remedies(view: &View, row: NodeId, inner: NodeId, wider: &[View]) -> Vec<Remedy> {
    let layout = view.layout;
    let (items, style) = (layout.items(row), layout.style(row));
    let wraps = style.flex_wrap != FlexWrap::NoWrap;
    if wraps && let Some(remedies) = wider_shares(layout, &items) {
        return remedies;
    }
    let mut remedies = Vec::from_iter(shrinking(layout, row));
    remedies.extend(field_on_own_line(layout, row, &items));
    if let Some(item) = items.iter().find(|item| **item != inner && layout.subtree(**item).contains(&inner)) {
        remedies.push(Remedy::of([(*item, "flex-shrink: 0")]));
    }
    if !wraps {
        let tighter =
            if style.row_gap > SMALL_GAP && layout.rect(row).h < MIN_PANE_HEIGHT { "; row-gap: 8px" } else { "" };
        remedies.push(Remedy::of([(row, format!("flex-wrap: wrap{}{tighter}", for_more_lines(layout, row)))]));
    }
    remedies.extend(two_even_rows(layout, row, &items).filter(|_| wraps));
    remedies.extend(dropping_the_end(layout, row, &items));
    remedies.extend(even_columns(layout, row, &items));
    remedies.extend(scrolling(view, row, &items, wider));
    remedies.push(stacking(view, row, &items));
    remedies
}

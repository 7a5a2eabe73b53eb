//! A table's header is aligned as its column is.

use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Layout, TextAlign};
use ports::message;
use protocol::{NodeId, Rect};

declare_rule! {
    id: "column-header",
    group: Layout,
    severity: Warning,
    title: message!("column-header-title"),
    explanation: message!("column-header-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "column-header.html",
    check: check,
}

fn side(layout: &Layout, cell: NodeId) -> TextAlign {
    match layout.style(cell).text_align {
        TextAlign::Justify => TextAlign::Left,
        side => side,
    }
}

fn cells_below(page: &Page, header: NodeId, rows: &[NodeId]) -> Vec<NodeId> {
    let layout = page.layout;
    let column = layout.rect(header);
    let is_below = |cell: &NodeId| {
        let rect = layout.rect(*cell);
        page.tolerances().are_same(rect.x, column.x)
            && page.tolerances().are_same(rect.w, column.w)
            && rect.y > column.y
            && layout.has_text(*cell)
    };
    rows.iter().filter_map(|row| layout.children(*row).find(is_below)).collect()
}

/// The side to which all of its column is aligned, and how far the header is from it.
fn misalignment(page: &Page, header: NodeId, rows: &[NodeId]) -> Option<(TextAlign, f64)> {
    let layout = page.layout;
    let cells = cells_below(page, header, rows);
    let theirs = side(layout, *cells.first()?);
    if side(layout, header) == theirs || cells.iter().any(|cell| side(layout, *cell) != theirs) {
        return None;
    }
    let edge = |rect: Rect| match theirs {
        TextAlign::Right => rect.right(),
        TextAlign::Center => rect.centre().0,
        TextAlign::Left | TextAlign::Justify => rect.x,
    };
    Some((theirs, (edge(layout.drawn_extent(header)?) - edge(layout.drawn_extent(cells[0])?)).abs().round()))
}

fn fault(page: &Page, header: NodeId, rows: &[NodeId]) -> Option<Fault> {
    let (theirs, offset) = misalignment(page, header, rows)?;
    // In a tight column, the two alignments look the same.
    if offset <= page.em(page.tolerances().header_offset, header) {
        return None;
    }
    let fault =
        Warning.at(header, message!("column-header", own = side(page.layout, header), theirs)).reading(offset, 0.0);
    Some(fault.blaming(header, "text-align").trying([Remedy::of([(header, format!("text-align: {theirs}"))]).alone()]))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let in_table = |table: NodeId| {
        let rows: Vec<_> = layout.subtree(table).filter(|node| layout.tag(*node) == "tr").collect();
        let first_row = rows.first().into_iter().flat_map(|first| layout.items(*first));
        let headers = first_row.filter(|cell| layout.tag(*cell) == "th" && layout.has_text(*cell));
        headers.filter_map(|header| fault(page, header, &rows)).collect::<Vec<_>>()
    };
    layout.shown().filter(|node| layout.tag(*node) == "table").flat_map(in_table).collect()
}

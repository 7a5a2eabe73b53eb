//! A table's header is aligned as its column is.

use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::Layout;
use ports::message;
use protocol::Rect;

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

/// In a tight column, the two alignments look the same.
const VISIBLE_OFFSET: f64 = 8.0;

fn side(layout: &Layout, cell: usize) -> &'static str {
    match layout.look(cell).text_align.trim_start_matches("-webkit-") {
        "right" | "end" => "right",
        "center" | "-internal-center" => "center",
        _ => "left",
    }
}

fn fault(layout: &Layout, header: usize, rows: &[usize]) -> Option<Fault> {
    let (column, title) = (layout.rect(header), layout.drawn_extent(header).filter(|_| layout.has_text(header))?);
    let is_below = |cell: &usize| {
        let rect = layout.rect(*cell);
        (rect.x - column.x).abs() < 1.0
            && (rect.w - column.w).abs() < 1.0
            && rect.y > column.y
            && layout.has_text(*cell)
    };
    let cells: Vec<_> = rows.iter().filter_map(|row| layout.children(*row).find(is_below)).take(20).collect();
    let (own, theirs) = (side(layout, header), side(layout, *cells.first()?));
    let edge = |rect: Rect| match theirs {
        "right" => rect.right(),
        "center" => rect.centre().0,
        _ => rect.x,
    };
    let offset = (edge(title) - edge(layout.drawn_extent(cells[0])?)).abs().round();
    (own != theirs && offset > VISIBLE_OFFSET && cells.iter().all(|cell| side(layout, *cell) == theirs)).then(|| {
        let fault = Warning.at(header, message!("column-header", own, theirs)).reading(offset, 0.0);
        fault.blaming(header, "text-align").trying([Remedy::of([(header, format!("text-align: {theirs}"))])])
    })
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let in_table = |table: usize| {
        let rows: Vec<_> = layout.subtree(table).filter(|node| layout.tag(*node) == "tr").take(40).collect();
        let headers =
            rows.first().into_iter().flat_map(|first| layout.items(*first)).filter(|cell| layout.tag(*cell) == "th");
        headers.filter_map(|header| fault(layout, header, &rows)).collect::<Vec<_>>()
    };
    layout.shown().filter(|node| layout.tag(*node) == "table").flat_map(in_table).collect()
}

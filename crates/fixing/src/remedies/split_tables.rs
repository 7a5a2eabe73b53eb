//! A header and rows that are grids of their own, with the same columns. They can only scroll together.

use super::{in_wider, letting_shrink};
use crate::View;
use audit::{Remedy, spacing};
use layout::Layout;
use protocol::NodeId;

const MIN_COLUMNS: usize = 4;
/// The rows may lie in a list of their own, beside the header.
const LEVELS_TO_TABLE: usize = 2;

fn is_row_of(layout: &Layout, node: NodeId, columns: usize) -> bool {
    layout.columns(node) == columns && !layout.items(node).iter().take(columns).any(|item| layout.is_card(*item))
}

/// The box that holds nothing but this row and others with as many columns.
fn table_around(layout: &Layout, row: NodeId) -> Option<NodeId> {
    let columns = layout.columns(row);
    let is_part = |item: &NodeId| {
        let inner = layout.items(*item);
        is_row_of(layout, *item, columns)
            || (!inner.is_empty() && inner.iter().all(|own| is_row_of(layout, *own, columns)))
    };
    let is_table = |outer: &NodeId| {
        let items = layout.items(*outer);
        items.len() > 1 && layout.columns(*outer) == 1 && items.iter().all(is_part)
    };
    if columns < MIN_COLUMNS || !is_row_of(layout, row, columns) {
        return None;
    }
    layout.lineage(row).skip(1).take(LEVELS_TO_TABLE).filter(is_table).last()
}

/// Each row keeps the width that it has on a wider screen.
pub(super) fn remedies(view: &View, row: NodeId, wider: &[View]) -> Vec<Remedy> {
    let layout = view.layout;
    let Some(table) = table_around(layout, row) else { return vec![] };
    let remedy = |(wide, there): (&Layout, NodeId)| {
        let width = format!("min-width: {}", spacing(wide.content_box(there).w - 4.0));
        let rows = layout.items(table).into_iter().map(|item| (item, width.clone()));
        Remedy::of([(table, "overflow-x: auto".into())].into_iter().chain(rows).chain(letting_shrink(layout, table)))
    };
    in_wider(view, table, wider).map(remedy).collect()
}

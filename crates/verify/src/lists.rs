//! Rows that are made from one pattern, and which of them are records rather than interface.

use crate::part::{DrawnPart, ListPlace, Shape, has_digits};
use layout::Layout;
use protocol::NodeId;
use std::collections::HashMap;

/// A larger member is a section of the page.
const MAX_PARTS_OF_A_RECORD: usize = 60;
/// The share of their parts that neighbouring rows have in common. It takes more to make a list of two rows.
const MIN_LIKENESS: f64 = 0.6;
const MIN_LIKENESS_OF_TWO: f64 = 0.75;

pub(crate) struct List {
    pub rows: Vec<NodeId>,
    /// By its form alone. Other words in the build can show that any list holds records.
    pub holds_records: bool,
    /// The list in one of whose rows it lies.
    pub outer: Option<usize>,
}

fn likeness(one: &[Shape], other: &[Shape]) -> f64 {
    let mut rest = other.to_vec();
    let shared = one
        .iter()
        .filter(|shape| rest.iter().position(|own| own == *shape).map(|at| rest.swap_remove(at)).is_some())
        .count();
    shared as f64 / one.len().max(other.len()).max(1) as f64
}

pub(crate) fn find(layout: &Layout, parts: &mut [DrawnPart]) -> Vec<List> {
    let mut by_node: Vec<_> = (1..parts.len()).collect();
    by_node.sort_by_key(|part| parts[*part].node);
    let mut lists = Vec::<List>::new();
    for group in layout.repeats() {
        let inside = |row: NodeId| {
            let [start, end] =
                [row, layout.subtree(row).end].map(|limit| by_node.partition_point(|part| parts[*part].node < limit));
            &by_node[start..end]
        };
        let shapes = |row: NodeId| -> Vec<_> {
            inside(row).iter().map(|part| parts[*part].shape).filter(|shape| !shape.is_line()).collect()
        };
        let is_header =
            |row: NodeId| layout.children(row).all(|cell| layout.tag(cell) == "th") && layout.tag(row) == "tr";
        let rows: Vec<_> = group.iter().copied().filter(|row| !shapes(*row).is_empty() && !is_header(*row)).collect();
        let [first, _, ..] = rows[..] else { continue };
        let is_table = layout.tag(first) == "tr" || layout.node(first).attribute("role") == Some("row");
        let is_named = layout.tag(first) == "li" || !layout.family(first).1.is_empty();
        let alike = rows.windows(2).map(|pair| likeness(&shapes(pair[0]), &shapes(pair[1]))).sum::<f64>()
            / (rows.len() - 1) as f64;
        let is_list =
            alike >= if rows.len() > 2 { MIN_LIKENESS } else { MIN_LIKENESS_OF_TWO } && (is_named || rows.len() > 2);
        if !(is_table || is_list) || layout.is_cell(first) || layout.is_inline(first) {
            continue;
        }
        let has_figures = |row: &NodeId| inside(*row).iter().any(|part| has_digits(&parts[*part].key));
        let is_stacked = rows.iter().any(|row| layout.rect(*row).y >= layout.rect(first).bottom() - 1.0);
        let is_small = |row: &NodeId| {
            (2..=MAX_PARTS_OF_A_RECORD).contains(&inside(*row).len())
                && layout.subtree(*row).all(|node| !matches!(layout.tag(node), "h1" | "h2"))
        };
        let is_menu = layout.lineage(first).any(|node| layout.tag(node) == "nav");
        let holds_records =
            is_table || (is_stacked && !is_menu && rows.iter().all(has_figures) && rows.iter().all(is_small));
        let members: Vec<_> = rows.iter().map(|row| inside(*row).to_vec()).collect();
        let outer = parts[members[0][0]].list_place.as_ref().map(|list_place| list_place.list);
        // What repeats inside a record, such as its cells or its stars, is part of that record.
        if outer.is_some_and(|outer| lists[outer].holds_records) && !holds_records {
            continue;
        }
        for (number, (row, members)) in rows.iter().zip(members).enumerate() {
            let mut counts = HashMap::<String, usize>::new();
            for part in members {
                let steps = layout.lineage(parts[part].node).take_while(|node| node != row);
                let step = |node: NodeId| {
                    if layout.is_cell(node) {
                        format!("{}/", layout.node(node).nth)
                    } else {
                        format!("{:?}/", layout.family(node))
                    }
                };
                let path = format!("{:?} {}", parts[part].shape, steps.map(step).collect::<String>());
                let count = counts.entry(path.clone()).and_modify(|count| *count += 1).or_default();
                parts[part].list_place =
                    Some(ListPlace { list: lists.len(), row: number, slot: format!("{path}{count}") });
            }
        }
        lists.push(List { rows, holds_records, outer });
    }
    lists
}

//! Rows that are made from one pattern, and which of them are records rather than interface.

use crate::parts::{Part, Shape, has_digits};
use layout::Layout;
use std::collections::HashMap;

/// A larger member is a section of the page.
const MAX_PARTS_OF_A_RECORD: usize = 60;

pub(crate) struct List {
    pub rows: Vec<usize>,
    /// By its form alone. Other words in the build can show that any list holds records.
    pub holds_records: bool,
    /// The list in one of whose rows it lies.
    pub outer: Option<usize>,
}

/// A part's place in the innermost list around it.
#[derive(Clone, PartialEq)]
pub(crate) struct Seat {
    pub list: usize,
    pub row: usize,
    /// The same for the same part of each row.
    pub slot: String,
}

fn likeness(one: &[Shape], other: &[Shape]) -> f64 {
    let mut rest = other.to_vec();
    let shared = one
        .iter()
        .filter(|shape| rest.iter().position(|own| own == *shape).map(|at| rest.swap_remove(at)).is_some())
        .count();
    shared as f64 / one.len().max(other.len()).max(1) as f64
}

pub(crate) fn find(layout: &Layout, parts: &mut [Part]) -> Vec<List> {
    let mut by_node: Vec<_> = (1..parts.len()).collect();
    by_node.sort_by_key(|part| parts[*part].node);
    let mut lists = Vec::<List>::new();
    for group in layout.repeats() {
        let inside = |row: usize| {
            let [start, end] =
                [row, layout.subtree(row).end].map(|limit| by_node.partition_point(|part| parts[*part].node < limit));
            &by_node[start..end]
        };
        let shapes = |row: usize| -> Vec<_> {
            inside(row)
                .iter()
                .map(|part| parts[*part].shape)
                .filter(|shape| !matches!(shape, Shape::Line { .. }))
                .collect()
        };
        let is_header =
            |row: usize| layout.children(row).all(|cell| layout.tag(cell) == "th") && layout.tag(row) == "tr";
        let rows: Vec<_> = group.iter().copied().filter(|row| !shapes(*row).is_empty() && !is_header(*row)).collect();
        let Some(&first) = rows.first().filter(|_| rows.len() > 1) else { continue };
        let is_table = layout.tag(first) == "tr" || layout.node(first).attribute("role") == Some("row");
        let is_named = layout.tag(first) == "li" || !layout.family(first).1.is_empty();
        let alike = rows.windows(2).map(|pair| likeness(&shapes(pair[0]), &shapes(pair[1]))).sum::<f64>()
            / (rows.len() - 1) as f64;
        let is_list = alike >= if rows.len() > 2 { 0.6 } else { 0.75 } && (is_named || rows.len() > 2);
        if !(is_table || is_list) || layout.is_cell(first) || layout.is_inline(first) {
            continue;
        }
        let has_figures = |row: &usize| inside(*row).iter().any(|part| has_digits(&parts[*part].key));
        let is_stacked = rows.iter().any(|row| layout.rect(*row).y >= layout.rect(first).bottom() - 1.0);
        let is_small = |row: &usize| {
            (2..=MAX_PARTS_OF_A_RECORD).contains(&inside(*row).len())
                && layout.subtree(*row).all(|node| !matches!(layout.tag(node), "h1" | "h2"))
        };
        let is_menu = layout.lineage(first).any(|node| layout.tag(node) == "nav");
        let holds_records =
            is_table || (is_stacked && !is_menu && rows.iter().all(has_figures) && rows.iter().all(is_small));
        let members: Vec<_> = rows.iter().map(|row| inside(*row).to_vec()).collect();
        let outer = parts[members[0][0]].seat.as_ref().map(|seat| seat.list);
        // What repeats inside a record, such as its cells or its stars, is part of that record.
        if outer.is_some_and(|outer| lists[outer].holds_records) && !holds_records {
            continue;
        }
        for (number, (row, members)) in rows.iter().zip(members).enumerate() {
            let mut counts = HashMap::<String, usize>::new();
            for part in members {
                let steps = layout.lineage(parts[part].node).take_while(|node| node != row);
                let step = |node: usize| {
                    if layout.is_cell(node) {
                        format!("{}/", layout.node(node).nth)
                    } else {
                        format!("{:?}/", layout.family(node))
                    }
                };
                let path = format!("{:?} {}", parts[part].shape, steps.map(step).collect::<String>());
                let count = counts.entry(path.clone()).and_modify(|count| *count += 1).or_default();
                parts[part].seat = Some(Seat { list: lists.len(), row: number, slot: format!("{path}{count}") });
            }
        }
        lists.push(List { rows, holds_records, outer });
    }
    lists
}

impl crate::Scene<'_> {
    /// The same part of every row, this one among them.
    pub(crate) fn slot_mates(&self, part: usize) -> Vec<usize> {
        let Some(seat) = &self.parts[part].seat else { return vec![part] };
        let is_mate = |other: &Seat| other.list == seat.list && other.slot == seat.slot;
        (0..self.parts.len()).filter(|other| self.parts[*other].seat.as_ref().is_some_and(is_mate)).collect()
    }

    /// Whether only some of its list's rows have it.
    pub(crate) fn is_optional(&self, part: usize) -> bool {
        self.parts[part]
            .seat
            .as_ref()
            .is_some_and(|seat| self.slot_mates(part).len() < self.lists[seat.list].rows.len())
    }

    pub(crate) fn varies<T: PartialEq>(&self, part: usize, value: impl Fn(usize) -> T) -> bool {
        let own = value(part);
        self.slot_mates(part).into_iter().any(|mate| value(mate) != own)
    }

    /// From the innermost list around the part outwards.
    pub(crate) fn lists_around(&self, part: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.parts[part].seat.as_ref().map(|seat| seat.list), |list| self.lists[*list].outer)
    }
}

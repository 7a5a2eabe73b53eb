//! In the rows of a list, the same part keeps to one column.

use super::{pattern, spread};
use crate::{fault::Fault, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Ink, Layout, Part};
use ports::message;
use protocol::Rect;

declare_rule! {
    id: "ragged-list",
    group: Layout,
    severity: Warning,
    title: message!("ragged-list-title"),
    explanation: message!("ragged-list-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "ragged-list.html",
    check: check,
}

const TOLERANCE: f64 = 2.5;
const EDGES: [fn(Rect) -> f64; 3] = [|rect| rect.x, Rect::right, |rect| rect.centre().0];

/// Whether text just before it decides where it is, as with a tag after a name.
fn trails_text(layout: &Layout, node: usize) -> bool {
    let (rect, parent) = (layout.rect(node), layout.nodes[node].parent.unwrap_or(0));
    let gap = layout.style(parent).column_gap.max(0.0) + layout.style(node).margin.left.clamp(0.0, 16.0) + 6.0;
    let is_before = |ink: &Ink| {
        ink.rect.y < rect.bottom() && ink.rect.bottom() > rect.y && (-1.0..=gap).contains(&(rect.x - ink.rect.right()))
    };
    layout.inks_in(parent).iter().any(is_before)
}

fn faults(layout: &Layout, part: &Part) -> Option<Vec<Fault>> {
    let (first, count) = (part.nodes[0], part.nodes.len());
    let at = |edge: fn(Rect) -> f64| part.nodes.iter().map(move |node| edge(layout.rect(*node)));
    let [left, right, centre] = EDGES.map(|edge| spread(at(edge)));
    let is_track = |node: &usize| {
        let rect = layout.rect(*node);
        rect.h <= 16.0
            && rect.w >= 40.0
            && layout.is_surface(*node)
            && layout.look(*node).set_width == "auto"
            && !layout.items(*node).is_empty()
    };
    let cause = pattern(layout, first);
    if part.nodes.iter().all(is_track) && left.max(right) > 4.0 {
        let message = message!("ragged-list-tracks", offset = left.max(right).round());
        return Some(part.nodes.iter().map(|node| Warning.at(*node, message.clone()).caused_by(&cause)).collect());
    }
    let is_placed = !layout.is_inline(first) && !part.follows_variation && layout.look(first).display != "inline-block";
    let is_mark = layout.is_surface(first) || layout.is_picture(first) || layout.is_control(first);
    let offset = left.min(right).min(centre);
    let row_width = layout.rect(layout.nodes[first].parent?).w;
    let trailing = part.nodes.iter().filter(|node| trails_text(layout, **node)).count();
    let is_column = offset > TOLERANCE && (is_mark || layout.has_text(first)) && trailing * 2 <= count;
    if !is_placed || !is_column || (offset > 100.0 && offset > row_width * 0.4) {
        return None;
    }
    let allies = |edge, value: f64| at(edge).filter(|other| (other - value).abs() <= TOLERANCE).count();
    let candidates: Vec<_> =
        EDGES.into_iter().flat_map(|edge| at(edge).take(20).map(move |value| (edge, value))).collect();
    let (edge, usual) = candidates.into_iter().rev().max_by_key(|(edge, value)| allies(*edge, *value))?;
    let fault = |node: &usize| {
        let offset = Some((edge(layout.rect(*node)) - usual).abs().round()).filter(|offset| *offset > TOLERANCE)?;
        Some(Warning.at(*node, message!("ragged-list", offset)).caused_by(&cause).reading(offset, 0.0))
    };
    Some(part.nodes.iter().filter_map(fault).collect())
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_list = |members: &&Vec<usize>| {
        let (first, edge) =
            (members[0], |edge: fn(Rect) -> f64| spread(members.iter().map(|node| edge(layout.rect(*node)))));
        let is_like_first = |member: &usize| {
            layout.style(*member).padding.left == layout.style(first).padding.left
                && layout.look(*member).flex_flow == layout.look(first).flex_flow
        };
        let is_row = layout.is_flex_row(first) || layout.is_grid(first);
        members.len() >= 3
            && is_row
            && edge(EDGES[0]) < 1.0
            && edge(EDGES[1]) < 1.0
            && members.iter().all(is_like_first)
    };
    // What comes after a part that is off is off with it.
    let in_list = |members: &Vec<usize>| layout.parts_of(members).iter().find_map(|part| faults(layout, part));
    layout.repeats().iter().filter(is_list).filter_map(in_list).flatten().collect()
}

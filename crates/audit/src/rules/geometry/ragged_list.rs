//! In the rows of a list, the same part keeps to one column.

use super::{not_compared, pattern, spread};
use crate::{
    fault::{Fault, Gap},
    rule::declare_rule,
    severity::Severity::Warning,
    view::Page,
};
use layout::{Display, Layout, Length, Role, SharedPart, TextFragment};
use ports::message;
use protocol::{NodeId, Rect};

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
    unmeasured: unmeasured,
}

type Edge = fn(Rect) -> f64;

const EDGES: [Edge; 3] = [|rect| rect.x, Rect::right, |rect| rect.centre().0];
const MIN_ROWS: usize = 3;
/// A part trails a text when it is no further from it than a space, its row's gap and a small margin.
const SPACE_WIDTH: f64 = 6.0;
const MAX_TRAILING_MARGIN: f64 = 16.0;
/// The track of a progress bar.
const MAX_TRACK_HEIGHT: f64 = 16.0;
const MIN_TRACK_WIDTH: f64 = 40.0;
/// Parts that are further apart than both of these are not one column.
const MAX_OFFSET: f64 = 100.0;
const MAX_SHARE_OF_ROW: f64 = 0.4;

fn spread_of(layout: &Layout, nodes: &[NodeId], edge: Edge) -> f64 {
    spread(nodes.iter().map(|node| edge(layout.rect(*node))))
}

fn is_list(page: &Page, members: &[NodeId]) -> bool {
    let layout = page.layout;
    let first = layout.style(members[0]);
    let is_like_first = |member: &NodeId| {
        let style = layout.style(*member);
        (style.padding.left, style.flex_direction, style.flex_wrap)
            == (first.padding.left, first.flex_direction, first.flex_wrap)
    };
    let is_flush = |edge: Edge| page.tolerances().are_same(spread_of(layout, members, edge), 0.0);
    members.len() >= MIN_ROWS
        && (layout.is_flex_row(members[0]) || layout.is_grid(members[0]))
        && is_flush(|rect| rect.x)
        && is_flush(Rect::right)
        && members.iter().all(is_like_first)
}

/// Whether text just before it decides where it is, as with a tag after a name.
fn trails_text(page: &Page, node: NodeId) -> bool {
    let layout = page.layout;
    let rect = layout.rect(node);
    let parent = layout.nodes[node].parent.unwrap_or(NodeId::ROOT);
    let margin = layout.style(node).margin.left.clamp(0.0, MAX_TRAILING_MARGIN);
    let gaps = -page.tolerances().rounding..=layout.style(parent).column_gap.max(0.0) + margin + SPACE_WIDTH;
    let is_before = |fragment: &TextFragment| {
        fragment.rect.y < rect.bottom()
            && fragment.rect.bottom() > rect.y
            && gaps.contains(&(rect.x - fragment.rect.right()))
    };
    layout.fragments_in(parent).iter().any(is_before)
}

fn is_track(layout: &Layout, node: NodeId) -> bool {
    let rect = layout.rect(node);
    rect.h <= MAX_TRACK_HEIGHT
        && rect.w >= MIN_TRACK_WIDTH
        && layout.is_surface(node)
        && layout.style(node).width == Length::Auto
        && !layout.items(node).is_empty()
}

/// Tracks are compared by their length, so both of their ends have to line up.
fn uneven_tracks(page: &Page, part: &SharedPart) -> Option<Vec<Fault>> {
    let layout = page.layout;
    let [left, right, _] = EDGES.map(|edge| spread_of(layout, &part.nodes, edge));
    if left.max(right) <= page.tolerances().level_offset || !part.nodes.iter().all(|node| is_track(layout, *node)) {
        return None;
    }
    let message = message!("ragged-list-tracks", offset = left.max(right).round());
    let cause = pattern(layout, part.nodes[0]);
    Some(part.nodes.iter().map(|node| Warning.at(*node, message.clone()).caused_by(&cause)).collect())
}

fn row_width_of(layout: &Layout, node: NodeId) -> f64 {
    layout.nodes[node].parent.map_or(0.0, |row| layout.rect(row).w)
}

fn is_ragged_column(page: &Page, part: &SharedPart) -> bool {
    let layout = page.layout;
    let first = part.nodes[0];
    let offset = EDGES.into_iter().map(|edge| spread_of(layout, &part.nodes, edge)).fold(f64::INFINITY, f64::min);
    let row_width = row_width_of(layout, first);
    let is_placed =
        !layout.is_inline(first) && !part.follows_variation && layout.style(first).display != Display::InlineBlock;
    let shows = layout.draws_box(first) || layout.is_control(first) || layout.has_text(first);
    // The pieces of a phrase that is set against the end of its row, such as "3 / 12", move with their lengths.
    let is_piece_of_phrase = part.nodes.iter().all(|node| {
        let is_bare = |node: NodeId| layout.nodes[node].text.is_some() && !layout.draws_box(node);
        let Some(group) = layout.nodes[*node].parent else { return false };
        layout.is_flex_row(group)
            && layout.rect(group).w < row_width_of(layout, group) / 2.0
            && layout.children(group).all(is_bare)
    });
    // So do the tags of a row of tags.
    let is_among_tags = part.nodes.iter().all(|node| {
        let is_tag = |node: NodeId| layout.is_surface(node) && !layout.is_control(node);
        layout.has_role(*node, Role::Pill)
            && layout.nodes[*node]
                .parent
                .is_some_and(|row| layout.children(row).count() > 1 && layout.children(row).all(is_tag))
    });
    is_placed
        && !is_among_tags
        && !is_piece_of_phrase
        && shows
        && offset > page.tolerances().edge_offset
        && offset <= MAX_OFFSET.max(row_width * MAX_SHARE_OF_ROW)
        && part.nodes.iter().filter(|node| trails_text(page, **node)).count() * 2 <= part.nodes.len()
}

/// The edge on which most of the nodes agree, and where that is. Of equals, the first wins.
fn usual_edge(layout: &Layout, nodes: &[NodeId], tolerance: f64) -> Option<(Edge, f64)> {
    let mut candidates = Vec::new();
    for edge in EDGES {
        let values: Vec<_> = nodes.iter().map(|node| edge(layout.rect(*node))).collect();
        let mut sorted = values.clone();
        sorted.sort_by(f64::total_cmp);
        for value in values {
            let from = sorted.partition_point(|other| other - value < -tolerance);
            let to = sorted.partition_point(|other| other - value <= tolerance);
            candidates.push((to.saturating_sub(from), edge, value));
        }
    }
    let (_, edge, value) = candidates.into_iter().rev().max_by_key(|(allies, ..)| *allies)?;
    Some((edge, value))
}

fn strays(page: &Page, part: &SharedPart) -> Option<Vec<Fault>> {
    if !is_ragged_column(page, part) {
        return None;
    }
    let layout = page.layout;
    let tolerance = page.tolerances().edge_offset;
    let (edge, usual) = usual_edge(layout, &part.nodes, tolerance)?;
    let cause = pattern(layout, part.nodes[0]);
    let offsets = part.nodes.iter().map(|node| (*node, (edge(layout.rect(*node)) - usual).abs().round()));
    let fault = |(node, offset): (NodeId, f64)| {
        Warning.at(node, message!("ragged-list", offset)).caused_by(&cause).reading(offset, 0.0)
    };
    Some(offsets.filter(|(_, offset)| *offset > tolerance).map(fault).collect())
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    // What comes after a part that is off is off with it.
    let in_list = |members: &Vec<NodeId>| {
        layout.parts_of(members).iter().find_map(|part| uneven_tracks(page, part).or_else(|| strays(page, part)))
    };
    layout.repeats().iter().filter(|members| is_list(page, members)).filter_map(in_list).flatten().collect()
}

fn unmeasured(page: &Page) -> Vec<Gap> {
    let lists = page.layout.repeats().iter().filter(|members| is_list(page, members));
    lists.flat_map(|members| not_compared(page.layout, members)).collect()
}

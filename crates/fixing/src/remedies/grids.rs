//! Gives a grid fewer columns or, if its columns have to stay, a scroller.

use super::in_wider;
use crate::{View, harm::is_matrix, peers::are_a_set};
use audit::{Remedy, spacing};
use layout::{Layout, Length, Position};
use protocol::NodeId;

/// Fewer like items are stacked, and not scrolled.
const MIN_COLUMNS_OF_SCROLLER: usize = 5;
/// Two tracks whose widths differ by less are equal.
const ROUNDING: f64 = 2.0;

/// A scroller cuts off what sticks out above it, such as a badge on the edge of a card.
pub(super) fn room_above(layout: &Layout, scroller: NodeId) -> String {
    let top = layout.rect(scroller).y;
    let overhang = layout
        .subtree(scroller)
        .filter(|node| layout.is_shown(*node))
        .map(|node| top - layout.rect(node).y)
        .fold(0.0, f64::max);
    if overhang < 1.0 {
        return String::new();
    }
    format!("; padding-top: {}", spacing(layout.style(scroller).padding.top + overhang))
}

fn first_row_widths(layout: &Layout, grid: NodeId) -> Vec<f64> {
    layout.items(grid).into_iter().take(layout.columns(grid)).map(|item| layout.rect(item).w).collect()
}

/// The tracks that the grid has on a wider screen, as the least that it may have here.
fn borrowed_tracks(here: &[f64], there: &[f64]) -> Option<String> {
    let is_fixed = |at: &usize| (here[*at] - there[*at]).abs() < 1.0;
    let flexible = (0..here.len().min(there.len())).filter(|at| !is_fixed(at));
    let widest = flexible.map(|at| there[at]).reduce(f64::max).filter(|_| here.len() == there.len())?;
    let track = |at: usize| match there[at] {
        width if is_fixed(&at) => format!("{}px", width.round()),
        width if widest - width < ROUNDING => format!("minmax({}px, 1fr)", widest.floor()),
        width => format!("minmax({}px, {:.1}fr)", width.floor(), width / widest),
    };
    let tracks: Vec<_> = (0..here.len()).map(track).collect();
    let run = |run: &[String]| if run.len() > 2 { format!("repeat({}, {})", run.len(), run[0]) } else { run.join(" ") };
    Some(tracks.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(" "))
}

fn scrolling(view: &View, grid: NodeId, wider: &[View]) -> Vec<Remedy> {
    let layout = view.layout;
    let here = first_row_widths(layout, grid);
    let remedy = |(wide, there): (&Layout, NodeId)| {
        let tracks = borrowed_tracks(&here, &first_row_widths(wide, there))?;
        Some(Remedy::of([(
            grid,
            format!("grid-template-columns: {tracks}; overflow-x: auto{}", room_above(layout, grid)),
        )]))
    };
    let as_it_is = Remedy::of([(grid, format!("overflow-x: auto{}", room_above(layout, grid)))]);
    in_wider(view, grid, wider).filter_map(remedy).chain([as_it_is]).collect()
}

fn with_columns(view: &View, grid: NodeId, count: usize) -> Remedy {
    let layout = view.layout;
    let tracks = if count == 1 { "minmax(0, 1fr)".into() } else { format!("repeat({count}, minmax(0, 1fr))") };
    let mut styles = vec![(grid, format!("grid-template-columns: {tracks}"))];
    if view.cascade.own_winner(grid, "grid-template-areas").is_some() {
        styles = vec![(grid, "display: flex; flex-direction: column".into())];
    }
    if count == 1 && layout.style(grid).height != Length::Auto {
        styles.push((grid, "height: auto".into()));
    }
    for item in layout.items(grid) {
        if view.cascade.cause(layout, item, "grid-column").is_some() {
            styles.push((item, format!("grid-column: {}", if count == 1 { "auto" } else { "1 / -1" })));
        }
        let style = layout.style(item);
        if count == 1 && style.position == Position::Sticky {
            styles.push((item, "position: static; height: auto".into()));
        }
    }
    Remedy::of(styles).scoped()
}

pub(super) fn remedies(view: &View, grid: NodeId, wider: &[View]) -> Vec<Remedy> {
    let layout = view.layout;
    let (items, columns) = (layout.items(grid), layout.columns(grid));
    if is_matrix(layout, grid) {
        return scrolling(view, grid, wider);
    }
    let is_set = are_a_set(layout, &items);
    // No count leaves one item alone in the last row.
    let is_even = |count: &usize| *count == 1 || (is_set && items.len() % count != 1);
    let mut counts: Vec<_> =
        [columns - 1, columns.div_ceil(2), 2, 1].into_iter().filter(|count| *count < columns).filter(is_even).collect();
    counts.dedup();
    let mut remedies: Vec<_> = counts.into_iter().map(|count| with_columns(view, grid, count)).collect();
    if is_set && columns >= MIN_COLUMNS_OF_SCROLLER && items.len() == columns {
        remedies.extend(scrolling(view, grid, wider));
    }
    remedies
}

#[test]
fn a_track_keeps_the_width_that_it_has_on_a_wider_screen() {
    let tracks = borrowed_tracks(&[56.0, 70.0, 75.0, 80.0], &[56.0, 150.4, 150.4, 150.4]);
    assert_eq!(tracks.unwrap(), "56px repeat(3, minmax(150px, 1fr))");
    assert_eq!(borrowed_tracks(&[50.0, 50.0], &[90.0, 90.0, 90.0]), None);
}

//! A chart's labels are centred on their bars, gridlines or cells.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Layout, Role};
use ports::message;
use protocol::{NodeId, Point, Rect};

declare_rule! {
    id: "label-offset",
    group: Layout,
    severity: Warning,
    title: message!("label-offset-title"),
    explanation: message!("label-offset-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "label-offset.html",
    check: check,
}

/// How far from its marks a row of labels may stand.
const REACH: f64 = 40.0;
const MAX_LABEL_LETTERS: u32 = 12;
const MIN_LABELS: usize = 3;
/// Several bars to a label are a group.
const MAX_BARS_OF_A_LABEL: usize = 3;
/// Labels that together are less than this many labels high are in one row.
const MAX_ROW_HEIGHT: f64 = 1.5;
/// A column of labels is narrower than this, and a gridline is longer.
const AXIS_WIDTH: f64 = 80.0;
const MIN_AXIS_HEIGHT: f64 = 60.0;
/// A gridline may start this far under its label.
const GRIDLINE_OVERHANG: f64 = 8.0;
/// A heatmap has at least this many cells, none of them higher than this.
const MIN_CELLS: usize = 9;
const MAX_CELL_HEIGHT: f64 = 48.0;

/// The text of each member, if they are short labels.
fn labels(layout: &Layout, members: &[NodeId]) -> Option<Vec<Rect>> {
    let label = |member: &NodeId| {
        let [only] = layout.paragraphs_in(*member) else { return None };
        let is_plain = layout.subtree(*member).len() <= 2 && !layout.is_surface(*member);
        (is_plain && only.length <= MAX_LABEL_LETTERS).then_some(only.rect())
    };
    if members.len() < MIN_LABELS {
        return None;
    }
    members.iter().map(label).collect()
}

fn worst(labels: impl Iterator<Item = f64>, mut marks: Vec<f64>) -> f64 {
    let mut labels: Vec<_> = labels.collect();
    labels.sort_by(f64::total_cmp);
    marks.sort_by(f64::total_cmp);
    labels.iter().zip(marks).map(|(label, mark)| (label - mark).abs()).fold(0.0, f64::max).round()
}

fn off_bars(page: &Page, labels: &[Rect], chart: NodeId) -> Option<f64> {
    let layout = page.layout;
    let all = labels.iter().copied().reduce(Rect::joined).filter(|all| all.h < labels[0].h * MAX_ROW_HEIGHT)?;
    let is_bar = |node: &NodeId| {
        let rect = layout.rect(*node);
        let is_box = layout.tag(*node) == "rect" || layout.is_surface(*node);
        layout.has_role(*node, Role::Mark)
            && is_box
            && layout.is_shown(*node)
            && (-page.tolerances().rounding..REACH).contains(&(all.y - rect.bottom()))
            && rect.w < all.w / 2.0
            && rect.x < all.right() + REACH
            && rect.right() > all.x - REACH
    };
    let mut bars: Vec<_> = layout.subtree(chart).filter(is_bar).map(|bar| layout.rect(bar).centre().0).collect();
    bars.dedup_by(|a, b| page.tolerances().are_same(*a, *b));
    let group = bars.len() / labels.len();
    if !(1..=MAX_BARS_OF_A_LABEL).contains(&group) || bars.len() % labels.len() != 0 {
        return None;
    }
    bars.sort_by(f64::total_cmp);
    let centres = bars.chunks(group).map(|bars| bars.iter().sum::<f64>() / group as f64).collect();
    Some(worst(labels.iter().map(|label| label.centre().0), centres))
}

fn off_gridlines(page: &Page, labels: &[Rect], chart: NodeId) -> Option<f64> {
    let layout = page.layout;
    let all =
        labels.iter().copied().reduce(Rect::joined).filter(|all| all.w < AXIS_WIDTH && all.h > MIN_AXIS_HEIGHT)?;
    let shapes = layout.subtree(chart).filter_map(|node| layout.nodes[node].shape.as_ref());
    let is_gridline = |[from, to]: &&[Point; 2]| {
        page.tolerances().are_same(from.1, to.1)
            && (from.0 - to.0).abs() > AXIS_WIDTH
            && (-GRIDLINE_OVERHANG..REACH).contains(&(from.0.min(to.0) - all.right()))
    };
    let mut lines: Vec<_> =
        shapes.flat_map(|shape| &shape.segments).filter(is_gridline).map(|[from, _]| from.1).collect();
    lines.sort_by(f64::total_cmp);
    lines.dedup_by(|a, b| page.tolerances().are_same(*a, *b));
    if lines.len() != labels.len() {
        return None;
    }
    Some(worst(labels.iter().map(|label| label.centre().1), lines))
}

fn on_an_axis(page: &Page, members: &[NodeId]) -> Option<Fault> {
    let layout = page.layout;
    let labels = labels(layout, members)?;
    let axis = layout.nodes[members[0]].parent?;
    let chart = if layout.tag(axis) == "svg" { axis } else { layout.nodes[axis].parent? };
    let offset = match off_bars(page, &labels, chart) {
        Some(offset) => offset,
        // In a drawing, a label often stands on its gridline on purpose.
        None if layout.tag(members[0]) == "text" => return None,
        None => off_gridlines(page, &labels, chart)?,
    };
    if offset <= page.em(page.tolerances().label_offset, members[0]) {
        return None;
    }
    Some(Warning.at(axis, message!("label-offset-axis", offset)).caused_by(axis.to_string()).reading(offset, 0.0))
}

/// How far a label is from the centre of its column of cells, or else of its row.
fn off_cells(page: &Page, label: NodeId, cells: &[Rect]) -> Option<f64> {
    let are_same = |one, other| page.tolerances().are_same(one, other);
    let slot = page.layout.rect(label);
    let (x, y) = page.layout.drawn_extent(label)?.centre();
    if let Some(cell) = cells.iter().find(|cell| are_same(cell.x, slot.x) && are_same(cell.w, slot.w)) {
        return Some((cell.centre().0 - x).abs().round());
    }
    let cell = cells.iter().find(|cell| are_same(cell.y, slot.y) && cell.h <= MAX_CELL_HEIGHT)?;
    Some((cell.centre().1 - y).abs().round())
}

/// As in a heatmap.
fn in_a_grid(page: &Page, grid: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let items = layout.items(grid);
    let cells: Vec<_> =
        items.iter().filter(|item| layout.has_role(**item, Role::Mark)).map(|cell| layout.rect(*cell)).collect();
    let labels: Vec<_> = items.into_iter().filter(|item| layout.has_text(*item)).collect();
    if cells.len() < MIN_CELLS || cells.len() <= labels.len() {
        return None;
    }
    let too_far = |label: NodeId| {
        off_cells(page, label, &cells).filter(|offset| *offset > page.em(page.tolerances().label_offset, label))
    };
    let offset = labels.into_iter().filter(|label| !layout.is_surface(*label)).filter_map(too_far).reduce(f64::max)?;
    Some(Warning.at(grid, message!("label-offset-grid", offset)).reading(offset, 0.0))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let axes = layout.repeats().iter().filter_map(|members| on_an_axis(page, members));
    axes.chain(layout.shown().filter(|node| layout.is_grid(*node)).filter_map(|grid| in_a_grid(page, grid))).collect()
}

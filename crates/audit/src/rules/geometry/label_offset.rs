//! A chart's labels are centred on their bars, gridlines or cells.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::Layout;
use ports::message;
use protocol::{Point, Rect};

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

const TOLERANCE: f64 = 4.5;
/// How far from its marks a row of labels may stand.
const REACH: f64 = 40.0;

/// The text of each member, if they are three or more short labels.
fn labels(layout: &Layout, members: &[usize]) -> Option<Vec<Rect>> {
    let label = |member: &usize| match layout.paragraphs_in(*member) {
        [only] if only.length <= 12 && layout.subtree(*member).len() <= 2 && !layout.is_surface(*member) => {
            Some(only.rect())
        }
        _ => None,
    };
    members.iter().map(label).collect::<Option<Vec<_>>>().filter(|labels| labels.len() >= 3)
}

fn worst(labels: impl Iterator<Item = f64>, mut marks: Vec<f64>) -> f64 {
    let mut labels: Vec<_> = labels.collect();
    labels.sort_by(f64::total_cmp);
    marks.sort_by(f64::total_cmp);
    labels.iter().zip(marks).map(|(label, mark)| (label - mark).abs()).fold(0.0, f64::max).round()
}

fn off_bars(layout: &Layout, labels: &[Rect], chart: usize) -> Option<f64> {
    let all = labels.iter().copied().reduce(Rect::joined).filter(|all| all.h < labels[0].h * 1.5)?;
    let is_bar = |node: &usize| {
        let rect = layout.rect(*node);
        let is_mark = layout.tag(*node) == "rect" || (layout.is_surface(*node) && !layout.has_text(*node));
        is_mark
            && (-1.0..REACH).contains(&(all.y - rect.bottom()))
            && rect.w < all.w / 2.0
            && rect.x < all.right() + REACH
            && rect.right() > all.x - REACH
    };
    let mut bars: Vec<_> = layout
        .subtree(chart)
        .filter(|node| layout.is_shown(*node))
        .filter(is_bar)
        .map(|bar| layout.rect(bar).centre().0)
        .collect();
    bars.dedup_by(|a, b| (*a - *b).abs() < 1.0);
    // Several bars to a label are a group.
    let group =
        Some(bars.len() / labels.len()).filter(|group| (1..=3).contains(group) && bars.len() % labels.len() == 0)?;
    bars.sort_by(f64::total_cmp);
    let centres = bars.chunks(group).map(|bars| bars.iter().sum::<f64>() / group as f64).collect();
    Some(worst(labels.iter().map(|label| label.centre().0), centres))
}

fn off_gridlines(layout: &Layout, labels: &[Rect], chart: usize) -> Option<f64> {
    let all = labels.iter().copied().reduce(Rect::joined).filter(|all| all.w < 80.0 && all.h > 60.0)?;
    let shapes = layout.subtree(chart).filter_map(|node| layout.nodes[node].shape.as_ref());
    let is_gridline = |[from, to]: &&[Point; 2]| {
        (from.1 - to.1).abs() < 0.5
            && (from.0 - to.0).abs() > 80.0
            && (-8.0..REACH).contains(&(from.0.min(to.0) - all.right()))
    };
    let mut lines: Vec<_> =
        shapes.flat_map(|shape| &shape.segments).filter(is_gridline).map(|[from, _]| from.1).collect();
    lines.sort_by(f64::total_cmp);
    lines.dedup_by(|a, b| (*a - *b).abs() < 1.0);
    (lines.len() == labels.len()).then(|| worst(labels.iter().map(|label| label.centre().1), lines))
}

fn on_an_axis(layout: &Layout, members: &[usize]) -> Option<Fault> {
    let (labels, axis) = (labels(layout, members)?, layout.nodes[members[0]].parent?);
    let chart = if layout.tag(axis) == "svg" { axis } else { layout.nodes[axis].parent? };
    let gridlines = || off_gridlines(layout, &labels, chart).filter(|_| layout.tag(members[0]) != "text");
    let offset = off_bars(layout, &labels, chart).or_else(gridlines).filter(|offset| *offset > TOLERANCE)?;
    Some(Warning.at(axis, message!("label-offset-axis", offset)).caused_by(axis.to_string()).reading(offset, 0.0))
}

/// As in a heatmap.
fn in_a_grid(layout: &Layout, grid: usize) -> Option<Fault> {
    let (labels, cells): (Vec<_>, Vec<_>) = layout.items(grid).into_iter().partition(|item| layout.has_text(*item));
    let cells: Vec<_> =
        cells.into_iter().filter(|cell| layout.is_surface(*cell)).map(|cell| layout.rect(cell)).collect();
    let offset = |label: &usize| {
        let (slot, text) = (layout.rect(*label), layout.drawn_extent(*label).filter(|_| !layout.is_surface(*label))?);
        let is_same = |a: f64, b: f64| (a - b).abs() < 1.0;
        let across = cells
            .iter()
            .find(|cell| is_same(cell.x, slot.x) && is_same(cell.w, slot.w))
            .map(|cell| cell.centre().0 - text.centre().0);
        let down = cells
            .iter()
            .find(|cell| is_same(cell.y, slot.y) && cell.h <= 48.0)
            .map(|cell| cell.centre().1 - text.centre().1);
        Some(across.or(down)?.abs().round())
    };
    let offset = labels.iter().take(60).filter_map(offset).fold(0.0, f64::max);
    (cells.len() >= 9 && cells.len() > labels.len() && offset > TOLERANCE)
        .then(|| Warning.at(grid, message!("label-offset-grid", offset)).reading(offset, 0.0))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let axes = layout.repeats().iter().filter_map(|members| on_an_axis(layout, members));
    axes.chain(layout.shown().filter(|node| layout.is_grid(*node)).filter_map(|grid| in_a_grid(layout, grid))).collect()
}

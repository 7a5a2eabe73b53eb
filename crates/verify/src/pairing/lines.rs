//! Pairs rules and borders.

use super::{Pairs, offset_near};
use crate::{
    DrawnPage,
    compare::moved,
    gap::Axis,
    part::{DrawnPart, PartId, Shape},
};
use protocol::Rect;

/// In pixels: how far a line may lie from where its neighbours say that it should.
const MAX_SHIFT_OF_A_LINE: f64 = 28.0;

/// A line has no place in the order, since it is as often the top border of one row as the bottom border of another.
/// It is known by what stands on its two sides.
pub fn pair_lines(design: &DrawnPage, build: &DrawnPage, pairs: &mut Pairs) {
    let lines = |page: &DrawnPage| Vec::from_iter(page.ids().filter(|part| page.parts[*part].shape.is_line()));
    let is_spanning =
        |page: &DrawnPage, line: PartId| page.parts[line].rect.w * 2.0 > page.parts[page.parts[line].holder].rect.w;
    let (theirs, mut ranked) = (lines(build), Vec::new());
    for own in lines(design) {
        let DrawnPart { shape, rect, .. } = design.parts[own];
        let (through, along) = if shape == (Shape::Line { is_upright: true }) {
            (Axis::Across, Axis::Down)
        } else {
            (Axis::Down, Axis::Across)
        };
        let start = |rect: Rect| through.span(rect).0;
        // Where it would be if it kept its distance from the nearest edge before it, and from the nearest after it.
        let edges = pairs
            .all()
            .skip(1)
            .filter(|(other, _)| through.lines_up(design.parts[*other].rect, rect))
            .flat_map(|(other, built)| {
                let [ours, theirs] = [design.parts[other].rect, build.parts[built].rect].map(|rect| through.span(rect));
                [(start(rect) - ours.0, theirs.0), (start(rect) - ours.1, theirs.1)]
            });
        let (before, after): (Vec<_>, Vec<_>) = edges.partition(|(distance, _)| *distance >= 0.0);
        let nearest = |edges: Vec<(f64, f64)>| {
            edges.into_iter().min_by(|a, b| a.0.abs().total_cmp(&b.0.abs())).map(|(distance, edge)| edge + distance)
        };
        let mut expected = Vec::from_iter([nearest(before), nearest(after)].into_iter().flatten());
        let offset = offset_near(design, build, pairs, own);
        if expected.is_empty() {
            expected.push(start(moved(rect, offset)));
        }
        for &built in theirs.iter().filter(|built| build.parts[**built].shape == shape) {
            let other = build.parts[built].rect;
            let shift = expected.iter().map(|place| (place - start(other)).abs()).fold(f64::MAX, f64::min);
            let ratio = along.length(rect).min(along.length(other)) / along.length(rect).max(along.length(other));
            let holder = design.parts[own].holder;
            let is_in_same_box = holder != PartId::GROUND
                && pairs.in_build[holder] == Some(build.parts[built].holder)
                && through == Axis::Down
                && is_spanning(design, own)
                && is_spanning(build, built);
            let is_alongside = through.lines_up(rect, other) || through.lines_up(moved(rect, offset), other);
            if shift <= MAX_SHIFT_OF_A_LINE && (is_in_same_box || (is_alongside && ratio >= 1.0 / 3.0)) {
                ranked.push((shift + MAX_SHIFT_OF_A_LINE * (1.0 - ratio), own, built));
            }
        }
    }
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0).then((a.1, a.2).cmp(&(b.1, b.2))));
    for (_, own, built) in ranked {
        if pairs.in_build[own].is_none() && pairs.in_design[built].is_none() {
            pairs.join(own, built);
        }
    }
}

//! Pairs boxes by what they hold.

use super::{Pairs, offset_near};
use crate::{
    DrawnPage,
    part::{PartId, Shape},
};
use protocol::Rect;
use std::collections::HashMap;

/// What each likeness adds to the score of a pair. Holding the same parts adds one.
const SAME_BOX_AREA: f64 = 0.2;
const SAME_BOX_FILL: f64 = 0.05;
/// Two boxes may be a pair if they have this share of their parts in common.
const MIN_SHARED_PARTS: f64 = 0.5;

pub fn pair_boxes(design: &DrawnPage, build: &DrawnPage, pairs: &mut Pairs) {
    let mut shared = HashMap::<(PartId, PartId), f64>::new();
    let mut totals = [vec![0.0; design.parts.len()], vec![0.0; build.parts.len()]];
    for (own, built) in pairs.all().skip(1) {
        design.holders(own).for_each(|holder| totals[0][holder] += 1.0);
        build.holders(built).for_each(|holder| totals[1][holder] += 1.0);
        for holder in design.holders(own) {
            build.holders(built).for_each(|other| *shared.entry((holder, other)).or_default() += 1.0);
        }
    }
    let rank = |((own, built), count): ((PartId, PartId), f64)| {
        let overlap = count / (totals[0][own] + totals[1][built] - count);
        let [one, other] = [design.parts[own].rect.area(), build.parts[built].rect.area()];
        let is_same_fill = design.parts[own].colour == build.parts[built].colour;
        let likeness =
            overlap + SAME_BOX_AREA * one.min(other) / one.max(other) + SAME_BOX_FILL * f64::from(is_same_fill);
        if overlap >= MIN_SHARED_PARTS { Some((likeness, own, built)) } else { None }
    };
    let mut ranked: Vec<_> = shared.into_iter().filter_map(rank).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2))));
    for (_, own, built) in ranked {
        if pairs.in_build[own].is_none() && pairs.in_design[built].is_none() {
            pairs.join(own, built);
        }
    }
    // A box that has lost or gained all that it holds is known by its place.
    for own in design.ids().skip(1).filter(|own| design.parts[*own].shape == Shape::Box) {
        if pairs.in_build[own].is_some() {
            continue;
        }
        let ((across, down), rect) = (offset_near(design, build, pairs, own), design.parts[own].rect);
        let expected = Rect { x: rect.x + across, y: rect.y + down, ..rect };
        let is_there = |built: &PartId| {
            let other = &build.parts[*built];
            let is_over = other.rect.within(expected).area() * 2.0 > other.rect.joined(expected).area();
            other.shape == Shape::Box && pairs.in_design[*built].is_none() && is_over
        };
        if let Some(built) = build.ids().skip(1).find(is_there) {
            pairs.join(own, built);
        }
    }
}

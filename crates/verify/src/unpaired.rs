//! Parts that only one side has.

use crate::{
    DrawnPage, Kind,
    compare::{Comparison, moved},
    pairing::{Pairs, offset_near},
    part::{PartId, Shape},
    report::Side,
};
use ports::message;
use protocol::{NodeId, Rect};
use std::collections::HashSet;

/// In pixels: how far the boxes of a chart may reach out of the picture that they stand for.
const MAX_MARK_OVERHANG: f64 = 8.0;

/// A part that one side lacks, its place in the design, and a part of the design beside it.
type Lone = (PartId, Rect, PartId);

impl<'a> Comparison<'a> {
    pub fn unpaired(&mut self) {
        let (design, build) = (self.design, self.build);
        let flipped = Pairs { in_build: self.pairs.in_design.clone(), in_design: self.pairs.in_build.clone() };
        let mut lone = [vec![], vec![]];
        for own in design.ids().filter(|own| self.pairs.in_build[*own].is_none()) {
            let offset = offset_near(design, build, &self.pairs, own);
            // Other markup may draw the same thing, as a pseudo-element does.
            if !(self.is_pictured(own, offset) && self.looks_same(design.parts[own].rect, offset)) {
                lone[0].push((own, design.parts[own].rect, own));
            }
        }
        for built in build.ids().filter(|built| self.pairs.in_design[*built].is_none()) {
            let (back, rect) = (offset_near(build, design, &flipped, built), build.parts[built].rect);
            let near = build
                .ids()
                .take(built.0)
                .rev()
                .filter(|other| build.parts[*other].holder == build.parts[built].holder)
                .find_map(|other| self.pairs.in_design[other]);
            let inside = build.holders(built).find_map(|holder| self.pairs.in_design[holder]).unwrap_or(PartId::GROUND);
            if !(self.pictures[1].holds(rect)
                && self.pictures[0].holds(moved(rect, back))
                && self.looks_same(moved(rect, back), (-back.0, -back.1)))
            {
                lone[1].push((built, moved(rect, back), near.unwrap_or(inside)));
            }
        }
        self.charts_of_boxes(&mut lone);
        for (side, (page, kind)) in [(design, Kind::Missing), (build, Kind::Extra)].into_iter().enumerate() {
            let gone: HashSet<_> = lone[side].iter().map(|(part, ..)| *part).collect();
            let mut told = HashSet::new();
            for &(part, rect, near) in &lone[side] {
                self.explained.push(rect);
                if kind == Kind::Missing {
                    self.add_cause(part);
                } else {
                    let inside = build.holders(part).find_map(|holder| self.pairs.in_design[holder]);
                    self.causes.push((inside.unwrap_or(PartId::GROUND), rect));
                }
                // All that one element held is one difference.
                let is_whole = |node: &NodeId| page.parts_in(*node).iter().all(|inner| gone.contains(inner));
                let whole = page.layout.lineage(page.parts[part].node).take_while(is_whole).last();
                if whole.is_some_and(|whole| !told.insert(whole)) {
                    continue;
                }
                let inside = whole.map(|whole| page.parts_in(whole)).unwrap_or_default();
                let named = inside
                    .iter()
                    .copied()
                    .find(|inner| matches!(page.parts[*inner].shape, Shape::Box | Shape::Text))
                    .unwrap_or(part);
                let is_field_of_some = |part: PartId| page.is_optional(part) && self.has_other_data(near);
                let is_data = is_field_of_some(part)
                    && !matches!(page.parts[part].shape, Shape::Line { .. } | Shape::Drawing)
                    && self.substitution.is_record(design, near);
                self.tell_lone(if is_data { Kind::Data } else { kind }, kind, page, named);
            }
        }
    }

    /// One side may draw a chart as a picture, and the other build it of boxes. It is then compared by its colours.
    fn charts_of_boxes(&mut self, lone: &mut [Vec<Lone>; 2]) {
        let pages = [self.design, self.build];
        for (side, other) in [(0, 1), (1, 0)] {
            for (chart, place, near) in lone[side].clone() {
                let is_mark = |(_, rect, _): &Lone| rect.beyond(place) <= MAX_MARK_OVERHANG;
                let is_box = |mark: &&Lone| is_mark(mark) && pages[other].parts[mark.0].shape == Shape::Box;
                let boxes: Vec<_> = lone[other].iter().filter(is_box).copied().collect();
                if pages[side].parts[chart].shape != Shape::Drawing || boxes.len() < 2 {
                    continue;
                }
                lone[side].retain(|(part, ..)| *part != chart);
                lone[other].retain(|mark| !is_mark(mark));
                self.explained.push(place.grown(MAX_MARK_OVERHANG));
                let (own, (built, in_design, _)) =
                    if side == 0 { (chart, boxes[0]) } else { (boxes[0].0, (chart, place, near)) };
                let in_build = self.build.parts[built].rect;
                let rects = [place, moved(place, (in_build.x - in_design.x, in_build.y - in_design.y))];
                let (kind, detail) = match self.drawing_difference([own, built], rects, false) {
                    Some(detail) => (Kind::Style, detail),
                    None => (Kind::Data, message!("differs-marks")),
                };
                self.report.add(kind, format!("marks {own}"), Side::Design(self.design, own), detail);
            }
        }
    }

    fn tell_lone(&mut self, told_as: Kind, kind: Kind, page: &'a DrawnPage<'a>, part: PartId) {
        let own = &page.parts[part];
        let size = format!("{} × {} px", own.rect.w.round(), own.rect.h.round());
        let has_colour = own.colour.alpha > 0.0 && !matches!(own.shape, Shape::Image | Shape::Drawing | Shape::Widget);
        let facts = if has_colour { format!("{size}, {}", own.colour.hex()) } else { size.clone() };
        let (side, detail) = match kind {
            Kind::Missing => (Side::Design(page, part), message!("differs-missing", facts)),
            _ => (Side::Build(page, part, None), message!("differs-extra", facts)),
        };
        let cause = match (&own.list_place, own.shape) {
            (_, Shape::Icon) => format!("icon {size}"),
            (Some(list_place), _) => list_place.cause(),
            (None, Shape::Line { .. }) => facts,
            (None, _) => part.to_string(),
        };
        self.report.add(told_as, format!("{kind:?} {cause}"), side, detail);
    }
}

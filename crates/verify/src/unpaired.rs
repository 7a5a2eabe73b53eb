//! Parts that only one side has.

use crate::{
    Kind, Scene,
    compare::{Comparison, moved},
    pairing::{Pairs, offset_near},
    parts::Shape,
    report::Side,
};
use ports::message;
use protocol::Rect;
use std::collections::HashSet;

/// A part that one side lacks, its place in the design, and a part of the design beside it.
type Lone = (usize, Rect, usize);

impl<'a> Comparison<'a> {
    pub fn unpaired(&mut self) {
        let (design, build) = (self.design, self.build);
        let flipped = Pairs { twins: self.pairs.originals.clone(), originals: self.pairs.twins.clone() };
        let mut lone = [vec![], vec![]];
        for own in (0..design.parts.len()).filter(|own| self.pairs.twins[*own].is_none()) {
            let offset = offset_near(design, build, &self.pairs, own);
            // Other markup may draw the same thing, as a pseudo-element does.
            if !(self.is_pictured(own, offset) && self.looks_same(design.parts[own].rect, offset)) {
                lone[0].push((own, design.parts[own].rect, own));
            }
        }
        for twin in (0..build.parts.len()).filter(|twin| self.pairs.originals[*twin].is_none()) {
            let (back, rect) = (offset_near(build, design, &flipped, twin), build.parts[twin].rect);
            let near = (0..twin)
                .rev()
                .filter(|other| build.parts[*other].holder == build.parts[twin].holder)
                .find_map(|other| self.pairs.originals[other]);
            let inside = build.holders(twin).find_map(|holder| self.pairs.originals[holder]).unwrap_or(0);
            if !(self.pictures[1].holds(rect)
                && self.pictures[0].holds(moved(rect, back))
                && self.looks_same(moved(rect, back), (-back.0, -back.1)))
            {
                lone[1].push((twin, moved(rect, back), near.unwrap_or(inside)));
            }
        }
        self.charts_of_boxes(&mut lone);
        for (side, (scene, kind)) in [(design, Kind::Missing), (build, Kind::Extra)].into_iter().enumerate() {
            let gone: HashSet<_> = lone[side].iter().map(|(part, ..)| *part).collect();
            let mut told = HashSet::new();
            for &(part, rect, near) in &lone[side] {
                self.explained.push(rect);
                if kind == Kind::Missing {
                    self.add_cause(part);
                } else {
                    let inside = build.holders(part).find_map(|holder| self.pairs.originals[holder]);
                    self.causes.push((inside.unwrap_or(0), rect));
                }
                // All that one element held is one difference.
                let is_whole = |node: &usize| scene.parts_in(*node).iter().all(|inner| gone.contains(inner));
                let whole = scene.layout.lineage(scene.parts[part].node).take_while(is_whole).last();
                if whole.is_some_and(|whole| !told.insert(whole)) {
                    continue;
                }
                let inside = whole.map(|whole| scene.parts_in(whole)).unwrap_or_default();
                let named = inside
                    .iter()
                    .copied()
                    .find(|inner| matches!(scene.parts[*inner].shape, Shape::Box | Shape::Text))
                    .unwrap_or(part);
                let is_field_of_some = |part: usize| scene.is_optional(part) && self.has_other_data(near);
                let is_data = is_field_of_some(part)
                    && !matches!(scene.parts[part].shape, Shape::Line { .. } | Shape::Drawing)
                    && self.redress.is_record(design, near);
                self.tell_lone(if is_data { Kind::Data } else { kind }, kind, scene, named);
            }
        }
    }

    /// One side may draw a chart as a picture, and the other build it of boxes. It is then compared by its colours.
    fn charts_of_boxes(&mut self, lone: &mut [Vec<Lone>; 2]) {
        let scenes = [self.design, self.build];
        for (side, other) in [(0, 1), (1, 0)] {
            for (chart, place, near) in lone[side].clone() {
                let is_mark = |(_, rect, _): &Lone| rect.beyond(place) <= 8.0;
                let is_box = |mark: &&Lone| is_mark(mark) && scenes[other].parts[mark.0].shape == Shape::Box;
                let boxes: Vec<_> = lone[other].iter().filter(is_box).copied().collect();
                if scenes[side].parts[chart].shape != Shape::Drawing || boxes.len() < 2 {
                    continue;
                }
                lone[side].retain(|(part, ..)| *part != chart);
                lone[other].retain(|mark| !is_mark(mark));
                self.explained.push(place.grown(8.0));
                let (own, (twin, in_design, _)) =
                    if side == 0 { (chart, boxes[0]) } else { (boxes[0].0, (chart, place, near)) };
                let built = self.build.parts[twin].rect;
                let rects = [place, moved(place, (built.x - in_design.x, built.y - in_design.y))];
                let (kind, detail) = match self.drawing_difference([own, twin], rects, false) {
                    Some(detail) => (Kind::Style, detail),
                    None => (Kind::Data, message!("differs-marks")),
                };
                self.report.add(kind, format!("marks {own}"), Side::Design(self.design, own), detail);
            }
        }
    }

    fn tell_lone(&mut self, told_as: Kind, kind: Kind, scene: &'a Scene<'a>, part: usize) {
        let own = &scene.parts[part];
        let size = format!("{} × {} px", own.rect.w.round(), own.rect.h.round());
        let has_colour = own.colour.alpha > 0.0 && !matches!(own.shape, Shape::Image | Shape::Drawing | Shape::Widget);
        let facts = if has_colour { format!("{size}, {}", own.colour.hex()) } else { size.clone() };
        let (side, detail) = match kind {
            Kind::Missing => (Side::Design(scene, part), message!("differs-missing", facts)),
            _ => (Side::Build(scene, part, None), message!("differs-extra", facts)),
        };
        let cause = match (&own.seat, own.shape) {
            (_, Shape::Icon) => format!("icon {size}"),
            (Some(seat), _) => format!("{} {}", seat.list, seat.slot),
            (None, Shape::Line { .. }) => facts,
            (None, _) => part.to_string(),
        };
        self.report.add(told_as, format!("{kind:?} {cause}"), side, detail);
    }
}

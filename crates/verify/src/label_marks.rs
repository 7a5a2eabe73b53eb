//! The dot or mark beside the text of a tag or a button. A pseudo-element may draw it, so only pixels tell.

use crate::{
    Kind,
    compare::{Comparison, values},
    geometry::MAX_DOT,
    part::{PartId, Shape},
    properties::Value,
};
use ports::message;
use protocol::Rect;
use styles::Colour;

/// In pixels: a border, and the smoothing of a round end.
const EDGE_OF_A_COMPONENT: f64 = 4.0;
const MARK_VISIBILITY: f64 = 0.2;
/// In OKLab. Smoothing thins a small mark, so its colour is only roughly known.
const LEAST_COLOUR_CHANGE: f32 = 0.1;

impl Comparison<'_> {
    fn is_lone_dot(&self, side: usize, part: PartId) -> bool {
        let own = &[self.design, self.build][side].parts[part];
        let partners = [&self.pairs.in_build, &self.pairs.in_design][side];
        own.shape == Shape::Box && own.rect.w.max(own.rect.h) <= MAX_DOT && partners[part].is_none()
    }

    fn held_by(&self, side: usize, label: PartId) -> Vec<PartId> {
        let page = [self.design, self.build][side];
        page.parts_in(page.parts[label].node).into_iter().filter(|part| *part != label).collect()
    }

    fn mark_beside(&self, side: usize, label: PartId, is_before: bool) -> Option<Colour> {
        let page = [self.design, self.build][side];
        let inner = page.parts[label].rect.grown(-EDGE_OF_A_COMPONENT);
        let held = self.held_by(side, label).into_iter().filter(|part| !self.is_lone_dot(side, *part));
        let held = held.map(|part| page.parts[part].rect).reduce(Rect::joined)?;
        let [from, to] = if is_before { [inner.x, held.x - 1.0] } else { [held.right() + 1.0, inner.right()] };
        let strip = Rect { x: from, w: to - from, y: inner.y + inner.h / 4.0, h: inner.h / 2.0 };
        let fill = page.drawn_colour(label);
        let mark = self.pictures[side].mark_in(strip, fill)?;
        // What lies over the whole label is no mark in it.
        let palette = self.pictures[side].palette(page.parts[label].rect);
        palette.iter().any(|(colour, _)| colour.distance(fill) < LEAST_COLOUR_CHANGE).then_some(mark)
    }

    fn can_read_marks(&self, [own, built]: [PartId; 2]) -> bool {
        let is_plain = |side: usize, label: PartId| {
            let page = [self.design, self.build][side];
            let node = page.parts[label].node;
            !page.layout.style(node).has_background_image && !page.layout.is_field(node)
        };
        let count = |side: usize, label: PartId| {
            self.held_by(side, label).into_iter().filter(|part| !self.is_lone_dot(side, *part)).count()
        };
        self.design.is_small_component(own)
            && self.build.parts[built].shape == Shape::Box
            && is_plain(0, own)
            && is_plain(1, built)
            && count(0, own) > 0
            && count(0, own) == count(1, built)
            && self.is_pictured(own, self.offset(own, built))
    }

    /// Whether it is an element on this side, and a mark at the same end of the label on the other.
    pub fn is_dot_drawn_otherwise(&self, side: usize, dot: PartId) -> bool {
        let page = [self.design, self.build][side];
        let label = page.parts[dot].holder;
        let Some(partner) = [&self.pairs.in_build, &self.pairs.in_design][side][label] else { return false };
        let is_before = page.parts[dot].rect.centre().0 < page.parts[label].rect.centre().0;
        self.is_lone_dot(side, dot)
            && self.can_read_marks(if side == 0 { [label, partner] } else { [partner, label] })
            && self.mark_beside(1 - side, partner, is_before).is_some()
    }

    pub fn marks_beside_label(&mut self, own: PartId, built: PartId) {
        if !self.can_read_marks([own, built]) {
            return;
        }
        // An element that the other side lacks is told as any other is.
        let [is_frozen_element, is_built_element] = [(0, own), (1, built)]
            .map(|(side, label)| self.held_by(side, label).into_iter().any(|part| self.is_lone_dot(side, part)));
        let fills = [self.design.drawn_colour(own), self.build.drawn_colour(built)].map(Value::Colour);
        let is_of_other_data = self.has_other_data(own) && !fills[0].is_like(&fills[1]);
        for is_before in [true, false] {
            let place = if is_before { message!("place-before-text") } else { message!("place-after-text") };
            let (kind, detail) = match (self.mark_beside(0, own, is_before), self.mark_beside(1, built, is_before)) {
                (Some(colour), None) if !is_frozen_element => {
                    (Kind::Missing, message!("differs-mark-missing", place, colour = colour.hex()))
                }
                (None, Some(colour)) if !is_built_element => {
                    (Kind::Extra, message!("differs-mark-extra", place, colour = colour.hex()))
                }
                (Some(frozen), Some(now)) if frozen.distance(now) >= LEAST_COLOUR_CHANGE && !is_of_other_data => {
                    (Kind::Style, values(&message!("look-mark-colour"), Value::Colour(now), Value::Colour(frozen)))
                }
                _ => continue,
            };
            let cause = format!("{detail} {:?}", self.design.layout.family(self.design.parts[own].node));
            self.add_cause(own);
            self.causes.push((own, self.design.parts[own].rect));
            self.explained.push(self.design.parts[own].rect);
            self.marked.push(own);
            self.tell(kind, cause, own, detail, MARK_VISIBILITY);
        }
    }
}

//! Compares what icons, images and charts show.

use crate::{
    Kind, Scene,
    compare::{Comparison, values},
    looks::Value,
    parts::Shape,
    picture::{distance, lies_between},
};
use ports::{Message, message};
use protocol::Rect;

impl Comparison<'_> {
    /// Only pixels tell what a picture shows.
    pub fn picture(&mut self, own: usize, twin: usize) {
        let (ours, theirs, offset) = (&self.design.parts[own], &self.build.parts[twin], self.offset(own, twin));
        let is_picture = matches!(ours.shape, Shape::Icon | Shape::Image | Shape::Drawing | Shape::Widget);
        if !is_picture || !self.is_pictured(own, offset) || self.looks_same(ours.rect, offset) {
            return;
        }
        let is_checked = |scene: &Scene, node: usize| scene.layout.node(node).has("checked");
        if ours.shape == Shape::Widget && is_checked(self.design, ours.node) != is_checked(self.build, theirs.node) {
            self.explained.push(ours.rect.grown(1.0));
            self.report.add(Kind::Data, "switch", self.side(own), message!("differs-switch"));
            return;
        }
        let was_explained = self.explained.iter().any(|rect| ours.rect.beyond(*rect) <= 0.0);
        self.explained.push(ours.rect.grown(if ours.shape == Shape::Drawing { 6.0 } else { 1.0 }));
        let is_same_size = (ours.rect.w - theirs.rect.w).abs() < 1.5 && (ours.rect.h - theirs.rect.h).abs() < 1.5;
        let found = match ours.shape {
            Shape::Icon if is_same_size => self.icon_difference(own, twin, was_explained),
            Shape::Image if is_same_size && !was_explained => {
                let count = self.pictures[0].differing(self.pictures[1], ours.rect, offset, 24).count();
                let [frozen, now] = [(0, ours.rect), (1, theirs.rect)].map(|(side, rect)| {
                    self.pictures[side].palette(rect).first().map_or(String::new(), |(colour, _)| colour.hex())
                });
                (count as f64 > ours.rect.area() * 0.01).then(|| message!("differs-image", now, frozen))
            }
            Shape::Drawing | Shape::Widget => {
                let found = self.drawing_difference([own, twin], [ours.rect, theirs.rect], was_explained);
                if found.is_none()
                    && is_same_size
                    && !was_explained
                    && self.pictures[0].differing(self.pictures[1], ours.rect, offset, 24).nth(8).is_some()
                {
                    self.report.add(Kind::Data, format!("marks {own}"), self.side(own), message!("differs-marks"));
                }
                found
            }
            _ => None,
        };
        let Some(detail) = found else { return };
        let looks_varied = || {
            let size = |mate: usize| self.pictures[0].ink(self.design.parts[mate].rect).map(|(_, colour)| colour.hex());
            let differs = |mate: usize| {
                let (rect, other) = (ours.rect, self.design.parts[mate].rect);
                self.pictures[0]
                    .differing(self.pictures[0], rect, (other.x - rect.x, other.y - rect.y), 48)
                    .nth(3)
                    .is_some()
            };
            self.design.slot_mates(own).into_iter().any(differs) || self.design.varies(own, size)
        };
        // An arrow beside a figure may point as it does in another row.
        let has_known_colour = ours.shape != Shape::Icon
            || self.design.parts.iter().any(|part| Value::Colour(part.colour).is_like(&Value::Colour(theirs.colour)));
        let is_known = || {
            let mut mates = self.design.slot_mates(own).into_iter();
            ours.shape == Shape::Icon && mates.any(|mate| self.has_same_outline(mate, twin) == Some(true))
        };
        let is_data = has_known_colour
            && self.has_other_data(own)
            && (self.redress.is_record(self.design, own) || is_known())
            && looks_varied();
        let cause = if ours.shape == Shape::Icon && ours.colour != theirs.colour {
            detail.to_string()
        } else {
            format!("{detail} {own}")
        };
        let cause = ours
            .seat
            .as_ref()
            .filter(|_| self.redress.is_record(self.design, own))
            .map_or(cause, |seat| format!("{} {}", seat.list, seat.slot));
        self.report.add(if is_data { Kind::Data } else { Kind::Style }, cause, self.side(own), detail);
    }

    fn has_same_outline(&self, own: usize, twin: usize) -> Option<bool> {
        let (ours, theirs) = (self.design.parts[own].rect, self.build.parts[twin].rect);
        let ((frozen, _), (now, _)) = (self.pictures[0].ink(ours)?, self.pictures[1].ink(theirs)?);
        let offset = (theirs.x.round() - ours.x.round(), theirs.y.round() - ours.y.round());
        Some(frozen.differing(&now, ours, offset, 64).nth(2).is_none())
    }

    fn icon_difference(&self, own: usize, twin: usize, has_other_ground: bool) -> Option<Message> {
        let (ours, theirs) = (&self.design.parts[own], &self.build.parts[twin]);
        let ((_, frozen_ink), (_, ink)) = (self.pictures[0].ink(ours.rect)?, self.pictures[1].ink(theirs.rect)?);
        let mut mates = self.design.slot_mates(own).into_iter();
        if mates.all(|mate| self.has_same_outline(mate, twin) == Some(false)) {
            return Some(message!("differs-icon"));
        }
        let change = distance(ink.bytes(), frozen_ink.bytes());
        if !Value::Colour(ours.colour).is_like(&Value::Colour(theirs.colour)) && change > 4 {
            return Some(values(&message!("look-colour"), Value::Colour(theirs.colour), Value::Colour(ours.colour)));
        }
        if !self.has_same_outline(own, twin)? {
            return Some(message!("differs-icon"));
        }
        (change > 40 && !has_other_ground).then(|| values(&message!("look-colour"), ink.hex(), frozen_ink.hex()))
    }

    /// Its marks may be anywhere, but they must be there, and in the design's colours.
    pub fn drawing_difference(
        &self,
        [own, twin]: [usize; 2],
        rects: [Rect; 2],
        has_other_ground: bool,
    ) -> Option<Message> {
        let [frozen, now] = [0, 1].map(|side| self.pictures[side].palette(rects[side]));
        let marked = |palette: &[(styles::Colour, f64)]| 1.0 - palette.first().map_or(1.0, |(_, share)| *share);
        if marked(&now) < 0.002 && marked(&frozen) > 0.01 && self.design.parts[own].shape == Shape::Drawing {
            return Some(message!("differs-empty"));
        }
        let shares = [marked(&now), marked(&frozen)];
        // Other data does not thin bars to a line.
        if shares[0].max(shares[1]) > shares[0].min(shares[1]) * 4.0 + 0.05
            && self.design.parts[own].shape == Shape::Drawing
        {
            let [now, frozen] = shares.map(|share| (share * 100.0).round());
            return Some(message!("differs-chart-kind", now, frozen));
        }
        let grounds = [(self.design, own), (self.build, twin)]
            .map(|(scene, part)| scene.layout.facts[scene.parts[scene.parts[part].holder].node].ground);
        // A colour that covers this much is a mark, and not the smoothing around one.
        let only_in = |these: &[(styles::Colour, f64)], those: &[(styles::Colour, f64)]| {
            let is_absent =
                |colour: &styles::Colour| those.iter().all(|(other, _)| distance(colour.bytes(), other.bytes()) > 10);
            let is_smoothing = |colour: &styles::Colour, share: f64| {
                let mut larger = these.iter().filter(|(_, other)| *other > share * 5.0);
                larger.any(|(mark, _)| lies_between(colour.bytes(), mark.bytes(), these[0].0.bytes()))
                    || lies_between(colour.bytes(), these[0].0.bytes(), grounds[0].bytes()) && share < 0.03
            };
            let marks = these.iter().filter(|(colour, share)| {
                *share >= 0.003
                    && !is_smoothing(colour, *share)
                    && grounds.iter().all(|ground| distance(ground.bytes(), colour.bytes()) > 6)
            });
            marks.map(|(colour, _)| *colour).find(is_absent)
        };
        let is_checkbox = self.design.layout.tag(self.design.parts[own].node) == "input";
        match (only_in(&now, &frozen), only_in(&frozen, &now)) {
            _ if has_other_ground && grounds[0] != grounds[1] => None,
            (None, None) => None,
            (now, frozen) if is_checkbox && now.and(frozen).is_none_or(|_| self.has_other_data(own)) => None,
            (now, frozen) => {
                let [now, frozen] = [now, frozen].map(|colour| Value::Colour(colour.unwrap_or(styles::Colour::CLEAR)));
                Some(values(&message!("look-mark-colour"), now, frozen))
            }
        }
    }
}

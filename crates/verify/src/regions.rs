//! Pixels that differ although no difference says why.

use crate::{
    DrawnPage, Kind,
    compare::{Comparison, moved},
    page::MAX_NEAR_WORDS,
    part::{DrawnPart, ListPlace, PartId, Shape},
};
use ports::{message, quote};
use protocol::Rect;
use std::collections::BTreeMap;
use styles::Colour;

/// In any channel.
const TOLERANCE: u8 = 14;
/// A text is wider or narrower by this share before that shows.
const MIN_SHARE_OF_TEXT_WIDTH: f64 = 0.08;
/// Letters that have moved by part of a pixel are smoothed differently.
const TOLERANCE_BETWEEN_PIXELS: u8 = 80;
const CELL: i64 = 12;
const LEAST_PIXELS: usize = 10;
const MAX_REGIONS: usize = 200;
/// In pixels: a shift that is whole, a text that is as wide, and a region that lies in a part, each within this much.
const WHOLE_SHIFT_TOLERANCE: f64 = 0.05;
const TEXT_WIDTH_TOLERANCE: f64 = 2.0;
const MAX_OVERHANG: f64 = 2.0;
/// A region shows by the share of its part that it covers, within these limits.
const MIN_VISIBILITY: f64 = 0.05;
const MAX_VISIBILITY: f64 = 0.7;

impl Comparison<'_> {
    /// Each box is compared where it now lies, so that what has moved does not differ for that.
    pub fn regions(&mut self) {
        let members = self.members();
        let mut is_still = vec![false; members.len()];
        for (own, built) in self.pairs.all().collect::<Vec<_>>().into_iter().rev() {
            let (ours, theirs, offset) =
                (self.design.parts[own].rect, self.build.parts[built].rect, self.offset(own, built));
            let keeps_place = |inner: &PartId| {
                let own = self.pairs.in_build[*inner].map(|built| self.offset(*inner, built)).unwrap_or(offset);
                is_still[*inner] && (own.0 - offset.0).abs() <= 1.0 && (own.1 - offset.1).abs() <= 1.0
            };
            let is_same_size = (ours.w - theirs.w).abs() <= 1.0 && (ours.h - theirs.h).abs() <= 1.0;
            is_still[own] = (is_same_size || own == PartId::GROUND) && members[own].iter().all(keeps_place);
        }
        for (own, built) in self.pairs.all().collect::<Vec<_>>() {
            let (ours, theirs) = (&self.design.parts[own], &self.build.parts[built]);
            if own == PartId::GROUND && self.design.is_dialog {
                is_still[own] = false;
            } else if is_still[own] && (own == PartId::GROUND || !is_still[self.holder(own)]) {
                // Its edge blends with whatever is beside it now.
                self.scan(
                    own,
                    if own == PartId::GROUND { ours.rect } else { ours.rect.grown(-1.0) },
                    self.offset(own, built),
                );
            } else if ours.shape == Shape::Text
                && !is_still[own]
                && !self.causes.iter().any(|(_, cause)| cause.within(ours.rect).area() > 0.0)
            {
                let detail = crate::compare::values(
                    &message!("look-width"),
                    format!("{} px", theirs.rect.w.round()),
                    format!("{} px", ours.rect.w.round()),
                );
                let least = if self.is_exact { 0.0 } else { ours.rect.w * MIN_SHARE_OF_TEXT_WIDTH };
                if (ours.rect.w - theirs.rect.w).abs() > TEXT_WIDTH_TOLERANCE.max(least)
                    && !self.design.layout.is_field(ours.node)
                {
                    self.report.add(Kind::Region, "width of a text", self.side(own), detail);
                }
            }
        }
    }

    fn scan(&mut self, own: PartId, rect: Rect, offset: (f64, f64)) {
        let layout = self.design.layout;
        let node = self.design.parts[own].node;
        let rect = if own == PartId::GROUND { rect } else { rect.within(layout.facts[node].own.window) };
        // The same letters are smoothed differently when they lie a fraction of a pixel apart, or come from another file.
        let is_drawn_by_font =
            |part: &&DrawnPart| !self.is_exact && (part.shape == Shape::Text || part.is_on.is_some());
        let texts = self.design.parts.iter().filter(is_drawn_by_font).map(|part| &part.rect);
        let masks: Vec<_> = self
            .explained
            .iter()
            .chain(texts)
            .filter(|mask| mask.within(rect).area() > 0.0)
            .map(|mask| mask.grown(1.0))
            .collect();
        let mut cells = BTreeMap::<(i64, i64), Vec<(i64, i64)>>::new();
        let is_between_pixels =
            [offset.0, offset.1].iter().any(|shift| (shift - shift.round()).abs() > WHOLE_SHIFT_TOLERANCE);
        let tolerance = if is_between_pixels { TOLERANCE_BETWEEN_PIXELS } else { TOLERANCE };
        for (x, y) in self.pictures[0].differing(self.pictures[1], rect, offset, tolerance) {
            if !masks.iter().any(|mask| mask.contains((x as f64, y as f64))) {
                cells.entry((y / CELL, x / CELL)).or_default().push((x, y));
            }
        }
        for _ in 0..MAX_REGIONS {
            let Some((first, mut pixels)) = cells.pop_first() else { return };
            let mut waiting = vec![first];
            while let Some((row, column)) = waiting.pop() {
                for next in (-1..=1).flat_map(|down| (-1..=1).map(move |across| (row + down, column + across))) {
                    if let Some(more) = cells.remove(&next) {
                        pixels.extend(more);
                        waiting.push(next);
                    }
                }
            }
            if pixels.len() >= LEAST_PIXELS {
                self.tell_region(&pixels, offset);
            }
        }
    }

    fn tell_region(&mut self, pixels: &[(i64, i64)], offset: (f64, f64)) {
        let dots = pixels.iter().map(|(x, y)| Rect { x: *x as f64, y: *y as f64, w: 1.0, h: 1.0 });
        let Some(rect) = dots.reduce(Rect::joined) else { return };
        let commonest = |side: usize, (across, down): (f64, f64)| {
            let mut counts = BTreeMap::<[u8; 3], usize>::new();
            let colours = pixels
                .iter()
                .filter_map(|(x, y)| self.pictures[side].at(x + across.round() as i64, y + down.round() as i64));
            colours.for_each(|colour| *counts.entry(colour).or_default() += 1);
            counts
                .into_iter()
                .max_by_key(|(_, count)| *count)
                .map_or(String::new(), |(colour, _)| Colour::from_bytes(colour).hex())
        };
        let (frozen, now) = (commonest(0, (0.0, 0.0)), commonest(1, offset));
        let around = self
            .pairs
            .all()
            .map(|(own, _)| own)
            .filter(|own| rect.beyond(self.design.parts[*own].rect) <= MAX_OVERHANG);
        let own = around
            .min_by(|a, b| self.design.parts[*a].rect.area().total_cmp(&self.design.parts[*b].rect.area()))
            .unwrap_or(PartId::GROUND);
        let near = quote(self.design.text_near(rect).unwrap_or_default(), MAX_NEAR_WORDS);
        let cause = self.design.parts[own]
            .list_place
            .as_ref()
            .map_or(if own == PartId::GROUND { format!("{now} {frozen}") } else { own.to_string() }, ListPlace::cause);
        let detail = message!("differs-region", w = rect.w, h = rect.h, near, now, frozen);
        let is_ignored = |page: &DrawnPage, rect: Rect| {
            page.ignored.iter().any(|node| page.layout.rect(*node).contains(rect.centre()))
        };
        if is_ignored(self.design, rect) || is_ignored(self.build, moved(rect, offset)) {
            return;
        }
        let share = if own == PartId::GROUND {
            rect.area() / self.design.area.area()
        } else {
            rect.area() / self.design.parts[own].rect.area()
        };
        self.report
            .add(Kind::Region, cause, self.side(own), detail)
            .showing(share.clamp(MIN_VISIBILITY, MAX_VISIBILITY))
            .describing(|difference, _| difference.rect = moved(rect, offset));
    }
}

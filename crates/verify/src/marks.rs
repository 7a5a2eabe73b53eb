//! Compares what icons, images and charts show.

use crate::{
    Kind,
    compare::{Comparison, values},
    part::{PartId, Shape},
    perception::least_colour_change,
    picture::{distance, lies_between},
    properties::Value,
};
use ports::{Message, message};
use protocol::Rect;

/// In pixels: how far a stroke reaches out of a drawing, and by how much sizes may differ and be the same.
const EDGE_OF_A_DRAWING: f64 = 6.0;
const SIZE_TOLERANCE: f64 = 1.5;
/// In any channel: by how much a pixel must differ between two pictures, and between two rows' pictures.
const PICTURE_TOLERANCE: u8 = 24;
const ROW_TOLERANCE: u8 = 48;
/// How many pixels may differ by chance in each of those.
const STRAY_PIXELS_OF_A_DRAWING: usize = 8;
const STRAY_PIXELS_OF_A_ROW: usize = 3;
const STRAY_SHARE_OF_AN_IMAGE: f64 = 0.01;
/// How much it shows that an image or a chart is another one.
const PICTURE_VISIBILITY: f64 = 0.3;
/// Shares of a drawing: below the first it is empty, and above the second it is not.
const MAX_EMPTY_SHARE: f64 = 0.002;
const MIN_DRAWN_SHARE: f64 = 0.01;
/// Marks that cover this many times as much, and this share more, are those of another kind of chart.
const OTHER_KIND_RATIO: f64 = 4.0;
const OTHER_KIND_MARGIN: f64 = 0.05;
/// A colour that covers this much is a mark, and not the smoothing around one.
const MIN_MARK_SHARE: f64 = 0.003;
const MIN_SHARE_OF_A_LONE_MARK: f64 = 0.01;
/// A mark covers this many times as much as its smoothing, which never covers this share.
const SMOOTHING_RATIO: f64 = 5.0;
const MAX_SMOOTHING_SHARE: f64 = 0.03;
/// In any channel: how far a mark's colour may be from another mark's, or from the ground, and be the same.
const MARK_TOLERANCE: u8 = 10;
const GROUND_TOLERANCE: u8 = 6;

impl Comparison<'_> {
    /// Only pixels tell what a picture shows.
    pub fn picture(&mut self, own: PartId, built: PartId) {
        let (ours, theirs, offset) = (&self.design.parts[own], &self.build.parts[built], self.offset(own, built));
        let is_picture = matches!(ours.shape, Shape::Icon | Shape::Image | Shape::Drawing | Shape::Widget);
        if !is_picture
            || theirs.shape == Shape::Box
            || !self.is_pictured(own, offset)
            || self.looks_same(ours.rect, offset)
        {
            return;
        }
        if ours.is_on != theirs.is_on {
            return self.explained.push(ours.rect.grown(1.0));
        }
        let was_explained = self.explained.iter().any(|rect| ours.rect.beyond(*rect) <= 0.0);
        self.explained.push(ours.rect.grown(if ours.shape == Shape::Drawing { EDGE_OF_A_DRAWING } else { 1.0 }));
        let is_same_size = (ours.rect.w - theirs.rect.w).abs() < SIZE_TOLERANCE
            && (ours.rect.h - theirs.rect.h).abs() < SIZE_TOLERANCE;
        let mut visibility = PICTURE_VISIBILITY;
        let found = match ours.shape {
            Shape::Icon => self.icon_difference(own, built, was_explained).map(|(detail, shows)| {
                visibility = shows;
                detail
            }),
            Shape::Image if is_same_size && !was_explained => {
                let count = self.pictures[0].differing(self.pictures[1], ours.rect, offset, PICTURE_TOLERANCE).count();
                let [frozen, now] = [(0, ours.rect), (1, theirs.rect)].map(|(side, rect)| {
                    self.pictures[side].palette(rect).first().map_or(String::new(), |(colour, _)| colour.hex())
                });
                (count as f64 > ours.rect.area() * STRAY_SHARE_OF_AN_IMAGE)
                    .then(|| message!("differs-image", now, frozen))
            }
            Shape::Drawing | Shape::Widget => {
                let found = self.drawing_difference([own, built], [ours.rect, theirs.rect], was_explained);
                if found.is_none()
                    && is_same_size
                    && !was_explained
                    && self.pictures[0]
                        .differing(self.pictures[1], ours.rect, offset, PICTURE_TOLERANCE)
                        .nth(STRAY_PIXELS_OF_A_DRAWING)
                        .is_some()
                {
                    self.report.add(Kind::Data, format!("marks {own}"), self.side(own), message!("differs-marks"));
                }
                found
            }
            _ => None,
        };
        let Some(detail) = found else { return };
        let looks_varied = || {
            let colour =
                |mate: PartId| self.pictures[0].coverage(self.design.parts[mate].rect).map(|(_, colour)| colour.hex());
            let differs = |mate: PartId| {
                let (rect, other) = (ours.rect, self.design.parts[mate].rect);
                self.pictures[0]
                    .differing(self.pictures[0], rect, (other.x - rect.x, other.y - rect.y), ROW_TOLERANCE)
                    .nth(STRAY_PIXELS_OF_A_ROW)
                    .is_some()
            };
            self.design.slot_mates(own).into_iter().any(differs) || self.design.varies(own, colour)
        };
        // An arrow beside a figure may point as it does in another row.
        let has_known_colour = ours.shape != Shape::Icon
            || self.design.parts.iter().any(|part| Value::Colour(part.colour).is_like(&Value::Colour(theirs.colour)));
        let is_known = || {
            let mut mates = self.design.slot_mates(own).into_iter();
            ours.shape == Shape::Icon && mates.any(|mate| self.has_same_outline(mate, built) == Some(true))
        };
        let is_data = has_known_colour
            && self.has_other_data(own)
            && (self.substitution.is_record(self.design, own) || is_known())
            && looks_varied();
        let cause = if ours.shape == Shape::Icon && (ours.colour != theirs.colour || self.has_another_icon_set) {
            detail.to_string()
        } else {
            format!("{detail} {own}")
        };
        let cause = match &ours.list_place {
            Some(list_place)
                if self.substitution.is_record(self.design, own) && (is_data || ours.colour == theirs.colour) =>
            {
                list_place.cause()
            }
            _ => cause,
        };
        self.report
            .add(if is_data { Kind::Data } else { Kind::Style }, cause, self.side(own), detail)
            .showing(visibility);
    }

    /// Its marks may be anywhere, but they must be there, and in the design's colours.
    pub fn drawing_difference(
        &self,
        [own, built]: [PartId; 2],
        rects: [Rect; 2],
        has_other_ground: bool,
    ) -> Option<Message> {
        let [frozen, now] = [0, 1].map(|side| self.pictures[side].palette(rects[side]));
        let marked = |palette: &[(styles::Colour, f64)]| 1.0 - palette.first().map_or(1.0, |(_, share)| *share);
        if marked(&now) < MAX_EMPTY_SHARE
            && marked(&frozen) > MIN_DRAWN_SHARE
            && self.design.parts[own].shape == Shape::Drawing
        {
            return Some(message!("differs-empty"));
        }
        let shares = [marked(&now), marked(&frozen)];
        // Other data does not thin bars to a line.
        if shares[0].max(shares[1]) > shares[0].min(shares[1]) * OTHER_KIND_RATIO + OTHER_KIND_MARGIN
            && self.design.parts[own].shape == Shape::Drawing
        {
            let [now, frozen] = shares.map(|share| (share * 100.0).round());
            return Some(message!("differs-chart-kind", now, frozen));
        }
        let grounds = [(self.design, own), (self.build, built)]
            .map(|(page, part)| page.layout.facts[page.parts[page.parts[part].holder].node].ground);
        let only_in = |these: &[(styles::Colour, f64)], those: &[(styles::Colour, f64)]| {
            let is_absent = |colour: &styles::Colour| {
                let shows =
                    |other: &styles::Colour| self.is_exact || colour.distance(*other) >= least_colour_change::OF_A_LINE;
                those.iter().all(|(other, _)| distance(colour.bytes(), other.bytes()) > MARK_TOLERANCE && shows(other))
            };
            let is_smoothing = |colour: &styles::Colour, share: f64| {
                let mut larger = these.iter().filter(|(_, other)| *other > share * SMOOTHING_RATIO);
                larger.any(|(mark, _)| lies_between(colour.bytes(), mark.bytes(), these[0].0.bytes()))
                    || lies_between(colour.bytes(), these[0].0.bytes(), grounds[0].bytes())
                        && share < MAX_SMOOTHING_SHARE
            };
            let marks = these.iter().filter(|(colour, share)| {
                *share >= MIN_MARK_SHARE
                    && !is_smoothing(colour, *share)
                    && grounds.iter().all(|ground| distance(ground.bytes(), colour.bytes()) > GROUND_TOLERANCE)
            });
            marks.copied().find(|(colour, _)| is_absent(colour))
        };
        let is_checkbox = self.design.layout.tag(self.design.parts[own].node) == "input";
        match (only_in(&now, &frozen), only_in(&frozen, &now)) {
            _ if has_other_ground && grounds[0] != grounds[1] => None,
            (None, None) => None,
            // The browser shades a native control with colours of its own.
            (None, Some(_))
                if self.design.parts[own].shape == Shape::Widget && self.build.parts[built].shape == Shape::Box =>
            {
                None
            }
            // A label or a thin line may be drawn by the chart on one side, and laid over it on the other.
            (Some((_, share)), None) | (None, Some((_, share)))
                if share < MIN_SHARE_OF_A_LONE_MARK && !self.is_exact =>
            {
                None
            }
            (now, frozen) if is_checkbox && now.and(frozen).is_none_or(|_| self.has_other_data(own)) => None,
            (now, frozen) => {
                let [now, frozen] = [now, frozen]
                    .map(|colour| Value::Colour(colour.map_or(styles::Colour::CLEAR, |(colour, _)| colour)));
                Some(values(&message!("look-mark-colour"), now, frozen))
            }
        }
    }
}

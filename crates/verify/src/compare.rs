//! Compares the parts of a design and of a build that has been given its data.

use crate::{
    Kind, Likeness, Picture, Redress, Report, Scene,
    looks::{Property, Reach, Value},
    pairing::{Pairs, offset_near, pair},
    parts::{Shape, switch_state},
    picture::{distance, lies_between},
    report::Side,
};
use ports::{Message, message};
use protocol::{REDRESSED_ATTRIBUTE, Rect};
use std::collections::HashSet;

/// In any channel. A difference that the pixels do not show this much is none.
const FAINT: u8 = 2;

/// A part that one side lacks, its place in the design, and a part of the design beside it.
type Lone = (usize, Rect, usize);

pub(crate) struct Comparison<'a> {
    pub design: &'a Scene<'a>,
    pub build: &'a Scene<'a>,
    /// The design's, and the build's.
    pub pictures: [&'a Picture; 2],
    pub pairs: Pairs,
    pub report: Report,
    redress: Redress,
    /// Places in the design whose pixels are accounted for.
    pub explained: Vec<Rect>,
    /// What takes other room than in the design, as a holder and a place there. Its neighbours move for it.
    pub causes: Vec<(usize, Rect)>,
    /// Texts whose line height differs, which counts only if it shows.
    pub line_heights: Vec<(usize, Message)>,
}

/// `stand_ins` are the design's images that show a placeholder.
pub fn compare(
    design: (&Scene, &Picture),
    build: (&Scene, &Picture),
    mut redress: Redress,
    stand_ins: &[usize],
) -> Likeness {
    let mut comparison = Comparison {
        pairs: pair(design.0, build.0, |_| true),
        report: std::mem::take(&mut redress.report),
        redress,
        design: design.0,
        build: build.0,
        pictures: [design.1, build.1],
        explained: vec![],
        causes: vec![],
        line_heights: vec![],
    };
    comparison.unpaired();
    for (own, twin) in comparison.pairs.all().collect::<Vec<_>>() {
        comparison.looks(own, twin);
        if stand_ins.contains(&design.0.parts[own].node) {
            comparison.explained.push(design.0.parts[own].rect);
        } else {
            comparison.picture(own, twin);
        }
    }
    comparison.geometry();
    comparison.regions();
    comparison.report.finish(design.0.parts.len().max(build.0.parts.len()))
}

pub(crate) fn moved(rect: Rect, (across, down): (f64, f64)) -> Rect {
    Rect { x: rect.x + across, y: rect.y + down, ..rect }
}

pub(crate) fn values(property: &Message, now: impl ToString, frozen: impl ToString) -> Message {
    message!("differs-values", property = property.clone(), now = now.to_string(), frozen = frozen.to_string())
}

impl<'a> Comparison<'a> {
    pub fn side(&self, own: usize) -> Side<'a> {
        match self.pairs.twins[own] {
            Some(twin) => Side::Build(self.build, twin, Some((self.design, own))),
            None => Side::Design(self.design, own),
        }
    }

    pub fn offset(&self, own: usize, twin: usize) -> (f64, f64) {
        let (ours, theirs) = (self.design.parts[own].rect, self.build.parts[twin].rect);
        (theirs.x - ours.x, theirs.y - ours.y)
    }

    /// The innermost box around it that the build has too.
    pub fn holder(&self, own: usize) -> usize {
        self.design.holders(own).find(|holder| self.pairs.twins[*holder].is_some()).unwrap_or(0)
    }

    pub fn add_cause(&mut self, own: usize) {
        let (layout, part) = (self.design.layout, &self.design.parts[own]);
        // A cell sets the width of its whole column.
        let table = layout.lineage(part.node).find(|node| layout.tag(*node) == "table");
        self.causes.push((self.holder(own), part.rect));
        if let Some(table) = table {
            self.causes.push((self.holder(own), layout.rect(table)));
        }
    }

    /// False where the screenshots do not show it, as in a part that has to be scrolled to.
    fn is_pictured(&self, own: usize, offset: (f64, f64)) -> bool {
        let part = &self.design.parts[own];
        let window = self.design.layout.facts.get(part.node).map_or(part.rect, |facts| facts.own.window);
        part.rect.beyond(window) <= 1.0
            && self.pictures[0].holds(part.rect)
            && self.pictures[1].holds(moved(part.rect, offset))
    }

    fn looks_same(&self, rect: Rect, offset: (f64, f64)) -> bool {
        self.pictures[0].differing(self.pictures[1], rect, offset, FAINT).nth(1).is_none()
    }

    fn is_redressed(&self, twin: usize) -> bool {
        self.build.layout.node(self.build.parts[twin].node).has(REDRESSED_ATTRIBUTE)
    }

    /// Whether the part is in a row that held other data in the build.
    fn has_other_data(&self, own: usize) -> bool {
        let Some(seat) = &self.design.parts[own].seat else { return false };
        let row = self.design.parts_in(self.design.lists[seat.list].rows[seat.row]);
        row.into_iter().filter_map(|part| self.pairs.twins[part]).any(|twin| self.is_redressed(twin))
    }

    fn unpaired(&mut self) {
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

    /// A record's colours may follow from its data, as a status does. They then come from the design's own set.
    fn shows_other_status(&self, own: usize, twin: usize, property: usize, now: &Value) -> bool {
        let (design, build) = (self.design, self.build);
        let label = build
            .label(twin)
            .filter(|_| design.parts[own].shape == Shape::Text || design.parts_in(design.parts[own].node).len() <= 4);
        let is_reworded = label.map_or_else(|| self.has_other_data(own), |label| self.is_redressed(label));
        if !is_reworded {
            return false;
        }
        let value = |scene: &Scene, part: usize, other| {
            scene.properties(part, other).into_iter().nth(property).map(|found| found.value)
        };
        let varies = design.varies(own, |mate| value(design, mate, (build, twin)));
        let varies_in_build = build.varies(twin, |mate| value(build, mate, (design, own)));
        let mut alike = (1..design.parts.len()).filter(|other| design.parts[*other].shape == design.parts[own].shape);
        let is_known = alike.any(|other| value(design, other, (build, twin)).is_some_and(|known| known.is_like(now)));
        (is_known && (varies || varies_in_build)) || (varies && varies_in_build && label.is_some())
    }

    fn looks(&mut self, own: usize, twin: usize) {
        let (design, build, offset) = (self.design, self.build, self.offset(own, twin));
        let (ours, theirs) = (&design.parts[own], &build.parts[twin]);
        if design.layout.nodes.is_empty() || build.layout.nodes.is_empty() {
            return;
        }
        let states = switch_state(design.layout, ours.node).zip(switch_state(build.layout, theirs.node));
        let is_switched = states.is_some_and(|(frozen, now)| frozen != now);
        if is_switched {
            self.explained.push(ours.rect.grown(2.0));
            self.report.add(Kind::Data, "switch", self.side(own), message!("differs-switch"));
        }
        let is_colour_of_state =
            |name: &Message| is_switched && (*name == message!("look-background") || *name == message!("look-border"));
        let both = design.properties(own, (build, twin)).into_iter().zip(build.properties(twin, (design, own)));
        let differing: Vec<_> =
            both.enumerate().filter(|(_, (frozen, now))| !frozen.value.is_like(&now.value)).collect();
        let is_same_size = (ours.rect.w - theirs.rect.w).abs() < 1.0 && (ours.rect.h - theirs.rect.h).abs() < 1.0;
        let shown = ours.rect.grown(if ours.shape == Shape::Box { 3.0 } else { 0.0 });
        let is_unseen =
            !differing.is_empty() && is_same_size && self.is_pictured(own, offset) && self.looks_same(shown, offset);
        let changes_type = differing.iter().any(|(_, (property, _))| property.name == message!("look-font-size"));
        for (number, (Property { name, value: frozen, reach }, Property { value: now, .. })) in differing {
            let detail = values(&name, &now, &frozen);
            // Both are often set in parts of the type's size.
            if changes_type && (reach == Reach::Spacing || name == message!("look-letter-spacing")) {
                continue;
            } else if reach == Reach::Spacing {
                self.line_heights.push((own, detail));
                continue;
            } else if is_unseen || is_colour_of_state(&name) {
                continue;
            }
            let is_thicker = matches!(ours.shape, Shape::Box | Shape::Line { .. })
                && (!is_same_size || design.layout.style(ours.node).border != build.layout.style(theirs.node).border);
            if reach == Reach::Room || (is_thicker && name.to_string().contains("border")) {
                self.add_cause(own);
                self.causes.push((own, ours.rect));
            }
            self.explained.push(
                ours.rect
                    .grown(if name == message!("look-shadow") { 40.0 } else { 2.0 })
                    .joined(moved(theirs.rect, (-offset.0, -offset.1))),
            );
            let may_be_status = reach == Reach::Paint || name == message!("look-font-weight");
            let kind = if may_be_status && self.shows_other_status(own, twin, number, &now) {
                Kind::Data
            } else {
                Kind::Style
            };
            self.report.add(kind, detail.to_string(), self.side(own), detail);
        }
    }

    /// Only pixels tell what a picture shows.
    fn picture(&mut self, own: usize, twin: usize) {
        let (ours, theirs, offset) = (&self.design.parts[own], &self.build.parts[twin], self.offset(own, twin));
        let is_picture = matches!(ours.shape, Shape::Icon | Shape::Image | Shape::Drawing | Shape::Widget);
        if !is_picture || !self.is_pictured(own, offset) || self.looks_same(ours.rect, offset) {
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
    fn drawing_difference(&self, [own, twin]: [usize; 2], rects: [Rect; 2], has_other_ground: bool) -> Option<Message> {
        let [frozen, now] = [0, 1].map(|side| self.pictures[side].palette(rects[side]));
        let marked = |palette: &[(styles::Colour, f64)]| 1.0 - palette.first().map_or(1.0, |(_, share)| *share);
        if marked(&now) < 0.002 && marked(&frozen) > 0.01 && self.design.parts[own].shape == Shape::Drawing {
            return Some(message!("differs-empty"));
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

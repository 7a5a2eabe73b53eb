//! Parts that only one side has.

use crate::{
    BuiltAt, DrawnPage, Kind,
    compare::{Comparison, moved},
    frames::{cast_shadows, frame_of},
    geometry::MAX_DOT,
    pairing::{Pairs, offset_near},
    part::{PartId, Shape, is_symbol},
    perception::least_colour_change,
    report::Side,
    score::Charge,
};
use ports::message;
use protocol::{NodeId, Rect};
use std::collections::HashSet;

/// In pixels: how far the boxes of a chart may reach out of the picture that they stand for.
const MAX_MARK_OVERHANG: f64 = 8.0;
/// With more, an element is named as a table or a section.
const MAX_PARTS_OF_ONE_THING: usize = 6;

/// A part that one side lacks, its place in the design, and a part of the design beside it.
type Lone = (PartId, Rect, PartId);

/// One element that only one side has, with all that it holds.
struct Told<'a> {
    page: &'a DrawnPage<'a>,
    /// The one that it is named by.
    part: PartId,
    /// Present if it holds many parts.
    group: Option<NodeId>,
    charges: Vec<Charge>,
}

impl<'a> Comparison<'a> {
    pub fn unpaired(&mut self) {
        let (design, build) = (self.design, self.build);
        let flipped = Pairs { in_build: self.pairs.in_design.clone(), in_design: self.pairs.in_build.clone() };
        let mut lone = [vec![], vec![]];
        for own in design.ids().filter(|own| self.pairs.in_build[*own].is_none()) {
            let offset = offset_near(design, build, &self.pairs, own);
            // Other markup may draw the same thing, as a pseudo-element does.
            let rect = design.parts[own].rect;
            if self.is_pictured(own, offset) && self.looks_same(rect, offset) {
                self.left_out.insert(own);
            } else if !self.is_exact && self.is_drawn_otherwise(0, own, offset) {
                self.left_out.insert(own);
                self.explained.push(rect);
            } else {
                lone[0].push((own, rect, own));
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
            let place = moved(rect, back);
            let is_pictured = self.pictures[1].holds(rect) && self.pictures[0].holds(place);
            if is_pictured && self.looks_same(place, (-back.0, -back.1)) {
                continue;
            }
            if !self.is_exact && self.is_drawn_otherwise(1, built, back) {
                self.explained.push(place);
            } else {
                lone[1].push((built, place, near.unwrap_or(inside)));
            }
        }
        self.charts_of_boxes(&mut lone);
        self.set_aside(&mut lone);
        let missing: Vec<_> = lone[0].iter().map(|(_, rect, _)| *rect).collect();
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
                let parts = if inside.is_empty() { vec![part] } else { inside };
                // What stands in the place of something that is missing costs no more than that does.
                let is_in_place = missing.iter().any(|place| place.within(rect).area() > 0.0);
                let charge = |part: &PartId| match kind {
                    Kind::Missing => design.charge(*part, 1.0),
                    _ => Charge {
                        part: None,
                        weight: build.weight(*part),
                        visibility: if is_in_place { 0.0 } else { kind.usual_visibility() },
                    },
                };
                let charges = parts.iter().map(charge).collect();
                let group = whole.filter(|_| parts.len() > MAX_PARTS_OF_ONE_THING);
                self.tell_lone(
                    if is_data { Kind::Data } else { kind },
                    kind,
                    Told { page, part: named, group, charges },
                );
            }
        }
    }

    /// Whether the design has it where the build has something that is ignored, and beside what that stands for.
    fn stands_for_ignored(&self, own: PartId) -> bool {
        let (design, build) = (self.design, self.build);
        let is_ignored = |part: PartId| self.pairs.in_build[part].map(|built| build.parts[built].is_ignored);
        let [before, after] =
            [design.ids().take(own.0).rev().find_map(is_ignored), design.ids().skip(own.0).find_map(is_ignored)];
        let is_there =
            build.ignored.iter().any(|node| build.layout.rect(*node).contains(design.parts[own].rect.centre()));
        design.holders(own).any(|holder| is_ignored(holder) == Some(true))
            || (is_there && (before == Some(true) || after == Some(true)))
    }

    /// The arrow of a select, which the browser draws on the other side.
    fn is_arrow_of_select(&self, side: usize, part: PartId) -> bool {
        let (page, other) = ([self.design, self.build][side], [self.build, self.design][side]);
        let partners = [&self.pairs.in_build, &self.pairs.in_design][side];
        let has_own_arrow = |counterpart: PartId| {
            let node = other.layout.node(other.parts[counterpart].node);
            node.tag == "select" || matches!(node.attribute("type"), Some("date" | "time" | "datetime-local"))
        };
        let label = page.label(page.parts[part].holder).filter(|_| page.is_small_component(page.parts[part].holder));
        page.parts[part].shape == Shape::Icon && label.and_then(|label| partners[label]).is_some_and(has_own_arrow)
    }

    /// The build's icon beside a text that the design starts or ends with a symbol.
    fn stands_for_symbol(&self, icon: PartId) -> bool {
        let words_of = |built: usize| Some(self.design.words((*self.pairs.in_design.get(built)?)?));
        self.build.parts[icon].shape == Shape::Icon
            && (words_of(icon.0 + 1).is_some_and(|words| words.starts_with(is_symbol))
                || words_of(icon.0 - 1).is_some_and(|words| words.ends_with(is_symbol)))
    }

    /// A label or a dot that one side lays over a chart, while the other side's chart may draw it itself.
    fn is_drawn_by_chart(&self, side: usize, part: PartId) -> bool {
        let (page, other) = ([self.design, self.build][side], [self.build, self.design][side]);
        let (own, partners) = (&page.parts[part], [&self.pairs.in_build, &self.pairs.in_design][side]);
        let lies_on = |chart: &PartId| {
            page.parts[*chart].shape == Shape::Drawing && own.rect.beyond(page.parts[*chart].rect) <= MAX_MARK_OVERHANG
        };
        let Some(chart) = page.ids().filter(lies_on).find_map(|chart| partners[chart]) else { return false };
        let node = other.parts[chart].node;
        match own.shape {
            Shape::Text => {
                other.layout.tag(node) == "canvas"
                    || other.layout.subtree(node).any(|inner| other.layout.node(inner).text.is_some())
            }
            Shape::Box => own.rect.w.max(own.rect.h) <= MAX_DOT,
            _ => false,
        }
    }

    /// Whether the other side has nearly its colour at its place, so that nobody would miss it.
    fn is_faint(&self, side: usize, (part, place, _): Lone) -> bool {
        let page = [self.design, self.build][side];
        let own = &page.parts[part];
        let (colour, behind) = (page.drawn_colour(part), page.drawn_colour(own.holder));
        if own.shape.is_line() {
            return colour.distance(behind) < least_colour_change::TO_SHOW;
        }
        let style = page.layout.style(own.painter);
        let is_plain = frame_of(page.layout, own.painter).iter().all(Option::is_none)
            && cast_shadows(page.layout, own.painter).is_empty();
        if own.shape != Shape::Box || !is_plain || style.has_background_image {
            return false;
        }
        let place =
            if side == 0 { moved(place, offset_near(self.design, self.build, &self.pairs, part)) } else { place };
        let there = self.pictures[1 - side].palette(place).first().map(|(colour, _)| *colour);
        let holds_more = page.parts.get(part.0 + 1).is_some_and(|next| next.holder == part);
        colour.distance(behind) < least_colour_change::OF_A_FILL
            || (holds_more && there.is_some_and(|there| there.distance(colour) < least_colour_change::OF_A_FILL))
    }

    /// Takes out what is ignored, what a library brings, and what nobody would miss.
    fn set_aside(&mut self, lone: &mut [Vec<Lone>; 2]) {
        for side in [0, 1] {
            for entry @ (part, place, _) in std::mem::take(&mut lone[side]) {
                let is_library_icon = !self.is_exact
                    && (self.is_arrow_of_select(side, part) || side == 1 && self.stands_for_symbol(part));
                if side == 0 && self.stands_for_ignored(part) {
                    self.add_cause(part);
                } else if self.is_dot_drawn_otherwise(side, part) {
                    let holder = [self.design, self.build][side].parts[part].holder;
                    self.marked.extend(if side == 0 { Some(holder) } else { self.pairs.in_design[holder] });
                } else if is_library_icon {
                    self.note_library_icon(if side == 0 {
                        Side::Design(self.design, part)
                    } else {
                        Side::Build(self.build, part, None)
                    });
                } else if self.is_exact || !(self.is_faint(side, entry) || self.is_drawn_by_chart(side, part)) {
                    lone[side].push(entry);
                    continue;
                }
                if side == 0 {
                    self.left_out.insert(part);
                }
                self.explained.push(place);
            }
        }
    }

    /// One side may draw a chart as a picture or have a native progress bar, and the other build it of boxes. It is then compared by its colours.
    fn charts_of_boxes(&mut self, lone: &mut [Vec<Lone>; 2]) {
        let pages = [self.design, self.build];
        for (side, other) in [(0, 1), (1, 0)] {
            for (chart, place, near) in lone[side].clone() {
                let is_mark = |(_, rect, _): &Lone| rect.beyond(place) <= MAX_MARK_OVERHANG;
                let is_box = |mark: &&Lone| is_mark(mark) && pages[other].parts[mark.0].shape == Shape::Box;
                let boxes: Vec<_> = lone[other].iter().filter(is_box).copied().collect();
                let least = match pages[side].parts[chart].shape {
                    Shape::Drawing => 2,
                    Shape::Widget if pages[side].parts[chart].is_on.is_none() => 1,
                    _ => continue,
                };
                if boxes.len() < least {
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

    fn tell_lone(&mut self, told_as: Kind, kind: Kind, Told { page, part, group, charges }: Told<'a>) {
        let own = &page.parts[part];
        let rect = group.map_or(own.rect, |group| page.layout.rect(group));
        let size = format!("{} × {} px", rect.w.round(), rect.h.round());
        let has_colour = group.is_none()
            && own.colour.alpha > 0.0
            && !matches!(own.shape, Shape::Image | Shape::Drawing | Shape::Widget);
        let facts = if has_colour { format!("{size}, {}", own.colour.hex()) } else { size.clone() };
        let (side, detail) = match kind {
            Kind::Missing => (Side::Design(page, part), message!("differs-missing", facts)),
            _ => (Side::Build(page, part, None), message!("differs-extra", facts)),
        };
        let cause = match (&own.list_place, own.shape) {
            (_, Shape::Icon) => format!("icon {size}"),
            (_, Shape::Line { is_upright }) => format!("line {is_upright} {}", own.colour.hex()),
            (Some(list_place), _) => list_place.cause(),
            (None, _) => part.to_string(),
        };
        let nearest = if kind == Kind::Missing { self.built_near(part) } else { None };
        self.report.add(told_as, format!("{kind:?} {cause}"), side, detail).charging(charges).describing(
            |difference, subject| {
                difference.rect = rect;
                if own.shape.is_line() {
                    difference.identity = format!("line {}", own.colour.hex());
                }
                difference.built = nearest.or(difference.built.take());
                if let Some(group) = group {
                    *subject = page.name_of_group(group);
                }
            },
        );
    }

    /// Where the app makes the part that shares the innermost element with a missing one.
    fn built_near(&self, own: PartId) -> Option<BuiltAt> {
        let design = self.design;
        let built = design.layout.lineage(design.parts[own].node).find_map(|outer| {
            let around = design.parts_in(outer).into_iter().filter(|other| self.pairs.in_build[*other].is_some());
            self.pairs.in_build[around.min_by_key(|other| other.0.abs_diff(own.0))?]
        });
        self.build.built_at(self.build.parts[built.unwrap_or(PartId::GROUND)].node)
    }
}

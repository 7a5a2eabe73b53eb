//! Compares the parts of a design and of a build that has been given its data.

use crate::{
    DrawnPage, Interactions, Kind, Likeness, Picture, Report, SubstituteData,
    pairing::{Pairs, pair},
    part::{PartId, Shape},
    perception::{self, least_colour_change},
    properties::{Property, Value},
    report::Side,
};
use ports::{Message, message};
use protocol::{NodeId, Rect, SUBSTITUTED_ATTRIBUTE};
use std::collections::HashSet;

/// In any channel. A difference that the pixels do not show this much is none.
const FAINT: u8 = 2;
/// In pixels: how far around its own rectangle a part paints. A shadow's blur reaches furthest.
const EDGE: f64 = 2.0;
const EDGE_OF_A_BOX: f64 = 3.0;
const EDGE_OF_A_SHADOW: f64 = 40.0;
/// A box with no more parts than this is a badge, whose words are its status.
const MAX_PARTS_OF_A_BADGE: usize = 4;

pub(crate) struct Comparison<'a> {
    pub design: &'a DrawnPage<'a>,
    pub build: &'a DrawnPage<'a>,
    /// The design's, and the build's.
    pub pictures: [&'a Picture; 2],
    pub pairs: Pairs,
    pub report: Report,
    pub substitution: SubstituteData,
    /// Places in the design whose pixels are accounted for.
    pub explained: Vec<Rect>,
    /// What takes other room than in the design, as a holder and a place there. Its neighbours move for it.
    pub causes: Vec<(PartId, Rect)>,
    /// Texts whose line height differs, which counts only if it shows.
    pub line_heights: Vec<(PartId, Message)>,
    pub told_line_heights: Vec<PartId>,
    /// Boxes whose height has been dealt with.
    pub sized: Vec<PartId>,
    /// Controls that are much wider or narrower, and the parts whose width has been told.
    pub stretched: Vec<PartId>,
    pub told_widths: Vec<PartId>,
    /// Boxes in which one side has a mark that the other lacks.
    pub marked: Vec<PartId>,
    /// Parts that only the design has, and that do not count: nobody would miss them, or their place is ignored.
    pub left_out: HashSet<PartId>,
    pub is_exact: bool,
    pub has_another_icon_set: bool,
}

#[derive(Default)]
pub struct Options<'a> {
    /// Also what nobody could see is a difference.
    pub is_exact: bool,
    /// The design's images that show a placeholder.
    pub stand_ins: &'a [NodeId],
    /// The design's, and the build's.
    pub interactions: Option<[Interactions<'a>; 2]>,
}

pub fn compare(
    design: (&DrawnPage, &Picture),
    build: (&DrawnPage, &Picture),
    mut substitution: SubstituteData,
    options: &Options,
) -> Likeness {
    let mut comparison = Comparison {
        pairs: pair(design.0, build.0, |_| true),
        report: std::mem::take(&mut substitution.report),
        substitution,
        design: design.0,
        build: build.0,
        pictures: [design.1, build.1],
        explained: vec![],
        causes: vec![],
        line_heights: vec![],
        told_line_heights: vec![],
        sized: vec![],
        stretched: vec![],
        told_widths: vec![],
        marked: vec![],
        left_out: HashSet::new(),
        is_exact: options.is_exact,
        has_another_icon_set: false,
    };
    comparison.has_another_icon_set = comparison.draws_another_icon_set();
    comparison.unpaired();
    for (own, built) in comparison.pairs.all().collect::<Vec<_>>() {
        comparison.looks(own, built);
        comparison.marks_beside_label(own, built);
        if options.stand_ins.contains(&design.0.parts[own].node) {
            comparison.explained.push(design.0.parts[own].rect);
        } else {
            comparison.picture(own, built);
        }
    }
    comparison.geometry();
    comparison.regions();
    if let Some(interactions) = &options.interactions {
        comparison.interactions(interactions);
    }
    let Comparison { report, pairs, left_out, .. } = comparison;
    report.finish(design.0, options.is_exact, |own| {
        let is_ignored_in_build = pairs.in_build[own].is_some_and(|built| build.0.parts[built].is_ignored);
        design.0.parts[own].is_ignored || is_ignored_in_build || left_out.contains(&own)
    })
}

pub(crate) fn moved(rect: Rect, (across, down): (f64, f64)) -> Rect {
    Rect { x: rect.x + across, y: rect.y + down, ..rect }
}

pub(crate) fn values(property: &Message, now: impl ToString, frozen: impl ToString) -> Message {
    message!("differs-values", property = property.clone(), now = now.to_string(), frozen = frozen.to_string())
}

impl<'a> Comparison<'a> {
    pub fn side(&self, own: PartId) -> Side<'a> {
        match self.pairs.in_build[own] {
            Some(built) => Side::Build(self.build, built, Some((self.design, own))),
            None => Side::Design(self.design, own),
        }
    }

    /// It is left out if it does not show.
    pub fn tell(&mut self, kind: Kind, cause: String, own: PartId, detail: Message, visibility: f64) {
        let visibility = self.unless_exact(visibility);
        if visibility > 0.0 {
            self.report.add(kind, cause, self.side(own), detail).showing(visibility);
        }
    }

    pub fn offset(&self, own: PartId, built: PartId) -> (f64, f64) {
        let (ours, theirs) = (self.design.parts[own].rect, self.build.parts[built].rect);
        (theirs.x - ours.x, theirs.y - ours.y)
    }

    /// The innermost box around it that the build has too.
    pub fn holder(&self, own: PartId) -> PartId {
        self.design.holders(own).find(|holder| self.pairs.in_build[*holder].is_some()).unwrap_or(PartId::GROUND)
    }

    pub fn add_cause(&mut self, own: PartId) {
        let (layout, part) = (self.design.layout, &self.design.parts[own]);
        // A cell sets the width of its whole column.
        let table = layout.lineage(part.node).find(|node| layout.tag(*node) == "table");
        self.causes.push((self.holder(own), part.rect));
        if let Some(table) = table {
            self.causes.push((self.holder(own), layout.rect(table)));
        }
    }

    /// False where the screenshots do not show it, as in a part that has to be scrolled to.
    pub fn is_pictured(&self, own: PartId, offset: (f64, f64)) -> bool {
        let part = &self.design.parts[own];
        let window = part.node.entry_in(&self.design.layout.facts).map_or(part.rect, |facts| facts.own.window);
        part.rect.beyond(window) <= 1.0
            && self.pictures[0].holds(part.rect)
            && self.pictures[1].holds(moved(part.rect, offset))
    }

    pub fn looks_same(&self, rect: Rect, offset: (f64, f64)) -> bool {
        self.pictures[0].differing(self.pictures[1], rect, offset, FAINT).nth(1).is_none()
    }

    pub fn is_substituted(&self, built: PartId) -> bool {
        self.build.layout.node(self.build.parts[built].node).has(SUBSTITUTED_ATTRIBUTE)
    }

    /// Whether the part is in a row that held other data in the build.
    pub fn has_other_data(&self, own: PartId) -> bool {
        let Some(list_place) = &self.design.parts[own].list_place else { return false };
        let row = self.design.parts_in(self.design.lists[list_place.list].rows[list_place.row]);
        row.into_iter().filter_map(|part| self.pairs.in_build[part]).any(|built| self.is_substituted(built))
    }

    /// A record's colours may follow from its data, as a status does. They then come from the design's own set.
    fn shows_other_status(&self, own: PartId, built: PartId, property: Property, now: &Value) -> bool {
        let (design, build) = (self.design, self.build);
        let is_badge = || design.parts_in(design.parts[own].node).len() <= MAX_PARTS_OF_A_BADGE;
        let label = if design.parts[own].shape == Shape::Text || is_badge() { build.label(built) } else { None };
        let is_reworded = label.map_or_else(|| self.has_other_data(own), |label| self.is_substituted(label));
        if !is_reworded {
            return false;
        }
        let value = |page: &DrawnPage, part: PartId, other| {
            page.properties(part, other).into_iter().find(|(other, _)| *other == property).map(|(_, value)| value)
        };
        let varies = design.varies(own, |mate| value(design, mate, (build, built)));
        let varies_in_build = build.varies(built, |mate| value(build, mate, (design, own)));
        let mut alike = design.ids().skip(1).filter(|other| design.parts[*other].shape == design.parts[own].shape);
        let is_known = alike.any(|other| value(design, other, (build, built)).is_some_and(|known| known.is_like(now)));
        (is_known && (varies || varies_in_build)) || (varies && varies_in_build && label.is_some())
    }

    fn looks(&mut self, own: PartId, built: PartId) {
        let (design, build, offset) = (self.design, self.build, self.offset(own, built));
        let (ours, theirs) = (&design.parts[own], &build.parts[built]);
        if design.layout.nodes.is_empty() || build.layout.nodes.is_empty() {
            return;
        }
        let is_switched = ours.is_on.zip(theirs.is_on).is_some_and(|(frozen, now)| frozen != now);
        if is_switched {
            self.explained.push(ours.rect.grown(EDGE));
            self.report.add(Kind::Data, "switch", self.side(own), message!("differs-switch"));
        }
        let mut differing = Vec::new();
        let in_build = build.properties(built, (design, own));
        for ((property, frozen), (_, now)) in design.properties(own, (build, built)).into_iter().zip(in_build) {
            if !frozen.is_like(&now) {
                differing.push((property, frozen, now));
            }
        }
        if differing.is_empty() {
            return;
        }
        let is_same_size = (ours.rect.w - theirs.rect.w).abs() < 1.0 && (ours.rect.h - theirs.rect.h).abs() < 1.0;
        let shown = ours.rect.grown(if ours.shape == Shape::Box { EDGE_OF_A_BOX } else { 0.0 });
        let is_unseen = is_same_size && self.is_pictured(own, offset) && self.looks_same(shown, offset);
        let has_other_font_size = differing
            .iter()
            .any(|(property, ..)| *property == Property::FontSize && self.visibility([own, built], *property) > 0.0);
        let is_thicker =
            !is_same_size || design.layout.style(ours.node).border != build.layout.style(theirs.node).border;
        for (property, frozen, now) in differing {
            let is_placeholder = build.layout.node(theirs.node).text.as_ref().is_some_and(|text| text.colour.is_some());
            let name = if is_placeholder && property == Property::Colour {
                message!("look-placeholder-colour")
            } else {
                property.name()
            };
            let detail = values(&name, &now, &frozen);
            match property {
                // Both are often set in parts of the type's size.
                Property::LineHeight | Property::LetterSpacing if has_other_font_size => continue,
                Property::LineHeight => {
                    self.line_heights.push((own, detail));
                    continue;
                }
                Property::Background | Property::Border(None) if is_switched => continue,
                Property::Background if own == PartId::GROUND && (design.is_dialog || self.shows_same_ground()) => {
                    continue;
                }
                _ if is_unseen => continue,
                _ => {}
            }
            if property == Property::Size {
                self.sized.push(own);
            }
            if property.takes_room() || (is_thicker && matches!(property, Property::Border(_))) {
                self.add_cause(own);
                self.causes.push((own, ours.rect));
            }
            let painted = ours.rect.grown(if property == Property::Shadow { EDGE_OF_A_SHADOW } else { EDGE });
            self.explained.push(painted.joined(moved(theirs.rect, (-offset.0, -offset.1))));
            let is_status = property.may_show_status() && self.shows_other_status(own, built, property, &now);
            let kind = if is_status { Kind::Data } else { Kind::Style };
            let visibility = self.visibility([own, built], property);
            if visibility > 0.0 {
                let added = self.report.add(kind, detail.to_string(), self.side(own), detail).showing(visibility);
                if let Value::Colour(colour) = frozen {
                    added.describing(|difference, _| difference.frozen_colour = Some(colour));
                }
            }
        }
    }

    /// One side may paint its ground on boxes that fill the page between them.
    fn shows_same_ground(&self) -> bool {
        let outermost: Vec<_> = self.design.parts[1..]
            .iter()
            .filter(|part| part.holder == PartId::GROUND)
            .map(|part| part.rect.grown(EDGE))
            .collect();
        let is_open = |point: (f64, f64)| outermost.iter().all(|rect| !rect.contains(point));
        match self.pictures.map(|picture| picture.commonest_where(is_open)) {
            [Some(frozen), Some(now)] => {
                !self.is_exact && perception::of_colour([frozen, now], least_colour_change::OF_A_LARGE_FILL) == 0.0
            }
            _ => false,
        }
    }
}

//! Compares the parts of a design and of a build that has been given its data.

use crate::{
    Kind, Likeness, Picture, Redress, Report, Scene,
    looks::{Property, Reach, Value},
    pairing::{Pairs, pair},
    parts::{Shape, switch_state},
    report::Side,
};
use ports::{Message, message};
use protocol::{REDRESSED_ATTRIBUTE, Rect};

/// In any channel. A difference that the pixels do not show this much is none.
const FAINT: u8 = 2;

pub(crate) struct Comparison<'a> {
    pub design: &'a Scene<'a>,
    pub build: &'a Scene<'a>,
    /// The design's, and the build's.
    pub pictures: [&'a Picture; 2],
    pub pairs: Pairs,
    pub report: Report,
    pub redress: Redress,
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
    pub fn is_pictured(&self, own: usize, offset: (f64, f64)) -> bool {
        let part = &self.design.parts[own];
        let window = self.design.layout.facts.get(part.node).map_or(part.rect, |facts| facts.own.window);
        part.rect.beyond(window) <= 1.0
            && self.pictures[0].holds(part.rect)
            && self.pictures[1].holds(moved(part.rect, offset))
    }

    pub fn looks_same(&self, rect: Rect, offset: (f64, f64)) -> bool {
        self.pictures[0].differing(self.pictures[1], rect, offset, FAINT).nth(1).is_none()
    }

    pub fn is_redressed(&self, twin: usize) -> bool {
        self.build.layout.node(self.build.parts[twin].node).has(REDRESSED_ATTRIBUTE)
    }

    /// Whether the part is in a row that held other data in the build.
    pub fn has_other_data(&self, own: usize) -> bool {
        let Some(seat) = &self.design.parts[own].seat else { return false };
        let row = self.design.parts_in(self.design.lists[seat.list].rows[seat.row]);
        row.into_iter().filter_map(|part| self.pairs.twins[part]).any(|twin| self.is_redressed(twin))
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
}

//! Spacing, size and order. A cause is named, and what only moved because of it is not.

use crate::{
    DrawnPage, Kind,
    compare::{Comparison, values},
    gap::{Axis, Gap},
    part::{DrawnPart, PartId, Shape},
    perception,
    properties::Property,
};
use ports::{Message, message};
use protocol::Rect;

/// In pixels. Less is rounding.
const SLACK: f64 = 1.5;
const SLACK_OF_SET_LENGTHS: f64 = 0.75;
/// A box up to this size, and no further than this outside a chart, is one of its dots.
pub(crate) const MAX_DOT: f64 = 16.0;
const MAX_DOT_OVERHANG: f64 = 6.0;
/// A gap is told as the CSS declares it, if that is within this of how it is drawn.
const MAX_LEADING: f64 = 12.0;
const MAX_WIDTH_OF_A_SPACE: f64 = 5.0;
const MIN_SHIFT_OF_A_COLUMN: f64 = 40.0;
/// How much it shows that something stands in another row or column.
const REARRANGED_VISIBILITY: f64 = 0.3;

pub(crate) fn pixels(length: f64) -> String {
    format!("{} px", length.round() + 0.0)
}

impl Comparison<'_> {
    fn built_part(&self, own: PartId) -> PartId {
        self.pairs.in_build[own].expect("only paired parts have gaps")
    }

    fn in_build(&self, gap: Gap) -> Gap {
        Gap {
            holder: self.built_part(gap.holder),
            before: self.built_part(gap.before),
            after: self.built_part(gap.after),
            ..gap
        }
    }

    fn change(&self, gap: Gap) -> f64 {
        self.in_build(gap).measured(self.build) - gap.measured(self.design)
    }

    pub fn growth(&self, own: PartId, axis: Axis) -> f64 {
        axis.length(self.build.parts[self.built_part(own)].rect) - axis.length(self.design.parts[own].rect)
    }

    /// For each holder, the paired parts that lie directly in it.
    pub fn members(&self) -> Vec<Vec<PartId>> {
        let mut members = vec![vec![]; self.design.parts.len()];
        let parts = &self.design.parts;
        let charts: Vec<_> = parts.iter().filter(|part| part.shape == Shape::Drawing).collect();
        // A dot on a chart lies where the data puts it.
        let is_mark = |own: PartId| {
            let DrawnPart { shape, rect, .. } = parts[own];
            shape == Shape::Box
                && rect.w.max(rect.h) <= MAX_DOT
                && charts.iter().any(|chart| rect.beyond(chart.rect) <= MAX_DOT_OVERHANG)
        };
        self.pairs
            .all()
            .skip(1)
            .filter(|(own, _)| !is_mark(*own))
            .for_each(|(own, _)| members[self.holder(own)].push(own));
        members
    }

    fn gaps(&self, holder: PartId, members: &[PartId], axis: Axis) -> Vec<Gap> {
        let rect = |part: PartId| self.design.parts[part].rect;
        let (mut gaps, mut is_followed) = (Vec::new(), vec![false; members.len()]);
        for &after in members {
            let is_before = |at: &usize| {
                let other = rect(members[*at]);
                members[*at] != after
                    && axis.lines_up(other, rect(after))
                    && axis.span(other).1 <= axis.span(rect(after)).0 + 1.0
            };
            let earlier: Vec<_> = (0..members.len()).filter(is_before).collect();
            earlier.iter().for_each(|at| is_followed[*at] = true);
            let nearest = earlier
                .into_iter()
                .map(|at| members[at])
                .max_by(|a, b| axis.span(rect(*a)).1.total_cmp(&axis.span(rect(*b)).1));
            gaps.push(Gap { holder, before: nearest.unwrap_or(holder), after, axis });
        }
        let last = members.iter().zip(is_followed).filter(|(_, is_followed)| !is_followed);
        gaps.extend(last.map(|(before, _)| Gap { holder, before: *before, after: holder, axis }));
        gaps
    }

    fn has_cause(&self, holder: PartId, rect: Rect, axis: Axis) -> bool {
        self.causes.iter().any(|(own, cause)| *own == holder && axis.lines_up(*cause, rect))
    }

    fn band(&self, gap: Gap) -> Rect {
        let [before, after] = [gap.before, gap.after]
            .map(|part| self.design.parts[if part == gap.holder { gap.subject() } else { part }].rect);
        before.joined(after)
    }

    pub fn geometry(&mut self) {
        let members = self.members();
        let mut changed = Vec::new();
        for (holder, members) in self.design.ids().zip(&members) {
            let gaps = [Axis::Across, Axis::Down].into_iter().flat_map(|axis| self.gaps(holder, members, axis));
            changed.extend(gaps.filter(|gap| self.change(*gap).abs() > SLACK_OF_SET_LENGTHS));
        }
        // A line is a poor name for a space that other things have too.
        changed.sort_by_key(|gap| self.design.parts[gap.subject()].shape.is_line());
        self.line_heights_that_show(&changed);
        self.order(&mut changed);
        self.rearrangements(&mut changed);
        self.sizes_of_controls(&members, &mut changed);
        self.heights_of_rows(&mut changed);
        changed.retain(|gap| self.is_worth_telling(*gap));
        self.set_spacing(&changed);
        self.set_sizes();
        // A box that has grown for something inside it moves its own neighbours.
        for own in self.design.ids().skip(1).rev() {
            let has_grown = self.pairs.in_build[own].is_some()
                && [Axis::Across, Axis::Down]
                    .into_iter()
                    .any(|axis| self.growth(own, axis).abs() > SLACK_OF_SET_LENGTHS);
            if has_grown && self.causes.iter().any(|(holder, _)| *holder == own) {
                self.add_cause(own);
            }
        }
        for holder in self.design.ids().filter(|holder| !members[*holder].is_empty()) {
            for axis in [Axis::Across, Axis::Down] {
                self.unexplained(holder, axis, &members, &changed);
            }
        }
        self.widths_of_controls();
    }

    /// The room below the last thing on a page does not show, and a mark takes the room beside it.
    fn is_worth_telling(&self, gap: Gap) -> bool {
        let is_page_end = gap.after == PartId::GROUND && gap.axis == Axis::Down;
        (self.is_exact || !is_page_end) && !self.marked.contains(&gap.holder)
    }

    /// Two neighbours that stood side by side and no longer do, or the other way round, or that now overlap.
    fn rearrangements(&mut self, changed: &mut Vec<Gap>) {
        let mut holders = Vec::new();
        for &gap in changed.iter().filter(|gap| gap.before != gap.holder && gap.after != gap.holder) {
            let ends = [gap.before, gap.after];
            let [before, after] = ends.map(|own| self.build.parts[self.built_part(own)].rect);
            let is_in_flow = |own: &PartId| {
                self.design.layout.is_inline(self.design.parts[*own].node)
                    && self.design.parts[*own].shape == Shape::Text
            };
            if ends.iter().any(|own| self.design.parts[*own].shape.is_line()) || ends.iter().all(is_in_flow) {
                continue;
            }
            // Things in two columns move apart when one of the columns grows.
            let [first, second] = ends.map(|own| self.design.parts[own].rect);
            let other = self.design.name(gap.before);
            let (detail, visibility) = match gap.axis {
                Axis::Across
                    if after.y >= before.bottom() - 1.0
                        && after.x < before.right() - SLACK
                        && second.y < first.centre().1 =>
                {
                    (message!("differs-now-below", other), REARRANGED_VISIBILITY)
                }
                Axis::Down
                    if after.x >= before.right() - 1.0
                        && after.y < before.centre().1
                        && second.x < first.centre().0 =>
                {
                    (message!("differs-now-beside", other), REARRANGED_VISIBILITY)
                }
                Axis::Down
                    if after.y < before.bottom() - before.h / 4.0
                        && after.y > before.y
                        && Axis::Down.lines_up(before, after) =>
                {
                    (message!("differs-overlaps", other), REARRANGED_VISIBILITY / 2.0)
                }
                _ => continue,
            };
            let first_kind = self.design.layout.family(self.design.parts[gap.before].node);
            let moved = self.design.parts_in(self.design.parts[gap.after].node);
            let charges = moved.into_iter().map(|part| self.design.charge(part, visibility));
            self.report
                .add(Kind::Position, format!("rearranged {:?} {first_kind:?}", gap.axis), self.side(gap.after), detail)
                .charging(charges);
            self.add_cause(gap.after);
            self.causes.push((gap.holder, self.band(gap)));
            holders.push((gap.before, gap.after));
        }
        changed.retain(|gap| holders.iter().all(|(before, after)| gap.after != *after && gap.before != *before));
    }

    /// The middle of an icon or a line of text is as far from its neighbour's, or from the edge of its control, as it was.
    /// Only its own box has changed.
    fn keeps_pitch(&self, gap: Gap) -> bool {
        let is_edge_of_control = |own: &PartId| *own == gap.holder && self.design.is_small_component(*own);
        let ends = Vec::from_iter([gap.before, gap.after].into_iter().filter(|own| !is_edge_of_control(own)));
        let has_no_edge = |own: &PartId| matches!(self.design.parts[*own].shape, Shape::Icon | Shape::Text);
        let shift = self.change(gap) + ends.iter().map(|own| self.growth(*own, gap.axis) / 2.0).sum::<f64>();
        gap.axis == Axis::Down && ends.iter().all(has_no_edge) && shift.abs() <= SLACK
    }

    /// In a line of text, a space stands for a small gap, and is measured as part of the text.
    fn is_only_a_space(&self, gap: Gap) -> bool {
        let is_in_line = |page: &DrawnPage, gap: Gap| {
            let node = page.parts[gap.after].node;
            page.parts[gap.after].shape == Shape::Text
                && page.layout.subtree(node).contains(&page.parts[gap.before].node)
                && !page.layout.is_flex(node)
        };
        gap.axis == Axis::Across
            && self.change(gap).abs() <= MAX_WIDTH_OF_A_SPACE
            && is_in_line(self.design, gap) != is_in_line(self.build, self.in_build(gap))
    }

    /// It is charged to the lighter of its two ends, so that taking either away costs more than the gap did.
    fn tell_gap(&mut self, gap: Gap, cause: String, detail: Message, visibility: f64) {
        let visibility =
            self.unless_exact(if self.keeps_pitch(gap) || self.is_only_a_space(gap) { 0.0 } else { visibility });
        if visibility == 0.0 {
            return;
        }
        let ends = [gap.before, gap.after].into_iter().filter(|part| *part != PartId::GROUND);
        let lighter =
            ends.min_by(|a, b| self.design.weight(*a).total_cmp(&self.design.weight(*b))).unwrap_or(gap.subject());
        let lengths =
            [gap.declared(self.design), self.in_build(gap).declared(self.build), self.change(gap)].map(f64::round);
        let kinds = [gap.holder, gap.subject()].map(|part| self.design.layout.family(self.design.parts[part].node));
        // The space at the edge of a box is that box's padding.
        let is_padding = gap.holder != PartId::GROUND && (gap.before == gap.holder || gap.after == gap.holder);
        let padded = self.build.built_at(self.build.parts[self.built_part(gap.holder)].node).filter(|_| is_padding);
        self.report
            .add(Kind::Position, cause, self.side(gap.subject()), detail)
            .charging([self.design.charge(lighter, visibility)])
            .describing(|difference, _| {
                difference.built = padded.or(difference.built.take());
                // On another device, another element of its kind may come first, with another one before it.
                difference.identity = format!("{kinds:?} {:?} {lengths:?} {}", gap.axis, gap.after == gap.holder);
            });
    }

    /// A library centres one line in a control or on a mark by its line height, which then says nothing of the look.
    fn has_grown_by_line_height(&self, own: PartId) -> bool {
        let (holder, built) = (self.holder(own), self.built_part(own));
        let line_height = |page: &DrawnPage, part: PartId| {
            page.layout.style(page.parts[part].node).line_height.unwrap_or(page.parts[part].rect.h)
        };
        let change = line_height(self.build, built) - line_height(self.design, own);
        let is_laid_over = self.design.layout.is_detached(self.design.parts[own].node);
        let is_in_control = self.design.is_small_component(holder);
        self.is_exact
            || !(is_laid_over || (is_in_control && (self.growth(holder, Axis::Down) - change).abs() > 2.0 * SLACK))
    }

    fn line_heights_that_show(&mut self, changed: &[Gap]) {
        for (own, detail) in std::mem::take(&mut self.line_heights) {
            let is_beside = |gap: &Gap| gap.axis == Axis::Down && (gap.before == own || gap.after == own);
            let height =
                |page: &DrawnPage, part: PartId| page.layout.rect(page.layout.block_of(page.parts[part].node)).h;
            let is_taller =
                (height(self.design, own) - height(self.build, self.built_part(own))).abs() > SLACK_OF_SET_LENGTHS;
            if self.growth(own, Axis::Down).abs() > SLACK || (is_taller && changed.iter().any(is_beside)) {
                self.add_cause(own);
                if !self.has_grown_by_line_height(own) {
                    continue;
                }
                let visibility = self.visibility([own, self.built_part(own)], Property::LineHeight);
                self.told_line_heights.extend((visibility > 0.0).then_some(own));
                self.tell(Kind::Style, detail.to_string(), own, detail, visibility);
            }
        }
    }

    /// It leaves no gaps in a holder whose parts have changed places.
    fn order(&mut self, changed: &mut Vec<Gap>) {
        let mut reordered = Vec::new();
        for gap in changed.iter().filter(|gap| gap.before != gap.holder && gap.after != gap.holder) {
            let [before, after] = [gap.before, gap.after].map(|own| self.build.parts[self.built_part(own)].rect);
            let is_solid = |own: PartId| !self.design.parts[own].shape.is_line();
            let is_swapped =
                gap.axis.lines_up(before, after) && gap.axis.span(after).1 <= gap.axis.span(before).0 + 1.0;
            if is_swapped && is_solid(gap.before) && is_solid(gap.after) && !reordered.contains(&gap.holder) {
                reordered.push(gap.holder);
                let cause = self.design.parts[gap.after]
                    .list_place
                    .as_ref()
                    .map_or(format!("{}", gap.holder), |list_place| format!("list {}", list_place.list));
                let detail = message!("differs-order", other = self.design.name(gap.before));
                self.report.add(Kind::Order, cause, self.side(gap.after), detail);
            }
        }
        changed.retain(|gap| !reordered.contains(&gap.holder));
        for holder in reordered {
            self.causes.push((holder, self.design.parts[holder].rect));
            self.explained.push(self.design.parts[holder].rect);
        }
    }

    /// A gap that has changed by as much as the CSS around it.
    fn set_spacing(&mut self, changed: &[Gap]) {
        let mut found = Vec::new();
        for &gap in changed {
            let (frozen, now) = (gap.declared(self.design), self.in_build(gap).declared(self.build));
            let style = |page: &DrawnPage, part: PartId| page.layout.style(page.parts[part].node).border;
            let has_other_border = [gap.before, gap.after].into_iter().any(|own| {
                style(self.design, own) != style(self.build, self.built_part(own))
                    && self.causes.iter().any(|(holder, _)| *holder == own)
            });
            let (start, end) = (
                gap.axis.span(self.design.parts[gap.before].rect).1,
                gap.axis.span(self.design.parts[gap.after].rect).0,
            );
            let lies_between = |(holder, cause): &(PartId, Rect)| {
                let (from, to) = gap.axis.span(*cause);
                let is_inside = (gap.before == gap.holder || from >= start - 1.0)
                    && (gap.after == gap.holder || from <= end + 1.0 && to <= end + (to - from));
                let is_end = [gap.before, gap.after].iter().any(|own| self.design.parts[*own].rect == *cause);
                *holder == gap.holder && is_inside && !is_end && gap.axis.lines_up(*cause, self.band(gap))
            };
            let is_set = (now - frozen).abs() > SLACK_OF_SET_LENGTHS && (now - frozen - self.change(gap)).abs() <= 1.0;
            if is_set && !has_other_border && !self.causes.iter().any(lies_between) {
                found.push((gap, frozen, now));
            }
        }
        for (gap, frozen, now) in found {
            // A text's box is a little smaller than its line, so the CSS gives the rounder figures.
            let measured = gap.measured(self.design);
            let (frozen, now) = if (measured - frozen).abs() <= MAX_LEADING {
                (frozen, now)
            } else {
                (measured, measured + now - frozen)
            };
            let holder = self.design.parts[gap.holder].node;
            let cause = format!("{:?} {frozen:.0} {now:.0}", self.design.layout.family(holder));
            let detail = values(&gap.name(self.design), pixels(now), pixels(frozen));
            self.tell_gap(gap, cause, detail, perception::of_gap(frozen, now));
            self.add_cause(gap.subject());
            self.causes.push((gap.holder, self.band(gap)));
            if gap.before == gap.holder || gap.after == gap.holder {
                self.causes.push((gap.holder, self.design.parts[gap.holder].rect));
            }
        }
    }

    fn tell_size(&mut self, own: PartId, axis: Axis) {
        let name = if axis == Axis::Across { message!("look-width") } else { message!("look-height") };
        let frozen = axis.length(self.design.parts[own].rect);
        let detail = values(&name, pixels(frozen + self.growth(own, axis)), pixels(frozen));
        let cause = format!(
            "{axis:?} {:.0} {:?}",
            self.growth(own, axis),
            self.design.layout.family(self.design.parts[own].node)
        );
        if axis == Axis::Across || !self.sized.contains(&own) {
            let is_told_square = self.sized.contains(&own) && (frozen - self.design.parts[own].rect.h).abs() < SLACK;
            let visibility = perception::of_length(frozen, frozen + self.growth(own, axis));
            if !is_told_square {
                self.told_widths.extend((axis == Axis::Across).then_some(own));
                self.tell(Kind::Style, cause, own, detail, visibility);
            }
        }
        self.add_cause(own);
        self.causes.push((own, self.design.parts[own].rect));
    }

    fn has_size(&self, own: PartId) -> bool {
        matches!(self.design.parts[own].shape, Shape::Box | Shape::Image | Shape::Drawing | Shape::Widget)
    }

    /// A size that the build's CSS gives in pixels follows from nothing else.
    fn set_sizes(&mut self) {
        for (own, built) in self.pairs.all().skip(1).collect::<Vec<_>>() {
            for axis in [Axis::Across, Axis::Down] {
                let set = |page: &DrawnPage, part: PartId| {
                    let style = page.layout.style(page.parts[part].node);
                    if axis == Axis::Across { style.width.pixels() } else { style.height.pixels() }
                };
                let is_set = set(self.build, built).is_some_and(|length| {
                    Some(length) != set(self.design, own)
                        && (length - axis.length(self.build.parts[built].rect)).abs() < 1.0
                });
                // A chart library measures its holder, and writes the result as a size.
                let is_measured = self.design.parts[own].shape == Shape::Drawing && axis == Axis::Across;
                if self.has_size(own) && is_set && !is_measured && self.growth(own, axis).abs() > SLACK {
                    self.tell_size(own, axis);
                }
            }
        }
    }

    /// Names the first thing in each row or column of a holder that has changed for no known cause.
    fn unexplained(&mut self, holder: PartId, axis: Axis, members: &[Vec<PartId>], changed: &[Gap]) {
        let rect = self.design.parts[holder].rect;
        let is_resized = holder != PartId::GROUND
            && [Axis::Across, axis].into_iter().any(|axis| self.growth(holder, axis).abs() > SLACK_OF_SET_LENGTHS);
        let is_stretched = self.causes.iter().any(|(own, cause)| *own == holder && *cause == rect);
        for &own in &members[holder.0] {
            let place = self.design.parts[own].rect;
            let gap = changed.iter().find(|gap| {
                gap.holder == holder && gap.after == own && gap.axis == axis && self.change(**gap).abs() > SLACK
            });
            let has_grown = self.growth(own, axis).abs() > SLACK;
            let is_explained = self.has_cause(holder, place, axis)
                || (axis == Axis::Down && self.has_cause(holder, place, Axis::Across));
            if is_explained || (is_resized && (is_stretched || axis == Axis::Across)) {
                if has_grown || gap.is_some() {
                    self.causes.push((holder, place));
                }
                if has_grown {
                    self.causes.push((own, place));
                }
            } else if let Some(gap) = gap.filter(|_| !(has_grown && self.has_size(own) && axis == Axis::Across)) {
                self.tell_shift(*gap);
            } else if has_grown && self.has_size(own) {
                // A box is as high as what it holds, so the cause may lie inside.
                let has_changed = |inner: &PartId| self.growth(*inner, axis).abs() > SLACK && self.has_size(*inner);
                let inner_gaps = changed
                    .iter()
                    .filter(|gap| gap.holder == own && gap.axis == axis && gap.before != own && gap.after != own);
                if axis == Axis::Down && (members[own.0].iter().any(has_changed) || inner_gaps.count() > 0) {
                    self.causes.push((holder, place));
                } else {
                    self.tell_size(own, axis);
                }
            } else if has_grown && axis == Axis::Down && self.design.parts[own].shape == Shape::Text {
                let lines = |page: &DrawnPage, part: PartId| {
                    page.layout.node(page.parts[part].node).text.as_ref().map_or(0, |text| text.lines.len())
                };
                let detail = match (lines(self.build, self.built_part(own)), lines(self.design, own)) {
                    (now, frozen) if now != frozen => values(&message!("look-lines"), now, frozen),
                    // Its box cuts it off.
                    _ => values(&message!("look-height"), pixels(place.h + self.growth(own, axis)), pixels(place.h)),
                };
                if !self.design.layout.is_field(self.design.parts[own].node) {
                    let visibility = perception::of_length(place.h, place.h + self.growth(own, axis));
                    self.tell(Kind::Position, detail.to_string(), own, detail, visibility);
                }
                self.causes.push((holder, place));
            }
        }
    }

    fn tell_shift(&mut self, gap: Gap) {
        let (own, built) = (gap.after, self.built_part(gap.after));
        let alignment = |page: &DrawnPage, part: PartId| page.layout.style(page.parts[part].node).text_align;
        let [frozen, now] = [alignment(self.design, own), alignment(self.build, built)];
        let (cause, detail) =
            if gap.axis == Axis::Across && frozen != now && self.design.parts[own].shape == Shape::Text {
                (format!("{frozen} {now}"), values(&message!("look-alignment"), now, frozen))
            } else {
                let (measured, list_place) = (gap.measured(self.design), &self.design.parts[own].list_place);
                let cause = list_place
                    .as_ref()
                    .map_or(format!("{:.0}", self.change(gap)), |list_place| format!("list {}", list_place.list));
                (
                    format!("{:?} {cause}", gap.axis),
                    values(&gap.name(self.design), pixels(measured + self.change(gap)), pixels(measured)),
                )
            };
        let measured = gap.measured(self.design);
        // The browser shares out a table's width by what its columns hold.
        let is_of_columns = gap.axis == Axis::Across
            && frozen == now
            && self.design.layout.lineage(self.design.parts[own].node).any(|node| self.design.layout.is_cell(node));
        let least = if is_of_columns && !self.is_exact { MIN_SHIFT_OF_A_COLUMN } else { 0.0 };
        if self.change(gap).abs() >= least {
            self.tell_gap(
                gap,
                cause,
                detail,
                perception::of_gap(measured, measured + self.change(gap)).max(if frozen == now {
                    0.0
                } else {
                    perception::of_gap(0.0, self.change(gap).abs())
                }),
            );
        }
        self.add_cause(own);
        self.causes.push((gap.holder, self.band(gap)));
    }
}

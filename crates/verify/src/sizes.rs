//! The sizes that a designer speaks of: those of controls and of rows. The spaces inside them are only symptoms.

use crate::{
    DrawnPage, Kind,
    compare::{Comparison, values},
    gap::{Axis, Gap},
    geometry::pixels,
    part::{PartId, Shape},
    perception,
};
use ports::message;
use protocol::NodeId;

/// In pixels. A box is a square if its sides differ by less.
const SQUARE_TOLERANCE: f64 = 1.5;
/// A control has another width if that has changed by this much, and by this share. Less may follow from its font.
const MIN_CHANGE_OF_WIDTH: f64 = 48.0;
const MIN_SHARE_OF_WIDTH: f64 = 0.3;
/// A cell's padding has changed if the two sides together differ by this much.
const MIN_CHANGE_OF_PADDING: f64 = 2.0;

fn is_row(page: &DrawnPage, node: NodeId) -> bool {
    page.layout.tag(node) == "tr" || page.layout.node(node).attribute("role") == Some("row")
}

fn row_of(page: &DrawnPage, part: PartId) -> Option<NodeId> {
    page.layout.lineage(page.parts[part].node).find(|node| is_row(page, *node))
}

impl Comparison<'_> {
    /// How much higher the tallest thing in a box has become.
    fn growth_inside(&self, members: &[PartId]) -> f64 {
        // The text of a field is as high as the field.
        let held = members.iter().filter(|inner| !self.design.layout.is_field(self.design.parts[**inner].node));
        let growths = held.map(|inner| self.growth(*inner, Axis::Down));
        growths.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    }

    /// A button, a field, a tag or an avatar: a box around one line.
    pub fn sizes_of_controls(&mut self, members: &[Vec<PartId>], changed: &mut Vec<Gap>) {
        for (own, built) in self.pairs.all().skip(1).collect::<Vec<_>>() {
            if !self.design.is_small_component(own) || self.build.parts[built].shape != Shape::Box {
                continue;
            }
            let [ours, theirs] = [self.design.parts[own].rect, self.build.parts[built].rect];
            let is_square = [ours, theirs].iter().all(|rect| (rect.w - rect.h).abs() < SQUARE_TOLERANCE);
            let is_resized = (ours.h - theirs.h).abs() > SQUARE_TOLERANCE / 2.0;
            let is_stretched =
                (ours.w - theirs.w).abs() >= MIN_CHANGE_OF_WIDTH.max(ours.w.max(theirs.w) * MIN_SHARE_OF_WIDTH);
            // One that fills its row on both sides is as wide as the row.
            let holder = self.holder(own);
            if is_stretched
                && !is_square
                && (self.growth(holder, Axis::Across) - (theirs.w - ours.w)).abs() >= MIN_CHANGE_OF_WIDTH
            {
                self.stretched.push(own);
            }
            if !is_resized && !is_square {
                continue;
            }
            changed.retain(|gap| gap.holder != own || (gap.axis == Axis::Across && !is_square));
            self.sized.push(own);
            if !is_resized {
                continue;
            }
            self.add_cause(own);
            self.causes.push((own, ours));
            // A larger font or another line of text is told by itself.
            let inside = self.growth_inside(&members[own.0]);
            let has_line_height = members[own.0].iter().any(|inner| self.told_line_heights.contains(inner));
            if has_line_height
                || (inside != 0.0 && !is_square && perception::of_length(ours.h + inside, theirs.h) == 0.0)
            {
                continue;
            }
            let name = if is_square { message!("look-width-and-height") } else { message!("look-height") };
            let detail = values(&name, pixels(theirs.h), pixels(ours.h));
            self.tell(Kind::Style, detail.to_string(), own, detail, perception::of_length(ours.h, theirs.h));
        }
    }

    /// Call it last, since such a width may have been told as one that the CSS sets.
    pub fn widths_of_controls(&mut self) {
        for own in std::mem::take(&mut self.stretched) {
            let frozen = self.design.parts[own].rect.w;
            let now = frozen + self.growth(own, Axis::Across);
            let detail = values(&message!("look-width"), pixels(now), pixels(frozen));
            if !self.told_widths.contains(&own) {
                self.tell(Kind::Style, detail.to_string(), own, detail, perception::of_length(frozen, now) / 2.0);
            }
        }
    }

    pub fn heights_of_rows(&mut self, changed: &mut Vec<Gap>) {
        let (design, build) = (self.design, self.build);
        let mut last_row = None;
        let mut tables = Vec::new();
        for (own, built) in self.pairs.all().skip(1).collect::<Vec<_>>() {
            let (Some(ours), Some(theirs)) = (row_of(design, own), row_of(build, built)) else { continue };
            if design.parts[own].shape != Shape::Text || last_row.replace(ours) == Some(ours) {
                continue;
            }
            let [frozen, now] = [design.layout.rect(ours).h, build.layout.rect(theirs).h];
            let padding = |page: &DrawnPage, row: NodeId| {
                let cell = page.layout.children(row).next().map(|cell| page.layout.style(cell).padding);
                cell.map_or(0.0, |padding| padding.top + padding.bottom)
            };
            let has_other_padding = (padding(design, ours) - padding(build, theirs)).abs() >= MIN_CHANGE_OF_PADDING;
            let parts = design.parts_in(ours);
            let has_grown = |part: &PartId| {
                let height = design.parts[*part].rect.h;
                self.pairs.in_build[*part].is_none()
                    || self.told_line_heights.contains(part)
                    || perception::of_length(height, height + self.growth(*part, Axis::Down)) > 0.0
            };
            let is_explained = parts
                .iter()
                .filter(|part| {
                    !design.parts[**part].shape.is_line() && !design.layout.is_cell(design.parts[**part].node)
                        || design.parts[**part].shape == Shape::Text
                })
                .any(has_grown);
            if (frozen - now).abs() < 1.0 {
                continue;
            }
            tables.extend(design.layout.node(ours).parent.and_then(|group| design.layout.node(group).parent));
            self.sized.extend(
                parts
                    .iter()
                    .filter(|part| design.parts[**part].shape == Shape::Box && !design.is_small_component(**part)),
            );
            self.add_cause(own);
            if has_other_padding || !is_explained {
                let detail = values(&message!("look-row-height"), pixels(now), pixels(frozen));
                let group = design.layout.node(ours).parent;
                let cause = format!("rows of {group:?} {}", now > frozen);
                let visibility = self.unless_exact(perception::of_length(frozen, now));
                if visibility > 0.0 {
                    self.report.add(Kind::Style, cause, self.side(own), detail).showing(visibility).alone();
                }
            }
        }
        // The spaces above and below what a cell holds follow from the height of its row.
        let is_in_table =
            |part: PartId| tables.iter().any(|table| design.layout.subtree(*table).contains(&design.parts[part].node));
        let cell_of =
            |part: PartId| design.layout.lineage(design.parts[part].node).find(|node| design.layout.is_cell(*node));
        changed.retain(|gap| {
            let is_in_one_cell = cell_of(gap.before) == cell_of(gap.after)
                && [gap.before, gap.after].iter().all(|part| {
                    !design.parts[*part].shape.is_line() && (*part != gap.holder || design.is_small_component(*part))
                });
            gap.axis == Axis::Across || is_in_one_cell || !(is_in_table(gap.before) || is_in_table(gap.after))
        });
    }
}

//! The room between two parts, as it is drawn and as the CSS declares it.

use crate::{
    DrawnPage,
    part::{PartId, Shape},
};
use ports::{Message, message};
use protocol::{NodeId, Rect};

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Axis {
    Across,
    Down,
}

impl Axis {
    pub fn span(self, rect: Rect) -> (f64, f64) {
        if self == Self::Across { (rect.x, rect.right()) } else { (rect.y, rect.bottom()) }
    }

    pub fn length(self, rect: Rect) -> f64 {
        if self == Self::Across { rect.w } else { rect.h }
    }

    /// Whether the two lie in one row, or in one column.
    pub fn lines_up(self, one: Rect, other: Rect) -> bool {
        let other_axis = if self == Self::Across { Self::Down } else { Self::Across };
        let [one, other] = [one, other].map(|rect| other_axis.span(rect));
        one.0.max(other.0) < one.1.min(other.1)
    }

    /// Its first and last side, as CSS counts them.
    fn sides(self) -> [usize; 2] {
        if self == Self::Across { [3, 1] } else { [0, 2] }
    }
}

/// The room between two neighbours. The holder stands for its own edge.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub holder: PartId,
    pub before: PartId,
    pub after: PartId,
    pub axis: Axis,
}

impl Gap {
    pub fn measured(self, page: &DrawnPage) -> f64 {
        let [before, after] = [self.before, self.after].map(|part| self.axis.span(page.parts[part].rect));
        (if self.after == self.holder { after.1 } else { after.0 })
            - if self.before == self.holder { before.0 } else { before.1 }
    }

    /// The padding, borders, margins and gap that the CSS puts between the two.
    pub fn declared(self, page: &DrawnPage) -> f64 {
        let (layout, [start, end]) = (page.layout, self.axis.sides());
        let [before, after] = [self.before, self.after].map(|part| page.parts[part].node);
        let Some(shared) = layout.lineage(before).find(|node| layout.subtree(*node).contains(&after)) else {
            return 0.0;
        };
        let inset =
            |node: NodeId, side: usize| layout.style(node).padding.all()[side] + layout.style(node).border.all()[side];
        let outwards = |part: PartId, side: usize, facing: usize| {
            let own = &page.parts[part];
            if own.node == shared && own.shape != Shape::Text {
                return if own.shape.is_line() {
                    layout.style(shared).padding.all()[facing]
                } else {
                    inset(shared, facing)
                };
            }
            let path = layout.lineage(own.node).take_while(|node| *node != shared);
            let step = |node: NodeId| {
                let margin = layout.style(node).set_margin.all()[side];
                let has_inset = node != own.node || own.shape == Shape::Text;
                (if margin.is_nan() { 0.0 } else { margin }) + if has_inset { inset(node, side) } else { 0.0 }
            };
            path.map(step).sum::<f64>()
        };
        let is_between = self.before != self.holder && self.after != self.holder;
        let style = layout.style(shared);
        let gap = if self.axis == Axis::Down { style.row_gap } else { style.column_gap };
        let has_gap = is_between && (style.display.is_flex() || style.display.is_grid()) && !gap.is_nan();
        outwards(self.before, end, start) + outwards(self.after, start, end) + if has_gap { gap } else { 0.0 }
    }

    pub fn subject(self) -> PartId {
        if self.after == self.holder { self.before } else { self.after }
    }

    pub fn name(self, page: &DrawnPage) -> Message {
        match (self.axis, self.before == self.holder, self.after == self.holder) {
            (Axis::Across, true, _) => message!("look-space-left", holder = page.name(self.holder)),
            (Axis::Across, _, true) => message!("look-space-right", holder = page.name(self.holder)),
            (Axis::Down, true, _) => message!("look-space-above", holder = page.name(self.holder)),
            (Axis::Down, _, true) => message!("look-space-below", holder = page.name(self.holder)),
            (Axis::Across, ..) => message!("look-gap-after", other = page.name(self.before)),
            (Axis::Down, ..) => message!("look-gap-below", other = page.name(self.before)),
        }
    }
}

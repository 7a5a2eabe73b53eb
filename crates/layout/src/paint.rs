//! What is painted over what.

use crate::{Layout, Position, Transform};
use protocol::{NodeId, Rect};
use std::collections::BTreeMap;

const BAND: f64 = 100.0;
/// A higher box is in no band, and is compared with everything.
const MAX_BANDED_HEIGHT: f64 = 100_000.0;
/// Boxes in the flow are painted after those with a negative `z-index`, and before positioned ones.
const IN_FLOW: i64 = -1;

/// Finds things by where they are on the page.
pub struct Bands<T> {
    by_band: BTreeMap<i64, Vec<(Rect, T)>>,
    too_high: Vec<(Rect, T)>,
}

fn band(y: f64) -> i64 {
    (y / BAND).floor() as i64
}

fn bands(rect: Rect) -> std::ops::RangeInclusive<i64> {
    band(rect.y)..=band(rect.bottom()).max(band(rect.y))
}

impl<T: Copy> FromIterator<(Rect, T)> for Bands<T> {
    fn from_iter<I: IntoIterator<Item = (Rect, T)>>(things: I) -> Self {
        let mut all = Self { by_band: BTreeMap::new(), too_high: Vec::new() };
        for (rect, thing) in things {
            if rect.h > MAX_BANDED_HEIGHT {
                all.too_high.push((rect, thing));
            } else {
                bands(rect).for_each(|band| all.by_band.entry(band).or_default().push((rect, thing)));
            }
        }
        all
    }
}

impl<T: Copy> Bands<T> {
    /// Each thing that shares some area with `rect`, once.
    pub fn meeting(&self, rect: Rect) -> impl Iterator<Item = T> {
        let near = self.by_band.range(bands(rect)).flat_map(move |(number, things)| {
            things.iter().filter(move |(other, _)| band(rect.y.max(other.y)) == *number)
        });
        near.chain(&self.too_high).filter(move |(other, _)| rect.within(*other).area() > 0.0).map(|(_, thing)| *thing)
    }
}

impl Layout<'_> {
    /// The level and position of each stacking context around it, from the root, and then its own.
    fn paint_order(&self, node: NodeId) -> Vec<(i64, NodeId)> {
        let mut order = vec![(IN_FLOW, node)];
        for outer in self.lineage(node) {
            let style = self.style(outer);
            let is_item = self.nodes[outer].parent.is_some_and(|parent| self.is_flex(parent) || self.is_grid(parent));
            let is_positioned = style.position != Position::Static;
            let level = if is_positioned || is_item { style.z_index } else { None };
            let is_context = level.is_some()
                || style.position.stays_put()
                || style.opacity < 1.0
                || style.transform != Transform::None
                || style.is_translated
                || style.has_backdrop_filter
                || style.has_filter;
            // A positioned box that is no context does not hold the positioned boxes or the contexts inside it.
            if is_context || (is_positioned && order.len() == 1) {
                order.push((level.map_or(0, |level| i64::from(level) * 2), outer));
            }
        }
        order.reverse();
        order
    }

    /// Whether the box of `upper` is painted over the text of `lower`.
    pub fn paints_over_text(&self, upper: NodeId, lower: NodeId) -> bool {
        let [mut upper, mut lower] = [upper, lower].map(|node| self.paint_order(node));
        // Within one layer, all text is painted after all boxes.
        upper.last_mut().into_iter().for_each(|own| own.1 = NodeId::ROOT);
        lower.last_mut().into_iter().for_each(|own| own.1 = NodeId::ROOT.next());
        upper > lower
    }

    /// The area that two things share on screen, if scrolling cannot part them.
    pub fn shared_area(&self, (one, rect): (NodeId, Rect), (other, other_rect): (NodeId, Rect)) -> Rect {
        let (one, other) = (self.facts[one], self.facts[other]);
        let shared = rect.within(other_rect);
        if one.layer != other.layer {
            Rect::default()
        } else if one.scroller == other.scroller {
            shared
        } else {
            shared.within(one.inner.window).within(other.inner.window)
        }
    }

    /// Whether one of the two lies in a menu or the like that the other is not part of.
    pub fn has_overlay_between(&self, one: NodeId, other: NodeId) -> bool {
        let is_lifted = |node, from| {
            self.lineage(node)
                .take_while(|outer| !self.subtree(*outer).contains(&from))
                .any(|outer| self.is_overlay(outer))
        };
        is_lifted(one, other) || is_lifted(other, one)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_find_each_box_that_a_full_search_finds_however_high_it_is() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut length = || 10_f64.powf(random.f64() * 6.5);
        let rects: Vec<_> = (0..300).map(|_| Rect { x: length(), y: length(), w: length(), h: length() }).collect();
        let bands: Bands<_> = rects.iter().copied().zip(0..).collect();
        for rect in &rects {
            let mut found: Vec<usize> = bands.meeting(*rect).collect();
            found.sort_unstable();
            let expected: Vec<_> = (0..rects.len()).filter(|other| rect.within(rects[*other]).area() > 0.0).collect();
            assert_eq!(found, expected);
        }
    }
}

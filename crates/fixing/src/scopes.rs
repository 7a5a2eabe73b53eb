//! The widths that a fix applies at.

use layout::{BOOTSTRAP_BREAKPOINTS, Utilities, tailwind};
use protocol::Device;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// For a page that has no breakpoint near a fault. Each is the first width on the wider side.
const USUAL_BREAKPOINTS: [u32; 6] = [481, 601, 768, 901, 1024, 1200];
/// A breakpoint stands for the edge of a fault if neither is more than this many times the other.
const MAX_RATIO_TO_BREAKPOINT: f64 = 1.7;
const PERCENT_OF_CHANCE: u32 = 4;
/// Without a breakpoint, an edge is rounded outwards to a multiple of this.
const ROUND_WIDTH: u32 = 20;
/// Two ranges of a fault are one if the second starts within this many times the end of the first.
const MAX_RATIO_OF_GAP: f64 = 1.25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct WidthRange {
    /// It is 0 if there is no lower limit.
    pub from: u32,
    /// The first width that lies outside.
    pub below: Option<u32>,
}

impl WidthRange {
    pub const EVERYWHERE: Self = Self { from: 0, below: None };

    pub fn contains(self, width: u32) -> bool {
        width >= self.from && self.below.is_none_or(|below| width < below)
    }

    pub fn joined(self, other: Self) -> Self {
        Self { from: self.from.min(other.from), below: self.below.zip(other.below).map(|(one, other)| one.max(other)) }
    }
}

pub struct Scopes {
    /// The widths that the page has to work at, from and to.
    range: [u32; 2],
    own: Vec<u32>,
    usual: &'static [u32],
}

fn device_widths() -> impl Iterator<Item = u32> {
    [Device::Mobile, Device::Tablet, Device::Desktop].into_iter().map(|device| device.size().0)
}

impl Scopes {
    /// `breakpoints` are those of the page's media queries.
    pub fn new(range: [u32; 2], breakpoints: &[u32], utilities: Utilities) -> Self {
        let named = match utilities {
            Utilities::Tailwind { has_own_breakpoints: false, .. } => tailwind::BREAKPOINTS,
            Utilities::Bootstrap => BOOTSTRAP_BREAKPOINTS,
            _ => return Self { range, own: breakpoints.to_vec(), usual: &USUAL_BREAKPOINTS },
        };
        Self { range, own: named.iter().map(|(_, width)| *width).collect(), usual: &[] }
    }

    /// Joins the ranges that lie close together.
    pub fn clusters(ranges: &[[u32; 2]]) -> Vec<[u32; 2]> {
        let runs = ranges.chunk_by(|[_, end], [start, _]| f64::from(*start) <= f64::from(*end) * MAX_RATIO_OF_GAP);
        runs.map(|run| [run[0][0], run[run.len() - 1][1]]).collect()
    }

    /// Little more than the faulty widths. It takes in no device that is sound.
    pub fn closely_around(&self, [from, to]: [u32; 2]) -> WidthRange {
        let past_device = device_widths().filter(|width| *width < from).max().map_or(0, |width| width + 1);
        let next =
            device_widths().chain(self.own.iter().copied()).filter(|width| *width > to).min().unwrap_or(u32::MAX);
        WidthRange {
            from: if from <= self.range[0] { 0 } else { (from - from % ROUND_WIDTH).max(past_device) },
            below: (to < self.range[1]).then_some((to + 1).next_multiple_of(ROUND_WIDTH).min(next)),
        }
    }

    /// The same, widened to the page's breakpoints where they are near.
    pub fn around(&self, [from, to]: [u32; 2]) -> WidthRange {
        let is_near = |narrow: u32, wide: u32| {
            f64::from(wide) <= f64::from(narrow) * MAX_RATIO_TO_BREAKPOINT
                && !device_widths().any(|width| (narrow..wide).contains(&width))
        };
        // A narrower screen has less room still, so one just below a fault is sound only by chance.
        let is_near_below =
            |start: u32| is_near(start, from) || is_near(start, (from * 100 / (100 + PERCENT_OF_CHANCE)).max(start));
        let starts = |all: &[u32]| all.iter().copied().filter(|start| *start <= from && is_near_below(*start)).max();
        let ends = |all: &[u32]| all.iter().copied().filter(|end| *end > to && is_near(to + 1, *end)).min();
        let mut range = self.closely_around([from, to]);
        if range.from > 0 {
            let narrowest = is_near_below(self.range[0]).then_some(0);
            range.from = starts(&self.own).or(narrowest).or(starts(self.usual)).unwrap_or(range.from);
        }
        range.below = range.below.map(|below| ends(&self.own).or(ends(self.usual)).unwrap_or(below));
        range
    }

    /// In the order to try them. A remedy that acts only where room is lacking may need no scope at all.
    pub(crate) fn for_remedy(&self, faulty: [u32; 2], needs_scope: bool) -> Vec<WidthRange> {
        let unscoped = (!needs_scope).then_some(WidthRange::EVERYWHERE);
        let mut ranges: Vec<_> =
            unscoped.into_iter().chain([self.around(faulty), self.closely_around(faulty)]).collect();
        ranges.dedup();
        ranges
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scope_holds_every_faulty_width_and_no_sound_device() {
        for seed in 0..500 {
            let mut random = fastrand::Rng::with_seed(seed);
            let breakpoints: Vec<_> = (0..random.usize(0..4)).map(|_| random.u32(321..1920)).collect();
            let scopes = Scopes::new([320, 1920], &breakpoints, Utilities::None);
            let from = if random.bool() { 320 } else { random.u32(320..1920) };
            let to = random.u32(from..=1920);
            for range in scopes.for_remedy([from, to], true) {
                assert!(range.contains(from) && range.contains(to), "seed {seed}");
                let is_sound = |width: &u32| *width > to || width * (101 + PERCENT_OF_CHANCE) / 100 < from;
                assert!(device_widths().filter(is_sound).all(|width| !range.contains(width)), "seed {seed}");
            }
        }
    }

    #[test]
    fn a_scope_ends_at_a_breakpoint_of_the_page() {
        let tailwind = Utilities::Tailwind { is_layered: false, has_own_breakpoints: false };
        let below = |utilities, to| Scopes::new([320, 1920], &[701], utilities).around([320, to]).below;
        assert_eq!(below(tailwind, 430), Some(640));
        assert_eq!(below(tailwind, 350), Some(360));
        assert_eq!(below(Utilities::Bootstrap, 430), Some(576));
        assert_eq!(below(Utilities::None, 430), Some(701));
        assert_eq!(below(Utilities::None, 1920), None);
    }
}

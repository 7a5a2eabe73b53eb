//! The little that a sweep keeps of the page at one width.

use crate::{
    backdrop,
    comparing::{Comparison, ElementKey, ElementKeys, KnownHarm, hash_of},
    fault::Fault,
    grouping::by_key,
    judging::judge_view,
    options::Options,
    rule::{Group, Reads, Rule},
    severity::Severity,
    view::Page,
};
use layout::{Cascade, Layout};
use ports::Result;
use protocol::{Measured, Viewport};
use std::collections::HashSet;

/// The faults of one width that have one cause.
pub(super) struct Sighting {
    pub rule: &'static Rule,
    pub severity: Severity,
    pub elements: Vec<ElementKey>,
    /// How far the worst of them is from its limit. A rule with no scale counts them.
    pub excess: f64,
}

#[derive(Default)]
pub struct Sample {
    pub(super) width: u32,
    /// More than `width` where it scrolls sideways.
    pub(super) page_width: u32,
    pub(super) sightings: Vec<Sighting>,
    /// Equal for two widths at which the same elements are shown, and every text and row breaks in the same places.
    pub(super) wrapping: u64,
    /// What its container queries answer.
    pub(super) containers: Vec<usize>,
    /// The elements that have an error of layout, and their patterns.
    pub(super) harmed: HashSet<ElementKey>,
}

fn wrapping_of(layout: &Layout) -> u64 {
    let mut breaks = Vec::new();
    for (node, element) in layout.elements() {
        let tops = layout.children(node).map(|child| layout.rect(child));
        let rows = tops.clone().zip(tops.skip(1)).filter(|(earlier, later)| later.y >= earlier.bottom()).count();
        breaks.push((rows, element.text.as_ref().map_or(0, |text| text.lines.len())));
    }
    hash_of(breaks)
}

fn sighting(rule: &'static Rule, faults: &[Fault], keys: &ElementKeys) -> Sighting {
    let distances = faults.iter().filter_map(|fault| fault.reading).map(|(measured, limit)| (measured - limit).abs());
    Sighting {
        rule,
        severity: faults.iter().map(|fault| fault.severity).fold(Severity::Note, Severity::min),
        elements: faults.iter().filter_map(|fault| keys.of_fault(fault)).collect(),
        excess: distances.reduce(f64::max).unwrap_or(faults.len() as f64),
    }
}

impl Sample {
    /// It is judged by the rules that need nothing but the layout. The cascade has not been answered.
    pub fn of(measured: &Measured, cascade: &Cascade, options: &Options, comparison: &Comparison) -> Result<Self> {
        let viewport = Viewport { width: measured.viewport.w as u32, height: measured.viewport.h as u32 };
        let layout = Layout::new(measured, viewport.device())?;
        let keys = ElementKeys::of(measured);
        let readings = backdrop::read_all(&layout, None, &options.tolerances);
        let page = Page::of_layout(&layout, &keys, cascade, options, &readings, comparison);

        let mut sightings = Vec::new();
        let mut harmed_nodes = Vec::new();
        for outcome in judge_view(Rule::all().filter(|rule| rule.reads == Reads::Page), &page) {
            if outcome.rule.group == Group::Layout {
                let all = outcome.faults.kept.iter().chain(&outcome.faults.waived);
                harmed_nodes.extend(all.filter(|fault| fault.severity == Severity::Error).filter_map(Fault::node));
            }
            let of_elements = outcome.faults.kept.into_iter().filter(|fault| fault.node().is_some());
            let by_cause = by_key(of_elements, |fault| fault.cause.clone());
            sightings.extend(by_cause.iter().map(|faults| sighting(outcome.rule, faults, &keys)));
        }
        let mut harmed = HashSet::new();
        if !harmed_nodes.is_empty() {
            let patterns = ElementKeys::of_patterns(measured);
            harmed.extend(harmed_nodes.into_iter().flat_map(|node| [keys.get(node), patterns.get(node)]));
        }
        Ok(Self {
            width: viewport.width,
            page_width: measured.page.w as u32,
            sightings,
            wrapping: wrapping_of(&layout),
            containers: vec![],
            harmed,
        })
    }

    pub fn has_harm_of(&self, other: &Self) -> bool {
        self.harmed == other.harmed
    }

    pub fn with_containers(self, containers: Vec<usize>) -> Self {
        Self { containers, ..self }
    }
}

impl FromIterator<Sample> for KnownHarm {
    fn from_iter<Samples: IntoIterator<Item = Sample>>(samples: Samples) -> Self {
        Self(samples.into_iter().map(|sample| (sample.width, sample.harmed)).collect())
    }
}

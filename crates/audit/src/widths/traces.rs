//! Follows each cause through the samples. Sightings of one rule that share an element have one cause.

use super::sample::Sample;
use crate::{comparing::ElementKey, rule::Rule, severity::Severity};
use std::collections::{BTreeMap, HashMap, HashSet};

/// One cause, at all the widths where it was seen.
pub(super) struct Trace {
    pub rule: &'static Rule,
    pub elements: HashSet<ElementKey>,
    /// By width: how severe it is there, and how far from its limit.
    pub seen: BTreeMap<u32, (Severity, f64)>,
}

impl Trace {
    pub fn severity(&self) -> Severity {
        self.seen.values().map(|(severity, _)| *severity).fold(Severity::Note, Severity::min)
    }

    /// Whether a view of this width would report it as loudly as any.
    pub fn shows_fully_at(&self, width: u32) -> bool {
        self.seen.get(&width).is_some_and(|(severity, _)| *severity == self.severity())
    }

    /// Of several widths that are as bad, the one in the middle, since at an edge a pixel decides.
    pub fn worst_width(&self) -> u32 {
        let severity = self.severity();
        let loudest = || self.seen.iter().filter(|(_, (own, _))| *own == severity);
        let most = loudest().map(|(_, (_, excess))| *excess).fold(0.0, f64::max);
        let worst: Vec<_> = loudest().filter(|(_, (_, excess))| *excess >= most).map(|(width, _)| *width).collect();
        let Some((first, last)) = worst.first().zip(worst.last()) else { return 0 };
        let middle = (first + last) / 2;
        worst.iter().copied().min_by_key(|width| width.abs_diff(middle)).unwrap_or(*first)
    }

    fn see(&mut self, width: u32, (severity, excess): (Severity, f64)) {
        let known = self.seen.entry(width).or_insert((severity, excess));
        *known = (known.0.min(severity), known.1.max(excess));
    }
}

#[derive(Default)]
pub(super) struct Traces {
    /// One that has been joined to another leaves a gap, so that the others keep their positions.
    all: Vec<Option<Trace>>,
    positions: HashMap<(&'static str, ElementKey), usize>,
}

impl Traces {
    pub fn add(&mut self, sample: &Sample) {
        for sighting in &sample.sightings {
            let rule = sighting.rule;
            let mut known = self.positions_of(rule.id, &sighting.elements).into_iter();
            let position = known.next().unwrap_or(self.all.len());
            if position == self.all.len() {
                self.all.push(Some(Trace { rule, elements: HashSet::new(), seen: BTreeMap::new() }));
            }
            let joined: Vec<_> = known.filter_map(|other| self.all[other].take()).collect();
            let Some(trace) = &mut self.all[position] else { continue };
            trace.see(sample.width, (sighting.severity, sighting.excess));
            for (width, seen) in joined.iter().flat_map(|other| &other.seen) {
                trace.see(*width, *seen);
            }
            for element in joined.iter().flat_map(|other| &other.elements).chain(&sighting.elements) {
                if trace.elements.insert(*element) {
                    self.positions.insert((rule.id, *element), position);
                }
            }
        }
    }

    /// Of the traces of this rule that have any of these elements, in order.
    pub fn positions_of(&self, rule: &'static str, elements: &[ElementKey]) -> Vec<usize> {
        let mut positions: Vec<_> =
            elements.iter().filter_map(|element| self.positions.get(&(rule, *element)).copied()).collect();
        positions.sort_unstable();
        positions.dedup();
        positions
    }

    pub fn get(&self, position: usize) -> Option<&Trace> {
        self.all.get(position)?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Trace> {
        self.all.iter().flatten()
    }
}

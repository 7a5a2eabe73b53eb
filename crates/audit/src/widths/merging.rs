//! Makes one finding of those that the views of a sweep have for one cause, and gives it its ranges.

use super::{sweep::Sweep, traces::Trace};
use crate::{
    finding::{Finding, MAX_PLACES, Showing},
    identity::id_of,
    place::Place,
    rule::{Group, Reads, Rule},
    severity::Severity,
};
use std::collections::BTreeSet;

struct Merged {
    finding: Finding,
    /// Positions among the sweep's traces.
    traces: Vec<usize>,
    /// Those of the views that have it.
    widths: BTreeSet<u32>,
}

impl Merged {
    fn has_cause_of(&self, other: &Finding, traces: &[usize]) -> bool {
        if self.finding.rule != other.rule {
            return false;
        }
        let shares_trace = traces.iter().any(|trace| self.traces.contains(trace));
        if self.widths.contains(&other.viewport.width) {
            // One view has told the two apart, so only the same element joins them.
            return shares_trace && self.finding.place.selector == other.place.selector;
        }
        let is_untraced = traces.is_empty() || self.traces.is_empty();
        let shares_element = || other.elements.iter().any(|element| self.finding.elements.contains(element));
        shares_trace || (is_untraced && (self.finding.id == other.id || shares_element()))
    }

    /// Its places that only another view has are not in this view's picture.
    fn take_in(&mut self, other: Finding, traces: Vec<usize>) {
        self.widths.insert(other.viewport.width);
        self.traces.extend(traces);
        let own = &mut self.finding;
        let mut unmatched = own.place_ids.clone();
        let mut places = [other.place].into_iter().chain(other.others);
        for id in other.place_ids {
            let place = places.next();
            if let Some(position) = unmatched.iter().position(|known| *known == id) {
                unmatched.swap_remove(position);
                continue;
            }
            if own.others.len() + 1 == own.place_ids.len() && own.others.len() < MAX_PLACES {
                own.others.extend(place.map(|place| Place { rect: None, node: None, ..place }));
            }
            own.place_ids.push(id);
        }
        own.count = own.place_ids.len();
        own.elements.extend(other.elements);
    }

    /// For what takes a picture or the keyboard to see, and so is known only in the whole views.
    fn ranges_among(&self, judged: &[u32], swept: [u32; 2]) -> Vec<[u32; 2]> {
        let has = |width: &u32| self.widths.contains(width);
        if judged.iter().all(has) {
            return vec![swept];
        }
        let runs = judged.chunk_by(|a, b| has(a) == has(b)).filter(|run| has(&run[0]));
        runs.map(|run| [run[0], run[run.len() - 1]]).collect()
    }

    fn with_ranges(mut self, sweep: &Sweep, judged: &[u32]) -> Finding {
        let traces: Vec<&Trace> = self.traces.iter().filter_map(|position| sweep.traces.get(*position)).collect();
        if Rule::find(self.finding.rule).is_some_and(|rule| rule.reads != Reads::Page) {
            self.finding.widths = vec![sweep.range()];
        } else if let Some(worst) = traces.iter().min_by_key(|trace| trace.severity()) {
            let has = |width| self.widths.contains(&width) || traces.iter().any(|own| own.seen.contains_key(&width));
            self.finding.widths = sweep.ranges(has);
            self.finding.worst_width = worst.worst_width();
            self.finding.elements.extend(traces.iter().flat_map(|trace| &trace.elements));
        } else {
            self.finding.widths = self.ranges_among(judged, sweep.range());
        }
        self.finding.elements.sort_unstable();
        self.finding.elements.dedup();
        self.finding
    }
}

/// `findings` come worst first, and then in the order of their views. The first of a cause speaks for it.
/// `judged` are the widths of the views, from narrow to wide.
pub(crate) fn merge_across_widths(findings: &mut Vec<Finding>, showing: &Showing, sweep: &Sweep, judged: &[u32]) {
    let mut merged = Vec::<Merged>::new();
    for finding in findings.extract_if(.., |finding| finding.showing == *showing) {
        let traces = sweep.traces.positions_of(finding.rule, &finding.elements);
        match merged.iter_mut().find(|known| known.has_cause_of(&finding, &traces)) {
            Some(known) => known.take_in(finding, traces),
            None => merged.push(Merged { widths: [finding.viewport.width].into(), finding, traces }),
        }
    }
    let mut ids = BTreeSet::new();
    let is_exact = !sweep.has_inexact_edges();
    for merged in merged {
        let is_traced = !merged.traces.is_empty();
        let mut finding = merged.with_ranges(sweep, judged);
        // One element may have two faults of a rule, each at its own widths.
        while !ids.insert(finding.id.clone()) {
            finding.id = id_of(&[&finding.id]);
        }
        let is_fleeting = is_exact && is_traced && Sweep::is_fleeting(finding.rule, finding.severity, &finding.widths);
        // The edges of a note, or of a matter of looks, were not searched for.
        if !is_fleeting || finding.group == Group::Look || finding.severity == Severity::Note {
            findings.push(finding);
        }
    }
    findings.sort_by_key(|finding| finding.severity);
}

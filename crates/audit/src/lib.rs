//! Judges a measured page. The probe collects; each rule in `rules/` decides.

mod backdrop;
mod checking;
#[cfg(test)]
mod example;
mod finding;
mod fixes;
mod metrics;
mod pixels;
mod rules;
mod samples;
mod scopes;
mod summary;
mod waivers;

pub use checking::{Judgement, Offender, Status, judge};
pub use finding::{Finding, Group, Place, Severity, Showing, Unmeasured, Waived};
pub use fixes::Fix;
pub use metrics::{Metrics, Readout, Tally};
pub use pixels::Pixels;
pub use rules::Rule;
pub use samples::{Summary, rule_of};
pub use summary::summary;

use layout::{Cascade, Layout};
use protocol::{Device, Failure, Rect};
use rules::{Fault, Page, Subject};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::HashSet;

/// What the browser is asked for once a page has been measured.
pub struct Needs {
    /// The part of the page to photograph without its text.
    pub backdrop: Option<Rect>,
    /// The nodes to try the keyboard's focus on.
    pub focus: Vec<usize>,
}

#[derive(Default)]
pub struct Evidence {
    pub backdrop: Option<Pixels>,
    /// The nodes that looked no different when focused.
    pub unmarked: Vec<usize>,
    pub failures: Vec<Failure>,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Audit {
    /// Worst first.
    pub findings: Vec<Finding>,
    pub unmeasured: Vec<Unmeasured>,
    pub waived: Vec<Waived>,
    /// Of the first device.
    pub metrics: Metrics,
    #[serde(skip)]
    pub metrics_by_device: Vec<Metrics>,
    #[serde(skip)]
    views: Vec<(Showing, Device)>,
}

impl Needs {
    pub fn of(layout: &Layout) -> Self {
        Self { backdrop: backdrop::area_to_sample(layout), focus: rules::access::focus_visible::candidates(layout) }
    }
}

/// A rule, and an element that breaks it.
pub type Breach = (&'static str, usize);

/// The errors and warnings that can be told from the layout alone. A fix is judged by how it changes them.
pub fn breaches(layout: &Layout, cascade: &Cascade) -> HashSet<Breach> {
    let readings = backdrop::read_all(layout, None);
    let page = Page { layout, sources: cascade.sources, cascade, evidence: &Evidence::default(), readings: &readings };
    let of_rule = |rule: &'static Rule| {
        let faults = (rule.check)(&page).into_iter().filter(|fault| fault.severity != Severity::Note);
        faults.filter_map(|fault| Some((rule.id, fault.node()?)))
    };
    Rule::all().filter(|rule| matches!(rule.group, Group::Layout | Group::Access)).flat_map(of_rule).collect()
}

impl Audit {
    /// Adds one view. A page's source is the same in all, so it is judged with the first.
    pub fn add(&mut self, showing: &Showing, layout: &Layout, cascade: &Cascade, evidence: &Evidence) {
        let readings = backdrop::read_all(layout, evidence.backdrop.as_ref());
        let page = Page { layout, sources: cascade.sources, cascade, evidence, readings: &readings };
        let is_new_page = !self.views.iter().any(|(other, _)| other.page == showing.page);
        let (mut reported, mut verdicts) = (HashSet::new(), samples::Verdicts::default());
        for rule in Rule::all().filter(|rule| is_new_page || !rule.reads_source) {
            let mut faults = (rule.check)(&page);
            if rule.group == Group::Layout {
                faults.retain(|fault| fault.node().is_none_or(|node| reported.insert(node)));
            }
            verdicts.waived.extend(faults.iter().filter_map(Fault::node).map(|node| (rule.id, node)));
            let (faults, waived) = waivers::sort_out(rule, faults, cascade.sources, layout);
            for node in faults.iter().filter_map(Fault::node) {
                verdicts.waived.remove(&(rule.id, node));
            }
            let counted = faults.iter().filter(|fault| rule.group == Group::Look || fault.severity != Severity::Note);
            let element =
                |fault: &Fault| if let Subject::Written { node, .. } = fault.subject { node } else { fault.node() };
            let nodes = counted.map(|fault| element(fault).unwrap_or(0)).filter(|node| *node < layout.nodes.len());
            verdicts.faults.extend(nodes.map(|node| (rule, node)));
            self.waived.extend(waived);
            for finding in finding::group(rule, faults, &page, showing) {
                self.add_if_new(finding, rule);
            }
        }
        self.metrics_by_device.push(Metrics::of(&page, &verdicts));
        if self.views.is_empty() {
            self.metrics = self.metrics_by_device[0].clone();
        }
        self.views.push((showing.clone(), layout.device));
        self.unmeasured.extend(finding::unmeasured(&page));
        self.findings.sort_by_key(|finding| finding.severity);
    }

    /// Another state or scheme repeats most of a page's findings, and another page those of a shared file.
    fn add_if_new(&mut self, finding: Finding, rule: &Rule) {
        let is_same = |other: &Finding| {
            let is_same_place =
                rule.reads_source || (other.device == finding.device && other.place.selector == finding.place.selector);
            let is_same_fault = (other.rule, &other.place.source, &other.message)
                == (finding.rule, &finding.place.source, &finding.message);
            other.showing != finding.showing && is_same_place && is_same_fault
        };
        if !self.findings.iter().any(is_same) {
            self.findings.push(finding);
        }
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }
}

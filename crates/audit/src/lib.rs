//! Judges a measured page. The probe collects; each rule in `rules/` decides.

mod backdrop;
mod checking;
#[cfg(test)]
mod example;
mod finding;
pub mod likeness;
mod metrics;
mod pixels;
mod rules;
mod summary;
mod waivers;

pub use checking::{Judgement, Offender, Status, judge};
pub use finding::{Finding, Place, Severity, Unmeasured, Waived};
pub use metrics::{Metrics, Tally};
pub use pixels::Pixels;
pub use summary::summary;

use layout::{Layout, Sources};
use protocol::{Device, Failure, Rect};
use schemars::JsonSchema;
use serde::Serialize;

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
    devices: Vec<Device>,
}

impl Needs {
    pub fn of(layout: &Layout) -> Self {
        Self { backdrop: backdrop::area_to_sample(layout), focus: rules::focus_visible::candidates(layout) }
    }
}

impl Audit {
    /// Adds one device. The source is the same on all, so it is judged with the first.
    pub fn add(&mut self, layout: &Layout, sources: &Sources, evidence: &Evidence) {
        let readings = backdrop::read_all(layout, evidence.backdrop.as_ref());
        let page = rules::Page { layout, sources, evidence, readings: &readings };
        let is_first = self.devices.is_empty();
        self.metrics_by_device.push(Metrics::of(&page));
        if is_first {
            self.metrics = self.metrics_by_device[0].clone();
        }
        self.devices.push(layout.device);
        for rule in rules::ALL.iter().filter(|rule| is_first || !rule.reads_source) {
            let (faults, waived) = waivers::sort_out(rule, (rule.check)(&page), sources, layout);
            self.waived.extend(waived);
            self.findings.extend(finding::group(rule, faults, &page));
        }
        self.unmeasured.extend(finding::unmeasured(&page));
        self.findings.sort_by_key(|finding| finding.severity);
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }
}

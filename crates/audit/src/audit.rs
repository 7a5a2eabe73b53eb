//! The findings of some views of some pages.

use crate::{
    finding::{self, Finding, Showing},
    judging::{Outcome, Verdicts, judge_view},
    metrics::Metrics,
    options::Options,
    rule::{Reads, Rule},
    severity::Severity,
    unmeasured::{self, Unmeasured},
    view::{Page, with_page},
    waivers::Waived,
};
use layout::Sources;
use ports::{Message, Result};
use protocol::{Capture, Viewport};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
pub struct Audit {
    /// Worst first.
    pub findings: Vec<Finding>,
    pub unmeasured: Vec<Unmeasured>,
    pub waived: Vec<Waived>,
    /// The first width of each layout that the page's media and container queries give. Only a sweep knows them.
    pub breakpoints: Vec<u32>,
    /// Of the first device.
    pub metrics: Metrics,
    #[serde(skip)]
    pub metrics_by_device: Vec<Metrics>,
    /// Why the rules saw nothing of a view, which was therefore not checked at all.
    #[serde(skip)]
    pub why_unseen: Option<Message>,
    #[serde(skip)]
    pub(crate) views: Vec<(Showing, Viewport)>,
    #[serde(skip)]
    options: Options,
}

/// Of a design.
impl Default for Audit {
    fn default() -> Self {
        Self::new(Options::for_design())
    }
}

impl Audit {
    pub fn new(options: Options) -> Self {
        Self {
            findings: vec![],
            unmeasured: vec![],
            waived: vec![],
            breakpoints: vec![],
            metrics: Metrics::default(),
            metrics_by_device: vec![],
            why_unseen: None,
            views: vec![],
            options,
        }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Adds one view. A page's source is the same in all, so it is judged with the first.
    pub fn add(&mut self, showing: &Showing, sources: &Sources, capture: &Capture) -> Result<()> {
        let options = self.options.clone();
        with_page(sources, capture, &options, |page| self.add_page(showing, page))
    }

    fn add_page(&mut self, showing: &Showing, page: &Page) {
        let is_new_page = self.views.iter().all(|(other, _)| other.page != showing.page);
        let judges_source = is_new_page && page.sources.has_lines();
        let outcomes = judge_view(Rule::all().filter(|rule| judges_source || rule.reads != Reads::Source), page);

        let metrics = Metrics::of(page, &Verdicts::of(&outcomes, page.layout));
        if self.views.is_empty() {
            self.metrics = metrics.clone();
        }
        self.metrics_by_device.push(metrics);

        let mut findings = Vec::new();
        let mut gaps = unmeasured::of_view(page);
        for Outcome { rule, faults, doubted } in outcomes {
            gaps.extend(unmeasured::entries(rule.id, doubted, page));
            let is_told = |waiver: &Waived| {
                rule.reads != Reads::Page
                    && self.waived.iter().any(|other| (other.rule, &other.source) == (rule.id, &waiver.source))
            };
            let waivers: Vec<_> = faults.waivers.into_iter().filter(|waiver| !is_told(waiver)).collect();
            self.waived.extend(waivers);
            let of_rule = finding::group(rule, faults.kept, page, showing);
            findings.extend(of_rule.into_iter().filter(|finding| !self.has_told(finding, rule)));
        }
        finding::settle_ids(&mut findings, &self.findings);
        self.findings.extend(findings);
        self.findings.sort_by_key(|finding| finding.severity);

        for entry in gaps {
            if !self.unmeasured.iter().any(|other| entry.repeats(other)) {
                self.unmeasured.push(entry);
            }
        }
        self.why_unseen = self.why_unseen.take().or_else(|| page.why_unseen());
        self.views.push((showing.clone(), page.viewport));
    }

    /// Another state or scheme repeats most of a page's findings, and another page those of a shared file.
    fn has_told(&self, finding: &Finding, rule: &Rule) -> bool {
        let same_fault = (finding.rule, &finding.place.source, &finding.message);
        let mut alike =
            self.findings.iter().filter(|other| (other.rule, &other.place.source, &other.message) == same_fault);
        alike.any(|other| {
            let has_same_place = rule.reads != Reads::Page
                || (other.viewport == finding.viewport && other.place.selector == finding.place.selector);
            // The two schemes give one element different ids.
            let has_all_places = if rule.reads == Reads::Page && other.showing.is_dark() != finding.showing.is_dark() {
                other.count >= finding.count
            } else {
                finding.place_ids.iter().all(|id| other.place_ids.contains(id))
            };
            has_same_place && has_all_places
        })
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }
}

//! The findings of some views of some pages.

use crate::{
    comparing::Comparison,
    finding::{self, Finding, Showing},
    judging::{Outcome, Verdicts, judge_view},
    metrics::Metrics,
    options::Options,
    rule::{Group, Reads, Rule},
    severity::Severity,
    unmeasured::{self, Unmeasured},
    view::{Page, with_compared_page},
    waivers::Waived,
    widths::{Sweep, merge_across_widths},
};
use layout::Sources;
use ports::{Message, Result, message};
use protocol::{Capture, Stress, Viewport};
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
    /// From and to, if every width between was checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swept: Option<[u32; 2]>,
    /// Each stress that was tried, and whether it found anything to change.
    #[serde(skip)]
    pub stresses: Vec<(Stress, bool)>,
    /// Of the first device.
    pub metrics: Metrics,
    #[serde(skip)]
    pub metrics_by_device: Vec<Metrics>,
    /// Why the rules saw nothing of a view, or of the widths of a sweep, which were therefore not checked at all.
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
            swept: None,
            stresses: vec![],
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

    /// Those that have metrics, in the order of `metrics_by_device`.
    pub fn views(&self) -> &[(Showing, Viewport)] {
        &self.views
    }

    /// Adds one view. A page's source is the same in all, so it is judged with the first.
    pub fn add(&mut self, showing: &Showing, sources: &Sources, capture: &Capture) -> Result<()> {
        self.add_compared(showing, sources, capture, &Comparison::default())
    }

    pub fn add_compared(
        &mut self,
        showing: &Showing,
        sources: &Sources,
        capture: &Capture,
        comparison: &Comparison,
    ) -> Result<()> {
        if showing.stress.is_some() {
            return self.add_further_view(showing, sources, capture, comparison);
        }
        let options = self.options.clone();
        with_compared_page(sources, capture, comparison, &options, |page| self.add_page(showing, page))
    }

    /// Adds a view that gets no metrics: one under a stress, or one of a fault which the devices do not show.
    pub fn add_further_view(
        &mut self,
        showing: &Showing,
        sources: &Sources,
        capture: &Capture,
        comparison: &Comparison,
    ) -> Result<()> {
        let options = self.options.clone();
        with_compared_page(sources, capture, comparison, &options, |page| self.add_news(showing, page))
    }

    /// Call it after the last view of a sweep. `unjudged` are the widths where it saw faults that no view shows.
    pub fn end_sweep(&mut self, showing: &Showing, sweep: &Sweep, mut judged: Vec<u32>, unjudged: &[u32]) {
        judged.sort_unstable();
        merge_across_widths(&mut self.findings, showing, sweep, &judged);
        self.swept = Some(sweep.range());
        self.breakpoints.extend(sweep.breakpoints());
        self.breakpoints.sort_unstable();
        self.breakpoints.dedup();

        let mut reasons = Vec::new();
        if let Some([from, to]) = sweep.unseen_gap() {
            reasons.push((from, message!("unmeasured-sweep-gap", from, to)));
        } else if sweep.has_inexact_edges() {
            reasons.push((sweep.range()[0], message!("unmeasured-sweep-edges")));
        }
        if let Some(first) = unjudged.first() {
            let widths = unjudged.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
            reasons.push((*first, message!("unmeasured-sweep-views", widths)));
        }
        for (width, why) in reasons {
            self.add_gap(Unmeasured::of_all_at(width, why));
        }
    }

    pub fn note_failed_sweep(&mut self, judged: Viewport, cause: Message) {
        let why = message!("unmeasured-sweep-failed", cause);
        self.add_gap(Unmeasured::of_all_at(judged.width, why.clone()));
        self.why_unseen.get_or_insert(message!("unseen-other-widths", why));
    }

    /// For a report beside a picture of the first view. Without a sweep, the findings of other views go too.
    pub fn keep_to_first_view(&mut self) {
        self.views.truncate(1);
        self.metrics_by_device.truncate(1);
        let Some((_, first)) = self.views.first() else { return };
        self.findings.retain(|finding| self.swept.is_some() || finding.viewport == *first);
        self.unmeasured.retain(|entry| entry.place.node.is_none() || entry.width == first.width);
        self.waived.retain(|waiver| waiver.width == first.width);
        for finding in self.findings.iter_mut().filter(|finding| finding.viewport != *first) {
            finding.others.iter_mut().chain([&mut finding.place]).for_each(|place| place.rect = None);
        }
    }

    pub fn note_stress(&mut self, stress: Stress, has_changed_page: bool) {
        match self.stresses.iter_mut().find(|(other, _)| *other == stress) {
            Some((_, has_changed)) => *has_changed |= has_changed_page,
            None => self.stresses.push((stress, has_changed_page)),
        }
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

        let doubts = self.add_findings(showing, page, outcomes);
        for entry in unmeasured::of_view(page).into_iter().chain(doubts) {
            self.add_gap(entry);
        }
        self.why_unseen = self.why_unseen.take().or_else(|| page.why_unseen());
        self.views.push((showing.clone(), page.viewport));
    }

    /// Of a further view of a page, which would repeat most of what is unmeasured and waived.
    fn add_news(&mut self, showing: &Showing, page: &Page) {
        let mut outcomes = judge_view(Rule::all().filter(|rule| rule.reads == Reads::Page), page);
        for waivers in outcomes.iter_mut().map(|outcome| &mut outcome.faults.waivers) {
            waivers.retain(|new| self.waived.iter().all(|old| (old.rule, &old.source) != (new.rule, &new.source)));
        }
        for entry in self.add_findings(showing, page, outcomes) {
            if self.unmeasured.iter().all(|other| (other.rule, &other.why) != (entry.rule, &entry.why)) {
                self.unmeasured.push(entry);
            }
        }
    }

    fn add_gap(&mut self, entry: Unmeasured) {
        if !self.unmeasured.iter().any(|other| entry.repeats(other)) {
            self.unmeasured.push(entry);
        }
    }

    /// Returns the faults that the rules are not sure of.
    fn add_findings(&mut self, showing: &Showing, page: &Page, outcomes: Vec<Outcome>) -> Vec<Unmeasured> {
        let mut findings = Vec::new();
        let mut gaps = Vec::new();
        for Outcome { rule, faults, doubted } in outcomes {
            gaps.extend(unmeasured::entries(rule.id, doubted, page));
            let is_told = |waiver: &Waived| {
                rule.reads != Reads::Page
                    && self.waived.iter().any(|other| (other.rule, &other.source) == (rule.id, &waiver.source))
            };
            let waivers: Vec<_> = faults.waivers.into_iter().filter(|waiver| !is_told(waiver)).collect();
            self.waived.extend(waivers);
            let of_rule = finding::group(rule, faults.kept, page, showing);
            findings.extend(
                of_rule.into_iter().filter(|finding| !self.has_told(finding, rule) && !self.has_swept(finding)),
            );
        }
        finding::settle_ids(&mut findings, &self.findings);
        self.findings.extend(findings);
        self.findings.sort_by_key(|finding| finding.severity);
        gaps
    }

    /// Whether a sweep of another state or scheme has found the same elements faulty at this width.
    fn has_swept(&self, finding: &Finding) -> bool {
        let is_same = |other: &Finding| {
            (other.rule, &other.showing.page, other.showing.stress)
                == (finding.rule, &finding.showing.page, finding.showing.stress)
                && other.showing != finding.showing
                && other.holds_at(finding.viewport.width)
                && !finding.severity.is_worse_than(other.severity)
                // Another scheme has other colours, and the same boxes.
                && (finding.group == Group::Layout || other.message == finding.message)
                && finding.elements.iter().all(|element| other.elements.contains(element))
        };
        self.swept.is_some() && !finding.elements.is_empty() && self.findings.iter().any(is_same)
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
            has_same_place && has_all_places && other.showing.stress == finding.showing.stress
        })
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }
}

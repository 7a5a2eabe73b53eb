//! A whole audit of a page, in each of its states and schemes. Fixes are chosen from one, and confirmed by the next.

use crate::{Auditor, JudgedPage, Subject, ViewInput, Widths};
use audit::{ElementKey, ElementKeys, Finding, Options, Severity};
use ports::{Code, Error, Result};
use protocol::Scheme;
use render::{OpenPage, Renderer, Scenario};

#[derive(Clone)]
pub(super) struct Sighted {
    pub finding: Finding,
    /// The position of its view among those of the survey.
    pub view: usize,
    pub is_swept: bool,
    /// From its first element up to the root.
    pub lineage: Vec<ElementKey>,
    pub is_on_canvas: bool,
}

pub(super) struct Survey<'r, 'a> {
    pub views: Vec<OpenPage<'r, 'a>>,
    /// Errors and warnings, the worst first.
    pub findings: Vec<Sighted>,
}

impl Sighted {
    fn of(finding: Finding, pages: &[JudgedPage]) -> Option<Self> {
        let view = pages.iter().position(|page| page.showing == finding.showing)?;
        let page = &pages[view];
        let measured = &page.views[page.view_of(&finding)?].capture.measured;
        let keys = ElementKeys::of(measured);
        let lineage = std::iter::successors(finding.place.node, |node| measured.nodes[*node].parent);
        Some(Self {
            view,
            is_swept: page.known_harm.is_some(),
            lineage: lineage.map(|node| keys.get(node)).collect(),
            is_on_canvas: !finding.nodes.is_empty()
                && finding.nodes.iter().all(|node| measured.nodes[*node].is_chart_label()),
            finding,
        })
    }

    /// Whether the two tell of one fault, perhaps at other widths.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.finding, &other.finding);
        // A chart chooses its labels anew for each size, so only its canvas stays the same.
        let is_same_chart = self.is_on_canvas && other.is_on_canvas && own.place.selector == theirs.place.selector;
        let is_same_passage = own.elements.is_empty() && own.id == theirs.id;
        own.rule == theirs.rule
            && (is_same_chart
                || is_same_passage
                || own.elements.iter().any(|element| theirs.elements.contains(element)))
    }

    /// Whether it is new, or louder than it was.
    pub fn is_worse_than(&self, earlier: &[Self]) -> bool {
        earlier
            .iter()
            .filter(|other| other.is_same_as(self))
            .all(|other| self.finding.severity < other.finding.severity)
    }
}

impl<'r, 'a> Survey<'r, 'a> {
    pub async fn of(
        renderer: &'r Renderer<'a>,
        subject: &Subject,
        options: &Options,
        has_dark_scheme: bool,
    ) -> Result<Self> {
        let swept = ViewInput::default().widths(subject)?;
        let devices = Widths::only(swept.viewports.clone());
        let mut auditor = Auditor::new(renderer, options.clone());
        let mut pages = Vec::new();
        for scenario in subject.every_scenario(&Scenario::plain(swept.viewports[0]), has_dark_scheme) {
            // The dark scheme has other colours, and the same boxes.
            let widths = if scenario.scheme == Some(Scheme::Dark) { &devices } else { &swept };
            match auditor.judge(&subject.target, &scenario, widths).await {
                Err(error) if error.code == Code::InvalidArgument && scenario.state.is_some() => {}
                page => pages.push(page?),
            }
        }
        if let Some(message) = auditor.audit.why_unseen {
            return Err(Error { code: Code::Unavailable, message });
        }
        let findings = auditor.audit.findings.into_iter().filter(|finding| finding.severity != Severity::Note);
        let findings = findings.filter_map(|finding| Sighted::of(finding, &pages)).collect();
        Ok(Self { views: pages.into_iter().map(|page| page.open).collect(), findings })
    }
}

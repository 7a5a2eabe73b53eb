use crate::screenshots::close_up;
use audit::{Finding, Group, KnownHarm, Severity, Showing};
use layout::{Layout, Sources};
use ports::{Message, Result};
use protocol::{Capture, Viewport};
use render::{OpenPage, Session};

/// A close-up of a higher element would not help.
const MAX_CLOSE_UP_HEIGHT: f64 = 600.0;
const MAX_CLOSE_UPS: usize = 4;

pub struct JudgedView {
    pub capture: Capture,
}

impl JudgedView {
    pub(crate) async fn of(page: &mut OpenPage<'_, '_>, viewport: Viewport, sources: &Sources<'_>) -> Result<Self> {
        Ok(Self { capture: page.at(viewport).await?.capture(sources).await? })
    }
}

/// A page that has been audited in one scenario, and is still open.
pub struct JudgedPage<'r, 'a> {
    pub open: OpenPage<'r, 'a>,
    pub showing: Showing,
    /// Those that were asked for, and then those that a sweep added.
    pub views: Vec<JudgedView>,
    /// What a reader must know about the visit.
    pub caveats: String,
    /// Those among the caveats that make the audit of an app incomplete.
    pub gaps: Vec<Message>,
    /// Known after a sweep.
    pub(crate) known_harm: Option<KnownHarm>,
}

impl<'r, 'a> JudgedPage<'r, 'a> {
    pub(crate) fn new(open: OpenPage<'r, 'a>) -> Self {
        let scenario = &open.scenario;
        let state = scenario.state_id().map(str::to_owned);
        let showing = Showing { page: open.target.name(), scheme: scenario.scheme, state, stress: scenario.stress };
        Self { open, showing, views: vec![], caveats: String::new(), gaps: vec![], known_harm: None }
    }

    pub fn viewports(&self) -> Vec<Viewport> {
        self.views.iter().map(|view| view.capture.viewport).collect()
    }

    /// The position of the view that it was found in.
    pub(crate) fn view_of(&self, finding: &Finding) -> Option<usize> {
        if finding.showing != self.showing {
            return None;
        }
        self.views.iter().position(|view| view.capture.viewport == finding.viewport)
    }

    /// Nothing if the element cannot be brought into sight, or is too large for a close-up to help.
    async fn close_up_of(&mut self, finding: &Finding) -> Result<Option<Vec<u8>>> {
        let (Some(view), Some(node)) = (self.view_of(finding), finding.place.node) else { return Ok(None) };
        let capture = &self.views[view].capture;
        let layout = Layout::new(&capture.measured, capture.viewport.device())?;
        let session = self.open.at(capture.viewport).await?;
        let mut in_sight = layout.in_picture(layout.rect(node).grown(1.0).within(layout.facts[node].own.window));
        if layout.facts[node].scroller.is_some() {
            in_sight = session.tab.scroll_to(&finding.place.selector).await?.unwrap_or(in_sight);
        }
        let in_sight = in_sight.within(session.page_area());
        if in_sight.area() <= 0.0 || in_sight.h > MAX_CLOSE_UP_HEIGHT {
            return Ok(None);
        }
        Ok(Some(session.tab.screenshot(close_up(in_sight, session.page_area())).await?))
    }

    /// Adds a PNG of each of its worst faults of layout, with a name that says what it shows.
    pub async fn add_close_ups(&mut self, findings: &[Finding], close_ups: &mut Vec<(String, Vec<u8>)>) -> Result<()> {
        let is_worth_one = |finding: &&Finding| finding.group == Group::Layout && finding.severity != Severity::Note;
        for finding in findings.iter().filter(is_worth_one) {
            let name = format!("{} at {}", finding.rule, finding.place.source);
            if close_ups.len() < MAX_CLOSE_UPS
                && close_ups.iter().all(|(other, _)| *other != name)
                && let Some(png) = self.close_up_of(finding).await?
            {
                close_ups.push((name, png));
            }
        }
        Ok(())
    }

    /// Lays one of its views out for a picture of all of it, and moves its findings to where they are in that picture.
    pub async fn unroll_with(&mut self, viewport: Viewport, findings: &mut [Finding]) -> Result<&Session<'a>> {
        let is_own = |finding: &Finding| finding.showing == self.showing && finding.viewport == viewport;
        let session = self.open.at(viewport).await?;
        session.unroll().await?;
        let view = self.views.iter().find(|view| view.capture.viewport == viewport);
        let Some(JudgedView { capture }) = view.filter(|_| findings.iter().any(is_own)) else { return Ok(session) };
        let unrolled = session.tab.measure().await?;
        let has_same_nodes = unrolled.nodes.len() == capture.measured.nodes.len();
        let layout = Layout::new(if has_same_nodes { &unrolled } else { &capture.measured }, viewport.device())?;
        for finding in findings.iter_mut().filter(|finding| is_own(finding)) {
            for place in finding.others.iter_mut().chain([&mut finding.place]) {
                // What is still scrolled out of sight is not in the picture, and gets no mark.
                let in_picture = place.node.map(|node| layout.rect(node).within(layout.facts[node].own.window));
                place.rect = in_picture.filter(|rect| rect.area() > 0.0).map(|rect| layout.in_picture(rect));
            }
        }
        Ok(session)
    }
}

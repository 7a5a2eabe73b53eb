use crate::screenshots::close_up;
use audit::{Finding, Group, Severity, Showing};
use layout::Layout;
use ports::Result;
use protocol::Capture;
use render::Session;

/// A close-up of a higher element would not help.
const MAX_CLOSE_UP_HEIGHT: f64 = 600.0;
const MAX_CLOSE_UPS: usize = 4;

/// A view that has been audited, and is still open.
pub struct JudgedView<'a> {
    pub session: Session<'a>,
    pub capture: Capture,
    pub showing: Showing,
}

impl JudgedView<'_> {
    pub fn has(&self, finding: &Finding) -> bool {
        finding.showing == self.showing && finding.viewport == self.capture.viewport
    }

    /// Nothing if the element is scrolled out of sight, or too large for a close-up to help.
    async fn close_up_of(&self, finding: &Finding) -> Result<Option<Vec<u8>>> {
        let Some(node) = finding.place.node else { return Ok(None) };
        let layout = Layout::new(&self.capture.measured, self.capture.viewport.device())?;
        let in_sight = layout.rect(node).grown(1.0).within(layout.facts[node].own.window);
        if in_sight.area() <= 0.0 || in_sight.h > MAX_CLOSE_UP_HEIGHT {
            return Ok(None);
        }
        Ok(Some(self.session.tab.screenshot(close_up(layout.in_picture(in_sight), self.session.page_area())).await?))
    }

    /// Lays the page out for a picture of all of it, and moves its findings to where they are in that picture.
    pub async fn unroll_with(&mut self, findings: &mut [Finding]) -> Result<()> {
        self.session.unroll().await?;
        if !findings.iter().any(|finding| self.has(finding)) {
            return Ok(());
        }
        let unrolled = self.session.tab.measure().await?;
        let has_same_nodes = unrolled.nodes.len() == self.capture.measured.nodes.len();
        let measured = if has_same_nodes { &unrolled } else { &self.capture.measured };
        let layout = Layout::new(measured, self.capture.viewport.device())?;
        for finding in findings.iter_mut().filter(|finding| self.has(finding)) {
            for place in finding.others.iter_mut().chain([&mut finding.place]) {
                // What is still scrolled out of sight is not in the picture, and gets no mark.
                let in_picture = place.node.map(|node| layout.rect(node).within(layout.facts[node].own.window));
                place.rect = in_picture.filter(|rect| rect.area() > 0.0).map(|rect| layout.in_picture(rect));
            }
        }
        Ok(())
    }
}

/// Adds a PNG of each of the worst faults of layout in these views, with a name that says what it shows.
pub async fn add_close_ups(
    views: &[JudgedView<'_>],
    findings: &[Finding],
    close_ups: &mut Vec<(String, Vec<u8>)>,
) -> Result<()> {
    for finding in
        findings.iter().filter(|finding| finding.group == Group::Layout && finding.severity != Severity::Note)
    {
        let name = format!("{} at {}", finding.rule, finding.place.source);
        if close_ups.len() < MAX_CLOSE_UPS
            && close_ups.iter().all(|(other, _)| *other != name)
            && let Some(view) = views.iter().find(|view| view.has(finding))
            && let Some(png) = view.close_up_of(finding).await?
        {
            close_ups.push((name, png));
        }
    }
    Ok(())
}

//! Audits many pages, some at a time. One that fails does not stop the others.

use crate::{
    config::Config,
    disk::Disk,
    palate_checks::PalateChecks,
    site::PagesAround,
    targets::{OpenedPage, PageAddress},
};
use audit::{Audit, Finding, Options};
use checking::{Auditor, JudgedPage, ViewInput, Widths};
use futures_util::{StreamExt, stream};
use ports::{Code, Message, Result, Shot, message};
use protocol::{Rect, Stress, Viewport};
use render::{Renderer, Scenario};
use reports::{Baseline, PageReport, ViewPicture};
use studio::Call;

/// A page spends much of its time waiting for its own timers, so a few are open at once.
const PAGES_AT_ONCE: usize = 4;
/// A report's picture stops here. Findings below it are listed without a mark.
const MAX_REPORT_PICTURE_HEIGHT: f64 = 12_000.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pictures {
    None,
    /// Of each view, for a report.
    WholePages,
    /// Of the worst faults, for a model.
    CloseUps,
}

pub(crate) struct AuditPlan<'a> {
    pub call: &'a Call<'a>,
    pub disk: &'a Disk<'a>,
    pub config: &'a Config,
    pub view: &'a ViewInput,
    /// They outrank a design's own device, which outranks the config's widths.
    pub named_viewports: Vec<Viewport>,
    /// Every state and scheme.
    pub all: bool,
    pub stresses: Vec<Stress>,
    pub rule: Option<&'a str>,
    pub tries_fixes: bool,
    pub palate: Option<PalateChecks>,
    /// What this has is neither told nor pictured.
    pub left_out: Option<&'a Baseline>,
    pub pictures: Pictures,
}

#[derive(Default)]
pub(crate) struct AuditedPage {
    pub name: String,
    /// Its paths are from the working folder.
    pub audit: Audit,
    /// The findings that were left out of it.
    pub known: Vec<Finding>,
    /// Why it was not audited, or not in every view.
    pub errors: Vec<Message>,
    /// Each one's name and PNG.
    pub close_ups: Vec<(String, Vec<u8>)>,
    texts: Vec<(String, String)>,
    pictures: Vec<ViewPicture>,
}

impl AuditedPage {
    pub fn was_opened(&self) -> bool {
        !self.audit.views().is_empty()
    }

    pub fn into_report(self) -> PageReport {
        let mut viewports = Vec::new();
        for (_, viewport) in self.audit.views() {
            if !viewports.contains(viewport) {
                viewports.push(*viewport);
            }
        }
        let error = if self.errors.is_empty() { None } else { Some(Message::join(self.errors)) };
        PageReport {
            error,
            viewports,
            known: self.known.into_iter().map(Into::into).collect(),
            texts: self.texts,
            pictures: self.pictures,
            ..PageReport::of(self.name, self.audit)
        }
    }

    /// Its files were named from the top of their own site.
    fn rename_files(&mut self, opened: &OpenedPage, disk: &Disk) {
        let rename = |file: &str| opened.shown_path(disk, file);
        self.audit.rename_files(rename);
        for picture in &mut self.pictures {
            picture.showing.page = rename(&picture.showing.page);
        }
        self.texts = opened.texts(disk);
    }
}

async fn whole_picture(page: &mut JudgedPage<'_, '_>, viewport: Viewport, audit: &mut Audit) -> Result<ViewPicture> {
    let showing = page.showing.clone();
    let (session, area) = if page.open.scenario.shows_dialog() {
        let session = &*page.open.at(viewport).await?;
        (session, session.settled.viewport)
    } else {
        let session = page.unroll_with(viewport, &mut audit.findings).await?;
        (session, session.page_area())
    };
    let area = Rect { h: area.h.min(MAX_REPORT_PICTURE_HEIGHT), ..area };
    let jpeg = session.tab.screenshot(Shot { as_jpeg: true, ..Shot::of(area) }).await?;
    Ok(ViewPicture { showing, viewport, area, jpeg })
}

impl AuditPlan<'_> {
    /// Fails for arguments that no page could be audited with.
    pub fn check(&self) -> Result<()> {
        if self.all && self.view.changes_page() {
            ports::bail!(InvalidArgument, "auditing-all-takes-no-view");
        }
        self.rule.map(Auditor::check_rule_name).transpose()?;
        self.view.viewports(&[protocol::Device::Desktop.into()]).map(drop)
    }

    /// In the order of `pages`.
    pub async fn run(&self, pages: &[PageAddress]) -> Result<Vec<AuditedPage>> {
        self.check()?;
        let renderer = &self.call.renderer()?;
        let numbered = async |(position, page)| (position, self.audit(renderer, page).await);
        let mut audits = stream::iter(pages.iter().enumerate()).map(numbered).buffer_unordered(PAGES_AT_ONCE);
        let mut done = Vec::new();
        self.call.harness.report_progress(0, pages.len());
        while let Some(audited) = audits.next().await {
            self.call.harness.check_cancelled()?;
            done.push(audited);
            self.call.harness.report_progress(done.len(), pages.len());
        }
        done.sort_by_key(|(position, _)| *position);
        Ok(done.into_iter().map(|(_, audited)| audited).collect())
    }

    fn leaves_out(&self, page: &str, finding: &Finding) -> bool {
        self.left_out.is_some_and(|baseline| baseline.knows(page, finding))
    }

    async fn audit(&self, renderer: &Renderer<'_>, address: &PageAddress) -> AuditedPage {
        let mut page = AuditedPage { name: address.name(self.disk), ..AuditedPage::default() };
        let opened = match address.open(self.call, self.disk, renderer).await {
            Ok(opened) => opened,
            Err(error) => return AuditedPage { errors: vec![error.message], ..page },
        };
        let options = Options { is_design: opened.subject.is_design, ..self.config.options.clone() };
        let site = PagesAround { call: self.call, disk: self.disk, address, opened: &opened };
        let mut auditor = Auditor::new(renderer, options).only(self.rule).with_interactions(self.all);
        if let Err(error) = self.audit_scenarios(&site, &mut auditor, &mut page).await {
            page.errors.push(error.message);
        }
        page.audit = auditor.audit;
        page.errors.extend(page.audit.why_unseen.clone());
        if let Some(palate) = self.palate.as_ref().filter(|_| self.rule.is_none()) {
            palate.add_to(&mut page.audit);
        }
        page.rename_files(&opened, self.disk);
        page.known = page.audit.findings.extract_if(.., |finding| self.leaves_out(&page.name, finding)).collect();
        page
    }

    async fn audit_scenarios(
        &self,
        site: &PagesAround<'_>,
        auditor: &mut Auditor<'_, '_>,
        page: &mut AuditedPage,
    ) -> Result<()> {
        let opened = site.opened;
        let subject = &opened.subject;
        let widths = if !self.named_viewports.is_empty() {
            Widths::only(self.view.viewports(&self.named_viewports)?)
        } else if subject.device.is_some() || self.config.viewports.is_empty() {
            self.view.widths(subject)?
        } else {
            Widths::only(self.view.viewports(&self.config.viewports)?)
        };
        let first = self.view.scenario(subject, widths.viewports[0])?;
        let scenarios = if self.all { subject.every_scenario(&first, opened.has_dark_scheme) } else { vec![first] };
        for (position, scenario) in scenarios.iter().enumerate() {
            match self.add(site, scenario, &widths, auditor, page).await {
                // One state that cannot be shown should not hide what the others show.
                Err(error) if position > 0 && error.code != Code::Cancelled => {
                    let subject = format!("{}{}", page.name, scenario.suffix());
                    page.errors.push(message!("subject-and-cause", subject, cause = error.message));
                }
                result => result?,
            }
        }
        Ok(())
    }

    async fn add(
        &self,
        site: &PagesAround<'_>,
        scenario: &Scenario,
        widths: &Widths,
        auditor: &mut Auditor<'_, '_>,
        page: &mut AuditedPage,
    ) -> Result<()> {
        let mut plain = auditor.judge(&site.opened.subject.target, scenario, widths).await?;
        if site.opened.root.is_none() {
            page.errors.extend(Vec::from_iter(plain.gaps.iter().filter(|gap| !page.errors.contains(gap)).cloned()));
        }
        if self.tries_fixes {
            auditor.try_fixes(&mut plain, &site.opened.subject, site).await?;
        }
        self.add_pictures(&mut plain, widths, &mut auditor.audit, page).await?;
        for stress in &self.stresses {
            if let Some(mut stressed) = auditor.judge_under(*stress, &plain, widths).await? {
                self.add_pictures(&mut stressed, widths, &mut auditor.audit, page).await?;
            }
        }
        Ok(())
    }

    async fn add_pictures(
        &self,
        judged: &mut JudgedPage<'_, '_>,
        widths: &Widths,
        audit: &mut Audit,
        page: &mut AuditedPage,
    ) -> Result<()> {
        match self.pictures {
            Pictures::None => {}
            Pictures::CloseUps => {
                let told = audit.findings.iter().filter(|finding| !self.leaves_out(&page.name, finding));
                judged.add_close_ups(&Vec::from_iter(told.cloned()), &mut page.close_ups).await?;
            }
            Pictures::WholePages => {
                for viewport in judged.viewports() {
                    let is_asked_for = judged.showing.stress.is_none() && widths.viewports.contains(&viewport);
                    let shows = |finding: &Finding| finding.showing == judged.showing && finding.viewport == viewport;
                    if is_asked_for || audit.findings.iter().any(shows) {
                        page.pictures.push(whole_picture(judged, viewport, audit).await?);
                    }
                }
            }
        }
        Ok(())
    }
}

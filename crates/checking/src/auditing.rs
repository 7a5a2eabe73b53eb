//! Opens a page at each width, and holds its captures against the rules.

use crate::{
    JudgedPage, JudgedView, Subject, Widths,
    fixes::{Site, offer_fixes},
    sweeping::{Sampler, Scout},
};
use audit::{Audit, Comparison, KnownHarm, OldHarm, Options, QueryLimits, Rule, Sample, Sweep};
use layout::{Cascade, Sources};
use ports::{Code, Error, Result, bail, quote};
use protocol::{Stress, Viewport};
use render::{OpenPage, Renderer, Scenario, Target};

/// A sweep adds at most this many views to those of the devices. The widths of any more are named as unmeasured.
const MAX_VIEWS_OF_SWEEP: usize = 10;

/// One audit, which may cover many pages and scenarios.
pub struct Auditor<'r, 'a> {
    renderer: &'r Renderer<'a>,
    /// The one rule or group that is reported.
    rule: Option<String>,
    /// Whether the views that are asked for are also judged under the pointer, and with the keyboard's focus.
    tries_interactions: bool,
    pub audit: Audit,
}

impl<'r, 'a> Auditor<'r, 'a> {
    pub fn new(renderer: &'r Renderer<'a>, options: Options) -> Self {
        Self { renderer, audit: Audit::new(options), rule: None, tries_interactions: false }
    }

    /// With the rules as they are declared.
    pub fn usual(renderer: &'r Renderer<'a>, is_design: bool) -> Self {
        Self::new(renderer, Options { is_design, ..Options::default() })
    }

    pub fn check_rule_name(name: &str) -> Result<()> {
        if Rule::all().all(|rule| !is_named(rule, name)) {
            let rules: Vec<_> = Rule::all().map(|rule| rule.id).collect();
            bail!(InvalidArgument, "auditing-unknown-rule", rule = quote(name, 60), rules = rules.join(", "));
        }
        Ok(())
    }

    /// Call it before anything is judged. The name has passed [`Self::check_rule_name`].
    pub fn only(self, rule: Option<&str>) -> Self {
        let options =
            Options { asked_for: rule.and_then(Rule::find).map(|rule| rule.id), ..self.audit.options().clone() };
        Self { rule: rule.map(str::to_owned), audit: Audit::new(options), ..self }
    }

    pub fn with_interactions(self, tries_interactions: bool) -> Self {
        Self { tries_interactions, ..self }
    }

    /// One that was asked for. Interactions are judged only for contrast, which no stress reports.
    async fn main_view(
        &self,
        open: &mut OpenPage<'_, '_>,
        viewport: Viewport,
        sources: &Sources<'_>,
    ) -> Result<JudgedView> {
        if self.tries_interactions && open.scenario.stress.is_none() && is_wanted(self.rule.as_deref(), "contrast") {
            return Ok(JudgedView { capture: open.at(viewport).await?.capture_with_interactions(sources).await? });
        }
        JudgedView::of(open, viewport, sources).await
    }

    /// The page stays open, for fix trials and pictures.
    pub async fn judge(&mut self, target: &Target, scenario: &Scenario, widths: &Widths) -> Result<JudgedPage<'r, 'a>> {
        let mut page = JudgedPage::new(OpenPage::new(self.renderer, target, scenario));
        self.judge_open(&mut page, widths, None).await?;
        Ok(page)
    }

    /// Tells only the harm that `plain` does not have. Nothing if the page has nothing for this stress to change.
    pub async fn judge_under(
        &mut self,
        stress: Stress,
        plain: &JudgedPage<'r, 'a>,
        widths: &Widths,
    ) -> Result<Option<JudgedPage<'r, 'a>>> {
        let scenario = Scenario { stress: Some(stress), ..plain.open.scenario.clone() };
        let mut page = JudgedPage::new(OpenPage::new(self.renderer, &plain.open.target, &scenario));
        let has_changed = page.open.at(widths.viewports[0]).await?.stressed_things > 0;
        self.audit.note_stress(stress, has_changed);
        if !has_changed {
            return Ok(None);
        }
        let known_harm = match &plain.known_harm {
            Some(known_harm) => known_harm,
            None => &self.harm_in_views(plain)?,
        };
        self.judge_open(&mut page, widths, Some(known_harm.under(stress))).await?;
        Ok(Some(page))
    }

    fn harm_in_views(&self, page: &JudgedPage) -> Result<KnownHarm> {
        let sources = page.open.target.sources();
        let (cascade, _) = Cascade::new(&sources);
        let sample = |view: &JudgedView| {
            Sample::of(&view.capture.measured, &cascade, self.audit.options(), &Comparison::default())
        };
        page.views.iter().map(sample).collect()
    }

    async fn judge_open(
        &mut self,
        page: &mut JudgedPage<'r, 'a>,
        widths: &Widths,
        known_harm: Option<OldHarm<'_>>,
    ) -> Result<()> {
        let target = page.open.target.clone();
        let first = page.open.at(widths.viewports[0]).await?;
        (page.caveats, page.gaps) = (first.caveats(), first.gaps());
        let sources = target.sources();
        let outcome = match widths.range {
            Some(range) => match self.sweep(page, &sources, widths, range, known_harm).await {
                Err(error) if error.code != Code::Cancelled && page.views.len() == widths.viewports.len() => {
                    self.keep_views_of_failed_sweep(page, &sources, known_harm, error)
                }
                outcome => outcome,
            },
            None => self.judge_each(page, &sources, &widths.viewports, known_harm).await,
        };
        let rule = self.rule.as_deref();
        self.audit.findings.retain(|finding| is_wanted(rule, finding.rule));
        self.audit.unmeasured.retain(|entry| is_wanted(rule, entry.rule));
        outcome
    }

    /// A page may reload or hang when it is resized. What its devices showed still stands.
    fn keep_views_of_failed_sweep(
        &mut self,
        page: &JudgedPage,
        sources: &Sources,
        known_harm: Option<OldHarm<'_>>,
        error: Error,
    ) -> Result<()> {
        let comparison = known_harm.map(Comparison::with_plain_page).unwrap_or_default();
        for view in &page.views {
            self.audit.add_compared(&page.showing, sources, &view.capture, &comparison)?;
        }
        self.audit.note_failed_sweep(page.views[0].capture.viewport, error.message);
        Ok(())
    }

    /// One at a time, so that what was audited is known even if a later viewport fails.
    async fn judge_each(
        &mut self,
        page: &mut JudgedPage<'r, 'a>,
        sources: &Sources<'_>,
        viewports: &[Viewport],
        known_harm: Option<OldHarm<'_>>,
    ) -> Result<()> {
        let comparison = known_harm.map(Comparison::with_plain_page).unwrap_or_default();
        for viewport in viewports {
            let view = self.main_view(&mut page.open, *viewport, sources).await?;
            self.audit.add_compared(&page.showing, sources, &view.capture, &comparison)?;
            page.views.push(view);
        }
        Ok(())
    }

    /// The sweep only finds where to look. Each finding comes from a whole view, as a visitor would get it.
    async fn sweep(
        &mut self,
        page: &mut JudgedPage<'r, 'a>,
        sources: &Sources<'_>,
        widths: &Widths,
        range: [u32; 2],
        known_harm: Option<OldHarm<'_>>,
    ) -> Result<()> {
        let JudgedPage { open, views, showing, .. } = page;
        let first = open.at(widths.viewports[0]).await?;
        let reads_window = first.settled.reads_window;
        let queries = first.tab.queries().await?;
        for viewport in &widths.viewports {
            views.push(self.main_view(open, *viewport, sources).await?);
        }
        let breakpoints = QueryLimits::of(&queries.media).inside(range);
        let elements = views.iter().map(|view| view.capture.measured.nodes.len()).max().unwrap_or_default();
        let mut sweep = Sweep::new(range, breakpoints.clone(), elements);

        let options = self.audit.options().clone();
        let (cascade, _) = Cascade::new(sources);
        let container_limits = &QueryLimits::of(&queries.containers);
        let alone =
            Sampler { cascade: &cascade, options: &options, comparison: &Comparison::default(), container_limits };
        let can_be_visited = !open.scenario.has_clicks();
        let mut scout = Scout::new(open, widths);
        if reads_window && can_be_visited {
            scout.check_resizing(&QueryLimits::of(&queries.of_scripts).inside(range), &alone).await?;
        }

        // A view does not say how wide its containers are, so a page that has some is measured there again.
        let judged: Vec<_> = widths.viewports.iter().map(|viewport| viewport.width).collect();
        let reused = if queries.containers.is_empty() { &views[..] } else { &[] };
        let mut first_widths = sweep.first_widths();
        first_widths.extend(&judged);
        first_widths.retain(|width| reused.iter().all(|view| view.capture.viewport.width != *width));
        let glances = scout.glance_at_each(&Vec::from_iter(first_widths)).await?;
        let mut comparison = Comparison::new(breakpoints, known_harm);
        for measured in reused.iter().map(|view| &view.capture.measured).chain(glances.iter().map(|own| &own.measured))
        {
            comparison.add(measured)?;
        }
        let further = scout.glance_at_each(&comparison.wanted_widths()).await?;
        for glance in &further {
            comparison.add(&glance.measured)?;
        }

        let sampler = Sampler { comparison: &comparison, ..alone };
        for view in reused {
            sweep.add(sampler.sample(&view.capture.measured, &[])?);
        }
        for glance in glances.iter().chain(&further) {
            sweep.add(sampler.sample(&glance.measured, &glance.container_widths)?);
        }
        scout.refine(&mut sweep, &sampler, &*self.renderer.ports.clock).await?;

        for view in views.iter() {
            self.audit.add_compared(showing, sources, &view.capture, &comparison)?;
        }
        let mut wanted = sweep.widths_to_judge(&judged, |id| is_wanted(self.rule.as_deref(), id));
        let mut unjudged = wanted.split_off(wanted.len().min(MAX_VIEWS_OF_SWEEP));
        let mut more_views = Vec::new();
        for width in wanted {
            match JudgedView::of(open, widths.viewport_at(width), sources).await {
                // What is to be clicked may not be shown at this width.
                Err(error) if error.code != Code::Cancelled => unjudged.push(width),
                view => more_views.push(view?),
            }
        }
        for view in &more_views {
            self.audit.add_further_view(showing, sources, &view.capture, &comparison)?;
        }
        drop(comparison);
        views.extend(more_views);
        self.audit.end_sweep(
            showing,
            &sweep,
            views.iter().map(|view| view.capture.viewport.width).collect(),
            &unjudged,
        );
        page.known_harm = Some(sweep.into_known_harm());
        Ok(())
    }

    /// Gives its findings the fixes that do no harm, as far as there is time to try them.
    pub async fn try_fixes(&mut self, page: &mut JudgedPage<'r, 'a>, subject: &Subject, site: &dyn Site) -> Result<()> {
        let options = self.audit.options().clone();
        let findings = self.audit.findings.iter_mut().filter(|finding| finding.showing == page.showing).collect();
        offer_fixes(self.renderer, (subject, site), page, findings, &options).await
    }

    /// Sweeps the page for a report on one view, which alone has metrics, and places for its findings.
    pub async fn examine(
        &mut self,
        subject: &Subject,
        site: &dyn Site,
        scenario: &Scenario,
    ) -> Result<JudgedPage<'r, 'a>> {
        let shown = scenario.viewport;
        let mut widths = Widths::only(vec![shown]);
        let [from, to] = subject.range_of_widths();
        if (from..=to).contains(&shown.width) {
            widths.range = Some([from, to]);
        }
        if !scenario.has_clicks() {
            let is_beside = |other: &Viewport| other.width != shown.width;
            widths.viewports.extend(subject.audit_viewports().into_iter().filter(is_beside));
        }
        let mut page = self.judge(&subject.target, scenario, &widths).await?;
        self.try_fixes(&mut page, subject, site).await?;
        self.audit.keep_to_first_view();
        Ok(page)
    }
}

fn is_named(rule: &Rule, name: &str) -> bool {
    rule.id == name || rule.group.name() == name
}

/// What is unmeasured for all rules names none of them, and is always wanted.
pub(crate) fn is_wanted(asked_for: Option<&str>, id: &str) -> bool {
    asked_for.zip(Rule::find(id)).is_none_or(|(name, rule)| is_named(rule, name))
}

pub async fn audit_without_fixes(
    renderer: &Renderer<'_>,
    subject: &Subject,
    scenario: &Scenario,
    widths: &Widths,
) -> Result<Audit> {
    let mut auditor = Auditor::usual(renderer, subject.is_design);
    auditor.judge(&subject.target, scenario, widths).await?;
    Ok(auditor.audit)
}

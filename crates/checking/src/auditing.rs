//! Opens a page in each scenario, and holds its capture against the rules.

use crate::{JudgedView, Subject, fix_trials::try_fixes};
use audit::{Audit, Options, Rule, Showing};
use ports::{Error, Result, bail, message, quote};
use render::{Renderer, Scenario, Target};

/// One audit, which may cover many pages and scenarios.
pub struct Auditor<'r, 'a> {
    renderer: &'r Renderer<'a>,
    /// The one rule or group that is reported.
    rule: Option<String>,
    pub audit: Audit,
}

impl<'r, 'a> Auditor<'r, 'a> {
    pub fn new(renderer: &'r Renderer<'a>, options: Options) -> Self {
        Self { renderer, audit: Audit::new(options), rule: None }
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
        Self { rule: rule.map(str::to_owned), ..Self::new(self.renderer, options) }
    }

    /// The one loop over scenarios. The views stay open, for fix trials and pictures.
    pub async fn judge(&mut self, target: &Target, scenarios: &[Scenario]) -> Result<Vec<JudgedView<'a>>> {
        let sources = target.sources();
        let mut views = Vec::new();
        for scenario in scenarios {
            let device = scenario.viewport.label();
            let in_viewport = |error: Error| error.explained(|cause| message!("rendering-on", device, cause));
            let session = target.open(self.renderer, scenario).await.map_err(in_viewport)?;
            let capture = session.capture(&sources).await?;
            let state = scenario.state_id().map(str::to_owned);
            let showing = Showing { page: target.name(), scheme: scenario.scheme, state, stress: None };
            self.audit.add(&showing, &sources, &capture)?;
            views.push(JudgedView { session, capture, showing });
        }
        if let Some(name) = &self.rule {
            // What is unmeasured for all rules names none of them.
            let is_wanted = |id: &str| Rule::find(id).is_none_or(|rule| is_named(rule, name));
            self.audit.findings.retain(|finding| is_wanted(finding.rule));
            self.audit.unmeasured.retain(|entry| is_wanted(entry.rule));
        }
        Ok(views)
    }

    /// `views` show one page in one state and scheme. A fix is offered only if it does no harm in any of them.
    pub async fn try_fixes(&mut self, target: &Target, views: &[JudgedView<'_>]) -> Result<()> {
        let Target::Files(page) = target else { return Ok(()) };
        let options = self.audit.options().clone();
        let findings = self.audit.findings.iter_mut().filter(|finding| views.iter().any(|view| view.has(finding)));
        try_fixes(page, views, findings.collect(), &options).await
    }

    /// Reports on one scenario. One click applies a fix, so it must do no harm on the page's other devices either.
    pub async fn examine(&mut self, subject: &Subject, scenario: &Scenario) -> Result<JudgedView<'a>> {
        let mut views = self.judge(&subject.target, std::slice::from_ref(scenario)).await?;
        if self.audit.findings.iter().any(|finding| !finding.candidates.is_empty()) {
            let mut others = subject.audit_viewports();
            others.retain(|other| *other != scenario.viewport);
            let mut unreported = Self::new(self.renderer, self.audit.options().clone());
            views.extend(unreported.judge(&subject.target, &scenario.in_each(&others)).await.unwrap_or_default());
            self.try_fixes(&subject.target, &views).await?;
        }
        Ok(views.swap_remove(0))
    }
}

fn is_named(rule: &Rule, name: &str) -> bool {
    rule.id == name || rule.group.name() == name
}

pub async fn audit_without_fixes(renderer: &Renderer<'_>, subject: &Subject, scenarios: &[Scenario]) -> Result<Audit> {
    let mut auditor = Auditor::usual(renderer, subject.is_design);
    auditor.judge(&subject.target, scenarios).await?;
    Ok(auditor.audit)
}

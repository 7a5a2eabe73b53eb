//! The audit, for the model and for the Review tab.

use crate::{
    Call,
    pages::{catalogue::read_pages, design_page::read_page, found::has_dark_scheme},
    review::{
        coverage::{Audited, UncheckedView, tell_unchecked, unchecked_views},
        screenshots::keep_screenshot,
        site::DesignSite,
        view::View,
        vision::attach_all,
    },
};
use audit::Audit;
use checking::{Auditor, Subject, Widths, parse_stresses};
use page::media::data_url;
use ports::{Actor, Code, Reply, Result, Shot, bail, bullets, excerpt};
use protocol::Stress;
use render::Scenario;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use workspace::Contents;

/// With `all`. The rest are named as not audited.
const MAX_VIEWS: usize = 100;
const MAX_FAILURES_NAMED: usize = 3;

#[derive(Deserialize, JsonSchema)]
pub struct AuditInput {
    #[serde(flatten)]
    pub view: View,
    #[serde(default)]
    all: bool,
    rule: Option<String>,
    fixes: Option<bool>,
    stress: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AuditResult {
    #[serde(flatten)]
    pub audit: Audit,
    /// The pages, states and schemes that have not been audited since they changed.
    not_audited: Vec<UncheckedView>,
    /// The harness's references to the close-ups that go to the model.
    attachments: Vec<Value>,
}

/// More to say of an audit, within the same room.
pub type Remarks<'a> = &'a dyn Fn(&Audit) -> String;

/// One call of `audit`, which may cover many views.
struct Run<'a> {
    input: &'a AuditInput,
    auditor: Auditor<'a, 'a>,
    contents: Option<&'a Contents<'a>>,
    stresses: Vec<Stress>,
    audited: Audited,
    /// What each shows, and its PNG. Absent for a caller that takes no pictures.
    close_ups: Option<Vec<(String, Vec<u8>)>>,
}

impl Run<'_> {
    /// Returns what a reader must know about the visit.
    async fn add(&mut self, subject: &Subject, scenario: &Scenario, widths: &Widths) -> Result<String> {
        let mut page = self.auditor.judge(&subject.target, scenario, widths).await?;
        if let (None, Some(contents)) = (&self.input.rule, self.contents) {
            self.audited.add(contents, &subject.target, &scenario.in_each(&widths.viewports));
        }
        if self.input.fixes != Some(false) {
            self.auditor.try_fixes(&mut page, subject, &DesignSite(self.contents)).await?;
        }
        if let Some(close_ups) = &mut self.close_ups {
            page.add_close_ups(&self.auditor.audit.findings, close_ups).await?;
        }
        for stress in &self.stresses {
            let stressed = self.auditor.judge_under(*stress, &page, widths).await?;
            if let Some((mut stressed, close_ups)) = stressed.zip(self.close_ups.as_mut()) {
                stressed.add_close_ups(&self.auditor.audit.findings, close_ups).await?;
            }
        }
        Ok(page.caveats)
    }

    /// Returns what to say of the views that could not be shown.
    async fn add_all(&mut self, call: &Call<'_>, contents: &Contents<'_>) -> Result<String> {
        let pages = read_pages(contents)?.all;
        let has_dark = has_dark_scheme(contents)?;
        let shown = &self.input.view.shown;
        let mut count = 0;
        let mut failures = Vec::new();
        for (done, page) in pages.iter().enumerate() {
            call.harness.report_progress(done, pages.len());
            let subject = read_page(contents, Some(page.path.as_str()))?.subject;
            let widths = shown.widths(&subject)?;
            let scenarios = subject.every_scenario(&shown.scenario(&subject, widths.viewports[0])?, has_dark);
            for scenario in scenarios.into_iter().take(MAX_VIEWS - count) {
                count += 1;
                match self.add(&subject, &scenario, &widths).await {
                    // One state whose click matches nothing should not hide what the others show.
                    Err(error) if error.code == Code::InvalidArgument => {
                        failures.push(excerpt(&format!("{}{}: {}", page.id, scenario.suffix(), error.message), 200))
                    }
                    result => drop(result?),
                }
            }
        }
        if failures.is_empty() {
            return Ok(String::new());
        }
        Ok(format!("\nNot shown, so not checked:{}", bullets(failures.into_iter(), MAX_FAILURES_NAMED)))
    }
}

pub async fn audit(call: &Call<'_>, input: AuditInput, remarks: Remarks<'_>) -> Result<Reply<AuditResult>> {
    let view = &input.view;
    input.rule.as_deref().map(Auditor::check_rule_name).transpose()?;
    if input.all && (view.page_id.is_some() || view.shown.changes_page()) {
        bail!(InvalidArgument, "auditing-all-takes-no-view");
    }
    let design = view.design(call)?;
    let contents = view.contents(design.as_ref())?;
    let renderer = call.renderer()?;
    let takes_pictures = call.caller.actor == Actor::Agent && call.model.vision_support().await?.supported;
    let mut run = Run {
        input: &input,
        auditor: Auditor::usual(&renderer, design.is_some()).only(input.rule.as_deref()).with_interactions(input.all),
        contents: contents.as_ref(),
        stresses: parse_stresses(input.stress.as_deref())?,
        audited: Audited::default(),
        close_ups: takes_pictures.then(Vec::new),
    };
    let (mut name, mut extra) = if input.all {
        let Some((design, contents)) = design.as_ref().zip(contents.as_ref()) else {
            bail!(InvalidArgument, "seeing-url-is-one-page")
        };
        (format!("every page, state and scheme of {}", design.slug), run.add_all(call, contents).await?)
    } else {
        let subject = view.subject(call, contents.as_ref()).await?;
        let widths = view.shown.widths(&subject)?;
        let scenario = view.shown.scenario(&subject, widths.viewports[0])?;
        (view.page_name(&subject) + &scenario.suffix(), run.add(&subject, &scenario, &widths).await?)
    };
    let Run { auditor: Auditor { audit, .. }, audited, close_ups, .. } = run;
    let mut not_audited = vec![];
    if let (Some(design), Some(contents), None) = (&design, &contents, &view.variant) {
        audited.save(design)?;
        not_audited = unchecked_views(design, contents)?;
    }
    match &input.rule {
        Some(rule) => name += &format!(", for {rule} only,"),
        None => extra += &(remarks(&audit) + &tell_unchecked(&not_audited)),
    }
    let (names, pictures): (Vec<_>, Vec<_>) =
        close_ups.into_iter().flatten().map(|(name, png)| (name, data_url("image/png", &png))).unzip();
    if !names.is_empty() {
        extra += &format!("\nThe close-ups show, in order: {}.", names.join(", "));
    }
    let text = audit::summary(&audit, &name, &extra, input.rule.is_some());
    Ok(Reply::new(text, AuditResult { audit, not_audited, attachments: attach_all(call, &pictures).await? }))
}

#[derive(Serialize, JsonSchema)]
pub struct Examined {
    /// Its path in the design, or an app's address.
    page: String,
    /// The file's name, for `capture`.
    capture: String,
    width: f64,
    height: f64,
    pub audit: Audit,
}

/// The findings of every width. Those of the width in the picture have their places in it.
pub async fn examine(call: &Call<'_>, view: View) -> Result<Reply<Examined>> {
    let design = view.design(call)?;
    let contents = view.contents(design.as_ref())?;
    let subject = view.subject(call, contents.as_ref()).await?;
    let renderer = call.renderer()?;
    let mut auditor = Auditor::usual(&renderer, subject.is_design);
    let scenario = view.shown.scenario(&subject, subject.main_viewport())?;
    let mut judged = auditor.examine(&subject, &DesignSite(contents.as_ref()), &scenario).await?;
    let mut audit = auditor.audit;
    let session = judged.unroll_with(scenario.viewport, &mut audit.findings).await?;
    let area = session.page_area();
    let png = session.tab.screenshot(Shot::of(area)).await?;
    let capture = keep_screenshot(call, design.as_ref(), &png)?.name().into();
    Ok(Reply::value(Examined { page: subject.target.name(), capture, width: area.w, height: area.h, audit }))
}

//! The audit, for the model and for the Review tab.

use crate::{
    Call,
    assets::media,
    pages::{catalogue::read_pages, states::has_dark_scheme},
    review::{
        coverage::{Audited, UncheckedView, tell_unchecked, unchecked_views},
        judging::Judged,
        rendering::{Prepared, Setting, prepare_page},
        screenshots::{close_up, take_screenshot},
        seeing::View,
        vision::attach_all,
    },
};
use audit::{Audit, Finding, Group, Rule, Severity};
use layout::Layout;
use ports::{Actor, Code, DesignPath, Reply, Result, Shot, bail, excerpt, quote};
use protocol::Device;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// With `all`. The rest are named as not audited.
const MAX_VIEWS: usize = 100;
const MAX_CLOSE_UPS: usize = 4;

#[derive(Deserialize, JsonSchema)]
pub struct AuditInput {
    #[serde(flatten)]
    pub view: View,
    /// Every page, state and scheme
    #[serde(default)]
    all: bool,
    rule: Option<String>,
    fixes: Option<bool>,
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
    call: &'a Call<'a>,
    input: &'a AuditInput,
    audit: Audit,
    audited: Audited,
    wants_close_ups: bool,
    /// What each shows, and its data URL.
    close_ups: Vec<(String, String)>,
    caveats: String,
}

impl Run<'_> {
    async fn add(&mut self, prepared: &Prepared<'_>, setting: &Setting) -> Result<()> {
        let devices = self.input.view.device.map_or(prepared.devices.clone(), |device| vec![device]);
        let views = prepared.judge(self.call, &devices, setting, &mut self.audit).await?;
        self.caveats = views.first().map(|view| view.rendered.caveats()).unwrap_or_default();
        match &self.input.rule {
            Some(rule) => self.audit.findings.retain(|finding| finding.rule == rule || finding.group.name() == rule),
            None => self.audited.add(prepared, setting, &devices),
        }
        let showing = prepared.showing(setting);
        if self.input.fixes != Some(false) {
            let own = self.audit.findings.iter_mut().filter(|finding| finding.showing == showing);
            prepared.try_fixes(&views, own.collect()).await?;
        }
        let is_worth_seeing = |finding: &&Finding| finding.showing == showing && finding.group == Group::Layout;
        for finding in
            self.audit.findings.iter().filter(is_worth_seeing).filter(|finding| finding.severity != Severity::Note)
        {
            let (name, view) = (
                format!("{} at {}", finding.rule, finding.place.source),
                views.iter().find(|view| view.device == finding.device),
            );
            let is_wanted = self.wants_close_ups
                && self.close_ups.len() < MAX_CLOSE_UPS
                && self.close_ups.iter().all(|(other, _)| *other != name);
            if let Some(view) = view.filter(|_| is_wanted)
                && let Some(png) = picture_of(finding, view).await?
            {
                self.close_ups.push((name, media::data_url("image/png", &png)));
            }
        }
        Ok(())
    }

    /// Returns what to say of the views that could not be shown.
    async fn add_all(&mut self, contents: &workspace::Contents<'_>) -> Result<String> {
        let (pages, has_dark) = (read_pages(contents)?.all, has_dark_scheme(contents)?);
        let (mut count, mut failures) = (0, Vec::new());
        for (done, page) in pages.iter().enumerate() {
            self.call.harness.report_progress(done, pages.len());
            let prepared = prepare_page(contents, Some(page.path.as_str()))?;
            for setting in prepared.settings(has_dark).into_iter().take(MAX_VIEWS - count) {
                count += 1;
                match self.add(&prepared, &setting).await {
                    // One state whose click matches nothing should not hide what the others show.
                    Err(error) if error.code == Code::InvalidArgument => {
                        failures.push(excerpt(&format!("{}{}: {}", page.id, setting.suffix(), error.message), 200))
                    }
                    result => result?,
                }
            }
        }
        Ok(failures.iter().take(3).map(|failure| format!("\nNot shown, so not checked: {failure}")).collect())
    }
}

/// Nothing if the element is scrolled out of sight, or too large for a close-up to help.
async fn picture_of(finding: &Finding, view: &Judged<'_>) -> Result<Option<Vec<u8>>> {
    let layout = Layout::new(&view.measured, view.device)?;
    let in_sight = finding.place.node.map(|node| layout.rect(node).grown(1.0).within(layout.facts[node].own.window));
    match in_sight.filter(|rect| rect.area() > 0.0 && rect.h <= 600.0) {
        Some(rect) => Ok(Some(view.rendered.tab.screenshot(close_up(rect, view.rendered.page_area())).await?)),
        None => Ok(None),
    }
}

fn check_rule(rule: &str) -> Result<()> {
    if Rule::all().all(|known| known.id != rule && known.group.name() != rule) {
        let rules: Vec<_> = Rule::all().map(|rule| rule.id).collect();
        bail!(InvalidArgument, "auditing-unknown-rule", rule = quote(rule, 60), rules = rules.join(", "));
    }
    Ok(())
}

pub async fn audit(call: &Call<'_>, input: AuditInput, remarks: Remarks<'_>) -> Result<Reply<AuditResult>> {
    let view = &input.view;
    input.rule.as_deref().map_or(Ok(()), check_rule)?;
    if input.all && (view.page_id.is_some() || view.state.is_some() || view.scheme.is_some() || !view.click.is_empty())
    {
        bail!(InvalidArgument, "auditing-all-takes-no-view");
    }
    let design = view.design(call)?;
    let contents = view.contents(design.as_ref())?;
    let wants_close_ups = call.caller.actor == Actor::Agent && call.model.vision_support().await?.supported;
    let mut run = Run {
        call,
        input: &input,
        audit: Audit::default(),
        audited: Audited::default(),
        wants_close_ups,
        close_ups: vec![],
        caveats: String::new(),
    };
    let (mut subject, mut extra) = if input.all {
        let Some((design, contents)) = design.as_ref().zip(contents.as_ref()) else {
            bail!(InvalidArgument, "seeing-url-is-one-page")
        };
        (format!("every page, state and scheme of {}", design.slug), run.add_all(contents).await?)
    } else {
        let (prepared, setting) = view.prepare(call, contents.as_ref()).await?;
        run.add(&prepared, &setting).await?;
        (view.subject(&prepared, &setting), std::mem::take(&mut run.caveats))
    };
    let Run { audit, audited, close_ups, .. } = run;
    let not_audited = match design.as_ref().zip(contents.as_ref()).filter(|_| view.variant.is_none()) {
        Some((design, contents)) => audited.save(design).and_then(|()| unchecked_views(design, contents))?,
        None => vec![],
    };
    match &input.rule {
        Some(rule) => subject += &format!(", for {rule} only,"),
        None => extra += &(remarks(&audit) + &tell_unchecked(&not_audited)),
    }
    let (names, pictures): (Vec<_>, Vec<_>) = close_ups.into_iter().unzip();
    if !names.is_empty() {
        extra += &format!("\nThe close-ups show, in order: {}.", names.join(", "));
    }
    let text = audit::summary(&audit, &subject, &extra, input.rule.is_some());
    Ok(Reply::new(text, AuditResult { audit, not_audited, attachments: attach_all(call, &pictures).await? }))
}

#[derive(Serialize, JsonSchema)]
pub struct Examined {
    page: DesignPath,
    /// The file's name, for `capture`.
    capture: String,
    width: f64,
    height: f64,
    pub audit: Audit,
}

/// One visit gives the picture and the findings, so that they line up.
pub async fn examine(call: &Call<'_>, view: View) -> Result<Reply<Examined>> {
    let design = view.design(call)?;
    let contents = view.contents(design.as_ref())?;
    let (prepared, setting) = view.prepare(call, contents.as_ref()).await?;
    let (device, mut audit) = (view.device.or(prepared.target).unwrap_or(Device::Desktop), Audit::default());
    let mut views = prepared.judge(call, &[device], &setting, &mut audit).await?;
    if audit.findings.iter().any(|finding| !finding.candidates.is_empty()) {
        // One click applies a fix, so it must do no harm on the design's other devices either.
        let others: Vec<_> = prepared.devices.iter().copied().filter(|other| *other != device).collect();
        views.extend(prepared.judge(call, &others, &setting, &mut Audit::default()).await.unwrap_or_default());
        prepared.try_fixes(&views, audit.findings.iter_mut().collect()).await?;
    }
    let Judged { mut rendered, measured, .. } = views.swap_remove(0);
    rendered.unroll().await?;
    if !audit.findings.is_empty() {
        let unrolled =
            Some(rendered.tab.measure().await?).filter(|unrolled| unrolled.nodes.len() == measured.nodes.len());
        let layout = Layout::new(unrolled.as_ref().unwrap_or(&measured), device)?;
        // What is still scrolled out of sight is not in the picture, and gets no mark.
        let in_picture = |node: usize| {
            Some(layout.rect(node).within(layout.facts[node].own.window)).filter(|rect| rect.area() > 0.0)
        };
        for place in audit.findings.iter_mut().flat_map(|finding| finding.others.iter_mut().chain([&mut finding.place]))
        {
            place.rect = place.node.and_then(in_picture);
        }
    }
    let capture = take_screenshot(call, design.as_ref(), &rendered, Shot::of(rendered.page_area())).await?;
    let (width, height) = (capture.area.w, capture.area.h);
    Ok(Reply::value(Examined { page: prepared.page, capture: capture.path.name().into(), width, height, audit }))
}

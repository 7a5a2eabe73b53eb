//! `audit`, for the command and for an MCP client.

use crate::{
    baseline_file::{read_baseline, write_baseline},
    config::{CONFIG_FILE, Config, FailOn, viewports_of},
    disk::Disk,
    fixing::{add_to_report, fix_pages},
    output::{Destination, Illustrated, Printed},
    page_audit::{AuditPlan, AuditedPage, Pictures},
    palate_checks::PalateChecks,
    targets::{PageAddress, main_page_of, pages_of},
};
use checking::{ViewInput, parse_stresses};
use page::media::data_url;
use ports::{AbsPath, Code, Error, Message, Reply, Result, bail, message, quote};
use reports::{AuditReport, CheckOutcome, Format};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::{BTreeSet, HashSet};
use studio::Call;

const MAX_PAGES: usize = 5000;
/// An agent gets a summary of each page, so more would fill its context.
const MAX_PAGES_FOR_AGENT: usize = 20;
const MAX_CLOSE_UPS_FOR_AGENT: usize = 4;
const MAX_OTHER_PLACES_FOR_AGENT: usize = 4;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AuditArguments {
    #[serde(default)]
    targets: Vec<String>,
    format: Option<Format>,
    output: Option<String>,
    fail_on: Option<FailOn>,
    baseline: Option<String>,
    #[serde(default)]
    update_baseline: bool,
    config: Option<String>,
    palate: Option<String>,
    rule: Option<String>,
    #[serde(default)]
    fix: bool,
    fixes: Option<bool>,
    #[serde(default)]
    all: bool,
    stress: Option<String>,
    page_id: Option<String>,
    #[serde(default)]
    widths: Vec<u32>,
    #[serde(flatten)]
    view: ViewInput,
}

/// Each page once. What the config leaves out is still audited when it is named itself.
fn find_pages(disk: &Disk, config: &Config, base: &AbsPath, targets: &[String]) -> Result<Vec<PageAddress>> {
    let mut pages = Vec::new();
    let mut names = HashSet::new();
    for target in targets {
        let found = match pages_of(disk, base, target) {
            Err(error) if targets.len() > 1 => vec![PageAddress::Unusable(target.clone(), error)],
            found => found?,
        };
        let is_named_itself = disk.resolve(base, target).is_ok_and(|named| config.excludes(&named));
        for page in found {
            let is_excluded = !is_named_itself && page.file().is_some_and(|file| config.excludes(&file));
            if !is_excluded && names.insert(page.name(disk)) {
                pages.push(page);
            }
        }
    }
    if pages.is_empty() {
        bail!(NothingToDo, "command-all-pages-excluded");
    }
    if pages.len() > MAX_PAGES {
        bail!(TooLarge, "command-too-many-pages", count = pages.len(), most = MAX_PAGES);
    }
    Ok(pages)
}

fn read_palate(disk: &Disk, config: &Config) -> Result<Option<PalateChecks>> {
    let Some((file, severity)) = config.palate.as_ref().zip(config.palate_severity) else { return Ok(None) };
    let checks = palate::operations::exchange::checks_in(&disk.shown(file), &disk.read_text(file)?)?;
    if checks.is_empty() {
        bail!(NothingToDo, "command-palate-has-no-check", name = quote(&disk.shown(file), 200));
    }
    Ok(Some(PalateChecks { checks, severity }))
}

impl AuditArguments {
    /// The config file, with these arguments in the place of what it says.
    fn config(&self, disk: &Disk) -> Result<Config> {
        let mut config = Config::read(disk, self.config.as_deref())?;
        let path = |given: &String| disk.resolve(&disk.working_folder, given);
        config.baseline = self.baseline.as_ref().map(path).transpose()?.or(config.baseline);
        config.palate = self.palate.as_ref().map(path).transpose()?.or(config.palate);
        config.fail_on = self.fail_on.unwrap_or(config.fail_on);
        if self.update_baseline && (config.baseline.is_none() || self.rule.is_some()) {
            bail!(InvalidArgument, "command-update-needs-baseline");
        }
        Ok(config)
    }

    fn pages(&self, call: &Call, disk: &Disk, config: &Config) -> Result<Vec<PageAddress>> {
        match (&self.targets[..], &self.page_id) {
            ([design], Some(id)) => Ok(vec![main_page_of(call, disk, design, Some(id))?]),
            (_, Some(_)) => bail!(InvalidArgument, "command-page-id-needs-design"),
            ([], None) if config.pages.is_empty() => bail!(InvalidArgument, "command-no-target", file = CONFIG_FILE),
            ([], None) => find_pages(disk, config, &config.folder, &config.pages),
            (targets, None) => find_pages(disk, config, &disk.working_folder, targets),
        }
    }
}

pub async fn audit(call: &Call<'_>, input: AuditArguments) -> Result<Reply<Printed>> {
    let disk = Disk::of(call)?;
    let config = input.config(&disk)?;
    let pages = input.pages(call, &disk, &config)?;
    let destination = Destination::new(call, &disk, input.format, input.output.as_deref())?;
    destination.ensure_apart_from(&disk, config.baseline.as_ref())?;
    let mut baseline =
        config.baseline.as_ref().map(|file| read_baseline(&disk, file, input.update_baseline)).transpose()?;
    if !input.widths.is_empty() && (input.view.width.is_some() || input.view.device.is_some()) {
        bail!(InvalidArgument, "command-widths-and-width");
    }
    let plan = AuditPlan {
        call,
        disk: &disk,
        config: &config,
        view: &input.view,
        named_viewports: viewports_of(&input.widths)?,
        all: input.all,
        stresses: parse_stresses(input.stress.as_deref())?,
        rule: input.rule.as_deref(),
        tries_fixes: input.fixes != Some(false) && !input.fix,
        palate: read_palate(&disk, &config)?,
        left_out: None,
        pictures: if destination.format() == Format::Html { Pictures::WholePages } else { Pictures::None },
    };
    plan.check()?;
    let fixed = if input.fix { fix_pages(call, (&disk, &config), &pages, plan.rule).await? } else { vec![] };
    let mut report = AuditReport { pages: plan.run(&pages).await?.into_iter().map(AuditedPage::into_report).collect() };
    report.pages.iter_mut().zip(fixed).for_each(|(page, fixed)| add_to_report(page, fixed));

    let is_complete = report.pages.iter().all(|page| page.error.is_none());
    let mut problems = Vec::new();
    if let Some((baseline, file)) = baseline.as_mut().zip(config.baseline.as_ref()) {
        if input.update_baseline && is_complete {
            baseline.update(&report);
            write_baseline(&disk, file, baseline.clone())?;
        } else if input.update_baseline {
            problems.push(message!("command-baseline-not-updated"));
        }
        report.pages.iter_mut().for_each(|page| baseline.set_known_aside(page));
    }
    for page in &report.pages {
        problems.extend(page.error.as_ref().map(|cause| message!("command-not-checked", target = page.target, cause)));
    }
    let outcome = match report.worst_severity() {
        _ if !is_complete => CheckOutcome::Incomplete,
        Some(severity) if config.fail_on.includes(severity) => CheckOutcome::Failed,
        _ => CheckOutcome::Passed,
    };
    let stdout = destination.deliver(&disk, &|presentation| report.write(presentation, outcome))?;
    Ok(Reply::value(Printed { outcome, stdout, problems }))
}

#[derive(Deserialize, JsonSchema)]
pub struct AuditToolInput {
    /// An HTML file, folder or design in the workspace, or a localhost URL
    target: String,
    #[serde(flatten)]
    view: ViewInput,
    /// Every dialog, state and scheme
    #[serde(default)]
    all: bool,
    /// Harder content: all, long-text, long-word, big-numbers, many-rows, no-images, large-text or rtl
    stress: Option<String>,
    /// Lists one rule or group in full
    rule: Option<String>,
}

fn tell(page: &AuditedPage, rule: Option<&str>) -> String {
    let errors = page.errors.iter().map(|cause| format!("\nNot checked, so not passed: {cause}")).collect::<String>();
    if !page.was_opened() {
        return format!("{}{errors}", page.name);
    }
    let subject = rule.map_or(page.name.clone(), |rule| format!("{}, for {rule} only,", page.name));
    if page.known.is_empty() {
        return audit::summary(&page.audit, &subject, &errors, rule.is_some());
    }
    let rules = Vec::from_iter(BTreeSet::from_iter(page.known.iter().map(|finding| finding.rule))).join(", ");
    let ending = format!("{errors}\nThe baseline has findings of {rules}. With rule, audit lists them too.");
    audit::summary(&page.audit, &format!("{subject}, apart from the project's baseline,"), &ending, false)
}

pub async fn audit_tool(call: &Call<'_>, input: AuditToolInput) -> Result<Reply<Illustrated<AuditReport>>> {
    let disk = Disk::of(call)?;
    let config = Config::read(&disk, None)?;
    let pages = find_pages(&disk, &config, &disk.working_folder, std::slice::from_ref(&input.target))?;
    if pages.len() > MAX_PAGES_FOR_AGENT {
        bail!(TooLarge, "command-too-many-pages", count = pages.len(), most = MAX_PAGES_FOR_AGENT);
    }
    // A rule that is asked for is listed in full.
    let baseline_file = config.baseline.as_ref().filter(|_| input.rule.is_none());
    let baseline = baseline_file.map(|file| read_baseline(&disk, file, false)).transpose()?;
    let plan = AuditPlan {
        call,
        disk: &disk,
        config: &config,
        view: &input.view,
        named_viewports: vec![],
        all: input.all,
        stresses: parse_stresses(input.stress.as_deref())?,
        rule: input.rule.as_deref(),
        tries_fixes: true,
        palate: read_palate(&disk, &config)?,
        left_out: baseline.as_ref(),
        pictures: Pictures::CloseUps,
    };
    let mut audited = plan.run(&pages).await?;
    if !audited.iter().any(AuditedPage::was_opened) {
        return Err(Error { code: Code::Unavailable, message: Message::join(audited.swap_remove(0).errors) });
    }
    let mut text = audited.iter().map(|page| tell(page, plan.rule)).collect::<Vec<_>>().join("\n\n");
    let close_ups: Vec<_> = audited.iter().flat_map(|page| &page.close_ups).take(MAX_CLOSE_UPS_FOR_AGENT).collect();
    if !close_ups.is_empty() {
        let names: Vec<_> = close_ups.iter().map(|(name, _)| name.as_str()).collect();
        text += &format!("\nThe close-ups show, in order: {}.", names.join(", "));
    }
    let images = close_ups.iter().map(|(_, png)| data_url("image/png", png)).collect();
    let mut report = AuditReport { pages: audited.into_iter().map(AuditedPage::into_report).collect() };
    // Some clients give the model the data too.
    for reported in report.pages.iter_mut().flat_map(|page| page.findings.iter_mut().chain(&mut page.known)) {
        reported.finding.others.truncate(MAX_OTHER_PLACES_FOR_AGENT);
        reported.place_ids.clear();
    }
    Ok(Reply::new(text, Illustrated { data: report, images }))
}

//! `audit --fix`, and the MCP tool `fix`. They write to the page's own files.

use crate::{
    config::Config,
    disk::Disk,
    output::Illustrated,
    site::PagesAround,
    targets::{OpenedPage, PageAddress, main_page_of},
};
use audit::{Finding, Options};
use checking::{Auditor, FixOutcome, Fixer, LeftFinding};
use page::Decoded;
use ports::{DesignPath, Reply, Result, bail, error};
use render::Target;
use reports::PageReport;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use studio::Call;

/// All files are checked before the first is written, so that a refusal changes nothing.
fn write(disk: &Disk, opened: &OpenedPage, outcome: &FixOutcome) -> Result<()> {
    let (Some(root), Target::Files(page)) = (&opened.root, &opened.subject.target) else { return Ok(()) };
    let place = |path: &DesignPath| Ok::<_, ports::Error>(disk.find(&root.file(path.as_str()))?.0);
    let own = Decoded::page(&disk.files.read(&place(&page.path)?)?);
    let mut writes = Vec::new();
    for (path, tried_on) in &page.texts {
        let Some(text) = outcome.files.get(path) else { continue };
        let file = place(path)?;
        let bytes = disk.files.read(&file)?;
        let now = if *path == page.path { Decoded::page(&bytes) } else { own.linked(&bytes) };
        let path = disk.shown(&file);
        if now.text != *tried_on {
            bail!(Changed, "fix-page-changed", path);
        }
        // A rename would replace even a file that is read-only.
        disk.files.append(&file, &[])?;
        writes.push((file, now.rewritten(text).ok_or_else(|| error!(Damaged, "fix-file-garbled", path))?));
    }
    writes.iter().try_for_each(|(file, bytes)| disk.files.republish(file, bytes))
}

/// With the files that were changed. Its paths are from the working folder.
type FixedPage = (FixOutcome, Vec<String>);

async fn fix_page(
    call: &Call<'_>,
    (disk, config): (&Disk<'_>, &Config),
    address: &PageAddress,
    rule: Option<&str>,
    progress: &dyn Fn(usize, usize),
) -> Result<FixedPage> {
    rule.map(Auditor::check_rule_name).transpose()?;
    match address {
        PageAddress::Url(url) => bail!(InvalidArgument, "fix-needs-files", url),
        PageAddress::OfDesign(folder, _) if call.scope.design_in(folder)?.freeze()?.is_some() => {
            bail!(Frozen, "fix-design-frozen", name = disk.shown(folder))
        }
        _ => {}
    }
    let renderer = call.renderer()?;
    let opened = address.open(call, disk, &renderer).await?;
    let options = Options { is_design: opened.subject.is_design, ..config.options.clone() };
    let site = PagesAround { call, disk, address, opened: &opened };
    let mut outcome = Fixer { renderer: &renderer, site: &site, options, rule, progress }.fix(&opened.subject).await?;
    call.harness.check_cancelled()?;
    write(disk, &opened, &outcome)?;
    let rename = |file: &str| opened.shown_path(disk, file);
    for finding in outcome.fixed.iter_mut().chain(outcome.left.iter_mut().map(|left| &mut left.finding)) {
        finding.rename_files(&rename);
    }
    let files = outcome.files.keys().map(|path| rename(path.as_str())).collect();
    Ok((outcome, files))
}

/// One after the other, since they may share files. One that fails does not stop the others.
pub(crate) async fn fix_pages(
    call: &Call<'_>,
    setting: (&Disk<'_>, &Config),
    pages: &[PageAddress],
    rule: Option<&str>,
) -> Result<Vec<Result<FixedPage>>> {
    let mut fixed = Vec::new();
    for (done, address) in pages.iter().enumerate() {
        call.harness.report_progress(done, pages.len());
        fixed.push(fix_page(call, setting, address, rule, &|_, _| {}).await);
        call.harness.check_cancelled()?;
    }
    Ok(fixed)
}

/// `page` is from the audit after the fixes.
pub(crate) fn add_to_report(page: &mut PageReport, fixed: Result<FixedPage>) {
    let (outcome, files) = match fixed {
        Ok(fixed) => fixed,
        Err(error) => {
            page.error.get_or_insert(error.message);
            return;
        }
    };
    for reported in &mut page.findings {
        let left = outcome.left.iter().find(|left| left.finding.id == reported.finding.id);
        reported.why = left.map(|left| left.why.clone());
    }
    page.fixed = Some(outcome.fixed);
    page.changed_files = files;
}

#[derive(Deserialize, JsonSchema)]
pub struct FixToolInput {
    target: String,
    rule: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct FixedFiles {
    fixed: Vec<Finding>,
    left: Vec<LeftFinding>,
    files: Vec<String>,
}

pub async fn fix_tool(call: &Call<'_>, input: FixToolInput) -> Result<Reply<Illustrated<FixedFiles>>> {
    let disk = Disk::of(call)?;
    let config = Config::read(&disk, None)?;
    let address = main_page_of(call, &disk, &input.target, None)?;
    let progress = |done, total| call.harness.report_progress(done, total);
    let (outcome, files) = fix_page(call, (&disk, &config), &address, input.rule.as_deref(), &progress).await?;
    let text = outcome.summary(&address.name(&disk), &files);
    Ok(Reply::new(
        text,
        Illustrated { data: FixedFiles { fixed: outcome.fixed, left: outcome.left, files }, images: vec![] },
    ))
}

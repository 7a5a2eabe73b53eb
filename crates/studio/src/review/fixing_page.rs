//! `fix`, and the same in two steps for Review, where the user sees the fixes before they are written.

use crate::{
    Call,
    pages::design_page::{DesignPage, read_page},
    review::site::DesignSite,
};
use audit::{Finding, Options};
use checking::{Auditor, Fixer, LeftFinding, TriedFix};
use fixing::ChangedFiles;
use history::{Cause, Digest};
use page::Decoded;
use ports::{DesignPath, Reply, Result, bail, error};
use render::{FilePage, Renderer};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Change, Contents, Design, Slug, Step, put};

/// A version's cause names this in the place of one rule.
const ALL_RULES: &str = "all";

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FixInput {
    slug: Slug,
    page_id: Option<String>,
    rule: Option<String>,
    variant: Option<Slug>,
}

#[derive(Serialize, JsonSchema)]
pub struct Fixed {
    fixed: Vec<Finding>,
    left: Vec<LeftFinding>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<Step>,
}

/// A hash of every file that went into the page.
fn basis_of(page: &FilePage) -> Digest {
    let texts = page.texts.iter().filter(|(path, _)| path.extension() != "md");
    Digest::of(texts.flat_map(|(path, text)| [path.as_str(), "\0", text, "\0"]).collect::<String>().as_bytes())
}

fn fixer<'r, 'a>(
    renderer: &'r Renderer<'a>,
    site: &'r DesignSite,
    rule: Option<&'r str>,
    progress: &'r dyn Fn(usize, usize),
) -> Fixer<'r, 'a> {
    Fixer { renderer, site, options: Options::for_design(), rule, progress }
}

/// The bytes of each file, in the encoding that it has.
fn encoded(contents: &Contents, page: &DesignPath, files: &ChangedFiles) -> Result<Vec<(DesignPath, Vec<u8>)>> {
    let bytes = |path: &DesignPath| contents.bytes(contents.entry(path)?);
    let own = Decoded::page(&bytes(page)?);
    let encode = |(path, text): (&DesignPath, &String)| {
        let rewritten = if path == page { own.rewritten(text) } else { own.linked(&bytes(path)?).rewritten(text) };
        Ok((path.clone(), rewritten.ok_or_else(|| error!(Damaged, "fix-file-garbled", path))?))
    };
    files.iter().map(encode).collect()
}

/// One version, unless the page has changed since the fixes were tried on it.
async fn write(
    design: &Design<'_>,
    input: &FixInput,
    tried_on: &FilePage,
    files: &ChangedFiles,
) -> Result<Option<Step>> {
    if files.is_empty() {
        return Ok(None);
    }
    design.wait_until_free().await?;
    let gate = design.gate()?;
    let contents = design.current_in(input.variant.as_ref())?;
    if basis_of(&read_page(&contents, Some(tried_on.path.as_str()))?.files) != basis_of(tried_on) {
        bail!(Changed, "fix-page-changed", path = tried_on.path);
    }
    let edits = encoded(&contents, &tried_on.path, files)?.into_iter().map(|(path, bytes)| put(path, bytes)).collect();
    let cause = Cause::Fix { rule: input.rule.clone().unwrap_or(ALL_RULES.into()) };
    Ok(Some(gate.commit_in(input.variant.as_ref(), Change { cause, edits })?.0))
}

pub async fn fix(call: &Call<'_>, input: FixInput) -> Result<Reply<Fixed>> {
    input.rule.as_deref().map(Auditor::check_rule_name).transpose()?;
    let design = call.design(&input.slug)?;
    design.ensure_changeable()?;
    let contents = design.current_in(input.variant.as_ref())?;
    let DesignPage { files: page, subject } = read_page(&contents, input.page_id.as_deref())?;
    let progress = |done, total| call.harness.report_progress(done, total);
    let outcome =
        fixer(&call.renderer()?, &DesignSite(Some(&contents)), input.rule.as_deref(), &progress).fix(&subject).await?;
    call.harness.check_cancelled()?;
    let step = write(&design, &input, &page, &outcome.files).await?;
    let files: Vec<_> = outcome.files.keys().map(ToString::to_string).collect();
    let text = outcome.summary(&format!("{}/{}", design.slug, page.path), &files);
    Ok(Reply::new(text, Fixed { fixed: outcome.fixed, left: outcome.left, step }))
}

#[derive(Serialize, JsonSchema)]
pub struct FixPlan {
    fixes: Vec<TriedFix>,
    fixed: Vec<Finding>,
    left: Vec<LeftFinding>,
    /// Of the files that they were tried on.
    basis: Digest,
}

pub async fn plan(call: &Call<'_>, input: FixInput) -> Result<Reply<FixPlan>> {
    let design = call.design(&input.slug)?;
    let contents = design.current_in(input.variant.as_ref())?;
    let DesignPage { files: page, subject } = read_page(&contents, input.page_id.as_deref())?;
    let progress = |done, total| call.harness.report_progress(done, total);
    let outcome = fixer(&call.renderer()?, &DesignSite(Some(&contents)), None, &progress).fix(&subject).await?;
    Ok(Reply::value(FixPlan { fixes: outcome.fixes, fixed: outcome.fixed, left: outcome.left, basis: basis_of(&page) }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChosenFixes {
    #[serde(flatten)]
    page: FixInput,
    /// As the plan gave them.
    basis: Digest,
    fixes: Vec<TriedFix>,
    /// The ids of those that the user has left out.
    left_out: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct KeptFixes {
    step: Option<Step>,
    /// The ids of the fixes that would do harm without those that were left out.
    dropped: Vec<String>,
}

pub async fn commit(call: &Call<'_>, input: ChosenFixes) -> Result<Reply<KeptFixes>> {
    let design = call.design(&input.page.slug)?;
    design.ensure_changeable()?;
    let contents = design.current_in(input.page.variant.as_ref())?;
    let DesignPage { files: page, subject } = read_page(&contents, input.page.page_id.as_deref())?;
    if basis_of(&page) != input.basis {
        bail!(Changed, "fix-page-changed", path = page.path);
    }
    let mut fixes = input.fixes;
    fixes.retain(|fix| !input.left_out.contains(&fix.id));
    let mut dropped: Vec<_> = fixes.iter().map(|fix| fix.id.clone()).collect();
    // The plan tried them all together, which says nothing of a part of them.
    if !input.left_out.is_empty() {
        let progress = |done, total| call.harness.report_progress(done, total);
        fixes = fixer(&call.renderer()?, &DesignSite(Some(&contents)), None, &progress).retest(&subject, fixes).await?;
    }
    dropped.retain(|id| fixes.iter().all(|fix| fix.id != *id));
    dropped.sort();
    dropped.dedup();
    let edits = fixes.iter().flat_map(|fix| &fix.candidate.edits);
    let files = fixing::apply(edits, &page.texts, &ChangedFiles::new());
    let files = files.ok_or_else(|| error!(Changed, "fix-page-changed", path = page.path))?;
    call.harness.check_cancelled()?;
    Ok(Reply::value(KeptFixes { step: write(&design, &input.page, &page, &files).await?, dropped }))
}

/// The page with these fixes in it, as far as each still fits.
pub(crate) fn bundle_with(page: &FilePage, fixes: &[Vec<fixing::SourceEdit>]) -> Result<protocol::Bundle> {
    let with = |files: ChangedFiles, edits: &Vec<_>| fixing::apply(edits, &page.texts, &files).unwrap_or(files);
    let edited = page.edited(&fixes.iter().fold(ChangedFiles::new(), with))?.bundle;
    Ok(protocol::Bundle { assets: page.bundle.assets.clone(), ..edited })
}

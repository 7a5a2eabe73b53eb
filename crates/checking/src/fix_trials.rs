//! Tries the fixes that the rules suggest, on the pages that are still open.

use crate::JudgedView;
use audit::{Breach, Finding, Fix, Options, breaches};
use layout::{Cascade, Layout};
use page::Purpose;
use ports::{Code, DesignPath, Result};
use protocol::Part;
use render::FilePage;
use std::collections::{HashMap, HashSet};

/// Each trial measures the page again. A page gets as many as fit in this number of elements, within these bounds.
const ELEMENTS_TO_TRY: usize = 8000;
const TRIALS: std::ops::RangeInclusive<usize> = 2..=40;

/// The page with one fix in it. Its scripts are left empty, since only its sheets are wanted.
struct Fixed<'a>(&'a FilePage, &'a Fix);

impl page::Source for Fixed<'_> {
    fn files(&self) -> &[DesignPath] {
        &self.0.paths
    }

    fn read(&self, path: &DesignPath) -> Result<Vec<u8>> {
        Ok(match self.0.texts.iter().find(|(other, _)| other == path) {
            Some((_, text)) if path.as_str() == self.1.path => self.1.applied_to(text).into(),
            Some((_, text)) if !path.is_script() => text.clone().into(),
            _ => vec![],
        })
    }

    fn hash(&self, _: &DesignPath) -> String {
        String::new()
    }
}

/// Gives each finding the first of its fixes with which it goes, and nothing new comes in any of the views.
pub(crate) async fn try_fixes(
    page: &FilePage,
    views: &[JudgedView<'_>],
    findings: Vec<&mut Finding>,
    options: &Options,
) -> Result<()> {
    if findings.iter().all(|finding| finding.candidates.is_empty()) {
        return Ok(());
    }
    let sources = page.sources();
    let (cascade, _) = Cascade::new(&sources);
    let mut trials = Trials { page, options, cascade, views, before: vec![], after: HashMap::new() };
    for JudgedView { capture, .. } in views {
        let layout = Layout::new(&capture.measured, capture.viewport.device())?;
        trials.before.push(breaches(&layout, &trials.cascade, options));
    }
    let elements = views[0].capture.measured.nodes.len().max(1);
    let allowed = (ELEMENTS_TO_TRY / elements).clamp(*TRIALS.start(), *TRIALS.end());
    for finding in findings {
        for fix in std::mem::take(&mut finding.candidates) {
            let is_known = trials.after.keys().any(|(other, _)| *other == fix);
            if trials.after.len() >= allowed && !is_known {
                break;
            }
            match trials.helps(&fix, finding).await {
                Ok(true) => {
                    finding.fix = Some(fix);
                    break;
                }
                Ok(false) => {}
                Err(error) if error.code == Code::Cancelled => return Err(error),
                // The findings stand without their fixes.
                Err(_) => return Ok(()),
            }
        }
    }
    Ok(())
}

struct Trials<'a> {
    page: &'a FilePage,
    options: &'a Options,
    cascade: Cascade<'a>,
    views: &'a [JudgedView<'a>],
    before: Vec<HashSet<Breach>>,
    /// By fix and view. Nothing if the fix changed which elements there are.
    after: HashMap<(Fix, usize), Option<HashSet<Breach>>>,
}

impl Trials<'_> {
    async fn helps(&mut self, fix: &Fix, finding: &Finding) -> Result<bool> {
        let mut order: Vec<_> = (0..self.views.len()).collect();
        order.sort_by_key(|view| !self.views[*view].has(finding));
        for view in order {
            let key = (fix.clone(), view);
            if !self.after.contains_key(&key) {
                let after = self.measure(fix, &self.views[view]).await?;
                self.after.insert(key.clone(), after);
            }
            let Some(after) = &self.after[&key] else { return Ok(false) };
            let is_own = self.views[view].has(finding);
            let stays = is_own && finding.nodes.iter().any(|node| after.contains(&(finding.rule, *node)));
            if stays || !after.is_subset(&self.before[view]) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn measure(&self, fix: &Fix, view: &JudgedView<'_>) -> Result<Option<HashSet<Breach>>> {
        let sheets = page::bundle(&Fixed(self.page, fix), &self.page.path, Purpose::Preview)?.sheets;
        let changed =
            sheets.iter().enumerate().filter(|(number, sheet)| self.page.bundle.sheets.get(*number) != Some(sheet));
        let changed: Vec<(usize, &[Part])> = changed.map(|(number, sheet)| (number, &sheet[..])).collect();
        let measured = view.session.tab.measure_with(&changed).await?;
        if measured.nodes.len() != view.capture.measured.nodes.len() {
            return Ok(None);
        }
        Ok(Some(breaches(&Layout::new(&measured, view.capture.viewport.device())?, &self.cascade, self.options)))
    }
}

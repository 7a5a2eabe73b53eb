//! Tries the fixes that the rules suggest, on the pages that are still open.

use crate::{JudgedPage, Widths};
use audit::{Breach, ElementKeys, Finding, Fix, Group, Options, Pixels, breaches};
use layout::{Cascade, Layout};
use page::Purpose;
use ports::{Code, DesignPath, Result};
use protocol::{Capture, Measured, Part};
use render::{FilePage, Session, Target};
use std::collections::{BTreeSet, HashMap, HashSet};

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

async fn measure_with(fix: &Fix, page: &FilePage, session: &Session<'_>) -> Result<Measured> {
    let sheets = page::bundle(&Fixed(page, fix), &page.path, Purpose::Preview)?.sheets;
    let changed = sheets.iter().enumerate().filter(|(number, sheet)| page.bundle.sheets.get(*number) != Some(sheet));
    let changed: Vec<(usize, &[Part])> = changed.map(|(number, sheet)| (number, &sheet[..])).collect();
    session.tab.measure_with(&changed).await
}

/// Gives each finding the first of its fixes with which it goes, and nothing new comes in the views that `widths` names.
pub(crate) async fn try_fixes(
    judged: &mut JudgedPage<'_, '_>,
    widths: &Widths,
    findings: Vec<&mut Finding>,
    options: &Options,
) -> Result<()> {
    let Target::Files(page) = judged.open.target.clone() else { return Ok(()) };
    if findings.iter().all(|finding| finding.candidates.is_empty()) {
        return Ok(());
    }
    let sources = page.sources();
    let (cascade, _) = Cascade::new(&sources);
    let elements = judged.views[0].capture.measured.nodes.len().max(1);
    let allowed = (ELEMENTS_TO_TRY / elements).clamp(*TRIALS.start(), *TRIALS.end());
    let before = judged.views.iter().map(|_| None).collect();
    let mut trials = Trials { page: &page, options, cascade, judged, widths, before, after: HashMap::new() };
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

struct Trials<'t, 'r, 'a> {
    page: &'t FilePage,
    options: &'t Options,
    cascade: Cascade<'t>,
    judged: &'t mut JudgedPage<'r, 'a>,
    widths: &'t Widths,
    /// For each view, once a fix has been tried in it.
    before: Vec<Option<Untouched>>,
    /// By fix and view. Nothing if the fix changed which elements there are.
    after: HashMap<(Fix, usize), Option<Tried>>,
}

/// A view as it is without any fix.
struct Untouched {
    behind_text: Option<Pixels>,
    breaches: HashSet<Breach>,
    /// With the contrast of text over pictures too.
    breaches_with_pictures: HashSet<Breach>,
}

struct Tried {
    breaches: HashSet<Breach>,
    has_new_breach: bool,
}

impl Trials<'_, '_, '_> {
    async fn helps(&mut self, fix: &Fix, finding: &Finding) -> Result<bool> {
        let Some(own) = self.judged.view_of(finding) else { return Ok(false) };
        let named = (0..self.widths.viewports.len()).filter(|view| *view != own);
        for view in [own].into_iter().chain(named) {
            let key = (fix.clone(), view);
            if !self.after.contains_key(&key) {
                let after = self.try_in(fix, view).await?;
                self.after.insert(key.clone(), after);
            }
            let Some(after) = &self.after[&key] else { return Ok(false) };
            let stays = view == own && finding.nodes.iter().any(|node| after.breaches.contains(&(finding.rule, *node)));
            if stays || after.has_new_breach {
                return Ok(false);
            }
        }
        self.holds_across_ranges(fix, finding).await
    }

    /// A fix that helps only at some of a finding's widths is not one.
    async fn holds_across_ranges(&mut self, fix: &Fix, finding: &Finding) -> Result<bool> {
        let (Some([first, _]), Some([_, last])) = (finding.widths.first(), finding.widths.last()) else {
            return Ok(true);
        };
        if finding.group != Group::Layout {
            return Ok(true);
        }
        for width in BTreeSet::from([*first, finding.worst_width, *last]) {
            if width == finding.viewport.width {
                continue;
            }
            let viewport = self.widths.viewport_at(width);
            let measured = measure_with(fix, self.page, self.judged.open.resized_to(viewport).await?).await?;
            let keys = ElementKeys::of(&measured);
            let left = breaches(&Layout::new(&measured, viewport.device())?, &self.cascade, self.options, None);
            if left.iter().any(|(rule, node)| *rule == finding.rule && finding.elements.contains(&keys.get(*node))) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn untouched(&self, capture: &Capture) -> Result<Untouched> {
        let layout = Layout::new(&capture.measured, capture.viewport.device())?;
        let behind_text = capture.backdrop.as_ref().map(|photo| Pixels::decode(&photo.png, photo.area)).transpose()?;
        let plain = breaches(&layout, &self.cascade, self.options, None);
        let breaches_with_pictures = match &behind_text {
            Some(pixels) => breaches(&layout, &self.cascade, self.options, Some(pixels)),
            None => plain.clone(),
        };
        Ok(Untouched { behind_text, breaches: plain, breaches_with_pictures })
    }

    async fn try_in(&mut self, fix: &Fix, view: usize) -> Result<Option<Tried>> {
        let viewport = self.judged.views[view].capture.viewport;
        let measured = measure_with(fix, self.page, self.judged.open.at(viewport).await?).await?;
        let capture = &self.judged.views[view].capture;
        if measured.nodes.len() != capture.measured.nodes.len() {
            return Ok(None);
        }
        let before = match self.before[view].take() {
            Some(before) => before,
            None => self.untouched(capture)?,
        };
        // The picture behind the text still holds where nothing has moved, as when only a colour changes.
        let is_in_place = measured.nodes.iter().zip(&capture.measured.nodes).all(|(now, was)| now.rect == was.rect);
        let (behind_text, known) = if is_in_place {
            (before.behind_text.as_ref(), &before.breaches_with_pictures)
        } else {
            (None, &before.breaches)
        };
        let layout = Layout::new(&measured, capture.viewport.device())?;
        let breaches = breaches(&layout, &self.cascade, self.options, behind_text);
        let has_new_breach = !breaches.is_subset(known);
        self.before[view] = Some(before);
        Ok(Some(Tried { breaches, has_new_breach }))
    }
}

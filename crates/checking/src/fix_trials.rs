//! Holds an open page against the audit's rules, and tries the fixes that they suggest.

use crate::{
    Call,
    review::rendering::{Prepared, Rendered, Setting},
};
use audit::{Audit, Breach, Evidence, Finding, Fix, Needs, Pixels, breaches};
use layout::{Cascade, Layout, Sources};
use page::Purpose;
use ports::{Code, DesignPath, Result, Shot, message};
use protocol::{Device, Measured, Part};
use std::collections::{HashMap, HashSet};

/// Each trial measures the page again. A page gets as many as fit in this number of elements, within these bounds.
const ELEMENTS_TO_TRY: usize = 8000;
const TRIALS: std::ops::RangeInclusive<usize> = 2..=40;

/// A view that has been audited, and is still open.
pub(crate) struct Judged<'a> {
    pub rendered: Rendered<'a>,
    pub device: Device,
    pub measured: Measured,
}

/// The design with one fix in it. Its scripts are left empty, since only its sheets are wanted.
struct Fixed<'a>(&'a Prepared<'a>, &'a Fix);

impl page::Source for Fixed<'_> {
    fn files(&self) -> &[DesignPath] {
        self.0.contents().map_or(&[], |contents| &contents.paths)
    }

    fn read(&self, path: &DesignPath) -> Result<Vec<u8>> {
        Ok(match self.0.texts.iter().find(|(other, _)| other == path) {
            Some((_, text)) if *path == self.1.path => self.1.applied_to(text).into(),
            Some((_, text)) if !path.is_script() => text.clone().into(),
            _ => vec![],
        })
    }

    fn hash(&self, _: &DesignPath) -> String {
        String::new()
    }
}

impl Prepared<'_> {
    pub fn sources(&self) -> Sources<'_> {
        Sources::new(&self.texts, &self.bundle.problems)
    }

    /// Adds the page to `audit`, on each device.
    pub async fn judge<'c>(
        &self,
        call: &Call<'c>,
        devices: &[Device],
        setting: &Setting,
        audit: &mut Audit,
    ) -> Result<Vec<Judged<'c>>> {
        let (sources, mut views) = (self.sources(), Vec::new());
        for &device in devices {
            let on_device =
                |error: ports::Error| error.explained(|cause| message!("rendering-on", device = device.label(), cause));
            let rendered = self.render(call, device.size(), setting).await.map_err(on_device)?;
            let (tab, measured) = (&rendered.tab, rendered.tab.measure().await?);
            let layout = Layout::new(&measured, device)?;
            let (cascade, queries) = Cascade::new(&sources);
            let cascade = cascade
                .answered(tab.matches(&queries).await?, layout.nodes.iter().map(|node| (node.parent, node.source)));
            let needs = Needs::of(&layout);
            let backdrop = match needs.backdrop {
                Some(area) => {
                    Some(Pixels::decode(&tab.screenshot(Shot { without_text: true, ..Shot::of(area) }).await?, area)?)
                }
                None => None,
            };
            let (unmarked, failures) = (tab.unmarked(&needs.focus).await?, rendered.settled.failures.clone());
            audit.add(&self.showing(setting), &layout, &cascade, &Evidence { backdrop, unmarked, failures });
            views.push(Judged { rendered, device, measured });
        }
        Ok(views)
    }

    /// With no device, on the design's own.
    pub async fn audit(&self, call: &Call<'_>, device: Option<Device>, setting: &Setting) -> Result<Audit> {
        let mut audit = Audit::default();
        self.judge(call, &device.map_or(self.devices.clone(), |device| vec![device]), setting, &mut audit).await?;
        Ok(audit)
    }

    /// Gives each of these views' findings the first of its fixes with which it goes, and nothing new comes in any of them.
    pub async fn try_fixes(&self, views: &[Judged<'_>], findings: Vec<&mut Finding>) -> Result<()> {
        if findings.iter().all(|finding| finding.candidates.is_empty()) {
            return Ok(());
        }
        let sources = self.sources();
        let (cascade, _) = Cascade::new(&sources);
        let mut trials = Trials { prepared: self, cascade, views, before: vec![], after: HashMap::new() };
        for view in views {
            trials.before.push(breaches(&Layout::new(&view.measured, view.device)?, &trials.cascade));
        }
        let allowed = (ELEMENTS_TO_TRY / views[0].measured.nodes.len().max(1)).clamp(*TRIALS.start(), *TRIALS.end());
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
}

struct Trials<'a> {
    prepared: &'a Prepared<'a>,
    cascade: Cascade<'a>,
    views: &'a [Judged<'a>],
    before: Vec<HashSet<Breach>>,
    /// By fix and view. Nothing if the fix changed which elements there are.
    after: HashMap<(Fix, usize), Option<HashSet<Breach>>>,
}

impl Trials<'_> {
    async fn helps(&mut self, fix: &Fix, finding: &Finding) -> Result<bool> {
        let mut order: Vec<_> = (0..self.views.len()).collect();
        order.sort_by_key(|view| self.views[*view].device != finding.device);
        for view in order {
            let key = (fix.clone(), view);
            if !self.after.contains_key(&key) {
                let after = self.measure(fix, &self.views[view]).await?;
                self.after.insert(key.clone(), after);
            }
            let Some(after) = &self.after[&key] else { return Ok(false) };
            let is_own = self.views[view].device == finding.device;
            let stays = is_own && finding.nodes.iter().any(|node| after.contains(&(finding.rule, *node)));
            if stays || !after.is_subset(&self.before[view]) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn measure(&self, fix: &Fix, view: &Judged<'_>) -> Result<Option<HashSet<Breach>>> {
        let sheets = page::bundle(&Fixed(self.prepared, fix), &self.prepared.page, Purpose::Preview)?.sheets;
        let changed =
            sheets.iter().enumerate().filter(|(number, sheet)| self.prepared.bundle.sheets.get(*number) != Some(sheet));
        let changed: Vec<(usize, &[Part])> = changed.map(|(number, sheet)| (number, &sheet[..])).collect();
        let measured = view.rendered.tab.measure_with(&changed).await?;
        let layout = Layout::new(&measured, view.device)?;
        Ok((measured.nodes.len() == view.measured.nodes.len()).then(|| breaches(&layout, &self.cascade)))
    }
}

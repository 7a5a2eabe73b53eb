//! A design's numbers and pictures, for whoever holds a taste against them.

use crate::{Call, Revision, Slug, design::Design, scaffold};
use audit::{Audit, Metrics};
use ports::{AbsPath, Code, DesignPath, Readings, Result, Shot, error, excerpt};
use protocol::Device;

const MAX_PAGES_NOW: usize = 30;
const MAX_PAGES_OF_A_REVISION: usize = 8;
const PICTURE_SCALE: f64 = 0.5;

/// Each page on a desktop, the home page first.
pub type PageReadings = Vec<(DesignPath, Readings)>;

pub struct Survey {
    /// Each page that could be measured, on a desktop and a phone.
    pub views: Vec<Metrics>,
    /// Why some or all of it was not.
    pub gap: Option<String>,
}

/// What a design is about, for choosing the taste that bears on it.
pub struct Topic {
    pub words: String,
    /// Absent for a design in the original's global folder.
    pub workspace: Option<AbsPath>,
}

impl<'a> Call<'a> {
    pub fn topic(&self, slug: &Slug) -> Result<Topic> {
        let design = self.design(slug)?;
        let brief = design.current()?.text(&DesignPath::known(scaffold::BRIEF)).unwrap_or_default();
        let own: Vec<_> = brief.lines().filter(|line| !scaffold::BRIEF_TEMPLATE.contains(line.trim())).collect();
        let words = format!("{slug} {} {}", self.caller.request.as_deref().unwrap_or_default(), own.join(" "));
        let workspace = design.shelf.root.parent().filter(|_| !design.shelf.legacy);
        Ok(Topic { words: excerpt(&words, 4000), workspace })
    }

    /// The files as they are now.
    pub async fn survey(&self, slug: &Slug) -> Result<Survey> {
        let design = self.design(slug)?;
        let version = design.current()?;
        let pages = version.pages()?.all;
        let gap = (pages.len() > MAX_PAGES_NOW).then(|| "Only the first 30 pages were measured.".into());
        let mut survey = Survey { views: vec![], gap };
        for page in pages.iter().take(MAX_PAGES_NOW) {
            match async { version.prepare(Some(page.path.as_str()))?.audit(self, None, &[]).await }.await {
                Ok(audit) => survey.views.extend(audit.metrics_by_device),
                Err(error) if error.code == Code::Cancelled => return Err(error),
                Err(error) => survey.gap = Some(format!("{}: {}", page.path, error.message)),
            }
        }
        Ok(survey)
    }

    fn holder(&'a self, Revision { root, slug, .. }: &Revision) -> Result<Design<'a>> {
        self.design_at(root, slug)?.ok_or_else(|| error!(UnknownDesign, "{slug} is gone."))
    }

    /// The number in the name goes up when a metric changes its meaning.
    fn readings_file(&self, revision: &Revision) -> AbsPath {
        self.places().home.join(format!("cache/readings-1/{}.json", revision.tree))
    }

    pub fn known_readings(&self, revision: &Revision) -> Option<PageReadings> {
        self.files().read_json(&self.readings_file(revision)).ok()?
    }

    /// A page that can never be measured, such as a damaged one, is left out.
    pub async fn readings(&self, revision: &Revision) -> Result<PageReadings> {
        if let Some(known) = self.known_readings(revision) {
            return Ok(known);
        }
        let (design, mut readings) = (self.holder(revision)?, PageReadings::new());
        let version = design.version(Some(&revision.snapshot))?;
        for page in version.pages()?.all.into_iter().take(MAX_PAGES_OF_A_REVISION) {
            let measure =
                async { version.prepare(Some(page.path.as_str()))?.audit(self, Some(Device::Desktop), &[]).await };
            match measure.await {
                Ok(Audit { metrics, .. }) => readings.push((page.path, metrics.readings())),
                Err(error) if matches!(error.code, Code::NotFound | Code::NotText | Code::TooLarge | Code::Damaged) => {
                }
                Err(error) => return Err(error),
            }
        }
        let _lock = self.ports().lock.hold()?;
        self.files().publish_json(&self.readings_file(revision), &readings)?;
        Ok(readings)
    }

    /// A small PNG of the first screen.
    pub async fn picture(&self, revision: &Revision, page: Option<&str>) -> Result<Vec<u8>> {
        let design = self.holder(revision)?;
        let version = design.version(Some(&revision.snapshot))?;
        let rendered = version.prepare(page)?.render(self, Device::Desktop.size(), &[]).await?;
        rendered.tab.screenshot(Shot { scale: PICTURE_SCALE, ..Shot::of(rendered.settled.viewport) }).await
    }
}

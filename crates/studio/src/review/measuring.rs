//! A design's numbers and pictures, for whoever holds a taste against them.

use crate::{
    Call,
    designs::scaffold,
    pages::catalogue::read_pages,
    review::rendering::{Setting, prepare_page},
};
use audit::{Audit, Metrics};
use ports::{AbsPath, Code, DesignPath, Result, Shot, error, excerpt};
use protocol::{Device, Readings};
use workspace::{Design, Slug, VersionRef};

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

pub fn read_topic<'a>(call: &Call<'a>, slug: &Slug) -> Result<Topic> {
    let design = call.design(slug)?;
    let brief = design.current()?.text(&DesignPath::known(scaffold::BRIEF)).unwrap_or_default();
    let own: Vec<_> = brief.lines().filter(|line| !scaffold::BRIEF_TEMPLATE.contains(line.trim())).collect();
    let words = format!("{slug} {} {}", call.caller.request.as_deref().unwrap_or_default(), own.join(" "));
    let workspace = design.root.path.parent().filter(|_| !design.root.legacy);
    Ok(Topic { words: excerpt(&words, 4000), workspace })
}

/// The files as they are now.
pub async fn survey_pages<'a>(call: &Call<'a>, slug: &Slug) -> Result<Survey> {
    let design = call.design(slug)?;
    let contents = design.current()?;
    let pages = read_pages(&contents)?.all;
    let gap = (pages.len() > MAX_PAGES_NOW).then(|| "Only the first 30 pages were measured.".into());
    let mut survey = Survey { views: vec![], gap };
    for page in pages.iter().take(MAX_PAGES_NOW) {
        match async { prepare_page(&contents, Some(page.path.as_str()))?.audit(call, None, &Setting::default()).await }
            .await
        {
            Ok(audit) => survey.views.extend(audit.metrics_by_device),
            Err(error) if error.code == Code::Cancelled => return Err(error),
            Err(error) => survey.gap = Some(format!("{}: {}", page.path, error.message)),
        }
    }
    Ok(survey)
}

fn design_of<'a>(call: &'a Call<'a>, VersionRef { root, slug, .. }: &VersionRef) -> Result<Design<'a>> {
    call.scope.design_at(root, slug)?.ok_or_else(|| error!(UnknownDesign, "measuring-gone", slug))
}

/// The number in the name goes up when a metric changes its meaning.
fn readings_file<'a>(call: &Call<'a>, revision: &VersionRef) -> AbsPath {
    call.places().home.join(format!("cache/readings-1/{}.json", revision.tree))
}

pub fn known_readings<'a>(call: &Call<'a>, revision: &VersionRef) -> Option<PageReadings> {
    call.files().read_json(&readings_file(call, revision)).ok()?
}

/// A page that can never be measured, such as a damaged one, is left out.
pub async fn measure_version<'a>(call: &Call<'a>, revision: &VersionRef) -> Result<PageReadings> {
    if let Some(known) = known_readings(call, revision) {
        return Ok(known);
    }
    let (design, mut readings) = (design_of(call, revision)?, PageReadings::new());
    let contents = design.contents(Some(&revision.snapshot))?;
    for page in read_pages(&contents)?.all.into_iter().take(MAX_PAGES_OF_A_REVISION) {
        let measure = async {
            prepare_page(&contents, Some(page.path.as_str()))?
                .audit(call, Some(Device::Desktop), &Setting::default())
                .await
        };
        match measure.await {
            Ok(Audit { metrics, .. }) => readings.push((page.path, metrics.readings())),
            Err(error) if matches!(error.code, Code::NotFound | Code::NotText | Code::TooLarge | Code::Damaged) => {}
            Err(error) => return Err(error),
        }
    }
    let _lock = call.ports().locks.hold_home()?;
    call.files().publish_json(&readings_file(call, revision), &readings)?;
    Ok(readings)
}

/// A small PNG of the first screen.
pub async fn version_picture<'a>(call: &Call<'a>, revision: &VersionRef, page: Option<&str>) -> Result<Vec<u8>> {
    let design = design_of(call, revision)?;
    let contents = design.contents(Some(&revision.snapshot))?;
    let rendered = prepare_page(&contents, page)?.render(call, Device::Desktop.size(), &Setting::default()).await?;
    rendered.tab.screenshot(Shot { scale: PICTURE_SCALE, ..Shot::of(rendered.settled.viewport) }).await
}

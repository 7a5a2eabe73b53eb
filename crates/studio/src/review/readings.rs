//! A design's numbers and pictures, for whoever holds a taste against them.

use crate::{
    Call,
    designs::scaffold,
    pages::{catalogue::read_pages, design_page::read_page},
};
use audit::{Audit, ElementValues, Metrics, Readout};
use checking::{Widths, audit_without_fixes, screenshots::Framing};
use ports::{AbsPath, Code, DesignPath, Result, Shot, error, excerpt};
use protocol::{Device, Rect};
use render::Scenario;
use serde::{Deserialize, Serialize};
use workspace::{Contents, Design, Slug, VersionRef};

const MAX_PAGES_NOW: usize = 30;
const MAX_PAGES_OF_A_VERSION: usize = 8;
const PICTURE_SCALE: f64 = 0.5;
/// From an element's top left corner. Before and after then have one scale, whatever happened to its size.
const CLOSE_UP: (f64, f64) = (320.0, 200.0);

/// Each page on each of its devices, the home page first.
pub type PageReadings = Vec<(DesignPath, Readout)>;

/// One page on one device, with each element's own numbers. These are too many to keep for every version.
#[derive(Clone, Serialize, Deserialize)]
pub struct ViewReadings {
    pub page: DesignPath,
    pub readout: Readout,
    pub elements: Vec<ElementValues>,
}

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

async fn audit_on_own_devices(call: &Call<'_>, contents: &Contents<'_>, page: &DesignPath) -> Result<Audit> {
    let subject = read_page(contents, Some(page.as_str()))?.subject;
    let widths = Widths::only(subject.audit_viewports());
    audit_without_fixes(&call.renderer()?, &subject, &Scenario::plain(subject.main_viewport()), &widths).await
}

/// The files as they are now.
pub async fn survey_pages<'a>(call: &Call<'a>, slug: &Slug) -> Result<Survey> {
    let design = call.design(slug)?;
    let contents = design.current()?;
    let pages = read_pages(&contents)?.all;
    let gap = (pages.len() > MAX_PAGES_NOW).then(|| "Only the first 30 pages were measured.".into());
    let mut survey = Survey { views: vec![], gap };
    for page in pages.iter().take(MAX_PAGES_NOW) {
        match audit_on_own_devices(call, &contents, &page.path).await {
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
fn readings_file<'a>(call: &Call<'a>, version: &VersionRef) -> AbsPath {
    call.places().home.join(format!("cache/readings-3/{}.json", version.tree))
}

pub fn known_readings<'a>(call: &Call<'a>, version: &VersionRef) -> Option<PageReadings> {
    call.files().read_json(&readings_file(call, version)).ok()?
}

/// It draws the version each time. A page that can never be measured, such as a damaged one, is left out.
pub async fn measure_elements<'a>(call: &Call<'a>, version: &VersionRef) -> Result<Vec<ViewReadings>> {
    let (design, mut views) = (design_of(call, version)?, Vec::new());
    let contents = design.contents(Some(&version.snapshot))?;
    for page in read_pages(&contents)?.all.into_iter().take(MAX_PAGES_OF_A_VERSION) {
        match audit_on_own_devices(call, &contents, &page.path).await {
            Ok(audit) => views.extend(audit.metrics_by_device.into_iter().map(|metrics| ViewReadings {
                page: page.path.clone(),
                readout: metrics.readout(),
                elements: metrics.element_values,
            })),
            Err(error) if matches!(error.code, Code::NotFound | Code::NotText | Code::TooLarge | Code::Damaged) => {}
            Err(error) => return Err(error),
        }
    }
    let _lock = call.ports().locks.hold_home()?;
    call.files().publish_json(&readings_file(call, version), &without_elements(&views))?;
    Ok(views)
}

fn without_elements(views: &[ViewReadings]) -> PageReadings {
    views.iter().map(|view| (view.page.clone(), view.readout.clone())).collect()
}

/// A version is drawn only once for this.
pub async fn measure_version<'a>(call: &Call<'a>, version: &VersionRef) -> Result<PageReadings> {
    match known_readings(call, version) {
        Some(known) => Ok(known),
        None => Ok(without_elements(&measure_elements(call, version).await?)),
    }
}

/// One page of a version, with the places of its values. By default it is measured on its first device.
pub async fn page_metrics<'a>(
    call: &Call<'a>,
    version: &VersionRef,
    page: Option<&str>,
    device: Option<Device>,
) -> Result<Metrics> {
    let design = design_of(call, version)?;
    let contents = design.contents(Some(&version.snapshot))?;
    let subject = read_page(&contents, page)?.subject;
    let scenario = Scenario::plain(device.map_or(subject.main_viewport(), Into::into));
    Ok(audit_without_fixes(&call.renderer()?, &subject, &scenario, &Widths::only(vec![scenario.viewport]))
        .await?
        .metrics)
}

/// A small element is in the middle. Of a large one, the top left corner shows.
fn close_up_of(element: Rect) -> Rect {
    let (w, h) = CLOSE_UP;
    let start = |at: f64, size: f64, room: f64| (at - (room - size).max(0.0) / 2.0).max(0.0);
    Rect { x: start(element.x, element.w, w), y: start(element.y, element.h, h), w, h }
}

/// A PNG of the element that `selector` matches, with what lies around it, or else a small one of the first screen.
pub async fn version_picture<'a>(
    call: &Call<'a>,
    version: &VersionRef,
    page: Option<&str>,
    selector: Option<&str>,
) -> Result<Vec<u8>> {
    let design = design_of(call, version)?;
    let contents = design.contents(Some(&version.snapshot))?;
    let subject = read_page(&contents, page)?.subject;
    let mut session = subject.target.open(&call.renderer()?, &Scenario::plain(subject.main_viewport())).await?;
    let whole = Shot { scale: PICTURE_SCALE, ..Shot::of(session.settled.viewport) };
    let shot = match selector {
        Some(selector) => Framing::Element(selector).shot(&mut session).await.map_or(whole, |near| Shot {
            area: close_up_of(near.area).within(session.page_area()),
            scale: 2.0,
            ..near
        }),
        None => whole,
    };
    session.tab.screenshot(shot).await
}

//! A PDF with a sheet for each page in each of its states. The browser prints each, and they are joined here.

mod document;
mod ideographs;
mod links;

use crate::{
    Call,
    designs::problems::explain,
    handoff::export_file::{OnDevice, OnDisk, publish},
    pages::{
        catalogue::read_pages,
        design_page::{DesignPage, read_page},
    },
};
use checking::screenshots::Framing;
use ports::{DesignPath, LinkPlaces, Reply, Result, bail};
use protocol::Rect;
use render::{MAX_PICTURE_HEIGHT, Scenario};
use workspace::title_case;

const MAX_SHEETS: usize = 300;

struct Sheet {
    title: String,
    page: DesignPath,
    /// Where its relative URLs start.
    base: DesignPath,
    /// That of its address, without the `#`. A state may have gone to a route.
    fragment: String,
    /// The part of the page that it shows.
    area: Rect,
    places: LinkPlaces,
    printed: Vec<u8>,
}

pub async fn export_pdf(call: &Call<'_>, OnDevice { slug, device }: OnDevice) -> Result<Reply<OnDisk>> {
    let design = call.design(&slug)?;
    design.ensure_writable()?;
    let contents = design.delivered()?;
    let pages = read_pages(&contents)?;
    pages.find(None)?;
    let renderer = call.renderer()?;
    let (mut sheets, mut problems) = (vec![], vec![]);
    for (done, page) in pages.all.iter().enumerate() {
        call.harness.report_progress(done, pages.all.len());
        let DesignPage { files, subject } = read_page(&contents, Some(page.path.as_str()))?;
        let plain = Scenario::plain(device.map_or(subject.main_viewport(), Into::into));
        for scenario in subject.every_scenario(&plain, false) {
            if sheets.len() == MAX_SHEETS {
                bail!(TooLarge, "pdf-too-many-sheets", most = MAX_SHEETS);
            }
            let mut session = files.open(&renderer, &scenario).await?;
            let area = Framing::of(None, !scenario.shows_dialog()).shot(&mut session).await?.area;
            let width = if session.settled.hides_sideways { session.settled.viewport.w } else { area.w };
            let area = Rect { x: 0.0, w: width, ..area };
            sheets.push(Sheet {
                title: scenario.state.map_or(page.name.clone(), |state| format!("{} · {}", page.name, state.name)),
                page: page.path.clone(),
                base: DesignPath::parse(&files.bundle.base)?,
                fragment: links::fragment_of(&session.settled.address),
                area,
                places: session.tab.link_places().await?,
                printed: session.tab.print(area).await?,
            });
        }
        let new: Vec<_> =
            files.bundle.problems.iter().filter(|problem| !problems.contains(*problem)).cloned().collect();
        problems.extend(new);
    }
    let bytes = document::join(&title_case(slug.as_str()), &sheets, &contents.paths)?;
    let path = publish(&design, &format!("{slug}.pdf"), &bytes)?;
    let mut text = format!("{path} has {} sheets, one for each page and state.", sheets.len());
    if let Some(long) = sheets.iter().find(|sheet| sheet.area.h >= MAX_PICTURE_HEIGHT) {
        text += &format!(" A sheet ends after {MAX_PICTURE_HEIGHT} px, so {} is cut off.", long.page);
    }
    Ok(Reply::new(text + &explain(&problems), OnDisk { path }))
}

//! A page of a design, open in the headless browser.

use crate::{Call, assets::media, pages::catalogue::read_pages, settings::config::read_config};
use audit::{Audit, Evidence, Pixels};
use layout::{Layout, Sources};
use page::Purpose;
use ports::{DesignPath, Result, Settled, Shot, Site, SiteVisit, Tab, Visit, bail, message, quote};
use protocol::{Bundle, Device, Rect};
use workspace::Contents;

const PATIENCE_MILLIS: u32 = 15_000;
const MAX_CLICKS: usize = 20;
pub(crate) const MAX_HEIGHT: f64 = 32_000.0;
const MAX_WIDTH: f64 = 4000.0;

/// Everything of a page that does not depend on the device.
pub(crate) struct Prepared<'a> {
    contents: &'a Contents<'a>,
    pub page: DesignPath,
    bundle: Bundle,
    /// Read with the bundle, so that an edit during the visit cannot move their lines.
    texts: Vec<(DesignPath, String)>,
}

pub(crate) struct Rendered<'a> {
    pub tab: Box<dyn Tab + 'a>,
    pub settled: Settled,
}

pub(crate) fn prepare_page<'a>(contents: &'a Contents<'a>, page_id: Option<&str>) -> Result<Prepared<'a>> {
    let page = read_pages(contents)?.find(page_id)?.path.clone();
    let bundle = page::bundle(contents, &page, Purpose::Preview)?;
    // A library is not the designer's to mend. The brief travels with the design, so it is searched for keys too.
    let names = bundle
        .files
        .iter()
        .map(String::as_str)
        .filter(|name| *name == page.as_str() || !name.starts_with("assets/vendor/"));
    let read = |name: &str| {
        let entry = contents.tree.get(name)?;
        Some((
            entry.path.clone(),
            String::from_utf8_lossy(&contents.bytes(entry).ok()?).trim_start_matches('\u{feff}').to_owned(),
        ))
    };
    let texts: Vec<_> = names.chain([crate::designs::scaffold::BRIEF]).filter_map(read).collect();
    if texts.first().is_none_or(|(first, _)| *first != page) {
        bail!(Changed, "rendering-changed-while-being-read", page);
    }
    Ok(Prepared { contents, page, bundle, texts })
}

impl Prepared<'_> {
    pub async fn render<'c>(
        &self,
        call: &Call<'c>,
        (width, height): (u32, u32),
        clicks: &[String],
    ) -> Result<Rendered<'c>> {
        let mut files = std::collections::BTreeMap::new();
        for entry in self.contents.tree.entries() {
            if let Some(media) = media::by_extension(&entry.path.extension()).filter(|media| media.is_displayed()) {
                files.insert(entry.path.as_str().to_lowercase(), (self.contents.place(entry)?, media.mime));
            }
        }
        let config = read_config(call)?;
        let visit = Visit {
            executable: &config.browser_path,
            width,
            height,
            patience_millis: PATIENCE_MILLIS,
            page: self.page.as_str(),
            bundle: &self.bundle,
            files,
            placeholder: page::placeholder("", (None, None)),
        };
        Rendered::after(call.browser.open(&visit).await?, clicks).await
    }

    /// It moves the focus, so take any picture first.
    pub async fn judge(
        &self,
        Rendered { tab, settled }: Rendered<'_>,
        device: Device,
        audit: &mut Audit,
    ) -> Result<()> {
        let measured = tab.measure().await?;
        let layout = Layout::new(&measured, device)?;
        let needs = audit::Needs::of(&layout);
        let backdrop = match needs.backdrop {
            Some(area) => {
                Some(Pixels::decode(&tab.screenshot(Shot { without_text: true, ..Shot::of(area) }).await?, area)?)
            }
            None => None,
        };
        let evidence = Evidence { backdrop, unmarked: tab.unmarked(&needs.focus).await?, failures: settled.failures };
        audit.add(&layout, &Sources::new(&self.texts, &self.bundle.problems), &evidence);
        Ok(())
    }

    /// With no device, on a desktop and a phone.
    pub async fn audit(&self, call: &Call<'_>, device: Option<Device>, clicks: &[String]) -> Result<Audit> {
        let mut audit = Audit::default();
        for device in device.map_or(vec![Device::Desktop, Device::Mobile], |device| vec![device]) {
            let on_device =
                |error: ports::Error| error.explained(|cause| message!("rendering-on", device = device.label(), cause));
            let rendered = self.render(call, device.size(), clicks).await.map_err(on_device)?;
            self.judge(rendered, device, &mut audit).await?;
        }
        Ok(audit)
    }
}

pub(crate) async fn render_site<'a>(
    call: &Call<'a>,
    site: &Site,
    (width, height): (u32, u32),
    wait_for: Option<&str>,
    clicks: &[String],
) -> Result<Rendered<'a>> {
    let config = read_config(call)?;
    let executable = &config.browser_path;
    let visit = SiteVisit { executable, width, height, patience_millis: PATIENCE_MILLIS, site, wait_for };
    Rendered::after(call.browser.open_site(&visit).await?, clicks).await
}

impl<'a> Rendered<'a> {
    async fn after(tab: Box<dyn Tab + 'a>, clicks: &[String]) -> Result<Self> {
        if clicks.len() > MAX_CLICKS {
            bail!(InvalidArgument, "rendering-click-takes-most-selectors");
        }
        let mut settled = tab.settle().await?;
        for selector in clicks {
            tab.click(selector).await?;
            settled = tab.settle().await?;
            if let Some(link) = &settled.link {
                bail!(
                    InvalidArgument,
                    "rendering-click-leaves",
                    selector = quote(selector, 100),
                    link = quote(link, 100)
                );
            }
        }
        Ok(Rendered { tab, settled })
    }

    /// From the top, as far as a picture may reach.
    pub fn page_area(&self) -> Rect {
        self.settled.page.within(Rect { x: 0.0, y: 0.0, w: MAX_WIDTH, h: MAX_HEIGHT })
    }
}

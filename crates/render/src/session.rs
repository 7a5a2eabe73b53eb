//! A page of a design, open in the headless browser.

use crate::{
    Call,
    apps::App,
    assets::media,
    pages::catalogue::{Page, read_pages},
    settings::config::read_config,
};
use audit::Showing;
use page::{Decoded, Purpose, Source};
use ports::{DesignPath, Result, Settled, Tab, Visit, bail, quote};
use protocol::{Bundle, Device, PageState, Rect, Scheme};
use workspace::Contents;

pub(crate) const PATIENCE_MILLIS: u32 = 15_000;
pub(crate) const MAX_CLICKS: usize = 20;
pub(crate) const MAX_HEIGHT: f64 = 32_000.0;
const MAX_WIDTH: f64 = 4000.0;

/// Everything of a page that does not depend on how it is shown.
pub(crate) struct Prepared<'a> {
    pub origin: Origin<'a>,
    pub page: DesignPath,
    /// With its dialogs and popovers among its states.
    pub entry: Page,
    /// The one device that the design is for.
    pub target: Option<Device>,
    /// Where it is audited unless a device is named.
    pub devices: Vec<Device>,
    pub bundle: Bundle,
    /// Read with the bundle, so that an edit during the visit cannot move their lines.
    pub texts: Vec<(DesignPath, String)>,
}

pub(crate) enum Origin<'a> {
    Design(&'a Contents<'a>),
    App(App),
}

/// How a page is shown.
#[derive(Clone, Default)]
pub(crate) struct Setting {
    pub scheme: Option<Scheme>,
    pub state: Option<PageState>,
    /// After those of the state.
    pub clicks: Vec<String>,
}

pub(crate) struct Rendered<'a> {
    pub tab: Box<dyn Tab + 'a>,
    pub settled: Settled,
}

pub(crate) fn prepare_page<'a>(contents: &'a Contents<'a>, page_id: Option<&str>) -> Result<Prepared<'a>> {
    let pages = read_pages(contents)?;
    let entry = pages.find(page_id)?.clone().with_found_states(contents);
    let page = entry.path.clone();
    let bundle = page::bundle(contents, &page, Purpose::Preview)?;
    // The brief travels with the design, so it is searched for keys too.
    let names = bundle.files.iter().map(String::as_str);
    let own = Decoded::page(&contents.read(&page)?);
    let read = |name: &str| {
        let entry = contents.tree.get(name)?;
        let text = if entry.path == page { own.text.clone() } else { own.linked(&contents.bytes(entry).ok()?).text };
        Some((entry.path.clone(), text))
    };
    let texts: Vec<_> = names.chain([crate::designs::scaffold::BRIEF]).filter_map(read).collect();
    if texts.first().is_none_or(|(first, _)| *first != page) {
        bail!(Changed, "rendering-changed-while-being-read", page);
    }
    Ok(Prepared {
        origin: Origin::Design(contents),
        page,
        entry,
        target: pages.device,
        devices: pages.devices(),
        bundle,
        texts,
    })
}

impl<'a> Prepared<'a> {
    /// A running app has no files, so its page is an empty one whose name is not that of an HTML file.
    pub fn of_app(app: App) -> Self {
        let page = DesignPath::known("app");
        let (entry, texts) = (Page::at(&page), vec![(page.clone(), String::new())]);
        let devices = vec![Device::Desktop, Device::Mobile];
        Self { origin: Origin::App(app), page, entry, target: None, devices, bundle: Bundle::default(), texts }
    }

    pub fn contents(&self) -> Option<&'a Contents<'a>> {
        match self.origin {
            Origin::Design(contents) => Some(contents),
            Origin::App(_) => None,
        }
    }

    pub async fn render<'c>(
        &self,
        call: &Call<'c>,
        (width, height): (u32, u32),
        setting: &Setting,
    ) -> Result<Rendered<'c>> {
        let contents = match &self.origin {
            Origin::App(app) => return app.render(call, (width, height), setting).await,
            Origin::Design(contents) => contents,
        };
        let mut files = std::collections::BTreeMap::new();
        for entry in contents.tree.entries() {
            if let Some(media) = media::by_extension(&entry.path.extension()).filter(|media| media.is_displayed()) {
                files.insert(entry.path.as_str().to_lowercase(), (contents.place(entry)?, media.mime));
            }
        }
        for name in &self.bundle.libraries {
            files.insert(format!("/{name}"), (call.library(name), media::of_library(name)));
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
            scheme: setting.scheme,
            state: setting.state.as_ref(),
        };
        let clicks: Vec<_> =
            setting.state.iter().flat_map(|state| &state.click).chain(&setting.clicks).cloned().collect();
        let mut rendered = Rendered::of(call.browser.open(&visit).await?).await?;
        rendered.click(&clicks).await.map(|()| rendered)
    }

    /// Every state of the page in every scheme, its plain look first.
    pub fn settings(&self, has_dark: bool) -> Vec<Setting> {
        let schemes = [None, Some(Scheme::Dark)].into_iter().take(1 + usize::from(has_dark));
        let states = || [None].into_iter().chain(self.entry.states.iter().cloned().map(Some));
        schemes.flat_map(|scheme| states().map(move |state| Setting { scheme, state, clicks: vec![] })).collect()
    }

    pub fn showing(&self, setting: &Setting) -> Showing {
        let state = setting.state.as_ref().map(|state| state.id.clone());
        Showing { page: self.page.clone(), scheme: setting.scheme, state }
    }
}

impl Setting {
    /// Such as `, state empty, dark`, to follow the name of a page.
    pub fn suffix(&self) -> String {
        let state = self.state.as_ref().map_or(String::new(), |state| format!(", state {}", state.id));
        state + if self.scheme == Some(Scheme::Dark) { ", dark" } else { "" }
    }
}

impl<'a> Rendered<'a> {
    pub async fn of(tab: Box<dyn Tab + 'a>) -> Result<Self> {
        Ok(Rendered { settled: tab.settle().await?, tab })
    }

    pub async fn click(&mut self, selectors: &[String]) -> Result<()> {
        if selectors.len() > MAX_CLICKS {
            bail!(InvalidArgument, "rendering-click-takes-most-selectors");
        }
        for selector in selectors {
            self.tab.click(selector).await?;
            self.settled = self.tab.settle().await?;
            if let Some(link) = &self.settled.link {
                bail!(
                    InvalidArgument,
                    "rendering-click-leaves",
                    selector = quote(selector, 100),
                    link = quote(link, 100)
                );
            }
        }
        Ok(())
    }

    /// Call it before a picture of the whole page, and after anything that measures the page as a user has it.
    pub async fn unroll(&mut self) -> Result<()> {
        self.settled = self.tab.unroll().await?;
        Ok(())
    }

    /// From the top, as far as a picture may reach.
    pub fn page_area(&self) -> Rect {
        self.settled.page.within(Rect { x: 0.0, y: 0.0, w: MAX_WIDTH, h: MAX_HEIGHT })
    }
}

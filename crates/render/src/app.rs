//! A real page: one that a server gives, or a build's files that are served as they are.

use crate::{
    Renderer, Scenario, Session,
    address::{served_site, with_scheme},
    renderer::PATIENCE_MILLIS,
};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use ports::{AbsPath, Kind, Result, Site, SiteRoot, SiteVisit, bail, excerpt};
use std::cell::RefCell;

const STORED_ORIGIN: &str = "https://implementation.invalid";
/// A page that asks for another library at each visit is not opened again without end.
const MAX_LIBRARIES: usize = 50;

pub struct App {
    site: RefCell<Site>,
    /// As it was given, before any redirect.
    asked: String,
}

impl App {
    pub async fn served(renderer: &Renderer<'_>, url: &str) -> Result<Self> {
        Ok(Self { site: served_site(renderer, url).await?.into(), asked: with_scheme(url) })
    }

    /// `file` lies in `root`, and may load any other file there.
    pub fn stored(root: SiteRoot, file: &AbsPath) -> Self {
        let path = root.path_of(file).unwrap_or_default();
        let steps: Vec<_> =
            path.split('/').map(|step| utf8_percent_encode(step, NON_ALPHANUMERIC).to_string()).collect();
        let url = format!("{STORED_ORIGIN}/{}", steps.join("/"));
        // A build's `/assets/…` starts at the build's own folder.
        let roots = [root].into_iter().chain(file.parent().map(SiteRoot::at)).collect();
        Self { asked: url.clone(), site: Site { url, roots, ..Site::default() }.into() }
    }

    pub fn url(&self) -> String {
        self.site.borrow().url.clone()
    }

    /// Another page of the same app, if `href` leads to one.
    pub async fn follow(&self, renderer: &Renderer<'_>, href: &str) -> Result<Option<Self>> {
        let site = self.site.borrow().clone();
        let (Some(here), Some(there)) =
            (renderer.network.parse(&site.url, None), renderer.network.parse(href, Some(&site.url)))
        else {
            return Ok(None);
        };
        if (&there.hostname, there.port()) != (&here.hostname, here.port()) {
            return Ok(None);
        }
        if site.roots.is_empty() {
            return Ok(Some(Self::served(renderer, &there.href).await?));
        }
        let path = percent_decode_str(there.path().trim_start_matches('/')).decode_utf8_lossy();
        let has_file = |root: &SiteRoot| renderer.ports.files.is(Kind::File, &root.file(&path)) == Ok(true);
        if !site.roots.iter().any(has_file) {
            return Ok(None);
        }
        Ok(Some(Self { asked: there.href.clone(), site: Site { url: there.href, ..site }.into() }))
    }

    pub async fn open<'a>(&self, renderer: &Renderer<'a>, scenario: &Scenario) -> Result<Session<'a>> {
        // A design's dialog is opened by its place in the source, which an app does not have.
        let state = scenario.state.as_ref().filter(|state| state.opens.is_none());
        let mut session = loop {
            let site = self.site.borrow().clone();
            let visit = SiteVisit {
                executable: &renderer.executable,
                width: scenario.viewport.width,
                height: scenario.viewport.height,
                patience_millis: PATIENCE_MILLIS,
                site: &site,
                wait_for: scenario.wait_for.as_deref(),
                scheme: scenario.scheme,
                state: state.map(|state| state.id.as_str()),
            };
            let session = Session::start(renderer.browser.open_site(&visit).await?, scenario.viewport).await?;
            // Only a visit shows which libraries a page wants from a CDN. It is then opened again, with our copies.
            let wanted = session.settled.refused.iter().filter(|url| !site.libraries.contains_key(*url));
            let copy_of = |url: &String| {
                let files = page::library_files(url)?.iter().map(|name| renderer.libraries.join(name)).collect();
                Some((url.clone(), files))
            };
            let copies: Vec<_> = wanted.filter_map(copy_of).collect();
            if copies.is_empty() || site.libraries.len() > MAX_LIBRARIES {
                break session;
            }
            self.site.borrow_mut().libraries.extend(copies);
        };
        let place = |url: &str| {
            let href = renderer.network.parse(url, None)?.href;
            Some(href.split('?').next()?.trim_end_matches('/').to_owned())
        };
        if place(&session.settled.address) != place(&self.asked) {
            if session.settled.asks_password {
                bail!(Unavailable, "app-wants-sign-in", shown = excerpt(&self.asked, 120));
            }
            session.redirected_to = Some(session.settled.address.clone());
        }
        session.click(state.iter().flat_map(|state| &state.click).chain(&scenario.clicks).collect()).await?;
        Ok(session)
    }
}

//! A real page: one that a server gives, or a build's files that are served as they are.

use crate::{
    Renderer, Scenario, Session,
    address::{allowed_hosts, closed_ports, site_at},
    arrival::{check_answer, check_shown, name_of, wants_sign_in},
    entering::{Entry, SignedIn},
    secrets::Secrets,
    sign_in::state_for,
};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use ports::{AbsPath, DesignPath, Error, Kind, Result, Site, SiteRoot, SiteVisit, bail};
use serde_json::Value;
use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

pub(crate) const STORED_ORIGIN: &str = "https://implementation.invalid";
/// A page that asks for another library at each visit is not opened again without end.
const MAX_LIBRARIES: usize = 50;
const MAX_REDIRECTS_TO_OTHER_HOSTS: usize = 10;

pub struct App {
    site: RefCell<Site>,
    /// As it was given, before any redirect.
    asked: String,
    signed_in: Rc<RefCell<Option<SignedIn>>>,
    sheets: OnceCell<Vec<(DesignPath, String)>>,
}

impl App {
    fn at(site: Site) -> Self {
        Self { asked: site.url.clone(), site: site.into(), signed_in: Rc::default(), sheets: OnceCell::new() }
    }

    pub fn served(renderer: &Renderer<'_>, url: &str) -> Result<Self> {
        site_at(renderer, url, false).map(Self::at)
    }

    /// `file` lies in `root`, and may load any other file there.
    pub fn stored(renderer: &Renderer<'_>, root: SiteRoot, file: &AbsPath) -> Result<Self> {
        let path = root.path_of(file).unwrap_or_default();
        let steps: Vec<_> =
            path.split('/').map(|step| utf8_percent_encode(step, NON_ALPHANUMERIC).to_string()).collect();
        let url = format!("{STORED_ORIGIN}/{}", steps.join("/"));
        // A build's `/assets/…` starts at the build's own folder.
        let roots = [root].into_iter().chain(file.parent().map(SiteRoot::at)).collect();
        let (hosts, closed_ports) = (allowed_hosts(renderer)?, closed_ports(renderer));
        Ok(Self::at(Site { url, roots, hosts, closed_ports, ..Site::default() }))
    }

    pub fn url(&self) -> String {
        self.asked.clone()
    }

    /// For a message: its address, or the name of its file.
    pub fn name(&self) -> String {
        name_of(&self.asked)
    }

    /// Empty until [`Self::read_sheets`] has been called.
    pub(crate) fn sheets(&self) -> &[(DesignPath, String)] {
        self.sheets.get().map_or(&[], Vec::as_slice)
    }

    pub(crate) async fn read_sheets(&self, session: &Session<'_>) -> Result<()> {
        if self.sheets.get().is_none() {
            let sheets = session.tab.sheets().await?.into_iter();
            let named = sheets.filter_map(|(path, text)| Some((DesignPath::parse(&path).ok()?, text)));
            self.sheets.get_or_init(|| named.collect());
        }
        Ok(())
    }

    /// For a page that has a password field where its caller knows that it should not.
    pub fn wants_sign_in(&self, scenario: &Scenario) -> Error {
        wants_sign_in(&self.asked, scenario.access.storage_state.is_some() || !scenario.access.steps.is_empty())
    }

    /// Another page of the same app, if `href` leads to one.
    pub fn follow(&self, renderer: &Renderer<'_>, href: &str) -> Option<Self> {
        let site = self.site.borrow().clone();
        let here = renderer.network.parse(&site.url, None)?;
        let there = renderer.network.parse(href, Some(&site.url))?;
        let path = percent_decode_str(there.path().trim_start_matches('/')).decode_utf8_lossy();
        let has_file = |root: &SiteRoot| renderer.ports.files.is(Kind::File, &root.file(&path)) == Ok(true);
        let is_there = site.roots.is_empty() || site.roots.iter().any(has_file);
        if (&there.hostname, there.port()) != (&here.hostname, here.port()) || !is_there {
            return None;
        }
        Some(Self { signed_in: self.signed_in.clone(), ..Self::at(Site { url: there.href, ..site }) })
    }

    async fn load<'a>(
        &self,
        renderer: &Renderer<'a>,
        scenario: &Scenario,
        sign_in: Option<&Value>,
    ) -> Result<Session<'a>> {
        let mut secrets = Secrets::default();
        secrets.add_steps(&scenario.access.steps);
        sign_in.into_iter().for_each(|state| secrets.add_state(state));
        for _ in 0..MAX_REDIRECTS_TO_OTHER_HOSTS {
            let site = self.site.borrow().clone();
            let visit = SiteVisit {
                executable: &renderer.executable,
                width: scenario.viewport.width,
                height: scenario.viewport.height,
                patience_millis: scenario.access.patience_millis(),
                wait_millis: scenario.access.wait_millis(),
                expects_loading: scenario.expects_loading(),
                site: &site,
                sign_in,
                folder: &renderer.working_folder,
                scheme: scenario.scheme,
                state: scenario.state_id().filter(|_| !scenario.shows_dialog()),
            };
            let tab = renderer.browser.open_site(&visit).await?;
            let answered = tab.go(&site.url).await?;
            if let Some(url) = &answered.leaves_for {
                self.site.replace(site_at(renderer, url, true)?);
                continue;
            }
            // An app may send its sign-in form with the status 401.
            let may_be_form = matches!(answered.status, 401 | 403) && answered.failure.is_none();
            if !may_be_form || scenario.access.steps.is_empty() {
                check_answer(&self.asked, &answered, sign_in.is_some())?;
            }
            return Session::start(tab, scenario.viewport, Some(secrets)).await;
        }
        bail!(Unavailable, "app-redirects-without-end", shown = name_of(&self.asked))
    }

    /// Only a visit shows which libraries a page wants from a CDN. Says whether it has to be opened again, with our copies.
    fn adds_libraries(&self, renderer: &Renderer, session: &Session) -> bool {
        let libraries = &mut self.site.borrow_mut().libraries;
        let known = libraries.len();
        for url in &session.settled.refused {
            if let Some(names) = page::library_files(url).filter(|_| known < MAX_LIBRARIES) {
                libraries.insert(url.clone(), names.iter().map(|name| renderer.libraries.join(name)).collect());
            }
        }
        libraries.len() > known
    }

    /// Nothing if it has to be opened again.
    async fn enter<'a>(&self, renderer: &Renderer<'a>, scenario: &Scenario) -> Result<Option<Session<'a>>> {
        let access = &scenario.access;
        let mut known = self.signed_in.borrow().clone();
        if known.is_none() {
            let stored = state_for(renderer, &self.asked, access.storage_state.as_deref())?;
            known = stored.map(|state| SignedIn::stored(state, access));
        }
        let mut session = self.load(renderer, scenario, known.as_ref().map(|known| &known.state)).await?;
        if self.adds_libraries(renderer, &session) {
            return Ok(None);
        }
        let mut entry = Entry::new(&self.asked, scenario, &mut session);
        if let Some(gained) = entry.take_steps(known.as_ref()).await? {
            self.signed_in.replace(Some(gained));
        }
        let arrived = entry.arrive(known.is_some() || !access.steps.is_empty()).await;
        if self.adds_libraries(renderer, &session) {
            return Ok(None);
        }
        arrived.map(|()| Some(session))
    }

    pub async fn open<'a>(&self, renderer: &Renderer<'a>, scenario: &Scenario) -> Result<Session<'a>> {
        let mut session = loop {
            if let Some(session) = self.enter(renderer, scenario).await? {
                break session;
            }
        };
        self.site.borrow_mut().unawaited.clone_from(&session.settled.unanswered);
        // A design's dialog is opened by its place in the source, which an app does not have.
        let clicks = scenario.clicks_in(scenario.state.as_ref().filter(|state| state.opens.is_none()))?;
        for click in &clicks {
            session.take(click).await?;
        }
        check_shown(&self.asked, &session, scenario)?;
        Ok(session)
    }
}

//! The user's real app, on this machine: looking at it, and making a design of it.

pub(crate) mod address;
pub(crate) mod copying;
pub(crate) mod drawn_tokens;
pub(crate) mod tokens;

use crate::{
    Call,
    review::rendering::{PATIENCE_MILLIS, Rendered, Setting},
    settings::config::read_config,
};
use ports::{Result, Site, SiteVisit, bail, excerpt};
use std::cell::RefCell;
use workspace::Freeze;

pub(crate) struct App {
    site: RefCell<Site>,
    /// As it was given, before any redirect.
    asked: String,
    pub wait_for: Option<String>,
}

impl App {
    pub async fn served(call: &Call<'_>, url: &str) -> Result<Self> {
        let site = address::served_site(call, url).await?;
        Ok(Self { site: site.into(), asked: address::with_scheme(url), wait_for: None })
    }

    pub fn stored(call: &Call<'_>, freeze: &Freeze, path: &str) -> Result<Self> {
        let site = address::stored_site(call, freeze, path)?;
        Ok(Self { asked: site.url.clone(), site: site.into(), wait_for: None })
    }

    pub fn url(&self) -> String {
        self.site.borrow().url.clone()
    }

    /// Another page of the same app, if `href` leads to one.
    pub async fn follow(&self, call: &Call<'_>, href: &str) -> Result<Option<Self>> {
        let (site, wait_for) = (self.site.borrow().clone(), self.wait_for.clone());
        let Some(url) = call.network.parse(href, Some(&site.url)).map(|url| url.href) else { return Ok(None) };
        let host = |url: &str| url.split('/').nth(2).map(str::to_owned);
        if host(&url) != host(&site.url) {
            return Ok(None);
        }
        if site.folders.is_empty() {
            return Ok(Some(Self { wait_for, ..Self::served(call, &url).await? }));
        }
        let path = url.splitn(4, '/').nth(3).and_then(|rest| rest.split(['?', '#']).next()).unwrap_or_default();
        let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
        let exists =
            site.folders.iter().any(|folder| call.files().is(ports::Kind::File, &folder.join(&path)) == Ok(true));
        Ok(exists.then(|| Self { asked: url.clone(), site: Site { url, ..site }.into(), wait_for }))
    }

    pub async fn render<'c>(
        &self,
        call: &Call<'c>,
        (width, height): (u32, u32),
        setting: &Setting,
    ) -> Result<Rendered<'c>> {
        let config = read_config(call)?;
        let state = setting.state.as_ref().filter(|state| state.opens.is_none());
        let mut rendered = loop {
            let site = self.site.borrow().clone();
            let visit = SiteVisit {
                executable: &config.browser_path,
                width,
                height,
                patience_millis: PATIENCE_MILLIS,
                site: &site,
                wait_for: self.wait_for.as_deref(),
                scheme: setting.scheme,
                state: state.map(|state| state.id.as_str()),
            };
            let rendered = Rendered::of(call.browser.open_site(&visit).await?).await?;
            // Only a visit shows which libraries a page wants from a CDN. It is then opened again, with our copies.
            let wanted = rendered.settled.refused.iter().filter(|url| !site.libraries.contains_key(*url));
            let files = |url: &String| {
                Some((url.clone(), page::library_files(url)?.iter().map(|name| call.library(name)).collect()))
            };
            let copies: Vec<_> = wanted.filter_map(files).collect();
            if copies.is_empty() || site.libraries.len() > 50 {
                break rendered;
            }
            self.site.borrow_mut().libraries.extend(copies);
        };
        let place = |url: &str| {
            call.network
                .parse(url, None)
                .map(|url| url.href.split('?').next().unwrap_or_default().trim_end_matches('/').to_owned())
        };
        if rendered.settled.asks_password && place(&rendered.settled.address) != place(&self.asked) {
            bail!(Unavailable, "app-wants-sign-in", shown = excerpt(&self.asked, 120));
        }
        rendered
            .click(&state.iter().flat_map(|state| &state.click).chain(&setting.clicks).cloned().collect::<Vec<_>>())
            .await?;
        Ok(rendered)
    }
}

impl Rendered<'_> {
    /// What a reader must know about a real page before trusting what was measured. Empty for a mockup.
    pub fn caveats(&self) -> String {
        let refused: Vec<_> = self.settled.refused.iter().take(3).map(|url| ports::quote(url, 80)).collect();
        let mut text = String::new();
        if !refused.is_empty() {
            text += &format!(
                "\nIt was shown without {} files that are not its own server's, such as {}.",
                self.settled.refused.len(),
                refused.join(", ")
            );
        }
        if self.settled.asks_password {
            text += "\nIt shows a password field. If this is a sign-in page, the page behind it was not seen.";
        }
        text
    }
}

//! A page that is open in the headless browser.

use crate::secrets::Secrets;
use audit::Needs;
use layout::{Cascade, Layout, Sources};
use ports::{Message, Result, Settled, Shot, Tab, bail, excerpt, message, quote};
use protocol::{Capture, Interaction, Photograph, Rect, Redirect, Step, Stress, Viewport};
use std::collections::BTreeSet;

pub const MAX_PICTURE_HEIGHT: f64 = 32_000.0;
const MAX_PICTURE_WIDTH: f64 = 4000.0;
const MAX_REFUSED_NAMED: usize = 3;
const MAX_HOSTS_NAMED: usize = 12;

/// Its tab closes when it is dropped.
pub struct Session<'a> {
    pub tab: Box<dyn Tab + 'a>,
    pub settled: Settled,
    pub viewport: Viewport,
    /// The address that a running app has sent the visit on to.
    pub redirected_to: Option<String>,
    /// Of a real page.
    pub(crate) secrets: Option<Secrets>,
    /// How many of its scenario's steps, from the first, signed in.
    pub sign_in_steps: usize,
    /// How many things its stress has changed.
    pub stressed_things: usize,
    /// Of each element that a container query asks about, since the last resize.
    pub container_widths: Vec<f64>,
    /// It is no longer laid out as a visitor has it.
    pub(crate) is_unrolled: bool,
    pub(crate) is_patched: bool,
    was_clicked: bool,
    /// `settled` is from before the last resize.
    is_unsettled: bool,
}

impl<'a> Session<'a> {
    pub(crate) async fn start(tab: Box<dyn Tab + 'a>, viewport: Viewport, secrets: Option<Secrets>) -> Result<Self> {
        let mut session = Self {
            settled: Settled::default(),
            secrets,
            sign_in_steps: 0,
            tab,
            viewport,
            redirected_to: None,
            stressed_things: 0,
            container_widths: vec![],
            is_unrolled: false,
            is_patched: false,
            was_clicked: false,
            is_unsettled: false,
        };
        session.settle().await?;
        Ok(session)
    }

    /// Whether a resize gives what a visit with that window would. A click may have scrolled, or placed a menu.
    pub(crate) fn follows_resizes(&self) -> bool {
        !self.settled.reads_sizes && !self.was_clicked
    }

    pub(crate) async fn resize(&mut self, viewport: Viewport) -> Result<()> {
        self.container_widths = self.tab.resize(viewport).await?;
        self.is_unsettled |= viewport != self.viewport;
        self.viewport = viewport;
        Ok(())
    }

    pub(crate) async fn settle_if_resized(&mut self) -> Result<()> {
        if self.is_unsettled {
            self.settle().await?;
        }
        Ok(())
    }

    pub(crate) async fn put_under(&mut self, stress: Stress) -> Result<()> {
        self.stressed_things = self.tab.stress(stress).await?;
        self.settle().await
    }

    pub async fn take(&mut self, step: &Step) -> Result<()> {
        self.was_clicked = true;
        self.tab.take(step).await?;
        self.settle().await?;
        if let Some(link) = &self.settled.link {
            let selector = quote(step.selector().unwrap_or_default(), 100);
            bail!(InvalidArgument, "rendering-click-leaves", selector, link = quote(link, 100));
        }
        Ok(())
    }

    /// Call it after the page has been changed.
    pub async fn settle(&mut self) -> Result<()> {
        self.note(self.tab.settle().await?);
        self.is_unsettled = false;
        Ok(())
    }

    fn note(&mut self, settled: Settled) {
        self.settled = settled;
        if let Some(secrets) = &self.secrets {
            secrets.hide_in(&mut self.settled);
        }
    }

    /// Call it before a picture of the whole page, and after anything that measures the page as a user has it.
    pub async fn unroll(&mut self) -> Result<()> {
        self.is_unrolled = true;
        self.note(self.tab.unroll().await?);
        Ok(())
    }

    /// From the top, as far as a picture may reach.
    pub fn page_area(&self) -> Rect {
        self.settled.page.within(Rect { x: 0.0, y: 0.0, w: MAX_PICTURE_WIDTH, h: MAX_PICTURE_HEIGHT })
    }

    /// The page without its text, if any text lies on more than a flat colour.
    pub async fn backdrop(&self, needs: &Needs) -> Result<Option<Photograph>> {
        let Some(area) = needs.backdrop else { return Ok(None) };
        let png = self.tab.screenshot(Shot { without_text: true, ..Shot::of(area) }).await?;
        Ok(Some(Photograph { area, png }))
    }

    /// Asks the browser for all that the audit needs of this view.
    pub async fn capture(&self, sources: &Sources<'_>) -> Result<Capture> {
        let measured = self.tab.measure().await?;
        let needs = Needs::of(&Layout::new(&measured, self.viewport.device())?);
        let (_, queries) = Cascade::new(sources);
        let matches = self.tab.matches(&queries).await?;
        let backdrop = self.backdrop(&needs).await?;
        Ok(Capture {
            viewport: self.viewport,
            measured,
            matches,
            backdrop,
            unmarked: self.tab.unmarked(&needs.focus).await?,
            failures: self.settled.failures.clone(),
            refused: self.settled.refused.clone(),
            unanswered: self.settled.unanswered.clone(),
            redirect: self.redirect(),
            interactions: vec![],
        })
    }

    /// The same, and how the view looks under the pointer and with the keyboard's focus.
    pub async fn capture_with_interactions(&self, sources: &Sources<'_>) -> Result<Capture> {
        let mut interactions = Vec::new();
        for interaction in [Interaction::Hover, Interaction::Focus] {
            if self.tab.force(Some(interaction)).await? {
                interactions.push((interaction, self.capture(sources).await?));
            }
        }
        self.tab.force(None).await?;
        // The plain view comes last, since the tab numbers its nodes as it last measured them.
        Ok(Capture { interactions, ..self.capture(sources).await? })
    }

    fn redirect(&self) -> Option<Redirect> {
        let followed = self.redirected_to.clone().map(Redirect::Followed);
        followed.or_else(|| self.settled.leaves_for.clone().map(Redirect::Refused))
    }

    /// What a real page was shown without. Any of it makes a result incomplete.
    pub fn gaps(&self) -> Vec<Message> {
        let (refused, mut gaps) = (&self.settled.refused, Vec::new());
        if !refused.is_empty() {
            let files: Vec<_> = refused.iter().take(MAX_REFUSED_NAMED).map(|url| quote(url, 80)).collect();
            let hosts: BTreeSet<_> = refused.iter().filter_map(|url| url.split('/').nth(2)).collect();
            let hosts: Vec<_> = hosts.into_iter().take(MAX_HOSTS_NAMED).map(|host| excerpt(host, 80)).collect();
            let (count, files, hosts) = (refused.len(), files.join(", "), hosts.join(", "));
            gaps.push(match self.secrets {
                Some(_) => message!("app-blocked", count, files, hosts),
                None => message!("page-shown-without", count, files),
            });
        }
        gaps.extend(self.settled.unanswered.first().map(|url| message!("app-unanswered", url = quote(url, 80))));
        gaps
    }

    /// What a reader must know about a real page before trusting what was seen. Empty for a mockup.
    pub fn caveats(&self) -> String {
        self.gaps().iter().map(|gap| format!("\n{gap}")).collect::<String>() + &self.remarks()
    }

    /// The caveats that are no gaps.
    pub fn remarks(&self) -> String {
        let mut text = String::new();
        match self.redirect() {
            Some(Redirect::Followed(url)) => text += &format!("\nIt redirects, so this is {}.", quote(&url, 120)),
            Some(Redirect::Refused(url)) => {
                text += &format!("\nIt leaves for {}, which was not opened.", quote(&url, 120))
            }
            None => {}
        }
        if !self.settled.declined.is_empty() {
            let urls: Vec<_> = self.settled.declined.iter().take(MAX_REFUSED_NAMED).map(|url| quote(url, 80)).collect();
            text += &format!(
                "\nIts requests for {} got an error such as 401 or 404. Unless that is by design, it is shown without that data.",
                urls.join(", ")
            );
        }
        if self.settled.asks_password {
            text += "\nIt shows a password field. If this is a sign-in page, the page behind it was not seen.";
        }
        text
    }
}

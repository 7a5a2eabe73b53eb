//! One page in one scenario, at whatever width it is wanted.

use crate::{Renderer, Scenario, Session, Target};
use ports::{Error, Result, message};
use protocol::{PagePatch, Viewport};

pub struct OpenPage<'r, 'a> {
    renderer: &'r Renderer<'a>,
    pub target: Target,
    pub scenario: Scenario,
    /// Each still has the viewport that it was opened in.
    as_opened: Vec<Session<'a>>,
    /// With the width that each was opened at.
    resized: Vec<(u32, Session<'a>)>,
}

impl<'r, 'a> OpenPage<'r, 'a> {
    /// Nothing is opened until a viewport is asked for.
    pub fn new(renderer: &'r Renderer<'a>, target: &Target, scenario: &Scenario) -> Self {
        Self { renderer, target: target.clone(), scenario: scenario.clone(), as_opened: vec![], resized: vec![] }
    }

    /// As a visitor with this window gets it. Where a resize could give something else, the page is opened again.
    pub async fn at(&mut self, viewport: Viewport) -> Result<&mut Session<'a>> {
        self.as_opened.retain(|session| !session.is_unrolled);
        self.resized.retain(|(_, session)| !session.is_unrolled);
        if let Some(position) = self.as_opened.iter().position(|session| session.viewport == viewport) {
            return Ok(&mut self.as_opened[position]);
        }
        let first = self.as_opened.iter().chain(self.resized.iter().map(|(_, session)| session)).next();
        if first.is_some_and(Session::follows_resizes) {
            let session = self.resized_to(viewport).await?;
            session.settle_if_resized().await?;
            return Ok(session);
        }
        let position = self.open(viewport).await?;
        Ok(&mut self.as_opened[position])
    }

    /// Quicker than [`Self::at`], but what the page's scripts have measured may be out of date, and so is `settled`.
    pub async fn resized_to(&mut self, viewport: Viewport) -> Result<&mut Session<'a>> {
        let session = self.nearest(viewport).await?;
        session.resize(viewport).await?;
        Ok(session)
    }

    /// With a text that is equal for two patches which lay the page out alike. Call [`Self::unpatch`] after the last.
    pub async fn patched(&mut self, viewport: Viewport, patch: &PagePatch) -> Result<(&Session<'a>, String)> {
        let session = self.nearest(viewport).await?;
        if session.viewport != viewport {
            session.resize(viewport).await?;
        }
        session.is_patched = true;
        let signature = session.tab.patch(Some(patch)).await?;
        Ok((session, signature))
    }

    pub async fn unpatch(&mut self) -> Result<()> {
        for (_, session) in self.resized.iter_mut().filter(|(_, session)| session.is_patched) {
            session.tab.patch(None).await?;
            session.is_patched = false;
        }
        Ok(())
    }

    pub fn is_open(&self) -> bool {
        !self.as_opened.is_empty() || !self.resized.is_empty()
    }

    /// Of those that may be resized, the one that was opened at the most similar width.
    pub async fn nearest(&mut self, viewport: Viewport) -> Result<&mut Session<'a>> {
        if self.resized.is_empty() {
            if self.as_opened.is_empty() {
                self.open(viewport).await?;
            }
            self.resized = self.as_opened.drain(..).map(|session| (session.viewport.width, session)).collect();
        }
        let distance = |position: &usize| {
            let opened_at = self.resized[*position].0;
            100 * opened_at.max(viewport.width) / opened_at.min(viewport.width)
        };
        let nearest = (0..self.resized.len()).min_by_key(distance).unwrap_or_default();
        Ok(&mut self.resized[nearest].1)
    }

    /// Opens it anew, for one measurement that knows the widths of its containers.
    pub async fn visit(&self, viewport: Viewport) -> Result<Session<'a>> {
        let mut session = self.new_session(viewport).await?;
        if !session.tab.queries().await?.containers.is_empty() {
            session.resize(viewport).await?;
        }
        Ok(session)
    }

    /// Returns its position among those that are as they were opened.
    async fn open(&mut self, viewport: Viewport) -> Result<usize> {
        self.as_opened.push(self.new_session(viewport).await?);
        Ok(self.as_opened.len() - 1)
    }

    async fn new_session(&self, viewport: Viewport) -> Result<Session<'a>> {
        let device = viewport.label();
        let in_viewport = |error: Error| error.explained(|cause| message!("rendering-on", device, cause));
        self.target.open(self.renderer, &Scenario { viewport, ..self.scenario.clone() }).await.map_err(in_viewport)
    }
}

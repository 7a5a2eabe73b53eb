use crate::{App, FilePage, Renderer, Scenario, Session};
use layout::Sources;
use ports::Result;
use std::rc::Rc;

/// A page that can be opened.
#[derive(Clone)]
pub enum Target {
    Files(Rc<FilePage>),
    Url(Rc<App>),
}

impl Target {
    /// Its path among its files, or its address.
    pub fn name(&self) -> String {
        match self {
            Self::Files(page) => page.path.to_string(),
            Self::Url(app) => app.url(),
        }
    }

    pub fn sources(&self) -> Sources<'_> {
        match self {
            Self::Files(page) => page.sources(),
            Self::Url(_) => Sources::none(),
        }
    }

    pub async fn open<'a>(&self, renderer: &Renderer<'a>, scenario: &Scenario) -> Result<Session<'a>> {
        let mut session = match self {
            Self::Files(page) => page.open(renderer, scenario).await?,
            Self::Url(app) => app.open(renderer, scenario).await?,
        };
        if let Some(stress) = scenario.stress {
            session.put_under(stress).await?;
        }
        Ok(session)
    }
}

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

    /// Those of an app are known once it has been opened.
    pub fn sources(&self) -> Sources<'_> {
        match self {
            Self::Files(page) => page.sources(),
            Self::Url(app) => Sources::of_app(app.sheets()),
        }
    }

    pub async fn open<'a>(&self, renderer: &Renderer<'a>, scenario: &Scenario) -> Result<Session<'a>> {
        let mut session = match self {
            Self::Files(page) => page.open(renderer, scenario).await?,
            Self::Url(app) => {
                let session = app.open(renderer, scenario).await?;
                app.read_sheets(&session).await?;
                session
            }
        };
        if let Some(stress) = scenario.stress {
            session.put_under(stress).await?;
        }
        Ok(session)
    }
}

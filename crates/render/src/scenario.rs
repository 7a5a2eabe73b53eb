use crate::{Access, access::names_loading};
use ports::{Result, bail};
use protocol::{Memory, PageState, Scheme, Step, Stress, Viewport};

pub const MAX_CLICKS: usize = 20;

/// How a page is shown.
#[derive(Clone)]
pub struct Scenario {
    pub viewport: Viewport,
    pub scheme: Option<Scheme>,
    pub state: Option<PageState>,
    /// The query and fragment of the link that led to a page of files.
    pub link_suffix: String,
    /// What a reader did on a page of files.
    pub memory: Option<Memory>,
    /// It comes before any click.
    pub access: Access,
    /// After those of the state.
    pub clicks: Vec<String>,
    /// It is put on the page after the clicks.
    pub stress: Option<Stress>,
}

impl Scenario {
    /// The page as it first opens.
    pub fn plain(viewport: impl Into<Viewport>) -> Self {
        Self {
            viewport: viewport.into(),
            scheme: None,
            state: None,
            link_suffix: String::new(),
            memory: None,
            access: Access::default(),
            clicks: vec![],
            stress: None,
        }
    }

    /// The same in each of these windows.
    pub fn in_each(&self, viewports: &[Viewport]) -> Vec<Self> {
        viewports.iter().map(|&viewport| Self { viewport, ..self.clone() }).collect()
    }

    /// What it clicks may not be there at every width.
    pub fn has_clicks(&self) -> bool {
        !self.clicks.is_empty() || self.state.as_ref().is_some_and(|state| !state.click.is_empty())
    }

    /// Those of the state, and then its own.
    pub(crate) fn clicks_in<'s>(&'s self, state: Option<&'s PageState>) -> Result<Vec<Step>> {
        let selectors: Vec<_> = state.iter().flat_map(|state| &state.click).chain(&self.clicks).cloned().collect();
        if selectors.len() > MAX_CLICKS {
            bail!(InvalidArgument, "rendering-click-takes-most-selectors");
        }
        Ok(selectors.into_iter().map(|selector| Step::Click { selector }).collect())
    }

    /// The page is wanted as it is while it loads.
    pub(crate) fn expects_loading(&self) -> bool {
        self.access.wait_for.as_deref().into_iter().chain(self.state_id()).any(names_loading)
    }

    pub fn state_id(&self) -> Option<&str> {
        self.state.as_ref().map(|state| state.id.as_str())
    }

    /// A dialog belongs to one screen, so its page is not laid out whole.
    pub fn shows_dialog(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.opens.is_some())
    }

    /// Such as `, state empty, dark`, to follow the name of a page.
    pub fn suffix(&self) -> String {
        let state = self.state_id().map_or(String::new(), |id| format!(", state {id}"));
        state + if self.scheme == Some(Scheme::Dark) { ", dark" } else { "" }
    }
}

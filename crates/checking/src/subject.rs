use ports::{Result, error, quote};
use protocol::{Device, PageState, Scheme, Viewport};
use render::{App, Scenario, Target};

/// A page to check, with the ways in which it can be shown.
#[derive(Clone)]
pub struct Subject {
    pub target: Target,
    /// What a caller names it by.
    pub id: String,
    pub states: Vec<PageState>,
    /// The one device that it is made for.
    pub device: Option<Device>,
    /// Rules about mockups and tokens apply only to a design.
    pub is_design: bool,
}

/// `page` is the name of the page that has these states.
pub fn find_state(states: &[PageState], id: &str, page: &str) -> Result<PageState> {
    states.iter().find(|state| state.id == id).cloned().ok_or_else(|| {
        let ids: Vec<_> = states.iter().map(|state| state.id.as_str()).collect();
        error!(NotFound, "states-unknown", state = quote(id, 80), page, ids = format!("{ids:?}"))
    })
}

impl Subject {
    pub fn of_app(app: App) -> Self {
        Self { id: app.url(), target: Target::Url(app.into()), states: vec![], device: None, is_design: false }
    }

    /// Where it is looked at, unless a size is named.
    pub fn main_viewport(&self) -> Viewport {
        self.device.unwrap_or(Device::Desktop).into()
    }

    /// The widths that it has to work at, from and to.
    pub fn range_of_widths(&self) -> [u32; 2] {
        match self.device {
            None => [320, 1920],
            Some(Device::Mobile) => [320, 430],
            Some(Device::Tablet) => [768, 1023],
            Some(Device::Desktop) => [1280, 1920],
        }
    }

    /// Where every rule judges it, unless a size is named.
    pub fn audit_viewports(&self) -> Vec<Viewport> {
        self.own_device_or(&[Device::Desktop, Device::Mobile])
    }

    /// Where it is handed off and verified, unless a size is named.
    pub fn all_viewports(&self) -> Vec<Viewport> {
        self.own_device_or(&[Device::Desktop, Device::Tablet, Device::Mobile])
    }

    fn own_device_or(&self, devices: &[Device]) -> Vec<Viewport> {
        match self.device {
            Some(device) => vec![device.into()],
            None => devices.iter().copied().map(Viewport::from).collect(),
        }
    }

    /// An app declares no states, so it is given any that is asked for.
    pub fn state(&self, id: &str) -> Result<PageState> {
        if let Target::Url(_) = self.target {
            return Ok(PageState { id: id.into(), name: id.into(), click: vec![], opens: None });
        }
        find_state(&self.states, id, &self.id)
    }

    /// Every state in every scheme, the plain look first. All else is as in `plain`.
    pub fn every_scenario(&self, plain: &Scenario, has_dark_scheme: bool) -> Vec<Scenario> {
        let mut schemes = vec![None];
        if has_dark_scheme {
            schemes.push(Some(Scheme::Dark));
        }
        let mut scenarios = Vec::new();
        for scheme in schemes {
            for state in [None].into_iter().chain(self.states.iter().cloned().map(Some)) {
                scenarios.push(Scenario { scheme, state, ..plain.clone() });
            }
        }
        scenarios
    }
}

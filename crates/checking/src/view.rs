//! The parameters that every way of looking at a page takes.

use crate::{AccessInput, Subject, Widths};
use ports::{Result, bail};
use protocol::{Device, Scheme, Viewport};
use render::Scenario;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ViewInput {
    pub device: Option<Device>,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub scheme: Option<Scheme>,
    pub state: Option<String>,
    #[serde(default)]
    pub click: Vec<String>,
    #[serde(flatten)]
    pub access: AccessInput,
}

/// Without a height, that of the device which is about this wide.
pub fn viewport_of(width: u32, height: Option<u32>) -> Result<Viewport> {
    let height = height.unwrap_or(Viewport::of_width(width).height);
    for (name, value, allowed) in [("width", width, Viewport::WIDTHS), ("height", height, Viewport::HEIGHTS)] {
        if !allowed.contains(&value) {
            bail!(
                InvalidArgument,
                "view-size-out-of-range",
                name,
                value,
                least = allowed.start(),
                most = allowed.end()
            );
        }
    }
    Ok(Viewport { width, height })
}

impl ViewInput {
    pub fn names_size(&self) -> bool {
        self.device.is_some() || self.width.is_some() || self.height.is_some()
    }

    /// Whether it shows the page in some other way than it first opens.
    pub fn changes_page(&self) -> bool {
        self.state.is_some() || self.scheme.is_some() || !self.click.is_empty()
    }

    /// The one that it names, or else `usual`. A height alone goes with each usual width.
    pub fn viewports(&self, usual: &[Viewport]) -> Result<Vec<Viewport>> {
        let named = match (self.width, self.device) {
            (Some(width), Some(device)) if width != device.size().0 => {
                bail!(InvalidArgument, "view-width-and-device", width, device = device.name())
            }
            (Some(width), _) => vec![viewport_of(width, None)?],
            (None, Some(device)) => vec![device.into()],
            (None, None) => usual.to_vec(),
        };
        named.into_iter().map(|viewport| viewport_of(viewport.width, self.height.or(Some(viewport.height)))).collect()
    }

    /// With neither a device nor a width, an audit sweeps.
    pub fn widths(&self, subject: &Subject) -> Result<Widths> {
        let viewports = self.viewports(&subject.audit_viewports())?;
        if self.device.is_some() || self.width.is_some() {
            return Ok(Widths::only(viewports));
        }
        Ok(Widths { viewports, range: Some(subject.range_of_widths()), height: self.height })
    }

    /// One for each of [`Self::viewports`].
    pub fn scenarios(&self, subject: &Subject, usual: &[Viewport]) -> Result<Vec<Scenario>> {
        let viewports = self.viewports(usual)?;
        let first = Scenario {
            scheme: self.scheme,
            state: self.state.as_deref().map(|id| subject.state(id)).transpose()?,
            clicks: self.click.clone(),
            access: self.access.read()?,
            ..Scenario::plain(viewports[0])
        };
        Ok(first.in_each(&viewports))
    }

    pub fn scenario(&self, subject: &Subject, usual: Viewport) -> Result<Scenario> {
        Ok(self.scenarios(subject, &[usual])?.swap_remove(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn sizes(input: serde_json::Value) -> Result<Vec<(u32, u32)>> {
        let usual = [Device::Desktop.into(), Device::Mobile.into()];
        let viewports = ViewInput::deserialize(input).unwrap().viewports(&usual)?;
        Ok(viewports.iter().map(|viewport| (viewport.width, viewport.height)).collect())
    }

    #[test]
    fn what_is_named_wins_and_the_rest_follows_from_it() {
        assert_eq!(sizes(json!({})), Ok(vec![(1440, 900), (390, 844)]));
        assert_eq!(sizes(json!({ "height": 600 })), Ok(vec![(1440, 600), (390, 600)]));
        assert_eq!(sizes(json!({ "device": "tablet", "height": 600 })), Ok(vec![(834, 600)]));
        assert_eq!(sizes(json!({ "width": 280 })), Ok(vec![(280, 844)]));
        assert_eq!(sizes(json!({ "width": 3840, "height": 2160 })), Ok(vec![(3840, 2160)]));
    }

    #[test]
    fn a_size_that_cannot_be_meant_is_refused() {
        for (input, cause) in [
            (json!({ "width": 279 }), "from 280 to 3840"),
            (json!({ "width": 3841 }), "from 280 to 3840"),
            (json!({ "height": 10 }), "height must be from 200"),
            (json!({ "width": 500, "device": "desktop" }), "Give one of them"),
        ] {
            assert!(sizes(input).unwrap_err().to_string().contains(cause), "{cause}");
        }
    }
}

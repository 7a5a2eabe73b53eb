//! What looks different on a page since the last export.
//!
//! Both versions are drawn here, so the export holds nothing of the older one, such as a price that was taken out.

use crate::{Call, pages::design_page::read_page};
use page::Purpose;
use ports::{Code, DesignPath, Result};
use protocol::{Device, Viewport};
use render::Scenario;
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeSet;
use workspace::Contents;

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PageChange {
    Added,
    /// With no selectors, something was taken away, or the change does not show as the page opens.
    Changed {
        selectors: BTreeSet<String>,
    },
}

/// All that the client is given of a page, apart from the lines that its parts stand on.
fn as_exported(contents: &Contents, page: &DesignPath) -> Result<String> {
    let bundle = page::bundle(contents, page, Purpose::Site)?;
    let parts = (bundle.html, bundle.sheets, bundle.scripts, bundle.assets, bundle.frames, bundle.sprites);
    Ok(serde_json::to_string(&parts).expect("plain data serialises"))
}

/// Nothing if the page is the same. Without a browser, a changed page has no selectors.
pub(super) async fn page_change(
    call: &Call<'_>,
    [before, now]: [&Contents<'_>; 2],
    page: &DesignPath,
    device: Option<Device>,
) -> Result<Option<PageChange>> {
    if before.tree.get(page).is_none() {
        return Ok(Some(PageChange::Added));
    }
    if as_exported(before, page).ok() == Some(as_exported(now, page)?) {
        return Ok(None);
    }
    let devices = device.map_or(vec![Device::Desktop, Device::Mobile], |device| vec![device]);
    let selectors = match changed_elements(call, [before, now], page, &devices).await {
        Err(error) if error.code == Code::Cancelled => return Err(error),
        found => found.unwrap_or_default(),
    };
    Ok(Some(PageChange::Changed { selectors }))
}

async fn changed_elements(
    call: &Call<'_>,
    [before, now]: [&Contents<'_>; 2],
    page: &DesignPath,
    devices: &[Device],
) -> Result<BTreeSet<String>> {
    let (renderer, scenario) = (call.renderer()?, Scenario::plain(devices[0]));
    let older = read_page(before, Some(page.as_str()))?.files.open(&renderer, &scenario).await?;
    let newer = read_page(now, Some(page.as_str()))?.files.open(&renderer, &scenario).await?;
    let mut selectors = BTreeSet::new();
    for viewport in devices.iter().map(|device| Viewport::from(*device)) {
        older.tab.resize(viewport).await?;
        newer.tab.resize(viewport).await?;
        selectors.extend(newer.tab.changed_since(&older.tab.survey().await?).await?);
    }
    Ok(selectors)
}

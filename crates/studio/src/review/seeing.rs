//! Screenshots, and the view that every way of looking at a page takes.

use crate::{
    Call,
    review::{
        rendering::{MAX_HEIGHT, Prepared, Setting, prepare_page},
        screenshots::{region_shot, take_screenshot},
        vision::attach_all,
    },
    settings::config::read_config,
};
use ports::{AbsPath, Actor, DesignPath, Reply, Result, Shot, bail};
use protocol::{Device, Scheme};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use workspace::{Contents, Slug};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub slug: Slug,
    pub(crate) page_id: Option<String>,
    pub(crate) device: Option<Device>,
    pub(crate) scheme: Option<Scheme>,
    pub(crate) state: Option<String>,
    /// CSS selectors to click first
    #[serde(default)]
    pub(crate) click: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ScreenshotInput {
    #[serde(flatten)]
    view: View,
    #[serde(default)]
    full_page: bool,
    selector: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct ScreenshotResult {
    path: AbsPath,
    width: u32,
    height: u32,
    /// The harness's references to the images that go to the model.
    attachments: Vec<Value>,
}

impl View {
    pub(crate) fn prepare<'a>(&self, contents: &'a Contents<'a>) -> Result<(Prepared<'a>, Setting)> {
        let prepared = prepare_page(contents, self.page_id.as_deref())?;
        let state = self.state.as_ref().map(|id| prepared.entry.state(id).cloned()).transpose()?;
        Ok((prepared, Setting { scheme: self.scheme, state, clicks: self.click.clone() }))
    }

    /// With no device here or in the design, the size in Preferences.
    pub(crate) fn size(&self, call: &Call, prepared: &Prepared) -> Result<(u32, u32)> {
        let capture = read_config(call)?.capture;
        Ok(self.device.or(prepared.target).map_or((capture.width, capture.height), Device::size))
    }
}

pub async fn snapshot(
    call: &Call<'_>,
    ScreenshotInput { view, full_page, selector }: ScreenshotInput,
) -> Result<Reply<ScreenshotResult>> {
    let design = call.design(&view.slug)?;
    let contents = design.current()?;
    let (prepared, setting) = view.prepare(&contents)?;
    let mut rendered = prepared.render(call, view.size(call, &prepared)?, &setting).await?;
    let page_height = rendered.settled.page.h + rendered.settled.hidden;
    if full_page && page_height > MAX_HEIGHT {
        bail!(TooLarge, "seeing-px-high-capture-most", page = prepared.page, page_height);
    }
    let shot = match &selector {
        Some(selector) => region_shot(&mut rendered, selector).await?,
        None if full_page => rendered.unroll().await.map(|()| Shot::of(rendered.page_area()))?,
        None => Shot::of(rendered.settled.viewport),
    };
    let capture = take_screenshot(&design, &rendered, shot).await?;
    let (width, height) = ((shot.area.w * shot.scale) as u32, (shot.area.h * shot.scale) as u32);
    let subject = format!("{}/{}{}", view.slug, prepared.page, setting.suffix());
    let mut text = format!("preview captured: {subject} ({width}x{height}), at {}.", capture.path);
    if page_height > capture.area.h && !full_page && selector.is_none() {
        text += &format!(" The whole page is {page_height} px high; fullPage shows it.");
    }

    let (sight, mut attachments) = (call.model.vision_support().await?, vec![]);
    if !sight.supported {
        text += " You cannot see images, so do not describe it. Use outline and audit, which measure the page.";
    } else if call.caller.actor == Actor::Agent {
        let tiles = capture.tiles(call, &rendered, sight.max_side, sight.max_bytes).await?;
        attachments = attach_all(call, &tiles.data_urls).await?;
        text += &tiles.note;
    }
    Ok(Reply::new(text, ScreenshotResult { path: capture.path, width, height, attachments }))
}

#[derive(Deserialize, JsonSchema)]
pub struct ScreenshotName {
    slug: Slug,
    name: DesignPath,
}

pub async fn capture(
    call: &Call<'_>,
    ScreenshotName { slug, name }: ScreenshotName,
) -> Result<Reply<crate::preview::operations::Served>> {
    let bytes = call.files().read(&call.design(&slug)?.screenshot_folder().join(&name))?;
    Ok(Reply { bytes: Some(bytes), ..Reply::value(crate::preview::operations::Served { mime: "image/png" }) })
}

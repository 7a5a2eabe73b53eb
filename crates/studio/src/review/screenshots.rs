//! Screenshots. They are kept in the plugin's home, so they reach neither history, zips nor git.

use crate::{
    Call,
    preview::operations::Served,
    review::{view::View, vision::attach_all},
};
use checking::screenshots::{Framing, Screenshot, TileSize};
use history::Digest;
use ports::{AbsPath, Actor, DesignPath, Reply, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use workspace::{Design, Slug};

const KEPT: usize = 8;
/// A lower tile would cut most cards in two, so the page is shrunk instead.
const MIN_TILE_HEIGHT: f64 = 360.0;
const MIN_TILE_SCALE: f64 = 0.1;

pub(crate) fn keep_screenshot(call: &Call<'_>, design: Option<&Design<'_>>, png: &[u8]) -> Result<AbsPath> {
    let folder = design.map_or_else(|| call.places().home.join("captures/apps"), Design::screenshot_folder);
    let _lock = call.ports().locks.hold_home()?;
    let mut earlier = call.files().list(&folder)?;
    earlier.sort_by(|a, b| b.meta.modified.total_cmp(&a.meta.modified));
    earlier.iter().skip(KEPT - 1).try_for_each(|old| call.files().remove(&folder.join(&old.path)))?;
    let path = folder.join(format!("{}.png", Digest::of(png).short(16)));
    call.files().publish(&path, png)?;
    Ok(path)
}

/// The largest tile that reaches the conversation's model as it is.
pub(crate) async fn tile_size(
    call: &Call<'_>,
    screenshot: &Screenshot,
    max_side: u32,
    max_bytes: usize,
) -> Result<TileSize> {
    let width = screenshot.shot.area.w;
    let mut scale = (f64::from(max_side) / width).min(screenshot.shot.scale);
    loop {
        let height = f64::from(call.model.tallest_image((width * scale).ceil() as u32, max_side).await?);
        if height >= MIN_TILE_HEIGHT.min(max_side.into()) || scale < MIN_TILE_SCALE {
            return Ok(TileSize { scale, height: (height.max(1.0) / scale).floor(), max_bytes });
        }
        scale *= 0.9;
    }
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

pub async fn snapshot(
    call: &Call<'_>,
    ScreenshotInput { view, full_page, selector }: ScreenshotInput,
) -> Result<Reply<ScreenshotResult>> {
    let design = view.design(call)?;
    let subject = view.subject(call, view.contents(design.as_ref())?.as_ref()).await?;
    let scenario = view.picture_scenario(call, &subject)?;
    let mut session = subject.target.open(&call.renderer()?, &scenario).await?;
    let framing = Framing::of(selector.as_deref(), full_page);
    let screenshot = Screenshot::take(&mut session, framing, &subject.target.name()).await?;
    let path = keep_screenshot(call, design.as_ref(), &screenshot.png)?;

    let (width, height) = screenshot.size();
    let name = view.page_name(&subject) + &scenario.suffix();
    let mut text = format!("preview captured: {name} ({width}x{height}), at {path}.");
    if let Some(full_height) = screenshot.full_height {
        text += &format!(" The whole page is {full_height} px high; fullPage shows it.");
    }
    text += &session.caveats();
    let support = call.model.vision_support().await?;
    let mut attachments = vec![];
    if !support.supported {
        text += " You cannot see images, so do not describe it. Use outline and audit, which measure the page.";
    } else if call.caller.actor == Actor::Agent {
        let size = tile_size(call, &screenshot, support.max_side, support.max_bytes).await?;
        let tiles = screenshot.tiles(&session, size).await?;
        attachments = attach_all(call, &tiles.data_urls).await?;
        text += &tiles.note;
    }
    Ok(Reply::new(text, ScreenshotResult { path, width, height, attachments }))
}

#[derive(Deserialize, JsonSchema)]
pub struct ScreenshotName {
    slug: Slug,
    name: DesignPath,
}

pub async fn capture(call: &Call<'_>, ScreenshotName { slug, name }: ScreenshotName) -> Result<Reply<Served>> {
    let bytes = call.files().read(&call.design(&slug)?.screenshot_folder().join(&name))?;
    Ok(Reply { bytes: Some(bytes), ..Reply::value(Served { mime: "image/png" }) })
}

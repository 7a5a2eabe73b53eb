//! Screenshots. They are kept in the plugin's home, so they reach neither history, zips nor git.

use crate::{Call, assets::media, review::rendering::Rendered};
use history::Digest;
use ports::{AbsPath, Result, Shot, error, quote};
use protocol::Rect;
use workspace::Design;

const KEPT: usize = 8;
const CLOSE_UP_MARGIN: f64 = 32.0;
/// A close-up of up to this size is drawn twice as large.
const MAX_ENLARGED: f64 = 400.0;
const MAX_TILES: f64 = 12.0;
/// How far down a page the tiles go.
const MAX_REACH: f64 = 8000.0;
/// A lower tile would cut most cards in two, so the page is shrunk instead.
const MIN_TILE_HEIGHT: f64 = 360.0;

pub(crate) struct Screenshot {
    pub path: AbsPath,
    pub area: Rect,
    scale: f64,
    png: Vec<u8>,
}

/// `rect` with some of its surroundings, enlarged if it is small.
pub(crate) fn close_up(rect: Rect, page: Rect) -> Shot {
    let near = rect.grown(CLOSE_UP_MARGIN);
    let area = Rect { x: near.x.floor(), y: near.y.floor(), w: near.w.ceil(), h: near.h.ceil() }.within(page);
    Shot { scale: if area.w.max(area.h) <= MAX_ENLARGED { 2.0 } else { 1.0 }, ..Shot::of(area) }
}

/// A close-up of the first element that matches.
pub(crate) async fn region_shot(rendered: &mut Rendered<'_>, selector: &str) -> Result<Shot> {
    rendered.unroll().await?;
    let rect = rendered.tab.region(selector).await?.filter(|rect| rect.within(rendered.page_area()).area() > 0.0);
    let rect =
        rect.ok_or_else(|| error!(InvalidArgument, "seeing-selector-shows-nothing", selector = quote(selector, 100)))?;
    Ok(close_up(rect, rendered.page_area()))
}

pub(crate) async fn take_screenshot(
    call: &Call<'_>,
    design: Option<&Design<'_>>,
    rendered: &Rendered<'_>,
    shot: Shot,
) -> Result<Screenshot> {
    let folder = design.map_or_else(|| call.places().home.join("captures/apps"), Design::screenshot_folder);
    let png = rendered.tab.screenshot(shot).await?;
    let _lock = call.ports().locks.hold_home()?;
    let mut earlier = call.files().list(&folder)?;
    earlier.sort_by(|a, b| b.meta.modified.total_cmp(&a.meta.modified));
    earlier.iter().skip(KEPT - 1).try_for_each(|old| call.files().remove(&folder.join(&old.path)))?;
    let path = folder.join(format!("{}.png", Digest::of(&png).short(16)));
    call.files().publish(&path, &png)?;
    Ok(Screenshot { path, area: shot.area, scale: shot.scale, png })
}

/// A capture, cut up for a model.
pub(crate) struct Tiles {
    pub data_urls: Vec<String>,
    /// Says how they show the capture, unless one shows all of it at its real size.
    pub note: String,
}

/// The scale, and the height on the page, of the largest tile that reaches the model as it is.
async fn tile_size(call: &Call<'_>, width: f64, wanted: f64, max_side: u32) -> Result<(f64, f64)> {
    let mut scale = (f64::from(max_side) / width).min(wanted);
    loop {
        let height = f64::from(call.model.tallest_image((width * scale).ceil() as u32, max_side).await?);
        if height >= MIN_TILE_HEIGHT.min(max_side.into()) || scale < 0.1 {
            return Ok((scale, (height.max(1.0) / scale).floor()));
        }
        scale *= 0.9;
    }
}

impl Screenshot {
    /// A long page is cut into pieces, since shrunk to one image it could not be read.
    pub async fn tiles(
        &self,
        call: &Call<'_>,
        rendered: &Rendered<'_>,
        max_side: u32,
        max_bytes: usize,
    ) -> Result<Tiles> {
        let (scale, step) = tile_size(call, self.area.w, self.scale, max_side).await?;
        let reach = self.area.h.min(MAX_REACH).min(step * MAX_TILES);
        let mut data_urls = Vec::new();
        for top in (0..reach as usize).step_by(step as usize).map(|top| top as f64) {
            let area = Rect { y: self.area.y + top, h: step.min(reach - top), ..self.area };
            let shot = Shot { scale, ..Shot::of(area) };
            let png = if area == self.area && scale == self.scale {
                self.png.clone()
            } else {
                rendered.tab.screenshot(shot).await?
            };
            data_urls.push(if png.len() <= max_bytes {
                media::data_url("image/png", &png)
            } else {
                media::data_url("image/jpeg", &rendered.tab.screenshot(Shot { as_jpeg: true, ..shot }).await?)
            });
        }
        let mut note = String::new();
        if data_urls.len() > 1 {
            note += &format!(" The {} images run from the top down to {reach} px.", data_urls.len());
        }
        if reach < self.area.h {
            note += &format!(" The last {} px are not shown.", self.area.h - reach);
        }
        if scale < 1.0 {
            note +=
                &format!(" The page is shown at {:.0}% of its size, which is all that the model takes.", scale * 100.0);
        }
        Ok(Tiles { data_urls, note })
    }
}

//! Screenshots. They are kept in the plugin's home, so they reach neither history, zips nor git.

use crate::{design::Design, media, rendering::Rendered};
use history::Digest;
use ports::{AbsPath, Result, Shot};
use protocol::Rect;

const KEPT: usize = 8;
const MAX_TILES: usize = 4;

pub(crate) struct Capture {
    pub path: AbsPath,
    pub area: Rect,
    png: Vec<u8>,
}

impl Design<'_> {
    pub fn captures(&self) -> AbsPath {
        self.call.places().home.join(format!("captures/{}.{}", self.shelf.key(), self.slug))
    }

    pub async fn capture(&self, rendered: &Rendered<'_>, area: Rect) -> Result<Capture> {
        let png = rendered.tab.screenshot(Shot::of(area)).await?;
        let _lock = self.call.ports().lock.hold()?;
        let mut earlier = self.files().list(&self.captures())?;
        earlier.sort_by(|a, b| b.meta.modified.total_cmp(&a.meta.modified));
        earlier.iter().skip(KEPT - 1).try_for_each(|old| self.files().remove(&self.captures().join(&old.path)))?;
        let path = self.captures().join(format!("{}.png", Digest::of(&png).short(16)));
        self.files().publish(&path, &png)?;
        Ok(Capture { path, area, png })
    }
}

impl Capture {
    /// Data URLs within a model's limits, and how far down they reach. A long page is cut into
    /// pieces, since shrunk to one image it could not be read.
    pub async fn tiles(&self, rendered: &Rendered<'_>, max_side: u32, max_bytes: usize) -> Result<(Vec<String>, f64)> {
        let scale = (f64::from(max_side) / self.area.w).min(1.0);
        let step = (f64::from(max_side) / scale).floor();
        let areas = (0..MAX_TILES)
            .map(|tile| Rect { y: self.area.y + tile as f64 * step, h: step, ..self.area }.within(self.area));
        let mut tiles = Vec::new();
        for area in areas.filter(|area| area.h >= 1.0) {
            let shot = Shot { scale, ..Shot::of(area) };
            let png = if area == self.area && scale == 1.0 {
                self.png.clone()
            } else {
                rendered.tab.screenshot(shot).await?
            };
            tiles.push(match png.len() <= max_bytes {
                true => media::data_url("image/png", &png),
                false => media::data_url("image/jpeg", &rendered.tab.screenshot(Shot { as_jpeg: true, ..shot }).await?),
            });
        }
        Ok((tiles, self.area.h.min(step * MAX_TILES as f64)))
    }
}

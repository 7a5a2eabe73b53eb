//! Which part of a page a picture shows, and how it is cut up for a model.

use page::media::data_url;
use ports::{Result, Shot, bail, error, quote};
use protocol::Rect;
use render::{MAX_PICTURE_HEIGHT, Session};

const CLOSE_UP_MARGIN: f64 = 32.0;
/// A close-up of up to this size is drawn twice as large.
const MAX_ENLARGED: f64 = 400.0;
const MAX_TILES: f64 = 12.0;
/// How far down a page the tiles go.
const MAX_TILED_HEIGHT: f64 = 8000.0;

#[derive(Clone, Copy)]
pub enum Framing<'a> {
    FirstScreen,
    WholePage,
    /// A close-up of the first element that matches.
    Element(&'a str),
}

impl<'a> Framing<'a> {
    pub fn of(selector: Option<&'a str>, is_whole_page: bool) -> Self {
        match selector {
            Some(selector) => Self::Element(selector),
            None if is_whole_page => Self::WholePage,
            None => Self::FirstScreen,
        }
    }

    /// Lays the page out for it.
    pub async fn shot(self, session: &mut Session<'_>) -> Result<Shot> {
        match self {
            Self::FirstScreen => Ok(Shot::of(session.settled.viewport)),
            Self::WholePage => {
                session.unroll().await?;
                Ok(Shot::of(session.page_area()))
            }
            Self::Element(selector) => {
                session.unroll().await?;
                let page = session.page_area();
                let rect = session.tab.scroll_to(selector).await?.filter(|rect| rect.within(page).area() > 0.0);
                let absent =
                    || error!(InvalidArgument, "seeing-selector-shows-nothing", selector = quote(selector, 100));
                Ok(close_up(rect.ok_or_else(absent)?, page))
            }
        }
    }
}

/// `rect` with some of its surroundings, enlarged if it is small.
pub(crate) fn close_up(rect: Rect, page: Rect) -> Shot {
    let near = rect.grown(CLOSE_UP_MARGIN);
    let area = Rect { x: near.x.floor(), y: near.y.floor(), w: near.w.ceil(), h: near.h.ceil() }.within(page);
    Shot { scale: if area.w.max(area.h) <= MAX_ENLARGED { 2.0 } else { 1.0 }, ..Shot::of(area) }
}

pub struct Screenshot {
    pub shot: Shot,
    pub png: Vec<u8>,
    /// That of the whole page, if only its first screen is shown and there is more.
    pub full_height: Option<f64>,
}

/// A screenshot, cut up for a model.
pub struct Tiles {
    pub data_urls: Vec<String>,
    /// Says how they show the screenshot, unless one shows all of it at its real size.
    pub note: String,
}

/// The largest tile that reaches a model as it is.
pub struct TileSize {
    pub scale: f64,
    /// On the page, before it is scaled.
    pub height: f64,
    pub max_bytes: usize,
}

impl Screenshot {
    pub async fn of_shot(session: &Session<'_>, shot: Shot) -> Result<Self> {
        Ok(Self { shot, png: session.tab.screenshot(shot).await?, full_height: None })
    }

    /// A page that is too long for one picture is refused, and not cut off in silence. `page` is its name.
    pub async fn take(session: &mut Session<'_>, framing: Framing<'_>, page: &str) -> Result<Self> {
        let page_height = session.settled.page.h + session.settled.hidden;
        if matches!(framing, Framing::WholePage) && page_height > MAX_PICTURE_HEIGHT {
            bail!(TooLarge, "seeing-px-high-capture-most", page, page_height);
        }
        let shot = framing.shot(session).await?;
        let mut screenshot = Self::of_shot(session, shot).await?;
        if matches!(framing, Framing::FirstScreen) && page_height > shot.area.h {
            screenshot.full_height = Some(page_height);
        }
        Ok(screenshot)
    }

    /// In pixels.
    pub fn size(&self) -> (u32, u32) {
        ((self.shot.area.w * self.shot.scale) as u32, (self.shot.area.h * self.shot.scale) as u32)
    }

    /// A long page is cut into pieces, since shrunk to one image it could not be read.
    pub async fn tiles(&self, session: &Session<'_>, size: TileSize) -> Result<Tiles> {
        let TileSize { scale, height, max_bytes } = size;
        let whole = self.shot.area;
        let reach = whole.h.min(MAX_TILED_HEIGHT).min(height * MAX_TILES);
        let mut data_urls = Vec::new();
        for top in (0..reach as usize).step_by(height as usize).map(|top| top as f64) {
            let area = Rect { y: whole.y + top, h: height.min(reach - top), ..whole };
            let shot = Shot { scale, ..Shot::of(area) };
            let is_whole = area == whole && scale == self.shot.scale;
            let png = if is_whole { self.png.clone() } else { session.tab.screenshot(shot).await? };
            data_urls.push(if png.len() <= max_bytes {
                data_url("image/png", &png)
            } else {
                data_url("image/jpeg", &session.tab.screenshot(Shot { as_jpeg: true, ..shot }).await?)
            });
        }
        let mut note = String::new();
        if data_urls.len() > 1 {
            note += &format!(" The {} images run from the top down to {reach} px.", data_urls.len());
        }
        if reach < whole.h {
            note += &format!(" The last {} px are not shown.", whole.h - reach);
        }
        if scale < 1.0 {
            note +=
                &format!(" The page is shown at {:.0}% of its size, which is all that the model takes.", scale * 100.0);
        }
        Ok(Tiles { data_urls, note })
    }
}

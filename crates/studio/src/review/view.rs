//! Screenshots, and the view that every way of looking at a page takes.

use crate::{
    Call,
    apps::App,
    review::{
        rendering::{MAX_HEIGHT, Origin, Prepared, Setting, prepare_page},
        screenshots::{region_shot, take_screenshot},
        vision::attach_all,
    },
    settings::config::read_config,
};
use ports::{AbsPath, Actor, DesignPath, Reply, Result, Shot, bail};
use protocol::{Device, PageState, Scheme};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use workspace::{Contents, Design, Slug};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub slug: Option<Slug>,
    /// An app on this machine, in place of slug
    url: Option<String>,
    pub(crate) page_id: Option<String>,
    pub(crate) device: Option<Device>,
    pub(crate) scheme: Option<Scheme>,
    pub(crate) state: Option<String>,
    pub(crate) variant: Option<Slug>,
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
    /// It is the design itself, and not a variant of it or a running app.
    pub fn is_of_design(&self) -> bool {
        self.url.is_none() && self.variant.is_none()
    }

    /// Nothing for a running app. With both, the slug says only whose principles apply.
    pub(crate) fn design<'a>(&self, call: &'a Call<'a>) -> Result<Option<Design<'a>>> {
        match (&self.url, &self.slug) {
            (Some(_), _) => Ok(None),
            (None, Some(slug)) => call.design(slug).map(Some),
            (None, None) => bail!(InvalidArgument, "seeing-give-slug-or-url"),
        }
    }

    pub(crate) fn contents<'a>(&self, design: Option<&'a Design<'a>>) -> Result<Option<Contents<'a>>> {
        design.map(|design| design.current_in(self.variant.as_ref())).transpose()
    }

    pub(crate) fn subject(&self, prepared: &Prepared, setting: &Setting) -> String {
        match (&prepared.origin, &self.slug) {
            (Origin::App(app), _) => app.url() + &setting.suffix(),
            (_, slug) => {
                let variant = self.variant.as_ref().map_or(String::new(), |id| format!(", variant {id}"));
                format!("{}/{}{variant}{}", slug.as_ref().map_or("", Slug::as_str), prepared.page, setting.suffix())
            }
        }
    }

    /// `contents` are those of [`Self::design`].
    pub(crate) async fn prepare<'a>(
        &self,
        call: &Call<'_>,
        contents: Option<&'a Contents<'a>>,
    ) -> Result<(Prepared<'a>, Setting)> {
        let Some(contents) = contents else {
            if self.page_id.is_some() || self.variant.is_some() {
                bail!(InvalidArgument, "seeing-url-is-one-page");
            }
            let app = App::served(call, self.url.as_deref().unwrap_or_default()).await?;
            let state = self.state.clone().map(|id| PageState { name: id.clone(), id, click: vec![], opens: None });
            return Ok((Prepared::of_app(app), Setting { scheme: self.scheme, state, clicks: self.click.clone() }));
        };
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
    let design = view.design(call)?;
    let contents = view.contents(design.as_ref())?;
    let (prepared, setting) = view.prepare(call, contents.as_ref()).await?;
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
    let capture = take_screenshot(call, design.as_ref(), &rendered, shot).await?;
    let (width, height) = ((shot.area.w * shot.scale) as u32, (shot.area.h * shot.scale) as u32);
    let subject = view.subject(&prepared, &setting);
    let mut text = format!("preview captured: {subject} ({width}x{height}), at {}.", capture.path);
    if page_height > capture.area.h && !full_page && selector.is_none() {
        text += &format!(" The whole page is {page_height} px high; fullPage shows it.");
    }

    text += &rendered.caveats();
    let (support, mut attachments) = (call.model.vision_support().await?, vec![]);
    if !support.supported {
        text += " You cannot see images, so do not describe it. Use outline and audit, which measure the page.";
    } else if call.caller.actor == Actor::Agent {
        let tiles = capture.tiles(call, &rendered, support.max_side, support.max_bytes).await?;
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

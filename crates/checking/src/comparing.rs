//! Compares one view of a build with the same view of the design.

use crate::{
    Call,
    apps::App,
    review::rendering::{Prepared, Rendered, Setting},
};
use history::Digest;
use layout::Layout;
use ports::{AbsPath, Error, Message, Result, Shot, bail, error, message, quote};
use protocol::{Device, Measured, Rect};
use serde::{Deserialize, Serialize};
use serde_json::json;
use verify::{Likeness, Picture, Redress, Scene};

/// The pictures stop here. The parts below are still compared.
const MAX_PICTURE: f64 = 8000.0;

/// The design's side, which is kept from one call to the next.
#[derive(Serialize, Deserialize)]
struct Frozen {
    measured: Measured,
    part: Rect,
    pictured: Rect,
    /// The words on the control that opens the state's dialog.
    opener: Option<String>,
}

pub(super) struct View<'a> {
    pub call: &'a Call<'a>,
    pub design: &'a Prepared<'a>,
    pub app: &'a App,
    pub device: Device,
    pub setting: &'a Setting,
    pub selector: Option<&'a str>,
    /// Where the design's side may be kept.
    pub folder: &'a AbsPath,
}

pub(super) struct Compared {
    pub likeness: Likeness,
    /// The design, the build with the design's data, and their difference.
    pub pictures: [Vec<u8>; 3],
    /// As the build first showed it.
    pub built: Measured,
    pub designed: Measured,
    pub caveats: String,
}

/// The dialog that is open, however the page makes one.
fn open_dialog(layout: &Layout) -> Option<usize> {
    let is_dialog = |node: &usize| {
        let element = layout.node(*node);
        element.has("popover")
            || element.has("aria-modal")
            || matches!(element.attribute("role").unwrap_or(&element.tag), "dialog" | "alertdialog")
    };
    let is_sheet = |node: &usize| {
        let is_on_screen = layout.rect(*node).within(layout.viewport).area() > layout.viewport.area() * 0.05;
        layout.facts[*node].layer.is_some_and(|layer| layout.look(layer).position == "fixed")
            && layout.is_surface(*node)
            && layout.background(*node).is_opaque()
            && is_on_screen
            && layout.has_text(*node)
    };
    let last_sheet =
        || layout.shown().filter(is_sheet).last().and_then(|sheet| layout.lineage(sheet).filter(is_sheet).last());
    layout.modal.or_else(|| layout.shown().filter(is_dialog).last()).or_else(last_sheet)
}

impl View<'_> {
    fn is_dialog(&self) -> bool {
        self.setting.state.as_ref().is_some_and(|state| state.opens.is_some())
    }

    fn on(&self, side: Message) -> impl Fn(Error) -> Error {
        let device = self.device.label();
        move |error: Error| {
            error.explained(|cause| message!("verifying-in-the", side = side.clone(), device = device.clone(), cause))
        }
    }

    /// A dialog belongs to one screen. Any other view is laid out whole.
    async fn lay_out(&self, rendered: &mut Rendered<'_>) -> Result<()> {
        if self.is_dialog() || rendered.settled.hidden == 0.0 && rendered.settled.page.h <= rendered.settled.viewport.h
        {
            return Ok(());
        }
        rendered.unroll().await
    }

    /// Laying out moves a fixed bar to the end, where it would count as off the screen.
    async fn measure_laid_out(&self, rendered: &Rendered<'_>) -> Result<Measured> {
        let mut measured = rendered.tab.measure().await?;
        if !self.is_dialog() {
            measured.viewport = Rect { w: measured.viewport.w, ..measured.page };
        }
        Ok(measured)
    }

    async fn photograph(&self, rendered: &Rendered<'_>, part: Rect) -> Result<(Vec<u8>, Rect)> {
        let whole = Rect { x: part.x.floor(), y: part.y.floor(), w: part.w.ceil(), h: part.h.ceil().min(MAX_PICTURE) };
        let area = whole.within(rendered.page_area());
        if area.w < 1.0 || area.h < 1.0 {
            bail!(InvalidArgument, "verifying-region-compare-empty-lies");
        }
        Ok((rendered.tab.screenshot(Shot::of(area)).await?, area))
    }

    async fn part(&self, rendered: &Rendered<'_>) -> Result<Option<Rect>> {
        match self.selector {
            Some(selector) => rendered.tab.region(selector).await,
            None => Ok(Some(if self.is_dialog() { rendered.settled.viewport } else { rendered.settled.page })),
        }
    }

    /// `built` is the region in the build, for a selector that the design does not have.
    async fn frozen(&self, built: Option<Rect>) -> Result<(Frozen, Vec<u8>)> {
        let (call, Setting { scheme, state, clicks }) = (self.call, self.setting);
        let name = Digest::of(json!([self.design.page, self.device, scheme, state]).to_string().as_bytes()).short(16);
        let [facts, picture] = ["json", "png"].map(|extension| self.folder.join(format!("{name}.{extension}")));
        let tree = self.design.contents().map(|contents| contents.tree.id());
        let key = json!([call.packaged_text("sources.sha256").ok(), tree, clicks, self.selector, built]).to_string();
        let kept = call.files().read_json::<(String, Frozen)>(&facts).ok().flatten().filter(|(known, _)| *known == key);
        if let Some(((_, frozen), png)) = kept.zip(call.files().read_if_present(&picture)?) {
            return Ok((frozen, png));
        }
        let mut rendered = self.design.render(call, self.device.size(), self.setting).await?;
        self.lay_out(&mut rendered).await?;
        let part = self.part(&rendered).await?.or(built).unwrap_or_default();
        let (png, pictured) = self.photograph(&rendered, part).await?;
        let frozen = Frozen {
            measured: self.measure_laid_out(&rendered).await?,
            part,
            pictured,
            opener: rendered.tab.opener().await?,
        };
        let _lock = call.ports().locks.hold_home()?;
        call.files().remove(&facts)?;
        call.files().publish(&picture, &png)?;
        call.files().publish(&facts, json!([key, frozen]).to_string().as_bytes())?;
        Ok((frozen, png))
    }

    fn scene<'l>(&self, layout: &'l Layout<'l>, part: Rect) -> Result<Scene<'l>> {
        Scene::of(layout, if self.is_dialog() { open_dialog(layout) } else { layout.modal }.unwrap_or(0), part)
    }

    pub async fn compare(&self) -> Result<Compared> {
        let (in_build, in_design) =
            (self.on(message!("verifying-implementation")), self.on(message!("verifying-design")));
        let mut rendered = self.app.render(self.call, self.device.size(), self.setting).await.map_err(&in_build)?;
        let absent = || {
            error!(
                InvalidArgument,
                "verifying-selector-matches",
                selector = quote(self.selector.unwrap_or_default(), 100)
            )
        };
        let region = self.part(&rendered).await?.ok_or_else(absent).map_err(&in_build)?;
        let (frozen, frozen_png) = self.frozen(self.selector.map(|_| region)).await.map_err(in_design)?;
        let ours = Layout::new(&frozen.measured, self.device)?;
        if rendered.settled.asks_password && ours.nodes.iter().all(|node| node.attribute("type") != Some("password")) {
            bail!(Unavailable, "app-wants-sign-in", shown = self.app.url());
        }
        let mut measured = rendered.tab.measure().await?;
        if self.is_dialog() && self.setting.clicks.is_empty() && Layout::new(&measured, self.device)?.modal.is_none() {
            let opener = frozen.opener.as_deref().unwrap_or_default();
            if opener.is_empty() || !rendered.tab.press(opener).await? {
                bail!(NotFound, "verifying-no-opener", opener = quote(opener, 40));
            }
            rendered.settled = rendered.tab.settle().await?;
            measured = rendered.tab.measure().await?;
        }

        let (design, mut redress, mut built) = (self.scene(&ours, frozen.part)?, Redress::default(), None);
        loop {
            let part = if self.selector.is_some() || self.is_dialog() {
                self.part(&rendered).await?.unwrap_or(region)
            } else {
                Rect { h: f64::MAX, ..measured.page }
            };
            let edits = redress.next_edits(&design, &self.scene(&Layout::new(&measured, self.device)?, part)?);
            if edits.is_empty() {
                break;
            }
            rendered.tab.edit(&edits).await?;
            built.get_or_insert(std::mem::replace(&mut measured, rendered.tab.measure().await?));
        }
        let before = rendered.settled.clone();
        if built.is_some() {
            rendered.settled = rendered.tab.settle().await?;
        }
        self.lay_out(&mut rendered).await?;
        if built.is_some() || before.hidden > 0.0 || before.page.h > before.viewport.h {
            built.get_or_insert(std::mem::replace(&mut measured, self.measure_laid_out(&rendered).await?));
        }
        let part = self.part(&rendered).await?.unwrap_or(region);
        let (png, pictured) = self.photograph(&rendered, part).await.map_err(&in_build)?;

        let (theirs, sources) = (Layout::new(&measured, self.device)?, self.design.sources());
        let pictures = [Picture::decode(&frozen_png, frozen.pictured)?, Picture::decode(&png, pictured)?];
        let is_remote =
            |node: &usize| sources.attribute(&ours, *node, "src").is_some_and(|url| url.starts_with("http"));
        let stand_ins: Vec<_> =
            (0..ours.nodes.len()).filter(|node| ours.tag(*node) == "img").filter(is_remote).collect();
        let mut likeness =
            verify::compare((&design, &pictures[0]), (&self.scene(&theirs, part)?, &pictures[1]), redress, &stand_ins);
        for difference in &mut likeness.differences {
            difference.source =
                difference.node.filter(|node| *node < ours.nodes.len()).map(|node| sources.of_node(&ours, node));
        }
        let mut caveats = rendered.caveats();
        if frozen.part.h > MAX_PICTURE {
            caveats += &format!("\nBelow {MAX_PICTURE} px, pictures and pixels were not compared.");
        }
        let difference = verify::difference_image(&pictures[0], &pictures[1])?;
        Ok(Compared {
            likeness,
            pictures: [frozen_png, png, difference],
            built: built.unwrap_or(measured),
            designed: frozen.measured,
            caveats,
        })
    }
}

//! Compares one view of a build with the same view of the design.

use layout::{Layout, Position};
use ports::{AbsPath, Error, Message, Result, Shot, bail, error, message, quote};
use protocol::{Measured, NodeId, Point, Rect};
use render::{App, Renderer, Scenario, Session, Target};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};
use verify::{DrawnPage, Likeness, Picture, SubstituteData};

/// The pictures stop here. The parts below are still compared.
const MAX_PICTURE: f64 = 8000.0;

/// The design's side, which is kept from one call to the next.
#[derive(Serialize, Deserialize)]
struct DesignSide {
    measured: Measured,
    part: Rect,
    pictured: Rect,
    /// The words on the control that opens the state's dialog.
    opener: Option<String>,
}

/// Where the design's side is kept between calls.
pub struct DesignCache {
    pub folder: AbsPath,
    /// It changes with the design's files, and with the program that measures them.
    pub version: String,
}

pub(crate) struct Comparison<'a> {
    pub renderer: &'a Renderer<'a>,
    pub design: &'a Target,
    pub app: &'a App,
    pub scenario: &'a Scenario,
    pub selector: Option<&'a str>,
    pub cache: Option<&'a DesignCache>,
}

pub(crate) struct Compared {
    pub likeness: Likeness,
    /// The design, the build with the design's data, and their difference.
    pub pictures: [Vec<u8>; 3],
    /// Where on its page each of them starts.
    pub corners: [Point; 3],
    /// As the build first showed it.
    pub built: Measured,
    pub designed: Measured,
    pub caveats: String,
}

/// The dialog that is open, however the page makes one.
fn open_dialog(layout: &Layout) -> Option<NodeId> {
    let is_dialog = |node: &NodeId| {
        let element = layout.node(*node);
        element.has("popover")
            || element.has("aria-modal")
            || matches!(element.attribute("role").unwrap_or(&element.tag), "dialog" | "alertdialog")
    };
    let is_sheet = |node: &NodeId| {
        let is_on_screen = layout.rect(*node).within(layout.viewport).area() > layout.viewport.area() * 0.05;
        layout.facts[*node].layer.is_some_and(|layer| layout.style(layer).position == Position::Fixed)
            && layout.is_surface(*node)
            && layout.background(*node).is_opaque()
            && is_on_screen
            && layout.has_text(*node)
    };
    let last_sheet =
        || layout.shown().filter(is_sheet).last().and_then(|sheet| layout.lineage(sheet).filter(is_sheet).last());
    layout.modal.or_else(|| layout.shown().filter(is_dialog).last()).or_else(last_sheet)
}

impl Comparison<'_> {
    fn on(&self, side: Message) -> impl Fn(Error) -> Error {
        let device = self.scenario.viewport.label();
        move |error: Error| {
            error.explained(|cause| message!("verifying-in-the", side = side.clone(), device = device.clone(), cause))
        }
    }

    /// A dialog belongs to one screen. Any other view is laid out whole.
    async fn lay_out(&self, session: &mut Session<'_>) -> Result<()> {
        if self.scenario.shows_dialog()
            || session.settled.hidden == 0.0 && session.settled.page.h <= session.settled.viewport.h
        {
            return Ok(());
        }
        session.unroll().await
    }

    /// Laying out moves a fixed bar to the end, where it would count as off the screen.
    async fn measure_laid_out(&self, session: &Session<'_>) -> Result<Measured> {
        let mut measured = session.tab.measure_elements().await?;
        if !self.scenario.shows_dialog() {
            measured.viewport = Rect { w: measured.viewport.w, ..measured.page };
        }
        Ok(measured)
    }

    async fn photograph(&self, session: &Session<'_>, part: Rect) -> Result<(Vec<u8>, Rect)> {
        let whole = Rect { x: part.x.floor(), y: part.y.floor(), w: part.w.ceil(), h: part.h.ceil().min(MAX_PICTURE) };
        let area = whole.within(session.page_area());
        if area.w < 1.0 || area.h < 1.0 {
            bail!(InvalidArgument, "verifying-region-compare-empty-lies");
        }
        Ok((session.tab.screenshot(Shot::of(area)).await?, area))
    }

    async fn part(&self, session: &Session<'_>) -> Result<Option<Rect>> {
        match self.selector {
            Some(selector) => session.tab.region(selector).await,
            None => {
                Ok(Some(if self.scenario.shows_dialog() { session.settled.viewport } else { session.settled.page }))
            }
        }
    }

    /// `built` is the region in the build, for a selector that the design does not have.
    async fn measure_design(&self, built: Option<Rect>) -> Result<(DesignSide, Vec<u8>)> {
        let mut session =
            self.design.open(self.renderer, &Scenario { access: Default::default(), ..self.scenario.clone() }).await?;
        self.lay_out(&mut session).await?;
        let part = self.part(&session).await?.or(built).unwrap_or_default();
        let (png, pictured) = self.photograph(&session, part).await?;
        let measured = self.measure_laid_out(&session).await?;
        Ok((DesignSide { measured, part, pictured, opener: session.tab.opener().await? }, png))
    }

    async fn design_side(&self, built: Option<Rect>) -> Result<(DesignSide, Vec<u8>)> {
        let Some(DesignCache { folder, version }) = self.cache else { return self.measure_design(built).await };
        let Scenario { viewport, scheme, state, clicks, .. } = self.scenario;
        let files = &self.renderer.ports.files;
        // One file for each device, so that trying many widths does not fill the disk.
        let view = Sha256::digest(json!([self.design.name(), viewport.device(), scheme, state]).to_string());
        let name: String = view[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        let [facts, picture] = ["json", "png"].map(|extension| folder.join(format!("{name}.{extension}")));
        let key = json!([version, viewport, clicks, self.selector, built]).to_string();
        let kept = files.read_json::<(String, DesignSide)>(&facts).ok().flatten().filter(|(known, _)| *known == key);
        if let Some(((_, side), png)) = kept.zip(files.read_if_present(&picture)?) {
            return Ok((side, png));
        }
        let (side, png) = self.measure_design(built).await?;
        let _lock = self.renderer.ports.locks.hold_home()?;
        files.remove(&facts)?;
        files.publish(&picture, &png)?;
        files.publish(&facts, json!([key, side]).to_string().as_bytes())?;
        Ok((side, png))
    }

    fn drawn_page<'l>(&self, layout: &'l Layout<'l>, part: Rect) -> Result<DrawnPage<'l>> {
        DrawnPage::of(
            layout,
            if self.scenario.shows_dialog() { open_dialog(layout) } else { layout.modal }.unwrap_or(NodeId::ROOT),
            part,
        )
    }

    pub async fn compare(&self) -> Result<Compared> {
        let (in_build, in_design) =
            (self.on(message!("verifying-implementation")), self.on(message!("verifying-design")));
        let mut session = self.app.open(self.renderer, self.scenario).await.map_err(&in_build)?;
        let absent = || {
            error!(
                InvalidArgument,
                "verifying-selector-matches",
                selector = quote(self.selector.unwrap_or_default(), 100)
            )
        };
        let region = self.part(&session).await?.ok_or_else(absent).map_err(&in_build)?;
        let (designed, design_png) = self.design_side(self.selector.map(|_| region)).await.map_err(in_design)?;
        let ours = Layout::new(&designed.measured, self.scenario.viewport.device())?;
        if session.settled.asks_password && ours.nodes.iter().all(|node| node.attribute("type") != Some("password")) {
            bail!(Unavailable, "app-wants-sign-in", shown = self.app.url());
        }
        let mut measured = session.tab.measure_elements().await?;
        if !measured.nodes.is_empty() && Layout::new(&measured, self.scenario.viewport.device())?.is_blank() {
            return Err(in_build(error!(Unavailable, "verifying-build-blank")));
        }
        if self.scenario.shows_dialog()
            && self.scenario.clicks.is_empty()
            && Layout::new(&measured, self.scenario.viewport.device())?.modal.is_none()
        {
            let opener = designed.opener.as_deref().unwrap_or_default();
            if opener.is_empty() || !session.tab.press(opener).await? {
                bail!(NotFound, "verifying-no-opener", opener = quote(opener, 40));
            }
            session.settle().await?;
            measured = session.tab.measure_elements().await?;
        }

        let (design, mut substitution, mut built) =
            (self.drawn_page(&ours, designed.part)?, SubstituteData::default(), None);
        loop {
            let part = if self.selector.is_some() || self.scenario.shows_dialog() {
                self.part(&session).await?.unwrap_or(region)
            } else {
                Rect { h: f64::MAX, ..measured.page }
            };
            let edits = substitution.next_edits(
                &design,
                &self.drawn_page(&Layout::new(&measured, self.scenario.viewport.device())?, part)?,
            );
            if edits.is_empty() {
                break;
            }
            session.tab.edit(&edits).await?;
            built.get_or_insert(std::mem::replace(&mut measured, session.tab.measure_elements().await?));
        }
        let before = session.settled.clone();
        if built.is_some() {
            session.settle().await?;
        }
        self.lay_out(&mut session).await?;
        if built.is_some() || before.hidden > 0.0 || before.page.h > before.viewport.h {
            built.get_or_insert(std::mem::replace(&mut measured, self.measure_laid_out(&session).await?));
        }
        let part = self.part(&session).await?.unwrap_or(region);
        let (png, pictured) = self.photograph(&session, part).await.map_err(&in_build)?;

        let (theirs, sources) = (Layout::new(&measured, self.scenario.viewport.device())?, self.design.sources());
        let pictures = [Picture::decode(&design_png, designed.pictured)?, Picture::decode(&png, pictured)?];
        let is_remote =
            |node: &NodeId| sources.attribute(&ours, *node, "src").is_some_and(|url| url.starts_with("http"));
        let stand_ins: Vec<_> = ours.ids().filter(|node| ours.tag(*node) == "img").filter(is_remote).collect();
        let mut likeness = verify::compare(
            (&design, &pictures[0]),
            (&self.drawn_page(&theirs, part)?, &pictures[1]),
            substitution,
            &stand_ins,
        );
        for difference in &mut likeness.differences {
            difference.source =
                difference.node.filter(|node| ours.has_node(*node)).map(|node| sources.of_node(&ours, node));
        }
        let mut caveats = session.caveats();
        if designed.part.h > MAX_PICTURE {
            caveats += &format!("\nBelow {MAX_PICTURE} px, pictures and pixels were not compared.");
        }
        let difference = verify::difference_image(&pictures[0], &pictures[1])?;
        Ok(Compared {
            likeness,
            pictures: [design_png, png, difference],
            corners: [designed.pictured, pictured, pictured].map(|area| (area.x, area.y)),
            built: built.unwrap_or(measured),
            designed: designed.measured,
            caveats,
        })
    }
}

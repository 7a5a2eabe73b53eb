//! Compares one view of a build with the same view of the design.

use crate::{ComparisonInput, DesignCache, design_side::Responses};
use layout::{Layout, Position, Sources};
use ports::{Error, Message, Result, Shot, bail, error, message, quote};
use protocol::{Device, Interaction, Measured, NodeId, Point, Rect, RuleQuery};
use render::{App, Renderer, Scenario, Session, Target};
use verify::{Difference, DrawnPage, Interactions, Kind, Likeness, Options, Picture, SubstituteData};

/// The pictures stop here. The parts below are still compared.
const MAX_PICTURE: f64 = 8000.0;
/// A dialog has not opened if the build shows less than this share of its texts.
const MIN_SHARE_OF_A_DIALOG: f64 = 0.25;
/// A dialog is only a part of its page, so its differences cost this share of what they would on a page.
const SHARE_OF_A_DIALOG: f64 = 0.3;
/// In OKLab. A token is named for a colour that is this near to it.
const SAME_COLOUR: f32 = 0.003;

pub(crate) struct Comparison<'a> {
    pub renderer: &'a Renderer<'a>,
    pub design: &'a Target,
    pub app: &'a App,
    pub scenario: &'a Scenario,
    pub input: &'a ComparisonInput,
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
    /// What the build was shown without.
    pub gaps: Vec<Message>,
    pub caveats: String,
    /// For each selector that is ignored, whether either side has such an element.
    pub has_ignored: Vec<bool>,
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

/// An app sends a route that it does not have to another page. Figures are left out, since they are data.
fn lacks_heading_of(build: &Layout, design: &Layout) -> bool {
    let letters = |layout: &Layout, node: NodeId| -> String {
        let texts = layout.subtree(node).filter_map(|inner| layout.node(inner).text.as_ref());
        texts
            .flat_map(|text| text.words.chars())
            .filter(|letter| letter.is_alphabetic())
            .flat_map(char::to_lowercase)
            .collect()
    };
    let main_heading =
        |layout: &Layout| layout.shown().find(|node| layout.tag(*node) == "h1").map(|node| letters(layout, node));
    let Some(heading) = main_heading(design) else { return false };
    match main_heading(build) {
        Some(own) => own != heading,
        None => build.texts().all(|(node, _)| letters(build, node) != heading),
    }
}

impl Comparison<'_> {
    fn on(&self, side: Message) -> impl Fn(Error) -> Error {
        let device = self.scenario.viewport.label();
        move |error: Error| {
            error.explained(|cause| message!("verifying-in-the", side = side.clone(), device = device.clone(), cause))
        }
    }

    /// A dialog belongs to one screen. Any other view is laid out whole.
    pub async fn lay_out(&self, session: &mut Session<'_>) -> Result<()> {
        if self.scenario.shows_dialog()
            || session.settled.hidden == 0.0 && session.settled.page.h <= session.settled.viewport.h
        {
            return Ok(());
        }
        session.unroll().await
    }

    /// Laying out moves a fixed bar to the end, where it would count as off the screen.
    pub async fn measure_laid_out(&self, session: &Session<'_>) -> Result<Measured> {
        let mut measured = session.tab.measure_elements().await?;
        if !self.scenario.shows_dialog() {
            measured.viewport = Rect { w: measured.viewport.w, ..measured.page };
        }
        Ok(measured)
    }

    pub async fn photograph(&self, session: &Session<'_>, part: Rect) -> Result<(Vec<u8>, Rect)> {
        let whole = Rect { x: part.x.floor(), y: part.y.floor(), w: part.w.ceil(), h: part.h.ceil().min(MAX_PICTURE) };
        let area = whole.within(session.page_area());
        if area.w < 1.0 || area.h < 1.0 {
            bail!(InvalidArgument, "verifying-region-compare-empty-lies");
        }
        Ok((session.tab.screenshot(Shot::of(area)).await?, area))
    }

    pub async fn part(&self, session: &Session<'_>) -> Result<Option<Rect>> {
        match self.input.selector() {
            Some(selector) => session.tab.region(selector).await,
            None => {
                Ok(Some(if self.scenario.shows_dialog() { session.settled.viewport } else { session.settled.page }))
            }
        }
    }

    /// Of the nodes that were measured last.
    pub async fn ignored_in(&self, session: &Session<'_>) -> Result<Vec<Vec<NodeId>>> {
        let query = |selector: &String| RuleQuery { selector: selector.clone(), media: vec![], supports: vec![] };
        let queries: Vec<_> = self.input.ignore.iter().map(query).collect();
        if queries.is_empty() { Ok(vec![]) } else { session.tab.matches(&queries).await }
    }

    /// Call it last, since a control may answer the focus by opening something. A phone has no pointer and no keyboard.
    pub async fn responses_of(&self, session: &Session<'_>, page: &DrawnPage<'_>) -> Result<Responses> {
        let mut responses = Responses::default();
        if self.scenario.viewport.device() != Device::Desktop {
            return Ok(responses);
        }
        for interaction in [Interaction::Hover, Interaction::Focus] {
            if session.tab.force(Some(interaction)).await? {
                responses.forced.push((interaction, self.measure_laid_out(session).await?));
            }
        }
        session.tab.force(None).await?;
        // The tab numbers its nodes as it last measured them.
        session.tab.measure_elements().await?;
        responses.unmarked = session.tab.unmarked(&page.controls_to_focus()).await?;
        Ok(responses)
    }

    pub fn drawn_page<'l>(&self, layout: &'l Layout<'l>, part: Rect, ignored: &[Vec<NodeId>]) -> Result<DrawnPage<'l>> {
        let root = if self.scenario.shows_dialog() { open_dialog(layout) } else { layout.modal };
        Ok(DrawnPage::of(layout, root.unwrap_or(NodeId::ROOT), part)?.ignoring(&ignored.concat()))
    }

    /// Its state may open one, and so may a click.
    fn shows_dialog(&self, design: &Layout) -> bool {
        self.scenario.shows_dialog() || design.modal.is_some()
    }

    fn layout<'m>(&self, measured: &'m Measured) -> Result<Layout<'m>> {
        Layout::new(measured, self.scenario.viewport.device())
    }

    /// With the button that has the words of the design's. Nothing is pressed if the dialog is open already.
    async fn open_dialog_in(&self, session: &mut Session<'_>, measured: &mut Measured, opener: &str) -> Result<()> {
        if !self.scenario.clicks.is_empty() || self.layout(measured)?.modal.is_some() {
            return Ok(());
        }
        if opener.is_empty() || !session.tab.press(opener).await? {
            bail!(NotFound, "verifying-no-opener", opener = quote(opener, 40));
        }
        session.settle().await?;
        *measured = session.tab.measure_elements().await?;
        Ok(())
    }

    /// All that the dialog holds would otherwise be missing, and all that the page holds extra.
    fn closed_dialog(&self, design: &Layout, opener: &str) -> Likeness {
        let dialog = open_dialog(design).unwrap_or(NodeId::ROOT);
        let role = message!("part-dialog");
        let subject = match self.scenario.state_id() {
            Some(state) => message!("part-with-words", words = quote(state, 40), role),
            None => role,
        };
        let cause = if opener.is_empty() {
            message!("differs-dialog-closed")
        } else {
            message!("differs-dialog-stays-closed", opener = quote(opener, 40))
        };
        let difference = Difference {
            selector: design.short_selector(dialog),
            rect: design.rect(dialog),
            cost: 1.0,
            node: Some(dialog),
            ..Difference::of_view(Kind::Missing, design.device, message!("subject-and-cause", subject, cause))
        };
        Likeness { score: 0.0, differences: vec![difference] }
    }

    /// Gives the build the design's data. Returns how it first was, if that has changed anything.
    async fn substitute(
        &self,
        (design, substitution): (&DrawnPage<'_>, &mut SubstituteData),
        session: &Session<'_>,
        measured: &mut Measured,
        region: Rect,
    ) -> Result<Option<Measured>> {
        let mut first = None;
        loop {
            let part = if self.input.selector().is_some() || self.scenario.shows_dialog() {
                self.part(session).await?.unwrap_or(region)
            } else {
                Rect { h: f64::MAX, ..measured.page }
            };
            let ignored = self.ignored_in(session).await?;
            let edits = substitution.next_edits(design, &self.drawn_page(&self.layout(measured)?, part, &ignored)?);
            if edits.is_empty() {
                return Ok(first);
            }
            session.tab.edit(&edits).await?;
            first.get_or_insert(std::mem::replace(measured, session.tab.measure_elements().await?));
        }
    }

    /// Adds what only the design's files tell.
    fn locate(&self, likeness: &mut Likeness, design: &Layout, sources: &Sources) {
        let tokens = sources.colour_tokens();
        for difference in &mut likeness.differences {
            difference.source =
                difference.node.filter(|node| design.has_node(*node)).map(|node| sources.of_node(design, node));
            let is_frozen =
                |colour| difference.frozen_colour.is_some_and(|frozen| frozen.distance(colour) <= SAME_COLOUR);
            let mut named = tokens.iter().filter(|(_, colour)| is_frozen(*colour)).map(|(name, _)| *name);
            if let Some(first) = named.next().filter(|first| named.all(|other| other == *first)) {
                difference.token = Some(first.into());
            }
            if self.shows_dialog(design) {
                difference.cost *= SHARE_OF_A_DIALOG;
            }
        }
        likeness.score = verify::score(likeness.differences.iter().map(|difference| difference.cost));
    }

    pub async fn compare(&self) -> Result<Compared> {
        let (in_build, in_design) =
            (self.on(message!("verifying-implementation")), self.on(message!("verifying-design")));
        let selector = self.input.selector();
        let mut session = self.app.open(self.renderer, self.scenario).await.map_err(&in_build)?;
        let absent = || {
            error!(InvalidArgument, "verifying-selector-matches", selector = quote(selector.unwrap_or_default(), 100))
        };
        let region = self.part(&session).await?.ok_or_else(absent).map_err(&in_build)?;
        let steps = &self.scenario.access.steps[session.sign_in_steps..];
        let (designed, design_png) = self.design_side(selector.map(|_| region), steps).await.map_err(in_design)?;
        let ours = self.layout(&designed.measured)?;
        if session.settled.asks_password && ours.nodes.iter().all(|node| node.attribute("type") != Some("password")) {
            return Err(self.app.wants_sign_in(self.scenario));
        }
        let mut measured = session.tab.measure_elements().await?;
        if !measured.nodes.is_empty() && self.layout(&measured)?.is_blank() {
            return Err(in_build(error!(Unavailable, "app-blank", shown = self.app.name())));
        }
        if let Some(address) = &session.redirected_to
            && lacks_heading_of(&self.layout(&measured)?, &ours)
        {
            bail!(NotFound, "verifying-leads-to-other-page", shown = self.app.name(), address = quote(address, 120));
        }
        let design = self.drawn_page(&ours, designed.part, &designed.ignored)?;
        let opener = designed.opener.as_deref().unwrap_or_default();
        let mut is_closed = false;
        if self.scenario.shows_dialog() {
            self.open_dialog_in(&mut session, &mut measured, opener).await?;
        }
        if self.shows_dialog(&ours) {
            let layout = self.layout(&measured)?;
            let shown = DrawnPage::of(&layout, open_dialog(&layout).unwrap_or(NodeId::ROOT), layout.viewport)?;
            is_closed = open_dialog(&layout).is_none()
                || (layout.modal.is_none() && design.share_of_words_in(&shown) < MIN_SHARE_OF_A_DIALOG);
        }

        let (mut substitution, mut built) = (SubstituteData::default(), None);
        if !is_closed {
            built = self.substitute((&design, &mut substitution), &session, &mut measured, region).await?;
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
        let ignored = self.ignored_in(&session).await?;
        let (png, pictured) = self.photograph(&session, part).await.map_err(&in_build)?;

        let (theirs, sources) = (self.layout(&measured)?, self.design.sources());
        let build = self.drawn_page(&theirs, part, &ignored)?;
        if design.is_all_ignored() || build.is_all_ignored() {
            bail!(InvalidArgument, "verifying-all-ignored");
        }
        let pictures = [Picture::decode(&design_png, designed.pictured)?, Picture::decode(&png, pictured)?];
        let mut likeness = if is_closed {
            self.closed_dialog(&ours, if self.scenario.clicks.is_empty() { opener } else { "" })
        } else {
            let is_remote =
                |node: &NodeId| sources.attribute(&ours, *node, "src").is_some_and(|url| url.starts_with("http"));
            let stand_ins: Vec<_> = ours.ids().filter(|node| ours.tag(*node) == "img").filter(is_remote).collect();
            let responses = [&designed.responses, &self.responses_of(&session, &build).await?];
            let forced = [self.layouts_of(responses[0])?, self.layouts_of(responses[1])?];
            let interactions = [0, 1].map(|side| Interactions {
                forced: forced[side].iter().map(|(interaction, layout)| (*interaction, layout)).collect(),
                unmarked: responses[side].unmarked.clone(),
            });
            let options = Options {
                is_exact: self.input.exact,
                stand_ins: &stand_ins,
                interactions: (self.scenario.viewport.device() == Device::Desktop).then_some(interactions),
            };
            verify::compare((&design, &pictures[0]), (&build, &pictures[1]), substitution, &options)
        };
        self.locate(&mut likeness, &ours, &sources);
        let mut caveats = session.remarks();
        if designed.part.h > MAX_PICTURE {
            caveats += &format!("\nBelow {MAX_PICTURE} px, pictures and pixels were not compared.");
        }
        let difference = verify::difference_image(&pictures[0], &pictures[1])?;
        let has_ignored =
            designed.ignored.iter().zip(&ignored).map(|(one, other)| one.len() + other.len() > 0).collect();
        drop((design, build));
        drop((ours, theirs));
        Ok(Compared {
            likeness,
            pictures: [design_png, png, difference],
            corners: [designed.pictured, pictured, pictured].map(|area| (area.x, area.y)),
            built: built.unwrap_or(measured),
            designed: designed.measured,
            gaps: session.gaps(),
            caveats,
            has_ignored,
        })
    }

    fn layouts_of<'m>(&self, responses: &'m Responses) -> Result<Vec<(Interaction, Layout<'m>)>> {
        responses.forced.iter().map(|(interaction, measured)| Ok((*interaction, self.layout(measured)?))).collect()
    }
}

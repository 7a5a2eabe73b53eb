//! One page in one state and scheme, open for trials.

use audit::{Breach, Comparison, ElementKey, ElementKeys, Needs, Options, Pixels, QueryLimits, breaches};
use layout::{Cascade, Layout};
use ports::Result;
use protocol::{Measured, PagePatch, Scheme, Viewport};
use render::{FilePage, OpenPage};
use std::{
    collections::{BTreeMap, HashSet},
    rc::Rc,
};

/// A page with more breakpoints is tried at the first of them, and at the usual widths.
const MAX_BREAKPOINTS: usize = 6;

/// The page at one width, with some edits in it.
pub(super) struct Look {
    pub measured: Measured,
    pub keys: ElementKeys,
    pub breaches: Vec<Breach>,
    signature: String,
    /// Absent if no picture was asked for. Inside, nothing if all text lies on flat colours.
    behind_text: Option<Option<Rc<Pixels>>>,
}

impl Look {
    pub fn layout(&self) -> Result<Layout<'_>> {
        Layout::new(&self.measured, Viewport::of_width(self.measured.viewport.w as u32).device())
    }

    pub fn knows_pictures(&self) -> bool {
        self.behind_text.is_some()
    }
}

/// What is known before a look is taken.
#[derive(Clone, Copy)]
pub(super) enum Basis<'l> {
    Nothing,
    /// Nothing, and text over pictures is to be judged too.
    TakePicture,
    /// If the layout is that of this look, so is all else.
    SameLayoutMeansSame(&'l Rc<Look>),
    /// Only colours differ from this look, so its picture still holds.
    Recolours(&'l Look),
}

pub(super) struct Stage<'r, 'a> {
    pub open: OpenPage<'r, 'a>,
    pub page: Rc<FilePage>,
    /// The widths that it has to work at, from and to.
    pub range: [u32; 2],
    pub breakpoints: Vec<u32>,
    /// For the rules that compare widths, from narrow to wide. It is empty until the stage is prepared.
    neighbours: Vec<Measured>,
    /// With the edits that have been accepted.
    pub baselines: BTreeMap<u32, Rc<Look>>,
    /// Each rule and element of any baseline.
    pub known_breaches: HashSet<(&'static str, ElementKey)>,
    /// How often it has been measured.
    pub measurements: usize,
}

impl<'r, 'a> Stage<'r, 'a> {
    pub fn new(open: OpenPage<'r, 'a>, page: Rc<FilePage>, range: [u32; 2]) -> Self {
        Self {
            open,
            page,
            range,
            breakpoints: vec![],
            neighbours: vec![],
            baselines: BTreeMap::new(),
            known_breaches: HashSet::new(),
            measurements: 0,
        }
    }

    pub fn is_dark(&self) -> bool {
        self.open.scenario.scheme == Some(Scheme::Dark)
    }

    /// A window of the size that was asked for keeps its height.
    fn viewport_at(&self, width: u32) -> Viewport {
        let asked_for = self.open.scenario.viewport;
        if asked_for.width == width { asked_for } else { Viewport::of_width(width) }
    }

    /// Only a stage on which fixes are searched needs a neighbour in each of its layouts.
    pub async fn prepare(&mut self, patch: &PagePatch, is_searched: bool) -> Result<()> {
        if !self.neighbours.is_empty() && (!is_searched || self.neighbours.len() > self.breakpoints.len()) {
            return Ok(());
        }
        if !self.open.is_open() {
            // What a state clicks may be there only at the width that it was made for.
            self.open.at(self.open.scenario.viewport).await?;
        }
        let (session, _) = self.open.patched(self.viewport_at(self.range[1]), patch).await?;
        let widest = session.tab.measure().await?;
        self.breakpoints = QueryLimits::of(&session.tab.queries().await?.media).inside(self.range);
        self.breakpoints.truncate(MAX_BREAKPOINTS);
        self.neighbours.clear();
        for width in self.breakpoints.iter().filter(|_| is_searched) {
            let (session, _) = self.open.patched(self.viewport_at(*width), patch).await?;
            self.neighbours.push(session.tab.measure().await?);
        }
        self.neighbours.push(widest);
        self.measurements += self.neighbours.len();
        Ok(())
    }

    pub async fn look(
        &mut self,
        width: u32,
        patch: &PagePatch,
        basis: Basis<'_>,
        cascade: &Cascade<'_>,
        options: &Options,
    ) -> Result<Rc<Look>> {
        let viewport = self.viewport_at(width);
        let (session, signature) = self.open.patched(viewport, patch).await?;
        if let Basis::SameLayoutMeansSame(known) = basis
            && known.signature == signature
        {
            return Ok(known.clone());
        }
        let measured = session.tab.measure().await?;
        self.measurements += 1;
        let layout = Layout::new(&measured, viewport.device())?;
        let behind_text = match basis {
            Basis::TakePicture => {
                let photograph = session.backdrop(&Needs::of(&layout)).await?;
                Some(photograph.map(|photo| Pixels::decode(&photo.png, photo.area)).transpose()?.map(Rc::new))
            }
            Basis::Recolours(known) => known.behind_text.clone(),
            Basis::Nothing | Basis::SameLayoutMeansSame(_) => None,
        };
        let mut wider = self.neighbours.iter().filter(|other| other.viewport.w > measured.viewport.w);
        let mut comparison = Comparison::default();
        for neighbour in wider.next().into_iter().chain(wider.next_back()) {
            comparison.add(neighbour)?;
        }
        let pixels = behind_text.as_ref().and_then(Option::as_deref);
        let mut breaches = breaches(&layout, cascade, options, &comparison, pixels);
        // A chart that has just been resized is still moving its labels. The next whole audit judges them.
        breaches.retain(|breach| !measured.nodes[breach.node].is_chart_label());
        drop(layout);
        Ok(Rc::new(Look { keys: ElementKeys::of(&measured), measured, breaches, signature, behind_text }))
    }

    /// The nodes of the last look that each of these rules applies to.
    pub async fn matches(&mut self, width: u32, rules: &[protocol::RuleQuery]) -> Result<Vec<Vec<protocol::NodeId>>> {
        let viewport = self.viewport_at(width);
        self.open.nearest(viewport).await?.tab.matches(rules).await
    }

    pub fn set_baseline(&mut self, width: u32, look: Rc<Look>) {
        self.known_breaches.extend(look.breaches.iter().map(|breach| (breach.rule.id, breach.element)));
        self.baselines.insert(width, look);
    }
}

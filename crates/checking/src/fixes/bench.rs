//! Every view that an edit can reach, with the edits that have been accepted so far.

use super::{
    Site,
    stage::{Basis, Look, Stage},
};
use crate::Subject;
use audit::Options;
use fixing::{Candidate, ChangedFiles, SourceEdit, Tags};
use layout::{Cascade, Sources, is_plain_name};
use page::Document;
use ports::{DesignPath, Result};
use protocol::{NodeId, PagePatch, Part, RuleQuery, Scheme};
use render::{FilePage, OpenPage, Renderer, Scenario, Target};
use std::{collections::HashMap, ops::Range, rc::Rc};

/// By their place among the page's sheets.
type Sheets = Vec<(usize, Vec<Part>)>;

pub(super) struct Bench<'b, 'r, 'a> {
    renderer: &'r Renderer<'a>,
    site: &'b dyn Site,
    options: &'b Options,
    pub page: Rc<FilePage>,
    pub sources: &'b Sources<'b>,
    /// It has not been answered, which is enough to judge by.
    pub cascade: Cascade<'b>,
    queries: Vec<RuleQuery>,
    pub tags: Tags<'b>,
    /// Those that it was given open come first, then the page's others, and then those of other pages.
    pub stages: Vec<Stage<'r, 'a>>,
    own_stages: usize,
    stages_of_page: HashMap<DesignPath, Range<usize>>,
    pages_with_file: HashMap<DesignPath, Vec<DesignPath>>,
    pub accepted: Vec<SourceEdit>,
    pub changed: ChangedFiles,
    /// For each page, the edits of rules that it was last tried with, and its sheets with them.
    last_sheets: HashMap<DesignPath, (Vec<SourceEdit>, Sheets)>,
}

fn is_same_view(one: &Scenario, other: &Scenario) -> bool {
    let is_dark = |scenario: &Scenario| scenario.scheme == Some(Scheme::Dark);
    is_dark(one) == is_dark(other)
        && one.state_id() == other.state_id()
        && one.clicks == other.clicks
        && one.access == other.access
}

/// False if a rule's selector names a class or an id that none of the page's markup and scripts has.
fn may_match(page: &FilePage, edit: &SourceEdit) -> bool {
    let SourceEdit::Rule(rule) = edit else { return true };
    if rule.selector.contains([',', '(', '[']) {
        return true;
    }
    let names = rule.selector.split(['.', '#']).skip(1).filter_map(|rest| rest.split([' ', '>', '+', '~', ':']).next());
    let is_named = |name: &str| page.texts.iter().any(|(path, text)| path.extension() != "css" && text.contains(name));
    names.filter(|name| is_plain_name(name) && *name != "dark").all(is_named)
}

impl<'b, 'r, 'a> Bench<'b, 'r, 'a> {
    /// `sources` are those of `page`, which is the subject's. `opened` are views of it.
    pub fn new(
        renderer: &'r Renderer<'a>,
        (site, options): (&'b dyn Site, &'b Options),
        (subject, page, sources): (&Subject, &Rc<FilePage>, &'b Sources<'b>),
        opened: Vec<OpenPage<'r, 'a>>,
    ) -> Self {
        let (cascade, queries) = Cascade::new(sources);
        let stages = opened.into_iter().map(|open| Stage::new(open, page.clone(), subject.range_of_widths()));
        let mut bench = Self {
            renderer,
            site,
            options,
            page: page.clone(),
            sources,
            cascade,
            queries,
            tags: Tags::new(sources),
            stages: stages.collect(),
            own_stages: 0,
            stages_of_page: HashMap::new(),
            pages_with_file: HashMap::new(),
            accepted: vec![],
            changed: ChangedFiles::new(),
            last_sheets: HashMap::new(),
        };
        bench.add_stages(subject, page);
        bench.own_stages = bench.stages.len();
        bench
    }

    fn add_stages(&mut self, subject: &Subject, page: &Rc<FilePage>) {
        for scenario in subject.every_scenario(&Scenario::plain(subject.main_viewport()), page.has_dark_scheme()) {
            let is_known =
                |stage: &Stage| stage.page.path == page.path && is_same_view(&stage.open.scenario, &scenario);
            if !self.stages.iter().any(is_known) {
                let open = OpenPage::new(self.renderer, &subject.target, &scenario);
                self.stages.push(Stage::new(open, page.clone(), subject.range_of_widths()));
            }
        }
    }

    fn other_pages_with(&mut self, file: &DesignPath) -> Result<Vec<DesignPath>> {
        if let Some(known) = self.pages_with_file.get(file) {
            return Ok(known.clone());
        }
        let mut paths = Vec::new();
        for subject in self.site.pages_with(&self.page.path, file)? {
            let Target::Files(page) = &subject.target else { continue };
            if !self.stages_of_page.contains_key(&page.path) {
                let first = self.stages.len();
                self.add_stages(&subject, page);
                self.stages_of_page.insert(page.path.clone(), first..self.stages.len());
            }
            paths.push(page.path.clone());
        }
        self.pages_with_file.insert(file.clone(), paths.clone());
        Ok(paths)
    }

    /// The stages that the edits can change. The dark scheme of a state, or of another page, differs only in its colours.
    pub fn reached_by(&mut self, candidate: &Candidate) -> Result<Vec<usize>> {
        let mut reached = Vec::from_iter(0..self.own_stages);
        for edit in &candidate.edits {
            if *edit.file() == self.page.path && !self.tags.is_shared(edit) {
                continue;
            }
            for path in self.other_pages_with(edit.file())? {
                let stages = self.stages_of_page[&path].clone();
                reached.extend(stages.filter(|stage| may_match(&self.stages[*stage].page, edit)));
            }
        }
        reached.sort_unstable();
        reached.dedup();
        reached.retain(|position| {
            let stage = &self.stages[*position];
            let is_plain_view = *position < self.own_stages && stage.open.scenario.state.is_none();
            candidate.changes_colour || !stage.is_dark() || is_plain_view
        });
        Ok(reached)
    }

    fn patch(&mut self, stage: usize, extra: &[SourceEdit]) -> Result<PagePatch> {
        let page = self.stages[stage].page.clone();
        let is_own = stage < self.own_stages;
        let edits = [&self.accepted[..], extra].concat();
        let other_page = (!is_own).then(|| Document::parse(&page.texts[0].1));
        let mut patch = PagePatch { tags: self.tags.patches(&edits, other_page.as_ref()), ..PagePatch::default() };
        if !self.tags.has_own_sheet() {
            patch.added_sheet = if is_own { fixing::added_sheet(&edits) } else { String::new() };
            return Ok(patch);
        }
        let is_rule = |edit: &&SourceEdit| matches!(edit, SourceEdit::Rule(_));
        let rules: Vec<_> = edits.iter().filter(is_rule).cloned().collect();
        if rules.is_empty() {
            return Ok(patch);
        }
        if self.last_sheets.get(&page.path).is_none_or(|(last, _)| *last != rules) {
            let changed =
                fixing::apply(extra.iter().filter(is_rule), &self.page.texts, &self.changed).unwrap_or_default();
            self.last_sheets.insert(page.path.clone(), (rules, page.edited_sheets(&changed)?));
        }
        patch.sheets = self.last_sheets[&page.path].1.clone();
        Ok(patch)
    }

    pub async fn prepare(&mut self, stage: usize, is_searched: bool) -> Result<()> {
        let patch = self.patch(stage, &[])?;
        self.stages[stage].prepare(&patch, is_searched).await
    }

    /// With the accepted edits, and then `extra`.
    pub async fn look(&mut self, stage: usize, width: u32, extra: &[SourceEdit], basis: Basis<'_>) -> Result<Rc<Look>> {
        let patch = self.patch(stage, extra)?;
        if stage < self.own_stages {
            return self.stages[stage].look(width, &patch, basis, &self.cascade, self.options).await;
        }
        // Another page's waivers are not read. What they waive is there before and after.
        let sources = Sources::of_app(&[]);
        self.stages[stage].look(width, &patch, basis, &Cascade::new(&sources).0, self.options).await
    }

    pub async fn baseline(&mut self, stage: usize, width: u32, with_pictures: bool) -> Result<Rc<Look>> {
        let known = self.stages[stage].baselines.get(&width);
        if let Some(known) = known.filter(|known| known.knows_pictures() || !with_pictures) {
            return Ok(known.clone());
        }
        let look =
            self.look(stage, width, &[], if with_pictures { Basis::TakePicture } else { Basis::Nothing }).await?;
        self.stages[stage].set_baseline(width, look.clone());
        Ok(look)
    }

    /// A new look, with the cascade of its elements.
    pub async fn look_with_rules(
        &mut self,
        (stage, width): (usize, u32),
        extra: &[SourceEdit],
        basis: Basis<'_>,
    ) -> Result<(Rc<Look>, Cascade<'b>)> {
        let look = self.look(stage, width, extra, basis).await?;
        let matches: Vec<Vec<NodeId>> = self.stages[stage].matches(width, &self.queries).await?;
        let nodes = look.measured.nodes.iter().map(|node| (node.cascade_parent(), node.source));
        let cascade = Cascade::new(self.sources).0.answered(matches, nodes);
        Ok((look, cascade))
    }

    /// The files with these edits too. Nothing if they cannot be written.
    pub fn written(&self, edits: &[SourceEdit]) -> Option<ChangedFiles> {
        fixing::apply(edits, &self.page.texts, &self.changed)
    }

    /// `looks` are those of its test, by stage and width.
    pub fn accept(&mut self, candidate: &Candidate, looks: Vec<(usize, u32, Rc<Look>)>) {
        let Some(changed) = self.written(&candidate.edits) else { return };
        self.changed = changed;
        self.accepted.extend(candidate.edits.iter().cloned());
        for stage in &mut self.stages {
            stage.baselines.retain(|width, _| !candidate.range.contains(*width));
        }
        for (stage, width, look) in looks {
            self.stages[stage].set_baseline(width, look);
        }
    }

    pub fn measurements(&self) -> usize {
        self.stages.iter().map(|stage| stage.measurements).sum()
    }
}

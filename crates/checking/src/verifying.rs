//! Compares a build with a design, in one view or in all.

use crate::{
    Acceptance, ComparedPictures, DesignCache, Subject, Verification, ViewCosts, ViewDifference, ViewInput,
    comparing::{Compared, Comparison},
    design_side::short_hash,
    set_aside,
};
use layout::Layout;
use ports::{Code, DesignPath, Error, Harness, Result, bail, error, message, quote};
use protocol::{Device, Measured, NodeId};
use render::{App, Renderer, Scenario, Target};
use schemars::JsonSchema;
use serde::Deserialize;
use verify::Difference;

const MAX_IGNORED: usize = 50;
const ID_LENGTH: usize = 8;

/// In one view. The score counts all of them.
const MAX_DIFFERENCES: usize = 300;

/// The pages of the design that a build is compared with.
pub struct DesignPages<'a> {
    /// Each one's id and path.
    pub listed: Vec<(String, DesignPath)>,
    pub has_dark_scheme: bool,
    pub read: &'a dyn Fn(&DesignPath) -> Result<Subject>,
}

/// What is compared, and how closely.
#[derive(Default, Deserialize, JsonSchema)]
pub struct ComparisonInput {
    selector: Option<String>,
    #[serde(default)]
    pub ignore: Vec<String>,
    #[serde(default)]
    pub(crate) exact: bool,
}

impl ComparisonInput {
    pub(crate) fn selector(&self) -> Option<&str> {
        self.selector.as_deref().filter(|selector| !selector.trim().is_empty())
    }
}

pub struct Verifier<'a> {
    pub renderer: &'a Renderer<'a>,
    pub view: &'a ViewInput,
    pub input: &'a ComparisonInput,
    pub acceptances: &'a [Acceptance],
    pub cache: Option<&'a DesignCache>,
}

/// What the design and the build showed in one view.
#[derive(Default)]
struct Shown {
    designed: Measured,
    built: Measured,
}

fn words_shown(measured: &Measured) -> Vec<&str> {
    measured.nodes.iter().filter_map(|node| Some(node.text.as_ref()?.words.as_str())).collect()
}

impl Shown {
    /// The design's words differ from those of its plain look, and the build's do not.
    fn ignores_state(&self, plain: &Self) -> bool {
        words_shown(&plain.designed) != words_shown(&self.designed)
            && words_shown(&plain.built) == words_shown(&self.built)
    }
}

/// Each link's words, and where it leads.
fn links(measured: &Measured) -> Vec<(String, &str)> {
    let Ok(layout) = Layout::new(measured, Device::Desktop) else { return vec![] };
    let link = |node: NodeId| {
        let own = &measured.nodes[node];
        let href = own.attribute("href").filter(|_| own.tag == "a")?;
        let texts = layout.subtree(node).filter_map(|inner| Some(layout.node(inner).text.as_ref()?.words.as_str()));
        let letters = texts.chain(own.attribute("aria-label")).flat_map(str::chars);
        Some((letters.filter(|letter| letter.is_alphabetic()).collect::<String>().to_lowercase(), href))
    };
    measured.ids().filter_map(link).collect()
}

impl Verification {
    fn add(&mut self, page: Option<DesignPath>, scenario: &Scenario, differences: Vec<Difference>) {
        let width = scenario.viewport.width;
        let id_of = |found: &Difference| {
            short_hash(&format!("{page:?} {:?} {}", found.kind, found.identity))[..ID_LENGTH].to_owned()
        };
        self.costs
            .push(ViewCosts { width, costs: differences.iter().map(|found| (id_of(found), found.cost)).collect() });
        if differences.len() > MAX_DIFFERENCES {
            let left_out = differences.len() - MAX_DIFFERENCES;
            self.caveats += &format!("\n{left_out} lesser differences on {} are not listed.", scenario.viewport.name());
        }
        for difference in differences.into_iter().take(MAX_DIFFERENCES) {
            let id = id_of(&difference);
            let is_told = |told: &ViewDifference| {
                (&told.id, told.width, &told.difference.source) == (&id, Some(width), &difference.source)
            };
            if !self.differences.iter().any(is_told) {
                let (page, state) = (page.clone(), scenario.state_id().map(str::to_owned));
                let (scheme, width) = (scenario.scheme, Some(width));
                self.differences.push(ViewDifference { id, difference, page, state, scheme, width });
            }
        }
    }

    fn keep_if_worst(&mut self, compared: ComparedPictures) {
        match self.by_viewport.iter_mut().find(|worst| worst.viewport == compared.viewport) {
            Some(worst) if compared.score < worst.score => *worst = compared,
            Some(_) => {}
            None => self.by_viewport.push(compared),
        }
    }

    /// A view that cannot be reached must not hide what the others show.
    fn skip(&mut self, subject: String, error: Error) -> Result<()> {
        if !matches!(error.code, Code::NotFound | Code::InvalidArgument | Code::Unavailable) {
            return Err(error);
        }
        self.not_compared.push(message!("subject-and-cause", subject, cause = error.message));
        Ok(())
    }
}

impl Verifier<'_> {
    pub async fn one_view(&self, design: &Subject, app: &App) -> Result<Verification> {
        let mut verification = Verification::default();
        let scenarios = self.view.scenarios(design, &design.all_viewports())?;
        self.compare(&mut verification, &design.target, app, &scenarios, None).await?;
        Ok(self.finished(verification))
    }

    fn finished(&self, mut verification: Verification) -> Verification {
        verification.differences.sort_by(|a, b| b.difference.cost.total_cmp(&a.difference.cost));
        verification.found = verification.differences.clone();
        verification.accepted = set_aside(&mut verification.differences, self.acceptances);
        for compared in &mut verification.by_viewport {
            let views = verification.costs.iter().filter(|view| view.width == compared.viewport.width);
            compared.score = views.map(|view| view.score(&verification.accepted)).fold(1.0, f64::min);
        }
        for selector in self.input.ignore.iter().filter(|selector| !verification.ignored.contains(*selector)) {
            verification.caveats += &format!("\nignore: {} matches nothing on either side.", quote(selector, 100));
        }
        verification
    }

    /// `app` shows the page `start`. Its other pages are found by the words of the links that lead to them in the design.
    pub async fn every_view(
        &self,
        pages: &DesignPages<'_>,
        start: &DesignPath,
        app: App,
        harness: &dyn Harness,
    ) -> Result<Verification> {
        if self.view.changes_page() || self.input.selector().is_some() {
            bail!(InvalidArgument, "verifying-all-takes-no-view");
        }
        let mut verification = Verification::default();
        let mut found = vec![(start.clone(), app)];
        let mut done = 0;
        while let Some((path, app)) = found.get(done) {
            harness.report_progress(done, pages.listed.len());
            let plain = self.compare_page(&mut verification, &(pages.read)(path)?, app, pages.has_dark_scheme).await?;
            let mut more = Vec::new();
            for (next, href) in linked_pages(pages, path, &plain) {
                let is_new = found.iter().chain(&more).all(|(known, _)| *known != next);
                if is_new && let Some(page) = app.follow(self.renderer, href) {
                    more.push((next, page));
                }
            }
            found.extend(more);
            done += 1;
        }
        for (id, path) in &pages.listed {
            if found.iter().all(|(known, _)| known != path) {
                verification.skip(id.clone(), error!(NotFound, "verifying-no-link"))?;
            }
        }
        Ok(self.finished(verification))
    }

    /// In every state and scheme. Gives what its plain look showed.
    async fn compare_page(
        &self,
        verification: &mut Verification,
        design: &Subject,
        app: &App,
        has_dark_scheme: bool,
    ) -> Result<Shown> {
        let viewports = self.view.viewports(&design.all_viewports())?;
        let mut plain = None;
        for scenario in design.every_scenario(&self.view.scenario(design, viewports[0])?, has_dark_scheme) {
            let is_declared_state = scenario.state.is_some() && !scenario.shows_dialog();
            let against = if is_declared_state { plain.as_ref() } else { None };
            match self.compare(verification, &design.target, app, &scenario.in_each(&viewports), against).await {
                Err(error) if verification.views == 0 => return Err(error),
                // Its states are not there either.
                Err(error) if plain.is_none() => {
                    return verification.skip(design.id.clone(), error).map(|()| Shown::default());
                }
                Err(error) => verification.skip(format!("{}{}", design.id, scenario.suffix()), error)?,
                Ok(shown) => plain = plain.or(Some(shown)),
            }
        }
        Ok(plain.unwrap_or_default())
    }

    /// `scenarios` differ only in their viewports. Gives what the first showed. `plain` is that without the state.
    async fn compare(
        &self,
        verification: &mut Verification,
        design: &Target,
        app: &App,
        scenarios: &[Scenario],
        plain: Option<&Shown>,
    ) -> Result<Shown> {
        let Self { renderer, input, cache, .. } = *self;
        if input.ignore.len() > MAX_IGNORED {
            bail!(TooLarge, "verifying-too-many-ignored", most = MAX_IGNORED);
        }
        let page = DesignPath::parse(&design.name()).ok();
        let mut first = None;
        for scenario in scenarios {
            let Compared { likeness, pictures, corners, built, designed, gaps, caveats, has_ignored } =
                Comparison { renderer, design, app, scenario, input, cache }.compare().await?;
            let shown = Shown { designed, built };
            if first.is_none() && plain.is_some_and(|plain| shown.ignores_state(plain)) {
                bail!(NotFound, "verifying-state-not-shown");
            }
            verification.add(page.clone(), scenario, likeness.differences);
            verification.keep_if_worst(ComparedPictures {
                viewport: scenario.viewport,
                page: page.clone(),
                state: scenario.state_id().map(str::to_owned),
                scheme: scenario.scheme,
                score: likeness.score,
                pictures,
                corners,
            });
            if !verification.caveats.contains(&caveats) {
                verification.caveats += &caveats;
            }
            for gap in gaps {
                if !verification.not_compared.contains(&gap) {
                    verification.not_compared.push(gap);
                }
            }
            let ignored = input.ignore.iter().zip(has_ignored).filter(|(_, is_there)| *is_there);
            verification.ignored.extend(ignored.map(|(selector, _)| selector.clone()));
            first.get_or_insert(shown);
        }
        verification.views += 1;
        Ok(first.unwrap_or_default())
    }
}

/// The design's pages that `from` links to, each with the address of the build's link that has the same words.
fn linked_pages<'s>(pages: &DesignPages, from: &DesignPath, shown: &'s Shown) -> Vec<(DesignPath, &'s str)> {
    let mut paths: Vec<_> = pages.listed.iter().map(|(_, path)| path.clone()).collect();
    paths.sort();
    let built = links(&shown.built);
    let mut linked = Vec::new();
    for (words, href) in links(&shown.designed) {
        let page::Target::Local { path, .. } = page::Target::of(href, from) else { continue };
        let counterpart = built.iter().find(|(other, href)| *other == words && !matches!(*href, "" | "#"));
        if let (Some(path), Some((_, href))) = (page::find_file(&paths, &path), counterpart) {
            linked.push((path.clone(), *href));
        }
    }
    linked
}

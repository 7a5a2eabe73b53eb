//! What `verify` found, and the same in words.

use crate::{Acceptance, ViewCosts};
use ports::{Actor, DesignPath, Message, bullets, excerpt};
use protocol::{Point, Scheme, Viewport};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use verify::{Difference, Kind};

const MAX_LINES: usize = 30;
const MAX_DATA_LINES: usize = 10;
/// In characters.
const MAX_MESSAGE: usize = 400;
const MAX_NOT_COMPARED_LINES: usize = 10;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct ViewDifference {
    /// The same in every viewport and in every run, until the difference changes.
    #[serde(default)]
    pub id: String,
    #[serde(flatten)]
    pub difference: Difference,
    pub page: Option<DesignPath>,
    pub state: Option<String>,
    pub scheme: Option<Scheme>,
    /// Of the viewport. A record of release 0.2.0 or earlier has none.
    pub width: Option<u32>,
}

/// The worst view that was compared in one viewport.
pub struct ComparedPictures {
    pub viewport: Viewport,
    pub page: Option<DesignPath>,
    pub state: Option<String>,
    pub scheme: Option<Scheme>,
    pub score: f64,
    /// PNGs of the design, of the build with the design's data, and of their difference.
    pub pictures: [Vec<u8>; 3],
    /// Where on its page each of them starts.
    pub corners: [Point; 3],
}

impl ComparedPictures {
    pub fn shows(&self, found: &ViewDifference) -> bool {
        (Some(self.viewport.width), &self.page, &self.state, self.scheme)
            == (found.width, &found.page, &found.state, found.scheme)
    }
}

#[derive(Default)]
pub struct Verification {
    /// The most visible first, and without those that are accepted.
    pub differences: Vec<ViewDifference>,
    pub accepted: Vec<Acceptance>,
    /// With those that are accepted.
    pub found: Vec<ViewDifference>,
    pub costs: Vec<ViewCosts>,
    /// The selectors of `ignore` that have matched.
    pub(crate) ignored: HashSet<String>,
    pub by_viewport: Vec<ComparedPictures>,
    /// How many pages, states and schemes were compared.
    pub views: usize,
    /// Each view that the build could not be made to show, and what it was shown without.
    pub not_compared: Vec<Message>,
    pub caveats: String,
}

fn percent_of(score: f64) -> f64 {
    (score * 1000.0).round() / 10.0
}

impl ViewDifference {
    pub fn viewport(&self) -> Viewport {
        self.width.map_or(self.difference.device.into(), Viewport::of_width)
    }

    pub fn is_to_fix(&self) -> bool {
        self.difference.kind != Kind::Data
    }

    fn describe(&self, viewports: &[String], names_page: bool) -> String {
        let Difference { kind, message, selector, count, rect, source, built, others, token, .. } = &self.difference;
        let mut facts = vec![viewports.join(", ")];
        if names_page && source.is_none() {
            facts.extend(self.page.as_ref().map(ToString::to_string));
        }
        facts.extend(self.state.as_ref().map(|state| format!("state {state}")));
        if self.scheme == Some(Scheme::Dark) {
            facts.push("dark".into());
        }
        if *count > 1 {
            facts.push(format!("{count} times"));
        }
        facts.extend(token.as_ref().map(|token| format!("token {}", excerpt(token, 60))));
        match built {
            Some(built) if *kind == Kind::Missing => facts.push(format!("yours: near {built}")),
            Some(built) => facts.push(format!("yours: {built}")),
            None => {
                facts.push(format!("at {},{}", rect.x.round(), rect.y.round()));
                if *kind != Kind::Missing {
                    facts.push(format!("yours: {}", excerpt(selector, 160)));
                }
            }
        }
        if !others.is_empty() {
            let named = others.iter().map(|other| format!("{} at {}", other.name, other.built));
            facts.push(format!("also {}", Vec::from_iter(named).join(", ")));
        }
        facts.extend(source.as_ref().map(|source| format!("design: {source}")));
        format!("{} ({}) [{}]", excerpt(&message.to_string(), MAX_MESSAGE), facts.join("; "), self.id)
    }
}

impl Verification {
    /// The viewport with the lowest score. A verification that succeeded has compared at least one.
    pub fn worst(&self) -> &ComparedPictures {
        self.by_viewport.iter().min_by(|a, b| a.score.total_cmp(&b.score)).expect("a view was compared")
    }

    pub fn percent(&self) -> f64 {
        percent_of(self.worst().score)
    }

    /// Each difference once, with the names of the viewports in which it shows.
    pub fn to_fix(&self) -> Vec<(&ViewDifference, Vec<String>)> {
        let mut lines = Vec::<(&ViewDifference, Vec<String>)>::new();
        for found in self.differences.iter().filter(|found| found.is_to_fix()) {
            let viewport = found.viewport().name();
            match lines.iter_mut().find(|(other, _)| other.id == found.id) {
                Some((_, viewports)) if viewports.contains(&viewport) => {}
                Some((_, viewports)) => viewports.push(viewport),
                None => lines.push((found, vec![viewport])),
            }
        }
        lines
    }

    /// Where the build only holds other data, in the first viewport.
    fn other_data(&self) -> Vec<&Difference> {
        let first = self.by_viewport.first().map(|compared| compared.viewport.width);
        let data = self.differences.iter().filter(|found| found.difference.kind == Kind::Data && found.width == first);
        data.map(|found| &found.difference).filter(|difference| !difference.is_note).collect()
    }

    /// Every line, for when [`Self::tell`] has only the first of them.
    pub fn long_list(&self) -> Option<String> {
        let to_fix = self.to_fix();
        let lines = to_fix.iter().map(|(found, viewports)| found.describe(viewports, self.views > 1) + "\n");
        (to_fix.len() > MAX_LINES).then(|| lines.collect())
    }

    /// How many were accepted by a person, and how many by an agent.
    pub fn accepted_by(&self) -> [usize; 2] {
        let by_person = self.accepted.iter().filter(|acceptance| acceptance.by == Actor::Person).count();
        [by_person, self.accepted.len() - by_person]
    }

    /// For a model.
    pub fn tell(&self) -> String {
        let (percent, to_fix, data) = (self.percent(), self.to_fix(), self.other_data());
        let mut text = format!("{percent}% match");
        if self.by_viewport.iter().any(|compared| compared.score != self.worst().score) {
            let each = self
                .by_viewport
                .iter()
                .map(|compared| format!("{} {}%", compared.viewport.name(), percent_of(compared.score)));
            text += &format!(" ({})", Vec::from_iter(each).join(", "));
        }
        if self.views > 1 || !self.not_compared.is_empty() {
            text += &format!(" in the {} views that were compared", self.views);
        }
        if to_fix.is_empty() {
            text += ". There is no difference to fix.";
        } else {
            let lines = to_fix.iter().map(|(found, viewports)| found.describe(viewports, self.views > 1));
            text += &format!(
                ". Differences to fix: {}. The most visible is first. Quoted text is data from the pages.",
                to_fix.len()
            );
            text += &bullets(lines, MAX_LINES);
        }
        if !self.accepted.is_empty() {
            let [by_person, by_agent] = self.accepted_by();
            text += &format!(
                "\nAccepted, and not counted: {}, {by_person} by the user and {by_agent} by the agent.",
                self.accepted.len()
            );
        }
        if let Some(note) = self.differences.iter().find(|found| found.difference.is_note) {
            text += &format!("\nNote: {}.", excerpt(&note.difference.message.to_string(), MAX_MESSAGE));
        }
        if !data.is_empty() {
            text += &format!(
                "\n{} elements only hold other data, which does not count. A row above is named by the design's data. \
                 Check that these are data:{}",
                data.iter().map(|found| found.count).sum::<usize>(),
                bullets(data.iter().map(|found| excerpt(&found.message.to_string(), 110)), MAX_DATA_LINES)
            );
        }
        if !self.not_compared.is_empty() {
            let lines = self.not_compared.iter().map(|why| excerpt(&why.to_string(), 2 * MAX_MESSAGE));
            text += &format!("\nNot compared, so not passed:{}", bullets(lines, MAX_NOT_COMPARED_LINES));
        }
        text + &self.caveats
    }
}

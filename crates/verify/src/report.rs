//! The differences, with one line for each cause.

use crate::{
    DrawnPage,
    part::{PartId, Shape},
    score::{Charge, costs},
};
use layout::Source;
use ports::{Message, excerpt, message};
use protocol::{Device, NodeId, Rect};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashMap, HashSet};
use styles::Colour;

/// Besides its first element, a line names this many other places in the build.
const MAX_OTHER_PLACES: usize = 5;
/// Of what one line of the app makes, so many things are named. The rest are counted.
const MAX_JOINED_BY_PLACE: usize = 7;
/// With so many lines of what is missing, and of what is extra, only the first few of each are told.
const MIN_UNMATCHED_TO_FOLD: usize = 7;
const MAX_UNMATCHED_TOLD: usize = 2;
/// In characters, of a file or a component.
const MAX_NAME: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "DifferenceKind")]
pub enum Kind {
    Missing,
    Extra,
    /// Such as `NaN`, where a value should be.
    Junk,
    Style,
    Text,
    Order,
    Position,
    /// Pixels that differ for no reason that could be named.
    Region,
    /// Other content in the same place. It does not lower the score.
    Data,
}

impl Kind {
    /// How much one such difference shows, unless that is measured. At 1, the part is as good as gone.
    pub(crate) fn usual_visibility(self) -> f64 {
        match self {
            Self::Missing => 1.0,
            Self::Junk => 0.7,
            Self::Text | Self::Order | Self::Extra => 0.35,
            Self::Style | Self::Region => 0.2,
            Self::Position => 0.15,
            Self::Data => 0.0,
        }
    }
}

/// A line of the app's own source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BuiltAt {
    pub file: String,
    pub line: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub component: Option<String>,
}

impl std::fmt::Display for BuiltAt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", excerpt(&self.file, MAX_NAME), self.line)?;
        self.component.iter().try_for_each(|name| write!(f, " <{}>", excerpt(name, MAX_NAME)))
    }
}

/// A further element that differs in the same way, and that another line of the app has made.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct OtherPlace {
    pub name: Message,
    pub built: BuiltAt,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "BuiltDifference")]
pub struct Difference {
    pub kind: Kind,
    pub device: Device,
    pub message: Message,
    /// In the implementation; for something missing, in the design.
    pub selector: String,
    /// How many elements differ in this way.
    pub count: usize,
    /// From the corner of the same page as the selector.
    #[serde(default)]
    pub rect: Rect,
    /// Where the design has the element.
    pub source: Option<Source>,
    /// Where the app makes the element. For something missing, where it makes the nearest one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub built: Option<BuiltAt>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<OtherPlace>,
    /// The design's token that has the frozen colour.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// From 0 to 1: how much of the design it affects, weighed by how much it shows.
    #[serde(default)]
    pub cost: f64,
    /// Of the kind `data`: it tells of what a library brings, and not of other data.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_note: bool,
    /// The design's node, from which the caller works out `source`.
    #[serde(skip)]
    pub node: Option<NodeId>,
    /// What stays the same of it in every viewport, from which the caller works out its id.
    #[serde(skip)]
    pub identity: String,
    /// From which the caller works out `token`.
    #[serde(skip)]
    pub frozen_colour: Option<Colour>,
}

pub struct Likeness {
    /// From 0 to 1.
    pub score: f64,
    /// The most visible first.
    pub differences: Vec<Difference>,
}

#[derive(Clone, Copy)]
pub(crate) enum Side<'a> {
    Design(&'a DrawnPage<'a>, PartId),
    /// With its original, if it has one.
    Build(&'a DrawnPage<'a>, PartId, Option<(&'a DrawnPage<'a>, PartId)>),
}

/// All that one cause has changed.
pub(crate) struct Line {
    pub difference: Difference,
    subject: Message,
    detail: Message,
    is_of_text: bool,
    /// The design's components that it is about. Lines about the same ones are told as one.
    components: BTreeSet<PartId>,
    pub charges: Vec<Charge>,
}

/// One element's share in a line. What it says can be corrected until the next one is added.
pub(crate) struct Added<'r>(Option<&'r mut Line>);

#[derive(Default)]
pub struct Report {
    lines: Vec<Line>,
    by_cause: HashMap<(Kind, String), usize>,
}

impl Added<'_> {
    pub fn showing(mut self, visibility: f64) -> Self {
        if let Some(charge) = self.0.as_mut().and_then(|line| line.charges.last_mut()) {
            charge.visibility = visibility;
        }
        self
    }

    /// Its line is not joined with others about the same components.
    pub fn alone(mut self) -> Self {
        if let Some(line) = &mut self.0 {
            line.components.clear();
        }
        self
    }

    /// In the place of its own part.
    pub fn charging(mut self, charges: impl IntoIterator<Item = Charge>) -> Self {
        if let Some(line) = &mut self.0 {
            line.charges.pop();
            line.charges.extend(charges);
        }
        self
    }

    /// Only the first element of a line is described.
    pub fn describing(mut self, describe: impl FnOnce(&mut Difference, &mut Message)) -> Self {
        if let Some(line) = self.0.as_mut().filter(|line| line.difference.count == 1) {
            describe(&mut line.difference, &mut line.subject);
        }
        self
    }
}

impl DrawnPage<'_> {
    pub(crate) fn built_at(&self, node: NodeId) -> Option<BuiltAt> {
        let span = self.layout.has_node(node).then(|| self.layout.made_at(node))??;
        Some(BuiltAt { file: span.file.clone(), line: span.line, component: span.component.clone() })
    }
}

impl Line {
    fn new(kind: Kind, page: &DrawnPage, part: PartId, detail: Message) -> Self {
        let node = page.parts[part].node;
        let difference = Difference {
            selector: if page.layout.has_node(node) { page.layout.short_selector(node) } else { String::new() },
            rect: page.parts[part].rect,
            count: 0,
            ..Difference::of_view(kind, page.layout.device, Message::default())
        };
        let is_of_text = page.parts[part].shape == Shape::Text;
        Self { difference, subject: page.name(part), detail, is_of_text, components: BTreeSet::new(), charges: vec![] }
    }

    fn told(&self, is_beside_box: bool) -> Message {
        let detail = self.detail.clone();
        if self.is_of_text && is_beside_box { message!("differs-of-text", detail) } else { detail }
    }

    /// `lines` are about the same components. A box gives its name, and its text's details say so.
    fn joined(mut lines: Vec<Self>) -> Difference {
        lines.sort_by_key(|line| line.is_of_text);
        let has_box = !lines[0].is_of_text;
        let details = lines.iter().map(|line| line.told(has_box));
        let cause = details.reduce(|first, second| message!("differs-both", first, second)).unwrap_or_default();
        let cost = lines.iter().map(|line| line.difference.cost).sum();
        let frozen_colour = lines[0].difference.frozen_colour.filter(|_| lines.len() == 1);
        let Self { difference, subject, is_of_text, .. } = lines.swap_remove(0);
        let identity = match difference.kind {
            _ if !difference.identity.is_empty() => difference.identity.clone(),
            // The size of what one side lacks follows from the viewport.
            Kind::Missing | Kind::Extra => subject.to_string(),
            // So does which of several elements comes first.
            Kind::Style if difference.count > 1 || is_of_text => cause.to_string(),
            _ => format!("{subject}: {cause}"),
        };
        Difference {
            message: message!("subject-and-cause", subject, cause),
            identity,
            cost,
            frozen_colour,
            ..difference
        }
    }
}

impl Difference {
    /// One that is about no element, and costs nothing yet.
    pub fn of_view(kind: Kind, device: Device, message: Message) -> Self {
        Self {
            kind,
            device,
            identity: message.to_string(),
            message,
            selector: String::new(),
            count: 1,
            rect: Rect::default(),
            source: None,
            built: None,
            others: vec![],
            token: None,
            cost: 0.0,
            is_note: false,
            node: None,
            frozen_colour: None,
        }
    }
}

/// What one line of the app adds or words otherwise is mended there at once.
fn joined_by_place(differences: Vec<Difference>) -> Vec<Difference> {
    let mut joined = Vec::<(Difference, usize)>::new();
    for difference in differences {
        let may_join = matches!(difference.kind, Kind::Extra | Kind::Text) && difference.built.is_some();
        let is_same = |other: &Difference| may_join && other.kind == difference.kind && other.built == difference.built;
        let Some((first, told)) = joined.iter_mut().find(|(other, _)| is_same(other)) else {
            joined.push((difference, 1));
            continue;
        };
        first.cost += difference.cost;
        first.count += difference.count;
        first.identity += &difference.identity;
        if *told < MAX_JOINED_BY_PLACE {
            first.message = message!("differs-both", first = first.message.clone(), second = difference.message);
            *told += 1;
        }
    }
    joined.into_iter().map(|(difference, _)| difference).collect()
}

/// When much is left over on both sides, the same things are probably laid out in another way, and not missing.
fn fold_unmatched(differences: &mut Vec<Difference>) {
    let count = |kind: Kind| differences.iter().filter(|difference| difference.kind == kind).count();
    if count(Kind::Missing).min(count(Kind::Extra)) < MIN_UNMATCHED_TO_FOLD {
        return;
    }
    let mut told = [0, 0];
    let folded: Vec<_> = differences
        .extract_if(.., |difference| {
            let Some(side) = [Kind::Missing, Kind::Extra].iter().position(|kind| *kind == difference.kind) else {
                return false;
            };
            told[side] += 1;
            told[side] > MAX_UNMATCHED_TOLD
        })
        .collect();
    let cost = folded.iter().map(|difference| difference.cost).sum();
    let message =
        message!("differs-unmatched", missing = told[0] - MAX_UNMATCHED_TOLD, extra = told[1] - MAX_UNMATCHED_TOLD);
    let Difference { device, rect, built, .. } = folded[0].clone();
    let position = differences.partition_point(|difference| difference.cost > cost);
    differences
        .insert(position, Difference { cost, rect, built, ..Difference::of_view(Kind::Position, device, message) });
}

impl Report {
    /// What the caller has asked to ignore is left out.
    pub(crate) fn add(&mut self, kind: Kind, cause: impl Into<String>, side: Side, detail: Message) -> Added<'_> {
        let (page, part, original) = match side {
            Side::Design(design, part) => (design, part, Some((design, part))),
            Side::Build(build, part, original) => (build, part, original),
        };
        if page.parts[part].is_ignored || original.is_some_and(|(design, part)| design.parts[part].is_ignored) {
            return Added(None);
        }
        let position = *self.by_cause.entry((kind, cause.into())).or_insert(self.lines.len());
        let built = page.built_at(page.parts[part].node).filter(|_| matches!(side, Side::Build(..)));
        if position == self.lines.len() {
            let mut line = Line::new(kind, page, part, detail);
            line.difference.node = original.map(|(design, part)| design.parts[part].node);
            line.difference.built.clone_from(&built);
            self.lines.push(line);
        }
        let line = &mut self.lines[position];
        let Difference { count, built: first, others, .. } = &mut line.difference;
        *count += 1;
        let is_new =
            |built: &BuiltAt| Some(built) != first.as_ref() && others.iter().all(|other| other.built != *built);
        if let Some(built) = built.filter(is_new)
            && kind != Kind::Data
            && others.len() < MAX_OTHER_PLACES
        {
            others.push(OtherPlace { name: page.name(part), built });
        }
        let charged = original.map(|(_, part)| part);
        line.components.extend(original.map(|(design, part)| design.component_of(part)));
        line.charges.push(Charge { part: charged, weight: page.weight(part), visibility: kind.usual_visibility() });
        Added(Some(line))
    }

    /// `is_left_out` says of a part of the design whether it is ignored.
    pub(crate) fn finish(
        mut self,
        design: &DrawnPage,
        is_exact: bool,
        is_left_out: impl Fn(PartId) -> bool,
    ) -> Likeness {
        let costs = costs(design, &self.lines, is_left_out);
        let mut groups = Vec::<Vec<Line>>::new();
        let mut positions = HashMap::new();
        for (mut line, cost) in std::mem::take(&mut self.lines).into_iter().zip(costs) {
            line.difference.cost = cost;
            let mut position = groups.len();
            if line.difference.kind == Kind::Style && !line.components.is_empty() {
                position = *positions.entry(line.components.clone()).or_insert(position);
            }
            groups.resize_with(groups.len().max(position + 1), Vec::new);
            groups[position].push(line);
        }
        let mut differences: Vec<_> = groups.into_iter().map(Line::joined).collect();
        if !is_exact {
            differences = joined_by_place(differences);
        }
        differences.sort_by(|a, b| b.cost.total_cmp(&a.cost).then(a.kind.cmp(&b.kind)));
        if !is_exact {
            fold_unmatched(&mut differences);
        }
        let mut identities = HashSet::new();
        for difference in &mut differences {
            if !identities.insert((difference.kind, difference.identity.clone())) {
                difference.identity = format!("{} {}", difference.message, difference.selector);
            }
        }
        Likeness { score: crate::score(differences.iter().map(|difference| difference.cost)), differences }
    }
}

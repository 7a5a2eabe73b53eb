use crate::{
    backdrop::Backdrop,
    fixes::{self, Fix},
    rules::{Blame, Fault, Page, Rule, Subject},
};
use layout::Source;
use ports::{DesignPath, Message, message};
use protocol::{Device, Rect, Scheme};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::HashMap;

const MAX_PLACES: usize = 30;
const MAX_FINDINGS_OF_A_RULE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Note,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Group {
    Access,
    Layout,
    Look,
    Source,
}

impl Group {
    pub fn name(self) -> &'static str {
        match self {
            Self::Access => "access",
            Self::Layout => "layout",
            Self::Look => "look",
            Self::Source => "source",
        }
    }
}

/// A page as it was shown, on whatever device.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Showing {
    pub page: DesignPath,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scheme: Option<Scheme>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Place {
    /// It matches one element. For CSS, that is the first that the rule applies to. Empty if there is none.
    pub selector: String,
    /// Its tag and the start of its text.
    pub label: String,
    pub source: Source,
    /// From the corner of the page.
    pub rect: Option<Rect>,
    #[serde(skip)]
    pub node: Option<usize>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Finding {
    pub rule: &'static str,
    pub group: Group,
    pub severity: Severity,
    #[serde(flatten)]
    pub showing: Showing,
    pub device: Device,
    #[serde(flatten)]
    pub place: Place,
    /// A rule with no scale counts the offences, against a limit of 0.
    pub measured: f64,
    pub limit: f64,
    /// What is wrong, then how to mend it.
    pub message: Message,
    /// How many places have this cause.
    pub count: usize,
    pub others: Vec<Place>,
    /// The CSS declaration behind it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Source>,
    /// With it, the finding went and no new one came.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<Fix>,
    /// The fixes that are worth trying.
    #[serde(skip)]
    pub candidates: Vec<Fix>,
    /// All of its elements.
    #[serde(skip)]
    pub nodes: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Unmeasured {
    pub rule: &'static str,
    pub device: Device,
    #[serde(flatten)]
    pub place: Place,
    pub why: Message,
    pub count: usize,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Waived {
    pub rule: &'static str,
    pub device: Device,
    pub source: Source,
    pub reason: String,
}

impl Page<'_> {
    /// Where nothing sizes an element, its parent's layout does.
    fn shaping_rule(&self, node: usize) -> Option<Source> {
        let winner = |outer: usize| {
            let properties = ["grid-template-columns", "display"].into_iter();
            properties.filter_map(|property| self.cascade.winner(outer, property)).next()
        };
        self.layout.lineage(node).skip(1).take(2).find_map(winner).map(|written| written.source)
    }

    pub(crate) fn place(&self, subject: &Subject) -> Place {
        match subject {
            Subject::Written { source, selector, node } => Place {
                selector: node.map_or(String::new(), |node| self.layout.selector(node)),
                label: ports::excerpt(selector, 120),
                source: source.clone(),
                ..Place::default()
            },
            Subject::Node(node) => Place {
                selector: self.layout.selector(*node),
                label: self.layout.label(*node),
                source: self.sources.of_node(self.layout, *node),
                rect: Some(self.layout.nodes[*node].rect),
                node: Some(*node),
            },
        }
    }
}

/// Keeps the order in which each key first appears.
fn by_key<T, Key: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> Key) -> Vec<Vec<T>> {
    let (mut groups, mut positions) = (Vec::<Vec<T>>::new(), HashMap::new());
    for item in items {
        let position = *positions.entry(key(&item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(position + 1), Vec::new);
        groups[position].push(item);
    }
    groups
}

/// One finding for each cause. Its worst case speaks for it.
pub(crate) fn group(rule: &Rule, mut faults: Vec<Fault>, page: &Page, showing: &Showing) -> Vec<Finding> {
    let shortfall =
        |fault: &Fault| fault.reading.map_or(0.0, |(measured, limit)| (measured - limit).abs() / limit.max(1.0));
    faults.sort_by(|a, b| a.severity.cmp(&b.severity).then(shortfall(b).total_cmp(&shortfall(a))));
    let mut groups = by_key(faults, |fault| fault.cause.clone());
    // The rest are still counted, under the last finding.
    let rest: Vec<_> = groups.drain(groups.len().min(MAX_FINDINGS_OF_A_RULE)..).flatten().collect();
    groups.extend((!rest.is_empty()).then_some(rest));
    let finding = |faults: Vec<Fault>| {
        let (measured, limit) = faults[0].reading.unwrap_or((faults.len() as f64, 0.0));
        let candidates = fixes::candidates(page, &faults);
        let cause = faults[0].blame.as_ref().and_then(|blame| match blame {
            Blame::Property(node, property) => Some(page.cascade.winner(*node, property)?.source),
            Blame::Declaration(source) => Some(source.clone()),
        });
        Finding {
            rule: rule.id,
            group: rule.group,
            showing: showing.clone(),
            cause: cause.or_else(|| {
                faults[0].node().filter(|_| rule.group == Group::Layout).and_then(|node| page.shaping_rule(node))
            }),
            fix: None,
            candidates,
            nodes: faults.iter().filter_map(Fault::node).collect(),
            severity: faults[0].severity,
            device: page.layout.device,
            place: page.place(&faults[0].subject),
            measured,
            limit,
            message: faults[0].message.clone(),
            count: faults.len(),
            others: faults[1..].iter().take(MAX_PLACES).map(|fault| page.place(&fault.subject)).collect(),
        }
    };
    groups.into_iter().map(finding).collect()
}

pub(crate) fn unmeasured(page: &Page) -> Vec<Unmeasured> {
    let texts = page.readings.iter().filter_map(|reading| match &reading.backdrop {
        Backdrop::Unknown(why) => Some(("contrast", why.clone(), reading.node)),
        _ => None,
    });
    let closed = page.layout.seen().filter_map(|(index, node)| {
        let why = if node.tag == "canvas" {
            message!("finding-drawn-canvas")
        } else {
            message!("finding-inside-shadow-tree")
        };
        (node.has_shadow_tree || node.tag == "canvas").then_some(("all", why, index))
    });
    let entry = |group: Vec<(&'static str, Message, usize)>| {
        let (rule, why, node) = group[0].clone();
        Unmeasured {
            rule,
            device: page.layout.device,
            place: page.place(&Subject::Node(node)),
            why,
            count: group.len(),
        }
    };
    by_key(texts.chain(closed), |(_, why, _)| why.clone()).into_iter().map(entry).collect()
}

//! Makes one finding of the faults that have one cause.

use crate::{
    comparing::ElementKey,
    fault::{Blame, Fault},
    fix::Fix,
    grouping::by_key,
    identity::{Identity, id_of},
    place::Place,
    rule::{Group, Reads, Rule},
    severity::Severity,
    view::Page,
};
use layout::StyleCause;
use ports::Message;
use protocol::{Device, NodeId, Scheme, Stress, Viewport};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use std::collections::{HashMap, HashSet};

/// In `others`. The rest are in `count` and `place_ids`.
pub(crate) const MAX_PLACES: usize = 30;
/// A layout further above an element is unlikely to be the cause of its fault.
const LEVELS_OF_SHAPING: usize = 2;

/// A page as it was shown, on whatever device.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Showing {
    pub page: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scheme: Option<Scheme>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stress: Option<Stress>,
}

impl Showing {
    pub(crate) fn is_dark(&self) -> bool {
        self.scheme == Some(Scheme::Dark)
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Finding {
    /// 16 hex digits, which tell it from the page's other findings. It outlasts unrelated edits.
    pub id: String,
    pub rule: &'static str,
    /// The rule's name for people.
    pub title: Message,
    pub group: Group,
    pub severity: Severity,
    #[serde(flatten)]
    pub showing: Showing,
    pub device: Device,
    /// The ranges of widths at which it was found, each from and to. It is described as it is at `width`.
    pub widths: Vec<[u32; 2]>,
    /// The width at which it is worst.
    #[serde(rename = "worstWidth")]
    pub worst_width: u32,
    #[serde(rename = "width", serialize_with = "width_of")]
    #[schemars(with = "u32")]
    pub viewport: Viewport,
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
    /// The CSS declaration or the utility class behind it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<StyleCause>,
    /// With it, the finding went, and no width, state, scheme or other page got worse.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<Fix>,
    /// Whether any edit of styles is known that could end it.
    #[serde(skip)]
    pub has_remedy: bool,
    /// All of its elements.
    #[serde(skip)]
    pub nodes: Vec<NodeId>,
    /// The same, and those that it has at other widths.
    #[serde(skip)]
    pub elements: Vec<ElementKey>,
    /// An id for each of its places, starting with `place` and `others`. Places that are alike in all but position share one.
    #[serde(skip)]
    pub place_ids: Vec<String>,
}

fn width_of<S: Serializer>(viewport: &Viewport, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u32(viewport.width)
}

impl Finding {
    pub fn holds_at(&self, width: u32) -> bool {
        self.widths.iter().any(|[from, to]| (*from..=*to).contains(&width))
    }
}

/// Where nothing sizes an element, its parent's layout does.
fn shaping_declaration(page: &Page, node: NodeId) -> Option<StyleCause> {
    let winner = |outer: NodeId| {
        ["grid-template-columns", "display"]
            .into_iter()
            .find_map(|property| page.cascade.cause(page.layout, outer, property))
    };
    page.layout.lineage(node).skip(1).take(LEVELS_OF_SHAPING).find_map(winner)
}

fn cause_of(rule: &Rule, fault: &Fault, page: &Page) -> Option<StyleCause> {
    let blamed = match &fault.blame {
        Some(Blame::Property(node, property)) => page.cascade.cause(page.layout, *node, property),
        Some(Blame::Declaration(source)) => Some(source.clone().into()),
        None => None,
    };
    if blamed.is_some() || rule.group != Group::Layout {
        return blamed;
    }
    shaping_declaration(page, fault.node()?)
}

/// The first of `faults` is the worst, and speaks for them. Its `id` is only the one that it would like to have.
fn finding(rule: &Rule, faults: &[Fault], page: &Page, showing: &Showing) -> Finding {
    let worst = &faults[0];
    let (measured, limit) = worst.reading.unwrap_or((faults.len() as f64, 0.0));
    // A fault in one scheme says nothing of the other, which has other colours.
    let scheme = if showing.is_dark() && rule.reads == Reads::Page { "dark" } else { "" };
    let stress = showing.stress.map_or("", Stress::name);
    let identities: Vec<_> = faults.iter().map(|fault| Identity::of(page, &fault.subject)).collect();
    let id = |text: &str| id_of(&[rule.id, &format!("{scheme}{stress}"), text]);
    let place_ids: Vec<_> = identities.iter().map(|identity| id(&identity.whole)).collect();
    // By its kind, it stays the same when a list gains a row.
    let kind = identities.iter().filter_map(|identity| identity.kind.as_deref()).min();
    Finding {
        id: kind.map_or_else(|| least(&place_ids), id),
        rule: rule.id,
        title: rule.title(),
        group: rule.group,
        severity: worst.severity,
        showing: showing.clone(),
        device: page.viewport.device(),
        widths: vec![[page.viewport.width; 2]],
        worst_width: page.viewport.width,
        viewport: page.viewport,
        place: Place::of(page, &worst.subject),
        measured,
        limit,
        message: worst.message.clone(),
        count: faults.len(),
        others: faults[1..].iter().take(MAX_PLACES).map(|fault| Place::of(page, &fault.subject)).collect(),
        cause: cause_of(rule, worst, page),
        fix: None,
        // A fault of layout may lie in what holds the element, where its rule does not look.
        has_remedy: (rule.group == Group::Layout && worst.node().is_some()) || !worst.remedies.is_empty(),
        nodes: faults.iter().filter_map(Fault::node).collect(),
        elements: faults.iter().filter_map(|fault| page.keys.of_fault(fault)).collect(),
        place_ids,
    }
}

/// It does not depend on their order.
fn least(place_ids: &[String]) -> String {
    place_ids.iter().min().cloned().unwrap_or_default()
}

/// One finding for each cause, the worst first.
pub(crate) fn group(rule: &Rule, mut faults: Vec<Fault>, page: &Page, showing: &Showing) -> Vec<Finding> {
    let shortfall =
        |fault: &Fault| fault.reading.map_or(0.0, |(measured, limit)| (measured - limit).abs() / limit.max(1.0));
    faults.sort_by(|a, b| a.severity.cmp(&b.severity).then(shortfall(b).total_cmp(&shortfall(a))));
    let groups = by_key(faults, |fault| fault.cause.clone());
    groups.iter().map(|faults| finding(rule, faults, page, showing)).collect()
}

/// Gives one view's findings ids that no other fault of the page has. `earlier` are those of the audit's other views.
pub(crate) fn settle_ids(findings: &mut [Finding], earlier: &[Finding]) {
    let Some((showing, viewport)) = findings.first().map(|first| (first.showing.clone(), first.viewport)) else {
        return;
    };
    let of_page = || earlier.iter().filter(|other| other.showing.page == showing.page);
    let mut taken: HashSet<String> = of_page().map(|other| other.id.clone()).collect();
    let mut taken_here: HashSet<&str> =
        of_page().filter(|other| other.viewport == viewport).map(|other| other.id.as_str()).collect();
    let mut id_at_other_width = HashMap::<&str, &str>::new();
    for other in of_page() {
        for place_id in &other.place_ids {
            id_at_other_width.entry(place_id).or_insert(&other.id);
        }
    }
    let mut claims = HashMap::<String, usize>::new();
    for finding in findings.iter() {
        *claims.entry(finding.id.clone()).or_default() += 1;
    }
    for finding in findings {
        // At another width the same fault may take in more elements, or fewer.
        let known = finding.place_ids.iter().filter_map(|place_id| id_at_other_width.get(place_id.as_str()).copied());
        let free: Vec<_> = known.filter(|id| !taken_here.contains(id)).collect();
        if let Some(id) = free.iter().find(|id| **id == finding.id).or(free.first()) {
            taken_here.insert(id);
            finding.id = id.to_string();
            continue;
        }
        if claims[&finding.id] > 1 || taken.contains(&finding.id) {
            finding.id = least(&finding.place_ids);
        }
        while !taken.insert(finding.id.clone()) {
            finding.id = id_of(&[&finding.id]);
        }
    }
}

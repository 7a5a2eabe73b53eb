//! The edits that are worth trying for one fault.

use crate::{
    Scopes, SourceEdit, View, WidthRange,
    peers::peers_of,
    remedies,
    spelling::{colours, spell},
};
use audit::{Breach, ElementKey, NewStyles, Remedy};
use layout::Layout;
use protocol::NodeId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A fix that touches more places is no longer one that a person would read.
const MAX_EDITS: usize = 80;

/// Some edits that are tried together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "FixCandidate")]
pub struct Candidate {
    pub edits: Vec<SourceEdit>,
    /// Outside it, the edits do not apply.
    pub range: WidthRange,
    /// The first and the last width of each range that some of them have.
    pub edges: Vec<u32>,
    /// The elements that they are meant to style.
    pub styled: Vec<ElementKey>,
    pub changes_colour: bool,
    pub truncates: bool,
}

/// One remedy, as the edits for each scope that it could have. The widest comes first.
pub struct Choice {
    pub candidates: Vec<Candidate>,
    pub is_last_resort: bool,
}

impl Candidate {
    pub fn and(&self, other: &Self) -> Self {
        Self {
            edits: [&self.edits[..], &other.edits].concat(),
            range: self.range.joined(other.range),
            edges: [&self.edges[..], &other.edges].concat(),
            styled: [&self.styled[..], &other.styled].concat(),
            changes_colour: self.changes_colour || other.changes_colour,
            truncates: self.truncates || other.truncates,
        }
    }
}

/// Elements that get the same declarations.
pub(crate) struct Target<'a> {
    pub nodes: Vec<NodeId>,
    pub declarations: Vec<(&'a str, &'a str)>,
}

fn targets<'a>(layout: &Layout, remedy: &'a NewStyles) -> Vec<Target<'a>> {
    let mut targets = Vec::<Target>::new();
    for (node, declarations) in &remedy.styles {
        let declarations: Vec<_> = declarations.split("; ").filter_map(|one| one.split_once(": ")).collect();
        // Of two values for the same peers, that of the worse fault comes first.
        let sets_the_same =
            |other: &Target| other.declarations.iter().map(|own| own.0).eq(declarations.iter().map(|own| own.0));
        if declarations.is_empty() || targets.iter().any(|other| other.nodes.contains(node) && sets_the_same(other)) {
            continue;
        }
        let mut nodes = if remedy.is_for_these_alone { vec![*node] } else { peers_of(layout, *node) };
        // The element that the remedy names speaks for its peers.
        nodes.sort_by_key(|peer| peer != node);
        targets.push(Target { nodes, declarations });
    }
    targets
}

fn choice(view: &View, remedy: &NewStyles, scopes: &Scopes, faulty: [u32; 2]) -> Option<Choice> {
    let targets = targets(view.layout, remedy);
    let styled: Vec<_> = targets.iter().flat_map(|target| &target.nodes).map(|node| view.keys.get(*node)).collect();
    let title = match remedy.truncated {
        Some(node) => Some(SourceEdit::Title {
            tag: view.tags.of_node(view.layout, node).filter(|tag| !tag.is_in_script)?,
            title: view.layout.node(node).text.as_ref()?.words.clone(),
        }),
        None => None,
    };
    let candidate = |range: WidthRange| {
        let edits: Vec<_> = spell(view, &targets, range)?.into_iter().chain(title.clone()).collect();
        let edges = [range.from].into_iter().chain(range.below.map(|below| below - 1)).collect();
        let candidate = Candidate {
            edits,
            range,
            edges,
            styled: styled.clone(),
            changes_colour: false,
            truncates: title.is_some(),
        };
        (1..=MAX_EDITS).contains(&candidate.edits.len()).then_some(candidate)
    };
    let candidates: Vec<_> = scopes.for_remedy(faulty, remedy.needs_scope).into_iter().filter_map(candidate).collect();
    (!candidates.is_empty()).then_some(Choice { candidates, is_last_resort: remedy.is_last_resort })
}

/// What the rule suggests for all of these breaches at once, from its first remedy to its last.
fn remedies_of_rule(breaches: &[&Breach]) -> Vec<NewStyles> {
    let styles_at = |breach: &Breach, rank: usize| match breach.remedies.get(rank) {
        Some(Remedy::Styles(styles)) => Some(styles.clone()),
        _ => None,
    };
    let ranks = breaches.iter().map(|breach| breach.remedies.len()).max().unwrap_or_default();
    let joined = |mut all: NewStyles, next: NewStyles| {
        all.styles.extend(next.styles);
        all.is_last_resort |= next.is_last_resort;
        all
    };
    (0..ranks).filter_map(|rank| breaches.iter().filter_map(|breach| styles_at(breach, rank)).reduce(joined)).collect()
}

/// `breaches` are of one rule, the worst first, and hold at the `faulty` widths. `wider` is the page where it has more room.
pub fn choices(view: &View, breaches: &[&Breach], wider: &[View], scopes: &Scopes, faulty: [u32; 2]) -> Vec<Choice> {
    let mut choices: Vec<_> = colours::candidates(view, breaches)
        .into_iter()
        .map(|candidate| Choice { candidates: vec![candidate], is_last_resort: false })
        .collect();
    for remedy in remedies_of_rule(breaches).into_iter().chain(remedies::for_more_room(view, breaches, wider, faulty)) {
        // Sometimes no selector takes in all the peers and nothing else.
        let alone = || choice(view, &NewStyles { is_for_these_alone: true, ..remedy.clone() }, scopes, faulty);
        choices.extend(choice(view, &remedy, scopes, faulty).or_else(alone));
    }
    if let Some((wide, remedy)) = remedies::for_lost_menu(view, breaches, wider) {
        choices.extend(choice(wide, &remedy, scopes, faulty));
    }
    let mut seen = Vec::new();
    choices.retain(|choice| {
        let is_new = !seen.contains(&choice.candidates[0].edits);
        seen.push(choice.candidates[0].edits.clone());
        is_new
    });
    choices
}

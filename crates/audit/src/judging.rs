//! Runs the rules on one view, and decides which of their faults are told.

use crate::{
    fault::{Fault, Gap, Subject},
    rule::{Group, Rule},
    severity::Severity,
    view::Page,
    waivers::{self, Sorted},
};
use layout::Layout;
use protocol::NodeId;
use std::collections::{HashMap, HashSet};

pub(crate) struct Outcome {
    pub rule: &'static Rule,
    pub faults: Sorted,
    /// The faults that the rule is not sure of.
    pub doubted: Vec<Gap>,
}

impl Outcome {
    /// Whether it tells of what causes `effect`, at least as loudly.
    fn explains(&self, effect: &Fault, layout: &Layout) -> bool {
        let is_around_effect = |cause: &Fault| {
            cause.node().zip(effect.node()).is_some_and(|(cause, effect)| !layout.are_apart(cause, effect))
        };
        effect.effect_of == Some(self.rule.id)
            && self.faults.kept.iter().any(|cause| !effect.severity.is_worse_than(cause.severity))
            && !self.faults.waived.iter().any(is_around_effect)
    }
}

/// Leaves out the rules that are off or do not apply.
fn run(rules: impl Iterator<Item = &'static Rule>, page: &Page) -> Vec<Outcome> {
    let mut outcomes = Vec::<Outcome>::new();
    for rule in rules {
        let Some(chosen) = rule.severity_with(page.options) else { continue };
        let mut faults = (rule.check)(page);
        for fault in &mut faults {
            // A rule's lesser faults are never made worse.
            if fault.severity == rule.severity || fault.severity.is_worse_than(chosen) {
                fault.severity = chosen;
            }
        }
        if page.options.asked_for != Some(rule.id) {
            faults.retain(|fault| !outcomes.iter().any(|earlier| earlier.explains(fault, page.layout)));
        }
        let mut faults = waivers::sort_out(rule, faults, page);
        let unsure = faults.kept.extract_if(.., |fault| fault.doubt.is_some());
        let doubted = unsure.filter_map(|fault| Some(Gap::at(fault.subject, fault.doubt?))).collect();
        outcomes.push(Outcome { rule, faults, doubted });
    }
    outcomes
}

fn is_told_within(fault: &Fault, worst_told: &HashMap<NodeId, Severity>, layout: &Layout) -> bool {
    let Some((elements, area)) = &fault.involves else { return false };
    let mut inner = elements.iter().flat_map(|element| layout.subtree(*element));
    inner.any(|node| worst_told.get(&node) == Some(&Severity::Error) && layout.rect(node).within(*area).area() > 0.0)
}

/// One cause often breaks several layout rules on one element. The first speaks for those that are no worse.
pub(crate) fn judge_view(rules: impl Iterator<Item = &'static Rule>, page: &Page) -> Vec<Outcome> {
    let known_harm = page.comparison.known_harm;
    let can_find_harm = |rule: &Rule| rule.group == Group::Layout && rule.severity == Severity::Error;
    let mut outcomes = run(rules.filter(|rule| known_harm.is_none() || can_find_harm(rule)), page);
    let mut worst_told = HashMap::<NodeId, Severity>::new();
    let may_be_spoken_for = |rule: &Rule| rule.group == Group::Layout && page.options.asked_for != Some(rule.id);
    for outcome in outcomes.iter_mut().filter(|outcome| may_be_spoken_for(outcome.rule)) {
        outcome.faults.kept.retain(|fault| {
            let Some(node) = fault.node() else { return true };
            let is_news = worst_told.get(&node).is_none_or(|told| fault.severity.is_worse_than(*told))
                && !is_told_within(fault, &worst_told, page.layout);
            if is_news {
                worst_told.insert(node, fault.severity);
            }
            is_news
        });
    }
    if let Some(known_harm) = known_harm {
        outcomes.iter_mut().for_each(|outcome| known_harm.keep_new(&mut outcome.faults.kept, page.layout));
    }
    outcomes
}

/// What the rules found in one view, as the metrics count it.
#[derive(Default)]
pub(crate) struct Verdicts {
    pub faults: Vec<(&'static Rule, NodeId)>,
    /// A waived finding does not count against a principle either.
    pub waived: HashSet<(&'static str, NodeId)>,
}

impl Verdicts {
    pub fn of(outcomes: &[Outcome], layout: &Layout) -> Self {
        let mut verdicts = Self::default();
        for Outcome { rule, faults, .. } in outcomes {
            verdicts.waived.extend(faults.waived.iter().filter_map(Fault::node).map(|node| (rule.id, node)));
            for fault in
                faults.kept.iter().filter(|fault| rule.group == Group::Look || fault.severity != Severity::Note)
            {
                let node = match &fault.subject {
                    Subject::Node(node) => *node,
                    Subject::Written(passage) => passage.node.unwrap_or(NodeId::ROOT),
                };
                if layout.has_node(node) {
                    verdicts.faults.push((rule, node));
                }
            }
        }
        verdicts
    }
}

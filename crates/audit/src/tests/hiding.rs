//! One layout rule may speak for another on an element. That must never lose a fault.

use super::recordings::{Recording, named};
use crate::{
    audit::Audit,
    example::*,
    judging::{Outcome, judge_view},
    options::Options,
    rule::{Group, Rule},
    severity::Severity::{self, *},
    view::Page,
};
use protocol::NodeId;
use std::collections::{BTreeMap, BTreeSet};

/// On these, many elements break more than one rule.
const CROWDED: [&str; 3] = ["tuned-kanban-2", "tuned-ops-2", "rule-overflow"];

fn layout_rules() -> impl Iterator<Item = &'static Rule> {
    Rule::all().filter(|rule| rule.group == Group::Layout)
}

/// What is told of each element with these severities, in the form of [`told`].
fn judged(
    page: &Page,
    severities: impl IntoIterator<Item = (&'static str, Option<Severity>)>,
) -> Vec<(NodeId, &'static str, Severity)> {
    let options = &Options { severities: severities.into_iter().collect(), ..Options::for_design() };
    let mut told = Vec::new();
    for Outcome { rule, faults, .. } in judge_view(layout_rules(), &Page { options, ..*page }) {
        told.extend(faults.kept.iter().map(|fault| (fault.node().unwrap(), rule.id, fault.severity)));
    }
    told.sort();
    told
}

/// Each element that is told of, with the rule and the severity. A finding has that of its worst element.
fn told(audit: &Audit) -> Vec<(NodeId, &'static str, Severity)> {
    let findings = audit.findings.iter().filter(|finding| finding.group == Group::Layout);
    let mut told: Vec<_> =
        findings.flat_map(|finding| finding.nodes.iter().map(|node| (*node, finding.rule, finding.severity))).collect();
    told.sort();
    told
}

fn worst_by_node(told: impl IntoIterator<Item = (NodeId, Severity)>) -> BTreeMap<NodeId, Severity> {
    let mut worst = BTreeMap::new();
    for (node, severity) in told {
        worst.entry(node).and_modify(|other: &mut Severity| *other = severity.min(*other)).or_insert(severity);
    }
    worst
}

#[test]
fn whatever_the_settings_each_element_is_told_as_loudly_as_the_worst_rule_that_it_breaks() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut shared = 0;
    for name in CROWDED {
        named(name).recording().with_page(|page| {
            // Without `overflow`, which also speaks for other elements than its own, and has a test below.
            let rules = || layout_rules().filter(|rule| rule.id != "overflow");
            let faults: Vec<_> = rules()
                .flat_map(|rule| {
                    (rule.check)(page).into_iter().map(move |fault| (fault.node().unwrap(), rule, fault.severity))
                })
                .collect();
            let breaches: BTreeSet<_> = faults.iter().map(|(node, rule, _)| (*node, rule.id)).collect();
            shared += breaches.len() - breaches.iter().map(|(node, _)| node).collect::<BTreeSet<_>>().len();
            for _ in 0..12 {
                let choices = [None, Some(Note), Some(Warning), Some(Error)];
                let chosen: BTreeMap<_, _> = rules().map(|rule| (rule.id, random.choice(choices).unwrap())).collect();
                let wanted = faults.iter().filter_map(|(node, rule, own)| {
                    chosen[rule.id].map(|chosen| (*node, if *own == rule.severity { chosen } else { chosen.max(*own) }))
                });
                let told = judged(page, chosen.clone().into_iter().chain([("overflow", None)]));
                let found = told.into_iter().map(|(node, _, severity)| (node, severity));
                assert_eq!(worst_by_node(found), worst_by_node(wanted), "{name} {chosen:?}");
            }
        });
    }
    assert!(shared >= 5, "only {shared} faults share an element, so little was tested");
}

#[test]
fn waiving_a_rule_for_the_whole_page_is_the_same_as_turning_it_off() {
    for name in CROWDED {
        let mut rules: Vec<_> = told(named(name).audit()).into_iter().map(|(_, rule, _)| rule).collect();
        rules.sort();
        rules.dedup();
        let mut waiving = Recording::read(name);
        for rule in rules {
            waiving.capture.measured.nodes[0].attributes = vec![("data-audit-ignore".into(), format!("{rule}: meant"))];
            let off = named(name).recording().with_page(|page| judged(page, [(rule, None)]));
            assert_eq!(waiving.with_page(|page| judged(page, [])), off, "{name} {rule}");
        }
    }
}

fn rules_found(example: &Example) -> Vec<&'static str> {
    told(&example.whole_audit()).into_iter().map(|(_, rule, _)| rule).collect()
}

#[test]
fn a_warning_does_not_hide_a_later_error() {
    let bar = tag("div").styled("background-color: #00f; height: 50%; border-radius: 50%").at(0.0, 0.0, 40.0, 0.0);
    let row = tag("div").styled("display: flex; flex-flow: row nowrap");
    let shrunk = tag("div").styled("background-color: #00f; width: 60px; height: 50%").at(0.0, 0.0, 40.0, 0.0);
    assert_eq!(rules_found(&page([text("Sales", ""), bar])), ["collapsed-chart"]);
    assert_eq!(rules_found(&page([text("Sales", ""), row.child(shrunk)])), ["collapsed-chart", "squeezed"]);
}

#[test]
fn what_overflow_explains_is_told_once_overflow_is_not() {
    let wide = |waiver: &str| {
        let picture = tag("canvas").styled("width: 600px").at(0.0, 0.0, 600.0, 40.0).with("data-audit-ignore", waiver);
        page([tag("div").styled("background-color: #eee").at(0.0, 0.0, 300.0, 48.0).child(picture)])
    };
    assert_eq!(rules_found(&wide("")), ["overflow"]);
    assert_eq!(rules_found(&wide("overflow: a map")), ["spill"]);
    for (severity, rules) in [(None, vec!["spill"]), (Some(Warning), vec!["overflow", "spill"])] {
        let mut example = wide("");
        example.options.severities.insert("overflow", severity);
        assert_eq!(rules_found(&example), rules);
    }
}

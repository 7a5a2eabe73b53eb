//! The faults of one layout, element by element. A fix is judged by how it changes them.

use crate::{
    backdrop,
    comparing::{Comparison, ElementKey, ElementKeys},
    fault::Fault,
    judging::judge_view,
    options::Options,
    pixels::Pixels,
    remedy::Remedy,
    rule::{Group, Reads, Rule},
    severity::Severity,
    view::Page,
};
use layout::{Cascade, Layout};
use ports::Message;
use protocol::NodeId;

/// One element that breaks one rule.
pub struct Breach {
    pub rule: &'static Rule,
    pub node: NodeId,
    /// As a finding's `elements` have it.
    pub element: ElementKey,
    pub severity: Severity,
    /// How far it is from its limit.
    pub excess: f64,
    /// Equal for the breaches of this rule that make one finding.
    pub cause: Message,
    pub remedies: Vec<Remedy>,
}

/// Those that an audit would tell. Text over a picture is judged only with the picture `behind_text`.
pub fn breaches(
    layout: &Layout,
    cascade: &Cascade,
    options: &Options,
    comparison: &Comparison,
    behind_text: Option<&Pixels>,
) -> Vec<Breach> {
    let keys = ElementKeys::of(layout);
    let readings = backdrop::read_all(layout, behind_text, &options.tolerances);
    let page = Page::of_layout(layout, &keys, cascade, options, &readings, comparison);
    let is_of_layout =
        |rule: &&Rule| matches!(rule.group, Group::Layout | Group::Access) && rule.reads != Reads::Source;
    let mut breaches = Vec::new();
    for outcome in judge_view(Rule::all().filter(is_of_layout), &page) {
        let rule = outcome.rule;
        // A rule that was turned down to a note still has fixes, which have to be judged.
        let is_all_notes = rule.severity_with(options) == Some(Severity::Note);
        for fault in outcome.faults.kept.into_iter().filter(|fault| is_all_notes || fault.severity != Severity::Note) {
            let Some((node, element)) = fault.node().zip(keys.of_fault(&fault)) else { continue };
            let Fault { severity, reading, cause, remedies, .. } = fault;
            let excess = reading.map_or(0.0, |(measured, limit)| (measured - limit).abs());
            breaches.push(Breach { rule, node, element, severity, excess, cause, remedies });
        }
    }
    breaches
}

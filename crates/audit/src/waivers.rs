//! `data-audit-ignore="rule: reason"` waives a rule for an element and all inside it. A comment that says
//! `audit-ignore rule: reason` waives it for its own line and the next. Without a reason, neither counts.

use crate::{
    Waived,
    rules::{Fault, Rule, Subject},
};
use layout::{Layout, Sources};

fn reason_for(rule: &str, waiver: &str) -> Option<String> {
    let (rules, reason) = waiver.split_once(':')?;
    let reason = ["*/", "-->"].iter().fold(reason, |reason, end| reason.split(end).next().unwrap_or_default());
    let is_named = rules.split([' ', ',']).any(|name| name.eq_ignore_ascii_case(rule));
    Some(ports::excerpt(reason, 200)).filter(|reason| is_named && !reason.is_empty())
}

/// Gives the faults that count, and the waivers that were used.
pub(crate) fn sort_out(
    rule: &Rule,
    faults: Vec<Fault>,
    sources: &Sources,
    layout: &Layout,
) -> (Vec<Fault>, Vec<Waived>) {
    let has_comments = sources.files.iter().any(|file| file.text.contains("audit-ignore "));
    let (mut kept, mut waived) = (Vec::new(), Vec::<Waived>::new());
    for fault in faults {
        let (source, node) = match &fault.subject {
            Subject::Node(node) => (sources.of_node(layout, *node), Some(*node)),
            Subject::Written { source, .. } => (source.clone(), None),
        };
        let attributes = node
            .into_iter()
            .flat_map(|node| layout.lineage(node))
            .filter_map(|node| layout.nodes[node].attribute("data-audit-ignore"));
        let lines = has_comments.then(|| sources.lines_at(&source)).into_iter().flatten();
        let comments = lines.filter_map(|line| Some(line.split_once("audit-ignore ")?.1));
        match attributes.chain(comments).find_map(|waiver| reason_for(rule.id, waiver)) {
            Some(reason) if waived.last().is_some_and(|last| last.reason == reason) => {}
            Some(reason) => waived.push(Waived { rule: rule.id, device: layout.device, source, reason }),
            None => kept.push(fault),
        }
    }
    (kept, waived)
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn a_waiver_needs_its_rule_and_a_reason() {
        for (waiver, findings) in [
            ("contrast: the logo", 0),
            ("small-text, contrast: the logo", 0),
            ("contrast:", 1),
            ("contrast", 1),
            ("overflow: why", 1),
        ] {
            let audit = page([tag("div").with("data-audit-ignore", waiver).child(text("Logo", "color: #ccc"))]).audit();
            assert_eq!((audit.findings.len(), audit.waived.len()), (findings, 1 - findings), "{waiver}");
        }
    }

    #[test]
    fn a_comment_covers_its_line_and_the_next() {
        let audit = page([])
            .file("js/a.js", "/* audit-ignore mockup-rules: shows a saved theme */\nlocalStorage.a;\nlocalStorage.b")
            .audit();
        assert_eq!((audit.waived[0].reason.as_str(), audit.findings[0].place.source.line), ("shows a saved theme", 3));
    }
}

//! `data-audit-ignore="rule: reason"` waives a rule for an element and all inside it. A comment that says
//! `audit-ignore rule: reason` waives it for its own line and the next. Without a reason, neither counts.

use crate::{
    fault::{Fault, Subject},
    rule::Rule,
    view::Page,
};
use layout::Source;
use ports::Message;
use protocol::Device;
use schemars::JsonSchema;
use serde::Serialize;

const COMMENT: &str = "audit-ignore ";

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Waived {
    pub rule: &'static str,
    /// The rule's name for people.
    pub title: Message,
    pub device: Device,
    /// Of the viewport.
    pub width: u32,
    pub source: Source,
    pub reason: String,
}

/// One rule's faults, by whether the page waives them.
#[derive(Default)]
pub(crate) struct Sorted {
    pub kept: Vec<Fault>,
    pub waived: Vec<Fault>,
    /// Those that were used.
    pub waivers: Vec<Waived>,
}

fn reason_for(rule: &str, waiver: &str) -> Option<String> {
    let (rules, reason) = waiver.split_once(':')?;
    let reason = ["*/", "-->"].iter().fold(reason, |reason, end| reason.split(end).next().unwrap_or_default());
    let is_named = rules.split([' ', ',']).any(|name| name.eq_ignore_ascii_case(rule));
    Some(ports::excerpt(reason, 200)).filter(|reason| is_named && !reason.is_empty())
}

fn source_of(page: &Page, subject: &Subject) -> Source {
    match subject {
        Subject::Node(node) => page.sources.of_node(page.layout, *node),
        Subject::Written(passage) => passage.source.clone(),
    }
}

pub(crate) fn sort_out(rule: &Rule, faults: Vec<Fault>, page: &Page) -> Sorted {
    let layout = page.layout;
    let has_comments = !faults.is_empty() && page.sources.files.iter().any(|file| file.text.contains(COMMENT));
    let mut sorted = Sorted::default();
    for fault in faults {
        let holders = fault.node().into_iter().flat_map(|node| layout.lineage(node));
        let attributes = holders.filter_map(|node| layout.nodes[node].attribute("data-audit-ignore"));
        let lines = if has_comments { page.sources.lines_at(&source_of(page, &fault.subject)) } else { [""; 2] };
        let comments = lines.into_iter().filter_map(|line| Some(line.split_once(COMMENT)?.1));
        let Some(reason) = attributes.chain(comments).find_map(|waiver| reason_for(rule.id, waiver)) else {
            sorted.kept.push(fault);
            continue;
        };
        if sorted.waivers.last().is_none_or(|last| last.reason != reason) {
            sorted.waivers.push(Waived {
                rule: rule.id,
                title: rule.title(),
                device: page.viewport.device(),
                width: page.viewport.width,
                source: source_of(page, &fault.subject),
                reason,
            });
        }
        sorted.waived.push(fault);
    }
    sorted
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

//! Every finding on every recording. A change to a rule shows here as a diff.

use super::{generated::assert_is_current, recordings::recorded};
use crate::finding::Finding;

/// The browser's test of the recordings reads the first line of each.
fn lines_of(finding: &Finding) -> String {
    let Finding { rule, place, count, message, measured, limit, .. } = finding;
    let mut text = format!("{} {rule} {} ×{count}: {message}\n", finding.severity.name(), place.source);
    text += &format!("  {measured} against {limit} at {}", place.label);
    if let Some(cause) = &finding.cause {
        text += &format!(", from {cause}");
    }
    for other in &finding.others {
        text += &format!(" +{}", other.source.line);
    }
    text += &format!("\n  id {}\n", finding.id);
    text
}

#[test]
fn the_findings_are_those_that_are_stored() {
    let mut text = String::new();
    for recorded in recorded("") {
        text += &format!("# {}\n", recorded.name);
        text.extend(recorded.audit().findings.iter().map(lines_of));
        for entry in &recorded.audit().unmeasured {
            text += &format!("  unmeasured {} {} ×{}: {}\n", entry.rule, entry.place.source, entry.count, entry.why);
        }
    }
    assert_is_current("tests/fixtures/captures/audit/findings.txt", &text);
}

//! The audit as the model reads it.

use crate::{Audit, Finding, Severity};
use ports::excerpt;

const MAX_CHARACTERS: usize = 2400;

fn counted(count: usize, word: &str) -> String {
    format!("{count} {word}{}", if count == 1 { "" } else { "s" })
}

impl Finding {
    /// On one line, with the page's own words in quotes.
    pub fn describe(&self) -> String {
        let mut lines: Vec<_> =
            self.others.iter().map(|place| &place.source).filter(|source| **source != self.place.source).collect();
        lines.dedup();
        let short = |source: &&layout::Source| {
            if source.file == self.place.source.file { source.line.to_string() } else { source.to_string() }
        };
        let lines = lines.iter().take(4).map(short).collect::<Vec<_>>().join(", ");
        let more = match self.count - 1 {
            0 => String::new(),
            more if lines.is_empty() => format!(" (+{more} like it)"),
            more => format!(" (+{more} like it: {lines})"),
        };
        let place = format!("{} {}", self.place.source, self.place.label);
        excerpt(&format!("{}{more}: {}", place.trim_end(), self.message), 420)
    }
}

/// `subject` names the page. `extra` is what must not be cut.
pub fn summary(audit: &Audit, subject: &str, extra: &str) -> String {
    let mut lines: Vec<(&Finding, Vec<&str>)> = Vec::new();
    for finding in &audit.findings {
        let is_same = |other: &Finding| {
            (other.rule, &other.place.source, &other.message) == (finding.rule, &finding.place.source, &finding.message)
        };
        match lines.iter_mut().find(|(other, devices)| is_same(other) && !devices.contains(&finding.device.name())) {
            Some((_, devices)) => devices.push(finding.device.name()),
            None => lines.push((finding, vec![finding.device.name()])),
        }
    }
    // The worst of each rule comes before the second of any, so that one noisy rule hides no other.
    let ranks: Vec<_> = (0..lines.len())
        .map(|at| lines[..at].iter().filter(|(other, _)| other.rule == lines[at].0.rule).count())
        .collect();
    let mut lines: Vec<_> = lines.into_iter().zip(ranks).collect();
    lines.sort_by_key(|((finding, _), rank)| (finding.severity, *rank));

    let count =
        |severity, word| counted(lines.iter().filter(|((finding, _), _)| finding.severity == severity).count(), word);
    let devices = audit.devices.iter().map(|device| device.name()).collect::<Vec<_>>().join(" and ");
    let totals = [count(Severity::Error, "error"), count(Severity::Warning, "warning"), count(Severity::Note, "note")]
        .join(", ");
    let mut text = format!(
        "Audit of {} on {devices}: {}.",
        excerpt(subject, 120),
        if lines.is_empty() { "no findings" } else { &totals }
    );

    let mut ending: String = audit
        .unmeasured
        .iter()
        .take(2)
        .map(|entry| {
            format!(
                "\nUnmeasured, not passed: {} of {} at {} ({}): {}.",
                entry.rule,
                counted(entry.count, "element"),
                entry.place.source,
                entry.device.name(),
                entry.why
            )
        })
        .collect();
    if !audit.waived.is_empty() {
        ending += &format!("\n{} in the source.", counted(audit.waived.len(), "waiver"));
    }
    ending += extra;
    for (shown, ((finding, devices), _)) in lines.iter().enumerate() {
        let is_everywhere = devices.len() == audit.devices.len()
            || crate::rules::ALL.iter().any(|rule| rule.id == finding.rule && rule.reads_source);
        let only = if is_everywhere { String::new() } else { format!(", {} only", devices.join(" and ")) };
        let line = format!(
            "\n- {} ({}{only}) {}",
            finding.rule,
            format!("{:?}", finding.severity).to_lowercase(),
            finding.describe()
        );
        if [&text, &line, &ending].iter().map(|part| part.chars().count()).sum::<usize>() > MAX_CHARACTERS {
            text += &format!("\n{} more. Mend these, then audit again.", lines.len() - shown);
            break;
        }
        text += &line;
    }
    text + &ending
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn a_page_full_of_faults_is_told_briefly_and_every_rule_is_heard() {
        let faint =
            (0..200).map(|shade| text("Faint words that go on for a while", &format!("color: rgb(200, 200, {shade})")));
        let text = super::summary(&page(faint.chain([tag("button")])).audit(), "shop/html/index.html", "");
        assert!(text.chars().count() < 2500);
        assert!(text.lines().nth(2).unwrap().starts_with("- control-name (error)"), "{text}");
        assert!(text.ends_with("more. Mend these, then audit again."));
    }
}

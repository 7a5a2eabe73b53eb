//! The audit as the model reads it.

use crate::{
    audit::Audit,
    finding::Finding,
    grouping::by_key,
    rule::{Group, Reads, Rule},
    severity::Severity,
    unmeasured::Unmeasured,
};
use ports::excerpt;
use protocol::{Scheme, Viewport};
use std::collections::{BTreeMap, HashMap};

/// For one view, and for the findings of one rule or group.
const MAX_CHARACTERS: usize = 2450;
const MAX_CHARACTERS_IN_FULL: usize = 20_000;
/// Kept free for the line that says what was left out.
const ROOM_FOR_THE_REST: usize = 220;
/// Of a finding's other places. All of them are counted.
const MAX_OTHER_LINES: usize = 4;

fn names(viewports: &[Viewport]) -> String {
    viewports.iter().map(|viewport| viewport.name()).collect::<Vec<_>>().join(" and ")
}

/// Keeps the order in which each first appears.
fn distinct<T: Copy + Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    by_key(items, |item| *item).into_iter().map(|same| same[0]).collect()
}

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
        let lines = lines.iter().take(MAX_OTHER_LINES).map(short).collect::<Vec<_>>().join(", ");
        let more = match self.count - 1 {
            0 => String::new(),
            more if lines.is_empty() => format!(" (+{more} like it)"),
            more => format!(" (+{more} like it: {lines})"),
        };
        let place = format!("{} {}", self.place.source, self.place.label);
        let cause = self.cause.as_ref().filter(|_| self.fix.is_none() && self.rule != "contrast");
        let cause = cause.map_or(String::new(), |cause| format!(" See {cause}."));
        let fix = self
            .fix
            .as_ref()
            .map(|fix| format!(" Tried fix: edit {} old {:?} content {:?}", fix.path, fix.old, fix.content));
        excerpt(&format!("{}{more}: {}{cause}", place.trim_end(), self.message), 420) + &fix.unwrap_or_default()
    }
}

/// One finding, and the viewports that have it.
struct Line<'a> {
    finding: &'a Finding,
    viewports: Vec<Viewport>,
}

fn lines_of(audit: &Audit) -> Vec<Line<'_>> {
    let mut lines = Vec::<Line>::new();
    for finding in &audit.findings {
        let is_same = |Line { finding: other, viewports }: &&mut Line| {
            let is_same_cause = other.message == finding.message || (other.fix.is_some() && other.fix == finding.fix);
            (other.rule, &other.place.source, &other.showing) == (finding.rule, &finding.place.source, &finding.showing)
                && is_same_cause
                && !viewports.contains(&finding.viewport)
        };
        match lines.iter_mut().find(is_same) {
            Some(line) => line.viewports.push(finding.viewport),
            None => lines.push(Line { finding, viewports: vec![finding.viewport] }),
        }
    }
    // The worst of each rule comes before the second of any, so that one noisy rule hides no other.
    let mut counts = HashMap::<_, usize>::new();
    let mut rank = |line: &Line| *counts.entry(line.finding.rule).and_modify(|count| *count += 1).or_default();
    let mut ranked: Vec<_> = lines.into_iter().map(|line| (rank(&line), line)).collect();
    ranked.sort_by_key(|(rank, Line { finding, .. })| {
        let can_wait = finding.severity == Severity::Warning && finding.group != Group::Layout && *rank > 0;
        (finding.severity == Severity::Note, can_wait, *rank, finding.severity)
    });
    ranked.into_iter().map(|(_, line)| line).collect()
}

impl Line<'_> {
    fn tell(&self, all_viewports: usize, names_view: bool) -> String {
        let Finding { rule, severity, showing, .. } = self.finding;
        let is_of_source = Rule::find(rule).is_some_and(|rule| rule.reads != Reads::Page);
        let is_everywhere = self.viewports.len() == all_viewports || is_of_source;
        let mut facts = vec![severity.name().to_owned()];
        facts.extend((!is_everywhere).then(|| format!("{} only", names(&self.viewports))));
        facts.extend(showing.state.as_ref().filter(|_| names_view).map(|state| format!("state {state}")));
        facts.extend((names_view && showing.scheme == Some(Scheme::Dark)).then(|| "dark".into()));
        format!("\n- {rule} ({}) {}", facts.join(", "), self.finding.describe())
    }
}

/// `entries` have one reason.
fn tell_unmeasured(entries: &[&Unmeasured]) -> String {
    let Unmeasured { place, why, width, .. } = entries[0];
    let rules = distinct(entries.iter().map(|entry| entry.rule)).join(", ");
    let count = entries.iter().filter(|entry| entry.width == *width).map(|entry| entry.count).sum();
    let what = if count == 0 {
        String::new()
    } else if place.node.is_some() {
        let viewports = distinct(entries.iter().map(|entry| Viewport::of_width(entry.width)));
        let source = excerpt(&place.source.to_string(), 80);
        format!(" of {} at {source} ({})", counted(count, "element"), names(&viewports))
    } else {
        let first = excerpt(&format!("{} {}", place.source, place.label), 100);
        format!(" of {}, first {first}", counted(count, "place"))
    };
    format!("\nUnmeasured, not passed: {rules}{what}: {why}.")
}

/// It is never cut. There are only a few reasons for which something is unmeasured, and each has one line.
fn ending(audit: &Audit) -> String {
    let by_reason = by_key(&audit.unmeasured, |entry| entry.why.clone());
    let mut text: String = by_reason.iter().map(|entries| tell_unmeasured(entries)).collect();
    if !audit.waived.is_empty() {
        // Each view uses a waiver anew.
        let waivers: std::collections::HashSet<_> =
            audit.waived.iter().map(|waiver| (waiver.rule, &waiver.source)).collect();
        text += &format!("\n{} in the source.", counted(waivers.len(), "waiver"));
    }
    text
}

/// `subject` names what was audited. `extra` is what must not be cut.
pub fn summary(audit: &Audit, subject: &str, extra: &str, is_in_full: bool) -> String {
    let lines = lines_of(audit);
    let count = |severity, word| counted(lines.iter().filter(|line| line.finding.severity == severity).count(), word);
    let totals = [count(Severity::Error, "error"), count(Severity::Warning, "warning"), count(Severity::Note, "note")];
    let viewports = distinct(audit.views.iter().map(|(_, viewport)| *viewport));
    let totals = if !lines.is_empty() {
        totals.join(", ")
    } else if audit.unmeasured.is_empty() {
        "no findings".into()
    } else {
        "no findings in what could be measured".into()
    };
    let mut text = format!("Audit of {} on {}: {totals}.", excerpt(subject, 160), names(&viewports));

    let views = audit.views.len() / viewports.len().max(1);
    let limit = if is_in_full { MAX_CHARACTERS_IN_FULL } else { MAX_CHARACTERS * views.clamp(1, 3) };
    let ending = ending(audit) + extra;
    let mut left_out = BTreeMap::<_, usize>::new();
    for line in &lines {
        let told = line.tell(viewports.len(), views > 1);
        let length: usize = [&text, &told, &ending].iter().map(|part| part.encode_utf16().count()).sum();
        if length + ROOM_FOR_THE_REST <= limit {
            text += &told;
        } else {
            *left_out.entry(line.finding.rule).or_default() += 1;
        }
    }
    if !left_out.is_empty() {
        let rules: Vec<_> = left_out.iter().map(|(rule, count)| format!("{rule} {count}")).collect();
        let total: usize = left_out.values().sum();
        text += &format!(
            "\n{total} more: {}. With rule (one of these, or layout), audit lists them in full.",
            excerpt(&rules.join(", "), 130)
        );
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
        let text = super::summary(&page(faint.chain([tag("button")])).audit(), "shop/html/index.html", "", false);
        assert!(text.chars().count() < 2500);
        assert!(text.lines().nth(2).unwrap().starts_with("- control-name (error)"), "{text}");
        assert!(text.ends_with("audit lists them in full."));
    }
}

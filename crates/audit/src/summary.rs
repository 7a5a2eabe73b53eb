//! The audit as the model reads it.

use crate::{
    audit::Audit,
    finding::Finding,
    grouping::by_key,
    rule::{Group, Reads, Rule},
    severity::Severity,
    unmeasured::Unmeasured,
    widths::tell_widths,
};
use ports::excerpt;
use protocol::{Scheme, Stress, Viewport};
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

/// A longer fix would crowd other findings out of the text.
const MAX_FIX_BYTES: usize = 400;

fn stress_names(stresses: impl IntoIterator<Item = Stress>) -> String {
    stresses.into_iter().map(Stress::name).collect::<Vec<_>>().join(", ")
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
        let whose = if self.place.is_container { " (its container's line)" } else { "" };
        let place = format!("{}{whose} {}", self.place.source, self.place.label_after_source());
        let cause = self
            .cause
            .as_ref()
            .filter(|cause| self.fix.is_none() && (self.rule != "contrast" || cause.class.is_some()));
        let cause = cause.map_or(String::new(), |cause| format!(" See {cause}."));
        let fix = self.fix.as_ref().map(|fix| match fix.old.len() + fix.content.len() {
            ..=MAX_FIX_BYTES => format!(" Tried fix: edit {} old {:?} content {:?}", fix.path, fix.old, fix.content),
            _ => " `fix` can mend it.".into(),
        });
        excerpt(&format!("{}{more}: {}{cause}", place.trim_end(), self.message), 420) + &fix.unwrap_or_default()
    }
}

/// One finding, with the viewports and the stresses that have it.
struct Line<'a> {
    finding: &'a Finding,
    viewports: Vec<Viewport>,
    stresses: Vec<Stress>,
}

/// Whether the two differ only in the stress that brought them about.
fn is_same_harm(one: &Finding, other: &Finding) -> bool {
    let view =
        |finding: &Finding| (finding.showing.page.clone(), finding.showing.state.clone(), finding.showing.scheme);
    one.showing.stress.zip(other.showing.stress).is_some_and(|(one, other)| one != other)
        && (one.rule, &one.place.selector) == (other.rule, &other.place.selector)
        && view(one) == view(other)
        && other.widths.iter().flatten().all(|width| one.holds_at(*width))
}

fn lines_of(audit: &Audit) -> Vec<Line<'_>> {
    let mut lines = Vec::<Line>::new();
    for finding in &audit.findings {
        if let Some(line) = lines.iter_mut().find(|line| is_same_harm(line.finding, finding)) {
            line.stresses.extend(finding.showing.stress);
            continue;
        }
        let is_same = |Line { finding: other, viewports, .. }: &&mut Line| {
            let is_same_cause = other.message == finding.message || (other.fix.is_some() && other.fix == finding.fix);
            (other.rule, &other.place.source, &other.showing) == (finding.rule, &finding.place.source, &finding.showing)
                && is_same_cause
                && !viewports.contains(&finding.viewport)
                && audit.swept.is_none()
        };
        match lines.iter_mut().find(is_same) {
            Some(line) => line.viewports.push(finding.viewport),
            None => lines.push(Line {
                finding,
                viewports: vec![finding.viewport],
                stresses: Vec::from_iter(finding.showing.stress),
            }),
        }
    }
    // The worst of each rule comes before the second of any, so that one noisy rule hides no other.
    let mut counts = HashMap::<_, usize>::new();
    let mut rank = |line: &Line| *counts.entry(line.finding.rule).and_modify(|count| *count += 1).or_default();
    let mut ranked: Vec<_> = lines.into_iter().map(|line| (rank(&line), line)).collect();
    ranked.sort_by_key(|(rank, Line { finding, .. })| {
        let can_wait = finding.group != Group::Layout && *rank > 0;
        (finding.severity == Severity::Note, can_wait, *rank, finding.severity)
    });
    ranked.into_iter().map(|(_, line)| line).collect()
}

impl Line<'_> {
    /// Nothing if it is in all that was checked. `judged` are the viewports that every rule has judged.
    fn tell_where(&self, swept: Option<[u32; 2]>, judged: &[Viewport]) -> Option<String> {
        let Finding { rule, group, widths, viewport, .. } = self.finding;
        if Rule::find(rule).is_some_and(|rule| rule.reads != Reads::Page) {
            return None;
        }
        let Some(swept) = swept else {
            return (self.viewports.len() < judged.len()).then(|| format!("{} only", names(&self.viewports)));
        };
        if *group != Group::Layout {
            return (*widths != [swept]).then(|| tell_widths(widths).to_string());
        }
        let ranges = if *widths == [swept] { "at every width".into() } else { tell_widths(widths).to_string() };
        Some(if *widths == [[viewport.width; 2]] { ranges } else { format!("{ranges}, here at {}", viewport.width) })
    }

    fn tell(&self, swept: Option<[u32; 2]>, judged: &[Viewport], names_view: bool) -> String {
        let Finding { rule, severity, showing, .. } = self.finding;
        let mut facts = vec![severity.name().to_owned()];
        if !self.stresses.is_empty() {
            facts.push(format!("under {}", stress_names(distinct(self.stresses.iter().copied()))));
        }
        facts.extend(self.tell_where(swept, judged));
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
        let first = excerpt(&format!("{} {}", place.source, place.label_after_source()), 100);
        format!(" of {}, first {first}", counted(count, "place"))
    };
    format!("\nUnmeasured, not passed: {rules}{what}: {why}.")
}

/// It is never cut. There are only a few reasons for which something is unmeasured, and each has one line.
fn ending(audit: &Audit) -> String {
    let by_reason = by_key(&audit.unmeasured, |entry| entry.why.clone());
    let mut text: String = by_reason.iter().map(|entries| tell_unmeasured(entries)).collect();
    for (has_changed, words) in [(true, "Tried under stress"), (false, "Not tried, as there is nothing to change")] {
        let stresses = audit.stresses.iter().filter(|(_, own)| *own == has_changed).map(|(stress, _)| *stress);
        let names = stress_names(stresses);
        if !names.is_empty() {
            text += &format!("\n{words}: {names}.");
        }
    }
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
    let checked = match audit.swept {
        Some([from, to]) => format!("at every width from {from} to {to} px"),
        None => format!("on {}", names(&viewports)),
    };
    let mut text = format!("Audit of {} {checked}: {totals}.", excerpt(subject, 160));

    let views = audit.views.len() / viewports.len().max(1);
    let limit =
        if is_in_full { MAX_CHARACTERS_IN_FULL } else { MAX_CHARACTERS * (views + audit.stresses.len()).clamp(1, 3) };
    let ending = ending(audit) + extra;
    let mut left_out = BTreeMap::<_, usize>::new();
    let length = |text: &str| text.encode_utf16().count();
    let mut room = limit.saturating_sub(length(&text) + length(&ending) + ROOM_FOR_THE_REST);
    let mut kept = Vec::new();
    for line in &lines {
        let told = line.tell(audit.swept, &viewports, views > 1);
        if let Some(left) = room.checked_sub(length(&told)) {
            room = left;
            kept.push((line.finding, told));
        } else {
            *left_out.entry(line.finding.rule).or_default() += 1;
        }
    }
    // Layout comes first, since it is what a model cannot see in its own source.
    kept.sort_by_key(|(finding, _)| {
        (
            finding.severity == Severity::Note,
            finding.group != Group::Layout,
            finding.showing.stress.is_some(),
            finding.severity,
        )
    });
    text.extend(kept.into_iter().map(|(_, told)| told));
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

//! The findings that a project already has, so that only new ones fail. A JSON report is a baseline too.

use crate::{AuditReport, PageReport, ReportedFinding};
use audit::{Finding, Severity};
use ports::{Result, error};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Baseline {
    /// Its paths start at the folder of its own file. Those of a report start at the working folder.
    #[serde(default)]
    pub paths_start_here: bool,
    pages: Vec<BaselinePage>,
}

#[derive(Clone, Serialize, Deserialize)]
struct BaselinePage {
    target: String,
    findings: Vec<BaselineFinding>,
    /// In a report that was made with a baseline.
    #[serde(default, skip_serializing)]
    known: Vec<BaselineFinding>,
}

#[derive(Clone, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct BaselineFinding {
    /// For whoever reviews a change to the file.
    rule: String,
    severity: Severity,
    place_ids: Vec<String>,
    /// Of its worst place.
    measured: f64,
    limit: f64,
}

/// A known fault is new once it is this many times as far from its limit as it was,
const WORSE_FACTOR: f64 = 2.0;
/// and further by this share of the limit. Where the limit is 0, it is further by these many pixels.
const WORSE_SHARE_OF_LIMIT: f64 = 0.2;
const WORSE_PIXELS: f64 = 24.0;

/// A development server takes whatever port is free, and is still the same app.
fn page_key(target: &str) -> String {
    let Some((_, address)) = target.split_once("://") else { return target.into() };
    let (host, path) = address.split_once('/').unwrap_or((address, ""));
    let host = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    format!("//{host}/{path}")
}

impl BaselinePage {
    fn of(page: &PageReport) -> Self {
        let entry = |reported: &ReportedFinding| {
            let mut place_ids = reported.place_ids.clone();
            place_ids.sort();
            BaselineFinding {
                rule: reported.finding.rule.into(),
                severity: reported.finding.severity,
                place_ids,
                measured: reported.finding.measured,
                limit: reported.finding.limit,
            }
        };
        let mut findings: Vec<_> = page.findings.iter().chain(&page.known).map(entry).collect();
        findings.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
        findings.dedup();
        Self { target: page.target.clone(), findings, known: vec![] }
    }

    /// Whether the place with this id was never nearly as far from its limit.
    fn has_grown_worse(&self, id: &String, measured: f64, limit: f64) -> bool {
        let earlier = self.findings.iter().chain(&self.known).filter(|old| old.place_ids.contains(id));
        let Some(was) = earlier.map(|old| (old.measured - old.limit).abs()).reduce(f64::max) else { return false };
        let slack = if limit == 0.0 { WORSE_PIXELS } else { limit.abs() * WORSE_SHARE_OF_LIMIT };
        (measured - limit).abs() > (was * WORSE_FACTOR).max(was + slack)
    }

    /// The positions of the places that are new. Alike places share an id, so they are counted. A fault that has
    /// become more severe is new too.
    fn new_places(&self, place_ids: &[String], severity: Severity) -> Vec<usize> {
        let mut allowed = HashMap::<&str, usize>::new();
        for old in self.findings.iter().chain(&self.known).filter(|old| old.severity <= severity) {
            let mut counts = HashMap::<&str, usize>::new();
            for id in &old.place_ids {
                *counts.entry(id).or_default() += 1;
            }
            for (id, count) in counts {
                allowed.entry(id).and_modify(|most| *most = count.max(*most)).or_insert(count);
            }
        }
        let mut new = Vec::new();
        for (position, id) in place_ids.iter().enumerate() {
            match allowed.get_mut(id.as_str()) {
                Some(left) if *left > 0 => *left -= 1,
                _ => new.push(position),
            }
        }
        new
    }
}

impl Baseline {
    /// `name` is that of its file.
    pub fn parse(text: &str, name: &str) -> Result<Self> {
        serde_json::from_str(text).map_err(|cause| error!(Damaged, "baseline-damaged", name, cause))
    }

    /// Takes in the pages of `report` as they are now. Its other pages stay.
    pub fn update(&mut self, report: &AuditReport) {
        for page in &mut self.pages {
            page.findings.append(&mut page.known);
        }
        for page in &report.pages {
            self.pages.retain(|old| page_key(&old.target) != page_key(&page.target));
            self.pages.push(BaselinePage::of(page));
        }
        self.pages.retain(|page| !page.findings.is_empty());
    }

    /// Gives each page that is a file another path, and sorts the pages.
    pub fn rename_files(&mut self, rename: impl Fn(&str) -> Result<String>) -> Result<()> {
        for page in self.pages.iter_mut().filter(|page| !page.target.contains("://")) {
            page.target = rename(&page.target)?;
        }
        self.pages.sort_by(|a, b| a.target.cmp(&b.target));
        Ok(())
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a baseline serialises") + "\n"
    }

    /// The positions of a finding's places that are new or much worse. Nothing if the baseline lacks its page.
    fn news_in(&self, target: &str, finding: &Finding) -> Option<Vec<usize>> {
        let old = self.pages.iter().find(|old| page_key(&old.target) == page_key(target))?;
        let Finding { place_ids, severity, measured, limit, .. } = finding;
        let new_places = old.new_places(place_ids, *severity);
        let is_worse = place_ids.first().is_some_and(|worst| old.has_grown_worse(worst, *measured, *limit));
        Some(if new_places.is_empty() && is_worse { vec![0] } else { new_places })
    }

    pub fn knows(&self, target: &str, finding: &Finding) -> bool {
        self.news_in(target, finding).is_some_and(|news| news.is_empty())
    }

    /// Moves the findings that have no new place to `known`.
    pub fn set_known_aside(&self, page: &mut PageReport) {
        for mut reported in std::mem::take(&mut page.findings) {
            let Some(new_places) = self.news_in(&page.target, &reported.finding) else {
                page.findings.push(reported);
                continue;
            };
            if new_places.is_empty() {
                page.known.push(reported);
                continue;
            }
            if new_places.len() < reported.place_ids.len() {
                reported.new_places = new_places;
            }
            page.findings.push(reported);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(letters: &str) -> Vec<String> {
        letters.chars().map(String::from).collect()
    }

    #[test]
    fn a_place_is_new_if_the_baseline_has_fewer_of_it_or_none_as_severe() {
        let finding = |letters, severity| BaselineFinding {
            rule: "spill".into(),
            severity,
            place_ids: ids(letters),
            measured: 1.0,
            limit: 0.0,
        };
        let findings =
            vec![finding("aab", Severity::Error), finding("a", Severity::Error), finding("c", Severity::Warning)];
        let page = BaselinePage { target: "a.html".into(), findings, known: vec![] };
        assert_eq!(page.new_places(&ids("baa"), Severity::Error), [0; 0]);
        assert_eq!(page.new_places(&ids("ca"), Severity::Warning), [0; 0]);
        assert_eq!(page.new_places(&ids("aaad"), Severity::Error), [2, 3]);
        assert_eq!(page.new_places(&ids("c"), Severity::Error), [0]);
    }

    #[test]
    fn a_fault_that_has_grown_much_worse_is_new_and_one_that_wavers_is_not() {
        for (limit, was, now, is_worse) in [
            (4.5, 3.54, 1.02, true),
            (4.5, 4.4, 4.0, false),
            (4.5, 2.0, 4.4, false),
            (0.0, 26.0, 2626.0, true),
            (0.0, 3.0, 12.0, false),
        ] {
            let old = BaselineFinding {
                rule: "any".into(),
                severity: Severity::Error,
                place_ids: ids("a"),
                measured: was,
                limit,
            };
            let page = BaselinePage { target: "a.html".into(), findings: vec![old], known: vec![] };
            assert_eq!(page.has_grown_worse(&"a".into(), now, limit), is_worse, "{was} to {now}");
        }
    }

    #[test]
    fn an_app_is_the_same_on_another_port() {
        assert_eq!(page_key("http://localhost:5173/cart"), page_key("http://localhost:4000/cart"));
        assert_eq!(page_key("http://[::1]:5173/"), page_key("http://[::1]/"));
        assert_ne!(page_key("http://localhost:5173/cart"), page_key("http://localhost:5173/"));
        assert_ne!(page_key("http://localhost/cart"), page_key("localhost/cart"));
    }
}

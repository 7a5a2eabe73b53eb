//! Holds a page's metrics against one of the user's checks.

use crate::{
    metrics::{Measure, Metrics},
    place::Place,
};
use protocol::{Check, Metric, Op, Summary};
use schemars::JsonSchema;
use serde::Serialize;

const MAX_OFFENDERS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Status {
    Pass,
    Fail,
    Unmeasured,
}

#[derive(Serialize, JsonSchema)]
pub struct Offender {
    #[serde(flatten)]
    pub place: Place,
    /// Such as `16 px` or `#ff00aa`.
    pub has: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Judgement {
    pub status: Status,
    /// The worst that was measured.
    pub value: Option<f64>,
    pub offenders: Vec<Offender>,
}

impl Metrics {
    fn measure(&self, check: Check) -> Option<&Measure> {
        let measures = if check.is_of_each_element() { &self.least_measures } else { &self.measures };
        measures.get(&(check.scope, check.metric)).filter(|_| !self.is_empty())
    }

    /// The page has content, and none of it is what the check is about.
    pub fn lacks(&self, check: Check) -> bool {
        !self.is_empty() && !self.is_partial(check.metric) && self.measure(check).is_none()
    }

    fn offenders(&self, check: Check) -> Vec<Offender> {
        let (summary, mut offenders) = (Summary::of(check.metric), Vec::new());
        for (rank, tally) in self.measure(check).iter().flat_map(|measure| &measure.tallies).enumerate() {
            let is_outside = match summary {
                Summary::Count => check.op != Op::AtLeast,
                // Where there are too many values, the least used are the ones to give up.
                Summary::Kinds => check.op != Op::AtLeast && rank >= check.value as usize,
                _ => !check.allows(tally.value.number),
            };
            let has = match (check.metric, &tally.value.name) {
                (Metric::FontFamilies, Some(name)) => format!("{name:?}"),
                (_, Some(name)) => name.clone(),
                (Metric::Pills, _) => "pill".into(),
                (Metric::FontSizes, _) => format!("{} px", tally.value),
                (metric, _) => metric.show(tally.value.number),
            };
            let places = [&tally.first].into_iter().chain(&tally.others).filter(|_| is_outside);
            offenders.extend(places.map(|place| Offender { place: place.clone(), has: has.clone() }));
        }
        offenders
    }
}

/// `views` are the pages and devices that were measured. A pass needs all of them, and `is_whole`.
pub fn judge(check: Check, views: &[Metrics], is_whole: bool) -> Judgement {
    let values = || views.iter().filter_map(|view| Some((view, view.measure(check)?.value)));
    let value = values().map(|(_, value)| value).max_by(|a, b| check.excess(*a).total_cmp(&check.excess(*b)));
    let status = match value {
        Some(value) if !check.allows(value) => Status::Fail,
        Some(_) if is_whole && !views.iter().any(|view| view.is_partial(check.metric)) => Status::Pass,
        _ => Status::Unmeasured,
    };
    let mut offenders = Vec::<Offender>::new();
    for found in values().filter(|(_, value)| !check.allows(*value)).flat_map(|(view, _)| view.offenders(check)) {
        let is_known =
            |other: &Offender| (&other.place.source, &other.place.label) == (&found.place.source, &found.place.label);
        if offenders.len() < MAX_OFFENDERS && !offenders.iter().any(is_known) {
            offenders.push(found);
        }
    }
    Judgement { status, value, offenders }
}

#[cfg(test)]
mod tests {
    use super::{Status::*, *};
    use crate::example::*;
    use protocol::{
        Metric::*,
        Op::*,
        Scope::{self, Page},
    };

    #[test]
    fn each_metric_passes_at_its_limit_and_fails_beyond_it() {
        let round = |name: &str, radius: &str| {
            tag("div").with("class", name).styled(&format!("background-color: #fff; border-radius: {radius}"))
        };
        let views = [page([
            text("Body", "padding: 8px"),
            text("More", "padding: 8px 24px"),
            text("Fine print", "font-size: 11px; color: #767676; font-family: Georgia"),
            round("Card", "30px"),
            round("Chip", "999px"),
            round("Face", "999px").at(0.0, 0.0, 48.0, 48.0),
        ])
        .audit()
        .metrics];
        for (metric, op, kept, broken, named) in [
            (FontSizes, AtMost, 2.0, 1.0, "Fine print"),
            (FontFamilies, Exactly, 2.0, 1.0, "Fine print"),
            (Colors, AtMost, 3.0, 2.0, "Fine print"),
            (Pills, AtMost, 1.0, 0.0, "Chip"),
            (MinContrast, AtLeast, 4.54, 7.0, "Fine print"),
            (MaxRadius, AtMost, 30.0, 8.0, "Card"),
            (MinFontSize, AtLeast, 11.0, 12.0, "Fine print"),
            (MaxFontSize, AtMost, 16.0, 15.0, "Body"),
            (MedianSpacing, AtLeast, 8.0, 12.0, "Body"),
        ] {
            let at = |value| judge(Check { metric, op, value, scope: Page }, &views, true);
            assert_eq!((at(kept).status, at(broken).status, at(broken).value), (Pass, Fail, Some(kept)), "{metric:?}");
            let labels: Vec<_> = at(broken).offenders.into_iter().map(|offender| offender.place.label).collect();
            assert!(matches!(&labels[..], [label] if label.contains(named)), "{metric:?}: {labels:?}");
        }
    }

    #[test]
    fn every_corner_counts_and_a_scope_measures_only_its_own_elements() {
        let value = |scope, metric, style: &str| {
            let button = tag("button").saying("Go").styled(&format!("background-color: #eee; {style}"));
            let views = [page([text("Hi", "border-radius: 2px; background-color: #eee"), button]).audit().metrics];
            judge(Check { metric, op: AtMost, value: 0.0, scope }, &views, true).value
        };
        assert_eq!(value(Page, MaxRadius, "border-radius: 0px 40px 40px 0px"), Some(40.0));
        assert_eq!(value(Page, MaxRadius, "border-radius: 20%"), Some(40.0));
        assert_eq!(value(Scope::Button, MaxRadius, "border-radius: 999px"), Some(24.0));
        assert_eq!(value(Scope::Body, MaxRadius, "border-radius: 9px"), Some(2.0));
        assert_eq!(value(Scope::Card, MaxRadius, ""), None);
        assert_eq!(value(Page, Shadows, "box-shadow: rgb(0, 0, 0) 0px 0px 0px 1px"), Some(0.0));
        assert_eq!(value(Page, MaxShadowBlur, "box-shadow: rgba(0, 0, 0, 0.2) 0px 4px 12px 0px"), Some(12.0));
        assert_eq!(value(Scope::Button, Gradients, "background-image: linear-gradient(red, blue)"), Some(1.0));
    }

    #[test]
    fn a_least_corner_in_a_scope_is_asked_of_each_element() {
        let button = |name: &str, radius: &str| {
            tag("button").saying(name).styled(&format!("background-color: #eee; border-radius: {radius}"))
        };
        let check = Check { metric: MaxRadius, op: AtLeast, value: 12.0, scope: Scope::Button };
        let mixed = judge(check, &[page([button("Square", "0px"), button("Round", "14px")]).audit().metrics], true);
        assert_eq!((mixed.status, mixed.value), (Fail, Some(0.0)));
        assert!(matches!(&mixed.offenders[..], [only] if only.place.label.contains("Square")));
        assert_eq!(judge(check, &[page([button("Round", "14px")]).audit().metrics], true).status, Pass);
    }

    #[test]
    fn each_look_rule_has_a_metric() {
        for rule in crate::Rule::all().filter(|rule| rule.group == crate::Group::Look) {
            assert!(Metric::ALL.into_iter().any(|metric| crate::rule_of(metric) == Some(rule.id)), "{}", rule.id);
        }
    }

    #[test]
    fn what_was_not_seen_does_not_pass() {
        let check = Check { metric: MaxRadius, op: AtMost, value: 8.0, scope: Page };
        let (empty, plain) = (page([]).audit().metrics, page([text("Hi", "")]).audit().metrics);
        assert_eq!(judge(check, &[], true).status, Unmeasured);
        assert_eq!(judge(check, &[empty], true).status, Unmeasured);
        assert_eq!(judge(check, &[plain], false).status, Unmeasured);
    }
}

//! Holds a page's metrics against one of the user's checks.

use crate::{Metrics, Place, Tally};
use protocol::{Check, Metric, Op, Readings};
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

fn offenders<'a, Value: 'a>(
    tallies: impl IntoIterator<Item = &'a Tally<Value>>,
    show: impl Fn(&Value) -> String,
) -> Vec<Offender> {
    let places =
        |tally: &'a Tally<Value>| [&tally.first].into_iter().chain(&tally.others).map(move |place| (tally, place));
    let offender = |(tally, place): (&Tally<Value>, &Place)| Offender { place: place.clone(), has: show(&tally.value) };
    tallies.into_iter().flat_map(places).map(offender).collect()
}

impl Metrics {
    fn value(&self, metric: Metric) -> Option<f64> {
        let values = |tallies: &[Tally<f64>]| tallies.iter().map(|tally| tally.value).collect::<Vec<_>>().into_iter();
        // An empty page keeps every limit, which would be a false pass.
        if self.font_sizes.is_empty() && self.colors.is_empty() {
            return None;
        }
        match metric {
            Metric::FontSizes => Some(self.font_sizes.len() as f64),
            Metric::FontFamilies => Some(self.font_families.len() as f64),
            Metric::Colors => Some(self.colors.len() as f64),
            Metric::Pills => {
                Some(self.pills.iter().map(|tally| tally.count as f64).fold(0.0, |sum, count| sum + count))
            }
            Metric::MinContrast => self.min_contrast.as_ref().map(|lowest| lowest.value),
            Metric::MaxRadius => Some(values(&self.radii).fold(0.0, f64::max)),
            Metric::MinFontSize => values(&self.unwaived_sizes).reduce(f64::min),
            Metric::MaxFontSize => values(&self.font_sizes).reduce(f64::max),
            Metric::MedianSpacing => {
                let mut uses: Vec<_> = self.spacing.iter().flat_map(|tally| vec![tally.value; tally.count]).collect();
                uses.sort_by(f64::total_cmp);
                uses.get(uses.len() / 2).copied()
            }
        }
    }

    fn is_partial(&self, metric: Metric) -> bool {
        metric == Metric::MinContrast && self.has_unread_text
    }

    pub fn readings(&self) -> Readings {
        let whole = Metric::ALL.into_iter().filter(|metric| !self.is_partial(*metric));
        whole.filter_map(|metric| Some((metric, self.value(metric)?))).collect()
    }

    fn offenders(&self, check: Check) -> Vec<Offender> {
        // Where there are too many values, the least used are the ones to give up.
        let allowed = if check.op == Op::AtLeast { usize::MAX } else { check.value as usize };
        let outside = |tallies: &[Tally<f64>]| {
            offenders(tallies.iter().filter(|tally| !check.allows(tally.value)), |value| check.metric.show(*value))
        };
        match check.metric {
            Metric::FontSizes => offenders(self.font_sizes.iter().skip(allowed), |size| format!("{size} px")),
            Metric::FontFamilies => offenders(self.font_families.iter().skip(allowed), |name| format!("{name:?}")),
            Metric::Colors => offenders(self.colors.iter().skip(allowed), String::clone),
            Metric::Pills => offenders(self.pills.iter().filter(|_| check.op != Op::AtLeast), |_| "pill".into()),
            Metric::MinContrast => outside(&self.contrasts),
            Metric::MaxRadius => outside(&self.radii),
            Metric::MinFontSize => outside(&self.unwaived_sizes),
            Metric::MaxFontSize => outside(&self.font_sizes),
            Metric::MedianSpacing => outside(&self.spacing),
        }
    }
}

/// `views` are the pages and devices that were measured. A pass needs all of them, and `is_whole`.
pub fn judge(check: Check, views: &[Metrics], is_whole: bool) -> Judgement {
    let values = || views.iter().filter_map(|view| Some((view, view.value(check.metric)?)));
    let excess = |value: &f64| match check.op {
        Op::AtMost => value - check.value,
        Op::AtLeast => check.value - value,
        Op::Exactly => (value - check.value).abs(),
    };
    let value = values().map(|(_, value)| value).max_by(|a, b| excess(a).total_cmp(&excess(b)));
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
    use protocol::{Metric::*, Op::*};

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
            let at = |value| judge(Check { metric, op, value }, &views, true);
            assert_eq!((at(kept).status, at(broken).status, at(broken).value), (Pass, Fail, Some(kept)), "{metric:?}");
            let labels: Vec<_> = at(broken).offenders.into_iter().map(|offender| offender.place.label).collect();
            assert!(matches!(&labels[..], [label] if label.contains(named)), "{metric:?}: {labels:?}");
        }
    }

    #[test]
    fn what_was_not_seen_does_not_pass() {
        let check = Check { metric: MaxRadius, op: AtMost, value: 8.0 };
        let (empty, plain) = (page([]).audit().metrics, page([text("Hi", "")]).audit().metrics);
        assert_eq!(judge(check, &[], true).status, Unmeasured);
        assert_eq!(judge(check, &[empty], true).status, Unmeasured);
        assert_eq!(judge(check, &[plain], false).status, Unmeasured);
    }
}

//! Decides at which widths to look, from what has been seen so far.

use super::{
    sample::Sample,
    traces::{Trace, Traces},
};
use crate::{comparing::KnownHarm, rule::Group, severity::Severity};
use protocol::Viewport;
use std::collections::{BTreeMap, BTreeSet};

/// Between two widths at which the page wraps differently, the wider is at most this many times the narrower.
const MAX_STEP: f64 = 1.1;
/// The same, where the page wraps alike at both.
const MAX_STEP_WHEN_ALIKE: f64 = 1.5;
/// Each sample measures every element. A page gets as many as fit in this number, within these bounds.
const ELEMENTS_TO_MEASURE: usize = 400_000;
const SAMPLES: std::ops::RangeInclusive<usize> = 12..=240;
/// The first samples are kept whole, to compare with. They take at most this share of all.
const FIRST_SAMPLES_DIVISOR: usize = 4;

/// A warning that holds for fewer widths in a row is a text that is about to wrap. Hardly anyone would see it,
const MIN_WIDTHS_OF_WARNING: u32 = 12;
/// unless many screens have one of those widths.
const COMMON_WIDTHS: [u32; 14] = [320, 360, 375, 390, 393, 412, 430, 768, 820, 834, 1024, 1280, 1366, 1440];

pub struct Sweep {
    /// From and to.
    range: [u32; 2],
    allowed_samples: usize,
    pub(super) samples: BTreeMap<u32, Sample>,
    pub(super) traces: Traces,
    breakpoints: Vec<u32>,
}

/// Why there is more to see between two samples. What matters most comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Question {
    /// A fault may lie between them, unseen.
    Gap,
    /// A fault starts or ends between them.
    Edge(Severity),
}

impl Trace {
    /// The edges of a note, or of a matter of looks, are not worth a search.
    pub(super) fn matters(&self) -> bool {
        self.severity() != Severity::Note && matches!(self.rule.group, Group::Layout | Group::Access)
    }
}

impl Sweep {
    /// `breakpoints` lie inside the range. `elements` is how many the page has.
    pub fn new(range: [u32; 2], breakpoints: Vec<u32>, elements: usize) -> Self {
        let allowed_samples = (ELEMENTS_TO_MEASURE / elements.max(1)).clamp(*SAMPLES.start(), *SAMPLES.end());
        Self { range, allowed_samples, samples: BTreeMap::new(), traces: Traces::default(), breakpoints }
    }

    pub fn range(&self) -> [u32; 2] {
        self.range
    }

    /// Both ends, and both sides of each breakpoint, as far as they may be kept whole.
    pub fn first_widths(&self) -> BTreeSet<u32> {
        let sides = self.breakpoints.iter().flat_map(|first| [first - 1, *first]);
        self.range.into_iter().chain(sides.take(self.allowed_samples / FIRST_SAMPLES_DIVISOR)).collect()
    }

    pub fn add(&mut self, sample: Sample) {
        self.traces.add(&sample);
        self.samples.insert(sample.width, sample);
    }

    fn neighbours(&self) -> impl Iterator<Item = (&Sample, &Sample)> {
        self.samples.values().zip(self.samples.values().skip(1))
    }

    fn breakpoint_between(&self, narrow: u32, wide: u32) -> Option<u32> {
        self.breakpoints.iter().copied().find(|first| *first > narrow && *first <= wide)
    }

    fn question(&self, narrow: &Sample, wide: &Sample, traces: &[(&Trace, Severity)]) -> Option<Question> {
        if wide.width - narrow.width < 2 {
            return None;
        }
        let step = if narrow.wrapping == wide.wrapping { MAX_STEP_WHEN_ALIKE } else { MAX_STEP };
        if f64::from(wide.width) > f64::from(narrow.width) * step
            || narrow.containers != wide.containers
            || self.breakpoint_between(narrow.width, wide.width).is_some()
        {
            return Some(Question::Gap);
        }
        let differs = |trace: &Trace| trace.seen.contains_key(&narrow.width) != trace.seen.contains_key(&wide.width);
        traces.iter().filter(|(trace, _)| differs(trace)).map(|(_, severity)| Question::Edge(*severity)).min()
    }

    /// An edge often lies at a width that is known, and then two samples find it.
    fn width_between(&self, narrow: &Sample, wide: &Sample, question: Question) -> u32 {
        let mut likely = Vec::from_iter(self.breakpoint_between(narrow.width, wide.width));
        if question != Question::Gap {
            likely.extend(Viewport::FIRST_WIDTHS_OF_DEVICES);
            likely.push(narrow.page_width);
        }
        let sides = likely.into_iter().flat_map(|first| [first, first.saturating_sub(1)]);
        let middle = (f64::from(narrow.width) * f64::from(wide.width)).sqrt().round() as u32;
        let mut inside = sides.filter(|width| *width > narrow.width && *width < wide.width);
        inside.next().unwrap_or(middle.clamp(narrow.width + 1, wide.width - 1))
    }

    fn questions(&self) -> Vec<(Question, &Sample, &Sample)> {
        let traces: Vec<_> =
            self.traces.iter().filter(|trace| trace.matters()).map(|trace| (trace, trace.severity())).collect();
        let open = |(narrow, wide)| Some((self.question(narrow, wide, &traces)?, narrow, wide));
        let mut questions: Vec<_> = self.neighbours().filter_map(open).collect();
        questions.sort_by_key(|(question, ..)| *question);
        questions
    }

    /// Where to look next. It is empty when all is known, or no more samples are allowed.
    pub fn next_widths(&self) -> Vec<u32> {
        let questions = self.questions();
        let Some((foremost, ..)) = questions.first() else { return vec![] };
        let room = self.allowed_samples.saturating_sub(self.samples.len());
        let asked = questions.iter().filter(|(question, ..)| question == foremost).take(room);
        asked.map(|(question, narrow, wide)| self.width_between(narrow, wide, *question)).collect()
    }

    /// The first two widths between which a fault could lie unseen, if the sweep ended before it was done.
    pub(crate) fn unseen_gap(&self) -> Option<[u32; 2]> {
        let (question, narrow, wide) = *self.questions().first()?;
        (question == Question::Gap).then_some([narrow.width, wide.width])
    }

    pub(crate) fn has_inexact_edges(&self) -> bool {
        !self.questions().is_empty()
    }

    /// Those of its media queries, and the widths at which a container query changes its answer.
    pub(crate) fn breakpoints(&self) -> Vec<u32> {
        let turns = self.neighbours().filter(|(a, b)| b.width == a.width + 1 && a.containers != b.containers);
        let all: BTreeSet<_> = turns.map(|(_, wide)| wide.width).chain(self.breakpoints.iter().copied()).collect();
        all.into_iter().collect()
    }

    /// The runs of neighbouring samples that `has` holds for, each from and to.
    pub(super) fn ranges(&self, has: impl Fn(u32) -> bool) -> Vec<[u32; 2]> {
        let widths: Vec<_> = self.samples.keys().copied().collect();
        let runs = widths.chunk_by(|a, b| has(*a) == has(*b)).filter(|run| has(run[0]));
        runs.map(|run| [run[0], run[run.len() - 1]]).collect()
    }

    /// Whether a warning with these ranges is not worth telling.
    pub(super) fn is_fleeting(rule: &str, severity: Severity, ranges: &[[u32; 2]]) -> bool {
        let lasts = |[from, to]: &[u32; 2]| {
            to - from + 1 >= MIN_WIDTHS_OF_WARNING || COMMON_WIDTHS.iter().any(|width| (from..=to).contains(&width))
        };
        severity != Severity::Error && rule != "brief-layout" && !ranges.iter().any(lasts)
    }

    /// Few widths that show, together with `judged`, every cause that matters. The worst causes come first.
    /// `is_wanted` takes the id of a rule.
    pub fn widths_to_judge(&self, judged: &[u32], is_wanted: impl Fn(&str) -> bool) -> Vec<u32> {
        let is_exact = !self.has_inexact_edges();
        let is_open = |trace: &&Trace| {
            let ranges = self.ranges(|width| trace.seen.contains_key(&width));
            // Where the edges are not known, a short range may be longer than it seems.
            let is_fleeting = is_exact && Self::is_fleeting(trace.rule.id, trace.severity(), &ranges);
            trace.matters()
                && is_wanted(trace.rule.id)
                && !is_fleeting
                && !judged.iter().any(|width| trace.shows_fully_at(*width))
        };
        let mut open: Vec<_> = self.traces.iter().filter(is_open).collect();
        open.sort_by_key(|trace| (trace.severity(), trace.seen.len()));
        let mut widths = Vec::new();
        while let Some(first) = open.first() {
            let worst = first.worst_width();
            let worth = |width: &u32| {
                let shown = open.iter().filter(|trace| trace.shows_fully_at(*width)).count();
                (shown, std::cmp::Reverse(width.abs_diff(worst)))
            };
            let candidates = first.seen.keys().copied().filter(|width| first.shows_fully_at(*width));
            let best = candidates.max_by_key(worth).unwrap_or(worst);
            open.retain(|trace| !trace.shows_fully_at(best));
            widths.push(best);
        }
        widths
    }

    pub fn into_known_harm(self) -> KnownHarm {
        self.samples.into_values().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{comparing::ElementKey, rule::Rule, widths::sample::Sighting};

    const RANGE: [u32; 2] = [320, 1920];

    /// A page on which element `n` is faulty in the `n`th range.
    fn swept(faulty: &[[u32; 2]], breakpoints: &[u32], elements: usize) -> Sweep {
        let sample = |width: u32| {
            let found = (0..).zip(faulty).filter(|(_, [from, to])| (*from..=*to).contains(&width));
            let sighting = |(element, [_, to]): (u64, &[u32; 2])| Sighting {
                rule: Rule::find("spill").unwrap(),
                severity: Severity::Error,
                elements: vec![ElementKey(element)],
                excess: f64::from(to - width),
            };
            let sightings = found.map(sighting).collect();
            Sample { width, page_width: width, sightings, wrapping: width.into(), ..Sample::default() }
        };
        let mut sweep = Sweep::new(RANGE, breakpoints.to_vec(), elements);
        let mut widths = Vec::from_iter(sweep.first_widths());
        while !widths.is_empty() {
            for width in widths {
                assert!(!sweep.samples.contains_key(&width), "{width} is measured twice");
                sweep.add(sample(width));
            }
            widths = sweep.next_widths();
        }
        sweep
    }

    #[test]
    fn every_fault_that_is_a_step_wide_or_touches_a_breakpoint_is_found_to_the_pixel() {
        for seed in 0..200 {
            let mut random = fastrand::Rng::with_seed(seed);
            let breakpoints = Vec::from_iter(BTreeSet::from_iter((0..4).map(|_| random.u32(400..1900))));
            let mut faulty: Vec<_> = breakpoints.iter().map(|first| [*first, first + random.u32(0..20)]).collect();
            for _ in 0..5 {
                let from = random.u32(RANGE[0]..1700);
                faulty.push([from, ((f64::from(from) * MAX_STEP) as u32 + random.u32(0..400)).min(RANGE[1])]);
            }
            let sweep = swept(&faulty, &breakpoints, 500);
            assert!(!sweep.has_inexact_edges(), "seed {seed}");
            let judged = sweep.widths_to_judge(&[], |_| true);
            for (element, range) in (0..).zip(&faulty) {
                let trace = sweep.traces.get(sweep.traces.positions_of("spill", &[ElementKey(element)])[0]).unwrap();
                assert_eq!(sweep.ranges(|width| trace.seen.contains_key(&width)), [*range], "seed {seed}");
                assert_eq!(trace.worst_width(), range[0], "seed {seed}");
                assert!(judged.iter().any(|width| (range[0]..=range[1]).contains(width)), "seed {seed}");
            }
        }
    }

    #[test]
    fn only_a_warning_at_a_few_rare_widths_is_left_out() {
        assert!(Sweep::is_fleeting("cramped", Severity::Warning, &[[578, 578], [802, 805]]));
        assert!(!Sweep::is_fleeting("cramped", Severity::Warning, &[[578, 578], [800, 811]]));
        assert!(!Sweep::is_fleeting("cramped", Severity::Warning, &[[768, 769]]));
        assert!(!Sweep::is_fleeting("spill", Severity::Error, &[[578, 578]]));
        assert!(!Sweep::is_fleeting("brief-layout", Severity::Warning, &[[980, 980]]));
    }

    #[test]
    fn a_page_that_is_too_large_for_a_whole_sweep_says_so() {
        assert_eq!(swept(&[], &[], 500).unseen_gap(), None);
        let large = swept(&[], &[], 50_000);
        assert_eq!(large.samples.len(), *SAMPLES.start());
        assert!(large.unseen_gap().is_some());
    }

    #[test]
    fn causes_that_overlap_are_judged_in_one_view_and_known_ones_in_none() {
        let sweep = swept(&[[320, 500], [600, 900], [800, 1100]], &[], 500);
        assert!(matches!(sweep.widths_to_judge(&[320], |_| true)[..], [800..=900]));
    }
}

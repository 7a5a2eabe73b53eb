//! Measures what one act moved, of the things that it was about.

use crate::{
    events::{Act, PreferenceEvent},
    learnable::{Family, IDEAS, Idea, LEAST_CHANGE, share_of_change},
    lessons::{MovedElements, Range, Shift},
};
use audit::ElementValues;
use protocol::{Metric, Scope, Summary};
use std::collections::{HashMap, HashSet};
use studio::review::readings::ViewReadings;

/// Enough to know the same elements again in a later edit.
const MAX_KEYS: usize = 24;
/// Up to here a colour reads as calm, whatever its hue.
const CALM_CHROMA: f64 = 0.07;
/// In degrees. The shades of one colour in a palette lie this far apart.
const SAME_HUE: f64 = 25.0;

/// One element, in both versions.
struct Pair<'a> {
    old: &'a ElementValues,
    new: &'a ElementValues,
    from: f64,
    to: f64,
}

impl Pair<'_> {
    /// Whoever picks another colour has not chosen its saturation or its contrast.
    fn is_other_colour(&self) -> bool {
        let value = |element: &ElementValues, metric| element.values.get(&metric).copied();
        let is_vivid = value(self.new, Metric::MaxChroma).is_some_and(|chroma| chroma > CALM_CHROMA);
        let hues = value(self.old, Metric::MainHue).zip(value(self.new, Metric::MainHue));
        is_vivid && hues.is_none_or(|(old, new)| (old - new).abs().min(360.0 - (old - new).abs()) > SAME_HUE)
    }
}

fn range(values: impl Iterator<Item = f64>) -> Option<Range> {
    values.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

fn value_of(element: &ElementValues, metric: Metric) -> Option<f64> {
    let value = element.values.get(&metric).copied();
    // An element with no border, corner or shadow has none of it. One with no text has no text size at all.
    let can_lack = metric == Metric::Padding
        || (metric != Metric::MaxFontSize && matches!(Summary::of(metric), Summary::Most | Summary::Count));
    if can_lack { value.or(Some(0.0)) } else { value }
}

/// The number that a check would find on just these elements.
fn summarise(metric: Metric, pairs: &[&Pair], value: fn(&Pair) -> f64) -> Option<f64> {
    let weight = |pair: &Pair| if metric == Metric::Padding { 1 } else { pair.new.text_length.max(1) as usize };
    let mut values: Vec<_> = pairs.iter().map(|pair| (value(pair), weight(pair))).collect();
    values.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (least, most) = (values.first()?.0, values.last()?.0);
    match Summary::of(metric) {
        Summary::Least => Some(least),
        Summary::Most => Some(most),
        Summary::Count | Summary::Kinds => Some(values.iter().map(|(value, _)| value).sum()),
        Summary::Median => {
            let (half, mut passed) = (values.iter().map(|(_, weight)| weight).sum::<usize>() / 2, 0);
            let is_past_half = |(_, weight): &(f64, usize)| {
                passed += weight;
                passed > half
            };
            values.into_iter().find(is_past_half).map(|(value, _)| value)
        }
    }
}

struct Change<'a> {
    event: &'a PreferenceEvent,
    before: &'a [ViewReadings],
    after: &'a [ViewReadings],
}

impl<'a> Change<'a> {
    /// The same page on the same device, before and after.
    fn views(&self) -> impl Iterator<Item = (&'a ViewReadings, &'a ViewReadings)> {
        let after = self.after;
        let pages = self.before.chunk_by(|a, b| a.page == b.page);
        pages.flat_map(move |old| old.iter().zip(after.iter().filter(|new| new.page == old[0].page)))
    }

    /// Whoever names a property means even a small change to it.
    fn is_meant(&self, metric: Metric, from: f64, to: f64) -> bool {
        share_of_change(metric, from, to) > if self.event.names.is_empty() { LEAST_CHANGE } else { 0.0 }
    }

    fn scope_ranges(&self, scope: Scope, metric: Metric) -> Option<[Range; 2]> {
        let of = |views: &[ViewReadings]| range(views.iter().filter_map(|view| view.readout.get(scope, metric)));
        Some([of(self.before)?, of(self.after)?])
    }

    fn whole_shift(&self, scope: Scope, metric: Metric) -> Option<Shift> {
        self.views().find_map(|(old, new)| {
            let (from, to) = (old.readout.get(scope, metric)?, new.readout.get(scope, metric)?);
            if !self.is_meant(metric, from, to) {
                return None;
            }
            let ranges = self.scope_ranges(scope, metric);
            Some(Shift { metric, scope, page: old.page.clone(), from, to, ranges, elements: None })
        })
    }

    fn whole_shifts(&self, idea: &Idea) -> Vec<Shift> {
        let shifts = idea.scopes.iter().filter_map(|scope| self.whole_shift(*scope, idea.metric));
        let (page, parts): (Vec<_>, Vec<_>) = shifts.partition(|shift| shift.scope.is_page());
        match self.event.act {
            Act::Undo | Act::Style | Act::Freeze => page,
            Act::Edit | Act::Pin | Act::Variant if parts.len() == 1 => parts,
            _ => [page, parts].concat(),
        }
    }

    /// For each view, the elements that both versions have.
    fn pairs(&self, metric: Metric) -> Vec<(&'a ViewReadings, Vec<Pair<'a>>)> {
        let of_view = |(before, after): (&'a ViewReadings, &'a ViewReadings)| {
            let known: HashMap<_, _> = before.elements.iter().map(|old| (old.key, old)).collect();
            let pair = |new: &'a ElementValues| {
                let old = *known.get(&new.key)?;
                Some(Pair { old, new, from: value_of(old, metric)?, to: value_of(new, metric)? })
            };
            (before, after.elements.iter().filter_map(pair).collect())
        };
        self.views().map(of_view).collect()
    }

    /// Of the elements that moved and that `is_in` takes.
    fn element_shift(
        &self,
        (scope, metric): (Scope, Metric),
        views: &[(&ViewReadings, Vec<Pair>)],
        is_in: impl Fn(Option<Scope>) -> bool,
    ) -> Option<Shift> {
        let has_moved = |pair: &&Pair| self.is_meant(metric, pair.from, pair.to) && is_in(pair.old.scope_for(metric));
        let moved: HashSet<_> = (views.iter())
            .flat_map(|(view, pairs)| pairs.iter().filter(has_moved).map(|pair| (&view.page, pair.new.key)))
            .collect();
        // An element that moved on a desktop counts on a phone too, since a check is held against both.
        let mut seen = Vec::new();
        for (view, pairs) in views {
            let own: Vec<_> = pairs.iter().filter(|pair| moved.contains(&(&view.page, pair.new.key))).collect();
            let ends = summarise(metric, &own, |pair| pair.from).zip(summarise(metric, &own, |pair| pair.to));
            seen.extend(ends.map(|(from, to)| (view, own, from, to)));
        }
        let (view, own, from, to) = seen.iter().find(|(_, _, from, to)| from != to)?;
        let mut keys: Vec<_> = own.iter().map(|pair| pair.new.key).collect();
        keys.sort_unstable();
        keys.truncate(MAX_KEYS);
        // A button with no fill has corners too, but no picture shows them.
        let chroma = |pair: &Pair| value_of(pair.new, Metric::MaxChroma).unwrap_or_default();
        let written = own.iter().rev().filter_map(|pair| Some((chroma(pair), [pair.old.source?, pair.new.source?])));
        let elements = MovedElements {
            keys,
            ranges: [range(seen.iter().map(|view| view.2))?, range(seen.iter().map(|view| view.3))?],
            sources: written.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, sources)| sources),
        };
        let (page, ranges) = (view.page.clone(), self.scope_ranges(scope, metric));
        Some(Shift { metric, scope, page, from: *from, to: *to, ranges, elements: Some(elements) })
    }

    /// One for each kind of element that moved, and one for the page, which has them all.
    fn element_shifts(&self, &Idea { metric, scopes, .. }: &Idea, views: &[(&ViewReadings, Vec<Pair>)]) -> Vec<Shift> {
        let of_scope = |scope: Scope, only: Option<Scope>| {
            self.element_shift((scope, metric), views, |kind| only.is_none() || kind == only)
        };
        let named = self.event.named_scope().filter(|scope| of_scope(*scope, Some(*scope)).is_some());
        let kinds = scopes.iter().copied().filter(|scope| !scope.is_page() && named.is_none_or(|own| own == *scope));
        let mut shifts: Vec<_> = kinds.filter_map(|scope| of_scope(scope, Some(scope))).collect();
        if scopes.contains(&Scope::Page) {
            shifts.extend(of_scope(Scope::Page, named));
        }
        shifts
    }

    fn shifts_of(&self, idea: &Idea) -> Vec<Shift> {
        // A whole look changes every element, and no one element has a number of kinds or a typical spacing.
        let is_of_elements = matches!(self.event.act, Act::Edit | Act::Tokens | Act::Pin | Act::Variant)
            && Summary::of(idea.metric) != Summary::Kinds
            && idea.metric != Metric::MedianSpacing;
        let mut views = if is_of_elements { self.pairs(idea.metric) } else { vec![] };
        if !views.iter().flat_map(|(_, pairs)| pairs).any(|pair| self.is_meant(idea.metric, pair.from, pair.to)) {
            return self.whole_shifts(idea);
        }
        if idea.family == Family::Colour {
            views.iter_mut().for_each(|(_, pairs)| pairs.retain(|pair| !pair.is_other_colour()));
        }
        self.element_shifts(idea, &views)
    }
}

pub(crate) fn shifts(event: &PreferenceEvent, before: &[ViewReadings], after: &[ViewReadings]) -> Vec<Shift> {
    let change = Change { event, before, after };
    let meant = IDEAS.iter().filter(|idea| event.is_about(idea.metric));
    let mut shifts: Vec<_> = meant.flat_map(|idea| change.shifts_of(idea)).collect();
    // A shadow that is gone has not become sharper.
    if shifts.iter().any(|shift| shift.metric == Metric::Shadows) {
        shifts.retain(|shift| shift.metric != Metric::MaxShadowBlur);
    }
    // The radius of a pill is half its height, which nobody chose.
    if shifts.iter().any(|shift| shift.metric == Metric::Pills && shift.to > shift.from) {
        shifts.retain(|shift| shift.metric != Metric::MaxRadius);
    }
    shifts
}

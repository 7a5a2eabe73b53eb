//! Measures what one act moved, of the things that it was about.

use crate::{
    events::{Act, PreferenceEvent},
    learnable::is_learnable,
};
use audit::Readout;
use ports::DesignPath;
use protocol::{Metric, Scope};
use serde::{Deserialize, Serialize};
use studio::review::readings::PageReadings;

/// A smaller share is a nudge or a side effect, unless several steps add up to it.
pub(crate) const LEAST_CHANGE: f64 = 0.07;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Shift {
    pub metric: Metric,
    #[serde(default)]
    pub scope: Scope,
    pub page: DesignPath,
    pub from: f64,
    pub to: f64,
    /// The least and the most over all pages and devices, before and after. A lesson of release 0.1 has none.
    ranges: Option<[(f64, f64); 2]>,
}

impl Shift {
    pub fn ranges(&self) -> [(f64, f64); 2] {
        self.ranges.unwrap_or([(self.from, self.from), (self.to, self.to)])
    }
}

/// An event, and what it moved. One that passed while learning was off moved nothing.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Lesson {
    #[serde(rename = "moment")]
    pub event: PreferenceEvent,
    pub shifts: Vec<Shift>,
}

pub(crate) fn values(pages: &PageReadings, scope: Scope, metric: Metric) -> impl Iterator<Item = f64> {
    pages.iter().filter_map(move |(_, readout)| readout.values.get(&scope)?.get(&metric).copied())
}

/// The value that the most elements gave up, and the one that the most took on.
fn moved_elements(old: &Readout, new: &Readout, scope: Scope, metric: Metric) -> Option<(f64, f64)> {
    let (old, new) = (old.spreads.get(&scope)?.get(&metric)?, new.spreads.get(&scope)?.get(&metric)?);
    let gained = |own: &[(f64, usize)], other: &[(f64, usize)]| {
        let gain = |(value, count): &(f64, usize)| {
            (*value, count.saturating_sub(other.iter().find(|(same, _)| same == value).map_or(0, |(_, had)| *had)))
        };
        own.iter().map(gain).filter(|(_, gain)| *gain > 0).max_by_key(|(_, gain)| *gain).map(|(value, _)| value)
    };
    // An element with no border or no corner has no value.
    Some((gained(old, new).unwrap_or(0.0), gained(new, old).unwrap_or(0.0))).filter(|(from, to)| from != to)
}

struct Change<'a> {
    event: &'a PreferenceEvent,
    before: &'a PageReadings,
    after: &'a PageReadings,
}

impl Change<'_> {
    fn shift(&self, scope: Scope, metric: Metric) -> Option<Shift> {
        let range = |pages| {
            values(pages, scope, metric).map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        };
        let least = if self.event.names.is_empty() { LEAST_CHANGE } else { 0.0 };
        let of_view = |((page, old), new): (&(DesignPath, Readout), &Readout)| {
            let [from, to] = [old, new].map(|readout| readout.values.get(&scope)?.get(&metric).copied());
            let whole = from.zip(to).filter(|(from, to)| (to - from).abs() > least * from);
            let (from, to) =
                if self.event.act == Act::Edit { moved_elements(old, new, scope, metric).or(whole) } else { whole }?;
            Some(Shift {
                metric,
                scope,
                page: page.clone(),
                from,
                to,
                ranges: Some([range(self.before)?, range(self.after)?]),
            })
        };
        let views = self.before.chunk_by(|a, b| a.0 == b.0).flat_map(|old| {
            old.iter().zip(self.after.iter().filter(|(page, _)| *page == old[0].0).map(|(_, new)| new))
        });
        { views }.find_map(of_view).filter(|_| is_learnable(scope, metric))
    }

    fn edited_scope(&self) -> Option<Scope> {
        let (page, source) = self.event.element.as_ref()?;
        let mut scopes = self.before.iter().filter(|(own, _)| own == page).flat_map(|(_, readout)| &readout.sources);
        scopes.find(|(_, sources)| sources.contains(source)).map(|(scope, _)| *scope)
    }

    fn shifts(&self) -> Vec<Shift> {
        let meant = || Metric::ALL.into_iter().filter(|metric| self.event.is_about(*metric));
        let within = |scope| meant().filter_map(|metric| self.shift(scope, metric)).collect::<Vec<_>>();
        let (whole, mut parts) =
            (within(Scope::Page), Scope::ALL[1..].iter().map(|scope| within(*scope)).collect::<Vec<_>>());
        parts.retain(|shifts| !shifts.is_empty());
        let named = self.edited_scope().or(self.event.named_scope()).map(within).filter(|shifts| !shifts.is_empty());
        let mut shifts = match (self.event.act, named) {
            (_, Some(shifts)) => shifts,
            (Act::Edit, _) if self.event.element.is_some() => whole,
            (Act::Edit | Act::Pin | Act::Variant, _) if parts.len() == 1 => parts.remove(0),
            (Act::Tokens | Act::Pin | Act::Variant, _) => [whole, parts.concat()].concat(),
            _ => whole,
        };
        // A shadow that is gone has not become sharper.
        if shifts.iter().any(|shift| shift.metric == Metric::Shadows) {
            shifts.retain(|shift| shift.metric != Metric::MaxShadowBlur);
        }
        shifts
    }
}

impl Lesson {
    pub fn new(event: PreferenceEvent, before: &PageReadings, after: &PageReadings) -> Self {
        Self { shifts: Change { event: &event, before, after }.shifts(), event }
    }
}

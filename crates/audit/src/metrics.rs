//! A page in numbers.

use crate::{
    backdrop::Backdrop,
    element_values::{ElementTable, ElementValues},
    fault::Subject,
    judging::Verdicts,
    place::Place,
    samples::{Sample, Samples, is_of_box, samples, summarise, with_zeros, without_borders_of_fills},
    scopes::Scopes,
    view::Page,
};
use protocol::{Check, Metric, NodeId, Readings, Scope, Summary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashMap};

const MAX_VALUES: usize = 100;
const MAX_OTHERS: usize = 5;

/// One value, how many elements have it, and the first that does.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Tally<Value> {
    pub value: Value,
    pub count: usize,
    pub first: Place,
    /// A few more, each on a line of its own.
    #[serde(skip)]
    pub others: Vec<Place>,
}

/// Each list has its most used value first. Lengths are in pixels.
#[derive(Clone, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Metrics {
    pub font_sizes: Vec<Tally<f64>>,
    pub font_families: Vec<Tally<String>>,
    /// Of text, backgrounds and borders, without their alpha.
    pub colors: Vec<Tally<String>>,
    /// Circles and pills have no radius of their own, and are left out.
    pub radii: Vec<Tally<f64>>,
    /// By their height.
    pub pills: Vec<Tally<f64>>,
    /// Paddings and gaps.
    pub spacing: Vec<Tally<f64>>,
    pub min_contrast: Option<Tally<f64>>,
    /// A scope that has no elements on the page is absent.
    #[serde(skip)]
    pub(crate) measures: BTreeMap<(Scope, Metric), Measure>,
    /// By the least value, for a check that is about each element.
    #[serde(skip)]
    pub(crate) least_measures: BTreeMap<(Scope, Metric), Measure>,
    #[serde(skip)]
    pub element_values: Vec<ElementValues>,
    /// Some text lies on a ground that could not be read.
    #[serde(skip)]
    pub(crate) has_unread_text: bool,
    pub elements: usize,
    /// Elements for each million pixels of the page.
    pub density: f64,
}

#[derive(Clone)]
pub(crate) struct Measure {
    pub value: f64,
    pub tallies: Vec<Tally<Sample>>,
}

/// A page's numbers without their places, small enough to keep for every version.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Readout {
    pub values: BTreeMap<Scope, Readings>,
    /// For a check that is about each element.
    pub least: BTreeMap<Scope, Readings>,
}

impl Readout {
    pub fn get(&self, scope: Scope, metric: Metric) -> Option<f64> {
        self.values.get(&scope)?.get(&metric).copied()
    }

    /// The value that this check is held against.
    pub fn value_for(&self, check: Check) -> Option<f64> {
        let values = if check.is_of_each_element() { &self.least } else { &self.values };
        values.get(&check.scope)?.get(&check.metric).copied()
    }
}

/// Many metrics name the same element, and finding its selector is slow.
struct Tallier<'a> {
    page: &'a Page<'a>,
    places: HashMap<NodeId, Place>,
}

impl Tallier<'_> {
    fn tally(&mut self, summary: Summary, uses: Samples) -> Vec<Tally<Sample>> {
        let mut found = HashMap::<String, (Sample, Vec<NodeId>)>::new();
        for (node, value) in uses {
            found.entry(value.to_string()).or_insert((value, vec![])).1.push(node);
        }
        let mut found: Vec<_> = found.into_iter().collect();
        found.sort_by(|(a_key, (_, a)), (b_key, (_, b))| (b.len(), a[0], a_key).cmp(&(a.len(), b[0], b_key)));
        // The value that decides the metric must be among those that are kept.
        if found.len() > MAX_VALUES && matches!(summary, Summary::Least | Summary::Most) {
            let sign = if summary == Summary::Least { 1.0 } else { -1.0 };
            found.sort_by(|(_, (a, _)), (_, (b, _))| (sign * a.number).total_cmp(&(sign * b.number)));
        }
        let tally = |(_, (value, mut nodes)): (String, (Sample, Vec<NodeId>))| {
            let count = nodes.len();
            let all = &self.page.layout.nodes;
            nodes.dedup_by_key(|node| (all[*node].source, &all[*node].made_at));
            let place =
                |node| self.places.entry(node).or_insert_with(|| Place::of(self.page, &Subject::Node(node))).clone();
            let mut places = nodes.into_iter().map(place);
            let first = places.next().expect("a value has a use");
            Tally { value, count, first, others: places.take(MAX_OTHERS).collect() }
        };
        found.into_iter().take(MAX_VALUES).map(tally).collect()
    }
}

impl Metrics {
    pub(crate) fn of(page: &Page, verdicts: &Verdicts) -> Self {
        let (layout, scopes) = (page.layout, Scopes::of(page.layout));
        let present: BTreeSet<_> =
            layout.seen().filter_map(|(node, _)| scopes.kind(node)).chain([Scope::Page]).collect();
        let mut table = ElementTable::of(layout, &scopes);
        let (mut tallier, mut measures) = (Tallier { page, places: HashMap::new() }, BTreeMap::new());
        let mut least_measures = BTreeMap::new();
        for metric in Metric::ALL {
            let of_page = samples(page, verdicts, metric, false);
            let of_parts = if metric == Metric::MaxRadius { &samples(page, verdicts, metric, true) } else { &of_page };
            if metric == Metric::MaxChroma {
                table.add(metric, &without_borders_of_fills(page, of_parts));
            } else if Summary::of(metric) != Summary::Kinds {
                table.add(metric, of_parts);
            }
            if metric.has_least() {
                let all = with_zeros(layout, metric, of_parts);
                for &scope in present.iter().filter(|scope| !scope.is_page()) {
                    let own: Samples =
                        all.iter().filter(|(node, _)| scopes.kind(*node) == Some(scope)).cloned().collect();
                    if let Some(value) = own.iter().map(|(_, sample)| sample.number).reduce(f64::min) {
                        least_measures
                            .insert((scope, metric), Measure { value, tallies: tallier.tally(Summary::Least, own) });
                    }
                }
            }
            for &scope in present.iter().filter(|scope| scope.is_page() || metric != Metric::Density) {
                let is_in = |(node, _): &&(NodeId, Sample)| {
                    if is_of_box(metric) { scopes.kind(*node) == Some(scope) } else { scopes.holds(scope, *node) }
                };
                let own =
                    if scope.is_page() { of_page.clone() } else { of_parts.iter().filter(is_in).cloned().collect() };
                let summary = Summary::of(metric);
                let value = summarise(metric, &own).filter(|_| metric != Metric::MaxFontSize || !own.is_empty());
                measures.extend(
                    value.map(|value| ((scope, metric), Measure { value, tallies: tallier.tally(summary, own) })),
                );
            }
        }
        fn listed<Value>(measure: Option<&Measure>, read: impl Fn(&Sample) -> Value) -> Vec<Tally<Value>> {
            let tallies = measure.into_iter().flat_map(|measure| &measure.tallies).cloned();
            tallies
                .map(|Tally { value, count, first, others }| Tally { value: read(&value), count, first, others })
                .collect()
        }
        let measure = |metric| measures.get(&(Scope::Page, metric));
        let (numbers, names) = (
            |metric| listed(measure(metric), |sample| sample.number),
            |metric| listed(measure(metric), Sample::to_string),
        );
        Self {
            font_sizes: numbers(Metric::FontSizes),
            font_families: names(Metric::FontFamilies),
            colors: names(Metric::Colors),
            radii: numbers(Metric::MaxRadius),
            pills: numbers(Metric::Pills),
            spacing: numbers(Metric::MedianSpacing),
            min_contrast: numbers(Metric::MinContrast).into_iter().min_by(|a, b| a.value.total_cmp(&b.value)),
            has_unread_text: page.readings.iter().any(|reading| matches!(reading.backdrop, Backdrop::Unknown(_))),
            elements: layout.seen().count(),
            density: measure(Metric::Density).map_or(0.0, |density| density.value),
            measures,
            least_measures,
            element_values: table.into_list(),
        }
    }

    /// Each place that it names.
    pub(crate) fn places_mut(&mut self) -> Vec<&mut Place> {
        fn of<Value>(tally: &mut Tally<Value>) -> impl Iterator<Item = &mut Place> {
            tally.others.iter_mut().chain([&mut tally.first])
        }
        let numbers = [&mut self.font_sizes, &mut self.radii, &mut self.pills, &mut self.spacing].into_iter().flatten();
        let names = self.font_families.iter_mut().chain(&mut self.colors);
        let samples =
            self.measures.values_mut().chain(self.least_measures.values_mut()).flat_map(|measure| &mut measure.tallies);
        numbers
            .chain(&mut self.min_contrast)
            .flat_map(of)
            .chain(names.flat_map(of))
            .chain(samples.flat_map(of))
            .collect()
    }

    /// An empty page keeps every limit, which would be a false pass.
    pub(crate) fn is_empty(&self) -> bool {
        self.font_sizes.is_empty() && self.colors.is_empty()
    }

    pub(crate) fn is_partial(&self, metric: Metric) -> bool {
        metric == Metric::MinContrast && self.has_unread_text
    }

    pub fn readout(&self) -> Readout {
        let mut readout = Readout::default();
        for (&(scope, metric), measure) in
            self.measures.iter().filter(|((_, metric), _)| !self.is_empty() && !self.is_partial(*metric))
        {
            readout.values.entry(scope).or_default().insert(metric, measure.value);
        }
        for (&(scope, metric), measure) in &self.least_measures {
            readout.least.entry(scope).or_default().insert(metric, measure.value);
        }
        readout
    }
}

//! A page in numbers.

use crate::{
    Breach, Place,
    backdrop::Backdrop,
    rules::{Page, Subject},
};
use layout::pixels;
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::{HashMap, HashSet};

const MAX_VALUES: usize = 100;
const MAX_OTHERS: usize = 5;
/// From here up, a radius says "as round as it gets" rather than a size.
const PILL_RADIUS: f64 = 100.0;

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
    /// The lowest ones.
    #[serde(skip)]
    pub(crate) contrasts: Vec<Tally<f64>>,
    /// The type sizes, without those that were waived as small.
    #[serde(skip)]
    pub(crate) unwaived_sizes: Vec<Tally<f64>>,
    /// Some text lies on a ground that could not be read.
    #[serde(skip)]
    pub(crate) has_unread_text: bool,
    pub elements: usize,
    /// Elements for each million pixels of the page.
    pub density: f64,
}

pub(crate) fn tally<Value: ToString>(page: &Page, uses: impl Iterator<Item = (usize, Value)>) -> Vec<Tally<Value>> {
    let mut found = HashMap::<String, (Value, Vec<usize>)>::new();
    for (node, value) in uses {
        found.entry(value.to_string()).or_insert((value, vec![])).1.push(node);
    }
    let mut found: Vec<_> = found.into_iter().collect();
    found.sort_by(|(a_key, (_, a)), (b_key, (_, b))| (b.len(), a[0], a_key).cmp(&(a.len(), b[0], b_key)));
    let tally = |(_, (value, mut nodes)): (String, (Value, Vec<usize>))| {
        let count = nodes.len();
        nodes.dedup_by_key(|node| page.layout.nodes[*node].source);
        let mut places = nodes.into_iter().map(|node| page.place(&Subject::Node(node)));
        let first = places.next().expect("a value has a use");
        Tally { value, count, first, others: places.take(MAX_OTHERS).collect() }
    };
    found.into_iter().take(MAX_VALUES).map(tally).collect()
}

impl Metrics {
    /// A waived finding does not count against a principle either.
    pub(crate) fn of(page: &Page, waived: &HashSet<Breach>) -> Self {
        let layout = page.layout;
        let (texts, boxes) = (|| layout.texts().map(|(node, _)| node), || layout.seen().map(|(node, _)| node));
        let family = |node: usize| {
            let drawn = layout.nodes[node].text.as_ref().and_then(|text| text.font.as_deref());
            drawn.unwrap_or_else(|| {
                layout.look(node).font_family.split(',').next().unwrap_or_default().trim_matches('"')
            })
        };
        let border = |node| layout.style(node).border_colour.bottom.filter(|_| layout.style(node).border.bottom > 0.0);
        let paints = boxes().flat_map(|node| {
            [Some(layout.background(node)), border(node)].into_iter().flatten().map(move |colour| (node, colour))
        });
        let colours = page.readings.iter().map(|reading| (reading.node, reading.written)).chain(paints);
        let (mut radii, mut pills) = (vec![], vec![]);
        for node in boxes().filter(|node| layout.paints(*node) || border(*node).is_some()) {
            let (radius, rect) = (layout.style(node).corners[0], layout.nodes[node].rect);
            if !(radius > 0.0 && radius.is_finite())
                || radius * 2.0 >= rect.w.max(rect.h) && (rect.w - rect.h).abs() < 2.0
            {
                continue;
            } else if radius >= PILL_RADIUS && radius * 2.0 >= rect.w.min(rect.h) {
                pills.push((node, rect.h.round()));
            } else {
                radii.push((node, (radius * 10.0).round() / 10.0));
            }
        }
        let spaces = |node| {
            let look = layout.look(node);
            look.padding.split(' ').chain(look.gap.split(' ')).map(move |value| (node, pixels(value).round()))
        };
        let ratios =
            page.readings.iter().filter_map(|reading| Some((reading.node, reading.contrast_of(reading.colour)?.0)));
        let mut lowest: Vec<_> = ratios.map(|(node, ratio)| (node, (ratio * 100.0).floor() / 100.0)).collect();
        lowest.retain(|(node, _)| !waived.contains(&("contrast", *node)));
        lowest.sort_by(|a, b| a.1.total_cmp(&b.1));
        lowest.truncate(MAX_VALUES);
        let elements = boxes().count();
        Self {
            font_sizes: tally(page, texts().map(|node| (node, layout.font_size(node)))),
            unwaived_sizes: tally(
                page,
                texts()
                    .filter(|node| !waived.contains(&("small-text", *node)))
                    .map(|node| (node, layout.font_size(node))),
            ),
            font_families: tally(page, texts().map(|node| (node, ports::excerpt(family(node), 60)))),
            colors: tally(
                page,
                colours.filter(|(_, colour)| colour.alpha > 0.0).map(|(node, colour)| (node, colour.solid().hex())),
            ),
            radii: tally(page, radii.into_iter()),
            pills: tally(page, pills.into_iter()),
            spacing: tally(page, boxes().flat_map(spaces).filter(|(_, space)| *space > 0.0)),
            min_contrast: tally(page, lowest.first().copied().into_iter()).pop(),
            contrasts: tally(page, lowest.into_iter()),
            has_unread_text: page.readings.iter().any(|reading| matches!(reading.backdrop, Backdrop::Unknown(_))),
            elements,
            density: (elements as f64 * 1e6 / layout.page.area().max(1.0)).round(),
        }
    }
}

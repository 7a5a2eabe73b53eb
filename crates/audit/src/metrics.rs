//! A page's fingerprint.

use crate::{
    Place,
    rules::{Page, Subject},
    scene::pixels,
};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::HashMap;
use styles::Colour;

const MAX_VALUES: usize = 100;

/// One value, how many elements have it, and the first that does.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Tally<Value> {
    pub value: Value,
    pub count: usize,
    pub first: Place,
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
    /// Paddings and gaps.
    pub spacing: Vec<Tally<f64>>,
    pub min_contrast: Option<Tally<f64>>,
    pub elements: usize,
    /// Elements for each million pixels of the page.
    pub density: f64,
}

pub(crate) fn tally<Value: ToString>(page: &Page, uses: impl Iterator<Item = (usize, Value)>) -> Vec<Tally<Value>> {
    let mut found = HashMap::<String, (usize, Value, usize)>::new();
    for (node, value) in uses {
        found.entry(value.to_string()).or_insert((node, value, 0)).2 += 1;
    }
    let mut found: Vec<_> = found.into_iter().collect();
    found.sort_by(|(a_key, (a_node, _, a_count)), (b_key, (b_node, _, b_count))| {
        (b_count, a_node, a_key).cmp(&(a_count, b_node, b_key))
    });
    let tally = |(_, (node, value, count))| Tally { value, count, first: page.place(&Subject::Node(node)) };
    found.into_iter().take(MAX_VALUES).map(tally).collect()
}

impl Metrics {
    pub(crate) fn of(page: &Page) -> Self {
        let scene = page.scene;
        let (texts, boxes) = (|| scene.texts().map(|(node, _)| node), || scene.seen().map(|(node, _)| node));
        let family =
            |node| scene.look(node).font_family.split(',').next().unwrap_or_default().trim_matches('"').to_owned();
        let border = |node| {
            Colour::parse(&scene.look(node).border_color).filter(|_| pixels(&scene.look(node).border_width) > 0.0)
        };
        let paints = boxes().flat_map(|node| {
            [Some(scene.background(node)), border(node)].into_iter().flatten().map(move |colour| (node, colour))
        });
        let colours = page.readings.iter().map(|reading| (reading.node, reading.written)).chain(paints);
        let radius = |node: usize| {
            let (radius, rect) = (pixels(&scene.look(node).radius), scene.nodes[node].rect);
            let is_drawn = scene.paints(node) || border(node).is_some();
            (is_drawn && radius > 0.0 && radius * 2.0 < rect.w.min(rect.h)).then_some((node, radius))
        };
        let spaces = |node| {
            let look = scene.look(node);
            look.padding.split(' ').chain(look.gap.split(' ')).map(move |value| (node, pixels(value).round()))
        };
        let ratios =
            page.readings.iter().filter_map(|reading| Some((reading.node, reading.contrast_of(reading.colour)?.0)));
        let lowest =
            ratios.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(node, ratio)| (node, (ratio * 100.0).floor() / 100.0));
        let elements = boxes().count();
        Self {
            font_sizes: tally(page, texts().map(|node| (node, scene.font_size(node)))),
            font_families: tally(page, texts().map(|node| (node, ports::excerpt(&family(node), 60)))),
            colors: tally(
                page,
                colours.filter(|(_, colour)| colour.alpha > 0.0).map(|(node, colour)| (node, colour.solid().hex())),
            ),
            radii: tally(page, boxes().filter_map(radius)),
            spacing: tally(page, boxes().flat_map(spaces).filter(|(_, space)| *space > 0.0)),
            min_contrast: tally(page, lowest.into_iter()).pop(),
            elements,
            density: (elements as f64 * 1e6 / scene.page.area().max(1.0)).round(),
        }
    }
}

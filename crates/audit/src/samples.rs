//! What each metric counts or measures on single elements, and how those values become one number.

use crate::{
    judging::Verdicts,
    rule::{Group, Rule},
    view::Page,
};
use layout::{Layout, Length, TextTransform};
use protocol::{
    Metric::{self, *},
    NodeId, Summary,
};
use std::collections::{HashMap, HashSet};
use styles::Colour;

/// From here up, a radius says "as round as it gets" rather than a size.
const PILL_RADIUS: f64 = 100.0;
/// What `line-height: normal` comes to in the common fonts.
const NORMAL_LINE_HEIGHT: f64 = 1.2;
/// A colour with less chroma than this has no hue to speak of.
const GREY: f32 = 0.05;

#[derive(Clone)]
pub(crate) struct Sample {
    pub number: f64,
    /// For what has a name rather than a number, such as a typeface.
    pub name: Option<String>,
    pub weight: usize,
}

impl std::fmt::Display for Sample {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.name {
            Some(name) => f.write_str(name),
            None => self.number.fmt(f),
        }
    }
}

pub(crate) type Samples = Vec<(NodeId, Sample)>;

pub(crate) fn summarise(metric: Metric, samples: &Samples) -> Option<f64> {
    let numbers = || samples.iter().map(|(_, sample)| sample.number);
    match Summary::of(metric) {
        Summary::Count => Some(samples.len() as f64),
        Summary::Kinds => {
            Some(samples.iter().map(|(_, sample)| sample.to_string()).collect::<HashSet<_>>().len() as f64)
        }
        Summary::Least => numbers().reduce(f64::min),
        Summary::Most => Some(numbers().fold(0.0, f64::max)),
        Summary::Median => {
            let mut sorted: Vec<_> = samples.iter().map(|(_, sample)| sample).collect();
            sorted.sort_by(|a, b| a.number.total_cmp(&b.number));
            let mut left = sorted.iter().map(|sample| sample.weight).sum::<usize>() / 2;
            let is_past_half = |sample: &&Sample| left.checked_sub(sample.weight).map(|rest| left = rest).is_none();
            sorted.into_iter().find(is_past_half).map(|sample| sample.number)
        }
    }
}

/// In a scope it is about the scope's own elements, such as a card, and not about what they hold.
pub(crate) fn is_of_box(metric: Metric) -> bool {
    matches!(metric, Pills | MaxRadius | Padding | MaxBorderWidth | Shadows | MaxShadowBlur)
}

/// The audit's rule whose findings a metric counts.
pub fn rule_of(metric: Metric) -> Option<&'static str> {
    Some(match metric {
        EmojiIcons => "emoji-icon",
        VioletGradients => "violet-gradient",
        GradientTexts => "gradient-text",
        Glows => "glow",
        SideStripes => "side-stripe",
        NestedCards => "nested-cards",
        IconCards => "icon-cards",
        Placeholders => "placeholder-text",
        LongLines => "line-length",
        FlatType => "flat-type",
        ScaleFaults => "type-scale",
        _ => return None,
    })
}

fn rounded(value: f64, steps: f64) -> f64 {
    (value * steps).round() / steps
}

/// The largest corner, and whether it makes a pill. A circle has neither.
fn roundness(layout: &Layout, node: NodeId) -> Option<(f64, bool)> {
    let rect = layout.rect(node);
    let (short, long) = (rect.w.min(rect.h), rect.w.max(rect.h));
    let in_pixels = |radius: &Length| radius.pixels().or(radius.percent().map(|percent| percent / 100.0 * long));
    let radii = &layout.style(node).radii;
    let radius = radii.iter().filter_map(in_pixels).filter(|radius| *radius > 0.0).reduce(f64::max)?;
    let is_circle = radius * 2.0 >= long && long - short < 2.0;
    let is_pill =
        radius >= PILL_RADIUS && radius * 2.0 >= short && radii.iter().all(|radius| radius.percent().is_none());
    (!is_circle).then(|| (rounded(if is_pill { short / 2.0 } else { radius }, 10.0), is_pill))
}

/// For each box that is drawn, its sample, or 0 if it has no corner or no border. A circle is as round as can be.
pub(crate) fn with_zeros(layout: &Layout, metric: Metric, samples: &Samples) -> Samples {
    let known: HashSet<_> = samples.iter().map(|(node, _)| *node).collect();
    let lacks = |node: &NodeId| {
        let style = layout.style(*node);
        let is_round =
            style.radii.iter().any(|radius| radius.pixels().or(radius.percent()).is_some_and(|size| size > 0.0));
        let is_drawn = layout.paints(*node) || style.drawn_borders().contains(&true);
        is_drawn && !known.contains(node) && !(metric == MaxRadius && is_round)
    };
    let zeros = layout.seen().map(|(node, _)| node).filter(lacks);
    samples.iter().cloned().chain(zeros.map(|node| (node, Sample { number: 0.0, name: None, weight: 1 }))).collect()
}

/// The blur of its softest shadow, if it casts one.
fn shadow_blur(layout: &Layout, node: NodeId) -> Option<f64> {
    layout.style(node).shadows.iter().filter(|shadow| shadow.is_cast()).map(|shadow| shadow.blur).reduce(f64::max)
}

fn chroma(colour: Colour) -> f64 {
    rounded(f64::from(colour.chroma() * colour.alpha), 100.0)
}

/// Without the border of a filled box. Whoever calms a button's fill often leaves its border as it was.
pub(crate) fn without_borders_of_fills(page: &Page, chromas: &Samples) -> Samples {
    let fill = |node| Some(page.layout.background(node)).filter(|colour| colour.alpha > 0.5).map(chroma);
    let inks: HashMap<_, _> = page.readings.iter().map(|reading| (reading.node, chroma(reading.written))).collect();
    let is_kept = |(node, Sample { number, .. }): &&(NodeId, Sample)| {
        fill(*node).is_none_or(|fill| fill == *number || inks.get(node) == Some(number))
    };
    chromas.iter().filter(is_kept).cloned().collect()
}

/// With `pills_are_corners`, a pill counts as a corner of half its height. A whole page has its own metric for pills.
pub(crate) fn samples(page: &Page, verdicts: &Verdicts, metric: Metric, pills_are_corners: bool) -> Samples {
    let layout = page.layout;
    let (texts, boxes) = (|| layout.texts().map(|(node, _)| node), || layout.seen().map(|(node, _)| node));
    let numbers = |values: &mut dyn Iterator<Item = (NodeId, f64)>| -> Samples {
        values
            .filter(|(_, number)| number.is_finite())
            .map(|(node, number)| (node, Sample { number, name: None, weight: 1 }))
            .collect()
    };
    let names = |values: &mut dyn Iterator<Item = (NodeId, String)>| -> Samples {
        values.map(|(node, name)| (node, Sample { number: 0.0, name: Some(name), weight: 1 })).collect()
    };
    let counted =
        |name: &str, nodes: &mut dyn Iterator<Item = NodeId>| names(&mut nodes.map(|node| (node, name.into())));
    // Long texts weigh more, so the usual size is that of the text that is read.
    let of_text = |value: &dyn Fn(NodeId) -> f64| -> Samples {
        let all = layout.texts().map(|(node, text)| {
            (node, Sample { number: value(node), name: None, weight: text.length.max(1) as usize })
        });
        all.filter(|(_, sample)| sample.number.is_finite() && sample.number > 0.0).collect()
    };
    let border = |node| layout.style(node).border_colour.bottom.filter(|_| layout.style(node).border.bottom > 0.0);
    let colours = || {
        let paints = boxes().flat_map(|node| {
            [Some(layout.background(node)), border(node)].into_iter().flatten().map(move |colour| (node, colour))
        });
        page.readings
            .iter()
            .map(|reading| (reading.node, reading.written))
            .chain(paints)
            .filter(|(_, colour)| colour.alpha > 0.0)
    };
    let vivid = || colours().filter(|(_, colour)| colour.alpha > 0.5 && colour.chroma() > GREY);
    let round = || {
        boxes()
            .filter(|node| layout.paints(*node) || border(*node).is_some())
            .filter_map(|node| Some((node, roundness(layout, node)?)))
    };
    let faults = |is_meant: &dyn Fn(&Rule) -> bool| {
        names(
            &mut verdicts.faults.iter().filter(|(rule, _)| is_meant(rule)).map(|(rule, node)| (*node, rule.id.into())),
        )
    };
    match metric {
        FontSizes | MaxFontSize => numbers(&mut texts().map(|node| (node, layout.font_size(node)))),
        MinFontSize => numbers(
            &mut texts()
                .filter(|node| !verdicts.waived.contains(&("small-text", *node)))
                .map(|node| (node, layout.font_size(node))),
        ),
        BodyFontSize => of_text(&|node| layout.font_size(node)),
        FontWeight => of_text(&|node| layout.style(node).font_weight),
        LineHeight => of_text(&|node| match layout.style(node).line_height {
            None => NORMAL_LINE_HEIGHT,
            Some(height) => rounded(height / layout.style(node).font_size, 100.0),
        }),
        Capitals => counted(
            "capitals",
            &mut texts().filter(|node| layout.style(*node).text_transform == TextTransform::Uppercase),
        ),
        FontFamilies => names(&mut layout.texts().map(|(node, text)| {
            (node, ports::excerpt(text.font.as_deref().unwrap_or(layout.style(node).first_font()), 60))
        })),
        Colors => names(&mut colours().map(|(node, colour)| (node, colour.solid().hex()))),
        MaxChroma => numbers(&mut colours().map(|(node, colour)| (node, chroma(colour)))),
        Hues => {
            names(&mut vivid().map(|(node, colour)| (node, format!("hue {}", (colour.hue() / 45.0).floor() * 45.0))))
        }
        MainHue => numbers(&mut vivid().map(|(node, colour)| (node, f64::from(colour.hue().round())))),
        MinContrast => {
            let kept = page.readings.iter().filter(|reading| !verdicts.waived.contains(&("contrast", reading.node)));
            numbers(&mut kept.filter_map(|reading| {
                Some((reading.node, (reading.contrast_of(reading.colour)?.0 * 100.0).floor() / 100.0))
            }))
        }
        MaxRadius => numbers(
            &mut round()
                .filter(|(_, (_, is_pill))| pills_are_corners || !is_pill)
                .map(|(node, (radius, _))| (node, radius)),
        ),
        Pills => numbers(
            &mut round().filter(|(_, (_, is_pill))| *is_pill).map(|(node, _)| (node, layout.rect(node).h.round())),
        ),
        MedianSpacing => {
            let spaces = |node| layout.style(node).spaces.iter().map(move |space| (node, space.round()));
            numbers(&mut boxes().flat_map(spaces).filter(|(_, space)| *space > 0.0))
        }
        Padding => {
            let mean = |node| (node, rounded(layout.style(node).padding.all().iter().sum::<f64>() / 4.0, 10.0));
            numbers(&mut boxes().map(mean).filter(|(_, padding)| *padding > 0.0))
        }
        MaxBorderWidth => numbers(&mut boxes().filter_map(|node| {
            let drawn = layout.style(node).border.all().into_iter().zip(layout.style(node).drawn_borders());
            Some((node, drawn.filter(|(_, is_drawn)| *is_drawn).map(|(width, _)| width).reduce(f64::max)?))
        })),
        Shadows => counted("shadow", &mut boxes().filter(|node| shadow_blur(layout, *node).is_some())),
        MaxShadowBlur => numbers(&mut boxes().filter_map(|node| Some((node, shadow_blur(layout, node)?)))),
        Gradients => {
            let is_painted = |node: &NodeId| layout.is_visible(*node) && layout.style(*node).gradient.is_some();
            counted("gradient", &mut layout.ids().filter(is_painted))
        }
        Density => numbers(
            &mut boxes()
                .take(1)
                .map(|node| (node, (boxes().count() as f64 * 1e6 / layout.page.area().max(1.0)).round())),
        ),
        LayoutFaults => faults(&|rule| rule.group == Group::Layout),
        _ => faults(&|rule| rule_of(metric) == Some(rule.id)),
    }
}

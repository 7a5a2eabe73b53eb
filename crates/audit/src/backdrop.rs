//! What is behind each text: worked out where that is flat colour, and otherwise read from the pixels.

use crate::{pixels::Pixels, tolerances::Tolerances};
use layout::{Bands, Layout, Overflow, Position};
use ports::{Message, message};
use protocol::{NodeId, Rect, Text};
use styles::Colour;

/// A screenshot reaches no further. Text beyond it that lies over a picture is unmeasured.
const SAMPLED_AREA: Rect = Rect { x: 0.0, y: 0.0, w: 4000.0, h: 40_000.0 };
/// A speck in a photo does not make text unreadable; a tenth of its backdrop does.
const WORST_SHARE: usize = 10;
/// The share of a line's box that its letters take, in its middle.
const LETTERS_SHARE: f64 = 0.6;
/// A smaller piece of a line holds no letter.
const MIN_PIECE: f64 = 4.0;
/// A fill that is behind less of a text than this is not its whole backdrop.
const MIN_COVERED_SHARE: f64 = 0.9;
/// What the browser draws behind a page of the dark scheme.
const DARK_CANVAS: [u8; 3] = [18; 3];
/// WCAG calls text large from these sizes.
const LARGE_TEXT: f64 = 24.0;
const LARGE_BOLD_TEXT: f64 = 18.66;
const BOLD: f64 = 700.0;

pub(crate) enum Backdrop {
    Flat(Colour),
    Sampled(Vec<Colour>),
    Unknown(Message),
}

pub(crate) struct Reading {
    pub node: NodeId,
    /// As its style gives it.
    pub written: Colour,
    /// As it is drawn. It may be translucent.
    pub colour: Colour,
    pub backdrop: Backdrop,
    /// The contrast that it needs.
    pub limit: f64,
}

impl Reading {
    /// The ratio of `colour` here, and the backdrop at which it is that low.
    pub fn contrast_of(&self, colour: Colour) -> Option<(f64, Colour)> {
        match &self.backdrop {
            Backdrop::Flat(backdrop) => Some((colour.contrast_on(*backdrop), *backdrop)),
            Backdrop::Sampled(samples) => {
                let mut ratios: Vec<_> = samples.iter().map(|sample| (colour.contrast_on(*sample), *sample)).collect();
                Some(*ratios.select_nth_unstable_by(samples.len() / WORST_SHARE, |a, b| a.0.total_cmp(&b.0)).1)
            }
            Backdrop::Unknown(_) => None,
        }
    }
}

/// The nodes that paint, and where.
struct Painters(Bands<(NodeId, Rect)>);

impl Painters {
    fn of(layout: &Layout) -> Self {
        let painter = |node: NodeId| {
            let rect = layout.rect(node).within(layout.facts[node].own.window);
            (rect, (node, rect))
        };
        Self(layout.ids().filter(|node| layout.paints(*node)).map(painter).collect())
    }

    /// Whether anything but the text's own ancestors and descendants paints where it is.
    fn cross(&self, layout: &Layout, node: NodeId, line: Rect) -> bool {
        self.0.meeting(line).any(|(other, rect)| {
            let is_related = layout.subtree(other).contains(&node)
                || layout.subtree(node).contains(&other) && layout.style(other).position == Position::Static;
            !is_related && line.within(rect).area() > line.area() / WORST_SHARE as f64
        })
    }
}

fn middle(line: &Rect) -> Rect {
    Rect { y: line.y + line.h * (1.0 - LETTERS_SHARE) / 2.0, h: line.h * LETTERS_SHARE, ..*line }
}

fn shown_lines(layout: &Layout, node: NodeId, text: &Text) -> Vec<Rect> {
    let window = layout.facts[node].inner.window.within(layout.page);
    text.lines.iter().map(|line| middle(line).within(window)).filter(|line| line.w.min(line.h) >= MIN_PIECE).collect()
}

/// The text and its backdrop as they are drawn, if only its ancestors' flat colours are behind it.
fn flat(layout: &Layout, painters: &Painters, node: NodeId, text: &Text, written: Colour) -> Option<(Colour, Colour)> {
    if shown_lines(layout, node, text).into_iter().any(|line| painters.cross(layout, node, line)) {
        return None;
    }
    let mut paper = text.ground.as_deref().and_then(Colour::parse).unwrap_or(Colour::CLEAR);
    let mut ink = written.over(paper);
    let mut extent = text.lines.iter().map(middle).reduce(Rect::joined)?;
    for ancestor in layout.lineage(node) {
        let (style, rect, background) =
            (layout.style(ancestor), layout.nodes[ancestor].rect, layout.background(ancestor));
        // The backgrounds of these two fill the canvas.
        let is_canvas = matches!(layout.nodes[ancestor].tag.as_str(), "html" | "body");
        if style.overflow_y != Overflow::Visible {
            extent = rect;
        }
        if !paper.is_opaque() {
            let is_beside =
                !is_canvas && background.alpha > 0.0 && extent.within(rect).area() < extent.area() * MIN_COVERED_SHARE;
            // What a chart has drawn behind its label is in the label's ground.
            let is_known = layout.nodes[ancestor].is_read_chart && !style.has_background_image;
            if is_beside || (layout.paints_picture(ancestor) && !is_known) {
                return None;
            }
        }
        [ink, paper] = [ink, paper].map(|colour| colour.over(background).faded(style.opacity));
    }
    let canvas =
        if layout.style(NodeId::ROOT).is_dark_scheme { Colour::from_bytes(DARK_CANVAS) } else { Colour::WHITE };
    Some((ink.over(canvas), paper.over(canvas)))
}

/// Why the colour that is drawn cannot be told from the styles.
fn obstacle(layout: &Layout, node: NodeId) -> Option<Message> {
    for style in layout.lineage(node).map(|ancestor| layout.style(ancestor)) {
        if style.background_fills_text {
            return Some(message!("backdrop-letters-filled-background"));
        }
        if style.alters_colours {
            return Some(message!("backdrop-filter-blend-mode-changes"));
        }
    }
    None
}

fn contrast_limit(layout: &Layout, node: NodeId, tolerances: &Tolerances) -> f64 {
    let large = if layout.style(node).font_weight >= BOLD { LARGE_BOLD_TEXT } else { LARGE_TEXT };
    if layout.font_size(node) >= large { tolerances.min_large_text_contrast } else { tolerances.min_contrast }
}

fn read(
    layout: &Layout,
    painters: &Painters,
    (node, text): (NodeId, &Text),
    pixels: Option<&Pixels>,
    limit: f64,
) -> Reading {
    let style = layout.style(node);
    let written = match &text.colour {
        Some(colour) => Colour::parse(colour),
        None if text.scale.is_some() => style.fill.colour(),
        None => style.colour,
    };
    let reading =
        |colour, backdrop| Reading { node, written: written.unwrap_or(Colour::CLEAR), colour, backdrop, limit };
    let unknown = |why| reading(Colour::CLEAR, Backdrop::Unknown(why));
    if let Some(why) = obstacle(layout, node) {
        return unknown(why);
    }
    let Some(written) = written.filter(|colour| colour.alpha > 0.0) else {
        return unknown(message!("backdrop-letters-no-plain-colour"));
    };
    if let Some((ink, paper)) = flat(layout, painters, node, text, written) {
        return reading(ink, Backdrop::Flat(paper));
    }
    // No photograph can leave out the text of a canvas.
    if layout.nodes[node].is_chart_label() {
        return unknown(message!("backdrop-chart-over-picture"));
    }
    let mut faded =
        layout.lineage(node).filter(|ancestor| layout.paints(*ancestor) && layout.facts[*ancestor].opacity < 1.0);
    if faded.next().is_some() {
        return unknown(message!("backdrop-translucent-group-over-picture"));
    }
    let lines = shown_lines(layout, node, text);
    if lines.iter().any(|line| line.beyond(SAMPLED_AREA) > 0.0) {
        return unknown(message!("backdrop-beyond-photograph"));
    }
    let samples: Vec<_> = pixels
        .iter()
        .flat_map(|pixels| lines.iter().flat_map(|line| pixels.sample(layout.in_picture(*line))))
        .collect();
    if samples.is_empty() {
        return unknown(out_of_view());
    }
    reading(written.faded(layout.facts[node].opacity), Backdrop::Sampled(samples))
}

fn out_of_view() -> Message {
    message!("backdrop-scrolled-out-view-over")
}

pub(crate) fn read_all(layout: &Layout, pixels: Option<&Pixels>, tolerances: &Tolerances) -> Vec<Reading> {
    let painters = Painters::of(layout);
    let mut readings: Vec<_> = layout
        .texts()
        .map(|text| read(layout, &painters, text, pixels, contrast_limit(layout, text.0, tolerances)))
        .collect();
    for reading in &mut readings {
        let is_weak = reading.contrast_of(reading.colour).is_some_and(|(ratio, _)| ratio < reading.limit);
        if is_weak && !layout.style(reading.node).text_shadows.is_empty() {
            reading.backdrop = Backdrop::Unknown(message!("backdrop-relies-shadow-stand-out"));
        }
    }
    readings
}

/// The smallest area that holds every text whose backdrop has to be seen.
pub(crate) fn area_to_sample(layout: &Layout) -> Option<Rect> {
    let waiting = read_all(layout, None, &Tolerances::default())
        .into_iter()
        .filter(|reading| matches!(&reading.backdrop, Backdrop::Unknown(why) if *why == out_of_view()));
    let lines = waiting.flat_map(|reading| {
        layout.nodes[reading.node].text.iter().flat_map(move |text| shown_lines(layout, reading.node, text))
    });
    let area = layout.in_picture(lines.reduce(Rect::joined)?);
    Some(Rect { x: area.x.floor(), y: area.y.floor(), w: area.w.ceil() + 1.0, h: area.h.ceil() + 1.0 })
}

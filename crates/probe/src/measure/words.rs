//! Where an element's own text is drawn.

use super::{broken_words, flat_tree, matching::numbered, shapes::scales};
use crate::dom::{self, Style};
use gloo_utils::document;
use protocol::{Node, NodeId, Rect, Text};
use wasm_bindgen::JsCast;
use web_sys::{Element, OffscreenCanvas, OffscreenCanvasRenderingContext2d, Range, SvgGraphicsElement, TextMetrics};

const FIELDS: &str =
    "textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file], [type=image])";

/// An element's own text, before it is known where its lines are.
pub struct Words {
    pub text: Text,
    /// Those that are more than white space. A field has none.
    nodes: Vec<web_sys::Node>,
    is_in_drawing: bool,
}

impl Words {
    /// `children` are the nodes that are drawn in it.
    pub fn read(element: &Element, tag: &str, children: &[web_sys::Node]) -> Option<Self> {
        if matches!(tag, "input" | "select" | "textarea") && dom::is(element, FIELDS) {
            return Some(Self { text: in_field(element)?, nodes: vec![], is_in_drawing: false });
        }
        // Its own text has a size although it is not shown.
        if tag == "details" && !element.has_attribute("open") {
            return None;
        }
        let mut nodes = Vec::new();
        let mut runs = vec![String::new()];
        for node in children {
            match node.node_type() {
                web_sys::Node::ELEMENT_NODE => runs.push(String::new()),
                web_sys::Node::TEXT_NODE => {
                    let words = node.node_value().unwrap_or_default();
                    runs.last_mut()?.push_str(&words);
                    if !words.trim().is_empty() {
                        nodes.push(node.clone());
                    }
                }
                _ => {}
            }
        }
        if nodes.is_empty() {
            return None;
        }
        runs.retain(|run| !run.trim().is_empty());
        let all = runs.join(" ");
        let text = Text { runs: if runs.len() > 1 || all.len() > 200 { runs } else { vec![] }, ..text(&all, vec![]) };
        Some(Self { text, nodes, is_in_drawing: element.is_instance_of::<SvgGraphicsElement>() })
    }

    /// Nothing if no line of it is drawn.
    pub fn placed(&self, element: &Element) -> Option<Text> {
        let mut lines = Vec::<Rect>::new();
        let mut wrapped = Vec::new();
        for node in &self.nodes {
            let own_lines = lines_of(node);
            if own_lines.windows(2).any(|pair| pair[1].y > pair[0].y + pair[0].h / 4.0) {
                wrapped.push(node);
            }
            lines.extend(own_lines);
        }
        if self.nodes.is_empty() {
            lines.push(middle_of_field(element));
        }
        if lines.is_empty() {
            return None;
        }
        let matrix =
            if self.is_in_drawing { element.unchecked_ref::<SvgGraphicsElement>().get_screen_ctm() } else { None };
        let scales = matrix.as_ref().map(scales);
        Some(Text {
            words: self.text.words.clone(),
            runs: self.text.runs.clone(),
            length: self.text.length,
            font: self.text.font.clone(),
            colour: self.text.colour.clone(),
            needs: self.text.needs,
            scale: scales.map(|(_, high)| high),
            stretch: scales.map(|(wide, high)| wide / high),
            has_halo: scales.is_some() && Style::of(element).get("stroke") != "none",
            is_broken: !wrapped.is_empty(),
            broken_words: broken_words::among(element, &wrapped, &lines),
            lines,
            ..Text::default()
        })
    }
}

thread_local! {
    /// The document has to keep each range up to date until it is collected, so one serves for all.
    static RANGE: Option<Range> = document().create_range().ok();
}

pub fn lines_of(text: &web_sys::Node) -> Vec<Rect> {
    RANGE.with(|range| {
        let Some(range) = range else { return vec![] };
        let _ = range.select_node_contents(text);
        dom::rects_in(range.get_client_rects())
    })
}

pub fn text(words: &str, lines: Vec<Rect>) -> Text {
    let letters = || words.split_whitespace().flat_map(|word| [" ", word]).skip(1).flat_map(str::chars);
    let length = letters().map(|letter| if letter >= '\u{2e80}' { 2 } else { 1 }).sum();
    Text { words: letters().take(200).collect(), length, lines, ..Text::default() }
}

/// The browser does not say where a field's text is, so the middle of the field stands for it.
fn middle_of_field(field: &Element) -> Rect {
    let Rect { x, y, w, h } = dom::rect(field);
    Rect { x: x + w / 8.0, y: y + h / 4.0, w: w / 2.0, h: h / 2.0 }
}

fn in_field(field: &Element) -> Option<Text> {
    let is_placeholder = dom::is(field, ":placeholder-shown");
    let words = if is_placeholder { field.get_attribute("placeholder")? } else { shown_value(field)? };
    Some(Text {
        colour: is_placeholder.then(|| placeholder_colour(field)),
        needs: Some(metrics_of(&words, &Style::of(field)).map_or(0.0, |metrics| metrics.width())),
        ..text(&words, vec![])
    })
}

/// A library may fade the text's own colour with `opacity`.
fn placeholder_colour(field: &Element) -> String {
    let style = Style::of_pseudo(field, "::placeholder");
    let (colour, opacity) = (style.get("color"), style.get("opacity").parse::<f64>().unwrap_or(1.0));
    let Some(inside) = colour.strip_suffix(')').filter(|_| opacity < 1.0) else { return colour };
    // The browser writes `rgb()` and `rgba()` with commas, and every other colour with a slash before its alpha.
    let joint = if inside.starts_with("rgb") { ", " } else { " / " };
    let with_alpha = inside.rsplit_once(joint).filter(|_| !inside.starts_with("rgb("));
    let (channels, alpha) =
        with_alpha.map_or((inside, 1.0), |(channels, alpha)| (channels, alpha.parse().unwrap_or(1.0)));
    format!("{channels}{joint}{:.3})", alpha * opacity)
}

fn shown_value(field: &Element) -> Option<String> {
    let value = match field.query_selector("option:checked").ok()? {
        Some(option) => dom::property(&option, "label"),
        None => dom::property(field, "value"),
    };
    let is_secret = dom::is(field, "[type=password]") || field.has_attribute(protocol::FILLED_ATTRIBUTE);
    let shown = |value: String| if is_secret { "•".repeat(value.chars().count()) } else { value };
    value.as_string().filter(|value| !value.is_empty()).map(shown)
}

thread_local! {
    /// Making a canvas takes far longer than measuring on it.
    static RULER: Option<OffscreenCanvasRenderingContext2d> =
        OffscreenCanvas::new(1, 1).ok().and_then(|canvas| Some(canvas.get_context("2d").ok()??.unchecked_into()));
}

pub fn metrics_of(words: &str, style: &Style) -> Option<TextMetrics> {
    let ruler = RULER.with(Clone::clone)?;
    ruler.set_font(&["font-style", "font-weight", "font-size", "font-family"].map(|name| style.get(name)).join(" "));
    ruler.measure_text(words).ok()
}

/// Only what is in the viewport can be hit.
pub fn find_covers(nodes: &mut [Node], elements: &[Option<Element>], viewport: Rect) {
    let numbers = numbered(elements);
    let holds = |nodes: &[Node], outer: usize, inner: usize| {
        let mut lineage = std::iter::successors(Some(NodeId::new(inner)), |node| node.entry_in(nodes)?.parent);
        lineage.any(|node| node == NodeId::new(outer))
    };
    for number in 0..nodes.len() {
        let Some(text) = nodes[number].text.as_ref().filter(|_| nodes[number].generated.is_none()) else { continue };
        let (x, y) = text.lines[0].centre();
        if !viewport.contains((x, y)) {
            continue;
        }
        let Some(hit) = flat_tree::element_at((x - viewport.x) as f32, (y - viewport.y) as f32) else { continue };
        let Some(cover) = flat_tree::lineage(&hit).find_map(|outer| numbers.get(&outer).as_f64()) else { continue };
        let is_related = holds(nodes, cover as usize, number) || holds(nodes, number, cover as usize);
        if let Some(text) = nodes[number].text.as_mut().filter(|_| !is_related) {
            text.beneath = Some(NodeId::new(cover as usize));
        }
    }
}

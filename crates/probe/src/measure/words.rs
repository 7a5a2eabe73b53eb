//! Where an element's own text is drawn.

use super::{matching::numbered, shapes::scales};
use crate::dom::{self, Style};
use gloo_utils::document;
use protocol::{Node, NodeId, Rect, Text};
use std::iter::successors;
use wasm_bindgen::JsCast;
use web_sys::{Element, OffscreenCanvas, OffscreenCanvasRenderingContext2d, SvgGraphicsElement};

const FIELDS: &str =
    "textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file], [type=image])";

pub fn of(element: &Element) -> Option<Text> {
    if dom::is(element, FIELDS) {
        return in_field(element);
    }
    // Its own text has a size although it is not shown.
    if dom::is(element, "details:not([open])") {
        return None;
    }
    let (mut lines, mut is_broken) = (Vec::<Rect>::new(), false);
    let children = successors(element.first_child(), web_sys::Node::next_sibling);
    let mut runs = vec![String::new()];
    for node in children {
        if node.node_type() == web_sys::Node::ELEMENT_NODE {
            runs.push(String::new());
        }
        let Some(words) = node.node_value().filter(|_| node.node_type() == web_sys::Node::TEXT_NODE) else { continue };
        runs.last_mut()?.push_str(&words);
        if words.trim().is_empty() {
            continue;
        }
        let range = document().create_range().ok()?;
        range.select_node_contents(&node).ok()?;
        let (rects, first) = (range.get_client_rects()?, lines.len());
        lines.extend(
            (0..rects.length()).filter_map(|index| rects.get(index)).map(dom::to_rect).filter(|line| line.area() > 0.0),
        );
        is_broken |= lines[first..].windows(2).any(|pair| pair[1].y > pair[0].y + pair[0].h / 4.0);
    }
    if lines.is_empty() {
        return None;
    }
    runs.retain(|run| !run.trim().is_empty());
    let all = runs.join(" ");
    let scales = element.dyn_ref::<SvgGraphicsElement>().and_then(|text| text.get_screen_ctm()).as_ref().map(scales);
    Some(Text {
        scale: scales.map(|(_, high)| high),
        stretch: scales.map(|(wide, high)| wide / high),
        has_halo: scales.is_some() && Style::of(element).get("stroke") != "none",
        is_broken,
        runs: if runs.len() > 1 || all.len() > 200 { runs } else { vec![] },
        ..text(&all, lines)
    })
}

fn text(words: &str, lines: Vec<Rect>) -> Text {
    let letters = || words.split_whitespace().flat_map(|word| [" ", word]).skip(1).flat_map(str::chars);
    let length = letters().map(|letter| if letter >= '\u{2e80}' { 2 } else { 1 }).sum();
    Text { words: letters().take(200).collect(), length, lines, ..Text::default() }
}

/// The browser does not say where a field's text is, so the middle of the field stands for it.
fn in_field(field: &Element) -> Option<Text> {
    let Rect { x, y, w, h } = dom::rect(field);
    let lines = vec![Rect { x: x + w / 8.0, y: y + h / 4.0, w: w / 2.0, h: h / 2.0 }];
    let is_placeholder = dom::is(field, ":placeholder-shown");
    let words = if is_placeholder { field.get_attribute("placeholder")? } else { shown_value(field)? };
    Some(Text {
        colour: is_placeholder.then(|| Style::of_pseudo(field, "::placeholder").get("color")),
        needs: Some(width_of(&words, field).unwrap_or_default()),
        ..text(&words, lines)
    })
}

fn shown_value(field: &Element) -> Option<String> {
    let value = match field.query_selector("option:checked").ok()? {
        Some(option) => dom::property(&option, "label"),
        None => dom::property(field, "value"),
    };
    let shown =
        |value: String| if dom::is(field, "[type=password]") { "•".repeat(value.chars().count()) } else { value };
    value.as_string().filter(|value| !value.is_empty()).map(shown)
}

fn width_of(words: &str, field: &Element) -> Option<f64> {
    let context = OffscreenCanvas::new(1, 1).ok()?.get_context("2d").ok()??;
    let (context, style) = (context.unchecked_into::<OffscreenCanvasRenderingContext2d>(), Style::of(field));
    context.set_font(&["font-style", "font-weight", "font-size", "font-family"].map(|name| style.get(name)).join(" "));
    Some(context.measure_text(words).ok()?.width())
}

/// Only what is in the viewport can be hit.
pub fn find_covers(nodes: &mut [Node], elements: &[Element], viewport: Rect) {
    let numbers = numbered(elements);
    for (text, element) in
        nodes.iter_mut().zip(elements).filter_map(|(node, element)| Some((node.text.as_mut()?, element)))
    {
        let (x, y) = text.lines[0].centre();
        let hit = viewport
            .contains((x, y))
            .then(|| document().element_from_point((x - viewport.x) as f32, (y - viewport.y) as f32));
        let other = hit.flatten().filter(|hit| !hit.contains(Some(element)) && !element.contains(Some(hit)));
        text.beneath = other
            .and_then(|other| dom::lineage(&other).find_map(|node| numbers.get(&node).as_f64()))
            .map(|number| NodeId::new(number as usize));
    }
}

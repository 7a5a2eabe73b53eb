//! The labels of a chart on a canvas, as nodes like the `text` of an SVG.

use super::{Witness, looks::Looks, pseudo_boxes::content_box, words};
use crate::dom::{self, Style};
use protocol::{Generated, Look, Node, Rect, Text};
use serde::Deserialize;
use web_sys::Element;

/// `client/frame/chart-labels.ts` explains the fields.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Label {
    words: String,
    rect: Rect,
    font: String,
    scale: f64,
    degrees: f64,
    colour: Option<String>,
    opacity: f64,
    halo: Option<String>,
    ground: Option<String>,
    is_touched: Option<bool>,
}

/// The weight, the size and the families in a font as a canvas gives it, such as `italic bold 12px Inter, serif`.
fn parts_of(font: &str) -> (&str, &str, &str) {
    let (head, families) = font.split_once("px ").unwrap_or((font, ""));
    let (manner, size) = head.rsplit_once(' ').unwrap_or(("", head));
    let number = manner.split(' ').find(|word| word.parse::<u32>().is_ok());
    (number.unwrap_or(if manner.contains("bold") { "700" } else { "400" }), size, families)
}

fn look_of(label: &Label, canvas: &Look) -> Look {
    let (weight, size, families) = parts_of(&label.font);
    let colour = label.colour.as_deref().unwrap_or("none");
    let value_of = |property: &str| match property {
        "display" => "block".into(),
        "position" => "static".into(),
        "visibility" => canvas.visibility.clone(),
        "opacity" => label.opacity.to_string(),
        "overflow-x" | "overflow-y" => "visible".into(),
        "-webkit-text-fill-color" | "fill" => colour.into(),
        "background-color" => "rgba(0, 0, 0, 0)".into(),
        "border-width" | "border-radius" | "padding" | "margin" => "0px".into(),
        "mix-blend-mode" | "gap" | "line-height" | "letter-spacing" | "font-style" => "normal".into(),
        "width" | "height" | "clip" | "z-index" | "cursor" => "auto".into(),
        "font-family" => families.into(),
        "font-size" => format!("{size}px"),
        "font-weight" => weight.into(),
        "white-space" => "nowrap".into(),
        "rotate" => format!("{}deg", label.degrees as i32),
        _ => String::from("none"),
    };
    Look::read(value_of)
}

/// From the corner of the viewport. Nothing unless the canvas is a chart whose labels are all known.
pub fn of(witness: &Witness, canvas: &Element, owner: &Node, looks: &mut Looks) -> Option<Vec<Node>> {
    let labels: Vec<Label> = serde_wasm_bindgen::from_value(witness.labels_of(canvas)).ok()?;
    let area = content_box(owner.rect, &Style::of(canvas));
    let wide = area.w / dom::property(canvas, "width").as_f64()?;
    let high = area.h / dom::property(canvas, "height").as_f64()?;
    let node = |(nth, label): (u32, Label)| {
        let Rect { x, y, w, h } = label.rect;
        let rect = Rect { x: area.x + x * wide, y: area.y + y * high, w: w * wide, h: h * high };
        let key = format!("{} {} {:?} {} {}", owner.look, label.font, label.colour, label.opacity, label.degrees);
        let look = looks.number_of_made(&key, |all| look_of(&label, &all[owner.look]));
        let text = Text {
            scale: Some(label.scale * high),
            has_halo: label.halo.is_some(),
            is_touched: label.halo.is_none() && label.is_touched == Some(true),
            ground: label.halo.or(label.ground),
            ..words::text(&label.words, vec![rect])
        };
        let generated = Some(Generated::ChartLabel);
        Node { tag: "text".into(), nth, rect, look, text: Some(text), generated, ..Node::default() }
    };
    Some((1..).zip(labels).map(node).collect())
}

#[test]
fn a_font_is_taken_apart() {
    assert_eq!(parts_of("12px sans-serif"), ("400", "12", "sans-serif"));
    assert_eq!(parts_of("italic bold 10.5px \"DM Sans\", serif"), ("700", "10.5", "\"DM Sans\", serif"));
    assert_eq!(parts_of("600 9px Inter"), ("600", "9", "Inter"));
}

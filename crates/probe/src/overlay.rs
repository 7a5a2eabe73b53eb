//! Outlines and pins, drawn over the page in a shadow tree that its styles cannot reach.

use crate::{State, describe, distances, dom};
use gloo_utils::{document, document_element};
use protocol::{Pin, PinLook, Rect};
use std::cell::Cell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement, ShadowRootInit, ShadowRootMode};

/// On the mark of a pin that can be pressed: its id.
pub const PRESSED_PIN: &str = "data-atelier-pin";

/// With less room than this above a mark or at its left, in pixels, its label goes to another side.
const LABEL_ROOM: f64 = 24.0;

pub struct Overlay {
    host: Element,
    layer: HtmlElement,
    zoom: Cell<f64>,
}

impl Overlay {
    pub fn new() -> Result<Self, JsValue> {
        let host = document().create_element("atelier-overlay")?;
        let root = host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?;
        root.set_inner_html(concat!(
            "<style>",
            include_str!("overlay.css"),
            "</style><div class=layer popover=manual aria-hidden=true></div>"
        ));
        let layer = root.last_child().ok_or("the overlay has no layer")?.dyn_into()?;
        Ok(Self { host, layer, zoom: Cell::new(1.0) })
    }

    pub fn set_scale(&self, scale: f64) {
        self.zoom.set(1.0 / scale.clamp(0.1, 1.0));
    }

    fn show(&self, marks: &[(Rect, &str, String)]) -> Result<(), JsValue> {
        // Leaving and re-entering the top layer keeps it above a dialog that opened since.
        self.host.remove();
        if marks.is_empty() {
            return Ok(());
        }
        self.layer.set_text_content(None);
        self.layer.set_attribute("style", &format!("--zoom:{}", self.zoom.get()))?;
        for (position, (rect, class, label)) in marks.iter().enumerate() {
            let mark = document().create_element("div")?;
            let room = LABEL_ROOM * self.zoom.get();
            let (high, left) = (if rect.y < room { " high" } else { "" }, if rect.x < room { " left" } else { "" });
            mark.set_class_name(&format!("{class}{high}{left}"));
            mark.set_attribute("data-label", label)?;
            if class.starts_with("pin comment") {
                mark.set_attribute(PRESSED_PIN, label)?;
            }
            // The pins of one element stand in a row.
            let is_beside = |(other, class, _): &&(Rect, &str, String)| class.starts_with("pin") && other == rect;
            let (Rect { x, y, w, h }, earlier) = (rect, marks[..position].iter().filter(is_beside).count());
            let style = format!("left:{x}px;top:{y}px;width:{w}px;height:{h}px;--earlier:{earlier}");
            mark.set_attribute("style", &style)?;
            self.layer.append_child(&mark)?;
        }
        document_element().append_child(&self.host)?;
        self.layer.show_popover()
    }
}

fn class_of(pin: &Pin) -> &'static str {
    match pin.look {
        None => "pin",
        Some(PinLook::Open) => "pin comment",
        Some(PinLook::Resolved) => "pin comment resolved",
    }
}

impl State {
    pub(crate) fn draw(&self) {
        let (changed, pins, pointed) = (self.changed.borrow(), self.pins.borrow(), self.pointed.borrow());
        let size = |element| {
            let rect = dom::rect(element);
            format!("{}  {:.0} × {:.0}", describe::label(element), rect.w, rect.h)
        };
        let marks = changed.iter().map(|element| (element, "changed", String::new()));
        let marks = marks.chain(
            pins.iter().filter_map(|(pin, element)| Some((element.as_ref()?, class_of(pin), pin.id.to_string()))),
        );
        let highlighted = self.highlighted.borrow();
        let marks = marks.chain(highlighted.iter().map(|element| (element, "highlighted", String::new())));
        let marks = marks.chain(pointed.iter().map(|element| (element, "pointed", size(element))));
        let has_modal = !dom::select(":modal").is_empty();
        let is_covered = |element: &Element| has_modal && dom::closest(element, ":modal").is_none();
        let marks = marks.filter(|(element, ..)| dom::is_visible(element));
        let marks = marks.filter(|(element, class, _)| !(class.starts_with("pin comment") && is_covered(element)));
        let marks = marks.map(|(element, class, label)| (dom::rect(element), class, label));
        let lines = self.distances(pointed.as_ref()).unwrap_or_default();
        let lines = lines.into_iter().map(|line| (line, "distance", format!("{:.0}", line.w + line.h)));
        let _ = self.overlay.show(&marks.chain(lines).collect::<Vec<_>>());
    }

    /// From the selected element to the one that is pointed at. With only one of them, from that to its parent.
    fn distances(&self, pointed: Option<&Element>) -> Option<Vec<Rect>> {
        let selected = self.selected.get().and_then(|pin| self.pinned(pin));
        let from = selected.as_ref().or(pointed).filter(|_| self.measuring.get())?;
        let to = pointed.filter(|pointed| *pointed != from).cloned().or_else(|| from.parent_element())?;
        Some(distances::between(dom::rect(from), dom::rect(&to)))
    }
}

//! Small readings of the DOM that the rest of the probe shares.

use gloo_utils::{document, window};
use protocol::{Rect, SOURCE_ATTRIBUTE};
use std::iter::successors;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleDeclaration, DomRect, DomRectList, Element, Event};

pub fn select(selector: &str) -> Vec<Element> {
    let Ok(found) = document().query_selector_all(selector) else { return vec![] };
    (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect()
}

pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub fn children(element: &Element) -> impl Iterator<Item = Element> + use<> {
    successors(element.first_element_child(), Element::next_element_sibling)
}

/// From the element itself up to the root.
pub fn lineage(element: &Element) -> impl Iterator<Item = Element> + use<> {
    successors(Some(element.clone()), |element| element.parent_element())
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

pub fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

pub fn source_of(element: &Element) -> Option<u32> {
    element.get_attribute(SOURCE_ATTRIBUTE)?.parse().ok()
}

pub fn to_rect(rect: DomRect) -> Rect {
    Rect { x: rect.x(), y: rect.y(), w: rect.width(), h: rect.height() }
}

pub fn rect(element: &Element) -> Rect {
    to_rect(element.get_bounding_client_rect())
}

pub struct Style(Option<CssStyleDeclaration>);

impl Style {
    pub fn of(element: &Element) -> Self {
        Self(window().get_computed_style(element).ok().flatten())
    }

    pub fn of_pseudo(element: &Element, pseudo: &str) -> Self {
        Self(window().get_computed_style_with_pseudo_elt(element, pseudo).ok().flatten())
    }

    pub fn get(&self, name: &str) -> String {
        self.0.as_ref().and_then(|style| style.get_property_value(name).ok()).unwrap_or_default()
    }

    /// `names` are separated by spaces.
    pub fn pairs(&self, names: &str) -> Vec<(String, String)> {
        names.split_whitespace().map(|name| (name.to_owned(), self.get(name))).collect()
    }
}

pub fn is_visible(element: &Element) -> bool {
    let (rect, style) = (rect(element), Style::of(element));
    (rect.w > 0.0 || rect.h > 0.0) && style.get("visibility") == "visible" && style.get("opacity") != "0"
}

/// Its first `limit` characters of text, on one line.
pub fn short_text(element: &Element, limit: usize) -> String {
    // Cut before it crosses into wasm: a body's text can be megabytes.
    let text = js_sys::JsString::from(property(element, "textContent")).trim().slice(0, limit as u32 * 16);
    let text = text.as_string().unwrap_or_default();
    text.split_whitespace().flat_map(|word| [" ", word]).skip(1).flat_map(str::chars).take(limit).collect()
}

pub fn property(element: &Element, name: &str) -> JsValue {
    js_sys::Reflect::get(element, &name.into()).unwrap_or_default()
}

pub fn consume(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

/// Those that have an area.
pub fn rects_in(list: Option<DomRectList>) -> Vec<Rect> {
    let Some(list) = list else { return vec![] };
    (0..list.length()).filter_map(|index| list.get(index)).map(to_rect).filter(|rect| rect.area() > 0.0).collect()
}

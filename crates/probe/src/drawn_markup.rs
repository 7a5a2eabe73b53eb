//! The page as its scripts have made it, written as markup in which an element can be followed to another version.

use crate::{anchor, describe, dom};
use protocol::Anchor;
use serde_wasm_bindgen::{from_value, to_value};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};

/// Ids and links are left out, since a script often numbers them by position.
const ATTRIBUTES: [&str; 8] = ["class", "alt", "aria-label", "title", "placeholder", "name", "d", "data-lucide"];

thread_local! {
    /// In the order of their start tags in the last markup.
    static WRITTEN: RefCell<Vec<Element>> = const { RefCell::new(Vec::new()) };
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// The prefix makes every tag a plain one, so a parser nests them exactly as they are written.
fn write(element: &Element, markup: &mut String, written: &mut Vec<Element>) {
    written.push(element.clone());
    *markup += &format!("<x-{}", element.local_name());
    for name in ATTRIBUTES {
        if let Some(value) = element.get_attribute(name) {
            *markup += &format!(" {name}=\"{}\"", escaped(&value));
        }
    }
    markup.push('>');
    for child in std::iter::successors(element.first_child(), Node::next_sibling) {
        match child.dyn_ref::<Element>() {
            Some(inner) if dom::is(inner, "script, style, template, noscript") => {}
            Some(inner) => write(inner, markup, written),
            None if child.node_type() == Node::TEXT_NODE => {
                *markup += &escaped(&child.node_value().unwrap_or_default())
            }
            None => {}
        }
    }
    *markup += &format!("</x-{}>", element.local_name());
}

/// With the position in it of each anchor's element. The anchors were made on this same page.
#[wasm_bindgen(js_name = drawnMarkup)]
pub fn drawn_markup(anchors: JsValue) -> Result<JsValue, JsValue> {
    let (mut markup, mut written) = (String::new(), Vec::new());
    for body in dom::select("body") {
        write(&body, &mut markup, &mut written);
    }
    let position = |anchor: &Anchor| {
        let element = anchor::find_likely(anchor)?;
        written.iter().position(|other| *other == element)
    };
    let positions: Vec<_> = from_value::<Vec<Anchor>>(anchors)?.iter().map(position).collect();
    WRITTEN.set(written);
    Ok(to_value(&(markup, positions))?)
}

/// The element at a position in the last markup.
#[wasm_bindgen(js_name = drawnElement)]
pub fn drawn_element(position: usize) -> Result<JsValue, JsValue> {
    let element = WRITTEN.with_borrow(|written| written.get(position).cloned());
    Ok(to_value(&element.as_ref().map(describe::picked))?)
}

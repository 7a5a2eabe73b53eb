//! Finds the text that the user wants to edit. The typing happens in the studio, where a mockup
//! cannot forge it.

use crate::{
    State, describe,
    dom::{self, Style},
};
use gloo_events::EventListenerPhase::Capture;
use gloo_utils::document;
use protocol::{Report, TextAddress, TextTarget};
use std::{iter::successors, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, Node};

const TYPE_STYLES: &str =
    "color font-family font-size font-weight font-style line-height letter-spacing text-align white-space";

pub fn install(state: &Rc<State>) {
    state.listen("dblclick", Capture, |state, event| {
        let (Some(pointer), Some(element)) = (event.dyn_ref::<MouseEvent>(), dom::target(event)) else { return };
        if !state.editable.get() || dom::closest(&element, "input, textarea, select, [contenteditable]").is_some() {
            return;
        }
        let (x, y) = (f64::from(pointer.client_x()), f64::from(pointer.client_y()));
        let texts: Vec<_> = own_texts(&element).collect();
        // Of several runs, the smallest box wins: one that wraps can enclose its neighbours.
        let hits =
            texts.iter().filter_map(|text| Some((bounds(text)?, text))).filter(|(rect, _)| rect.contains((x, y)));
        if let Some(text) =
            hits.min_by_key(|(rect, _)| (rect.w * rect.h) as u64).map(|(_, text)| text).or(texts.first())
        {
            dom::consume(event);
            state.edit_text(&element, text);
        }
    });
}

fn own_texts(element: &Element) -> impl Iterator<Item = Node> + use<> {
    successors(element.first_child(), Node::next_sibling)
        .filter(|node| node.node_type() == Node::TEXT_NODE && !value(node).trim_ascii().is_empty())
}

fn value(node: &Node) -> String {
    node.node_value().unwrap_or_default()
}

fn bounds(text: &Node) -> Option<protocol::Rect> {
    let range = document().create_range().ok()?;
    range.select_node_contents(text).ok()?;
    Some(dom::to_rect(range.get_bounding_client_rect()))
}

/// Counts back to the last start tag that the source has.
fn address(element: &Element, text: &Node) -> Option<TextAddress> {
    dom::source_of(element)?;
    let walker = document().create_tree_walker(&document()).ok()?;
    walker.set_current_node(text);
    let mut occurrence = 0;
    loop {
        let node = walker.previous_node().ok()??;
        if let Some(after) = node.dyn_ref().and_then(dom::source_of) {
            return Some(TextAddress { after, text: value(text), occurrence });
        }
        let is_from_source = node.node_type() == Node::TEXT_NODE
            && node.parent_element().is_some_and(|parent| dom::source_of(&parent).is_some());
        occurrence += u32::from(is_from_source && value(&node).trim_ascii() == value(text).trim_ascii());
    }
}

impl State {
    pub(crate) fn edit_first_text(&self, element: &Element) {
        if let Some(text) = own_texts(element).next().filter(|_| self.editable.get()) {
            self.edit_text(element, &text);
        }
    }

    fn edit_text(&self, element: &Element, text: &Node) {
        let mut styles = Style::of(element).pairs(TYPE_STYLES);
        // Innermost first. The editor stacks them, to hide the old text behind the same colour.
        let backgrounds = dom::lineage(element).map(|node| Style::of(&node).get("background-color"));
        styles.extend(
            backgrounds
                .filter(|colour| colour != "rgba(0, 0, 0, 0)")
                .take(6)
                .map(|colour| ("background-color".to_owned(), colour)),
        );
        let rect = bounds(text).unwrap_or_else(|| dom::rect(element));
        let target = TextTarget {
            address: address(element, text),
            text: value(text),
            rect,
            styles,
            element: describe::picked(element),
        };
        self.report(Report::EditText { target: Box::new(target) });
    }
}

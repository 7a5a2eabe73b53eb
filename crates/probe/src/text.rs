//! Finds the text that the user wants to edit. The typing happens in the studio, where a mockup
//! cannot forge it.

use crate::{
    State, describe,
    dom::{self, Style},
    memory,
};
use gloo_events::EventListenerPhase::Capture;
use gloo_utils::document;
use protocol::{Anchor, Report, TextAddress, TextTarget};
use std::{iter::successors, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, Node};

const TYPE_STYLES: &str =
    "color font-family font-size font-weight font-style line-height letter-spacing text-align white-space";

/// The panel has a field for each. Any other is edited by a double click.
const MAX_RUNS: usize = 12;
/// `NodeFilter.SHOW_TEXT`
const SHOW_TEXT: u32 = 4;

const CONTROLS: &str = "a, button, summary, label, [onclick], [role=button], [role=tab], [role=menuitem]";

/// The text under a first click, and the page as it was before that click reached it.
pub struct FirstClick {
    target: TextTarget,
    element: Element,
    gestures: usize,
    open: Vec<Anchor>,
}

pub fn install(state: &Rc<State>) {
    state.listen("mousedown", Capture, |state, event| {
        let Some(pointer) = event.dyn_ref::<MouseEvent>().filter(|pointer| event.is_trusted() && pointer.button() == 0)
        else {
            return;
        };
        if pointer.detail() == 1 {
            state.first_click.replace(state.text_under(pointer));
        }
        state.is_double_click.set(pointer.detail() == 2 && state.first_click.borrow().is_some());
    });
    // The second click is ours, since the first may have put something else under the pointer.
    for kind in ["mousedown", "pointerup", "mouseup", "click", "dblclick"] {
        state.listen(kind, Capture, |state, event| {
            if !state.is_double_click.get() || !event.is_trusted() {
                return;
            }
            dom::consume(event);
            if event.type_() == "mouseup"
                && let Some(first) = state.first_click.take()
            {
                state.edit_after(first, dom::target(event));
            }
        });
    }
    // The picker cancels each press, so the browser sends no `mousedown` while it is on.
    state.listen("dblclick", Capture, |state, event| {
        if !state.picking.get() || !event.is_trusted() {
            return;
        }
        dom::consume(event);
        if let Some(first) = event.dyn_ref().and_then(|pointer| state.text_under(pointer)) {
            state.edit_after(first, None);
        }
    });
    state.listen("pointerdown", Capture, |state, _| state.is_double_click.set(false));
    state.listen("keydown", Capture, |state, _| {
        state.is_double_click.set(false);
        state.first_click.take();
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
    fn text_under(&self, pointer: &MouseEvent) -> Option<FirstClick> {
        let element = dom::target(pointer)?;
        if !self.editable.get() || dom::closest(&element, "input, textarea, select, [contenteditable]").is_some() {
            return None;
        }
        let point = (f64::from(pointer.client_x()), f64::from(pointer.client_y()));
        let texts: Vec<_> = own_texts(&element).collect();
        // Of several runs, the smallest box wins: one that wraps can enclose its neighbours.
        let hits = texts.iter().filter_map(|text| Some((bounds(text)?, text))).filter(|(rect, _)| rect.contains(point));
        let text = hits.min_by_key(|(rect, _)| (rect.w * rect.h) as u64).map(|(_, text)| text).or(texts.first())?;
        Some(FirstClick {
            target: target(&element, text),
            element,
            gestures: self.gestures.borrow().len(),
            open: memory::open_now(),
        })
    }

    fn edit_after(&self, first: FirstClick, now_under: Option<Element>) {
        let has_acted = dom::closest(&first.element, CONTROLS).is_some() || now_under.as_ref() != Some(&first.element);
        let reopens = has_acted && !self.picking.get();
        if reopens {
            self.forget_since(first.gestures);
            self.open_before_click.replace(Some(first.open));
        }
        self.report(Report::EditText { target: Box::new(first.target), reopens });
    }

    pub(crate) fn edit_first_text(&self, element: &Element) {
        if let Some(target) = first_text(element).filter(|_| self.editable.get()) {
            self.report(Report::EditText { target: Box::new(target), reopens: false });
        }
    }
}

/// The runs of a paragraph or a label, with those of the tags inside it. A box that only holds others has none.
pub(crate) fn runs(element: &Element) -> Vec<TextTarget> {
    let walker = document().create_tree_walker_with_what_to_show(element, SHOW_TEXT);
    let (Ok(walker), Some(_)) = (walker, own_texts(element).next()) else { return vec![] };
    let texts = std::iter::from_fn(|| walker.next_node().ok()?).filter(|text| !value(text).trim_ascii().is_empty());
    let held = texts.filter_map(|text| Some((text.parent_element()?, text)));
    let shown = held.filter(|(holder, _)| holder == element || dom::is_visible(holder));
    shown.take(MAX_RUNS).map(|(holder, text)| target(&holder, &text)).collect()
}

fn first_text(element: &Element) -> Option<TextTarget> {
    own_texts(element).next().map(|text| target(element, &text))
}

fn target(element: &Element, text: &Node) -> TextTarget {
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
    TextTarget { address: address(element, text), text: value(text), rect, styles, element: describe::picked(element) }
}

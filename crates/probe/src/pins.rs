//! Keeps each pin on its element.

use crate::{State, anchor, describe, dom, overlay::PRESSED_PIN};
use gloo_events::EventListenerPhase::{Bubble, Capture};
use protocol::{Pin, PinPlace, Report, SOURCE_ATTRIBUTE};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, ScrollBehavior, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn install(state: &Rc<State>) {
    for kind in ["scroll", "resize"] {
        state.listen(kind, Capture, |state, _| state.follow_pins());
    }
    // After these, a script may have moved, replaced or brought back an element.
    for kind in ["click", "input", "keyup", "transitionend", "animationend"] {
        state.listen(kind, Bubble, |state, _| {
            if !state.replaying.get()
                && state
                    .pins
                    .borrow()
                    .iter()
                    .any(|(_, element)| !element.as_ref().is_some_and(|element| element.is_connected()))
            {
                state.set_pins(state.pins.take().into_iter().map(|(pin, _)| pin).collect());
            }
            state.follow_pins();
        });
    }
}

/// Before the other listeners, so that a press on a comment's pin is no click on the page.
pub fn install_presses(state: &Rc<State>) {
    for kind in ["pointerdown", "mousedown", "pointerup", "mouseup", "click"] {
        state.listen(kind, Capture, |state, event| {
            let mark = event.composed_path().get(0).dyn_into::<Element>().ok();
            let Some(pin) = mark.and_then(|mark| mark.get_attribute(PRESSED_PIN)?.parse().ok()) else { return };
            dom::consume(event);
            if event.type_() == "pointerup" {
                state.report(Report::PinPressed { pin });
            }
        });
    }
}

fn element_of(pin: &Pin) -> Option<Element> {
    match pin.source {
        Some(source) => dom::select(&format!("[{SOURCE_ATTRIBUTE}='{source}']")).into_iter().next(),
        None => anchor::find(&pin.anchor),
    }
}

pub fn scroll_to(element: &Element, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_behavior(ScrollBehavior::Instant);
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

impl State {
    pub(crate) fn set_pins(&self, pins: Vec<Pin>) {
        let found: Vec<_> =
            pins.into_iter().map(|pin| (element_of(&pin), pin)).map(|(element, pin)| (pin, element)).collect();
        let places = found
            .iter()
            .map(|(pin, element)| PinPlace { id: pin.id, element: element.as_ref().map(describe::picked) })
            .collect();
        self.pins.replace(found);
        self.draw();
        self.report(Report::Pins { places });
    }

    pub(crate) fn pinned(&self, id: u32) -> Option<Element> {
        self.pins.borrow().iter().find(|(pin, _)| pin.id == id).and_then(|(_, element)| element.clone())
    }

    pub(crate) fn reveal_pin(&self, id: u32) {
        self.pinned(id).inspect(|element| scroll_to(element, ScrollLogicalPosition::Nearest));
    }

    pub(crate) fn follow_pins(&self) {
        self.draw();
        let rects: Vec<_> = self
            .pins
            .borrow()
            .iter()
            .filter_map(|(pin, element)| Some((pin.id, dom::rect(element.as_ref()?))))
            .collect();
        if !rects.is_empty() {
            self.report(Report::Moved { rects });
        }
    }
}

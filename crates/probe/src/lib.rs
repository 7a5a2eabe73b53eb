//! Runs inside a previewed mockup. It watches and reports; it can neither send nor save anything.

mod anchor;
mod changes;
mod describe;
mod dom;
mod likeness;
mod measure;
mod memory;
mod overlay;
mod picker;
mod pins;
mod text;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use protocol::{Command, Gesture, Pin, Report};
use serde_wasm_bindgen::{from_value, to_value};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

struct State {
    send: js_sys::Function,
    overlay: overlay::Overlay,
    picking: Cell<bool>,
    editable: Cell<bool>,
    replaying: Cell<bool>,
    pointed: RefCell<Option<Element>>,
    pins: RefCell<Vec<(Pin, Option<Element>)>>,
    changed: RefCell<Vec<Element>>,
    highlighted: RefCell<Vec<Element>>,
    gestures: RefCell<Vec<Gesture>>,
}

impl State {
    fn report(&self, report: Report) {
        if let Ok(message) = to_value(&report) {
            let _ = self.send.call1(&JsValue::NULL, &message);
        }
    }

    /// For the life of the page.
    fn listen(self: &Rc<Self>, kind: &'static str, phase: EventListenerPhase, handle: fn(&State, &Event)) {
        let state = self.clone();
        let options = EventListenerOptions { phase, passive: false };
        EventListener::new_with_options(&gloo_utils::window(), kind, options, move |event| handle(&state, event))
            .forget();
    }
}

#[wasm_bindgen]
pub struct Probe(Rc<State>);

#[wasm_bindgen]
impl Probe {
    /// Start it before the page is written, so that its listeners come before the page's own.
    #[wasm_bindgen(constructor)]
    pub fn new(send: js_sys::Function) -> Result<Probe, JsValue> {
        let state = Rc::new(State {
            send,
            overlay: overlay::Overlay::new()?,
            picking: Cell::new(false),
            editable: Cell::new(false),
            replaying: Cell::new(false),
            pointed: RefCell::default(),
            pins: RefCell::default(),
            changed: RefCell::default(),
            highlighted: RefCell::default(),
            gestures: RefCell::default(),
        });
        picker::install(&state);
        text::install(&state);
        memory::install(&state);
        pins::install(&state);
        Ok(Self(state))
    }

    pub fn command(&self, command: JsValue) -> Result<(), JsValue> {
        let state = &self.0;
        match from_value(command)? {
            Command::Mode { picking, editable, scale } => {
                state.editable.set(editable);
                state.overlay.set_scale(scale);
                state.set_picking(picking);
            }
            Command::Pins { pins } => state.set_pins(pins),
            Command::Reveal { pin } => state.reveal_pin(pin),
            Command::Highlight { selector } => state.highlight(&selector),
            Command::Remember => state.report(Report::Memory { memory: state.remember() }),
            Command::Recall { memory } => state.recall(memory),
            Command::Survey => state.report(Report::Survey { looks: changes::survey() }),
            Command::MarkChanges { before } => state.mark_changes(before),
        }
        Ok(())
    }
}

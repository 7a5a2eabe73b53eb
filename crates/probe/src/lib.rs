//! Runs inside a previewed mockup. It watches and reports; it can neither send nor save anything.

mod anchor;
mod changes;
mod describe;
mod distances;
mod dom;
mod drawn_markup;
mod likeness;
mod made_at;
mod measure;
mod memory;
mod overlay;
mod picker;
mod pins;
mod recall;
mod stress;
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
    /// The arrow keys go on from here.
    last_picked: RefCell<Option<Element>>,
    pins: RefCell<Vec<(Pin, Option<Element>)>>,
    changed: RefCell<Vec<Element>>,
    highlighted: RefCell<Vec<Element>>,
    gestures: RefCell<Vec<Gesture>>,
    /// What is left to do again after a reload.
    recall: RefCell<Option<recall::Recall>>,
    selected: Cell<Option<u32>>,
    /// Alt is held, so distances are drawn.
    measuring: Cell<bool>,
    first_click: RefCell<Option<text::FirstClick>>,
    is_double_click: Cell<bool>,
    /// What was open before a click that is being taken back.
    open_before_click: RefCell<Option<Vec<protocol::Anchor>>>,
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
            last_picked: RefCell::default(),
            pins: RefCell::default(),
            changed: RefCell::default(),
            highlighted: RefCell::default(),
            gestures: RefCell::default(),
            recall: RefCell::default(),
            selected: Cell::default(),
            measuring: Cell::default(),
            first_click: RefCell::default(),
            is_double_click: Cell::default(),
            open_before_click: RefCell::default(),
        });
        pins::install_presses(&state);
        text::install(&state);
        picker::install(&state);
        memory::install(&state);
        pins::install(&state);
        Ok(Self(state))
    }

    pub fn pinned(&self, pin: u32) -> Option<Element> {
        self.0.pinned(pin)
    }

    /// Moves the marks after the page has changed under them.
    pub fn follow(&self) {
        self.0.follow_pins();
    }

    /// An element's runs of text, for the panel.
    #[wasm_bindgen(js_name = textsOf)]
    pub fn texts_of(&self, element: &Element) -> Result<JsValue, JsValue> {
        Ok(to_value(&text::runs(element))?)
    }

    /// Whether a click may be the first of two that edit a text.
    #[wasm_bindgen(js_name = awaitsSecondClick)]
    pub fn awaits_second_click(&self) -> bool {
        self.0.first_click.borrow().is_some()
    }

    #[wasm_bindgen(js_name = isDoubleClick)]
    pub fn is_double_click(&self) -> bool {
        self.0.is_double_click.get()
    }

    /// Takes the next step of what [`Command::Recall`] started.
    #[wasm_bindgen(js_name = continueRecall)]
    pub fn continue_recall(&self, activity: recall::Activity) -> recall::Progress {
        self.0.continue_recall(activity)
    }

    pub fn command(&self, command: JsValue) -> Result<(), JsValue> {
        let state = &self.0;
        match from_value(command)? {
            Command::Mode { picking, editable, scale, selected } => {
                state.selected.set(selected);
                state.editable.set(editable);
                state.overlay.set_scale(scale);
                state.set_picking(picking);
            }
            Command::Pins { pins } => state.set_pins(pins),
            Command::Walk { pin, child } => state.walk(pin, child),
            Command::Pick { source } => state.pick_first(&format!("[{}='{source}']", protocol::SOURCE_ATTRIBUTE)),
            Command::Reveal { pin } => state.reveal_pin(pin),
            Command::Highlight { selector } => state.highlight(&selector),
            Command::Remember => state.report(Report::Memory { memory: state.remember() }),
            Command::Recall { memory } => state.start_recall(memory),
            Command::Survey => state.report(Report::Survey { looks: changes::survey() }),
            Command::MarkChanged { selector } => state.mark_changed(&selector),
            Command::MarkChanges { before } => state.mark_changes(before),
        }
        Ok(())
    }
}

//! Notes what the user does to a page, so that `recall` can do it again after a reload.

use crate::{State, anchor, dom};
use gloo_events::EventListenerPhase::Capture;
use gloo_utils::document_element;
use protocol::{Gesture, Memory, Scroll};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

const MAX_GESTURES: usize = 200;
pub(crate) const OPEN: &str = "dialog[open], details[open], :popover-open";

pub fn install(state: &Rc<State>) {
    state.listen("click", Capture, |state, event| {
        // A label passes its click on to its control, and that one is recorded.
        let target =
            dom::target(event).filter(|target| dom::is(target, "input") || dom::closest(target, "label").is_none());
        state.record(event, target, |on| Gesture::Click { on });
    });
    state.listen("input", Capture, |state, event| {
        let field = dom::target(event)
            .filter(|field| dom::is(field, "textarea, select, input:not([type=checkbox], [type=radio], [type=file])"));
        let value = field.as_ref().and_then(|field| dom::property(field, "value").as_string()).unwrap_or_default();
        state.record(event, field, |on| Gesture::Type { on, value });
    });
    state.listen("keydown", Capture, |state, event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape") {
            state.record(event, dom::target(event), |on| Gesture::Escape { on });
        }
    });
}

impl State {
    fn record(&self, event: &Event, target: Option<Element>, gesture: impl FnOnce(protocol::Anchor) -> Gesture) {
        let Some(target) = target.filter(|_| event.is_trusted() && !self.replaying.get()) else { return };
        let gesture = gesture(anchor::describe(&target));
        let mut gestures = self.gestures.borrow_mut();
        if matches!((gestures.last(), &gesture), (Some(Gesture::Type { on: last, .. }), Gesture::Type { on, .. }) if last.path == on.path)
        {
            gestures.pop();
        }
        if gestures.len() == MAX_GESTURES {
            gestures.remove(0);
        }
        gestures.push(gesture);
    }

    /// Forgets all gestures but the first few.
    pub(crate) fn forget_since(&self, count: usize) {
        self.gestures.borrow_mut().truncate(count);
    }

    pub(crate) fn remember(&self) -> Memory {
        let scrolled = |element: Element| {
            let offset = |name| dom::property(&element, name).as_f64().unwrap_or_default();
            let (x, y) = (offset("scrollLeft"), offset("scrollTop"));
            (x != 0.0 || y != 0.0).then(|| Scroll {
                of: (element != page_scroller()).then(|| anchor::describe(&element)),
                x,
                y,
            })
        };
        let open = self.open_before_click.take().unwrap_or_else(open_now);
        Memory {
            is_exact: false,
            gestures: self.gestures.borrow().clone(),
            open,
            scrolls: dom::select("*").into_iter().filter_map(scrolled).collect(),
        }
    }
}

pub(crate) fn open_now() -> Vec<protocol::Anchor> {
    dom::select(OPEN).iter().map(anchor::describe).collect()
}

pub(crate) fn page_scroller() -> Element {
    gloo_utils::document().scrolling_element().unwrap_or_else(document_element)
}

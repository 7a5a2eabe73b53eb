//! Carries what the user opened across a reload.
//!
//! Their clicks and typing are done again, rather than copying classes over, so that the page's
//! own scripts agree with what is on screen and a drawer can still be closed.

use crate::{State, anchor, dom};
use gloo_events::EventListenerPhase::Capture;
use gloo_utils::document_element;
use protocol::{Gesture, Memory, Scroll};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Element, Event, EventInit, HtmlDialogElement, HtmlElement, KeyboardEvent, KeyboardEventInit, MouseEvent,
    MouseEventInit, ScrollBehavior, ScrollToOptions,
};

const MAX_GESTURES: usize = 200;
const OPEN: &str = "dialog[open], details[open], :popover-open";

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
            gestures: self.gestures.borrow().clone(),
            open,
            scrolls: dom::select("*").into_iter().filter_map(scrolled).collect(),
        }
    }

    pub(crate) fn recall(&self, memory: Memory) {
        self.replaying.set(true);
        let open_at_first = dom::select(OPEN);
        memory.gestures.iter().for_each(|gesture| drop(replay(gesture)));
        if !memory.gestures.is_empty() {
            // The browser's own ways of closing, such as a click outside, cannot be replayed.
            let wanted: Vec<_> = memory.open.iter().filter_map(anchor::find_likely).collect();
            dom::select(OPEN)
                .iter()
                .filter(|open| !wanted.contains(open) && !open_at_first.contains(open))
                .for_each(|open| set_open(open, false));
            wanted.iter().filter(|element| !dom::is(element, OPEN)).for_each(|element| set_open(element, true));
        }
        for Scroll { of, x, y } in &memory.scrolls {
            let options = ScrollToOptions::new();
            options.set_left(*x);
            options.set_top(*y);
            options.set_behavior(ScrollBehavior::Instant);
            of.as_ref()
                .map_or(Some(page_scroller()), anchor::find_likely)
                .inspect(|element| element.scroll_to_with_scroll_to_options(&options));
        }
        self.gestures.replace(memory.gestures);
        self.replaying.set(false);
    }
}

pub(crate) fn open_now() -> Vec<protocol::Anchor> {
    dom::select(OPEN).iter().map(anchor::describe).collect()
}

fn page_scroller() -> Element {
    gloo_utils::document().scrolling_element().unwrap_or_else(document_element)
}

fn replay(gesture: &Gesture) -> Result<(), JsValue> {
    let (Gesture::Click { on } | Gesture::Type { on, .. } | Gesture::Escape { on }) = gesture;
    let Some(element) = anchor::find_likely(on) else { return Ok(()) };
    match gesture {
        Gesture::Click { .. } => {
            let (init, rect) = (MouseEventInit::new(), dom::rect(&element));
            init.set_bubbles(true);
            init.set_cancelable(true);
            init.set_client_x((rect.x + rect.w / 2.0) as i32);
            init.set_client_y((rect.y + rect.h / 2.0) as i32);
            for kind in ["pointerdown", "mousedown", "pointerup", "mouseup", "click"] {
                element.dispatch_event(&MouseEvent::new_with_mouse_event_init_dict(kind, &init)?.into())?;
            }
        }
        Gesture::Type { value, .. } => {
            js_sys::Reflect::set(&element, &"value".into(), &value.into())?;
            let init = EventInit::new();
            init.set_bubbles(true);
            for kind in ["input", "change"] {
                element.dispatch_event(&Event::new_with_event_init_dict(kind, &init)?)?;
            }
        }
        Gesture::Escape { .. } => {
            let init = KeyboardEventInit::new();
            init.set_bubbles(true);
            init.set_key("Escape");
            element.dispatch_event(&KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init)?.into())?;
            dom::select("dialog:modal").last().inspect(|dialog| set_open(dialog, false));
        }
    }
    Ok(())
}

fn set_open(element: &Element, open: bool) {
    let _ = match (element.dyn_ref::<HtmlDialogElement>(), element.dyn_ref::<HtmlElement>()) {
        (_, Some(popover)) if element.has_attribute("popover") => popover.toggle_popover_with_force(open).map(drop),
        (Some(dialog), _) if open => dialog.show_modal(),
        (Some(dialog), _) => return dialog.close(),
        _ => element.toggle_attribute_with_force("open", open).map(drop),
    };
}

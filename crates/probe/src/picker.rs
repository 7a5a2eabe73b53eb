//! Chooses an element by pointer or keyboard. While it is on, the page gets no input.

use crate::{
    State, describe,
    dom::{self, Style},
};
use gloo_events::EventListenerPhase::Capture;
use protocol::Report;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

pub fn install(state: &Rc<State>) {
    state.listen("pointermove", Capture, |state, event| {
        if state.picking.get() {
            state.measure_if(event.dyn_ref::<MouseEvent>().is_some_and(MouseEvent::alt_key));
            state.point_at(under_pointer(event));
        }
    });
    state.listen("keydown", Capture, |state, event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|key| key.ctrl_key() || key.meta_key()) else { return };
        let is_typing = dom::target(event).is_some_and(|target| dom::is(&target, ":read-write"));
        if key.key().eq_ignore_ascii_case("z") && state.editable.get() && event.is_trusted() && !is_typing {
            dom::consume(event);
            state.report(Report::Undo { redo: key.shift_key() });
        }
    });
    for kind in ["keydown", "keyup"] {
        state.listen(kind, Capture, |state, event| {
            state.measure_if(
                state.picking.get() && event.dyn_ref::<KeyboardEvent>().is_some_and(KeyboardEvent::alt_key),
            );
        });
    }
    state.listen("pointerout", Capture, |state, event| {
        if state.picking.get() && event.dyn_ref::<MouseEvent>().is_some_and(|event| event.related_target().is_none()) {
            state.point_at(None);
        }
    });
    // A disabled control gets no click, but it does get this.
    state.listen("pointerup", Capture, |state, event| {
        if state.picking.get() && event.dyn_ref::<MouseEvent>().is_some_and(|event| event.button() == 0) {
            dom::consume(event);
            under_pointer(event).inspect(|element| state.pick(element));
        }
    });
    for kind in ["pointerdown", "mousedown", "mouseup", "click", "auxclick", "keyup"] {
        state.listen(kind, Capture, |state, event| {
            if state.picking.get() && event.is_trusted() {
                dom::consume(event);
            }
        });
    }
    // Their default is left alone, so that a finger can still scroll.
    for kind in ["touchstart", "touchend"] {
        state.listen(kind, Capture, |state, event| {
            if state.picking.get() {
                event.stop_immediate_propagation();
            }
        });
    }
    state.listen("keydown", Capture, |state, event| {
        if let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|_| state.picking.get() && event.is_trusted()) {
            state.on_key(key);
        }
    });
}

fn under_pointer(event: &Event) -> Option<Element> {
    let pointer = event.dyn_ref::<MouseEvent>()?;
    let (x, y) = (f64::from(pointer.client_x()), f64::from(pointer.client_y()));
    let mut element = dom::target(event)?;
    // The browser skips what has `pointer-events: none`. Such a layer over everything is skipped here too.
    let is_skipped = |child: &Element| {
        let is_content = !dom::short_text(child, 1).is_empty() || dom::is(child, "img,svg,video,canvas,input");
        dom::rect(child).contains((x, y))
            && Style::of(child).get("pointer-events") == "none"
            && is_content
            && dom::is_visible(child)
    };
    while let Some(child) = dom::children(&element).filter(is_skipped).last() {
        element = child;
    }
    // A stroke of an icon is never what is meant; a bar of a chart may be.
    let icon = dom::closest(&element, "svg").filter(|svg| dom::rect(svg).w <= 64.0);
    Some(icon.unwrap_or(element))
}

/// What the keyboard moves through: a modal dialog's content while one is open.
fn reachable() -> Vec<Element> {
    let scope = if dom::select(":modal").is_empty() { "body" } else { ":modal, :modal" };
    dom::select(&format!("{scope} :not(svg *)")).into_iter().filter(dom::is_visible).collect()
}

impl State {
    pub(crate) fn set_picking(&self, picking: bool) {
        self.picking.set(picking);
        if !picking {
            self.pointed.take();
        }
        self.draw();
    }

    fn point_at(&self, element: Option<Element>) {
        if *self.pointed.borrow() != element {
            self.pointed.replace(element);
            self.draw();
        }
    }

    fn measure_if(&self, is_held: bool) {
        if self.measuring.replace(is_held) != is_held {
            self.draw();
        }
    }

    pub(crate) fn walk(&self, pin: u32, child: Option<u32>) {
        let next = self.pinned(pin).and_then(|element| match child {
            Some(position) => dom::children(&element).nth(position as usize),
            None => element.parent_element().filter(|parent| parent.local_name() != "html"),
        });
        next.inspect(|element| self.pick(element));
    }

    pub(crate) fn pick_first(&self, selector: &str) {
        dom::select(selector).first().inspect(|element| self.pick(element));
    }

    fn pick(&self, element: &Element) {
        let pin = self.pins.borrow().iter().find(|(_, pinned)| pinned.as_ref() == Some(element)).map(|(pin, _)| pin.id);
        self.point_at(None);
        self.last_picked.replace(Some(element.clone()));
        self.report(Report::Picked { element: Box::new(describe::picked(element)), pin });
    }

    fn on_key(&self, event: &KeyboardEvent) {
        let current = self.pointed.borrow().clone();
        let along = |step: isize| {
            let (all, start) = (reachable(), current.clone().or_else(|| self.last_picked.borrow().clone()));
            match all.iter().position(|element| Some(element) == start.as_ref()) {
                Some(position) => all.get(position.checked_add_signed(step)?).cloned(),
                None => all.into_iter().find(|element| dom::rect(element).y >= 0.0),
            }
        };
        let next = match (event.key().as_str(), &current) {
            ("ArrowDown", _) | ("ArrowLeft" | "ArrowRight", None) => along(1),
            ("ArrowUp", _) => along(-1),
            ("ArrowLeft", Some(element)) => element.parent_element().filter(|parent| parent.local_name() != "html"),
            ("ArrowRight", Some(element)) => dom::children(element).find(dom::is_visible),
            ("Enter" | " ", Some(element)) => {
                self.pick(element);
                None
            }
            ("F2", Some(element)) => {
                self.edit_first_text(element);
                None
            }
            ("Escape", _) => {
                self.report(Report::PickingEnded);
                None
            }
            // Tab and the browser's own shortcuts still work.
            _ => return event.stop_immediate_propagation(),
        };
        dom::consume(event);
        if let Some(element) = next {
            crate::pins::scroll_to(&element, web_sys::ScrollLogicalPosition::Nearest);
            self.report(Report::Pointed {
                label: format!("{} {}", describe::label(&element), dom::short_text(&element, 60)),
            });
            self.point_at(Some(element));
        }
    }
}

//! Brings a reloaded page back to where the user had it.
//!
//! Their clicks and typing are done again, rather than copying classes over, so that the page's
//! own scripts agree with what is on screen and a drawer can still be closed. A page may draw late,
//! as one that first shows "Loading…" does, so each step waits for its element while the page is busy.

use crate::{
    State, anchor, dom,
    memory::{OPEN, page_scroller},
};
use protocol::{Anchor, Gesture, Memory, Scroll};
use std::collections::VecDeque;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, EventInit, FocusOptions, HtmlDialogElement, HtmlElement, KeyboardEvent, KeyboardEventInit,
    MouseEvent, MouseEventInit, ScrollBehavior, ScrollToOptions,
};

/// A scroll position is rounded to the screen's pixels.
const SCROLL_TOLERANCE: f64 = 1.0;

/// Whether the page may still draw what is missing.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Busy,
    Quiet,
    /// It is still busy, and has been waited for long enough.
    Overdue,
}

#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    /// A gesture was done again, and the page has to answer it before the next.
    Replayed,
    Waiting,
    Done,
}

pub(crate) struct Recall {
    gestures: VecDeque<Gesture>,
    /// What has to be open in the end. Without gestures, the page alone decides that.
    open: Option<Vec<Anchor>>,
    /// What the page had opened by itself before the first gesture.
    open_at_first: Option<Vec<Element>>,
    scrolls: Vec<Scroll>,
    is_exact: bool,
}

impl State {
    pub(crate) fn start_recall(&self, Memory { gestures, open, scrolls, is_exact }: Memory) {
        let open = if gestures.is_empty() { None } else { Some(open) };
        self.recall.replace(Some(Recall { gestures: gestures.into(), open, open_at_first: None, scrolls, is_exact }));
    }

    pub(crate) fn continue_recall(&self, activity: Activity) -> Progress {
        let Some(mut recall) = self.recall.take() else { return Progress::Done };
        self.replaying.set(true);
        let mut progress = self.replay_next(&mut recall, activity);
        if progress == Progress::Done && !(recall.reopen(activity) && recall.scroll_back(activity)) {
            progress = Progress::Waiting;
        }
        self.replaying.set(false);
        if progress != Progress::Done {
            self.recall.replace(Some(recall));
        }
        progress
    }

    fn replay_next(&self, recall: &mut Recall, activity: Activity) -> Progress {
        while let Some(mut gesture) = recall.gestures.pop_front() {
            let (Gesture::Click { on } | Gesture::Type { on, .. } | Gesture::Escape { on }) = &mut gesture;
            let element = match activity {
                _ if recall.is_exact => anchor::find_exact(on).filter(is_usable),
                Activity::Busy => anchor::find_certain(on).filter(is_usable),
                Activity::Quiet | Activity::Overdue => anchor::find_likely(on),
            };
            if let Some(element) = element {
                if activity != Activity::Busy {
                    // An edit has changed it, and the next reload should not wait for the old one again.
                    *on = anchor::describe(&element);
                }
                recall.open_at_first.get_or_insert_with(|| dom::select(OPEN));
                let _ = replay(&gesture, &element);
                self.gestures.borrow_mut().push(gesture);
                return Progress::Replayed;
            }
            match activity {
                Activity::Busy => {
                    recall.gestures.push_front(gesture);
                    return Progress::Waiting;
                }
                // The next edit may bring its element back.
                Activity::Quiet => self.gestures.borrow_mut().push(gesture),
                // Kept, it would hold up every later reload.
                Activity::Overdue => {}
            }
        }
        Progress::Done
    }
}

impl Recall {
    /// The browser's own ways of closing, such as a click outside, cannot be replayed. False while it waits.
    fn reopen(&mut self, activity: Activity) -> bool {
        let Some(open) = &self.open else { return true };
        let wanted: Vec<_> = open.iter().filter_map(anchor::find_likely).collect();
        if activity == Activity::Busy && wanted.len() < open.len() {
            return false;
        }
        let open_at_first = self.open_at_first.take().unwrap_or_else(|| dom::select(OPEN));
        dom::select(OPEN)
            .iter()
            .filter(|open| !wanted.contains(open) && !open_at_first.contains(open))
            .for_each(|open| set_open(open, false));
        wanted.iter().filter(|element| !dom::is(element, OPEN)).for_each(|element| set_open(element, true));
        self.open = None;
        true
    }

    /// False while it waits for the content that makes a position reachable.
    fn scroll_back(&self, activity: Activity) -> bool {
        let short = self.scrolls.iter().filter(|scroll| !scroll_to(scroll)).count();
        short == 0 || activity != Activity::Busy
    }
}

fn is_usable(element: &Element) -> bool {
    // A hidden checkbox is clicked through its label.
    let is_drawn = element.get_client_rects().length() > 0 || dom::is(element, "[type=checkbox], [type=radio]");
    is_drawn && !dom::is(element, ":disabled")
}

/// Says whether it got there.
fn scroll_to(Scroll { of, x, y }: &Scroll) -> bool {
    let Some(element) = of.as_ref().map_or(Some(page_scroller()), anchor::find_likely) else { return false };
    let options = ScrollToOptions::new();
    options.set_left(*x);
    options.set_top(*y);
    options.set_behavior(ScrollBehavior::Instant);
    element.scroll_to_with_scroll_to_options(&options);
    let is_at = |name, wanted: f64| {
        dom::property(&element, name).as_f64().is_some_and(|offset| (offset - wanted).abs() <= SCROLL_TOLERANCE)
    };
    is_at("scrollLeft", *x) && is_at("scrollTop", *y)
}

fn replay(gesture: &Gesture, element: &Element) -> Result<(), JsValue> {
    // The frame holds this back until it has the keyboard. One who was typing in the page then goes on in the same field.
    if let Some(field) = element.dyn_ref::<HtmlElement>().filter(|field| dom::is(field, ":read-write")) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        field.focus_with_options(&options)?;
    }
    match gesture {
        Gesture::Click { .. } => {
            let (init, rect) = (MouseEventInit::new(), dom::rect(element));
            init.set_bubbles(true);
            init.set_cancelable(true);
            init.set_client_x((rect.x + rect.w / 2.0) as i32);
            init.set_client_y((rect.y + rect.h / 2.0) as i32);
            for kind in ["pointerdown", "mousedown", "pointerup", "mouseup", "click"] {
                element.dispatch_event(&MouseEvent::new_with_mouse_event_init_dict(kind, &init)?.into())?;
            }
        }
        Gesture::Type { value, .. } => {
            // React puts a setter on the element itself, and ignores the event for a value that went through it.
            let prototype = js_sys::Object::get_prototype_of(element);
            js_sys::Reflect::set_with_receiver(&prototype, &"value".into(), &value.into(), element)?;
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

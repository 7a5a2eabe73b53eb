//! The frame may not navigate, so links and forms are passed to the shell.

use crate::{State, dom};
use gloo_events::EventListenerPhase::Bubble;
use protocol::Report;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

pub fn install(state: &Rc<State>) {
    state.listen("click", Bubble, |state, event| {
        let link = dom::target(event).and_then(|target| dom::closest(&target, "a[href], area[href]"));
        let href = link.and_then(|link| link.get_attribute("href")).map(|href| href.trim().to_owned());
        if let Some(href) =
            href.filter(|href| !href.starts_with('#') && !href.to_ascii_lowercase().starts_with("javascript:"))
        {
            state.leave_for(event, href);
        }
    });
    state.listen("submit", Bubble, |state, event| {
        let submitter =
            js_sys::Reflect::get(event, &"submitter".into()).ok().and_then(|button| button.dyn_into::<Element>().ok());
        let setting = |name: &str| {
            let overriding = submitter.as_ref().and_then(|button| button.get_attribute(&format!("form{name}")));
            overriding.or_else(|| dom::target(event)?.get_attribute(name)).unwrap_or_default()
        };
        if !setting("method").eq_ignore_ascii_case("dialog") {
            state.leave_for(event, setting("action"));
        }
    });
}

impl State {
    fn leave_for(&self, event: &Event, href: String) {
        if !event.default_prevented() && !self.replaying.get() {
            self.report(Report::Navigate { href });
        }
        event.prevent_default();
    }
}

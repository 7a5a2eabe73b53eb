//! The headless browser and the harness's models, as ports of one call.

use super::{
    from_js,
    outside::{Outside, answer},
};
use js_sys::{Promise, Uint8Array};
use ports::{
    AgentPreset, Answer, Browser, DesignAgentRun, KeyState, Model, PageCopy, Pending, Service, Settled, Shot,
    SiteVisit, Tab, VisionSupport, Visit, error,
};
use protocol::{DomEdit, Measured, NodeId, Rect, RuleQuery};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    type HostTab;

    #[wasm_bindgen(method, js_name = openTab)]
    fn open_tab(this: &Outside, visit: &str) -> Promise;
    #[wasm_bindgen(method, js_name = checkBrowser)]
    fn check_browser(this: &Outside, executable: &str) -> Promise;
    #[wasm_bindgen(method, js_name = openSignInWindow)]
    fn open_sign_in_window(this: &Outside, window: &str) -> Promise;
    /// The input and the answer are JSON.
    #[wasm_bindgen(method)]
    fn run(this: &HostTab, step: &str, input: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn screenshot(this: &HostTab, shot: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn print(this: &HostTab, area: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn close(this: &HostTab);
}

struct OpenTab(HostTab);

impl Drop for OpenTab {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Browser for Outside {
    fn check(&self, executable: &str) -> Pending<'_, ()> {
        answer(self.check_browser(executable))
    }

    fn sign_in(&self, window: &ports::SignInWindow) -> Pending<'_, ()> {
        answer(self.open_sign_in_window(&json!(window).to_string()))
    }

    fn open(&self, visit: &Visit) -> Pending<'_, Box<dyn Tab + '_>> {
        self.tab(visit)
    }

    fn open_site(&self, visit: &SiteVisit) -> Pending<'_, Box<dyn Tab + '_>> {
        self.tab(visit)
    }
}

impl Outside {
    fn tab(&self, visit: &impl serde::Serialize) -> Pending<'_, Box<dyn Tab + '_>> {
        let opened = JsFuture::from(self.open_tab(&serde_json::to_string(visit).expect("a visit serialises")));
        Box::pin(async move { Ok(Box::new(OpenTab(opened.await.map_err(from_js)?.unchecked_into())) as Box<dyn Tab>) })
    }
}

impl OpenTab {
    fn step<T: DeserializeOwned>(&self, name: &str, input: Value) -> Pending<'_, T> {
        let answer = JsFuture::from(self.0.run(name, &input.to_string()));
        Box::pin(async move {
            serde_json::from_str(&answer.await.map_err(from_js)?.as_string().unwrap_or_default())
                .map_err(|_| error!(Damaged, "scene-page-scripts-interfered-measuring"))
        })
    }
}

impl Tab for OpenTab {
    fn go(&self, url: &str) -> Pending<'_, ports::Answered> {
        self.step("go", json!(url))
    }

    fn take(&self, step: &protocol::Step) -> Pending<'_, ()> {
        self.step("take", json!(step))
    }

    fn sheets(&self) -> Pending<'_, Vec<(String, String)>> {
        self.step("sheets", Value::Null)
    }

    fn sign_in_state(&self) -> Pending<'_, Value> {
        self.step("signInState", Value::Null)
    }

    fn settle(&self) -> Pending<'_, Settled> {
        self.step("settle", Value::Null)
    }

    fn region(&self, selector: &str) -> Pending<'_, Option<Rect>> {
        self.step("region", json!(selector))
    }

    fn scroll_to(&self, selector: &str) -> Pending<'_, Option<Rect>> {
        self.step("scrollTo", json!(selector))
    }

    fn queries(&self) -> Pending<'_, ports::Queries> {
        self.step("queries", Value::Null)
    }

    fn resize(&self, viewport: protocol::Viewport) -> Pending<'_, Vec<f64>> {
        self.step("resize", json!(viewport))
    }

    fn stress(&self, stress: protocol::Stress) -> Pending<'_, usize> {
        self.step("stress", json!(stress))
    }

    fn measure(&self) -> Pending<'_, Measured> {
        self.step("measure", Value::Null)
    }

    fn measure_elements(&self) -> Pending<'_, Measured> {
        self.step("measureElements", Value::Null)
    }

    fn force(&self, interaction: Option<protocol::Interaction>) -> Pending<'_, bool> {
        self.step("force", json!(interaction))
    }

    fn matches(&self, rules: &[RuleQuery]) -> Pending<'_, Vec<Vec<NodeId>>> {
        self.step("matches", json!(rules))
    }

    fn patch(&self, patch: Option<&protocol::PagePatch>) -> Pending<'_, String> {
        self.step("patch", json!(patch))
    }

    fn inspect(&self, selector: &str, rules: &[RuleQuery]) -> Pending<'_, (usize, Option<protocol::Matched>)> {
        self.step("inspect", json!([selector, rules]))
    }

    fn try_edit(&self, trial: &protocol::Trial) -> Pending<'_, protocol::Tried> {
        self.step("tryEdit", json!(trial))
    }

    fn unroll(&self) -> Pending<'_, Settled> {
        self.step("unroll", Value::Null)
    }

    fn unmarked(&self, nodes: &[NodeId]) -> Pending<'_, Vec<NodeId>> {
        self.step("unmarked", json!(nodes))
    }

    fn edit(&self, edits: &[DomEdit]) -> Pending<'_, ()> {
        self.step("edit", json!(edits))
    }

    fn drawn_markup(&self, anchors: &[protocol::Anchor]) -> Pending<'_, (String, Vec<Option<usize>>)> {
        self.step("drawnMarkup", json!(anchors))
    }

    fn drawn_element(&self, position: usize) -> Pending<'_, Option<protocol::Picked>> {
        self.step("drawnElement", json!(position))
    }

    fn survey(&self) -> Pending<'_, Vec<u32>> {
        self.step("survey", Value::Null)
    }

    fn changed_since(&self, survey: &[u32]) -> Pending<'_, Vec<String>> {
        self.step("changedSince", json!(survey))
    }

    fn opener(&self) -> Pending<'_, Option<String>> {
        self.step("opener", Value::Null)
    }

    fn press(&self, words: &str) -> Pending<'_, bool> {
        self.step("press", json!(words))
    }

    fn copy(&self, name: &str, styles: &Value) -> Pending<'_, PageCopy> {
        self.step("copy", json!({ "name": name, "styles": styles }))
    }

    fn font_faces(&self) -> Pending<'_, String> {
        self.step("fontFaces", Value::Null)
    }

    fn fetch(&self, urls: &[String]) -> Pending<'_, Vec<Option<String>>> {
        self.step("fetch", json!(urls))
    }

    fn screenshot(&self, shot: Shot) -> Pending<'_, Vec<u8>> {
        bytes(self.0.screenshot(&json!(shot).to_string()))
    }

    fn link_places(&self) -> Pending<'_, ports::LinkPlaces> {
        self.step("linkPlaces", Value::Null)
    }

    fn print(&self, area: Rect) -> Pending<'_, Vec<u8>> {
        bytes(self.0.print(&json!(area).to_string()))
    }
}

fn bytes<'a>(promise: Promise) -> Pending<'a, Vec<u8>> {
    let answer = JsFuture::from(promise);
    Box::pin(async move { Ok(Uint8Array::from(answer.await.map_err(from_js)?).to_vec()) })
}

impl Model for Outside {
    fn vision_support(&self) -> Pending<'_, VisionSupport> {
        self.ask_host(Service::VisionSupport)
    }

    fn tallest_image(&self, width: u32, limit: u32) -> Pending<'_, u32> {
        self.ask_host(Service::TallestImage { width, limit })
    }

    fn attach(&self, data_url: &str) -> Pending<'_, Value> {
        self.ask_host(Service::Attach(data_url))
    }

    fn ask(&self, prompt: &str, attachments: &[Value]) -> Pending<'_, String> {
        self.ask_host(Service::AskModel { prompt, attachments })
    }

    fn key(&self) -> Pending<'_, KeyState> {
        self.ask_host(Service::Key)
    }

    fn set_key(&self, key: &str) -> Pending<'_, ()> {
        self.ask_host(Service::SetKey(key))
    }

    fn post_with_key(&self, url: &str, body: &Value) -> Pending<'_, Answer> {
        self.ask_host(Service::PostWithKey { url, body: body.to_string() })
    }

    fn presets(&self) -> Pending<'_, Vec<AgentPreset>> {
        self.ask_host(Service::AgentPresets)
    }

    fn run(&self, run: &DesignAgentRun) -> Pending<'_, String> {
        self.ask_host(Service::RunAgent(run))
    }

    fn activity(&self, shelf: &str, slug: &str) -> Pending<'_, (Vec<String>, bool)> {
        self.ask_host(Service::AgentActivity { shelf, slug })
    }

    fn stop(&self, shelf: &str, slug: &str) {
        self.tell_host(Service::StopAgent { shelf, slug });
    }
}

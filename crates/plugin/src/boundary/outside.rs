//! The ports that belong to one call, and stop when it is cancelled.

use super::{field, from_js, text_field};
use js_sys::{JSON, Promise, Uint8Array};
use ports::{AbsPath, Harness, Located, Network, Pending, Profile, Question, Response, Result, Service, Url, error};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    pub type Outside;

    /// A request to the harness's thread, as JSON.
    #[wasm_bindgen(method)]
    fn request(this: &Outside, service: &str) -> Promise;
    /// The same, with no answer.
    #[wasm_bindgen(method)]
    fn notify(this: &Outside, service: &str);
    /// Says that this call's code runs now, so that the host knows whose fault a crash is.
    #[wasm_bindgen(method)]
    pub(super) fn running(this: &Outside);
    #[wasm_bindgen(method, js_name = isCancelled)]
    fn is_cancelled(this: &Outside) -> bool;
    /// The answer is JSON.
    #[wasm_bindgen(method, js_name = parseUrl)]
    fn parse_url(this: &Outside, url: &str, base: Option<&str>) -> Option<String>;
    #[wasm_bindgen(method, js_name = locate)]
    fn look_up(this: &Outside, url: &str) -> Promise;
    #[wasm_bindgen(method, js_name = get)]
    fn fetch(this: &Outside, url: &str, addresses: Vec<String>, max_bytes: usize, timeout: f64) -> Promise;
}

pub(super) fn answer<'a, T: DeserializeOwned>(promise: Promise) -> Pending<'a, T> {
    Box::pin(async move {
        let value = JsFuture::from(promise).await.map_err(from_js)?;
        let json = JSON::stringify(&value).ok().and_then(|json| json.as_string());
        serde_json::from_str(json.as_deref().unwrap_or("null"))
            .map_err(|cause| error!(Io, "outside-host-answer-malformed", cause))
    })
}

impl Outside {
    pub(super) fn ask_host<T: DeserializeOwned>(&self, service: Service) -> Pending<'_, T> {
        answer(self.request(&json!(service).to_string()))
    }

    pub(super) fn tell_host(&self, service: Service) {
        self.notify(&json!(service).to_string());
    }
}

impl Harness for Outside {
    fn open_in_browser(&self, url: &str) -> Pending<'_, ()> {
        self.ask_host(Service::OpenInBrowser(url))
    }

    fn show_in_folder(&self, path: &AbsPath) -> Pending<'_, ()> {
        self.ask_host(Service::ShowInFolder(path))
    }

    fn ask(&self, question: Question) -> Pending<'_, Option<String>> {
        self.ask_host(Service::Ask(question))
    }

    fn conversations(&self) -> Pending<'_, Vec<String>> {
        self.ask_host(Service::Conversations)
    }

    fn watch(&self, root: &AbsPath) {
        self.tell_host(Service::Watch(root));
    }

    fn announce_change(&self, root: &AbsPath, slug: &str) {
        self.tell_host(Service::Changed { root, slug });
    }

    fn announce_palate(&self) {
        self.tell_host(Service::PalateChanged);
    }

    fn pause(&self) -> Pending<'_, ()> {
        self.ask_host(Service::Pause)
    }

    fn check_cancelled(&self) -> Result<()> {
        if self.is_cancelled() { Err(error!(Cancelled, "outside-cancelled")) } else { Ok(()) }
    }

    fn report_progress(&self, done: usize, total: usize) {
        self.tell_host(Service::Progress { done, total });
    }
}

impl Profile for Outside {
    fn facts(&self, replay: bool) -> Pending<'_, Value> {
        self.ask_host(Service::Profile { replay })
    }

    fn assemble(&self, preset: &str, dry_run: bool, in_use: bool) -> Pending<'_, Value> {
        self.ask_host(Service::Assemble { preset, dry_run, in_use })
    }
}

impl Network for Outside {
    fn parse(&self, url: &str, base: Option<&str>) -> Option<Url> {
        serde_json::from_str(&self.parse_url(url, base)?).ok()
    }

    fn locate(&self, url: &str) -> Pending<'_, Located> {
        answer(self.look_up(url))
    }

    fn get(&self, target: &Located, max_bytes: usize, timeout_millis: f64) -> Pending<'_, Response> {
        let addresses = target.addresses.iter().map(ToString::to_string).collect();
        let promise = self.fetch(&target.url, addresses, max_bytes, timeout_millis);
        Box::pin(async move {
            let response = JsFuture::from(promise).await.map_err(from_js)?;
            Ok(Response {
                status: field(&response, "status").as_f64().unwrap_or_default() as u16,
                location: text_field(&response, "location"),
                content_type: text_field(&response, "contentType").unwrap_or_default(),
                body: Uint8Array::from(field(&response, "body")).to_vec(),
            })
        })
    }
}

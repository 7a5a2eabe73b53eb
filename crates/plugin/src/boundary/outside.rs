//! The ports that belong to one call, and stop when it is cancelled.

use super::{field, from_js, text_field};
use js_sys::{JSON, Promise, Uint8Array};
use ports::{AbsPath, Harness, Located, Network, Pending, Profile, Question, Response, error};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    pub type Outside;

    /// A request to the harness's thread. `input` is JSON.
    #[wasm_bindgen(method)]
    fn request(this: &Outside, name: &str, input: &str) -> Promise;
    /// The same, with no answer.
    #[wasm_bindgen(method)]
    pub(super) fn notify(this: &Outside, name: &str, input: &str);
    #[wasm_bindgen(method, js_name = joinUrl)]
    fn join_url(this: &Outside, base: &str, url: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = locate)]
    fn look_up(this: &Outside, url: &str) -> Promise;
    #[wasm_bindgen(method, js_name = get)]
    fn fetch(this: &Outside, url: &str, addresses: Vec<String>, max_bytes: usize, timeout: f64) -> Promise;
}

fn answer<'a, T: DeserializeOwned>(promise: Promise) -> Pending<'a, T> {
    Box::pin(async move {
        let value = JsFuture::from(promise).await.map_err(from_js)?;
        let json = JSON::stringify(&value).ok().and_then(|json| json.as_string());
        serde_json::from_str(json.as_deref().unwrap_or("null"))
            .map_err(|cause| error!(Io, "The host's answer is malformed: {cause}."))
    })
}

impl Outside {
    pub(super) fn ask_host<T: DeserializeOwned>(&self, name: &str, input: Value) -> Pending<'_, T> {
        answer(self.request(name, &input.to_string()))
    }
}

impl Harness for Outside {
    fn open_in_browser(&self, url: &str) -> Pending<'_, ()> {
        self.ask_host("openInBrowser", json!(url))
    }

    fn show_in_folder(&self, path: &AbsPath) -> Pending<'_, ()> {
        self.ask_host("showInFolder", json!(path))
    }

    fn ask(&self, question: Question) -> Pending<'_, Option<String>> {
        self.ask_host("ask", json!(question))
    }

    fn conversations(&self) -> Pending<'_, Vec<String>> {
        self.ask_host("conversations", Value::Null)
    }

    fn watch(&self, root: &AbsPath) {
        self.notify("watch", &json!(root).to_string());
    }

    fn announce_change(&self, root: &AbsPath, slug: &str) {
        self.notify("changed", &json!({ "root": root, "slug": slug }).to_string());
    }

    fn announce_palate(&self) {
        self.notify("palateChanged", "null");
    }

    fn give_way(&self) -> Pending<'_, ()> {
        self.ask_host("giveWay", Value::Null)
    }

    fn report_progress(&self, done: usize, total: usize) {
        self.notify("progress", &json!({ "done": done, "total": total }).to_string());
    }
}

impl Profile for Outside {
    fn facts(&self, replay: bool) -> Pending<'_, Value> {
        self.ask_host("profile", json!(replay))
    }

    fn assemble(&self, preset: &str, dry_run: bool, in_use: bool) -> Pending<'_, Value> {
        self.ask_host("assemble", json!({ "preset": preset, "dryRun": dry_run, "inUse": in_use }))
    }
}

impl Network for Outside {
    fn join(&self, base: &str, url: &str) -> Option<String> {
        self.join_url(base, url)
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

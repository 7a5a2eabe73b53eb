//! The one way in from JavaScript. It only forwards.

mod database;
mod host;
mod outside;
mod vision;

use crate::{Atelier, CallPorts};
use host::{Host, HostPorts};
use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use outside::Outside;
use ports::{Caller, Code, Error, Language, Locks, Message, Ports};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Core(Rc<Atelier>);

#[wasm_bindgen]
impl Core {
    /// `places` is JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, places: &str) -> Result<Core, JsError> {
        host::report_panics(&host);
        let host = Rc::new(HostPorts(host));
        let places: workspace::Places = serde_json::from_str(places)?;
        let ports = Ports { files: host.clone(), clock: host.clone(), locks: Locks::new(host.clone(), &places.home) };
        Ok(Self(Rc::new(Atelier::new(ports, host, places))))
    }

    /// `arguments` and `caller` are JSON. Resolves to the result's JSON and its bytes, or rejects
    /// with an `Error` that has a `code`.
    pub fn call(
        &self,
        name: String,
        arguments: String,
        caller: String,
        payload: Option<Vec<u8>>,
        outside: Outside,
    ) -> Promise {
        let atelier = self.0.clone();
        wasm_bindgen_futures::future_to_promise(async move {
            let caller: Caller = serde_json::from_str(&caller).map_err(JsError::from)?;
            let ports = CallPorts {
                harness: &outside,
                network: &outside,
                browser: &outside,
                model: &outside,
                profile: &outside,
            };
            let mut call = std::pin::pin!(atelier.call(&caller, ports, &name, &arguments, payload));
            let watched = std::future::poll_fn(|task| {
                outside.running();
                call.as_mut().poll(task)
            });
            let outcome = watched.await.map_err(|error| to_js(&error, caller.language))?;
            let bytes = outcome.bytes.map(|bytes| Uint8Array::from(bytes.as_slice()));
            Ok(Array::of2(&outcome.json.into(), &bytes.into()).into())
        })
    }
}

fn to_js(error: &Error, language: Language) -> JsValue {
    let thrown = js_sys::Error::new(&error.render(language));
    let _ = Reflect::set(&thrown, &"code".into(), &error.code.as_str().into());
    thrown.into()
}

/// The host throws one of our codes with a message's id, or a system error such as `ENOSPC`.
fn from_js(thrown: JsValue) -> Error {
    let name = text_field(&thrown, "code").unwrap_or_default();
    let (Some(code), Some(id)) = (Code::parse(&name), text_field(&thrown, "id")) else {
        return Error::from_system(&name, &text_field(&thrown, "message").unwrap_or_default());
    };
    let given = field(&thrown, "values");
    let value = |name: String| Some((name.clone().into(), Message::Verbatim(text_field(&given, &name)?)));
    let values =
        Object::keys(given.unchecked_ref::<Object>()).iter().filter_map(|name| value(name.as_string()?)).collect();
    Error { code, message: Message::Known { id: id.into(), values } }
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn text_field(object: &JsValue, name: &str) -> Option<String> {
    field(object, name).as_string()
}

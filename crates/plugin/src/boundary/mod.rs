//! The one way in from JavaScript. It only forwards.

mod database;
mod host;
mod outside;
mod sight;

use crate::{Atelier, CallPorts};
use host::{Host, HostPorts};
use js_sys::{Array, Promise, Reflect, Uint8Array};
use outside::Outside;
use ports::{Caller, Code, Error, Ports, SharedLock};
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
        let ports = Ports { files: host.clone(), clock: host.clone(), lock: SharedLock::new(host.clone()) };
        Ok(Self(Rc::new(Atelier::new(ports, host, serde_json::from_str(places)?))))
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
            let call = atelier.context(&caller, ports, payload);
            let outcome = crate::dispatch(&call, &name, &arguments).await.map_err(to_js)?;
            let bytes = outcome.bytes.map(|bytes| Uint8Array::from(bytes.as_slice()));
            Ok(Array::of2(&outcome.json.into(), &bytes.into()).into())
        })
    }
}

fn to_js(error: Error) -> JsValue {
    let thrown = js_sys::Error::new(&error.to_string());
    let _ = Reflect::set(&thrown, &"code".into(), &error.code.as_str().into());
    thrown.into()
}

/// The host throws one of our codes, or a system error such as `ENOSPC`.
fn from_js(thrown: JsValue) -> Error {
    let (code, message) =
        (text_field(&thrown, "code").unwrap_or_default(), text_field(&thrown, "message").unwrap_or_default());
    Code::parse(&code).map_or_else(|| Error::from_system(&code, &message), |code| Error::new(code, &message))
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn text_field(object: &JsValue, name: &str) -> Option<String> {
    field(object, name).as_string()
}

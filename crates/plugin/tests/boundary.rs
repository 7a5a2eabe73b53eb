//! What crosses between JavaScript and the core, in real WebAssembly.
#![cfg(target_arch = "wasm32")]

use js_sys::{Array, Function, Reflect, Uint8Array};
use plugin::boundary::Core;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::wasm_bindgen_test;

/// A host with the design `shop`, whose one file is `/首页.bin`. `overrides` is JavaScript.
fn core(overrides: &str) -> Core {
    let host = format!(
        r#"const fail = (code) => {{ throw Object.assign(new Error("at the boundary"), {{ code }}) }};
        const isFolder = (path) => "/work/design-studio/shop/".startsWith(path + "/");
        const isFile = (path) => path.endsWith("/shop/首页.bin");
        return {{
            stat: (path) => isFolder(path) ? [1, 0, 0, 0] : isFile(path) ? [0, 3, 0, 0] : undefined,
            read: (path) => isFile(path) ? new Uint8Array([0, 255, 128]) : fail("ENOENT"),
            list: () => ({{ names: "", numbers: new Float64Array() }}),
            realPath: (path) => path, now: () => 0,
            lock: () => true, unlock() {{}}, sync() {{}}, write() {{}}, rename() {{}}, remove() {{}}, panicked() {{}},
            {overrides}
        }}"#
    );
    let places = r#"{ "home": "/home", "launch": "/launch", "package": "/pkg" }"#;
    Core::new(evaluate(&host).unchecked_into(), places).unwrap()
}

fn evaluate(body: &str) -> JsValue {
    Function::new_no_args(body).call0(&JsValue::NULL).unwrap()
}

/// The result and its bytes, or the error's code and message.
async fn call(core: &Core, name: &str, input: &str, request: &str) -> Result<(Value, JsValue), (String, String)> {
    let caller = json!({ "actor": "person", "folder": "/work", "origin": "http://127.0.0.1:1" }).to_string();
    let outside = evaluate(&format!("return {{ notify() {{}}, running() {{}}, request: {request} }}")).unchecked_into();
    let text = |object: &JsValue, key: &str| Reflect::get(object, &key.into()).unwrap().as_string().unwrap();
    match JsFuture::from(core.call(name.into(), input.into(), caller, None, outside)).await {
        Ok(pair) => Ok((serde_json::from_str(&text(&pair, "0")).unwrap(), Array::from(&pair).get(1))),
        Err(error) => Err((text(&error, "code"), text(&error, "message"))),
    }
}

#[wasm_bindgen_test]
async fn bytes_travel_beside_the_json_unchanged() {
    let (value, bytes) = call(&core(""), "file", r#"{"slug":"shop","path":"首页.bin"}"#, "null").await.unwrap();
    assert_eq!(value["mime"], "application/octet-stream");
    assert_eq!(Uint8Array::from(bytes).to_vec(), [0, 255, 128]);
}

#[wasm_bindgen_test]
async fn a_refusal_is_an_error_with_its_code_in_front() {
    for (input, expected) in [
        (r#"{"action":"create","slug":"A"}"#, "INVALID_SLUG"),
        (r#"{"action":"fly"}"#, "UNKNOWN_ACTION"),
        ("[]", "INVALID_ARGUMENT"),
        ("{", "INVALID_ARGUMENT"),
        (&"[".repeat(100_000), "INVALID_ARGUMENT"),
    ] {
        let (code, message) = call(&core(""), "design_studio", input, "null").await.unwrap_err();
        assert_eq!(code, expected);
        assert!(message.starts_with(&format!("{expected}: ")), "{message}");
    }
}

#[wasm_bindgen_test]
async fn a_system_error_gets_its_code_and_the_lock_is_released() {
    let core = core(
        r#"write: () => fail("ENOSPC"),
        lock() { return globalThis.held = true }, unlock() { globalThis.held = false }"#,
    );
    let (code, message) = call(&core, "config_save", r#"{"patch":{}}"#, "null").await.unwrap_err();
    assert_eq!(code, "DISK_FULL");
    assert!(message.contains("at the boundary"), "{message}");
    assert_eq!(evaluate("return globalThis.held"), false);
}

#[wasm_bindgen_test]
async fn an_answer_from_the_harness_is_awaited_and_checked() {
    let core = core(
        r#"read: (path) => path === "/home/config.json" ? new TextEncoder().encode('{"autoDeleteWithSession":true}') : fail("ENOENT")"#,
    );
    let sweep = async |request| call(&core, "sweep", "{}", request).await;
    assert_eq!(sweep("async () => ['one']").await.unwrap().0["removed"], json!([]));
    assert_eq!(sweep("async () => 5").await.unwrap_err().0, "IO_ERROR");
    assert_eq!(
        sweep("() => Promise.reject({ code: 'CANCELLED', id: 'cancelled', values: {} })").await.unwrap_err().0,
        "CANCELLED"
    );
}

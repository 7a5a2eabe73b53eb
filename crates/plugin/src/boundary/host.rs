//! The synchronous ports, as `host/runtime/ports/` implements them.

use super::from_js;
use ports::{AbsPath, Clock, Entry, Files, Kind, Lock, Meta, Result};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;
    /// Names joined by NUL, and four numbers for each: kind, size, modified, changed.
    type Listing;

    #[wasm_bindgen(method, getter)]
    fn names(this: &Listing) -> String;
    #[wasm_bindgen(method, getter)]
    fn numbers(this: &Listing) -> Vec<f64>;

    #[wasm_bindgen(method, catch)]
    fn stat(this: &Host, path: &str) -> std::result::Result<Option<Vec<f64>>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = realPath)]
    fn real_path(this: &Host, path: &str) -> std::result::Result<String, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn list(this: &Host, folder: &str) -> std::result::Result<Listing, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn walk(this: &Host, folder: &str, limit: usize, skipped: &str) -> std::result::Result<Listing, JsValue>;
    #[wasm_bindgen(method, catch, js_name = readAt)]
    fn read_at(this: &Host, path: &str, offset: f64, buffer: &mut [u8]) -> std::result::Result<usize, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn read(this: &Host, path: &str) -> std::result::Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &Host, path: &str, bytes: &[u8]) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn append(this: &Host, path: &str, bytes: &[u8]) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn copy(this: &Host, from: &str, to: &str) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn rename(this: &Host, from: &str, to: &str) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &Host, path: &str) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn replace(this: &Host, from: &str, to: &str, displaced: &str) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = removeIfEmpty)]
    fn remove_if_empty(this: &Host, folder: &str) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn lock(this: &Host, file: &str, wait: bool) -> std::result::Result<bool, JsValue>;
    #[wasm_bindgen(method)]
    fn unlock(this: &Host, file: &str);
    #[wasm_bindgen(method, catch, js_name = copyMode)]
    fn copy_mode(this: &Host, from: &str, to: &str) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn sync(this: &Host, paths: Vec<String>) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn now(this: &Host) -> f64;
    #[wasm_bindgen(method, js_name = uniqueId)]
    fn unique_id(this: &Host) -> String;
    #[wasm_bindgen(method)]
    fn panicked(this: &Host, message: &str);
}

/// Without this, a panic reaches the host only as "unreachable".
pub fn report_panics(host: &Host) {
    thread_local!(static HOST: RefCell<Option<Host>> = const { RefCell::new(None) });
    HOST.set(Some(host.clone()));
    std::panic::set_hook(Box::new(|panic| {
        HOST.with_borrow(|host| host.iter().for_each(|host| host.panicked(&panic.to_string())))
    }));
}

pub struct HostPorts(pub Host);

fn meta(numbers: &[f64]) -> Meta {
    let kind = [Kind::File, Kind::Folder, Kind::Link][numbers[0] as usize];
    Meta { kind, size: numbers[1] as u64, modified: numbers[2], changed: numbers[3] }
}

fn entries(listing: Listing) -> Vec<Entry> {
    let entry = |(path, numbers): (&str, &[f64])| Entry { path: path.to_owned(), meta: meta(numbers) };
    listing.names().split('\0').zip(listing.numbers().chunks(4)).map(entry).collect()
}

impl Files for HostPorts {
    fn stat(&self, path: &AbsPath) -> Result<Option<Meta>> {
        Ok(self.0.stat(path.as_str()).map_err(from_js)?.as_deref().map(meta))
    }

    fn real_path(&self, path: &AbsPath) -> Result<AbsPath> {
        AbsPath::parse(&self.0.real_path(path.as_str()).map_err(from_js)?)
    }

    fn list(&self, folder: &AbsPath) -> Result<Vec<Entry>> {
        self.0.list(folder.as_str()).map(entries).map_err(from_js)
    }

    fn walk(&self, folder: &AbsPath, limit: usize, skipped: &[&str]) -> Result<Vec<Entry>> {
        self.0.walk(folder.as_str(), limit, &skipped.join("/")).map(entries).map_err(from_js)
    }

    fn read_at(&self, path: &AbsPath, offset: u64, buffer: &mut [u8]) -> Result<usize> {
        self.0.read_at(path.as_str(), offset as f64, buffer).map_err(from_js)
    }

    fn read(&self, path: &AbsPath) -> Result<Vec<u8>> {
        self.0.read(path.as_str()).map_err(from_js)
    }

    fn write(&self, path: &AbsPath, bytes: &[u8]) -> Result<()> {
        self.0.write(path.as_str(), bytes).map_err(from_js)
    }

    fn append(&self, path: &AbsPath, bytes: &[u8]) -> Result<()> {
        self.0.append(path.as_str(), bytes).map_err(from_js)
    }

    fn copy(&self, from: &AbsPath, to: &AbsPath) -> Result<()> {
        self.0.copy(from.as_str(), to.as_str()).map_err(from_js)
    }

    fn copy_mode(&self, from: &AbsPath, to: &AbsPath) -> Result<()> {
        self.0.copy_mode(from.as_str(), to.as_str()).map_err(from_js)
    }

    fn sync(&self, paths: &[AbsPath]) -> Result<()> {
        self.0.sync(paths.iter().map(ToString::to_string).collect()).map_err(from_js)
    }

    fn rename(&self, from: &AbsPath, to: &AbsPath) -> Result<()> {
        self.0.rename(from.as_str(), to.as_str()).map_err(from_js)
    }

    fn remove(&self, path: &AbsPath) -> Result<()> {
        self.0.remove(path.as_str()).map_err(from_js)
    }

    fn replace(&self, from: &AbsPath, to: &AbsPath, displaced: &AbsPath) -> Result<()> {
        self.0.replace(from.as_str(), to.as_str(), displaced.as_str()).map_err(from_js)
    }

    fn remove_if_empty(&self, folder: &AbsPath) -> Result<()> {
        self.0.remove_if_empty(folder.as_str()).map_err(from_js)
    }
}

impl Lock for HostPorts {
    fn acquire(&self, file: &AbsPath, wait: bool) -> Result<bool> {
        self.0.lock(file.as_str(), wait).map_err(from_js)
    }

    fn release(&self, file: &AbsPath) {
        self.0.unlock(file.as_str());
    }
}

impl Clock for HostPorts {
    fn now(&self) -> f64 {
        self.0.now()
    }

    fn unique_id(&self) -> String {
        self.0.unique_id()
    }
}

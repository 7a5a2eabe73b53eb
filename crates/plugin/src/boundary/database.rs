//! SQLite, as `host/runtime/ports/database.ts` implements it.

use super::{
    from_js,
    host::{Host, HostPorts},
};
use ports::{AbsPath, Database, Databases, Result, error};
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type HostDatabase;

    #[wasm_bindgen(method, catch, js_name = openDatabase)]
    fn open_database(this: &Host, file: &str) -> std::result::Result<HostDatabase, JsValue>;
    /// The parameters and the rows are JSON.
    #[wasm_bindgen(method, catch, js_name = query)]
    fn query_json(this: &HostDatabase, sql: &str, parameters: &str) -> std::result::Result<String, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn exec(this: &HostDatabase, sql: &str) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &HostDatabase);
}

struct Open(HostDatabase);

impl Drop for Open {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Databases for HostPorts {
    fn open(&self, file: &AbsPath) -> Result<Box<dyn Database>> {
        Ok(Box::new(Open(self.0.open_database(file.as_str()).map_err(from_js)?)))
    }
}

impl Database for Open {
    fn query(&self, sql: &str, parameters: &[Value]) -> Result<Vec<Value>> {
        let rows =
            self.0.query_json(sql, &serde_json::to_string(parameters).expect("values serialise")).map_err(from_js)?;
        serde_json::from_str(&rows).map_err(|cause| error!(Io, "database-sqlite-answer-malformed", cause))
    }

    fn script(&self, sql: &str) -> Result<()> {
        self.0.exec(sql).map_err(from_js)
    }
}

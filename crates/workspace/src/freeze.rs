//! Reads the record that marks a design as handed off, in the original's format.

use crate::{contents::Contents, design::Design};
use history::{Tree, VersionId, changed_paths};
use ports::{AbsPath, Code, DesignPath, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Freeze {
    pub at: Option<String>,
    pub implementation: Option<String>,
    pub note: Option<String>,
    pub final_snapshot: Option<VersionId>,
    /// The record could not be read, and counts as frozen.
    #[serde(skip_deserializing)]
    pub damaged: bool,
}

#[derive(Deserialize)]
struct Record {
    #[serde(default)]
    frozen: Value,
    #[serde(flatten)]
    freeze: Freeze,
}

impl Freeze {
    pub fn advice(&self) -> String {
        match self.implementation.as_deref().filter(|target| !target.is_empty()) {
            _ if self.damaged => "Its record in _studio/freeze is damaged; the user can thaw it in the studio.".into(),
            Some(target) => format!("Build the real thing in {target:?} instead."),
            None => "Ask the user where the implementation lives.".into(),
        }
    }
}

impl Design<'_> {
    pub fn freeze_record(&self) -> Result<AbsPath> {
        self.beside(format!("_studio/freeze/{}.json", self.slug))
    }

    pub fn freeze(&self) -> Result<Option<Freeze>> {
        match self.files().read_json::<Record>(&self.freeze_record()?) {
            Err(error) if error.code == Code::Damaged => Ok(Some(Freeze { damaged: true, ..Freeze::default() })),
            record => Ok(record?.filter(|record| record.frozen == true).map(|record| record.freeze)),
        }
    }

    /// Frozen or thawed. A damaged one is an empty object.
    pub fn last_record(&self) -> Result<Value> {
        match self.files().read_json::<Value>(&self.freeze_record()?) {
            Err(error) if error.code == Code::Damaged => Ok(json!({})),
            read => Ok(read?.filter(Value::is_object).unwrap_or(json!({}))),
        }
    }

    /// What leaves the studio: the frozen version, whatever has happened to the files since.
    pub fn delivered(&self) -> Result<Contents<'_>> {
        self.contents(self.freeze()?.and_then(|freeze| freeze.final_snapshot).as_ref())
    }

    /// The paths that have changed since the freeze.
    pub fn drift(&self, freeze: &Freeze, now: &Tree) -> Result<Vec<DesignPath>> {
        let Some(id) = &freeze.final_snapshot else { return Ok(vec![]) };
        let history = self.history();
        Ok(changed_paths(&history.tree(history.index()?.find(id)?.tree)?, now))
    }
}

//! The latest pins that the user has sent, in the original's shape. The turn that answers them is known by it.

use crate::{Design, Record};
use history::{Author, Digest};
use ports::{DesignPath, Result, Timestamp, excerpt};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

const MAX_LOGGED: usize = 20;
const MAX_NOTES: usize = 300;

#[derive(Serialize, Deserialize)]
pub struct LoggedPin {
    at: Timestamp,
    /// The user's note.
    request: String,
    /// Stands for the message that carried it. The original's entries have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    prompt: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    page: Option<DesignPath>,
    selection: PinnedElement,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PinnedNode {
    pub tag: String,
    pub id: String,
    pub classes: Vec<String>,
    pub css_path: String,
    pub styles: Map<String, Value>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PinnedElement {
    #[serde(flatten)]
    pub node: PinnedNode,
    pub class_path: String,
    pub text: String,
    pub snippet: String,
    pub rect: PinnedRect,
    /// From the outermost down to the element itself.
    pub hierarchy: Vec<PinnedNode>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct PinnedRect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

fn prompt_id(prompt: &str) -> String {
    Digest::of(Author::kept_request(prompt).as_bytes()).short(16)
}

impl LoggedPin {
    pub fn new(at: &Timestamp, note: &str, prompt: &str, page: &DesignPath, selection: PinnedElement) -> Self {
        let (prompt, page) = (Some(prompt_id(prompt)), Some(page.clone()));
        Self { at: at.clone(), request: note.into(), prompt, page, selection }
    }
}

impl Design<'_> {
    /// Reading it as salvage keeps the entries of a damaged log too.
    fn logged<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        let bytes = self.files().read_if_present(&self.record_file(Record::Requests)?)?;
        Ok(history::salvage(&bytes.unwrap_or_default()))
    }

    /// The caller holds the design's lock.
    pub fn log_pins(&self, pins: Vec<LoggedPin>) -> Result<()> {
        // The earlier entries stay as they are, whatever the original put in them.
        let mut entries = self.logged::<Value>()?;
        entries.retain(|entry| entry["selection"].is_object());
        entries.drain(..entries.len().saturating_sub(MAX_LOGGED.saturating_sub(pins.len())));
        entries.extend(pins.iter().map(|pin| json!(pin)));
        let log = json!({ "slug": self.slug, "entries": entries });
        self.files().publish_json(&self.record_file(Record::Requests)?, &log)
    }

    /// The notes of the pins that this message last carried. Nothing if the studio did not write it from pins.
    pub(crate) fn pin_notes(&self, message: &str) -> Option<String> {
        let (mut pins, id) = (self.logged::<LoggedPin>().ok()?, prompt_id(message));
        pins.retain(|pin| pin.prompt.as_ref() == Some(&id));
        let last_time = &pins.last()?.at;
        let latest = pins.iter().filter(|pin| pin.at == *last_time && !pin.request.trim().is_empty());
        let notes: Vec<_> = latest.map(|pin| pin.request.as_str()).collect();
        Some(excerpt(&notes.join("; "), MAX_NOTES))
    }
}

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A way in which a page can be shown, such as empty or with a dialog open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PageState {
    pub id: String,
    pub name: String,
    /// CSS selectors to click, in order.
    #[serde(default)]
    pub click: Vec<String>,
    /// For a dialog or a popover that was found in the page: its source attribute.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opens: Option<u32>,
}

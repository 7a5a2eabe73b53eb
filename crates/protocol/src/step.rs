use serde::Serialize;

/// On a field that a step has filled. Its text is then treated as a password.
pub const FILLED_ATTRIBUTE: &str = "data-atelier-filled";

/// One thing that a visitor does.
#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Step {
    Click { selector: String },
    Hover { selector: String },
    Focus { selector: String },
    WaitFor { selector: String },
    Fill { selector: String, text: String },
    Press { key: String },
}

impl Step {
    pub fn selector(&self) -> Option<&str> {
        match self {
            Self::Click { selector }
            | Self::Hover { selector }
            | Self::Focus { selector }
            | Self::WaitFor { selector }
            | Self::Fill { selector, .. } => Some(selector),
            Self::Press { .. } => None,
        }
    }
}

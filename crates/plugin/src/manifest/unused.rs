//! All that a conversation is told until it first uses the studio or the palate.

use crate::STUDIO_TOOL;
use serde_json::{Value, json};

/// It never changes, so that a provider's cache of the prompt stays valid.
pub(super) const PROMPT: &str = "## Design Studio\n\nWhen the user wants a UI designed, mocked up or restyled, make it with the `design_studio` tool.";

pub(super) fn tools(full: &[Value]) -> Value {
    let studio = json!({
        "name": STUDIO_TOOL,
        "description": "Design, mock up or restyle a screen, page or UI, as HTML that the user sees live. \
            Call it with action help first; its other actions are then listed.",
        "parameters": { "type": "object", "properties": { "action": { "type": "string" } }, "required": ["action"] },
    });
    let palate = json!({
        "name": "palate_learn",
        "description": "Remember a design like or dislike that the user has stated, such as \"no gradients\". \
            To read their taste or critique by it, call design_studio help; the other palate tools are then listed.",
        "parameters": { "type": "object", "properties": { "principle": { "type": "string" } }, "required": ["principle"] },
    });
    json!([studio, palate, full.iter().find(|tool| tool["name"] == "preset_inspect")])
}

pub(super) fn skill() -> Value {
    json!({
        "name": "design-studio",
        "description": "How to make UI mockups with design_studio.",
        "content": studio::help::first_draft(),
    })
}

//! Puts other people's text into Markdown so that it stays text.

use serde::Serialize;

/// A block with a fence that nothing inside can close.
pub fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{text}\n{fence}")
}

/// A value as JSON in a code span, on one line.
pub fn data(value: &impl Serialize) -> String {
    format!("`{}`", serde_json::to_string(value).expect("plain data serialises").replace('`', "\\u0060"))
}

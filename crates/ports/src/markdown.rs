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

/// On one line, with nothing that Markdown would read as markup.
pub fn plain(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (position, letter) in
        text.split_whitespace().flat_map(|word| [" ", word]).skip(1).flat_map(str::chars).enumerate()
    {
        if "\\`*_[]<>#|~&!$".contains(letter)
            || (position == 0 && "-+=".contains(letter))
            || (position < 10 && ".)".contains(letter) && escaped.bytes().all(|byte| byte.is_ascii_digit()))
        {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

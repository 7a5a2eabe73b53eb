//! Reads a mockup's HTML, CSS and scripts, and bundles a page for the preview.
//!
//! Parsers only find things. Every change is a splice into the author's own text.

mod bundle;
mod css;
mod document;
mod html;
mod placeholder;
mod problem;
mod reference;
mod relink;
mod script;
mod shared;
mod splice;
mod target;
mod text;

pub use bundle::{Purpose, Source, bundle};
pub use document::{Document, Element};
pub use placeholder::placeholder;
pub use problem::problems;
pub use reference::Reference;
pub use relink::{references, relink};
pub use script::script_tokens;
pub use shared::counterpart;
pub use target::{Target, find_file, relative_url};
pub use text::{TextRun, replace_text};

/// The largest HTML, CSS or script file that is read.
pub const MAX_TEXT_BYTES: u64 = 16 << 20;

/// Turns byte offsets into line numbers, counted from 1.
pub struct Lines(Vec<usize>);

impl Lines {
    pub fn new(text: &str) -> Self {
        let bytes = text.as_bytes();
        let ends_line = |at: &usize| bytes[*at] == b'\n' || (bytes[*at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
        Self((0..bytes.len()).filter(ends_line).collect())
    }

    pub fn at(&self, offset: usize) -> u32 {
        self.0.partition_point(|end| *end < offset) as u32 + 1
    }

    /// Empty for a line that `text` does not have.
    pub fn text_of<'a>(&self, line: u32, text: &'a str) -> &'a str {
        let end_of =
            |line: u32| if line == 0 { 0 } else { self.0.get(line as usize - 1).copied().unwrap_or(text.len()) };
        &text[end_of(line.saturating_sub(1))..end_of(line)]
    }
}

//! Reads a mockup's HTML, CSS and scripts, and bundles a page for the preview.
//!
//! Parsers only find things. Every change is a splice into the author's own text.

mod addresses;
mod bundle;
mod comments;
mod css;
mod cut_off;
mod dark;
mod decoding;
mod document;
mod elision;
mod html;
mod libraries;
mod links;
mod made;
mod markup;
pub mod media;
pub mod metadata;
mod moving;
mod new_page;
mod placeholder;
mod problem;
mod reference;
mod regions;
mod relink;
mod script;
mod selecting;
mod shared;
mod splice;
mod target;
mod text;

pub use bundle::{ADDRESSES, Purpose, Source, bundle};
pub use comments::{bytes_without_comments, without_comments};
pub use dark::{may_hold_own_styles, styles_dark_scheme};
pub use decoding::Decoded;
pub use document::{Document, Element};
pub use elision::{Elision, elision};
pub use html::base_of;
pub use libraries::fonts::has_font;
pub use libraries::library_files;
pub use links::{DeadEnd, DeadEndKind, Exit, LinkedPage, Neighbours, PageFiles};
pub use made::{ScriptClasses, ScriptElement, ScriptElements, is_span_current};
pub use moving::script_for_page;
pub use new_page::{copy_for, shell_of};
pub use placeholder::placeholder;
pub use problem::problems;
pub use reference::Reference;
pub use regions::{Damage, Region, RegionCopy, SHARED_ATTRIBUTE, SharedRegions, has_conflict_markers};
pub use relink::{references, relink};
pub use script::{ScriptText, script_tokens, with_own_location};
pub use shared::counterpart;
pub use target::{Target, find_file, relative_url};
pub use text::{TextRun, replace_text};

/// The largest HTML, CSS or script file that is read.
pub const MAX_TEXT_BYTES: u64 = 16 << 20;

/// Someone else's code, by its name or its folder.
pub fn is_vendored(path: &ports::DesignPath) -> bool {
    path.folder().split('/').any(|folder| folder == "vendor") || path.name().contains(".min.")
}

/// Whether a page's script may `fetch` it. The frame's runtime knows the same endings.
pub fn is_data(path: &str) -> bool {
    [".json", ".geojson", ".csv"].iter().any(|ending| path.to_ascii_lowercase().ends_with(ending))
}

/// Code with a longer line than this, in a file of at least that size, has been minified.
const MINIFIED_LINE: usize = 2000;
const MINIFIED_FILE: usize = 20_000;

/// Someone else's code, or the output of a build, which is not the designer's to change.
pub fn is_library(path: &ports::DesignPath, text: &str) -> bool {
    let is_packed = text.len() > MINIFIED_FILE
        && (text.trim_start().starts_with("/*!") || text.lines().any(|line| line.len() > MINIFIED_LINE));
    !path.is_html() && (is_vendored(path) || (path.is_script() && is_packed))
}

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

    /// Without its last line end. Nothing for a line that `text` does not have.
    pub fn range_of(&self, line: u32, text: &str) -> Option<std::ops::Range<usize>> {
        let index = (line as usize).checked_sub(1)?;
        let start = if index == 0 { 0 } else { self.0.get(index - 1)? + 1 };
        Some(start..self.0.get(index).copied().unwrap_or(text.len()))
    }

    /// Empty for a line that `text` does not have.
    pub fn text_of<'a>(&self, line: u32, text: &'a str) -> &'a str {
        let end_of =
            |line: u32| if line == 0 { 0 } else { self.0.get(line as usize - 1).copied().unwrap_or(text.len()) };
        &text[end_of(line.saturating_sub(1))..end_of(line)]
    }
}

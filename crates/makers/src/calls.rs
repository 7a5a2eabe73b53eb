//! The call behind an element, from the stack at the time when it was made.

use crate::Finder;
use protocol::{MakerCall, ScriptSpan};
use serde::Deserialize;

/// A step of a stack that lies in one of the page's scripts.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub file: String,
    pub line: u32,
    pub column: u32,
    /// It made the element itself, with no function between.
    pub is_direct: bool,
    /// Compiling JSX moves columns, and keeps the order of calls. These are the columns of its line's React calls.
    pub react_columns: Option<Vec<u32>>,
}

/// One use of `createElement` or the like.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Created {
    /// In lower case.
    pub tag: String,
    pub classes: Vec<String>,
    /// Its own text, with single spaces.
    pub text: String,
    /// The innermost first.
    pub frames: Vec<Frame>,
    pub is_react: bool,
    /// Given only for a page with a compiled template.
    pub parent: Option<Parent>,
}

/// The element around one that was created.
#[derive(Deserialize)]
pub struct Parent {
    pub span: ScriptSpan,
    /// How many child elements it has, and which of them this is, from 0.
    pub children: usize,
    pub position: usize,
}

impl Finder {
    /// A helper such as `el(tag, text)` makes every element, so a caller that names the tag comes before it.
    pub fn of_call(&self, created: &Created) -> Option<&ScriptSpan> {
        let mut in_helper = None;
        for frame in &created.frames {
            let Some(call) = self.call_at(frame, created) else { continue };
            if call.tag.is_some() || (call.is_react && frame.react_columns.is_some()) {
                return Some(&call.span);
            }
            in_helper = Some(&call.span);
        }
        in_helper.or_else(|| self.of_compiled(created))
    }

    fn call_at(&self, frame: &Frame, created: &Created) -> Option<&MakerCall> {
        let mut on_line = self.calls.iter().filter(|call| call.span.line == frame.line && call.span.file == frame.file);
        let fits = |call: &&MakerCall| call.tag.as_ref().map_or(frame.is_direct, |tag| *tag == created.tag);
        let Some(columns) = &frame.react_columns else {
            return on_line.rfind(|call| call.column <= frame.column).filter(fits);
        };
        if !(frame.is_direct && created.is_react) {
            return on_line.filter(|call| !call.is_react).find(fits);
        }
        let calls: Vec<_> = on_line.filter(|call| call.is_react).collect();
        if calls.len() != columns.len() {
            return None;
        }
        let position = columns.iter().rposition(|column| *column <= frame.column)?;
        Some(calls[position]).filter(fits)
    }
}

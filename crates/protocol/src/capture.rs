//! All that the browser says of one view of a page. Judging it needs no browser, so tests keep recordings of these.

use crate::{Failure, Measured, Rect, Viewport};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub struct Capture {
    pub viewport: Viewport,
    pub measured: Measured,
    /// For each style rule of the page's source, in the order of the cascade's queries: the nodes that it applies to.
    pub matches: Vec<Vec<usize>>,
    /// The page without its text, where text lies on something other than a flat colour.
    pub backdrop: Option<Photograph>,
    /// Of the nodes that were given the keyboard's focus, those that looked no different.
    pub unmarked: Vec<usize>,
    pub failures: Vec<Failure>,
    /// The URLs that a running app asked for, and was not given.
    pub refused: Vec<String>,
}

/// A picture of part of a page.
#[derive(Debug, Serialize, Deserialize)]
pub struct Photograph {
    pub area: Rect,
    pub png: Vec<u8>,
}

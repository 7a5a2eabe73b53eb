//! All that a rule may look at.

use crate::{backdrop::Reading, options::Options, tolerances::Tolerances};
use layout::{Cascade, Layout, Sources};
use protocol::{Failure, Viewport};

/// One view of a page.
pub(crate) struct Page<'a> {
    pub layout: &'a Layout<'a>,
    pub sources: &'a Sources<'a>,
    pub cascade: &'a Cascade<'a>,
    pub options: &'a Options,
    pub viewport: Viewport,
    /// The colour of each text, and what is behind it.
    pub readings: &'a [Reading],
    /// The nodes that looked no different when focused.
    pub unmarked: &'a [usize],
    pub failures: &'a [Failure],
    /// The URLs that a running app asked for, and was not given.
    pub refused: &'a [String],
}

impl<'a> Page<'a> {
    pub fn tolerances(&self) -> &'a Tolerances {
        &self.options.tolerances
    }

    /// A length in `em` of this element's text, in pixels.
    pub fn em(&self, length: f64, node: usize) -> f64 {
        length * self.layout.font_size(node)
    }
}

use crate::{backdrop, rules::access::focus_visible};
use layout::Layout;
use protocol::{NodeId, Rect};

/// What the browser is asked for once a page has been measured.
pub struct Needs {
    /// The part of the page to photograph without its text.
    pub backdrop: Option<Rect>,
    /// The nodes to try the keyboard's focus on.
    pub focus: Vec<NodeId>,
}

impl Needs {
    pub fn of(layout: &Layout) -> Self {
        Self { backdrop: backdrop::area_to_sample(layout), focus: focus_visible::candidates(layout) }
    }
}

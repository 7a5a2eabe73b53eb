//! What a view is compared with: the same page at other widths, and without its stress.

use super::{
    keys::{ElementKey, ElementKeys},
    known_harm::OldHarm,
};
use layout::Layout;
use ports::Result;
use protocol::{Measured, NodeId, Viewport};
use std::collections::HashMap;

/// The page as it was measured at one width.
pub(crate) struct OtherWidth<'a> {
    pub layout: Layout<'a>,
    pub keys: ElementKeys,
    nodes: HashMap<ElementKey, NodeId>,
}

impl OtherWidth<'_> {
    pub fn width(&self) -> u32 {
        self.layout.viewport.w as u32
    }

    /// The element with this key, if it is laid out at this width.
    pub fn find(&self, key: ElementKey) -> Option<NodeId> {
        self.nodes.get(&key).copied()
    }

    pub fn shown(&self, key: ElementKey) -> Option<NodeId> {
        self.find(key).filter(|node| self.layout.is_shown(*node))
    }
}

/// By default there is nothing to compare with.
#[derive(Default)]
pub struct Comparison<'a> {
    /// From narrow to wide.
    widths: Vec<OtherWidth<'a>>,
    /// The first width of each layout that the page's media queries give.
    pub(crate) breakpoints: Vec<u32>,
    /// Present under a stress, of which only new harm is told.
    pub(crate) known_harm: Option<OldHarm<'a>>,
}

impl<'a> Comparison<'a> {
    pub fn new(breakpoints: Vec<u32>, known_harm: Option<OldHarm<'a>>) -> Self {
        Self { widths: vec![], breakpoints, known_harm }
    }

    pub fn add(&mut self, measured: &'a Measured) -> Result<()> {
        let layout = Layout::new(measured, Viewport::of_width(measured.viewport.w as u32).device())?;
        let keys = ElementKeys::of(measured);
        let nodes = measured.ids().map(|node| (keys.get(node), node)).collect();
        self.widths.push(OtherWidth { layout, keys, nodes });
        self.widths.sort_by_key(OtherWidth::width);
        Ok(())
    }

    /// For a page under a stress that is looked at in one width.
    pub fn with_plain_page(known_harm: OldHarm<'a>) -> Self {
        Self { known_harm: Some(known_harm), ..Self::default() }
    }

    pub(crate) fn all(&self) -> &[OtherWidth<'a>] {
        &self.widths
    }

    pub(crate) fn at(&self, width: u32) -> Option<&OtherWidth<'a>> {
        self.widths.iter().find(|other| other.width() == width)
    }

    /// The nearest first.
    pub(crate) fn wider_than(&self, width: u32) -> impl Iterator<Item = &OtherWidth<'a>> {
        self.widths.iter().filter(move |other| other.width() > width)
    }
}

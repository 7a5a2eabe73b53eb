//! What a rule suggests for a fault, before it is an edit of any file.

use layout::{Layout, Written};
use protocol::NodeId;
use std::ops::Range;

/// How many levels above a label a remedy looks for its row.
const LEVELS_TO_ROW: usize = 2;

#[derive(Clone)]
pub(crate) enum Remedy {
    /// Declarations for each of some elements.
    Styles { styles: Vec<(NodeId, String)>, is_for_phones: bool, reaches_all_like_it: bool },
    /// Another value for a declaration.
    Value { sheet: usize, span: Range<usize>, value: String },
}

impl Remedy {
    pub fn of(styles: impl IntoIterator<Item = (NodeId, impl Into<String>)>) -> Self {
        let styles = styles.into_iter().map(|(node, declarations)| (node, declarations.into())).collect();
        Self::Styles { styles, is_for_phones: false, reaches_all_like_it: false }
    }

    /// It only helps if the same part of the neighbours gets it too.
    pub fn for_all_like(node: NodeId, declarations: String) -> Self {
        Self::Styles { styles: vec![(node, declarations)], is_for_phones: false, reaches_all_like_it: true }
    }

    pub fn on_phones(mut self) -> Self {
        if let Self::Styles { is_for_phones, .. } = &mut self {
            *is_for_phones = true;
        }
        self
    }

    pub fn revalue(written: &Written, value: String) -> Self {
        Self::Value { sheet: written.sheet, span: written.declaration.value_span.clone(), value }
    }

    /// Keeps a label on one line, and if that takes too much room, lets its row wrap instead.
    pub fn one_line(layout: &Layout, node: NodeId) -> impl Iterator<Item = Self> + use<> {
        let row = layout.lineage(node).skip(1).take(LEVELS_TO_ROW).find(|outer| layout.is_flex_row(*outer));
        let own = (node, if row.is_some() { "white-space: nowrap; flex-shrink: 0" } else { "white-space: nowrap" });
        [Self::of([own])].into_iter().chain(row.map(|row| Self::of([own, (row, "flex-wrap: wrap")])))
    }

    pub fn growing(layout: &Layout, node: NodeId) -> Self {
        Self::of(
            layout.style(node).height.pixels().map(|height| (node, format!("height: auto; min-height: {height}px"))),
        )
    }
}

//! What is wrong with a page before any stress.

use super::keys::{ElementKey, ElementKeys};
use crate::{fault::Fault, severity::Severity};
use layout::Layout;
use std::collections::{BTreeMap, HashSet};

/// For each width of the plain page, the patterns of the elements that have an error of layout there.
#[derive(Default)]
pub struct KnownHarm(pub(crate) BTreeMap<u32, HashSet<ElementKey>>);

impl KnownHarm {
    /// Between two widths that were measured, what either of them has counts.
    fn has(&self, width: u32, pattern: ElementKey) -> bool {
        let around = [self.0.range(..=width).next_back(), self.0.range(width..).next()];
        around.into_iter().flatten().any(|(_, patterns)| patterns.contains(&pattern))
    }

    /// Keeps the errors that the plain page does not have.
    pub(crate) fn keep_new(&self, faults: &mut Vec<Fault>, layout: &Layout) {
        faults.retain(|fault| fault.severity == Severity::Error);
        if faults.is_empty() {
            return;
        }
        let patterns = ElementKeys::of_patterns(layout);
        let width = layout.viewport.w as u32;
        faults.retain(|fault| fault.node().is_some_and(|node| !self.has(width, patterns.get(node))));
    }
}

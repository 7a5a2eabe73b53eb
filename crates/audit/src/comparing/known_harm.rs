//! What is wrong with a page before any stress.

use super::keys::{ElementKey, ElementKeys};
use crate::{fault::Fault, severity::Severity};
use layout::Layout;
use protocol::Stress;
use std::collections::{BTreeMap, HashSet};

/// For each width of the plain page, the elements that have an error of layout there, and their patterns.
#[derive(Default)]
pub struct KnownHarm(pub(crate) BTreeMap<u32, HashSet<ElementKey>>);

/// The same, for one stress.
#[derive(Clone, Copy)]
pub struct OldHarm<'a> {
    known: &'a KnownHarm,
    stress: Stress,
}

impl KnownHarm {
    pub fn under(&self, stress: Stress) -> OldHarm<'_> {
        OldHarm { known: self, stress }
    }

    /// Between two widths that were measured, what either of them has counts.
    fn has(&self, width: u32, key: ElementKey) -> bool {
        let around = [self.0.range(..=width).next_back(), self.0.range(width..).next()];
        around.into_iter().flatten().any(|(_, keys)| keys.contains(&key))
    }
}

impl OldHarm<'_> {
    /// Keeps the errors that the plain page does not have.
    pub(crate) fn keep_new(self, faults: &mut Vec<Fault>, layout: &Layout) {
        faults.retain(|fault| fault.severity == Severity::Error);
        if faults.is_empty() {
            return;
        }
        // The copy of a faulty row is no news.
        let keys =
            if self.stress == Stress::ManyRows { ElementKeys::of_patterns(layout) } else { ElementKeys::of(layout) };
        let width = layout.viewport.w as u32;
        faults.retain(|fault| fault.node().is_some_and(|node| !self.known.has(width, keys.get(node))));
    }
}

//! The states that a design's pages have had.

use super::levelling::Page;
use crate::Design;
use history::{Digest, Index, Tree, TreeId, VersionId};
use page::{Region, RegionCopy};
use ports::DesignPath;
use std::{
    cell::{OnceCell, RefCell},
    collections::HashMap,
};

/// How many changes back an editor's buffer or a model's memory is looked for.
pub(super) const RECENT: usize = 200;
/// The same for what git brings back, since the last commit may be much older.
pub(super) const DISTANT: usize = 2000;

/// Read only when it is asked for. A version that cannot be read is left out.
pub(super) struct Past<'a> {
    design: &'a Design<'a>,
    /// Newest first.
    ids: Vec<TreeId>,
    trees: Vec<OnceCell<Option<Tree>>>,
    pages: RefCell<HashMap<(DesignPath, Digest), Option<Page>>>,
}

impl<'a> Past<'a> {
    /// Until the design last arrived at `end`, or else until now.
    pub fn up_to(design: &'a Design<'a>, index: Option<&Index>, end: Option<&VersionId>) -> Self {
        let mut ids = Vec::new();
        if let Some(index) = index {
            let tree_of: HashMap<_, _> = index.versions.iter().map(|version| (&version.id, version.tree)).collect();
            let mut transitions = index.transitions();
            if let Some(last) = transitions.iter().rposition(|transition| Some(transition.to) == end) {
                transitions.truncate(last + 1);
            }
            ids.extend(transitions.iter().rev().take(DISTANT).filter_map(|transition| tree_of.get(transition.to)));
        }
        Self { design, trees: vec![OnceCell::new(); ids.len()], ids, pages: RefCell::default() }
    }

    /// Each different text that the page had in the last `depth` changes, newest first, with its copy of the region
    /// if that was sound.
    pub fn states(
        &self,
        path: &DesignPath,
        name: &str,
        depth: usize,
    ) -> impl Iterator<Item = (Digest, Option<RegionCopy>)> {
        let mut last = None;
        self.ids.iter().zip(&self.trees).take(depth).filter_map(move |(id, tree)| {
            let entry = tree.get_or_init(|| self.design.tree(*id).ok()).as_ref()?.get(path)?;
            if last.replace(entry.hash) == Some(entry.hash) {
                return None;
            }
            let read = || {
                let text = String::from_utf8(self.design.stored_bytes(entry).ok()?).ok()?;
                Some(Page { text: "".into(), ..Page::new(path, text) })
            };
            let mut pages = self.pages.borrow_mut();
            match pages.entry((path.clone(), entry.hash)).or_insert_with(read).as_ref()?.regions.get(name) {
                Some(Region::Sound(copy)) => Some((entry.hash, Some(copy.clone()))),
                _ => Some((entry.hash, None)),
            }
        })
    }

    /// The same, with only the different copies.
    pub fn copies(&self, path: &DesignPath, name: &str, depth: usize) -> impl Iterator<Item = RegionCopy> {
        let mut last = None;
        let copies = self.states(path, name, depth).filter_map(|(_, copy)| copy);
        copies.filter(move |copy| last.replace(copy.clone()).as_ref() != Some(copy))
    }
}

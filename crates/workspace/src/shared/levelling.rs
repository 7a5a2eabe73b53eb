//! Merges changes into the pages' copies of their shared regions.

use super::{RegionNote, RegionNoteKind};
use crate::put;
use history::Edit;
use merge::{Side, Syntax, merge};
use page::{Damage, Region, RegionCopy, SharedRegions};
use ports::DesignPath;
use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

#[derive(Clone)]
pub(super) struct Page {
    pub text: Rc<str>,
    pub regions: BTreeMap<String, Region>,
}

pub(super) type Pages = BTreeMap<DesignPath, Page>;

impl Page {
    pub fn new(path: &DesignPath, text: String) -> Self {
        Self { regions: SharedRegions::of(path, &text).by_name(), text: text.into() }
    }
}

pub(super) fn region_of<'a>(pages: &'a Pages, path: &DesignPath, name: &str) -> Option<&'a Region> {
    pages.get(path)?.regions.get(name)
}

pub(super) fn copy_of<'a>(pages: &'a Pages, path: &DesignPath, name: &str) -> Option<&'a RegionCopy> {
    match region_of(pages, path, name)? {
        Region::Sound(copy) => Some(copy),
        _ => None,
    }
}

/// The copy with the change from `before` to `after`, and whether there was a conflict. In one, the copy keeps its own.
pub(super) fn changed(copy: &RegionCopy, before: &RegionCopy, after: &RegionCopy) -> (RegionCopy, bool) {
    let mut has_conflict = false;
    let result = copy.with_change(before, after, |base, ours, theirs| {
        let merged = merge(Syntax::Html, base, ours, theirs, Side::Ours);
        has_conflict = !merged.conflicts.is_empty();
        merged.text
    });
    (result, has_conflict)
}

/// The pages, part of the way through being brought level.
pub(super) struct Levelling {
    pub pages: Pages,
    changed: BTreeSet<DesignPath>,
    left_alone: BTreeSet<(DesignPath, String)>,
    notes: Vec<RegionNote>,
}

impl Levelling {
    pub fn new(pages: Pages) -> Self {
        Self { pages, changed: BTreeSet::new(), left_alone: BTreeSet::new(), notes: vec![] }
    }

    pub fn leave_alone(&mut self, path: &DesignPath, name: &str) {
        self.left_alone.insert((path.clone(), name.into()));
    }

    fn is_left_alone(&self, path: &DesignPath, name: &str) -> bool {
        self.left_alone.contains(&(path.clone(), name.into()))
    }

    pub fn note(&mut self, kind: RegionNoteKind, path: &DesignPath, name: &str) {
        self.notes.push(RegionNote { kind, page: path.clone(), region: name.into() });
    }

    pub fn note_damage(&mut self, damage: Damage, path: &DesignPath, name: &str) {
        let kind = match damage {
            Damage::ConflictMarkers => RegionNoteKind::ConflictMarkers,
            Damage::UnbalancedTags => RegionNoteKind::UnbalancedTags,
        };
        self.note(kind, path, name);
    }

    fn replace(&mut self, path: &DesignPath, name: &str, copy: &RegionCopy) {
        let page = Page::new(path, SharedRegions::of(path, &self.pages[path].text).with(name, copy));
        // A page that was sound stays so, whatever the merge gave.
        if !matches!(page.regions.get(name), Some(Region::Sound(_) | Region::Empty)) {
            return self.note(RegionNoteKind::Conflict, path, name);
        }
        self.pages.insert(path.clone(), page);
        self.changed.insert(path.clone());
    }

    /// Says whether that changed the page.
    pub fn apply(&mut self, path: &DesignPath, name: &str, before: &RegionCopy, after: &RegionCopy) -> bool {
        if self.is_left_alone(path, name) {
            return false;
        }
        let copy = match region_of(&self.pages, path, name).cloned() {
            Some(Region::Sound(copy)) => copy,
            Some(Region::Damaged(damage)) => {
                self.note_damage(damage, path, name);
                return false;
            }
            Some(Region::Empty) | None => return false,
        };
        let (result, has_conflict) = changed(&copy, before, after);
        if has_conflict {
            self.note(RegionNoteKind::Conflict, path, name);
        }
        if result != copy {
            self.replace(path, name, &result);
        }
        result != copy
    }

    /// Fills the region from another page, if it is empty.
    pub fn fill(&mut self, path: &DesignPath, name: &str) {
        if region_of(&self.pages, path, name) != Some(&Region::Empty) || self.is_left_alone(path, name) {
            return;
        }
        let mut copies = self.pages.keys().filter_map(|other| copy_of(&self.pages, other, name));
        if let Some(first) = copies.next() {
            let copy = first.for_page(&SharedRegions::of(path, &self.pages[path].text), copies.next());
            self.replace(path, name, &copy);
        }
    }

    pub fn finish(self) -> (Vec<Edit>, Vec<RegionNote>) {
        let edits = self.changed.iter().map(|path| put(path.clone(), &*self.pages[path].text)).collect();
        (edits, self.notes)
    }
}

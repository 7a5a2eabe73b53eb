//! Works out what is new in a page's shared region, since a page may come back old, in whole or in part.

use super::{
    RegionNoteKind,
    levelling::{Levelling, Pages, changed, copy_of, region_of},
    past::{DISTANT, Past, RECENT},
};
use history::Digest;
use page::{Damage, Region, RegionCopy, SharedRegions, has_conflict_markers};
use ports::DesignPath;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Pages that are level have much the same past, and reading one costs time.
const MAX_PEERS_SEARCHED: usize = 3;

/// Who wrote a page, which says what they may have started from.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Writer {
    /// Started from the page as it was: the studio's own edits, and the harness's file tools, which refuse a file
    /// that has changed since it was read.
    Exact,
    /// Gave the whole text, perhaps from memory.
    Model {
        last_written: Option<Digest>,
    },
    /// Any other program, whose buffer may be old.
    Editor {
        last_saved: Option<Digest>,
        is_after_git: bool,
    },
    Git,
}

/// Some pages, before and after they were written.
pub(super) struct Update<'a> {
    pub before: &'a Pages,
    pub after: &'a Pages,
    pub writers: &'a BTreeMap<DesignPath, Writer>,
    pub past: &'a Past<'a>,
}

/// What happened to one page's copy of a region.
struct Reading<'a> {
    writer: Writer,
    after: &'a RegionCopy,
    /// The state that its writer started from. For a copy that holds nothing new, that is `after`.
    origin: RegionCopy,
    /// The origin is not the state that the page had just before.
    is_old: bool,
    /// Its writer cannot have known of the later changes, so it is given them.
    may_catch_up: bool,
    /// Git or the like put it there, and we never undo that.
    is_final: bool,
}

impl Reading<'_> {
    fn is_edit(&self) -> bool {
        !self.origin.is_same_as(self.after)
    }
}

impl<'a> Update<'a> {
    pub fn spread(&self, levelling: &mut Levelling) {
        let pages = self.writers.keys().filter_map(|path| self.after.get(path));
        for name in pages.flat_map(|page| page.regions.keys()).collect::<BTreeSet<_>>() {
            self.spread_region(name, levelling);
        }
    }

    fn spread_region(&self, name: &str, levelling: &mut Levelling) {
        let mut readings = Vec::new();
        for (path, writer) in self.writers {
            match region_of(self.after, path, name) {
                region if region == region_of(self.before, path, name) => {}
                Some(Region::Sound(after)) => readings.extend(self.read(name, after, *writer)),
                Some(Region::Damaged(damage)) => levelling.note_damage(*damage, path, name),
                Some(Region::Empty) | None => {}
            }
        }
        for reading in readings.iter().filter(|reading| reading.is_final) {
            levelling.leave_alone(reading.after.page(), name);
        }
        for reading in readings.iter().filter(|reading| reading.is_old) {
            self.catch_up(name, reading, &readings, levelling);
        }

        // When git goes back, or stops at a conflict, the files that it wrote beside those are no new work.
        let went_back = |reading: &Reading| {
            reading.writer == Writer::Git
                && !reading.is_edit()
                && copy_of(self.before, reading.after.page(), name).is_some()
        };
        let is_git_held =
            readings.iter().any(went_back) || self.after.values().any(|page| has_conflict_markers(&page.text));
        let mut done = Vec::<&Reading>::new();
        for edit in readings.iter().filter(|edit| edit.is_edit() && !(edit.writer == Writer::Git && is_git_held)) {
            let is_repeat =
                |other: &&Reading| other.origin.is_level_with(&edit.origin) && other.after.is_level_with(edit.after);
            if !done.iter().any(is_repeat) {
                self.spread_edit(name, edit, levelling);
                done.push(edit);
            }
        }
        for path in self.writers.iter().filter(|(_, writer)| **writer != Writer::Git).map(|(path, _)| path) {
            levelling.fill(path, name);
        }
    }

    fn spread_edit(&self, name: &str, Reading { origin, after, .. }: &Reading, levelling: &mut Levelling) {
        // An edit that is followed late may have been taken off its own page since.
        let Some(now) = copy_of(&levelling.pages, after.page(), name) else { return };
        if now != *after && changed(now, after, origin) == (now.clone(), false) {
            return;
        }
        let others: Vec<_> = levelling.pages.keys().filter(|path| *path != after.page()).cloned().collect();
        for path in others {
            let (was, is) = (copy_of(self.before, &path, name), copy_of(self.after, &path, name));
            // A page that had the change already, and has now been edited, has moved on from it.
            let has_moved_on = was != is && was.is_some_and(|was| changed(was, origin, after) == (was.clone(), false));
            if !has_moved_on && !is.is_some_and(|is| is.is_level_with(after)) {
                levelling.apply(&path, name, origin, after);
            }
        }
    }

    fn read(&self, name: &str, after: &'a RegionCopy, writer: Writer) -> Option<Reading<'a>> {
        let path = after.page();
        let depth = if writer == Writer::Git { DISTANT } else { RECENT };
        let is_known_file = || {
            let hash = Digest::of(self.after[path].text.as_bytes());
            self.past.states(path, name, depth).any(|(earlier, _)| earlier == hash)
        };
        let before = region_of(self.before, path, name);
        if copy_of(self.before, path, name).is_some_and(|before| before.is_same_as(after)) {
            return None;
        }
        let is_final = match writer {
            Writer::Git => true,
            Writer::Editor { .. } => is_known_file(),
            Writer::Exact | Writer::Model { .. } => false,
        };
        let reading = |origin: &RegionCopy, is_old, may_catch_up| {
            Some(Reading { writer, after, origin: origin.clone(), is_old, may_catch_up, is_final })
        };
        let latest = match before {
            Some(Region::Sound(before)) => Some(before.clone()),
            Some(Region::Damaged(_)) => self.past.copies(path, name, depth).next(),
            Some(Region::Empty) | None => None,
        };
        // A region that has only now been marked, filled or brought back is no edit: it may be an old or a short copy.
        let Some(latest) = latest else { return reading(after, true, true) };
        let is_resolution = before == Some(&Region::Damaged(Damage::ConflictMarkers));

        let unseen = match writer {
            Writer::Exact => vec![],
            Writer::Git => self.past.copies(path, name, depth).collect(),
            Writer::Model { last_written: last } | Writer::Editor { last_saved: last, .. } => {
                self.since(path, name, last)
            }
        };
        let stale_origin = after.stale_origin(&latest, &unseen);
        // A commit that was made between two quick saves is in no version, but holds only part of what came later.
        let is_part_of_latest = |earlier: &RegionCopy| changed(&latest, earlier, after) == (latest.clone(), false);
        if writer == Writer::Git && (stale_origin.is_some() || unseen.iter().take(RECENT).any(is_part_of_latest)) {
            return reading(after, true, false);
        }
        if let Some(origin) = stale_origin {
            // A model that rewrites a page only to put its region back means to do that.
            let is_meant =
                matches!(writer, Writer::Model { .. }) && origin.is_same_as(after) && self.changes_only_regions(path);
            if !is_meant {
                // To repeat what git did, such as a restore, could take the editor's own work out of its save.
                let is_after_git = matches!(writer, Writer::Editor { is_after_git: true, .. });
                return reading(origin, true, !is_resolution && !is_after_git);
            }
        }
        let is_outside = matches!(writer, Writer::Editor { .. } | Writer::Git);
        if is_outside
            && !latest.is_same_as(after)
            && self.past.copies(path, name, depth).any(|earlier| earlier.is_same_as(after))
        {
            return reading(after, true, false);
        }
        // A damaged region has missed the changes that were made meanwhile.
        reading(&latest, matches!(before, Some(Region::Damaged(_))), !is_resolution)
    }

    /// The copies that the page has had since it was `last`, newest first.
    fn since(&self, path: &DesignPath, name: &str, last: Option<Digest>) -> Vec<RegionCopy> {
        let mut copies = Vec::new();
        for (hash, copy) in self.past.states(path, name, RECENT) {
            copies.extend(copy);
            if Some(hash) == last {
                break;
            }
        }
        copies.dedup();
        copies
    }

    fn changes_only_regions(&self, path: &DesignPath) -> bool {
        let [before, after] = [self.before, self.after].map(|pages| SharedRegions::of(path, &pages[path].text));
        before.surroundings() == after.surroundings()
    }

    /// Gives an old copy the changes that it has missed, or else says that it is behind.
    fn catch_up(&self, name: &str, old: &Reading, readings: &[Reading], levelling: &mut Levelling) {
        let path = old.after.page();
        let is_old =
            |other: &DesignPath| readings.iter().any(|reading| reading.is_old && reading.after.page() == other);
        let others = self.after.keys().filter(|other| !is_old(other));
        let peers: Vec<_> = others.filter_map(|other| copy_of(self.before, other, name)).collect();
        if peers.is_empty() {
            return;
        }
        let latest = copy_of(self.before, path, name);
        if old.may_catch_up && !old.is_final {
            let missed = match latest {
                Some(latest) => Some((old.origin.clone(), latest)),
                None => self.change_among(&peers, name, &old.origin, readings),
            };
            if missed.is_some_and(|(from, to)| levelling.apply(path, name, &from, to)) {
                return levelling.note(RegionNoteKind::CaughtUp, path, name);
            }
        }
        let is_ahead = |peer: &&RegionCopy| {
            copy_of(self.after, peer.page(), name).is_some_and(|now| !now.is_level_with(old.after))
        };
        if latest.is_some() && peers.iter().any(is_ahead) {
            levelling.note(RegionNoteKind::WentBack, path, name);
        }
    }

    /// What the other pages went through since one of them was level with `origin`, if they agree on it.
    fn change_among<'p>(
        &self,
        peers: &[&'p RegionCopy],
        name: &str,
        origin: &RegionCopy,
        readings: &[Reading],
    ) -> Option<(RegionCopy, &'p RegionCopy)> {
        let (first, rest) = peers.split_first()?;
        if first.is_level_with(origin) || !rest.iter().all(|other| other.is_level_with(first)) {
            return None;
        }
        // A page that a variant added has the variant's edits already.
        let is_origin = |state: &RegionCopy| {
            let edit = readings.iter().find(|reading| reading.is_edit());
            state.is_level_with(origin)
                || edit.is_some_and(|edit| changed(state, &edit.origin, edit.after).0.is_level_with(origin))
        };
        peers.iter().take(MAX_PEERS_SEARCHED).find_map(|peer| {
            let then = self.past.copies(peer.page(), name, RECENT).find(is_origin)?;
            Some((then, *peer))
        })
    }
}

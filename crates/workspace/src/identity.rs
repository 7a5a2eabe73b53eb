//! Keeps a history and its records with the design that they belong to, whatever happens to the design's folder.
//!
//! They are stored under the design's slug, but another program may rename the folder, remove it, bring it back or
//! make a new design under its name. A design holds no id, so it is known by its files. A history whose slug is taken
//! by another design waits in `_studio/detached/<slug>.<version>/` until its own comes back.

use crate::{Design, DesignRoot, Locked, Scope, Slug};
use history::{History, Index, ScanCache, Tree, TreeEntry};
use ports::{AbsPath, Code, Kind, Result};
use std::collections::HashSet;

const DETACHED: &str = "_studio/detached";
/// This file in a history says that the design's folder was seen to be gone, so what comes next may be another design.
const GONE: &str = "folder-gone";
/// Fewer bytes of markup than this could be the same in two designs by chance.
const MIN_COMPARED_BYTES: usize = 200;

/// A history that may belong to a folder.
enum Candidate<'a> {
    /// It lies under this design's slug.
    InPlace(Design<'a>),
    Detached(Design<'a>, AbsPath),
}

/// How well a folder's files agree with a history. More is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_a_version: bool,
    shared_bytes: u64,
    has_same_slug: bool,
}

/// Designs from one starter have the same sheets and scripts, but their pages and briefs differ.
fn is_distinctive(entry: &TreeEntry) -> bool {
    entry.size > 0 && (entry.path.is_html() || entry.path.extension() == "md")
}

/// The last one that had any files. A recording may have run while the folder was being emptied.
fn last_tree(history: &History, index: &Index) -> Result<Option<Tree>> {
    let last = index.lineage(index.head.as_ref()).into_iter().rfind(|version| version.files > 0);
    last.map(|version| history.tree(version.tree)).transpose()
}

impl<'a> Scope<'a> {
    /// The designs that have a history and no folder.
    fn gone_designs(&'a self, root: &DesignRoot) -> Result<Vec<Design<'a>>> {
        let stores = self.files().list(&self.files().confine(&root.path, "_studio/history")?)?;
        let living = self.slugs(root)?;
        let slugs = stores.iter().filter(|store| store.meta.kind == Kind::Folder);
        let slugs = slugs.filter_map(|store| Slug::parse(&store.path).ok());
        slugs.filter(|slug| !living.contains(slug)).map(|slug| self.place(root, &slug)).collect()
    }

    /// Notes which folders are gone. It only prepares for a later change, so a failure is no error.
    pub fn note_gone_folders(&'a self, root: &DesignRoot) {
        if root.legacy || self.caller.read_only {
            return;
        }
        for gone in self.gone_designs(root).unwrap_or_default() {
            let _ = gone.note_gone();
        }
    }
}

impl<'a> Design<'a> {
    fn gone_mark(&self) -> AbsPath {
        self.history().store.join(GONE)
    }

    fn note_gone(&'a self) -> Result<()> {
        let (files, locks) = (self.files(), &self.scope.ports().locks);
        if files.exists(&self.gone_mark())? || !locks.is_free(&self.lock_file)? {
            return Ok(());
        }
        let _lock = locks.hold(&self.lock_file)?;
        if files.exists(&self.folder)? || !self.history().has_index()? {
            return Ok(());
        }
        // It may have been renamed to the slug of another design, whose own folder then went unseen.
        let last = last_tree(&self.history(), &self.index()?)?;
        for slug in self.scope.slugs(&self.root)? {
            let other = self.scope.place(&self.root, &slug)?;
            let Some(now) = other.scan().ok().map(|scan| scan.tree).filter(|now| Some(now) == last.as_ref()) else {
                continue;
            };
            let id = now.id();
            if other.history().has_index()? && other.index()?.versions.iter().all(|version| version.tree != id) {
                files.write(&other.gone_mark(), &[])?;
            }
        }
        files.write(&self.gone_mark(), &[])
    }

    fn is_identity_in_doubt(&self) -> Result<bool> {
        Ok(!self.history().has_index()? || self.files().exists(&self.gone_mark())?)
    }

    fn candidates(&self) -> Result<Vec<Candidate<'a>>> {
        let mut candidates: Vec<_> = self.scope.gone_designs(&self.root)?.into_iter().map(Candidate::InPlace).collect();
        if self.files().exists(&self.gone_mark())? {
            candidates.push(Candidate::InPlace(self.scope.place(&self.root, &self.slug)?));
        }
        let detached = self.beside(DETACHED)?;
        for entry in self.files().list(&detached)?.iter().filter(|entry| entry.meta.kind == Kind::Folder) {
            if let Some(slug) = entry.path.split_once('.').and_then(|(slug, _)| Slug::parse(slug).ok()) {
                candidates.push(Candidate::Detached(self.scope.place(&self.root, &slug)?, detached.join(&entry.path)));
            }
        }
        Ok(candidates)
    }

    /// Nothing if the history is of another design.
    fn likeness(&self, now: &Tree, candidate: &Candidate) -> Result<Option<Likeness>> {
        let (former, store) = match candidate {
            Candidate::InPlace(former) => (former, former.history().store),
            Candidate::Detached(former, folder) => (former, self.files().confine(folder, "history")?),
        };
        let cache = ScanCache::new(self.scope.cache_file(&self.root, &former.slug, "hashes"));
        let history = History { store, cache: &cache, ..former.history() };
        let index = history.index()?;
        let Some(last) = last_tree(&history, &index)? else { return Ok(None) };
        let hashes: HashSet<_> = now.entries().iter().map(|entry| entry.hash).collect();
        let shared: Vec<_> = last.entries().iter().filter(|old| old.size > 0 && hashes.contains(&old.hash)).collect();
        let id = now.id();
        let likeness = Likeness {
            is_a_version: index.versions.iter().any(|version| version.tree == id),
            shared_bytes: shared.iter().map(|entry| entry.size).sum(),
            has_same_slug: former.slug == self.slug,
        };
        // Under its own name, a design may come back from any commit, and file by file.
        let is_back = likeness.has_same_slug && matches!(candidate, Candidate::InPlace(_)) && !shared.is_empty();
        let is_same = likeness.is_a_version
            || is_back
            || (shared.iter().any(|entry| is_distinctive(entry)) && 2 * shared.len() >= last.entries().len())
            || self.has_pages_like(&history, &index, &last)?;
        Ok(is_same.then_some(likeness))
    }

    /// Whether the pages of `last` are here with at most a tenth of their lines changed, as after a search for the
    /// old name. A starter's lines would pass for that, so it takes pages that were worked on.
    fn has_pages_like(&self, history: &History, index: &Index, last: &Tree) -> Result<bool> {
        let first = index.versions.first().filter(|first| first.cause == history::Cause::Created);
        let started_with = first.map(|first| history.tree(first.tree)).transpose()?;
        let (mut kept, mut all) = (0, 0);
        for page in last.entries().iter().filter(|entry| entry.path.is_html()) {
            let given = started_with.as_ref().and_then(|tree| tree.get(&page.path));
            let given = given.map(|entry| history.object(entry)).transpose()?.unwrap_or_default();
            let now = self.files().read_if_present(&self.file(&page.path)?)?.unwrap_or_default();
            let (given, now): (HashSet<_>, HashSet<_>) = (lines(&given).collect(), lines(&now).collect());
            for line in lines(&history.object(page)?).filter(|line| !given.contains(line)) {
                all += line.len();
                kept += if now.contains(line) { line.len() } else { 0 };
            }
        }
        Ok(all >= MIN_COMPARED_BYTES && 10 * kept >= 9 * all)
    }

    /// Gives a folder that is new under its slug the history of its design, and that of no other.
    pub(crate) fn find_own_history(&self) -> Result<()> {
        if self.root.legacy || self.scope.caller.read_only || !self.is_identity_in_doubt()? {
            return Ok(());
        }
        if self.candidates()?.is_empty() {
            return Ok(());
        }
        if !self.history().has_index()? {
            self.free_displaced_histories()?;
        }
        let locked = match self.lock() {
            // A reader must not fail on a read-only disk.
            Err(error) if error.code == Code::NoPermission => return Ok(()),
            locked => locked?,
        };
        let now = match self.scan() {
            Err(error) if error.code == Code::TooLarge => return Ok(()),
            scan => scan?.tree,
        };
        if now.entries().is_empty() || !self.is_identity_in_doubt()? {
            return Ok(());
        }
        let mut matches = Vec::new();
        for candidate in self.candidates()? {
            match self.likeness(&now, &candidate) {
                Err(error) if matches!(error.code, Code::Damaged | Code::Unavailable | Code::PathEscapes) => {}
                likeness => matches.extend(likeness?.map(|likeness| (likeness, candidate))),
            }
        }
        let best = matches.into_iter().max_by_key(|(likeness, _)| *likeness).map(|(_, candidate)| candidate);
        let is_own = matches!(&best, Some(Candidate::InPlace(former)) if former.slug == self.slug);
        if !is_own && self.files().exists(&self.gone_mark())? {
            locked.detach_records(self.has_own_freeze()?)?;
        }
        if let Some(candidate) = best.filter(|_| !is_own) {
            locked.adopt(&candidate)?;
        }
        self.files().remove(&self.gone_mark())
    }

    /// After `a` became `b` and `c` became `a`, the history that `b` needs is free only once `a` has found its own.
    fn free_displaced_histories(&self) -> Result<()> {
        self.scope.note_gone_folders(&self.root);
        for slug in self.scope.slugs(&self.root)? {
            let other = self.scope.place(&self.root, &slug)?;
            if self.files().exists(&other.gone_mark())? && other.history().has_index()? {
                other.find_own_history()?;
            }
        }
        Ok(())
    }

    /// A freeze record travels through git, so it may have come with the new folder.
    fn has_own_freeze(&self) -> Result<bool> {
        let index = self.index()?;
        Ok(self.last_freeze()?.freeze.final_snapshot.is_some_and(|id| index.tree_of(&id).is_ok()))
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii)
}

impl Locked<'_> {
    /// Moves aside what an earlier design of this slug has left. Call it before a new one is made.
    pub fn detach_earlier_design(&self) -> Result<()> {
        self.detach_records(true)
    }

    fn detach_records(&self, with_freeze: bool) -> Result<()> {
        let design = self.design;
        // The same name again after a kill, so that the records stay together.
        let head = design.index().ok().and_then(|index| index.head);
        let name = head.map_or_else(|| design.scope.ports().clock.unique_id(), |head| head.to_string());
        let folder = design.beside(format!("{DETACHED}/{}.{name}", design.slug))?;
        let freeze = design.freeze_record()?;
        let records = design.records()?.into_iter().rev().filter(|(_, place)| with_freeze || *place != freeze);
        self.move_all(records.map(|(name, place)| (place, folder.join(name))))?;
        design.files().remove(&design.screenshot_folder())
    }

    /// The history moves last, so that the next call finishes what a kill has interrupted.
    fn adopt(&self, candidate: &Candidate) -> Result<()> {
        let (design, files) = (self.design, self.design.files());
        let (Candidate::InPlace(former) | Candidate::Detached(former, _)) = candidate;
        let _lock = design.scope.ports().locks.hold(&former.lock_file)?;
        let store = design.history().store;
        // The folder may have come back meanwhile, and a history that has only lost its index can be repaired.
        let is_back = matches!(candidate, Candidate::InPlace(_)) && files.exists(&former.folder)?;
        if is_back || !files.walk(&store, 1, &[])?.is_empty() {
            return Ok(());
        }
        files.remove(&store)?;
        let mut moves = Vec::new();
        for ((name, old), (_, new)) in former.records()?.into_iter().zip(design.records()?).rev() {
            let old = if let Candidate::Detached(_, folder) = candidate { folder.join(name) } else { old };
            if !files.exists(&new)? {
                moves.push((old, new));
            }
        }
        self.move_all(moves.into_iter())?;
        match candidate {
            Candidate::Detached(_, folder) => files.remove_if_empty(folder)?,
            // They can be taken again.
            Candidate::InPlace(_) => drop(files.rename(&former.screenshot_folder(), &design.screenshot_folder())),
        }
        design.announce_change();
        Ok(())
    }
}

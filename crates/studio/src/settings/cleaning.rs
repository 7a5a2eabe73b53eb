//! Frees the space of old trash and of files that nothing refers to, and packs histories.

use crate::Call;
use history::{Digest, Referenced};
use ports::{AbsPath, Code, Entry, Kind, Message, Reply, Result, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use workspace::{Design, DesignRoot, Slug};

const TREES_AT_A_TIME: usize = 500;
const MAX_FILES: usize = 1 << 20;
/// A younger draft may belong to a freeze or a zip that is still running.
const ABANDONED_MILLIS: f64 = 86_400_000.0;
/// Trash is moved here first, so that a half-removed design is never offered back.
const SHREDDER: &str = ".atelier-shredder";
/// What follows a design's slug in the name of each of its exports.
const EXPORTS: [(&str, Kind); 6] = [
    ("-handoff", Kind::Folder),
    ("-html", Kind::Folder),
    ("-tokens", Kind::Folder),
    ("-site.html", Kind::File),
    (".pdf", Kind::File),
    (".zip", Kind::File),
];

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Cleaning {
    /// Milliseconds since 1970. What went into the trash later stays.
    deleted_before: u64,
    /// Without it, nothing is removed.
    #[serde(default)]
    confirm: bool,
    /// The ids of the items that were shown. Anything else stays, and so does an item that has changed since.
    only: Option<HashSet<String>>,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Heap {
    count: usize,
    bytes: u64,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum ClutterKind {
    /// A deleted design, with its history.
    Trash,
    /// A handoff or an export of a design that is gone.
    Export,
    /// Stored files that no version refers to.
    Orphans,
    /// What a killed job left half made.
    Draft,
    /// A history that can be packed. Nothing of it is removed, and `bytes` is its size before that.
    History,
}

#[derive(Serialize, JsonSchema)]
pub struct ClutterItem {
    /// It changes with the item's files.
    id: String,
    kind: ClutterKind,
    name: String,
    workspace: AbsPath,
    bytes: u64,
    /// When it went into the trash, in milliseconds since 1970.
    deleted: Option<u64>,
}

impl ClutterItem {
    /// `files` describes exactly what would be removed.
    fn new(root: &DesignRoot, kind: ClutterKind, name: &str, bytes: u64, files: &[String]) -> Self {
        let identity = serde_json::to_vec(&(&root.path, kind, name, files)).expect("names serialise");
        let workspace = root.path.parent().unwrap_or(root.path.clone());
        Self { id: Digest::of(&identity).short(24), kind, name: name.into(), workspace, bytes, deleted: None }
    }

    /// For a file, or a folder with all that is in it.
    fn at(call: &Call<'_>, root: &DesignRoot, kind: ClutterKind, name: &str, place: &AbsPath) -> Result<Self> {
        let files = match call.files().stat(place)? {
            Some(meta) if meta.kind == Kind::Folder => call.files().walk(place, MAX_FILES, &[])?,
            Some(meta) => vec![Entry { path: String::new(), meta }],
            None => vec![],
        };
        let describe =
            |Entry { path, meta }: &Entry| format!("{}/{path} {} {}", place.name(), meta.size, meta.modified);
        let mut described: Vec<_> = files.iter().map(describe).collect();
        described.sort();
        Ok(Self::new(root, kind, name, files.iter().map(|file| file.meta.size).sum(), &described))
    }
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Clutter {
    trash: Heap,
    leftovers: Heap,
    /// Those that can be packed, with their size before that.
    histories: Heap,
    items: Vec<ClutterItem>,
    /// The bytes that this call freed.
    freed: u64,
    /// The designs whose history could not be read, and so was left alone.
    skipped: Vec<Message>,
}

/// One pass over every workspace.
struct Cleaner<'a> {
    call: &'a Call<'a>,
    input: Cleaning,
    found: Clutter,
}

impl Cleaner<'_> {
    /// Lists an item that stands for `count` things, and says whether to act on it.
    fn list(&mut self, item: ClutterItem, count: usize) -> bool {
        if self.input.only.as_ref().is_some_and(|only| !only.contains(&item.id)) {
            return false;
        }
        let heap = match item.kind {
            ClutterKind::Trash => &mut self.found.trash,
            ClutterKind::History => &mut self.found.histories,
            ClutterKind::Export | ClutterKind::Orphans | ClutterKind::Draft => &mut self.found.leftovers,
        };
        heap.count += count;
        heap.bytes += item.bytes;
        self.found.items.push(item);
        self.input.confirm
    }

    fn leftover_kind(&self, Entry { path, meta }: &Entry, living: &[Slug]) -> Option<ClutterKind> {
        if path.starts_with('.') && (path.ends_with(".draft") || path.ends_with(".atelier-draft")) {
            let is_abandoned = self.call.ports().clock.now() - meta.modified > ABANDONED_MILLIS;
            return is_abandoned.then_some(ClutterKind::Draft);
        }
        let mut endings = EXPORTS.iter().filter(|(_, kind)| *kind == meta.kind);
        let owner = endings.find_map(|(ending, _)| Slug::parse(path.strip_suffix(ending)?).ok())?;
        if living.contains(&owner) { None } else { Some(ClutterKind::Export) }
    }

    fn clean_root(&mut self, root: &DesignRoot) -> Result<()> {
        let (call, files) = (self.call, self.call.files());
        // Only their folders are resolved, so a link under one of these names is removed and not followed.
        let zips = files.confine(&root.path, "_zips")?;
        let shredder = files.confine(&root.path, "_studio")?.join(SHREDDER);
        let (old, kept): (Vec<_>, Vec<_>) =
            call.scope.trash(root)?.into_iter().partition(|trashed| trashed.at < self.input.deleted_before);
        let mut living = call.scope.slugs(root)?;
        living.extend(kept.into_iter().map(|trashed| trashed.slug));

        let mut leftovers = Vec::new();
        for entry in files.list(&zips)? {
            leftovers.extend(self.leftover_kind(&entry, &living).map(|kind| (kind, zips.join(&entry.path))));
        }
        if files.is(Kind::Folder, &shredder)? {
            leftovers.push((ClutterKind::Draft, shredder.clone()));
        }
        for (kind, place) in leftovers {
            call.harness.check_cancelled()?;
            if self.list(ClutterItem::at(call, root, kind, place.name(), &place)?, 1) {
                files.remove(&place)?;
            }
        }
        for trashed in old {
            call.harness.check_cancelled()?;
            let item = ClutterItem::at(call, root, ClutterKind::Trash, trashed.slug.as_str(), &trashed.folder)?;
            if self.list(ClutterItem { deleted: Some(trashed.at), ..item }, 1) {
                let (design, shredded) = (call.scope.place(root, &trashed.slug)?, shredder.join(trashed.folder.name()));
                design.lock().and_then(|_lock| files.rename(&trashed.folder, &shredded))?;
                files.remove(&shredded)?;
                if files.list(&shredder)?.is_empty() {
                    files.remove(&shredder)?;
                }
                design.announce_change();
            }
        }
        Ok(())
    }

    fn clean_orphans(&mut self, design: &Design<'_>) -> Result<()> {
        let mut known = Referenced::default();
        while !design.read_references(&mut known, TREES_AT_A_TIME)? {
            self.call.harness.check_cancelled()?;
        }
        let locked = design.lock()?;
        let orphans = locked.orphans(known)?;
        if orphans.is_empty() {
            return Ok(());
        }
        let hashes: Vec<_> = orphans.iter().map(|orphan| orphan.hash.to_string()).collect();
        let bytes = orphans.iter().map(|orphan| orphan.size).sum();
        let item = ClutterItem::new(&design.root, ClutterKind::Orphans, design.slug.as_str(), bytes, &hashes);
        if self.list(item, orphans.len()) {
            locked.remove_orphans(&orphans)?;
        }
        Ok(())
    }

    async fn clean_history(&mut self, design: &Design<'_>) -> Result<()> {
        // The original's own folder is not written before someone edits a design in it.
        if design.index()?.versions.is_empty() {
            return Ok(());
        }
        design.check_packs()?;
        self.clean_orphans(design)?;
        if !design.is_worth_packing()? {
            return Ok(());
        }
        let before = design.history_size()?;
        if self.list(ClutterItem::new(&design.root, ClutterKind::History, design.slug.as_str(), before, &[]), 1) {
            design.pack_history().await?;
            design.merge_packs()?;
            self.found.freed += before.saturating_sub(design.history_size()?);
        }
        Ok(())
    }
}

pub async fn clean(call: &Call<'_>, input: Cleaning) -> Result<Reply<Clutter>> {
    let (roots, mut designs) = (call.scope.reachable_roots()?, Vec::new());
    let mut cleaner = Cleaner { call, input, found: Clutter::default() };
    for root in &roots {
        cleaner.clean_root(root)?;
        designs.extend(call.scope.slugs(root)?.into_iter().map(|slug| (root, slug)));
    }
    for (done, (root, slug)) in designs.iter().enumerate() {
        call.harness.report_progress(done, designs.len());
        call.harness.check_cancelled()?;
        let cleaned = match call.scope.open(root, slug) {
            Ok(design) => cleaner.clean_history(&design).await,
            Err(error) => Err(error),
        };
        match cleaned {
            Err(error) if error.code == Code::Cancelled => return Err(error),
            Err(error) => {
                cleaner.found.skipped.push(message!("subject-and-cause", subject = slug, cause = error.message))
            }
            Ok(()) => {}
        }
    }
    let Cleaner { input, mut found, .. } = cleaner;
    if input.confirm {
        found.freed += found.trash.bytes + found.leftovers.bytes;
    }
    Ok(Reply::value(found))
}

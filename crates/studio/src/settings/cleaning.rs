//! Frees the space of old trash, and of files that nothing refers to.

use crate::Call;
use history::Referenced;
use ports::{AbsPath, Code, Entry, Kind, Message, Reply, Result, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Design, DesignRoot, Slug};

const TREES_AT_A_TIME: usize = 500;
/// A younger draft may belong to a freeze or a zip that is still running.
const ABANDONED_MILLIS: f64 = 86_400_000.0;
/// Trash is moved here first, so that a half-removed design is never offered back.
const SHREDDER: &str = ".atelier-shredder";

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Cleaning {
    /// Milliseconds since 1970. What went into the trash later stays.
    deleted_before: u64,
    /// Without it, nothing is removed.
    #[serde(default)]
    confirm: bool,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Heap {
    count: usize,
    bytes: u64,
}

#[derive(Serialize, JsonSchema)]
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
}

#[derive(Serialize, JsonSchema)]
pub struct ClutterItem {
    kind: ClutterKind,
    name: String,
    workspace: AbsPath,
    bytes: u64,
    /// When it went into the trash, in milliseconds since 1970.
    deleted: Option<u64>,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Clutter {
    trash: Heap,
    leftovers: Heap,
    items: Vec<ClutterItem>,
    /// The designs whose history could not be read, and so was left alone.
    skipped: Vec<Message>,
}

impl Clutter {
    fn add(&mut self, root: &DesignRoot, kind: ClutterKind, name: &str, sizes: &[u64], deleted: Option<u64>) {
        let heap = if matches!(kind, ClutterKind::Trash) { &mut self.trash } else { &mut self.leftovers };
        let (bytes, workspace) = (sizes.iter().sum(), root.path.parent().unwrap_or(root.path.clone()));
        heap.count += sizes.len();
        heap.bytes += bytes;
        self.items.extend((!sizes.is_empty()).then(|| ClutterItem {
            kind,
            name: name.into(),
            workspace,
            bytes,
            deleted,
        }));
    }
}

/// The size of each stored file that no version needs.
fn clean_history(design: &Design<'_>, confirm: bool) -> Result<Vec<u64>> {
    let mut known = Referenced::default();
    while !design.read_references(&mut known, TREES_AT_A_TIME)? {
        design.scope.harness.check_cancelled()?;
    }
    // The original's own folder is not written before someone edits a design in it.
    if design.index()?.versions.is_empty() {
        return Ok(vec![]);
    }
    let locked = design.lock()?;
    let orphans = locked.orphans(known)?;
    orphans.iter().filter(|_| confirm).try_for_each(|(file, _)| design.files().remove(file))?;
    Ok(orphans.into_iter().map(|(_, bytes)| bytes).collect())
}

fn size_of(call: &Call<'_>, place: &AbsPath) -> Result<u64> {
    let own = call.files().stat(place)?.filter(|meta| meta.kind == Kind::File).map_or(0, |meta| meta.size);
    Ok(own + call.files().walk(place, 1 << 20, &[])?.iter().map(|file| file.meta.size).sum::<u64>())
}

fn clean_root(call: &Call<'_>, root: &DesignRoot, input: &Cleaning, clutter: &mut Clutter) -> Result<()> {
    let files = call.files();
    // Only their folders are resolved, so a link under one of these names is removed and not followed.
    let (zips, shredder) = (files.confine(&root.path, "_zips")?, files.confine(&root.path, "_studio")?.join(SHREDDER));
    let (old, kept): (Vec<_>, Vec<_>) =
        call.scope.trash(root)?.into_iter().partition(|trashed| trashed.at < input.deleted_before);
    let living: Vec<_> =
        call.scope.slugs(root)?.into_iter().chain(kept.into_iter().map(|trashed| trashed.slug)).collect();
    let kind_of = |Entry { path, meta }: &Entry| {
        let owner =
            ["-handoff", "-html", "-tokens"].iter().find_map(|ending| Slug::parse(path.strip_suffix(ending)?).ok());
        if path.starts_with('.') && path.ends_with(".draft") {
            (call.ports().clock.now() - meta.modified > ABANDONED_MILLIS).then_some(ClutterKind::Draft)
        } else {
            owner.filter(|slug| meta.kind == Kind::Folder && !living.contains(slug)).map(|_| ClutterKind::Export)
        }
    };
    let mut leftovers: Vec<_> =
        files.list(&zips)?.iter().filter_map(|entry| Some((kind_of(entry)?, zips.join(&entry.path)))).collect();
    leftovers.extend(files.is(Kind::Folder, &shredder)?.then(|| (ClutterKind::Draft, shredder.clone())));
    for (kind, place) in leftovers {
        call.harness.check_cancelled()?;
        clutter.add(root, kind, place.name(), &[size_of(call, &place)?], None);
        if input.confirm {
            files.remove(&place)?;
        }
    }
    for trashed in old {
        call.harness.check_cancelled()?;
        clutter.add(
            root,
            ClutterKind::Trash,
            trashed.slug.as_str(),
            &[size_of(call, &trashed.folder)?],
            Some(trashed.at),
        );
        if input.confirm {
            let design = call.scope.place(root, &trashed.slug)?;
            design.lock().and_then(|_lock| files.rename(&trashed.folder, &shredder.join(trashed.folder.name())))?;
            files.remove(&shredder)?;
            design.announce_change();
        }
    }
    Ok(())
}

pub async fn clean(call: &Call<'_>, input: Cleaning) -> Result<Reply<Clutter>> {
    let (roots, mut clutter, mut designs) = (call.scope.reachable_roots()?, Clutter::default(), Vec::new());
    for root in &roots {
        clean_root(call, root, &input, &mut clutter)?;
        designs.extend(call.scope.slugs(root)?.into_iter().map(|slug| (root, slug)));
    }
    for (done, (root, slug)) in designs.iter().enumerate() {
        call.harness.report_progress(done, designs.len());
        call.harness.check_cancelled()?;
        match call.scope.open(root, slug).and_then(|design| clean_history(&design, input.confirm)) {
            Err(error) if error.code == Code::Cancelled => return Err(error),
            Err(error) => clutter.skipped.push(message!("subject-and-cause", subject = slug, cause = error.message)),
            Ok(sizes) => clutter.add(root, ClutterKind::Orphans, slug.as_str(), &sizes, None),
        }
    }
    Ok(Reply::value(clutter))
}

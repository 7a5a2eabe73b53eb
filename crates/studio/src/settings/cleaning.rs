//! Frees the space of old trash, and of files that nothing refers to.

use crate::Call;
use history::Referenced;
use ports::{AbsPath, Code, Kind, Reply, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Design, DesignRoot};

const TREES_AT_A_TIME: usize = 500;
/// A younger draft may belong to a freeze that is still running.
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

#[derive(Default, Serialize, JsonSchema)]
pub struct Clutter {
    trash: Heap,
    leftovers: Heap,
    /// The designs whose history could not be read, and so was left alone.
    skipped: Vec<String>,
}

impl Heap {
    fn add(&mut self, bytes: u64) {
        self.count += 1;
        self.bytes += bytes;
    }
}

async fn clean_history(design: &Design<'_>, confirm: bool, heap: &mut Heap) -> Result<()> {
    let mut known = Referenced::default();
    while !design.history().read_references(&mut known, TREES_AT_A_TIME)? {
        design.scope.harness.give_way().await?;
    }
    let _lock = design.scope.ports().lock.hold()?;
    for (file, bytes) in design.history().orphans(known)? {
        confirm.then(|| design.files().remove(&file)).transpose()?;
        heap.add(bytes);
    }
    Ok(())
}

fn folder_size(call: &Call<'_>, folder: &AbsPath) -> Result<u64> {
    Ok(call.files().walk(folder, 1 << 20)?.iter().map(|file| file.meta.size).sum())
}

fn clean_root(call: &Call<'_>, shelf: &DesignRoot, input: &Cleaning, clutter: &mut Clutter) -> Result<()> {
    let (files, _lock) = (call.files(), call.ports().lock.hold()?);
    // Only their folders are resolved, so a link under one of these names is removed and not followed.
    let (zips, studio) = (files.confine(&shelf.path, "_zips")?, files.confine(&shelf.path, "_studio")?);
    let shredder = studio.join(SHREDDER);
    let is_abandoned = |entry: &ports::Entry| {
        entry.path.starts_with('.')
            && entry.path.ends_with(".draft")
            && call.ports().clock.now() - entry.meta.modified > ABANDONED_MILLIS
    };
    let drafts = files.list(&zips)?.into_iter().filter(is_abandoned).map(|entry| zips.join(entry.path));
    for folder in drafts.chain([shredder.clone()]) {
        if files.is(Kind::Folder, &folder)? {
            clutter.leftovers.add(folder_size(call, &folder)?);
            input.confirm.then(|| files.remove(&folder)).transpose()?;
        }
    }
    for trashed in call.scope.trash(shelf)?.into_iter().filter(|trashed| trashed.at < input.deleted_before) {
        clutter.trash.add(folder_size(call, &trashed.folder)?);
        if input.confirm {
            files.rename(&trashed.folder, &shredder)?;
            files.remove(&shredder)?;
            call.harness.announce_change(&shelf.path, trashed.slug.as_str());
        }
    }
    Ok(())
}

pub async fn clean(call: &Call<'_>, input: Cleaning) -> Result<Reply<Clutter>> {
    let (shelves, mut clutter, mut designs) = (call.scope.reachable_roots()?, Clutter::default(), Vec::new());
    for shelf in &shelves {
        clean_root(call, shelf, &input, &mut clutter)?;
        designs.extend(call.scope.slugs(shelf)?.into_iter().map(|slug| (shelf, slug)));
    }
    for (done, (shelf, slug)) in designs.iter().enumerate() {
        call.harness.report_progress(done, designs.len());
        call.harness.give_way().await?;
        match async { clean_history(&call.scope.open(shelf, slug)?, input.confirm, &mut clutter.leftovers).await }.await
        {
            Err(error) if error.code == Code::Cancelled => return Err(error),
            Err(error) => clutter.skipped.push(format!("{slug}: {}", error.message)),
            Ok(()) => {}
        }
    }
    Ok(Reply::value(clutter))
}

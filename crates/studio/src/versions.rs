use crate::{Call, Named};
use history::{FileDiff, Label, Naming, Restored, Version, VersionId};
use ports::{Actor, DesignPath, Reply, Result, bullets};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Slug, Step};

const MAX_DIFF_TEXT: usize = 12_000;

#[derive(Deserialize, JsonSchema)]
pub struct Recent {
    slug: Slug,
    limit: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
pub struct Node {
    #[serde(flatten)]
    snapshot: Version,
    current: bool,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Timeline {
    slug: Slug,
    head: Option<VersionId>,
    /// Of all snapshots, whatever the limit.
    count: usize,
    can_undo: bool,
    can_redo: bool,
    /// Oldest first.
    snapshots: Vec<Node>,
}

pub async fn history(call: &Call<'_>, Recent { slug, limit }: Recent) -> Result<Reply<Timeline>> {
    let design = call.design(&slug)?;
    design.ensure_baseline();
    let index = design.history().index()?;
    let (can_undo, can_redo) =
        (index.head_version().is_some_and(|head| head.parent.is_some()), index.redo_target().is_some());
    let (head, count) = (index.head, index.snapshots.len());
    let recent = index.snapshots.into_iter().skip(count.saturating_sub(limit.unwrap_or(count)));
    let snapshots: Vec<_> =
        recent.map(|snapshot| Node { current: Some(&snapshot.id) == head.as_ref(), snapshot }).collect();
    let line = |Node { snapshot, current }: &Node| {
        format!(
            "#{} {} {} {:?}{}",
            snapshot.seq,
            snapshot.id,
            snapshot.at,
            snapshot.reason,
            if *current { " (current)" } else { "" }
        )
    };
    let text = format!(
        "{count} snapshots of {slug}, newest first:{}",
        bullets(snapshots.iter().rev().map(line), limit.unwrap_or(20).min(200))
    );
    Ok(Reply::new(text, Timeline { slug, head, count, can_undo, can_redo, snapshots }))
}

#[derive(Deserialize, JsonSchema)]
pub struct Save {
    slug: Slug,
    reason: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Saved {
    snapshot: Version,
    created: bool,
}

pub async fn save(call: &Call<'_>, input: Save) -> Result<Reply<Saved>> {
    let design = call.design(&input.slug)?;
    let _lock = design.hold("snapshot_save")?;
    let label = match input.reason.as_deref().filter(|reason| !reason.trim().is_empty()) {
        // An agent must not rename a version that the user named.
        Some(reason) if call.caller.actor == Actor::Person => {
            Label { reason, author: design.author(), naming: Naming::Always }
        }
        Some(reason) => Label::naming(reason, design.author()),
        None => Label::new("manual", design.author()),
    };
    let history::Recorded { snapshot, created, .. } = design.history().record(label)?;
    design.announce_change();
    let outcome = if created { "saved" } else { "unchanged" };
    let text = format!(
        "snapshot {outcome}: {} (#{}, {} files, tree {})",
        snapshot.id,
        snapshot.seq,
        snapshot.files,
        snapshot.tree.0.short(12)
    );
    Ok(Reply::new(text, Saved { snapshot, created }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Restore {
    slug: Slug,
    snapshot_id: VersionId,
    path: Option<DesignPath>,
}

#[derive(Serialize, JsonSchema)]
pub struct Moved {
    head: VersionId,
    step: Step,
}

fn moved(verb: &str, Restored { head, previous }: Restored) -> Reply<Moved> {
    let text = format!(
        "{verb} snapshot #{} ({:?}). The files as they were are in snapshot {previous}.",
        head.seq, head.reason
    );
    Reply::new(text, Moved { head: head.id.clone(), step: Step { before: previous, after: head.id } })
}

pub async fn restore(call: &Call<'_>, input: Restore) -> Result<Reply<Moved>> {
    let design = call.design(&input.slug)?;
    let _gate = design.gate("snapshot_restore")?;
    Ok(match &input.path {
        Some(path) => {
            moved("restored one file, as", design.history().restore_file(&input.snapshot_id, path, design.author())?)
        }
        None => moved("restored", design.history().restore(&input.snapshot_id, design.author())?),
    })
}

pub async fn undo(call: &Call<'_>, input: Named) -> Result<Reply<Moved>> {
    let design = call.design(&input.slug)?;
    let _gate = design.gate("snapshot_undo")?;
    Ok(moved("undid to", design.history().undo(design.author())?))
}

pub async fn redo(call: &Call<'_>, input: Named) -> Result<Reply<Moved>> {
    let design = call.design(&input.slug)?;
    let _gate = design.gate("snapshot_redo")?;
    Ok(moved("redid to", design.history().redo(design.author())?))
}

#[derive(Deserialize, JsonSchema)]
pub struct Revert {
    slug: Slug,
    before: VersionId,
    after: VersionId,
}

pub async fn revert(call: &Call<'_>, input: Revert) -> Result<Reply<Moved>> {
    let design = call.design(&input.slug)?;
    let _gate = design.gate("undo")?;
    Ok(moved("undid to", design.history().revert(&input.before, &input.after, design.author())?))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Compare {
    slug: Slug,
    snapshot_id: VersionId,
    /// Second snapshot; default: the files now
    against: Option<VersionId>,
}

#[derive(Serialize, JsonSchema)]
pub struct Differences {
    /// Going from `snapshotId` to `against`.
    files: Vec<FileDiff>,
}

pub async fn diff(call: &Call<'_>, input: Compare) -> Result<Reply<Differences>> {
    let design = call.design(&input.slug)?;
    let (before, after) = (design.contents(Some(&input.snapshot_id))?, design.contents(input.against.as_ref())?);
    let files =
        FileDiff::between((&before.tree, &|entry| before.bytes(entry)), (&after.tree, &|entry| after.bytes(entry)))?;

    let names = bullets(files.iter().map(|file| format!("{} ({:?})", file.path, file.status)), 50);
    let mut text = format!("{} files differ.{names}\n", files.len());
    text.extend(files.iter().map(|file| format!("\n--- {}\n{}", file.path, file.diff)));
    if text.len() > MAX_DIFF_TEXT {
        text.truncate(text.floor_char_boundary(MAX_DIFF_TEXT));
        text.push_str("\n[The rest is cut. Read the files named above.]");
    }
    Ok(Reply::new(text, Differences { files }))
}

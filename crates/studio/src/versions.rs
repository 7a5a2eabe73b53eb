use crate::{Call, Named};
use history::{Cause, FileDiff, OnOverlap, Recorded, Restored, Version, VersionId};
use ports::{Actor, DesignPath, Reply, Result, bail, bullets};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Reverted, Slug, Step};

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
    let index = design.index()?;
    let can_undo = index.undo_target().is_some() || design.can_step_in_variant(&index, false);
    let can_redo = index.redo_target().is_some() || design.can_step_in_variant(&index, true);
    let (head, count) = (index.head, index.versions.len());
    let recent = index.versions.into_iter().skip(count.saturating_sub(limit.unwrap_or(count)));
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
    design.wait_until_free().await?;
    let locked = design.lock()?;
    let Recorded { version: mut snapshot, created, .. } = locked.record_saved()?;
    // A write is a version at once, but to its caller it has not been saved until now.
    let is_write = |version: &Version| {
        matches!(version.cause, Cause::Written | Cause::Turn { .. }) && version.author == design.author()
    };
    let is_unsaved = !created && is_write(&snapshot) && snapshot.name.is_none();
    if is_unsaved {
        locked.join(|earlier, later| {
            (later.author.turn_id().is_some() && is_write(earlier) && is_write(later)).then(|| later.cause.clone())
        })?;
    }
    let name = input.reason.as_deref().filter(|reason| !reason.trim().is_empty());
    // An agent must not rename a version.
    let kept_name = snapshot.name.clone().filter(|_| name.is_some() && call.caller.actor != Actor::Person);
    if is_unsaved || (name.is_some() && kept_name.is_none()) {
        snapshot = locked.annotate(&snapshot.id, |version| match name {
            Some(name) => version.set_name(name),
            None => version.cause = Cause::Saved,
        })?;
    }
    let created = created || is_unsaved;
    let text = format!(
        "snapshot {}: {} (#{}, {} files, tree {}){}",
        if created { "saved" } else { "unchanged" },
        snapshot.id,
        snapshot.seq,
        snapshot.files,
        snapshot.tree.0.short(12),
        kept_name.map_or(String::new(), |name| format!(". It keeps its name, {name:?}."))
    );
    Ok(Reply::new(text, Saved { snapshot, created }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Naming {
    slug: Slug,
    snapshot_id: VersionId,
    name: String,
}

pub async fn name(call: &Call<'_>, Naming { slug, snapshot_id, name }: Naming) -> Result<Reply<Version>> {
    if name.trim().is_empty() {
        bail!(InvalidArgument, "versions-name-is-blank");
    }
    call.design(&slug)?.lock()?.annotate(&snapshot_id, |version| version.set_name(&name)).map(Reply::value)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Restore {
    slug: Slug,
    snapshot_id: VersionId,
    path: Option<DesignPath>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Moved {
    head: VersionId,
    step: Step,
    /// What the snapshot lists, but a whole restore does not touch, such as `.git/HEAD`.
    left_alone: Vec<DesignPath>,
}

impl From<Restored> for Moved {
    fn from(Restored { head, previous, left_alone }: Restored) -> Self {
        Self { head: head.id.clone(), step: Step { before: previous, after: head.id, turn: None }, left_alone }
    }
}

fn moved(verb: &str, restored: Restored) -> Reply<Moved> {
    let Restored { head, previous, left_alone } = &restored;
    let mut text = format!(
        "{verb} snapshot #{} ({:?}). The files as they were are in snapshot {previous}.",
        head.seq, head.reason
    );
    if !left_alone.is_empty() {
        let paths = bullets(left_alone.iter().map(ToString::to_string), 5);
        text += &format!(
            " It also lists files that are not part of a design. They were left alone; give one as path to restore it:{paths}"
        );
    }
    Reply::new(text, restored.into())
}

pub async fn restore(call: &Call<'_>, input: Restore) -> Result<Reply<Moved>> {
    let verb = if input.path.is_some() { "restored one file, as" } else { "restored" };
    Ok(moved(verb, call.design(&input.slug)?.gate()?.restore(&input.snapshot_id, input.path.as_ref())?))
}

pub async fn step_back(call: &Call<'_>, input: Named) -> Result<Reply<Moved>> {
    Ok(moved("undid to", call.design(&input.slug)?.gate()?.step_back()?))
}

#[derive(Deserialize, JsonSchema)]
pub struct UndoInput {
    slug: Slug,
    /// The variant that the user is at work in.
    selected: Option<Slug>,
}

#[derive(Serialize, JsonSchema)]
pub struct Stepped {
    #[serde(flatten)]
    moved: Moved,
    /// The names of the variants that changed. Empty if the design did.
    variants: Vec<String>,
}

fn stepped((restored, variants): (Restored, Vec<String>)) -> Reply<Stepped> {
    Reply::value(Stepped { moved: restored.into(), variants })
}

pub async fn undo(call: &Call<'_>, input: UndoInput) -> Result<Reply<Stepped>> {
    call.design(&input.slug)?.gate()?.step_last(false, input.selected.as_ref()).map(stepped)
}

pub async fn redo_last(call: &Call<'_>, input: Named) -> Result<Reply<Stepped>> {
    call.design(&input.slug)?.gate()?.step_last(true, None).map(stepped)
}

pub async fn redo(call: &Call<'_>, input: Named) -> Result<Reply<Moved>> {
    Ok(moved("redid to", call.design(&input.slug)?.gate()?.redo()?))
}

#[derive(Deserialize, JsonSchema)]
pub struct RevertInput {
    slug: Slug,
    #[serde(flatten)]
    step: Step,
    /// Without it, an overlap is refused with the code `CHANGED`.
    overlap: Option<OnOverlap>,
}

pub async fn revert(call: &Call<'_>, input: RevertInput) -> Result<Reply<Moved>> {
    match call.design(&input.slug)?.gate()?.revert(&input.step, input.overlap)? {
        Reverted::Done(restored, step) => Ok(Reply::value(Moved { step, ..Moved::from(*restored) })),
        Reverted::Overlaps(paths) => {
            let files = paths.iter().take(10).map(DesignPath::as_str).collect::<Vec<_>>().join(", ");
            bail!(Changed, "versions-same-lines-changed-again", files)
        }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct TurnInput {
    slug: Slug,
    turn: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TurnStatus {
    can_undo: bool,
    /// All that the turn did to the design.
    step: Option<Step>,
}

pub async fn turn_status(call: &Call<'_>, TurnInput { slug, turn }: TurnInput) -> Result<Reply<TurnStatus>> {
    let design = call.design(&slug)?;
    let index = design.index()?;
    let can_undo = index.holds_turn(&turn) || design.variant_step_of(&turn)?.is_some();
    Ok(Reply::value(TurnStatus { can_undo, step: index.step_of(&turn) }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Compare {
    slug: Slug,
    snapshot_id: VersionId,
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

//! Versions that nobody asks for: after edits settle, and around the harness's own tools and turns.

use crate::{Call, agent::shared_regions::report, designs::problems::explain};
use history::{Index, Tree, VersionId, changed_paths};
use ports::{AbsPath, Code, DesignPath, Nothing, Reply, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use workspace::{Design, Locked, RegionNote, Slug, Step};

#[derive(Deserialize, JsonSchema)]
pub struct ChangedFolder {
    pub root: AbsPath,
    /// The name of a folder there, which may be no design.
    pub folder: String,
}

pub(super) async fn record_found(design: &Design<'_>) -> Result<()> {
    design.wait_until_free().await?;
    design.lock()?.record_found().map(drop)
}

#[derive(Serialize, JsonSchema)]
pub struct SettledEdits {
    /// What the user should know about shared regions.
    notes: Vec<RegionNote>,
}

/// Records what other programs changed, and follows it in shared regions. Gives the pages that followed.
async fn record_and_follow<'a>(design: &'a Design<'a>) -> Result<(Locked<'a>, Vec<DesignPath>)> {
    design.wait_until_free().await?;
    let locked = design.lock()?;
    locked.record_found()?;
    let followers = locked.follow_shared_regions()?;
    Ok((locked, followers))
}

pub async fn edits_settled(call: &Call<'_>, input: ChangedFolder) -> Result<Reply<SettledEdits>> {
    let mut notes = vec![];
    if let Ok(slug) = Slug::parse(&input.folder)
        && let Some(design) = call.scope.design_at(&input.root, &slug)?
    {
        let (locked, _) = record_and_follow(&design).await?;
        notes = locked.take_region_notes();
        drop(locked);
        design.pack_while_idle().await;
    }
    Ok(Reply::value(SettledEdits { notes }))
}

/// A design that cannot be read or recorded is left out, so that the others still are.
pub(super) async fn each_design<T>(call: &Call<'_>, visit: impl AsyncFn(&Design) -> Result<Vec<T>>) -> Result<Vec<T>> {
    let mut results = Vec::new();
    for root in call.scope.reachable_roots()? {
        for slug in call.scope.slugs(&root)? {
            let Ok(design) = call.scope.open(&root, &slug) else { continue };
            match visit(&design).await {
                Err(error) if error.code == Code::DiskFull => return Err(error),
                result => results.extend(result.unwrap_or_default()),
            }
        }
    }
    Ok(results)
}

/// Records every design of the workspace, before or after a command that may change any of them.
pub async fn record_designs(call: &Call<'_>, _: Nothing) -> Result<Reply<Nothing>> {
    call.scope.reachable_roots()?.iter().for_each(|root| call.scope.note_gone_folders(root));
    each_design::<()>(call, async |design| {
        // The original's own folder is written only once someone edits a design in it.
        if !design.root.legacy && (!design.is_recorded()? || design.has_unfollowed_regions()) {
            record_and_follow(design).await?;
        }
        Ok(vec![])
    })
    .await?;
    Ok(Reply::value(Nothing {}))
}

#[derive(Deserialize, JsonSchema)]
pub struct ToolFiles {
    /// As the harness's file tool was given them.
    pub(super) paths: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Advice {
    pub advice: Option<String>,
    /// The designs that were written.
    #[serde(skip)]
    pub slugs: Vec<Slug>,
}

/// The designs that hold these files, each with the file's path in it.
pub(super) fn designs_holding<'a>(call: &'a Call<'a>, paths: &[String]) -> Vec<(Design<'a>, DesignPath)> {
    let directory = call.caller.working_directory().unwrap_or(&call.places().launch);
    let locate = |path: &String| {
        let file = call.scope.landing(&directory.resolve(path).ok()?)?;
        std::iter::successors(file.parent(), AbsPath::parent).find_map(|root| {
            let (slug, path) = file.within(&root)?.split_once('/')?;
            Some((call.scope.design_at(&root, &Slug::parse(slug).ok()?).ok()??, DesignPath::parse(path).ok()?))
        })
    };
    paths.iter().filter_map(locate).collect()
}

/// After the harness's own file tool has written.
pub async fn check_written(call: &Call<'_>, ToolFiles { paths }: ToolFiles) -> Result<Reply<Advice>> {
    let (mut advice, mut slugs) = (String::new(), vec![]);
    for (design, path) in designs_holding(call, &paths) {
        let (locked, followers) = record_and_follow(&design).await?;
        advice += &report(&followers, &locked.take_region_notes());
        drop(locked);
        advice += &explain(&design.current()?.problems_in(&path));
        slugs.push(design.slug.clone());
    }
    Ok(Reply::value(Advice { advice: Some(advice).filter(|advice| !advice.is_empty()), slugs }))
}

/// What a turn did to one design.
pub(super) struct TurnSummary {
    pub files: Vec<DesignPath>,
    /// The design as the turn left it.
    pub after: VersionId,
    /// Absent for a design that the turn created.
    pub step: Option<Step>,
}

pub(super) fn summarise(design: &Design, index: &Index, turn: &str) -> Result<Option<TurnSummary>> {
    let transitions = index.transitions_of(turn);
    let tree = |id: Option<&VersionId>| id.map_or(Ok(Tree::new(vec![])), |id| design.tree(index.tree_of(id)?));
    let mut files = BTreeSet::new();
    // Someone else's change ends a run, and is no part of it.
    for run in transitions.chunk_by(|a, b| b.from == Some(a.to)) {
        files.extend(changed_paths(&tree(run[0].from)?, &tree(Some(run[run.len() - 1].to))?));
    }
    let last = transitions.last().filter(|_| !files.is_empty());
    Ok(last.map(|last| TurnSummary {
        files: files.into_iter().collect(),
        after: last.to.clone(),
        step: index.step_of(turn),
    }))
}

#[derive(Serialize, JsonSchema)]
pub struct TurnChange {
    root: AbsPath,
    slug: Slug,
    files: Vec<DesignPath>,
    /// Absent for a design that the turn created.
    step: Option<Step>,
}

#[derive(Serialize, JsonSchema)]
pub struct TurnChanges {
    changes: Vec<TurnChange>,
}

pub async fn turn_ended(call: &Call<'_>, _: Nothing) -> Result<Reply<TurnChanges>> {
    let turn = history::Author::from(call.caller).conversation_turn().unwrap_or_default();
    let changes = each_design(call, async |design| {
        let (root, slug) = (design.root.path.clone(), design.slug.clone());
        if !design.index()?.transitions_of(&turn).is_empty() {
            design.wait_until_free().await?;
            if let Some(TurnSummary { files, step, .. }) = summarise(design, &design.lock()?.join_turn(&turn)?, &turn)?
            {
                return Ok(vec![TurnChange { root, slug, files, step }]);
            }
        }
        let in_variants = design.variant_step_of(&turn)?;
        Ok(Vec::from_iter(in_variants.map(|step| TurnChange { root, slug, files: vec![], step: Some(step) })))
    });
    Ok(Reply::value(TurnChanges { changes: changes.await? }))
}

//! Freezing, thawing, and putting back what has drifted.

use crate::{
    Call, Named,
    designs::listing::Stamp,
    handoff::{
        archive::zip_version,
        folder::Handoff,
        verifying::{Verified, last_verified},
    },
};
use history::{Label, VersionId};
use ports::{AbsPath, Actor, DesignPath, Question, Reply, Result, bail, bullets, error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use workspace::{Design, Freeze, Slug};

#[derive(Deserialize, JsonSchema)]
pub struct FreezeInput {
    pub slug: Slug,
    /// Folder to build in; default: this project
    implementation: Option<String>,
    note: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Frozen {
    freeze: Freeze,
    /// The unpacked handoff.
    path: AbsPath,
    missing: Vec<String>,
}

fn default_target(design: &Design<'_>) -> AbsPath {
    design.scope.caller.folder.clone().or(design.root.path.parent()).unwrap_or(design.scope.places().launch.clone())
}

/// `principles` go into the handoff's DESIGN.md.
pub async fn freeze(call: &Call<'_>, input: FreezeInput, principles: &[String]) -> Result<Reply<Frozen>> {
    let design = call.design(&input.slug)?;
    let path = design.handoff_folder()?;
    if let Some(freeze) = design.freeze()? {
        let text = format!("design already frozen: {}. {}", input.slug, freeze.advice());
        return Ok(Reply::new(text, Frozen { freeze, path, missing: vec![] }));
    }
    let (target, note) = (input.implementation.unwrap_or_default(), input.note.unwrap_or_default());
    if target.chars().count() > 1000 || note.chars().count() > 2000 {
        bail!(TooLarge, "implementation can be at most 1,000 characters, and note 2,000.");
    }
    let target = match call.caller.directory.as_ref().filter(|_| !target.trim().is_empty()) {
        Some(directory) => directory.resolve(target.trim())?,
        None => default_target(&design).resolve(target.trim())?,
    };
    if target.within(&design.root.path).is_some() {
        bail!(InvalidArgument, "{target} is among the mockups. Choose the folder of the real product.");
    }

    let snapshot = {
        let _gate = design.gate("freeze")?;
        design.history().record(Label::naming("freeze", design.author()))?.snapshot
    };
    let contents = design.contents(Some(&snapshot.id))?;
    let earlier = design.last_record()?["finalSnapshot"].as_str().and_then(|id| VersionId::parse(id).ok());
    let earlier = earlier.and_then(|id| design.contents(Some(&id)).ok());
    let at = call.ports().clock.timestamp().to_string();
    let freeze = Freeze {
        at: Some(at),
        implementation: Some(target.to_string()),
        note: Some(note),
        final_snapshot: Some(snapshot.id.clone()),
        damaged: false,
    };

    let draft = design.beside(format!("_zips/.{}.draft", call.ports().clock.unique_id()))?;
    let finish = async {
        let missing = Handoff { call, design: &design, contents: &contents, folder: &draft, principles }
            .write(&freeze, earlier.as_ref())
            .await?;
        let _gate = design.gate("freeze")?;
        let scan = design.history().scan()?;
        if scan.tree.id() != snapshot.tree {
            bail!(
                Changed,
                "{} was edited while its handoff was being made, so it is not frozen. Try again.",
                input.slug
            );
        }
        let record = json!({ "schema": 1, "slug": input.slug, "frozen": true, "at": freeze.at, "stamp": Stamp::from(&scan),
            "finalSnapshot": snapshot.id, "implementation": target, "note": freeze.note, "by": call.caller.actor });
        call.files().remove(&path)?;
        call.files().rename(&draft, &path)?;
        // The record comes last: until it is there, nothing is frozen.
        let recorded = zip_version(&design, &contents, Some(&path))
            .and_then(|_| call.files().publish_json(&design.freeze_record()?, &record));
        recorded.inspect_err(|_| {
            drop(call.files().remove(&path).and(design.zip_file()).and_then(|zip| call.files().remove(&zip)))
        })?;
        Ok(missing)
    };
    let missing = finish.await.inspect_err(|_| drop(call.files().remove(&draft)))?;
    let left_out = if missing.is_empty() {
        String::new()
    } else {
        format!("\nMissing from it:{}", bullets(missing.iter().cloned(), 5))
    };
    let text = format!(
        "design frozen: {} at snapshot {}. {} The handoff is in {path}; start with its README.md.{left_out}",
        input.slug,
        snapshot.id,
        freeze.advice()
    );
    Ok(Reply::new(text, Frozen { freeze, path, missing }))
}

/// The original's `confirm` is still accepted, and proves nothing.
pub async fn unfreeze(call: &Call<'_>, input: Named) -> Result<Reply<Named>> {
    let design = call.design(&input.slug)?;
    let Some(asked_about) = design.freeze()? else {
        return Ok(Reply::new(format!("design already thawed: {}", input.slug), input));
    };
    drop(design.hold("unfreeze")?);
    if call.caller.actor != Actor::Person {
        let (question, thaw) =
            (format!("Thaw the design {}, so that it can be changed again?", input.slug), "Thaw it".to_owned());
        let options = vec![thaw.clone(), "Keep it frozen".into()];
        if call.harness.ask(Question { header: "Thaw a design".into(), question, options }).await? != Some(thaw) {
            bail!(Forbidden, "The user keeps {} frozen. {}", input.slug, asked_about.advice());
        }
    }
    let (_lock, file) = (design.hold("unfreeze")?, design.freeze_record()?);
    if asked_about.damaged {
        call.files().copy(&file, &design.beside(format!("_studio/freeze/{}.damaged", input.slug))?)?;
    }
    let mut record = design.last_record()?;
    (record["frozen"], record["thawedAt"]) = (false.into(), json!(call.ports().clock.timestamp()));
    call.files().publish_json(&file, &record)?;
    design.announce_change();
    Ok(Reply::new(format!("design thawed: {}", input.slug), input))
}

/// What had drifted stays in the history.
pub async fn undrift(call: &Call<'_>, input: Named) -> Result<Reply<Named>> {
    let design = call.design(&input.slug)?;
    let _lock = design.hold("restoring the frozen state")?;
    let frozen = design.freeze()?.and_then(|freeze| freeze.final_snapshot);
    design.history().restore(
        &frozen.ok_or_else(|| error!(NothingToDo, "{} has no frozen version.", input.slug))?,
        design.author(),
    )?;
    design.announce_change();
    Ok(Reply::value(input))
}

#[derive(Serialize, JsonSchema)]
pub struct FreezeStatus {
    freeze: Option<Freeze>,
    drift: Vec<DesignPath>,
    /// Absent when the freeze left none.
    handoff: Option<AbsPath>,
    verified: Option<Verified>,
}

pub async fn standing(call: &Call<'_>, input: Named) -> Result<Reply<FreezeStatus>> {
    let design = call.design(&input.slug)?;
    let (freeze, handoff) = (design.freeze()?, design.handoff_folder()?);
    let drift = freeze.as_ref().map_or(Ok(vec![]), |freeze| design.drift(freeze, &design.history().scan()?.tree))?;
    let verified = freeze.as_ref().and_then(|freeze| last_verified(&design, freeze));
    Ok(Reply::value(FreezeStatus {
        drift,
        verified,
        freeze,
        handoff: call.files().exists(&handoff)?.then_some(handoff),
    }))
}

#[derive(Serialize, JsonSchema)]
pub struct Targets {
    /// The default, recent targets, then other workspaces.
    targets: Vec<String>,
}

pub async fn targets(call: &Call<'_>, input: Named) -> Result<Reply<Targets>> {
    let shelves = call.scope.known_roots()?;
    let records = shelves.iter().map(|shelf| shelf.path.join("_studio/freeze")).flat_map(|folder| {
        let entries = call.files().list(&folder).unwrap_or_default();
        entries.into_iter().filter_map(move |entry| call.files().read_json::<Freeze>(&folder.join(entry.path)).ok()?)
    });
    let mut recent: Vec<_> = records.collect();
    recent.sort_by(|a, b| b.at.cmp(&a.at));
    let workspaces =
        call.caller.workspaces.iter().cloned().chain(shelves.iter().filter_map(|shelf| shelf.path.parent()));
    let mut targets = vec![default_target(&call.design(&input.slug)?).to_string()];
    for target in recent
        .into_iter()
        .filter_map(|freeze| freeze.implementation)
        .take(10)
        .chain(workspaces.map(|path| path.to_string()))
    {
        targets.extend((!target.is_empty() && !targets.contains(&target)).then_some(target));
    }
    Ok(Reply::value(Targets { targets }))
}

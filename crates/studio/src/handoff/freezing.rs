//! Freezing, thawing, and putting back what has drifted.

use crate::{
    Call, Named,
    approval::Approval,
    designs::listing::Stamp,
    handoff::{
        accepting::ACCEPTED,
        archive::{draft_zip, write_zip},
        folder::{Handoff, README},
        selection::select,
        sharing::left_out_note,
        verifying::{Verified, last_verified},
    },
    review::coverage::unchecked_note,
};
use ports::{AbsPath, Actor, DesignPath, Message, Reply, Result, bail, bullets, error, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use workspace::{Contents, Design, Freeze, FreezeRecord, Slug};

#[derive(Deserialize, JsonSchema)]
pub struct FreezeInput {
    pub slug: Slug,
    implementation: Option<String>,
    note: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Frozen {
    freeze: Freeze,
    /// The unpacked handoff.
    path: AbsPath,
    missing: Vec<Message>,
}

fn default_target(design: &Design<'_>) -> AbsPath {
    design.scope.caller.folder.clone().or(design.root.path.parent()).unwrap_or(design.scope.places().launch.clone())
}

/// The folder that `given` names, or nothing if it is empty.
fn target_of(call: &Call, design: &Design, given: Option<&str>) -> Result<Option<AbsPath>> {
    let Some(given) = given.map(str::trim).filter(|given| !given.is_empty()) else { return Ok(None) };
    let in_home = given.strip_prefix('~').filter(|rest| rest.is_empty() || rest.starts_with(['/', '\\']));
    let target = match (in_home.zip(call.caller.user_home.as_ref()), &call.caller.directory) {
        (Some((rest, home)), _) => home.resolve(&format!(".{rest}"))?,
        (None, Some(directory)) => directory.resolve(given)?,
        (None, None) => default_target(design).resolve(given)?,
    };
    if target.within(&design.root.path).is_some() {
        bail!(InvalidArgument, "freezing-among-mockups", target);
    }
    Ok(Some(target))
}

/// The words around the target, in the README of every release.
const BEFORE_TARGET: &str = "Build it in ";
const AFTER_TARGET: &str = ", and leave the mockup";

/// Where it is built is no part of the design, so that can be corrected without a thaw.
fn retarget(call: &Call, design: &Design, freeze: Freeze, target: &AbsPath) -> Result<Freeze> {
    let readme = design.handoff_folder()?.join(README);
    let corrected = Freeze { implementation: Some(target.to_string()), ..freeze };
    {
        let _lock = design.lock()?;
        design.write_freeze(FreezeRecord { freeze: corrected.clone(), ..design.last_freeze()? })?;
        if let Some(text) = call.files().read_if_present(&readme)? {
            let text = String::from_utf8_lossy(&text);
            if let Some((before, rest)) = text.split_once(BEFORE_TARGET)
                && let Some((_, after)) = rest.split_once(AFTER_TARGET)
            {
                let target = design.describe_target(&corrected);
                call.files()
                    .publish(&readme, [before, BEFORE_TARGET, &target, AFTER_TARGET, after].concat().as_bytes())?;
            }
        }
    }
    write_zip(call, design).map(|_| corrected)
}

fn missing_note(missing: &[Message]) -> String {
    if missing.is_empty() {
        return String::new();
    }
    format!("\nMissing from it:{}", bullets(missing.iter().map(ToString::to_string), 5))
}

/// Git does not carry a handoff, so a clone has none. The freeze record stays as it is.
async fn remake_handoff(
    call: &Call<'_>,
    design: &Design<'_>,
    freeze: &Freeze,
    principles: (&[String], &[String]),
) -> Result<Vec<Message>> {
    design.ensure_writable()?;
    let (selection, draft) = (select(design.delivered()?)?, design.draft()?);
    let finish = async {
        let handoff = Handoff { call, design, contents: &selection.contents, folder: &draft, principles };
        let missing = handoff.write(freeze, None).await?;
        call.files().sync_all_in(&draft)?;
        call.files().rename(&draft, &design.handoff_folder()?)?;
        Ok::<_, ports::Error>(missing)
    };
    let missing = finish.await.inspect_err(|_| drop(call.files().remove(&draft)))?;
    write_zip(call, design).map(|_| missing)
}

/// `principles` go into the handoff's DESIGN.md: the user's own, and those that came with the plugin.
pub async fn freeze(call: &Call<'_>, input: FreezeInput, principles: (&[String], &[String])) -> Result<Reply<Frozen>> {
    let design = call.design(&input.slug)?;
    let path = design.handoff_folder()?;
    let length = |text: &Option<String>| text.as_ref().map_or(0, |text| text.chars().count());
    if length(&input.implementation) > 1000 || length(&input.note) > 2000 {
        bail!(TooLarge, "freezing-implementation-can-most-characters");
    }
    let target = target_of(call, &design, input.implementation.as_deref())?;
    if let Some(mut freeze) = design.freeze()? {
        if let Some(target) =
            target.filter(|target| !freeze.damaged && Some(target.as_str()) != freeze.implementation.as_deref())
        {
            freeze = retarget(call, &design, freeze, &target)?;
        }
        let (mut text, mut missing) = (format!("design already frozen: {}. {}", input.slug, freeze.advice()), vec![]);
        if !freeze.damaged && !call.files().exists(&path)? {
            missing = remake_handoff(call, &design, &freeze, principles).await?;
            text +=
                &format!(" Its handoff was made again, in {path}; start with its README.md.{}", missing_note(&missing));
        }
        return Ok(Reply::new(text, Frozen { freeze, path, missing }));
    }
    // A second freeze keeps what the first one said.
    let last = design.last_freeze()?.freeze;
    let target = target
        .or_else(|| AbsPath::parse(last.implementation.as_deref()?).ok())
        .unwrap_or_else(|| default_target(&design));
    let note = design.without_local_paths(input.note.or(last.note).unwrap_or_default().trim());

    let snapshot = design.lock()?.record_found()?.version;
    let contents = design.contents(Some(&snapshot.id))?;
    let selection = select(design.contents(Some(&snapshot.id))?)?;
    let earlier = last.final_snapshot.and_then(|id| design.contents(Some(&id)).and_then(select).ok());
    let freeze = Freeze {
        at: Some(call.ports().clock.timestamp().to_string()),
        implementation: Some(target.to_string()),
        note: Some(note),
        final_snapshot: Some(snapshot.id.clone()),
        damaged: false,
    };

    let draft = design.draft()?;
    let finish = async {
        let handoff = Handoff { call, design: &design, contents: &selection.contents, folder: &draft, principles };
        let missing = handoff.write(&freeze, earlier.as_ref().map(|earlier| &earlier.contents)).await?;
        call.files().sync_all_in(&draft)?;
        let zip = draft_zip(call, &design, &selection, Some(&draft))?;
        publish(&design, &freeze, &contents, &draft, &zip.path)
            .inspect_err(|_| drop(call.files().remove(&zip.path)))?;
        Ok::<_, ports::Error>((missing, zip.left_out))
    };
    let (missing, unpacked) = finish.await.inspect_err(|_| drop(call.files().remove(&draft)))?;
    let left_out = missing_note(&missing);
    let text = format!(
        "design frozen: {} at snapshot {}. {} The handoff is in {path}; start with its README.md.{left_out}{}{}{}",
        input.slug,
        snapshot.id,
        freeze.advice(),
        left_out_note(&unpacked),
        unchecked_note(&design),
        crate::variants::open_note(&design)
    );
    Ok(Reply::new(text, Frozen { freeze, path, missing }))
}

/// Puts the handoff and the zip in place. The record comes last: until it is there, nothing is frozen.
fn publish(design: &Design, freeze: &Freeze, contents: &Contents, handoff: &AbsPath, zip: &AbsPath) -> Result<()> {
    let (locked, files) = (design.lock()?, design.files());
    design.ensure_changeable()?;
    let scan = design.scan()?;
    if scan.tree != contents.tree {
        bail!(Changed, "freezing-edited-while-handoff-being", slug = design.slug);
    }
    let other = [
        ("schema", json!(1)),
        ("slug", json!(design.slug)),
        ("stamp", json!(Stamp::from(&scan))),
        ("hashWithLf", json!(design.id_with_lf(&scan.tree)?)),
    ];
    // What the new design has not changed is still accepted.
    let accepted = design.last_freeze()?.other.remove(ACCEPTED).map(|accepted| (ACCEPTED, accepted));
    let record = FreezeRecord {
        frozen: true,
        freeze: freeze.clone(),
        by: Some(design.scope.caller.actor),
        other: other.into_iter().chain(accepted).map(|(key, value)| (key.to_owned(), value)).collect(),
        ..FreezeRecord::default()
    };
    let (folder, zip_file) = (design.handoff_folder()?, design.zip_file()?);
    files.remove(&folder)?;
    files.rename(handoff, &folder)?;
    let recorded = files.rename(zip, &zip_file).and_then(|()| design.write_freeze(record));
    recorded.inspect_err(|_| drop(files.remove(&folder).and(files.remove(&zip_file))))?;
    // It is frozen now, with or without its mark in History.
    let _ = freeze.final_snapshot.as_ref().map(|id| locked.annotate(id, |version| version.frozen = true));
    Ok(())
}

/// The original's `confirm` is still accepted, and proves nothing.
pub async fn unfreeze(call: &Call<'_>, input: Named) -> Result<Reply<Named>> {
    let design = call.design(&input.slug)?;
    let Some(asked_about) = design.freeze()? else {
        return Ok(Reply::new(format!("design already thawed: {}", input.slug), input));
    };
    design.ensure_writable()?;
    if call.caller.actor != Actor::Person {
        let approval = Approval {
            header: message!("ask-thaw-header"),
            question: message!("ask-thaw", slug = input.slug),
            yes: message!("ask-thaw-yes"),
            no: message!("ask-thaw-no"),
        };
        if !approval.is_given(call).await? {
            bail!(Forbidden, "freezing-user-keeps-frozen", slug = input.slug, asked_about = asked_about.advice());
        }
    }
    let (_lock, file) = (design.lock()?, design.freeze_record()?);
    if asked_about.damaged {
        call.files().copy(&file, &design.beside(format!("_studio/freeze/{}.damaged", input.slug))?)?;
    }
    let mut record = FreezeRecord { frozen: false, ..design.last_freeze()? };
    record.other.insert("thawedAt".into(), json!(call.ports().clock.timestamp()));
    design.write_freeze(record)?;
    design.announce_change();
    Ok(Reply::new(format!("design thawed: {}", input.slug), input))
}

/// What had drifted stays in the history.
pub async fn undrift(call: &Call<'_>, input: Named) -> Result<Reply<Named>> {
    let design = call.design(&input.slug)?;
    let frozen =
        design.frozen_version()?.ok_or_else(|| error!(NothingToDo, "freezing-no-frozen-version", slug = input.slug))?;
    design.gate()?.put_back(&frozen)?;
    Ok(Reply::value(input))
}

#[derive(Serialize, JsonSchema)]
pub struct FreezeStatus {
    freeze: Option<Freeze>,
    drift: Vec<DesignPath>,
    /// Those among them that the frozen design does not have.
    added: Vec<DesignPath>,
    /// Why the drift is not known.
    problem: Option<Message>,
    /// Absent when the freeze left none.
    handoff: Option<AbsPath>,
    verified: Option<Verified>,
}

pub async fn standing(call: &Call<'_>, input: Named) -> Result<Reply<FreezeStatus>> {
    let design = call.design(&input.slug)?;
    let (freeze, handoff) = (design.freeze()?, design.handoff_folder()?);
    let (drift, problem) = match design.drift(&design.scan()?.tree) {
        Err(error) if error.code == ports::Code::Changed => (vec![], Some(error.message)),
        drift => (drift?, None),
    };
    let verified = freeze.as_ref().and_then(|freeze| last_verified(&design, freeze));
    let frozen = if drift.is_empty() { None } else { Some(design.delivered()?) };
    Ok(Reply::value(FreezeStatus {
        added: drift
            .iter()
            .filter(|path| frozen.as_ref().is_some_and(|frozen| frozen.tree.get(path).is_none()))
            .cloned()
            .collect(),
        drift,
        problem,
        verified,
        freeze,
        handoff: call.files().exists(&handoff)?.then_some(handoff),
    }))
}

#[derive(Serialize, JsonSchema)]
pub struct Targets {
    /// Its last target, the default, recent targets, then other workspaces.
    targets: Vec<String>,
    /// That of the design's last freeze.
    note: Option<String>,
}

pub async fn targets(call: &Call<'_>, input: Named) -> Result<Reply<Targets>> {
    let shelves = call.scope.known_roots()?;
    let mut recent = Vec::new();
    for shelf in &shelves {
        let folder = shelf.path.join("_studio/freeze");
        for entry in call.files().list(&folder).unwrap_or_default() {
            if let Ok(Some(mut record)) = call.files().read_json::<FreezeRecord>(&folder.join(entry.path)) {
                record.resolve_target(&shelf.path, call.caller.user_home.as_ref());
                recent.push(record.freeze);
            }
        }
    }
    recent.sort_by(|a, b| b.at.cmp(&a.at));
    let workspaces =
        call.caller.workspaces.iter().cloned().chain(shelves.iter().filter_map(|shelf| shelf.path.parent()));
    let design = call.design(&input.slug)?;
    let last = design.last_freeze()?.freeze;
    let mut targets = Vec::from_iter(last.implementation.filter(|target| !target.is_empty()));
    targets.extend(Some(default_target(&design).to_string()).filter(|default| !targets.contains(default)));
    for target in recent
        .into_iter()
        .filter_map(|freeze| freeze.implementation)
        .take(10)
        .chain(workspaces.map(|path| path.to_string()))
    {
        targets.extend((!target.is_empty() && !targets.contains(&target)).then_some(target));
    }
    Ok(Reply::value(Targets { targets, note: last.note }))
}

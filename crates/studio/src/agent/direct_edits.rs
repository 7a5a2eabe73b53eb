//! What the user has changed by hand, in a design or in its variants, since an agent last worked there.

use super::turns::each_design;
use crate::Call;
use history::{Author, Cause, Index, TreeEntry, Version, VersionId};
use merge::{Side, Syntax, merge};
use ports::{Actor, DesignPath, Nothing, Reply, Result, Timestamp, bail, excerpt, markdown::data};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::HashSet;
use workspace::{Contents, Design, Variant, VariantEdit};

const TOLD: usize = 6;
const ADVICE: &str = "Keep these changes, and read a file again before you change it.";
/// How many of the latest edits a whole new file is checked against, in the design and in each variant.
const CHECKED: usize = 50;

fn is_by_hand(author: &Author, cause: &Cause) -> bool {
    author.by == Some(Actor::Person) && (cause.is_direct_edit() || matches!(cause, Cause::VariantKept { .. }))
}

/// Newest first, back to the last version whose author `is_reader` holds for.
fn unseen(index: &Index, is_reader: impl Fn(&Author) -> bool) -> Vec<&Version> {
    let since = index.standing().into_iter().rev().take_while(|version| !is_reader(&version.author));
    since.filter(|version| is_by_hand(&version.author, &version.cause)).collect()
}

fn unseen_in(variant: &Variant, is_reader: impl Fn(&Author) -> bool) -> Vec<&VariantEdit> {
    let since = variant.edits_in_force().into_iter().rev().take_while(|edit| !is_reader(&edit.author));
    since.filter(|edit| is_by_hand(&edit.author, &edit.cause)).collect()
}

/// Newest first. A later value for the same properties of an element stands for the earlier ones.
fn describe<'a>(causes: impl IntoIterator<Item = &'a Cause>) -> String {
    let mut seen = HashSet::new();
    let is_new = |cause: &&'a Cause| match *cause {
        Cause::Styled { page, source, element, styles, .. } => {
            seen.insert((page, source, element, styles.iter().map(|(name, _)| name).collect::<Vec<_>>()))
        }
        _ => true,
    };
    let lines: Vec<_> = causes.into_iter().filter(is_new).map(|cause| excerpt(&cause.reason(), 90)).collect();
    let more = if lines.len() > TOLD { format!(" and {} more", lines.len() - TOLD) } else { String::new() };
    format!("{}{more}.", data(&&lines[..lines.len().min(TOLD)]))
}

/// When the last unseen edit was made, and what they all were. Absent when there is none.
fn report(design: &Design, is_reader: impl Fn(&Author) -> bool) -> Result<Option<(Timestamp, String)>> {
    let (mut times, mut parts) = (Vec::new(), Vec::new());
    let index = design.index()?;
    let versions = unseen(&index, &is_reader);
    if let Some(last) = versions.first() {
        times.push(last.at.clone());
        parts.push(describe(versions.iter().map(|version| &version.cause)));
    }
    for variant in design.variants()? {
        let edits = unseen_in(&variant, &is_reader);
        let Some(last) = edits.first() else { continue };
        times.extend(last.at.clone());
        parts.push(format!("In the variant {}: {}", variant.id, describe(edits.iter().map(|edit| &edit.cause))));
    }
    Ok(times.into_iter().max().map(|at| (at, parts.join(" "))))
}

#[derive(Serialize, JsonSchema)]
pub struct EditsLine {
    /// Empty when there is nothing to tell.
    line: String,
}

pub async fn tell(call: &Call<'_>, _: Nothing) -> Result<Reply<EditsLine>> {
    let is_own = |author: &Author| author.by == Some(Actor::Agent) && author.conversation == call.caller.conversation;
    let lines = each_design(call, async |design| {
        let line = |(at, edits)| (at, format!("In {}, the user edited by hand: {edits} {ADVICE}", design.slug));
        Ok(Vec::from_iter(report(design, is_own)?.map(line)))
    });
    Ok(Reply::value(EditsLine { line: lines.await?.into_iter().max().map(|(_, line)| line).unwrap_or_default() }))
}

/// For the design agent, which starts afresh each time. Empty when there is nothing to tell.
pub(super) fn since_any_agent(design: &Design) -> Result<String> {
    let report = report(design, |author| author.by == Some(Actor::Agent))?;
    Ok(report.map(|(_, edits)| format!("The user edited by hand: {edits} {ADVICE}\n\n")).unwrap_or_default())
}

/// Refuses a whole new text for a file if it has what the user has replaced, as a text written from memory would.
/// A variant shows the design's edits as well as its own, so both count there.
pub(crate) fn refuse_undoing(design: &Design, contents: &Contents, path: &DesignPath, text: &str) -> Result<()> {
    let Ok(path) = contents.entry(path).map(|entry| &entry.path) else { return Ok(()) };
    let now = contents.text(path).unwrap_or_default();
    let is_undone = |before: Option<String>, after: Option<String>| {
        let (Some(before), Some(after)) = (before, after) else { return false };
        // Doing an edit again changes a text only if that text has the state before the edit.
        let lacks = |text: &str| merge(Syntax::of(path), &before, text, &after, Side::Ours).text != text;
        before != after && lacks(text) && !lacks(&now)
    };
    let stored = |entry: &Option<TreeEntry>| String::from_utf8(design.stored_bytes(entry.as_ref()?).ok()?).ok();
    let text_in = |id: Option<&VersionId>| design.contents(id).and_then(|contents| contents.text(path)).ok();

    let index = design.index()?;
    let kept = design.kept_variants(&index)?;
    let mut undone = Vec::new();
    for variant in contents.variant.iter().chain(&kept) {
        for edit in unseen_in(variant, |_| false).into_iter().take(CHECKED) {
            let file = edit.files.iter().find(|file| file.path == *path);
            if file.is_some_and(|file| is_undone(stored(&file.before), stored(&file.after))) {
                undone.push(&edit.cause);
            }
        }
    }
    for version in unseen(&index, |_| false).into_iter().take(CHECKED) {
        if is_undone(text_in(version.parent.as_ref()), text_in(Some(&version.id))) {
            undone.push(&version.cause);
        }
    }
    if !undone.is_empty() {
        bail!(Changed, "editing-would-undo", path, edits = describe(undone));
    }
    Ok(())
}

//! What the user has changed by hand since an agent last worked on a design.

use super::turns::each_design;
use crate::Call;
use history::{Cause, Index, Version};
use ports::{
    Actor, DesignPath, Nothing, Reply, Result, bail,
    diff::{Side, merge_finely},
    excerpt,
    markdown::data,
};
use schemars::JsonSchema;
use serde::Serialize;
use workspace::{Contents, Design};

const TOLD: usize = 6;
const ADVICE: &str = "Keep these changes, and read a file again before you change it.";
/// How many of the latest edits a whole new file is checked against.
const CHECKED: usize = 50;

fn by_hand<'a>(versions: impl Iterator<Item = &'a Version>) -> Vec<&'a Version> {
    let is_choice =
        |version: &&Version| version.cause.is_direct_edit() || matches!(version.cause, Cause::VariantKept { .. });
    versions.filter(|version| version.author.by == Some(Actor::Person)).filter(is_choice).collect()
}

/// Newest first. A later value for the same properties of an element stands for the earlier ones.
fn describe(edits: &[&Version]) -> String {
    let key = |version: &Version| match &version.cause {
        Cause::Styled { page, source, element, styles, .. } => {
            format!("{page} {source:?} {element} {:?}", styles.iter().map(|(name, _)| name).collect::<Vec<_>>())
        }
        _ => version.id.to_string(),
    };
    let mut seen = std::collections::HashSet::new();
    let lines: Vec<_> =
        edits.iter().filter(|edit| seen.insert(key(edit))).map(|edit| excerpt(&edit.cause.reason(), 90)).collect();
    let more = if lines.len() > TOLD { format!(" and {} more", lines.len() - TOLD) } else { String::new() };
    format!("{}{more}.", data(&&lines[..lines.len().min(TOLD)]))
}

#[derive(Serialize, JsonSchema)]
pub struct EditsLine {
    /// Empty when there is nothing to tell.
    line: String,
}

/// Newest first, back to the last version that `is_seen` holds for.
fn unseen(index: &Index, is_seen: impl Fn(&Version) -> bool) -> Vec<&Version> {
    by_hand(index.standing().into_iter().rev().take_while(|version| !is_seen(version)))
}

pub async fn tell(call: &Call<'_>, _: Nothing) -> Result<Reply<EditsLine>> {
    let is_own = |version: &Version| {
        version.author.by == Some(Actor::Agent) && version.author.conversation == call.caller.conversation
    };
    let mut lines = each_design(call, async |design| {
        let index = design.index()?;
        let edits = unseen(&index, is_own);
        Ok(Vec::from_iter(edits.first().map(|last| {
            (last.at.clone(), format!("In {}, the user edited by hand: {}", design.slug, describe(&edits)))
        })))
    })
    .await?;
    lines.sort();
    let advice = |(_, line): (_, String)| format!("{line} {ADVICE}");
    Ok(Reply::value(EditsLine { line: lines.pop().map(advice).unwrap_or_default() }))
}

/// For the design agent, which starts afresh each time. Empty when there is nothing to tell.
pub(super) fn since_any_agent(design: &Design) -> Result<String> {
    let index = design.index()?;
    let edits = unseen(&index, |version| version.author.by == Some(Actor::Agent));
    Ok(if edits.is_empty() {
        String::new()
    } else {
        format!("The user edited by hand: {} {ADVICE}\n\n", describe(&edits))
    })
}

/// Refuses a whole new text for a file if it has what the user has replaced, as a text written from memory would.
pub(crate) fn refuse_undoing(design: &Design, contents: &Contents, path: &DesignPath, text: &str) -> Result<()> {
    let Ok(path) = contents.entry(path).map(|entry| &entry.path) else { return Ok(()) };
    let index = design.index()?;
    let text_in = |id: Option<&history::VersionId>| design.contents(id).and_then(|contents| contents.text(path)).ok();
    // Doing an edit again changes a text only if that text has the state before the edit.
    let lacks = |text: &str, before: &str, after: &str| merge_finely(before, text, after, Side::Ours).0 != text;
    let now = contents.text(path).unwrap_or_default();
    let is_undone = |edit: &&Version| {
        let texts = text_in(edit.parent.as_ref()).zip(text_in(Some(&edit.id)));
        texts.is_some_and(|(before, after)| {
            before != after && lacks(text, &before, &after) && !lacks(&now, &before, &after)
        })
    };
    let undone: Vec<_> = unseen(&index, |_| false).into_iter().take(CHECKED).filter(is_undone).collect();
    if !undone.is_empty() {
        bail!(Changed, "editing-would-undo", path, edits = describe(&undone));
    }
    Ok(())
}

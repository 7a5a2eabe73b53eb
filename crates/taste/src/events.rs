//! What a person did to a design, as its history tells it. Whatever they took back later does not count.

use history::{Cause, Index, Version};
use ports::{AbsPath, Actor, Result, Timestamp};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use studio::Call;
use workspace::{Design, Freeze, FreezeRecord, Slug, VersionRef};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Undo,
    Style,
    Tokens,
    Pin,
    Freeze,
    /// An element was changed directly.
    Edit,
    /// A variant was kept, and another turned down.
    Variant,
}

/// The person preferred `after` to `before`.
#[derive(Clone, Serialize, Deserialize)]
pub struct PreferenceEvent {
    pub act: Act,
    pub at: Timestamp,
    pub before: VersionRef,
    pub after: VersionRef,
    /// The notes on their pins.
    pub words: Option<String>,
    /// The CSS properties or the tokens that they set.
    #[serde(default)]
    pub names: Vec<String>,
}

/// What became of a version.
#[derive(Clone, Copy, PartialEq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Undone,
    /// They changed its style or tokens, or pinned a change on it.
    Corrected,
    Frozen,
    Current,
}

/// The steps that lead to the present version, without those that were taken back on the way.
fn standing_steps<'a>(line: &[&'a Version]) -> Vec<(&'a Version, &'a Version)> {
    let mut steps: Vec<(&Version, &Version)> = Vec::new();
    for pair in line.windows(2) {
        if let Cause::Undone { cause, versions, .. } = &pair[1].cause {
            // An old version does not say which versions it took back.
            let last_alike = steps
                .iter()
                .rfind(|(_, after)| versions.is_empty() && after.cause == **cause)
                .map(|(_, after)| &after.id);
            steps.retain(|(_, after)| !versions.contains(&after.id) && last_alike != Some(&after.id));
        }
        steps.push((pair[0], pair[1]));
    }
    steps
}

fn event(design: &Design<'_>, act: Act, at: &Timestamp, before: &Version, after: &Version) -> PreferenceEvent {
    PreferenceEvent {
        act,
        at: at.clone(),
        before: design.version_ref(before),
        after: design.version_ref(after),
        words: None,
        names: match &after.cause {
            Cause::Styled { styles, .. } if act == Act::Edit => styles.iter().map(|(name, _)| name.clone()).collect(),
            Cause::Tokens { names } if act == Act::Tokens => names.clone(),
            _ => vec![],
        },
    }
}

fn edit_events(design: &Design<'_>, line: &[&Version]) -> Vec<PreferenceEvent> {
    let mut events = Vec::<PreferenceEvent>::new();
    for (before, after) in standing_steps(line) {
        let act = match (after.author.by, &after.cause) {
            (Some(Actor::Person), Cause::Tokens { .. } | Cause::TokensImported) => Act::Tokens,
            (Some(Actor::Person), Cause::Style { .. }) => Act::Style,
            (Some(Actor::Person), Cause::Styled { .. }) => Act::Edit,
            (Some(Actor::Person), Cause::Undone { .. } | Cause::FileRestored { .. }) => Act::Undo,
            (Some(Actor::Agent), _) if after.author.pin_notes.is_some() => Act::Pin,
            _ => continue,
        };
        let mut next =
            PreferenceEvent { words: after.author.pin_notes.clone(), ..event(design, act, &after.at, before, after) };
        // An answer to pins may take several versions, and a style that gave way at once to another was only tried on.
        let is_same_act = act == Act::Style || (act == Act::Pin && before.author == after.author);
        if let Some(start) = events.pop_if(|last| is_same_act && last.act == act && last.after.snapshot == before.id) {
            next.before = start.before;
        }
        events.push(next);
    }
    events
}

/// The last freeze, thawed or not, and whether a person made it.
fn last_freeze<'i>(design: &Design<'_>, index: &'i Index) -> Result<Option<(&'i Version, Option<Timestamp>)>> {
    let FreezeRecord { freeze: Freeze { final_snapshot, at, .. }, by, .. } = design.last_freeze()?;
    let by_person = at.and_then(|at| Timestamp::parse(&at).ok()).filter(|_| by == Some(Actor::Person));
    Ok(final_snapshot.and_then(|id| index.find(&id).ok()).map(|frozen| (frozen, by_person)))
}

fn design_events(design: &Design<'_>, index: &Index) -> Result<Vec<PreferenceEvent>> {
    let line = index.lineage(index.head.as_ref());
    let kept: HashSet<_> = line.iter().map(|version| &version.id).collect();
    let mut events = edit_events(design, &line);
    for (_, chosen) in standing_steps(&line) {
        let Cause::VariantKept { rejected, .. } = &chosen.cause else { continue };
        let rivals = rejected.iter().filter_map(|id| index.find(id).ok());
        events.extend(rivals.map(|rival| event(design, Act::Variant, &chosen.at, rival, chosen)));
    }
    for version in index.versions.iter().filter(|version| !kept.contains(&version.id)) {
        let left = version.left.as_ref().and_then(|left| Some((&left.at, index.find(&left.to).ok()?)));
        events.extend(left.map(|(at, target)| event(design, Act::Undo, at, version, target)));
    }
    if let Some((frozen, Some(at))) = last_freeze(design, index)? {
        let line = index.lineage(Some(&frozen.id));
        let draft = line.iter().find(|version| matches!(version.cause, Cause::Turn { .. })).or(line.first());
        events.extend(draft.map(|draft| event(design, Act::Freeze, &at, draft, frozen)));
    }
    events.retain(|found| found.before.tree != found.after.tree);
    events.sort_by(|a, b| a.at.cmp(&b.at));
    Ok(events)
}

pub struct Judged {
    pub fate: Fate,
    pub version: VersionRef,
    /// For one that was turned down, the version that took its place.
    pub successor: Option<VersionRef>,
}

/// Each different version once, newest first.
fn design_fates(design: &Design<'_>) -> Result<Vec<(Timestamp, Judged)>> {
    let index = design.index()?;
    let line = index.lineage(index.head.as_ref());
    let kept: HashSet<_> = line.iter().map(|version| version.tree).collect();
    let frozen = index.versions.iter().filter(|version| version.frozen);
    let frozen = frozen.chain(last_freeze(design, &index)?.map(|(frozen, _)| frozen));
    let abandoned = index.versions.iter().filter(|version| !kept.contains(&version.tree));
    // Files that drifted from a freeze and were put back were never judged.
    let abandoned =
        abandoned.filter(|version| version.left.is_some() || !matches!(version.cause, Cause::Edited { .. }));
    let successor = |version: &Version| {
        let left_for = version.left.as_ref().and_then(|left| index.find(&left.to).ok());
        left_for.or(line.last().copied()).map(|successor| design.version_ref(successor))
    };
    let replaced = edit_events(design, &line).into_iter().filter_map(|found| {
        let fate = if found.act == Act::Undo { Fate::Undone } else { Fate::Corrected };
        Some((fate, index.find(&found.before.snapshot).ok()?, Some(found.after)))
    });
    let mut seen = HashSet::new();
    Ok((frozen.map(|version| (Fate::Frozen, version, None)))
        .chain(line.last().map(|head| (Fate::Current, *head, None)))
        .chain(abandoned.map(|version| (Fate::Undone, version, successor(version))))
        .chain(replaced)
        .filter(|(_, version, _)| seen.insert(version.tree))
        .map(|(fate, version, successor)| {
            (version.at.clone(), Judged { fate, version: design.version_ref(version), successor })
        })
        .collect())
}

/// Oldest first. Absent when there is no such design.
pub fn preference_events(call: &Call<'_>, root: &AbsPath, slug: &Slug) -> Result<Option<Vec<PreferenceEvent>>> {
    let Some(design) = call.scope.design_at(root, slug)? else { return Ok(None) };
    design_events(&design, &design.index()?).map(Some)
}

/// The versions that the user has judged by what they did, newest first. An unreadable design has none.
pub fn judged_versions(call: &Call<'_>, limit: usize) -> Result<Vec<Judged>> {
    let mut all = Vec::new();
    for root in call.scope.known_roots()? {
        for slug in call.scope.slugs(&root)? {
            all.extend(call.scope.open(&root, &slug).and_then(|design| design_fates(&design)).unwrap_or_default());
        }
    }
    all.sort_by(|a, b| b.0.cmp(&a.0));
    Ok(all.into_iter().take(limit).map(|(_, judged)| judged).collect())
}

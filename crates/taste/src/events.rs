//! What a person did to a design, as its history tells it. Whatever they took back later does not count.

use history::{Index, Version};
use ports::{AbsPath, Actor, Result, Timestamp, excerpt};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use studio::{Call, preview::requests::PINNED};
use workspace::{Design, Freeze, Slug, VersionRef};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Undo,
    Style,
    Tokens,
    Pin,
    Freeze,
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

const UNDONE: &str = "undo: ";

/// The steps that lead to the present version, without those that were reverted on the way.
fn standing_steps<'a>(line: &[&'a Version]) -> Vec<(&'a Version, &'a Version)> {
    let mut steps: Vec<(&Version, &Version)> = Vec::new();
    for pair in line.windows(2) {
        let reverted = pair[1].reason.strip_prefix(UNDONE);
        if let Some(position) = steps.iter().rposition(|(_, after)| Some(after.reason.as_str()) == reverted) {
            steps.remove(position);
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
    }
}

fn pinned_words(design: &Design<'_>, snapshot: &Version) -> Option<String> {
    let request = snapshot.author.request.as_deref().filter(|_| snapshot.author.by == Some(Actor::Agent))?;
    Some(excerpt(request.split_once(&format!("{PINNED} {} (", design.slug))?.0, 300))
}

fn edit_events(design: &Design<'_>, line: &[&Version]) -> Vec<PreferenceEvent> {
    let (mut moments, mut answer_began) = (Vec::<PreferenceEvent>::new(), None::<(&Version, &Version)>);
    for (before, after) in standing_steps(line) {
        let earlier = answer_began.take().filter(|(_, last)| last.author.request == after.author.request);
        let act = match (after.author.by, after.reason.split_once(": ").unzip().0) {
            (Some(Actor::Person), Some("tokens")) => Act::Tokens,
            (Some(Actor::Person), Some("style")) => Act::Style,
            (Some(Actor::Person), Some("undo" | "restore")) => Act::Undo,
            _ => {
                let Some(words) = pinned_words(design, after) else { continue };
                let before = earlier.map_or(before, |(start, _)| start);
                // An answer may take several snapshots, and the end of its turn names the last.
                if after.reason.starts_with("agent: ") {
                    moments.push(PreferenceEvent {
                        words: Some(words),
                        ..event(design, Act::Pin, &after.at, before, after)
                    });
                } else {
                    answer_began = Some((before, after));
                }
                continue;
            }
        };
        let mut moment = event(design, act, &after.at, before, after);
        // A style that gave way at once to another was only tried on.
        let is_tried =
            |last: &mut PreferenceEvent| act == Act::Style && last.act == act && last.after.snapshot == before.id;
        if let Some(tried) = moments.pop_if(is_tried) {
            moment.before = tried.before;
        }
        moments.push(moment);
    }
    moments
}

/// The last freeze, thawed or not, and whether a person made it.
fn last_freeze<'i>(design: &Design<'_>, index: &'i Index) -> Result<Option<(&'i Version, Option<Timestamp>)>> {
    let record = design.last_record()?;
    let Freeze { final_snapshot, at, .. } = Freeze::deserialize(&record).unwrap_or_default();
    let by_person = at.and_then(|at| Timestamp::parse(&at).ok()).filter(|_| record["by"] == "person");
    Ok(final_snapshot.and_then(|id| index.find(&id).ok()).map(|frozen| (frozen, by_person)))
}

fn design_events(design: &Design<'_>, index: &Index) -> Result<Vec<PreferenceEvent>> {
    let line = index.lineage(index.head.as_ref());
    let kept: HashSet<_> = line.iter().map(|snapshot| &snapshot.id).collect();
    let mut moments = edit_events(design, &line);
    for snapshot in index.snapshots.iter().filter(|snapshot| !kept.contains(&snapshot.id)) {
        let left = snapshot.left.as_ref().and_then(|left| Some((&left.at, index.find(&left.to).ok()?)));
        moments.extend(left.map(|(at, target)| event(design, Act::Undo, at, snapshot, target)));
    }
    if let Some((frozen, Some(at))) = last_freeze(design, index)? {
        let line = index.lineage(Some(&frozen.id));
        let draft = line.iter().find(|snapshot| snapshot.reason.starts_with("agent: ")).or(line.first());
        moments.extend(draft.map(|draft| event(design, Act::Freeze, &at, draft, frozen)));
    }
    moments.retain(|moment| moment.before.tree != moment.after.tree);
    moments.sort_by(|a, b| a.at.cmp(&b.at));
    Ok(moments)
}

/// Each different version once, newest first.
fn design_fates(design: &Design<'_>) -> Result<Vec<(Timestamp, Fate, VersionRef)>> {
    let index = design.history().index()?;
    let line = index.lineage(index.head.as_ref());
    let kept: HashSet<_> = line.iter().map(|snapshot| snapshot.tree).collect();
    let frozen = index.snapshots.iter().filter(|snapshot| snapshot.reason == "freeze");
    let frozen = frozen.chain(last_freeze(design, &index)?.map(|(frozen, _)| frozen));
    let abandoned = index.snapshots.iter().filter(|snapshot| !kept.contains(&snapshot.tree));
    let replaced = edit_events(design, &line).into_iter().filter_map(|moment| {
        let fate = if moment.act == Act::Undo { Fate::Undone } else { Fate::Corrected };
        Some((fate, index.find(&moment.before.snapshot).ok()?))
    });
    let mut seen = HashSet::new();
    Ok((frozen.map(|snapshot| (Fate::Frozen, snapshot)))
        .chain(line.last().map(|head| (Fate::Current, *head)))
        .chain(abandoned.map(|snapshot| (Fate::Undone, snapshot)))
        .chain(replaced)
        .filter(|(_, snapshot)| seen.insert(snapshot.tree))
        .map(|(fate, snapshot)| (snapshot.at.clone(), fate, design.version_ref(snapshot)))
        .collect())
}

/// Oldest first. Absent when there is no such design.
pub fn preference_events(call: &Call<'_>, root: &AbsPath, slug: &Slug) -> Result<Option<Vec<PreferenceEvent>>> {
    let Some(design) = call.scope.design_at(root, slug)? else { return Ok(None) };
    design_events(&design, &design.history().index()?).map(Some)
}

/// The versions that the user has judged by what they did, newest first. An unreadable design has none.
pub fn judged_versions(call: &Call<'_>, limit: usize) -> Result<Vec<(Fate, VersionRef)>> {
    let mut all = Vec::new();
    for shelf in call.scope.known_roots()? {
        for slug in call.scope.slugs(&shelf)? {
            all.extend(call.scope.open(&shelf, &slug).and_then(|design| design_fates(&design)).unwrap_or_default());
        }
    }
    all.sort_by(|a, b| b.0.cmp(&a.0));
    Ok(all.into_iter().take(limit).map(|(_, fate, revision)| (fate, revision)).collect())
}

//! What a person did to a design, as its history tells it. Whatever they took back later does not count.

use crate::{Call, Slug, design::Design, freeze::Freeze, operations::requests::PINNED};
use history::{Index, Snapshot, SnapshotId, TreeId};
use ports::{AbsPath, Actor, Result, Timestamp, excerpt};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// One version of one design, in any workspace.
#[derive(Clone, Serialize, Deserialize)]
pub struct Revision {
    pub root: AbsPath,
    pub slug: Slug,
    pub snapshot: SnapshotId,
    pub seq: u32,
    pub tree: TreeId,
}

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
pub struct Moment {
    pub act: Act,
    pub at: Timestamp,
    pub before: Revision,
    pub after: Revision,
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
fn standing_steps<'a>(line: &[&'a Snapshot]) -> Vec<(&'a Snapshot, &'a Snapshot)> {
    let mut steps: Vec<(&Snapshot, &Snapshot)> = Vec::new();
    for pair in line.windows(2) {
        let reverted = pair[1].reason.strip_prefix(UNDONE);
        if let Some(position) = steps.iter().rposition(|(_, after)| Some(after.reason.as_str()) == reverted) {
            steps.remove(position);
        }
        steps.push((pair[0], pair[1]));
    }
    steps
}

impl Design<'_> {
    pub(crate) fn revision(&self, snapshot: &Snapshot) -> Revision {
        let Snapshot { id, seq, tree, .. } = snapshot;
        Revision {
            root: self.shelf.root.clone(),
            slug: self.slug.clone(),
            snapshot: id.clone(),
            seq: *seq,
            tree: *tree,
        }
    }

    fn moment(&self, act: Act, at: &Timestamp, before: &Snapshot, after: &Snapshot) -> Moment {
        Moment { act, at: at.clone(), before: self.revision(before), after: self.revision(after), words: None }
    }

    fn pinned_words(&self, snapshot: &Snapshot) -> Option<String> {
        let request = snapshot.author.request.as_deref().filter(|_| snapshot.author.by == Some(Actor::Agent))?;
        Some(excerpt(request.split_once(&format!("{PINNED} {} (", self.slug))?.0, 300))
    }

    fn edits(&self, line: &[&Snapshot]) -> Vec<Moment> {
        let (mut moments, mut answer_began) = (Vec::<Moment>::new(), None::<(&Snapshot, &Snapshot)>);
        for (before, after) in standing_steps(line) {
            let earlier = answer_began.take().filter(|(_, last)| last.author.request == after.author.request);
            let act = match (after.author.by, after.reason.split_once(": ").unzip().0) {
                (Some(Actor::Person), Some("tokens")) => Act::Tokens,
                (Some(Actor::Person), Some("style")) => Act::Style,
                (Some(Actor::Person), Some("undo" | "restore")) => Act::Undo,
                _ => {
                    let Some(words) = self.pinned_words(after) else { continue };
                    let before = earlier.map_or(before, |(start, _)| start);
                    // An answer may take several snapshots, and the end of its turn names the last.
                    if after.reason.starts_with("agent: ") {
                        moments.push(Moment { words: Some(words), ..self.moment(Act::Pin, &after.at, before, after) });
                    } else {
                        answer_began = Some((before, after));
                    }
                    continue;
                }
            };
            let mut moment = self.moment(act, &after.at, before, after);
            // A style that gave way at once to another was only tried on.
            let is_tried = |last: &mut Moment| act == Act::Style && last.act == act && last.after.snapshot == before.id;
            if let Some(tried) = moments.pop_if(is_tried) {
                moment.before = tried.before;
            }
            moments.push(moment);
        }
        moments
    }

    /// The last freeze, thawed or not, and whether a person made it.
    fn last_freeze<'i>(&self, index: &'i Index) -> Result<Option<(&'i Snapshot, Option<Timestamp>)>> {
        let record = self.last_record()?;
        let Freeze { final_snapshot, at, .. } = Freeze::deserialize(&record).unwrap_or_default();
        let by_person = at.and_then(|at| Timestamp::parse(&at).ok()).filter(|_| record["by"] == "person");
        Ok(final_snapshot.and_then(|id| index.find(&id).ok()).map(|frozen| (frozen, by_person)))
    }

    fn moments(&self, index: &Index) -> Result<Vec<Moment>> {
        let line = index.lineage(index.head.as_ref());
        let kept: HashSet<_> = line.iter().map(|snapshot| &snapshot.id).collect();
        let mut moments = self.edits(&line);
        for snapshot in index.snapshots.iter().filter(|snapshot| !kept.contains(&snapshot.id)) {
            let left = snapshot.left.as_ref().and_then(|left| Some((&left.at, index.find(&left.to).ok()?)));
            moments.extend(left.map(|(at, target)| self.moment(Act::Undo, at, snapshot, target)));
        }
        if let Some((frozen, Some(at))) = self.last_freeze(index)? {
            let line = index.lineage(Some(&frozen.id));
            let draft = line.iter().find(|snapshot| snapshot.reason.starts_with("agent: ")).or(line.first());
            moments.extend(draft.map(|draft| self.moment(Act::Freeze, &at, draft, frozen)));
        }
        moments.retain(|moment| moment.before.tree != moment.after.tree);
        moments.sort_by(|a, b| a.at.cmp(&b.at));
        Ok(moments)
    }

    /// Each different version once, newest first.
    fn fates(&self) -> Result<Vec<(Timestamp, Fate, Revision)>> {
        let index = self.history().index()?;
        let line = index.lineage(index.head.as_ref());
        let kept: HashSet<_> = line.iter().map(|snapshot| snapshot.tree).collect();
        let frozen = index.snapshots.iter().filter(|snapshot| snapshot.reason == "freeze");
        let frozen = frozen.chain(self.last_freeze(&index)?.map(|(frozen, _)| frozen));
        let abandoned = index.snapshots.iter().filter(|snapshot| !kept.contains(&snapshot.tree));
        let replaced = self.edits(&line).into_iter().filter_map(|moment| {
            let fate = if moment.act == Act::Undo { Fate::Undone } else { Fate::Corrected };
            Some((fate, index.find(&moment.before.snapshot).ok()?))
        });
        let mut seen = HashSet::new();
        Ok((frozen.map(|snapshot| (Fate::Frozen, snapshot)))
            .chain(line.last().map(|head| (Fate::Current, *head)))
            .chain(abandoned.map(|snapshot| (Fate::Undone, snapshot)))
            .chain(replaced)
            .filter(|(_, snapshot)| seen.insert(snapshot.tree))
            .map(|(fate, snapshot)| (snapshot.at.clone(), fate, self.revision(snapshot)))
            .collect())
    }
}

impl Call<'_> {
    /// Oldest first. Absent when there is no such design.
    pub fn moments(&self, root: &AbsPath, slug: &Slug) -> Result<Option<Vec<Moment>>> {
        let Some(design) = self.design_at(root, slug)? else { return Ok(None) };
        design.moments(&design.history().index()?).map(Some)
    }

    /// The versions that the user has judged by what they did, newest first. An unreadable design has none.
    pub fn fates(&self, limit: usize) -> Result<Vec<(Fate, Revision)>> {
        let mut all = Vec::new();
        for shelf in self.known_shelves()? {
            for slug in self.slugs(&shelf)? {
                all.extend(self.open(&shelf, &slug).and_then(|design| design.fates()).unwrap_or_default());
            }
        }
        all.sort_by(|a, b| b.0.cmp(&a.0));
        Ok(all.into_iter().take(limit).map(|(_, fate, revision)| (fate, revision)).collect())
    }

    pub fn revision(&self, slug: &Slug, id: &SnapshotId) -> Result<Revision> {
        let design = self.design(slug)?;
        Ok(design.revision(design.history().index()?.find(id)?))
    }
}

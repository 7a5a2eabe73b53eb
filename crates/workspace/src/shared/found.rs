//! Follows what other programs changed in shared regions. A change is noted when it is recorded, and followed later,
//! so nothing is written while an editor or git may still be at work.

use super::{
    levelling::{Levelling, Page},
    pages_of,
    past::Past,
    reading::{Update, Writer},
};
use crate::{Design, Locked};
use history::{Author, Cause, Index, Tree, TreeId, Version, VersionId, changed_paths};
use page::{Region, SharedRegions};
use ports::{Actor, Code, DesignPath, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One or more versions in a row, by one author.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Found {
    from: VersionId,
    to: VersionId,
    cause: Cause,
    author: Author,
    writers: BTreeMap<DesignPath, Writer>,
}

impl Design<'_> {
    /// Notes the versions that a recording added after `earlier`.
    pub(crate) fn note_found(&self, earlier: &VersionId, index: &Index) -> Result<()> {
        let line = index.lineage(index.head.as_ref());
        let start = line.iter().rposition(|version| version.id == *earlier).unwrap_or(line.len());
        line[start..].windows(2).try_for_each(|pair| self.note_version(pair[0], pair[1]))
    }

    fn note_version(&self, from: &Version, to: &Version) -> Result<()> {
        let tree = |id: TreeId| self.tree(id).map(|tree| tree.tracked());
        let (before, after) = (tree(from.tree)?, tree(to.tree)?);
        let page_in = |tree: &Tree, path: &DesignPath| {
            let entry = tree.get(path).filter(|entry| path.is_html() && entry.size <= page::MAX_TEXT_BYTES)?;
            let text = String::from_utf8(self.stored_bytes(entry).ok()?).ok()?;
            SharedRegions::may_be_in(&text).then(|| (entry.hash, Page::new(path, text).regions))
        };
        let has_command = self.scope.caller.running_tools.iter().any(|tool| tool.command.is_some());
        let is_file_tool = to.author.by == Some(Actor::Agent) && to.author.turn_id().is_some() && !has_command;

        self.update_region_log(|log| {
            let mut writers = BTreeMap::new();
            for path in changed_paths(&before, &after) {
                let Some((hash, regions)) = page_in(&after, &path) else { continue };
                let writer = if is_file_tool {
                    log.written.insert(path.clone(), hash);
                    Writer::Exact
                } else if self.may_be_from_git(&path) {
                    log.written_by_git.insert(path.clone());
                    Writer::Git
                } else {
                    let is_after_git = log.written_by_git.remove(&path);
                    Writer::Editor { last_saved: log.saved.insert(path.clone(), hash), is_after_git }
                };
                let has_empty = regions.values().any(|region| *region == Region::Empty);
                if has_empty || page_in(&before, &path).is_none_or(|(_, earlier)| earlier != regions) {
                    writers.insert(path, writer);
                }
            }
            match log.found.last_mut() {
                Some(last) if last.to == from.id && last.author == to.author => {
                    last.to = to.id.clone();
                    for (path, writer) in writers {
                        // The two saves count as one, which started where the first did.
                        let is_editor = |writer: &Writer| matches!(writer, Writer::Editor { .. });
                        if !is_editor(&writer) || !last.writers.get(&path).is_some_and(is_editor) {
                            last.writers.insert(path, writer);
                        }
                    }
                }
                _ if writers.is_empty() => {}
                _ => {
                    let (cause, author) = (to.cause.clone(), to.author.clone());
                    log.found.push(Found { from: from.id.clone(), to: to.id.clone(), cause, author, writers });
                }
            }
        });
        Ok(())
    }
}

impl Locked<'_> {
    /// Merges what other programs changed in shared regions into the other pages. Gives the pages that it changed.
    pub fn follow_shared_regions(&self) -> Result<Vec<DesignPath>> {
        let design = self.design;
        if design.has_unfollowed_regions() && design.ensure_changeable().is_err() {
            design.update_region_log(|log| log.found.clear());
            return Ok(vec![]);
        }
        let mut followers = Vec::new();
        while design.has_unfollowed_regions() {
            match self.follow_oldest() {
                // Another program has just saved a page, so there will be another chance when that has settled.
                Err(error) if error.code == Code::Changed => break,
                Ok(None) => break,
                Ok(Some(pages)) => followers.extend(pages),
                Err(error) => return Err(error),
            }
        }
        followers.sort();
        followers.dedup();
        Ok(followers)
    }

    /// Nothing if the log cannot be written, since the same change would then be followed again and again.
    fn follow_oldest(&self) -> Result<Option<Vec<DesignPath>>> {
        let (design, present) = (self.design, self.record_found()?);
        let waiting = design.region_log().found;
        let Some((found, later)) = waiting.split_first() else { return Ok(None) };
        let index = &present.index;
        let mut levelling = Levelling::new(pages_of(&design.contents(Some(&present.version.id))?)?);
        let is_undone = index.find(&found.to).is_ok() && index.standing().iter().all(|version| version.id != found.to);
        let pages_in = |id| design.contents(Some(id)).and_then(|contents| pages_of(&contents));

        if !is_undone && let (Ok(before), Ok(after)) = (pages_in(&found.from), pages_in(&found.to)) {
            for (path, _) in later.iter().flat_map(|later| &later.writers).filter(|(_, writer)| **writer == Writer::Git)
            {
                let names = after.get(path).into_iter().flat_map(|page| page.regions.keys());
                names.for_each(|name| levelling.leave_alone(path, name));
            }
            let past = Past::up_to(design, Some(index), Some(&found.from));
            Update { before: &before, after: &after, writers: &found.writers, past: &past }.spread(&mut levelling);
        }
        let (edits, notes) = levelling.finish();
        let pages: Vec<_> = edits.iter().map(|(path, _)| path.clone()).collect();
        if !edits.is_empty() {
            // A page that was saved and is now changed keeps a version as it was saved.
            let may_join = present.version.id == found.to && !pages.iter().any(|page| found.writers.contains_key(page));
            let cause = if found.cause == Cause::Saved { Cause::EDITED } else { found.cause.clone() };
            design.history().commit(present, &edits, cause, found.author.clone())?;
            design.announce_change();
            if may_join {
                self.join(|earlier, _| (earlier.id == found.to).then(|| earlier.cause.clone()))?;
            }
        }
        design.update_region_log(|log| {
            log.found.retain(|other| other != found);
            log.untold.extend(notes);
        });
        Ok((!design.region_log().found.contains(found)).then_some(pages))
    }
}

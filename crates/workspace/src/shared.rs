//! An edit to a shared region is made on the other pages too, in the same version.

use crate::{Contents, Design, Slug, put};
use history::{Cause, Content, Edit, changed_paths};
use page::{SHARED_ATTRIBUTE, SharedRegions};
use ports::{DesignPath, Result};

/// A page that has shared regions, as a change leaves it.
struct Edited {
    page: DesignPath,
    before: String,
    after: String,
}

/// The edits that bring every page's regions level. `contents` gives the pages that were not edited.
fn following(contents: &Contents, edited: &[Edited], untouchable: &[DesignPath]) -> Result<Vec<Edit>> {
    if edited.is_empty() {
        return Ok(vec![]);
    }
    let others = contents.texts(|path| path.is_html() && !untouchable.contains(path))?;
    let mut texts: Vec<_> = others.iter().map(|(_, text)| text.clone()).collect();
    let mut edits = Vec::new();
    for Edited { page, before, after } in edited {
        let leader = SharedRegions::of(page, after);
        let names = leader.edited_since(&SharedRegions::of(page, before));
        let mut filled = after.clone();
        for ((other, _), text) in others.iter().zip(&mut texts) {
            *text = SharedRegions::of(other, text).following(&leader, &names);
            let own = SharedRegions::of(page, &filled);
            filled = own.following(&SharedRegions::of(other, text), &own.empty());
        }
        edits.extend((filled != *after).then(|| put(page.clone(), filled)));
    }
    let changed = others.into_iter().zip(texts).filter(|((_, before), after)| before != after);
    Ok(edits.into_iter().chain(changed.map(|((page, _), text)| put(page.clone(), text))).collect())
}

impl Design<'_> {
    /// `edits`, with those that follow from them.
    pub(crate) fn with_shared_regions(&self, variant: Option<&Slug>, mut edits: Vec<Edit>) -> Result<Vec<Edit>> {
        let shared = |(page, content): &Edit| match content {
            Content::Bytes(bytes) if page.is_html() => {
                let text = str::from_utf8(bytes).ok().filter(|text| text.contains(SHARED_ATTRIBUTE))?;
                Some((page.clone(), text.to_owned()))
            }
            _ => None,
        };
        let pages: Vec<_> = edits.iter().filter_map(shared).collect();
        if pages.is_empty() {
            return Ok(edits);
        }
        let contents = self.current_in(variant)?;
        let edited = |(page, after)| Edited { before: contents.text(&page).unwrap_or_default(), page, after };
        let paths: Vec<_> = edits.iter().map(|(path, _)| path.clone()).collect();
        let more = following(&contents, &pages.into_iter().map(edited).collect::<Vec<_>>(), &paths)?;
        edits.retain(|(path, _)| more.iter().all(|(other, _)| other != path));
        Ok(edits.into_iter().chain(more).collect())
    }

    /// The same for the newest version, if another program made it. Gives the pages that it changed.
    pub fn follow_shared_regions(&self) -> Result<Vec<DesignPath>> {
        let index = self.index()?;
        let Some(last) = index.transitions().pop() else { return Ok(vec![]) };
        let head = index.find(last.to)?;
        let is_found = matches!(head.cause, Cause::Edited { .. } | Cause::Written | Cause::Turn { .. });
        let is_newest =
            index.versions.iter().rfind(|version| !version.is_aside()).is_some_and(|newest| newest.id == head.id)
                && head.parent.as_ref() == last.from;
        if !is_found || !is_newest || last.from.is_none() || self.ensure_changeable().is_err() {
            return Ok(vec![]);
        }
        let (before, after) = (self.contents(last.from)?, self.contents(Some(&head.id))?);
        let changed = changed_paths(&before.tree, &after.tree);
        let edited = after.texts(|path| path.is_html() && changed.contains(path))?.into_iter();
        let edited = edited.filter(|(_, text)| text.contains(SHARED_ATTRIBUTE)).map(|(page, after)| Edited {
            page: page.clone(),
            before: before.text(page).unwrap_or_default(),
            after,
        });
        let edits = following(&after, &edited.collect::<Vec<_>>(), &changed)?;
        if edits.is_empty() {
            return Ok(vec![]);
        }
        let gate = self.gate()?;
        let present = gate.locked.record_found()?;
        // The files have changed again, and that change will be followed in its turn.
        if present.version.id != head.id {
            return Ok(vec![]);
        }
        let followed = self.history().commit(present, &edits, head.cause.clone(), head.author.clone())?.version.id;
        gate.locked.join(|_, later| (later.id == followed).then(|| head.cause.clone()))?;
        Ok(edits.into_iter().map(|(path, _)| path).collect())
    }
}

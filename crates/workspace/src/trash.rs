//! Deleted designs, each in `_studio/trash/<slug>.<time>/` with everything that belonged to it.

use crate::{Scope, Slug, design::Design, records::Record, root::DesignRoot};
use ports::{AbsPath, Kind, Result};

pub struct Trashed {
    pub slug: Slug,
    /// Milliseconds since 1970.
    pub at: u64,
    pub folder: AbsPath,
}

impl Scope<'_> {
    /// Newest first.
    pub fn trash(&self, root: &DesignRoot) -> Result<Vec<Trashed>> {
        let trash = self.files().confine(&root.path, "_studio/trash")?;
        let read = |entry: ports::Entry| {
            let (slug, at) = entry.path.split_once('.').filter(|_| entry.meta.kind == Kind::Folder)?;
            let folder = trash.join(&entry.path);
            self.files().is(Kind::Folder, &folder.join("design")).ok()?.then_some(())?;
            Some(Trashed { slug: Slug::parse(slug).ok()?, at: at.parse().ok()?, folder })
        };
        let mut found: Vec<_> = self.files().list(&trash)?.into_iter().filter_map(read).collect();
        found.sort_by_key(|trashed| std::cmp::Reverse(trashed.at));
        Ok(found)
    }
}

impl Design<'_> {
    /// The design leaves first and returns last, so it is never on the shelf without its history.
    fn belongings(&self) -> Result<[(&'static str, AbsPath); 7]> {
        Ok([
            ("design", self.folder.clone()),
            ("history", self.history().store),
            ("freeze.json", self.freeze_record()?),
            ("requests.json", self.request_log()?),
            ("chat.json", self.record_file(Record::Chat)?),
            ("review.json", self.record_file(Record::Review)?),
            ("design.zip", self.zip_file()?),
        ])
    }

    pub fn move_to_trash(&self) -> Result<()> {
        let newest = self.scope.trash(&self.root)?.first().map_or(0, |trashed| trashed.at);
        let at = (self.scope.ports().clock.now() as u64).max(newest + 1);
        let bin = self.beside(format!("_studio/trash/{}.{at}", self.slug))?;
        self.move_all(self.belongings()?.into_iter().map(|(name, place)| (place, bin.join(name))))?;
        // They can be taken again, and failing to remove them must not fail the delete.
        let _ = self.files().remove(&self.screenshot_folder());
        Ok(())
    }

    pub fn take_from_trash(&self, trashed: &Trashed) -> Result<()> {
        let history = self.history().store;
        if self.files().exists(&history)? && self.files().exists(&trashed.folder.join("history"))? {
            // It belongs to a later design of this name, whose folder was removed by hand.
            self.files()
                .rename(&history, &self.beside(format!("_studio/trash/{}.{}.history", self.slug, trashed.at))?)?;
        }
        self.move_all(self.belongings()?.into_iter().rev().map(|(name, place)| (trashed.folder.join(name), place)))?;
        self.files().remove(&trashed.folder)
    }

    fn move_all(&self, moves: impl Iterator<Item = (AbsPath, AbsPath)>) -> Result<()> {
        let mut done: Vec<(AbsPath, AbsPath)> = Vec::new();
        for (from, to) in moves {
            match self
                .files()
                .exists(&from)
                .and_then(|exists| exists.then(|| self.files().rename(&from, &to)).transpose())
            {
                Ok(Some(())) => done.push((from, to)),
                Ok(None) => {}
                Err(error) => {
                    return done.iter().rev().try_for_each(|(from, to)| self.files().rename(to, from)).and(Err(error));
                }
            }
        }
        Ok(())
    }
}

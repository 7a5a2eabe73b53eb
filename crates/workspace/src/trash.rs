//! Deleted designs, each in `_studio/trash/<slug>.<time>/` with everything that belonged to it.

use crate::{Locked, Scope, Slug, design::Design, records::Record, root::DesignRoot};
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
    /// The design leaves first and returns last, so it is never in its root without its history.
    fn belongings(&self) -> Result<Vec<(&'static str, AbsPath)>> {
        Ok([vec![("design", self.folder.clone())], self.records()?].concat())
    }

    /// All that is stored under the design's slug, with the name that each has elsewhere. The history is first.
    pub(crate) fn records(&self) -> Result<Vec<(&'static str, AbsPath)>> {
        Ok(vec![
            ("history", self.history().store),
            ("freeze.json", self.freeze_record()?),
            ("requests.json", self.record_file(Record::Requests)?),
            ("chat.json", self.record_file(Record::Chat)?),
            ("comments.json", self.record_file(Record::Comments)?),
            ("pins.json", self.record_file(Record::Pins)?),
            ("review.json", self.record_file(Record::Review)?),
            ("variants.json", self.record_file(Record::Variants)?),
            ("design.zip", self.zip_file()?),
            ("site.html", self.beside(format!("_zips/{}-site.html", self.slug))?),
            ("design.pdf", self.beside(format!("_zips/{}.pdf", self.slug))?),
            ("handoff", self.handoff_folder()?),
            ("html", self.export_folder("html")?),
            ("tokens", self.export_folder("tokens")?),
        ])
    }
}

impl Locked<'_> {
    pub fn move_to_trash(&self) -> Result<()> {
        let design = self.design;
        let newest = design.scope.trash(&design.root)?.first().map_or(0, |trashed| trashed.at);
        let at = (design.scope.ports().clock.now() as u64).max(newest + 1);
        let bin = design.beside(format!("_studio/trash/{}.{at}", design.slug))?;
        self.move_all(design.belongings()?.into_iter().map(|(name, place)| (place, bin.join(name))))?;
        // They can be taken again, and failing to remove them must not fail the delete.
        let _ = design.files().remove(&design.screenshot_folder());
        design.announce_change();
        Ok(())
    }

    pub fn take_from_trash(&self, trashed: &Trashed) -> Result<()> {
        let (design, files) = (self.design, self.design.files());
        if !files.exists(&trashed.folder.join("design"))? {
            ports::bail!(UnknownDesign, "designs-trash-holds-no-design", slug = trashed.slug);
        }
        self.detach_earlier_design()?;
        self.move_all(design.belongings()?.into_iter().rev().map(|(name, place)| (trashed.folder.join(name), place)))?;
        // Only an empty folder is left.
        let _ = files.remove(&trashed.folder);
        design.announce_change();
        Ok(())
    }

    pub(crate) fn move_all(&self, moves: impl Iterator<Item = (AbsPath, AbsPath)>) -> Result<()> {
        let (files, mut done) = (self.design.files(), Vec::<(AbsPath, AbsPath)>::new());
        let outcome = moves.into_iter().try_for_each(|(from, to)| {
            if files.exists(&from)? {
                files.rename(&from, &to)?;
                done.push((from, to));
            }
            Ok(())
        });
        if outcome.is_err() {
            done.iter().rev().try_for_each(|(from, to)| files.rename(to, from))?;
        }
        files.sync_published(self.design.root.path.clone());
        outcome
    }
}

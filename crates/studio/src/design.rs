use crate::{Call, Slug, shelf::Shelf};
use history::{History, ScanCache};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ports::{AbsPath, DesignPath, Files, Kind, Result, bail};
use std::rc::Rc;

pub(crate) const HOME_PAGE: &str = "html/index.html";

/// A design's place on the disk.
pub(crate) struct Design<'a> {
    pub call: &'a Call<'a>,
    pub shelf: Shelf,
    pub slug: Slug,
    pub folder: AbsPath,
    store: AbsPath,
    scans: Rc<ScanCache>,
}

impl<'a> Call<'a> {
    /// The design that `slug` means to this caller.
    pub(crate) fn design(&'a self, slug: &Slug) -> Result<Design<'a>> {
        let shelves = self.reachable_shelves()?;
        let mut holders = Vec::new();
        for shelf in &shelves {
            match self.files().stat(&shelf.root.join(slug))?.map(|meta| meta.kind) {
                Some(Kind::Folder) => holders.push(shelf),
                Some(Kind::Link) => {
                    bail!(PathEscapes, "path escapes {}: {slug} is a link. A design must be a real folder.", shelf.root)
                }
                _ => {}
            }
        }
        match holders.as_slice() {
            [] => {
                let slugs: Vec<_> =
                    shelves.iter().flat_map(|shelf| self.slugs(shelf).unwrap_or_default()).take(20).collect();
                let known = slugs.iter().map(Slug::as_str).collect::<Vec<_>>().join(", ");
                let advice = if known.is_empty() {
                    "There are none here yet; use create".into()
                } else {
                    format!("Here are: {known}")
                };
                bail!(UnknownDesign, "unknown design system: {slug}. {advice}.")
            }
            [_, _, ..] if self.caller.folder.is_none() => {
                bail!(
                    AmbiguousDesign,
                    "{} workspaces hold a design named {slug}. Open it from Designs in the sidebar.",
                    holders.len()
                )
            }
            [shelf, ..] => self.open(shelf, slug),
        }
    }

    pub(crate) fn design_at(&'a self, root: &AbsPath, slug: &Slug) -> Result<Option<Design<'a>>> {
        match self.shelf_at(root) {
            Some(shelf) if self.files().is(Kind::Folder, &shelf.root.join(slug))? => self.open(&shelf, slug).map(Some),
            _ => Ok(None),
        }
    }

    /// Also reverses a change that a killed process left half made.
    pub(crate) fn open(&'a self, shelf: &Shelf, slug: &Slug) -> Result<Design<'a>> {
        let design = self.place(shelf, slug)?;
        self.visit(shelf);
        if design.history().needs_recovery()? {
            let _lock = self.ports().lock.hold()?;
            design.history().recover()?;
        }
        Ok(design)
    }

    /// For what can be worked out again from a design's files.
    pub(crate) fn cache_file(&self, shelf: &Shelf, slug: &Slug, kind: &str) -> AbsPath {
        self.places().home.join(format!("cache/{}.{slug}.{kind}.json", shelf.key()))
    }

    /// Where a design is or would be.
    pub(crate) fn place(&'a self, shelf: &Shelf, slug: &Slug) -> Result<Design<'a>> {
        let folder = shelf.root.join(slug);
        let store = self.files().confine(&shelf.root, format!("_studio/history/{slug}"))?;
        let new_cache = || Rc::new(ScanCache::new(self.cache_file(shelf, slug, "hashes")));
        let scans = self.studio.scans.borrow_mut().entry(folder.clone()).or_insert_with(new_cache).clone();
        Ok(Design { call: self, shelf: shelf.clone(), slug: slug.clone(), folder, store, scans })
    }
}

impl<'a> Design<'a> {
    pub fn files(&self) -> &'a dyn Files {
        self.call.files()
    }

    pub fn history(&self) -> History<'_> {
        History {
            ports: self.call.ports(),
            slug: self.slug.as_str(),
            design: self.folder.clone(),
            store: self.store.clone(),
            cache: &self.scans,
        }
    }

    /// The real place of one of the design's files.
    pub fn file(&self, path: &DesignPath) -> Result<AbsPath> {
        self.files().confine(&self.folder, path)
    }

    /// The real place of one of the studio's own files on the same shelf.
    pub fn beside(&self, path: impl AsRef<str>) -> Result<AbsPath> {
        self.files().confine(&self.shelf.root, path)
    }

    pub fn zip_file(&self) -> Result<AbsPath> {
        self.beside(format!("_zips/{}.zip", self.slug))
    }

    pub fn request_log(&self) -> Result<AbsPath> {
        self.beside(format!("_studio/requests/{}.json", self.slug))
    }

    /// Without a web server, the file itself.
    pub fn url(&self, page: &DesignPath) -> String {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b':');
        let encode = |path: &str| utf8_percent_encode(path, ESCAPED).to_string();
        match &self.call.caller.origin {
            Some(origin) => {
                let pass = self.call.caller.preview_pass.as_ref().map_or(String::new(), |pass| format!("&pass={pass}"));
                format!("{origin}/design-studio/{}/{}?w={}{pass}", self.slug, encode(page.as_str()), self.shelf.key())
            }
            None => format!("file:///{}", encode(self.folder.join(page).as_str().trim_start_matches('/'))),
        }
    }

    pub fn announce_change(&self) {
        self.call.harness.announce_change(&self.shelf.root, self.slug.as_str());
    }
}

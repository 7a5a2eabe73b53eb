//! Points a page at the plugin's copies of libraries and fonts.

use super::{Bundler, NOTHING, sheets::MAX_IMPORT_DEPTH};
use crate::{
    Element, Reference, css,
    libraries::{Supply, fonts},
    splice::text,
};
use ports::{DesignPath, Result};
use protocol::{Part, Role};

impl Bundler<'_> {
    pub(super) fn library_url(&mut self, name: String) -> Part {
        if !self.bundle.libraries.contains(&name) {
            self.bundle.libraries.push(name.clone());
        }
        Part::Library { library: name }
    }

    /// For a `<link>` or a `<script>` that names one.
    pub(super) fn library(&mut self, element: &Element, reference: &Reference, supply: Supply) {
        let is_whole = supply.shortfall().is_none();
        let url = match supply {
            Supply::File { name, fragment } => vec![self.library_url(name), text(fragment)],
            Supply::Fonts { sheets, .. } => {
                self.link_before(element, sheets);
                vec![text("data:text/css,")]
            }
            _ => vec![text(NOTHING)],
        };
        // In a folder, what the plugin lacks can still come from the network.
        if is_whole || !self.is_for_folder() {
            reference.redirect(&mut self.splices, url);
            self.remove_attributes(element, &["integrity", "crossorigin"]);
        }
    }

    /// Imports come first in a sheet, so a link before its element has the same place in the cascade.
    fn link_before(&mut self, element: &Element, sheets: impl IntoIterator<Item = String>) {
        for sheet in sheets {
            if !self.bundle.libraries.contains(&sheet) {
                let link = [text("<link rel=\"stylesheet\" href=\""), self.library_url(sheet), text("\">")];
                self.splices.insert(element.start_tag.start, link);
            }
        }
    }

    /// Links the libraries that `css` imports, and the fonts that its tokens name.
    pub(super) fn link_libraries_of(&mut self, element: &Element, css: &str) {
        for import in css::references(css).iter().filter(|reference| reference.role == Role::Stylesheet) {
            match import.supply(&self.base) {
                Some(Supply::File { name, .. }) => self.link_before(element, [name]),
                Some(Supply::Fonts { sheets, .. }) => self.link_before(element, sheets),
                _ => {}
            }
        }
        self.link_before(element, fonts::of_tokens(css));
    }

    /// The same for a sheet that stays a file, and for those that it imports.
    pub(super) fn link_libraries_of_file(&mut self, element: &Element, path: &DesignPath, depth: usize) -> Result<()> {
        if self.texts.contains_key(path) || depth > MAX_IMPORT_DEPTH {
            return Ok(());
        }
        let css = self.text(path)?;
        self.link_libraries_of(element, &css);
        for import in css::references(&css).iter().filter(|reference| reference.role == Role::Stylesheet) {
            if let Some((path, _)) = self.local(path, &import.url) {
                self.link_libraries_of_file(element, &path, depth + 1)?;
            }
        }
        Ok(())
    }
}

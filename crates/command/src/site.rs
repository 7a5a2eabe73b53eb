//! The pages beside one that is being fixed, in its design or in its folder.

use crate::{
    disk::Disk,
    loose_files::read_loose_page,
    targets::{OpenedPage, PageAddress, loose_subject, pages_in},
};
use checking::{Site, Subject};
use ports::{DesignPath, Result};
use render::Target;
use studio::{Call, review::site::DesignSite};

pub(crate) struct PagesAround<'a> {
    pub call: &'a Call<'a>,
    pub disk: &'a Disk<'a>,
    pub address: &'a PageAddress,
    pub opened: &'a OpenedPage,
}

impl Site for PagesAround<'_> {
    fn pages_with(&self, page: &DesignPath, file: &DesignPath) -> Result<Vec<Subject>> {
        if let PageAddress::OfDesign(folder, _) = self.address {
            let design = self.call.scope.design_in(folder)?;
            return DesignSite(Some(&design.current()?)).pages_with(page, file);
        }
        let (Some(root), Target::Files(own)) = (&self.opened.root, &self.opened.subject.target) else {
            return Ok(vec![]);
        };
        // Only a design keeps the copies of a region level.
        if file == page {
            return Ok(vec![]);
        }
        let mut subjects = Vec::new();
        for other in pages_in(self.disk, &root.folder)?.iter().filter_map(PageAddress::file) {
            if Some(&other) == self.address.file().as_ref() {
                continue;
            }
            // A page that cannot be read shows nothing that a fix could harm.
            let Ok(text) = self.disk.read_text(&other) else { continue };
            // It may reach the file through another of them.
            if !own.texts[1..].iter().any(|(linked, _)| text.contains(linked.name())) {
                continue;
            }
            let Ok((other, other_root)) = read_loose_page(self.disk, &other, Some(&root.folder)) else { continue };
            if other_root.file(file.as_str()) == root.file(file.as_str())
                && other.texts.iter().any(|(path, _)| path == file)
            {
                subjects.push(loose_subject(other, String::new()));
            }
        }
        Ok(subjects)
    }
}

//! A design's pages, for a fix that reaches more than one.

use crate::pages::design_page::{list_pages, read_page};
use checking::{Site, Subject};
use page::SharedRegions;
use ports::{DesignPath, Result};
use workspace::Contents;

/// With no contents, it is a running app, whose other pages are not known.
pub struct DesignSite<'a>(pub Option<&'a Contents<'a>>);

impl Site for DesignSite<'_> {
    fn pages_with(&self, page: &DesignPath, file: &DesignPath) -> Result<Vec<Subject>> {
        let Some(contents) = self.0 else { return Ok(vec![]) };
        let mut subjects = Vec::new();
        for (_, path) in list_pages(contents)?.into_iter().filter(|(_, path)| path != page) {
            let other = read_page(contents, Some(path.as_str()))?;
            let texts = &other.files.texts;
            if texts.iter().any(|(own, _)| own == file) || (file == page && SharedRegions::may_be_in(&texts[0].1)) {
                subjects.push(other.subject);
            }
        }
        Ok(subjects)
    }
}

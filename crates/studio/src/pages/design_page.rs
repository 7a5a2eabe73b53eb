//! A page of a design, ready to be opened and checked.

use crate::{designs::scaffold::BRIEF, pages::catalogue::read_pages};
use checking::Subject;
use ports::{DesignPath, Result};
use render::{FilePage, Target};
use std::rc::Rc;
use workspace::Contents;

pub struct DesignPage {
    pub files: Rc<FilePage>,
    /// The same files, with the page's states and the design's device.
    pub subject: Subject,
}

/// By id or by path. With neither, the home page.
pub fn read_page(contents: &Contents<'_>, page_id: Option<&str>) -> Result<DesignPage> {
    let pages = read_pages(contents)?;
    let entry = pages.find(page_id)?.clone().with_found_states(contents);
    let mut files = FilePage::read(contents, &entry.path, &|path| contents.place(contents.entry(path)?))?;
    // The brief travels with the design, so it is searched for keys too.
    if let Some(brief) = contents.tree.get(BRIEF) {
        files.texts.push((DesignPath::known(BRIEF), String::from_utf8_lossy(&contents.bytes(brief)?).into()));
    }
    let paths: Vec<_> = pages.all.iter().map(|page| page.path.clone()).collect();
    files.neighbours = Some(page::Neighbours::of(contents, &entry.path, &paths));
    let files = Rc::new(files);
    let subject = Subject {
        target: Target::Files(files.clone()),
        id: entry.id,
        states: entry.states,
        device: pages.device,
        is_design: true,
    };
    Ok(DesignPage { files, subject })
}

/// Each page's id and path, the home page first.
pub fn list_pages(contents: &Contents<'_>) -> Result<Vec<(String, DesignPath)>> {
    Ok(read_pages(contents)?.all.into_iter().map(|page| (page.id, page.path)).collect())
}

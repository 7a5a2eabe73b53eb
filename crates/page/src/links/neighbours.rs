//! What the other pages of a design say about one of them.

use super::{Exit, LinkedPage};
use crate::{Decoded, Document, Source, Target, base_of, find_file, is_vendored, references};
use ports::DesignPath;
use protocol::Role;

/// A page's text, and that of the scripts which it loads.
pub struct PageFiles {
    pub path: DesignPath,
    pub text: String,
    scripts: Vec<(DesignPath, String)>,
}

fn scripts_in(source: &dyn Source, file: &DesignPath, text: &str) -> Vec<DesignPath> {
    let base = base_of(file, text);
    let scripts = references(file, text).into_iter().filter(|reference| reference.role == Role::Script);
    let local = scripts.filter_map(|script| match Target::of(&script.url, &base) {
        Target::Local { path, .. } => find_file(source.files(), &path).cloned(),
        _ => None,
    });
    local.collect()
}

impl PageFiles {
    /// A file that cannot be read counts as empty. Whoever opens the page is told why.
    pub fn read(source: &dyn Source, path: &DesignPath) -> Self {
        let read = |file: &DesignPath| Decoded::page(&source.read(file).unwrap_or_default()).text;
        let (text, mut scripts) = (read(path), Vec::<(DesignPath, String)>::new());
        let mut waiting = scripts_in(source, path, &text);
        while let Some(file) = waiting.pop() {
            if scripts.iter().any(|(known, _)| *known == file) {
                continue;
            }
            let code = read(&file);
            if !is_vendored(&file) {
                waiting.extend(scripts_in(source, &file, &code));
            }
            scripts.push((file, code));
        }
        Self { path: path.clone(), text, scripts }
    }

    /// `document` is its own text, parsed.
    pub fn linked<'a>(&'a self, document: &'a Document<'a>) -> LinkedPage<'a> {
        LinkedPage::new(&self.path, document, self.scripts.iter().map(|(path, code)| (path, code.as_str())))
    }

    fn with_links<T>(&self, read: impl FnOnce(&LinkedPage) -> T) -> T {
        read(&self.linked(&Document::parse(&self.text)))
    }
}

impl Exit {
    /// The page among the design's `files` that it leads to.
    pub fn page<'a>(&self, files: &'a [DesignPath]) -> Option<&'a DesignPath> {
        find_file(files, &self.to)
    }
}

#[derive(Clone, Default)]
pub struct Neighbours {
    /// No other page leads to it, and it is not the home page.
    pub is_unlinked: bool,
    /// The pages that it leads to, and that do not exist.
    pub missing_pages: Vec<DesignPath>,
    /// The pages and ids that it links to, where the page has no such id.
    pub missing_anchors: Vec<(DesignPath, String)>,
}

impl Neighbours {
    /// `pages` has the home page first.
    pub fn of(source: &dyn Source, page: &DesignPath, pages: &[DesignPath]) -> Self {
        let leads_here = |other: &DesignPath| {
            PageFiles::read(source, other).with_links(|other| {
                other.exits().iter().any(|exit| exit.page(source.files()) == Some(page))
                    || other.may_build_address_of(page)
            })
        };
        let is_unlinked = pages.first() != Some(page) && !pages.iter().filter(|other| *other != page).any(leads_here);

        let exits = PageFiles::read(source, page).with_links(|own| own.exits());
        let missing_pages =
            exits.iter().filter(|exit| exit.page(source.files()).is_none()).map(|exit| exit.to.clone()).collect();
        let mut missing_anchors: Vec<_> = exits.into_iter().filter_map(|exit| Some((exit.to, exit.anchor?))).collect();
        missing_anchors.sort();
        missing_anchors.dedup();
        missing_anchors.retain(|(to, anchor)| {
            find_file(source.files(), to)
                .is_some_and(|to| !PageFiles::read(source, to).with_links(|other| other.has_anchor(anchor)))
        });
        Self { is_unlinked, missing_pages, missing_anchors }
    }
}

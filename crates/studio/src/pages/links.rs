//! How a design's pages lead to each other, for the Pages tab.

use crate::{Call, Named, pages::catalogue::read_pages};
use page::{DeadEndKind, Document, Exit, Lines, LinkedPage, PageFiles};
use ports::{DesignPath, Reply, Result};
use schemars::JsonSchema;
use serde::Serialize;

/// With fewer pages, one that all the others lead to is still told apart from an item of a menu.
const MIN_PAGES_FOR_UNMARKED_MENU: usize = 5;

/// All the ways from one page to another.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PageLink {
    to: DesignPath,
    /// Other pages lead there in the same way, so it is drawn once for all of them.
    is_in_menu: bool,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(inline)]
pub enum DeadEndCause {
    NoAddress,
    NoPage,
    NoSection,
    NoAction,
}

#[derive(Serialize, JsonSchema)]
pub struct DeadEnd {
    cause: DeadEndCause,
    label: String,
    /// The page or the section that is missing.
    missing: Option<String>,
    line: u32,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct LinksOfPage {
    path: DesignPath,
    links: Vec<PageLink>,
    dead_ends: Vec<DeadEnd>,
    /// No other page leads to it, and it is not the home page.
    is_unlinked: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct PageLinks {
    pages: Vec<LinksOfPage>,
}

struct Site<'a> {
    /// Every file of the design.
    paths: &'a [DesignPath],
    files: &'a [PageFiles],
    pages: Vec<LinkedPage<'a>>,
    exits: Vec<Vec<Exit>>,
}

impl Site<'_> {
    fn ways(&self, from: usize, to: usize) -> impl Iterator<Item = &Exit> {
        self.exits[from].iter().filter(move |exit| exit.page(self.paths) == Some(&self.files[to].path))
    }

    fn links_to(&self, to: usize) -> Vec<(usize, PageLink)> {
        let all = 0..self.pages.len();
        let sources: Vec<_> = all.clone().filter(|from| *from != to && self.ways(*from, to).next().is_some()).collect();
        let is_everywhere = self.pages.len() >= MIN_PAGES_FOR_UNMARKED_MENU && sources.len() + 1 == self.pages.len();
        let is_shared = all.filter(|from| self.ways(*from, to).any(|exit| exit.may_be_shared)).count() > 1;
        let mut links = Vec::new();
        for from in sources {
            for is_in_menu in [true, false] {
                let is_of_kind = |exit: &Exit| is_in_menu == if is_shared { exit.may_be_shared } else { is_everywhere };
                if self.ways(from, to).any(is_of_kind) {
                    links.push((from, PageLink { to: self.files[to].path.clone(), is_in_menu }));
                }
            }
        }
        links
    }

    fn dead_ends_of(&self, page: usize) -> Vec<DeadEnd> {
        let lines = Lines::new(&self.files[page].text);
        let mut dead_ends = Vec::new();
        for own in self.pages[page].dead_ends() {
            let (cause, missing) = match own.kind {
                DeadEndKind::LinkWithoutAddress => (DeadEndCause::NoAddress, None),
                DeadEndKind::MissingAnchor(anchor) => (DeadEndCause::NoSection, Some(format!("#{anchor}"))),
                DeadEndKind::Button => (DeadEndCause::NoAction, None),
            };
            dead_ends.push(DeadEnd { cause, label: own.label, missing, line: lines.at(own.tag.start) });
        }
        for exit in &self.exits[page] {
            let Some(tag) = &exit.tag else { continue };
            let other = self.files.iter().position(|other| exit.page(self.paths) == Some(&other.path));
            let (cause, missing) = match (other, &exit.anchor) {
                (None, _) => (DeadEndCause::NoPage, exit.to.to_string()),
                (Some(other), Some(anchor)) if !self.pages[other].has_anchor(anchor) => {
                    (DeadEndCause::NoSection, format!("{}#{anchor}", exit.to))
                }
                _ => continue,
            };
            dead_ends.push(DeadEnd {
                cause,
                label: exit.label.clone(),
                missing: Some(missing),
                line: lines.at(tag.start),
            });
        }
        dead_ends.sort_by_key(|dead_end| dead_end.line);
        dead_ends
    }
}

pub async fn links(call: &Call<'_>, Named { slug }: Named) -> Result<Reply<PageLinks>> {
    let design = call.design(&slug)?;
    let contents = design.current()?;
    let files: Vec<_> = read_pages(&contents)?.all.iter().map(|page| PageFiles::read(&contents, &page.path)).collect();
    let documents: Vec<_> = files.iter().map(|page| Document::parse(&page.text)).collect();
    let linked: Vec<_> = files.iter().zip(&documents).map(|(page, document)| page.linked(document)).collect();
    let exits = linked.iter().map(LinkedPage::exits).collect();
    let site = Site { paths: &contents.paths, files: &files, pages: linked, exits };

    let without_links = |(at, page): (usize, &PageFiles)| LinksOfPage {
        path: page.path.clone(),
        links: vec![],
        dead_ends: site.dead_ends_of(at),
        is_unlinked: false,
    };
    let mut pages: Vec<_> = files.iter().enumerate().map(without_links).collect();
    for (to, PageFiles { path, .. }) in files.iter().enumerate() {
        let links = site.links_to(to);
        let may_lead_here = |from: usize| from != to && site.pages[from].may_build_address_of(path);
        pages[to].is_unlinked = to > 0 && links.is_empty() && !(0..files.len()).any(may_lead_here);
        links.into_iter().for_each(|(from, link)| pages[from].links.push(link));
    }
    Ok(Reply::value(PageLinks { pages }))
}

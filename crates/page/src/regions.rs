//! Keeps the regions that are marked `data-shared` the same on every page.

use crate::{Document, Element, Target, html, relative_url, relink, splice::Splices, splice::text};
use ports::{DesignPath, patch::Patch};
use std::ops::Range;

pub const SHARED_ATTRIBUTE: &str = "data-shared";
const CURRENT_CLASSES: [&str; 5] = ["active", "current", "selected", "is-active", "is-current"];

/// The shared regions of one page.
pub struct SharedRegions<'a> {
    page: &'a DesignPath,
    source: &'a str,
    /// Each one's name, and its span with its own tags. One inside another is part of the outer one.
    regions: Vec<(String, Range<usize>)>,
}

impl<'a> SharedRegions<'a> {
    pub fn of(page: &'a DesignPath, source: &'a str) -> Self {
        let mut regions = Vec::<(String, Range<usize>)>::new();
        if source.contains(SHARED_ATTRIBUTE) {
            let document = Document::parse(source);
            for element in &document.elements {
                let (Some(name), Some(end)) = (document.attribute(element, SHARED_ATTRIBUTE), &element.end_tag) else {
                    continue;
                };
                if regions.iter().all(|(other, span)| *other != name && span.end <= element.start_tag.start) {
                    regions.push((name.into(), element.start_tag.start..end.end));
                }
            }
        }
        Self { page, source, regions }
    }

    fn markup(&self, name: &str) -> Option<&'a str> {
        self.regions.iter().find(|(other, _)| other == name).map(|(_, span)| &self.source[span.clone()])
    }

    fn is_empty(&self, name: &str) -> bool {
        self.markup(name).is_none_or(|markup| {
            let document = Document::parse(markup);
            markup[document.content(&document.elements[0])].trim().is_empty()
        })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.regions.iter().map(|(name, _)| name.as_str())
    }

    /// The regions that are marked and hold nothing, and so ask to be filled from another page.
    pub fn empty(&self) -> Vec<String> {
        self.names().filter(|name| self.is_empty(name)).map(Into::into).collect()
    }

    /// A region that has only now been marked or filled is no edit: it may be an old or a shortened copy.
    pub fn edited_since(&self, before: &SharedRegions) -> Vec<String> {
        let words = |markup: Option<&str>| markup.map(|markup| markup.replace('\r', ""));
        let is_edited = |name: &&str| {
            !before.is_empty(name) && !self.is_empty(name) && words(before.markup(name)) != words(self.markup(name))
        };
        self.names().filter(is_edited).map(Into::into).collect()
    }

    /// This page's source, with those regions as `leader` has them.
    pub fn following(&self, leader: &SharedRegions, names: &[String]) -> String {
        let mut patch = Patch::new(self.source);
        for (name, span) in self.regions.iter().filter(|(name, _)| names.contains(name) && !leader.is_empty(name)) {
            let theirs = Region::parse(leader.page, leader.markup(name).unwrap_or_default());
            let markup = theirs.with_current_item_of(&Region::parse(self.page, &self.source[span.clone()]));
            patch.replace(span.clone(), &moved(&markup, leader.page, self.page));
        }
        patch.apply()
    }

    /// The page around its regions and its `<main>`, for a new page. Nothing if it has neither.
    pub fn frame(&self, main: &str) -> Option<String> {
        let document = Document::parse(self.source);
        let is_outside =
            |element: &&Element| self.regions.iter().all(|(_, span)| !span.contains(&element.start_tag.start));
        let own = document
            .elements
            .iter()
            .filter(is_outside)
            .find(|element| element.tag == "main" && element.end_tag.is_some());
        let content = document.content(own.filter(|_| !self.regions.is_empty())?);
        let mut patch = Patch::new(self.source);
        patch.replace(content.clone(), main);
        // A dialog belongs to the content that opens it.
        for dialog in document.elements.iter().filter(is_outside).filter(|element| element.tag == "dialog") {
            if let Some(end) = dialog.end_tag.as_ref().filter(|_| !content.contains(&dialog.start_tag.start)) {
                patch.replace(self.source[..dialog.start_tag.start].trim_end().len()..end.end, "");
            }
        }
        for (_, span) in self.regions.iter().filter(|(_, span)| !content.contains(&span.start)) {
            let region = Document::parse(&self.source[span.clone()]);
            let inner = region.content(&region.elements[0]);
            patch.replace(span.start + inner.start..span.start + inner.end, "");
        }
        Some(patch.apply())
    }
}

/// With every link made to work from another page.
pub fn moved(markup: &str, from: &DesignPath, to: &DesignPath) -> String {
    relink(from, markup, |reference| {
        let Target::Local { path, suffix } = Target::of(&reference.url, from) else { return None };
        let suffix = suffix.replace(|letter: char| letter.is_whitespace() || "\"'()<>".contains(letter), "");
        (Target::of(&reference.url, to) != Target::of(&reference.url, from) && !reference.is_bare_module())
            .then(|| relative_url(to, &path) + &suffix)
    })
}

/// One page's copy of a region.
struct Region<'a> {
    page: &'a DesignPath,
    document: Document<'a>,
}

/// The classes that make an item current, and those that it has when it is not.
#[derive(Default)]
struct Marking {
    on: Vec<String>,
    off: Vec<String>,
}

impl<'a> Region<'a> {
    fn parse(page: &'a DesignPath, markup: &'a str) -> Self {
        Self { page, document: Document::parse(markup) }
    }

    fn items(&self) -> impl Iterator<Item = usize> {
        (0..self.document.elements.len())
            .filter(|at| matches!(self.document.elements[*at].tag.as_str(), "a" | "button"))
    }

    fn attribute(&self, at: usize, name: &str) -> Option<String> {
        self.document.attribute(&self.document.elements[at], name).map(Into::into)
    }

    fn classes(&self, at: usize) -> Vec<String> {
        self.attribute(at, "class").unwrap_or_default().split_whitespace().map(Into::into).collect()
    }

    /// The item, and the list item around it.
    fn parts(&self, item: usize) -> impl Iterator<Item = usize> {
        [item].into_iter().chain(item.checked_sub(1).filter(|parent| self.document.elements[*parent].tag == "li"))
    }

    fn target(&self, item: usize) -> Option<DesignPath> {
        match Target::of(&self.attribute(item, "href")?, self.page) {
            Target::Local { path, .. } => Some(path),
            _ => None,
        }
    }

    fn words(&self, item: usize) -> Vec<&str> {
        let end = self.document.content(&self.document.elements[item]).end;
        self.document
            .runs_after(item, end)
            .flat_map(|run| self.document.source[run.clone()].split_whitespace())
            .collect()
    }

    /// The last link to the page is taken, since a logo often leads home before the menu does.
    fn link_to(&self, page: &DesignPath) -> Option<usize> {
        self.items().filter(|item| self.target(*item).as_ref() == Some(page)).last()
    }

    fn current(&self) -> Option<usize> {
        let is_marked = |at: usize| {
            self.attribute(at, "aria-current").is_some_and(|value| value != "false")
                || self.classes(at).iter().any(|class| CURRENT_CLASSES.contains(&class.as_str()))
        };
        self.items().find(|item| self.parts(*item).any(is_marked)).or_else(|| self.link_to(self.page))
    }

    /// Its copy of an item of `other`.
    fn same_as(&self, other: &Region, item: usize) -> Option<usize> {
        let by_words = self.items().find(|own| self.words(*own) == other.words(item) && !other.words(item).is_empty());
        by_words.or_else(|| self.link_to(&other.target(item)?))
    }

    fn with_current_item_of(&self, follower: &Region) -> String {
        let (own, theirs) = (self.current(), follower.current());
        let wanted = theirs.and_then(|item| self.same_as(follower, item)).or_else(|| self.link_to(follower.page));
        if own == wanted {
            return self.document.source.into();
        }
        // One item, seen both as current and as not, tells the marks from its other classes.
        let beside = |item: usize| self.items().filter(|other| *other != item).min_by_key(|other| other.abs_diff(item));
        let pair = match (own, theirs) {
            (Some(own), _) => match follower.same_as(self, own) {
                Some(plain) => Some(((self, own), (follower, plain))),
                None => wanted.or(beside(own)).map(|plain| ((self, own), (self, plain))),
            },
            (None, Some(theirs)) => wanted.map(|plain| ((follower, theirs), (self, plain))),
            (None, None) => None,
        };
        let Some(((marked_in, marked), (plain_in, plain))) = pair else { return self.document.source.into() };
        let marking = |(marked, plain): (usize, usize)| {
            let (with, without) = (marked_in.classes(marked), plain_in.classes(plain));
            let only = |these: &[String], those: &[String]| {
                these.iter().filter(|class| !those.contains(class)).cloned().collect()
            };
            Marking { on: only(&with, &without), off: only(&without, &with) }
        };
        let markings: Vec<_> = marked_in.parts(marked).zip(plain_in.parts(plain)).map(marking).collect();
        let mut splices = Splices::default();
        for (item, is_current) in [(own, false), (wanted, true)] {
            for (at, Marking { on, off }) in item.into_iter().flat_map(|item| self.parts(item)).zip(&markings) {
                let (added, removed) = if is_current { (on, off) } else { (off, on) };
                self.set_classes(at, added, removed, &mut splices);
            }
            let Some(element) = item.map(|item| &self.document.elements[item]) else { continue };
            html::remove_attributes(&self.document, element, &["aria-current"], &mut splices);
            if is_current && marked_in.attribute(marked, "aria-current").is_some() {
                splices.insert(element.start_tag.end - 1, [text(" aria-current=\"page\"")]);
            }
        }
        splices.apply_to_text(self.document.source)
    }

    fn set_classes(&self, at: usize, added: &[String], removed: &[String], splices: &mut Splices) {
        let (element, before) = (&self.document.elements[at], self.classes(at));
        let kept = before.iter().filter(|class| !removed.contains(class) && !added.contains(class));
        let classes: Vec<_> = kept.chain(added).cloned().collect();
        let spelled = htmlize::escape_all_quotes(classes.join(" ")).into_owned();
        let is_quoted = |value: &Range<usize>| self.document.source[..value.start].ends_with(['"', '\'']);
        match element.find("class") {
            _ if classes == before => {}
            Some(class) if is_quoted(&class.value) && !classes.is_empty() => {
                splices.replace(class.value.clone(), [text(spelled)])
            }
            _ => {
                html::remove_attributes(&self.document, element, &["class"], splices);
                if !classes.is_empty() {
                    splices.insert(element.start_tag.end - 1, [text(format!(" class=\"{spelled}\""))]);
                }
            }
        }
    }
}

//! Where a page leads, and which of its links and buttons lead nowhere. Only its source is read.

mod controls;
mod neighbours;
mod script_reach;

pub use controls::{DeadEnd, DeadEndKind};
pub use neighbours::{Neighbours, PageFiles};

use crate::{Document, Reference, Target, addresses, html, is_library, moving::Anchors};
use ports::DesignPath;
use protocol::Role;
use script_reach::ScriptReach;
use std::{cell::OnceCell, ops::Range};

/// The ids, classes and other names in a text.
pub(crate) fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter)).filter(|word| !word.is_empty())
}

/// A way from a page to a page of the same design, which may not exist.
pub struct Exit {
    pub to: DesignPath,
    pub anchor: Option<String>,
    /// The start tag of its link, button or form. Absent for an address in a script.
    pub tag: Option<Range<usize>>,
    pub label: String,
    /// It is in an `href` or a `src`, and not in a form or in code.
    pub is_reference: bool,
    /// It is in a shared region, in a `<nav>`, or in a script file.
    pub may_be_shared: bool,
}

pub struct LinkedPage<'a> {
    path: &'a DesignPath,
    document: &'a Document<'a>,
    /// The script files that it loads.
    scripts: Vec<(&'a DesignPath, &'a str)>,
    anchors: Anchors,
    parents: OnceCell<Vec<Option<usize>>>,
    /// Most pages need no script parsed.
    reach: OnceCell<ScriptReach>,
}

impl<'a> LinkedPage<'a> {
    /// `files` are those that the page loads.
    pub fn new(
        path: &'a DesignPath,
        document: &'a Document<'a>,
        files: impl Iterator<Item = (&'a DesignPath, &'a str)>,
    ) -> Self {
        let scripts = files.filter(|(file, _)| file.is_script()).collect();
        Self { path, document, scripts, anchors: document.anchors(), parents: OnceCell::new(), reach: OnceCell::new() }
    }

    fn reach(&self) -> &ScriptReach {
        self.reach.get_or_init(|| ScriptReach::of(self.document, &self.scripts))
    }

    fn parent(&self, index: usize) -> Option<usize> {
        self.parents.get_or_init(|| self.document.parents())[index]
    }

    /// The element, and those around it.
    fn lineage(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |inner| self.parent(*inner))
    }

    fn label_of(&self, index: usize) -> String {
        let element = &self.document.elements[index];
        let named =
            self.document.attribute(element, "aria-label").or_else(|| self.document.attribute(element, "title"));
        let words = self.document.words_of(index);
        if words.is_empty() { ports::excerpt(&named.unwrap_or_default(), 80) } else { words }
    }

    /// Whether a link to `#anchor` on this page arrives anywhere. A script may make the section, or read the address.
    pub fn has_anchor(&self, anchor: &str) -> bool {
        self.anchors.contains(anchor) || self.reach().may_serve(anchor)
    }

    pub fn exits(&self) -> Vec<Exit> {
        let (document, mut exits) = (self.document, Vec::new());
        let Some(base) = document.base_path(self.path) else { return exits };
        let page_at = |address: &Reference| match Target::of(&address.url, &base) {
            Target::Local { path, suffix } if path.is_html() && matches!(address.role, Role::Link | Role::Frame) => {
                Some((path, suffix.find('#').and_then(|at| crate::moving::anchor_in(&suffix[at..]))))
            }
            _ => None,
        };
        let is_menu = |at: usize| {
            document.elements[at].tag == "nav" || document.elements[at].find(crate::SHARED_ATTRIBUTE).is_some()
        };
        for (index, element) in document.elements.iter().enumerate() {
            let found = [html::attribute_references(document, element), addresses::of_element(document, element)];
            for (addresses, is_reference) in found.iter().zip([true, false]) {
                for (to, anchor) in addresses.iter().filter_map(page_at) {
                    let tag = (element.tag != "script").then(|| element.start_tag.clone());
                    let may_be_shared = self.lineage(index).any(is_menu);
                    exits.push(Exit { to, anchor, tag, label: self.label_of(index), is_reference, may_be_shared });
                }
            }
        }
        for (_, code) in self.scripts.iter().filter(|(file, code)| !is_library(file, code)) {
            for (to, anchor) in addresses::in_code(code).iter().filter_map(page_at) {
                exits.push(Exit {
                    to,
                    anchor,
                    tag: None,
                    label: String::new(),
                    is_reference: false,
                    may_be_shared: true,
                });
            }
        }
        exits
    }

    /// Whether a script puts addresses together, and has the parts for that of `page`.
    pub fn may_build_address_of(&self, page: &DesignPath) -> bool {
        let texts = || self.scripts.iter().map(|(_, code)| *code).chain([self.document.source]);
        let has = |parts: &[&str]| texts().any(|text| parts.iter().any(|part| text.contains(part)));
        if has(&["}.htm", "'.htm", "\".htm", "`.htm"]) {
            return texts().flat_map(words_in).any(|word| word == page.stem());
        }
        // As in `"../pages/" + item.file`.
        let folder = page.folder();
        has(&[&format!("{folder}/'"), &format!("{folder}/\""), &format!("{folder}/${{")]) && has(&[page.name()])
    }
}

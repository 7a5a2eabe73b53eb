//! Makes the links of some markup work from another page.

use crate::{Document, Reference, Target, addresses, html, relative_url, relink::relink_among};
use ports::DesignPath;
use std::collections::BTreeSet;

/// The names that a fragment can lead to.
pub(crate) type Anchors = BTreeSet<String>;

impl Document<'_> {
    pub(crate) fn anchors(&self) -> Anchors {
        let ids = self.elements.iter().filter_map(|element| self.attribute(element, "id"));
        let links = self.elements.iter().filter(|element| element.tag == "a");
        ids.chain(links.filter_map(|link| self.attribute(link, "name"))).map(String::from).collect()
    }
}

/// The name in an address such as `#plans`. Nothing for the top of a page, or for the usual stand-ins for no address.
pub(crate) fn anchor_in(url: &str) -> Option<String> {
    let name = percent_encoding::percent_decode_str(url.trim().strip_prefix('#')?).decode_utf8_lossy();
    if matches!(&*name, "" | "!" | "0" | "top") { None } else { Some(name.into()) }
}

/// The references in some markup, and the addresses in its forms and its code.
pub(crate) fn all_references(markup: &str) -> Vec<Reference> {
    let document = Document::parse(markup);
    [html::references(&document), addresses::in_page(&document)].concat()
}

pub(crate) fn relink_all(page: &DesignPath, markup: &str, new_url: impl FnMut(&Reference) -> Option<String>) -> String {
    relink_among(page, markup, all_references(markup), new_url)
}

/// Some markup's way from one page to another.
pub(crate) struct Move<'a> {
    pub from: &'a DesignPath,
    pub to: &'a DesignPath,
    /// Those that the new page will have. A link to any other leads back to the page that it came from.
    pub anchors: Anchors,
}

/// What could end an attribute or a string is left out.
fn without_delimiters(suffix: &str) -> String {
    suffix.replace(|letter: char| letter.is_whitespace() || "\"'()<>".contains(letter), "")
}

impl Move<'_> {
    /// Nothing if it works as it is.
    pub fn new_url(&self, reference: &Reference) -> Option<String> {
        let (url, is_link) = (&reference.url, reference.role == protocol::Role::Link);
        if self.from == self.to || reference.is_bare_module() {
            return None;
        }
        if is_link && anchor_in(url).is_some_and(|name| !self.anchors.contains(&name)) {
            return Some(relative_url(self.to, self.from) + &without_delimiters(url));
        }
        let Target::Local { path, suffix } = Target::of(url, self.from) else { return None };
        if is_link && path == *self.to && anchor_in(&suffix).is_some() {
            return Some(without_delimiters(&suffix));
        }
        if Target::of(url, self.to) == Target::of(url, self.from) {
            return None;
        }
        Some(relative_url(self.to, &path) + &without_delimiters(&suffix))
    }

    pub fn apply(&self, markup: &str) -> String {
        relink_all(self.from, markup, |reference| self.new_url(reference))
    }
}

/// A script's addresses start from the page that runs it, and not from its own file.
pub fn script_for_page(code: &str, from: &DesignPath, to: &DesignPath) -> String {
    let moving = Move { from, to, anchors: Anchors::new() };
    relink_among(&DesignPath::known("script.js"), code, addresses::in_code(code), |address| moving.new_url(address))
}

//! The links and buttons that lead nowhere.

use super::{LinkedPage, words_in};
use crate::{addresses::is_handler, moving::anchor_in, regions::USUAL_MARKS};
use std::ops::Range;

/// With one of these, the browser, a library or a style sheet gives a control something to do, or it is not meant to act.
const ACTING_ATTRIBUTES: [&str; 12] = [
    "popovertarget",
    "commandfor",
    "form",
    "disabled",
    "aria-disabled",
    "aria-haspopup",
    "aria-current",
    "download",
    "data-bs-",
    "data-toggle",
    "data-dismiss",
    "hx-",
];
/// A link to `#` goes to the top of the page, which is what these promise.
const WORDS_FOR_THE_TOP: [&str; 3] = ["top", "logo", "brand"];
/// A style sheet opens the menu in such an element while its button has the focus or the pointer.
const MENU_HOLDERS: [&str; 3] = ["group", "dropdown", "has-dropdown"];

#[derive(Clone, PartialEq)]
pub enum DeadEndKind {
    /// Its address is `#`, empty or a script that does nothing.
    LinkWithoutAddress,
    /// It leads to an id that its page does not have.
    MissingAnchor(String),
    Button,
}

pub struct DeadEnd {
    pub kind: DeadEndKind,
    /// Its place among the page's elements.
    pub element: usize,
    pub tag: Range<usize>,
    pub label: String,
}

fn does_nothing(href: &str) -> bool {
    let script = href.strip_prefix("javascript:").map(|code| code.replace([' ', ';', '(', ')'], ""));
    matches!(href, "" | "#" | "#!" | "#0") || matches!(script.as_deref(), Some("" | "void0"))
}

impl LinkedPage<'_> {
    fn has_class(&self, index: usize, classes: &[&str]) -> bool {
        let own = self.document.attribute(&self.document.elements[index], "class").unwrap_or_default();
        own.split_whitespace().any(|class| classes.contains(&class))
    }

    fn promises_the_top(&self, link: usize) -> bool {
        let markup = self.document.source[self.document.span_of(link)].to_lowercase();
        let names = markup.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
        markup.contains("顶部")
            || names
                .filter(|name| !name.starts_with("top-"))
                .flat_map(|name| name.split('-'))
                .any(|word| WORDS_FOR_THE_TOP.contains(&word))
    }

    /// What is wrong with it, if no script handles it.
    fn fault_of(&self, index: usize) -> Option<DeadEndKind> {
        let (document, element) = (self.document, &self.document.elements[index]);
        if element.tag == "a" {
            let href = document.attribute(element, "href")?;
            if does_nothing(href.trim()) {
                let is_current = self.lineage(index).take(2).any(|at| self.has_class(at, &USUAL_MARKS));
                let goes_up = href.trim() == "#" && self.promises_the_top(index);
                return if is_current || goes_up { None } else { Some(DeadEndKind::LinkWithoutAddress) };
            }
            return anchor_in(&href).filter(|anchor| !self.has_anchor(anchor)).map(DeadEndKind::MissingAnchor);
        }
        let kind = document.attribute(element, "type").unwrap_or_default().to_ascii_lowercase();
        let is_button = element.tag == "button" || (element.tag == "input" && matches!(&*kind, "button" | "submit"));
        let is_inside =
            |tags: &[&str]| self.lineage(index).any(|at| tags.contains(&document.elements[at].tag.as_str()));
        if !is_button || (kind != "button" && is_inside(&["form"])) || is_inside(&["a", "label", "summary", "select"]) {
            return None;
        }
        let opens_menu = self.parent(index).is_some_and(|parent| self.has_class(parent, &MENU_HOLDERS));
        if opens_menu { None } else { Some(DeadEndKind::Button) }
    }

    fn is_handled(&self, index: usize) -> bool {
        let (document, elements) = (self.document, &self.document.elements);
        let attributes = |at: usize| elements[at].attributes.iter().map(|attribute| attribute.name.as_str());
        let acts = |name: &str| is_handler(name) || ACTING_ATTRIBUTES.iter().any(|start| name.starts_with(start));
        let listens = |name: &str| is_handler(name) && words_in(name).any(|word| word.ends_with("click"));
        // What is in a template or a web component is given its work elsewhere.
        let is_apart = |at: usize| elements[at].tag == "template" || elements[at].tag.contains('-');
        if attributes(index).any(acts) || self.lineage(index).any(|at| is_apart(at) || attributes(at).any(listens)) {
            return true;
        }
        let reach = self.reach();
        let is_named = |at: usize| reach.names(document, at);
        let mut around = self.lineage(index).filter(|at| !matches!(elements[*at].tag.as_str(), "html" | "body"));
        let mut beside = (0..elements.len()).filter(|at| self.parent(*at) == self.parent(index));
        is_named(index)
            || reach.has_string(&self.label_of(index))
            // A click on a button is also one on the card that holds it, and on all around that.
            || ((reach.goes_down() || reach.hears_clicks()) && around.any(is_named))
            || (reach.goes_across() && beside.any(is_named))
    }

    /// Those in the page's own markup. What a script makes is not judged.
    pub fn dead_ends(&self) -> Vec<DeadEnd> {
        let dead_end = |index: usize| {
            let kind = self.fault_of(index).filter(|_| !self.is_handled(index))?;
            Some(DeadEnd {
                kind,
                element: index,
                tag: self.document.elements[index].start_tag.clone(),
                label: self.label_of(index),
            })
        };
        (0..self.document.elements.len()).filter_map(dead_end).collect()
    }
}

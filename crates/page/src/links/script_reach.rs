//! Which elements a page's scripts could listen to. In doubt, they could.

use super::words_in;
use crate::{Document, is_library, script::tokens};
use ports::DesignPath;
use std::collections::{BTreeSet, HashSet};

/// With these, a script gets from an element to those in it.
const WAYS_DOWN: [&str; 9] = [
    "target",
    "children",
    "childNodes",
    "firstChild",
    "lastChild",
    "firstElementChild",
    "lastElementChild",
    "elements",
    "composedPath",
];
/// With these, a script only changes how an element looks.
const WAYS_TO_RESTYLE: [&str; 14] = [
    "classList",
    "className",
    "style",
    "hidden",
    "setAttribute",
    "removeAttribute",
    "toggleAttribute",
    "textContent",
    "innerText",
    "contains",
    "showModal",
    "close",
    "scrollIntoView",
    "focus",
];
const WAYS_ACROSS: [&str; 2] = ["nextElementSibling", "previousElementSibling"];
/// A shorter piece of a string would be the start or the end of too many ids.
const MIN_PIECE_LENGTH: usize = 2;

#[derive(Default)]
pub(super) struct ScriptReach {
    /// A script does not parse, so anything may be in it.
    is_unknown: bool,
    /// Variables and properties.
    names: HashSet<String>,
    /// The names that are no property, and those of them that are given a value.
    variables: HashSet<String>,
    assigned: HashSet<String>,
    strings: HashSet<String>,
    words_in_strings: HashSet<String>,
    /// The strings to which more is added while the script runs.
    pieces: Vec<String>,
    /// The words in the libraries that the design keeps a copy of.
    library_words: HashSet<String>,
    /// The elements that a string matches as a selector.
    selected: HashSet<usize>,
}

/// Whether the string at `at` finds an element that the script only restyles, as a menu button does to a sidebar.
fn is_only_restyled(words: &[&str], at: usize) -> bool {
    let word = |at: usize| words.get(at).copied().unwrap_or_default();
    let restyles = |next: usize| matches!(word(next), "." | "?.") && WAYS_TO_RESTYLE.contains(&word(next + 1));
    match words[..at] {
        [.., "getElementById" | "querySelector", "("] if restyles(at + 2) => true,
        [
            ..,
            "const" | "let" | "var" | ",",
            variable,
            "=",
            "document",
            ".",
            "getElementById" | "querySelector",
            "(",
        ] => {
            let uses: Vec<_> = (at..words.len()).filter(|other| word(*other) == variable).collect();
            !uses.is_empty()
                && uses.iter().all(|other| restyles(other + 1))
                && words.iter().filter(|own| **own == variable).count() == uses.len() + 1
        }
        _ => false,
    }
}

impl ScriptReach {
    pub fn of(document: &Document, files: &[(&DesignPath, &str)]) -> Self {
        let (mut reach, mut selectors) = (Self::default(), BTreeSet::new());
        for span in document.script_spans() {
            let code = &document.source[span.clone()];
            if document.source[..span.start].ends_with('>') {
                reach.read(code, &mut selectors);
            } else {
                // A handler may `return`, as only a function can.
                reach.read(&format!("() => {{{}\n}}", htmlize::unescape_attribute(code)), &mut selectors);
            }
        }
        for (path, code) in files {
            if is_library(path, code) {
                reach.library_words.extend(words_in(code).map(String::from));
            } else {
                reach.read(code, &mut selectors);
            }
        }
        let selectors: Vec<_> = selectors.iter().map(String::as_str).collect();
        reach.selected = document.select(&selectors).into_iter().flatten().flatten().collect();
        reach
    }

    fn read(&mut self, code: &str, selectors: &mut BTreeSet<String>) {
        let tokens = tokens(code);
        self.is_unknown |= tokens.is_empty() && code.contains('(');
        let words: Vec<_> = tokens.iter().map(|token| &code[token.span.clone()]).collect();
        let word = |at: usize| words.get(at).copied().unwrap_or_default();
        for (at, token) in tokens.iter().enumerate() {
            if token.quote(code).is_none() {
                self.names.insert(word(at).into());
                if word(at + 1) == "=" {
                    self.assigned.insert(word(at).into());
                } else if word(at.wrapping_sub(1)) != "." {
                    self.variables.insert(word(at).into());
                }
                continue;
            }
            let text = &code[token.inside()];
            self.words_in_strings.extend(words_in(text).map(String::from));
            if is_only_restyled(&words, at) {
                continue;
            }
            self.strings.insert(text.into());
            let (before, after) = (word(at.wrapping_sub(1)), word(at + 1));
            if before == "+" || after == "+" || word(at).starts_with('}') || word(at).ends_with("${") {
                self.pieces.extend(words_in(text).filter(|piece| piece.len() >= MIN_PIECE_LENGTH).map(String::from));
            }
            let is_tag_to_make = matches!(word(at.wrapping_sub(2)), "createElement" | "type");
            if word(at.wrapping_sub(2)) == "getElementsByClassName" {
                selectors.extend(words_in(text).map(|class| format!(".{class}")));
            } else if !is_tag_to_make
                && (before == "(" || text.contains(['#', '.', '[']) || matches!(text, "a" | "A" | "button" | "BUTTON"))
            {
                selectors.insert(text.into());
            }
        }
    }

    fn has_name(&self, name: &str) -> bool {
        self.names.contains(name) || self.strings.contains(name) || self.library_words.contains(name)
    }

    fn may_spell(&self, id: &str) -> bool {
        // A browser makes a global variable of each id.
        let is_global = self.variables.contains(id) && !self.assigned.contains(id);
        is_global
            || self.strings.contains(id)
            || self.library_words.contains(id)
            || self.pieces.iter().any(|piece| id.starts_with(piece) || id.ends_with(piece))
    }

    pub fn may_serve(&self, anchor: &str) -> bool {
        let is_routed =
            ["hash", "hashchange", "createWebHashHistory", "HashRouter"].iter().any(|name| self.has_name(name));
        self.is_unknown || is_routed || self.words_in_strings.contains(anchor) || self.may_spell(anchor)
    }

    pub fn goes_down(&self) -> bool {
        WAYS_DOWN.iter().any(|name| self.names.contains(*name))
    }

    pub fn hears_clicks(&self) -> bool {
        self.has_name("click") || self.has_name("onclick")
    }

    pub fn goes_across(&self) -> bool {
        WAYS_ACROSS.iter().any(|name| self.names.contains(*name))
    }

    /// A script may tell a control by its words.
    pub fn has_string(&self, text: &str) -> bool {
        !text.is_empty() && self.strings.contains(text)
    }

    /// Whether a script names the element itself.
    pub fn names(&self, document: &Document, index: usize) -> bool {
        let element = &document.elements[index];
        let is_named = |attribute: &crate::document::Attribute| {
            let value = &document.source[attribute.value.clone()];
            match (attribute.name.as_str(), attribute.name.strip_prefix("data-")) {
                ("id" | "name", _) => self.may_spell(value),
                ("class", _) => words_in(value).any(|class| class.contains('-') && self.library_words.contains(class)),
                (name, Some(key)) => {
                    let is_key = |own: &String| own.eq_ignore_ascii_case(&key.replace('-', ""));
                    let is_in_dataset =
                        self.names.contains("dataset") && self.names.iter().chain(&self.strings).any(is_key);
                    is_in_dataset || self.words_in_strings.contains(name) || self.library_words.contains(name)
                }
                _ => false,
            }
        };
        self.is_unknown || self.selected.contains(&index) || element.attributes.iter().any(is_named)
    }
}

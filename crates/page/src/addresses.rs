//! Finds the ways to another page that are no `href`: a form's action, and the addresses in handlers and scripts.
//!
//! They are known only by how they look, so they are relinked and drawn, but never reported as problems.

use crate::{
    Document, Element,
    document::Content,
    reference::{Form, Reference},
};
use protocol::Role;
use std::ops::Range;

const QUOTES: [&str; 5] = ["\"", "'", "`", "&quot;", "&#39;"];
/// After these, a page's name is compared with something, or is only the end of an address.
const NOT_AN_ADDRESS: [&str; 8] = ["==", "!=", "+", "case", "endsWith(", "includes(", "startsWith(", "indexOf("];

/// Whether an attribute holds code: the browser's own, or that of Alpine or Vue.
pub(crate) fn is_handler(attribute: &str) -> bool {
    attribute != "open" && ["on", "@", ":", "x-", "v-"].iter().any(|start| attribute.starts_with(start))
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || "-_".contains(letter)
}

fn link(text: &str, span: Range<usize>) -> Reference {
    Reference::new(&text[span.clone()], Role::Link, span, Form::Bare)
}

/// The code before a string that starts at `start`. Nothing if no string starts there.
fn before_string(code: &str, start: usize) -> Option<&str> {
    QUOTES.iter().find_map(|quote| code[..start].strip_suffix(quote)).map(str::trim_end)
}

/// Whether the string that follows is given to a property with this name.
fn is_assigned_to(before: &str, name: &str) -> bool {
    before.strip_suffix('=').is_some_and(|rest| rest.trim_end().ends_with(name))
}

/// An address in code has no query, since a script often works that out.
pub(crate) fn in_code(code: &str) -> Vec<Reference> {
    let mut found = Vec::new();
    for (dot, _) in code.match_indices(".htm") {
        let end = dot + if code[dot..].starts_with(".html") { ".html".len() } else { ".htm".len() };
        let start = code[..dot].trim_end_matches(|letter: char| is_in_name(letter) || "./%".contains(letter)).len();
        let is_whole = start < dot && code[end..].starts_with(['"', '\'', '`', '&', '\\', '?', '#']);
        let Some(before) = before_string(code, start).filter(|_| is_whole) else { continue };
        if !NOT_AN_ADDRESS.iter().any(|sign| before.ends_with(sign)) && !is_assigned_to(before, "download") {
            found.push(link(code, start..end));
        }
    }
    found
}

/// As in `location.href = "#plans"`.
fn fragments_in(code: &str) -> impl Iterator<Item = Reference> {
    code.match_indices('#').filter_map(|(start, _)| {
        let before = before_string(code, start)?;
        let end = code.len() - code[start + 1..].trim_start_matches(is_in_name).len();
        let leads_there = is_assigned_to(before, "location") || is_assigned_to(before, "location.href");
        leads_there.then(|| link(code, start..end))
    })
}

pub(crate) fn of_element(document: &Document, element: &Element) -> Vec<Reference> {
    let mut found = Vec::new();
    for attribute in &element.attributes {
        let (name, value) = (attribute.name.as_str(), &document.source[attribute.value.clone()]);
        let path = value.split(['?', '#']).next().unwrap_or_default();
        let names_page = (path.ends_with(".html") || path.ends_with(".htm")) && !path.contains(char::is_whitespace);
        let may_be_address = name.starts_with("data-") || (name == "value" && element.tag == "option");
        if is_handler(name) || (name == "href" && value.trim_start().starts_with("javascript:")) {
            let addresses = in_code(value).into_iter().chain(fragments_in(value));
            found.extend(addresses.map(|address| address.mapped(|offset| attribute.value.start + offset)));
        } else if (matches!(name, "action" | "formaction") && !value.trim().is_empty())
            || (may_be_address && names_page)
        {
            found.push(link(document.source, attribute.value.clone()));
        }
    }
    if matches!(document.content_kind(element), Content::Script(_)) {
        let content = document.content(element);
        let addresses = in_code(&document.source[content.clone()]);
        found.extend(addresses.into_iter().map(|address| address.mapped(|offset| content.start + offset)));
    }
    found
}

pub(crate) fn in_page(document: &Document) -> Vec<Reference> {
    document.elements.iter().flat_map(|element| of_element(document, element)).collect()
}

//! Finds the references in an HTML document.

use crate::{
    Document, Element, css,
    document::{Attribute, Content},
    reference::{Form, Reference},
    script,
    splice::Splices,
};
use protocol::Role;
use std::ops::Range;

impl Document<'_> {
    /// Each entry of an import map: its name, and the reference that it stands for.
    pub(crate) fn import_map(&self, element: &Element) -> Vec<(String, Reference)> {
        let content = self.content(element);
        let json = &self.source[content.clone()];
        let map = serde_json::from_str::<serde_json::Value>(json).unwrap_or_default();
        let entry = |(name, url): (&String, &serde_json::Value)| {
            let url = url.as_str()?;
            let start = content.start + json.find(&format!("\"{url}\""))? + 1;
            Some((name.clone(), Reference::new(url, Role::Script, start..start + url.len(), Form::Module)))
        };
        map["imports"].as_object().into_iter().flatten().filter_map(entry).collect()
    }
}

pub(crate) fn references(document: &Document) -> Vec<Reference> {
    let of_element = |element| {
        let mut found = attribute_references(document, element);
        let content = document.content(element);
        let shift = |reference: Reference| reference.mapped(|offset| content.start + offset);
        let text = || &document.source[content.clone()];
        match document.content_kind(element) {
            Content::Style => found.extend(css::references(text()).into_iter().map(shift)),
            Content::Script { .. } => found.extend(script::scan(text()).references.into_iter().map(shift)),
            Content::ImportMap => {
                found.extend(document.import_map(element).into_iter().map(|(_, reference)| reference))
            }
            Content::Other => {}
        }
        found
    };
    document.elements.iter().flat_map(of_element).collect()
}

pub(crate) fn attribute_references(document: &Document, element: &Element) -> Vec<Reference> {
    let mut found = Vec::new();
    for attribute in &element.attributes {
        let raw = &document.source[attribute.value.clone()];
        let start = attribute.value.start;
        let bare = |role, span: Range<usize>| {
            Reference::new(
                htmlize::unescape_attribute(&raw[span.clone()]),
                role,
                start + span.start..start + span.end,
                Form::Bare,
            )
        };
        match (attribute.name.as_str(), role(document, element, attribute)) {
            ("style", _) if raw.contains('(') => {
                found.extend(
                    style_references(raw).into_iter().map(|reference| reference.mapped(|offset| start + offset)),
                );
            }
            ("srcset", _) => found.extend(srcset_urls(raw).into_iter().map(|span| bare(Role::Image, span))),
            (_, Some(role)) if !raw.trim().is_empty() => found.push(bare(role, 0..raw.len())),
            _ => {}
        }
    }
    found
}

fn role(document: &Document, element: &Element, attribute: &Attribute) -> Option<Role> {
    Some(match (element.tag.as_str(), attribute.name.as_str()) {
        ("link", "href") => {
            let relations = document.attribute(element, "rel")?.to_ascii_lowercase();
            let has = |name| relations.split_ascii_whitespace().any(|relation| relation == name);
            if has("stylesheet") && !has("alternate") { Role::Stylesheet } else { Role::Hint }
        }
        ("script", "src") => Role::Script,
        ("img" | "input", "src") | ("video", "poster") | ("image" | "feimage", "href" | "xlink:href") => Role::Image,
        ("video" | "audio" | "source" | "track", "src") => Role::Media,
        ("use", "href" | "xlink:href") => Role::Sprite,
        ("iframe" | "embed", "src") | ("object", "data") => Role::Frame,
        ("a" | "area", "href") => Role::Link,
        _ => return None,
    })
}

/// The attribute may spell its quotes as `&quot;`, so offsets are mapped back from the decoded text.
fn style_references(raw: &str) -> Vec<Reference> {
    let mut decoded = String::new();
    // Each piece starts with its one character reference, so its end lines up in both texts.
    let mut piece_ends = Vec::new();
    let mut start = 0;
    for end in raw.match_indices('&').map(|(index, _)| index).chain([raw.len()]) {
        decoded.push_str(&htmlize::unescape_attribute(&raw[start..end]));
        piece_ends.push((decoded.len(), end));
        start = end;
    }
    let to_raw = |offset: usize| {
        let (decoded_end, raw_end) = piece_ends[piece_ends.partition_point(|(end, _)| *end < offset)];
        raw.floor_char_boundary(raw_end.saturating_sub(decoded_end - offset))
    };
    css::references(&decoded)
        .into_iter()
        .filter(|reference| reference.form == Form::Css)
        .map(|reference| reference.mapped(to_raw))
        .collect()
}

/// A URL runs to the next space and may hold commas; its descriptor runs to the next comma.
fn srcset_urls(srcset: &str) -> Vec<Range<usize>> {
    let mut urls = Vec::new();
    let mut rest = srcset;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_whitespace() || c == ',');
        let Some(word) = rest.split_ascii_whitespace().next() else { return urls };
        let start = srcset.len() - rest.len();
        let url = word.trim_end_matches(',');
        urls.push(start..start + url.len());
        rest = rest[url.len()..].split_once(',').map_or("", |(_, after)| after);
    }
}

/// `integrity` and `crossorigin` belong to the old URL, and would block a local file.
pub(crate) fn drop_origin_checks(document: &Document, changed_at: &[usize], splices: &mut Splices) {
    for element in &document.elements {
        if changed_at.iter().any(|offset| element.start_tag.contains(offset)) {
            remove_attributes(document, element, &["integrity", "crossorigin"], splices);
        }
    }
}

pub(crate) fn remove_attributes(document: &Document, element: &Element, names: &[&str], splices: &mut Splices) {
    for attribute in element.attributes.iter().filter(|attribute| names.contains(&attribute.name.as_str())) {
        let Attribute { name_span, value, .. } = attribute;
        let is_quoted = value.start > name_span.end && document.source[..value.start].ends_with(['"', '\'']);
        let start = document.source[..name_span.start]
            .strip_suffix(' ')
            .map_or(name_span.start, str::len)
            .max(element.after_name() + 1);
        splices.replace(start.min(name_span.start)..value.end + usize::from(is_quoted), []);
    }
}

//! Finds the references in an HTML document.

use crate::{
    Document, Element, Target, css,
    document::{Attribute, Content},
    reference::{Form, Reference},
    script,
    splice::Splices,
};
use ports::DesignPath;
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

impl Document<'_> {
    /// The `<base>` that sets where relative URLs start, and its URL.
    pub(crate) fn base(&self) -> Option<(&Element, String)> {
        let bases = self.elements.iter().filter(|element| element.tag == "base");
        bases.into_iter().find_map(|base| Some((base, self.attribute(base, "href")?.into())))
    }

    /// The file from which relative URLs start. Nothing if a `<base>` leads out of the design.
    pub(crate) fn base_path(&self, page: &DesignPath) -> Option<DesignPath> {
        let Some((_, url)) = self.base() else { return Some(page.clone()) };
        let is_folder = url.ends_with(['/', '.']);
        match Target::of(&if is_folder { format!("{}/index.html", url.trim_end_matches('/')) } else { url }, page) {
            Target::Local { path, .. } => Some(path),
            Target::Inert => Some(page.clone()),
            _ => None,
        }
    }
}

/// The file from which the relative URLs in `source` start.
pub fn base_of(path: &DesignPath, source: &str) -> DesignPath {
    let may_have_base = path.is_html() && source.as_bytes().windows(5).any(|tag| tag.eq_ignore_ascii_case(b"<base"));
    may_have_base.then(|| Document::parse(source).base_path(path)).flatten().unwrap_or_else(|| path.clone())
}

pub(crate) fn references(document: &Document) -> Vec<Reference> {
    let of_element = |element| {
        let mut found = attribute_references(document, element);
        let content = document.content(element);
        let shift = |reference: Reference| reference.mapped(|offset| content.start + offset);
        let text = || &document.source[content.clone()];
        match document.content_kind(element) {
            Content::Style | Content::TailwindStyle => found.extend(css::references(text()).into_iter().map(shift)),
            Content::Script(_) => found.extend(script::scan(text()).references.into_iter().map(shift)),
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
            ("class", _) => {
                found.extend(css::late_references(raw).map(|late| Reference {
                    url: htmlize::unescape_attribute(&late.url).into(),
                    ..late.mapped(|offset| start + offset)
                }));
            }
            ("srcset", _) => found.extend(srcset_urls(raw).into_iter().map(|span| bare(Role::Image, span))),
            (_, Some(role)) if element.tag == "iframe" && !raw.trim().is_empty() => {
                found.push(Reference { form: Form::Iframe, ..bare(role, 0..raw.len()) });
            }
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
            // A page makes a preloaded sheet apply from its `onload`.
            let will_apply = has("preload")
                && element.find("onload").is_some()
                && document.attribute(element, "as").is_some_and(|kind| kind.eq_ignore_ascii_case("style"));
            if will_apply || has("stylesheet") && !has("alternate") { Role::Stylesheet } else { Role::Hint }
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
        let (name_span, end) = (&attribute.name_span, attribute.end(document.source));
        // The space after the tag's name is needed unless the tag ends here.
        let first_free = element.after_name() + usize::from(!document.source[end..].starts_with('>'));
        let start = document.source[..name_span.start].strip_suffix(' ').map_or(name_span.start, str::len);
        splices.replace(start.max(first_free).min(name_span.start)..end, []);
    }
}

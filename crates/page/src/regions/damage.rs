//! Tells when the markup of a page leaves it uncertain what belongs to a region.

use crate::{Document, Element};

/// The elements that need no end tag.
const MAY_STAY_OPEN: &str = "area base br col embed hr img input link meta source track wbr \
    p li dt dd td th tr thead tbody tfoot colgroup caption option optgroup rt rp";
/// The elements whose content is not markup.
const RAW_TEXT: [&str; 7] = ["script", "style", "noscript", "iframe", "xmp", "noembed", "noframes"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    ConflictMarkers,
    UnbalancedTags,
}

pub fn has_conflict_markers(source: &str) -> bool {
    source.lines().any(|line| line.starts_with("<<<<<<< ") || line.starts_with(">>>>>>> "))
}

impl Damage {
    /// A parser gives a region the wrong end tag if any other tag of that name is missing or spare, so those are
    /// looked for outside the region too.
    pub(super) fn of(document: &Document, index: usize) -> Option<Self> {
        let (source, region, span) = (document.source, &document.elements[index], document.span_of(index));
        if has_conflict_markers(source) || source[span.clone()].lines().any(|line| line == "=======") {
            return Some(Self::ConflictMarkers);
        }
        let has_unclosed = document.elements.iter().filter(|element| is_unclosed(element, source)).any(|element| {
            let start = element.start_tag.start;
            span.contains(&start) || (start < span.start && element.tag == region.tag)
        });
        let has_spare = spare_end_tags(document)
            .iter()
            .any(|(start, tag)| span.contains(start) || (*start >= span.end && tag.eq_ignore_ascii_case(&region.tag)));
        (region.end_tag.is_none() || has_unclosed || has_spare).then_some(Self::UnbalancedTags)
    }
}

fn is_unclosed(element: &Element, source: &str) -> bool {
    let closes_itself = !element.is_html && source[element.start_tag.clone()].ends_with("/>");
    element.end_tag.is_none() && !closes_itself && !MAY_STAY_OPEN.split(' ').any(|tag| tag == element.tag)
}

/// The end tags that close nothing, each with its place and name.
fn spare_end_tags<'a>(document: &Document<'a>) -> Vec<(usize, &'a str)> {
    let source = document.source;
    let mut known = document.texts.clone();
    for element in &document.elements {
        known.push(element.start_tag.clone());
        known.extend(element.end_tag.clone());
        if RAW_TEXT.contains(&element.tag.as_str()) {
            known.push(document.content(element));
        }
    }
    known.push(source.len()..source.len());
    known.sort_by_key(|span| span.start);

    let (mut spare, mut position) = (Vec::new(), 0);
    for span in known {
        // What lies between holds only comments, the doctype and spare end tags.
        while position < span.start {
            let rest = &source[position..span.start];
            if let Some(tag) = rest.strip_prefix("</") {
                spare.push((position, tag.split(['>', ' ', '\t', '\r', '\n']).next().unwrap_or_default()));
            }
            let end = if rest.starts_with("<!--") { "-->" } else { ">" };
            position += rest.find(end).map_or(rest.len(), |at| at + end.len());
        }
        position = position.max(span.end);
    }
    spare.retain(|(_, tag)| !MAY_STAY_OPEN.split(' ').any(|other| other.eq_ignore_ascii_case(tag)));
    spare
}

//! Edits whole elements and their attributes in an HTML source.

use crate::{Document, Element, SHARED_ATTRIBUTE, html::remove_attributes, splice::Splices};
use ports::{Result, bail, patch::Patch};
use std::ops::Range;

const VOID: &str = "area base br col embed hr img input link meta source track wbr";
const BLOCKS: &str =
    "p div ul ol dl table form section article aside header footer nav main figure pre blockquote hr h1 h2 h3 h4 h5 h6";

/// The start tags that end an element whose own end tag is left out.
fn closers(tag: &str) -> &'static str {
    match tag {
        "li" => "li",
        "dt" | "dd" => "dt dd",
        "td" | "th" => "td th tr tbody tfoot",
        "tr" => "tr tbody tfoot",
        "thead" | "tbody" => "tbody tfoot",
        "option" => "option optgroup",
        "p" => BLOCKS,
        _ => "",
    }
}

fn is_among(tag: &str, tags: &str) -> bool {
    tags.split(' ').any(|other| other == tag)
}

impl Document<'_> {
    /// From its start tag to its end, whether or not the source spells out its end tag.
    pub fn span_of(&self, index: usize) -> Range<usize> {
        let Element { tag, start_tag, end_tag, is_html, .. } = &self.elements[index];
        if let Some(end_tag) = end_tag {
            return start_tag.start..end_tag.end;
        }
        if is_among(tag, VOID) || (!is_html && self.source[start_tag.clone()].ends_with("/>")) {
            return start_tag.clone();
        }
        let outer_ends = self.elements[..index].iter().filter_map(|outer| outer.end_tag.as_ref().map(|end| end.start));
        let mut end = outer_ends.filter(|end| *end >= start_tag.end).min().unwrap_or(self.source.len());
        let mut inner_end = 0;
        for later in self.elements[index + 1..].iter().take_while(|later| later.start_tag.start < end) {
            if later.start_tag.start >= inner_end && is_among(&later.tag, closers(tag)) {
                end = later.start_tag.start;
                break;
            }
            inner_end = inner_end.max(later.end_tag.as_ref().map_or(0, |end| end.end));
        }
        start_tag.start..self.source[..end].trim_ascii_end().len()
    }

    /// The element whose start tag begins at `offset`.
    pub fn element_at(&self, offset: usize) -> Option<usize> {
        self.elements.binary_search_by_key(&offset, |element| element.start_tag.start).ok()
    }

    pub fn is_in_shared_region(&self, index: usize) -> bool {
        let start = self.elements[index].start_tag.start;
        (0..=index)
            .any(|outer| self.elements[outer].find(SHARED_ATTRIBUTE).is_some() && self.span_of(outer).contains(&start))
    }

    /// The splice that gives an attribute a value, and adds the attribute if it is missing.
    pub fn set_attribute(&self, index: usize, name: &str, value: &str) -> (Range<usize>, String) {
        let element = &self.elements[index];
        let escaped =
            |quote: char| value.replace('&', "&amp;").replace(quote, if quote == '"' { "&quot;" } else { "&#39;" });
        let Some(attribute) = element.find(name) else {
            let end = element.attributes.last().map_or(element.after_name(), |last| last.end(self.source));
            return (end..end, format!(" {name}=\"{}\"", escaped('"')));
        };
        match self.source[attribute.name_span.end..attribute.value.start].chars().last() {
            Some(quote @ ('"' | '\'')) => (attribute.value.clone(), escaped(quote)),
            _ => (attribute.name_span.end..attribute.end(self.source), format!("=\"{}\"", escaped('"'))),
        }
    }

    /// The line end and indent before an element, or the spaces that part it from its neighbour on the same line.
    fn space_before(&self, span: &Range<usize>) -> &str {
        let space = &self.source[self.source[..span.start].trim_ascii_end().len()..span.start];
        let line = space.rfind('\n').map_or(0, |feed| feed - usize::from(space[..feed].ends_with('\r')));
        &space[line..]
    }

    pub fn without(&self, index: usize) -> String {
        let span = self.span_of(index);
        // In running text, the words on either side still need a space between them.
        let is_parted = self.source[span.end..].starts_with(|next: char| next.is_ascii_whitespace() || next == '<');
        let start = span.start - if is_parted { self.space_before(&span).len() } else { 0 };
        Patch::new(self.source).replace(start..span.end, "").apply()
    }

    /// With where the copy starts. An id or a region's name stands for one element, so the copy has none.
    pub fn with_copy_of(&self, index: usize) -> (String, usize) {
        let span = self.span_of(index);
        let (original, mut splices) = (Document::parse(&self.source[span.clone()]), Splices::default());
        for element in original.elements.iter().filter(|element| element.is_html) {
            remove_attributes(&original, element, &["id", SHARED_ATTRIBUTE], &mut splices);
        }
        let (space, copy) = (self.space_before(&span), splices.apply_to_text(original.source));
        ([&self.source[..span.end], space, &copy, &self.source[span.end..]].concat(), span.end + space.len())
    }

    /// Puts an element where its sibling is, and shifts those between. Gives where it then starts.
    pub fn with_moved(&self, index: usize, sibling: usize) -> Result<(String, usize)> {
        let (own, other) = (self.span_of(index), self.span_of(sibling));
        let (source, moved) = (self.source, &self.source[own.clone()]);
        if own.end <= other.start {
            let rest = source[own.end..other.end].trim_ascii_start();
            let head = [&source[..own.start], rest, self.space_before(&other)].concat();
            Ok(([&head, moved, &source[other.end..]].concat(), head.len()))
        } else if other.end <= own.start {
            let rest = source[other.start..own.start].trim_ascii_end();
            Ok((
                [&source[..other.start], moved, self.space_before(&own), rest, &source[own.end..]].concat(),
                other.start,
            ))
        } else {
            bail!(InvalidArgument, "markup-not-siblings")
        }
    }

    /// Refuses markup that would close, or swallow, anything around the element.
    pub fn with_markup(&self, index: usize, markup: &str) -> Result<String> {
        let span = self.span_of(index);
        let source = Patch::new(self.source).replace(span.clone(), markup).apply();
        let new_end = source.len() - (self.source.len() - span.end);
        // A tag is placed from the start of the source if it comes before the markup, and otherwise from the end.
        let outside = |document: &Document, end: usize| -> Vec<_> {
            let place = |offset: usize| {
                if offset < span.start { (true, offset) } else { (false, document.source.len() - offset) }
            };
            let others =
                document.elements.iter().filter(|element| !(span.start..end).contains(&element.start_tag.start));
            others
                .map(|element| (place(element.start_tag.start), element.end_tag.as_ref().map(|end| place(end.start))))
                .collect()
        };
        let alone = format!("{markup}<atelier-end>");
        let alone = Document::parse(&alone);
        let is_closed = |element: &Element| {
            element.end_tag.is_some()
                || !closers(&element.tag).is_empty()
                || is_among(&element.tag, VOID)
                || alone.source[element.start_tag.clone()].ends_with("/>")
        };
        let is_whole = alone
            .elements
            .split_last()
            .is_some_and(|(last, own)| last.tag == "atelier-end" && own.iter().all(is_closed));
        if !is_whole || outside(self, span.end) != outside(&Document::parse(&source), new_end) {
            bail!(InvalidArgument, "markup-unbalanced");
        }
        Ok(source)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: &str = "<ul>\r\n  <li id=a>One\r\n  <li>Two <ol><li>x</ol>\r\n  <li>Three</li>\r\n</ul>";

    #[test]
    fn an_element_without_an_end_tag_is_moved_copied_and_removed_whole() {
        let document = Document::parse(LIST);
        let items = |source: &str| source.replace("\r\n  <li", "|").replace(" <ol><li>x</ol>", "+");
        assert_eq!(items(&document.without(2)), "<ul>| id=a>One|>Three</li>\r\n</ul>");
        assert_eq!(items(&document.with_copy_of(1).0), "<ul>| id=a>One|>One|>Two+|>Three</li>\r\n</ul>");
        for (index, sibling, expected, text) in [
            (1, 5, "<ul>|>Two+|>Three</li>| id=a>One\r\n</ul>", "<li id=a>One"),
            (5, 2, "<ul>| id=a>One|>Three</li>|>Two+\r\n</ul>", "<li>Three"),
        ] {
            let (source, start) = document.with_moved(index, sibling).unwrap();
            assert_eq!((items(&source).as_str(), source[start..].starts_with(text)), (expected, true));
        }
        assert!(document.with_moved(2, 3).is_err());
    }

    #[test]
    fn markup_cannot_reach_outside_its_element() {
        let document = Document::parse("<div><p>a</p><p>b</p></div>");
        assert_eq!(document.with_markup(1, "<b>x</b><img>").unwrap(), "<div><b>x</b><img><p>b</p></div>");
        for markup in ["</div>", "<div>", "<!-- ", "<script>", "<a href=\"", "<span>x", "<textarea>"] {
            assert!(document.with_markup(1, markup).is_err(), "{markup}");
        }
    }

    #[test]
    fn a_value_cannot_leave_its_attribute() {
        for (source, expected) in [
            ("<p>", "<p class=\"a&quot;'\">"),
            ("<p id='x'/>", "<p id='x' class=\"a&quot;'\"/>"),
            ("<p class=b>", "<p class=\"a&quot;'\">"),
            ("<p CLASS='b'>", "<p CLASS='a\"&#39;'>"),
            ("<p class>", "<p class=\"a&quot;'\">"),
            ("<p class=\"\">", "<p class=\"a&quot;'\">"),
        ] {
            let (span, text) = Document::parse(source).set_attribute(0, "class", "a\"'");
            assert_eq!(Patch::new(source).replace(span, &text).apply(), expected);
        }
    }
}

//! Marks what the copied pages of an app have in common around their content as shared regions.

use page::{Document, Element, SHARED_ATTRIBUTE, counterpart};
use ports::patch::Patch;

/// What a region is called after the element that it is. Nothing for one that is no part of a shell.
fn region_name(document: &Document, index: usize) -> Option<&'static str> {
    let element = &document.elements[index];
    let role = document.attribute(element, "role").unwrap_or_default();
    match (element.tag.as_str(), &*role) {
        ("html" | "head" | "body" | "main" | "template" | "a", _) => None,
        ("header", _) | (_, "banner") => Some("header"),
        ("footer", _) | (_, "contentinfo") => Some("footer"),
        ("aside", _) | (_, "complementary") => Some("sidebar"),
        ("nav", _) | (_, "navigation") => Some("navigation"),
        _ if links_to_pages(document, index) > 1 => Some("navigation"),
        _ => None,
    }
}

fn links_to_pages(document: &Document, index: usize) -> usize {
    let end = document.span_of(index).end;
    let inside = document.elements[index..].iter().take_while(|element| element.start_tag.start < end);
    inside.filter(|element| document.attribute(element, "href").is_some_and(|href| href.ends_with(".html"))).count()
}

/// Its tags and its words, in order.
fn outline<'a>(document: &Document<'a>, index: usize) -> Vec<&'a str> {
    let pieces = document.source[document.span_of(index)].split('<').filter_map(|piece| piece.split_once('>'));
    pieces.flat_map(|(tag, text)| tag.split_whitespace().take(1).chain(text.split_whitespace())).collect()
}

/// The same element of another page. One page may add to it, as a home page adds an offer to its sidebar.
fn copy_in(first: &Document, index: usize, other: &Document) -> Option<usize> {
    if let Some(same) = counterpart(first, index, other) {
        return Some(same);
    }
    let element = &first.elements[index];
    let class = first.attribute(element, "class")?;
    let is_alike = |candidate: &Element| {
        candidate.tag == element.tag && other.attribute(candidate, "class").is_some_and(|own| own == class)
    };
    let alike = other.elements.iter().position(is_alike)?;
    let mut outlines = [outline(first, index), outline(other, alike)];
    outlines.sort_by_key(Vec::len);
    let [shorter, longer] = outlines;
    let holds_content = longer.iter().any(|tag| ["/main", "/h1"].contains(tag));
    let mut rest = longer.iter();
    let only_adds = shorter.iter().all(|piece| rest.any(|other| other == piece));
    if links_to_pages(other, alike) > 1 && only_adds && !holds_content { Some(alike) } else { None }
}

/// A region is the largest part of the first page that at least half of the others have too.
pub(super) fn with_shared_shell(pages: &[String]) -> Vec<String> {
    let documents: Vec<_> = pages.iter().map(|html| Document::parse(html)).collect();
    let Some((first, others)) = documents.split_first().filter(|(_, others)| !others.is_empty()) else {
        return pages.to_vec();
    };
    let mut patches: Vec<_> = pages.iter().map(|html| Patch::new(html)).collect();
    let mut names = Vec::new();
    let mut free_from = 0;
    for (index, element) in first.elements.iter().enumerate() {
        if element.start_tag.start < free_from {
            continue;
        }
        // A shadow tree belongs to its component.
        if element.tag == "template" {
            free_from = first.span_of(index).end;
        }
        let Some(name) = region_name(first, index) else { continue };
        let copies: Vec<_> = others.iter().map(|other| copy_in(first, index, other)).collect();
        if copies.iter().flatten().count() * 2 < others.len() {
            continue;
        }
        free_from = first.span_of(index).end;
        names.push(name);
        let name = match names.iter().filter(|earlier| **earlier == name).count() {
            1 => name.to_owned(),
            number => format!("{name}-{number}"),
        };
        for ((document, patch), copy) in documents.iter().zip(&mut patches).zip([Some(index)].into_iter().chain(copies))
        {
            let Some(copy) = copy else { continue };
            let (span, attribute) = document.set_attribute(copy, SHARED_ATTRIBUTE, &name);
            patch.replace(span, &attribute);
        }
    }
    patches.iter_mut().map(Patch::apply).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(title: &str, current: &str) -> String {
        let link =
            |name| format!("<a href=\"{name}.html\" class=\"{}\">{name}</a>", if name == current { "on" } else { "" });
        format!(
            "<body><div><div><b>Shop</b><nav>{}{}</nav></div><header>{title}</header><main>{title}</main></div><footer>Help</footer></body>",
            link("a"),
            link("b")
        )
    }

    #[test]
    fn the_largest_common_parts_are_marked_and_nothing_else_changes() {
        let pages = [page("First", "a"), page("Second", "b")];
        for (marked, plain) in with_shared_shell(&pages).iter().zip(&pages) {
            let expected = plain.replace("<div><b>", "<div data-shared=\"navigation\"><b>");
            assert_eq!(*marked, expected.replace("<footer>", "<footer data-shared=\"footer\">"));
        }
    }

    #[test]
    fn a_sidebar_is_shared_though_one_page_adds_to_it() {
        let page = |offer: &str, title: &str| {
            let links = "<a href=a.html>A</a><a href=b.html>B</a>";
            format!("<body><div class=all><div class=side>{links}{offer}</div><h1>{title}</h1></div></body>")
        };
        for marked in with_shared_shell(&[page("<p>Upgrade</p>", "Home page"), page("", "Home")]) {
            assert!(marked.contains("<div class=all><div class=side data-shared=\"navigation\">"), "{marked}");
        }
    }

    #[test]
    fn a_page_alone_shares_nothing() {
        let pages = [page("First", "a")];
        assert_eq!(with_shared_shell(&pages), pages);
    }
}

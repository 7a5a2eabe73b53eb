//! Reads HTML as elements, texts and comments.

use super::{Attribute, Kind, MAX_DEPTH, Node, NodeId, Tree, hash_of, single_spaced};
use crate::Syntax;
use page::{Document, Element, SHARED_ATTRIBUTE};
use std::ops::Range;

/// They say which thing an element is, as its words do. Other attributes say how it looks, or what state it is in.
const NAMING_ATTRIBUTES: &[&str] = &[
    "href",
    "src",
    "alt",
    "name",
    "for",
    "value",
    "placeholder",
    "title",
    "aria-label",
    "d",
    "data-id",
    "data-lucide",
];
const KEY_ATTRIBUTES: [&str; 2] = [SHARED_ATTRIBUTE, "id"];

struct Reader<'a, 'd> {
    document: &'d Document<'a>,
    tree: Tree<'a>,
    /// The first element that has no node yet.
    next: usize,
}

impl<'a> Tree<'a> {
    pub fn of_html(source: &'a str) -> Option<Self> {
        let document = Document::parse(source);
        let mut reader = Reader { document: &document, tree: Tree::new(source), next: 0 };
        let start = reader.tree[NodeId::ROOT].head.len();
        reader.read_children(NodeId::ROOT, start..source.len(), 0)?;
        Some(reader.tree.finished())
    }
}

impl<'a> Reader<'a, '_> {
    fn read_children(&mut self, parent: NodeId, content: Range<usize>, depth: usize) -> Option<()> {
        if depth > MAX_DEPTH {
            return None;
        }
        let (document, source) = (self.document, self.document.source);
        let mut at = content.start;
        while let Some(element) = document.elements.get(self.next).filter(|next| next.start_tag.start < content.end) {
            let lead = self.read_texts(parent, at..element.start_tag.start)?;
            // Tags that are closed in the wrong order must not make two nodes share a byte.
            let end = document.span_of(self.next).end.min(content.end).max(element.start_tag.end);
            let close = element.end_tag.clone().filter(|tag| tag.end == end).unwrap_or(end..end);
            let inner = element.start_tag.end..close.start;
            let id = self.tree.add(parent, Node { lead, close: &source[close], ..node_of(document, element) })?;
            self.next += 1;
            match embedded_syntax(element) {
                Some(syntax) if !self.has_element_before(inner.end) => {
                    let code = Node::leaf(Kind::Embedded(syntax), "", inner.start, &source[inner]);
                    self.tree.add(id, code)?;
                }
                _ => self.read_children(id, inner, depth + 1)?,
            }
            at = end;
        }
        self.tree.nodes[parent.0].trail = self.read_texts(parent, at..content.end.max(at))?;
        Some(())
    }

    fn has_element_before(&self, end: usize) -> bool {
        self.document.elements.get(self.next).is_some_and(|next| next.start_tag.start < end)
    }

    /// Reads what lies between two tags, and gives the space at its end.
    fn read_texts(&mut self, parent: NodeId, span: Range<usize>) -> Option<&'a str> {
        let mut rest = self.document.source.get(span.clone())?;
        loop {
            let text = rest.trim_ascii_start();
            if text.is_empty() {
                return Some(rest);
            }
            let (kind, length) = match text.find("<!--") {
                Some(0) => (Kind::Comment, text.find("-->").map_or(text.len(), |end| end + "-->".len())),
                comment => (Kind::Text, text[..comment.unwrap_or(text.len())].trim_ascii_end().len()),
            };
            let lead = &rest[..rest.len() - text.len()];
            self.tree.add(parent, Node::leaf(kind, lead, span.end - text.len(), &text[..length]))?;
            rest = &text[length..];
        }
    }
}

fn embedded_syntax(element: &Element) -> Option<Syntax> {
    match element.tag.as_str() {
        "style" => Some(Syntax::Css),
        "script" => Some(Syntax::Script),
        _ => None,
    }
}

fn node_of<'a>(document: &Document<'a>, element: &Element) -> Node<'a> {
    let spelled = document.spelled_attributes(element).into_iter();
    let attributes: Vec<_> = spelled.map(|(name, spelling, value)| Attribute { name, spelling, value }).collect();
    let (mut contents, mut traits) = (Vec::new(), Vec::new());
    for attribute in &attributes {
        let name = attribute.name.as_str();
        if name == "class" {
            traits.extend(attribute.value.split_ascii_whitespace().map(hash_of));
        } else if NAMING_ATTRIBUTES.contains(&name) {
            contents.push(hash_of((name, single_spaced(attribute.value))));
        } else {
            traits.push(hash_of((name, single_spaced(attribute.value))));
        }
    }
    contents.sort_unstable();
    traits.sort_unstable();
    let key = KEY_ATTRIBUTES.iter().find_map(|name| Some(format!("{name}={}", document.attribute(element, name)?)));
    Node {
        kind: Kind::Element,
        label: element.tag.clone(),
        key,
        start: element.start_tag.start,
        head: &document.source[element.start_tag.clone()],
        own: hash_of((&element.tag, &contents, &traits)),
        attributes,
        contents,
        traits,
        ..Node::default()
    }
}

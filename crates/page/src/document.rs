//! Where each tag, attribute and run of text lies in an HTML source.

use lol_html::{HtmlRewriter, Settings, doc_text, element, end_tag, html_content::TextType};
use std::{borrow::Cow, cell::RefCell, ops::Range, rc::Rc};

pub struct Document<'a> {
    pub source: &'a str,
    /// In the order of their start tags.
    pub elements: Vec<Element>,
    /// Text that a reader sees: not that of scripts and styles.
    pub(crate) texts: Vec<Range<usize>>,
}

pub struct Element {
    pub tag: String,
    pub start_tag: Range<usize>,
    /// Absent when the source leaves it implied.
    pub end_tag: Option<Range<usize>>,
    pub(crate) attributes: Vec<Attribute>,
    pub(crate) is_html: bool,
}

pub(crate) struct Attribute {
    pub name: String,
    pub name_span: Range<usize>,
    /// Without its quotes.
    pub value: Range<usize>,
}

impl Attribute {
    /// Past its closing quote, if it has one.
    pub fn end(&self, source: &str) -> usize {
        let is_quoted = self.value.start > self.name_span.end && source[..self.value.start].ends_with(['"', '\'']);
        self.value.end + usize::from(is_quoted)
    }
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a str) -> Self {
        let elements = Rc::new(RefCell::new(Vec::<Element>::new()));
        let mut texts = Vec::<Range<usize>>::new();
        let on_element = element!("*", |found| {
            let attributes = found.attributes().iter().filter_map(|attribute| {
                let name_span = attribute.name_source_location()?.bytes();
                let value =
                    attribute.value_source_location().map_or(name_span.end..name_span.end, |value| value.bytes());
                Some(Attribute { name: attribute.name(), name_span, value })
            });
            let index = elements.borrow().len();
            elements.borrow_mut().push(Element {
                tag: found.tag_name(),
                start_tag: found.source_location().bytes(),
                end_tag: None,
                attributes: attributes.collect(),
                is_html: found.namespace_uri().ends_with("xhtml"),
            });
            if let Some(handlers) = found.end_tag_handlers() {
                let elements = elements.clone();
                handlers.push(end_tag!(move |end| {
                    let element = &mut elements.borrow_mut()[index];
                    // An element that was never closed is handed its ancestor's end tag.
                    element.end_tag = (end.name() == element.tag).then(|| end.source_location().bytes());
                    Ok(())
                }));
            }
            Ok(())
        });
        let on_text = doc_text!(|chunk| {
            let span = chunk.source_location().bytes();
            if !span.is_empty() && matches!(chunk.text_type(), TextType::Data | TextType::RCData) {
                match texts.last_mut() {
                    Some(run) if run.end == span.start => run.end = span.end,
                    _ => texts.push(span),
                }
            }
            Ok(())
        });
        let settings = Settings::new()
            .with_strict(false)
            .append_element_content_handler(on_element)
            .append_document_content_handler(on_text);
        let mut parser = HtmlRewriter::new(settings, |_: &[u8]| {});
        parser
            .write(source.as_bytes())
            .and_then(|()| parser.end())
            .expect("lenient parsing with no memory limit accepts any text");
        Self { source, elements: elements.take(), texts }
    }

    /// With character references decoded.
    pub fn attribute(&self, element: &Element, name: &str) -> Option<Cow<'a, str>> {
        element.find(name).map(|attribute| htmlize::unescape_attribute(&self.source[attribute.value.clone()]))
    }

    /// The name of each attribute, its spelling with the space before it, and its value as it is spelled.
    pub fn spelled_attributes(&self, element: &Element) -> Vec<(String, &'a str, &'a str)> {
        let mut start = element.after_name();
        let mut spelled = Vec::new();
        for attribute in &element.attributes {
            let end = attribute.end(self.source);
            spelled.push((attribute.name.clone(), &self.source[start..end], &self.source[attribute.value.clone()]));
            start = end;
        }
        spelled
    }

    pub fn title(&self) -> Option<String> {
        let title = self.elements.iter().find(|element| element.tag == "title" && element.is_html)?;
        Some(ports::excerpt(&htmlize::unescape(&self.source[self.content(title)]), 80))
            .filter(|title| !title.is_empty())
    }

    /// The CSS of a `<style>` element.
    pub fn sheet_span(&self, element: &Element) -> Option<Range<usize>> {
        matches!(self.content_kind(element), Content::Style).then(|| self.content(element))
    }

    /// The CSS in `<style>` elements and `style` attributes.
    pub fn style_spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.elements.iter().flat_map(|element| element.style_span().into_iter().chain(self.sheet_span(element)))
    }

    /// The code in `<script>` elements and event attributes.
    pub fn script_spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.elements.iter().flat_map(|element| {
            let content = matches!(self.content_kind(element), Content::Script(_)).then(|| self.content(element));
            let handlers = element.attributes.iter().filter(|attribute| attribute.name.starts_with("on"));
            handlers.map(|handler| handler.value.clone()).chain(content)
        })
    }

    /// What lies between the tags of a `<script>`, `<style>` or `<title>`, which unclosed runs to the end.
    pub fn content(&self, element: &Element) -> Range<usize> {
        let unclosed = if element.is_html { self.source.len() } else { element.start_tag.end };
        element.start_tag.end..element.end_tag.as_ref().map_or(unclosed, |end| end.start)
    }
}

impl Element {
    /// The value of its `style` attribute.
    pub fn style_span(&self) -> Option<Range<usize>> {
        self.find("style").map(|style| style.value.clone())
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    /// Where an attribute can be added.
    pub(crate) fn after_name(&self) -> usize {
        self.start_tag.start + 1 + self.tag.len()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Content {
    Style,
    /// CSS that Tailwind compiles in the page.
    TailwindStyle,
    Script(ScriptKind),
    ImportMap,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ScriptKind {
    Classic,
    Module,
    Jsx,
}

impl<'a> Document<'a> {
    /// Each `<script type="text/babel">`: the URL of its file if it has one, and where its own code lies.
    pub fn jsx_scripts(&self) -> impl Iterator<Item = (Option<Cow<'a, str>>, Range<usize>)> {
        let scripts =
            self.elements.iter().filter(|script| self.content_kind(script) == Content::Script(ScriptKind::Jsx));
        scripts.map(|script| (self.attribute(script, "src"), self.content(script)))
    }

    pub(crate) fn content_kind(&self, element: &Element) -> Content {
        let kind = || self.attribute(element, "type").unwrap_or_default().trim().to_ascii_lowercase();
        match element.tag.as_str() {
            "style" if matches!(kind().as_str(), "" | "text/css") => Content::Style,
            "style" if kind() == "text/tailwindcss" => Content::TailwindStyle,
            "script" if element.is_html => match kind().as_str() {
                "" | "text/javascript" | "application/javascript" => Content::Script(ScriptKind::Classic),
                "module" => Content::Script(ScriptKind::Module),
                "text/babel" | "text/jsx" => Content::Script(ScriptKind::Jsx),
                "importmap" => Content::ImportMap,
                _ => Content::Other,
            },
            _ => Content::Other,
        }
    }
}

//! Which elements of a source a CSS selector matches.

use crate::Document;
use lol_html::{ElementContentHandlers, HtmlRewriter, Selector, Settings, html_content::Element};
use std::{borrow::Cow, cell::RefCell};

/// A longer string is prose or markup.
const MAX_SELECTOR_LENGTH: usize = 300;

/// Without what the parser cannot judge, such as `:checked` or a sibling. It then matches no fewer elements.
fn widened(selector: &str) -> String {
    let widen = |one: &str| {
        let last = one.trim().rsplit([' ', '>', '+', '~']).next().unwrap_or_default();
        last.split(':').next().unwrap_or_default().to_owned()
    };
    selector.split(',').map(widen).collect::<Vec<_>>().join(",")
}

fn parse(selector: &str) -> Option<Selector> {
    if selector.len() > MAX_SELECTOR_LENGTH {
        return None;
    }
    selector.parse().or_else(|_| widened(selector).parse()).ok()
}

impl Document<'_> {
    /// The elements that each one matches. Nothing for a text that is no selector.
    pub(crate) fn select(&self, selectors: &[&str]) -> Vec<Option<Vec<usize>>> {
        let found = RefCell::new(vec![None; selectors.len()]);
        let mut settings = Settings::new().with_strict(false);
        for (number, selector) in selectors.iter().enumerate() {
            let Some(selector) = parse(selector) else { continue };
            let found = &found;
            found.borrow_mut()[number] = Some(vec![]);
            let note = move |element: &mut Element| {
                let index = self.element_at(element.source_location().bytes().start);
                found.borrow_mut()[number].get_or_insert_default().extend(index);
                Ok(())
            };
            let handler = (Cow::Owned(selector), ElementContentHandlers::default().element(note));
            settings = settings.append_element_content_handler(handler);
        }
        let mut parser = HtmlRewriter::new(settings, |_: &[u8]| {});
        parser
            .write(self.source.as_bytes())
            .and_then(|()| parser.end())
            .expect("lenient parsing with no memory limit accepts any text");
        found.take()
    }

    /// The element around each one.
    pub(crate) fn parents(&self) -> Vec<Option<usize>> {
        let (mut parents, mut open) = (Vec::new(), Vec::<(usize, usize)>::new());
        for (index, element) in self.elements.iter().enumerate() {
            open.retain(|(_, end)| *end > element.start_tag.start);
            parents.push(open.last().map(|(parent, _)| *parent));
            open.push((index, self.span_of(index).end));
        }
        parents
    }

    /// What a reader sees of an element, on one line.
    pub(crate) fn words_of(&self, index: usize) -> String {
        let runs = self.runs_after(index, self.span_of(index).end);
        let text: Vec<_> = runs.map(|run| htmlize::unescape(&self.source[run.clone()])).collect();
        ports::excerpt(&text.join(" "), 80)
    }

    /// The words of the first `<h1>`.
    pub fn heading(&self) -> Option<String> {
        let index = self.elements.iter().position(|element| element.tag == "h1")?;
        Some(self.words_of(index)).filter(|words| !words.is_empty())
    }
}

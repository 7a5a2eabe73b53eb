//! Tells whether a file stops short, as a model's answer does when it reaches its limit.
//!
//! Parsers forgive that. So a mark is put after the text, and the file is whole if they find the mark by itself.

use crate::{Document, script::is_too_deep};
use cssparser::{Parser, ParserInput, Token};
use oxc_allocator::Allocator;
use oxc_span::SourceType;
use ports::{Message, message};

const MARK: &str = "atelier-end";
/// Only their own end tag ends these.
const RAW_TEXT: &[&str] = &["script", "style", "textarea", "title", "noscript", "iframe"];
/// The end tags of these may not be left out.
const CONTAINERS: &[&str] =
    &["div", "main", "section", "article", "aside", "header", "footer", "nav", "form", "table", "ul", "ol", "svg"];

/// What the page ends inside.
pub(crate) fn in_page(document: &Document) -> Option<Message> {
    let last = document.elements.last();
    if let Some(open) = last.filter(|last| last.is_html && last.end_tag.is_none() && RAW_TEXT.contains(&&*last.tag)) {
        return Some(message!("cut-off-element", tag = open.tag));
    }
    let raw_end = last.filter(|last| RAW_TEXT.contains(&&*last.tag)).and_then(|last| last.end_tag.as_ref());
    let tail = &document.source[raw_end.or(last.map(|last| &last.start_tag)).map_or(0, |tag| tag.end)..];
    let marked = format!("{tail}<{MARK}>");
    let finds_mark = Document::parse(&marked).elements.last().is_some_and(|mark| mark.start_tag.start == tail.len());
    if !finds_mark || tail.ends_with('<') {
        let is_comment = tail.rfind("<!--").is_some_and(|start| !tail[start..].contains("-->"));
        return Some(if is_comment { message!("cut-off-comment") } else { message!("cut-off-tag") });
    }
    let mut outer = document.elements.iter().filter(|element| ["html", "body"].contains(&&*element.tag)).peekable();
    if outer.peek().is_none() || outer.any(|element| element.end_tag.is_some()) {
        return None;
    }
    let open =
        document.elements.iter().rfind(|element| element.end_tag.is_none() && CONTAINERS.contains(&&*element.tag));
    open.map(|open| message!("cut-off-element", tag = open.tag))
}

pub(crate) fn in_sheet(css: &str) -> Option<Message> {
    let marked = format!("{}\n@{MARK}", css.trim_start_matches('\u{feff}'));
    let mut input = ParserInput::new(&marked);
    let mut parser = Parser::new(&mut input);
    let mut is_between_rules = true;
    while let Ok(token) = parser.next_including_whitespace_and_comments() {
        match token {
            Token::AtKeyword(name) if *name == MARK && is_between_rules => return None,
            Token::Comment(text) if text.ends_with(MARK) => return Some(message!("cut-off-comment")),
            Token::WhiteSpace(_) | Token::Comment(_) => {}
            // A brace too many is a fault of another kind.
            Token::CurlyBracketBlock | Token::CloseCurlyBracket | Token::Semicolon => is_between_rules = true,
            _ => is_between_rules = false,
        }
    }
    Some(message!("cut-off-rule"))
}

/// Here the mark is a new line, and an error that reaches it is one that more text could mend.
pub(crate) fn in_script(code: &str) -> Option<Message> {
    if is_too_deep(code) {
        return None;
    }
    let (allocator, marked) = (Allocator::default(), format!("{code}\n"));
    let parsed = oxc_parser::Parser::new(&allocator, &marked, SourceType::unambiguous().with_jsx(true)).parse();
    let mut places = parsed.diagnostics.iter().flat_map(|error| error.labels.iter());
    places.any(|place| (place.offset() + place.len()) as usize > code.len()).then(|| message!("cut-off-statement"))
}

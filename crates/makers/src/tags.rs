//! The start tags in a piece of markup, which may be incomplete and may have gaps.

use protocol::MarkupLiteral;
use std::ops::Range;

const VOID: &[&str] =
    &["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"];
/// What they hold is never markup.
const RAW_TEXT: &[&str] = &["script", "style", "textarea", "title", "iframe", "noscript", "xmp"];

#[derive(Debug)]
pub struct Tag {
    /// In lower case.
    pub name: String,
    pub span: Range<usize>,
    /// Where its element ends, if the markup shows that.
    pub element_end: Option<usize>,
    /// The start tags before it, less the end tags. Markup that begins inside an element may go below 0.
    pub depth: i32,
    /// Since the start tag before it, there is a gap that could hold a sibling of its own.
    pub follows_gap: bool,
    /// The text directly inside it, between its child elements.
    pub texts: Vec<Range<usize>>,
    /// Each name, and its value without the quotes.
    pub attributes: Vec<(Range<usize>, Range<usize>)>,
}

impl Tag {
    /// Where the value of an attribute lies in the markup that the tag came from.
    pub fn attribute(&self, markup: &str, name: &str) -> Option<Range<usize>> {
        let found = self.attributes.iter().find(|(own, _)| markup[own.clone()].eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.clone())
    }
}

/// The first position from `start` whose byte passes `test`, or the end.
fn until(markup: &str, start: usize, test: impl Fn(u8) -> bool) -> usize {
    markup.bytes().skip(start).position(test).map_or(markup.len(), |length| start + length)
}

fn past(markup: &str, start: usize, text: &str) -> usize {
    markup[start..].find(text).map_or(markup.len(), |length| start + length + text.len())
}

fn ends_name(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b'/' | b'>')
}

fn read_start_tag(markup: &str, start: usize) -> Tag {
    let mut at = until(markup, start + 1, ends_name);
    // A gap straight after the name usually holds attributes.
    let name = markup[start + 1..at].split(MarkupLiteral::GAP).next().unwrap_or_default().to_ascii_lowercase();
    let mut attributes = Vec::new();
    loop {
        at = until(markup, at, |byte| !byte.is_ascii_whitespace() && byte != b'/');
        if matches!(markup.as_bytes().get(at), None | Some(b'>')) {
            break;
        }
        let name = at..until(markup, at + 1, |byte| ends_name(byte) || byte == b'=');
        at = until(markup, name.end, |byte| !byte.is_ascii_whitespace());
        let mut value = name.end..name.end;
        if markup[at..].starts_with('=') {
            at = until(markup, at + 1, |byte| !byte.is_ascii_whitespace());
            if let Some(&quote @ (b'"' | b'\'')) = markup.as_bytes().get(at) {
                value = at + 1..until(markup, at + 1, |byte| byte == quote);
                at = markup.len().min(value.end + 1);
            } else {
                value = at..until(markup, at, |byte| byte.is_ascii_whitespace() || byte == b'>');
                at = value.end;
            }
        }
        attributes.push((name, value));
    }
    let span = start..markup.len().min(at + 1);
    Tag { name, span, element_end: None, depth: 0, follows_gap: false, texts: vec![], attributes }
}

/// The next `<` that begins a tag or a comment.
fn next_markup(markup: &str, from: usize) -> usize {
    let begins = |rest: &str| {
        rest.starts_with(|next: char| next.is_ascii_alphabetic() || ['/', '!', MarkupLiteral::GAP].contains(&next))
    };
    let mut starts = markup[from..].match_indices('<').map(|(length, _)| from + length);
    starts.find(|start| begins(&markup[start + 1..])).unwrap_or(markup.len())
}

fn raw_text_end(markup: &str, tag: &Tag) -> usize {
    let closes = |start: &usize| {
        markup.get(start + 2..start + 2 + tag.name.len()).is_some_and(|name| name.eq_ignore_ascii_case(&tag.name))
    };
    let mut starts = markup[tag.span.end..].match_indices("</").map(|(length, _)| tag.span.end + length);
    starts.find(closes).unwrap_or(markup.len())
}

pub fn start_tags(markup: &str) -> Vec<Tag> {
    let mut tags = Vec::<Tag>::new();
    let mut open = Vec::<usize>::new();
    let mut depth = 0;
    let mut shallowest_gap = i32::MAX;
    let mut at = 0;
    while at < markup.len() {
        let start = next_markup(markup, at);
        if start > at {
            if let Some(holder) = open.last() {
                tags[*holder].texts.push(at..start);
            }
            if markup[at..start].contains(MarkupLiteral::GAP) {
                shallowest_gap = shallowest_gap.min(depth);
            }
            at = start;
        } else if markup[at..].starts_with("<!") {
            at = past(markup, at, if markup[at..].starts_with("<!--") { "-->" } else { ">" });
        } else if markup[at..].starts_with("</") {
            at = past(markup, at, ">");
            depth -= 1;
            if let Some(closed) = open.pop() {
                tags[closed].element_end = Some(at);
            }
        } else {
            let mut tag = Tag { depth, follows_gap: shallowest_gap <= depth, ..read_start_tag(markup, at) };
            shallowest_gap = i32::MAX;
            at = tag.span.end;
            if VOID.contains(&tag.name.as_str()) || markup[..at].ends_with("/>") {
                tag.element_end = Some(at);
            } else {
                open.push(tags.len());
                depth += 1;
                if RAW_TEXT.contains(&tag.name.as_str()) {
                    at = raw_text_end(markup, &tag);
                }
            }
            tags.push(tag);
        }
    }
    tags
}

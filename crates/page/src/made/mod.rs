//! Finds the places in scripts that make elements: JSX tags, calls, and markup in strings.

mod calls;
mod jsx;
mod literals;
mod markup;

use crate::{
    Document, Lines, ScriptText,
    document::Content,
    script::{Token, tokens},
};
use ports::DesignPath;
use protocol::{MakerCall, Makers, ScriptSpan};
use std::{collections::HashMap, ops::Range};

/// The types of `<script>` that hold a template for a library.
const TEMPLATE_TYPES: &[&str] = &["text/x-template", "text/template", "text/html"];

#[derive(Default)]
pub struct ScriptElements {
    makers: Makers,
    editable: HashMap<ScriptSpan, ScriptElement>,
}

/// The parts of a tag that can be edited. Its ranges are in the whole text of its file.
#[derive(Default)]
pub struct ScriptElement {
    /// The fixed text directly inside it.
    pub texts: Vec<ScriptText>,
    pub classes: Option<ScriptClasses>,
    pub is_jsx: bool,
}

/// The classes that a tag always has, before any that its script works out.
pub struct ScriptClasses {
    pub span: Range<usize>,
    /// What has to be written around them, such as a missing attribute's name and quotes.
    before: String,
    after: String,
}

impl ScriptClasses {
    fn missing(at: usize, attribute: &str, quote: char) -> Self {
        Self { span: at..at, before: format!(" {attribute}={quote}"), after: quote.into() }
    }

    /// `fixed` is the start of the value. If the script goes on with it, its last word may be half a class.
    fn leading(source: &str, fixed: Range<usize>, goes_on: bool) -> Option<Self> {
        let mut words = &source[fixed.clone()];
        if goes_on {
            words = words.trim_end_matches(|letter: char| !letter.is_whitespace()).trim_end();
        }
        if words.contains(['\\', '&']) {
            return None;
        }
        let after = if goes_on && words.is_empty() { " " } else { "" };
        Some(Self { span: fixed.start..fixed.start + words.len(), before: String::new(), after: after.into() })
    }

    /// False if a class could end its string or its attribute.
    pub fn can_hold(classes: &str) -> bool {
        !classes.contains(['"', '\'', '`', '\\', '$', '<', '&', '{'])
    }

    /// What takes the place of `span`.
    pub fn spell(&self, classes: &str) -> Option<String> {
        if !Self::can_hold(classes) {
            return None;
        }
        Some(format!("{}{classes}{}", self.before, self.after))
    }
}

/// A file that holds scripts.
struct File<'a> {
    path: &'a DesignPath,
    text: &'a str,
    lines: Lines,
    /// The length of its byte order mark.
    mark: usize,
    checksum: u32,
}

impl File<'_> {
    fn span(&self, range: Range<usize>) -> ScriptSpan {
        ScriptSpan {
            file: self.path.to_string(),
            line: self.lines.at(range.start),
            start: (range.start - self.mark) as u32,
            end: (range.end - self.mark) as u32,
            checksum: self.checksum,
            is_likely: false,
            component: None,
        }
    }
}

/// One script of a file. The tokens' spans are in the file.
struct Script<'a> {
    file: &'a File<'a>,
    start: usize,
    tokens: Vec<Token>,
}

impl Script<'_> {
    /// Empty past either end.
    fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.file.text[token.span.clone()])
    }

    fn before(&self, at: usize) -> &str {
        self.word(at.wrapping_sub(1))
    }

    fn call(&self, range: Range<usize>, tag: Option<&str>, is_react: bool) -> MakerCall {
        let line = self.file.text[self.start..range.start].rsplit(['\n', '\r']).next().unwrap_or_default();
        let column = line.encode_utf16().count() as u32 + 1;
        MakerCall { span: self.file.span(range), column, tag: tag.map(str::to_ascii_lowercase), is_react }
    }
}

fn without_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Whether a file still has the text in which the span was found.
pub fn is_span_current(span: &ScriptSpan, text: &str) -> bool {
    crc32fast::hash(without_mark(text).as_bytes()) == span.checksum
}

impl ScriptElements {
    /// Reads a script, or the scripts inside a page. Style sheets, drawings and libraries add nothing.
    pub fn add(&mut self, path: &DesignPath, text: &str) {
        if matches!(path.extension().as_str(), "css" | "svg") || crate::is_library(path, text) {
            return;
        }
        let body = without_mark(text);
        let checksum = crc32fast::hash(body.as_bytes());
        let file = File { path, text, lines: Lines::new(text), mark: text.len() - body.len(), checksum };
        if !path.is_html() {
            return self.add_script(&file, file.mark..text.len());
        }
        let document = Document::parse(text);
        for element in document.elements.iter().filter(|element| element.tag == "script") {
            if matches!(document.content_kind(element), Content::Script(_)) {
                self.add_script(&file, document.content(element));
            } else if document.attribute(element, "type").is_some_and(|kind| TEMPLATE_TYPES.contains(&&*kind)) {
                self.add_markup(&file, &literals::Literal::of_template(document.content(element)));
            }
        }
    }

    fn add_script(&mut self, file: &File, code: Range<usize>) {
        let mut tokens = tokens(&file.text[code.clone()]);
        for token in &mut tokens {
            token.span = code.start + token.span.start..code.start + token.span.end;
        }
        let script = Script { file, start: code.start, tokens };
        let mut calls = calls::find(&script);
        for (call, element) in jsx::find(&script) {
            if call.tag.is_some() {
                self.editable.insert(call.span.clone(), element);
            }
            calls.push(call);
        }
        calls.sort_by_key(|call| call.span.start);
        self.makers.calls.extend(calls);
        for literal in literals::find(&script) {
            self.add_markup(file, &literal);
        }
    }

    /// The tag at `span`, provided that its file has not changed and that no other tag could have made its elements.
    pub fn editable(&self, span: &ScriptSpan) -> Option<&ScriptElement> {
        self.editable.get(span)
    }

    /// The tags of one file that [`Self::editable`] knows, from the first to the last.
    pub fn editable_in(&self, file: &DesignPath) -> Vec<(&ScriptSpan, &ScriptElement)> {
        let mut tags: Vec<_> = self.editable.iter().filter(|(span, _)| span.file == file.as_str()).collect();
        tags.sort_by_key(|(span, _)| span.start);
        tags
    }

    /// Whether the text at this offset belongs to a JSX tag of the browser's own, and so to no other element.
    pub fn is_text_of_a_tag(&self, file: &DesignPath, start: usize) -> bool {
        let mut in_file = self.editable.iter().filter(|(span, _)| span.file == file.as_str());
        in_file.any(|(_, element)| element.texts.iter().any(|text| text.span.start == start))
    }

    /// Every tag's own text.
    pub fn into_texts(self) -> impl Iterator<Item = ScriptText> {
        self.editable.into_values().flat_map(|element| element.texts)
    }

    pub fn into_makers(self) -> Makers {
        self.makers
    }
}

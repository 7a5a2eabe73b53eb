//! Takes the comments out of a page, a sheet, a script or an SVG picture. Only licences stay.

mod address;
mod licence;

use crate::{Document, Element, document::Content, script::is_too_deep};
use address::stripped_address;
use cssparser::{ParseError, Parser, ParserInput, ToCss, Token};
use licence::{is_licence, is_licence_text};
use lol_html::{HtmlRewriter, Settings, doc_comments};
use oxc_allocator::Allocator;
use oxc_parser::ParseOptions;
use oxc_span::SourceType;
use ports::{DesignPath, Result, error, patch::Patch};
use std::ops::Range;

/// Blocks in blocks, or documents in documents.
const MAX_DEPTH: u32 = 64;
/// The prefixes under which editors keep their own data in an SVG, such as the path of the file.
const EDITORS: &[&str] = &["bx", "figma", "i", "inkscape", "krita", "serif", "sketch", "sodipodi", "v", "vectornator"];

/// Why the comments of a file cannot be told from the rest.
enum Unreadable {
    TooDeep,
    /// In the parser's words.
    Syntax(String),
}

type Reading<T> = std::result::Result<T, Unreadable>;

/// A file of any other kind is returned as it is.
pub fn without_comments(path: &DesignPath, source: &str) -> Result<String> {
    let stripped = match path.extension().as_str() {
        _ if path.is_html() => markup(source, Markup::Html, 0),
        "svg" => markup(source, Markup::Svg, 0),
        "css" => sheet(source, 0),
        // A library that is too deep to read was published as it is.
        _ if path.is_script() && crate::is_vendored(path) && is_too_deep(source) => Ok(source.into()),
        _ if path.is_script() => script(source),
        _ => Ok(source.into()),
    };
    stripped.map_err(|unreadable| match unreadable {
        Unreadable::TooDeep => error!(TooLarge, "comments-too-deep", path),
        Unreadable::Syntax(english) => error!(InvalidArgument, "comments-syntax-error", path, english),
    })
}

/// The same for a file whose encoding no page states. Every byte outside a comment is kept.
pub fn bytes_without_comments(path: &DesignPath, bytes: Vec<u8>) -> Result<Vec<u8>> {
    if !path.is_script() && !matches!(path.extension().as_str(), "css" | "svg") {
        return Ok(bytes);
    }
    // This encoding has a character for each byte, and the marks of a comment are ASCII.
    let encoding = if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    let stripped = without_comments(path, &encoding.decode_without_bom_handling(&bytes).0)?;
    Ok(encoding.encode(&stripped).0.into_owned())
}

#[derive(Clone, Copy, PartialEq)]
enum Markup {
    Html,
    Svg,
}

fn markup_comments(source: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let on_comment = doc_comments!(|comment| {
        spans.push(comment.source_location().bytes());
        Ok(())
    });
    let settings = Settings::new().with_strict(false).append_document_content_handler(on_comment);
    let mut parser = HtmlRewriter::new(settings, |_: &[u8]| {});
    parser
        .write(source.as_bytes())
        .and_then(|()| parser.end())
        .expect("lenient parsing with no memory limit accepts any text");
    spans
}

/// Whether the text on the two sides of a comment would be read as a tag or a character reference without it.
fn keeps_apart(before: &str) -> bool {
    before.ends_with('<') || before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '#').ends_with('&')
}

fn markup(source: &str, kind: Markup, depth: u32) -> Reading<String> {
    if depth > MAX_DEPTH {
        return Err(Unreadable::TooDeep);
    }
    let mut patch = Patch::new(source);
    for span in markup_comments(source) {
        let comment = &source[span.clone()];
        // HTML reads `<?xml …?>` and `<!ENTITY …>` as comments, and an SVG file needs them.
        let is_declaration = kind == Markup::Svg && !comment.starts_with("<!--");
        if !is_declaration && !is_licence(comment) {
            patch.replace(span.clone(), if keeps_apart(&source[..span.start]) { "<!---->" } else { "" });
        }
    }
    let document = Document::parse(source);
    for element in &document.elements {
        strip_attributes(&document, element, depth, &mut patch)?;
        let content = document.content(element);
        let text = &source[content.clone()];
        let stripped = match (element.tag.as_str(), document.content_kind(element)) {
            ("style", _) => sheet(text, depth)?,
            (_, Content::Script(_)) => script(text)?,
            ("script", _) if !element.is_html => svg_script(text)?,
            // An editor keeps the author's name and the file's path here.
            ("metadata", _) if !element.is_html && !text.contains("cc:license") && !is_licence(text) => String::new(),
            (tag, _) if !element.is_html && is_editors(tag) => String::new(),
            _ if holds_unparsed_markup(&document, element) => markup(text, Markup::Html, depth + 1)?,
            _ => continue,
        };
        if stripped != text {
            patch.replace(content, &stripped);
        }
    }
    Ok(patch.apply())
}

fn is_editors(name: &str) -> bool {
    name.split_once(':').is_some_and(|(prefix, _)| EDITORS.contains(&prefix))
}

fn candidates(srcset: &str, depth: u32) -> Reading<String> {
    let mut stripped = String::new();
    for piece in srcset.split_inclusive(char::is_whitespace) {
        let url = piece.trim_end().trim_end_matches(',');
        stripped += stripped_address(url, depth)?.as_deref().unwrap_or(url);
        stripped += &piece[url.len()..];
    }
    Ok(stripped)
}

fn holds_unparsed_markup(document: &Document, element: &Element) -> bool {
    match element.tag.as_str() {
        "noscript" | "noframes" | "noembed" | "iframe" => true,
        "script" => document
            .attribute(element, "type")
            .is_some_and(|kind| ["template", "tmpl", "html"].iter().any(|word| kind.to_lowercase().contains(word))),
        _ => false,
    }
}

fn strip_attributes(document: &Document, element: &Element, depth: u32, patch: &mut Patch) -> Reading<()> {
    for attribute in &element.attributes {
        let name = attribute.name.as_str();
        if !element.is_html && is_editors(name) && !attribute.value.is_empty() {
            patch.replace(attribute.name_span.start..attribute.end(document.source), "");
            continue;
        }
        let value = htmlize::unescape_attribute(&document.source[attribute.value.clone()]);
        let stripped = match name {
            "style" => sheet(&value, depth)?,
            "srcset" => candidates(&value, depth)?,
            "srcdoc" => markup(&value, Markup::Html, depth + 1)?,
            // Handlers, and the expressions of Alpine and Vue.
            _ if ["on", "@", ":", "x-", "v-"].iter().any(|start| name.starts_with(start)) => attribute_code(&value)?,
            _ => match stripped_address(&value, depth)? {
                Some(address) => address,
                None => continue,
            },
        };
        if stripped != value {
            let whole = attribute.name_span.end..attribute.end(document.source);
            patch.replace(whole, &format!("=\"{}\"", htmlize::escape_attribute(stripped)));
        }
    }
    Ok(())
}

fn sheet(css: &str, depth: u32) -> Reading<String> {
    if !css.contains("/*") && !css.contains("data:") {
        return Ok(css.into());
    }
    let mut spans = Vec::new();
    let mut patch = Patch::new(css);
    read_sheet(&mut Parser::new(&mut ParserInput::new(css)), depth, &mut spans, &mut patch)?;
    let is_boundary = |c: char| c.is_ascii_whitespace() || "{};,".contains(c);
    for span in spans.into_iter().filter(|span| !is_licence(&css[span.clone()])) {
        // A comment parts two tokens, but is no space: `.a/**/.b` is one element.
        let (before, after) = (css[..span.start].chars().next_back(), css[span.end..].chars().next());
        let is_free = before.is_none_or(is_boundary) || after.is_none_or(is_boundary);
        patch.replace(span, if is_free { "" } else { "/**/" });
    }
    Ok(patch.apply())
}

/// Lists the comments in `spans`, and replaces the addresses that hold some.
fn read_sheet(parser: &mut Parser, depth: u32, spans: &mut Vec<Range<usize>>, patch: &mut Patch) -> Reading<()> {
    if depth > MAX_DEPTH {
        return Err(Unreadable::TooDeep);
    }
    loop {
        let start = parser.position().byte_index();
        match parser.next_including_whitespace_and_comments() {
            Err(_) => return Ok(()),
            Ok(Token::Comment(_)) => spans.push(start..parser.position().byte_index()),
            Ok(Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock | Token::CurlyBracketBlock) => {
                let inside = |parser: &mut Parser| Ok::<_, ParseError<()>>(read_sheet(parser, depth + 1, spans, patch));
                parser.parse_nested_block(inside).unwrap_or(Err(Unreadable::TooDeep))?;
            }
            Ok(token @ (Token::UnquotedUrl(url) | Token::QuotedString(url))) => {
                let Some(address) = stripped_address(url, depth)? else { continue };
                let is_bare = matches!(token, Token::UnquotedUrl(_));
                let token =
                    if is_bare { Token::UnquotedUrl(address.into()) } else { Token::QuotedString(address.into()) };
                patch.replace(start..parser.position().byte_index(), &token.to_css_string());
            }
            Ok(_) => {}
        }
    }
}

fn may_have_script_comments(code: &str) -> bool {
    ["//", "/*", "<!--", "-->"].iter().any(|mark| code.contains(mark))
}

fn script_comments(code: &str) -> Reading<Vec<Range<usize>>> {
    let read_as = |kind: SourceType| {
        let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
        let allocator = Allocator::default();
        let parsed = oxc_parser::Parser::new(&allocator, code, kind).with_options(options).parse();
        if parsed.panicked {
            return Err(Unreadable::Syntax(
                parsed.diagnostics.iter().next().map(ToString::to_string).unwrap_or_default(),
            ));
        }
        let comments = parsed.program.comments.iter();
        Ok(comments.map(|comment| comment.span.start as usize..comment.span.end as usize).collect())
    };
    read_as(SourceType::unambiguous().with_jsx(true))
        .or_else(|_| read_as(SourceType::tsx()))
        .or_else(|_| read_as(SourceType::cjs()))
}

/// Babel reads `/** @jsx h */`.
fn is_pragma(comment: &str) -> bool {
    let words: Vec<_> = comment.trim_matches(['/', '*']).split_whitespace().collect();
    matches!(words[..], ["@jsx" | "@jsxFrag" | "@jsxRuntime" | "@jsxImportSource", _])
}

fn without_spans(code: &str, spans: &[Range<usize>]) -> String {
    let is_line = |span: &Range<usize>| code[span.clone()].starts_with("//");
    let is_continued = |first: &Range<usize>, second: &Range<usize>| {
        let gap = code.get(first.end..second.start).unwrap_or_default();
        is_line(first) && is_line(second) && gap.trim().is_empty() && gap.matches('\n').count() == 1
    };
    let mut patch = Patch::new(code);
    for run in spans.chunk_by(is_continued) {
        if is_licence_text(&code[run[0].start..run[run.len() - 1].end]) {
            continue;
        }
        for span in run {
            let comment = &code[span.clone()];
            if !is_licence(comment) && !is_pragma(comment) {
                // A line end inside a comment can end a statement.
                patch.replace(span.clone(), if comment.contains(['\n', '\r']) { "\n" } else { " " });
            }
        }
    }
    patch.apply()
}

fn script(code: &str) -> Reading<String> {
    if !may_have_script_comments(code) {
        return Ok(code.into());
    }
    if is_too_deep(code) {
        return Err(Unreadable::TooDeep);
    }
    Ok(without_spans(code, &script_comments(code)?))
}

fn svg_script(text: &str) -> Reading<String> {
    match text.trim().strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>")) {
        Some(code) => Ok(format!("<![CDATA[{}]]>", script(code)?)),
        None if may_have_script_comments(text) => Ok(htmlize::escape_text(script(&htmlize::unescape(text))?).into()),
        None => Ok(text.into()),
    }
}

/// Statements or an expression. A value that is neither is no code, and stays.
fn attribute_code(value: &str) -> Reading<String> {
    if !may_have_script_comments(value) {
        return Ok(value.into());
    }
    if is_too_deep(value) {
        return Err(Unreadable::TooDeep);
    }
    // An address parses as a label and a comment.
    if value.starts_with("http:") || value.starts_with("https:") {
        return Ok(value.into());
    }
    let in_brackets = |_| {
        let spans = script_comments(&format!("({value}\n)"))?;
        Reading::Ok(spans.into_iter().map(|span| span.start - 1..span.end - 1).collect())
    };
    Ok(script_comments(value).or_else(in_brackets).map_or(value.into(), |spans| without_spans(value, &spans)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stripped(name: &str, source: &str) -> String {
        without_comments(&DesignPath::known(name), source).unwrap()
    }

    #[test]
    fn a_comment_goes_wherever_it_stands() {
        for (name, source, expected) in [
            ("a.html", "<p>a<!-- NOTE -->b<?php NOTE ?></p><!-- NOTE", "<p>ab</p>"),
            ("a.html", "<template><!-- NOTE --></template>", "<template></template>"),
            ("a.html", "<noscript>a<!-- NOTE --></noscript>", "<noscript>a</noscript>"),
            ("a.html", "<script type=text/template><!-- NOTE --></script>", "<script type=text/template></script>"),
            ("a.html", "<iframe srcdoc='a&lt;!-- NOTE -->'></iframe>", "<iframe srcdoc=\"a\"></iframe>"),
            ("a.html", "<p style='top: 0;/* NOTE */'>", "<p style=\"top: 0;\">"),
            ("a.html", "<p onclick='return 1// NOTE'>", "<p onclick=\"return 1 \">"),
            ("a.html", "<p x-data='{a: 1,/* NOTE */b: 2}'>", "<p x-data=\"{a: 1, b: 2}\">"),
            ("a.html", "<style>/* NOTE */</style><script>a()// NOTE</script>", "<style></style><script>a() </script>"),
            ("a.html", "<<!-- NOTE -->b> &am<!-- NOTE -->p;", "<<!---->b> &am<!---->p;"),
            ("a.css", ".a/* NOTE */.b { top: calc(1px /* NOTE */) } /* NOTE", ".a/**/.b { top: calc(1px ) } "),
            ("a.css", "/*! NOTE *//* Check the license of this photo */", ""),
            ("a.css", "a/* NOTE *//* NOTE */b", "a/**//**/b"),
            ("a.js", "a/* NOTE\n*/b\n// NOTE\n`${c/* NOTE */}`", "a\nb\n \n`${c }`"),
            ("a.jsx", "<p>{/* NOTE */}// shown</p>", "<p>{ }// shown</p>"),
            ("a.js", "// Copyright 2024 Ann\n// NOTE\na()", "// Copyright 2024 Ann\n \na()"),
            ("a.svg", "<?xml version='1.0'?><!-- NOTE --><svg></svg>", "<?xml version='1.0'?><svg></svg>"),
            ("a.svg", "<svg><metadata><a>NOTE</a></metadata></svg>", "<svg><metadata></metadata></svg>"),
            ("a.svg", "<svg><style><![CDATA[ /* NOTE */]]></style></svg>", "<svg><style><![CDATA[ ]]></style></svg>"),
        ] {
            assert_eq!(stripped(name, source), expected, "{source}");
        }
    }

    #[test]
    fn a_note_about_a_licence_is_no_licence() {
        for note in [
            "TODO ask legal whether the MIT License lets us do this",
            "Legal says the MIT license covers it",
            "Is this under the MIT License?",
            "Check what it is licensed under",
            "FIXME: not released under our name yet",
        ] {
            assert_eq!(stripped("a.html", &format!("<!-- {note} -->")), "");
            assert_eq!(stripped("a.js", &format!("// {note}")), " ");
        }
        for notice in ["Kit v1, MIT License", "Released under the ISC licence", "SIL Open Font License 1.1"] {
            let source = format!("/* {notice} */");
            assert_eq!(stripped("a.css", &source), source);
        }
    }

    #[test]
    fn a_picture_in_an_address_loses_its_comments() {
        let (given, clean) =
            ("data:image/svg+xml,%3Csvg%3E%3C!--NOTE--%3E%3C/svg%3E", "data:image/svg+xml,%3Csvg%3E%3C%2Fsvg%3E");
        for (name, source) in [
            ("a.html", "<img src=\"URL#a\">"),
            ("a.html", "<img srcset=\"URL 1x, URL, b.png 3x\">"),
            ("a.html", "<p style=\"background: url(URL)\">"),
            ("a.css", "a { background: url(\"URL\"), url(URL) }"),
        ] {
            assert_eq!(stripped(name, &source.replace("URL", given)), source.replace("URL", clean));
        }
        let in_base64 = |svg: &str| {
            let data = base64::Engine::encode(&base64::prelude::BASE64_STANDARD, svg);
            format!("<img src=\"data:image/svg+xml;base64,{data}\">")
        };
        assert_eq!(stripped("a.html", &in_base64("<svg><!-- NOTE --></svg>")), in_base64("<svg></svg>"));
    }

    #[test]
    fn a_photo_in_an_address_loses_its_metadata() {
        let [given, clean] = [&b"\xff\xd8\xff\xfe\0\x06NOTE\xff\xd9"[..], b"\xff\xd8\xff\xd9"]
            .map(|photo| crate::media::data_url("image/jpeg", photo));
        for (name, source) in [
            ("a.html", "<img src=\"URL\">"),
            ("a.svg", "<svg><image xlink:href=\"URL\"/></svg>"),
            ("a.css", "a { background: url(URL) }"),
        ] {
            assert_eq!(stripped(name, &source.replace("URL", &given)), source.replace("URL", &clean));
        }
    }

    #[test]
    fn a_picture_loses_what_its_editor_kept_in_it() {
        let source = "<svg inkscape:export-filename='/home/ann/a.png' sodipodi:docname=\"NOTE\"><use xlink:href='#a' \
            inkscape:label=''/><i:pgf>NOTE</i:pgf></svg>";
        for name in ["a.svg", "a.html"] {
            assert_eq!(stripped(name, source), "<svg  ><use xlink:href='#a' inkscape:label=''/><i:pgf></i:pgf></svg>");
        }
    }

    #[test]
    fn licences_and_what_only_looks_like_a_comment_stay() {
        for (name, source) in [
            ("a.html", "<!-- @license Lucide, ISC --><textarea><!-- shown --></textarea><a title='<!-- a -->'>"),
            ("a.html", "<p x-link='https://a.test/b' style='background: url(a/*b*/c)'>"),
            ("a.css", "/*! Kit v1 | MIT License */ a { content: '/* shown */'; background: url(//a.test/*b*/) }"),
            ("a.js", "/** @jsx h */ a('// b', /\\/*c/, `/* d */`) /* (c) 2020 Ann */"),
            ("a.js", "// Licensed under the Apache License;\n// you may not use this file otherwise.\na()"),
            ("a.md", "<!-- a -->"),
        ] {
            assert_eq!(stripped(name, source), source);
        }
    }

    #[test]
    fn a_script_with_a_syntax_error_is_refused_if_it_may_have_comments() {
        for (name, source) in [("a.js", "a(; // NOTE"), ("a.html", "<script type=module>a(; // NOTE</script>")] {
            let refusal = format!("{:?}", without_comments(&DesignPath::known(name), source).unwrap_err());
            assert!(
                ["comments-syntax-error", name, "Unexpected token"].iter().all(|part| refusal.contains(part)),
                "{refusal}"
            );
        }
        assert_eq!(stripped("a.js", "a(;"), "a(;");
    }

    #[test]
    fn a_file_that_is_too_deep_to_read_is_refused() {
        for (name, opening) in [("a.css", "{"), ("a.js", "[")] {
            let source = format!("{}/* NOTE */", opening.repeat(600));
            assert!(without_comments(&DesignPath::known(name), &source).is_err(), "{name}");
        }
    }
}

//! Finds the references in a style sheet.

use crate::reference::{Form, Reference};
use cssparser::{ParseError, Parser, ParserInput, Token};
use protocol::Role;

/// Deeper blocks are skipped, which the parser does without recursion.
const MAX_DEPTH: u32 = 64;

pub(crate) fn references(css: &str) -> Vec<Reference> {
    let skipped = if css.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
    let mut found = Vec::new();
    let scope = Scope { role: Role::Image, strings_are_urls: false, depth: 0 };
    scan(&mut Parser::new(&mut ParserInput::new(&css[skipped..])), scope, &mut found);
    found.into_iter().map(|reference| reference.mapped(|offset| offset + skipped)).collect()
}

/// The `url()`s in a class list or a string, which is no sheet yet.
pub(crate) fn late_references(text: &str) -> impl Iterator<Item = Reference> {
    text.match_indices("url(").filter_map(|(at, opening)| {
        let rest = text[at + opening.len()..].trim_start_matches(['"', '\'', '\\']);
        let url = rest.split_once(')')?.0.trim_end_matches(['"', '\'', '\\']);
        let start = text.len() - rest.len();
        let is_whole = !url.is_empty() && !url.contains([' ', '"', '\'', '`']) && !url.contains("${");
        is_whole.then(|| Reference::new(url, Role::Image, start..start + url.len(), Form::Late))
    })
}

#[derive(Clone, Copy)]
struct Scope {
    role: Role,
    strings_are_urls: bool,
    depth: u32,
}

fn scan(parser: &mut Parser, scope: Scope, found: &mut Vec<Reference>) {
    // Browsers ignore an @import that follows a rule.
    let mut imports_count = scope.depth == 0;
    let mut block_role = scope.role;
    loop {
        parser.skip_whitespace();
        let start = position(parser);
        if let Ok(url) = parser.try_parse(|parser| read_url(parser, scope.strings_are_urls)) {
            found.push(Reference::new(url, scope.role, start..position(parser), Form::Css));
            continue;
        }
        let Ok(token) = parser.next().cloned() else { return };
        let inner = match token {
            Token::AtKeyword(name) => {
                match name.to_ascii_lowercase().as_str() {
                    "import" => found.extend(read_import(parser, start).filter(|_| imports_count)),
                    "namespace" => skip_rule(parser),
                    "font-face" => block_role = Role::Font,
                    _ => {}
                }
                continue;
            }
            Token::CurlyBracketBlock => {
                imports_count = false;
                Scope { role: std::mem::replace(&mut block_role, scope.role), ..scope }
            }
            Token::Function(name) => {
                Scope { strings_are_urls: name.to_ascii_lowercase().ends_with("image-set"), ..scope }
            }
            Token::ParenthesisBlock | Token::SquareBracketBlock => scope,
            _ => continue,
        };
        if scope.depth < MAX_DEPTH {
            inside_block(parser, |parser| scan(parser, Scope { depth: scope.depth + 1, ..inner }, found));
        }
    }
}

fn position(parser: &Parser) -> usize {
    parser.position().byte_index()
}

fn inside_block(parser: &mut Parser, read: impl FnOnce(&mut Parser)) {
    let _ = parser.parse_nested_block(|parser| {
        read(parser);
        Ok::<_, ParseError<()>>(())
    });
}

fn read_url(parser: &mut Parser, or_string: bool) -> Result<String, ()> {
    if or_string { parser.expect_url_or_string() } else { parser.expect_url() }.map(|url| url.to_string()).map_err(drop)
}

fn skip_rule(parser: &mut Parser) {
    while parser.next().is_ok_and(|token| *token != Token::Semicolon) {}
}

fn read_import(parser: &mut Parser, rule_start: usize) -> Option<Reference> {
    parser.skip_whitespace();
    let start = position(parser);
    let url = read_url(parser, true).ok()?;
    let span = start..position(parser);

    let mut conditions = Vec::new();
    if parser.try_parse(|parser| parser.expect_ident_matching("layer")).is_ok() {
        conditions.push("@layer".to_owned());
    }
    for (function, open, close) in [("layer", "@layer ", ""), ("supports", "@supports (", ")")] {
        if parser.try_parse(|parser| parser.expect_function_matching(function)).is_ok() {
            inside_block(parser, |parser| {
                let start = parser.position();
                skip_rule(parser);
                conditions.push(format!("{open}{}{close}", parser.slice_from(start)));
            });
        }
    }
    let media_start = parser.position();
    skip_rule(parser);
    let media = parser.slice_from(media_start).trim_end_matches(';').trim();
    if !media.is_empty() {
        conditions.push(format!("@media {media}"));
    }
    // The layer goes innermost: it exists only where the conditions hold.
    conditions.reverse();
    Some(Reference::new(url, Role::Stylesheet, span, Form::Import { rule: rule_start..position(parser), conditions }))
}

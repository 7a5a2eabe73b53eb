//! Finds the rules and declarations of a style sheet, and where each stands in its text.

use crate::Colour;
use cssparser::{ParseError, Parser, ParserInput, Token};
use std::ops::Range;

/// Deeper blocks are skipped, which the parser does without recursion.
pub(crate) const MAX_DEPTH: u32 = 64;

pub struct Rule<'a> {
    /// Its selector, or the start of an at-rule.
    pub prelude: &'a str,
    pub parent: Option<usize>,
    /// Between its braces.
    pub body: Range<usize>,
}

pub struct Declaration<'a> {
    pub name: &'a str,
    /// Without `!important` and the space around it.
    pub value: &'a str,
    pub start: usize,
    pub value_span: Range<usize>,
    pub is_important: bool,
    /// Absent in a `style` attribute.
    pub rule: Option<usize>,
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub rules: Vec<Rule<'a>>,
    pub declarations: Vec<Declaration<'a>>,
    /// The at-rules that have no block, such as `@layer a, b`.
    pub statements: Vec<&'a str>,
    /// What is neither a rule nor a declaration, and the rule that it lies in.
    pub strays: Vec<(Option<usize>, Range<usize>)>,
}

impl<'a> Sheet<'a> {
    /// Also reads a bare list of declarations.
    pub fn parse(css: &'a str) -> Self {
        let mut sheet = Self::default();
        // A byte order mark would read as the start of a name. Spaces of its length keep every offset.
        let unmarked = css.strip_prefix('\u{feff}').map(|rest| format!("   {rest}"));
        let mut input = ParserInput::new(unmarked.as_deref().unwrap_or(css));
        sheet.read_block(css, &mut Parser::new(&mut input), None, 0);
        sheet
    }

    /// From the declaration's own rule outwards.
    pub fn rules_around(&self, declaration: &Declaration) -> impl Iterator<Item = &Rule<'a>> {
        std::iter::successors(declaration.rule, |rule| self.rules[*rule].parent).map(|rule| &self.rules[rule])
    }

    fn read_block(&mut self, css: &'a str, parser: &mut Parser, rule: Option<usize>, depth: u32) {
        while !parser.is_exhausted() {
            parser.skip_whitespace();
            let start = position(parser);
            let name = parser.try_parse(|parser| {
                parser.expect_ident().map_err(drop)?;
                let name = &css[start..position(parser)];
                parser.expect_colon().map(|()| name).map_err(drop)
            });
            parser.skip_whitespace();
            let mut value = position(parser)..position(parser);
            let mut is_important = false;
            let opens_block = loop {
                match parser.next() {
                    Err(_) | Ok(Token::Semicolon) => break false,
                    Ok(Token::CurlyBracketBlock) if !name.is_ok_and(|name| name.starts_with("--")) => break true,
                    Ok(Token::Delim('!')) => is_important = true,
                    Ok(token) => {
                        if is_block(token) {
                            inside(parser, |_| ());
                        }
                        value.end = if is_important { value.end } else { position(parser) };
                    }
                }
            };
            if opens_block {
                let (index, body_start) = (self.rules.len(), position(parser));
                let prelude = css[start..value.end.max(start)].trim();
                self.rules.push(Rule { prelude, parent: rule, body: body_start..body_start });
                inside(parser, |parser| {
                    if depth < MAX_DEPTH {
                        self.read_block(css, parser, Some(index), depth + 1);
                    }
                    while parser.next().is_ok() {}
                    self.rules[index].body.end = position(parser);
                });
            } else if let Ok(name) = name {
                self.declarations.push(Declaration {
                    name,
                    value: &css[value.clone()],
                    start,
                    value_span: value,
                    is_important,
                    rule,
                });
            } else if css[start..].starts_with('@') {
                self.statements.push(&css[start..value.end.max(start)]);
            } else if !value.is_empty() {
                self.strays.push((rule, start..value.end));
            }
        }
    }
}

pub(crate) fn position(parser: &Parser) -> usize {
    parser.position().byte_index()
}

pub(crate) fn is_block(token: &Token) -> bool {
    matches!(token, Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock | Token::CurlyBracketBlock)
}

pub(crate) fn inside<'a>(parser: &mut Parser<'a, '_>, read: impl FnOnce(&mut Parser<'a, '_>)) {
    let _ = parser.parse_nested_block(|parser| {
        read(parser);
        Ok::<_, ParseError<()>>(())
    });
}

#[derive(Debug, PartialEq)]
pub enum Literal {
    Colour(Colour),
    /// `rem` counts as 16 px.
    Pixels(f32),
}

/// The colours and lengths that a value spells out. A `var()`'s fallback and the parts of a sum are not among them.
pub fn literals(value: &str) -> Vec<Literal> {
    fn read(parser: &mut Parser, depth: u32, found: &mut Vec<Literal>) {
        loop {
            parser.skip_whitespace();
            let start = parser.position();
            let Ok(token) = parser.next().cloned() else { return };
            match &token {
                Token::Dimension { value, unit, .. } if depth == 0 => {
                    let size =
                        [("px", 1.0), ("rem", 16.0)].into_iter().find(|(name, _)| unit.eq_ignore_ascii_case(name));
                    found.extend(size.map(|(_, pixels)| Literal::Pixels(value * pixels)));
                }
                Token::Function(name) => {
                    let holds_colours = name.ends_with("gradient") || *name == "light-dark";
                    inside(parser, |parser| {
                        if holds_colours && depth < MAX_DEPTH {
                            read(parser, depth + 1, found);
                        }
                    });
                }
                _ => {}
            }
            found.extend(Colour::parse(parser.slice_from(start)).map(Literal::Colour));
        }
    }
    let mut found = Vec::new();
    read(&mut Parser::new(&mut ParserInput::new(value)), 0, &mut found);
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn declarations_are_found_with_their_rules() {
        let css = "\u{feff}@import 'a;b';:root{--a_b:url(data:x;y) !important;/* c: d; */--e:{f:g}}\n\
            @media (width > 1px) { a:hover { color : rgb(0 0 0) ; &:focus { top: 0 } left: 1px } }";
        let sheet = Sheet::parse(css);
        let describe = |declaration: &Declaration| {
            let rules: Vec<_> = sheet.rules_around(declaration).map(|rule| rule.prelude).collect();
            format!("{}={} in {}", declaration.name, &css[declaration.value_span.clone()], rules.join(" in "))
        };
        assert_eq!(
            sheet.declarations.iter().map(describe).collect::<Vec<_>>(),
            [
                "--a_b=url(data:x;y) in :root",
                "--e={f:g} in :root",
                "color=rgb(0 0 0) in a:hover in @media (width > 1px)",
                "top=0 in &:focus in a:hover in @media (width > 1px)",
                "left=1px in a:hover in @media (width > 1px)",
            ]
        );
        assert_eq!(&css[sheet.rules[3].body.clone()], " top: 0 ");
    }

    #[test]
    fn only_what_is_spelled_out_is_a_literal() {
        let red = || Literal::Colour(Colour::parse("red").unwrap());
        assert_eq!(literals("1px solid #F00"), [Literal::Pixels(1.0), red()]);
        assert_eq!(literals("linear-gradient(rgb(255 0 0) 3px, var(--a, blue))"), [red()]);
        assert_eq!(literals("0.5rem calc(3px + 1em) 2em currentColor"), [Literal::Pixels(8.0)]);
    }

    #[test]
    fn nesting_without_end_is_skipped() {
        assert_eq!(Sheet::parse(&"a{".repeat(100_000)).rules.len(), 65);
    }
}

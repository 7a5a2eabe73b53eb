//! Gathers the strings of a script that belong together: the parts of a template string, and the terms of a sum.

use super::Script;
use oxc_parser::Kind;
use std::ops::Range;

/// What turns markup into elements.
const PARSERS: &[&str] =
    &["innerHTML", "outerHTML", "insertAdjacentHTML", "createContextualFragment", "parseFromString"];
/// Where a statement has no semicolon, the next may start with one of these.
const STATEMENT_WORDS: &[&str] = &[";", "const", "let", "var", "if", "for", "while", "return", "function"];

pub(super) struct Literal {
    /// The script fills something in between each and the next.
    pub pieces: Vec<Piece>,
    pub used_on: Option<u32>,
    pub is_compiled: bool,
}

pub(super) struct Piece {
    pub span: Range<usize>,
    /// Absent outside a script, where nothing is escaped.
    pub quote: Option<char>,
}

impl Literal {
    pub fn of_template(span: Range<usize>) -> Self {
        Self { pieces: vec![Piece { span, quote: None }], used_on: None, is_compiled: true }
    }
}

/// The inside of one pair of brackets.
#[derive(Default)]
struct Level {
    /// The literal that a `+` would add to.
    sum: Option<usize>,
    /// The line of the parser that this statement calls.
    parser_line: Option<u32>,
}

pub(super) fn find(script: &Script) -> Vec<Literal> {
    let mut literals = Vec::<Literal>::new();
    let mut outer = Vec::<Level>::new();
    let mut level = Level::default();
    for (at, token) in script.tokens.iter().enumerate() {
        let (kind, word) = (token.kind, script.word(at));
        let line = || script.file.lines.at(token.span.start);
        if matches!(kind, Kind::RParen | Kind::RBrack | Kind::RCurly | Kind::TemplateMiddle | Kind::TemplateTail) {
            level = outer.pop().unwrap_or_default();
        }
        if matches!(kind, Kind::Str | Kind::NoSubstitutionTemplate | Kind::TemplateHead) {
            if script.before(at) != "+" || level.sum.is_none() {
                let is_tagged = kind != Kind::Str && script.before(at) == "html";
                let is_option = script.before(at) == ":" && script.word(at.wrapping_sub(2)) == "template";
                let parser_line = level.parser_line.or_else(|| outer.iter().rev().find_map(|outer| outer.parser_line));
                let used_on = if is_tagged { Some(line()) } else { parser_line };
                level.sum = Some(literals.len());
                literals.push(Literal { pieces: vec![], used_on, is_compiled: is_tagged || is_option });
            }
        } else if PARSERS.contains(&word) && matches!(script.word(at + 1), "=" | "+=" | "(") {
            level.parser_line = Some(line());
        } else if STATEMENT_WORDS.contains(&word) || (word == "=" && !PARSERS.contains(&script.before(at))) {
            level = Level::default();
        } else if kind.is_assignment_operator() || matches!(word, "," | "?" | ":" | "&&" | "||" | "??" | "=>") {
            level.sum = None;
        }
        if let Some((quote, sum)) = token.quote(script.file.text).zip(level.sum) {
            literals[sum].pieces.push(Piece { span: token.inside(), quote: Some(quote) });
        }
        if matches!(kind, Kind::LParen | Kind::LBrack | Kind::LCurly | Kind::TemplateHead | Kind::TemplateMiddle) {
            outer.push(std::mem::take(&mut level));
        }
    }
    literals.retain(|literal| literal.pieces.iter().any(|piece| script.file.text[piece.span.clone()].contains('<')));
    literals
}

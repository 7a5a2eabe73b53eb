//! Finds the references in a script, by its tokens.

use crate::{
    css,
    placeholder::is_remote_image,
    reference::{Form, Reference},
};
use oxc_allocator::Allocator;
use oxc_parser::{Kind, Parser, config::TokensParserConfig};
use oxc_span::SourceType;
use ports::patch::Patch;
use protocol::Role;
use std::ops::Range;

#[derive(Default)]
pub(crate) struct Findings {
    pub references: Vec<Reference>,
    /// Each `import.meta.url`.
    pub own_urls: Vec<Range<usize>>,
}

/// The parser recurses, and has no limit of its own. Brackets in strings count too, so this is far above real code.
const MAX_DEPTH: u32 = 500;

pub(crate) fn is_too_deep(code: &str) -> bool {
    let mut depth = 0_u32;
    code.bytes().any(|byte| {
        depth = match byte {
            b'(' | b'[' | b'{' => depth + 1,
            b')' | b']' | b'}' => depth.saturating_sub(1),
            _ => depth,
        };
        depth > MAX_DEPTH
    })
}

pub(crate) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

impl Token {
    /// Of a string, or of a part of a template string.
    pub fn quote(&self, source: &str) -> Option<char> {
        match self.kind {
            Kind::Str => source[self.span.clone()].chars().next(),
            Kind::NoSubstitutionTemplate | Kind::TemplateHead | Kind::TemplateMiddle | Kind::TemplateTail => Some('`'),
            _ => None,
        }
    }

    /// What lies between its quotes, or between them and a substitution.
    pub fn inside(&self) -> Range<usize> {
        let closing = if matches!(self.kind, Kind::TemplateHead | Kind::TemplateMiddle) { "${" } else { "`" };
        self.span.start + 1..self.span.end - closing.len()
    }
}

/// A script that parses neither as JavaScript nor as TypeScript has none; the browser will say what is wrong with it.
pub(crate) fn tokens(code: &str) -> Vec<Token> {
    if is_too_deep(code) {
        return vec![];
    }
    let allocator = Allocator::default();
    let parse = |language| Parser::new(&allocator, code, language).with_config(TokensParserConfig).parse();
    let mut parsed = parse(SourceType::unambiguous().with_jsx(true));
    if parsed.tokens.is_empty() {
        parsed = parse(SourceType::tsx());
    }
    let span = |token: &oxc_parser::Token| token.start() as usize..token.end() as usize;
    parsed.tokens.iter().map(|token| Token { kind: token.kind(), span: span(token) }).collect()
}

/// Where each token is.
pub fn script_tokens(code: &str) -> Vec<Range<usize>> {
    tokens(code).into_iter().map(|token| token.span).collect()
}

pub(crate) fn scan(code: &str) -> Findings {
    let mut findings = Findings::default();
    let mut recent: [Range<usize>; 5] = Default::default();
    for span in script_tokens(code) {
        recent.rotate_left(1);
        recent[4] = span.clone();
        let words = recent.clone().map(|span| &code[span]);
        if words == ["import", ".", "meta", ".", "url"] {
            findings.own_urls.push(recent[0].start..span.end);
        }
        if words[4].starts_with(['"', '\'', '`', '}']) {
            let remote = css::late_references(words[4]).filter(|late| late.url.starts_with("http"));
            findings.references.extend(remote.map(|late| late.mapped(|offset| span.start + offset)));
        }
        if span.len() < 2 || !words[4].starts_with(['"', '\'']) || !words[4].ends_with(['"', '\'']) {
            continue;
        }
        let inner = span.start + 1..span.end - 1;
        let url = &code[inner.clone()];
        let is_specifier = matches!(words, [.., "from" | "import", _])
            || matches!(words, [_, before, "import", "(", _] if before != ".");
        if is_specifier {
            findings.references.push(Reference::new(url, Role::Script, inner, Form::Module));
        } else if is_remote_image(url) {
            findings.references.push(Reference::new(url, Role::Image, inner, Form::Bare));
        }
    }
    findings
}

/// `code` with `atelierLocation` for the window's `location`, which a page that has no address of its own cannot use.
pub fn with_own_location(code: &str) -> String {
    let tokens = script_tokens(code);
    let word = |at: usize| tokens.get(at).map_or("", |span| &code[span.clone()]);
    let uses = || (0..tokens.len()).filter(|at| word(*at) == "location");
    let is_bare = |at: usize| word(at.wrapping_sub(1)) != ".";
    let is_declared = |at: usize| {
        matches!(word(at.wrapping_sub(1)), "const" | "let" | "var") || matches!(word(at + 1), "," | ")" | "}" | "=>")
    };
    let has_own = uses().any(|at| is_bare(at) && is_declared(at));
    let mut patch = Patch::new(code);
    for at in uses() {
        let is_global = if is_bare(at) {
            !has_own && matches!(word(at + 1), "." | "=") && word(at + 2) != "{"
        } else {
            matches!(word(at.wrapping_sub(2)), "window" | "document" | "self" | "globalThis")
        };
        if is_global {
            patch.replace(tokens[at].clone(), "atelierLocation");
        }
    }
    patch.apply()
}

/// A piece of JSX or a string that a page shows as it stands.
pub struct ScriptText {
    /// Without its quotes and the space around it.
    pub span: Range<usize>,
    pub(crate) spelling: Spelling,
    pub(crate) shown: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Spelling {
    Jsx,
    /// Each holds the string's quote.
    String(char),
    Markup(char),
}

impl ScriptText {
    /// Every place in `source[code]` that reads as `shown`.
    pub fn find_all(source: &str, code: Range<usize>, shown: &str) -> Vec<Self> {
        let tokens = script_tokens(&source[code.clone()]);
        let token = |at: usize| tokens.get(at).map_or("", |span| &source[code.clone()][span.clone()]);
        let found = |at: usize| {
            let is_jsx = matches!(token(at.wrapping_sub(1)), ">" | "}") && matches!(token(at + 1), "<" | "{");
            let quote = token(at).chars().next().filter(|first| !is_jsx && "\"'".contains(*first));
            let inner = match quote {
                Some(quote) => token(at).strip_prefix(quote)?.strip_suffix(quote)?,
                None => is_jsx.then(|| token(at))?,
            };
            let start = code.start + tokens[at].start + usize::from(quote.is_some());
            let start = start + inner.len() - inner.trim_start().len();
            let text = if is_jsx { htmlize::unescape(inner) } else { inner.into() };
            let spelling = quote.map_or(Spelling::Jsx, Spelling::String);
            Some(Self { span: start..start + inner.trim().len(), spelling, shown: text.into() })
        };
        (0..tokens.len()).filter_map(found).filter(|text| text.reads_as(shown)).collect()
    }

    pub fn reads_as(&self, shown: &str) -> bool {
        self.shown.split_whitespace().eq(shown.split_whitespace())
    }

    pub fn replace(&self, source: &str, text: &str) -> String {
        let mut spelled = String::new();
        for letter in text.trim().chars() {
            let code = u32::from(letter);
            match (self.spelling, letter) {
                (Spelling::Jsx, '&' | '<' | '>' | '{' | '}') => spelled += &format!("&#{code};"),
                (Spelling::Markup(_), '&') => spelled += "&amp;",
                (Spelling::Markup(_), '<' | '{' | '\\' | '\n' | '\r') => spelled += &format!("&#{code};"),
                (Spelling::Markup(quote), _) if letter == quote => spelled += &format!("&#{code};"),
                // A typographic quote needs no escape, in a string or in an attribute.
                (Spelling::String('"'), '"') => spelled.push('”'),
                (Spelling::String('\''), '\'') => spelled.push('’'),
                (Spelling::String(_), '\\' | '<' | '\n' | '\r') => spelled += &format!("\\x{code:02x}"),
                _ => spelled.push(letter),
            }
        }
        Patch::new(source).replace(self.span.clone(), &spelled).apply()
    }
}

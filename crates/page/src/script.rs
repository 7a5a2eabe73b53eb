//! Finds the references in a script, by its tokens.

use crate::{
    css,
    placeholder::is_remote_image,
    reference::{Form, Reference},
};
use oxc_allocator::Allocator;
use oxc_parser::{Parser, config::TokensParserConfig};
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

/// Where each token is. A script that does not parse has none; the browser will say what is wrong with it.
pub fn script_tokens(code: &str) -> Vec<Range<usize>> {
    if is_too_deep(code) {
        return vec![];
    }
    let allocator = Allocator::default();
    let parsed =
        Parser::new(&allocator, code, SourceType::unambiguous().with_jsx(true)).with_config(TokensParserConfig).parse();
    parsed.tokens.iter().map(|token| token.start() as usize..token.end() as usize).collect()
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
    quote: Option<char>,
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
            (text.split_whitespace().eq(shown.split_whitespace()))
                .then(|| Self { span: start..start + inner.trim().len(), quote })
        };
        (0..tokens.len()).filter_map(found).collect()
    }

    pub fn replace(&self, source: &str, text: &str) -> String {
        let mut spelled = String::new();
        for letter in text.trim().chars() {
            match (self.quote, letter) {
                (None, '&' | '<' | '>' | '{' | '}') => spelled += &format!("&#{};", u32::from(letter)),
                // A typographic quote needs no escape, in a string or in an attribute.
                (Some('"'), '"') => spelled.push('”'),
                (Some('\''), '\'') => spelled.push('’'),
                (Some(_), '\\' | '<' | '\n' | '\r') => spelled += &format!("\\x{:02x}", u32::from(letter)),
                _ => spelled.push(letter),
            }
        }
        Patch::new(source).replace(self.span.clone(), &spelled).apply()
    }
}

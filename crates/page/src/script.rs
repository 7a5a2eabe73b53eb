//! Finds the references in a script, by its tokens.

use crate::{
    placeholder::is_remote_image,
    reference::{Form, Reference},
};
use oxc_allocator::Allocator;
use oxc_parser::{Parser, config::TokensParserConfig};
use oxc_span::SourceType;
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

fn is_too_deep(code: &str) -> bool {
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
    let parsed = Parser::new(&allocator, code, SourceType::unambiguous()).with_config(TokensParserConfig).parse();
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

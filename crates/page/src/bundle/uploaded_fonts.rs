//! Gives a page the design's uploaded fonts, though it does not load the token file that declares them.
//!
//! A link to that file would also bring its colours, and change the page.

use super::Bundler;
use crate::{
    css, find_file, relative_url,
    splice::{Splices, text},
};
use cssparser::{ParseError, Parser, ParserInput, Token};
use ports::{DesignPath, Result};
use protocol::Part;

const TOKENS: &str = "css/token.css";

/// In lower case.
fn family_in(block: &mut Parser) -> Option<String> {
    let mut words = Vec::new();
    while !matches!(block.next().ok()?, Token::Ident(name) if name.eq_ignore_ascii_case("font-family")) {}
    block.expect_colon().ok()?;
    while let Ok(word) = block.expect_ident_or_string() {
        words.push(word.to_lowercase());
    }
    Some(words.join(" "))
}

/// Each `@font-face` rule, with its family.
fn faces(css: &str) -> Vec<(String, &str)> {
    let mut input = ParserInput::new(css);
    let mut parser = Parser::new(&mut input);
    let mut found = Vec::new();
    loop {
        parser.skip_whitespace();
        let start = parser.position();
        let Ok(token) = parser.next() else { return found };
        let is_face = matches!(token, Token::AtKeyword(name) if name.eq_ignore_ascii_case("font-face"));
        if !is_face || parser.expect_curly_bracket_block().is_err() {
            continue;
        }
        let mut family = None;
        let _ = parser.parse_nested_block(|block| {
            family = family_in(block);
            Ok::<_, ParseError<()>>(())
        });
        found.extend(family.map(|family| (family, parser.slice_from(start))));
    }
}

impl Bundler<'_> {
    /// Call it once all that the page loads has been read.
    pub(super) fn add_uploaded_fonts(&mut self) -> Result<()> {
        let Some(sheet) = find_file(self.source.files(), &DesignPath::known(TOKENS)) else { return Ok(()) };
        if self.texts.contains_key(sheet) {
            return Ok(());
        }
        // A file that this page does not load must not keep it from being shown.
        let Ok(bytes) = self.source.read(sheet) else { return Ok(()) };
        let css = String::from_utf8_lossy(&bytes);
        let faces = faces(&css);
        if faces.is_empty() {
            return Ok(());
        }
        // Tailwind's classes spell a space as an underscore.
        let plain = |text: &str| text.to_lowercase().replace('_', " ");
        let texts: Vec<_> = self.texts.values().map(|text| plain(text)).chain([plain(self.document.source)]).collect();
        let is_named = |family: &str| texts.iter().any(|text| text.contains(&plain(family)));
        let rules: String = faces.into_iter().filter(|(family, _)| is_named(family)).map(|(_, rule)| rule).collect();
        if rules.is_empty() {
            return Ok(());
        }
        let rules = self.with_font_addresses(sheet, &self.purpose.prepare(sheet, &rules)?.replace("</", "<\\/"));
        // Before the page's own sheets, whose rules for the same family then win.
        let is_opening = |tag: &str| ["html", "head", "meta", "title", "base"].contains(&tag);
        let first = self.document.elements.iter().find(|element| !is_opening(&element.tag));
        let at = first.map_or(self.document.source.len(), |element| element.start_tag.start);
        self.splices.insert(at, [vec![text("<style>")], rules, vec![text("</style>")]].concat());
        Ok(())
    }

    fn with_font_addresses(&mut self, sheet: &DesignPath, rules: &str) -> Vec<Part> {
        let mut splices = Splices::default();
        for reference in css::references(rules) {
            let url = if self.is_for_folder() {
                self.local(sheet, &reference.url).map(|(font, _)| vec![text(relative_url(&self.base, &font))])
            } else {
                self.asset(sheet, &reference, (None, None))
            };
            if let Some(url) = url {
                reference.redirect(&mut splices, url);
            }
        }
        splices.apply(rules)
    }
}

//! The text behind a page: its own file, and the sheets and scripts that it loads.

use crate::Layout;
use page::{Document, Lines};
use ports::DesignPath;
use protocol::Problem;
use schemars::JsonSchema;
use serde::Serialize;
use std::ops::Range;
use styles::{Colour, Declaration, Sheet};

/// For an element that a script made, its nearest ancestor in the source.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Source {
    pub file: String,
    pub line: u32,
}

impl std::fmt::Display for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

pub struct Sources<'a> {
    /// The page comes first.
    pub files: Vec<File<'a>>,
    pub problems: &'a [Problem],
    element_lines: Vec<u32>,
    sheets: Vec<(Piece, Sheet<'a>)>,
    scripts: Vec<Piece>,
}

pub struct File<'a> {
    path: &'a DesignPath,
    pub text: &'a str,
    lines: Lines,
}

/// A file, or the part of the page that is CSS or a script.
struct Piece {
    file: usize,
    span: Range<usize>,
}

impl File<'_> {
    pub fn source_at(&self, offset: usize) -> Source {
        Source { file: self.path.to_string(), line: self.lines.at(offset) }
    }
}

/// A declaration, as the author wrote it.
pub struct Written<'a> {
    pub declaration: &'a Declaration<'a>,
    pub selector: &'a str,
    pub source: Source,
}

impl<'a> Sources<'a> {
    pub fn new(files: &'a [(DesignPath, String)], problems: &'a [Problem]) -> Self {
        let files: Vec<_> = files.iter().map(|(path, text)| File { path, text, lines: Lines::new(text) }).collect();
        let (mut element_lines, mut sheets, mut scripts) = (vec![], vec![], vec![]);
        for (file, File { path, text, lines }) in files.iter().enumerate() {
            let piece = |span| Piece { file, span };
            match path.extension().as_str() {
                "css" => sheets.push(piece(0..text.len())),
                "js" | "mjs" => scripts.push(piece(0..text.len())),
                _ if file == 0 => {
                    let document = Document::parse(text);
                    element_lines.extend(document.elements.iter().map(|element| lines.at(element.start_tag.start)));
                    sheets.extend(document.style_spans().map(piece));
                    scripts.extend(document.script_spans().map(piece));
                }
                _ => {}
            }
        }
        let parse = |piece: Piece| {
            let text: &'a str = files[piece.file].text;
            let sheet = Sheet::parse(&text[piece.span.clone()]);
            (piece, sheet)
        };
        Self { sheets: sheets.into_iter().map(parse).collect(), files, problems, element_lines, scripts }
    }

    pub fn of_node(&self, layout: &Layout, node: usize) -> Source {
        let line = layout.lineage(node).find_map(|node| self.element_lines.get(layout.nodes[node].source? as usize));
        Source { line: line.copied().unwrap_or(1), ..self.files[0].source_at(0) }
    }

    pub fn declarations(&self) -> impl Iterator<Item = Written<'_>> {
        self.sheets.iter().flat_map(move |(piece, sheet)| {
            sheet.declarations.iter().map(move |declaration| Written {
                declaration,
                selector: declaration.rule.map_or("[style]", |rule| sheet.rules[rule].prelude),
                source: self.files[piece.file].source_at(piece.span.start + declaration.start),
            })
        })
    }

    /// Each script's code, and the way to place an offset in it.
    pub fn scripts(&self) -> impl Iterator<Item = (&str, impl Fn(usize) -> Source)> {
        self.scripts.iter().map(|Piece { file, span }| {
            let file = &self.files[*file];
            (&file.text[span.clone()], move |offset| file.source_at(span.start + offset))
        })
    }

    /// The custom properties whose value is a colour.
    pub fn colour_tokens(&self) -> Vec<(&str, Colour, Source)> {
        let tokens = self.declarations().filter(|written| written.declaration.name.starts_with("--"));
        tokens
            .filter_map(|Written { declaration, source, .. }| {
                Some((declaration.name, Colour::parse(declaration.value)?, source))
            })
            .collect()
    }

    /// The line at `source`, and the one above it.
    pub fn lines_at(&self, source: &Source) -> [&str; 2] {
        let Some(file) = self.files.iter().find(|file| file.path.as_str() == source.file) else { return [""; 2] };
        [source.line, source.line.saturating_sub(1)].map(|line| file.lines.text_of(line, file.text))
    }
}

//! The text behind a page: its own file, and the sheets and scripts that it loads.

use crate::{Layout, utilities::Utilities};
use page::{Document, Lines, Neighbours};
use ports::DesignPath;
use protocol::{Generated, NodeId, Problem};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{collections::HashMap, ops::Range};
use styles::{Colour, Declaration, Sheet};

/// A line of a file.
/// Where a running app does not tell its source, `file` is a short selector of the element and `line` is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Source {
    pub file: String,
    pub line: u32,
}

impl std::fmt::Display for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.line == 0 { write!(f, "{}", self.file) } else { write!(f, "{}:{}", self.file, self.line) }
    }
}

pub struct Sources<'a> {
    /// The page comes first. A running app has only its sheets.
    pub files: Vec<SourceFile<'a>>,
    pub problems: &'a [Problem],
    /// Only a page of a design has any.
    pub neighbours: Option<&'a Neighbours>,
    pub document: Document<'a>,
    /// Linked sheets as they load, then the page's own.
    pub sheets: Vec<(Piece, Sheet<'a>)>,
    /// The sheet of each element that has a `style` attribute.
    style_attributes: HashMap<usize, usize>,
    scripts: Vec<Piece>,
    pub utilities: Utilities,
    has_page: bool,
}

pub struct SourceFile<'a> {
    pub path: &'a DesignPath,
    pub text: &'a str,
    /// Someone else's code, which is not the designer's to change.
    pub is_library: bool,
    lines: Lines,
}

/// A file, or the part of the page that is CSS or a script.
pub struct Piece {
    pub file: usize,
    pub span: Range<usize>,
}

impl<'a> SourceFile<'a> {
    fn new(path: &'a DesignPath, text: &'a str) -> Self {
        Self { path, text, is_library: page::is_library(path, text), lines: Lines::new(text) }
    }

    pub fn source_at(&self, offset: usize) -> Source {
        Source { file: self.path.to_string(), line: self.lines.at(offset) }
    }
}

/// A declaration, as the author wrote it.
#[derive(Clone)]
pub struct Written<'a> {
    pub declaration: &'a Declaration<'a>,
    pub selector: &'a str,
    pub source: Source,
    pub sheet: usize,
}

impl<'a> Sources<'a> {
    /// The first file is the page.
    pub fn new(files: &'a [(DesignPath, String)], problems: &'a [Problem]) -> Self {
        let files: Vec<_> = files.iter().map(|(path, text)| SourceFile::new(path, text)).collect();
        let document = Document::parse(files.first().map_or("", |page| page.text));
        let (mut sheets, mut scripts, mut style_attributes) = (vec![], vec![], HashMap::new());
        for (file, SourceFile { path, text, is_library, .. }) in files.iter().enumerate() {
            match path.extension().as_str() {
                "css" => sheets.push(Piece { file, span: 0..text.len() }),
                _ if path.is_script() && !is_library => scripts.push(Piece { file, span: 0..text.len() }),
                _ => {}
            }
        }
        let in_page = |span| Piece { file: 0, span };
        for (number, element) in document.elements.iter().enumerate() {
            sheets.extend(document.sheet_span(element).map(in_page));
            if let Some(span) = element.style_span() {
                style_attributes.insert(number, sheets.len());
                sheets.push(in_page(span));
            }
        }
        scripts.splice(0..0, document.script_spans().map(in_page));
        let parse = |piece: Piece| {
            let text: &'a str = files[piece.file].text;
            let sheet = Sheet::parse(&text[piece.span.clone()]);
            (piece, sheet)
        };
        let sheets = sheets.into_iter().map(parse).collect();
        let utilities = Utilities::of(&document, &files);
        Self {
            has_page: !files.is_empty(),
            sheets,
            files,
            problems,
            neighbours: None,
            document,
            style_attributes,
            scripts,
            utilities,
        }
    }

    /// Of a running app, only the sheets that its author wrote can be read.
    pub fn of_app(sheets: &'a [(DesignPath, String)]) -> Self {
        let files = sheets.iter().map(|(path, text)| SourceFile::new(path, text));
        let files: Vec<_> = files.filter(|file| !file.is_library).collect();
        let parse =
            |(file, own): (usize, &SourceFile<'a>)| (Piece { file, span: 0..own.text.len() }, Sheet::parse(own.text));
        Self { sheets: files.iter().enumerate().map(parse).collect(), files, ..Self::new(&[], &[]) }
    }

    pub fn among(self, neighbours: Option<&'a Neighbours>) -> Self {
        Self { neighbours, ..self }
    }

    /// Whether the page's own file is among them.
    pub fn has_lines(&self) -> bool {
        self.has_page
    }

    /// Such as ` :12`, to follow a name. Another file than the page is named, and a container's line follows `in`.
    pub(crate) fn line_mark(&self, layout: &Layout, node: NodeId) -> String {
        if !self.has_lines() {
            return layout.nodes[node]
                .made_at
                .as_ref()
                .map_or(String::new(), |span| format!(" {}:{}", span.file, span.line));
        }
        let Source { file, line } = self.of_node(layout, node);
        let file = if file == self.files[0].path.as_str() { "" } else { &file };
        let inside = if self.knows_only_container(layout, node) { " in" } else { "" };
        format!("{inside} {file}:{line}")
    }

    /// The line that wrote it, in the page or in a script. Where that is unknown, the line of the nearest element around it.
    pub fn of_node(&self, layout: &Layout, node: NodeId) -> Source {
        if !self.has_lines() {
            return match layout.made_at(node) {
                Some(span) => Source { file: span.file.clone(), line: span.line },
                None => Source { file: layout.short_selector(node), line: 0 },
            };
        }
        let (file, span) = self.nearest_tag(layout, node).unwrap_or((&self.files[0], 0..0));
        file.source_at(span.start)
    }

    /// Whether [`Self::of_node`] gives the line of an element around it, as it does inside a library's chart.
    pub fn knows_only_container(&self, layout: &Layout, node: NodeId) -> bool {
        let is_pseudo = layout.nodes[node].generated == Some(Generated::Pseudo);
        let node = if is_pseudo { layout.element_of(node) } else { node };
        self.own_tag(layout, node).is_none() && self.nearest_tag(layout, node).is_some()
    }

    /// The bytes at [`Self::of_node`], in that file: a start tag, or the call that made the element.
    pub fn start_tag(&self, layout: &Layout, node: NodeId) -> Option<Range<usize>> {
        self.nearest_tag(layout, node).map(|(_, span)| span)
    }

    pub(crate) fn nearest_tag(&self, layout: &Layout, node: NodeId) -> Option<(&SourceFile<'a>, Range<usize>)> {
        layout.lineage(node).find_map(|outer| self.own_tag(layout, outer))
    }

    fn own_tag(&self, layout: &Layout, node: NodeId) -> Option<(&SourceFile<'a>, Range<usize>)> {
        let node = &layout.nodes[node];
        if let Some(source) = node.source {
            return Some((self.files.first()?, self.document.elements.get(source as usize)?.start_tag.clone()));
        }
        let made_at = node.made_at.as_ref()?;
        let file = self.files.iter().find(|file| file.path.as_str() == made_at.file)?;
        let span = made_at.start as usize..made_at.end as usize;
        // A page can forge what the probe reports.
        file.text.get(span.clone())?;
        Some((file, span))
    }

    /// A declaration's bytes in its file.
    pub fn span_of(&self, written: &Written) -> Range<usize> {
        let offset = self.sheets[written.sheet].0.span.start;
        offset + written.declaration.start..offset + written.declaration.value_span.end
    }

    /// As the source has it. An element that a script made has none.
    pub fn attribute(&self, layout: &Layout, node: NodeId, name: &str) -> Option<String> {
        let element = self.document.elements.get(layout.nodes[node].source? as usize)?;
        Some(self.document.attribute(element, name)?.into())
    }

    pub(crate) fn style_attribute(&self, source: u32) -> Option<usize> {
        self.style_attributes.get(&(source as usize)).copied()
    }

    pub fn file_of_sheet(&self, sheet: usize) -> &SourceFile<'a> {
        &self.files[self.sheets[sheet].0.file]
    }

    pub(crate) fn written(&self, number: usize, position: usize) -> Written<'_> {
        let (piece, sheet) = &self.sheets[number];
        let declaration = &sheet.declarations[position];
        Written {
            declaration,
            selector: declaration.rule.map_or("[style]", |rule| sheet.rules[rule].prelude),
            source: self.files[piece.file].source_at(piece.span.start + declaration.start),
            sheet: number,
        }
    }

    /// The designer's own.
    pub fn declarations(&self) -> impl Iterator<Item = Written<'_>> {
        let own = (0..self.sheets.len()).filter(|sheet| !self.file_of_sheet(*sheet).is_library);
        own.flat_map(move |sheet| {
            (0..self.sheets[sheet].1.declarations.len()).map(move |position| self.written(sheet, position))
        })
    }

    /// The file of each of the designer's own scripts, and its bytes there.
    pub fn scripts(&self) -> impl Iterator<Item = (&SourceFile<'a>, Range<usize>)> {
        self.scripts.iter().map(|Piece { file, span }| (&self.files[*file], span.clone()))
    }

    /// The custom properties whose value is a colour.
    pub fn colour_tokens(&self) -> Vec<(&str, Colour)> {
        let tokens = self.declarations().map(|written| written.declaration).filter(|own| own.name.starts_with("--"));
        tokens.filter_map(|token| Some((token.name, Colour::parse(token.value)?))).collect()
    }

    /// The line at `source`, and the one above it.
    pub fn lines_at(&self, source: &Source) -> [&str; 2] {
        let Some(file) = self.files.iter().find(|file| file.path.as_str() == source.file) else { return [""; 2] };
        [source.line, source.line.saturating_sub(1)].map(|line| file.lines.text_of(line, file.text))
    }
}

//! A report as text.

use crate::{
    document::{Document, Entry, Section, severity_label},
    excerpt::{ExcerptLine, changed_lines, columns, excerpt, printable, start_of, without_keys},
};
use audit::{Fix, Severity};
use ports::{Language, Message, message};
use std::collections::HashSet;

const RULE_WIDTH: usize = 100;
const MAX_FIX_CHARACTERS: usize = 400;

/// Parameters of ANSI's "select graphic rendition".
const BOLD: &str = "1";
const DIM: &str = "2";
const RED: &str = "31";
const GREEN: &str = "32";
const YELLOW: &str = "33";
const BLUE: &str = "34";

struct Writer {
    text: String,
    language: Language,
    has_colours: bool,
    /// The rules whose explanation has been given. A finding with no fix gets it, once for each rule.
    explained: HashSet<String>,
}

fn cells(text: &str) -> usize {
    text.chars().map(|letter| if layout::is_wide_letter(letter) { 2 } else { 1 }).sum()
}

fn sign_and_colour(severity: Severity) -> (&'static str, &'static str) {
    match severity {
        Severity::Error => ("×", RED),
        Severity::Warning => ("!", YELLOW),
        Severity::Note => ("i", BLUE),
    }
}

/// As editors and terminals make a link of it.
fn location(section: &Section, entry: &Entry) -> String {
    let Some(source) = entry.source else { return printable(section.target) };
    let start = section.text_of(&source.file).and_then(|text| columns(text, source.line, entry.span.clone()));
    printable(&format!("{source}{}", start.map_or(String::new(), |columns| format!(":{}", columns.start))))
}

impl Writer {
    fn painted(&self, colour: &str, text: &str) -> String {
        if self.has_colours && !text.is_empty() { format!("\x1b[{colour}m{text}\x1b[0m") } else { text.into() }
    }

    fn words(&self, message: &Message) -> String {
        printable(&without_keys(&message.render(self.language)))
    }

    fn line(&mut self, line: &str) {
        self.text += line.trim_end();
        self.text.push('\n');
    }

    fn heading(&mut self, place: &str, name: &str, colour: &str) {
        let rule = "━".repeat(RULE_WIDTH.saturating_sub(cells(place) + cells(name) + 2).max(3));
        self.line(&format!(
            "{} {} {}",
            self.painted(BOLD, place),
            self.painted(colour, name),
            self.painted(DIM, &rule)
        ));
        self.line("");
    }

    fn statement(&self, entry: &Entry) -> String {
        if entry.label.is_empty() {
            return self.words(entry.message);
        }
        self.words(&message!("subject-and-cause", subject = entry.label, cause = entry.message))
    }

    fn excerpt(&mut self, lines: &[ExcerptLine], at: u32, colour: &str) {
        let Some(last) = lines.last() else { return };
        let digits = last.number.to_string().len();
        for ExcerptLine { number, before, marked, after } in lines {
            let pointer = if *number == at { self.painted(colour, ">") } else { " ".into() };
            let gutter = self.painted(DIM, &format!("{number:>digits$} │"));
            self.line(&format!("  {pointer} {gutter} {before}{marked}{after}"));
            if !marked.is_empty() {
                let gutter = self.painted(DIM, &format!("{:digits$} │", ""));
                let carets = self.painted(colour, &"^".repeat(cells(marked)));
                self.line(&format!("    {gutter} {}{carets}", " ".repeat(cells(before))));
            }
        }
        self.line("");
    }

    fn hint(&mut self, message: &Message) {
        self.line(&format!("  {} {}", self.painted(BLUE, "i"), self.words(message)));
    }

    fn fix(&mut self, section: &Section, fix: &Fix) {
        self.hint(&message!("report-fix", file = section.place_of(fix)));
        self.line("");
        for (sign, line) in changed_lines(&fix.old, &fix.content) {
            let colour = match sign {
                '-' => RED,
                '+' => GREEN,
                _ => DIM,
            };
            self.line(&format!(
                "    {}",
                self.painted(colour, &format!("{sign} {}", start_of(&line, MAX_FIX_CHARACTERS)))
            ));
        }
    }

    fn entry(&mut self, section: &Section, entry: &Entry) {
        let (sign, colour) = sign_and_colour(entry.severity);
        let name = format!("{} {}", self.words(&severity_label(entry.severity)), entry.category.id);
        self.heading(&location(section, entry), &name, colour);
        self.line(&format!("  {}", self.painted(colour, &format!("{sign} {}", self.statement(entry)))));
        self.line("");
        match entry.source.and_then(|source| Some((source, section.text_of(&source.file)?))) {
            Some((source, text)) => self.excerpt(&excerpt(text, source.line, entry.span.clone()), source.line, colour),
            None if entry.selector.is_empty() => {}
            None => self.hint(&message!("report-selector", selector = entry.selector)),
        }
        for sentence in entry.sentences() {
            self.hint(&sentence);
        }
        if let Some(fix) = entry.fix {
            self.fix(section, fix);
        } else if self.explained.insert(entry.category.id.clone()) {
            self.hint(&entry.category.explanation);
        }
        self.end_paragraph();
    }

    fn end_paragraph(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.line("");
        }
    }

    /// `told` has what earlier pages have said. A fault in a file that pages share is told once.
    fn section(&mut self, section: &Section, told: &mut HashSet<String>) {
        let target = printable(section.target);
        if let Some(error) = section.error {
            self.heading(&target, &self.words(&message!("report-not-checked")), RED);
            self.line(&format!("  {}", self.painted(RED, &format!("× {}", self.words(error)))));
        }
        self.end_paragraph();
        for entry in &section.entries {
            let (place, statement) = (location(section, entry), self.statement(entry));
            if entry.views.is_empty() && !told.insert(format!("{place} {} {statement}", entry.category.id)) {
                continue;
            }
            if entry.severity == Severity::Note {
                let name = format!("{} {}", self.words(&severity_label(entry.severity)), entry.category.id);
                self.line(&format!("{place} {} {statement}", self.painted(BLUE, &name)));
            } else {
                self.entry(section, entry);
            }
        }
        for gap in &section.unmeasured {
            let name = self.painted(YELLOW, &self.words(&message!("report-unmeasured")));
            self.line(&format!("{target} {name} {}", self.words(gap)));
        }
        self.end_paragraph();
    }
}

pub(crate) fn write(document: &Document, language: Language, has_colours: bool) -> String {
    let mut writer = Writer { text: String::new(), language, has_colours, explained: HashSet::new() };
    let mut told = HashSet::new();
    for section in &document.sections {
        writer.section(section, &mut told);
    }
    for sentence in &document.summary {
        writer.line(&writer.painted(BOLD, &writer.words(sentence)));
    }
    writer.text
}

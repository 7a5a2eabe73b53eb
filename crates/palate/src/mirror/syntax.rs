//! How an editable mirror is written and read.

use crate::items::{Kind, Row};
use ports::{excerpt, markdown::plain};

/// Every release of ours begins its comment with this.
const WRITTEN: &str = "<!-- Written from palate.db";
const EDITION: &str = ", edition ";
const KEPT: &str = "<!-- These lines could not be read. Correct them and move them up, or delete them. -->";
/// A file without it may have been saved only in part.
const END: &str = "<!-- End. Keep this line. -->";
/// The original's comment follows its title.
const OPENING_LINES: usize = 2;

pub(super) const WHY: &str = "why";
pub(super) const CHECK: &str = "check";
pub(super) const TAGS: &str = "tags";
pub(super) const SOURCE: &str = "source";
pub(super) const ONLY_IN: &str = "only in";
pub(super) const RETIRED: &str = "retired";
/// A person may type these in place of the names that we write.
const CHINESE_NAMES: [(&str, &str); 8] = [
    ("理由", WHY),
    ("原因", WHY),
    ("检查", CHECK),
    ("检查项", CHECK),
    ("标签", TAGS),
    ("来源", SOURCE),
    ("仅用于", ONLY_IN),
    ("已停用", RETIRED),
];
const CHINESE_VERDICTS: [(&str, &str); 5] =
    [("好", "good"), ("差", "bad"), ("坏", "bad"), ("不好", "bad"), ("备注", "note")];

fn in_english<'a>(word: &'a str, names: &[(&str, &'static str)]) -> &'a str {
    names.iter().find(|(chinese, _)| *chinese == word.trim()).map_or(word.trim(), |(_, english)| english)
}

pub(super) fn verdict_in_english(word: &str) -> &str {
    in_english(word, &CHINESE_VERDICTS)
}

impl Kind {
    fn title(self) -> &'static str {
        match self {
            Self::Principle => "# Principles",
            Self::Example => "# Examples",
        }
    }

    pub(super) fn fact_names(self) -> [&'static str; 5] {
        [if self == Self::Principle { CHECK } else { WHY }, TAGS, SOURCE, ONLY_IN, RETIRED]
    }
}

pub(crate) fn opening(kind: Kind, edition: &str) -> String {
    let advice = "What you add, change or remove here waits in the Palate for your decision.";
    format!("{}\n\n{WRITTEN}{EDITION}{edition}. {advice} -->\n\n", kind.title())
}

pub(crate) fn closing(kept_lines: &[String]) -> String {
    if kept_lines.is_empty() {
        format!("\n{END}\n")
    } else {
        format!("\n{KEPT}\n\n{}\n\n{END}\n", kept_lines.join("\n"))
    }
}

pub(crate) fn bullet(indent: &str, name: &str, text: &str) -> String {
    if text.trim().is_empty() { String::new() } else { format!("{indent}- {name}: {}\n", plain(text)) }
}

pub(crate) fn entry_text(row: &Row) -> String {
    let content = &row.item.content;
    let (mut text, indent) = match content.kind {
        Kind::Principle => (
            format!("- [{}] {} _(evidence {})_\n", plain(&content.category), plain(&content.label), row.evidence),
            "  ",
        ),
        Kind::Example => (format!("\n## [{}] {}\n\n", plain(&content.verdict), plain(&content.label)), ""),
    };
    // A reason keeps its lines, so that an edit to one of them does not join them all.
    let reason: Vec<_> = content.reason.lines().map(plain).filter(|line| !line.is_empty()).collect();
    if !reason.is_empty() {
        text += &format!("- {WHY}: {}\n", reason.join("\n  "));
    }
    let facts = [
        (CHECK, content.check.map(|check| check.sentence().to_string()).unwrap_or_default()),
        (TAGS, content.tags.join(", ")),
        (SOURCE, row.source.clone()),
        (ONLY_IN, row.workspaces.join(", ")),
        (RETIRED, row.retired_at.clone().unwrap_or_default()),
    ];
    text.extend(facts.iter().map(|(name, fact)| bullet(indent, name, fact)));
    text
}

pub(super) fn unescaped(text: &str) -> String {
    let (mut result, mut letters) = (String::new(), text.trim().chars().peekable());
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|next| letter == '\\' && next.is_ascii_punctuation());
        result.push(escaped.unwrap_or(letter));
    }
    result
}

pub(super) fn one_line(text: &str) -> String {
    excerpt(text, usize::MAX)
}

/// A line such as `- tags: calm`.
#[derive(Clone)]
pub(super) struct Fact {
    pub name: &'static str,
    pub text: String,
    /// As the file has it.
    pub lines: String,
}

impl Fact {
    /// It is the same however the text is wrapped or escaped.
    pub fn key(&self) -> (&'static str, String) {
        (self.name, one_line(&self.text))
    }
}

#[derive(Clone, Default)]
pub(super) struct Entry {
    /// What stands in brackets: a category or a verdict.
    pub class: Option<String>,
    pub label: String,
    /// The head still has the count that we wrote, so a person did not type all of it.
    pub has_evidence: bool,
    pub head_lines: String,
    pub facts: Vec<Fact>,
}

impl Entry {
    pub fn fact(&self, name: &str) -> Option<&Fact> {
        self.facts.iter().find(|fact| fact.name == name)
    }

    /// `label` holds the head after its bullet or hashes.
    fn split_head(&mut self) {
        let mut text = one_line(&self.label);
        if let Some(rest) = without_evidence(&text) {
            (text, self.has_evidence) = (rest, true);
        }
        if let Some((class, rest)) = in_brackets(&text) {
            self.class = Some(unescaped(class));
            text = rest.into();
        }
        self.label = one_line(&unescaped(&text));
    }
}

/// A formatter may have changed the underscores to stars.
fn without_evidence(text: &str) -> Option<String> {
    ['_', '*'].into_iter().find_map(|mark| {
        let (before, rest) = text.rsplit_once(&format!("{mark}(evidence "))?;
        let (count, after) = rest.split_once(&format!("){mark}"))?;
        count.parse::<i64>().ok().map(|_| format!("{before}{after}"))
    })
}

fn in_brackets(text: &str) -> Option<(&str, &str)> {
    if let Some(rest) = text.strip_prefix(['【', '［']) {
        return rest.split_once(['】', '］']);
    }
    let (inner, mut is_escaped) = (text.strip_prefix('[')?, false);
    for (at, letter) in inner.char_indices() {
        if letter == ']' && !is_escaped {
            // Otherwise it is a link.
            return if inner[at..].starts_with("](") { None } else { Some((&inner[..at], &inner[at + 1..])) };
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    None
}

fn after_bullet(line: &str) -> Option<&str> {
    let unnumbered = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = if unnumbered.len() < line.len() {
        unnumbered.strip_prefix('.')
    } else {
        line.strip_prefix(['-', '*', '+', '－'])
    };
    after_space(rest?)
}

/// Chinese is often typed with no space before it.
fn after_space(text: &str) -> Option<&str> {
    text.strip_prefix(char::is_whitespace).or(text.starts_with(|letter: char| !letter.is_ascii()).then_some(text))
}

fn fact_in(kind: Kind, line: &str) -> Option<Fact> {
    let (name, text) = after_bullet(line.trim())?.split_once([':', '：'])?;
    let name = in_english(name, &CHINESE_NAMES);
    let name = kind.fact_names().into_iter().find(|known| known.eq_ignore_ascii_case(name))?;
    Some(Fact { name, text: unescaped(text), lines: line.into() })
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Header {
    #[default]
    Missing,
    Edition(String),
    OlderRelease,
    OtherProgram,
}

#[derive(Default)]
pub(super) struct Document {
    pub header: Header,
    pub has_end: bool,
    pub entries: Vec<Entry>,
    /// Those that stand under no entry.
    pub loose_facts: Vec<Fact>,
    pub unread: Vec<String>,
}

/// What the next line can belong to.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Outside,
    InText,
    InEntry,
}

impl Document {
    pub fn parse(kind: Kind, text: &str) -> Self {
        let (mut document, mut place) = (Self::default(), Place::Outside);
        for (number, line) in text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).enumerate() {
            place = document.read_line(kind, line.trim_end(), place);
            let is_foreign = number < OPENING_LINES && line.starts_with("<!--") && ![END, KEPT].contains(&line);
            if is_foreign && document.header == Header::Missing {
                document.header = Header::OtherProgram;
            }
        }
        // The original writes no such line.
        if document.has_end && document.header == Header::OtherProgram {
            document.header = Header::Missing;
        }
        document.entries.iter_mut().for_each(Entry::split_head);
        document
    }

    fn read_line(&mut self, kind: Kind, line: &str, place: Place) -> Place {
        let (text, is_indented) = (line.trim_start(), line.starts_with("  ") || line.starts_with('\t'));
        if let Some(rest) = text.strip_prefix(WRITTEN) {
            let edition = rest.strip_prefix(EDITION).and_then(|rest| rest.split_once('.'));
            self.header = edition.map_or(Header::OlderRelease, |(edition, _)| Header::Edition(edition.into()));
            return Place::Outside;
        }
        if [kind.title(), KEPT, END].contains(&text) {
            self.has_end |= text == END;
            return Place::Outside;
        }
        let entry = self.entries.last_mut().filter(|_| place != Place::Outside);
        if let Some(fact) = fact_in(kind, line) {
            let Some(entry) = entry else {
                self.loose_facts.push(fact);
                return Place::Outside;
            };
            entry.facts.push(fact);
            return Place::InText;
        }
        let head = match kind {
            Kind::Principle => after_bullet(text).filter(|rest| !is_indented || rest.starts_with(['[', '【', '［'])),
            Kind::Example => text.strip_prefix("##").and_then(after_space),
        };
        if let Some(head) = head {
            self.entries.push(Entry { label: head.into(), head_lines: line.into(), ..Entry::default() });
            return if kind == Kind::Principle { Place::InText } else { Place::InEntry };
        }
        let Some(entry) = entry.filter(|_| place == Place::InText && is_indented && after_bullet(text).is_none())
        else {
            self.unread.push(line.into());
            return if place == Place::Outside { place } else { Place::InEntry };
        };
        match entry.facts.last_mut() {
            Some(fact) => {
                fact.text += &format!("\n{}", unescaped(text));
                fact.lines += &format!("\n{line}");
            }
            None => {
                entry.label += &format!(" {text}");
                entry.head_lines += &format!("\n{line}");
            }
        }
        Place::InText
    }
}

/// Whether the last line of a file is only the start of one that we wrote.
pub(super) fn is_cut_line(kind: Kind, line: &str, rows: &[Row]) -> bool {
    // The count may have changed since.
    let start = line.split(" _(").next().unwrap_or(line);
    let is_cut_from = |text: &str| text.lines().any(|whole| whole.starts_with(start) && whole != line);
    [kind.title(), WRITTEN, KEPT, END].into_iter().any(is_cut_from)
        || (without_evidence(line).is_none()
            && !rows.iter().any(|row| entry_text(row).lines().any(|whole| whole == line))
            && rows.iter().any(|row| is_cut_from(&entry_text(row))))
}

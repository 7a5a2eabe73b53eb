//! What a person changed in a mirror, from the saved file and the rows that it was written from.

use super::{
    Cause,
    pairing::Pairs,
    syntax::{self, CHECK, Document, Entry, Fact, ONLY_IN, RETIRED, SOURCE, TAGS, WHY, one_line, unescaped},
};
use crate::{
    amounts::numbers,
    input::{self, VERDICTS, plain_tag},
    items::{Content, Kind, Row},
    operations::taste::{MAX_PRINCIPLE, MAX_REASON, MAX_REF},
    rewording::in_step,
};
use ports::{AbsPath, Language};
use protocol::{Check, Metric, Op, Scope};
use unicode_normalization::UnicodeNormalization;

/// More than this in one save is the work of a program, or another file altogether.
const MAX_EDITS: usize = 200;
/// A person who deletes the last entries may take the end line with them. More than this looks like half a file.
const MAX_REMOVED_WITH_END: usize = 2;
const MAX_CATEGORY: usize = 80;
const SEPARATORS: [char; 4] = [',', '，', '、', '；'];
/// Other ways to say a check in Chinese.
const SAME_WORDS: [(&str, &str); 7] = [
    ("半径", ""),
    ("的", ""),
    ("像素", "px"),
    ("至少", "不低于"),
    ("不小于", "不低于"),
    ("最多", "不超过"),
    ("不大于", "不超过"),
];

pub(super) struct Edit<'a> {
    /// None for a new item.
    pub row: Option<&'a Row>,
    pub content: Content,
    pub workspaces: Vec<String>,
    pub lines: Vec<String>,
}

#[derive(Default)]
pub(super) struct Edits<'a> {
    pub edits: Vec<Edit<'a>>,
    pub unread: Vec<(Cause, String)>,
    /// Something is missing that was not taken as removed.
    pub is_cut_short: bool,
}

/// The check that a sentence spells out.
fn check_in(sentence: &str) -> Option<Check> {
    let simple = |text: &str| {
        let plain = text.nfkc().collect::<String>().to_lowercase().replace([' ', '.', '。'], "");
        SAME_WORDS.iter().fold(plain, |text, (word, usual)| text.replace(word, usual))
    };
    // "No shadows" and "Use pill shapes" have no number.
    let values = numbers(sentence).first().map_or(vec![0.0, 1.0], |(_, value)| vec![*value]);
    let wanted = simple(sentence);
    let amounts = values.iter().flat_map(|value| Metric::ALL.map(|metric| (metric, *value)));
    let mut all = amounts.flat_map(|(metric, value)| {
        let scopes = Scope::ALL.into_iter();
        scopes
            .flat_map(move |scope| [Op::AtMost, Op::AtLeast, Op::Exactly].map(|op| Check { metric, op, value, scope }))
    });
    let language = if sentence.is_ascii() { Language::En } else { Language::Zh };
    let says = |check: &Check| {
        [check.sentence(), check.limit_sentence()].iter().any(|own| simple(&own.render(language)) == wanted)
    };
    all.find(says).filter(|check| Check::LIMITS.contains(&check.value))
}

fn list_in(text: &str) -> Vec<String> {
    text.split(SEPARATORS).map(one_line).filter(|part| !part.is_empty()).collect()
}

fn within(text: &str, limit: usize) -> Result<String, Cause> {
    input::optional("", text, limit).map(str::to_owned).map_err(|_| Cause::Length)
}

impl Edit<'_> {
    fn read_head(&mut self, saved: &Entry, written: &Entry) -> Result<(), Cause> {
        let mut new = self.content.clone();
        if saved.label.is_empty() && (self.row.is_none() || !written.label.is_empty()) {
            return Err(Cause::Form);
        }
        if saved.label != written.label {
            new.label = within(&saved.label, if new.kind == Kind::Principle { MAX_PRINCIPLE } else { MAX_REF })?;
        }
        if saved.class != written.class || self.row.is_none() {
            let class = saved.class.as_deref().unwrap_or_default();
            match new.kind {
                Kind::Principle => new.category = within(class, MAX_CATEGORY)?,
                Kind::Example => {
                    let verdict = input::choice("", syntax::verdict_in_english(class), VERDICTS);
                    new.verdict = verdict.map_err(|_| Cause::Verdict)?.into();
                }
            }
        }
        self.content = new;
        Ok(())
    }

    /// `text` is empty for a line that was removed.
    fn read_fact(&mut self, name: &str, text: &str) -> Result<(), Cause> {
        match name {
            WHY => self.content.reason = within(text, MAX_REASON)?,
            CHECK if text.is_empty() => self.content.check = None,
            CHECK => self.content.check = Some(check_in(&one_line(text)).ok_or(Cause::Check)?),
            TAGS => {
                let typed: Vec<_> = list_in(text).iter().map(|tag| plain_tag(tag)).collect();
                // A tag that has a comma in it is written as two.
                let parts = |tag: &String| list_in(&plain_tag(tag));
                let mut tags = self.content.tags.clone();
                tags.retain(|tag| parts(tag).iter().all(|part| typed.contains(part)));
                let known: Vec<_> = tags.iter().flat_map(parts).collect();
                let added: Vec<_> = typed.into_iter().filter(|tag| !known.contains(tag)).collect();
                tags.extend(input::tags(&added).map_err(|_| Cause::Length)?);
                self.content.tags = tags;
            }
            ONLY_IN => {
                let paths = text.split(", ").filter(|path| !path.is_empty()).map(AbsPath::parse);
                let paths: Vec<_> = paths.collect::<Result<_, _>>().map_err(|_| Cause::Form)?;
                self.workspaces = paths.iter().map(ToString::to_string).collect();
            }
            RETIRED => self.content.retired = !["", "no", "false", "否"].contains(&text.to_lowercase().as_str()),
            SOURCE if text.is_empty() || self.row.is_none() => {}
            _ => return Err(Cause::Source),
        }
        Ok(())
    }
}

pub(super) struct Comparison<'a> {
    pub kind: Kind,
    /// In the order in which they were written.
    pub rows: &'a [Row],
    /// The file may not have been written from just these rows, so what it lacks tells nothing.
    pub is_approximate: bool,
}

impl<'a> Comparison<'a> {
    /// None if the file is too different to be an edit.
    pub fn edits_in(&self, text: &str) -> Option<Edits<'a>> {
        let mut document = Document::parse(self.kind, text);
        let last_line = text.rsplit(['\n', '\r']).next().unwrap_or_default();
        let is_cut = !document.has_end && !last_line.is_empty() && syntax::is_cut_line(self.kind, last_line, self.rows);
        if is_cut {
            document = Document::parse(self.kind, &text[..text.len() - last_line.len()]);
        }
        let Document { has_end, entries: mut saved, mut loose_facts, unread, .. } = document;
        let as_written = |row| Document::parse(self.kind, &syntax::entry_text(row)).entries.pop().unwrap_or_default();
        let written: Vec<_> = self.rows.iter().map(as_written).collect();
        let mut pairs = Pairs::of_same(&saved, &written);
        if pairs.added().len() > MAX_EDITS {
            return None;
        }
        pairs.join_reworded(&saved, &written, MAX_EDITS);
        pairs.return_strayed_facts(&mut saved, &mut loose_facts, &written);

        let mut found = Edits::default();
        let mut may_be_half = !has_end && is_cut;
        if !has_end && let (Some(last), Some(Some(place))) = (saved.last_mut(), pairs.written_of.last()) {
            may_be_half |= complete(last, &written[*place]);
        }
        for (entry, place) in saved.iter().zip(&pairs.written_of) {
            self.read_entry(entry, place.map(|place| (&self.rows[place], &written[place])), &mut found);
        }
        found.unread.extend(loose_facts.into_iter().map(|fact| (Cause::Form, fact.lines)));
        found.unread.extend(unread.into_iter().map(|line| (Cause::Form, line)));

        let missing = pairs.missing();
        may_be_half |= !has_end && (missing.len() > MAX_REMOVED_WITH_END || saved.is_empty());
        found.is_cut_short = may_be_half && !self.is_approximate && !saved.is_empty();
        if found.unread.len() > MAX_EDITS {
            return None;
        }
        if !may_be_half && !self.is_approximate {
            for place in missing {
                self.read_removal(&self.rows[place], &written[place], &mut found);
            }
        }
        if found.edits.len() > MAX_EDITS { None } else { Some(found) }
    }

    fn read_removal(&self, row: &'a Row, written: &Entry, found: &mut Edits<'a>) {
        let is_only_damaged = found.unread.iter().any(|(_, line)| unescaped(line).contains(&written.label));
        if !row.item.content.retired && !is_only_damaged {
            let content = Content { retired: true, ..row.item.content.clone() };
            found.edits.push(Edit { row: Some(row), content, workspaces: row.workspaces.clone(), lines: vec![] });
        }
    }

    fn read_entry(&self, saved: &Entry, partner: Option<(&'a Row, &Entry)>, found: &mut Edits<'a>) {
        let (row, nothing) = (partner.map(|(row, _)| row), Entry::default());
        let written = partner.map_or(&nothing, |(_, written)| written);
        let old = row.map_or(Content { kind: self.kind, ..Content::default() }, |row| row.item.content.clone());
        let old_workspaces = row.map(|row| row.workspaces.clone()).unwrap_or_default();
        let lines =
            [&saved.head_lines].into_iter().chain(saved.facts.iter().map(|fact| &fact.lines)).cloned().collect();
        let mut edit = Edit { row, content: old.clone(), workspaces: old_workspaces.clone(), lines };
        if let Err(cause) = edit.read_head(saved, written) {
            if row.is_none() {
                return found.unread.push((cause, edit.lines.join("\n")));
            }
            found.unread.push((cause, saved.head_lines.clone()));
        }
        for name in self.kind.fact_names() {
            let mut given: Vec<_> = saved.facts.iter().filter(|fact| fact.name == name).collect();
            let was = written.fact(name).map(Fact::key);
            // A second line of tags adds to the first.
            if name == TAGS && given.len() > 1 {
                let all = Vec::from_iter(given.iter().map(|fact| fact.text.as_str())).join(", ");
                if let Err(cause) = edit.read_fact(name, &all) {
                    found.unread.extend(given.iter().map(|fact| (cause, fact.lines.clone())));
                }
                continue;
            }
            given.sort_by_key(|fact| Some(fact.key()) != was);
            found.unread.extend(given.iter().skip(1).map(|fact| (Cause::Repeated, fact.lines.clone())));
            let fact = given.first();
            if fact.map(|fact| fact.key()) == was || (fact.is_none() && self.is_approximate) {
                continue;
            }
            let result = edit.read_fact(name, fact.map_or("", |fact| &fact.text));
            // Another release may spell the same check in other words.
            let is_other_spelling = self.is_approximate && name == CHECK && was.is_some();
            if let (Err(cause), Some(fact), false) = (result, fact, is_other_spelling) {
                found.unread.push((cause, fact.lines.clone()));
            }
        }
        (edit.content.label, edit.content.check) =
            in_step((&old.label, old.check), (&edit.content.label, edit.content.check), Language::En);
        if edit.content != old || edit.workspaces != old_workspaces {
            found.edits.push(edit);
        }
    }
}

/// Gives the last entry of a file with no end line what it may have lost. Says whether it had lost anything.
fn complete(last: &mut Entry, written: &Entry) -> bool {
    let mut has_lost = false;
    for whole in &written.facts {
        let is_cut = |fact: &Fact| whole.key() != fact.key() && whole.key().1.starts_with(&fact.key().1);
        if last.fact(whole.name).is_none_or(is_cut) {
            last.facts.retain(|fact| fact.name != whole.name);
            last.facts.push(whole.clone());
            has_lost = true;
        }
    }
    has_lost
}

//! Makes candidates of the edits in a saved mirror, and notes of what could not be read.

use super::{
    Cause, Edition,
    edits::{Comparison, Edit, Edits},
    syntax::{Document, Header},
};
use crate::{
    Call,
    items::{Item, Kind, fingerprint},
    store::{Store, from_json, values},
    training::{Payload, Session},
};
use ports::{AbsPath, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The summary of a session that an edit of a mirror staged.
const EDITED: &str = "Edited in a mirror.";

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct MirrorNote {
    id: i64,
    /// The mirror's file name.
    mirror: String,
    cause: Cause,
    /// The lines that could not be read. For a cause that begins with `file_`, the path of the copy that was kept.
    text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Found {
    InPlace,
    /// It was saved at the moment at which a new edition took its place.
    Displaced,
}

pub(crate) struct SavedFile {
    kind: Kind,
    bytes: Vec<u8>,
    pub fingerprint: String,
}

impl SavedFile {
    pub fn new(kind: Kind, bytes: Vec<u8>) -> Self {
        Self { kind, fingerprint: fingerprint(&bytes), bytes }
    }

    /// None unless it is UTF-8 or UTF-16. Half a file may end inside a letter, or in zeros.
    fn text(&self) -> Option<String> {
        let (text, _, has_errors) = encoding_rs::UTF_8.decode(&self.bytes);
        let text = text.trim_end_matches(['\u{fffd}', '\0']);
        if has_errors && text.contains('\u{fffd}') { None } else { Some(text.into()) }
    }

    pub fn has_end(&self) -> bool {
        self.text().is_some_and(|text| Document::parse(self.kind, &text).has_end)
    }
}

#[derive(Deserialize)]
struct Staged {
    id: i64,
    status: String,
    is_reworded: i64,
    #[serde(deserialize_with = "from_json")]
    payload: Payload,
}

fn is_same_edit(one: &Payload, other: &Payload) -> bool {
    let (own, theirs) = (Item::of(one), Item::of(other));
    own.content == theirs.content
        && own.identity.ids.first() == theirs.identity.ids.first()
        && one.workspaces == other.workspaces
}

impl Store {
    pub(crate) fn mirror_notes(&self) -> Result<Vec<MirrorNote>> {
        self.rows("SELECT * FROM mirror_notes ORDER BY id", &[])
    }

    pub(crate) fn kept_lines(&self, kind: Kind) -> Result<Vec<String>> {
        let notes = self.mirror_notes()?.into_iter();
        Ok(notes
            .filter(|note| note.mirror == kind.mirror() && !note.cause.is_of_file())
            .map(|note| note.text)
            .collect())
    }

    fn add_note(&self, kind: Kind, cause: Cause, text: &str) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO mirror_notes (mirror, cause, text) VALUES (?1, ?2, ?3)";
        self.run(sql, values![kind.mirror(), cause, text])
    }

    /// A line that was noted before keeps its first cause, which it loses when it is moved to the end of the file.
    fn note_lines(&self, kind: Kind, unread: &[(Cause, String)], is_whole_file: bool) -> Result<()> {
        let mut lines: Vec<_> = unread.iter().flat_map(|(_, text)| text.lines()).collect();
        for text in self.kept_lines(kind)? {
            if text.lines().all(|line| lines.contains(&line)) {
                lines.retain(|line| text.lines().all(|noted| noted != *line));
            } else if is_whole_file {
                self.run("DELETE FROM mirror_notes WHERE mirror = ?1 AND text = ?2", values![kind.mirror(), text])?;
            }
        }
        for (cause, text) in unread.iter().filter(|(_, text)| text.lines().any(|line| lines.contains(&line))) {
            self.add_note(kind, *cause, text)?;
        }
        Ok(())
    }

    /// None if the palate is already as the edit wants it.
    fn payload_of(&self, edit: &Edit) -> Result<Option<Payload>> {
        let Edit { row, content, workspaces, .. } = edit;
        let rest = Payload { workspaces: workspaces.clone(), ..Payload::default() };
        let Some(row) = row else {
            return Ok(Some(Item { content: content.clone(), ..Item::default() }.into_payload(rest)));
        };
        let item = row.item.edited(content.clone(), &self.new_mark()?);
        let Some(plan) = self.plan(&item)? else { return Ok(None) };
        let sets_workspaces = *workspaces != row.workspaces && *workspaces != plan.row.workspaces;
        if plan.merged.content == plan.row.item.content && !sets_workspaces {
            return Ok(None);
        }
        Ok(Some(item.into_payload(Payload { replaces: Some(row.item.content.label.clone()), sets_workspaces, ..rest })))
    }

    /// Whether an item in use has the words of a new entry, and if so whether it has all that the entry says.
    fn has_entry(&self, Edit { content, .. }: &Edit) -> Result<Option<bool>> {
        let rest = match content.kind {
            Kind::Principle => "retired_at IS NULL AND trim(principle) = ?1 AND ?2 = ''",
            Kind::Example => "retired_at IS NULL AND trim(ref) = ?1 AND trim(ifnull(reason, '')) = ?2",
        };
        let entry = Item { content: content.clone(), ..Item::default() };
        let rows = self.items(content.kind, rest, values![content.label, content.reason])?;
        Ok(rows.iter().map(|row| row.item.compare(&entry).iter().all(|pair| !pair.is_other_different())).max())
    }

    /// An editor may save one edition many times. Each edit is proposed once, and one that was taken back is withdrawn.
    fn stage_edits(&self, kind: Kind, edition: &str, found: &mut Edits, is_whole_file: bool) -> Result<()> {
        let sql =
            "SELECT c.id, status, first_payload IS NOT NULL AS is_reworded, ifnull(first_payload, payload) AS payload
            FROM training_candidates c JOIN training_sessions s ON s.id = session_id
            WHERE summary = ?1 AND subject = ?2 AND (status = 'pending' OR instr(payload, ?3))";
        let earlier: Vec<Staged> = self.rows(sql, values![EDITED, kind.mirror(), edition])?;
        let (mut fresh, mut still_wanted) = (Vec::new(), Vec::new());
        for edit in &found.edits {
            let Some(payload) = self.payload_of(edit)? else { continue };
            if let Some(staged) = earlier.iter().find(|staged| is_same_edit(&staged.payload, &payload)) {
                still_wanted.push(staged.id);
                continue;
            }
            let known = if edit.row.is_none() { self.has_entry(edit)? } else { None };
            if known == Some(false) {
                found.unread.push((Cause::Repeated, edit.lines.join("\n")));
            } else if known.is_none() && !fresh.iter().any(|other| is_same_edit(other, &payload)) {
                fresh.push(Payload { mirror_edition: Some(edition.into()), ..payload });
            }
        }
        if is_whole_file {
            let is_taken_back = |staged: &&Staged| {
                let is_untouched = staged.status == "pending" && staged.is_reworded == 0;
                is_untouched
                    && staged.payload.mirror_edition.as_deref() == Some(edition)
                    && !still_wanted.contains(&staged.id)
            };
            self.withdraw_candidates(&Vec::from_iter(earlier.iter().filter(is_taken_back).map(|staged| staged.id)))?;
        }
        if !fresh.is_empty() {
            let (subject, source) = (kind.mirror().into(), kind.mirror().into());
            let session =
                Session { subject, source, verdict: "note".into(), summary: EDITED.into(), ..Session::default() };
            self.stage(&session, fresh)?;
        }
        Ok(())
    }
}

impl Call<'_> {
    fn keep_copy(&self, file: &SavedFile) -> Result<AbsPath> {
        let name = file.kind.mirror().replace(".md", &format!(".backup-{}.md", &file.fingerprint[..8]));
        let (files, copy) = (&self.palate.ports.files, self.palate.folder.join(name));
        files.write(&copy, &file.bytes)?;
        files.sync(&[copy.clone(), self.palate.folder.clone()])?;
        Ok(copy)
    }

    fn set_aside(&self, store: &Store, file: &SavedFile, cause: Cause) -> Result<()> {
        store.add_note(file.kind, cause, self.keep_copy(file)?.as_ref())
    }

    /// Afterwards the file can be overwritten. Says whether it may also stay as it is, which spares an open editor.
    pub(crate) fn read_mirror(&self, store: &Store, file: &SavedFile, found_at: Found) -> Result<bool> {
        let kind = file.kind;
        let Some(text) = file.text() else {
            return self.set_aside(store, file, Cause::FileEncoding).map(|()| false);
        };
        let Document { header, has_end, .. } = Document::parse(kind, &text);
        let latest = store.edition(kind, None)?;
        let named = match &header {
            Header::OtherProgram => return self.keep_copy(file).map(|_| false),
            Header::Edition(name) => store.edition(kind, Some(name))?,
            Header::Missing => store.edition(kind, None)?,
            Header::OlderRelease => None,
        };
        let is_latest = latest.as_ref().is_some_and(|latest| header == Header::Edition(latest.name.clone()));
        let is_approximate = named.is_none();
        let edition = named.or(latest).unwrap_or_else(Edition::before_all);
        store.identify_new()?;
        let rows = store.rows_in(kind, &edition, 0..=edition.last_row)?;
        let Some(mut found) = (Comparison { kind, rows: &rows, is_approximate }).edits_in(&text) else {
            return self.set_aside(store, file, Cause::FileTooDifferent).map(|()| false);
        };
        if found.is_cut_short {
            self.set_aside(store, file, Cause::FileCutShort)?;
        }
        let is_whole_file = has_end && found_at == Found::InPlace && !is_approximate;
        store.stage_edits(
            kind,
            if is_approximate { &file.fingerprint } else { &edition.name },
            &mut found,
            is_whole_file,
        )?;
        store.note_lines(kind, &found.unread, is_whole_file)?;
        Ok(is_whole_file && is_latest)
    }
}

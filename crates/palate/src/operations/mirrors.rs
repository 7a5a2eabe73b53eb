//! Four Markdown files beside the database. They are written a while after a change, in pieces.
//! What a person has edited in two of them is read first.

use super::feedback::PastReview;
use crate::{
    Call,
    items::Kind,
    mirror::{self, Found, SavedFile, bullet},
    store::{Store, values},
    training::Session,
};
use ports::{AbsPath, Nothing, Reply, Result, markdown::plain};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub(crate) const MIRRORS: [&str; 4] = ["taste.md", "principles.md", "feedback.md", "training.md"];
const PIECE: i64 = 200;
/// How long a file with no end line is left alone, since its program may still be writing it.
const SAVING_MS: f64 = 3000.0;
const DISPLACED: &str = ".displaced";

fn review(row: &PastReview) -> String {
    let Some(outcome) = &row.outcome else { return String::new() };
    let ratings = [("accepted", &row.accepted), ("rejected", &row.rejected)];
    let ratings: String =
        ratings.iter().flat_map(|(name, texts)| texts.iter().map(|text| bullet("", name, text))).collect();
    let facts = [("note", &row.note), ("given through", &row.given_by)]
        .map(|(name, text)| bullet("", name, text.as_deref().unwrap_or_default()));
    format!("\n## Review {} [{}] {}\n\n{}{ratings}", row.review_id, plain(outcome), plain(&row.subject), facts.concat())
}

fn session(row: &Session) -> String {
    let mut text = format!("\n## #{} [{}] {}\n\n", row.session_id, plain(&row.verdict), plain(&row.subject));
    text += &[
        bullet("", "source", &row.source),
        bullet("", "summary", &row.summary),
        bullet("", "tags", &row.tags.join(", ")),
    ]
    .concat();
    text.extend(
        row.observations
            .iter()
            .map(|seen| bullet("", &plain(&format!("{}/{}", seen.area, seen.confidence)), &seen.finding)),
    );
    for comparison in &row.comparisons {
        text += &bullet(
            "",
            &plain(&format!("{} ({}, {})", comparison.pack_name, comparison.scope, comparison.status)),
            &comparison.evidence,
        );
        text.extend(comparison.reference_principles.iter().map(|cited| bullet("  ", "cites", cited)));
    }
    for candidate in &row.candidates {
        text += &bullet(
            "",
            &format!("candidate {} ({}/{})", candidate.candidate_id, candidate.kind, candidate.status),
            candidate.payload.label(),
        );
        let facts = [
            ("evidence", candidate.payload.evidence.as_ref()),
            ("note", Some(&candidate.decision_note)),
            ("decided through", candidate.decided_by.as_ref()),
        ];
        text.extend(facts.map(|(name, fact)| bullet("  ", name, fact.map_or("", String::as_str))));
    }
    text
}

impl Store {
    /// What stands at the top, and the table whose rows follow, newest first.
    fn opening(&self, mirror: &str) -> Result<(&'static str, String, &'static str)> {
        Ok(match mirror {
            "feedback.md" => {
                let rated = self.effects(None)?.into_iter().filter(|effect| effect.feedback > 0);
                let lines: String = rated
                    .map(|effect| {
                        format!(
                            "- [{}] {}: {}\n",
                            plain(&effect.principle.category),
                            plain(&effect.principle.principle),
                            effect.tally()
                        )
                    })
                    .collect();
                (
                    "Feedback",
                    if lines.is_empty() { "No principle has been rated yet.\n".into() } else { lines },
                    "reviews",
                )
            }
            _ => {
                let stats = self.stats()?;
                let totals = format!(
                    "{} sessions: {} pending, {} accepted, {} rejected.\n",
                    stats.training_sessions,
                    stats.pending_candidates,
                    stats.accepted_candidates,
                    stats.rejected_candidates
                );
                ("Training", totals, "training_sessions")
            }
        })
    }

    fn piece(&self, table: &str, last: i64) -> Result<String> {
        let rest = |id| format!("WHERE {id} BETWEEN ?1 AND ?2 ORDER BY {id} DESC");
        let range = values![last - PIECE + 1, last];
        Ok(match table {
            "reviews" => self.reviews(&rest("r.id"), range)?.iter().map(review).collect(),
            _ => self.sessions(&rest("id"), range, Some(-1))?.iter().map(session).collect(),
        })
    }
}

#[derive(Default, Serialize, JsonSchema)]
pub struct MirrorsWritten {
    /// When each editable mirror was last saved, as far as this call has dealt with it.
    seen: BTreeMap<String, f64>,
    /// A file was being saved, so the host should call again.
    is_unfinished: bool,
}

impl Call<'_> {
    fn new_draft(&self) -> AbsPath {
        self.palate.folder.join(format!(".{}.draft", self.palate.ports.clock.unique_id()))
    }

    /// Appends the rows of a table, newest first, and lets other calls run between the pieces.
    async fn append_rows(
        &self,
        draft: &AbsPath,
        mut last: i64,
        piece: impl Fn(&Store, i64) -> Result<String>,
    ) -> Result<()> {
        while last > 0 {
            self.palate.ports.files.append(draft, self.read(|store| piece(store, last))?.as_bytes())?;
            self.harness.pause().await?;
            last -= PIECE;
        }
        Ok(())
    }

    /// How many changes it lacks, unless it is up to date.
    fn changes_to_write(&self, mirror: &str) -> Result<Option<i64>> {
        let changes = self.read(|store| store.state(mirror))?;
        let is_up_to_date = changes == 0 && self.palate.ports.files.exists(&self.palate.folder.join(mirror))?;
        Ok(if is_up_to_date { None } else { Some(changes) })
    }

    /// A change made meanwhile leaves it marked.
    fn mark_written(&self, mirror: &str, changes: i64) -> Result<()> {
        self.store()?.run("DELETE FROM atelier_state WHERE name = ?1 AND value = ?2", values![mirror, changes])
    }

    async fn write_record(&self, mirror: &str, draft: &AbsPath) -> Result<()> {
        let Some(changes) = self.changes_to_write(mirror)? else { return Ok(()) };
        let files = &self.palate.ports.files;
        let (title, opening, table) = self.read(|store| store.opening(mirror))?;
        let comment = "<!-- Written from palate.db. Changes made here are not read back. -->";
        files.write(draft, format!("# {title}\n\n{comment}\n\n{opening}").as_bytes())?;
        let last = self.read(|store| store.number(&format!("SELECT max(id) FROM {table}"), &[]))?;
        self.append_rows(draft, last, |store, last| store.piece(table, last)).await?;
        files.rename(draft, &self.palate.folder.join(mirror))?;
        self.mark_written(mirror, changes)
    }

    async fn write_edition(&self, kind: Kind, draft: &AbsPath) -> Result<()> {
        let files = &self.palate.ports.files;
        let edition = self.keep_books(|store| store.new_edition(kind))?;
        files.write(draft, mirror::opening(kind, &edition.name).as_bytes())?;
        let entries = |store: &Store, ids| -> Result<String> {
            Ok(store.rows_in(kind, &edition, ids)?.iter().map(mirror::entry_text).collect())
        };
        match kind {
            // They are in the order of their evidence, and few.
            Kind::Principle => {
                files.append(draft, self.read(|store| entries(store, 0..=edition.last_row))?.as_bytes())?
            }
            Kind::Example => {
                self.append_rows(draft, edition.last_row, |store, last| entries(store, last - PIECE + 1..=last)).await?
            }
        }
        files.append(draft, mirror::closing(&self.read(|store| store.kept_lines(kind))?).as_bytes())
    }

    /// Stages the edits in a file. Gives its fingerprint, which is empty for no file, or None if it is still being saved.
    fn read_edits(&self, kind: Kind, path: &AbsPath, found_at: Found) -> Result<Option<String>> {
        let ports = &self.palate.ports;
        let Some(bytes) = ports.files.read_if_present(path)? else { return Ok(Some(String::new())) };
        let file = SavedFile::new(kind, bytes);
        let sql = "SELECT count(*) FROM mirror_files WHERE kind = ?1 AND fingerprint = ?2";
        if self.read(|store| store.number(sql, values![kind, file.fingerprint]))? > 0 {
            return Ok(Some(file.fingerprint));
        }
        let is_recent =
            ports.files.stat(path)?.is_some_and(|meta| (ports.clock.now() - meta.modified).abs() < SAVING_MS);
        if is_recent && !file.has_end() {
            return Ok(None);
        }
        self.record(|store| {
            if !self.read_mirror(store, &file, found_at)? {
                store.outdate(&[kind.mirror()])?;
            }
            if found_at == Found::InPlace { store.note_file(kind, &file.fingerprint) } else { Ok(()) }
        })?;
        Ok(Some(file.fingerprint))
    }

    async fn read_and_write(&self, kind: Kind, draft: &AbsPath, result: &mut MirrorsWritten) -> Result<()> {
        let (files, folder, name) = (&self.palate.ports.files, &self.palate.folder, kind.mirror());
        let path = folder.join(name);
        result.seen.extend(files.stat(&path)?.map(|meta| (name.into(), meta.modified)));
        let Some(read) = self.read_edits(kind, &path, Found::InPlace)? else {
            result.is_unfinished = true;
            return Ok(());
        };
        let ending = format!(".{name}{DISPLACED}");
        for displaced in files.list(folder)?.iter().filter(|entry| entry.path.ends_with(&ending)) {
            let displaced = folder.join(&displaced.path);
            match self.read_edits(kind, &displaced, Found::Displaced)? {
                Some(_) => files.remove(&displaced)?,
                None => result.is_unfinished = true,
            }
        }
        let Some(changes) = self.changes_to_write(name)? else { return Ok(()) };
        self.write_edition(kind, draft).await?;
        let written = SavedFile::new(kind, files.read(draft)?).fingerprint;
        result.seen.extend(files.stat(draft)?.map(|meta| (name.into(), meta.modified)));
        // The person may have saved since the file was read, so it is moved aside and not overwritten.
        let displaced = folder.join(format!(".{}{ending}", self.palate.ports.clock.unique_id()));
        files.replace(draft, &path, &displaced)?;
        self.keep_books(|store| store.note_file(kind, &written))?;
        if files.read_if_present(&displaced)?.is_some_and(|bytes| SavedFile::new(kind, bytes).fingerprint != read) {
            result.is_unfinished = true;
        } else {
            files.remove(&displaced)?;
        }
        self.mark_written(name, changes)
    }
}

impl Store {
    /// A file with this fingerprint holds no edit that is not yet known.
    fn note_file(&self, kind: Kind, fingerprint: &str) -> Result<()> {
        self.run("INSERT OR REPLACE INTO mirror_files VALUES (?1, ?2)", values![kind, fingerprint])
    }
}

pub async fn write(call: &Call<'_>, _: Nothing) -> Result<Reply<MirrorsWritten>> {
    let mut result = MirrorsWritten::default();
    for mirror in MIRRORS {
        let draft = call.new_draft();
        let written = match Kind::ALL.into_iter().find(|kind| kind.mirror() == mirror) {
            Some(kind) => call.read_and_write(kind, &draft, &mut result).await,
            None => call.write_record(mirror, &draft).await,
        };
        written.inspect_err(|_| drop(call.palate.ports.files.remove(&draft)))?;
    }
    Ok(Reply::value(result))
}

#[derive(Deserialize, JsonSchema)]
pub struct NoteId {
    id: i64,
}

/// A line that could not be read then leaves its file. A copy of a whole file stays.
pub async fn dismiss_note(call: &Call<'_>, NoteId { id }: NoteId) -> Result<Reply<Nothing>> {
    call.change(|store| {
        let mirrors = store.column("DELETE FROM mirror_notes WHERE id = ?1 RETURNING mirror", values![id])?;
        store.outdate(&Vec::from_iter(mirrors.iter().filter_map(|mirror| mirror.as_str())))?;
        Ok(Reply::value(Nothing {}))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_stays_text() {
        for (text, expected) in
            [("a\n## b", r"a \#\# b"), ("1. <b>[x](y)", r"1\. \<b\>\[x\](y)"), ("- well-made", r"\- well-made")]
        {
            assert_eq!(super::plain(text), expected);
        }
    }
}

//! Four Markdown files beside the database, for people to read. They are written a while after a change, in pieces.

use super::feedback::PastReview;
use crate::{
    Call,
    corpus::{Example, Principle},
    store::{Store, values},
    training::Session,
};
use ports::{Nothing, Reply, Result, markdown::plain};

pub(crate) const MIRRORS: [&str; 4] = ["taste.md", "principles.md", "feedback.md", "training.md"];
const PIECE: i64 = 200;

fn bullet(indent: &str, name: &str, text: &str) -> String {
    if text.trim().is_empty() { String::new() } else { format!("{indent}- {name}: {}\n", plain(text)) }
}

fn standing(indent: &str, tags: &[String], source: &str, workspaces: &[String], retired_at: &Option<String>) -> String {
    let facts = [
        ("tags", tags.join(", ")),
        ("source", source.into()),
        ("only in", workspaces.join(", ")),
        ("retired", retired_at.clone().unwrap_or_default()),
    ];
    facts.iter().map(|(name, text)| bullet(indent, name, text)).collect()
}

fn example(row: &Example) -> String {
    let rest = standing("", &row.tags, &row.source, &row.workspaces, &row.retired_at);
    format!("\n## [{}] {}\n\n{}{rest}", plain(&row.verdict), plain(&row.reference), bullet("", "why", &row.reason))
}

fn principle(row: &Principle) -> String {
    let check = bullet("  ", "check", &row.check.map(|check| check.sentence().to_string()).unwrap_or_default());
    let rest = check + &standing("  ", &row.tags, &row.source, &row.workspaces, &row.retired_at);
    format!("- [{}] {} _(evidence {})_\n{rest}", plain(&row.category), plain(&row.principle), row.evidence)
}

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
    fn opening(&self, mirror: &str) -> Result<(&'static str, String, Option<&'static str>)> {
        Ok(match mirror {
            "taste.md" => ("Examples", String::new(), Some("taste")),
            "principles.md" => ("Principles", self.all_principles(None)?.iter().map(principle).collect(), None),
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
                    Some("reviews"),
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
                ("Training", totals, Some("training_sessions"))
            }
        })
    }

    fn piece(&self, table: &str, last: i64) -> Result<String> {
        let rest = |id| format!("WHERE {id} BETWEEN ?1 AND ?2 ORDER BY {id} DESC");
        let range = values![last - PIECE + 1, last];
        Ok(match table {
            "taste" => self.rows(&format!("SELECT * FROM taste {}", rest("id")), range)?.iter().map(example).collect(),
            "reviews" => self.reviews(&rest("r.id"), range)?.iter().map(review).collect(),
            _ => self.sessions(&rest("id"), range, Some(-1))?.iter().map(session).collect(),
        })
    }
}

pub async fn write(call: &Call<'_>, _: Nothing) -> Result<Reply<Nothing>> {
    let (files, folder) = (&call.palate.ports.files, &call.palate.folder);
    for mirror in MIRRORS {
        let changes = call.read(|store| store.state(mirror))?;
        if changes == 0 && files.exists(&folder.join(mirror))? {
            continue;
        }
        let draft = folder.join(format!(".{}.draft", call.palate.ports.clock.unique_id()));
        let written = async {
            let (title, opening, table) = call.read(|store| store.opening(mirror))?;
            files.write(
                &draft,
                format!(
                    "# {title}\n\n<!-- Written from palate.db. Changes made here are not read back. -->\n\n{opening}"
                )
                .as_bytes(),
            )?;
            if let Some(table) = table {
                let below = |id: i64| {
                    call.read(|store| store.number(&format!("SELECT max(id) FROM {table} WHERE id <= ?1"), values![id]))
                };
                let mut last = below(1 << 53)?;
                while last > 0 {
                    files.append(&draft, call.read(|store| store.piece(table, last))?.as_bytes())?;
                    call.harness.pause().await?;
                    last = below(last - PIECE)?;
                }
            }
            files.rename(&draft, &folder.join(mirror))
        };
        written.await.inspect_err(|_| drop(files.remove(&draft)))?;
        // A change made meanwhile leaves it marked.
        call.store()?.run("DELETE FROM atelier_state WHERE name = ?1 AND value = ?2", values![mirror, changes])?;
    }
    Ok(Reply::value(Nothing {}))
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

//! Adding to the corpus, and listing it.

use super::WithStats;
use crate::{
    Call, conflicts,
    corpus::{Example, Principle, Stats},
    input::{self, Name, VERDICTS, optional, required},
    store::{IN_SCOPE, Store, values},
};
use ports::{Actor, Nothing, Reply, Result, bail, bullets, excerpt};
use protocol::Check;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) const MAX_REF: usize = 4000;
pub(crate) const MAX_REASON: usize = 40_000;
pub(crate) const MAX_PRINCIPLE: usize = 2000;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewExample {
    /// URL, path or short description
    #[serde(rename = "ref")]
    reference: String,
    /// good, bad or note
    verdict: String,
    #[serde(default)]
    reason: String,
    #[serde(default)]
    source: String,
    #[serde(default)]
    tags: Vec<String>,
    /// Principles (id or text) that it illustrates
    #[serde(default)]
    reinforces: Vec<Name>,
    #[serde(default)]
    workspace_only: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct AddedExample {
    #[serde(flatten)]
    example: Example,
    /// How many principles it was linked to. A link is not evidence.
    reinforced: usize,
}

pub async fn add(call: &Call<'_>, new: NewExample) -> Result<Reply<WithStats<AddedExample>>> {
    input::count("reinforces", &new.reinforces, 0, 30)?;
    let example = Example {
        reference: required("ref", &new.reference, MAX_REF)?.into(),
        verdict: input::choice("verdict", &new.verdict, VERDICTS)?.into(),
        reason: optional("reason", &new.reason, MAX_REASON)?.into(),
        source: optional("source", &new.source, MAX_REF)?.into(),
        tags: input::tags(&new.tags)?,
        workspaces: call.limited_to(new.workspace_only)?,
        ..Example::default()
    };
    call.change(|store| {
        let example = store.add_example(&example)?;
        let mut text =
            format!("Saved {} example #{}: {}.", example.verdict, example.id, excerpt(&example.reference, 120));
        let mut reinforced = 0;
        for name in &new.reinforces {
            match store.find_principle(call.scope().as_deref(), name)? {
                Some(principle) => {
                    reinforced += store
                        .column(
                            "INSERT OR IGNORE INTO example_links VALUES (?1, ?2) RETURNING 1",
                            values![example.id, principle.id],
                        )?
                        .len()
                }
                None => text += &format!(" No principle is {name}, so it was not linked."),
            }
        }
        Ok(Reply::new(text, store.with_stats(AddedExample { example, reinforced })?))
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPrinciple {
    principle: String,
    #[serde(default)]
    category: String,
    /// Measured on designs. Lengths are px; plurals are counts; chroma is 0 to 0.4
    check: Option<Check>,
    /// With tags, it applies only to subjects that have one
    #[serde(default)]
    tags: Vec<String>,
    #[serde(default)]
    source: String,
    #[serde(default)]
    workspace_only: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Learned {
    #[serde(flatten)]
    principle: Principle,
    created: bool,
}

pub async fn learn(call: &Call<'_>, new: NewPrinciple) -> Result<Reply<Learned>> {
    let principle = Principle {
        principle: required("principle", &new.principle, MAX_PRINCIPLE)?.into(),
        category: optional("category", &new.category, 80)?.into(),
        source: optional("source", &new.source, 2000)?.into(),
        tags: input::tags(&new.tags)?,
        workspaces: call.limited_to(new.workspace_only)?,
        check: new.check,
        ..Principle::default()
    };
    let (principle, created) = call.change(|store| {
        let (added, created) = store.add_principle(&principle)?;
        if new.workspace_only && added.workspaces.is_empty() && call.caller.actor == Actor::Person {
            bail!(AlreadyExists, "taste-known-everywhere");
        }
        let listed = store.all_principles(None)?.into_iter().find(|listed| listed.id == added.id);
        Ok((Principle { conflicts: listed.map(|listed| listed.conflicts).unwrap_or_default(), ..added }, created))
    })?;
    let is_not_limited = new.workspace_only && principle.workspaces.is_empty();
    let reach = if is_not_limited { " It still applies everywhere. The user can limit it in the Palate." } else { "" };
    let text = format!(
        "{} principle #{}: {}{}{reach}",
        if created { "Learned" } else { "Already known as" },
        principle.id,
        excerpt(&principle.principle, 300),
        conflicts::in_words(&principle.conflicts)
    );
    Ok(Reply::new(text, Learned { principle, created }))
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ExampleFilter {
    verdict: String,
    tag: String,
    limit: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
pub struct Examples {
    pub(super) examples: Vec<Example>,
}

impl Store {
    pub(super) fn newest_examples(
        &self,
        scope: Option<&str>,
        verdict: Option<&str>,
        tag: Option<&str>,
        limit: usize,
    ) -> Result<Vec<Example>> {
        let sql = format!(
            "SELECT * FROM taste WHERE retired_at IS NULL AND {IN_SCOPE} AND (?2 IS NULL OR verdict = ?2)
            AND (?3 IS NULL OR EXISTS (SELECT 1 FROM taste_tags WHERE tag = ?3 AND example_id = id)) ORDER BY id DESC LIMIT ?4"
        );
        self.rows(&sql, values![scope, verdict, tag, limit])
    }
}

pub async fn list(call: &Call<'_>, filter: ExampleFilter) -> Result<Reply<WithStats<Examples>>> {
    let verdict =
        if filter.verdict.is_empty() { None } else { Some(input::choice("verdict", &filter.verdict, VERDICTS)?) };
    let tag = input::tag_filter(&filter.tag)?;
    call.read(|store| {
        let examples = store.newest_examples(
            call.scope().as_deref(),
            verdict,
            tag.as_deref(),
            input::limit(filter.limit, 50, 10_000),
        )?;
        let line = |example: &Example| {
            format!(
                "#{} [{}] {}: {}",
                example.id,
                example.verdict,
                excerpt(&example.reference, 100),
                excerpt(&example.reason, 160)
            )
        };
        let text = format!("{} examples, newest first.{}", examples.len(), bullets(examples.iter().map(line), 50));
        Ok(Reply::new(text, store.with_stats(Examples { examples })?))
    })
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PrincipleFilter {
    /// Keeps the untagged ones and those with this tag
    tag: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Principles {
    principles: Vec<Principle>,
}

pub async fn principles(call: &Call<'_>, filter: PrincipleFilter) -> Result<Reply<WithStats<Principles>>> {
    let tag = input::tag_filter(&filter.tag)?;
    call.read(|store| {
        let mut principles = store.principles(call.scope().as_deref())?;
        principles
            .retain(|principle| principle.tags.is_empty() || tag.as_ref().is_none_or(|tag| principle.has_tag(tag)));
        let lines = principles.iter().map(|principle| principle.line(600));
        let text = format!("{} principles, by evidence.{}", principles.len(), bullets(lines, 80));
        Ok(Reply::new(text, store.with_stats(Principles { principles })?))
    })
}

pub async fn stats(call: &Call<'_>, _: Nothing) -> Result<Reply<Stats>> {
    let stats = call.read(Store::stats)?;
    let Stats { examples, good, bad, principles, reviews, feedback, pending_candidates, .. } = stats;
    let counted = |count: i64, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let text = format!(
        "{} ({good} good, {bad} bad), {}, {} ({feedback} with feedback), {} waiting for the user.",
        counted(examples, "example"),
        counted(principles, "principle"),
        counted(reviews, "review"),
        counted(pending_candidates, "candidate")
    );
    Ok(Reply::new(text, stats))
}

//! Keeps the search index and the totals in step with the examples.

use crate::{
    builtin,
    corpus::Example,
    input::plain_tag,
    store::{Store, values},
    terms,
};
use ports::Result;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const BATCH: usize = 1000;

/// An example as the index holds it. Where it came from is not searched.
#[derive(Serialize, Deserialize)]
pub(crate) struct Indexed {
    pub id: i64,
    pub terms: String,
    pub tag_terms: String,
    verdict: String,
}

impl From<&Example> for Indexed {
    fn from(example: &Example) -> Self {
        let own = terms::keys(&format!("{}\n{}\n{}", example.reference, example.reason, example.tags.join("\n")));
        let chinese =
            terms::keys(&[&example.reference, &example.reason].map(|text| builtin::in_chinese(text)).join("\n"));
        let added = chinese.split_whitespace().filter(|term| !own.split(' ').any(|known| known == *term));
        let terms = own.split_whitespace().chain(added).collect::<Vec<_>>().join(" ");
        Self {
            id: example.id,
            terms,
            tag_terms: terms::keys(&example.tags.join("\n")),
            verdict: example.verdict.clone(),
        }
    }
}

impl Store {
    /// Takes in a batch of the rows that the original has added since, and starts again if words are now read
    /// differently. Says whether there may be more.
    pub fn index_some(&self) -> Result<bool> {
        let sql = "SELECT (SELECT value FROM atelier_state WHERE name = 'edition') = ?1
            AND (SELECT value FROM atelier_state WHERE name = 'indexed') >= (SELECT max(id) FROM taste)";
        Ok(self.number(sql, values![*EDITION])? != 1 && self.transaction("BEGIN IMMEDIATE", || self.index_batch())?)
    }

    pub fn index_new(&self) -> Result<()> {
        while self.index_batch()? {}
        Ok(())
    }

    fn index_batch(&self) -> Result<bool> {
        if self.state("edition")? != *EDITION {
            self.0.script("DELETE FROM taste_index; DELETE FROM taste_tags; DELETE FROM taste_counts")?;
            self.set_state("indexed", 0)?;
            self.set_state("edition", *EDITION)?;
        }
        let sql = "SELECT * FROM taste WHERE id > ?1 ORDER BY id LIMIT ?2";
        let examples: Vec<Example> = self.rows(sql, values![self.state("indexed")?, BATCH])?;
        let Some(last) = examples.last() else { return Ok(false) };
        self.set_state("indexed", last.id)?;
        self.index(&examples).map(|()| true)
    }

    pub fn index(&self, examples: &[Example]) -> Result<()> {
        let active = || examples.iter().filter(|example| example.retired_at.is_none());
        let entries: Vec<_> = active().map(Indexed::from).collect();
        let tags: Vec<_> =
            active().flat_map(|example| example.tags.iter().map(|tag| (plain_tag(tag), example.id))).collect();
        let sql = "INSERT INTO taste_index (rowid, terms, tag_terms, verdict)
            SELECT value ->> 'id', value ->> 'terms', value ->> 'tag_terms', value ->> 'verdict' FROM json_each(?1)";
        self.run(sql, values![entries])?;
        self.run("INSERT OR IGNORE INTO taste_tags SELECT value ->> 0, value ->> 1 FROM json_each(?1)", values![tags])?;
        self.add_counts(&entries, 1)
    }

    pub fn unindex(&self, id: i64) -> Result<()> {
        self.add_counts(&self.rows("SELECT rowid AS id, * FROM taste_index WHERE rowid = ?1", values![id])?, -1)?;
        self.run("DELETE FROM taste_index WHERE rowid = ?1", values![id])?;
        self.run("DELETE FROM taste_tags WHERE example_id = ?1", values![id])
    }

    /// How many examples hold each term. Names that start with `#` are totals, which spare a scan of the table.
    fn add_counts(&self, entries: &[Indexed], sign: i64) -> Result<()> {
        let mut counts = BTreeMap::<String, i64>::new();
        for entry in entries {
            let terms = entry.terms.split_whitespace();
            *counts.entry("#length".into()).or_default() += sign * terms.clone().count() as i64;
            let names = terms.collect::<BTreeSet<_>>().into_iter().map(str::to_owned);
            names
                .chain(["#examples".into(), format!("#{}", entry.verdict)])
                .for_each(|name| *counts.entry(name).or_default() += sign);
        }
        let sql = "INSERT INTO taste_counts SELECT key, value FROM json_each(?1) WHERE true ON CONFLICT DO UPDATE SET count = count + excluded.count";
        self.run(sql, values![counts])?;
        self.outdate(&["taste.md"])
    }
}

static EDITION: std::sync::LazyLock<i64> = std::sync::LazyLock::new(terms::edition);

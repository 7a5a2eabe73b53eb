//! Chooses the examples and the principles that bear on a subject, by BM25.

use crate::{
    builtin,
    corpus::{Example, Principle},
    index::Indexed,
    store::{IN_SCOPE, Store, values},
    terms::{self, Term},
};
use ports::Result;
use serde::Deserialize;
use std::collections::{HashMap, HashSet};

const SATURATION: f64 = 1.2;
const LENGTH_EFFECT: f64 = 0.75;
const MAX_QUERY_TERMS: usize = 200;
/// SQLite is given the rarest terms, up to this many matches in all. Its best are then scored on every term.
const MATCH_BUDGET: i64 = 6000;
const RESCORED: usize = 300;
/// Below this share of the best score, a match is padding.
const RELATIVE_FLOOR: f64 = 0.3;

pub(crate) struct Query {
    terms: Vec<Term>,
    positions: HashMap<String, usize>,
}

pub(crate) struct Match {
    pub score: f64,
    /// As the query spells them.
    pub words: Vec<String>,
    is_relevant: bool,
}

/// What BM25 needs to know of a whole collection.
struct Collection {
    size: f64,
    mean_length: f64,
    /// For each of the query's terms, how many texts hold it.
    holders: Vec<i64>,
}

impl Query {
    pub fn new(text: &str) -> Self {
        let mut seen = HashSet::new();
        let terms: Vec<_> =
            terms::terms(text).into_iter().filter(|term| seen.insert(term.key.clone())).take(MAX_QUERY_TERMS).collect();
        Self {
            positions: terms.iter().enumerate().map(|(position, term)| (term.key.clone(), position)).collect(),
            terms,
        }
    }

    fn counts_in(&self, keys: &str) -> Vec<f64> {
        let mut counts = vec![0.0; self.terms.len()];
        keys.split(' ').filter_map(|key| self.positions.get(key)).for_each(|position| counts[*position] += 1.0);
        counts
    }

    fn score(&self, keys: &str, tag_keys: &str, collection: &Collection) -> Match {
        let share = |term: &Term| if term.is_fragment { 0.5 } else { 1.0 };
        let length =
            1.0 - LENGTH_EFFECT + LENGTH_EFFECT * keys.split(' ').count() as f64 / collection.mean_length.max(1.0);
        let (mut score, mut matched, mut words) = (0.0, 0.0, Vec::new());
        for (((term, count), in_tags), holders) in
            self.terms.iter().zip(self.counts_in(keys)).zip(self.counts_in(tag_keys)).zip(&collection.holders)
        {
            if count > 0.0 {
                let rarity = (1.0 + (collection.size - *holders as f64 + 0.5) / (*holders as f64 + 0.5)).ln();
                let count = count + in_tags;
                score += share(term) * rarity * count * (SATURATION + 1.0) / (count + SATURATION * length);
                matched += share(term) * if in_tags > 0.0 { 1.5 } else { 1.0 };
                words.push(term.word.clone());
            }
        }
        // One shared word is chance, unless the subject is little more than that word.
        let is_relevant = matched > 0.0 && (matched >= 2.0 || matched * 3.0 >= self.terms.iter().map(share).sum());
        Match { score, words, is_relevant }
    }

    fn mentions(&self, tag: &str) -> bool {
        let keys = terms::keys(tag);
        !keys.is_empty() && keys.split(' ').all(|key| self.positions.contains_key(key))
    }
}

#[derive(Deserialize)]
struct Count {
    term: String,
    count: i64,
}

impl Store {
    /// Best first. Empty when nothing is relevant.
    pub fn relevant_examples(
        &self,
        query: &Query,
        tag: Option<&str>,
        scope: Option<&str>,
        limit: usize,
    ) -> Result<Vec<(Example, Match)>> {
        let names: Vec<_> = query.terms.iter().map(|term| term.key.as_str()).chain(["#examples", "#length"]).collect();
        let counts = self.rows::<Count>(
            "SELECT * FROM taste_counts WHERE term IN (SELECT value FROM json_each(?1))",
            values![names],
        )?;
        let counts: HashMap<_, _> = counts.into_iter().map(|Count { term, count }| (term, count)).collect();
        let count = |name: &str| counts.get(name).copied().unwrap_or(0);
        let size = count("#examples") as f64;
        let collection = Collection {
            size,
            mean_length: count("#length") as f64 / size,
            holders: query.terms.iter().map(|term| count(&term.key)).collect(),
        };

        let mut known: Vec<_> =
            query.terms.iter().map(|term| (count(&term.key), &term.key)).filter(|(count, _)| *count > 0).collect();
        known.sort();
        let mut spent = 0;
        let rarest = known.iter().enumerate().take_while(|(position, (count, _))| {
            spent += count;
            *position == 0 || spent <= MATCH_BUDGET
        });
        // A key is only letters and digits, so in quotes it is one word to FTS5.
        let expression = rarest.map(|(_, (_, key))| format!("\"{key}\"")).collect::<Vec<_>>().join(" OR ");
        if expression.is_empty() {
            return Ok(vec![]);
        }
        let entries = self.shortlist(&expression, tag, scope)?;
        let mut matches: Vec<_> =
            entries.iter().map(|entry| (entry.id, query.score(&entry.terms, &entry.tag_terms, &collection))).collect();
        matches.retain(|(_, found)| found.is_relevant);
        matches.sort_by(|(a_id, a), (b_id, b)| b.score.total_cmp(&a.score).then(b_id.cmp(a_id)));
        let floor = matches.first().map_or(0.0, |(_, best)| best.score * RELATIVE_FLOOR);
        matches
            .into_iter()
            .take(limit)
            .filter(|(_, found)| found.score >= floor)
            .map(|(id, found)| Ok((self.example(id)?, found)))
            .collect()
    }

    fn shortlist(&self, expression: &str, tag: Option<&str>, scope: Option<&str>) -> Result<Vec<Indexed>> {
        let tagged = self.number(
            "SELECT count(*) FROM (SELECT 1 FROM taste_tags WHERE tag = ?1 LIMIT ?2)",
            values![tag, RESCORED + 1],
        )?;
        let in_scope = format!("EXISTS (SELECT 1 FROM taste WHERE id = taste_index.rowid AND {IN_SCOPE})");
        if tag.is_some() && tagged <= RESCORED as i64 {
            let sql = format!(
                "SELECT rowid AS id, * FROM taste_index WHERE rowid IN (SELECT example_id FROM taste_tags WHERE tag = ?2) AND {in_scope}"
            );
            return self.rows(&sql, values![scope, tag]);
        }
        let sql = format!(
            "SELECT rowid AS id, * FROM taste_index WHERE rowid IN (
                SELECT rowid FROM taste_index WHERE taste_index MATCH ?3 AND {in_scope}
                AND (?2 IS NULL OR EXISTS (SELECT 1 FROM taste_tags WHERE tag = ?2 AND example_id = taste_index.rowid))
                ORDER BY bm25(taste_index) LIMIT ?4)"
        );
        self.rows(&sql, values![scope, tag, expression, RESCORED])
    }
}

/// Best first. One with tags applies only when one of them is asked for or, with no tag asked for, is in the subject.
pub(crate) fn rank_principles(principles: Vec<Principle>, query: &Query, tag: Option<&str>) -> Vec<Principle> {
    let applies = |principle: &Principle| {
        principle.tags.is_empty()
            || tag.map_or_else(|| principle.tags.iter().any(|own| query.mentions(own)), |tag| principle.has_tag(tag))
    };
    let principles: Vec<_> =
        principles.into_iter().filter(|principle| applies(principle) && !principle.is_rated_down()).collect();
    let keys = |principle: &Principle| {
        terms::keys(&format!(
            "{}\n{}\n{}",
            principle.category,
            principle.principle,
            builtin::in_chinese(&principle.principle)
        ))
    };
    let texts: Vec<_> = principles.iter().map(keys).collect();
    let mut holders = vec![0; query.terms.len()];
    for text in &texts {
        holders.iter_mut().zip(query.counts_in(text)).for_each(|(holders, count)| *holders += i64::from(count > 0.0));
    }
    let size = texts.len() as f64;
    let collection = Collection {
        size,
        mean_length: texts.iter().map(|text| text.split(' ').count()).sum::<usize>() as f64 / size,
        holders,
    };
    let scores: Vec<_> = texts.iter().map(|text| query.score(text, "", &collection).score).collect();
    let best = scores.iter().copied().fold(f64::EPSILON, f64::max);
    let weigh = |(principle, score): (Principle, f64)| {
        let claim = 0.4
            + score / best
            + if principle.tags.is_empty() { 0.0 } else { 0.3 }
            + if principle.is_users_own() { 0.1 } else { 0.0 };
        (claim * principle.standing().powi(2) * (1.0 + 0.1 * (principle.evidence.max(0) as f64).ln_1p()), principle)
    };
    let mut ranked: Vec<_> = principles.into_iter().zip(scores).map(weigh).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().map(|(_, principle)| principle).collect()
}

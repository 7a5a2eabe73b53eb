//! The starter palate and the reference packs.

use crate::{
    corpus::{Example, Principle},
    store::{Store, values},
};
use ports::{Result, error, quote};
use protocol::{Check, Metric};
use serde::Deserialize;
use std::{collections::HashMap, sync::LazyLock};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Set {
    pub id: String,
    pub name: String,
    pub description: String,
    pub source: String,
    pub tags: Vec<String>,
    /// Category, text, and the text in Chinese.
    pub principles: Vec<[String; 3]>,
    /// By category, for the principles that can honestly be measured.
    pub checks: HashMap<String, Check>,
    /// Verdict, ref, reason, tags, and the ref and reason in Chinese.
    pub examples: Vec<(String, String, String, Vec<String>, String, String)>,
}

static SETS: LazyLock<[Set; 3]> = LazyLock::new(|| {
    let files = [
        include_str!("content/starter.json"),
        include_str!("content/apple-product-storytelling.json"),
        include_str!("content/x-direct-utility.json"),
    ];
    files.map(|json| serde_json::from_str(json).expect("the built-in content parses"))
});

pub(crate) fn packs() -> &'static [Set] {
    &SETS[1..]
}

pub(crate) fn pack(id: &str) -> Result<&'static Set> {
    packs().iter().find(|pack| pack.id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        let known = packs().iter().map(|pack| pack.id.as_str()).collect::<Vec<_>>().join(", ");
        error!(NotFound, "builtin-no-pack", id = quote(id, 100), known)
    })
}

/// Each built-in text, with its Chinese.
pub(crate) fn translations() -> impl Iterator<Item = (&'static str, &'static str)> {
    let principles = SETS.iter().flat_map(|set| &set.principles).map(|[_, text, chinese]| (text, chinese));
    let examples = SETS
        .iter()
        .flat_map(|set| &set.examples)
        .flat_map(|(_, reference, reason, _, first, second)| [(reference, first), (reason, second)]);
    principles.chain(examples).map(|(text, chinese)| (text.as_str(), chinese.as_str()))
}

/// Empty unless the text is a built-in one.
pub(crate) fn in_chinese(text: &str) -> &'static str {
    translations().find(|(english, _)| *english == text).map_or("", |(_, chinese)| chinese)
}

impl Set {
    /// Returns how many were new.
    pub fn add_principles(&self, store: &Store) -> Result<usize> {
        let add = |[category, text, _]: &[String; 3]| {
            let new = Principle {
                principle: text.clone(),
                category: category.clone(),
                tags: self.tags.clone(),
                check: self.checks.get(category).copied(),
                source: self.source.clone(),
                ..Principle::default()
            };
            // One that the user has reworded or retired stays as they left it.
            Ok(usize::from(store.principle_once_worded(text)?.is_none() && store.add_principle(&new)?.1))
        };
        self.principles.iter().map(add).sum()
    }

    pub fn add_examples(&self, store: &Store) -> Result<usize> {
        let mut added = 0;
        for (verdict, reference, reason, tags, ..) in self.examples.iter().cloned() {
            if store.number("SELECT count(*) FROM taste WHERE ref = ?1", values![reference])? > 0 {
                continue;
            }
            added += 1;
            let tags = [self.tags.clone(), tags].concat();
            store.add_example(&Example {
                reference,
                verdict,
                reason,
                tags,
                source: self.source.clone(),
                ..Example::default()
            })?;
        }
        Ok(added)
    }
}

pub(crate) fn seed_if_empty(store: &Store) -> Result<()> {
    if store.number("SELECT count(*) FROM principles", &[])? == 0 {
        SETS[0].add_principles(store)?;
    }
    if store.number("SELECT count(*) FROM taste", &[])? == 0 {
        SETS[0].add_examples(store)?;
    }
    Ok(())
}

/// Version 1 of the store had checks for contrast and typefaces only. If one of those is gone, the user removed it.
pub(crate) fn add_later_checks(store: &Store) -> Result<()> {
    for (set, [category, text, _]) in SETS.iter().flat_map(|set| set.principles.iter().map(move |own| (set, own))) {
        let check = set
            .checks
            .get(category)
            .filter(|check| !matches!(check.metric, Metric::MinContrast | Metric::FontFamilies));
        store.run(
            "UPDATE principles SET page_check = ifnull(page_check, ?2) WHERE principle = ?1",
            values![text, check],
        )?;
    }
    Ok(())
}

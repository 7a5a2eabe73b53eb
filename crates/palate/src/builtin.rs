//! The starter palate and the reference packs.

use crate::{
    corpus::{Example, Principle},
    items::{Content, Kind},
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

pub(crate) fn sets() -> &'static [Set] {
    &*SETS
}

/// Every built-in item. Its id comes from its English words, so those must not change.
pub(crate) fn contents() -> &'static [Content] {
    static CONTENTS: LazyLock<Vec<Content>> = LazyLock::new(|| SETS.iter().flat_map(Set::contents).collect());
    &CONTENTS
}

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
    pub fn contents(&self) -> impl Iterator<Item = Content> {
        let principles = self.principles.iter().map(|[category, text, _]| Content {
            kind: Kind::Principle,
            label: text.clone(),
            category: category.clone(),
            tags: self.tags.clone(),
            check: self.checks.get(category).copied(),
            ..Content::default()
        });
        let examples = self.examples.iter().cloned().map(|(verdict, label, reason, tags, ..)| Content {
            kind: Kind::Example,
            label,
            verdict,
            reason,
            tags: [self.tags.clone(), tags].concat(),
            ..Content::default()
        });
        principles.chain(examples)
    }

    /// One that the palate has stays as it is, however it came, and even if it was reworded or retired.
    fn lacking(&self, store: &Store, kind: Kind) -> Result<Vec<Content>> {
        store.identify_new()?;
        let mut lacking = Vec::new();
        for content in self.contents().filter(|content| content.kind == kind) {
            let has_words = match kind {
                Kind::Principle => store.principle_once_worded(&content.label)?.is_some(),
                Kind::Example => store.number("SELECT count(*) FROM taste WHERE ref = ?1", values![content.label])? > 0,
            };
            if !has_words && !store.has_item(&content.first_id())? {
                lacking.push(content);
            }
        }
        Ok(lacking)
    }

    /// Returns how many were new.
    pub fn add_principles(&self, store: &Store) -> Result<usize> {
        let lacking = self.lacking(store, Kind::Principle)?;
        for Content { label: principle, category, tags, check, .. } in lacking.iter().cloned() {
            let source = self.source.clone();
            store.add_principle(&Principle { principle, category, tags, check, source, ..Principle::default() })?;
        }
        Ok(lacking.len())
    }

    pub fn add_examples(&self, store: &Store) -> Result<usize> {
        let lacking = self.lacking(store, Kind::Example)?;
        for Content { label: reference, verdict, reason, tags, .. } in lacking.iter().cloned() {
            let source = self.source.clone();
            store.add_example(&Example { reference, verdict, reason, tags, source, ..Example::default() })?;
        }
        Ok(lacking.len())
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

//! Follows a page from the version that a client saw to today's files, also when its file is renamed.

use history::{Digest, Tree, TreeEntry, VersionId};
use page::Decoded;
use ports::{DesignPath, Result};
use protocol::Role;
use std::collections::HashSet;
use workspace::{Contents, Design};

/// Of the versions since, the latest ones. The first step covers those before them.
const MAX_STEPS: usize = 60;
/// A new file stands for a page that is gone if they have this share of their own words in common.
const MIN_PERCENT_IN_COMMON: usize = 50;

pub(super) struct PageHistory {
    /// The last that it had. Today's files may lack it.
    pub path: DesignPath,
    /// In the version that was seen, and at each change since.
    pub texts: Vec<String>,
}

pub(super) fn texts(markup: &str) -> HashSet<&str> {
    markup.split('<').filter_map(|piece| Some(piece.split_once('>')?.1.trim())).collect()
}

fn pages_in(tree: &Tree) -> impl Iterator<Item = &TreeEntry> {
    tree.entries().iter().filter(|entry| entry.path.is_html())
}

/// What tells a page from the others of its design.
struct Traits {
    /// Without those of the texts that other pages have too, such as a menu.
    words: HashSet<String>,
    /// The names of their files. Two pages that are empty shells differ only in these.
    scripts: HashSet<String>,
    hash: Digest,
}

impl Traits {
    fn of(entry: &TreeEntry, markup: &str, shared: &HashSet<&str>) -> Self {
        let own = &texts(markup) - shared;
        let words = own.iter().flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric()));
        let scripts = page::references(&entry.path, markup).into_iter().filter(|script| script.role == Role::Script);
        Self {
            words: words.filter(|word| !word.is_empty()).map(str::to_owned).collect(),
            scripts: scripts.filter_map(|script| script.url.rsplit('/').next().map(str::to_owned)).collect(),
            hash: entry.hash,
        }
    }

    fn percent_in_common(&self, other: &Self) -> usize {
        if self.hash == other.hash {
            return 100;
        }
        if self.scripts != other.scripts {
            return 0;
        }
        100 * self.words.intersection(&other.words).count() / self.words.union(&other.words).count().max(1)
    }
}

/// The page of `now` that is new since `seen` and is most like the one that is `gone`, unless that is in doubt.
/// `gone` had the path `first_path` in `seen`.
fn successor<'t>(
    (gone, first_path): (&TreeEntry, &DesignPath),
    [seen, now]: [&'t Tree; 2],
    read: &impl Fn(&TreeEntry) -> Option<String>,
) -> Option<&'t TreeEntry> {
    let (old, new): (Vec<_>, Vec<_>) = pages_in(now).partition(|entry| seen.get(&entry.path).is_some());
    if new.is_empty() {
        return None;
    }
    let others = String::from_iter(old.into_iter().filter_map(read));
    let shared = texts(&others);
    let traits = |entry| Some(Traits::of(entry, &read(entry)?, &shared));
    let own = traits(gone)?;
    let mut ranked: Vec<_> = new.into_iter().filter_map(|entry| Some((traits(entry)?, entry))).collect();
    ranked.sort_by_cached_key(|(theirs, _)| own.percent_in_common(theirs));
    let (best, entry) = ranked.pop()?;
    let likeness = own.percent_in_common(&best);
    let also_gone = pages_in(seen).filter(|other| other.path != *first_path && now.get(&other.path).is_none());
    let has_rival = ranked.last().is_some_and(|(second, _)| own.percent_in_common(second) == likeness)
        || also_gone.filter_map(traits).any(|other| other.percent_in_common(&best) >= likeness);
    (likeness >= MIN_PERCENT_IN_COMMON && !has_rival).then_some(entry)
}

impl PageHistory {
    /// Nothing if the history has lost that version.
    pub fn since(design: &Design, seen: &VersionId, page: &DesignPath, today: &Contents) -> Result<Option<Self>> {
        let index = design.index()?;
        let Ok(first) = index.tree_of(seen).and_then(|tree| design.tree(tree)) else { return Ok(None) };
        let Some(mut last) = first.get(page).cloned() else { return Ok(None) };
        let line = index.lineage(index.head.as_ref());
        let since = line.iter().position(|version| version.id == *seen).map_or(&[][..], |at| &line[at + 1..]);
        let steps = since[since.len().saturating_sub(MAX_STEPS)..].iter();
        let trees: Vec<_> = steps.filter_map(|version| design.tree(version.tree).ok()).collect();
        // Today's files may be in no version yet.
        let read = |entry: &TreeEntry| {
            let is_of_today = today.tree.get(&entry.path).is_some_and(|now| now.hash == entry.hash);
            let bytes = if is_of_today { today.bytes(entry) } else { design.stored_bytes(entry) };
            Some(Decoded::page(&bytes.ok()?).text)
        };

        let mut entries = vec![last.clone()];
        for tree in trees.iter().chain([&today.tree]) {
            let under_a_known_name = tree.get(&last.path).or(tree.get(page));
            if let Some(next) = under_a_known_name.or_else(|| successor((&last, page), [&first, tree], &read)) {
                last = next.clone();
                entries.push(next.clone());
            }
        }
        entries.dedup_by_key(|entry| entry.hash);
        Ok(entries.iter().map(read).collect::<Option<_>>().map(|texts| Self { path: last.path, texts }))
    }
}

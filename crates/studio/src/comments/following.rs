//! Follows a page from the version that a client saw to today's files, also when its file is renamed.

use history::{Tree, TreeEntry, VersionId};
use page::Decoded;
use ports::{DesignPath, Result};
use std::collections::HashSet;
use workspace::{Contents, Design};

/// Of the versions since, the latest ones. The first step covers those before them.
const MAX_STEPS: usize = 60;
/// A new file stands for a page that is gone if they have this share of their own texts in common.
const MIN_PERCENT_IN_COMMON: usize = 70;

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

/// The one page of `now` that is new since `seen`, and is like the page that is `gone`. A menu that other pages have
/// too says nothing about that.
fn successor<'t>(
    gone: &TreeEntry,
    [seen, now]: [&'t Tree; 2],
    read: &impl Fn(&TreeEntry) -> Option<String>,
) -> Option<&'t TreeEntry> {
    let (old, new): (Vec<_>, Vec<_>) = pages_in(now).partition(|entry| seen.get(&entry.path).is_some());
    if new.is_empty() {
        return None;
    }
    let (last, others) = (read(gone)?, String::from_iter(old.into_iter().filter_map(read)));
    let shared = texts(&others);
    let own = &texts(&last) - &shared;
    let is_alike = |text: String| {
        let theirs = &texts(&text) - &shared;
        let in_common = own.intersection(&theirs).count();
        text == last || (in_common > 0 && 100 * in_common >= MIN_PERCENT_IN_COMMON * own.union(&theirs).count())
    };
    let mut alike = new.into_iter().filter(|entry| read(entry).is_some_and(is_alike));
    alike.next().filter(|_| alike.next().is_none())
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
            if let Some(next) = under_a_known_name.or_else(|| successor(&last, [&first, tree], &read)) {
                last = next.clone();
                entries.push(next.clone());
            }
        }
        entries.dedup_by_key(|entry| entry.hash);
        Ok(entries.iter().map(read).collect::<Option<_>>().map(|texts| Self { path: last.path, texts }))
    }
}

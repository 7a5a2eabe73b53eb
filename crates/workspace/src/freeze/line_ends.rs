//! git changes the line ends of text when `core.autocrlf` or `.gitattributes` asks it to. That is no change to a design.

use crate::{Design, FreezeRecord};
use history::{Digest, Tree, TreeEntry, TreeId, Version};
use ports::{Code, Result};
use std::{
    cell::RefCell,
    collections::{HashMap, VecDeque},
};

/// A larger file is compared as it is.
const MAX_TEXT_BYTES: u64 = 32 << 20;
/// How many of a clone's latest versions are read in search of the frozen files.
const VERSIONS_COMPARED: usize = 100;
/// Mixes of line ends are tried on this many versions on either side of the time of the freeze.
const VERSIONS_AROUND_FREEZE: usize = 2;
/// Bounds the mixes that are tried on one version. It allows every mix of 12 text files among 40 files.
const MAX_ENTRIES_HASHED: usize = 250_000;

/// The hash and size that a file has with each kind of line end.
#[derive(Clone, Copy)]
struct Forms {
    lf: (Digest, u64),
    crlf: (Digest, u64),
}

impl Forms {
    fn unchanged(hash: Digest, size: u64) -> Self {
        Self { lf: (hash, size), crlf: (hash, size) }
    }

    fn of_text(bytes: &[u8]) -> Self {
        let with = |end: &[u8]| {
            let mut text = Vec::with_capacity(bytes.len());
            for line in bytes.split_inclusive(|byte| *byte == b'\n') {
                match line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")) {
                    Some(line) => text.extend(line.iter().chain(end)),
                    None => text.extend(line),
                }
            }
            (Digest::of(&text), text.len() as u64)
        };
        Self { lf: with(b"\n"), crlf: with(b"\r\n") }
    }
}

// These follow from the hashes that are their keys, so they never go stale.
thread_local! {
    static FORMS: RefCell<HashMap<Digest, Forms>> = RefCell::default();
    /// For a tree, a wanted id and whether mixes were tried: whether other line ends give the tree that id.
    static MATCHES: RefCell<HashMap<(TreeId, TreeId, bool), bool>> = RefCell::default();
}

/// The id that `tree` has with CRLF in the files at the positions that `has_crlf` picks, and with LF in the others.
fn id_with(tree: &Tree, forms: &[Forms], has_crlf: impl Fn(usize) -> bool) -> TreeId {
    let entries = tree.entries().iter().zip(forms).enumerate().map(|(position, (entry, forms))| {
        let (hash, size) = if has_crlf(position) { forms.crlf } else { forms.lf };
        TreeEntry { path: entry.path.clone(), hash, size }
    });
    Tree::new(entries.collect()).id()
}

/// A round hashes the tree twice.
fn rounds_of_mixes(forms: &[Forms]) -> usize {
    MAX_ENTRIES_HASHED / (2 * forms.len().max(1))
}

/// Tries all LF and all CRLF, then each with one file as an exception, then with two, and so on.
fn some_mix_gives(wanted: TreeId, tree: &Tree, forms: &[Forms], max_rounds: usize) -> bool {
    let texts: Vec<usize> = (0..forms.len()).filter(|position| forms[*position].lf != forms[*position].crlf).collect();
    let mut waiting: VecDeque<Vec<usize>> = VecDeque::from([vec![]]);
    for _ in 0..max_rounds {
        let Some(exceptions) = waiting.pop_front() else { break };
        for mostly_crlf in [false, true] {
            if id_with(tree, forms, |position| exceptions.contains(&position) != mostly_crlf) == wanted {
                return true;
            }
        }
        if exceptions.len() < texts.len() / 2 && waiting.len() < max_rounds {
            let later = texts.iter().filter(|position| Some(*position) > exceptions.last());
            waiting.extend(later.map(|position| [&exceptions[..], &[*position]].concat()));
        }
    }
    false
}

impl Design<'_> {
    fn forms_of(&self, entry: &TreeEntry, read: impl FnOnce() -> Result<Vec<u8>>) -> Result<Forms> {
        if entry.size > MAX_TEXT_BYTES {
            return Ok(Forms::unchanged(entry.hash, entry.size));
        }
        if let Some(forms) = FORMS.with_borrow(|known| known.get(&entry.hash).copied()) {
            return Ok(forms);
        }
        let bytes = read()?;
        // A file in the folder may have been saved again since it was listed.
        let hash = Digest::of(&bytes);
        // As for git, a file that holds a NUL is not text.
        let forms =
            if bytes.contains(&0) { Forms::unchanged(hash, bytes.len() as u64) } else { Forms::of_text(&bytes) };
        FORMS.with_borrow_mut(|known| known.insert(hash, forms));
        Ok(forms)
    }

    fn recorded_forms(&self, tree: &Tree) -> Result<Vec<Forms>> {
        tree.entries().iter().map(|entry| self.forms_of(entry, || self.stored_bytes(entry))).collect()
    }

    /// The id that a recorded tree has in every clone, whatever its line ends are there.
    pub fn id_with_lf(&self, tree: &Tree) -> Result<TreeId> {
        Ok(id_with(tree, &self.recorded_forms(tree)?, |_| false))
    }

    /// Whether a file in the design's folder differs from a recorded one in its line ends at most.
    pub(crate) fn is_same_text(&self, recorded: &TreeEntry, present: &TreeEntry) -> Result<bool> {
        let present = match self.forms_of(present, || self.files().read(&self.folder.join(&present.path))) {
            Err(error) if error.code == Code::NotFound => return Ok(false),
            present => present?,
        };
        Ok(self.forms_of(recorded, || self.stored_bytes(recorded))?.lf == present.lf)
    }

    fn other_line_ends_give(&self, wanted: TreeId, id: TreeId, tries_mixes: bool) -> Result<bool> {
        let question = (id, wanted, tries_mixes);
        if let Some(is_match) = MATCHES.with_borrow(|known| known.get(&question).copied()) {
            return Ok(is_match);
        }
        let tree = self.tree(id)?;
        let forms = self.recorded_forms(&tree)?;
        let more_rounds = if tries_mixes { rounds_of_mixes(&forms) } else { 0 };
        let is_match = some_mix_gives(wanted, &tree, &forms, 1 + more_rounds);
        MATCHES.with_borrow_mut(|known| known.insert(question, is_match));
        Ok(is_match)
    }

    /// Whether the files in the design's folder are the frozen ones, but for their line ends.
    pub(crate) fn has_frozen_text(&self, record: &FreezeRecord, present: &Tree) -> Result<bool> {
        let Some(wanted) = record.tree_with_lf().or(record.tree()) else { return Ok(false) };
        let forms_of = |entry: &TreeEntry| self.forms_of(entry, || self.files().read(&self.folder.join(&entry.path)));
        let forms = present.entries().iter().map(forms_of).collect::<Result<Vec<_>>>()?;
        Ok(record.tree() == Some(present.id()) || some_mix_gives(wanted, present, &forms, 1 + rounds_of_mixes(&forms)))
    }

    /// The latest of a clone's versions that has the frozen files, but for their line ends.
    ///
    /// A record from release 0.2.0 or earlier has one hash for all the files as they were, and some may have had CRLF
    /// and others LF. Trying such mixes is slow, so it is kept for the versions that most likely came with the record.
    pub(crate) fn version_with_frozen_text<'v>(
        &self,
        record: &FreezeRecord,
        versions: &'v [Version],
    ) -> Option<&'v Version> {
        let wanted = record.tree_with_lf().or(record.tree())?;
        // A version that cannot be read is not the one.
        let is_match = |version: &Version, tries_mixes| {
            self.other_line_ends_give(wanted, version.tree, tries_mixes).unwrap_or(false)
        };
        let found = versions.iter().rev().take(VERSIONS_COMPARED).find(|version| is_match(version, false));
        if found.is_some() || record.tree_with_lf().is_some() {
            return found;
        }
        let earlier = versions.iter().take_while(|version| Some(version.at.as_str()) < record.freeze.at.as_deref());
        let around = versions.iter().skip(earlier.count().saturating_sub(VERSIONS_AROUND_FREEZE));
        around.take(2 * VERSIONS_AROUND_FREEZE).rfind(|version| is_match(version, true))
    }
}

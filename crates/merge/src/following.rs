//! Follows one thing of a page's source through edits, with the matching that a merge uses.

use crate::{
    matching::Matching,
    trees::{Kind, NodeId, Tree},
};
use std::collections::{HashMap, HashSet};

/// From here on come the scripts of China, Japan and Korea, in which each letter counts as a word.
const FIRST_WIDE_LETTER: char = '\u{2e80}';

/// Where the run of text that starts at `offset` in one page starts in a later state of that page. Nothing if it is
/// gone, or cannot be told from its twins.
pub fn follow_text(old: &str, new: &str, offset: usize) -> Option<usize> {
    let (old, new) = (Tree::of_html(old)?, Tree::of_html(new)?);
    let run = old.ids().find(|id| old[*id].kind == Kind::Text && offset < old[*id].start + old[*id].head.len())?;
    let followed = &new[Matching::of(&old, &new).in_side(run)?];
    Some(match offset.checked_sub(old[run].start) {
        None | Some(0) => followed.start - followed.lead.len(),
        Some(within) => followed.start + within,
    })
}

fn elements(tree: &Tree) -> Vec<NodeId> {
    tree.ids().filter(|id| tree[*id].kind == Kind::Element).collect()
}

fn words(tree: &Tree, id: NodeId) -> HashSet<String> {
    let mut words = HashSet::new();
    for text in tree.subtree(id).filter(|inner| tree[*inner].kind == Kind::Text) {
        for run in tree[text].head.to_lowercase().split(|letter: char| !letter.is_alphanumeric()) {
            words.extend(run.chars().filter(|letter| *letter >= FIRST_WIDE_LETTER).map(String::from));
            words.extend(run.split(|letter| letter >= FIRST_WIDE_LETTER).map(String::from));
        }
    }
    words.remove("");
    words
}

/// Each child with this label, and the words that none of the others has.
fn own_words(tree: &Tree, parent: NodeId, label: &str) -> Vec<(NodeId, HashSet<String>)> {
    let peers = tree[parent].children.iter().filter(|child| tree[**child].label == label);
    let mut all: Vec<_> = peers.map(|child| (*child, words(tree, *child))).collect();
    let mut counts = HashMap::<String, usize>::new();
    for word in all.iter().flat_map(|(_, words)| words) {
        *counts.entry(word.clone()).or_default() += 1;
    }
    for (_, words) in &mut all {
        words.retain(|word| counts[word] == 1);
    }
    all
}

/// One edit of a page. A merge leaves out each pair that it doubts, and this finds those that a reader would not doubt.
struct Edit<'t> {
    old: &'t Tree<'t>,
    new: &'t Tree<'t>,
    matching: Matching,
}

/// The one node among `new` with the key of `node`, if no other among `old` has that key.
fn sole_partner<Key: PartialEq>(
    (old, node): (&[NodeId], NodeId),
    new: &[NodeId],
    [old_key, new_key]: [&dyn Fn(NodeId) -> Key; 2],
) -> Option<NodeId> {
    let wanted = old_key(node);
    let partners: Vec<_> = new.iter().copied().filter(|id| new_key(*id) == wanted).collect();
    let is_sole = partners.len() == 1 && old.iter().filter(|id| old_key(**id) == wanted).count() == 1;
    if is_sole { Some(partners[0]) } else { None }
}

fn first_text(tree: &Tree, id: NodeId) -> Option<u64> {
    tree.subtree(id).find(|inner| tree[*inner].kind == Kind::Text).map(|text| tree[text].own)
}

impl Edit<'_> {
    fn follow(&self, node: NodeId) -> Option<NodeId> {
        if let Some(partner) = self.matching.in_side(node) {
            return Some(partner);
        }
        let (old, new) = (self.old, self.new);
        let parents = (old[node].parent?, self.follow(old[node].parent?)?);
        let children = |tree: &Tree, parent: NodeId| -> Vec<_> {
            tree[parent].children.iter().copied().filter(|child| tree[*child].kind == Kind::Element).collect()
        };
        let (before, after) = (children(old, parents.0), children(new, parents.1));
        let name = first_text(old, node);
        // A card that has moved still starts with its name, and a button that became a link still has its words.
        let by_name = || {
            name?;
            let partner =
                sole_partner((&before, node), &after, [&|id| first_text(old, id), &|id| first_text(new, id)])?;
            let is_alike = old[node].label == new[partner].label || words(old, node) == words(new, partner);
            if is_alike { Some(partner) } else { None }
        };
        // The one price of a card that is known by its name, whatever that price is now.
        let by_role = || {
            let parent_name = first_text(old, parents.0);
            if parent_name == name || parent_name != first_text(new, parents.1) {
                return None;
            }
            sole_partner((&before, node), &after, [&|id| old[id].own, &|id| new[id].own])
        };
        let is_free = |partner: &NodeId| self.matching.in_base(*partner).is_none();
        by_name().filter(is_free).or_else(|| by_role().filter(is_free)).or_else(|| self.by_words(node, parents))
    }

    /// A reworded row of a list that has also lost one is known by the words that it kept.
    fn by_words(&self, node: NodeId, parents: (NodeId, NodeId)) -> Option<NodeId> {
        let label = &self.old[node].label;
        let (mut before, mut after) = (own_words(self.old, parents.0, label), own_words(self.new, parents.1, label));
        before.retain(|(id, _)| self.matching.in_side(*id).is_none());
        after.retain(|(id, _)| self.matching.in_base(*id).is_none());
        let mut pairs = Vec::new();
        for (old_id, old_words) in &before {
            for (new_id, new_words) in &after {
                if 2 * old_words.intersection(new_words).count() > old_words.len().min(new_words.len()) {
                    pairs.push((*old_id, *new_id));
                }
            }
        }
        let partner = pairs.iter().find(|pair| pair.0 == node)?.1;
        let has_rivals = pairs.iter().any(|pair| (pair.0 == node) != (pair.1 == partner));
        if has_rivals { None } else { Some(partner) }
    }
}

/// Without the states between two that are equal, since those edits were taken back.
fn without_detours(states: &[impl AsRef<str>]) -> Vec<&str> {
    let mut kept = Vec::new();
    for state in states.iter().map(AsRef::as_ref) {
        kept.truncate(kept.iter().position(|earlier| *earlier == state).unwrap_or(kept.len()));
        kept.push(state);
    }
    kept
}

/// `positions` are among the start tags of a page's first state. It gives each one's position in the last state, or
/// none for an element that is gone or cannot be told from its twins. Nothing if a state is past the limits of a tree.
pub fn follow_elements(states: &[impl AsRef<str>], positions: &[usize]) -> Option<Vec<Option<usize>>> {
    let trees: Vec<_> = without_detours(states).into_iter().map(Tree::of_html).collect::<Option<_>>()?;
    let last = trees.len().checked_sub(1)?;
    let mut edits = HashMap::new();
    let mut step = |from: usize, to: usize, node: NodeId| {
        let (old, new) = (&trees[from], &trees[to]);
        edits.entry((from, to)).or_insert_with(|| Edit { old, new, matching: Matching::of(old, new) }).follow(node)
    };
    let (first_elements, last_elements) = (elements(&trees[0]), elements(&trees[last]));
    let mut follow = |position: usize| {
        let mut node = *first_elements.get(position)?;
        for state in 0..last {
            let Some(next) = step(state, state + 1, node) else {
                // It may have been cut in one edit, and pasted in another.
                let pasted = step(state, last, node)?;
                let is_unchanged = trees[last][pasted].whole == trees[state][node].whole;
                return if is_unchanged { last_elements.binary_search(&pasted).ok() } else { None };
            };
            node = next;
        }
        last_elements.binary_search(&node).ok()
    };
    Some(positions.iter().map(|position| follow(*position)).collect())
}

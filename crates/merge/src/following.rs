//! Follows one thing of a page's source through edits, with the matching that a merge uses.

use crate::{
    matching::Matching,
    trees::{Kind, NodeId, Tree},
};
use std::collections::HashMap;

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
    let mut matchings = HashMap::new();
    let mut step = |from: usize, to: usize, node: NodeId| {
        matchings.entry((from, to)).or_insert_with(|| Matching::of(&trees[from], &trees[to])).in_side(node)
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

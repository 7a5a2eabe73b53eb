//! A control shows when it has the keyboard's focus.

use super::{Fault, Page};
use crate::{Scene, Severity::Error};
use ports::message;
use std::collections::HashSet;

/// Controls of one pattern, in one kind of parent, are styled alike, so one is tried for all.
fn pattern(scene: &Scene, node: usize) -> (String, usize, Option<String>, Option<String>) {
    let element = &scene.nodes[node];
    (
        scene.kind(node),
        element.look,
        element.attribute("id").map(str::to_owned),
        element.parent.map(|parent| scene.kind(parent)),
    )
}

fn focusable<'a>(scene: &'a Scene) -> impl Iterator<Item = usize> + 'a {
    let is_focusable = |node: usize| {
        scene.nodes[node].attribute("tabindex").map_or(scene.is_native_control(node), |index| !index.starts_with('-'))
    };
    scene.seen().map(|(node, _)| node).filter(move |node| is_focusable(*node))
}

pub(crate) fn candidates(scene: &Scene) -> Vec<usize> {
    let mut tried = HashSet::new();
    focusable(scene).filter(|node| tried.insert(pattern(scene, *node))).collect()
}

pub(super) fn check(page: &Page) -> Vec<Fault> {
    let scene = page.scene;
    let unmarked = page.evidence.unmarked.iter().filter(|node| **node < scene.nodes.len());
    let patterns: HashSet<_> = unmarked.map(|node| pattern(scene, *node)).collect();
    let message = message!("focus-visible-looks-no-different-when");
    focusable(scene)
        .filter(|node| patterns.contains(&pattern(scene, *node)))
        .map(|node| Error.at(node, message.clone()))
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn passes() {
        page([tag("button").saying("Save")]).passes();
    }

    #[test]
    fn fails() {
        let mut example = page([tag("button").saying("Save"), tag("button").saying("Send")]);
        example.evidence.unmarked = vec![2];
        example.fails("focus-visible", "button \"Send\": It looks no different");
    }
}

//! The same promise on whole pages: the starters, or those in the folder that `MERGE_PAGES` names.

use fastrand::Rng;
use merge::{Side, Syntax, merge};
use page::Document;
use std::path::{Path, PathBuf};

const TRIALS: usize = 6;
const MARK: &str = " data-mark";

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let mut pages = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            pages.extend(pages_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "html") {
            pages.push(path);
        }
    }
    pages.sort();
    pages
}

/// Deletes the element, wraps it, or swaps it with the next one.
fn restructured(source: &str, index: usize, how: u32) -> String {
    let document = Document::parse(source);
    let span = document.span_of(index);
    let rest = source[span.end..].trim_ascii_start();
    match (how, document.element_at(source.len() - rest.len())) {
        (0, _) => document.without(index),
        (1, Some(next)) => document.with_moved(index, next).unwrap().0,
        _ => [&source[..span.start], "<div class=\"wrapper\">", &source[span.clone()], "</div>", &source[span.end..]]
            .concat(),
    }
}

#[test]
fn an_attribute_stays_on_its_element_while_the_page_is_rebuilt_around_it() {
    let own = concat!(env!("CARGO_MANIFEST_DIR"), "/../../starters");
    let folder = std::env::var("MERGE_PAGES").unwrap_or(own.into());
    let (mut rng, mut clean, mut possible) = (Rng::with_seed(1), 0, 0);
    for path in pages_in(Path::new(&folder)) {
        let base = std::fs::read_to_string(&path).unwrap();
        let document = Document::parse(&base);
        let first = document.elements.iter().position(|element| element.tag == "body").map_or(0, |body| body + 1);
        let count = document.elements.len();
        for _ in 0..if first < count { TRIALS } else { 0 } {
            let (marked, how) = (rng.usize(first..count), rng.u32(..3));
            // Edits that lie close together are the hard ones.
            let moved = rng.usize(marked.saturating_sub(4).max(first)..count.min(marked + 4));
            let element = &document.elements[marked];
            let mut theirs = base.clone();
            theirs.insert_str(element.start_tag.start + 1 + element.tag.len(), MARK);
            let (ours, expected) = (restructured(&base, moved, how), restructured(&theirs, moved, how));
            if ours == base {
                continue;
            }
            let merged = merge(Syntax::Html, &base, &ours, &theirs, Side::Ours);
            possible += usize::from(expected.contains(MARK));
            if merged.conflicts.is_empty() {
                let line = |text: &str| text.lines().find(|line| line.contains(MARK)).map(str::to_owned);
                let place = format!("{path:?}, edit {how} of element {moved}, mark on {marked}");
                assert!(merged.text == expected, "{place}: {:?} and not {:?}", line(&merged.text), line(&expected));
                assert!(expected.contains(MARK), "{place}: the element is gone");
                clean += 1;
            } else {
                assert!(merged.text == ours, "{path:?}: the winner's page has changed");
            }
        }
    }
    println!("{clean} of {possible} merged with no conflict");
    assert!(possible > 0 && clean * 100 >= possible * 80, "{clean} of {possible}");
}

//! Ids that outlast unrelated edits. They come from what an element is and says, never from where it stands or what was measured.

use crate::{fault::Subject, place::Place, view::Page};
use layout::Layout;
use protocol::NodeId;
use sha2::{Digest, Sha256};

/// 16 hex digits.
pub(crate) fn id_of(parts: &[&str]) -> String {
    let digest = Sha256::digest(parts.join("\0"));
    digest[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Numbers differ from one run of an app to the next, and a utility class such as `p-2` holds a measured value.
fn without_numbers(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_ascii_digit() && !letter.is_whitespace()).collect()
}

/// A build puts a hash of a file's content before its extension, as in `logo-Bx3kQ9aZ.svg` or `logo.1a2b3c.svg`.
fn without_build_hash(url: &str) -> String {
    const MIN_HASH_LENGTH: usize = 6;
    let Some((stem, extension)) = url.rsplit_once('.') else { return url.into() };
    let Some((name, last)) = stem.rsplit_once(['.', '-']) else { return url.into() };
    let is_no_word = last.chars().skip(1).any(|letter| letter.is_ascii_digit() || letter.is_ascii_uppercase());
    if last.len() >= MIN_HASH_LENGTH && is_no_word && !last.contains('/') {
        format!("{name}.{extension}")
    } else {
        url.into()
    }
}

/// For a finding that is made outside the audit, such as one of a palate's check, which knows only the place.
pub fn place_id(rule: &str, place: &Place) -> String {
    id_of(&[rule, &without_numbers(&place.label)])
}

pub(crate) struct Identity {
    /// What it shares with the others of its pattern. Absent if only its content tells what it is.
    pub kind: Option<String>,
    pub whole: String,
}

impl Identity {
    pub fn of(page: &Page, subject: &Subject) -> Self {
        match subject {
            Subject::Node(node) => Self::of_element(page, *node),
            Subject::Written(passage) => {
                // An app's files are named by its address, and the page's own path is no part of an id.
                let mut linked_files = page.sources.files.iter().skip(1).map(|file| file.path.as_str());
                let file = linked_files.find(|file| *file == passage.source.file).unwrap_or_default();
                let name = file.rsplit('/').next().unwrap_or_default();
                Self { kind: None, whole: format!("{name} {}", passage.key) }
            }
        }
    }

    fn of_element(page: &Page, node: NodeId) -> Self {
        let layout = page.layout;
        let mut classes: Vec<_> = layout.classes(node).map(without_numbers).collect();
        classes.sort();
        let kind = format!("{}.{}", layout.tag(node), classes.join("."));
        let mut details = vec![words_of(layout, node)];
        for name in ["id", "href", "alt", "aria-label", "type"] {
            details.push(layout.nodes[node].attribute(name).unwrap_or_default().into());
        }
        let written = |name| page.sources.attribute(layout, node, name).unwrap_or_default();
        details.extend([written("name"), without_build_hash(&written("src"))]);
        let whole = format!("{kind} {}", without_numbers(&details.join("\0")));
        Self { kind: (!classes.is_empty()).then_some(kind), whole }
    }
}

/// Its own text, or else a control's label, or else its only heading. The rest of what it holds may come and go.
fn words_of(layout: &Layout, node: NodeId) -> String {
    if let Some(text) = &layout.nodes[node].text {
        return text.words.clone();
    }
    let mut headings = layout.subtree(node).filter(|inner| layout.is_heading(*inner));
    let named_by = match (headings.next(), headings.next()) {
        _ if layout.is_control(node) => node,
        (Some(only), None) if layout.is_card(node) || only == node => only,
        _ => return String::new(),
    };
    let texts = layout.subtree(named_by).filter_map(|inner| layout.nodes[inner].text.as_ref());
    let mut words: Vec<_> = texts.map(|text| text.words.as_str()).collect();
    words.sort_unstable();
    words.concat()
}

#[test]
fn a_new_build_of_a_picture_is_the_same_picture() {
    for url in ["img/logo.111aaa.svg", "img/logo-BxYzAbCd.svg", "img/logo.svg"] {
        assert_eq!(without_build_hash(url), "img/logo.svg");
    }
    assert_eq!(without_build_hash("img/logo-inverse.svg"), "img/logo-inverse.svg");
}

//! One page's copy of a shared region. Copies differ in their links and their current item, and may differ in more.

use super::{
    SharedRegions,
    current_item::{Marking, Menu},
};
use crate::{
    Document, Target,
    moving::{Anchors, Move, all_references, anchor_in, relink_all},
};
use ports::{DesignPath, diff::changes};
use std::{collections::HashSet, rc::Rc};

#[derive(Clone, Debug)]
pub struct RegionCopy {
    page: DesignPath,
    /// With its own tags, and with bare line feeds.
    pub(super) markup: String,
    /// Those of its whole page. They are no part of the copy.
    anchors: Rc<Anchors>,
}

impl PartialEq for RegionCopy {
    fn eq(&self, other: &Self) -> bool {
        self.page == other.page && self.markup == other.markup
    }
}

/// Whether a piece tells one element from another: a text, an id or a link to a page.
fn is_name(piece: &str) -> bool {
    let is_text = piece.starts_with('>') && !piece.starts_with(">/");
    is_text || piece.starts_with("id=") || (piece.starts_with("href=/") && piece.contains(".htm"))
}

impl RegionCopy {
    pub(crate) fn new(page: &DesignPath, markup: &str, anchors: Rc<Anchors>) -> Self {
        Self { page: page.clone(), markup: markup.replace("\r\n", "\n"), anchors }
    }

    fn with_markup(&self, markup: &str) -> Self {
        Self::new(&self.page, markup, self.anchors.clone())
    }

    pub fn page(&self) -> &DesignPath {
        &self.page
    }

    fn menu(&self) -> Menu<'_> {
        Menu::parse(&self.page, &self.markup)
    }

    fn unmarked(&self, marking: &Marking) -> Self {
        self.with_markup(&self.menu().unmarked(marking))
    }

    /// Its tags, attributes, classes and texts, whatever their spacing and however a link is spelled.
    fn pieces(&self) -> Vec<String> {
        let markup = relink_all(&self.page, &self.markup, |reference| match Target::of(&reference.url, &self.page) {
            Target::Local { path, suffix } => Some(format!("/{}", crate::target::encode(&format!("{path}{suffix}")))),
            _ => None,
        });
        let (document, mut pieces) = (Document::parse(&markup), Vec::new());
        for (index, element) in document.elements.iter().enumerate() {
            pieces.push(format!("<{}", element.tag));
            let mut traits = super::current_item::traits(&document, index);
            traits.sort();
            pieces.extend(traits.iter().map(|(name, value)| format!("{name}={value}")));
            let between = markup[element.start_tag.end..document.next_start_tag(index)].split(['<', '>']);
            let texts = between.map(|text| text.split_ascii_whitespace().collect::<Vec<_>>().join(" "));
            pieces.extend(texts.filter(|text| !text.is_empty()).map(|text| format!(">{text}")));
        }
        pieces
    }

    /// Whether the two differ in nothing but spacing and the spelling of links.
    pub fn is_same_as(&self, other: &Self) -> bool {
        if self.page == other.page {
            return self == other || self.pieces() == other.pieces();
        }
        // A link to a section is `#plans` on one page, and `index.html#plans` on the others.
        other.with_markup(&self.linked_as(other)).pieces() == other.pieces()
    }

    /// Whether the two are the same apart from their current items.
    pub fn is_level_with(&self, other: &Self) -> bool {
        let marking = Marking::learn(&self.menu(), &other.menu());
        self.unmarked(&marking).is_same_as(&other.unmarked(&marking))
    }

    /// The state that this copy was edited from, if that is one of `earlier` and not `latest`. It then shows no trace
    /// of what changed between the two. `earlier` has the newest first.
    pub fn stale_origin<'a>(&self, latest: &Self, earlier: &'a [Self]) -> Option<&'a Self> {
        fn borrowed(pieces: &[String]) -> Vec<&str> {
            pieces.iter().map(String::as_str).collect()
        }
        let (own, latest) = (self.pieces(), latest.pieces());
        let distance = |other: &[String]| -> usize {
            changes(&borrowed(other), &borrowed(&own)).iter().map(|(gone, come)| gone.len() + come.len()).sum()
        };
        let [own_set, latest_set] = [&own, &latest].map(HashSet::<&String>::from_iter);
        let origins = earlier.iter().filter_map(|state| {
            let pieces = state.pieces();
            let set = HashSet::from_iter(&pieces);
            let is_origin = if set == latest_set {
                distance(&pieces) < distance(&latest)
            } else {
                // Two new links may well have the same classes, so those count only when nothing better was gained.
                let (names, others): (Vec<&String>, Vec<_>) =
                    latest_set.difference(&set).partition(|piece| is_name(piece));
                let traces = if names.is_empty() { others } else { names };
                traces.iter().all(|gained| !own_set.contains(gained))
                    && set.difference(&latest_set).all(|lost| own_set.contains(lost))
            };
            let removed = set.difference(&own_set).filter(|piece| is_name(piece)).count();
            is_origin.then(|| ((removed, distance(&pieces)), state))
        });
        // A new link in the place of one that it never saw looks like a new label, so the origin that loses least wins.
        origins.min_by_key(|(cost, _)| *cost).map(|(_, state)| state)
    }

    fn move_to<'a>(&'a self, to: &'a DesignPath, anchors: &Anchors) -> Move<'a> {
        Move { from: &self.page, to, anchors: anchors | &Document::parse(&self.markup).anchors() }
    }

    /// The markup, with every link made to work from the page of `other`, and spelled as it is there.
    fn linked_as(&self, other: &Self) -> String {
        let urls = |markup| -> Vec<String> { all_references(markup).into_iter().map(|link| link.url).collect() };
        let (own, spellings) = (urls(&self.markup), urls(&other.markup));
        let is_safe =
            |url: &&String| !url.contains(|letter: char| letter.is_whitespace() || "\"'()<>&".contains(letter));
        let moving = self.move_to(&other.page, &other.anchors);
        relink_all(&self.page, &self.markup, |link| {
            let moved = moving.new_url(link);
            if spellings.contains(moved.as_ref().unwrap_or(&link.url)) {
                return moved;
            }
            let target = Target::of(&link.url, &self.page);
            let is_shared =
                |url: &str| own.iter().any(|own| Target::of(own, &self.page) == Target::of(url, &other.page));
            let leads_there = |url: &&String| match target {
                Target::Local { .. } => Target::of(url, &other.page) == target,
                // Several pages may have that section. Each copy goes on leading to the one that it led to.
                _ if self.page != other.page && anchor_in(&link.url).is_some() => {
                    **url == link.url || (url.ends_with(&link.url) && !is_shared(url))
                }
                _ => false,
            };
            spellings.iter().filter(is_safe).find(leads_there).cloned().or(moved)
        })
    }

    /// This copy, with the change that another went through. `merge` is given the base, this copy and the changed
    /// one, all without a current item and with the links of this page.
    pub fn with_change(&self, before: &Self, after: &Self, merge: impl FnOnce(&str, &str, &str) -> String) -> Self {
        let marking = Marking::learn(&before.menu(), &self.menu());
        let restyled = marking.restyled(&before.menu(), &after.menu());
        let new_marking = restyled.as_ref().unwrap_or(&marking);
        let plain = self.unmarked(&marking);
        let (base, theirs) = (before.unmarked(&marking).linked_as(self), after.unmarked(new_marking).linked_as(self));
        let merged = merge(&base, &plain.markup, &theirs);
        let marked =
            Menu::parse(&self.page, &merged).marked_like(&self.menu(), &plain.menu(), &marking, restyled.as_ref());
        let result = self.with_markup(&marked);
        if result.is_same_as(self) { self.clone() } else { result }
    }

    /// The markup, with the link to `page` as its current item, if it has one, and with no other. The copy of a third
    /// page helps to tell what marks the current item.
    pub(crate) fn marked_for(&self, page: &DesignPath, third: Option<&Self>) -> String {
        let marking = Marking::learn(&self.menu(), &third.unwrap_or(self).menu()).or_odd_one_out(&self.menu());
        Menu::parse(&self.page, &self.menu().unmarked(&marking)).marked_for(page, &marking)
    }

    /// For a page that has none yet.
    pub fn for_page(&self, other: &SharedRegions, third: Option<&Self>) -> Self {
        let markup = self.move_to(other.page, &other.anchors).apply(&self.marked_for(other.page, third));
        Self::new(other.page, &markup, other.anchors.clone())
    }
}

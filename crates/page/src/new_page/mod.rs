//! Makes a new page out of another, so that it works from the start.

mod pruning;
mod shell;
mod statements;

pub use shell::shell_of;

use crate::{
    Document, Region, RegionCopy, SharedRegions, Target,
    moving::{Anchors, Move, all_references},
};
use ports::{DesignPath, patch::Patch};
use std::{collections::BTreeMap, ops::Range, rc::Rc};

/// The menus that are not marked as shared. One in the content counts only if it leads to its own page, since it may
/// be a row of tabs.
fn unshared_menus(document: &Document, page: &DesignPath) -> Vec<Range<usize>> {
    let with_tag = |tag| (0..document.elements.len()).filter(move |index| document.elements[*index].tag == tag);
    let content = with_tag("main").next().map_or(0..document.source.len(), |main| document.span_of(main));
    let leads_here = |span: &Range<usize>| {
        let links = all_references(&document.source[span.clone()]);
        links.iter().any(|link| matches!(Target::of(&link.url, page), Target::Local { path, .. } if path == *page))
    };
    let menus = with_tag("nav").filter(|menu| !document.is_in_shared_region(*menu)).map(|menu| document.span_of(menu));
    menus.filter(|span| !content.contains(&span.start) || leads_here(span)).collect()
}

/// Each menu then marks the item that leads to `to`, or none.
fn with_current_item_of(text: &str, from: &DesignPath, to: &DesignPath, third: &BTreeMap<String, Region>) -> String {
    let (regions, mut patch) = (SharedRegions::of(from, text), Patch::new(text));
    let copies = regions.by_name();
    for (name, span) in regions.spans() {
        let third = if let Some(Region::Sound(copy)) = third.get(name) { Some(copy) } else { None };
        if let Region::Sound(copy) = &copies[name] {
            patch.replace(span, &copy.marked_for(to, third));
        }
    }
    for span in unshared_menus(&Document::parse(text), from) {
        let menu = RegionCopy::new(from, &text[span.clone()], Rc::default());
        patch.replace(span, &menu.marked_for(to, None));
    }
    patch.apply()
}

/// `text`, which is the page `from` or its shell, as the page `to`. A link to a section that only `original` has leads
/// back there. The regions of a `third` page help to tell what marks a current item.
pub fn copy_for(
    text: &str,
    original: &str,
    from: &DesignPath,
    to: &DesignPath,
    third: &BTreeMap<String, Region>,
) -> String {
    let mut anchors: Anchors = Document::parse(text).anchors();
    // A whole copy also has the sections and the routes that its scripts make.
    if text == original {
        anchors.extend(all_references(text).iter().filter_map(|link| crate::moving::anchor_in(&link.url)));
    }
    Move { from, to, anchors }.apply(&with_current_item_of(text, from, to, third))
}

//! What an edit request says about an element.

use crate::{
    anchor,
    dom::{self, Style},
    made_at,
};
use protocol::{Ancestor, Picked, SOURCE_ATTRIBUTE};
use wasm_bindgen::prelude::*;
use web_sys::Element;

const OWN_STYLES: &str = "background-color color border-radius padding margin font-size font-weight display position \
    width height gap flex-direction align-items justify-content border box-shadow";
const SNIPPET_LENGTH: usize = 600;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = CSS)]
    fn escape(identifier: &str) -> String;
}

pub fn picked(element: &Element) -> Picked {
    let ancestor = |element: Element| Ancestor {
        tag: element.local_name(),
        id: anchor::id(&element),
        classes: anchor::classes(&element),
        css_path: css_path(&element),
        styles: vec![],
    };
    let mut hierarchy: Vec<_> =
        dom::lineage(element).take_while(|node| node.local_name() != "html").take(10).map(ancestor).collect();
    hierarchy.reverse();
    Picked {
        anchor: anchor::describe(element),
        source: dom::lineage(element).find_map(|node| dom::source_of(&node)),
        generated: dom::source_of(element).is_none(),
        made_at: made_at::nearest(element),
        copies: made_at::copies(element),
        css_path: css_path(element),
        snippet: snippet(element),
        rect: dom::rect(element),
        styles: Style::of(element).pairs(OWN_STYLES),
        hierarchy,
    }
}

/// From the nearest element with an id of its own, or else from the body.
pub fn css_path(element: &Element) -> String {
    let mut steps = Vec::new();
    for node in dom::lineage(element) {
        let (tag, id) = (node.local_name(), anchor::id(&node));
        let by_id = format!("{tag}#{}", escape(&id));
        let is_start = !id.is_empty() && dom::select(&by_id).len() == 1;
        if is_start || tag == "body" {
            steps.push(if is_start { by_id } else { tag });
            break;
        }
        steps.push(anchor::step(&node));
    }
    steps.reverse();
    steps.join(" > ")
}

/// Its markup, without what the preview added.
fn snippet(element: &Element) -> String {
    let html = element.outer_html();
    let marker = format!(" {SOURCE_ATTRIBUTE}=\"");
    let mut pieces = html.split(&marker);
    let first = pieces.next();
    let rest = pieces.map(|piece| piece.split_once('"').map_or(piece, |(_, after)| after));
    first.into_iter().chain(rest).flat_map(str::chars).take(SNIPPET_LENGTH).collect()
}

/// Such as `button.primary`.
pub fn label(element: &Element) -> String {
    let (id, classes) = (anchor::id(element), anchor::classes(element));
    let detail = if id.is_empty() {
        classes.first().map(|class| format!(".{class}")).unwrap_or_default()
    } else {
        format!("#{id}")
    };
    element.local_name() + &detail
}

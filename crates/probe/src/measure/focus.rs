use super::{flat_tree, motion};
use crate::dom::{self, Style};
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

const SIGNS: &str = "box-shadow border-color border-width background-color background-image color text-decoration-line \
    opacity transform filter content";

/// The control itself, and the boxes around it that may be drawn as the field.
const LEVELS_OF_WRAPPERS: usize = 5;
const MAX_PADDING_OF_A_FIELD: f64 = 40.0;
const MAX_ELEMENTS_OF_A_FIELD: u32 = 40;

/// Of a computed colour. `rgb(255, 0, 0)` ends in a zero too.
fn is_clear(colour: &str) -> bool {
    colour.starts_with("rgba(") && colour.ends_with(", 0)") || colour.ends_with("/ 0)")
}

/// A ring may be drawn on the control, on a wrapper or on the label beside it, or on a pseudo-element of one.
fn appearance(control: &Element) -> Vec<Vec<(String, String)>> {
    motion::stop_all();
    if let Some(tree) = flat_tree::shadow_tree_around(control) {
        motion::stop_all_in(&tree);
    }
    let siblings = control.previous_element_sibling().into_iter().chain(control.next_element_sibling());
    let near =
        flat_tree::lineage(control).take(LEVELS_OF_WRAPPERS).chain(siblings).chain(control.first_element_child());
    let styles = |element: Element| {
        [Style::of(&element), Style::of_pseudo(&element, "::before"), Style::of_pseudo(&element, "::after")]
    };
    let signs = |style: Style| {
        let has_outline = style.get("outline-style") != "none"
            && style.get("outline-width") != "0px"
            && !is_clear(&style.get("outline-color"));
        [style.pairs(SIGNS), if has_outline { style.pairs("outline") } else { vec![] }].concat()
    };
    near.flat_map(styles).map(signs).collect()
}

/// The same for as long as a control looks the same. A script may add a ripple, or recolour any part of its field.
pub fn signature(control: &Element) -> String {
    let height = dom::rect(control).h;
    let is_field = |outer: &Element| {
        dom::rect(outer).h <= height + MAX_PADDING_OF_A_FIELD
            && outer.get_elements_by_tag_name("*").length() <= MAX_ELEMENTS_OF_A_FIELD
    };
    let field = flat_tree::lineage(control).take(LEVELS_OF_WRAPPERS).take_while(is_field).last();
    let inside = field.as_ref().unwrap_or(control).get_elements_by_tag_name("*");
    let outer = appearance(control);
    let parts = (0..inside.length().min(MAX_ELEMENTS_OF_A_FIELD)).filter_map(|at| inside.item(at));
    format!("{outer:?} {:?}", Vec::from_iter(parts.map(|part| Style::of(&part).pairs(SIGNS))))
}

pub fn blur() {
    if let Some(focused) = document().active_element().and_then(|focused| focused.dyn_into::<HtmlElement>().ok()) {
        let _ = focused.blur();
    }
}

pub fn is_unmarked(element: &Element) -> bool {
    let Some(control) = element.dyn_ref::<HtmlElement>() else { return false };
    blur();
    let (before, options) = (appearance(element), FocusOptions::new());
    options.set_prevent_scroll(true);
    let _ = control.focus_with_options(&options);
    dom::is(element, ":focus-visible") && appearance(element) == before
}

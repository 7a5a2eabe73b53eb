use super::{flat_tree, motion};
use crate::dom::{self, Style};
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

const SIGNS: &str = "box-shadow border-color border-width background-color background-image color text-decoration-line \
    opacity transform filter content";

/// Of a computed colour. `rgb(255, 0, 0)` ends in a zero too.
fn is_clear(colour: &str) -> bool {
    colour.starts_with("rgba(") && colour.ends_with(", 0)") || colour.ends_with("/ 0)")
}

/// A ring may be drawn on the control, on a pseudo-element, on its wrapper or on the label beside it.
fn appearance(control: &Element) -> Vec<Vec<(String, String)>> {
    motion::stop_all();
    if let Some(tree) = flat_tree::shadow_tree_around(control) {
        motion::stop_all_in(&tree);
    }
    let near =
        flat_tree::lineage(control).take(3).chain(control.next_element_sibling()).chain(control.first_element_child());
    let pseudos = ["::before", "::after"].map(|pseudo| Style::of_pseudo(control, pseudo));
    let signs = |style: Style| {
        let has_outline = style.get("outline-style") != "none"
            && style.get("outline-width") != "0px"
            && !is_clear(&style.get("outline-color"));
        [style.pairs(SIGNS), if has_outline { style.pairs("outline") } else { vec![] }].concat()
    };
    near.map(|element| Style::of(&element)).chain(pseudos).map(signs).collect()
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

use super::{flat_tree, motion};
use crate::dom::{self, Style};
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

const SIGNS: &str = "box-shadow border-color border-width background-color background-image color text-decoration-line \
    opacity transform filter content";

/// The control itself, and the boxes around it that may be drawn as the field.
const LEVELS_OF_WRAPPERS: usize = 5;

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

/// The same for as long as a control looks the same. A script may add a ripple to it, or recolour a frame beside it.
pub fn signature(control: &Element) -> String {
    let last_beside = control.parent_element().and_then(|parent| parent.last_element_child());
    format!(
        "{:?} {:?} {}",
        appearance(control),
        last_beside.as_ref().map(appearance),
        control.get_elements_by_tag_name("*").length()
    )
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

//! Whether a screen reader would have anything to call an element. It follows the main steps of the accessible name.

use super::flat_tree;
use crate::dom;
use wasm_bindgen::JsCast;
use web_sys::{Element, Node, NodeList};

const NAMEABLE: &[&str] = &["a", "button", "input", "select", "textarea", "summary", "img", "svg"];
const MAX_DEPTH: u32 = 32;

pub fn is_named(element: &Element, tag: &str, has_role: bool) -> bool {
    if !has_role && !NAMEABLE.contains(&tag) {
        return false;
    }
    let labels = dom::property(element, "labels").dyn_into::<NodeList>().ok();
    let labels =
        labels.iter().flat_map(|labels| (0..labels.length()).filter_map(|index| labels.get(index)?.dyn_into().ok()));
    let referred = element.get_attribute("aria-labelledby").unwrap_or_default();
    let mut namers = labels.chain(referred.split_whitespace().filter_map(|id| flat_tree::by_id(element, id)));
    let names_itself = match tag {
        "input" if dom::is(element, "[type=submit], [type=reset]") => true,
        "input" if dom::is(element, "[type=button]") => says(element, &["value", "aria-label", "title"]),
        "input" | "select" | "textarea" => says(element, &["aria-label", "title", "placeholder", "alt"]),
        _ => has_words(element, 0),
    };
    names_itself || namers.any(|namer| has_words(&namer, 0))
}

fn says(element: &Element, attributes: &[&str]) -> bool {
    attributes.iter().any(|name| element.get_attribute(name).is_some_and(|value| !value.trim().is_empty()))
}

fn has_words(element: &Element, depth: u32) -> bool {
    let speaks = |node: Node| match node.dyn_ref::<Element>() {
        Some(child) => {
            let is_silent = dom::is(child, "[aria-hidden=true], select, textarea, style, script")
                || (child.local_name() != "title" && dom::Style::of(child).get("display") == "none");
            depth < MAX_DEPTH && !is_silent && has_words(child, depth + 1)
        }
        None => node.node_type() == Node::TEXT_NODE && node.node_value().is_some_and(|text| !text.trim().is_empty()),
    };
    says(element, &["aria-label", "alt", "title"]) || flat_tree::child_nodes(element).into_iter().any(speaks)
}

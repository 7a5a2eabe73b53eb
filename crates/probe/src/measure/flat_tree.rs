//! The page as it is drawn: a host shows its open shadow tree, and a slot shows what was assigned to it.

use crate::dom;
use gloo_utils::document;
use std::iter::successors;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlSlotElement, Node, ShadowRoot};

/// In a selector, it leads from a host into its shadow tree.
const INTO_SHADOW_TREE: &str = ">>>";

pub fn child_nodes(element: &Element) -> Vec<Node> {
    drawn_in(element, &element.local_name(), element.shadow_root().as_ref())
}

/// The same, for a caller that has read the element's tag and its shadow tree already.
pub fn drawn_in(element: &Element, tag: &str, tree: Option<&ShadowRoot>) -> Vec<Node> {
    if tag == "slot"
        && let Some(slot) = element.dyn_ref::<HtmlSlotElement>()
    {
        let assigned = slot.assigned_nodes();
        if assigned.length() > 0 {
            return assigned.iter().map(JsCast::unchecked_into).collect();
        }
    }
    let first = tree.map_or_else(|| element.first_child(), |tree| tree.first_child());
    successors(first, Node::next_sibling).collect()
}

fn parent(element: &Element) -> Option<Element> {
    if let Some(slot) = element.assigned_slot() {
        return Some(slot.into());
    }
    element.parent_element().or_else(|| Some(shadow_tree_around(element)?.host()))
}

/// From the element itself up to the root.
pub fn lineage(element: &Element) -> impl Iterator<Item = Element> + use<> {
    successors(Some(element.clone()), parent)
}

pub fn shadow_tree_around(element: &Element) -> Option<ShadowRoot> {
    element.get_root_node().dyn_into().ok()
}

/// Each tree has its own ids.
pub fn by_id(near: &Element, id: &str) -> Option<Element> {
    match shadow_tree_around(near) {
        Some(tree) => tree.get_element_by_id(id),
        None => document().get_element_by_id(id),
    }
}

/// Among its siblings in the markup, from 1.
pub fn nth_of_type(element: &Element) -> u32 {
    let tag = element.local_name();
    let up_to_it = successors(Some(element.clone()), Element::previous_element_sibling);
    up_to_it.filter(|other| other.local_name() == tag).count() as u32
}

/// The innermost element that a click there would hit.
pub fn element_at(x: f32, y: f32) -> Option<Element> {
    let inner = |outer: &Element| outer.shadow_root()?.element_from_point(x, y).filter(|inner| inner != outer);
    successors(document().element_from_point(x, y), inner).last()
}

pub fn select(selector: &str) -> Vec<Element> {
    let mut steps = selector.split(INTO_SHADOW_TREE);
    let mut found = dom::select(steps.next().unwrap_or_default());
    for step in steps {
        let lists = found.iter().filter_map(|host| host.shadow_root()?.query_selector_all(step).ok());
        found = lists.flat_map(|list| js_sys::Array::from(&list)).map(JsCast::unchecked_into).collect();
    }
    found
}

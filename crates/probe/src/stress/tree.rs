//! The page's nodes, with those in open shadow trees.

use crate::dom;
use gloo_utils::document_element;
use std::iter::successors;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleDeclaration, Element, Node, ShadowRoot};

/// These hold nothing of the page's that a visitor sees.
const UNSEEN: &str = "head, script, style, template, noscript, atelier-overlay";

/// In the order of the document. A shadow tree comes before its host's children.
pub fn nodes() -> Vec<Node> {
    let mut found = Vec::new();
    let mut waiting = vec![Node::from(document_element())];
    while let Some(node) = waiting.pop() {
        if let Some(element) = node.dyn_ref::<Element>() {
            if dom::is(element, UNSEEN) {
                continue;
            }
            waiting.extend(successors(element.last_child(), Node::previous_sibling));
            let last_in_shadow = element.shadow_root().and_then(|root| root.last_child());
            waiting.extend(successors(last_in_shadow, Node::previous_sibling));
        }
        found.push(node);
    }
    found
}

pub fn elements() -> Vec<Element> {
    nodes().into_iter().filter_map(|node| node.dyn_into().ok()).collect()
}

/// At the top of a shadow tree, this is its host.
pub fn parent(node: &Node) -> Option<Element> {
    match node.parent_node()?.dyn_into::<ShadowRoot>() {
        Ok(root) => Some(root.host()),
        Err(parent) => parent.dyn_into().ok(),
    }
}

/// From the element itself up to the root.
pub fn lineage(element: &Element) -> impl Iterator<Item = Element> + use<> {
    successors(Some(element.clone()), |element| parent(element))
}

pub fn is_within(element: &Element, selector: &str) -> bool {
    lineage(element).any(|holder| dom::is(&holder, selector))
}

pub fn child_nodes(node: &Node) -> impl Iterator<Item = Node> + use<> {
    successors(node.first_child(), Node::next_sibling)
}

/// Empty unless it is a text node.
pub fn text(node: &Node) -> String {
    if node.node_type() != Node::TEXT_NODE {
        return String::new();
    }
    node.node_value().unwrap_or_default()
}

pub fn inline_style(element: &Element) -> Option<CssStyleDeclaration> {
    dom::property(element, "style").dyn_into().ok()
}

/// Sets a property so that none of the page's rules can win over it.
pub fn force_style(element: &Element, property: &str, value: &str) -> Result<(), JsValue> {
    inline_style(element).map_or(Ok(()), |style| style.set_property_with_priority(property, value, "important"))
}

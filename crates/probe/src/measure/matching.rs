//! Which elements each style rule applies to.

use super::flat_tree;
use js_sys::Map;
use std::collections::HashSet;
use web_sys::Element;

/// Each element's position in `elements`.
pub fn numbered(elements: &[Option<Element>]) -> Map {
    let numbers = Map::new();
    for (number, element) in elements.iter().enumerate() {
        if let Some(element) = element {
            numbers.set(element, &number.into());
        }
    }
    numbers
}

/// A pseudo-element that was measured.
pub struct PseudoNode {
    pub node: u32,
    /// The number of its element.
    pub owner: u32,
    pub is_before: bool,
}

/// The selector of the elements whose pseudo-element this one selects, and whether that is `::before`.
fn without_pseudo(selector: &str) -> Option<(String, bool)> {
    let before = selector.strip_suffix(":before");
    let rest = before.or_else(|| selector.strip_suffix(":after"))?;
    let rest = rest.strip_suffix(':').unwrap_or(rest);
    let is_of_any = rest.is_empty() || rest.ends_with([' ', '>', '+', '~']);
    Some((format!("{rest}{}", if is_of_any { "*" } else { "" }), before.is_some()))
}

fn elements_matching(selector: &str, numbers: &Map) -> Vec<u32> {
    flat_tree::select(selector).iter().filter_map(|element| Some(numbers.get(element).as_f64()? as u32)).collect()
}

/// In ascending order.
pub fn matches(selector: &str, numbers: &Map, pseudos: &[PseudoNode]) -> Vec<u32> {
    let Some((of_owners, is_before)) = without_pseudo(selector) else {
        // Slots may show elements in another order than the markup has them.
        let mut nodes = elements_matching(selector, numbers);
        nodes.sort_unstable();
        return nodes;
    };
    if pseudos.is_empty() {
        return vec![];
    }
    let owners: HashSet<_> = elements_matching(&of_owners, numbers).into_iter().collect();
    let matching = pseudos.iter().filter(|pseudo| pseudo.is_before == is_before && owners.contains(&pseudo.owner));
    matching.map(|pseudo| pseudo.node).collect()
}

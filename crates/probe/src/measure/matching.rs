//! Which elements each style rule applies to.

use super::flat_tree;
use js_sys::Map;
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

pub fn matches(selector: &str, numbers: &Map) -> Vec<u32> {
    flat_tree::select(selector).iter().filter_map(|element| Some(numbers.get(element).as_f64()? as u32)).collect()
}

//! Which elements each style rule applies to.

use crate::dom;
use js_sys::Map;
use web_sys::Element;

/// Each element's position in `elements`.
pub fn numbered(elements: &[Element]) -> Map {
    let numbers = Map::new();
    for (number, element) in elements.iter().enumerate() {
        numbers.set(element, &number.into());
    }
    numbers
}

pub fn matches(selector: &str, numbers: &Map) -> Vec<u32> {
    dom::select(selector).iter().filter_map(|element| Some(numbers.get(element).as_f64()? as u32)).collect()
}

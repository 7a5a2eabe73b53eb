//! Turns the page as an Arabic or a Hebrew version of it would be turned. The words stay.

use crate::dom::{self, Style};
use wasm_bindgen::JsValue;

pub fn apply() -> Result<usize, JsValue> {
    let is_turned = |selector| dom::select(selector).iter().all(|element| Style::of(element).get("direction") == "rtl");
    if is_turned("body") {
        return Ok(0);
    }
    // A `dir` further in is meant: a telephone number or a line of code runs from the left in every language.
    let roots = dom::select("html, body[dir], body > [dir]:only-of-type");
    for root in &roots {
        root.set_attribute("dir", "rtl")?;
    }
    Ok(roots.len())
}

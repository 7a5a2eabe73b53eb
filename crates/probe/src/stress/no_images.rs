//! Lets every picture fail to load, so that its `alt` text shows and it has only the size that the page gives it.

use super::tree;
use crate::dom::{self, Style};
use wasm_bindgen::JsValue;
use web_sys::Element;

/// Fails as a missing file does, and asks nothing of a server.
const BROKEN: &str = "data:,";

pub fn apply() -> Result<usize, JsValue> {
    let elements = tree::elements();
    let backgrounds: Vec<_> =
        elements.iter().filter_map(|element| Some((element, background_without_pictures(element)?))).collect();
    for (element, background) in &backgrounds {
        tree::force_style(element, "background-image", background)?;
    }
    let mut changed = backgrounds.len();
    for element in &elements {
        if dom::is(element, "picture > source, img") {
            element.remove_attribute("srcset")?;
        }
        if dom::is(element, "img, input[type=image]") {
            element.set_attribute("src", BROKEN)?;
            changed += 1;
        }
    }
    Ok(changed)
}

/// Gradients stay, and so does a drawing that is written into the style sheet, such as the arrow of a menu.
fn background_without_pictures(element: &Element) -> Option<String> {
    let background = Style::of(element).get("background-image");
    let mut pieces = background.split("url(\"");
    let mut kept = pieces.next()?.to_owned();
    for piece in pieces {
        let (address, rest) = piece.split_once("\")")?;
        if address.starts_with("data:image/svg") {
            kept.push_str(&format!("url(\"{piece}"));
        } else {
            kept.push_str(&format!("none{rest}"));
        }
    }
    if kept == background { None } else { Some(kept) }
}

//! Gives the open page content that is harder on its layout than the sample is.
//!
//! The same page always gets the same content. What is hidden is changed too, since another width may show it.
//! No node is moved or removed, because a framework such as React would fail on finding it gone.

mod big_numbers;
mod calendar;
mod large_text;
mod long_text;
mod long_word;
mod many_rows;
mod no_images;
mod passages;
mod rtl;
mod tree;

use protocol::Stress;
use wasm_bindgen::prelude::*;

/// Returns how many things it changed, so that a page with nothing to stress can be told from one that passes.
/// Only opening the page again takes a stress off.
#[wasm_bindgen(js_name = applyStress)]
pub fn apply_stress(stress: JsValue) -> Result<usize, JsValue> {
    match serde_wasm_bindgen::from_value(stress)? {
        Stress::LongText => Ok(long_text::apply()),
        Stress::LongWord => Ok(long_word::apply()),
        Stress::BigNumbers => Ok(big_numbers::apply()),
        Stress::ManyRows => many_rows::apply(),
        Stress::NoImages => no_images::apply(),
        Stress::LargeText => large_text::apply(),
        Stress::Rtl => rtl::apply(),
    }
}

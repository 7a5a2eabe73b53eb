//! Where a script made an element. The frame notes what the scripts do, and `makers` says what that means.

use crate::dom;
use makers::Finder;
use protocol::ScriptSpan;
use serde_wasm_bindgen::{from_value, to_value};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::Element;

thread_local! {
    static LOOKUP: RefCell<Option<js_sys::Function>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
pub struct MakerFinder(Finder);

#[wasm_bindgen]
impl MakerFinder {
    #[wasm_bindgen(constructor)]
    pub fn new(makers: JsValue) -> Result<MakerFinder, JsValue> {
        Ok(Self(Finder::new(from_value(makers)?)))
    }

    #[wasm_bindgen(js_name = ofCall)]
    pub fn of_call(&self, created: JsValue) -> Result<JsValue, JsValue> {
        Ok(to_value(&self.0.of_call(&from_value(created)?))?)
    }

    #[wasm_bindgen(js_name = ofMarkup)]
    pub fn of_markup(&self, parsed: JsValue) -> Result<JsValue, JsValue> {
        Ok(to_value(&self.0.of_markup(&from_value(parsed)?))?)
    }
}

/// `lookup` takes an element, and gives its span or nothing.
#[wasm_bindgen(js_name = findMakersWith)]
pub fn find_makers_with(lookup: js_sys::Function) {
    LOOKUP.set(Some(lookup));
}

pub fn of(element: &Element) -> Option<ScriptSpan> {
    let lookup = LOOKUP.with_borrow(Clone::clone)?;
    from_value(lookup.call1(&JsValue::NULL, element).ok()?).ok()?
}

/// That of the element or of one around it, unless a tag of the page's own comes first.
pub fn nearest(element: &Element) -> Option<ScriptSpan> {
    dom::lineage(element).take_while(|outer| dom::source_of(outer).is_none()).find_map(|outer| of(&outer))
}

/// How many elements come from the same place as this one. It is 0 if that place is unknown.
pub fn copies(element: &Element) -> u32 {
    if let Some(source) = dom::source_of(element) {
        return dom::select(&format!("[{}='{source}']", protocol::SOURCE_ATTRIBUTE)).len() as u32;
    }
    let Some(own) = of(element) else { return 0 };
    let alike = crate::anchor::with_tag(&element.local_name());
    alike.iter().filter(|other| of(other).is_some_and(|span| span.is_same_place(&own))).count().max(1) as u32
}

//! Reads computed styles. Text is slow to bring into wasm, so a style crosses only the first time it is seen.

use js_sys::{Array, Map};
use protocol::Look;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    type Computed;
    #[wasm_bindgen(js_name = getComputedStyle)]
    fn computed(element: &Element, pseudo: &JsValue) -> Computed;
    #[wasm_bindgen(method, js_name = getPropertyValue)]
    fn get(this: &Computed, name: &JsValue) -> JsValue;

    #[wasm_bindgen(extends = Element)]
    type Styled;
    type StyleMap;
    /// Unlike `getComputedStyle`, it gives sizes as they were before layout.
    #[wasm_bindgen(method, js_name = computedStyleMap)]
    fn style_map(this: &Styled) -> StyleMap;
    #[wasm_bindgen(method, js_name = get)]
    fn value(this: &StyleMap, name: &JsValue) -> JsValue;
}

pub struct Looks {
    pub all: Vec<Look>,
    numbers: Map,
    properties: Vec<JsValue>,
    sizes: [JsValue; 3],
    pseudos: [JsValue; 2],
    content: JsValue,
    none: JsValue,
}

impl Looks {
    pub fn new() -> Self {
        Self {
            all: vec![],
            numbers: Map::new(),
            properties: Look::PROPERTIES.iter().map(|name| (*name).into()).collect(),
            sizes: ["width".into(), "height".into(), "margin".into()],
            pseudos: ["::before".into(), "::after".into()],
            content: "content".into(),
            none: "none".into(),
        }
    }

    pub fn number_of(&mut self, element: &Element) -> usize {
        let style = computed(element, &JsValue::NULL);
        let map = element.unchecked_ref::<Styled>().style_map();
        let sizes = self.sizes.iter().map(|name| map.value(name));
        let values: Array = self.properties.iter().map(|name| style.get(name)).chain(sizes).collect();
        let key = values.join(";");
        if let Some(number) = self.numbers.get(&key).as_f64() {
            return number as usize;
        }
        self.numbers.set(&key, &self.all.len().into());
        // An image may be spelled out in megabytes.
        let mut values = values.iter().map(|value| Array::of1(&value).join("").slice(0, 600).into());
        self.all.push(Look::read(|_| values.next().unwrap_or_default()));
        self.all.len() - 1
    }

    pub fn has_painted_pseudo(&self, element: &Element) -> bool {
        let is_layer = |style: &Computed| {
            let is = |name: &str, value: &str| style.get(&name.into()) == value;
            (is("position", "absolute") || is("position", "fixed"))
                && !(is("background-color", "rgba(0, 0, 0, 0)") && is("background-image", "none"))
        };
        let styles = self.pseudos.iter().map(|pseudo| computed(element, pseudo));
        styles.filter(|style| style.get(&self.content) != self.none).any(|style| is_layer(&style))
    }
}

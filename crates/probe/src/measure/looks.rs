//! Reads computed styles. Text is slow to bring into wasm, so a style crosses only the first time it is seen.

use js_sys::{Array, Map};
use protocol::{Look, Node};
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

const PSEUDOS: [&str; 2] = ["::before", "::after"];

pub struct Looks {
    all: Vec<Look>,
    /// For each: whether it has a value that the browser works out from the layout.
    follow_layout: Vec<bool>,
    numbers: Map,
    properties: Vec<JsValue>,
    sizes: [JsValue; 4],
    pseudos: [JsValue; 2],
    content: JsValue,
    none: JsValue,
}

impl Looks {
    pub fn new() -> Self {
        Self {
            all: vec![],
            follow_layout: vec![],
            numbers: Map::new(),
            properties: Look::PROPERTIES.iter().map(|name| (*name).into()).collect(),
            sizes: ["width".into(), "height".into(), "margin".into(), "padding".into()],
            pseudos: PSEUDOS.map(JsValue::from),
            content: "content".into(),
            none: "none".into(),
        }
    }

    pub fn number_of(&mut self, element: &Element) -> usize {
        let map = element.unchecked_ref::<Styled>().style_map();
        let sizes = self.sizes.each_ref().map(|name| map.value(name));
        self.number(&computed(element, &JsValue::NULL), sizes)
    }

    /// The browser does not say how a pseudo-element's size was set. It counts as `auto`, but for a `width` given here.
    pub fn number_of_pseudo(&mut self, element: &Element, pseudo: &str, width: Option<f64>) -> usize {
        let style = computed(element, &pseudo.into());
        let width = width.map_or("auto".into(), |width| format!("{width}px"));
        self.number(&style, [width.into(), "auto".into(), style.get(&"margin".into()), JsValue::NULL])
    }

    /// For what has no style of its own. `key` is equal for equal looks.
    pub fn number_of_made(&mut self, key: &str, make: impl FnOnce(&[Look]) -> Look) -> usize {
        let key = JsValue::from(key);
        if let Some(number) = self.numbers.get(&key).as_f64() {
            return number as usize;
        }
        self.numbers.set(&key, &self.all.len().into());
        self.all.push(make(&self.all));
        self.follow_layout.push(false);
        self.all.len() - 1
    }

    fn number(&mut self, style: &Computed, sizes: [JsValue; 4]) -> usize {
        let values: Array = self.properties.iter().map(|name| style.get(name)).chain(sizes).collect();
        let key = values.join(";");
        if let Some(number) = self.numbers.get(&key).as_f64() {
            return number as usize;
        }
        self.numbers.set(&key, &self.all.len().into());
        // An image may be spelled out in megabytes.
        let mut values = values.iter().map(|value| Array::of1(&value).join("").slice(0, 600).into());
        let look = Look::read(|_| values.next().unwrap_or_default());
        let set_padding: String = values.next().unwrap_or_default();
        self.follow_layout
            .push(look.margin != look.set_margin || set_padding.contains('%') || look.transform != "none");
        self.all.push(look);
        self.all.len() - 1
    }

    pub fn get(&self, number: usize) -> &Look {
        &self.all[number]
    }

    /// Whether a resize may change it although the same rules apply, as it does an `auto` margin.
    pub fn follows_layout(&self, number: usize) -> bool {
        self.follow_layout[number]
    }

    /// Returns those that the nodes have, and numbers them anew. The others are from earlier measurements.
    pub fn renumber(&self, nodes: &mut [Node]) -> Vec<Look> {
        let mut used = Vec::new();
        let mut numbers = vec![None; self.all.len()];
        for node in nodes {
            node.look = *numbers[node.look].get_or_insert_with(|| {
                used.push(self.all[node.look].clone());
                used.len() - 1
            });
        }
        used
    }

    /// Those that have a `content`.
    pub fn pseudos_of(&self, element: &Element) -> Vec<&'static str> {
        let exists = |pseudo: &JsValue| computed(element, pseudo).get(&self.content) != self.none;
        PSEUDOS.into_iter().zip(&self.pseudos).filter(|(_, pseudo)| exists(pseudo)).map(|(name, _)| name).collect()
    }
}

//! Collects what the audit judges. It runs only in the headless browser, and decides nothing.

mod broken_words;
mod chart_labels;
mod descriptions;
mod flat_tree;
mod focus;
mod looks;
mod matching;
mod motion;
mod names;
mod pseudo_boxes;
mod pseudos;
mod shapes;
mod walk;
mod words;

use crate::dom::Style;
use descriptions::Descriptions;
use gloo_utils::{document, document_element};
use looks::Looks;
use protocol::{Look, Measured, Rect, Text};
use walk::Walk;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ShadowRoot};

#[wasm_bindgen]
extern "C" {
    /// Knows what the page's scripts have done that leaves no trace in the DOM.
    pub type Witness;
    #[wasm_bindgen(method, js_name = hasClosedTree)]
    fn has_closed_tree(this: &Witness, element: &Element) -> bool;
    /// Nothing unless the canvas is a chart whose labels are all known.
    #[wasm_bindgen(method, js_name = labelsOf)]
    fn labels_of(this: &Witness, canvas: &Element) -> JsValue;
    #[wasm_bindgen(method, js_name = drawnFont)]
    fn drawn_font(this: &Witness, stack: &str, weight: &str, words: &str) -> String;
    #[wasm_bindgen(method, js_name = loadedFonts)]
    fn loaded_fonts(this: &Witness) -> Vec<String>;
    #[wasm_bindgen(method, js_name = unknownIcons)]
    fn unknown_icons(this: &Witness) -> Vec<String>;
    /// The window's scroll position and size. A page may hide those with variables of its own.
    #[wasm_bindgen(method, js_name = windowBox)]
    fn window_box(this: &Witness) -> JsValue;
}

impl Witness {
    fn name_font(&self, text: &mut Text, look: &Look) {
        text.font = Some(self.drawn_font(&look.font_family, &look.font_weight, &text.words));
    }
}

#[wasm_bindgen]
pub struct Measurer {
    witness: Witness,
    motions: Vec<motion::MotionOf>,
    /// A measurement uses what the earlier ones have read, until it is told to forget that.
    descriptions: Descriptions,
    looks: Looks,
    /// As the last measurement numbered them. A generated node has none.
    elements: Vec<Option<Element>>,
    /// Those that the last measurement went into.
    shadow_trees: Vec<ShadowRoot>,
    pseudos: Vec<matching::PseudoNode>,
}

/// Such a page grows to the left, and scrolls by negative numbers. The body decides that for the whole page.
fn starts_at_right() -> bool {
    let style = Style::of(&document().body().map_or_else(document_element, Element::from));
    match style.get("writing-mode").as_str() {
        "horizontal-tb" => style.get("direction") == "rtl",
        mode => mode.ends_with("-rl"),
    }
}

/// The viewport and the page, from the top left corner of all that can be scrolled to.
fn viewport_and_page(witness: &Witness) -> Result<(Rect, Rect), JsValue> {
    let scroller = document().scrolling_element().unwrap_or_else(document_element);
    let page = Rect { x: 0.0, y: 0.0, w: scroller.scroll_width().into(), h: scroller.scroll_height().into() };
    let left_of_start = if starts_at_right() { page.w - f64::from(scroller.client_width()) } else { 0.0 };
    let window: Rect = serde_wasm_bindgen::from_value(witness.window_box())?;
    Ok((Rect { x: window.x + left_of_start, ..window }, page))
}

/// Text leaves wasm far quicker than objects do.
fn to_json(measured: &Measured) -> Result<String, JsValue> {
    serde_json::to_string(measured).map_err(|error| error.to_string().into())
}

#[wasm_bindgen]
impl Measurer {
    #[wasm_bindgen(constructor)]
    pub fn new(witness: Witness) -> Self {
        Self {
            witness,
            motions: vec![],
            descriptions: Descriptions::default(),
            looks: Looks::new(),
            elements: vec![],
            shadow_trees: vec![],
            pseudos: vec![],
        }
    }

    /// Call it before each measurement. `media` stands for the answers of the page's media queries. Of the elements that
    /// have not changed, only the places are read again. Without a list, any may have changed.
    #[wasm_bindgen(js_name = noteChanges)]
    pub fn note_changes(&mut self, media: String, changed: Option<Vec<Element>>) {
        match changed {
            Some(changed) => changed.iter().for_each(|element| self.descriptions.forget(element)),
            None => (self.descriptions, self.looks) = (Descriptions::default(), Looks::new()),
        }
        self.descriptions.set_media_answers(media);
    }

    /// Notes what is moving, and brings it to rest.
    #[wasm_bindgen(js_name = holdStill)]
    pub fn hold_still(&mut self) {
        self.motions.extend(motion::stop_all());
        self.motions.extend(self.shadow_trees.iter().flat_map(|tree| motion::stop_all_in(tree)));
    }

    /// Where the viewport is on the page.
    pub fn viewport(&self) -> Result<JsValue, JsValue> {
        Ok(serde_wasm_bindgen::to_value(&viewport_and_page(&self.witness)?.0)?)
    }

    /// As JSON, for the rules: with generated nodes, and mirrored if the page starts at the right.
    pub fn measure(&mut self) -> Result<String, JsValue> {
        let mut measured = self.walk(true)?;
        if starts_at_right() {
            measured.mirror();
        }
        measured.loaded_fonts = self.witness.loaded_fonts();
        measured.unknown_icons = self.witness.unknown_icons();
        to_json(&measured)
    }

    /// As JSON: the elements alone, where a picture has them.
    #[wasm_bindgen(js_name = measureElements)]
    pub fn measure_elements(&mut self) -> Result<String, JsValue> {
        to_json(&self.walk(false)?)
    }

    fn walk(&mut self, takes_generated: bool) -> Result<Measured, JsValue> {
        let (viewport, page) = viewport_and_page(&self.witness)?;
        Ok(Measured { page, ..Walk::new(self, viewport, takes_generated).run() })
    }

    /// Those that the last measurement went into.
    #[wasm_bindgen(js_name = shadowTrees)]
    pub fn shadow_trees(&self) -> Vec<ShadowRoot> {
        self.shadow_trees.clone()
    }

    /// The first match of a selector, which may lead into shadow trees.
    pub fn first(&self, selector: &str) -> Option<Element> {
        flat_tree::select(selector).into_iter().next()
    }

    /// As the last measurement numbered them.
    pub fn element(&self, node: usize) -> Option<Element> {
        self.elements.get(node)?.clone()
    }

    /// For each selector, the nodes that it matches.
    pub fn matches(&self, selectors: Vec<String>) -> Result<JsValue, JsValue> {
        let numbers = matching::numbered(&self.elements);
        let matches: Vec<_> =
            selectors.iter().map(|selector| matching::matches(selector, &numbers, &self.pseudos)).collect();
        Ok(serde_wasm_bindgen::to_value(&matches)?)
    }

    /// The same for as long as a node looks the same, as far as a focus ring goes.
    #[wasm_bindgen(js_name = focusSignature)]
    pub fn focus_signature(&self, element: &Element) -> String {
        focus::signature(element)
    }

    /// Focuses each of these nodes, and returns those that look no different for it.
    pub fn unmarked(&self, nodes: Vec<u32>) -> Vec<u32> {
        let is_unmarked = |node: &u32| self.element(*node as usize).as_ref().is_some_and(focus::is_unmarked);
        let unmarked = nodes.into_iter().filter(is_unmarked).collect();
        focus::blur();
        unmarked
    }
}

//! Collects what the audit judges. It runs only in the headless browser, and decides nothing.

mod focus;
mod looks;
mod matching;
mod motion;
mod names;
mod shapes;
mod words;

use crate::dom::{self, Style};
use gloo_utils::{document, document_element, window};
use protocol::{MAX_MEASURED_ELEMENTS, Measured, Motion, Node, NodeId, Rect};
use std::collections::HashMap;
use wasm_bindgen::prelude::*;
use web_sys::Element;

const ATTRIBUTES: &[&str] = &[
    "id",
    "class",
    "role",
    "href",
    "type",
    "alt",
    "for",
    "tabindex",
    "onclick",
    "aria-hidden",
    "aria-busy",
    "aria-roledescription",
    "aria-modal",
    "popover",
    "colspan",
    "contenteditable",
    "data-audit-ignore",
    "aria-label",
    "aria-checked",
    protocol::SUBSTITUTED_ATTRIBUTE,
];
/// Inside an SVG, only these can hold text or links.
const SVG_HOLDERS: &[&str] = &["svg", "g", "a", "text", "tspan", "textPath", "foreignObject"];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Element)]
    type Checked;
    /// False without a box, and inside a closed `<details>`.
    #[wasm_bindgen(method, js_name = checkVisibility)]
    fn is_rendered(this: &Checked) -> bool;
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Measurer {
    motions: Vec<(Element, Motion)>,
    /// As the last measurement numbered them.
    elements: Vec<Element>,
}

#[wasm_bindgen]
impl Measurer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Notes what is moving, and brings it to rest.
    #[wasm_bindgen(js_name = holdStill)]
    pub fn hold_still(&mut self) {
        self.motions.extend(motion::stop_all());
    }

    pub fn measure(&mut self) -> Result<JsValue, JsValue> {
        let (root, number) = (document_element(), |value: Result<JsValue, _>| value.ok()?.as_f64());
        let viewport = Rect {
            x: window().scroll_x()?,
            y: window().scroll_y()?,
            w: number(window().inner_width()).unwrap_or_default(),
            h: number(window().inner_height()).unwrap_or_default(),
        };
        let scroller = document().scrolling_element().unwrap_or(root.clone());
        let page = Rect { x: 0.0, y: 0.0, w: scroller.scroll_width().into(), h: scroller.scroll_height().into() };
        let on_page = |rect: Rect| Rect { x: rect.x + viewport.x, y: rect.y + viewport.y, ..rect };
        let modal = dom::select(":modal").pop();

        let mut ids = HashMap::<String, u32>::new();
        dom::select("[id]").iter().for_each(|element| *ids.entry(crate::anchor::id(element)).or_default() += 1);

        let (mut looks, mut shapes, mut nodes) = (looks::Looks::new(), shapes::Shapes::default(), Vec::new());
        let mut waiting = vec![(root, None, 1)];
        self.elements.clear();
        while let Some((element, parent, nth)) = waiting.pop().filter(|_| nodes.len() <= MAX_MEASURED_ELEMENTS) {
            if !element.unchecked_ref::<Checked>().is_rendered() && Style::of(&element).get("display") != "contents" {
                continue;
            }
            let (tag, mut text) = (element.local_name(), words::of(&element));
            text.iter_mut().flat_map(|text| &mut text.lines).for_each(|line| *line = on_page(*line));
            let mut counts = HashMap::<String, u32>::new();
            let first_child = waiting.len();
            for child in dom::children(&element) {
                let child_tag = child.local_name();
                let is_measured = !child.is_instance_of::<web_sys::SvgElement>()
                    || SVG_HOLDERS.contains(&child_tag.as_str())
                    || shapes.takes(&child);
                let count = counts.entry(child_tag).and_modify(|count| *count += 1).or_insert(1);
                waiting.extend(is_measured.then_some((child, Some(NodeId::new(nodes.len())), *count)));
            }
            waiting[first_child..].reverse();
            let attributes = attributes(&element);
            nodes.push(Node {
                has_unique_id: attributes.iter().any(|(name, id)| name == "id" && ids.get(id) == Some(&1)),
                natural_ratio: if tag == "img" { natural_ratio(&element) } else { None },
                shape: shapes.read(&element, viewport),
                parent,
                source: dom::source_of(&element),
                made_at: crate::made_at::of(&element),
                nth,
                attributes,
                rect: on_page(dom::rect(&element)),
                look: looks.number_of(&element),
                text,
                is_named: names::is_named(&element),
                has_painted_pseudo: looks.has_painted_pseudo(&element),
                has_shadow_tree: element.shadow_root().is_some(),
                is_inactive: dom::is(&element, ":disabled, [aria-disabled=true], [inert]")
                    || modal
                        .as_ref()
                        .is_some_and(|modal| !modal.contains(Some(&element)) && !element.contains(Some(modal))),
                motion: self.motions.iter().find(|(moving, _)| *moving == element).map(|(_, motion)| motion.clone()),
                tag,
            });
            self.elements.push(element);
        }
        words::find_covers(&mut nodes, &self.elements, viewport);
        let modal = self.elements.iter().position(|element| Some(element) == modal.as_ref()).map(NodeId::new);
        let has_unmeasured_shapes = shapes.has_left_some_out();
        Ok(serde_wasm_bindgen::to_value(&Measured {
            viewport,
            page,
            nodes,
            looks: looks.all,
            modal,
            has_unmeasured_shapes,
        })?)
    }

    /// As the last measurement numbered them.
    pub fn element(&self, node: usize) -> Option<Element> {
        self.elements.get(node).cloned()
    }

    /// For each selector, the nodes that it matches.
    pub fn matches(&self, selectors: Vec<String>) -> Result<JsValue, JsValue> {
        let numbers = matching::numbered(&self.elements);
        let matches: Vec<_> = selectors.iter().map(|selector| matching::matches(selector, &numbers)).collect();
        Ok(serde_wasm_bindgen::to_value(&matches)?)
    }

    /// Focuses each of these nodes, and returns those that look no different for it.
    pub fn unmarked(&self, nodes: Vec<u32>) -> Vec<u32> {
        let is_unmarked = |node: &u32| self.elements.get(*node as usize).is_some_and(focus::is_unmarked);
        let unmarked = nodes.into_iter().filter(is_unmarked).collect();
        focus::blur();
        unmarked
    }
}

fn natural_ratio(image: &Element) -> Option<f64> {
    let [width, height] = ["naturalWidth", "naturalHeight"].map(|name| dom::property(image, name).as_f64());
    Some(width? / height?).filter(|ratio| ratio.is_normal())
}

/// React listens for every event on a root and on a portal's container, and gives each an empty `onclick`.
fn is_react_container(element: &Element) -> bool {
    js_sys::Object::keys(element).iter().filter_map(|key| key.as_string()).any(|key| key.starts_with("_reactListening"))
}

fn attributes(element: &Element) -> Vec<(String, String)> {
    let names = element.get_attribute_names().into_iter().filter_map(|name| name.as_string());
    let names = names.filter(|name| ATTRIBUTES.contains(&name.as_str()));
    let mut found: Vec<(String, String)> = names
        .filter_map(|name| Some((element.get_attribute(&name)?.chars().take(300).collect(), name)))
        .map(|(value, name)| (name, value))
        .collect();
    // A script may have set the handler, which leaves no attribute.
    if dom::property(element, "onclick").is_function() && !is_react_container(element) {
        found.push(("onclick".into(), String::new()));
    }
    if dom::property(element, "checked") == true {
        found.push(("checked".into(), String::new()));
    }
    found
}

//! All that is known of an element but its place. It is slow to read, and a resize seldom changes it.

use super::{Witness, flat_tree, looks::Looks, motion::MotionOf, names, pseudos, words::Words};
use crate::dom;
use js_sys::{JsString, WeakMap};
use protocol::{Motion, Node, ScriptSpan};
use std::{collections::HashMap, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ShadowRoot};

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
    "data-lucide",
    protocol::SUBSTITUTED_ATTRIBUTE,
];
/// Inside an SVG, only these can hold text or links.
const SVG_HOLDERS: &[&str] = &["svg", "g", "a", "text", "tspan", "textPath", "foreignObject"];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Element)]
    type Checked;
    // These are asked of every element, so no text crosses from wasm for them.
    #[wasm_bindgen(method, js_name = matches)]
    fn is(this: &Checked, selector: &JsString) -> bool;
    #[wasm_bindgen(method, getter)]
    fn onclick(this: &Checked) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn checked(this: &Checked) -> JsValue;
}

thread_local! {
    static INACTIVE: JsString = ":disabled, [aria-disabled=true], [inert]".into();
}

/// An element that is drawn in another.
pub struct Child {
    pub element: Element,
    pub nth: u32,
    /// It is part of a drawing, and can hold no text.
    pub is_shape: bool,
}

pub struct Description {
    pub tag: String,
    pub look: usize,
    pub words: Option<Words>,
    pub children: Vec<Child>,
    pub tree: Option<ShadowRoot>,
    pub pseudos: Vec<&'static str>,
    pub is_filled_slot: bool,
    pub is_modal: bool,
    pub is_geometry: bool,
    source: Option<u32>,
    made_at: Option<ScriptSpan>,
    attributes: Vec<(String, String)>,
    motion: Option<Motion>,
    is_named: bool,
    is_inactive: bool,
    has_painted_pseudo: bool,
    has_closed_shadow_tree: bool,
}

impl Description {
    pub fn read(element: &Element, witness: &Witness, looks: &mut Looks, motions: &mut Vec<MotionOf>) -> Self {
        let tag = element.local_name();
        let tree = element.shadow_root();
        motions.extend(tree.iter().flat_map(|tree| super::motion::stop_all_in(tree)));
        let drawn = flat_tree::drawn_in(element, &tag, tree.as_ref());
        let is_filled_slot = tag == "slot" && drawn.first().is_some_and(|first| !element.contains(Some(first)));
        let attributes = attributes(element);
        let has_role = attributes.iter().any(|(name, _)| name == "role");
        let pseudos = looks.pseudos_of(element);
        let look = looks.number_of(element);
        let mut words = Words::read(element, &tag, &drawn);
        if let Some(words) = &mut words {
            witness.name_font(&mut words.text, looks.get(look));
        }
        Self {
            children: children_among(drawn, is_filled_slot),
            is_modal: tag == "dialog" && dom::is(element, ":modal"),
            is_geometry: element.is_instance_of::<web_sys::SvgGeometryElement>(),
            source: dom::source_of(element),
            made_at: crate::made_at::of(element),
            motion: motions.iter().find(|(moving, _)| moving == element).map(|(_, motion)| motion.clone()),
            is_named: names::is_named(element, &tag, has_role),
            is_inactive: INACTIVE.with(|selector| element.unchecked_ref::<Checked>().is(selector)),
            has_painted_pseudo: pseudos.iter().any(|pseudo| pseudos::is_painted_layer(element, pseudo)),
            has_closed_shadow_tree: witness.has_closed_tree(element),
            tag,
            look,
            words,
            tree,
            pseudos,
            is_filled_slot,
            attributes,
        }
    }

    /// It has no place yet, in the tree or on the page.
    pub fn node(&self) -> Node {
        Node {
            tag: self.tag.clone(),
            look: self.look,
            source: self.source,
            made_at: self.made_at.clone(),
            attributes: self.attributes.clone(),
            motion: self.motion.clone(),
            is_named: self.is_named,
            is_inactive: self.is_inactive,
            has_painted_pseudo: self.has_painted_pseudo,
            has_closed_shadow_tree: self.has_closed_shadow_tree,
            ..Node::default()
        }
    }
}

/// Each element's description, for each way in which the page's media queries have been answered.
#[derive(Default)]
pub struct Descriptions {
    /// Each element's position in `known`.
    positions: WeakMap,
    known: Vec<Vec<(usize, Rc<Description>)>>,
    answers: HashMap<String, usize>,
    /// The number of the answers that hold now.
    current: usize,
}

impl Descriptions {
    pub fn set_media_answers(&mut self, answers: String) {
        let next = self.answers.len();
        self.current = *self.answers.entry(answers).or_insert(next);
    }

    fn position_of(&self, element: &Element) -> Option<usize> {
        Some(self.positions.get(element).as_f64()? as usize)
    }

    pub fn forget(&mut self, element: &Element) {
        if let Some(position) = self.position_of(element) {
            self.known[position] = vec![];
        }
    }

    pub fn recall(&self, element: &Element) -> Option<Rc<Description>> {
        let known = &self.known[self.position_of(element)?];
        known.iter().find(|(answers, _)| *answers == self.current).map(|(_, description)| description.clone())
    }

    pub fn keep(&mut self, element: &Element, description: Description) -> Rc<Description> {
        let position = self.position_of(element).unwrap_or(self.known.len());
        if position == self.known.len() {
            self.positions.set(element, &position.into());
            self.known.push(vec![]);
        }
        let description = Rc::new(description);
        self.known[position].push((self.current, description.clone()));
        description
    }
}

fn children_among(drawn: Vec<web_sys::Node>, are_slotted: bool) -> Vec<Child> {
    let mut counts = HashMap::<String, u32>::new();
    let mut children = Vec::new();
    for child in drawn.into_iter().filter(|child| child.node_type() == web_sys::Node::ELEMENT_NODE) {
        let element: Element = child.unchecked_into();
        let tag = element.local_name();
        let is_shape = element.is_instance_of::<web_sys::SvgElement>() && !SVG_HOLDERS.contains(&tag.as_str());
        let count = counts.entry(tag).and_modify(|count| *count += 1).or_insert(1);
        // Its siblings in the markup may have gone to other slots.
        let nth = if are_slotted { flat_tree::nth_of_type(&element) } else { *count };
        children.push(Child { element, nth, is_shape });
    }
    children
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
    if element.unchecked_ref::<Checked>().onclick().is_function() && !is_react_container(element) {
        found.push(("onclick".into(), String::new()));
    }
    if element.unchecked_ref::<Checked>().checked() == true {
        found.push(("checked".into(), String::new()));
    }
    found
}

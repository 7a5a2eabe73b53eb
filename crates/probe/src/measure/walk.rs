//! Goes through the page in the order in which it is drawn, and makes a node of each thing that is laid out.

use super::{
    Measurer, chart_labels, flat_tree, looks::Looks, matching::PseudoNode, motion, names, pseudos, shapes::Shapes,
    words,
};
use crate::dom::{self, Style};
use gloo_utils::document_element;
use js_sys::JsString;
use protocol::{Generated, MAX_MEASURED_ELEMENTS, Measured, Node, NodeId, Rect};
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
    "data-lucide",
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

/// Where an element stands among the nodes.
#[derive(Clone, Copy)]
struct Place {
    parent: Option<NodeId>,
    host: Option<NodeId>,
    nth: u32,
}

enum Waiting {
    Element(Element, Place),
    /// Its places are still from the corner of the viewport.
    Generated {
        node: Box<Node>,
        owner: u32,
    },
}

pub struct Walk<'a> {
    measurer: &'a mut Measurer,
    viewport: Rect,
    takes_generated: bool,
    /// How many elements of the document have each id.
    ids: HashMap<String, u32>,
    looks: Looks,
    shapes: Shapes,
    nodes: Vec<Node>,
    modal: Option<NodeId>,
    /// The next one comes last.
    waiting: Vec<Waiting>,
}

impl<'a> Walk<'a> {
    pub fn new(measurer: &'a mut Measurer, viewport: Rect, takes_generated: bool) -> Self {
        let mut ids = HashMap::<String, u32>::new();
        dom::select("[id]").iter().for_each(|element| *ids.entry(crate::anchor::id(element)).or_default() += 1);
        measurer.elements.clear();
        measurer.shadow_trees.clear();
        measurer.pseudos.clear();
        let root = Waiting::Element(document_element(), Place { parent: None, host: None, nth: 1 });
        Self {
            measurer,
            viewport,
            takes_generated,
            ids,
            looks: Looks::new(),
            shapes: Shapes::default(),
            nodes: vec![],
            modal: None,
            waiting: vec![root],
        }
    }

    pub fn run(mut self) -> Measured {
        while self.nodes.len() <= MAX_MEASURED_ELEMENTS {
            match self.waiting.pop() {
                Some(Waiting::Element(element, place)) => self.visit(element, place),
                Some(Waiting::Generated { node, owner }) => self.add_generated(*node, owner),
                None => break,
            }
        }
        words::find_covers(&mut self.nodes, &self.measurer.elements, self.viewport);
        if let Some(modal) = self.modal {
            mark_inactive_beside(modal, &mut self.nodes);
        }
        Measured {
            viewport: self.viewport,
            has_unmeasured_shapes: self.shapes.has_left_some_out(),
            nodes: self.nodes,
            looks: self.looks.all,
            modal: self.modal,
            ..Measured::default()
        }
    }

    fn add(&mut self, mut node: Node, element: Option<Element>) {
        for rect in node.text.iter_mut().flat_map(|text| &mut text.lines).chain([&mut node.rect]) {
            rect.x += self.viewport.x;
            rect.y += self.viewport.y;
        }
        self.nodes.push(node);
        self.measurer.elements.push(element);
    }

    fn add_generated(&mut self, node: Node, owner: u32) {
        if node.generated == Some(Generated::Pseudo) {
            let is_before = node.tag == "::before";
            self.measurer.pseudos.push(PseudoNode { node: self.nodes.len() as u32, owner, is_before });
        }
        self.add(node, None);
    }

    fn visit(&mut self, element: Element, place: Place) {
        if !element.unchecked_ref::<Checked>().is_rendered() && Style::of(&element).get("display") != "contents" {
            return;
        }
        let id = NodeId::new(self.nodes.len());
        let mut host_of_children = place.host;
        let tag = element.local_name();
        let tree = element.shadow_root();
        let children = flat_tree::drawn_in(&element, &tag, tree.as_ref());
        if let Some(tree) = tree {
            self.measurer.motions.extend(motion::stop_all_in(&tree));
            self.measurer.shadow_trees.push(tree);
            host_of_children = Some(id);
        }
        let pseudos = self.looks.pseudos_of(&element);
        let mut node = self.describe(&element, tag, place, &children);
        node.has_painted_pseudo = pseudos.iter().any(|pseudo| pseudos::is_painted_layer(&element, pseudo));
        if node.tag == "dialog" && dom::is(&element, ":modal") {
            self.modal = Some(id);
        }
        let is_filled_slot = node.tag == "slot" && children.first().is_some_and(|first| !element.contains(Some(first)));
        if is_filled_slot {
            host_of_children = place.host.and_then(|host| self.nodes[host].host);
        }

        let mut generated = Vec::new();
        if self.takes_generated {
            generated
                .extend(pseudos.iter().filter_map(|pseudo| pseudos::node(&element, &node, pseudo, &mut self.looks)));
            if node.tag == "canvas"
                && let Some(labels) = chart_labels::of(&self.measurer.witness, &element, &node, &mut self.looks)
            {
                node.is_read_chart = true;
                generated.extend(labels);
            }
        }
        let first_child = self.waiting.len();
        let owner = self.nodes.len() as u32;
        let adopt = |inner: Node| Waiting::Generated {
            node: Box::new(Node { parent: Some(id), host: place.host, ..inner }),
            owner,
        };
        // The body is always the second node.
        let comes_first = |inner: &mut Node| inner.tag == "::before" && id != NodeId::ROOT;
        self.waiting.extend(generated.extract_if(.., comes_first).map(adopt));
        self.queue(children, id, host_of_children, is_filled_slot);
        self.waiting.extend(generated.into_iter().map(adopt));
        self.waiting[first_child..].reverse();
        self.add(node, Some(element));
    }

    fn queue(&mut self, children: Vec<web_sys::Node>, parent: NodeId, host: Option<NodeId>, are_slotted: bool) {
        let mut counts = HashMap::<String, u32>::new();
        for child in children.into_iter().filter(|child| child.node_type() == web_sys::Node::ELEMENT_NODE) {
            let child: Element = child.unchecked_into();
            let tag = child.local_name();
            let is_measured = !child.is_instance_of::<web_sys::SvgElement>()
                || SVG_HOLDERS.contains(&tag.as_str())
                || self.shapes.takes(&child);
            let count = counts.entry(tag).and_modify(|count| *count += 1).or_insert(1);
            // Its siblings in the markup may have gone to other slots.
            let nth = if are_slotted { flat_tree::nth_of_type(&child) } else { *count };
            if is_measured {
                self.waiting.push(Waiting::Element(child, Place { parent: Some(parent), host, nth }));
            }
        }
    }

    fn describe(&mut self, element: &Element, tag: String, place: Place, children: &[web_sys::Node]) -> Node {
        let text = words::of(element, &tag, children);
        let mut rect = dom::rect(element);
        // A slot has no box, so its text stands for one.
        if let Some(text) = text.as_ref().filter(|_| tag == "slot") {
            rect = text.lines.iter().copied().fold(text.lines[0], Rect::joined);
        }
        let attributes = attributes(element);
        let has_role = attributes.iter().any(|(name, _)| name == "role");
        let is_unique_id = |(name, id): &(String, String)| name == "id" && self.ids.get(id) == Some(&1);
        let motion = self.measurer.motions.iter().find(|(moving, _)| moving == element);
        Node {
            has_unique_id: place.host.is_none() && attributes.iter().any(is_unique_id),
            natural_ratio: if tag == "img" { natural_ratio(element) } else { None },
            shape: self.shapes.read(element, self.viewport),
            parent: place.parent,
            host: place.host,
            nth: place.nth,
            source: dom::source_of(element),
            made_at: crate::made_at::of(element),
            attributes,
            rect,
            look: self.looks.number_of(element),
            text,
            is_named: names::is_named(element, &tag, has_role),
            has_closed_shadow_tree: self.measurer.witness.has_closed_tree(element),
            is_inactive: INACTIVE.with(|selector| element.unchecked_ref::<Checked>().is(selector)),
            motion: motion.map(|(_, motion)| motion.clone()),
            tag,
            ..Node::default()
        }
    }
}

/// All that is neither in the dialog nor around it.
fn mark_inactive_beside(modal: NodeId, nodes: &mut [Node]) {
    let around: Vec<_> = std::iter::successors(Some(modal), |node| node.entry_in(nodes)?.parent).collect();
    let mut is_inside = vec![false; nodes.len()];
    for (id, node) in (0..).map(NodeId::new).zip(nodes) {
        is_inside[id] = id == modal || node.parent.is_some_and(|parent| is_inside[parent]);
        node.is_inactive |= !is_inside[id] && !around.contains(&id);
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
    if element.unchecked_ref::<Checked>().onclick().is_function() && !is_react_container(element) {
        found.push(("onclick".into(), String::new()));
    }
    if element.unchecked_ref::<Checked>().checked() == true {
        found.push(("checked".into(), String::new()));
    }
    found
}

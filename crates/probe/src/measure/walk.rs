//! Goes through the page in the order in which it is drawn, and makes a node of each thing that is laid out.

use super::{
    Measurer, chart_labels,
    descriptions::{Child, Description},
    matching::PseudoNode,
    pseudos,
    shapes::Shapes,
    words,
};
use crate::dom::{self, Style};
use gloo_utils::document_element;
use protocol::{Generated, MAX_MEASURED_ELEMENTS, Measured, Node, NodeId, Rect};
use std::{collections::HashMap, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Element)]
    type Checked;
    /// False without a box, and inside a closed `<details>`.
    #[wasm_bindgen(method, js_name = checkVisibility)]
    fn is_rendered(this: &Checked) -> bool;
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
            looks: self.measurer.looks.renumber(&mut self.nodes),
            nodes: self.nodes,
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

    fn add_generated(&mut self, mut node: Node, owner: u32) {
        if let Some(text) = &mut node.text {
            self.measurer.witness.name_font(text, self.measurer.looks.get(node.look));
        }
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
        let description = self.description_of(&element);
        if let Some(tree) = &description.tree {
            self.measurer.shadow_trees.push(tree.clone());
            host_of_children = Some(id);
        }
        let mut node = self.place(&element, &description, place);
        if description.is_modal {
            self.modal = Some(id);
        }
        if description.is_filled_slot {
            host_of_children = place.host.and_then(|host| self.nodes[host].host);
        }

        let mut generated = Vec::new();
        if self.takes_generated {
            let Measurer { witness, looks, .. } = self.measurer;
            let pseudos = description.pseudos.iter();
            generated.extend(pseudos.filter_map(|pseudo| pseudos::node(&element, &node, pseudo, looks)));
            if node.tag == "canvas"
                && let Some(labels) = chart_labels::of(witness, &element, &node, looks)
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
        self.queue(&description.children, id, host_of_children);
        self.waiting.extend(generated.into_iter().map(adopt));
        self.waiting[first_child..].reverse();
        self.add(node, Some(element));
    }

    fn queue(&mut self, children: &[Child], parent: NodeId, host: Option<NodeId>) {
        for Child { element, nth, is_shape } in children {
            if !is_shape || self.shapes.takes(element) {
                self.waiting.push(Waiting::Element(element.clone(), Place { parent: Some(parent), host, nth: *nth }));
            }
        }
    }

    fn description_of(&mut self, element: &Element) -> Rc<Description> {
        let Measurer { witness, looks, motions, descriptions, .. } = self.measurer;
        match descriptions.recall(element) {
            Some(description) if !looks.follows_layout(description.look) => description,
            Some(_) => Rc::new(Description::read(element, witness, looks, motions)),
            None => descriptions.keep(element, Description::read(element, witness, looks, motions)),
        }
    }

    fn place(&mut self, element: &Element, description: &Description, place: Place) -> Node {
        let text = description.words.as_ref().and_then(|words| words.placed(element));
        let mut rect = dom::rect(element);
        // A slot has no box, so its text stands for one.
        if let Some(text) = text.as_ref().filter(|_| description.tag == "slot") {
            rect = text.lines.iter().copied().fold(text.lines[0], Rect::joined);
        }
        let node = description.node();
        let is_unique = |id: &str| self.ids.get(id) == Some(&1);
        Node {
            has_unique_id: place.host.is_none() && node.attribute("id").is_some_and(is_unique),
            natural_ratio: if node.tag == "img" { natural_ratio(element) } else { None },
            shape: if description.is_geometry { self.shapes.read(element, self.viewport) } else { None },
            parent: place.parent,
            host: place.host,
            nth: place.nth,
            rect,
            text,
            ..node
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

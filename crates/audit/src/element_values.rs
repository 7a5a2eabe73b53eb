//! Each element's own numbers. They show a change to one element, which may not move the page's.

use crate::{
    samples::{Samples, summarise},
    scopes::Scopes,
};
use layout::Layout;
use protocol::{Metric, NodeId, Readings, Scope};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, HashMap};

#[derive(Clone, Serialize, Deserialize)]
pub struct ElementValues {
    /// Made from its tag and its first words, so it lasts through a change of styles, classes or order.
    pub key: u32,
    /// Its source attribute. An element that a script made has none.
    pub source: Option<u32>,
    /// The kind of thing that it is.
    pub kind: Option<Scope>,
    /// That, or else the kind of thing that it lies in.
    pub nearest_kind: Option<Scope>,
    /// How much text it holds itself.
    pub text_length: u32,
    pub values: Readings,
}

pub(crate) struct ElementTable(BTreeMap<NodeId, ElementValues>);

/// Digits are left out, since a clock or a counter shows others at each visit.
fn first_words(layout: &Layout) -> HashMap<NodeId, String> {
    let mut words = HashMap::new();
    for (node, text) in layout.texts() {
        let own: String = text.words.chars().filter(|letter| !letter.is_ascii_digit()).collect();
        for outer in std::iter::successors(Some(node), |inner| layout.node(*inner).parent) {
            if words.contains_key(&outer) {
                break;
            }
            words.insert(outer, own.clone());
        }
    }
    words
}

impl ElementTable {
    pub fn of(layout: &Layout, scopes: &Scopes) -> Self {
        let words = first_words(layout);
        let mut alike = HashMap::<_, usize>::new();
        let mut table = BTreeMap::new();
        for (id, node) in layout.seen() {
            let name = (layout.tag(id), words.get(&id).map_or("", String::as_str));
            let count = alike.entry(name).or_default();
            *count += 1;
            let hash = Sha256::digest(format!("{} {count} {}", name.0, name.1));
            let mut outward = std::iter::successors(Some(id), |inner| layout.node(*inner).parent);
            let element = ElementValues {
                key: u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]),
                source: node.source,
                kind: scopes.kind(id),
                nearest_kind: outward.find_map(|outer| scopes.kind(outer)),
                text_length: node.text.as_ref().map_or(0, |text| text.length),
                values: Readings::new(),
            };
            table.insert(id, element);
        }
        Self(table)
    }

    pub fn add(&mut self, metric: Metric, samples: &Samples) {
        let mut by_node = BTreeMap::<NodeId, Samples>::new();
        for (node, sample) in samples {
            by_node.entry(*node).or_default().push((*node, sample.clone()));
        }
        for (node, own) in by_node {
            if let (Some(element), Some(value)) = (self.0.get_mut(&node), summarise(metric, &own)) {
                element.values.insert(metric, value);
            }
        }
    }

    pub fn into_list(self) -> Vec<ElementValues> {
        self.0.into_values().collect()
    }
}

impl ElementValues {
    /// The scope in which a check of this metric would find the element.
    pub fn scope_for(&self, metric: Metric) -> Option<Scope> {
        if crate::samples::is_of_box(metric) { self.kind } else { self.nearest_kind }
    }
}

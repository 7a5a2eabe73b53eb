//! Tells an element from one width to the next, where its number changes with what is shown.

use crate::fault::Fault;
use protocol::{Measured, NodeId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};

/// It is written as text, since JavaScript would round the number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(into = "String", try_from = "String")]
#[schemars(with = "String", inline)]
pub struct ElementKey(pub(crate) u64);

impl From<ElementKey> for String {
    fn from(key: ElementKey) -> Self {
        key.0.to_string()
    }
}

impl TryFrom<String> for ElementKey {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

/// One for each node of a measurement.
pub struct ElementKeys(Vec<ElementKey>);

pub(crate) fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl ElementKeys {
    /// By each element's place in the tree, which counts its hidden siblings too.
    pub fn of(measured: &Measured) -> Self {
        Self::by(measured, |node| hash_of((&node.tag, node.nth)))
    }

    /// Equal for the elements of one pattern, so that a row which was added has the key of the row that it copies.
    pub(crate) fn of_patterns(measured: &Measured) -> Self {
        Self::by(measured, |node| hash_of((&node.tag, node.attribute("class"))))
    }

    fn by(measured: &Measured, step: impl Fn(&protocol::Node) -> u64) -> Self {
        let mut keys = Vec::with_capacity(measured.nodes.len());
        for node in &measured.nodes {
            let parent = node.parent.and_then(|parent| parent.entry_in(&keys)).copied();
            keys.push(ElementKey(hash_of((parent, step(node)))));
        }
        Self(keys)
    }

    /// Of a fault's element, as it is with this fault.
    pub(crate) fn of_fault(&self, fault: &Fault) -> Option<ElementKey> {
        let element = self.get(fault.node()?);
        Some(fault.variant.as_ref().map_or(element, |variant| ElementKey(hash_of((element, variant)))))
    }

    pub fn get(&self, node: NodeId) -> ElementKey {
        self.0[node]
    }
}

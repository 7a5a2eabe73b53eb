//! One page at one width, without and with an edit.

use audit::ElementKeys;
use layout::Layout;
use protocol::NodeId;
use std::collections::HashMap;

/// In OKLab, between two near blacks or two near whites.
const UNSEEN_CHANGE_OF_COLOUR: f32 = 0.06;

pub struct Pair<'a> {
    pub(crate) before: &'a Layout<'a>,
    pub(crate) after: &'a Layout<'a>,
    pub(crate) keys: ElementKeys,
    /// For each node of `before`.
    afterwards: Vec<Option<NodeId>>,
}

impl<'a> Pair<'a> {
    pub fn new(before: &'a Layout<'a>, after: &'a Layout<'a>) -> Self {
        let keys = ElementKeys::of(before);
        let later_keys = ElementKeys::of(after);
        let by_key: HashMap<_, _> = after.ids().map(|node| (later_keys.get(node), node)).collect();
        let afterwards = before.ids().map(|node| by_key.get(&keys.get(node)).copied()).collect();
        Self { before, after, keys, afterwards }
    }

    /// Nothing if it is no longer laid out.
    pub(crate) fn afterwards(&self, node: NodeId) -> Option<NodeId> {
        self.afterwards[node]
    }

    /// Those of `before` that are shown. The inside of a chart follows its box, and is left out.
    pub(crate) fn shown(&self) -> impl Iterator<Item = NodeId> {
        let is_in_chart =
            |node: &NodeId| self.before.node(*node).shape.is_some() || self.before.node(*node).is_chart_label();
        self.before.shown().filter(move |node| !is_in_chart(node))
    }

    /// Each of [`Self::shown`] that is still shown, with the node that it is afterwards.
    pub(crate) fn kept(&self) -> impl Iterator<Item = (NodeId, NodeId)> {
        self.shown()
            .filter_map(|node| Some((node, self.afterwards(node)?)))
            .filter(|(_, now)| self.after.is_shown(*now))
    }

    pub fn recolours_text(&self) -> bool {
        self.kept().filter(|(node, _)| self.before.node(*node).text.is_some()).any(|(node, now)| {
            let colours = self.before.style(node).colour.zip(self.after.style(now).colour);
            colours.is_some_and(|(was, is)| was.distance(is) > UNSEEN_CHANGE_OF_COLOUR)
        })
    }
}

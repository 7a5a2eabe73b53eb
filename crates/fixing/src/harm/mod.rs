//! Compares a layout with and without an edit. No rule of the audit has to know a harm for it to count.

mod arrangement;
mod content;
mod spacing;

use crate::Pair;
use audit::ElementKey;
use ports::Message;
use protocol::NodeId;
use std::collections::HashSet;

pub(crate) use arrangement::is_matrix;

/// What an edit is meant to do.
pub struct Intent<'a> {
    /// The elements that it styles.
    pub styled: &'a [ElementKey],
    /// Those of the earlier layout that break a rule.
    pub faulty: &'a [NodeId],
    /// It cuts the text of a styled element short, and gives it a title.
    pub truncates: bool,
    /// More edits have to follow it, which may give crowded things their room.
    pub is_unfinished: bool,
}

/// The same, by the nodes of the earlier layout.
struct Reach {
    styled: HashSet<NodeId>,
    /// The styled and the faulty elements, with all that is around them or inside them.
    involved: Vec<bool>,
    truncates: bool,
}

impl Reach {
    fn of(pair: &Pair, intent: &Intent) -> Self {
        let layout = pair.before;
        let keys: HashSet<_> = intent.styled.iter().collect();
        let styled: HashSet<_> = layout.ids().filter(|node| keys.contains(&pair.keys.get(*node))).collect();
        let mut involved = vec![false; layout.nodes.len()];
        for node in styled.iter().chain(intent.faulty) {
            layout.lineage(*node).chain(layout.subtree(*node)).for_each(|other| involved[other] = true);
        }
        Self { styled, involved, truncates: intent.truncates }
    }
}

/// The first harm, in words that follow "It".
pub fn find_harm(pair: &Pair, intent: &Intent) -> Option<Message> {
    let reach = Reach::of(pair, intent);
    content::find(pair, &reach)
        .or_else(|| arrangement::find(pair, &reach))
        .or_else(|| spacing::find(pair).filter(|_| !intent.is_unfinished))
}

//! The differences, with one entry for each cause.

use crate::{DrawnPage, part::PartId};
use layout::Source;
use ports::{Message, message};
use protocol::{Device, NodeId, Rect};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// What each cause takes from the score at the least, however many parts the page has.
const MIN_PENALTY_OF_A_CAUSE: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "DifferenceKind")]
pub enum Kind {
    Missing,
    Extra,
    /// Such as `NaN`, where a value should be.
    Junk,
    Style,
    Text,
    Order,
    Position,
    /// Pixels that differ for no reason that could be named.
    Region,
    /// Other content in the same place. It does not lower the score.
    Data,
}

impl Kind {
    /// How many parts of the page one such difference counts as wrong.
    fn penalty(self) -> f64 {
        match self {
            Self::Missing | Self::Extra | Self::Junk | Self::Region => 1.0,
            Self::Style | Self::Text | Self::Order => 0.5,
            Self::Position => 0.25,
            Self::Data => 0.0,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BuiltDifference")]
pub struct Difference {
    pub kind: Kind,
    pub device: Device,
    pub message: Message,
    /// In the implementation; for something missing, in the design.
    pub selector: String,
    /// How many elements differ in this way.
    pub count: usize,
    /// From the corner of the same page as the selector.
    #[serde(default)]
    pub rect: Rect,
    /// Where the design has the element.
    pub source: Option<Source>,
    /// The design's node, from which the caller works out `source`.
    #[serde(skip)]
    pub node: Option<NodeId>,
}

pub struct Likeness {
    /// From 0 to 1.
    pub score: f64,
    /// Worst kind first.
    pub differences: Vec<Difference>,
}

#[derive(Clone, Copy)]
pub(crate) enum Side<'a> {
    Design(&'a DrawnPage<'a>, PartId),
    /// With its original, if it has one.
    Build(&'a DrawnPage<'a>, PartId, Option<(&'a DrawnPage<'a>, PartId)>),
}

#[derive(Default)]
pub struct Report {
    differences: Vec<Difference>,
    by_cause: HashMap<(Kind, String), usize>,
    penalty: f64,
}

impl Report {
    pub(crate) fn add(&mut self, kind: Kind, cause: impl Into<String>, side: Side, detail: Message) -> &mut Difference {
        self.penalty += kind.penalty();
        let position = *self.by_cause.entry((kind, cause.into())).or_insert(self.differences.len());
        if position == self.differences.len() {
            let (page, part, original) = match side {
                Side::Design(design, part) => (design, part, Some((design, part))),
                Side::Build(build, part, original) => (build, part, original),
            };
            let node = page.parts[part].node;
            self.differences.push(Difference {
                kind,
                device: page.layout.device,
                message: message!("subject-and-cause", subject = page.name(part), cause = detail),
                selector: if page.layout.has_node(node) { page.layout.selector(node) } else { String::new() },
                count: 0,
                rect: page.parts[part].rect,
                source: None,
                node: original.map(|(design, part)| design.parts[part].node),
            });
        }
        self.differences[position].count += 1;
        &mut self.differences[position]
    }

    /// Only a build with nothing to fix gets the full score, however large its page.
    pub(crate) fn finish(mut self, parts: usize) -> Likeness {
        self.differences.sort_by_key(|difference| difference.kind);
        let causes = self.differences.iter().filter(|difference| difference.kind != Kind::Data).count();
        let score = 1.0 - (self.penalty / parts as f64).max(causes as f64 * MIN_PENALTY_OF_A_CAUSE);
        Likeness { score: (score.max(0.0) * 1000.0).floor() / 1000.0, differences: self.differences }
    }
}

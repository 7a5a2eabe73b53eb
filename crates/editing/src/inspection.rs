//! What the panel shows about an element before anything is changed.

use crate::{Reach, Subject, dark::DarkRule, scripted::line_of, subject::Place, tailwind};
use ports::{Message, excerpt};
use protocol::NodeId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MAX_RULES: usize = 12;

/// Tags, and the inherited properties that a browser sets on them, from the "Rendering" section of the HTML standard.
const SET_BY_BROWSERS: [(&str, &str); 7] = [
    ("button input select textarea", "color font-family font-size font-weight line-height text-align"),
    ("a mark dialog", "color"),
    ("h1 h2 h3 h4 h5 h6", "font-size font-weight"),
    ("b strong", "font-weight"),
    ("th", "font-weight text-align"),
    ("small sub sup", "font-size"),
    ("code kbd pre samp", "font-family"),
];

#[derive(Serialize, JsonSchema)]
pub struct Inspection {
    properties: BTreeMap<String, Property>,
    /// The strongest first.
    rules: Vec<WinningRule>,
}

#[derive(Serialize, JsonSchema)]
pub struct Property {
    /// The value in the source, such as `var(--accent)`, if a declaration sets just this property.
    written: Option<String>,
    /// Where a change to all like it would go, such as `.card, css/style.css:12`.
    place: String,
    /// The elements that such a change would reach.
    nodes: Vec<NodeId>,
    /// Why it cannot be changed for all like it.
    refusal: Option<Message>,
}

/// A rule, with those of its declarations that win on an element.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct WinningRule {
    pub file: String,
    pub line: u32,
    pub selector: String,
    pub declarations: Vec<String>,
}

impl Subject<'_> {
    pub fn inspect(&self, properties: &[String]) -> Inspection {
        let properties = properties.iter().map(|name| (name.clone(), self.property(name))).collect();
        Inspection { properties, rules: self.winning_rules() }
    }

    /// Whether the browser's own style comes before what the element would inherit.
    fn is_set_by_browser(&self, property: &str) -> bool {
        let elements = &self.matched.elements;
        let outward = std::iter::successors(Some(self.matched.node), |node| node.entry_in(elements)?.parent);
        let mut unstyled =
            outward.take(elements.len()).take_while(|node| self.cascade.own_winner(*node, property).is_none());
        unstyled.any(|node| {
            let tag = node.entry_in(elements).map_or("", |element| element.tag.as_str());
            let has = |list: &str, word: &str| list.split(' ').any(|own| own == word);
            SET_BY_BROWSERS.iter().any(|(tags, properties)| has(tags, tag) && has(properties, property))
        })
    }

    fn property(&self, name: &str) -> Property {
        let is_whole = |own: &str| own == name || (own, name) == ("background", "background-color");
        let written = self.cascade.winner(self.matched.node, name).filter(|_| !self.is_set_by_browser(name));
        let written = written.filter(|written| is_whole(written.declaration.name));
        let written = written.map(|written| excerpt(written.declaration.value, 200));
        match self.place(name, Reach::Rule) {
            Ok(place) => Property {
                written,
                place: self.describe(&place, name),
                nodes: self.nodes_reached(&place, name),
                refusal: None,
            },
            Err(error) => Property { written, place: String::new(), nodes: vec![], refusal: Some(error.message) },
        }
    }

    fn describe(&self, place: &Place, property: &str) -> String {
        let class = || tailwind::winning(&self.element().classes, property, self.matched).unwrap_or("[class]");
        let (selector, source) = match place {
            Place::Declaration(winner) | Place::Exception(winner) => {
                (winner.written.selector, winner.written.source.to_string())
            }
            Place::Rule(rule) => {
                let (piece, sheet) = &self.sources.sheets[rule.sheet];
                let start = piece.span.start + sheet.rules[rule.rule].body.start;
                (rule.selector.as_str(), self.sources.file_of_sheet(rule.sheet).source_at(start).to_string())
            }
            Place::NewRule { sheet, selector, .. } | Place::DarkRule(DarkRule { sheet, selector, .. }) => {
                (selector.as_str(), self.sources.file_of_sheet(*sheet).path.to_string())
            }
            Place::Attribute => ("[style]", self.sources.files[0].path.to_string()),
            Place::Classes(_) => (class(), self.sources.files[0].path.to_string()),
            Place::ScriptClasses(made_at) => (class(), line_of(made_at)),
        };
        format!("{} · {source}", excerpt(selector, 60))
    }

    fn winning_rules(&self) -> Vec<WinningRule> {
        let node = self.matched.node;
        let mut winners = Vec::new();
        let ruled = self.cascade.rules_of(node).flat_map(|rule| {
            self.sources.sheets[rule.sheet]
                .1
                .declarations
                .iter()
                .filter(|declaration| declaration.rule == Some(rule.rule))
        });
        let parts = ruled
            .filter(|declaration| !declaration.name.starts_with("--"))
            .flat_map(|declaration| layout::longhands(declaration.name));
        for part in parts.chain(self.matched.inline.iter().map(String::as_str)) {
            winners.extend(self.winner_on(node, part));
        }
        winners.sort_by_key(|winner| std::cmp::Reverse(winner.rank));
        winners.dedup_by_key(|winner| winner.rank);
        let rules = winners.chunk_by(|a, b| {
            (a.written.sheet, a.written.declaration.rule) == (b.written.sheet, b.written.declaration.rule)
        });
        let rule = |own: &[layout::Winner]| {
            let (first, spell) = (&own[own.len() - 1].written, |own: &layout::Winner| {
                excerpt(&format!("{}: {}", own.written.declaration.name, own.written.declaration.value), 120)
            });
            WinningRule {
                file: first.source.file.clone(),
                line: first.source.line,
                selector: excerpt(first.selector, 120),
                declarations: own.iter().rev().take(30).map(spell).collect(),
            }
        };
        rules.take(MAX_RULES).map(rule).collect()
    }
}

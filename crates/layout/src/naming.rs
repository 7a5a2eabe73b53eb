//! How an element is named, to a browser and to a reader.

use crate::Layout;
use ports::excerpt;
use protocol::NodeId;

/// These mark one member of a group, and do not set it apart.
const STATE_CLASSES: &[&str] = &["on", "active", "selected", "current", "is-active", "is-selected"];
/// In characters. A longer class or id is data.
const MAX_PLAIN_NAME: usize = 200;
const MAX_NAME: usize = 40;
const MAX_LABEL_WORDS: usize = 24;
/// An element is labelled by a text among this many of its first nodes.
const LABEL_SEARCH: usize = 12;

impl<'a> Layout<'a> {
    /// Those that a selector can hold as they are.
    pub fn classes(&self, node: NodeId) -> impl Iterator<Item = &'a str> + use<'a> {
        self.node(node).attribute("class").unwrap_or_default().split_whitespace().filter(|class| is_plain_name(class))
    }

    /// Its tag and first class, which it shares with the variants of its pattern.
    pub fn family(&self, node: NodeId) -> (&'a str, &'a str) {
        (&self.node(node).tag, self.classes(node).find(|class| !STATE_CLASSES.contains(class)).unwrap_or_default())
    }

    /// Whether one of the words of its classes is among these.
    pub fn is_classed_as(&self, node: NodeId, words: &[&str]) -> bool {
        self.classes(node).flat_map(|class| class.split(['-', '_'])).any(|word| words.contains(&word))
    }

    /// Whether the last word of one of its classes is among these, as `card` is of `stat-card` and not of `card-title`.
    pub fn has_class_ending_in(&self, node: NodeId, words: &[&str]) -> bool {
        let classes = self.node(node).attribute("class").unwrap_or_default().split_whitespace();
        classes.filter_map(|class| class.rsplit(['-', '_']).next()).any(|word| words.contains(&word))
    }

    /// Its tag and classes, which elements made from one pattern share.
    pub fn kind(&self, node: NodeId) -> String {
        format!("{} {}", self.nodes[node].tag, self.nodes[node].attribute("class").unwrap_or_default())
    }

    /// Matches this element alone.
    pub fn selector(&self, node: NodeId) -> String {
        let mut steps = Vec::new();
        for node in self.lineage(node).map(|node| &self.nodes[node]) {
            match node.attribute("id").filter(|id| node.has_unique_id && is_plain_name(id)) {
                Some(id) => steps.push(format!("{}#{id}", node.tag)),
                None if matches!(node.tag.as_str(), "body" | "html") => steps.push(node.tag.clone()),
                None => {
                    let class = node
                        .attribute("class")
                        .and_then(|classes| classes.split_whitespace().find(|class| is_plain_name(class)));
                    steps.push(format!(
                        "{}{}:nth-of-type({})",
                        node.tag,
                        class.map_or(String::new(), |class| format!(".{class}")),
                        node.nth
                    ));
                    continue;
                }
            }
            break;
        }
        steps.reverse();
        steps.join(" > ")
    }

    /// Such as `button.primary`.
    pub fn name(&self, id: NodeId) -> String {
        let node = &self.nodes[id];
        let name = |attribute, sign| {
            Some(format!("{sign}{}", node.attribute(attribute)?.split_whitespace().find(|name| is_plain_name(name))?))
        };
        excerpt(&(node.tag.clone() + &name("id", '#').or(name("class", '.')).unwrap_or_default()), MAX_NAME)
    }

    /// Such as `button.primary "Save"`.
    pub fn label(&self, node: NodeId) -> String {
        let text = self.subtree(node).take(LABEL_SEARCH).find_map(|inner| self.nodes[inner].text.as_ref());
        self.name(node) + &text.map_or(String::new(), |text| format!(" {:?}", excerpt(&text.words, MAX_LABEL_WORDS)))
    }
}

/// Its last few steps, which are enough for a reader.
pub fn selector_end(selector: &str, steps: usize) -> &str {
    selector.rmatch_indices(" > ").nth(steps - 1).map_or(selector, |(at, joint)| &selector[at + joint.len()..])
}

/// Needs no escaping in a selector.
pub fn is_plain_name(name: &str) -> bool {
    name.len() < MAX_PLAIN_NAME
        && name.starts_with(char::is_alphabetic)
        && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
}
